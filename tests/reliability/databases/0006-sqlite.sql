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
INSERT INTO "audit" VALUES('3efd0ae4e9544e5ea53386ae3dc60f8f',1.64139580338531160348e+09,'opened','U0ALICE','"action"','2c54afc9fdb94e399acb67dfa5b13f25','U0ALICE','default','C0OPS','156c4eed-938d-47f5-bd34-1660d78d0e76','028244856d1d597ff604a1c8ca43b6a924b5f5ab78be3522a9e7ab5af4f91c30','http://127.0.0.1:42793/archives/C0OPS/p1641395803359191');
INSERT INTO "audit" VALUES('83c2621858c7405ab7300230700dd9ab',1.64139580342269110675e+09,'vote','U0BOB','""','2c54afc9fdb94e399acb67dfa5b13f25','U0ALICE','default','C0OPS','156c4eed-938d-47f5-bd34-1660d78d0e76','028244856d1d597ff604a1c8ca43b6a924b5f5ab78be3522a9e7ab5af4f91c30','http://127.0.0.1:42793/archives/C0OPS/p1641395803359191');
CREATE TABLE audit_action (
	id VARCHAR NOT NULL, 
	parts JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_action" VALUES('028244856d1d597ff604a1c8ca43b6a924b5f5ab78be3522a9e7ab5af4f91c30','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "ecdb356c-faf4-483b-8be8-d65d0ee0a598", "tool": "refund_order", "arguments": {"order": 4471}}}]');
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
INSERT INTO "gate" VALUES('2c54afc9fdb94e399acb67dfa5b13f25','T0SANDBOX:C0OPS:1641395803.359191','C0OPS:1641395803.359191','U0ALICE','default','156c4eed-938d-47f5-bd34-1660d78d0e76','ab1755fc46e01fbcf2a8d014aaac2580e0491df1d64a6328cbd2778e489ed2eb','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "ecdb356c-faf4-483b-8be8-d65d0ee0a598", "tool": "refund_order", "arguments": {"order": 4471}}}]','open',1.64139580338500547414e+09,1.64139586342608141894e+09,0,'["U0BOB"]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
CREATE TABLE login (
	id VARCHAR NOT NULL, 
	sealed VARCHAR NOT NULL, 
	refreshing_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "login" VALUES('shared','gAAAAABh1bZaWcY_ifYf4QwkZHvFZ7r223JRzvajbTvm4ejPJHhf3K2xhsX9HujwcvvCncBGg72IExD-FcTHvyQxUp4dj5ordZVyEx87NVHm3pnThS8IGPTCl9V6s0r7x2BmwnGeVTtwoQ52mPPm7pawm93bZ3m7iNMfe_aGZOQGhaRzQsjV-RIib5KheN_iTQ0nJ0JHaV7nBMwRanx9EfSN0IV6refBugCpgBcKqDnSF2YR1h6ub24wMi6Rqm4GZ9BiJzOerI46PZ1PcHKGjIkzocOiASBCVwQutL4WsWu3yyDMQmWzS3S2S4dzNvsM-rXph-Cl0zj7zO6zuFcp7oAsyjYnhkYLXXNz1Otis0lrucnmXJGUI9B8lQddU_rH4tqEf_z345FPiArgSTg9Xh9ciO5ZjhH_txkzQKuXK0THuEajuV7z83zrHk70CaN4BKQNucpaZ8zOwa6IL0j2qy1ebC0ASwbzGQ==',0.0);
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
INSERT INTO "spend" VALUES(1,1.64139580332655930523e+09,'{"at": 1641395803.3265593, "replica": "a3d2059c88b74207bce0e48f89766536", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(2,1.64139580334129047398e+09,'{"at": 1641395803.3412905, "replica": "a3d2059c88b74207bce0e48f89766536", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(3,1.64139580334672284121e+09,'{"at": 1641395803.3467228, "replica": "a3d2059c88b74207bce0e48f89766536", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(4,1.64139580339699196818e+09,'{"at": 1641395803.396992, "replica": "a3d2059c88b74207bce0e48f89766536", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(5,1.64139580339930224416e+09,'{"at": 1641395803.3993022, "replica": "a3d2059c88b74207bce0e48f89766536", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(6,1.64139580340592241289e+09,'{"at": 1641395803.4059224, "replica": "a3d2059c88b74207bce0e48f89766536", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(7,1.64139580341975259781e+09,'{"at": 1641395803.4197526, "replica": "a3d2059c88b74207bce0e48f89766536", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(8,1.64139580343155860897e+09,'{"at": 1641395803.4315586, "replica": "a3d2059c88b74207bce0e48f89766536", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(9,1.64139580344687438006e+09,'{"at": 1641395803.4468744, "replica": "a3d2059c88b74207bce0e48f89766536", "calls": {"conversations.replies": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(10,1.64139580424730730052e+09,'{"at": 1641395804.2473073, "replica": "a3d2059c88b74207bce0e48f89766536", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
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
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641395803.302243','C0GENERAL','1641395803.302243','["U0ALICE"]',2,1.64139586344278407101e+09,1.64139580527002263074e+09,'default','10568659-fe73-4ecd-9dc1-ea36eef40a7a',0,'1641395803.302243','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641395803.359191','C0OPS','1641395803.359191','["U0ALICE"]',1,1.64139586342608141894e+09,NULL,'default','51cd1697-2fd8-48d9-a7c7-bc3171a1e77b',0,'1641395803.359191','[]',NULL,'[]');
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
INSERT INTO "turn" VALUES('C0GENERAL:1641395803.302243','T0SANDBOX:C0GENERAL:1641395803.302243','1641395803.302243','U0ALICE',1,'{}',1.64139580330505251886e+09,0,'done',0,1.64139580333398032181e+09,'f7599178-0840-44ea-acfe-3746d8acf608','[]','[]','{"0.0": {"digest": "2d32313654a042765dd3ecbcb11223df964c8e6b8ba29a00e4df34cf00513f2e", "placeholder": false, "length": 8, "channel": "C0GENERAL", "thread_ts": "1641395803.302243", "at": 1641395803.3477726, "ts": "1641395803.351374"}}',NULL,'""','completed',1.6413958033546555042e+09,'person','author',NULL,0,1.64139580335422134403e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641395803.359191','T0SANDBOX:C0OPS:1641395803.359191','1641395803.359191','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.64139580336291050904e+09,1,'parked',0,1.64139580337667679785e+09,'156c4eed-938d-47f5-bd34-1660d78d0e76','[]','[{"working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"2c54afc9fdb94e399acb67dfa5b13f25.card": {"digest": "2304cfd2b403416f0da592c64b6c8c5d9d228332eee56a048ebceefaf6c0529d", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395803.359191", "at": 1641395803.4070275, "ts": "1641395803.410177"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641395803.435846','T0SANDBOX:C0GENERAL:1641395803.302243','1641395803.435846','U0ALICE',0,'{"text": "quick, the one that waited"}',1.64139580343700528146e+09,2,'queued',0,1.64139580345087385173e+09,NULL,'[]','[]','{"0.0": {"digest": "", "placeholder": true, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641395803.302243", "at": 1641395804.258775, "ts": "1641395804.266666"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,0);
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
INSERT INTO "turn_usage" VALUES('C0GENERAL:1641395803.302243/0',1.64139580330505251886e+09,'default','U0ALICE','completed',0.049,0.05);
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
