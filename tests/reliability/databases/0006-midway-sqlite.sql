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
INSERT INTO "audit" VALUES('ff36180cf9e1475a829a960cf5444d36',1.64139623545108819012e+09,'opened','U0ALICE','"action"','d041d15517f5448f90f5702321c15a35','U0ALICE','default','C0OPS','514b7a21-3fd9-4210-a09a-2ea65f797058','74cd4c2bf73db491df4706a6466a6418244a39c6e49e05cd1137c72baadaa825','http://127.0.0.1:33009/archives/C0OPS/p1641396235424474');
INSERT INTO "audit" VALUES('12d3cee0228f4d4f95ff6dca49ca37cb',1.64139623567366766928e+09,'vote','U0BOB','""','d041d15517f5448f90f5702321c15a35','U0ALICE','default','C0OPS','514b7a21-3fd9-4210-a09a-2ea65f797058','74cd4c2bf73db491df4706a6466a6418244a39c6e49e05cd1137c72baadaa825','http://127.0.0.1:33009/archives/C0OPS/p1641396235424474');
INSERT INTO "audit" VALUES('690cbfea4512424aa226fa5d5922211a',1.64139623588054013253e+09,'opened','U0ALICE','"action"','51c92a1ce6684746b12d5f3c4121f2a4','U0ALICE','default','C0OPS','6108092b-838a-4ade-adf8-9c9c3c8de07d','6a29bbef92241f116701009b00aec3c42d246b579bb681cbfe1639f7e43daaec','http://127.0.0.1:33009/archives/C0OPS/p1641396235692771');
INSERT INTO "audit" VALUES('85b5bf2704cf4999b94aeaa063bdbb72',1.6413962360989961624e+09,'vote','U0BOB','""','51c92a1ce6684746b12d5f3c4121f2a4','U0ALICE','default','C0OPS','6108092b-838a-4ade-adf8-9c9c3c8de07d','6a29bbef92241f116701009b00aec3c42d246b579bb681cbfe1639f7e43daaec','http://127.0.0.1:33009/archives/C0OPS/p1641396235692771');
INSERT INTO "audit" VALUES('ed5eb169c34c4dd6a295043f2d7d67b2',1.64139623612343025201e+09,'vote','U0DANA','""','51c92a1ce6684746b12d5f3c4121f2a4','U0ALICE','default','C0OPS','6108092b-838a-4ade-adf8-9c9c3c8de07d','6a29bbef92241f116701009b00aec3c42d246b579bb681cbfe1639f7e43daaec','http://127.0.0.1:33009/archives/C0OPS/p1641396235692771');
INSERT INTO "audit" VALUES('49917b0fa5ee48b3a84c6174bd5b25f6',1.64139623612354373927e+09,'approved','U0DANA','"U0BOB U0DANA"','51c92a1ce6684746b12d5f3c4121f2a4','U0ALICE','default','C0OPS','6108092b-838a-4ade-adf8-9c9c3c8de07d','6a29bbef92241f116701009b00aec3c42d246b579bb681cbfe1639f7e43daaec','http://127.0.0.1:33009/archives/C0OPS/p1641396235692771');
INSERT INTO "audit" VALUES('79314f3790554bbeb51fb0f1d7fbb7c9',1.64139623613559532165e+09,'sending','','""','51c92a1ce6684746b12d5f3c4121f2a4','U0ALICE','default','C0OPS','6108092b-838a-4ade-adf8-9c9c3c8de07d','6a29bbef92241f116701009b00aec3c42d246b579bb681cbfe1639f7e43daaec','http://127.0.0.1:33009/archives/C0OPS/p1641396235692771');
INSERT INTO "audit" VALUES('1a480145ad054325948c5f4963b47cd5',1.64139623614091467859e+09,'taken','','""','51c92a1ce6684746b12d5f3c4121f2a4','U0ALICE','default','C0OPS','6108092b-838a-4ade-adf8-9c9c3c8de07d','6a29bbef92241f116701009b00aec3c42d246b579bb681cbfe1639f7e43daaec','http://127.0.0.1:33009/archives/C0OPS/p1641396235692771');
INSERT INTO "audit" VALUES('9fcb764d25af4461844b9d45c862fc50',1.64139623631349778178e+09,'opened','U0ALICE','"action"','2f819859cc0e42fbbc71f7e6c022c2a0','U0ALICE','default','C0OPS','6108092b-838a-4ade-adf8-9c9c3c8de07d','037409b06526bc6f22aaa0c51a5607b45897e4638952ea0ef70f2a8bf65c2ebe','http://127.0.0.1:33009/archives/C0OPS/p1641396235692771');
INSERT INTO "audit" VALUES('2a3837d94ac644f3b5f32c1818b9c14d',1.64139623675785017008e+09,'opened','U0ALICE','"action"','4e5171486fff451b9fde940be255aadd','U0ALICE','default','C0OPS','08582d4d-380c-49f0-8dbe-5efc7a7ea460','a7ef62cf01b743a81cc58ade9fb9099d11d6e50f46d881b6c4a36b30cf72bd83','http://127.0.0.1:33009/archives/C0OPS/p1641396236313390');
INSERT INTO "audit" VALUES('51534ab9512740bda0769410a8154f71',1.6413962369715468883e+09,'vote','U0BOB','""','4e5171486fff451b9fde940be255aadd','U0ALICE','default','C0OPS','08582d4d-380c-49f0-8dbe-5efc7a7ea460','a7ef62cf01b743a81cc58ade9fb9099d11d6e50f46d881b6c4a36b30cf72bd83','http://127.0.0.1:33009/archives/C0OPS/p1641396236313390');
INSERT INTO "audit" VALUES('9a8a217b9edb409181bf43a0bb15de65',1.64139623699761247636e+09,'vote','U0DANA','""','4e5171486fff451b9fde940be255aadd','U0ALICE','default','C0OPS','08582d4d-380c-49f0-8dbe-5efc7a7ea460','a7ef62cf01b743a81cc58ade9fb9099d11d6e50f46d881b6c4a36b30cf72bd83','http://127.0.0.1:33009/archives/C0OPS/p1641396236313390');
INSERT INTO "audit" VALUES('ab687adac18145b593c517fbfa32feb2',1.64139623699776220316e+09,'approved','U0DANA','"U0BOB U0DANA"','4e5171486fff451b9fde940be255aadd','U0ALICE','default','C0OPS','08582d4d-380c-49f0-8dbe-5efc7a7ea460','a7ef62cf01b743a81cc58ade9fb9099d11d6e50f46d881b6c4a36b30cf72bd83','http://127.0.0.1:33009/archives/C0OPS/p1641396236313390');
INSERT INTO "audit" VALUES('489b4042c0b549a4aad0a23fb25a3c22',1.64139623701106739041e+09,'sending','','""','4e5171486fff451b9fde940be255aadd','U0ALICE','default','C0OPS','08582d4d-380c-49f0-8dbe-5efc7a7ea460','a7ef62cf01b743a81cc58ade9fb9099d11d6e50f46d881b6c4a36b30cf72bd83','http://127.0.0.1:33009/archives/C0OPS/p1641396236313390');
INSERT INTO "audit" VALUES('79e5ef3ab6034210a5f92cf136fa2e20',1.64139623721842050556e+09,'not_taken','','"The agent did not take this decision. Noorle takes decisions only from a user, and this bot has no stored login. If its credential is a service account''s, an admin must run `noorle-bridge login`.\n>injected fault\nIt is asked again below."','4e5171486fff451b9fde940be255aadd','U0ALICE','default','C0OPS','08582d4d-380c-49f0-8dbe-5efc7a7ea460','a7ef62cf01b743a81cc58ade9fb9099d11d6e50f46d881b6c4a36b30cf72bd83','http://127.0.0.1:33009/archives/C0OPS/p1641396236313390');
INSERT INTO "audit" VALUES('40d20acc853b42ddb760167324e7f9c1',1.64139623721869921686e+09,'opened','U0ALICE','"action"','10333806d3dc4ffa8c3167b58636fc66','U0ALICE','default','C0OPS','08582d4d-380c-49f0-8dbe-5efc7a7ea460','a7ef62cf01b743a81cc58ade9fb9099d11d6e50f46d881b6c4a36b30cf72bd83','http://127.0.0.1:33009/archives/C0OPS/p1641396236313390');
INSERT INTO "audit" VALUES('fc8cb8b091614240a31b7515b9bbc3c8',1.64139623746619415286e+09,'opened','U0ALICE','"action"','fab1411169f34ca0a90a38c9191d6157','U0ALICE','default','C0OPS','43dc728c-2ece-4ef8-afb5-e34fe58e75fd','3cb64aaadfde7c91f286d2c0202f7da29a2c0c9a080a14ce6db2e8791642074f','http://127.0.0.1:33009/archives/C0OPS/p1641396237238813');
INSERT INTO "audit" VALUES('417204062c4843eba499da50f191f1ed',1.64139623768075752253e+09,'vote','U0BOB','""','fab1411169f34ca0a90a38c9191d6157','U0ALICE','default','C0OPS','43dc728c-2ece-4ef8-afb5-e34fe58e75fd','3cb64aaadfde7c91f286d2c0202f7da29a2c0c9a080a14ce6db2e8791642074f','http://127.0.0.1:33009/archives/C0OPS/p1641396237238813');
INSERT INTO "audit" VALUES('0bda1e1092ab4e9882746043c7f6720f',1.64139623770786619192e+09,'vote','U0DANA','""','fab1411169f34ca0a90a38c9191d6157','U0ALICE','default','C0OPS','43dc728c-2ece-4ef8-afb5-e34fe58e75fd','3cb64aaadfde7c91f286d2c0202f7da29a2c0c9a080a14ce6db2e8791642074f','http://127.0.0.1:33009/archives/C0OPS/p1641396237238813');
INSERT INTO "audit" VALUES('67ebbac73b8a4485a7b750974f6fab64',1.64139623770798540112e+09,'approved','U0DANA','"U0BOB U0DANA"','fab1411169f34ca0a90a38c9191d6157','U0ALICE','default','C0OPS','43dc728c-2ece-4ef8-afb5-e34fe58e75fd','3cb64aaadfde7c91f286d2c0202f7da29a2c0c9a080a14ce6db2e8791642074f','http://127.0.0.1:33009/archives/C0OPS/p1641396237238813');
INSERT INTO "audit" VALUES('f5357d6dc4c5406dab7d12eb33f8e5e3',1.64139623771405339242e+09,'overtaken','','"This was settled outside Slack, so no decision was sent from here."','fab1411169f34ca0a90a38c9191d6157','U0ALICE','default','C0OPS','43dc728c-2ece-4ef8-afb5-e34fe58e75fd','3cb64aaadfde7c91f286d2c0202f7da29a2c0c9a080a14ce6db2e8791642074f','http://127.0.0.1:33009/archives/C0OPS/p1641396237238813');
INSERT INTO "audit" VALUES('63f19c903f754e918e4a7525432e3e37',1.64139623789659309383e+09,'opened','U0ALICE','"action"','e2802526819c4b2599a07adb5f71b163','U0ALICE','default','C0OPS','43dc728c-2ece-4ef8-afb5-e34fe58e75fd','84de8ca12564c6a72867a9c278c67d29a8961d704f382cbf92ceb25073e5a8de','http://127.0.0.1:33009/archives/C0OPS/p1641396237238813');
INSERT INTO "audit" VALUES('18d39dda0fac4a4eb16335433746bf34',1.64139623831943726539e+09,'opened','U0ALICE','"action"','f0fd72f333fa45cbba95e0fd25e56669','U0ALICE','default','C0OPS','5f62a90f-637c-4410-8f3a-4ee64e8eae1b','17f3d448705336de1d4345c42070c0f49544b2227c88df6344ca872e8da423e1','http://127.0.0.1:33009/archives/C0OPS/p1641396238103597');
INSERT INTO "audit" VALUES('d412302c3e164e47adc992688b907549',1.64139623856045961374e+09,'vote','U0BOB','""','f0fd72f333fa45cbba95e0fd25e56669','U0ALICE','default','C0OPS','5f62a90f-637c-4410-8f3a-4ee64e8eae1b','17f3d448705336de1d4345c42070c0f49544b2227c88df6344ca872e8da423e1','http://127.0.0.1:33009/archives/C0OPS/p1641396238103597');
INSERT INTO "audit" VALUES('8eb17f7a6f6d4983b1c12cf287c950b9',1.64139623858039832111e+09,'vote','U0DANA','""','f0fd72f333fa45cbba95e0fd25e56669','U0ALICE','default','C0OPS','5f62a90f-637c-4410-8f3a-4ee64e8eae1b','17f3d448705336de1d4345c42070c0f49544b2227c88df6344ca872e8da423e1','http://127.0.0.1:33009/archives/C0OPS/p1641396238103597');
INSERT INTO "audit" VALUES('2155fbea8d474e17865e73f948212d3a',1.64139623858050417897e+09,'approved','U0DANA','"U0BOB U0DANA"','f0fd72f333fa45cbba95e0fd25e56669','U0ALICE','default','C0OPS','5f62a90f-637c-4410-8f3a-4ee64e8eae1b','17f3d448705336de1d4345c42070c0f49544b2227c88df6344ca872e8da423e1','http://127.0.0.1:33009/archives/C0OPS/p1641396238103597');
INSERT INTO "audit" VALUES('63ff6b76d66e4f7a997e50e0f1b29d8e',1.64139623859232401843e+09,'sending','','""','f0fd72f333fa45cbba95e0fd25e56669','U0ALICE','default','C0OPS','5f62a90f-637c-4410-8f3a-4ee64e8eae1b','17f3d448705336de1d4345c42070c0f49544b2227c88df6344ca872e8da423e1','http://127.0.0.1:33009/archives/C0OPS/p1641396238103597');
INSERT INTO "audit" VALUES('9e00f9d942b94ec8bba24a228fd7ce3d',1.64139623922553038598e+09,'opened','U0ALICE','"action"','c72e4696d5ca4523b8c314501e137618','U0ALICE','default','C0OPS','27baeb5d-959d-4cc7-83fe-7cc863e20697','e61704cb1258e3d3f074e2b5b50c60ff56bc3092872d4cea2afba3f416179cff','http://127.0.0.1:33009/archives/C0OPS/p1641396239203558');
INSERT INTO "audit" VALUES('fba3081783ac4497938239f6c6f1968a',1.64139623946557617183e+09,'vote','U0BOB','""','c72e4696d5ca4523b8c314501e137618','U0ALICE','default','C0OPS','27baeb5d-959d-4cc7-83fe-7cc863e20697','e61704cb1258e3d3f074e2b5b50c60ff56bc3092872d4cea2afba3f416179cff','http://127.0.0.1:33009/archives/C0OPS/p1641396239203558');
INSERT INTO "audit" VALUES('38de5652de3f4dea84328620bb91c799',1.6413962394868171215e+09,'vote','U0DANA','""','c72e4696d5ca4523b8c314501e137618','U0ALICE','default','C0OPS','27baeb5d-959d-4cc7-83fe-7cc863e20697','e61704cb1258e3d3f074e2b5b50c60ff56bc3092872d4cea2afba3f416179cff','http://127.0.0.1:33009/archives/C0OPS/p1641396239203558');
INSERT INTO "audit" VALUES('807029000cb04815bc9f9b7bde894954',1.64139623948693037032e+09,'approved','U0DANA','"U0BOB U0DANA"','c72e4696d5ca4523b8c314501e137618','U0ALICE','default','C0OPS','27baeb5d-959d-4cc7-83fe-7cc863e20697','e61704cb1258e3d3f074e2b5b50c60ff56bc3092872d4cea2afba3f416179cff','http://127.0.0.1:33009/archives/C0OPS/p1641396239203558');
INSERT INTO "audit" VALUES('44d195220be049f1beee6ac8de94ac44',1.64139623949877142905e+09,'sending','','""','c72e4696d5ca4523b8c314501e137618','U0ALICE','default','C0OPS','27baeb5d-959d-4cc7-83fe-7cc863e20697','e61704cb1258e3d3f074e2b5b50c60ff56bc3092872d4cea2afba3f416179cff','http://127.0.0.1:33009/archives/C0OPS/p1641396239203558');
INSERT INTO "audit" VALUES('a92856fad9a047e3a007d5cc39b07492',1.641396239706332922e+09,'moved_on','','"I did not hear back from the agent, but its task has moved on."','c72e4696d5ca4523b8c314501e137618','U0ALICE','default','C0OPS','27baeb5d-959d-4cc7-83fe-7cc863e20697','e61704cb1258e3d3f074e2b5b50c60ff56bc3092872d4cea2afba3f416179cff','http://127.0.0.1:33009/archives/C0OPS/p1641396239203558');
CREATE TABLE audit_action (
	id VARCHAR NOT NULL, 
	parts JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_action" VALUES('74cd4c2bf73db491df4706a6466a6418244a39c6e49e05cd1137c72baadaa825','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "10202d54-96a0-4763-9512-421dee8305d1", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('6a29bbef92241f116701009b00aec3c42d246b579bb681cbfe1639f7e43daaec','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "3d8bf275-89c7-4c1c-b25d-f1bb6f3efefe", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('037409b06526bc6f22aaa0c51a5607b45897e4638952ea0ef70f2a8bf65c2ebe','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "a4572a88-922d-443e-9133-6f8007220241", "tool": "refund_order", "arguments": {"order": 1}}}]');
INSERT INTO "audit_action" VALUES('a7ef62cf01b743a81cc58ade9fb9099d11d6e50f46d881b6c4a36b30cf72bd83','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "b0206e35-76a7-4fd3-b8f4-4b89fbddffff", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('3cb64aaadfde7c91f286d2c0202f7da29a2c0c9a080a14ce6db2e8791642074f','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "3a4027dd-4c47-4f91-beba-3f2f382b790d", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('84de8ca12564c6a72867a9c278c67d29a8961d704f382cbf92ceb25073e5a8de','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "dd39161b-7192-4822-934a-a1511ebf9d00", "tool": "refund_order", "arguments": {"order": 1}}}]');
INSERT INTO "audit_action" VALUES('17f3d448705336de1d4345c42070c0f49544b2227c88df6344ca872e8da423e1','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "a60fc4d4-08fb-47bb-b438-1e54d9af33f2", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('e61704cb1258e3d3f074e2b5b50c60ff56bc3092872d4cea2afba3f416179cff','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "aad6158e-ceda-4b12-961f-7463a8d39b61", "tool": "refund_order", "arguments": {"order": 0}}}]');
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
INSERT INTO "gate" VALUES('d041d15517f5448f90f5702321c15a35','T0SANDBOX:C0OPS:1641396235.424474','C0OPS:1641396235.424474','U0ALICE','default','514b7a21-3fd9-4210-a09a-2ea65f797058','796439be1b1adda650e5fcd9c71c2374de7220420ff640520c431f5d661cf30a','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "10202d54-96a0-4763-9512-421dee8305d1", "tool": "refund_order", "arguments": {"order": 0}}}]','open',1.64139623545084547997e+09,1.64139629567779397967e+09,0,'["U0BOB"]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('51c92a1ce6684746b12d5f3c4121f2a4','T0SANDBOX:C0OPS:1641396235.692771','C0OPS:1641396235.692771','U0ALICE','default','6108092b-838a-4ade-adf8-9c9c3c8de07d','521fd8c26759c383f703067a2f02782a09f6f200782d0d7bd6e1f4e40549a02c','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "3d8bf275-89c7-4c1c-b25d-f1bb6f3efefe", "tool": "refund_order", "arguments": {"order": 0}}}]','closed',1.64139623588034152981e+09,1.64139623612333488463e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','""','taken','{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('2f819859cc0e42fbbc71f7e6c022c2a0','T0SANDBOX:C0OPS:1641396235.692771','C0OPS:1641396235.692771','U0ALICE','default','6108092b-838a-4ade-adf8-9c9c3c8de07d','65dd7b7c9e7afe64ff7d0e0690598dfb60e3b3667a8b36ec552e66057a3b9b64','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "a4572a88-922d-443e-9133-6f8007220241", "tool": "refund_order", "arguments": {"order": 1}}}]','open',1.64139623631330847739e+09,1.64139629631318068503e+09,0,'[]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('4e5171486fff451b9fde940be255aadd','T0SANDBOX:C0OPS:1641396236.313390','C0OPS:1641396236.313390','U0ALICE','default','08582d4d-380c-49f0-8dbe-5efc7a7ea460','2c4382c2d3a113f80111d657ebe6ff164a33bbc44170c00f15ebaa577b59fa9c','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "b0206e35-76a7-4fd3-b8f4-4b89fbddffff", "tool": "refund_order", "arguments": {"order": 0}}}]','closed',1.64139623675759649271e+09,1.64139623699750542636e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','"The agent did not take this decision. Noorle takes decisions only from a user, and this bot has no stored login. If its credential is a service account''s, an admin must run `noorle-bridge login`.\n>injected fault\nIt is asked again below."','not_taken','{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('10333806d3dc4ffa8c3167b58636fc66','T0SANDBOX:C0OPS:1641396236.313390','C0OPS:1641396236.313390','U0ALICE','default','08582d4d-380c-49f0-8dbe-5efc7a7ea460','2c4382c2d3a113f80111d657ebe6ff164a33bbc44170c00f15ebaa577b59fa9c','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "b0206e35-76a7-4fd3-b8f4-4b89fbddffff", "tool": "refund_order", "arguments": {"order": 0}}}]','open',1.64139623721852970119e+09,1.64139629721819663046e+09,0,'[]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('fab1411169f34ca0a90a38c9191d6157','T0SANDBOX:C0OPS:1641396237.238813','C0OPS:1641396237.238813','U0ALICE','default','43dc728c-2ece-4ef8-afb5-e34fe58e75fd','4b5e37592b2a36291f080a490c11351889c6e55b97f04f35b82f7a6a5ed19b1c','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "3a4027dd-4c47-4f91-beba-3f2f382b790d", "tool": "refund_order", "arguments": {"order": 0}}}]','closed',1.64139623746599721903e+09,1.64139623770774960515e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','"This was settled outside Slack, so no decision was sent from here."','overtaken','{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('e2802526819c4b2599a07adb5f71b163','T0SANDBOX:C0OPS:1641396237.238813','C0OPS:1641396237.238813','U0ALICE','default','43dc728c-2ece-4ef8-afb5-e34fe58e75fd','6bce4ac180d3cd1ee92a5f2120680da229d72f0d352a266360409b7870ac0d81','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "dd39161b-7192-4822-934a-a1511ebf9d00", "tool": "refund_order", "arguments": {"order": 1}}}]','open',1.64139623789640116688e+09,1.64139629789626479141e+09,0,'[]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('f0fd72f333fa45cbba95e0fd25e56669','T0SANDBOX:C0OPS:1641396238.103597','C0OPS:1641396238.103597','U0ALICE','default','5f62a90f-637c-4410-8f3a-4ee64e8eae1b','cc1c51cdfd05b3b794db19bf60a7c503c65defe5d76310f1bf2158eab1878670','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "a60fc4d4-08fb-47bb-b438-1e54d9af33f2", "tool": "refund_order", "arguments": {"order": 0}}}]','sending',1.64139623831925463674e+09,1.64139623858031630512e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('c72e4696d5ca4523b8c314501e137618','T0SANDBOX:C0OPS:1641396239.203558','C0OPS:1641396239.203558','U0ALICE','default','27baeb5d-959d-4cc7-83fe-7cc863e20697','eb1f7ae86e18f6cb21e03099d174b35eaadc9d1e46fe96429ec971bbf38f2d86','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "aad6158e-ceda-4b12-961f-7463a8d39b61", "tool": "refund_order", "arguments": {"order": 0}}}]','closed',1.64139623922535419467e+09,1.64139623948670792573e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','"I did not hear back from the agent, but its task has moved on."','moved_on','{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
CREATE TABLE login (
	id VARCHAR NOT NULL, 
	sealed VARCHAR NOT NULL, 
	refreshing_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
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
INSERT INTO "spend" VALUES(1,1.64139623456404757503e+09,'{"at": 1641396234.5640476, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(2,1.641396234659201622e+09,'{"at": 1641396234.6592016, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(3,1.64139623466615056993e+09,'{"at": 1641396234.6661506, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(4,1.64139623488271141054e+09,'{"at": 1641396234.8827114, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(5,1.6413962349151353836e+09,'{"at": 1641396234.9151354, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(6,1.64139623541609215736e+09,'{"at": 1641396235.4160922, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(7,1.64139623543983674048e+09,'{"at": 1641396235.4398367, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 2}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(8,1.64139623544420981413e+09,'{"at": 1641396235.4442098, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(9,1.64139623545975971217e+09,'{"at": 1641396235.4597597, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(10,1.64139623546242260929e+09,'{"at": 1641396235.4624226, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(11,1.64139623565483832364e+09,'{"at": 1641396235.6548383, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(12,1.64139623567098498339e+09,'{"at": 1641396235.670985, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(13,1.64139623568488812448e+09,'{"at": 1641396235.6848881, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(14,1.64139623571026277547e+09,'{"at": 1641396235.7102628, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(15,1641396235.8714,'{"at": 1641396235.8714, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(16,1.64139623607989692689e+09,'{"at": 1641396236.079897, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(17,1.6413962360961463451e+09,'{"at": 1641396236.0961463, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(18,1.64139623610701560971e+09,'{"at": 1641396236.1070156, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(19,1.64139623611986827851e+09,'{"at": 1641396236.1198683, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(20,1.64139623612179851529e+09,'{"at": 1641396236.1217985, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(21,1.64139623612839984892e+09,'{"at": 1641396236.1283998, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(22,1.64139623613146448137e+09,'{"at": 1641396236.1314645, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"conversations.replies": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(23,1.64139623614141893386e+09,'{"at": 1641396236.141419, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(24,1.64139623630506753916e+09,'{"at": 1641396236.3050675, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(25,1.64139623633263683323e+09,'{"at": 1641396236.3326368, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(26,1.64139623652680826182e+09,'{"at": 1641396236.5268083, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(27,1.64139623674840068822e+09,'{"at": 1641396236.7484007, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(28,1.6413962369535923004e+09,'{"at": 1641396236.9535923, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(29,1.64139623696859121319e+09,'{"at": 1641396236.9685912, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(30,1.64139623697983717915e+09,'{"at": 1641396236.9798372, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(31,1.64139623699343204497e+09,'{"at": 1641396236.993432, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(32,1.64139623699560213091e+09,'{"at": 1641396236.9956021, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(33,1.64139623700238537784e+09,'{"at": 1641396237.0023854, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(34,1.64139623700546765329e+09,'{"at": 1641396237.0054677, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"conversations.replies": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(35,1.64139623722985959048e+09,'{"at": 1641396237.2298596, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(36,1.64139623723790669439e+09,'{"at": 1641396237.2379067, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(37,1.64139623726388955119e+09,'{"at": 1641396237.2638896, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(38,1.64139623745720124249e+09,'{"at": 1641396237.4572012, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(39,1.64139623766365361215e+09,'{"at": 1641396237.6636536, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(40,1.64139623767820620539e+09,'{"at": 1641396237.6782062, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(41,1.64139623768909859655e+09,'{"at": 1641396237.6890986, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(42,1.64139623770292520524e+09,'{"at": 1641396237.7029252, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(43,1.6413962377053406238e+09,'{"at": 1641396237.7053406, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(44,1.64139623771251583097e+09,'{"at": 1641396237.7125158, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(45,1.64139623771674180024e+09,'{"at": 1641396237.7167418, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(46,1.64139623772712397575e+09,'{"at": 1641396237.727124, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(47,1.64139623788763976096e+09,'{"at": 1641396237.8876398, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(48,1.64139623809312415123e+09,'{"at": 1641396238.0931242, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(49,1.64139623811759448055e+09,'{"at": 1641396238.1175945, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(50,1.64139623831097197529e+09,'{"at": 1641396238.310972, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(51,1.64139623854600596422e+09,'{"at": 1641396238.546006, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(52,1.64139623855799579622e+09,'{"at": 1641396238.5579958, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(53,1.64139623856724977497e+09,'{"at": 1641396238.5672498, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(54,1.64139623857702183725e+09,'{"at": 1641396238.5770218, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(55,1.64139623857873630523e+09,'{"at": 1641396238.5787363, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(56,1.64139623858471131326e+09,'{"at": 1641396238.5847113, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(57,1641396238.58805,'{"at": 1641396238.58805, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"conversations.replies": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(58,1.64139623859741878506e+09,'{"at": 1641396238.5974188, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(59,1.64139623919848203666e+09,'{"at": 1641396239.198482, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.appendStream": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(60,1.64139623921655035017e+09,'{"at": 1641396239.2165504, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(61,1.64139623922045278553e+09,'{"at": 1641396239.2204528, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(62,1.64139623945086026192e+09,'{"at": 1641396239.4508603, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(63,1.64139623946332669258e+09,'{"at": 1641396239.4633267, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(64,1.64139623947181534768e+09,'{"at": 1641396239.4718153, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(65,1.64139623948223948475e+09,'{"at": 1641396239.4822395, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(66,1.6413962394850828648e+09,'{"at": 1641396239.4850829, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(67,1.6413962394911048412e+09,'{"at": 1641396239.4911048, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(68,1.64139623949391984941e+09,'{"at": 1641396239.4939198, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"conversations.replies": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(69,1.64139623970686435701e+09,'{"at": 1641396239.7068644, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(70,1.64139623971485233309e+09,'{"at": 1641396239.7148523, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(71,1641396240.00428,'{"at": 1641396240.00428, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(72,1.64139624002068161968e+09,'{"at": 1641396240.0206816, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(73,1.64139624052092313773e+09,'{"at": 1641396240.5209231, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.appendStream": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(74,1.64139624133801317212e+09,'{"at": 1641396241.3380132, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(75,1.64139624144724607466e+09,'{"at": 1641396241.447246, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(76,1641396241.57413,'{"at": 1641396241.57413, "replica": "258090e77eaa4e2cbe2e48bd1876b726", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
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
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396234.544754','C0GENERAL','1641396234.544754','["U0ALICE"]',2,1.64139630143983888629e+09,1.64139624257650756835e+09,'default','3fdda153-a147-4a78-8db8-4930725f0127',1,'1641396234.544754','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396234.678501','C0GENERAL','1641396234.678501','["U0ALICE"]',1,NULL,NULL,'default',NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396234.891590','C0OPS','1641396234.891590','["U0ALICE"]',1,1.64139629490595173838e+09,1.64139623592251372337e+09,'default','aae5caf7-8859-4d92-b9ac-05746da92e39',0,'1641396234.891590','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396235.424474','C0OPS','1641396235.424474','["U0ALICE"]',1,1.64139629567779397967e+09,NULL,'default','823fcf36-77d1-4021-b657-7f3eb432ba00',0,'1641396235.424474','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396235.692771','C0OPS','1641396235.692771','["U0ALICE"]',3,1.64139629631318068503e+09,NULL,'default','61062550-b1f0-4945-936b-4fbee9a1b32c',0,'1641396235.692771','[1641396235.8803415, 1641396236.123483]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396236.313390','C0OPS','1641396236.313390','["U0ALICE"]',2,1.64139629721819663046e+09,NULL,'default','753061b2-8312-4b16-8de1-c5c67281c5b3',0,'1641396236.313390','[1641396236.7575965, 1641396236.9976652]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396237.238813','C0OPS','1641396237.238813','["U0ALICE"]',3,1.64139629789626479141e+09,NULL,'default','cb699bdc-9c64-4167-a2d7-860054f0255e',0,'1641396237.238813','[1641396237.4659972, 1641396237.7079191]',1.64139623771395039555e+09,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396238.103597','C0OPS','1641396238.103597','["U0ALICE"]',2,1.64139629857575106621e+09,1.64139623960109281544e+09,'default','d336bb18-7f8d-467d-b82c-54fdbd32030c',0,'1641396238.103597','[1641396238.3192546, 1641396238.5804465]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396239.203558','C0OPS','1641396239.203558','["U0ALICE"]',2,1.64139629948087191575e+09,1.64139624072132420543e+09,'default','ac44578d-2d5f-4dab-b368-1be10c147341',0,'1641396239.203558','[1641396239.2253542, 1641396239.486868]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:D0ALICE:1641396240.010143','D0ALICE','1641396240.010143','["U0ALICE"]',1,1.64139630001387810702e+09,1.64139624102566504485e+09,'default','fbf01b10-2397-454c-8a51-ef3b774ea5a2',0,'1641396240.010143','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396240.528873','C0GENERAL','1641396240.528873','["U0ALICE"]',1,1.64139630053490948678e+09,1641396242.42868,'default','e9a9ddec-66b2-4992-8521-7f369be805b2',0,'1641396240.528873','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396241.434436','C0GENERAL','1641396241.434436','["U0BOB"]',1,1.64139630144112491604e+09,1.64139624244525694852e+09,NULL,NULL,0,NULL,'[]',NULL,'[]');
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
INSERT INTO "turn" VALUES('C0GENERAL:1641396234.544754','T0SANDBOX:C0GENERAL:1641396234.544754','1641396234.544754','U0ALICE',1,'{}',1.64139623454647231104e+09,0,'done',0,1.64139623457143402096e+09,'0cfebb41-8f3f-4a03-aef2-a424cb59207e','[]','[]','{"0.0": {"digest": "aad559f604ae96efe8f9b5791e546735ddf57febbce60c11ce0418dc9ae38a72", "placeholder": false, "length": 8, "channel": "C0GENERAL", "thread_ts": "1641396234.544754", "at": 1641396234.667177, "ts": "1641396234.670811"}}',NULL,'""','completed',1.6413962346739878655e+09,'person','author',NULL,0,1.64139623467356514929e+09,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641396234.678501','T0SANDBOX:C0GENERAL:1641396234.678501','1641396234.678501','U0ALICE',1,'{"text": "<@U0BOT> quick, the one that was not heard"}',1.641396234680120945e+09,1,'done',0,1.64139623468935847284e+09,NULL,'[]','[]','{"0.notice": {"digest": "1d325484b40ff449a0dcac493445a0cc8b1a8e26f907bc6ea6e402f892bdab9b", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396234.678501", "at": 1641396234.8850842, "ts": "1641396234.888393"}}',NULL,'""','doubtful',1.64139623489152193069e+09,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641396234.891590','T0SANDBOX:C0OPS:1641396234.891590','1641396234.891590','U0ALICE',1,'{"text": "<@U0BOT> talk"}',1.64139623489239740369e+09,2,'running',0,1.64139623491023635857e+09,'20172a89-e812-4fd7-aeeb-43b5b31141e8','[]','[]','{"0.0": {"digest": "", "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641396234.891590", "at": 1641396234.9186764, "ts": "1641396234.921546"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641396235.424474','T0SANDBOX:C0OPS:1641396235.424474','1641396235.424474','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1641396235.42526,3,'parked',0,1641396235.43477,'514b7a21-3fd9-4210-a09a-2ea65f797058','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396235.424474", "at": 1641396235.445206, "ts": "1641396235.447894"}, "d041d15517f5448f90f5702321c15a35.card": {"digest": "2b2915545469a58d080e968a4a5698ced554f3e39489ccfe3a014455e0832c8b", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396235.424474", "at": 1641396235.6570864, "ts": "1641396235.660578"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.6413962354504010678e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641396235.692771','T0SANDBOX:C0OPS:1641396235.692771','1641396235.692771','U0ALICE',1,'{"text": "<@U0BOT> refund and refund"}',1.6413962356934604645e+09,4,'parked',0,1.64139623570525980001e+09,'6108092b-838a-4ade-adf8-9c9c3c8de07d','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [32, "3fd3b8bb4380b431d84471a32fafe6293678c1a6edc32a35b40c5bb72b59a6d9"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396235.692771", "at": 1641396235.873672, "ts": "1641396235.876874"}, "51c92a1ce6684746b12d5f3c4121f2a4.card": {"digest": "90bb0911642162664376f0539cbd7cfef1192850e7e445f15a6e56ee906b7484", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396235.692771", "at": 1641396236.0821667, "ts": "1641396236.085381"}, "1.0": {"digest": "403c5c1f86dd467c2738d49289c1ff36a627b3644c88c03f9e55ee37b94f35e1", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396235.692771", "at": 1641396236.3072891, "ts": "1641396236.310339"}, "2f819859cc0e42fbbc71f7e6c022c2a0.card": {"digest": "61f57275fde4c8f19d7f5b1d404aa067187defada662912b93d933e93708e217", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396235.692771", "at": 1641396236.5288959, "ts": "1641396236.531995"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.64139623587983798976e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641396236.313390','T0SANDBOX:C0OPS:1641396236.313390','1641396236.313390','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.64139623631413269048e+09,5,'parked',0,1.64139623632881140706e+09,'08582d4d-380c-49f0-8dbe-5efc7a7ea460','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396236.313390", "at": 1641396236.7507315, "ts": "1641396236.753991"}, "4e5171486fff451b9fde940be255aadd.card": {"digest": "37771da5cbef793dfddb765ff375d4348afd1c034a7e3be1eddf6752bdaf5ddf", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396236.313390", "at": 1641396236.9559731, "ts": "1641396236.959375"}, "10333806d3dc4ffa8c3167b58636fc66.card": {"digest": "4eff9cef41e9dec9ff89729cf60a63bbcc7c7b50fd1bc073142f6eaab2d32630", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396236.313390", "at": 1641396237.2410522, "ts": "1641396237.247505"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.64139623675713300704e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641396237.238813','T0SANDBOX:C0OPS:1641396237.238813','1641396237.238813','U0ALICE',1,'{"text": "<@U0BOT> refund and refund"}',1.64139623723966574667e+09,6,'parked',0,1.64139623725724148745e+09,'43dc728c-2ece-4ef8-afb5-e34fe58e75fd','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [32, "3fd3b8bb4380b431d84471a32fafe6293678c1a6edc32a35b40c5bb72b59a6d9"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396237.238813", "at": 1641396237.4594243, "ts": "1641396237.462477"}, "fab1411169f34ca0a90a38c9191d6157.card": {"digest": "cea13b0e99f5db423e096b28795b156eae5f280995ea1c011c6779db5ea78b05", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396237.238813", "at": 1641396237.666227, "ts": "1641396237.669777"}, "1.0": {"digest": "403c5c1f86dd467c2738d49289c1ff36a627b3644c88c03f9e55ee37b94f35e1", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396237.238813", "at": 1641396237.889958, "ts": "1641396237.893260"}, "e2802526819c4b2599a07adb5f71b163.card": {"digest": "b85af13295f7a9cfee2f1c0d6147cc456026501ef01fe15fa43ac70466f01133", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396237.238813", "at": 1641396238.0955534, "ts": "1641396238.099261"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.64139623746550774576e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641396238.103597','T0SANDBOX:C0OPS:1641396238.103597','1641396238.103597','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.64139623810449218751e+09,7,'parked',0,1.64139623811289978028e+09,'5f62a90f-637c-4410-8f3a-4ee64e8eae1b','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396238.103597", "at": 1641396238.31321, "ts": "1641396238.316283"}, "f0fd72f333fa45cbba95e0fd25e56669.card": {"digest": "90bb0911642162664376f0539cbd7cfef1192850e7e445f15a6e56ee906b7484", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396238.103597", "at": 1641396238.5476549, "ts": "1641396238.550521"}, "1.0": {"digest": "", "streaming": true, "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641396238.103597", "at": 1641396238.5985992, "ts": "1641396238.600755"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.64139623831882572172e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641396239.203558','T0SANDBOX:C0OPS:1641396239.203558','1641396239.203558','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.64139623920418262483e+09,8,'running',0,1.64139623921236968038e+09,'27baeb5d-959d-4cc7-83fe-7cc863e20697','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396239.203558", "at": 1641396239.2212186, "ts": "1641396239.223118"}, "c72e4696d5ca4523b8c314501e137618.card": {"digest": "6d9ae143e47399d6ca81881cf3298969f9bfc6a5257a6be196fc5a45369c9d7b", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396239.203558", "at": 1641396239.452935, "ts": "1641396239.455863"}, "1.0": {"digest": "", "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641396239.203558", "at": 1641396239.7135541, "ts": "1641396239.716134"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.64139623922508502001e+09,NULL,0);
INSERT INTO "turn" VALUES('D0ALICE:1641396240.010143','T0SANDBOX:D0ALICE:1641396240.010143','1641396240.010143','U0ALICE',1,'{"text": "talk"}',1.64139624001065349574e+09,9,'running',0,1.64139624001728105543e+09,'7c9085f7-d2d9-4ccc-a4bf-30a26225fc1b','[]','[]','{"0.0": {"digest": "", "streaming": true, "placeholder": false, "length": 5, "channel": "D0ALICE", "thread_ts": "1641396240.010143", "at": 1641396240.0231464, "ts": "1641396240.025019"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641396240.528873','T0SANDBOX:C0GENERAL:1641396240.528873','1641396240.528873','U0ALICE',1,'{"text": "<@U0BOT> silent"}',1.6413962405295839309e+09,10,'running',0,1.64139624053843426708e+09,'fefdcfae-a5a4-4b24-925c-302ad5078e39','[]','[]','{"0.0": {"digest": "", "placeholder": true, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396240.528873", "at": 1641396241.3403873, "ts": "1641396241.426088"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641396241.426606','T0SANDBOX:C0GENERAL:1641396234.544754','1641396241.426606','U0ALICE',1,'{}',1.64139624142801547048e+09,7,'telling',0,NULL,NULL,'[]','[]','{"notice": {"digest": "54c50a71bf83f285645ddd4c213cdf0d99087a300cae1dd590342f00ce1c614a", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396234.544754", "at": 1641396241.5763695}}',NULL,'"I will answer only mentions in this thread, until someone mentions me with `unmute`."','command',NULL,'person','thread',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641396241.434436','T0SANDBOX:C0GENERAL:1641396241.434436','1641396241.434436','U0BOB',1,'{}',1.64139624143582606315e+09,0,'telling',0,NULL,NULL,'[]','[]','{}',NULL,'"Mention me or send me a DM, and the agent answers in the thread. Each thread is one conversation. Once you have mentioned me in a thread, plain replies reach me too.\nThese are commands when they are the whole message:\n\u2022 `stop` ends the answer that is running, and keeps the text so far\n\u2022 `reset` starts a fresh conversation in this thread\n\u2022 `mute` makes me answer only mentions here, until you mention me with `unmute`\n\u2022 `pending` lists the approvals that are waiting for you\n\u2022 `help` shows this\nA message that is waiting its turn can still be edited, or deleted to withdraw it."','command',NULL,'person','author',NULL,0,NULL,NULL,0);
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
INSERT INTO "turn_usage" VALUES('C0GENERAL:1641396234.544754/0',1.64139623454647231104e+09,'default','U0ALICE','completed',0.127,0.128);
INSERT INTO "turn_usage" VALUES('C0GENERAL:1641396234.678501/0',1.641396234680120945e+09,'default','U0ALICE','doubtful',NULL,0.211);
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
