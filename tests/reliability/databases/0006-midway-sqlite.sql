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
INSERT INTO "audit" VALUES('d02042d852154f38931998e8bd5f8a2d',1.64139641932598352429e+09,'opened','U0ALICE','"action"','35701ec3417f4f5a8028c830c003505b','U0ALICE','default','C0OPS','5c4fe839-7421-434a-bc91-1cadfc74268b','b89df7f1ecdd8f335c68f7cdb8464bff7cc9eb694c193d235467b9b9be078759','http://127.0.0.1:38901/archives/C0OPS/p1641396419298427');
INSERT INTO "audit" VALUES('772fc1a1cc564894bc1d44b35df01571',1.64139641955109906196e+09,'vote','U0BOB','""','35701ec3417f4f5a8028c830c003505b','U0ALICE','default','C0OPS','5c4fe839-7421-434a-bc91-1cadfc74268b','b89df7f1ecdd8f335c68f7cdb8464bff7cc9eb694c193d235467b9b9be078759','http://127.0.0.1:38901/archives/C0OPS/p1641396419298427');
INSERT INTO "audit" VALUES('e5b45d7bc5d0408db5f55d0787e019d0',1641396419.75459,'opened','U0ALICE','"action"','fc6e1c115add4f5581d6fe88e0d771ff','U0ALICE','default','C0OPS','ff20d3e3-4fe8-4579-8f0b-b499ddda977e','73953201e270ff291150e32e72946543eddbe0d178b7863e4f6e980cab0fa58b','http://127.0.0.1:38901/archives/C0OPS/p1641396419567330');
INSERT INTO "audit" VALUES('53af642106744c8694311c0d20c3f123',1.64139641997315239903e+09,'vote','U0BOB','""','fc6e1c115add4f5581d6fe88e0d771ff','U0ALICE','default','C0OPS','ff20d3e3-4fe8-4579-8f0b-b499ddda977e','73953201e270ff291150e32e72946543eddbe0d178b7863e4f6e980cab0fa58b','http://127.0.0.1:38901/archives/C0OPS/p1641396419567330');
INSERT INTO "audit" VALUES('485012ec2e9c429eaedd2cb3aacf5f22',1.64139641999925589566e+09,'vote','U0DANA','""','fc6e1c115add4f5581d6fe88e0d771ff','U0ALICE','default','C0OPS','ff20d3e3-4fe8-4579-8f0b-b499ddda977e','73953201e270ff291150e32e72946543eddbe0d178b7863e4f6e980cab0fa58b','http://127.0.0.1:38901/archives/C0OPS/p1641396419567330');
INSERT INTO "audit" VALUES('c9236fe1c8504156bb9511b049cea3ba',1.64139641999938702579e+09,'approved','U0DANA','"U0BOB U0DANA"','fc6e1c115add4f5581d6fe88e0d771ff','U0ALICE','default','C0OPS','ff20d3e3-4fe8-4579-8f0b-b499ddda977e','73953201e270ff291150e32e72946543eddbe0d178b7863e4f6e980cab0fa58b','http://127.0.0.1:38901/archives/C0OPS/p1641396419567330');
INSERT INTO "audit" VALUES('63dcda858fe146ee94ff4d7e9d25b850',1.64139642001728940012e+09,'sending','','""','fc6e1c115add4f5581d6fe88e0d771ff','U0ALICE','default','C0OPS','ff20d3e3-4fe8-4579-8f0b-b499ddda977e','73953201e270ff291150e32e72946543eddbe0d178b7863e4f6e980cab0fa58b','http://127.0.0.1:38901/archives/C0OPS/p1641396419567330');
INSERT INTO "audit" VALUES('f10faa71347744f58830f3623a539599',1.64139642002194094654e+09,'taken','','""','fc6e1c115add4f5581d6fe88e0d771ff','U0ALICE','default','C0OPS','ff20d3e3-4fe8-4579-8f0b-b499ddda977e','73953201e270ff291150e32e72946543eddbe0d178b7863e4f6e980cab0fa58b','http://127.0.0.1:38901/archives/C0OPS/p1641396419567330');
INSERT INTO "audit" VALUES('b434b369af2f408887e00e4978df33b5',1.64139642019669818873e+09,'opened','U0ALICE','"action"','48514a7c74314aa68e50e5b7096de29b','U0ALICE','default','C0OPS','ff20d3e3-4fe8-4579-8f0b-b499ddda977e','4ffce16b068ff4c570eb359bd800e6850968f8038f20481e488a5b35daf36013','http://127.0.0.1:38901/archives/C0OPS/p1641396419567330');
INSERT INTO "audit" VALUES('7b9f730fe9da46658661dfea10e48766',1.64139642064435219764e+09,'opened','U0ALICE','"action"','815a917515054f4795b95be2e6f26386','U0ALICE','default','C0OPS','4550ee93-c9ef-4633-87de-c00b47368a86','4788c9d7f68d13c1715d41a3db175b2a2f57f09c9e8a0a6f0ac864e66731744f','http://127.0.0.1:38901/archives/C0OPS/p1641396420196495');
INSERT INTO "audit" VALUES('9b9680bfb0f64dee94a39e4b9602b7f1',1.64139642089117932322e+09,'vote','U0BOB','""','815a917515054f4795b95be2e6f26386','U0ALICE','default','C0OPS','4550ee93-c9ef-4633-87de-c00b47368a86','4788c9d7f68d13c1715d41a3db175b2a2f57f09c9e8a0a6f0ac864e66731744f','http://127.0.0.1:38901/archives/C0OPS/p1641396420196495');
INSERT INTO "audit" VALUES('e0f6320deb5a4098b3e5db62da279728',1.64139642091663455958e+09,'vote','U0DANA','""','815a917515054f4795b95be2e6f26386','U0ALICE','default','C0OPS','4550ee93-c9ef-4633-87de-c00b47368a86','4788c9d7f68d13c1715d41a3db175b2a2f57f09c9e8a0a6f0ac864e66731744f','http://127.0.0.1:38901/archives/C0OPS/p1641396420196495');
INSERT INTO "audit" VALUES('05955023b5014c28a89fb4356d8b333d',1.64139642091676306724e+09,'approved','U0DANA','"U0BOB U0DANA"','815a917515054f4795b95be2e6f26386','U0ALICE','default','C0OPS','4550ee93-c9ef-4633-87de-c00b47368a86','4788c9d7f68d13c1715d41a3db175b2a2f57f09c9e8a0a6f0ac864e66731744f','http://127.0.0.1:38901/archives/C0OPS/p1641396420196495');
INSERT INTO "audit" VALUES('07264d71c571432bacbe527d43241d0f',1.64139642093024897568e+09,'sending','','""','815a917515054f4795b95be2e6f26386','U0ALICE','default','C0OPS','4550ee93-c9ef-4633-87de-c00b47368a86','4788c9d7f68d13c1715d41a3db175b2a2f57f09c9e8a0a6f0ac864e66731744f','http://127.0.0.1:38901/archives/C0OPS/p1641396420196495');
INSERT INTO "audit" VALUES('871093c10c3649a39cc02ebe6c76732a',1.64139642113847613333e+09,'not_taken','','"The agent did not take this decision. Noorle takes decisions only from a user, and this bot has no stored login. If its credential is a service account''s, an admin must run `noorle-bridge login`.\n>injected fault\nIt is asked again below."','815a917515054f4795b95be2e6f26386','U0ALICE','default','C0OPS','4550ee93-c9ef-4633-87de-c00b47368a86','4788c9d7f68d13c1715d41a3db175b2a2f57f09c9e8a0a6f0ac864e66731744f','http://127.0.0.1:38901/archives/C0OPS/p1641396420196495');
INSERT INTO "audit" VALUES('4829fdbe850b4b6ba8c87755e81a04ad',1.6413964211387529373e+09,'opened','U0ALICE','"action"','a18a8db1acf044549f15047a98d64e93','U0ALICE','default','C0OPS','4550ee93-c9ef-4633-87de-c00b47368a86','4788c9d7f68d13c1715d41a3db175b2a2f57f09c9e8a0a6f0ac864e66731744f','http://127.0.0.1:38901/archives/C0OPS/p1641396420196495');
INSERT INTO "audit" VALUES('a71699b78faf450eb0b831292727e932',1.64139642138216638568e+09,'opened','U0ALICE','"action"','e43c812d8f4246ff9b8f85c16d726811','U0ALICE','default','C0OPS','6d713c7d-fe26-4f38-9735-f15964721868','82e5e5c601a6d177f7004524529c7a5380a7e66c66127e43f00a63a4767c358e','http://127.0.0.1:38901/archives/C0OPS/p1641396421156393');
INSERT INTO "audit" VALUES('7f2131b7e239491080847660a8d38e54',1.64139642159698367117e+09,'vote','U0BOB','""','e43c812d8f4246ff9b8f85c16d726811','U0ALICE','default','C0OPS','6d713c7d-fe26-4f38-9735-f15964721868','82e5e5c601a6d177f7004524529c7a5380a7e66c66127e43f00a63a4767c358e','http://127.0.0.1:38901/archives/C0OPS/p1641396421156393');
INSERT INTO "audit" VALUES('2e95682a524945db9aca624898c17596',1.64139642162147688861e+09,'vote','U0DANA','""','e43c812d8f4246ff9b8f85c16d726811','U0ALICE','default','C0OPS','6d713c7d-fe26-4f38-9735-f15964721868','82e5e5c601a6d177f7004524529c7a5380a7e66c66127e43f00a63a4767c358e','http://127.0.0.1:38901/archives/C0OPS/p1641396421156393');
INSERT INTO "audit" VALUES('e9aaea1dc8a5444d91eeeabbcda5691d',1.64139642162160205845e+09,'approved','U0DANA','"U0BOB U0DANA"','e43c812d8f4246ff9b8f85c16d726811','U0ALICE','default','C0OPS','6d713c7d-fe26-4f38-9735-f15964721868','82e5e5c601a6d177f7004524529c7a5380a7e66c66127e43f00a63a4767c358e','http://127.0.0.1:38901/archives/C0OPS/p1641396421156393');
INSERT INTO "audit" VALUES('b197d5d3089541438255c2b38de9c03b',1.64139642162795233726e+09,'overtaken','','"This was settled outside Slack, so no decision was sent from here."','e43c812d8f4246ff9b8f85c16d726811','U0ALICE','default','C0OPS','6d713c7d-fe26-4f38-9735-f15964721868','82e5e5c601a6d177f7004524529c7a5380a7e66c66127e43f00a63a4767c358e','http://127.0.0.1:38901/archives/C0OPS/p1641396421156393');
INSERT INTO "audit" VALUES('555ee2a257c74d729238fc4e732a6851',1.64139642180643081665e+09,'opened','U0ALICE','"action"','8a30a766925246fe8a312c3705d33d13','U0ALICE','default','C0OPS','6d713c7d-fe26-4f38-9735-f15964721868','ac37541ad8f6a07fd069e427ad0deb6afc5188043cbab7f13d6cbe3f4d6ad3df','http://127.0.0.1:38901/archives/C0OPS/p1641396421156393');
INSERT INTO "audit" VALUES('059ad30ad7fe4980a53b0c54d98b4d48',1.64139642226436114312e+09,'opened','U0ALICE','"action"','afa10d038b9f41259593104d19d5c350','U0ALICE','default','C0OPS','bbb67c82-f8da-492a-937b-b149808bf0af','029e0374f1dc323c5a80141ec3378f3a74808a87acdb61ff1662b590b5cf522b','http://127.0.0.1:38901/archives/C0OPS/p1641396422043315');
INSERT INTO "audit" VALUES('e5233bda5a0f49839ed33e67dcb6031a',1.64139642247878408433e+09,'vote','U0BOB','""','afa10d038b9f41259593104d19d5c350','U0ALICE','default','C0OPS','bbb67c82-f8da-492a-937b-b149808bf0af','029e0374f1dc323c5a80141ec3378f3a74808a87acdb61ff1662b590b5cf522b','http://127.0.0.1:38901/archives/C0OPS/p1641396422043315');
INSERT INTO "audit" VALUES('9bf91458a8a74586abe32a536bf38b14',1.64139642250053524965e+09,'vote','U0DANA','""','afa10d038b9f41259593104d19d5c350','U0ALICE','default','C0OPS','bbb67c82-f8da-492a-937b-b149808bf0af','029e0374f1dc323c5a80141ec3378f3a74808a87acdb61ff1662b590b5cf522b','http://127.0.0.1:38901/archives/C0OPS/p1641396422043315');
INSERT INTO "audit" VALUES('b01dcf4ea141496da6f1a220029eeedf',1.64139642250065469738e+09,'approved','U0DANA','"U0BOB U0DANA"','afa10d038b9f41259593104d19d5c350','U0ALICE','default','C0OPS','bbb67c82-f8da-492a-937b-b149808bf0af','029e0374f1dc323c5a80141ec3378f3a74808a87acdb61ff1662b590b5cf522b','http://127.0.0.1:38901/archives/C0OPS/p1641396422043315');
INSERT INTO "audit" VALUES('5d7b91e5a5c44c87b9b6db6bbaf55300',1.64139642251207423209e+09,'sending','','""','afa10d038b9f41259593104d19d5c350','U0ALICE','default','C0OPS','bbb67c82-f8da-492a-937b-b149808bf0af','029e0374f1dc323c5a80141ec3378f3a74808a87acdb61ff1662b590b5cf522b','http://127.0.0.1:38901/archives/C0OPS/p1641396422043315');
INSERT INTO "audit" VALUES('0615cd9676da4dbba56cccbc2761b275',1.64139642304609704014e+09,'opened','U0ALICE','"action"','548265e41aab45afb7dd7c048a172dd9','U0ALICE','default','C0OPS','6a43569b-ab5b-4aca-a66a-a3e314e2ecab','ad034aec49e28631eee2b448d641cc0ea9eb792cf07e6bbcf45c4d05f8df8fdc','http://127.0.0.1:38901/archives/C0OPS/p1641396423023517');
INSERT INTO "audit" VALUES('bb45c1714cdd4bb68abfa8c47b8ad71e',1.64139642328924226762e+09,'vote','U0BOB','""','548265e41aab45afb7dd7c048a172dd9','U0ALICE','default','C0OPS','6a43569b-ab5b-4aca-a66a-a3e314e2ecab','ad034aec49e28631eee2b448d641cc0ea9eb792cf07e6bbcf45c4d05f8df8fdc','http://127.0.0.1:38901/archives/C0OPS/p1641396423023517');
INSERT INTO "audit" VALUES('d074c511612040d58a4a1c3479d9681c',1.6413964233109354973e+09,'vote','U0DANA','""','548265e41aab45afb7dd7c048a172dd9','U0ALICE','default','C0OPS','6a43569b-ab5b-4aca-a66a-a3e314e2ecab','ad034aec49e28631eee2b448d641cc0ea9eb792cf07e6bbcf45c4d05f8df8fdc','http://127.0.0.1:38901/archives/C0OPS/p1641396423023517');
INSERT INTO "audit" VALUES('7cc05a417e4b48799080e094296dad18',1.64139642331104159355e+09,'approved','U0DANA','"U0BOB U0DANA"','548265e41aab45afb7dd7c048a172dd9','U0ALICE','default','C0OPS','6a43569b-ab5b-4aca-a66a-a3e314e2ecab','ad034aec49e28631eee2b448d641cc0ea9eb792cf07e6bbcf45c4d05f8df8fdc','http://127.0.0.1:38901/archives/C0OPS/p1641396423023517');
INSERT INTO "audit" VALUES('c0889ec6dbbb4db99909db16d14472d1',1.64139642332121539112e+09,'sending','','""','548265e41aab45afb7dd7c048a172dd9','U0ALICE','default','C0OPS','6a43569b-ab5b-4aca-a66a-a3e314e2ecab','ad034aec49e28631eee2b448d641cc0ea9eb792cf07e6bbcf45c4d05f8df8fdc','http://127.0.0.1:38901/archives/C0OPS/p1641396423023517');
INSERT INTO "audit" VALUES('4d91b9816650447f81a5918141c89796',1.64139642352838969227e+09,'moved_on','','"I did not hear back from the agent, but its task has moved on."','548265e41aab45afb7dd7c048a172dd9','U0ALICE','default','C0OPS','6a43569b-ab5b-4aca-a66a-a3e314e2ecab','ad034aec49e28631eee2b448d641cc0ea9eb792cf07e6bbcf45c4d05f8df8fdc','http://127.0.0.1:38901/archives/C0OPS/p1641396423023517');
CREATE TABLE audit_action (
	id VARCHAR NOT NULL, 
	parts JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_action" VALUES('b89df7f1ecdd8f335c68f7cdb8464bff7cc9eb694c193d235467b9b9be078759','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "806371b7-3296-4124-8524-140390482ca4", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('73953201e270ff291150e32e72946543eddbe0d178b7863e4f6e980cab0fa58b','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "d1adbdbf-1481-4342-bf6d-627d58254dfa", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('4ffce16b068ff4c570eb359bd800e6850968f8038f20481e488a5b35daf36013','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "ecabf599-2d34-4218-9ced-42c634716a74", "tool": "refund_order", "arguments": {"order": 1}}}]');
INSERT INTO "audit_action" VALUES('4788c9d7f68d13c1715d41a3db175b2a2f57f09c9e8a0a6f0ac864e66731744f','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "c1edbdbd-22a6-4749-b08a-3999ae57c393", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('82e5e5c601a6d177f7004524529c7a5380a7e66c66127e43f00a63a4767c358e','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "375ce187-1295-4978-b03b-b1acea18451d", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('ac37541ad8f6a07fd069e427ad0deb6afc5188043cbab7f13d6cbe3f4d6ad3df','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "656eb7d8-e073-4a97-91ff-db2bbc1fc1a4", "tool": "refund_order", "arguments": {"order": 1}}}]');
INSERT INTO "audit_action" VALUES('029e0374f1dc323c5a80141ec3378f3a74808a87acdb61ff1662b590b5cf522b','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "d087c447-3cd8-4dc9-9be1-db23d7a2cdbd", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('ad034aec49e28631eee2b448d641cc0ea9eb792cf07e6bbcf45c4d05f8df8fdc','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "b02e5992-08e5-4465-8bb1-9b8cdd9e21e8", "tool": "refund_order", "arguments": {"order": 0}}}]');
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
INSERT INTO "gate" VALUES('35701ec3417f4f5a8028c830c003505b','T0SANDBOX:C0OPS:1641396419.298427','C0OPS:1641396419.298427','U0ALICE','default','5c4fe839-7421-434a-bc91-1cadfc74268b','682d0697f78b952993addddad34cd8516270e64819814f9bb104c7a7611ab36e','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "806371b7-3296-4124-8524-140390482ca4", "tool": "refund_order", "arguments": {"order": 0}}}]','open',1.64139641932565140728e+09,1.64139647955459666247e+09,0,'["U0BOB"]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('fc6e1c115add4f5581d6fe88e0d771ff','T0SANDBOX:C0OPS:1641396419.567330','C0OPS:1641396419.567330','U0ALICE','default','ff20d3e3-4fe8-4579-8f0b-b499ddda977e','3749e4140df7347ad3712ce2acaf08ca067fd8a7a1e5f5209587276f013aabd3','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "d1adbdbf-1481-4342-bf6d-627d58254dfa", "tool": "refund_order", "arguments": {"order": 0}}}]','closed',1.64139641975436353688e+09,1.64139641999914312367e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','""','taken','{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('48514a7c74314aa68e50e5b7096de29b','T0SANDBOX:C0OPS:1641396419.567330','C0OPS:1641396419.567330','U0ALICE','default','ff20d3e3-4fe8-4579-8f0b-b499ddda977e','2000e6f9722603fa1a79f8dc347ae8bcf61fe3df7373e6df15d691781a35e445','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "ecabf599-2d34-4218-9ced-42c634716a74", "tool": "refund_order", "arguments": {"order": 1}}}]','open',1.64139642019646167753e+09,1.64139648019628047945e+09,0,'[]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('815a917515054f4795b95be2e6f26386','T0SANDBOX:C0OPS:1641396420.196495','C0OPS:1641396420.196495','U0ALICE','default','4550ee93-c9ef-4633-87de-c00b47368a86','b9052c0e2ea658d17ea7430b166891bcff0cb1524c1f62d3df95808578fcbe78','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "c1edbdbd-22a6-4749-b08a-3999ae57c393", "tool": "refund_order", "arguments": {"order": 0}}}]','closed',1.64139642064414215082e+09,1.64139642091651916499e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','"The agent did not take this decision. Noorle takes decisions only from a user, and this bot has no stored login. If its credential is a service account''s, an admin must run `noorle-bridge login`.\n>injected fault\nIt is asked again below."','not_taken','{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('a18a8db1acf044549f15047a98d64e93','T0SANDBOX:C0OPS:1641396420.196495','C0OPS:1641396420.196495','U0ALICE','default','4550ee93-c9ef-4633-87de-c00b47368a86','b9052c0e2ea658d17ea7430b166891bcff0cb1524c1f62d3df95808578fcbe78','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "c1edbdbd-22a6-4749-b08a-3999ae57c393", "tool": "refund_order", "arguments": {"order": 0}}}]','open',1.64139642113858819005e+09,1.64139648113824772835e+09,0,'[]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('e43c812d8f4246ff9b8f85c16d726811','T0SANDBOX:C0OPS:1641396421.156393','C0OPS:1641396421.156393','U0ALICE','default','6d713c7d-fe26-4f38-9735-f15964721868','a3a05ce39b46bbcf2e7c5cf18e725b8a254bf044cba1ca671af9e3bc41d4eb49','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "375ce187-1295-4978-b03b-b1acea18451d", "tool": "refund_order", "arguments": {"order": 0}}}]','closed',1.64139642138195466993e+09,1.6413964216213772297e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','"This was settled outside Slack, so no decision was sent from here."','overtaken','{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('8a30a766925246fe8a312c3705d33d13','T0SANDBOX:C0OPS:1641396421.156393','C0OPS:1641396421.156393','U0ALICE','default','6d713c7d-fe26-4f38-9735-f15964721868','db6a95b3549f473a904a1ca02cbb4d1a1829be420d63c5a06afd41a516e35cec','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "656eb7d8-e073-4a97-91ff-db2bbc1fc1a4", "tool": "refund_order", "arguments": {"order": 1}}}]','open',1.6413964218062148094e+09,1.64139648180603766442e+09,0,'[]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('afa10d038b9f41259593104d19d5c350','T0SANDBOX:C0OPS:1641396422.043315','C0OPS:1641396422.043315','U0ALICE','default','bbb67c82-f8da-492a-937b-b149808bf0af','eecb9aa95ffe5158519e0f99695c8f9ef84015ce3d1dabc9e6023793e7184abb','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "d087c447-3cd8-4dc9-9be1-db23d7a2cdbd", "tool": "refund_order", "arguments": {"order": 0}}}]','sending',1.64139642226413464548e+09,1.64139642250043416024e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('548265e41aab45afb7dd7c048a172dd9','T0SANDBOX:C0OPS:1641396423.023517','C0OPS:1641396423.023517','U0ALICE','default','6a43569b-ab5b-4aca-a66a-a3e314e2ecab','96278639e8005b1f8f887e9048c75d1f79d8678337b777c52652f81a6bac6043','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "b02e5992-08e5-4465-8bb1-9b8cdd9e21e8", "tool": "refund_order", "arguments": {"order": 0}}}]','closed',1.64139642304592084888e+09,1.64139642331084918973e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','"I did not hear back from the agent, but its task has moved on."','moved_on','{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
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
INSERT INTO "spend" VALUES(1,1.64139641852861356734e+09,'{"at": 1641396418.5286136, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(2,1.64139641854090929029e+09,'{"at": 1641396418.5409093, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(3,1.64139641854567217829e+09,'{"at": 1641396418.5456722, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(4,1.64139641875948739044e+09,'{"at": 1641396418.7594874, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(5,1.64139641878929233554e+09,'{"at": 1641396418.7892923, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(6,1.6413964192901446819e+09,'{"at": 1641396419.2901447, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(7,1.64139641931435132024e+09,'{"at": 1641396419.3143513, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 2}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(8,1.64139641931862020497e+09,'{"at": 1641396419.3186202, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(9,1.64139641933487558361e+09,'{"at": 1641396419.3348756, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(10,1.64139641933710813521e+09,'{"at": 1641396419.3371081, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(11,1.6413964195302476883e+09,'{"at": 1641396419.5302477, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(12,1.64139641954789280891e+09,'{"at": 1641396419.5478928, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(13,1.64139641955962061877e+09,'{"at": 1641396419.5596206, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(14,1.64139641958118939401e+09,'{"at": 1641396419.5811894, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(15,1.64139641974394607541e+09,'{"at": 1641396419.743946, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(16,1.6413964199536306858e+09,'{"at": 1641396419.9536307, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(17,1.64139641997031831741e+09,'{"at": 1641396419.9703183, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(18,1.64139641998263096809e+09,'{"at": 1641396419.982631, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(19,1.64139641999512529376e+09,'{"at": 1641396419.9951253, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(20,1.64139641999722695354e+09,'{"at": 1641396419.997227, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(21,1.64139642000535273549e+09,'{"at": 1641396420.0053527, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(22,1.64139642000808668137e+09,'{"at": 1641396420.0080867, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"conversations.replies": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(23,1.64139642002260541914e+09,'{"at": 1641396420.0226054, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(24,1641396420.18699,'{"at": 1641396420.18699, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(25,1.64139642021674895286e+09,'{"at": 1641396420.216749, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(26,1.64139642041109371189e+09,'{"at": 1641396420.4110937, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(27,1.64139642063478398328e+09,'{"at": 1641396420.634784, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(28,1.64139642087062358859e+09,'{"at": 1641396420.8706236, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(29,1.64139642088824081423e+09,'{"at": 1641396420.8882408, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(30,1.64139642089944148058e+09,'{"at": 1641396420.8994415, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(31,1.64139642091251230235e+09,'{"at": 1641396420.9125123, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(32,1.64139642091466617579e+09,'{"at": 1641396420.9146662, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(33,1.64139642092141962046e+09,'{"at": 1641396420.9214196, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(34,1.64139642092517662051e+09,'{"at": 1641396420.9251766, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"conversations.replies": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(35,1.64139642115022110942e+09,'{"at": 1641396421.150221, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(36,1.64139642116034460066e+09,'{"at": 1641396421.1603446, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(37,1.64139642117779183385e+09,'{"at": 1641396421.1777918, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(38,1.64139642137180471418e+09,'{"at": 1641396421.3718047, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(39,1.64139642157846164707e+09,'{"at": 1641396421.5784616, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(40,1.64139642159419012071e+09,'{"at": 1641396421.5941901, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(41,1.6413964216047558784e+09,'{"at": 1641396421.6047559, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(42,1.64139642161770057679e+09,'{"at": 1641396421.6177006, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(43,1.64139642161970901491e+09,'{"at": 1641396421.619709, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(44,1.64139642162614727022e+09,'{"at": 1641396421.6261473, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(45,1.64139642163096952437e+09,'{"at": 1641396421.6309695, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(46,1.64139642163812208173e+09,'{"at": 1641396421.638122, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(47,1.641396421796788454e+09,'{"at": 1641396421.7967885, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(48,1.64139642203241300577e+09,'{"at": 1641396422.032413, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(49,1.64139642206046628952e+09,'{"at": 1641396422.0604663, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(50,1.64139642225437664985e+09,'{"at": 1641396422.2543766, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(51,1.64139642246115088465e+09,'{"at": 1641396422.461151, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(52,1.64139642247619819644e+09,'{"at": 1641396422.4761982, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(53,1.64139642248638200757e+09,'{"at": 1641396422.486382, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(54,1.64139642249683189389e+09,'{"at": 1641396422.496832, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(55,1.64139642249876475336e+09,'{"at": 1641396422.4987648, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(56,1.64139642250513148307e+09,'{"at": 1641396422.5051315, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(57,1.64139642250805640219e+09,'{"at": 1641396422.5080564, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"conversations.replies": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(58,1.64139642251843953131e+09,'{"at": 1641396422.5184395, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(59,1.6413964230174558162e+09,'{"at": 1641396423.0174558, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.appendStream": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(60,1.64139642303697538372e+09,'{"at": 1641396423.0369754, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(61,1.64139642304079937931e+09,'{"at": 1641396423.0407994, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(62,1.6413964232723362446e+09,'{"at": 1641396423.2723362, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(63,1.64139642328680109982e+09,'{"at": 1641396423.286801, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(64,1.6413964232971012592e+09,'{"at": 1641396423.2971013, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(65,1.64139642330757904052e+09,'{"at": 1641396423.307579, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(66,1.64139642330940413472e+09,'{"at": 1641396423.3094041, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(67,1.6413964233149240017e+09,'{"at": 1641396423.314924, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(68,1.64139642331747937203e+09,'{"at": 1641396423.3174794, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"conversations.replies": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(69,1.64139642352889013289e+09,'{"at": 1641396423.5288901, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(70,1.64139642353719234467e+09,'{"at": 1641396423.5371923, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(71,1.64139642382649397853e+09,'{"at": 1641396423.826494, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(72,1.64139642384522747992e+09,'{"at": 1641396423.8452275, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(73,1.64139642444520211222e+09,'{"at": 1641396424.445202, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.appendStream": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(74,1.64139642526433277135e+09,'{"at": 1641396425.2643328, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(75,1641396425.29642,'{"at": 1641396425.29642, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(76,1.64139642548681807514e+09,'{"at": 1641396425.486818, "replica": "658d8197e0ef47da8dbf324b0eefe8b7", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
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
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396418.506311','C0GENERAL','1641396418.506311','["U0ALICE"]',2,1.64139648528845953938e+09,1.64139642648918747903e+09,'default','b9b3e2d9-ee28-43c9-928b-2102bf932094',1,'1641396418.506311','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396418.557849','C0GENERAL','1641396418.557849','["U0ALICE"]',1,NULL,NULL,'default',NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396418.768603','C0OPS','1641396418.768603','["U0ALICE"]',1,1.64139647878038120272e+09,1.64139641979499340063e+09,'default','79095c62-0f50-4baf-933f-e0c1edf6629a',0,'1641396418.768603','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396419.298427','C0OPS','1641396419.298427','["U0ALICE"]',2,1.64139647955459666247e+09,NULL,'default','af21ab0f-f14d-436a-8349-102b3d8618de',0,'1641396419.298427','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396419.567330','C0OPS','1641396419.567330','["U0ALICE"]',2,1.64139648019628047945e+09,NULL,'default','58c23d1e-2b66-4e05-8da4-9caaa871ce4f',0,'1641396419.567330','[1641396419.7543635, 1641396419.9993162]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396420.196495','C0OPS','1641396420.196495','["U0ALICE"]',3,1.64139648113824772835e+09,NULL,'default','d5e64ce5-d15d-4e74-ae23-5b372029f672',0,'1641396420.196495','[1641396420.6441422, 1641396420.9166927]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396421.156393','C0OPS','1641396421.156393','["U0ALICE"]',2,1.64139648180603766442e+09,NULL,'default','df5df46f-bbfd-4911-a8bd-09663e90b566',0,'1641396421.156393','[1641396421.3819547, 1641396421.6215348]',1641396421.62785,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396422.043315','C0OPS','1641396422.043315','["U0ALICE"]',1,1.64139648249578857424e+09,1.64139642352225279811e+09,'default','9e79c754-3239-44b9-93d1-0af477ebb9d5',0,'1641396422.043315','[1641396422.2641346, 1641396422.5005894]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396423.023517','C0OPS','1641396423.023517','["U0ALICE"]',2,1.64139648330659651759e+09,1.64139642454478240011e+09,'default','c828b752-1bf7-440d-bdf7-a5f0379383ff',0,'1641396423.023517','[1641396423.0459208, 1641396423.3109848]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:D0ALICE:1641396423.832639','D0ALICE','1641396423.832639','["U0ALICE"]',1,1.64139648383723163599e+09,1.64139642485219883921e+09,'default','4394da0e-ad1f-4c8b-b46d-52ed33cba379',0,'1641396423.832639','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396424.449607','C0GENERAL','1641396424.449607','["U0ALICE"]',1,1.64139648445889329911e+09,1.64139642627176523203e+09,'default','4646d1ab-148a-4b93-a581-27182c045c98',0,'1641396424.449607','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396425.281421','C0GENERAL','1641396425.281421','["U0BOB"]',1,1.6413964852902069092e+09,1.64139642629458785061e+09,NULL,NULL,0,NULL,'[]',NULL,'[]');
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
INSERT INTO "turn" VALUES('C0GENERAL:1641396418.506311','T0SANDBOX:C0GENERAL:1641396418.506311','1641396418.506311','U0ALICE',1,'{}',1.64139641850944232939e+09,0,'done',0,1.64139641853585624689e+09,'93fe0a91-5bb9-4945-bb51-8b9a5ff5db67','[]','[]','{"0.0": {"digest": "aba3f912f2e7de6bee4a4d93841600baa4c78b901925cd0fe20a9832bd03bcea", "placeholder": false, "length": 8, "channel": "C0GENERAL", "thread_ts": "1641396418.506311", "at": 1641396418.5466955, "ts": "1641396418.549821"}}',NULL,'""','completed',1.64139641855280709269e+09,'person','author',NULL,0,1.64139641855248951916e+09,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641396418.557849','T0SANDBOX:C0GENERAL:1641396418.557849','1641396418.557849','U0ALICE',1,'{"text": "<@U0BOT> quick, the one that was not heard"}',1.64139641855889320369e+09,1,'done',0,1.64139641856780171391e+09,NULL,'[]','[]','{"0.notice": {"digest": "1b7492d9373df44a43a9df7929903a6ad3d8c69af5eb689400a2fc87384d0f8a", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396418.557849", "at": 1641396418.7634294, "ts": "1641396418.766519"}}',NULL,'""','doubtful',1.64139641877071452147e+09,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641396418.768603','T0SANDBOX:C0OPS:1641396418.768603','1641396418.768603','U0ALICE',1,'{"text": "<@U0BOT> talk"}',1.64139641876959919931e+09,2,'running',0,1.64139641878534603119e+09,'14b237a8-b267-4f2f-95d7-6353a1ec4e08','[]','[]','{"0.0": {"digest": "", "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641396418.768603", "at": 1641396418.7919903, "ts": "1641396418.794528"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641396419.298427','T0SANDBOX:C0OPS:1641396419.298427','1641396419.298427','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.64139641929918766016e+09,3,'parked',0,1.64139641930903339389e+09,'5c4fe839-7421-434a-bc91-1cadfc74268b','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396419.298427", "at": 1641396419.3195717, "ts": "1641396419.322786"}, "35701ec3417f4f5a8028c830c003505b.card": {"digest": "2e67c978d09e420bb178261732b8ba33b6fbbef0a8f135a6fbefe02b6cd1a95e", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396419.298427", "at": 1641396419.5322394, "ts": "1641396419.536035"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.64139641932520031933e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641396419.567330','T0SANDBOX:C0OPS:1641396419.567330','1641396419.567330','U0ALICE',1,'{"text": "<@U0BOT> refund and refund"}',1.64139641956804037091e+09,4,'parked',0,1.64139641957626986499e+09,'ff20d3e3-4fe8-4579-8f0b-b499ddda977e','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [32, "3fd3b8bb4380b431d84471a32fafe6293678c1a6edc32a35b40c5bb72b59a6d9"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396419.567330", "at": 1641396419.7468147, "ts": "1641396419.750640"}, "fc6e1c115add4f5581d6fe88e0d771ff.card": {"digest": "90bb0911642162664376f0539cbd7cfef1192850e7e445f15a6e56ee906b7484", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396419.567330", "at": 1641396419.9561605, "ts": "1641396419.959553"}, "1.0": {"digest": "403c5c1f86dd467c2738d49289c1ff36a627b3644c88c03f9e55ee37b94f35e1", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396419.567330", "at": 1641396420.1896493, "ts": "1641396420.193279"}, "48514a7c74314aa68e50e5b7096de29b.card": {"digest": "28005bf8704fd2074182861215bc42ec321a54836385ad6e9829bf75fc71ba77", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396419.567330", "at": 1641396420.4135907, "ts": "1641396420.416874"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.64139641975377035144e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641396420.196495','T0SANDBOX:C0OPS:1641396420.196495','1641396420.196495','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.64139642019735383987e+09,5,'parked',0,1.64139642021270108218e+09,'4550ee93-c9ef-4633-87de-c00b47368a86','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396420.196495", "at": 1641396420.6374354, "ts": "1641396420.641065"}, "815a917515054f4795b95be2e6f26386.card": {"digest": "37771da5cbef793dfddb765ff375d4348afd1c034a7e3be1eddf6752bdaf5ddf", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396420.196495", "at": 1641396420.8732834, "ts": "1641396420.877058"}, "a18a8db1acf044549f15047a98d64e93.card": {"digest": "9156376cbf75e25a4ad86acc4c402e72f805824e95e6bfa5c413c5aa88bd2604", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396420.196495", "at": 1641396421.16472, "ts": "1641396421.168542"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.64139642064361643792e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641396421.156393','T0SANDBOX:C0OPS:1641396421.156393','1641396421.156393','U0ALICE',1,'{"text": "<@U0BOT> refund and refund"}',1.64139642115726447106e+09,6,'parked',0,1.64139642117255544657e+09,'6d713c7d-fe26-4f38-9735-f15964721868','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [32, "3fd3b8bb4380b431d84471a32fafe6293678c1a6edc32a35b40c5bb72b59a6d9"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396421.156393", "at": 1641396421.3741155, "ts": "1641396421.377825"}, "e43c812d8f4246ff9b8f85c16d726811.card": {"digest": "cea13b0e99f5db423e096b28795b156eae5f280995ea1c011c6779db5ea78b05", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396421.156393", "at": 1641396421.5811076, "ts": "1641396421.585190"}, "1.0": {"digest": "403c5c1f86dd467c2738d49289c1ff36a627b3644c88c03f9e55ee37b94f35e1", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396421.156393", "at": 1641396421.7993252, "ts": "1641396421.802744"}, "8a30a766925246fe8a312c3705d33d13.card": {"digest": "2b346e2a9527e27f140c3f992b579f12ad94faf75b84308d8433f8dbd81520cf", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396421.156393", "at": 1641396422.0350037, "ts": "1641396422.038830"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.64139642138136577611e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641396422.043315','T0SANDBOX:C0OPS:1641396422.043315','1641396422.043315','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.64139642204424428934e+09,7,'parked',0,1.64139642205549240116e+09,'bbb67c82-f8da-492a-937b-b149808bf0af','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396422.043315", "at": 1641396422.2569737, "ts": "1641396422.260560"}, "afa10d038b9f41259593104d19d5c350.card": {"digest": "90bb0911642162664376f0539cbd7cfef1192850e7e445f15a6e56ee906b7484", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396422.043315", "at": 1641396422.4638083, "ts": "1641396422.467839"}, "1.0": {"digest": "", "streaming": true, "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641396422.043315", "at": 1641396422.5194445, "ts": "1641396422.521578"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.64139642226359391214e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641396423.023517','T0SANDBOX:C0OPS:1641396423.023517','1641396423.023517','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.64139642302412056915e+09,8,'running',0,1.64139642303268742558e+09,'6a43569b-ab5b-4aca-a66a-a3e314e2ecab','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641396423.023517", "at": 1641396423.0415545, "ts": "1641396423.043521"}, "548265e41aab45afb7dd7c048a172dd9.card": {"digest": "6d9ae143e47399d6ca81881cf3298969f9bfc6a5257a6be196fc5a45369c9d7b", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396423.023517", "at": 1641396423.2746484, "ts": "1641396423.277597"}, "1.0": {"digest": "", "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641396423.023517", "at": 1641396423.5358868, "ts": "1641396423.538703"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.64139642304560661313e+09,NULL,0);
INSERT INTO "turn" VALUES('D0ALICE:1641396423.832639','T0SANDBOX:D0ALICE:1641396423.832639','1641396423.832639','U0ALICE',1,'{"text": "talk"}',1.64139642383329844473e+09,9,'running',0,1.64139642384130859378e+09,'7a896b62-c2f6-4838-b4ec-1a275252bbbe','[]','[]','{"0.0": {"digest": "", "streaming": true, "placeholder": false, "length": 5, "channel": "D0ALICE", "thread_ts": "1641396423.832639", "at": 1641396423.8490243, "ts": "1641396423.851338"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641396424.449607','T0SANDBOX:C0GENERAL:1641396424.449607','1641396424.449607','U0ALICE',1,'{"text": "<@U0BOT> silent"}',1.64139642445047116278e+09,10,'running',0,1.64139642446472692484e+09,'051c656e-e777-475f-82ea-8a850fb650b2','[]','[]','{"0.0": {"digest": "", "placeholder": true, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396424.449607", "at": 1641396425.267439, "ts": "1641396425.270801"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641396425.275904','T0SANDBOX:C0GENERAL:1641396418.506311','1641396425.275904','U0ALICE',1,'{}',1.64139642527671599393e+09,8,'telling',0,NULL,NULL,'[]','[]','{"notice": {"digest": "54c50a71bf83f285645ddd4c213cdf0d99087a300cae1dd590342f00ce1c614a", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396418.506311", "at": 1641396425.489}}',NULL,'"I will answer only mentions in this thread, until someone mentions me with `unmute`."','command',NULL,'person','thread',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641396425.281421','T0SANDBOX:C0GENERAL:1641396425.281421','1641396425.281421','U0BOB',1,'{}',1.64139642528206706039e+09,0,'telling',0,NULL,NULL,'[]','[]','{}',NULL,'"Mention me or send me a DM, and the agent answers in the thread. Each thread is one conversation. Once you have mentioned me in a thread, plain replies reach me too.\nThese are commands when they are the whole message:\n\u2022 `stop` ends the answer that is running, and keeps the text so far\n\u2022 `reset` starts a fresh conversation in this thread\n\u2022 `mute` makes me answer only mentions here, until you mention me with `unmute`\n\u2022 `pending` lists the approvals that are waiting for you\n\u2022 `help` shows this\nA message that is waiting its turn can still be edited, or deleted to withdraw it."','command',NULL,'person','author',NULL,0,NULL,NULL,0);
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
INSERT INTO "turn_usage" VALUES('C0GENERAL:1641396418.506311/0',1.64139641850944232939e+09,'default','U0ALICE','completed',0.043,0.043);
INSERT INTO "turn_usage" VALUES('C0GENERAL:1641396418.557849/0',1.64139641855889320369e+09,'default','U0ALICE','doubtful',NULL,0.212);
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
