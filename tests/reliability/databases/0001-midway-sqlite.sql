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
INSERT INTO "audit" VALUES('4927b85c6de144ddb5c746aea830e625',1.6413839543820106983e+09,'opened','U0ALICE','"action"','65a37e0e18bc4c3c95dbfd5573d89d24','U0ALICE','default','C0OPS','0427ec64-7a9b-4551-af99-53a9d89847fa','c9bf78f954652bbe21926958c4464a1c29bb4132f2a641f8b824805cc4b92ba9','http://127.0.0.1:39113/archives/C0OPS/p1641383954371595');
INSERT INTO "audit" VALUES('9c883cc39cd645f4b6f0ff58be5bed9f',1.64138395461931920048e+09,'vote','U0BOB','""','65a37e0e18bc4c3c95dbfd5573d89d24','U0ALICE','default','C0OPS','0427ec64-7a9b-4551-af99-53a9d89847fa','c9bf78f954652bbe21926958c4464a1c29bb4132f2a641f8b824805cc4b92ba9','http://127.0.0.1:39113/archives/C0OPS/p1641383954371595');
INSERT INTO "audit" VALUES('6075c1e6fda541aba08d384277877e4d',1.64138395482618880275e+09,'opened','U0ALICE','"action"','aa52d9b5131147bc99216789dcd7aa8f','U0ALICE','default','C0OPS','0ebcff3c-6227-4340-9d25-ba26b48f3722','e530aeb4769569e44d936d0914027a7b0655461db1d8fc567348f0f388e28455','http://127.0.0.1:39113/archives/C0OPS/p1641383954627472');
INSERT INTO "audit" VALUES('cbffa94a45874383abbf7ff0b3dc3545',1.64138395505651473998e+09,'vote','U0BOB','""','aa52d9b5131147bc99216789dcd7aa8f','U0ALICE','default','C0OPS','0ebcff3c-6227-4340-9d25-ba26b48f3722','e530aeb4769569e44d936d0914027a7b0655461db1d8fc567348f0f388e28455','http://127.0.0.1:39113/archives/C0OPS/p1641383954627472');
INSERT INTO "audit" VALUES('8a3ff5a988ab4b5fae3137cafb8b398f',1.64138395506939959531e+09,'vote','U0DANA','""','aa52d9b5131147bc99216789dcd7aa8f','U0ALICE','default','C0OPS','0ebcff3c-6227-4340-9d25-ba26b48f3722','e530aeb4769569e44d936d0914027a7b0655461db1d8fc567348f0f388e28455','http://127.0.0.1:39113/archives/C0OPS/p1641383954627472');
INSERT INTO "audit" VALUES('4ab15e4653424aaba2e215b5d63b8afc',1.64138395506943225859e+09,'approved','U0DANA','"U0BOB U0DANA"','aa52d9b5131147bc99216789dcd7aa8f','U0ALICE','default','C0OPS','0ebcff3c-6227-4340-9d25-ba26b48f3722','e530aeb4769569e44d936d0914027a7b0655461db1d8fc567348f0f388e28455','http://127.0.0.1:39113/archives/C0OPS/p1641383954627472');
INSERT INTO "audit" VALUES('cb84ef9296834d5a999df5c17fa7a42d',1.6413839550722641945e+09,'sending','','""','aa52d9b5131147bc99216789dcd7aa8f','U0ALICE','default','C0OPS','0ebcff3c-6227-4340-9d25-ba26b48f3722','e530aeb4769569e44d936d0914027a7b0655461db1d8fc567348f0f388e28455','http://127.0.0.1:39113/archives/C0OPS/p1641383954627472');
INSERT INTO "audit" VALUES('ce5e82fb9ce84a0581daa44405be8230',1.64138395507540130616e+09,'taken','','""','aa52d9b5131147bc99216789dcd7aa8f','U0ALICE','default','C0OPS','0ebcff3c-6227-4340-9d25-ba26b48f3722','e530aeb4769569e44d936d0914027a7b0655461db1d8fc567348f0f388e28455','http://127.0.0.1:39113/archives/C0OPS/p1641383954627472');
INSERT INTO "audit" VALUES('34c09635aa09430185489ca6d47ce636',1.64138395508156585689e+09,'opened','U0ALICE','"action"','a5392cc9554c4c80ab3635f997739dcb','U0ALICE','default','C0OPS','0ebcff3c-6227-4340-9d25-ba26b48f3722','2a17fb34e6e0cf520ecf2b3cafff7801174e62200715d620d67ed5c457c261be','http://127.0.0.1:39113/archives/C0OPS/p1641383954627472');
INSERT INTO "audit" VALUES('372670f4106948a4ae58e8fdf20d963f',1.64138395550202584264e+09,'opened','U0ALICE','"action"','7ccb369e950f4c209d8e14ce72a16a04','U0ALICE','default','C0OPS','131e61e5-8d07-4142-b04c-0c8ca5b8fe63','088e3d7cc5f7597260caecbe11eabef199875e49dc765c11737949486e3b4081','http://127.0.0.1:39113/archives/C0OPS/p1641383955078258');
INSERT INTO "audit" VALUES('20bc09cc316a487a9272db186db03114',1.64138395573321390153e+09,'vote','U0BOB','""','7ccb369e950f4c209d8e14ce72a16a04','U0ALICE','default','C0OPS','131e61e5-8d07-4142-b04c-0c8ca5b8fe63','088e3d7cc5f7597260caecbe11eabef199875e49dc765c11737949486e3b4081','http://127.0.0.1:39113/archives/C0OPS/p1641383955078258');
INSERT INTO "audit" VALUES('ef55a9fb2bd94fe48a587aec630dbf56',1.64138395574604201319e+09,'vote','U0DANA','""','7ccb369e950f4c209d8e14ce72a16a04','U0ALICE','default','C0OPS','131e61e5-8d07-4142-b04c-0c8ca5b8fe63','088e3d7cc5f7597260caecbe11eabef199875e49dc765c11737949486e3b4081','http://127.0.0.1:39113/archives/C0OPS/p1641383955078258');
INSERT INTO "audit" VALUES('fd6eecf500534766990b3229b5e732f5',1.64138395574607682224e+09,'approved','U0DANA','"U0BOB U0DANA"','7ccb369e950f4c209d8e14ce72a16a04','U0ALICE','default','C0OPS','131e61e5-8d07-4142-b04c-0c8ca5b8fe63','088e3d7cc5f7597260caecbe11eabef199875e49dc765c11737949486e3b4081','http://127.0.0.1:39113/archives/C0OPS/p1641383955078258');
INSERT INTO "audit" VALUES('39eb9638fbe0417e8a6b315ba7aede64',1.64138395574860763547e+09,'sending','','""','7ccb369e950f4c209d8e14ce72a16a04','U0ALICE','default','C0OPS','131e61e5-8d07-4142-b04c-0c8ca5b8fe63','088e3d7cc5f7597260caecbe11eabef199875e49dc765c11737949486e3b4081','http://127.0.0.1:39113/archives/C0OPS/p1641383955078258');
INSERT INTO "audit" VALUES('06956eb93aad4c188b28da078ff5ab0e',1.64138395595404934881e+09,'not_taken','','"The agent did not take this decision. Noorle takes decisions only from a user, and this bot has no stored login. If its credential is a service account''s, an admin must run `noorle-bridge login`.\n>injected fault\nIt is asked again below."','7ccb369e950f4c209d8e14ce72a16a04','U0ALICE','default','C0OPS','131e61e5-8d07-4142-b04c-0c8ca5b8fe63','088e3d7cc5f7597260caecbe11eabef199875e49dc765c11737949486e3b4081','http://127.0.0.1:39113/archives/C0OPS/p1641383955078258');
INSERT INTO "audit" VALUES('45c48ed8f03a4fa0bb8926d3fb13e3c6',1.64138395595410585409e+09,'opened','U0ALICE','"action"','50d381a69301401ba24043c92aff42e6','U0ALICE','default','C0OPS','131e61e5-8d07-4142-b04c-0c8ca5b8fe63','088e3d7cc5f7597260caecbe11eabef199875e49dc765c11737949486e3b4081','http://127.0.0.1:39113/archives/C0OPS/p1641383955078258');
INSERT INTO "audit" VALUES('7761b7c5487b41a48dde3833e9c1957f',1.64138395619194102283e+09,'opened','U0ALICE','"action"','3ab0975ac69f4e15a77f1dd2717cdabd','U0ALICE','default','C0OPS','6aa2904f-7817-4dcf-a672-61179c063811','0ab84cd67a4583b30a1cb9201a57f503c30418bd12fa4619fa2cd4db71cfe92c','http://127.0.0.1:39113/archives/C0OPS/p1641383955960379');
INSERT INTO "audit" VALUES('6441a14ee1c14a39bbbc102015736c85',1.6413839564228906631e+09,'vote','U0BOB','""','3ab0975ac69f4e15a77f1dd2717cdabd','U0ALICE','default','C0OPS','6aa2904f-7817-4dcf-a672-61179c063811','0ab84cd67a4583b30a1cb9201a57f503c30418bd12fa4619fa2cd4db71cfe92c','http://127.0.0.1:39113/archives/C0OPS/p1641383955960379');
INSERT INTO "audit" VALUES('8ca9cb83f3c642d2894a115ecb419477',1.64138395643565320964e+09,'vote','U0DANA','""','3ab0975ac69f4e15a77f1dd2717cdabd','U0ALICE','default','C0OPS','6aa2904f-7817-4dcf-a672-61179c063811','0ab84cd67a4583b30a1cb9201a57f503c30418bd12fa4619fa2cd4db71cfe92c','http://127.0.0.1:39113/archives/C0OPS/p1641383955960379');
INSERT INTO "audit" VALUES('4e9d2555237e4c5181d0dbba5e82ac84',1.64138395643568515774e+09,'approved','U0DANA','"U0BOB U0DANA"','3ab0975ac69f4e15a77f1dd2717cdabd','U0ALICE','default','C0OPS','6aa2904f-7817-4dcf-a672-61179c063811','0ab84cd67a4583b30a1cb9201a57f503c30418bd12fa4619fa2cd4db71cfe92c','http://127.0.0.1:39113/archives/C0OPS/p1641383955960379');
INSERT INTO "audit" VALUES('51ed3d35efeb43a284abe01abb281a61',1.64138395643778157236e+09,'overtaken','','"This was settled outside Slack, so no decision was sent from here."','3ab0975ac69f4e15a77f1dd2717cdabd','U0ALICE','default','C0OPS','6aa2904f-7817-4dcf-a672-61179c063811','0ab84cd67a4583b30a1cb9201a57f503c30418bd12fa4619fa2cd4db71cfe92c','http://127.0.0.1:39113/archives/C0OPS/p1641383955960379');
INSERT INTO "audit" VALUES('2fb3af07035542a3860e8aa09a63261f',1.64138395663809275623e+09,'opened','U0ALICE','"action"','f9aa8f836fc04e9999b6e18527b86f0f','U0ALICE','default','C0OPS','6aa2904f-7817-4dcf-a672-61179c063811','6abc7ad09b169f9a933237ca9f43e02208ee6712865ac22f83bf7af6a8fe1587','http://127.0.0.1:39113/archives/C0OPS/p1641383955960379');
INSERT INTO "audit" VALUES('41d0b17940544baba482ff6511247644',1.64138395710035896301e+09,'opened','U0ALICE','"action"','78c0cbfee66846aca38775651b7a5b0f','U0ALICE','default','C0OPS','61943cd0-0f00-47bc-8c39-59f875b9c3cc','01897e0376a48968bedf6658e47af95fa4e152d46ce7f3251264c12b2ba2d133','http://127.0.0.1:39113/archives/C0OPS/p1641383956864622');
INSERT INTO "audit" VALUES('dfbd48c8aa8c4727a029ee3bbcc4ba09',1.64138395733210086819e+09,'vote','U0BOB','""','78c0cbfee66846aca38775651b7a5b0f','U0ALICE','default','C0OPS','61943cd0-0f00-47bc-8c39-59f875b9c3cc','01897e0376a48968bedf6658e47af95fa4e152d46ce7f3251264c12b2ba2d133','http://127.0.0.1:39113/archives/C0OPS/p1641383956864622');
INSERT INTO "audit" VALUES('eda5ff131a844868af1c727e9cfd8ba0',1.6413839573452153206e+09,'vote','U0DANA','""','78c0cbfee66846aca38775651b7a5b0f','U0ALICE','default','C0OPS','61943cd0-0f00-47bc-8c39-59f875b9c3cc','01897e0376a48968bedf6658e47af95fa4e152d46ce7f3251264c12b2ba2d133','http://127.0.0.1:39113/archives/C0OPS/p1641383956864622');
INSERT INTO "audit" VALUES('a5760a064db4420db867e920d828c7dd',1.64138395734524917602e+09,'approved','U0DANA','"U0BOB U0DANA"','78c0cbfee66846aca38775651b7a5b0f','U0ALICE','default','C0OPS','61943cd0-0f00-47bc-8c39-59f875b9c3cc','01897e0376a48968bedf6658e47af95fa4e152d46ce7f3251264c12b2ba2d133','http://127.0.0.1:39113/archives/C0OPS/p1641383956864622');
INSERT INTO "audit" VALUES('55162270a95e4df8ac1d3baf1f2af4c7',1.64138395734854292866e+09,'sending','','""','78c0cbfee66846aca38775651b7a5b0f','U0ALICE','default','C0OPS','61943cd0-0f00-47bc-8c39-59f875b9c3cc','01897e0376a48968bedf6658e47af95fa4e152d46ce7f3251264c12b2ba2d133','http://127.0.0.1:39113/archives/C0OPS/p1641383956864622');
INSERT INTO "audit" VALUES('8dc0f315fa8e47979d2af7e8049284be',1.64138395787317562099e+09,'opened','U0ALICE','"action"','c6c21230bd1a400a8ef14760a856aaff','U0ALICE','default','C0OPS','187d97a9-a673-439a-ba30-85335673e509','eae4b844a62d89e81ac050e3b3ff1456b547766cacff77f4ab9fd562e1fc64e4','http://127.0.0.1:39113/archives/C0OPS/p1641383957859269');
INSERT INTO "audit" VALUES('62942ab43ad04b1f9569f21e893cf286',1.64138395810496711736e+09,'vote','U0BOB','""','c6c21230bd1a400a8ef14760a856aaff','U0ALICE','default','C0OPS','187d97a9-a673-439a-ba30-85335673e509','eae4b844a62d89e81ac050e3b3ff1456b547766cacff77f4ab9fd562e1fc64e4','http://127.0.0.1:39113/archives/C0OPS/p1641383957859269');
INSERT INTO "audit" VALUES('5c15ffdece9749b8963f0362d832e648',1.64138395811863851544e+09,'vote','U0DANA','""','c6c21230bd1a400a8ef14760a856aaff','U0ALICE','default','C0OPS','187d97a9-a673-439a-ba30-85335673e509','eae4b844a62d89e81ac050e3b3ff1456b547766cacff77f4ab9fd562e1fc64e4','http://127.0.0.1:39113/archives/C0OPS/p1641383957859269');
INSERT INTO "audit" VALUES('3b9495e8620f428e8f741d141d33fca7',1.64138395811867260926e+09,'approved','U0DANA','"U0BOB U0DANA"','c6c21230bd1a400a8ef14760a856aaff','U0ALICE','default','C0OPS','187d97a9-a673-439a-ba30-85335673e509','eae4b844a62d89e81ac050e3b3ff1456b547766cacff77f4ab9fd562e1fc64e4','http://127.0.0.1:39113/archives/C0OPS/p1641383957859269');
INSERT INTO "audit" VALUES('8e1d5b7926c74a698cc9c48a8a9e8d39',1.64138395812139058107e+09,'sending','','""','c6c21230bd1a400a8ef14760a856aaff','U0ALICE','default','C0OPS','187d97a9-a673-439a-ba30-85335673e509','eae4b844a62d89e81ac050e3b3ff1456b547766cacff77f4ab9fd562e1fc64e4','http://127.0.0.1:39113/archives/C0OPS/p1641383957859269');
INSERT INTO "audit" VALUES('eaa4483b815d4ff5b7bc7c06400774a1',1.64138395832724428178e+09,'moved_on','','"I did not hear back from the agent, but its task has moved on."','c6c21230bd1a400a8ef14760a856aaff','U0ALICE','default','C0OPS','187d97a9-a673-439a-ba30-85335673e509','eae4b844a62d89e81ac050e3b3ff1456b547766cacff77f4ab9fd562e1fc64e4','http://127.0.0.1:39113/archives/C0OPS/p1641383957859269');
CREATE TABLE audit_action (
	id VARCHAR NOT NULL, 
	parts JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_action" VALUES('c9bf78f954652bbe21926958c4464a1c29bb4132f2a641f8b824805cc4b92ba9','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "724497fc-6b1f-4f9a-ad51-eaf14fec8588", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('e530aeb4769569e44d936d0914027a7b0655461db1d8fc567348f0f388e28455','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "a7145889-eaad-4901-9355-82f3cc8e55d1", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('2a17fb34e6e0cf520ecf2b3cafff7801174e62200715d620d67ed5c457c261be','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "63a33667-37e6-4b46-b42a-ef8906edde54", "tool": "refund_order", "arguments": {"order": 1}}}]');
INSERT INTO "audit_action" VALUES('088e3d7cc5f7597260caecbe11eabef199875e49dc765c11737949486e3b4081','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "b578cd8c-c1a1-4346-a0a6-b27dec1221fa", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('0ab84cd67a4583b30a1cb9201a57f503c30418bd12fa4619fa2cd4db71cfe92c','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "5556a605-92b6-4b79-b1d8-06f391f9c04d", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('6abc7ad09b169f9a933237ca9f43e02208ee6712865ac22f83bf7af6a8fe1587','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "1facc2dd-415e-4c0b-b29f-c981c1015aaf", "tool": "refund_order", "arguments": {"order": 1}}}]');
INSERT INTO "audit_action" VALUES('01897e0376a48968bedf6658e47af95fa4e152d46ce7f3251264c12b2ba2d133','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "bb1e642e-ac7a-4fa3-8f89-59319f056970", "tool": "refund_order", "arguments": {"order": 0}}}]');
INSERT INTO "audit_action" VALUES('eae4b844a62d89e81ac050e3b3ff1456b547766cacff77f4ab9fd562e1fc64e4','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "aba89405-f5f0-46cd-9ece-96d76492ba33", "tool": "refund_order", "arguments": {"order": 0}}}]');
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
INSERT INTO "gate" VALUES('65a37e0e18bc4c3c95dbfd5573d89d24','T0SANDBOX:C0OPS:1641383954.371595','C0OPS:1641383954.371595','U0ALICE','default','0427ec64-7a9b-4551-af99-53a9d89847fa','cf37ce255f881749cebabb23436d79318c6fbdfe5a3ed42899fc7ec01ca7a158','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "724497fc-6b1f-4f9a-ad51-eaf14fec8588", "tool": "refund_order", "arguments": {"order": 0}}}]','open',1.64138395438195157046e+09,1.6413840146207866669e+09,0,'["U0BOB"]',NULL,'[]','""','[]','""');
INSERT INTO "gate" VALUES('aa52d9b5131147bc99216789dcd7aa8f','T0SANDBOX:C0OPS:1641383954.627472','C0OPS:1641383954.627472','U0ALICE','default','0ebcff3c-6227-4340-9d25-ba26b48f3722','53463240fecdd235c7bb4553fa295058d1f29eb1fc8f82ef2a38f68c11638bbe','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "a7145889-eaad-4901-9355-82f3cc8e55d1", "tool": "refund_order", "arguments": {"order": 0}}}]','closed',1.64138395482612729076e+09,1.6413839550693349838e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','""');
INSERT INTO "gate" VALUES('a5392cc9554c4c80ab3635f997739dcb','T0SANDBOX:C0OPS:1641383954.627472','C0OPS:1641383954.627472','U0ALICE','default','0ebcff3c-6227-4340-9d25-ba26b48f3722','4a954ac3d0f843a7ebaa1bd42a83acc7890d80c38ff30be85f3c8fc74ade50af','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "63a33667-37e6-4b46-b42a-ef8906edde54", "tool": "refund_order", "arguments": {"order": 1}}}]','open',1.6413839550815117359e+09,1.64138401508152318008e+09,0,'[]',NULL,'[]','""','[]','""');
INSERT INTO "gate" VALUES('7ccb369e950f4c209d8e14ce72a16a04','T0SANDBOX:C0OPS:1641383955.078258','C0OPS:1641383955.078258','U0ALICE','default','131e61e5-8d07-4142-b04c-0c8ca5b8fe63','005064f503a118041e35c1510cee34a015f3cec0e2f75548749558a30a1a2cf5','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "b578cd8c-c1a1-4346-a0a6-b27dec1221fa", "tool": "refund_order", "arguments": {"order": 0}}}]','closed',1.64138395550196695329e+09,1.64138395574597024915e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','"The agent did not take this decision. Noorle takes decisions only from a user, and this bot has no stored login. If its credential is a service account''s, an admin must run `noorle-bridge login`.\n>injected fault\nIt is asked again below."');
INSERT INTO "gate" VALUES('50d381a69301401ba24043c92aff42e6','T0SANDBOX:C0OPS:1641383955.078258','C0OPS:1641383955.078258','U0ALICE','default','131e61e5-8d07-4142-b04c-0c8ca5b8fe63','005064f503a118041e35c1510cee34a015f3cec0e2f75548749558a30a1a2cf5','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "b578cd8c-c1a1-4346-a0a6-b27dec1221fa", "tool": "refund_order", "arguments": {"order": 0}}}]','open',1.64138395595406723021e+09,1.64138401595408058158e+09,0,'[]',NULL,'[]','""','[]','""');
INSERT INTO "gate" VALUES('3ab0975ac69f4e15a77f1dd2717cdabd','T0SANDBOX:C0OPS:1641383955.960379','C0OPS:1641383955.960379','U0ALICE','default','6aa2904f-7817-4dcf-a672-61179c063811','6e1e5811cda49d78ecb5f8fdb6db0d46239f53fe4197e4a37639f8880bb9a1f6','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "5556a605-92b6-4b79-b1d8-06f391f9c04d", "tool": "refund_order", "arguments": {"order": 0}}}]','closed',1.64138395619188070294e+09,1.64138395643559408185e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','"This was settled outside Slack, so no decision was sent from here."');
INSERT INTO "gate" VALUES('f9aa8f836fc04e9999b6e18527b86f0f','T0SANDBOX:C0OPS:1641383955.960379','C0OPS:1641383955.960379','U0ALICE','default','6aa2904f-7817-4dcf-a672-61179c063811','7393d2b741791010cfb64d32a31e66d5dc0ffae2d1bd19b10a8af189702bd258','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "1facc2dd-415e-4c0b-b29f-c981c1015aaf", "tool": "refund_order", "arguments": {"order": 1}}}]','open',1.64138395663803291326e+09,1.64138401663804697986e+09,0,'[]',NULL,'[]','""','[]','""');
INSERT INTO "gate" VALUES('78c0cbfee66846aca38775651b7a5b0f','T0SANDBOX:C0OPS:1641383956.864622','C0OPS:1641383956.864622','U0ALICE','default','61943cd0-0f00-47bc-8c39-59f875b9c3cc','6ce17d87ddf06a86010ef51c91ae9e4ebb4c579e095584293210e42cd1c28bbe','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "bb1e642e-ac7a-4fa3-8f89-59319f056970", "tool": "refund_order", "arguments": {"order": 0}}}]','sending',1.64138395710029053693e+09,1.64138395734513711926e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','""');
INSERT INTO "gate" VALUES('c6c21230bd1a400a8ef14760a856aaff','T0SANDBOX:C0OPS:1641383957.859269','C0OPS:1641383957.859269','U0ALICE','default','187d97a9-a673-439a-ba30-85335673e509','0c2d7630a8a4e0886e3d1b634394f22a040456d38d9a8d130d1cc975cea8abfe','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "aba89405-f5f0-46cd-9ece-96d76492ba33", "tool": "refund_order", "arguments": {"order": 0}}}]','closed',1.64138395787312364572e+09,1.64138395811856675149e+09,0,'["U0BOB", "U0DANA"]','approve','["U0BOB", "U0DANA"]','""','[]','"I did not hear back from the agent, but its task has moved on."');
CREATE TABLE login (
	id VARCHAR NOT NULL, 
	sealed VARCHAR NOT NULL, 
	refreshing_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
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
INSERT INTO "spend" VALUES(1,1.64138395361341023442e+09,'{"at": 1641383953.6134102, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(2,1.6413839536198608875e+09,'{"at": 1641383953.619861, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(3,1.64138395362276172636e+09,'{"at": 1641383953.6227617, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(4,1.64138395385452485085e+09,'{"at": 1641383953.8545249, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}}');
INSERT INTO "spend" VALUES(5,1.64138395386509871481e+09,'{"at": 1641383953.8650987, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(6,1.64138395436644172675e+09,'{"at": 1641383954.3664417, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(7,1.64138395437717890743e+09,'{"at": 1641383954.377179, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 2}, "pauses": {}}');
INSERT INTO "spend" VALUES(8,1.64138395437946200375e+09,'{"at": 1641383954.379462, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(9,1.64138395438508391381e+09,'{"at": 1641383954.385084, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(10,1.64138395438628983502e+09,'{"at": 1641383954.3862898, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(11,1.64138395460794353488e+09,'{"at": 1641383954.6079435, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(12,1.64138395461783409123e+09,'{"at": 1641383954.617834, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(13,1.64138395462416195871e+09,'{"at": 1641383954.624162, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(14,1.64138395463278722761e+09,'{"at": 1641383954.6327872, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(15,1.64138395482218289378e+09,'{"at": 1641383954.822183, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(16,1.64138395504594731327e+09,'{"at": 1641383955.0459473, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(17,1.64138395505514335633e+09,'{"at": 1641383955.0551434, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(18,1.64138395505956149102e+09,'{"at": 1641383955.0595615, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(19,1641383955.06759,'{"at": 1641383955.06759, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"users.info": 2}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(20,1.64138395507154059415e+09,'{"at": 1641383955.0715406, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(21,1.64138395507570457459e+09,'{"at": 1641383955.0757046, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(22,1.64138395507939052579e+09,'{"at": 1641383955.0793905, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.stopStream": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(23,1.64138395508621191985e+09,'{"at": 1641383955.086212, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(24,1.64138395527652716635e+09,'{"at": 1641383955.2765272, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(25,1.64138395549767875667e+09,'{"at": 1641383955.4976788, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(26,1.64138395572439885141e+09,'{"at": 1641383955.7243989, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(27,1.64138395573178887372e+09,'{"at": 1641383955.7317889, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(28,1.64138395573648023604e+09,'{"at": 1641383955.7364802, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(29,1.6413839557445902824e+09,'{"at": 1641383955.7445903, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"users.info": 2}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(30,1.64138395574787330629e+09,'{"at": 1641383955.7478733, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(31,1.64138395595656514172e+09,'{"at": 1641383955.9565651, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(32,1.64138395595869541164e+09,'{"at": 1641383955.9586954, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(33,1.64138395596612858768e+09,'{"at": 1641383955.9661286, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(34,1641383956.188,'{"at": 1641383956.188, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(35,1.64138395641303014762e+09,'{"at": 1641383956.4130301, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(36,1.64138395642170286173e+09,'{"at": 1641383956.4217029, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(37,1.64138395642566633225e+09,'{"at": 1641383956.4256663, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(38,1641383956.43437,'{"at": 1641383956.43437, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"users.info": 2}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(39,1.64138395643723630909e+09,'{"at": 1641383956.4372363, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(40,1.64138395643919444088e+09,'{"at": 1641383956.4391944, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(41,1.64138395644302606578e+09,'{"at": 1641383956.443026, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(42,1.64138395663309454922e+09,'{"at": 1641383956.6330945, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(43,1.64138395685872101785e+09,'{"at": 1641383956.858721, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(44,1.6413839568719496727e+09,'{"at": 1641383956.8719497, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(45,1.6413839570954685211e+09,'{"at": 1641383957.0954685, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(46,1.64138395732244586947e+09,'{"at": 1641383957.3224459, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(47,1.64138395733044600488e+09,'{"at": 1641383957.330446, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(48,1.64138395733567476271e+09,'{"at": 1641383957.3356748, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(49,1.64138395734386968605e+09,'{"at": 1641383957.3438697, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"users.info": 2}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(50,1.64138395734760212892e+09,'{"at": 1641383957.3476021, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 0}, "pauses": {}}');
INSERT INTO "spend" VALUES(51,1.64138395735362792012e+09,'{"at": 1641383957.353628, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(52,1.64138395785450506205e+09,'{"at": 1641383957.854505, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.appendStream": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(53,1.64138395786714529987e+09,'{"at": 1641383957.8671453, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 2, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(54,1.6413839578696644306e+09,'{"at": 1641383957.8696644, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(55,1.64138395809450888629e+09,'{"at": 1641383958.094509, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(56,1.64138395810337305068e+09,'{"at": 1641383958.103373, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"users.info": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(57,1.64138395810839772225e+09,'{"at": 1641383958.1083977, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(58,1.64138395811727523803e+09,'{"at": 1641383958.1172752, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"users.info": 2}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(59,1.64138395812053918833e+09,'{"at": 1641383958.1205392, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 1, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(60,1.6413839583275210858e+09,'{"at": 1641383958.327521, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 2, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(61,1.64138395833021378516e+09,'{"at": 1641383958.3302138, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 2, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(62,1.64138395862597203257e+09,'{"at": 1641383958.625972, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.update": 1}, "started": 0, "seats": {"EDIT": 2, "STREAM": 1}, "pauses": {}}');
INSERT INTO "spend" VALUES(63,1.64138395863924098014e+09,'{"at": 1641383958.639241, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"EDIT": 2, "STREAM": 2}, "pauses": {}}');
INSERT INTO "spend" VALUES(64,1.64138395914056396491e+09,'{"at": 1641383959.140564, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.appendStream": 1}, "started": 0, "seats": {"EDIT": 2, "STREAM": 2}, "pauses": {}}');
INSERT INTO "spend" VALUES(65,1.64138396015296506883e+09,'{"at": 1641383960.152965, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 3, "STREAM": 2}, "pauses": {}}');
INSERT INTO "spend" VALUES(66,1.64138396016662359237e+09,'{"at": 1641383960.1666236, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {"EDIT": 3, "STREAM": 2}, "pauses": {}}');
INSERT INTO "spend" VALUES(67,1641383960.38751,'{"at": 1641383960.38751, "replica": "191b7736f77f4cda8e2e8b445ad4ccd6", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {"EDIT": 3, "STREAM": 2}, "pauses": {}}');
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
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641383953.606684','C0GENERAL','1641383953.606684','["U0ALICE"]',2,1.64138402016063690187e+09,1.64138396116256761545e+09,'default','dbfbcbc9-b43d-4d4a-adca-e43201640085',1,'1641383953.606684','[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641383953.629292','C0GENERAL','1641383953.629292','["U0ALICE"]',1,NULL,NULL,'default',NULL,0,NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641383953.858112','C0OPS','1641383953.858112','["U0ALICE"]',1,1.6413840138611047268e+09,1.64138395486529254912e+09,'default','a17f2d7b-86ac-4aa6-a992-5c709e2bd0ea',0,'1641383953.858112','[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641383954.371595','C0OPS','1641383954.371595','["U0ALICE"]',1,1.6413840146207866669e+09,NULL,'default','64a55253-f5b1-4bf0-a875-bf06ffed937c',0,'1641383954.371595','[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641383954.627472','C0OPS','1641383954.627472','["U0ALICE"]',3,1.64138401508152318008e+09,NULL,'default','b4c615f6-5975-46c1-b804-29693a51d13c',0,'1641383954.627472','[1641383954.8261273, 1641383955.069413]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641383955.078258','C0OPS','1641383955.078258','["U0ALICE"]',3,1.64138401595408058158e+09,NULL,'default','9b73f760-95ab-4ca0-8a16-daafac7b6728',0,'1641383955.078258','[1641383955.501967, 1641383955.746057]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641383955.960379','C0OPS','1641383955.960379','["U0ALICE"]',3,1.64138401663804697986e+09,NULL,'default','92927754-21de-497c-8666-127b1445a085',0,'1641383955.960379','[1641383956.1918807, 1641383956.4356654]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641383956.864622','C0OPS','1641383956.864622','["U0ALICE"]',3,1.64138401734292650223e+09,1.64138395834537649149e+09,'default','8b6dc12a-35c2-4711-8647-6c5e5a0ea28f',0,'1641383956.864622','[1641383957.1002905, 1641383957.3452291]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641383957.859269','C0OPS','1641383957.859269','["U0ALICE"]',3,1.64138401811636281011e+09,1.64138395911873841287e+09,'default','6c9e2e38-d171-481e-9880-c86c6b9f67df',0,'1641383957.859269','[1641383957.8731236, 1641383958.118652]');
INSERT INTO "thread" VALUES('T0SANDBOX:D0ALICE:1641383958.632897','D0ALICE','1641383958.632897','["U0ALICE"]',1,1.64138401863493752484e+09,1.64138395963961195942e+09,'default','2bba3178-c6a5-43aa-9ff9-82f5938278bc',0,'1641383958.632897','[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641383959.149049','C0GENERAL','1641383959.149049','["U0ALICE"]',1,1.64138401915146088603e+09,1.64138396015583443643e+09,'default','5b36276a-bb5f-4c57-9c9a-1b8b0460714c',0,'1641383959.149049','[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641383960.161748','C0GENERAL','1641383960.161748','["U0BOB"]',1,1.64138402016484904284e+09,NULL,NULL,NULL,0,NULL,'[]');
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
INSERT INTO "turn" VALUES('C0GENERAL:1641383953.606684','T0SANDBOX:C0GENERAL:1641383953.606684','1641383953.606684','U0ALICE',1,'{}',1.64138395360706448554e+09,0,'done',0,1641383953.61555,'87d05c1c-05d3-4d5f-bcc0-f4a9fd978f1e','[]','[]','{"0.0": {"digest": "6e19585fc4608f9fd515fd250ffd7b04b405095f2ec4898cff54e4785674ef15", "placeholder": false, "channel": "C0GENERAL", "thread_ts": "1641383953.606684", "at": 1641383953.6234176, "ts": "1641383953.625173"}}',NULL,'""','completed',1.64138395362658786776e+09);
INSERT INTO "turn" VALUES('C0GENERAL:1641383953.629292','T0SANDBOX:C0GENERAL:1641383953.629292','1641383953.629292','U0ALICE',1,'{"text": "<@U0BOT> quick, the one that was not heard"}',1.64138395362962865829e+09,1,'done',0,1.64138395363186526294e+09,NULL,'[]','[]','{"0.notice": {"digest": "625a4362941be59623f733e94f65dde923162a3738b7aa774dc23490704e9c69", "placeholder": false, "channel": "C0GENERAL", "thread_ts": "1641383953.629292", "at": 1641383953.8560066, "ts": "1641383953.857609"}}',NULL,'""','doubtful',1.64138395385946512226e+09);
INSERT INTO "turn" VALUES('C0OPS:1641383953.858112','T0SANDBOX:C0OPS:1641383953.858112','1641383953.858112','U0ALICE',1,'{"text": "<@U0BOT> talk"}',1.64138395385860419274e+09,2,'running',0,1.64138395386239433282e+09,'68a6e363-5020-4c23-83e2-724021a977db','[]','[]','{"0.0": {"digest": "", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383953.858112", "at": 1641383953.8658977, "ts": "1641383953.866819"}}',NULL,'""',NULL,NULL);
INSERT INTO "turn" VALUES('C0OPS:1641383954.371595','T0SANDBOX:C0OPS:1641383954.371595','1641383954.371595','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.64138395437188386915e+09,3,'parked',0,1.64138395437440943718e+09,'0427ec64-7a9b-4551-af99-53a9d89847fa','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383954.371595", "at": 1641383954.3800116, "ts": "1641383954.380918"}, "65a37e0e18bc4c3c95dbfd5573d89d24.card": {"digest": "97cb52fbbdd99e6d66a544252facbc6c13664d4a1af6e04abbf9b10b5ae18bd8", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383954.371595", "at": 1641383954.6095233, "ts": "1641383954.611432"}}',NULL,'""',NULL,NULL);
INSERT INTO "turn" VALUES('C0OPS:1641383954.627472','T0SANDBOX:C0OPS:1641383954.627472','1641383954.627472','U0ALICE',1,'{"text": "<@U0BOT> refund and refund"}',1.64138395462778401371e+09,4,'parked',0,1.64138395463020873073e+09,'0ebcff3c-6227-4340-9d25-ba26b48f3722','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"]}, {"answer": [32, "3fd3b8bb4380b431d84471a32fafe6293678c1a6edc32a35b40c5bb72b59a6d9"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383954.627472", "at": 1641383954.8231816, "ts": "1641383954.824648"}, "aa52d9b5131147bc99216789dcd7aa8f.card": {"digest": "e4adb2811f32e92889838ed6a7895c7929e5a7b841c7b72e40f6d6b2fcf180c3", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383954.627472", "at": 1641383955.0470273, "ts": "1641383955.048486"}, "1.0": {"digest": "403c5c1f86dd467c2738d49289c1ff36a627b3644c88c03f9e55ee37b94f35e1", "streaming": false, "channel": "C0OPS", "thread_ts": "1641383954.627472", "at": 1641383955.076739, "ts": "1641383955.077967"}, "a5392cc9554c4c80ab3635f997739dcb.card": {"digest": "fb24e8374c09680ac263292e6331a65714f20e13955ce386c53de9cf54a8a006", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383954.627472", "at": 1641383955.277787, "ts": "1641383955.279316"}}',NULL,'""',NULL,NULL);
INSERT INTO "turn" VALUES('C0OPS:1641383955.078258','T0SANDBOX:C0OPS:1641383955.078258','1641383955.078258','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.64138395507849717139e+09,5,'parked',0,1.6413839550831973553e+09,'131e61e5-8d07-4142-b04c-0c8ca5b8fe63','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"]}, {"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383955.078258", "at": 1641383955.4990637, "ts": "1641383955.500575"}, "7ccb369e950f4c209d8e14ce72a16a04.card": {"digest": "46197963cb2e225b3774af8964fdb0c608f0572b3b617d18ee80344632345f4c", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383955.078258", "at": 1641383955.7258887, "ts": "1641383955.727395"}, "50d381a69301401ba24043c92aff42e6.card": {"digest": "60867dc1fbfec24d22b5c21d06198ca3cb5117de18091aae71b3c522cfc2f20d", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383955.078258", "at": 1641383955.9595182, "ts": "1641383955.960638"}}',NULL,'""',NULL,NULL);
INSERT INTO "turn" VALUES('C0OPS:1641383955.960379','T0SANDBOX:C0OPS:1641383955.960379','1641383955.960379','U0ALICE',1,'{"text": "<@U0BOT> refund and refund"}',1.64138395596125149728e+09,6,'parked',0,1.64138395596398806576e+09,'6aa2904f-7817-4dcf-a672-61179c063811','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"]}, {"answer": [32, "3fd3b8bb4380b431d84471a32fafe6293678c1a6edc32a35b40c5bb72b59a6d9"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383955.960379", "at": 1641383956.1892245, "ts": "1641383956.190580"}, "3ab0975ac69f4e15a77f1dd2717cdabd.card": {"digest": "d95aceced419051680666479b9150a4e886f9fd5bd4669c86654d426a8a51a91", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383955.960379", "at": 1641383956.4143667, "ts": "1641383956.415907"}, "1.0": {"digest": "403c5c1f86dd467c2738d49289c1ff36a627b3644c88c03f9e55ee37b94f35e1", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383955.960379", "at": 1641383956.6344955, "ts": "1641383956.636139"}, "f9aa8f836fc04e9999b6e18527b86f0f.card": {"digest": "2fa3f5a0df5596c312d95e7df5d3937d2cd3a77b0c74d4debff7a1f1de6f948e", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383955.960379", "at": 1641383956.8599927, "ts": "1641383956.861521"}}',NULL,'""',NULL,NULL);
INSERT INTO "turn" VALUES('C0OPS:1641383956.864622','T0SANDBOX:C0OPS:1641383956.864622','1641383956.864622','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.64138395686501574518e+09,7,'parked',0,1.64138395686887502669e+09,'61943cd0-0f00-47bc-8c39-59f875b9c3cc','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383956.864622", "at": 1641383957.0968754, "ts": "1641383957.098441"}, "78c0cbfee66846aca38775651b7a5b0f.card": {"digest": "c9c6772ca4aaaa79c59862aad5983ced50bf4a9b9314a64e5a173662bc1a8b1a", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383956.864622", "at": 1641383957.3237991, "ts": "1641383957.325673"}, "1.0": {"digest": "", "streaming": true, "channel": "C0OPS", "thread_ts": "1641383956.864622", "at": 1641383957.354646, "ts": "1641383957.355913"}}',NULL,'""',NULL,NULL);
INSERT INTO "turn" VALUES('C0OPS:1641383957.859269','T0SANDBOX:C0OPS:1641383957.859269','1641383957.859269','U0ALICE',1,'{"text": "<@U0BOT> refund"}',1.64138395786001586914e+09,8,'running',0,1.64138395786408710481e+09,'187d97a9-a673-439a-ba30-85335673e509','[]','[{"answer": [16, "b49ef6fb58a66964983ce90070ed43e68425211b0e3f7ce4627dc5997b747c78"]}]','{"0.0": {"digest": "176f2b5aaeec85654fbc7f90f5690e36286db3639251066b4a9b4f88f6ae93b5", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383957.859269", "at": 1641383957.8704479, "ts": "1641383957.871835"}, "c6c21230bd1a400a8ef14760a856aaff.card": {"digest": "", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383957.859269", "at": 1641383958.0958788, "ts": "1641383958.097891"}, "1.0": {"digest": "", "placeholder": false, "channel": "C0OPS", "thread_ts": "1641383957.859269", "at": 1641383958.3289812, "ts": "1641383958.331876"}}',NULL,'""',NULL,NULL);
INSERT INTO "turn" VALUES('D0ALICE:1641383958.632897','T0SANDBOX:D0ALICE:1641383958.632897','1641383958.632897','U0ALICE',1,'{"text": "talk"}',1.64138395863334059718e+09,9,'running',0,1.64138395863624548913e+09,'dec68816-4919-4ae2-9c20-f1db28490624','[]','[]','{"0.0": {"digest": "", "streaming": true, "channel": "D0ALICE", "thread_ts": "1641383958.632897", "at": 1641383958.6404307, "ts": "1641383958.641792"}}',NULL,'""',NULL,NULL);
INSERT INTO "turn" VALUES('C0GENERAL:1641383959.149049','T0SANDBOX:C0GENERAL:1641383959.149049','1641383959.149049','U0ALICE',1,'{"text": "<@U0BOT> silent"}',1.64138395914968419075e+09,10,'running',0,1.64138395915298199653e+09,'bd8e6870-b5c5-4b41-bbc1-3384d5afeb89','[]','[]','{"0.0": {"digest": "", "placeholder": true, "channel": "C0GENERAL", "thread_ts": "1641383959.149049", "at": 1641383960.1548202, "ts": "1641383960.156725"}}',NULL,'""',NULL,NULL);
INSERT INTO "turn" VALUES('C0GENERAL:1641383960.157029','T0SANDBOX:C0GENERAL:1641383953.606684','1641383960.157029','U0ALICE',1,'{}',1.64138396015805459017e+09,8,'telling',0,NULL,NULL,'[]','[]','{"notice": {"digest": "54c50a71bf83f285645ddd4c213cdf0d99087a300cae1dd590342f00ce1c614a", "placeholder": false, "channel": "C0GENERAL", "thread_ts": "1641383953.606684", "at": 1641383960.3887248}}',NULL,'"I will answer only mentions in this thread, until someone mentions me with `unmute`."','command',NULL);
INSERT INTO "turn" VALUES('C0GENERAL:1641383960.161748','T0SANDBOX:C0GENERAL:1641383960.161748','1641383960.161748','U0BOB',1,'{}',1.64138396016337776185e+09,0,'telling',0,NULL,NULL,'[]','[]','{}',NULL,'"Mention me or send me a DM, and the agent answers in the thread. Each thread is one conversation. Once you have mentioned me in a thread, plain replies reach me too.\nThese are commands when they are the whole message:\n\u2022 `stop` ends the answer that is running, and keeps the text so far\n\u2022 `reset` starts a fresh conversation in this thread\n\u2022 `mute` makes me answer only mentions here, until you mention me with `unmute`\n\u2022 `help` shows this\nA message that is waiting its turn can still be edited, or deleted to withdraw it."','command',NULL);
CREATE INDEX ix_audit_at ON audit (at);
CREATE INDEX ix_gate_state ON gate (state);
CREATE INDEX ix_gate_turn_id ON gate (turn_id);
CREATE INDEX ix_signal_thread_id ON signal (thread_id);
CREATE INDEX ix_thread_wake_at ON thread (wake_at);
CREATE INDEX ix_turn_author ON turn (author, received_at);
CREATE INDEX ix_turn_ended_at ON turn (ended_at);
CREATE INDEX ix_turn_thread ON turn (thread_id, state);
COMMIT;
