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
INSERT INTO "audit" VALUES('1d113dac5c08470bafd2b06bcb75916e',1.79889173682393264767e+09,'opened','U0ALICE','"action"','647ba01940e3442a9e00f9af4809ad24','U0ALICE','default','C0OPS','6c744241-6a8f-4e0f-8457-54a50bc3aee5','6f45f5f2511f8e2acf1a7e7da7e4128aed8219c7e8d42d729cdf125cafdfc111','http://127.0.0.1:38337/archives/C0OPS/p1798891736814247');
INSERT INTO "audit" VALUES('a5f8d2f7b71a4ec4bf5f70209fd00116',1.79889173684837913513e+09,'vote','U0BOB','""','647ba01940e3442a9e00f9af4809ad24','U0ALICE','default','C0OPS','6c744241-6a8f-4e0f-8457-54a50bc3aee5','6f45f5f2511f8e2acf1a7e7da7e4128aed8219c7e8d42d729cdf125cafdfc111','http://127.0.0.1:38337/archives/C0OPS/p1798891736814247');
CREATE TABLE audit_action (
	id VARCHAR NOT NULL, 
	parts JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_action" VALUES('6f45f5f2511f8e2acf1a7e7da7e4128aed8219c7e8d42d729cdf125cafdfc111','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "351b053d-e328-4466-a131-7f8f977c9716", "tool": "refund_order", "arguments": {"order": 4471}}}]');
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
INSERT INTO "gate" VALUES('647ba01940e3442a9e00f9af4809ad24','T0SANDBOX:C0OPS:1798891736.814247','C0OPS:1798891736.814247','U0ALICE','default','6c744241-6a8f-4e0f-8457-54a50bc3aee5','8c84001711576d8ef8f929a6deb81b4becc437cbabfcc5c5eb5224542566c6f8','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "351b053d-e328-4466-a131-7f8f977c9716", "tool": "refund_order", "arguments": {"order": 4471}}}]','open',1.79889173682371640203e+09,1.79889179684989309313e+09,0,'["U0BOB"]',NULL,'[]','""','[]','""');
CREATE TABLE login (
	id VARCHAR NOT NULL, 
	sealed VARCHAR NOT NULL, 
	refreshing_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "login" VALUES('shared','gAAAAABrOOjXPksC0OpweBh6I9IPDaR0cqcdBcZZ3a_LOUo142dWGIWhObGMyFASk804fCEus-xAc65eFtFqGEhh8OTqZOIqIY-eoWMZ0OQj4yKuBnyxlzxjVpxiHZnvNy6We65EU8pum-U6xMG99tQVAIPt_duWtJe8JuUMxXgLlGPJYb1Ttjdj7PS0GKnMVBS4HFSefQ2C1WXrl53P0jGjNaSTODLZYqIcauYv5jPfPRXpoqDFdl9vJ1-v1lqswyohyynvZ3dnDbCHSrJPmVcrYsuE787knogU6ooBiGBSxOXfWUEKWEggyYjXrZKVUI1AboR5zBrhqj8eFMG0a5TK_OzSVHPa-TOBnqNaLyjcvqF7AfOMzoQkvtTARAcYy3b52DeOobHs7U2fAE2FBQdDNRt8mFPHnVHuMSKuGWAxcfTfk7w0NVFJxeLYvI8xf6pxV0Fvgv1n',0.0);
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
INSERT INTO "spend" VALUES(1,1.79889173678976821901e+09,'{"at": 1798891736.7897682, "replica": "4dc6167fa20b4978bd08d4f77cdb1e75", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(2,1.79889173679938387875e+09,'{"at": 1798891736.7993839, "replica": "4dc6167fa20b4978bd08d4f77cdb1e75", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(3,1.79889173680312395098e+09,'{"at": 1798891736.803124, "replica": "4dc6167fa20b4978bd08d4f77cdb1e75", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(4,1.79889173683112478258e+09,'{"at": 1798891736.8311248, "replica": "4dc6167fa20b4978bd08d4f77cdb1e75", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(5,1.79889173683294892316e+09,'{"at": 1798891736.832949, "replica": "4dc6167fa20b4978bd08d4f77cdb1e75", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(6,1.79889173683502459526e+09,'{"at": 1798891736.8350246, "replica": "4dc6167fa20b4978bd08d4f77cdb1e75", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(7,1.79889173684646701809e+09,'{"at": 1798891736.846467, "replica": "4dc6167fa20b4978bd08d4f77cdb1e75", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(8,1.79889173685250520701e+09,'{"at": 1798891736.8525052, "replica": "4dc6167fa20b4978bd08d4f77cdb1e75", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(9,1798891736.86104,'{"at": 1798891736.86104, "replica": "4dc6167fa20b4978bd08d4f77cdb1e75", "calls": {"conversations.replies": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(10,1.79889173786091828349e+09,'{"at": 1798891737.8609183, "replica": "4dc6167fa20b4978bd08d4f77cdb1e75", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}}');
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
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1798891736.757242','C0GENERAL','1798891736.757242','["U0ALICE"]',2,1.79889179685870790486e+09,1.79889173886624193195e+09,'default','6627969a-867a-4bb0-9d9b-51addb207d65',0,'1798891736.757242','[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1798891736.814247','C0OPS','1798891736.814247','["U0ALICE"]',2,1.79889179684989309313e+09,NULL,'default','6c38b09b-8b5b-4ecc-8152-fed77c9e102a',0,'1798891736.814247','[]');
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
INSERT INTO "turn" VALUES('C0GENERAL:1798891736.757242','T0SANDBOX:C0GENERAL:1798891736.757242','1798891736.757242','U0ALICE',1,'{}',1.79889173675870752333e+09,0,'done',0,1.79889173679308080671e+09,'d1ec7644-8f3d-4a41-9914-5ff2b2e434ca','[]','[]','{"0.0": {"digest": "6e19585fc4608f9fd515fd250ffd7b04b405095f2ec4898cff54e4785674ef15", "placeholder": false, "channel": "C0GENERAL", "thread_ts": "1798891736.757242", "at": 1798891736.803798, "ts": "1798891736.806243"}}',NULL,'""','completed',1.7988917368081333637e+09);
INSERT INTO "turn" VALUES('C0OPS:1798891736.814247','T0SANDBOX:C0OPS:1798891736.814247','1798891736.814247','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.79889173681538534167e+09,1,'parked',0,1.798891736819457531e+09,'6c744241-6a8f-4e0f-8457-54a50bc3aee5','[]','[{}]','{"647ba01940e3442a9e00f9af4809ad24.card": {"digest": "76ed861d1e218f9dab597d133d063e7efd99e233a5daa96d2fc9028f233a4570", "placeholder": false, "channel": "C0OPS", "thread_ts": "1798891736.814247", "at": 1798891736.8356185, "ts": "1798891736.837715"}}',NULL,'""',NULL,NULL);
INSERT INTO "turn" VALUES('C0GENERAL:1798891736.855702','T0SANDBOX:C0GENERAL:1798891736.757242','1798891736.855702','U0ALICE',0,'{"text": "quick, the one that waited"}',1.79889173685724043844e+09,2,'queued',0,1.79889173686061453819e+09,NULL,'[]','[]','{"0.0": {"digest": "", "placeholder": true, "channel": "C0GENERAL", "thread_ts": "1798891736.757242", "at": 1798891737.8629265, "ts": "1798891737.865405"}}',NULL,'""',NULL,NULL);
CREATE INDEX ix_audit_at ON audit (at);
CREATE INDEX ix_gate_state ON gate (state);
CREATE INDEX ix_gate_turn_id ON gate (turn_id);
CREATE INDEX ix_signal_thread_id ON signal (thread_id);
CREATE INDEX ix_thread_wake_at ON thread (wake_at);
CREATE INDEX ix_turn_author ON turn (author, received_at);
CREATE INDEX ix_turn_ended_at ON turn (ended_at);
CREATE INDEX ix_turn_thread ON turn (thread_id, state);
COMMIT;
