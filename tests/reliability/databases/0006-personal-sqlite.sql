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
INSERT INTO "audit" VALUES('16e9d8b205264908a7bc933c2fe3b3b5',1.64139577737839031218e+09,'opened','anon-ynsdbw','"action"','b268b95795c645eda6e8392775bb6585','anon-ynsdbw','default','C0GENERAL','6a57aa8a-9529-4e63-b296-8b9dc95d4855','bf0274c2df6ab0478cd223158a6f25b9a1b7f038844bd84ae9cb909a683223bd','http://127.0.0.1:33207/archives/C0GENERAL/p1641395777291834');
INSERT INTO "audit" VALUES('9bc4137c33e24c6e89263b30c1f5323b',1.64139577751797819142e+09,'vote','U0BOB','""','b268b95795c645eda6e8392775bb6585','anon-ynsdbw','default','C0GENERAL','6a57aa8a-9529-4e63-b296-8b9dc95d4855','bf0274c2df6ab0478cd223158a6f25b9a1b7f038844bd84ae9cb909a683223bd','http://127.0.0.1:33207/archives/C0GENERAL/p1641395777291834');
INSERT INTO "audit" VALUES('08a339bdb2594a63bb4167d1fe3e1024',1.64139577753867053986e+09,'vote','anon-ynsdbw','""','b268b95795c645eda6e8392775bb6585','anon-ynsdbw','default','C0GENERAL','6a57aa8a-9529-4e63-b296-8b9dc95d4855','bf0274c2df6ab0478cd223158a6f25b9a1b7f038844bd84ae9cb909a683223bd','http://127.0.0.1:33207/archives/C0GENERAL/p1641395777291834');
INSERT INTO "audit" VALUES('94529c5876b444e49af424a5a4031633',1.64139577753879451751e+09,'approved','anon-ynsdbw','"U0BOB anon-ynsdbw"','b268b95795c645eda6e8392775bb6585','anon-ynsdbw','default','C0GENERAL','6a57aa8a-9529-4e63-b296-8b9dc95d4855','bf0274c2df6ab0478cd223158a6f25b9a1b7f038844bd84ae9cb909a683223bd','http://127.0.0.1:33207/archives/C0GENERAL/p1641395777291834');
INSERT INTO "audit" VALUES('53bf95cdcb0d436d8549f6246602bebc',1.64139577760466384885e+09,'sending','','""','b268b95795c645eda6e8392775bb6585','anon-ynsdbw','default','C0GENERAL','6a57aa8a-9529-4e63-b296-8b9dc95d4855','bf0274c2df6ab0478cd223158a6f25b9a1b7f038844bd84ae9cb909a683223bd','http://127.0.0.1:33207/archives/C0GENERAL/p1641395777291834');
INSERT INTO "audit" VALUES('88eaaa75bcdc422aa2063c80cdee4e39',1.64139577763710427281e+09,'taken','','""','b268b95795c645eda6e8392775bb6585','anon-ynsdbw','default','C0GENERAL','6a57aa8a-9529-4e63-b296-8b9dc95d4855','bf0274c2df6ab0478cd223158a6f25b9a1b7f038844bd84ae9cb909a683223bd','http://127.0.0.1:33207/archives/C0GENERAL/p1641395777291834');
INSERT INTO "audit" VALUES('9d7295b45f5a4ae8baad2fafe53b1b19',1.64139578109646725647e+09,'opened','U0ALICE','"action"','6f5e8bfda3d64d56b7352185dbd91267','U0ALICE','default','C0GENERAL','cdb7e0b5-3ed4-406c-9da1-2db4ccd8b9ad','ab0cc30d3ecd6a43c48dfbf200b0ca6a26300b7419e5e96308600b51c2cd6749','http://127.0.0.1:33207/archives/C0GENERAL/p1641395780675846');
INSERT INTO "audit" VALUES('ecb0d5dc740f431d803015703a3f189a',1.64139578120000171656e+09,'vote','U0BOB','""','6f5e8bfda3d64d56b7352185dbd91267','U0ALICE','default','C0GENERAL','cdb7e0b5-3ed4-406c-9da1-2db4ccd8b9ad','ab0cc30d3ecd6a43c48dfbf200b0ca6a26300b7419e5e96308600b51c2cd6749','http://127.0.0.1:33207/archives/C0GENERAL/p1641395780675846');
INSERT INTO "audit" VALUES('e70177247a97412ca45f3497bb5ead87',1.64139578136949467659e+09,'opened','U0ALICE','"either"','788e1053c5c741959fe4412105a08517','U0ALICE','default','C0GENERAL','c185661d-40f0-45f4-8b5f-75cd7e318af1','44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854','http://127.0.0.1:33207/archives/C0GENERAL/p1641395781279024');
INSERT INTO "audit" VALUES('93242e1ed00b40f4870e0b1395c4ff08',1.64139578151109886169e+09,'reply_held','U0ALICE','"only staging"','788e1053c5c741959fe4412105a08517','U0ALICE','default','C0GENERAL','c185661d-40f0-45f4-8b5f-75cd7e318af1','44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854','http://127.0.0.1:33207/archives/C0GENERAL/p1641395781279024');
INSERT INTO "audit" VALUES('47116c51b4894366b0a786c69d578b0b',1.64139578167653203003e+09,'vote','U0BOB','""','788e1053c5c741959fe4412105a08517','U0ALICE','default','C0GENERAL','c185661d-40f0-45f4-8b5f-75cd7e318af1','44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854','http://127.0.0.1:33207/archives/C0GENERAL/p1641395781279024');
CREATE TABLE audit_action (
	id VARCHAR NOT NULL, 
	parts JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_action" VALUES('bf0274c2df6ab0478cd223158a6f25b9a1b7f038844bd84ae9cb909a683223bd','[{"erased": true}]');
INSERT INTO "audit_action" VALUES('ab0cc30d3ecd6a43c48dfbf200b0ca6a26300b7419e5e96308600b51c2cd6749','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "6559f95e-3934-43f2-b56f-d6e41b9f5692", "tool": "refund_order", "arguments": {"order": 4471}}}]');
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
INSERT INTO "conversation" VALUES('T0SANDBOX:C0GENERAL:1641395777.291834','U0DANA','c653123dca0905e75e127d9631e05c11f2bea782f7bb5e615c251e48ad1cf4e7',NULL,'00ee4737-3444-472f-b4f3-1d282faf2113','1641395777.291834','[]');
INSERT INTO "conversation" VALUES('T0SANDBOX:C0OPS:1641395779.764679','','',NULL,'53464576-812f-4a52-abb7-1aa1bdfe2d25','1641395779.764679','[]');
INSERT INTO "conversation" VALUES('T0SANDBOX:C0OPS:1641395779.889379','','',NULL,'54319f0d-7f06-4be9-941d-0daf75cc1aa1','1641395779.889379','[]');
INSERT INTO "conversation" VALUES('T0SANDBOX:C0GENERAL:1641395780.675846','U0ALICE','b595101af3afe93343acb7181bc1593573485685c06d714e9a9398b0207f8952',NULL,'94bb13b2-95ef-43e1-99ed-9e7acea376e9','1641395781.010470','["1641395780.902168"]');
INSERT INTO "conversation" VALUES('T0SANDBOX:C0GENERAL:1641395781.279024','U0ALICE','b595101af3afe93343acb7181bc1593573485685c06d714e9a9398b0207f8952',NULL,'6c033ede-d130-4ba3-b19f-61ba79dd1dd8','1641395781.279024','[]');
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
INSERT INTO "device_flow" VALUES('U0BOB','gAAAAABh1bZEJ9PLKOzNJ_HIDaqPtY4U-v32yplPnL6Vp7TENQuIdqA-isGmTVMzvZlhwjvevTEWGlE3QPSgEYaRkUqrl9QCkUL2_Oo6KBCVrlNaay4TuYbSV2ZMqSs5f_J-bJzSgYfocu-49Qy9vF7pYm87yXzsbGIBon0lYVd5SFv5b7TrcbSiPd2JMPQTqrRO3VZWjRfXgMJ-B8hApqmS45bTumwd5ocUPyowkBwudkaWuLcZNl9ditaR5vTzrvgTA2tB4nYPyH4Bzwp8GWDMHFj4zsAeO7IM7QmGSW9GERBXaQ5JglN64mZfFaydh_49e8X-TVje',0.2,1.64139578192266702653e+09,1.16413957809826011657e+10,NULL,NULL);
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
INSERT INTO "firing" VALUES('C0OPS:1641395779.764679','alerts','run','7917f1dd6232663cab385eeb3ec3e6ee9ce87ba859701e0ac7e4e87a047e064c',NULL,1.64139577976467895513e+09,1.64139577978011298176e+09);
INSERT INTO "firing" VALUES('C0OPS:1641395779.889379','alerts','run','820a13d37dfabf1016bc0d0dda260463afcb94a234aebeff183ff0d8fedce4f3',NULL,1.6413957798893790245e+09,1.64139577989573860164e+09);
INSERT INTO "firing" VALUES('C0OPS:1641395780.117423','alerts','point','820a13d37dfabf1016bc0d0dda260463afcb94a234aebeff183ff0d8fedce4f3','C0OPS:1641395779.889379',1.64139578011742305759e+09,1.64139578012441420557e+09);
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
INSERT INTO "gate" VALUES('6f5e8bfda3d64d56b7352185dbd91267','T0SANDBOX:C0GENERAL:1641395780.675846','C0GENERAL:1641395781.010470','U0ALICE','default','cdb7e0b5-3ed4-406c-9da1-2db4ccd8b9ad','bb9349dc0c1d8c359ba0a5d3ee8d9b47f9508ba2f2c3755d3a6d349ef5f552b9','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "6559f95e-3934-43f2-b56f-d6e41b9f5692", "tool": "refund_order", "arguments": {"order": 4471}}}]','open',1.64139578109624528889e+09,1.64139584121635651592e+09,0,'["U0BOB"]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('788e1053c5c741959fe4412105a08517','T0SANDBOX:C0GENERAL:1641395781.279024','C0GENERAL:1641395781.279024','U0ALICE','default','c185661d-40f0-45f4-8b5f-75cd7e318af1','d777f709e358e0f10b307238a19164bfc1cd352dfa91bd9259e11326b29d7ba1','either','[{"text": "Which one?"}]','open',1.64139578136926460264e+09,1.64139584170186471944e+09,0,'["U0BOB"]',NULL,'[]','""','[]','""',NULL,'{"number": 1, "turn_id": "C0GENERAL:1641395781.438310", "author": "U0ALICE", "edited_ts": "0", "text": "only staging", "file_names": [], "is_held": true}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
CREATE TABLE login (
	id VARCHAR NOT NULL, 
	sealed VARCHAR NOT NULL, 
	refreshing_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "login" VALUES('U0ALICE','gAAAAABh1bZE9iJS-wC__Qr4WBuDnlfiCXxDMi48uqB1lhjjIc4ZvPockqxDsfhOEnLUdBN-LfplRf6xxBBfjJefqUAXuUiCEqcH8Uwr6Tw0Ppf91lBjHCLmAlm9OzDX2bxhL00-EQmLk2-4rXlko6whC9ewH1fbVfuOyBY4Fix11iKBT4vm9YT8IqGaI6SVckA--QdvERiozuqVKikpYuZ3zPdj4aGoAeJ7f7Ifh4fZqABn_nKMiWaA6HrBfP2MrBPIAJLnnvx0T3AuepyHbIBZn46nwB4pTrSj-7aI9tzUn9I1ELE38LBjFPYn0M_I7t_RVVkKRwp47aZfk6U4ilnGGLFT9HW1tiOIYydgMVea0JnypiE7L5_Si0Pfa_q6_j5TCFDuhWKc_JIEdaVY6AwTyy8Lafz-A0YN6j4v8aoYVmmISw_qymElyZlYXEAx-gyvbHgEUWOi6dEBmMw75aBW-KFneoSC0ewv5Lgn6WntWAdqbxnrKLmn49x9pyB4Z1RGvXKMsJE2eHyrJgs5Ebq2ZqrINWtBGXk590dd6TVS3biXN9uaWP3aIzjpUC4uEuEWrtcvWdk5l8JCEZnkJauRwjJYyL3dXpZsue4IxHvOEizIuvA6bHjb6r4qGh7L88js4z_XuWaH',0.0);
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
INSERT INTO "rating" VALUES('C0GENERAL:1641395777.291834/1','anon-ynsdbw',1.64139577770194602015e+09,0,'""','http://127.0.0.1:33207/archives/C0GENERAL/p1641395777679541?thread_ts=1641395777.291834');
INSERT INTO "rating" VALUES('C0GENERAL:1641395780.675846/0','U0ALICE',1.64139578084407806394e+09,0,'"Too little about owls."','http://127.0.0.1:33207/archives/C0GENERAL/p1641395780820458?thread_ts=1641395780.675846');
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
INSERT INTO "spend" VALUES(1,1.64139577700247883793e+09,'{"at": 1641395777.0024788, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(2,1.64139577703914618491e+09,'{"at": 1641395777.0391462, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(3,1.64139577726650452618e+09,'{"at": 1641395777.2665045, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(4,1.64139577740731358525e+09,'{"at": 1641395777.4073136, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(5,1.64139577742746400838e+09,'{"at": 1641395777.427464, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(6,1.64139577750817012785e+09,'{"at": 1641395777.5081701, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(7,1.64139577753213930129e+09,'{"at": 1641395777.5321393, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(8,1.64139577756389856344e+09,'{"at": 1641395777.5638986, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(9,1.64139577758442568779e+09,'{"at": 1641395777.5844257, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"conversations.replies": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(10,1.64139577763763403893e+09,'{"at": 1641395777.637634, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(11,1.64139577766543221471e+09,'{"at": 1641395777.6654322, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(12,1.64139577772270441055e+09,'{"at": 1641395777.7227044, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"views.open": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(13,1.64139577985111832615e+09,'{"at": 1641395779.8511183, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(14,1.64139577986436581607e+09,'{"at": 1641395779.8643658, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(15,1.6413957800924687386e+09,'{"at": 1641395780.0924687, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(16,1.64139578030552291867e+09,'{"at": 1641395780.305523, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(17,1.64139578038541150088e+09,'{"at": 1641395780.3854115, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(18,1641395780.41519,'{"at": 1641395780.41519, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(19,1.64139578063716387755e+09,'{"at": 1641395780.6371639, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(20,1.6413957807823736667e+09,'{"at": 1641395780.7823737, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(21,1.64139578080337381364e+09,'{"at": 1641395780.8033738, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(22,1.64139578087141060824e+09,'{"at": 1641395780.8714106, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"views.open": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(23,1.64139578099635076524e+09,'{"at": 1641395780.9963508, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(24,1.64139578106315541265e+09,'{"at": 1641395781.0631554, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"conversations.replies": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(25,1.6413957811245193482e+09,'{"at": 1641395781.1245193, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(26,1.64139578118672680847e+09,'{"at": 1641395781.1867268, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(27,1.64139578125488877296e+09,'{"at": 1641395781.2548888, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(28,1.64139578141516065596e+09,'{"at": 1641395781.4151607, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(29,1.64139578149646925926e+09,'{"at": 1641395781.4964693, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(30,1.64139578153030133247e+09,'{"at": 1641395781.5303013, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(31,1.64139578156866168976e+09,'{"at": 1641395781.5686617, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(32,1.64139578166731786731e+09,'{"at": 1641395781.6673179, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(33,1.64139578174129867555e+09,'{"at": 1641395781.7412987, "replica": "00bfc6acd1124f86b50c92160d1bf491", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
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
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641395776.702164','C0GENERAL','1641395776.702164','[]',1,NULL,NULL,NULL,NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641395777.291834','C0GENERAL','1641395777.291834','[]',1,NULL,NULL,'default',NULL,0,NULL,'[1641395777.378128, 1641395777.5387256]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641395779.764679','C0OPS','1641395779.764679','[]',1,NULL,NULL,'default',NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641395779.889379','C0OPS','1641395779.889379','[]',1,NULL,NULL,'default',NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641395780.117423','C0OPS','1641395780.117423','[]',1,NULL,NULL,NULL,NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641395780.337528','C0GENERAL','1641395780.337528','["U0ALICE"]',1,NULL,NULL,NULL,NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641395780.675846','C0GENERAL','1641395780.675846','["U0ALICE", "U0BOB"]',2,1.64139584117936825754e+09,1.64139578227934908871e+09,'default',NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641395781.279024','C0GENERAL','1641395781.279024','["U0ALICE"]',1,1.64139584165822720526e+09,1.64139578279792404174e+09,'default',NULL,0,NULL,'[]',NULL,'["1641395781.438310"]');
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
INSERT INTO "turn" VALUES('C0GENERAL:1641395776.702164','T0SANDBOX:C0GENERAL:1641395776.702164','1641395776.702164','anon-ynsdbw',1,'{}',1.64139577693168306352e+09,0,'done',0,NULL,NULL,'[]','[]','{}',NULL,'""','command',1.64139577728621053696e+09,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641395777.291834','T0SANDBOX:C0GENERAL:1641395777.291834','1641395777.291834','anon-ynsdbw',1,'{}',1.64139577729301190372e+09,1,'done',0,1641395777.3527,NULL,'[]','[{}]','{"b268b95795c645eda6e8392775bb6585.card": {"digest": "18d32ce2b892ebcdaf498d2d0950ad10c53d3da9edbabb5221016fd872cd249c", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641395777.291834", "at": 1641395777.4332795, "ts": "1641395777.443700"}, "1.0": {"digest": "63bf91d6bbd9f1e8b9e3dda0b04570b82753fd3372fe4569fa948f6c6ddd6a5e", "placeholder": false, "length": 9, "channel": "C0GENERAL", "thread_ts": "1641395777.291834", "at": 1641395777.6699543, "ts": "1641395777.679541"}}',NULL,'""','completed',1.64139577768760108952e+09,'person','author',NULL,0,NULL,NULL,1);
INSERT INTO "turn" VALUES('C0OPS:1641395779.764679','T0SANDBOX:C0OPS:1641395779.764679','1641395779.764679','B0ALERTS',1,'{}',1.64139577976582050323e+09,0,'done',0,1.64139577983087420458e+09,'e9431fb5-1734-4bae-9451-b10d81c8e98d','[]','[]','{"0.0": {"digest": "4ede07daa43fd0e98ed735fa177515e993f7dd7a10dffccb6a7e737077458e21", "placeholder": false, "length": 23, "channel": "C0OPS", "thread_ts": "1641395779.764679", "at": 1641395779.870522, "ts": "1641395779.878974"}}',NULL,'""','completed',1.6413957798837316036e+09,'automation','author',NULL,0,1.64139577988332247731e+09,'alerts',1);
INSERT INTO "turn" VALUES('C0OPS:1641395779.889379','T0SANDBOX:C0OPS:1641395779.889379','1641395779.889379','B0ALERTS',1,'{}',1.64139577989039468766e+09,1,'done',0,1.64139577992334890358e+09,'a5f6caad-f45e-40a8-99c4-be07a1ced5e6','[]','[]','{"0.0": {"digest": "d30674203ff70a2f4f53e33b77395aa524d227389a390069c46296dadced13f6", "placeholder": false, "length": 23, "channel": "C0OPS", "thread_ts": "1641395779.889379", "at": 1641395780.0980525, "ts": "1641395780.107050"}}',NULL,'""','completed',1.64139578011184096334e+09,'automation','author',NULL,0,1.64139578011133790017e+09,'alerts',1);
INSERT INTO "turn" VALUES('C0OPS:1641395780.117423','T0SANDBOX:C0OPS:1641395780.117423','1641395780.117423','B0ALERTS',1,'{}',1.64139578011957383151e+09,2,'done',0,NULL,NULL,'[]','[]','{"notice": {"digest": "f3048a2b87a8afc51df47887fa1e1b7d9f1564a8263898bc4752d7324965859c", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395780.117423", "at": 1641395780.3096592, "ts": "1641395780.321447"}}',NULL,'"This has come up already. See <http://127.0.0.1:33207/archives/C0OPS/p1641395779889379|its thread>."','unsent',1.64139578033065366741e+09,'automation','author',NULL,0,NULL,'alerts',0);
INSERT INTO "turn" VALUES('C0GENERAL:1641395780.337528','T0SANDBOX:C0GENERAL:1641395780.337528','1641395780.337528','U0ALICE',1,'{}',1.64139578034091281888e+09,0,'done',0,NULL,NULL,'[]','[]','{}',NULL,'""','command',1.64139578067011356358e+09,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641395780.675846','T0SANDBOX:C0GENERAL:1641395780.675846','1641395780.675846','U0ALICE',1,'{}',1.64139578067705249782e+09,1,'done',0,1.64139578076278543471e+09,'b65f71d4-6909-495b-8b74-173f6adb339a','[]','[]','{"0.0": {"digest": "ff910a8879bb19f8f0a0187176084245a4fca89caf1cf4d259c8c4ba2912a058", "placeholder": false, "length": 11, "channel": "C0GENERAL", "thread_ts": "1641395780.675846", "at": 1641395780.8131454, "ts": "1641395780.820458"}}',NULL,'""','completed',1.64139578083905458448e+09,'person','author',NULL,0,1.64139578083857536313e+09,NULL,1);
INSERT INTO "turn" VALUES('C0GENERAL:1641395780.902168','T0SANDBOX:C0GENERAL:1641395780.675846','1641395780.902168','U0BOB',1,'{"text": "<@U0BOT> bats"}',1.64139578090326094628e+09,0,'logging_in',0,NULL,NULL,'[]','[]','{}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,1);
INSERT INTO "turn" VALUES('C0GENERAL:1641395781.010470','T0SANDBOX:C0GENERAL:1641395780.675846','1641395781.010470','U0ALICE',1,'{"text": "<@U0BOT> refund it"}',1.64139578101331019398e+09,2,'parked',0,1.64139578107570576663e+09,'cdb7e0b5-3ed4-406c-9da1-2db4ccd8b9ad','[]','[{"working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"6f5e8bfda3d64d56b7352185dbd91267.card": {"digest": "ebfdaf1c76c8696848adea430f8c6b5516bb0146488d5600a88b4a060208eacc", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641395780.675846", "at": 1641395781.1338341, "ts": "1641395781.143261"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,1);
INSERT INTO "turn" VALUES('C0GENERAL:1641395781.279024','T0SANDBOX:C0GENERAL:1641395781.279024','1641395781.279024','U0ALICE',1,'{"text": "<@U0BOT> choose"}',1641395781.28729,3,'parked',0,1.6413957813524701595e+09,'c185661d-40f0-45f4-8b5f-75cd7e318af1','[]','[{"working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"788e1053c5c741959fe4412105a08517.card": {"digest": "99d0f92cb30e6090136c44a7309392ac5f49e67edde8584a8b1ae8404c0608ac", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641395781.279024", "at": 1641395781.4223435, "ts": "1641395781.429766"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,1);
INSERT INTO "turn" VALUES('C0GENERAL:1641395781.438310','T0SANDBOX:C0GENERAL:1641395781.279024','1641395781.438310','U0ALICE',0,'{}',1.64139578144299221043e+09,4,'done',0,NULL,NULL,'[]','[]','{}',NULL,'""','reply',1.64139578151067280767e+09,'person','author',NULL,0,NULL,NULL,0);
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
INSERT INTO "turn_usage" VALUES('C0GENERAL:1641395777.291834/1',1.64139577729301190372e+09,'default','anon-ynsdbw','completed',NULL,0.395);
INSERT INTO "turn_usage" VALUES('C0OPS:1641395779.764679/0',1.64139577976582050323e+09,'default','','completed',0.118,0.118);
INSERT INTO "turn_usage" VALUES('C0OPS:1641395779.889379/0',1.64139577989039468766e+09,'default','','completed',0.221,0.221);
INSERT INTO "turn_usage" VALUES('C0GENERAL:1641395780.675846/0',1.64139578067705249782e+09,'default','U0ALICE','completed',0.162,0.162);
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
