BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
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
INSERT INTO "audit" VALUES('6a67956740fc4065bf8c380f07e9f4cb',1.64139622688900136942e+09,'opened','U0ALICE','"action"','cc5917f2b05a4f12827d22c12ca612aa','U0ALICE','default','C0OPS','629b21d4-3618-48b5-be82-54fe5dfbb425','48bc6d4666e1b05eea9aaa91b9d386fba248e420fc77f2f58a328ba39bd19dd8','http://127.0.0.1:33363/archives/C0OPS/p1641396226875438');
INSERT INTO "audit" VALUES('951ade8c32ab495f81ec2ad4f91e01f4',1.64139622692226696014e+09,'vote','U0BOB','""','cc5917f2b05a4f12827d22c12ca612aa','U0ALICE','default','C0OPS','629b21d4-3618-48b5-be82-54fe5dfbb425','48bc6d4666e1b05eea9aaa91b9d386fba248e420fc77f2f58a328ba39bd19dd8','http://127.0.0.1:33363/archives/C0OPS/p1641396226875438');
CREATE TABLE audit_action (
	id VARCHAR NOT NULL, 
	parts JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_action" VALUES('48bc6d4666e1b05eea9aaa91b9d386fba248e420fc77f2f58a328ba39bd19dd8','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "8899b939-cd4c-4ac4-bf55-c1856f409435", "tool": "refund_order", "arguments": {"order": 4471}}}]');
CREATE TABLE conversation (
	thread_id VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	account VARCHAR NOT NULL, 
	began_after VARCHAR, 
	context_id VARCHAR, 
	seen_ts VARCHAR, 
	skipped JSON NOT NULL, 
	PRIMARY KEY (thread_id, person)
);
CREATE TABLE device_flow (
	person VARCHAR NOT NULL, 
	sealed VARCHAR NOT NULL, 
	interval DOUBLE NOT NULL, 
	poll_at DOUBLE NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	"end" VARCHAR, 
	ended_at DOUBLE, 
	PRIMARY KEY (person)
);
CREATE TABLE firing (
	id VARCHAR NOT NULL, 
	"trigger" VARCHAR NOT NULL, 
	effect VARCHAR NOT NULL, 
	incident VARCHAR, 
	repeats VARCHAR, 
	posted_at DOUBLE NOT NULL, 
	judged_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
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
	remark JSON NOT NULL, closure VARCHAR, reply JSON DEFAULT '{}' NOT NULL, stopped_by VARCHAR, vetted_under VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "gate" VALUES('cc5917f2b05a4f12827d22c12ca612aa','T0SANDBOX:C0OPS:1641396226.875438','C0OPS:1641396226.875438','U0ALICE','default','629b21d4-3618-48b5-be82-54fe5dfbb425','01486bcc928ce5ba83f76713328382e585d1cca04bf0d0f3267d6210de33ba41','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "8899b939-cd4c-4ac4-bf55-c1856f409435", "tool": "refund_order", "arguments": {"order": 4471}}}]','open',1.6413962268887393475e+09,1.64139628692508268356e+09,0,'["U0BOB"]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
CREATE TABLE login (
	id VARCHAR NOT NULL, 
	sealed VARCHAR NOT NULL, 
	refreshing_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "login" VALUES('shared','gAAAAABh1bgB5U-N4y--wSMyklGB6hGXEhpjNPJr2dJVohf4BM7D1zgNfbsgs6NcA1iFxnQfthtbqM6lVVPAPLYHVGJ8muGU7E39D79NqlLYw7uBOk9U91a5g2j7C9lDzwBoFRlMalPed3JpKJshMoh5Qldz3yrZYI305G8hsN57bKhjGia-5g7YXW-DiiTkyrda7HkshKhtBciaxDqexDM3LzEqZPhQi_tsrdHUBmLz6Ah9ChPOzyix-zgvsQVT8oqNigt7igjIeXuZMMwTiRU4CEBXTjTWT8M2cTBQOHgXjg5UchN4TJnh7Xq_xvUJ5gjwLQyY112Dkxg79p-E_dsfcM2DKvOW0UlhZ0cCxbJyIx6kq-rh3bCZkLbCcHlOPbUqrTptvOdFjECzIaBNLP8S7TKPgAy5JbMDNCdTXeNRb4A5NWSTm0aQ39dlsEcgV5AySeQTCcJouUXxk69aFYeBXrsfMJ1DyFg34tUWO27kYxrBepZ3QFk=',0.0);
CREATE TABLE policy_file (
	id INTEGER NOT NULL, 
	path JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "policy_file" VALUES(1,'"/srv/bridge/bridge.toml"');
CREATE TABLE rating (
	run_id VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	is_helpful BOOLEAN NOT NULL, 
	comment JSON NOT NULL, 
	link VARCHAR NOT NULL, 
	PRIMARY KEY (run_id, person)
);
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
INSERT INTO "spend" VALUES(1,1.64139622684629654884e+09,'{"at": 1641396226.8462965, "replica": "f40e55a5e4b344f0a41761e785500a29", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(2,1.64139622685876846309e+09,'{"at": 1641396226.8587685, "replica": "f40e55a5e4b344f0a41761e785500a29", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(3,1.64139622686342525484e+09,'{"at": 1641396226.8634253, "replica": "f40e55a5e4b344f0a41761e785500a29", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(4,1.64139622689901256563e+09,'{"at": 1641396226.8990126, "replica": "f40e55a5e4b344f0a41761e785500a29", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(5,1.64139622690112280851e+09,'{"at": 1641396226.9011228, "replica": "f40e55a5e4b344f0a41761e785500a29", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(6,1.64139622690582346912e+09,'{"at": 1641396226.9058235, "replica": "f40e55a5e4b344f0a41761e785500a29", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(7,1.64139622691969823834e+09,'{"at": 1641396226.9196982, "replica": "f40e55a5e4b344f0a41761e785500a29", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(8,1.64139622692963314063e+09,'{"at": 1641396226.9296331, "replica": "f40e55a5e4b344f0a41761e785500a29", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(9,1.64139622694449114799e+09,'{"at": 1641396226.9444911, "replica": "f40e55a5e4b344f0a41761e785500a29", "calls": {"conversations.replies": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(10,1.64139622774521732329e+09,'{"at": 1641396227.7452173, "replica": "f40e55a5e4b344f0a41761e785500a29", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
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
	gated JSON NOT NULL, refused_at DOUBLE, kept_back JSON DEFAULT '[]' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396226.822533','C0GENERAL','1641396226.822533','["U0ALICE"]',2,1.64139628694139075282e+09,1.64139622875440907481e+09,'default','e25d8c6e-411b-4822-9333-1b74270d706c',0,'1641396226.822533','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396226.875438','C0OPS','1641396226.875438','["U0ALICE"]',2,1.64139628692508268356e+09,NULL,'default','a95c898b-54c4-4d88-a942-a4e5243bab26',0,'1641396226.875438','[]',NULL,'[]');
CREATE TABLE trigger_lock (
	name VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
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
	ended_at DOUBLE, origin VARCHAR DEFAULT 'person' NOT NULL, audience VARCHAR DEFAULT 'author' NOT NULL, due_at DOUBLE, takeovers INTEGER DEFAULT '0' NOT NULL, first_text_at DOUBLE, "trigger" VARCHAR, is_personal BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "turn" VALUES('C0GENERAL:1641396226.822533','T0SANDBOX:C0GENERAL:1641396226.822533','1641396226.822533','U0ALICE',1,'{}',1.64139622682560849193e+09,0,'done',0,1.64139622685297822957e+09,'498e540e-7e70-4c47-885f-fbb9484be6bc','[]','[]','{"0.0": {"digest": "f62f61c6634d25ab53b58a7b13aac442a542f419aa81e13a9f9f9e658e0b2a64", "placeholder": false, "length": 8, "channel": "C0GENERAL", "thread_ts": "1641396226.822533", "at": 1641396226.8642943, "ts": "1641396226.867196"}}',NULL,'""','completed',1.64139622686992597581e+09,'person','author',NULL,0,1.64139622686960864068e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641396226.875438','T0SANDBOX:C0OPS:1641396226.875438','1641396226.875438','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.6413962268763225079e+09,1,'parked',0,1.6413962268843917847e+09,'629b21d4-3618-48b5-be82-54fe5dfbb425','[]','[{"working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"cc5917f2b05a4f12827d22c12ca612aa.card": {"digest": "1ca0cffb29f501d6989ff252b9f6d54a38c57e670e8298e8b2fecb25545aa170", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396226.875438", "at": 1641396226.9068718, "ts": "1641396226.909794"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641396226.938463','T0SANDBOX:C0GENERAL:1641396226.822533','1641396226.938463','U0ALICE',0,'{"text": "quick, the one that waited"}',1.64139622693907642368e+09,2,'queued',0,1.64139622694748115536e+09,NULL,'[]','[]','{"0.0": {"digest": "", "placeholder": true, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396226.822533", "at": 1641396227.748892, "ts": "1641396227.753277"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,0);
CREATE TABLE turn_usage (
	id VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	agent VARCHAR NOT NULL, 
	asker VARCHAR NOT NULL, 
	outcome VARCHAR NOT NULL, 
	first_text_seconds DOUBLE, 
	seconds DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "turn_usage" VALUES('C0GENERAL:1641396226.822533/0',1.64139622682560849193e+09,'default','U0ALICE','completed',0.044,0.044);
CREATE INDEX ix_audit_at ON audit (at);
CREATE INDEX ix_gate_state ON gate (state);
CREATE INDEX ix_gate_turn_id ON gate (turn_id);
CREATE INDEX ix_signal_thread_id ON signal (thread_id);
CREATE INDEX ix_thread_wake_at ON thread (wake_at);
CREATE INDEX ix_turn_author ON turn (author, received_at);
CREATE INDEX ix_turn_ended_at ON turn (ended_at);
CREATE INDEX ix_turn_thread ON turn (thread_id, state);
CREATE INDEX ix_turn_usage_at ON turn_usage (at);
CREATE INDEX ix_firing_trigger ON firing ("trigger", effect, posted_at);
COMMIT;
