BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE audit (
	id VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	event VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	detail JSON NOT NULL, 
	gate_id VARCHAR NOT NULL, 
	asker VARCHAR NOT NULL, 
	agent VARCHAR NOT NULL, 
	channel VARCHAR NOT NULL, 
	task_id VARCHAR NOT NULL, 
	action_hash VARCHAR NOT NULL, 
	link VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit" VALUES('a125e64bcf42412b86d43f39f328c724',1.79889018621293354034e+09,'opened','U0ALICE','"action"','06d229ad1cb34ae4b4cf2f3760e34d45','U0ALICE','default','C0OPS','e10fe9f3-1f1f-4f95-943f-96035ca8728e','fc10f288925969089355e8425b98dc6df9972ac85cc0ae4419fba86344533ce0','http://127.0.0.1:46531/archives/C0OPS/p1798890186189576');
INSERT INTO "audit" VALUES('9c3286fd061b4dd4addf16488397f516',1.79889018624681782721e+09,'vote','U0BOB','""','06d229ad1cb34ae4b4cf2f3760e34d45','U0ALICE','default','C0OPS','e10fe9f3-1f1f-4f95-943f-96035ca8728e','fc10f288925969089355e8425b98dc6df9972ac85cc0ae4419fba86344533ce0','http://127.0.0.1:46531/archives/C0OPS/p1798890186189576');
CREATE TABLE audit_action (
	id VARCHAR NOT NULL, 
	parts JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_action" VALUES('fc10f288925969089355e8425b98dc6df9972ac85cc0ae4419fba86344533ce0','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "9ccdb67e-6f31-4b42-ba7a-3ba28a475a51", "tool": "refund_order", "arguments": {"order": 4471}}}]');
CREATE TABLE gate (
	id VARCHAR NOT NULL, 
	thread_id VARCHAR NOT NULL, 
	turn_id VARCHAR NOT NULL, 
	asker VARCHAR NOT NULL, 
	agent VARCHAR NOT NULL, 
	task_id VARCHAR NOT NULL, 
	fingerprint VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	parts JSON NOT NULL, 
	state VARCHAR NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	check_at DOUBLE NOT NULL, 
	reminded BOOLEAN NOT NULL, 
	votes JSON NOT NULL, 
	verdict VARCHAR, 
	decided_by JSON NOT NULL, 
	words JSON NOT NULL, 
	files JSON NOT NULL, 
	remark JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "gate" VALUES('06d229ad1cb34ae4b4cf2f3760e34d45','T0SANDBOX:C0OPS:1798890186.189576','C0OPS:1798890186.189576','U0ALICE','default','e10fe9f3-1f1f-4f95-943f-96035ca8728e','aff0d5bd9ad2c04852dfec7e8fd28ddd457b7b1257c0b461d7f20ee816b6c868','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "9ccdb67e-6f31-4b42-ba7a-3ba28a475a51", "tool": "refund_order", "arguments": {"order": 4471}}}]','open',1.79889018621248149873e+09,1.79889024624841928484e+09,0,'["U0BOB"]',NULL,'[]','""','[]','""');
CREATE TABLE login (
	id VARCHAR NOT NULL, 
	sealed VARCHAR NOT NULL, 
	refreshing_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "login" VALUES('shared','gAAAAABrOOLIqdPHEUdFRgIaaZsBiQ4QnR_eEve_18Jhn7etfJ_Io6mcOd6g4u-rXQfESg_x8zAEv9zsQWFMS2iolLqxtqeqXOm4HUy7Odizx6_0TI8VhObgLVgu0QIvxFtKCLv_TnGT2TpQDTN1W-v8qIUsEmf-u6vprKxQTP7EviiN09nlID76owCVbk6sg4yypHsH5MDjuZmKmn-1PN3HZs4WYasay3eYetDg6R9YffpgLhul7kbJe_O90GDhs6qaYgGm5QeUAEUvWkbfaG1JEI7vpS8x25rZSccj2zGV0nsl_RjHc-mYUzsQ-hxV0YisJl-mqkIvzYGqRGpBIXGlAbA7p2nawKnOcdNpmEQuXKYZFS-_L0acKvmU1hEW7lV8ldTCRe5AgddbulSaNjEUgoaKaW1vlx4Aad3XZXg8BYD77fE915n7Q3Lne-O_fHbctzCiMyhQ',0.0);
CREATE TABLE signal (
	id VARCHAR NOT NULL, 
	thread_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	author VARCHAR NOT NULL, 
	target VARCHAR NOT NULL, 
	detail JSON NOT NULL, 
	received_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE spend (
	id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	entry JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "spend" VALUES(1,1.79889018602714729306e+09,'{"at": 1798890186.0271473, "replica": "a11b36cad9a04f88ad18eae72ac912f0", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(2,1.79889018604200983048e+09,'{"at": 1798890186.0420098, "replica": "a11b36cad9a04f88ad18eae72ac912f0", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(3,1.79889018617417931556e+09,'{"at": 1798890186.1741793, "replica": "a11b36cad9a04f88ad18eae72ac912f0", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(4,1.79889018622297406193e+09,'{"at": 1798890186.222974, "replica": "a11b36cad9a04f88ad18eae72ac912f0", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(5,1.79889018622513723369e+09,'{"at": 1798890186.2251372, "replica": "a11b36cad9a04f88ad18eae72ac912f0", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(6,1.79889018622742033002e+09,'{"at": 1798890186.2274203, "replica": "a11b36cad9a04f88ad18eae72ac912f0", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(7,1.79889018624485397344e+09,'{"at": 1798890186.244854, "replica": "a11b36cad9a04f88ad18eae72ac912f0", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(8,1.79889018625164103515e+09,'{"at": 1798890186.251641, "replica": "a11b36cad9a04f88ad18eae72ac912f0", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(9,1.79889018625951886175e+09,'{"at": 1798890186.2595189, "replica": "a11b36cad9a04f88ad18eae72ac912f0", "calls": {"conversations.replies": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(10,1.79889018725934076306e+09,'{"at": 1798890187.2593408, "replica": "a11b36cad9a04f88ad18eae72ac912f0", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}}');
CREATE TABLE thread (
	id VARCHAR NOT NULL, 
	channel VARCHAR NOT NULL, 
	ts VARCHAR NOT NULL, 
	participants JSON NOT NULL, 
	epoch INTEGER NOT NULL, 
	wake_at DOUBLE, 
	trusted_until DOUBLE, 
	agent VARCHAR, 
	context_id VARCHAR, 
	muted BOOLEAN NOT NULL, 
	seen_ts VARCHAR, 
	gated JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1798890186.000393','C0GENERAL','1798890186.000393','["U0ALICE"]',2,1.79889024625772953039e+09,1.79889018827901864053e+09,'default','f76afd1c-93ad-43b1-b960-d2f19f68098d',0,'1798890186.000393','[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1798890186.189576','C0OPS','1798890186.189576','["U0ALICE"]',1,1.79889024624841928484e+09,NULL,'default','bd7cc259-1c00-4ebb-8e9e-40cf15184a23',0,'1798890186.189576','[]');
CREATE TABLE turn (
	id VARCHAR NOT NULL, 
	thread_id VARCHAR NOT NULL, 
	ts VARCHAR NOT NULL, 
	author VARCHAR NOT NULL, 
	addressed BOOLEAN NOT NULL, 
	event JSON NOT NULL, 
	received_at DOUBLE NOT NULL, 
	sent_in_last_minute INTEGER NOT NULL, 
	state VARCHAR NOT NULL, 
	shows_waiting BOOLEAN NOT NULL, 
	first_try_at DOUBLE, 
	task_id VARCHAR, 
	bare_messages JSON NOT NULL, 
	marks JSON NOT NULL, 
	posts JSON NOT NULL, 
	stopped_by VARCHAR, 
	notice JSON NOT NULL, 
	outcome VARCHAR, 
	ended_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "turn" VALUES('C0GENERAL:1798890186.000393','T0SANDBOX:C0GENERAL:1798890186.000393','1798890186.000393','U0ALICE',1,'{}',1.79889018600343561166e+09,0,'done',0,1.79889018603324818607e+09,'9ba279ca-71e8-4b37-96ef-a98c9a576119','[]','[]','{"0.0": {"digest": "6e19585fc4608f9fd515fd250ffd7b04b405095f2ec4898cff54e4785674ef15", "placeholder": false, "channel": "C0GENERAL", "thread_ts": "1798890186.000393", "at": 1798890186.1757517, "ts": "1798890186.179947"}}',NULL,'""','completed',1.79889018618738603591e+09);
INSERT INTO "turn" VALUES('C0OPS:1798890186.189576','T0SANDBOX:C0OPS:1798890186.189576','1798890186.189576','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.79889018619580245018e+09,1,'parked',0,1.79889018620251798629e+09,'e10fe9f3-1f1f-4f95-943f-96035ca8728e','[]','[{}]','{"06d229ad1cb34ae4b4cf2f3760e34d45.card": {"digest": "44b61e37078dfcb36585eb229acefd7899b0eeaafe560d7a6c62527c632900a7", "placeholder": false, "channel": "C0OPS", "thread_ts": "1798890186.189576", "at": 1798890186.2280893, "ts": "1798890186.230429"}}',NULL,'""',NULL,NULL);
INSERT INTO "turn" VALUES('C0GENERAL:1798890186.254550','T0SANDBOX:C0GENERAL:1798890186.000393','1798890186.254550','U0ALICE',0,'{"text": "quick, the one that waited"}',1.79889018625530576703e+09,2,'queued',0,1.79889018625934863086e+09,NULL,'[]','[]','{"0.0": {"digest": "", "placeholder": true, "channel": "C0GENERAL", "thread_ts": "1798890186.000393", "at": 1798890187.2673376, "ts": "1798890187.271750"}}',NULL,'""',NULL,NULL);
CREATE INDEX ix_audit_at ON audit (at);
CREATE INDEX ix_gate_state ON gate (state);
CREATE INDEX ix_gate_turn_id ON gate (turn_id);
CREATE INDEX ix_signal_thread_id ON signal (thread_id);
CREATE INDEX ix_thread_wake_at ON thread (wake_at);
CREATE INDEX ix_turn_author ON turn (author, received_at);
CREATE INDEX ix_turn_ended_at ON turn (ended_at);
CREATE INDEX ix_turn_thread ON turn (thread_id, state);
COMMIT;
