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
INSERT INTO "audit" VALUES('04b0a71ff96d4d278665a713943d378b',1.64139581233732342714e+09,'opened','U0ALICE','"action"','439fae244f004112b70e9dd2b93e0b68','U0ALICE','default','C0OPS','0a8eb354-f5c0-4473-bca2-7967872790f4','3571acf78d8ffbfa1987c220de5325acf6681d9c61d6c979be6c9724ff9a334a','http://127.0.0.1:41157/archives/C0OPS/p1641395812314168');
INSERT INTO "audit" VALUES('b51532aad9904a06a83a1e084f0b5414',1.64139581255563545229e+09,'vote','U0BOB','""','439fae244f004112b70e9dd2b93e0b68','U0ALICE','default','C0OPS','0a8eb354-f5c0-4473-bca2-7967872790f4','3571acf78d8ffbfa1987c220de5325acf6681d9c61d6c979be6c9724ff9a334a','http://127.0.0.1:41157/archives/C0OPS/p1641395812314168');
INSERT INTO "audit" VALUES('82708db2785543249127b192a8404962',1.64139581276484942439e+09,'opened','U0ALICE','"action"','2bc9bb115a7e49ffbe0b99b0292b36ec','U0ALICE','default','C0OPS','e587fcb2-33a4-4070-bc14-7ba42551ee08','893681ea7d0aadcb8a6bfb6dbeae1c9cb8cfbcbbab682bcf84300dcacaa5cec6','http://127.0.0.1:41157/archives/C0OPS/p1641395812568585');
INSERT INTO "audit" VALUES('438271b51e9f429f9baae88ac29ccbdf',1.64139581300288987155e+09,'vote','U0BOB','""','2bc9bb115a7e49ffbe0b99b0292b36ec','U0ALICE','default','C0OPS','e587fcb2-33a4-4070-bc14-7ba42551ee08','893681ea7d0aadcb8a6bfb6dbeae1c9cb8cfbcbbab682bcf84300dcacaa5cec6','http://127.0.0.1:41157/archives/C0OPS/p1641395812568585');
INSERT INTO "audit" VALUES('1a12c2a7c8e14d7db08fcfd7fa5fba43',1.64139581305848097805e+09,'vote','U0DANA','""','2bc9bb115a7e49ffbe0b99b0292b36ec','U0ALICE','default','C0OPS','e587fcb2-33a4-4070-bc14-7ba42551ee08','893681ea7d0aadcb8a6bfb6dbeae1c9cb8cfbcbbab682bcf84300dcacaa5cec6','http://127.0.0.1:41157/archives/C0OPS/p1641395812568585');
INSERT INTO "audit" VALUES('1c7b0da405cc4c7fa39e1759891e43ed',1.64139581305860590937e+09,'approved','U0DANA','"U0BOB U0DANA"','2bc9bb115a7e49ffbe0b99b0292b36ec','U0ALICE','default','C0OPS','e587fcb2-33a4-4070-bc14-7ba42551ee08','893681ea7d0aadcb8a6bfb6dbeae1c9cb8cfbcbbab682bcf84300dcacaa5cec6','http://127.0.0.1:41157/archives/C0OPS/p1641395812568585');
INSERT INTO "audit" VALUES('4c1f11a841e648e29a811ea2ced5b085',1.64139581308397579191e+09,'sending','','""','2bc9bb115a7e49ffbe0b99b0292b36ec','U0ALICE','default','C0OPS','e587fcb2-33a4-4070-bc14-7ba42551ee08','893681ea7d0aadcb8a6bfb6dbeae1c9cb8cfbcbbab682bcf84300dcacaa5cec6','http://127.0.0.1:41157/archives/C0OPS/p1641395812568585');
INSERT INTO "audit" VALUES('fc6a0fd33249480ba0ad5461fac463e4',1.64139581309969615936e+09,'taken','','""','2bc9bb115a7e49ffbe0b99b0292b36ec','U0ALICE','default','C0OPS','e587fcb2-33a4-4070-bc14-7ba42551ee08','893681ea7d0aadcb8a6bfb6dbeae1c9cb8cfbcbbab682bcf84300dcacaa5cec6','http://127.0.0.1:41157/archives/C0OPS/p1641395812568585');
INSERT INTO "audit" VALUES('32e2ada497dc4681b4b9f22cb1bc2c56',1.64139581322278881071e+09,'opened','U0ALICE','"action"','10e1f26a6cbb45088f57c842ce081329','U0ALICE','default','C0OPS','e587fcb2-33a4-4070-bc14-7ba42551ee08','55f3f526e4d669b5431889e96fb8c02830975634f1cd0cad2efeb56167fc714d','http://127.0.0.1:41157/archives/C0OPS/p1641395812568585');
INSERT INTO "audit" VALUES('cb5b53b2de374f3d9663c55b272bf6b8',1.64139581368259406088e+09,'opened','U0ALICE','"action"','0187aece48eb4b769a7c1ceb970a8f94','U0ALICE','default','C0OPS','75212af7-1838-46ba-be8b-f1785b5f62bd','a36b6e4bef7c1823433ff5fd17407280a3ed6782beab66b4068a01315ab93897','http://127.0.0.1:41157/archives/C0OPS/p1641395813217924');
INSERT INTO "audit" VALUES('f7cebf68856549a2a2daf47919c6fcf7',1.64139581392691874506e+09,'vote','U0BOB','""','0187aece48eb4b769a7c1ceb970a8f94','U0ALICE','default','C0OPS','75212af7-1838-46ba-be8b-f1785b5f62bd','a36b6e4bef7c1823433ff5fd17407280a3ed6782beab66b4068a01315ab93897','http://127.0.0.1:41157/archives/C0OPS/p1641395813217924');
INSERT INTO "audit" VALUES('bc5cf18eb1aa4bf7861c43dfa4ec74d8',1.64139581397075319285e+09,'vote','U0DANA','""','0187aece48eb4b769a7c1ceb970a8f94','U0ALICE','default','C0OPS','75212af7-1838-46ba-be8b-f1785b5f62bd','a36b6e4bef7c1823433ff5fd17407280a3ed6782beab66b4068a01315ab93897','http://127.0.0.1:41157/archives/C0OPS/p1641395813217924');
INSERT INTO "audit" VALUES('b12ef95e7b0b42efaec2ee0bb0f024ee',1.64139581397087311745e+09,'approved','U0DANA','"U0BOB U0DANA"','0187aece48eb4b769a7c1ceb970a8f94','U0ALICE','default','C0OPS','75212af7-1838-46ba-be8b-f1785b5f62bd','a36b6e4bef7c1823433ff5fd17407280a3ed6782beab66b4068a01315ab93897','http://127.0.0.1:41157/archives/C0OPS/p1641395813217924');
INSERT INTO "audit" VALUES('413cd0fa036847eda8161f688f6cb1fb',1.64139581399460721014e+09,'sending','','""','0187aece48eb4b769a7c1ceb970a8f94','U0ALICE','default','C0OPS','75212af7-1838-46ba-be8b-f1785b5f62bd','a36b6e4bef7c1823433ff5fd17407280a3ed6782beab66b4068a01315ab93897','http://127.0.0.1:41157/archives/C0OPS/p1641395813217924');
INSERT INTO "audit" VALUES('7388feaa5ea8470db16dccf96810fbc8',1.6413958142035551071e+09,'not_taken','','"The agent did not take this decision. Noorle takes decisions only from a user, and this bot has no stored login. If its credential is a service account''s, an admin must run `noorle-bridge login`.\n>injected fault\nIt is asked again below."','0187aece48eb4b769a7c1ceb970a8f94','U0ALICE','default','C0OPS','75212af7-1838-46ba-be8b-f1785b5f62bd','a36b6e4bef7c1823433ff5fd17407280a3ed6782beab66b4068a01315ab93897','http://127.0.0.1:41157/archives/C0OPS/p1641395813217924');
INSERT INTO "audit" VALUES('3b6f2b1904bd418192221eaf5c5860c4',1.64139581420383763319e+09,'opened','U0ALICE','"action"','f84f124b99724a288a9b50d3b004effe','U0ALICE','default','C0OPS','75212af7-1838-46ba-be8b-f1785b5f62bd','a36b6e4bef7c1823433ff5fd17407280a3ed6782beab66b4068a01315ab93897','http://127.0.0.1:41157/archives/C0OPS/p1641395813217924');
INSERT INTO "audit" VALUES('ed12b14c9baf49bcba0f69e1c84ce91b',1.64139581449855303761e+09,'opened','U0ALICE','"action"','11c9f1a075474baa8b4e4881bfa71bf5','U0ALICE','default','C0OPS','063f7ebb-4108-42a1-99ca-b2fa592b436a','61b849df3dfca72c48f0aedb09d0ff6c30542c6998afc53dbcfa997405a97e3d','http://127.0.0.1:41157/archives/C0OPS/p1641395814242157');
INSERT INTO "audit" VALUES('bb9bc3cfc375411db74a782d6b3f1ebb',1.64139581474206161493e+09,'vote','U0BOB','""','11c9f1a075474baa8b4e4881bfa71bf5','U0ALICE','default','C0OPS','063f7ebb-4108-42a1-99ca-b2fa592b436a','61b849df3dfca72c48f0aedb09d0ff6c30542c6998afc53dbcfa997405a97e3d','http://127.0.0.1:41157/archives/C0OPS/p1641395814242157');
INSERT INTO "audit" VALUES('f849dfa6accd4a08bcd1a7a29444a969',1.64139581479838442797e+09,'vote','U0DANA','""','11c9f1a075474baa8b4e4881bfa71bf5','U0ALICE','default','C0OPS','063f7ebb-4108-42a1-99ca-b2fa592b436a','61b849df3dfca72c48f0aedb09d0ff6c30542c6998afc53dbcfa997405a97e3d','http://127.0.0.1:41157/archives/C0OPS/p1641395814242157');
INSERT INTO "audit" VALUES('30371499e4da4d23b62bfdd35f2249c6',1.64139581479850649829e+09,'approved','U0DANA','"U0BOB U0DANA"','11c9f1a075474baa8b4e4881bfa71bf5','U0ALICE','default','C0OPS','063f7ebb-4108-42a1-99ca-b2fa592b436a','61b849df3dfca72c48f0aedb09d0ff6c30542c6998afc53dbcfa997405a97e3d','http://127.0.0.1:41157/archives/C0OPS/p1641395814242157');
INSERT INTO "audit" VALUES('96500f80237c4d96a96857547e7b86f8',1641395814.81099,'overtaken','','"This was settled outside Slack, so no decision was sent from here."','11c9f1a075474baa8b4e4881bfa71bf5','U0ALICE','default','C0OPS','063f7ebb-4108-42a1-99ca-b2fa592b436a','61b849df3dfca72c48f0aedb09d0ff6c30542c6998afc53dbcfa997405a97e3d','http://127.0.0.1:41157/archives/C0OPS/p1641395814242157');
INSERT INTO "audit" VALUES('1aaafabadf3445a6bbc8d9102ab23808',1.64139581495305514335e+09,'opened','U0ALICE','"action"','27169030926446a6bd65b61445d982e1','U0ALICE','default','C0OPS','063f7ebb-4108-42a1-99ca-b2fa592b436a','5c6f6467afbb0bc1f8432eab05b84bdd940296fc30f5b37113b744c8d9b9878e','http://127.0.0.1:41157/archives/C0OPS/p1641395814242157');
INSERT INTO "audit" VALUES('6928526f447e4b1eb6239d2062f8a1f7',1.64139581537856507308e+09,'opened','U0ALICE','"action"','c2eaef3e38fb4255aa42ee5ef137c876','U0ALICE','default','C0OPS','040136c5-d898-44fb-96f0-c3eaf029c66b','559bf9caf5c68ddb0d33c2a54a52daa3c64366a0ceab4a79fbf51eb18a03bfd6','http://127.0.0.1:41157/archives/C0OPS/p1641395815167356');
INSERT INTO "audit" VALUES('0fc7702bbb4947d19c3061a4cf2bc4c4',1.64139581565089178087e+09,'vote','U0BOB','""','c2eaef3e38fb4255aa42ee5ef137c876','U0ALICE','default','C0OPS','040136c5-d898-44fb-96f0-c3eaf029c66b','559bf9caf5c68ddb0d33c2a54a52daa3c64366a0ceab4a79fbf51eb18a03bfd6','http://127.0.0.1:41157/archives/C0OPS/p1641395815167356');
INSERT INTO "audit" VALUES('a533e5e632db47088f1caaca0a400373',1.64139581571097421643e+09,'vote','U0DANA','""','c2eaef3e38fb4255aa42ee5ef137c876','U0ALICE','default','C0OPS','040136c5-d898-44fb-96f0-c3eaf029c66b','559bf9caf5c68ddb0d33c2a54a52daa3c64366a0ceab4a79fbf51eb18a03bfd6','http://127.0.0.1:41157/archives/C0OPS/p1641395815167356');
INSERT INTO "audit" VALUES('9580b933423b449fb7dfb0dfab845015',1.64139581571109437942e+09,'approved','U0DANA','"U0BOB U0DANA"','c2eaef3e38fb4255aa42ee5ef137c876','U0ALICE','default','C0OPS','040136c5-d898-44fb-96f0-c3eaf029c66b','559bf9caf5c68ddb0d33c2a54a52daa3c64366a0ceab4a79fbf51eb18a03bfd6','http://127.0.0.1:41157/archives/C0OPS/p1641395815167356');
INSERT INTO "audit" VALUES('1160ffe0e52847c9931addd801ece29d',1.64139581573032927513e+09,'sending','','""','c2eaef3e38fb4255aa42ee5ef137c876','U0ALICE','default','C0OPS','040136c5-d898-44fb-96f0-c3eaf029c66b','559bf9caf5c68ddb0d33c2a54a52daa3c64366a0ceab4a79fbf51eb18a03bfd6','http://127.0.0.1:41157/archives/C0OPS/p1641395815167356');
INSERT INTO "audit" VALUES('0b02762a0c6c4c648cee1172abc6136a',1.64139581634249520298e+09,'opened','U0ALICE','"action"','42f0a3f371094034983f6931c25c013d','U0ALICE','default','C0OPS','767dd42c-a1bb-4a95-9d21-f96f30c2a050','7cf02f419c381b27ec9ce6e5020779eab4a6c04ff63f1eea6ebf7b3630207853','http://127.0.0.1:41157/archives/C0OPS/p1641395816253806');
INSERT INTO "audit" VALUES('37e044e62e794e4aad6025c8176e6e28',1.64139581661576580999e+09,'vote','U0BOB','""','42f0a3f371094034983f6931c25c013d','U0ALICE','default','C0OPS','767dd42c-a1bb-4a95-9d21-f96f30c2a050','7cf02f419c381b27ec9ce6e5020779eab4a6c04ff63f1eea6ebf7b3630207853','http://127.0.0.1:41157/archives/C0OPS/p1641395816253806');
INSERT INTO "audit" VALUES('45d4aec2ab354506b414e6528ee262a3',1.64139581668297028539e+09,'vote','U0DANA','""','42f0a3f371094034983f6931c25c013d','U0ALICE','default','C0OPS','767dd42c-a1bb-4a95-9d21-f96f30c2a050','7cf02f419c381b27ec9ce6e5020779eab4a6c04ff63f1eea6ebf7b3630207853','http://127.0.0.1:41157/archives/C0OPS/p1641395816253806');
INSERT INTO "audit" VALUES('47b13e721f54440cb573e6e28b56ff2b',1.64139581668308806418e+09,'approved','U0DANA','"U0BOB U0DANA"','42f0a3f371094034983f6931c25c013d','U0ALICE','default','C0OPS','767dd42c-a1bb-4a95-9d21-f96f30c2a050','7cf02f419c381b27ec9ce6e5020779eab4a6c04ff63f1eea6ebf7b3630207853','http://127.0.0.1:41157/archives/C0OPS/p1641395816253806');
INSERT INTO "audit" VALUES('577436484c28412cadddd759ee90af89',1.64139581671560049053e+09,'sending','','""','42f0a3f371094034983f6931c25c013d','U0ALICE','default','C0OPS','767dd42c-a1bb-4a95-9d21-f96f30c2a050','7cf02f419c381b27ec9ce6e5020779eab4a6c04ff63f1eea6ebf7b3630207853','http://127.0.0.1:41157/archives/C0OPS/p1641395816253806');
INSERT INTO "audit" VALUES('5d3c2a52159f487e8900067d9e287781',1.64139581693304800985e+09,'moved_on','','"I did not hear back from the agent, but its task has moved on."','42f0a3f371094034983f6931c25c013d','U0ALICE','default','C0OPS','767dd42c-a1bb-4a95-9d21-f96f30c2a050','7cf02f419c381b27ec9ce6e5020779eab4a6c04ff63f1eea6ebf7b3630207853','http://127.0.0.1:41157/archives/C0OPS/p1641395816253806');
CREATE TABLE audit_action (
	id VARCHAR NOT NULL, 
	parts JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_action" VALUES('3571acf78d8ffbfa1987c220de5325acf6681d9c61d6c979be6c9724ff9a334a','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "3719b4ec-5f76-465f-aa9a-458a143e7290", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('893681ea7d0aadcb8a6bfb6dbeae1c9cb8cfbcbbab682bcf84300dcacaa5cec6','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "5120e5d1-617b-4718-a5a3-6d6a5b50632c", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('55f3f526e4d669b5431889e96fb8c02830975634f1cd0cad2efeb56167fc714d','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "a5747e55-aede-4467-b202-4669bb9a625a", "tool": "refund_order", "arguments": {"order": 1}}}]');
INSERT INTO "audit_action" VALUES('a36b6e4bef7c1823433ff5fd17407280a3ed6782beab66b4068a01315ab93897','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "2cba8035-9626-4902-8686-4176cd9534cc", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('61b849df3dfca72c48f0aedb09d0ff6c30542c6998afc53dbcfa997405a97e3d','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "ffc8b8c9-679b-4715-928f-9017ff1a85ae", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('5c6f6467afbb0bc1f8432eab05b84bdd940296fc30f5b37113b744c8d9b9878e','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "d1427568-c9bb-43e3-9179-8f2e9b481f8d", "tool": "refund_order", "arguments": {"order": 1}}}]');
INSERT INTO "audit_action" VALUES('559bf9caf5c68ddb0d33c2a54a52daa3c64366a0ceab4a79fbf51eb18a03bfd6','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "1851694a-f826-46c7-b695-2e3b0162aa44", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('7cf02f419c381b27ec9ce6e5020779eab4a6c04ff63f1eea6ebf7b3630207853','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "47c200cd-39ce-41f5-ab45-24557668f733", "tool": "refund_order", "arguments": {"order": 0}}}]');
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
INSERT INTO "gate" VALUES('439fae244f004112b70e9dd2b93e0b68','T0SANDBOX:C0OPS:1641395812.314168','C0OPS:1641395812.314168','U0ALICE','default','0a8eb354-f5c0-4473-bca2-7967872790f4','db28ca095cf47d93d2fb26f6c53a9888582fc15cdae4cdde3edfb71070d73177','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "3719b4ec-5f76-465f-aa9a-458a143e7290", "tool": "refund_order", "arguments": {"order": 0}}}]','open',1.64139581233708286289e+09,1.64139587255878734587e+09,0,'["U0BOB"]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('2bc9bb115a7e49ffbe0b99b0292b36ec','T0SANDBOX:C0OPS:1641395812.568585','C0OPS:1641395812.568585','U0ALICE','default','e587fcb2-33a4-4070-bc14-7ba42551ee08','b36c780e0152285d565735a76cc554d59f9a689a335a527f0a7ea8ee670c5917','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "5120e5d1-617b-4718-a5a3-6d6a5b50632c", "tool": "refund_order", "arguments": {"order": 0}}}]','closed',1.64139581276465392105e+09,1.641395813058359623e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','""','taken','{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('10e1f26a6cbb45088f57c842ce081329','T0SANDBOX:C0OPS:1641395812.568585','C0OPS:1641395812.568585','U0ALICE','default','e587fcb2-33a4-4070-bc14-7ba42551ee08','d028fc1f9194f6584916f7397bf3fd21304ac11e2c8d424f81da6ddca59acba8','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "a5747e55-aede-4467-b202-4669bb9a625a", "tool": "refund_order", "arguments": {"order": 1}}}]','open',1.64139581322260570519e+09,1.64139587322249937053e+09,0,'[]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('0187aece48eb4b769a7c1ceb970a8f94','T0SANDBOX:C0OPS:1641395813.217924','C0OPS:1641395813.217924','U0ALICE','default','75212af7-1838-46ba-be8b-f1785b5f62bd','7c9b7eaaa9d0f09b70912686e3c6e24ad2268aa468f7a2aca3d330ab51166875','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "2cba8035-9626-4902-8686-4176cd9534cc", "tool": "refund_order", "arguments": {"order": 0}}}]','closed',1.6413958136823918819e+09,1.64139581397064876554e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','"The agent did not take this decision. Noorle takes decisions only from a user, and this bot has no stored login. If its credential is a service account''s, an admin must run `noorle-bridge login`.\n>injected fault\nIt is asked again below."','not_taken','{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('f84f124b99724a288a9b50d3b004effe','T0SANDBOX:C0OPS:1641395813.217924','C0OPS:1641395813.217924','U0ALICE','default','75212af7-1838-46ba-be8b-f1785b5f62bd','7c9b7eaaa9d0f09b70912686e3c6e24ad2268aa468f7a2aca3d330ab51166875','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "2cba8035-9626-4902-8686-4176cd9534cc", "tool": "refund_order", "arguments": {"order": 0}}}]','open',1.64139581420366787909e+09,1.6413958742033016682e+09,0,'[]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('11c9f1a075474baa8b4e4881bfa71bf5','T0SANDBOX:C0OPS:1641395814.242157','C0OPS:1641395814.242157','U0ALICE','default','063f7ebb-4108-42a1-99ca-b2fa592b436a','5e9cc8bc24b1c00444dfed1e3cb25b9a861c74aaae769b80c8cef050b18a2cbd','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "ffc8b8c9-679b-4715-928f-9017ff1a85ae", "tool": "refund_order", "arguments": {"order": 0}}}]','closed',1641395814.49836,1.64139581479827404014e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','"This was settled outside Slack, so no decision was sent from here."','overtaken','{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('27169030926446a6bd65b61445d982e1','T0SANDBOX:C0OPS:1641395814.242157','C0OPS:1641395814.242157','U0ALICE','default','063f7ebb-4108-42a1-99ca-b2fa592b436a','c9d4d68d223000dbcd825bcff33420294d4afdc1d1ef35a1ae3bd2344b0416b7','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "d1427568-c9bb-43e3-9179-8f2e9b481f8d", "tool": "refund_order", "arguments": {"order": 1}}}]','open',1.64139581495285677911e+09,1.64139587495271682734e+09,0,'[]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('c2eaef3e38fb4255aa42ee5ef137c876','T0SANDBOX:C0OPS:1641395815.167356','C0OPS:1641395815.167356','U0ALICE','default','040136c5-d898-44fb-96f0-c3eaf029c66b','f45f6e64f0eb591db732d7a2ec49af0118db6f5a2ce4f73d44e354a1455a7d9f','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "1851694a-f826-46c7-b695-2e3b0162aa44", "tool": "refund_order", "arguments": {"order": 0}}}]','sending',1.64139581537837123872e+09,1.64139581571086573593e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('42f0a3f371094034983f6931c25c013d','T0SANDBOX:C0OPS:1641395816.253806','C0OPS:1641395816.253806','U0ALICE','default','767dd42c-a1bb-4a95-9d21-f96f30c2a050','696c360989cf0083b4769fa2f40366161616a20c526b179da835d20a63302336','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "47c200cd-39ce-41f5-ab45-24557668f733", "tool": "refund_order", "arguments": {"order": 0}}}]','closed',1.64139581634230041504e+09,1.64139581668286204342e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','"I did not hear back from the agent, but its task has moved on."','moved_on','{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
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
INSERT INTO "spend" VALUES(1,1.64139581146940016741e+09,'{"at": 1641395811.4694002, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(2,1.64139581156301498417e+09,'{"at": 1641395811.563015, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(3,1.64139581156810283662e+09,'{"at": 1641395811.5681028, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(4,1.64139581177749323843e+09,'{"at": 1641395811.7774932, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(5,1.64139581180710482592e+09,'{"at": 1641395811.8071048, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(6,1.64139581230631780624e+09,'{"at": 1641395812.3063178, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(7,1.64139581232783985133e+09,'{"at": 1641395812.3278399, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 2}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(8,1.64139581233174657818e+09,'{"at": 1641395812.3317466, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(9,1.64139581234544682506e+09,'{"at": 1641395812.3454468, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(10,1.64139581234722590442e+09,'{"at": 1641395812.347226, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(11,1.64139581253900671007e+09,'{"at": 1641395812.5390067, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(12,1.64139581255321931841e+09,'{"at": 1641395812.5532193, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(13,1.64139581256359958641e+09,'{"at": 1641395812.5635996, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(14,1.64139581258909821514e+09,'{"at": 1641395812.5890982, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(15,1.64139581274898481368e+09,'{"at": 1641395812.7489848, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(16,1.64139581296919965743e+09,'{"at": 1641395812.9691997, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(17,1.64139581299765944478e+09,'{"at": 1641395812.9976594, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(18,1.64139581301633143421e+09,'{"at": 1641395813.0163314, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(19,1.64139581304601764677e+09,'{"at": 1641395813.0460176, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(20,1.64139581305447936057e+09,'{"at": 1641395813.0544794, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(21,1.64139581306824445727e+09,'{"at": 1641395813.0682445, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(22,1.64139581307620477674e+09,'{"at": 1641395813.0762048, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"conversations.replies": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(23,1.64139581310063290596e+09,'{"at": 1641395813.100633, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(24,1.64139581320531129839e+09,'{"at": 1641395813.2053113, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(25,1.64139581326197767259e+09,'{"at": 1641395813.2619777, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(26,1.64139581342821717262e+09,'{"at": 1641395813.4282172, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(27,1.64139581365925955771e+09,'{"at": 1641395813.6592596, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(28,1.64139581388782906535e+09,'{"at": 1641395813.887829, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(29,1.6413958139200589657e+09,'{"at": 1641395813.920059, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(30,1.64139581394032406805e+09,'{"at": 1641395813.940324, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(31,1.64139581396381616595e+09,'{"at": 1641395813.9638162, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(32,1.64139581396701669693e+09,'{"at": 1641395813.9670167, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(33,1.64139581397999763487e+09,'{"at": 1641395813.9799976, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(34,1.64139581398673391338e+09,'{"at": 1641395813.986734, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"conversations.replies": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(35,1.64139581422077918048e+09,'{"at": 1641395814.2207792, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(36,1.64139581424895668031e+09,'{"at": 1641395814.2489567, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(37,1.64139581427978658678e+09,'{"at": 1641395814.2797866, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(38,1.64139581447902917861e+09,'{"at": 1641395814.4790292, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(39,1.64139581470532870295e+09,'{"at": 1641395814.7053287, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(40,1.64139581473246598248e+09,'{"at": 1641395814.732466, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(41,1.64139581476083087916e+09,'{"at": 1641395814.7608309, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(42,1.64139581479032254218e+09,'{"at": 1641395814.7903225, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(43,1.64139581479438185695e+09,'{"at": 1641395814.7943819, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(44,1.64139581480559301369e+09,'{"at": 1641395814.805593, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(45,1.64139581481603932374e+09,'{"at": 1641395814.8160393, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(46,1.64139581483870458603e+09,'{"at": 1641395814.8387046, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(47,1.64139581493835258483e+09,'{"at": 1641395814.9383526, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(48,1.64139581515414905549e+09,'{"at": 1641395815.154149, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(49,1.64139581520210123058e+09,'{"at": 1641395815.2021012, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(50,1.64139581536346721652e+09,'{"at": 1641395815.3634672, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(51,1.64139581557961416243e+09,'{"at": 1641395815.5796142, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(52,1.64139581564060497284e+09,'{"at": 1641395815.640605, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(53,1.64139581567147493359e+09,'{"at": 1641395815.671475, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(54,1.64139581569980597501e+09,'{"at": 1641395815.699806, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(55,1.64139581570306730272e+09,'{"at": 1641395815.7030673, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(56,1.64139581571877741809e+09,'{"at": 1641395815.7187774, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(57,1.64139581572312426563e+09,'{"at": 1641395815.7231243, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"conversations.replies": 1}, "started": 0, "seats": {"EDIT": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(58,1.64139581574457764628e+09,'{"at": 1641395815.7445776, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(59,1.6413958162441375255e+09,'{"at": 1641395816.2441375, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.appendStream": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(60,1.64139581629554843905e+09,'{"at": 1641395816.2955484, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(61,1.64139581631714153286e+09,'{"at": 1641395816.3171415, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(62,1.64139581655343794828e+09,'{"at": 1641395816.553438, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(63,1.64139581660603499409e+09,'{"at": 1641395816.606035, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(64,1.64139581663582730291e+09,'{"at": 1641395816.6358273, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(65,1.6413958166699330807e+09,'{"at": 1641395816.669933, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(66,1.64139581667397713659e+09,'{"at": 1641395816.6739771, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(67,1.64139581669616580004e+09,'{"at": 1641395816.6961658, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(68,1.64139581670393371578e+09,'{"at": 1641395816.7039337, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"conversations.replies": 1}, "started": 0, "seats": {"EDIT": 0, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(69,1.64139581693891453738e+09,'{"at": 1641395816.9389145, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(70,1.64139581695519471164e+09,'{"at": 1641395816.9551947, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(71,1.64139581722874927519e+09,'{"at": 1641395817.2287493, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(72,1.64139581727150058745e+09,'{"at": 1641395817.2715006, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(73,1.6413958177692344189e+09,'{"at": 1641395817.7692344, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.appendStream": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(74,1.64139581859495520591e+09,'{"at": 1641395818.5949552, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(75,1.64139581893309283253e+09,'{"at": 1641395818.9330928, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(76,1.64139581894496035577e+09,'{"at": 1641395818.9449604, "replica": "f95205ea9b6847a4a01276d69af8a8f1", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}, "returned": []}');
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
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641395811.445971','C0GENERAL','1641395811.445971','["U0ALICE"]',2,1.64139587888291835779e+09,1.64139581994396233557e+09,'default','7e2da96d-738e-489a-abdc-039640ea146e',1,'1641395811.445971','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641395811.576311','C0GENERAL','1641395811.576311','["U0ALICE"]',1,NULL,NULL,'default',NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641395811.787947','C0OPS','1641395811.787947','["U0ALICE"]',1,1.64139587179832267763e+09,1.64139581281228923801e+09,'default','afb5b58d-2b66-48c9-806e-b8f68d2cfb79',0,'1641395811.787947','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641395812.314168','C0OPS','1641395812.314168','["U0ALICE"]',1,1.64139587255878734587e+09,NULL,'default','a89d083a-5b30-4d3f-b67d-08fa59777050',0,'1641395812.314168','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641395812.568585','C0OPS','1641395812.568585','["U0ALICE"]',1,1.64139587322249937053e+09,NULL,'default','8d658f36-ff20-4784-9687-0ed7ecdcdd43',0,'1641395812.568585','[1641395812.764654, 1641395813.0585372]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641395813.217924','C0OPS','1641395813.217924','["U0ALICE"]',1,1.6413958742033016682e+09,NULL,'default','c9b28b5d-f24a-4a1a-9759-eb8b67fc2871',0,'1641395813.217924','[1641395813.682392, 1641395813.97081]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641395814.242157','C0OPS','1641395814.242157','["U0ALICE"]',2,1.64139587495271682734e+09,NULL,'default','565c6454-07a7-44ec-99fd-c05ae3ff7e9c',0,'1641395814.242157','[1641395814.49836, 1641395814.7984407]',1.64139581481088519098e+09,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641395815.167356','C0OPS','1641395815.167356','["U0ALICE"]',1,1.64139587569785547257e+09,1.6413958167551305294e+09,'default','54c7c119-3327-4428-8bde-da57436cc60b',0,'1641395815.167356','[1641395815.3783712, 1641395815.7110305]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641395816.253806','C0OPS','1641395816.253806','["U0ALICE"]',1,1.64139587666592025759e+09,1.64139581797280311586e+09,'default','647352fb-dc95-42c6-927d-f06444b96c25',0,'1641395816.253806','[1641395816.3423004, 1641395816.6830254]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:D0ALICE:1641395817.237914','D0ALICE','1641395817.237914','["U0ALICE"]',1,1.64139587725059580801e+09,1.64139581828327393527e+09,'default','c42ded30-88b9-4dca-8ace-fb5257da4e24',0,'1641395817.237914','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641395817.773694','C0GENERAL','1641395817.773694','["U0ALICE"]',1,1.64139587778638744355e+09,1.64139581982593917844e+09,'default','49289c5d-4f80-414a-80d6-e7ab3de285c9',0,'1641395817.773694','[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641395818.851089','C0GENERAL','1641395818.851089','["U0BOB"]',1,1.64139587890050911902e+09,1.64139581993192934994e+09,NULL,NULL,0,NULL,'[]',NULL,'[]');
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
INSERT INTO "turn" VALUES('C0GENERAL:1641395811.445971','T0SANDBOX:C0GENERAL:1641395811.445971','1641395811.445971','U0ALICE',1,'{}',1.64139581145109724998e+09,0,'done',0,1.64139581147632360462e+09,'ac0c4371-6144-4a9c-87be-cbfec1f0cbe8','[]','[]','{"0.0": {"digest": "a7db425a1769563ae314270faeb6ea24ff6abe7c7775bcd873ab5f1a678491c2", "placeholder": false, "length": 8, "channel": "C0GENERAL", "thread_ts": "1641395811.445971", "at": 1641395811.5689664, "ts": "1641395811.571991"}}',NULL,'""','completed',1.64139581157474708558e+09,'person','author',NULL,0,1.64139581157448220249e+09,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641395811.576311','T0SANDBOX:C0GENERAL:1641395811.576311','1641395811.576311','U0ALICE',1,'{"text": "<@U0BOT> quick, the one that was not heard"}',1.64139581157710361483e+09,1,'done',0,1.64139581158839297295e+09,NULL,'[]','[]','{"0.notice": {"digest": "62b23f6f24434ede2569304b8e175186bf5723aacef0385b19ba66ed8a3d6f37", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641395811.576311", "at": 1641395811.7791843, "ts": "1641395811.782083"}}',NULL,'""','doubtful',1.64139581178458499911e+09,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641395811.787947','T0SANDBOX:C0OPS:1641395811.787947','1641395811.787947','U0ALICE',1,'{"text": "<@U0BOT> talk"}',1.64139581178879785539e+09,2,'running',0,1.64139581180169606211e+09,'0678c123-c596-44b6-9566-fbba66e44b84','[]','[]','{"0.0": {"digest": "", "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641395811.787947", "at": 1641395811.8097608, "ts": "1641395811.811908"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641395812.314168','T0SANDBOX:C0OPS:1641395812.314168','1641395812.314168','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.64139581231481862066e+09,3,'parked',0,1.64139581232271480554e+09,'0a8eb354-f5c0-4473-bca2-7967872790f4','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641395812.314168", "at": 1641395812.3325963, "ts": "1641395812.334671"}, "439fae244f004112b70e9dd2b93e0b68.card": {"digest": "8a918fb88ae9ef7180ccf8a55552a427916e47a78b65346365807e8fad4f3670", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395812.314168", "at": 1641395812.5411034, "ts": "1641395812.544586"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.64139581233677959437e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641395812.568585','T0SANDBOX:C0OPS:1641395812.568585','1641395812.568585','U0ALICE',1,'{"text": "<@U0BOT> refund and refund"}',1.64139581256951379772e+09,4,'parked',0,1.64139581258248829845e+09,'e587fcb2-33a4-4070-bc14-7ba42551ee08','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [32, "3fd3b8bb4380b431d84471a32fafe6293678c1a6edc32a35b40c5bb72b59a6d9"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641395812.568585", "at": 1641395812.754258, "ts": "1641395812.758491"}, "2bc9bb115a7e49ffbe0b99b0292b36ec.card": {"digest": "90bb0911642162664376f0539cbd7cfef1192850e7e445f15a6e56ee906b7484", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395812.568585", "at": 1641395812.9718604, "ts": "1641395812.978234"}, "1.0": {"digest": "403c5c1f86dd467c2738d49289c1ff36a627b3644c88c03f9e55ee37b94f35e1", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641395812.568585", "at": 1641395813.207666, "ts": "1641395813.214744"}, "10e1f26a6cbb45088f57c842ce081329.card": {"digest": "1696e0fce0a59b44badd0aee590f21960c34e6c93d249e3569fccd64f28a6e1e", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395812.568585", "at": 1641395813.4380417, "ts": "1641395813.442509"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.64139581276418209071e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641395813.217924','T0SANDBOX:C0OPS:1641395813.217924','1641395813.217924','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.64139581322020149233e+09,5,'parked',0,1.64139581325047707559e+09,'75212af7-1838-46ba-be8b-f1785b5f62bd','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641395813.217924", "at": 1641395813.6661005, "ts": "1641395813.670223"}, "0187aece48eb4b769a7c1ceb970a8f94.card": {"digest": "37771da5cbef793dfddb765ff375d4348afd1c034a7e3be1eddf6752bdaf5ddf", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395813.217924", "at": 1641395813.894008, "ts": "1641395813.898764"}, "f84f124b99724a288a9b50d3b004effe.card": {"digest": "df69ce760114c2a75980c2d65fbdfd55b9c431fc4ac3802c48ff3f43074d7c3d", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395813.217924", "at": 1641395814.2580476, "ts": "1641395814.267989"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.64139581368193459513e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641395814.242157','T0SANDBOX:C0OPS:1641395814.242157','1641395814.242157','U0ALICE',1,'{"text": "<@U0BOT> refund and refund"}',1.64139581424284029006e+09,6,'parked',0,1.64139581427123880386e+09,'063f7ebb-4108-42a1-99ca-b2fa592b436a','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}, {"answer": [32, "3fd3b8bb4380b431d84471a32fafe6293678c1a6edc32a35b40c5bb72b59a6d9"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641395814.242157", "at": 1641395814.485693, "ts": "1641395814.489527"}, "11c9f1a075474baa8b4e4881bfa71bf5.card": {"digest": "cea13b0e99f5db423e096b28795b156eae5f280995ea1c011c6779db5ea78b05", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395814.242157", "at": 1641395814.7110844, "ts": "1641395814.717007"}, "1.0": {"digest": "403c5c1f86dd467c2738d49289c1ff36a627b3644c88c03f9e55ee37b94f35e1", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641395814.242157", "at": 1641395814.9420009, "ts": "1641395814.947087"}, "27169030926446a6bd65b61445d982e1.card": {"digest": "342ab6db6aed32b0656461ef9a0cebc934694aadb8e76d209d37046456356297", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395814.242157", "at": 1641395815.15893, "ts": "1641395815.166907"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.64139581449789953232e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641395815.167356','T0SANDBOX:C0OPS:1641395815.167356','1641395815.167356','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.64139581516831254952e+09,7,'parked',0,1.6413958151893024445e+09,'040136c5-d898-44fb-96f0-c3eaf029c66b','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641395815.167356", "at": 1641395815.367093, "ts": "1641395815.371044"}, "c2eaef3e38fb4255aa42ee5ef137c876.card": {"digest": "90bb0911642162664376f0539cbd7cfef1192850e7e445f15a6e56ee906b7484", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395815.167356", "at": 1641395815.5898557, "ts": "1641395815.602896"}, "1.0": {"digest": "", "streaming": true, "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641395815.167356", "at": 1641395815.7460053, "ts": "1641395815.754392"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.6413958153779156208e+09,NULL,0);
INSERT INTO "turn" VALUES('C0OPS:1641395816.253806','T0SANDBOX:C0OPS:1641395816.253806','1641395816.253806','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.64139581625455379483e+09,8,'running',0,1.64139581628273463248e+09,'767dd42c-a1bb-4a95-9d21-f96f30c2a050','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"], "working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "length": 16, "channel": "C0OPS", "thread_ts": "1641395816.253806", "at": 1641395816.3218923, "ts": "1641395816.332180"}, "42f0a3f371094034983f6931c25c013d.card": {"digest": "6d9ae143e47399d6ca81881cf3298969f9bfc6a5257a6be196fc5a45369c9d7b", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641395816.253806", "at": 1641395816.5596437, "ts": "1641395816.569106"}, "1.0": {"digest": "", "placeholder": false, "length": 5, "channel": "C0OPS", "thread_ts": "1641395816.253806", "at": 1641395816.9538622, "ts": "1641395816.958893"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,1.64139581634187436106e+09,NULL,0);
INSERT INTO "turn" VALUES('D0ALICE:1641395817.237914','T0SANDBOX:D0ALICE:1641395817.237914','1641395817.237914','U0ALICE',1,'{"text": "talk"}',1.6413958172385997772e+09,9,'running',0,1.64139581726140880587e+09,'865b24f2-9461-4aa3-9385-3fa8dc4444c2','[]','[]','{"0.0": {"digest": "", "streaming": true, "placeholder": false, "length": 5, "channel": "D0ALICE", "thread_ts": "1641395817.237914", "at": 1641395817.2771263, "ts": "1641395817.282520"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641395817.773694','T0SANDBOX:C0GENERAL:1641395817.773694','1641395817.773694','U0ALICE',1,'{"text": "<@U0BOT> silent"}',1.64139581777437138562e+09,8,'running',0,1.64139581779464507104e+09,'5f69aa00-32ff-4f10-920e-718320e49279','[]','[]','{"0.0": {"digest": "", "placeholder": true, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641395817.773694", "at": 1641395818.5980544, "ts": "1641395818.822879"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641395818.823526','T0SANDBOX:C0GENERAL:1641395811.445971','1641395818.823526','U0ALICE',1,'{}',1.64139581883469676975e+09,6,'telling',0,NULL,NULL,'[]','[]','{"notice": {"digest": "54c50a71bf83f285645ddd4c213cdf0d99087a300cae1dd590342f00ce1c614a", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641395811.445971", "at": 1641395818.9436553}}',NULL,'"I will answer only mentions in this thread, until someone mentions me with `unmute`."','command',NULL,'person','thread',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641395818.851089','T0SANDBOX:C0GENERAL:1641395818.851089','1641395818.851089','U0BOB',1,'{}',1.64139581885200762749e+09,0,'telling',0,NULL,NULL,'[]','[]','{}',NULL,'"Mention me or send me a DM, and the agent answers in the thread. Each thread is one conversation. Once you have mentioned me in a thread, plain replies reach me too.\nThese are commands when they are the whole message:\n\u2022 `stop` ends the answer that is running, and keeps the text so far\n\u2022 `reset` starts a fresh conversation in this thread\n\u2022 `mute` makes me answer only mentions here, until you mention me with `unmute`\n\u2022 `pending` lists the approvals that are waiting for you\n\u2022 `help` shows this\nA message that is waiting its turn can still be edited, or deleted to withdraw it."','command',NULL,'person','author',NULL,0,NULL,NULL,0);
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
INSERT INTO "turn_usage" VALUES('C0GENERAL:1641395811.445971/0',1.64139581145109724998e+09,'default','U0ALICE','completed',0.123,0.124);
INSERT INTO "turn_usage" VALUES('C0GENERAL:1641395811.576311/0',1.64139581157710361483e+09,'default','U0ALICE','doubtful',NULL,0.207);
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
