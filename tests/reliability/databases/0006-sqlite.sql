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
INSERT INTO "audit" VALUES('085585af080c4162ae5d78755f6a1d68',1.64139641151763677594e+09,'opened','U0ALICE','"action"','571714d8e3944ee98dc259a1c25ccc30','U0ALICE','default','C0OPS','be3f6174-5043-4cf9-a126-f0a3571e750c','cbb0eebd21a57abda4027cc00e5030a89336c02d47004b577097f599b0463d78','http://127.0.0.1:42941/archives/C0OPS/p1641396411493023');
INSERT INTO "audit" VALUES('5531035cc5194180ae256a88b9c4550d',1.64139641156349945071e+09,'vote','U0BOB','""','571714d8e3944ee98dc259a1c25ccc30','U0ALICE','default','C0OPS','be3f6174-5043-4cf9-a126-f0a3571e750c','cbb0eebd21a57abda4027cc00e5030a89336c02d47004b577097f599b0463d78','http://127.0.0.1:42941/archives/C0OPS/p1641396411493023');
CREATE TABLE audit_action (
	id VARCHAR NOT NULL, 
	parts JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_action" VALUES('cbb0eebd21a57abda4027cc00e5030a89336c02d47004b577097f599b0463d78','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "12d0b7ee-5d6f-4819-9ab9-b29aeeec90e7", "tool": "refund_order", "arguments": {"order": 4471}}}]');
CREATE TABLE conversation (
	thread_id VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	account VARCHAR NOT NULL, 
	began_after VARCHAR, 
	context_id VARCHAR, 
	seen_ts VARCHAR, 
	answers_seen_ts VARCHAR, 
	sent JSON NOT NULL, 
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
INSERT INTO "gate" VALUES('571714d8e3944ee98dc259a1c25ccc30','T0SANDBOX:C0OPS:1641396411.493023','C0OPS:1641396411.493023','U0ALICE','default','be3f6174-5043-4cf9-a126-f0a3571e750c','fff7face10ca72f05ac811618b8b2f25bb3de7f4e698f8a966a80d23447d2484','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "12d0b7ee-5d6f-4819-9ab9-b29aeeec90e7", "tool": "refund_order", "arguments": {"order": 4471}}}]','open',1.64139641151734423643e+09,1.64139647156765961649e+09,0,'["U0BOB"]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
CREATE TABLE login (
	id VARCHAR NOT NULL, 
	sealed VARCHAR NOT NULL, 
	refreshing_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "login" VALUES('shared','gAAAAABh1bi6ZZRjVcxy_FoGitnaf7hjAQ_YUC0y5P1OMeh0pcMRrAFYfnARgN3Qf1n47B_8iDliVFeuUkT38gwINVX8mYaf1k2UlLHZAc5QZf4MdGYvHqVgqMFZTyn5fMWqY8Kmxv4dG_S_vsqyL0zTM3piI6lZCFMPPsBL7cFN450VKeG1QP_mOlbFhd8Btv3x2iLFQheAA2XkgbYWLPTMWN9CQ-sc7SeqvrkkQyZm_fT298moQ5tlIKcj51t9e_FyskC1qSHlqU834JF3LYX8UBY-UuyuSXPCenBfbO01vq6va4MoJgxvnfsot4xSZXaJg3zNeexNZa3f9IDMyndYxvqjIFqqPZ36sUjWjN5E9fBMD2qs-Ou6yy1BG1KV70nh5Hoar2KdDxRgpSsoQ4Oc7GqFJashv9x6rY_bO-S2J3Nd7GwvuqFkjpZewo36HebNWXSjvIGbXOUxTk3-nMWoernzA6JaDexHFIANzLYkOfktEZpjndA=',0.0);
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
INSERT INTO "spend" VALUES(1,1.64139641146086025236e+09,'{"at": 1641396411.4608603, "replica": "57cd16297a264595993bcdf07a3c493b", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(2,1.64139641147630214687e+09,'{"at": 1641396411.4763021, "replica": "57cd16297a264595993bcdf07a3c493b", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(3,1.6413964114823460579e+09,'{"at": 1641396411.482346, "replica": "57cd16297a264595993bcdf07a3c493b", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(4,1.64139641153076505661e+09,'{"at": 1641396411.530765, "replica": "57cd16297a264595993bcdf07a3c493b", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(5,1.64139641153366446502e+09,'{"at": 1641396411.5336645, "replica": "57cd16297a264595993bcdf07a3c493b", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(6,1.64139641154169034953e+09,'{"at": 1641396411.5416903, "replica": "57cd16297a264595993bcdf07a3c493b", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(7,1.64139641156036686893e+09,'{"at": 1641396411.5603669, "replica": "57cd16297a264595993bcdf07a3c493b", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(8,1.64139641157456827157e+09,'{"at": 1641396411.5745683, "replica": "57cd16297a264595993bcdf07a3c493b", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(9,1.64139641159440445895e+09,'{"at": 1641396411.5944045, "replica": "57cd16297a264595993bcdf07a3c493b", "calls": {"conversations.replies": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(10,1.64139641239469218254e+09,'{"at": 1641396412.3946922, "replica": "57cd16297a264595993bcdf07a3c493b", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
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
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396411.433890','C0GENERAL','1641396411.433890','["U0ALICE"]',2,1.64139647158967709539e+09,1.64139641340249872207e+09,'default','bddfd9e9-347b-4147-8e5b-bf355a70df09',0,'1641396411.433890','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396411.493023','C0OPS','1641396411.493023','["U0ALICE"]',1,1.64139647156765961649e+09,NULL,'default','09524dd4-ee27-4ed7-a2e9-4d5dd7f5d610',0,'1641396411.493023','[]',NULL,'[]');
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
INSERT INTO "turn" VALUES('C0GENERAL:1641396411.433890','T0SANDBOX:C0GENERAL:1641396411.433890','1641396411.433890','U0ALICE',1,'{}',1.64139641143572425838e+09,0,'done',0,1.64139641147029089925e+09,'2c34ed30-fb23-4be5-b8d0-b1a992de5320','[]','[]','{"0.0": {"digest": "985481c1e61abc607c0c659f00fd83db97ee01815b30a20a066eb2836993de8f", "placeholder": false, "length": 8, "channel": "C0GENERAL", "thread_ts": "1641396411.433890", "at": 1641396411.4833794, "ts": "1641396411.486857"}}',NULL,'""','completed',1.64139641149035191538e+09,'person','author',NULL,0,1.64139641148996901507e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641396411.493023','T0SANDBOX:C0OPS:1641396411.493023','1641396411.493023','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.64139641149545907972e+09,1,'parked',0,1.64139641151043057438e+09,'be3f6174-5043-4cf9-a126-f0a3571e750c','[]','[{"working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"571714d8e3944ee98dc259a1c25ccc30.card": {"digest": "202be5086625c00c3e133b3e000cd28a7af7c3b5253f90c06fa8bc0c84c37397", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396411.493023", "at": 1641396411.5432363, "ts": "1641396411.547817"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641396411.580553','T0SANDBOX:C0GENERAL:1641396411.433890','1641396411.580553','U0ALICE',0,'{"text": "quick, the one that waited"}',1.64139641158150243762e+09,2,'queued',0,1.64139641159901022906e+09,NULL,'[]','[]','{"0.0": {"digest": "", "placeholder": true, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396411.433890", "at": 1641396412.3972003, "ts": "1641396412.400661"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,0);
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
INSERT INTO "turn_usage" VALUES('C0GENERAL:1641396411.433890/0',1.64139641143572425838e+09,'default','U0ALICE','completed',0.054,0.055);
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
