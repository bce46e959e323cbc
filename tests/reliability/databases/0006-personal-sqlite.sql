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
INSERT INTO "audit" VALUES('f8dd205381584e4698f0b48ea52ed8f8',1.64139643750020956997e+09,'opened','anon-hhnnxw','"action"','ea0b381dabee41be9ba22a8fc672f95b','anon-hhnnxw','default','C0GENERAL','8dddd7a6-779c-4580-85cb-03c52ce72f4a','2f7a6089b42c9f3c6e882c4790bb893beb3533b1d7fbc069a1154a998ee06cf1','http://127.0.0.1:46655/archives/C0GENERAL/p1641396437479242');
INSERT INTO "audit" VALUES('6b3620dec9a24408896bedb316f60754',1.64139643753608679768e+09,'vote','U0BOB','""','ea0b381dabee41be9ba22a8fc672f95b','anon-hhnnxw','default','C0GENERAL','8dddd7a6-779c-4580-85cb-03c52ce72f4a','2f7a6089b42c9f3c6e882c4790bb893beb3533b1d7fbc069a1154a998ee06cf1','http://127.0.0.1:46655/archives/C0GENERAL/p1641396437479242');
INSERT INTO "audit" VALUES('12cbbd03172a437696154312089df282',1.64139643754248309133e+09,'vote','anon-hhnnxw','""','ea0b381dabee41be9ba22a8fc672f95b','anon-hhnnxw','default','C0GENERAL','8dddd7a6-779c-4580-85cb-03c52ce72f4a','2f7a6089b42c9f3c6e882c4790bb893beb3533b1d7fbc069a1154a998ee06cf1','http://127.0.0.1:46655/archives/C0GENERAL/p1641396437479242');
INSERT INTO "audit" VALUES('c4cf2712fbdf486491ef8f3f0cd24cd9',1.64139643754260897631e+09,'approved','anon-hhnnxw','"U0BOB anon-hhnnxw"','ea0b381dabee41be9ba22a8fc672f95b','anon-hhnnxw','default','C0GENERAL','8dddd7a6-779c-4580-85cb-03c52ce72f4a','2f7a6089b42c9f3c6e882c4790bb893beb3533b1d7fbc069a1154a998ee06cf1','http://127.0.0.1:46655/archives/C0GENERAL/p1641396437479242');
INSERT INTO "audit" VALUES('be52baf9675e491f98e624c7ac5c7f5f',1.64139643756288218503e+09,'sending','','""','ea0b381dabee41be9ba22a8fc672f95b','anon-hhnnxw','default','C0GENERAL','8dddd7a6-779c-4580-85cb-03c52ce72f4a','2f7a6089b42c9f3c6e882c4790bb893beb3533b1d7fbc069a1154a998ee06cf1','http://127.0.0.1:46655/archives/C0GENERAL/p1641396437479242');
INSERT INTO "audit" VALUES('44af098ea2de488ea3d5a02bdbcc7c97',1.64139643757029104228e+09,'taken','','""','ea0b381dabee41be9ba22a8fc672f95b','anon-hhnnxw','default','C0GENERAL','8dddd7a6-779c-4580-85cb-03c52ce72f4a','2f7a6089b42c9f3c6e882c4790bb893beb3533b1d7fbc069a1154a998ee06cf1','http://127.0.0.1:46655/archives/C0GENERAL/p1641396437479242');
INSERT INTO "audit" VALUES('84c1fdad334a47a388541b3e32ee04af',1.64139643925195479389e+09,'opened','U0ALICE','"action"','9c1f6f4a42d44c259de6e939861b1f15','U0ALICE','default','C0GENERAL','963d08fe-91ee-4df6-a36e-c97e70a9f5a0','01d225129d742906e46fcc51b07171f4b9deb5128e8ea1375b1ed1657f1668de','http://127.0.0.1:46655/archives/C0GENERAL/p1641396439176958');
INSERT INTO "audit" VALUES('16c05749941b4901b1c744650fb4b628',1.64139643944630742077e+09,'vote','U0BOB','""','9c1f6f4a42d44c259de6e939861b1f15','U0ALICE','default','C0GENERAL','963d08fe-91ee-4df6-a36e-c97e70a9f5a0','01d225129d742906e46fcc51b07171f4b9deb5128e8ea1375b1ed1657f1668de','http://127.0.0.1:46655/archives/C0GENERAL/p1641396439176958');
INSERT INTO "audit" VALUES('179114224e8d4aeab0268fb59b691165',1.64139643948170685762e+09,'opened','U0ALICE','"either"','86431d8c4f3e4f1195d64d5c8ddce4e2','U0ALICE','default','C0GENERAL','aa860268-b279-4e04-aae9-aa84a99b8655','44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854','http://127.0.0.1:46655/archives/C0GENERAL/p1641396439462957');
INSERT INTO "audit" VALUES('98891a4a61af45bdae9e52520c6c55c1',1.64139643966093468673e+09,'reply_held','U0ALICE','"only staging"','86431d8c4f3e4f1195d64d5c8ddce4e2','U0ALICE','default','C0GENERAL','aa860268-b279-4e04-aae9-aa84a99b8655','44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854','http://127.0.0.1:46655/archives/C0GENERAL/p1641396439462957');
INSERT INTO "audit" VALUES('ec1b83fe2c1f42a885759c87307b3221',1641396439.68431,'vote','U0BOB','""','86431d8c4f3e4f1195d64d5c8ddce4e2','U0ALICE','default','C0GENERAL','aa860268-b279-4e04-aae9-aa84a99b8655','44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854','http://127.0.0.1:46655/archives/C0GENERAL/p1641396439462957');
CREATE TABLE audit_action (
	id VARCHAR NOT NULL, 
	parts JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_action" VALUES('2f7a6089b42c9f3c6e882c4790bb893beb3533b1d7fbc069a1154a998ee06cf1','[{"erased": true}]');
INSERT INTO "audit_action" VALUES('01d225129d742906e46fcc51b07171f4b9deb5128e8ea1375b1ed1657f1668de','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "af8df171-5081-4fbc-90a5-17bb3553aeeb", "tool": "refund_order", "arguments": {"order": 4471}}}]');
INSERT INTO "audit_action" VALUES('44454c1285a1316698f011a62d753fe990cb8f67bbae565e4f22c9908143f854','[{"text": "Which one?"}]');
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
INSERT INTO "conversation" VALUES('T0SANDBOX:C0OPS:1641396438.461268','','',NULL,'b7c2f330-a138-4991-b5d1-5b94c56ffc57','1641396438.461268','0','["1641396438.461268"]','[]');
INSERT INTO "conversation" VALUES('T0SANDBOX:C0OPS:1641396438.506857','','',NULL,'0cd03ecb-418c-4f59-9122-cc3c79a12e19','1641396438.506857','0','["1641396438.506857"]','[]');
INSERT INTO "conversation" VALUES('T0SANDBOX:C0GENERAL:1641396439.176958','U0ALICE','b595101af3afe93343acb7181bc1593573485685c06d714e9a9398b0207f8952',NULL,'b97b4b34-d6af-431e-bf45-cd02d611f394','1641396439.228911','0','["1641396439.176958", "1641396439.228911"]','["1641396439.208538"]');
INSERT INTO "conversation" VALUES('T0SANDBOX:C0GENERAL:1641396439.462957','U0ALICE','b595101af3afe93343acb7181bc1593573485685c06d714e9a9398b0207f8952',NULL,'6cd1cb4b-f73e-4abb-893f-b5edb7dd625c','1641396439.462957','0','["1641396439.462957"]','[]');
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
INSERT INTO "device_flow" VALUES('U0BOB','gAAAAABh1bjX9K4bZhRu3PILGxE2MmQpkSy7F9vdz3NdM89nGCTTKRbHux_yxVClho-9xaemSlVzb6rnZDP_gtXuJt40jx2Z_ElRYyDowVPuNMF_hG5uzm3UiHQo3nH6r-jqJ6nbP7KRdCZUru3nCoPfddFrsXW-eAJnCLEF5zZuxJJpusrrP4SQYMLnkK3846qfiAkSd5EjN9sgNZrXVbMAy1ZoNzibocAR1PBpoomQHVzsXcYUZFJ4If6UoFQc9k51AQIev-FY07o1UgQAlS6ADNDka0F9t_6gORUF2MiU9PfWPaU4PC_PvLAJ_I6uXvavdVKLXrsT',0.2,1.64139643983321475984e+09,1.16413964392204074855e+10,NULL,NULL);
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
INSERT INTO "firing" VALUES('C0OPS:1641396438.461268','alerts','run','7917f1dd6232663cab385eeb3ec3e6ee9ce87ba859701e0ac7e4e87a047e064c',NULL,1.64139643846126794812e+09,1.64139643847022056576e+09);
INSERT INTO "firing" VALUES('C0OPS:1641396438.506857','alerts','run','820a13d37dfabf1016bc0d0dda260463afcb94a234aebeff183ff0d8fedce4f3',NULL,1.64139643850685691835e+09,1.64139643851059198378e+09);
INSERT INTO "firing" VALUES('C0OPS:1641396438.734028','alerts','point','820a13d37dfabf1016bc0d0dda260463afcb94a234aebeff183ff0d8fedce4f3','C0OPS:1641396438.506857',1.64139643873402810096e+09,1.64139643873739337924e+09);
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
INSERT INTO "gate" VALUES('9c1f6f4a42d44c259de6e939861b1f15','T0SANDBOX:C0GENERAL:1641396439.176958','C0GENERAL:1641396439.228911','U0ALICE','default','963d08fe-91ee-4df6-a36e-c97e70a9f5a0','33336f080173667dde27b59cf374ccb7b06ee34be91104e60c724300939b547e','action','[{"text": "This action needs approval."}, {"data": {"type": "noorle.gate_request", "gate_id": "af8df171-5081-4fbc-90a5-17bb3553aeeb", "tool": "refund_order", "arguments": {"order": 4471}}}]','open',1.64139643925171971319e+09,1.64139649945014023781e+09,0,'["U0BOB"]',NULL,'[]','""','[]','""',NULL,'{}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
INSERT INTO "gate" VALUES('86431d8c4f3e4f1195d64d5c8ddce4e2','T0SANDBOX:C0GENERAL:1641396439.462957','C0GENERAL:1641396439.462957','U0ALICE','default','aa860268-b279-4e04-aae9-aa84a99b8655','cc0ce07e869dabd7de4a446bf86adc9103022346b73463799b54b702f7b5b118','either','[{"text": "Which one?"}]','open',1.64139643948153185837e+09,1.64139649968699336056e+09,0,'["U0BOB"]',NULL,'[]','""','[]','""',NULL,'{"number": 1, "turn_id": "C0GENERAL:1641396439.653303", "author": "U0ALICE", "edited_ts": "0", "text": "only staging", "file_names": [], "is_held": true}',NULL,'fe79a4bc204057700f318b96c530fdedec370831ecd8fac230977cb2eee3414d');
CREATE TABLE login (
	id VARCHAR NOT NULL, 
	sealed VARCHAR NOT NULL, 
	refreshing_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "login" VALUES('U0ALICE','gAAAAABh1bjX8w5snRqXZDCx3z1jHCiMqZmhfcrygMbzwuE6lG3f7LHhEYAhb4DsRmxbCzwAH0q3tGAwFpzEMQbJ8ocxpVhH6B691wtbS6svUwxNFqo8mt8if5zhjfuxAVTPwmi16d-lBWbkpezXi71u9Mr1jDiKng-G46PzFmXQ4WqXveEuLE96NShVD623Xhl8q8f2sNpZ-2FTPP4-SPTIWaI2utWhACsosLLXzYlcrRCXYZtiHgztTi1M7wmia_c2TJIVG_2IacHaCtcHBPC1vpJ9SqLeDcuL2h7C41W_MUO8yt2mG0UOF-XwF8cLJ2tVc8BMSsxgDxWa5pHitJ2tPx3tObqJPk2UZi9mPqArZUXdt0tANH9fcGAmIqt9BR7fKP3j76r2iqeNZSFy6mo0MiqLMe2cX250_WFaIU9KRZhOSIgX1g0XBfwD90WwiQjH3Hwc7TRvy3y78zfZnouNZzY-_P6-AIcZtOohW20OT-yb9lgSIdmyZ3G-edBJGWViGYKF5AQWRi2sX2XlQweppXSVychjpOGRdllD2ABzAhALn7xshx4r-rWTZIONPaCKyCIaYs_bld8etqvUMTaz6pAvnZVUe3iMq7e-xBcNRo6__pBfKrsVCaoB7SW4K6JEDX857K95',0.0);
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
INSERT INTO "rating" VALUES('C0GENERAL:1641396437.479242/1','anon-hhnnxw',1.64139643774673199658e+09,0,'""','http://127.0.0.1:46655/archives/C0GENERAL/p1641396437740690?thread_ts=1641396437.479242');
INSERT INTO "rating" VALUES('C0GENERAL:1641396439.176958/0','U0ALICE',1.64139643920279693599e+09,0,'"Too little about owls."','http://127.0.0.1:46655/archives/C0GENERAL/p1641396439199060?thread_ts=1641396439.176958');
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
INSERT INTO "spend" VALUES(1,1.64139643724712133406e+09,'{"at": 1641396437.2471213, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(2,1.64139643726426529878e+09,'{"at": 1641396437.2642653, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(3,1.64139643747071933745e+09,'{"at": 1641396437.4707193, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(4,1.64139643751061391823e+09,'{"at": 1641396437.510614, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(5,1.64139643751525425912e+09,'{"at": 1641396437.5152543, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(6,1.6413964375332221985e+09,'{"at": 1641396437.5332222, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(7,1.6413964375399138927e+09,'{"at": 1641396437.539914, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(8,1.64139643755043983458e+09,'{"at": 1641396437.5504398, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(9,1.64139643755681204802e+09,'{"at": 1641396437.556812, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"conversations.replies": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(10,1.64139643757073640825e+09,'{"at": 1641396437.5707364, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.startStream": 1}, "started": 1, "seats": {"STREAM": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(11,1.64139643773417282109e+09,'{"at": 1641396437.7341728, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(12,1.64139643775395894045e+09,'{"at": 1641396437.753959, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"views.open": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(13,1.64139643848988485332e+09,'{"at": 1641396438.4898849, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(14,1.6413964384942176342e+09,'{"at": 1641396438.4942176, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(15,1.64139643871948814391e+09,'{"at": 1641396438.7194881, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(16,1.6413964389334733486e+09,'{"at": 1641396438.9334733, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.postMessage": 1, "C0OPS": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(17,1.64139643895547461503e+09,'{"at": 1641396438.9554746, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(18,1.64139643896370196344e+09,'{"at": 1641396438.963702, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(19,1.64139643917030119898e+09,'{"at": 1641396439.1703012, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(20,1.641396439191876173e+09,'{"at": 1641396439.1918762, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 1, "seats": {"EDIT": 1}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(21,1.64139643919619584088e+09,'{"at": 1641396439.1961958, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(22,1.64139643920474386212e+09,'{"at": 1641396439.2047439, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"views.open": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(23,1.64139643922210383417e+09,'{"at": 1641396439.2221038, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(24,1.64139643923936200142e+09,'{"at": 1641396439.239362, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"conversations.replies": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(25,1.64139643942374420168e+09,'{"at": 1641396439.4237442, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(26,1.64139643944279694552e+09,'{"at": 1641396439.442797, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(27,1.64139643945560455319e+09,'{"at": 1641396439.4556046, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(28,1.64139643964609956735e+09,'{"at": 1641396439.6460996, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.postMessage": 1, "C0GENERAL": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(29,1.64139643965904617308e+09,'{"at": 1641396439.6590462, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(30,1.64139643966388940814e+09,'{"at": 1641396439.6638894, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.postEphemeral": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(31,1.64139643966917204856e+09,'{"at": 1641396439.669172, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(32,1.64139643968180871016e+09,'{"at": 1641396439.6818087, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"users.info": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
INSERT INTO "spend" VALUES(33,1641396439.68997,'{"at": 1641396439.68997, "replica": "6b0346da90184e2d9e1d94784bd79393", "calls": {"chat.update": 1}, "started": 0, "seats": {}, "pauses": {}, "returned": []}');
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
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396437.222657','C0GENERAL','1641396437.222657','[]',1,NULL,NULL,NULL,NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396437.479242','C0GENERAL','1641396437.479242','[]',1,NULL,NULL,'default',NULL,0,NULL,'[1641396437.4999628, 1641396437.5425406]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396438.461268','C0OPS','1641396438.461268','[]',1,NULL,NULL,'default',NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396438.506857','C0OPS','1641396438.506857','[]',1,NULL,NULL,'default',NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0OPS:1641396438.734028','C0OPS','1641396438.734028','[]',1,NULL,NULL,NULL,NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396438.944296','C0GENERAL','1641396438.944296','["U0ALICE"]',1,NULL,NULL,NULL,NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396439.176958','C0GENERAL','1641396439.176958','["U0ALICE", "U0BOB"]',2,1.6413964994409656525e+09,1.64139644046083068846e+09,'default',NULL,0,NULL,'[]',NULL,'[]');
INSERT INTO "thread" VALUES('T0SANDBOX:C0GENERAL:1641396439.462957','C0GENERAL','1641396439.462957','["U0ALICE"]',3,1.64139649968699336056e+09,NULL,'default',NULL,0,NULL,'[]',NULL,'["1641396439.653303"]');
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
INSERT INTO "turn" VALUES('C0GENERAL:1641396437.222657','T0SANDBOX:C0GENERAL:1641396437.222657','1641396437.222657','anon-hhnnxw',1,'{}',1.64139643722480416294e+09,0,'done',0,NULL,NULL,'[]','[]','{}',NULL,'""','command',1.64139643747383952134e+09,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641396437.479242','T0SANDBOX:C0GENERAL:1641396437.479242','1641396437.479242','anon-hhnnxw',1,'{}',1.64139643748015689852e+09,1,'done',0,1.64139643749295759201e+09,NULL,'[]','[{}]','{"ea0b381dabee41be9ba22a8fc672f95b.card": {"digest": "18d32ce2b892ebcdaf498d2d0950ad10c53d3da9edbabb5221016fd872cd249c", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396437.479242", "at": 1641396437.516075, "ts": "1641396437.518777"}, "1.0": {"digest": "352705997cd242000583b031e53b38ab270506c03efcf5c4c2d1c55eab9fa3c4", "placeholder": false, "length": 9, "channel": "C0GENERAL", "thread_ts": "1641396437.479242", "at": 1641396437.7370574, "ts": "1641396437.740690"}}',NULL,'""','completed',1.64139643774517679213e+09,'person','author',NULL,0,NULL,NULL,1);
INSERT INTO "turn" VALUES('C0OPS:1641396438.461268','T0SANDBOX:C0OPS:1641396438.461268','1641396438.461268','B0ALERTS',1,'{}',1.64139643846268248558e+09,0,'done',0,1.64139643848559093472e+09,'7754fc94-cdf8-431c-87ea-291ebaa21578','[]','[]','{"0.0": {"digest": "a2570b242d22956f0c7575240999e3812ab64c861fa728c7cd2808afc53fef5a", "placeholder": false, "length": 23, "channel": "C0OPS", "thread_ts": "1641396438.461268", "at": 1641396438.4950738, "ts": "1641396438.498747"}}',NULL,'""','completed',1.64139643850325155256e+09,'automation','author',NULL,0,1.64139643850275182722e+09,'alerts',1);
INSERT INTO "turn" VALUES('C0OPS:1641396438.506857','T0SANDBOX:C0OPS:1641396438.506857','1641396438.506857','B0ALERTS',1,'{}',1.64139643850796055788e+09,1,'done',0,1.64139643852399921418e+09,'0db11dee-5fcc-42cf-8f2f-20b4e19ac187','[]','[]','{"0.0": {"digest": "b3a499315adf7218bd74ae392b664669d6e09de702d8e8a92449a96173af9bdc", "placeholder": false, "length": 23, "channel": "C0OPS", "thread_ts": "1641396438.506857", "at": 1641396438.7221916, "ts": "1641396438.725454"}}',NULL,'""','completed',1.64139643872856855395e+09,'automation','author',NULL,0,1.64139643872817659383e+09,'alerts',1);
INSERT INTO "turn" VALUES('C0OPS:1641396438.734028','T0SANDBOX:C0OPS:1641396438.734028','1641396438.734028','B0ALERTS',1,'{}',1.64139643873482823366e+09,2,'done',0,NULL,NULL,'[]','[]','{"notice": {"digest": "2a838e064ad8388fea9cea3b0e8fce1216fdb111728d724b10e698cbb9cdbc69", "placeholder": false, "length": 0, "channel": "C0OPS", "thread_ts": "1641396438.734028", "at": 1641396438.9358747, "ts": "1641396438.940110"}}',NULL,'"This has come up already. See <http://127.0.0.1:46655/archives/C0OPS/p1641396438506857|its thread>."','unsent',1.64139643894288301466e+09,'automation','author',NULL,0,NULL,'alerts',0);
INSERT INTO "turn" VALUES('C0GENERAL:1641396438.944296','T0SANDBOX:C0GENERAL:1641396438.944296','1641396438.944296','U0ALICE',1,'{}',1.64139643894522309301e+09,0,'done',0,NULL,NULL,'[]','[]','{}',NULL,'""','command',1.64139643917357492446e+09,'person','author',NULL,0,NULL,NULL,0);
INSERT INTO "turn" VALUES('C0GENERAL:1641396439.176958','T0SANDBOX:C0GENERAL:1641396439.176958','1641396439.176958','U0ALICE',1,'{}',1.64139643917770528796e+09,1,'done',0,1641396439.18793,'bc112b1e-4dc7-4393-8425-176c134595d7','[]','[]','{"0.0": {"digest": "1913ce8d5036c904aadc3171a64b0e47c3b8aed9ccef4b542f333afb955a12a5", "placeholder": false, "length": 11, "channel": "C0GENERAL", "thread_ts": "1641396439.176958", "at": 1641396439.1969736, "ts": "1641396439.199060"}}',NULL,'""','completed',1.64139643920139265053e+09,'person','author',NULL,0,1.64139643920116257667e+09,NULL,1);
INSERT INTO "turn" VALUES('C0GENERAL:1641396439.208538','T0SANDBOX:C0GENERAL:1641396439.176958','1641396439.208538','U0BOB',1,'{"text": "<@U0BOT> bats"}',1.64139643920905923838e+09,0,'logging_in',0,NULL,NULL,'[]','[]','{}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,1);
INSERT INTO "turn" VALUES('C0GENERAL:1641396439.228911','T0SANDBOX:C0GENERAL:1641396439.176958','1641396439.228911','U0ALICE',1,'{"text": "<@U0BOT> refund it"}',1.6413964392296037674e+09,2,'parked',0,1.64139643924434113506e+09,'963d08fe-91ee-4df6-a36e-c97e70a9f5a0','[]','[{"working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"9c1f6f4a42d44c259de6e939861b1f15.card": {"digest": "d60f4c2b9e62afee3edb1046d4e0f65bd348213dcc263f5246c6d598d847ac32", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396439.176958", "at": 1641396439.4276226, "ts": "1641396439.432466"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,1);
INSERT INTO "turn" VALUES('C0GENERAL:1641396439.462957','T0SANDBOX:C0GENERAL:1641396439.462957','1641396439.462957','U0ALICE',1,'{"text": "<@U0BOT> choose"}',1.64139643946352195742e+09,3,'parked',0,1.64139643947563767427e+09,'aa860268-b279-4e04-aae9-aa84a99b8655','[]','[{"working:": [0, "12ae32cb1ec02d01eda3581b127c1fee3b0dc53572ed6baf239721a03d82e126"]}]','{"86431d8c4f3e4f1195d64d5c8ddce4e2.card": {"digest": "907c1a42f971100c1b5ad383df114fd5860a08167ab5a4834c3cb50c39a059cf", "placeholder": false, "length": 0, "channel": "C0GENERAL", "thread_ts": "1641396439.462957", "at": 1641396439.6475992, "ts": "1641396439.650307"}}',NULL,'""',NULL,NULL,'person','author',NULL,0,NULL,NULL,1);
INSERT INTO "turn" VALUES('C0GENERAL:1641396439.653303','T0SANDBOX:C0GENERAL:1641396439.462957','1641396439.653303','U0ALICE',0,'{}',1.64139643965391850469e+09,4,'done',0,NULL,NULL,'[]','[]','{}',NULL,'""','reply',1.64139643966062283514e+09,'person','author',NULL,0,NULL,NULL,0);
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
INSERT INTO "turn_usage" VALUES('C0GENERAL:1641396437.479242/1',1.64139643748015689852e+09,'default','anon-hhnnxw','completed',NULL,0.265);
INSERT INTO "turn_usage" VALUES('C0OPS:1641396438.461268/0',1.64139643846268248558e+09,'default','','completed',0.04,0.041);
INSERT INTO "turn_usage" VALUES('C0OPS:1641396438.506857/0',1.64139643850796055788e+09,'default','','completed',0.22,0.221);
INSERT INTO "turn_usage" VALUES('C0GENERAL:1641396439.176958/0',1.64139643917770528796e+09,'default','U0ALICE','completed',0.023,0.024);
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
