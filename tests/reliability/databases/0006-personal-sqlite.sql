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
INSERT INTO "audit" VALUES('4d72f8be42dd4effb12f477fedc60417',1.64139625451810860631e+09,'opened','anon-odpzip','"action"','8e148f65c1504d4d88d96dc03882b09a','anon-odpzip','default','C0GENERAL','191eb637-2707-4270-b238-403fc8411935','0528420aa6ac229766b4a3f4a8def25b8639411b4f9ba1d9ab848c4b0a91f964','http://127.0.0.1:42665/archives/C0GENERAL/p1641396254486504');
INSERT INTO "audit" VALUES('eda7b2ad0f8041808ff45d7ff0fabe26',1.64139625456156229977e+09,'vote','U0BOB','""','8e148f65c1504d4d88d96dc03882b09a','anon-odpzip','default','C0GENERAL','191eb637-2707-4270-b238-403fc8411935','0528420aa6ac229766b4a3f4a8def25b8639411b4f9ba1d9ab848c4b0a91f964','http://127.0.0.1:42665/archives/C0GENERAL/p1641396254486504');
INSERT INTO "audit" VALUES('be20b0b9656e43d4800ae02b88e99d7c',1.64139625457060074802e+09,'vote','anon-odpzip','""','8e148f65c1504d4d88d96dc03882b09a','anon-odpzip','default','C0GENERAL','191eb637-2707-4270-b238-403fc8411935','0528420aa6ac229766b4a3f4a8def25b8639411b4f9ba1d9ab848c4b0a91f964','http://127.0.0.1:42665/archives/C0GENERAL/p1641396254486504');
INSERT INTO "audit" VALUES('840d79ee93f649b6aed12a3cfbb61111',1.64139625457074403761e+09,'approved','anon-odpzip','"U0BOB anon-odpzip"','8e148f65c1504d4d88d96dc03882b09a','anon-odpzip','default','C0GENERAL','191eb637-2707-4270-b238-403fc8411935','0528420aa6ac229766b4a3f4a8def25b8639411b4f9ba1d9ab848c4b0a91f964','http://127.0.0.1:42665/archives/C0GENERAL/p1641396254486504');
INSERT INTO "audit" VALUES('eae013ded4324200a0118286e36efde6',1.64139625459161663054e+09,'sending','','""','8e148f65c1504d4d88d96dc03882b09a','anon-odpzip','default','C0GENERAL','191eb637-2707-4270-b238-403fc8411935','0528420aa6ac229766b4a3f4a8def25b8639411b4f9ba1d9ab848c4b0a91f964','http://127.0.0.1:42665/archives/C0GENERAL/p1641396254486504');
INSERT INTO "audit" VALUES('37b88ec54f674f2db588c2163576fa94',1.64139625460007071498e+09,'taken','','""','8e148f65c1504d4d88d96dc03882b09a','anon-odpzip','default','C0GENERAL','191eb637-2707-4270-b238-403fc8411935','0528420aa6ac229766b4a3f4a8def25b8639411b4f9ba1d9ab848c4b0a91f964','http://127.0.0.1:42665/archives/C0GENERAL/p1641396254486504');
INSERT INTO "audit" VALUES('f6e8cd76b8cd41eab039e02f37612b67',1.64139625657443356514e+09,'opened','U0ALICE','"action"','6b20459b400f4687b584c404f74224f3','U0ALICE','default','C0GENERAL','1334f1e5-c433-4b76-85b8-daed4f37a7da','456cd0316e1824ccc030952f99234cb13ed9085287070a6bd4503586d2e72a11','http://127.0.0.1:42665/archives/C0GENERAL/p1641396256490662');
INSERT INTO "audit" VALUES('85fe0a7fd2f94d75b746a4ca6a510e3c',1.64139625676637697219e+09,'vote','U0BOB','""','6b20459b400f4687b584c404f74224f3','U0ALICE','default','C0GENERAL','1334f1e5-c433-4b76-85b8-daed4f37a7da','456cd0316e1824ccc030952f99234cb13ed9085287070a6bd4503586d2e72a11','http://127.0.0.1:42665/archives/C0GENERAL/p1641396256490662');
INSERT INTO "audit" VALUES('aa1b98ee91fe41fe869d63f311f0224b',1.64139625680419206626e+09,'opened','U0ALICE','"either"','6d08d3be0fcd44e5a52314a9f8268de2','U0ALICE','default','C0GENERAL','166b5331-c625-4e6e-8fce-07a711caeff0','44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854','http://127.0.0.1:42665/archives/C0GENERAL/p1641396256783552');
INSERT INTO "audit" VALUES('9b7ab3ceaa2b43099f464f2f4a64b25f',1.64139625698489570624e+09,'reply_held','U0ALICE','"only staging"','6d08d3be0fcd44e5a52314a9f8268de2','U0ALICE','default','C0GENERAL','166b5331-c625-4e6e-8fce-07a711caeff0','44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854','http://127.0.0.1:42665/archives/C0GENERAL/p1641396256783552');
INSERT INTO "audit" VALUES('be49f7c9c43446e0bffde8305076b7c0',1.64139625700864338875e+09,'vote','U0BOB','""','6d08d3be0fcd44e5a52314a9f8268de2','U0ALICE','default','C0GENERAL','166b5331-c625-4e6e-8fce-07a711caeff0','44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854','http://127.0.0.1:42665/archives/C0GENERAL/p1641396256783552');
CREATE TABLE audit_action (
	id VARCHAR NOT NULL, 
	parts JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_action" VALUES('0528420aa6ac229766b4a3f4a8def25b8639411b4f9ba1d9ab848c4b0a91f964','[{"erased": true}]');
INSERT INTO "audit_action" VALUES('456cd0316e1824ccc030952f99234cb13ed9085287070a6bd4503586d2e72a11','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "0403c376-5e01-4312-8cc8-52d9833d32c8", "tool": "refund_order", "arguments": {"order": 4471}}}]');
INSERT INTO "audit_action" VALUES('44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854','[{"text": "Which one?"}]');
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
INSERT INTO "conversation" VALUES('T0SANDBOX:C0OPS:1641396255.745184','','',NULL,'222760ec-fc89-471c-92b4-71693e785754','1641396255.745184','[]');
INSERT INTO "conversation" VALUES('T0SANDBOX:C0OPS:1641396255.803250','','',NULL,'03c4880e-b1b0-41db-94d1-fee9fcc78601','1641396255.803250','[]');
INSERT INTO "conversation" VALUES('T0SANDBOX:C0GENERAL:1641396256.490662','U0ALICE','b595101af3afe93343acb7181bc1593573485685c06d714e9a9398b0207f8952',NULL,'9aaf2ce9-f5ea-4c0f-9bed-8d8394c90b35','1641396256.551367','["1641396256.529951"]');
INSERT INTO "conversation" VALUES('T0SANDBOX:C0GENERAL:1641396256.783552','U0ALICE','b595101af3afe93343acb7181bc1593573485685c06d714e9a9398b0207f8952',NULL,'241f67df-7022-4e0b-98bb-7f3ff0fc6e4e','1641396256.783552','[]');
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
INSERT INTO "device_flow" VALUES('U0BOB','gAAAAABh1bgg-zMDoZqRSENHugHNiow2rTHdZGvOo7iS_9r68risYLgKm8meeVwOWsGW2m-uOFnMK2EJH6yZHk2SF-JBLpHsZ-GrdK34nuyy3nN3MIPxH_RlhJR5GCJW-cHXtBD4x3NAG1WZPwYRAo30fcP6M_kZymojvfo1j5S4zlp0vrsKXB4Z00LKr-Fzw2cloqq_vUA2d7-1EXFz0Ouru7HhZX77E1FgANqYyDQZrXxPxRmqjLPNBOwnZ9H3_veyu58ZOuwG-tEA672E6gSn3Fp8LMF7MaH2-cWllEXkR0bm_VOmUsgS5bHTiJmwwpaIpmZ_AYOJ',0.2,1.64139625716508245466e+09,1.16413962565435371394e+10,NULL,NULL);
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
INSERT INTO "firing" VALUES('C0OPS:1641396255.745184','alerts','run','7917f1dd6232663cab385eeb3ec3e6ee9ce87ba859701e0ac7e4e87a047e064c',NULL,1.6413962557451839447e+09,1.64139625575536227228e+09);
INSERT INTO "firing" VALUES('C0OPS:1641396255.803250','alerts','run','820a13d37dfabf1016bc0d0dda260463afcb94a234aebeff183ff0d8fedce4f3',NULL,1641396255.80325,1.64139625580873250963e+09);
INSERT INTO "firing" VALUES('C0OPS:1641396256.034013','alerts','point','820a13d37dfabf1016bc0d0dda260463afcb94a234aebeff183ff0d8fedce4f3','C0OPS:1641396255.803250',1.64139625603401303295e+09,1.64139625603845119481e+09);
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
INSERT INTO "gate" VALUES('6b20459b400f4687b584c404f74224f3','T0SANDBOX:C0GENERAL:1641396256.490662','C0GENERAL:1641396256.551367','U0ALICE','default','1334f1e5-c433-4b76-85b8-daed4f37a7da','628a66c31fe5cf5b709e0f61c01b1c297d060fe25601714e7860b64b13631ff4','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "0403c376-5e01-4312-8cc8-52d9833d32c8", "tool": "refund_order", "arguments": {"order": 4471}}}]','open',1.64139625657422304153e+09,1.64139631676985669138e+09,0,'["U0BOB"]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('6d08d3be0fcd44e5a52314a9f8268de2','T0SANDBOX:C0GENERAL:1641396256.783552','C0GENERAL:1641396256.783552','U0ALICE','default','166b5331-c625-4e6e-8fce-07a711caeff0','79fd9966af7ca2a05f065cd5f629c07647d723ee400baab6692f811267f61ecb','either','[{"text": "Which one?"}]','open',1.64139625680398893361e+09,1.64139631701182961464e+09,0,'["U0BOB"]',NULL,'[]','""','[]','""',NULL,'{"number": 1, "turn_id": "C0GENERAL:1641396256.974183", "author": "U0ALICE", "edited_ts": "0", "text": "only staging", "file_names": [], "is_held": true}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
CREATE TABLE login (
	id VARCHAR NOT NULL, 
	sealed VARCHAR NOT NULL, 
	refreshing_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "login" VALUES('U0ALICE','gAAAAABh1bgg1oQ4nAXp7mXL4is5n1_sMvXS2wL1q4S6R_ZszSDcbVFH3JWz2qN9xVqqxgX21yLlB7ue2W9-7hrvM8I7PrdhFw_b-SMaNhFYhfnjI-Z7gWx6yfJJe5-WGsYgyqWRfRQwbaaSacPyt4AUE5QEIVaAb2C7mzCBfTDdSF8sZn6l1btrXocMKtd66ZjR_DhjwWFNVvMm4ilmKhfbxcavMQHDLTU2J5epqiS69OGeh_558zSuuf0eO7PglUHH17xOH7ZZijij4oL7DPTofxXV1X5Z2Lz3xqcxXG_ZsmLw2xEXDBZX3KRAFc63GwD8UyXIrK5D2WDYoVcw_sDpa_1XxRPQCeEfyFePQTOCO3lqUAM1lKKfmAq4QemfBMAp4cbFMI_2FrBhJmo2fibtfgLzMPkj-6IMItXcGp-EHdjbHOLKCo1tPSpVOZJ9n_AAMIVJ3U_WW7B5OPDwHXoSBjdZZ5R6I5CevNfC-i3aoy2HSUNImepeD-W9EyHxxll_E9xRBJU5KqAuyGeAWjCj45InaQsGGy2sRB3ahHouazBByx1R4QE5kR-iGzA0kk8rYUUYL1SE_QRUV9UTKv9yEeQs8z_3p6uSo2O0xiKUXF1yDfoTjavMfPtadQG21jL6JMbvA27s',0.0);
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
INSERT INTO "rating" VALUES('C0GENERAL:1641396254.486504/1','anon-odpzip',1.64139625478676295282e+09,0,'""','http://127.0.0.1:42665/archives/C0GENERAL/p1641396254775156?thread_ts=1641396254.486504');
INSERT INTO "rating" VALUES('C0GENERAL:1641396256.490662/0','U0ALICE',1.64139625652429294588e+09,0,'"Too little about owls."','http://127.0.0.1:42665/archives/C0GENERAL/p1641396256516985?thread_ts=1641396256.490662');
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
INSERT INTO "spend" VALUES(1,1.64139625425230336187e+09,'{"at": 1641396254.2523034, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(2,1.64139625427239704133e+09,'{"at": 1641396254.272397, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(3,1.64139625448011755937e+09,'{"at": 1641396254.4801176, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(4,1.64139625453216099742e+09,'{"at": 1641396254.532161, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(5,1.64139625453833317759e+09,'{"at": 1641396254.5383332, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(6,1.64139625455740904803e+09,'{"at": 1641396254.557409, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(7,1.64139625456730604176e+09,'{"at": 1641396254.567306, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(8,1.64139625457667946814e+09,'{"at": 1641396254.5766795, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(9,1.64139625458470511439e+09,'{"at": 1641396254.584705, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"conversations.replies": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(10,1.64139625460066795352e+09,'{"at": 1641396254.600668, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(11,1.64139625476817250246e+09,'{"at": 1641396254.7681725, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(12,1.64139625479308748248e+09,'{"at": 1641396254.7930875, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"views.open": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(13,1.64139625578277921673e+09,'{"at": 1641396255.7827792, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(14,1.64139625579020333287e+09,'{"at": 1641396255.7902033, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(15,1.64139625601715397834e+09,'{"at": 1641396256.017154, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(16,1.64139625623629331584e+09,'{"at": 1641396256.2362933, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(17,1.6413962562652573585e+09,'{"at": 1641396256.2652574, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(18,1.6413962562757787705e+09,'{"at": 1641396256.2757788, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(19,1.64139625648371839522e+09,'{"at": 1641396256.4837184, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(20,1.64139625650877881051e+09,'{"at": 1641396256.5087788, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(21,1.64139625651379466057e+09,'{"at": 1641396256.5137947, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(22,1.64139625652595853803e+09,'{"at": 1641396256.5259585, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"views.open": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(23,1.64139625654539895059e+09,'{"at": 1641396256.545399, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(24,1.64139625656368970873e+09,'{"at": 1641396256.5636897, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"conversations.replies": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(25,1.64139625674373149872e+09,'{"at": 1641396256.7437315, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(26,1641396256.76273,'{"at": 1641396256.76273, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(27,1.64139625677466034891e+09,'{"at": 1641396256.7746603, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(28,1.64139625696919631957e+09,'{"at": 1641396256.9691963, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(29,1.64139625698269200331e+09,'{"at": 1641396256.982692, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(30,1.64139625698827743525e+09,'{"at": 1641396256.9882774, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(31,1.64139625699521327019e+09,'{"at": 1641396256.9952133, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(32,1.6413962570065758228e+09,'{"at": 1641396257.0065758, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(33,1.64139625701575493817e+09,'{"at": 1641396257.015755, "replica": "e475f57ae6a146df8eaa7c99e4343cb3", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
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
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396254.225864','C0GENERAL','1641396254.225864','[]',1,NULL,NULL,NULL,NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396254.486504','C0GENERAL','1641396254.486504','[]',2,NULL,NULL,'default',NULL,0,NULL,'[1641396254.5177975, 1641396254.5706606]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396255.745184','C0OPS','1641396255.745184','[]',1,NULL,NULL,'default',NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396255.803250','C0OPS','1641396255.803250','[]',1,NULL,NULL,'default',NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396256.034013','C0OPS','1641396256.034013','[]',1,NULL,NULL,NULL,NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396256.251629','C0GENERAL','1641396256.251629','["U0ALICE"]',1,NULL,NULL,NULL,NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396256.490662','C0GENERAL','1641396256.490662','["U0ALICE", "U0BOB"]',2,1.64139631676031279563e+09,1.64139625777941894528e+09,'default',NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396256.783552','C0GENERAL','1641396256.783552','["U0ALICE"]',2,1.64139631700492238993e+09,1641396258.02156,'default',NULL,0,NULL,'[]',NULL,'["1641396256.974183"]');
CREATE TABLE trigger_lock (
	name VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "trigger_lock" VALUES('alerts');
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
INSERT INTO "turn" VALUES('C0GENERAL:1641396254.225864','T0SANDBOX:C0GENERAL:1641396254.225864','1641396254.225864','anon-odpzip',1,'{}',1.64139625423073649401e+09,0,'done',0,NULL,NULL,'[]','[]','{}',NULL,'""','command',1.6413962544840209484e+09,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641396254.486504','T0SANDBOX:C0GENERAL:1641396254.486504','1641396254.486504','anon-odpzip',1,'{}',1.64139625448765349383e+09,1,'done',0,1.64139625450920939447e+09,NULL,'[]','[{}]','{"8e148f65c1504d4d88d96dc03882b09a.card": {"digest": "18d32ce2b892ebcdaf498d2d0950ad10c53d3da9edbabb5221016fd872cd249c", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396254.486504", "at": 1641396254.5394695, "ts": "1641396254.543067"}, "1.0": {"digest": "422ca5769ed613f54296007787d2f4a707df01ae33e643a1feb22beff582b274", "placeholder": false, "length": 9, "channel": "C0GENERAL", "thread_ts": "1641396254.486504", "at": 1641396254.770811, "ts": "1641396254.775156"}}',NULL,'""','completed',1.6413962547807161808e+09,'person','author',NULL,0,NULL,NULL,1);
INSERT INTO "turn" VALUES('C0OPS:1641396255.745184','T0SANDBOX:C0OPS:1641396255.745184','1641396255.745184','B0ALERTS',1,'{}',1.64139625574665784838e+09,0,'done',0,1.64139625577570843692e+09,'ba5571b9-3fa9-4e9d-9550-dceeb743c191','[]','[]','{"0.0": {"digest": "89cf8be1b53e0ddcf88775a5b3ffc14cddf6bc64d922ec362cba1b9f2c0b333b", "placeholder": false, "length": 23, "channel": "C0OPS", "thread_ts": "1641396255.745184", "at": 1641396255.7915938, "ts": "1641396255.795482"}}',NULL,'""','completed',1.64139625579970812796e+09,'automation','author',NULL,0,1.64139625579927134514e+09,'alerts',1);
INSERT INTO "turn" VALUES('C0OPS:1641396255.803250','T0SANDBOX:C0OPS:1641396255.803250','1641396255.803250','B0ALERTS',1,'{}',1.64139625580580091482e+09,1,'done',0,1.64139625582080388071e+09,'2c8e297f-509d-4b4c-90c3-9c8305ce1dbc','[]','[]','{"0.0": {"digest": "b36faa18d3ee399b2e2b26e7e28fb65c408286bbbb7356404cf5f80495d4d04e", "placeholder": false, "length": 23, "channel": "C0OPS", "thread_ts": "1641396255.803250", "at": 1641396256.019639, "ts": "1641396256.023416"}}',NULL,'""','completed',1.64139625602840566638e+09,'automation','author',NULL,0,1.64139625602797365193e+09,'alerts',1);
INSERT INTO "turn" VALUES('C0OPS:1641396256.034013','T0SANDBOX:C0OPS:1641396256.034013','1641396256.034013','B0ALERTS',1,'{}',1.64139625603522157672e+09,2,'done',0,NULL,NULL,'[]','[]','{"notice": {"digest": "c7791cb6aac7ff1987be3a9612326b51514c6cd8db3123cdd10bfc14c5e9a0a7", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396256.034013", "at": 1641396256.2387085, "ts": "1641396256.242468"}}',NULL,'"This has come up already. See <http://127.0.0.1:42665/archives/C0OPS/p1641396255803250|its thread>."','unsent',1.64139625624599313734e+09,'automation','author',NULL,0,NULL,'alerts',0);
INSERT INTO "turn" VALUES('C0GENERAL:1641396256.251629','T0SANDBOX:C0GENERAL:1641396256.251629','1641396256.251629','U0ALICE',1,'{}',1.64139625625280308725e+09,0,'done',0,NULL,NULL,'[]','[]','{}',NULL,'""','command',1.64139625648715066909e+09,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641396256.490662','T0SANDBOX:C0GENERAL:1641396256.490662','1641396256.490662','U0ALICE',1,'{}',1.64139625649171423909e+09,1,'done',0,1.64139625650417256353e+09,'9964be2f-cbcb-409f-a63e-326f2fafed7e','[]','[]','{"0.0": {"digest": "e50b2bb5c067da409c7e39c5254f028c193a0937b1ae3f2d86eb2910c96a6a2b", "placeholder": false, "length": 11, "channel": "C0GENERAL", "thread_ts": "1641396256.490662", "at": 1641396256.5147505, "ts": "1641396256.516985"}}',NULL,'""','completed',1.64139625651984214782e+09,'person','author',NULL,0,1.64139625651959490779e+09,NULL,1);
INSERT INTO "turn" VALUES('C0GENERAL:1641396256.529951','T0SANDBOX:C0GENERAL:1641396256.490662','1641396256.529951','U0BOB',1,'{"text": "<@U0BOT> bats"}',1.64139625653057432178e+09,0,'logging_in',0,NULL,NULL,'[]','[]','{}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,1);
INSERT INTO "turn" VALUES('C0GENERAL:1641396256.551367','T0SANDBOX:C0GENERAL:1641396256.490662','1641396256.551367','U0ALICE',1,'{"text": "<@U0BOT> refund it"}',1.64139625655211901663e+09,2,'parked',0,1.64139625656740427016e+09,'1334f1e5-c433-4b76-85b8-daed4f37a7da','[]','[{"working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"6b20459b400f4687b584c404f74224f3.card": {"digest": "eff9fcb31101971c16c59178f2d64a198aeda3295e1ccfe09f71ceb16f87260b", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396256.490662", "at": 1641396256.7466304, "ts": "1641396256.751268"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,1);
INSERT INTO "turn" VALUES('C0GENERAL:1641396256.783552','T0SANDBOX:C0GENERAL:1641396256.783552','1641396256.783552','U0ALICE',1,'{"text": "<@U0BOT> choose"}',1.64139625678423404695e+09,3,'parked',0,1.64139625679832887655e+09,'166b5331-c625-4e6e-8fce-07a711caeff0','[]','[{"working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"6d08d3be0fcd44e5a52314a9f8268de2.card": {"digest": "2c1d37cb2b967308b4bac19fc9c741db0304975db818d1611fdc66a1132d7df6", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396256.783552", "at": 1641396256.9704804, "ts": "1641396256.973142"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,1);
INSERT INTO "turn" VALUES('C0GENERAL:1641396256.974183','T0SANDBOX:C0GENERAL:1641396256.783552','1641396256.974183','U0ALICE',0,'{}',1.64139625697531175616e+09,4,'done',0,NULL,NULL,'[]','[]','{}',NULL,'""','reply',1.64139625698450398443e+09,'person','author',NULL,0,NULL,NULL,0);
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
INSERT INTO "turn_usage" VALUES('C0GENERAL:1641396254.486504/1',1.64139625448765349383e+09,'default','anon-odpzip','completed',NULL,0.293);
INSERT INTO "turn_usage" VALUES('C0OPS:1641396255.745184/0',1.64139625574665784838e+09,'default','','completed',0.053,0.053);
INSERT INTO "turn_usage" VALUES('C0OPS:1641396255.803250/0',1.64139625580580091482e+09,'default','','completed',0.222,0.223);
INSERT INTO "turn_usage" VALUES('C0GENERAL:1641396256.490662/0',1.64139625649171423909e+09,'default','U0ALICE','completed',0.028,0.028);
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
