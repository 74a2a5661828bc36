BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE changes (
	id INTEGER NOT NULL, 
	"trigger" TEXT NOT NULL, 
	part INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	step TEXT NOT NULL, 
	edit TEXT, 
	state TEXT NOT NULL, 
	error TEXT NOT NULL, 
	undone_by TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "changes" VALUES(1,'20013914602842c89caeebb41faa0088',0,1.79964660014432692525e+09,'{"change":{"before":null,"after":{"id":"","title":"write report","source":"iris-own","due":"2027-01-14","fixed":false,"not_before":null,"minutes":180,"priority":"high","tags":["work"],"repeat":null,"from_completion":false,"created":null,"done":false,"remind":false,"origin":{"document":"","uid":"37e94ee5-03f7-425a-b730-c41bd6bfac11","occurrence":""}},"edit":null,"kind":"task"},"title":"write report","echo":"Added: write report · due Thu · 3 h · high priority · #work"}','{"key":"37e94ee5-03f7-425a-b730-c41bd6bfac11","before":null,"after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTODO\r\nUID:37e94ee5-03f7-425a-b730-c41bd6bfac11\r\nCREATED:20270111T055000Z\r\nSTATUS:NEEDS-ACTION\r\nSUMMARY:write report\r\nCATEGORIES:work\r\nPRIORITY:1\r\nESTIMATED-DURATION:PT180M\r\nDUE;VALUE=DATE:20270114\r\nDTSTAMP:20270111T055000Z\r\nLAST-MODIFIED:20270111T055000Z\r\nEND:VTODO\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
INSERT INTO "changes" VALUES(2,'4ef58a0587534d5da65e37042e96fc64',0,1.79964660001824092866e+09,'{"change":{"before":null,"after":{"id":"","title":"water plants","source":"iris-own","due":"2027-01-11","fixed":false,"not_before":null,"minutes":null,"priority":null,"tags":[],"repeat":"FREQ=DAILY;INTERVAL=3","from_completion":true,"created":null,"done":false,"remind":false,"origin":{"document":"","uid":"cac803b6-1762-44ac-91bc-e990e8f63e2e","occurrence":""}},"edit":null,"kind":"task"},"title":"water plants","echo":"Added: water plants · due today · every 3 days after it is done"}','{"key":"cac803b6-1762-44ac-91bc-e990e8f63e2e","before":null,"after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTODO\r\nUID:cac803b6-1762-44ac-91bc-e990e8f63e2e\r\nCREATED:20270111T055000Z\r\nSTATUS:NEEDS-ACTION\r\nSUMMARY:water plants\r\nDUE;VALUE=DATE:20270111\r\nDTSTART;VALUE=DATE:20270111\r\nRRULE:FREQ=DAILY;INTERVAL=3\r\nX-IRIS-REPEAT-FROM-COMPLETION:TRUE\r\nDTSTAMP:20270111T055000Z\r\nLAST-MODIFIED:20270111T055000Z\r\nEND:VTODO\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
INSERT INTO "changes" VALUES(3,'356f0025018c4eecb893ecfab63fe866',0,1.79964660001231288913e+09,'{"change":{"before":null,"after":{"id":"","title":"Müller anrufen","source":"iris-own","due":"2027-01-11","fixed":false,"not_before":null,"minutes":15,"priority":null,"tags":[],"repeat":null,"from_completion":false,"created":null,"done":false,"remind":false,"origin":{"document":"","uid":"f022f7ab-15d1-4232-9adf-287730546d61","occurrence":""}},"edit":null,"kind":"task"},"title":"Müller anrufen","echo":"Added: Müller anrufen · due today · 15 min"}','{"key":"f022f7ab-15d1-4232-9adf-287730546d61","before":null,"after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTODO\r\nUID:f022f7ab-15d1-4232-9adf-287730546d61\r\nCREATED:20270111T055000Z\r\nSTATUS:NEEDS-ACTION\r\nSUMMARY:Müller anrufen\r\nESTIMATED-DURATION:PT15M\r\nDUE;VALUE=DATE:20270111\r\nDTSTAMP:20270111T055000Z\r\nLAST-MODIFIED:20270111T055000Z\r\nEND:VTODO\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
INSERT INTO "changes" VALUES(4,'607026155931441fa1f89c07b5d0631a',0,1.79964660001403403289e+09,'{"change":{"before":null,"after":{"id":"","title":"renew passport","source":"iris-own","due":null,"fixed":false,"not_before":null,"minutes":null,"priority":null,"tags":[],"repeat":null,"from_completion":false,"created":null,"done":false,"remind":false,"origin":{"document":"","uid":"212d2635-c592-4d92-a456-880530b29260","occurrence":""}},"edit":null,"kind":"task"},"title":"renew passport","echo":"Added: renew passport"}','{"key":"212d2635-c592-4d92-a456-880530b29260","before":null,"after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTODO\r\nUID:212d2635-c592-4d92-a456-880530b29260\r\nCREATED:20270111T055000Z\r\nSTATUS:NEEDS-ACTION\r\nSUMMARY:renew passport\r\nDTSTAMP:20270111T055000Z\r\nLAST-MODIFIED:20270111T055000Z\r\nEND:VTODO\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
INSERT INTO "changes" VALUES(5,'e7d45d22ba8945c18e6ce6d38c6a25ae',0,1.79964660001274609569e+09,'{"change":{"before":null,"after":{"id":"","title":"Waiting on Kim for the contract","source":"iris-own","due":"2027-01-14","fixed":false,"not_before":"2027-01-14","minutes":null,"priority":null,"tags":["waiting"],"repeat":null,"from_completion":false,"created":null,"done":false,"remind":false,"origin":{"document":"","uid":"a3d81673-726f-4628-a159-3ad787d9a2f4","occurrence":""}},"edit":null,"kind":"task"},"title":"Waiting on Kim for the contract","echo":"Added: Waiting on Kim for the contract · due Thu"}','{"key":"a3d81673-726f-4628-a159-3ad787d9a2f4","before":null,"after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTODO\r\nUID:a3d81673-726f-4628-a159-3ad787d9a2f4\r\nCREATED:20270111T055000Z\r\nSTATUS:NEEDS-ACTION\r\nSUMMARY:Waiting on Kim for the contract\r\nCATEGORIES:waiting\r\nDUE;VALUE=DATE:20270114\r\nDTSTART;VALUE=DATE:20270114\r\nDTSTAMP:20270111T055000Z\r\nLAST-MODIFIED:20270111T055000Z\r\nEND:VTODO\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
INSERT INTO "changes" VALUES(6,'4823aa7e63ff434eba969efe8020fd15',0,1.79964660002047491076e+09,'{"change":{"before":null,"after":{"id":"","title":"take the bins out","source":"iris-own","due":"2027-01-12T19:00:00+01:00","fixed":true,"not_before":null,"minutes":null,"priority":null,"tags":[],"repeat":null,"from_completion":false,"created":null,"done":false,"remind":true,"origin":{"document":"","uid":"25129506-a303-4906-b234-b66304fe577f","occurrence":""}},"edit":null,"kind":"task"},"title":"take the bins out","echo":"Reminder: take the bins out · tomorrow 19:00"}','{"key":"25129506-a303-4906-b234-b66304fe577f","before":null,"after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTODO\r\nUID:25129506-a303-4906-b234-b66304fe577f\r\nCREATED:20270111T055000Z\r\nSTATUS:NEEDS-ACTION\r\nSUMMARY:take the bins out\r\nDUE:20270112T180000Z\r\nX-IRIS-FIXED:TRUE\r\nX-IRIS-REMIND:TRUE\r\nDTSTAMP:20270111T055000Z\r\nLAST-MODIFIED:20270111T055000Z\r\nEND:VTODO\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
INSERT INTO "changes" VALUES(7,'d9fa6827e4fa4cb9895828cf1c8b229a',0,1.79964660002022695545e+09,'{"change":{"before":null,"after":{"id":"","title":"stretch","source":"iris-own","due":"2027-01-11T07:05:00+01:00","fixed":true,"not_before":null,"minutes":null,"priority":null,"tags":[],"repeat":null,"from_completion":false,"created":null,"done":false,"remind":true,"origin":{"document":"","uid":"cb0ed005-90dd-4148-871b-feaf3080ddb3","occurrence":""}},"edit":null,"kind":"task"},"title":"stretch","echo":"Reminder: stretch · today 07:05"}','{"key":"cb0ed005-90dd-4148-871b-feaf3080ddb3","before":null,"after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTODO\r\nUID:cb0ed005-90dd-4148-871b-feaf3080ddb3\r\nCREATED:20270111T055000Z\r\nSTATUS:NEEDS-ACTION\r\nSUMMARY:stretch\r\nDUE:20270111T060500Z\r\nX-IRIS-FIXED:TRUE\r\nX-IRIS-REMIND:TRUE\r\nDTSTAMP:20270111T055000Z\r\nLAST-MODIFIED:20270111T055000Z\r\nEND:VTODO\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
INSERT INTO "changes" VALUES(8,'43d0dfef610d4ee2b3e21ac81813fa59',0,1.79964660002060198784e+09,'{"change":{"before":null,"after":{"id":"","title":"standup","start":"2027-01-11T09:30:00+01:00","end":"2027-01-11T09:45:00+01:00","source":"iris-own","busy":true,"location":"","attendees":[],"link":"","repeats":false,"mark":null,"origin":{"document":"","uid":"6de69343-75c4-4a15-9c3f-436843f88878","occurrence":""}},"whole_series":false,"repeat":"FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR","kind":"event"},"title":"standup","echo":"Added: standup · today 09:30–09:45 · every weekday · in Iris"}','{"key":"6de69343-75c4-4a15-9c3f-436843f88878","before":null,"after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTIMEZONE\r\nTZID:Europe/Berlin\r\nCOMMENT:This timezone only works from 2027-01-11 to 2047-01-06.\r\nBEGIN:STANDARD\r\nDTSTART:20270111T000000\r\nTZNAME:CET\r\nTZOFFSETFROM:+0100\r\nTZOFFSETTO:+0100\r\nEND:STANDARD\r\nBEGIN:DAYLIGHT\r\nDTSTART:20270328T030000\r\nRDATE:20280326T030000,20290325T030000,20300331T030000,20310330T030000,2032\r\n 0328T030000,20330327T030000,20340326T030000,20350325T030000,20360330T03000\r\n 0,20370329T030000,20380328T030000,20390327T030000,20400325T030000,20410331\r\n T030000,20420330T030000,20430329T030000,20440327T030000,20450326T030000,20\r\n 460325T030000\r\nTZNAME:CEST\r\nTZOFFSETFROM:+0100\r\nTZOFFSETTO:+0200\r\nEND:DAYLIGHT\r\nBEGIN:STANDARD\r\nDTSTART:20271031T030000\r\nRDATE:20281029T030000,20291028T030000,20301027T030000,20311026T030000,2032\r\n 1031T030000,20331030T030000,20341029T030000,20351028T030000,20361026T03000\r\n 0,20371025T030000,20381031T030000,20391030T030000,20401028T030000,20411027\r\n T030000,20421026T030000,20431025T030000,20441030T030000,20451029T030000,20\r\n 461028T030000\r\nTZNAME:CET\r\nTZOFFSETFROM:+0200\r\nTZOFFSETTO:+0100\r\nEND:STANDARD\r\nEND:VTIMEZONE\r\nBEGIN:VEVENT\r\nUID:6de69343-75c4-4a15-9c3f-436843f88878\r\nCREATED:20270111T055000Z\r\nSUMMARY:standup\r\nDTSTART;TZID=Europe/Berlin:20270111T093000\r\nDTEND;TZID=Europe/Berlin:20270111T094500\r\nRRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR\r\nDTSTAMP:20270111T055000Z\r\nLAST-MODIFIED:20270111T055000Z\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
INSERT INTO "changes" VALUES(9,'4b90d190ff2d49ae91233bbd38757752',0,1.79964660001243591312e+09,'{"change":{"before":null,"after":{"id":"","title":"dentist appointment","start":"2027-01-14T14:00:00+01:00","end":"2027-01-14T15:00:00+01:00","source":"iris-own","busy":true,"location":"","attendees":[],"link":"","repeats":false,"mark":null,"origin":{"document":"","uid":"8206e3d3-7e71-4c83-be7a-42fe6e239592","occurrence":""}},"whole_series":false,"repeat":null,"kind":"event"},"title":"dentist appointment","echo":"Added: dentist appointment · Thu 14:00–15:00 · in Iris"}','{"key":"8206e3d3-7e71-4c83-be7a-42fe6e239592","before":null,"after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VEVENT\r\nUID:8206e3d3-7e71-4c83-be7a-42fe6e239592\r\nCREATED:20270111T055000Z\r\nSUMMARY:dentist appointment\r\nDTSTART:20270114T130000Z\r\nDTEND:20270114T140000Z\r\nDTSTAMP:20270111T055000Z\r\nLAST-MODIFIED:20270111T055000Z\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
INSERT INTO "changes" VALUES(10,'4eb17f9540d84ceebe5a89796711de4d',0,1.7996466000339939594e+09,'{"change":{"before":{"id":"fac3ecf274688bad","title":"standup","start":"2027-01-13T09:30:00+01:00","end":"2027-01-13T09:45:00+01:00","source":"iris-own","busy":true,"location":"","attendees":[],"link":"","repeats":true,"mark":null,"origin":{"document":"6de69343-75c4-4a15-9c3f-436843f88878","uid":"6de69343-75c4-4a15-9c3f-436843f88878","occurrence":"2027-01-13T09:30:00"}},"after":{"id":"fac3ecf274688bad","title":"standup","start":"2027-01-13T10:00:00+01:00","end":"2027-01-13T10:15:00+01:00","source":"iris-own","busy":true,"location":"","attendees":[],"link":"","repeats":true,"mark":null,"origin":{"document":"6de69343-75c4-4a15-9c3f-436843f88878","uid":"6de69343-75c4-4a15-9c3f-436843f88878","occurrence":"2027-01-13T09:30:00"}},"whole_series":false,"repeat":null,"kind":"event"},"title":"standup","echo":"Moved: standup · Wed 10:00–10:15 · this occurrence only"}','{"key":"6de69343-75c4-4a15-9c3f-436843f88878","before":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTIMEZONE\r\nTZID:Europe/Berlin\r\nCOMMENT:This timezone only works from 2027-01-11 to 2047-01-06.\r\nBEGIN:STANDARD\r\nDTSTART:20270111T000000\r\nTZNAME:CET\r\nTZOFFSETFROM:+0100\r\nTZOFFSETTO:+0100\r\nEND:STANDARD\r\nBEGIN:DAYLIGHT\r\nDTSTART:20270328T030000\r\nRDATE:20280326T030000,20290325T030000,20300331T030000,20310330T030000,2032\r\n 0328T030000,20330327T030000,20340326T030000,20350325T030000,20360330T03000\r\n 0,20370329T030000,20380328T030000,20390327T030000,20400325T030000,20410331\r\n T030000,20420330T030000,20430329T030000,20440327T030000,20450326T030000,20\r\n 460325T030000\r\nTZNAME:CEST\r\nTZOFFSETFROM:+0100\r\nTZOFFSETTO:+0200\r\nEND:DAYLIGHT\r\nBEGIN:STANDARD\r\nDTSTART:20271031T030000\r\nRDATE:20281029T030000,20291028T030000,20301027T030000,20311026T030000,2032\r\n 1031T030000,20331030T030000,20341029T030000,20351028T030000,20361026T03000\r\n 0,20371025T030000,20381031T030000,20391030T030000,20401028T030000,20411027\r\n T030000,20421026T030000,20431025T030000,20441030T030000,20451029T030000,20\r\n 461028T030000\r\nTZNAME:CET\r\nTZOFFSETFROM:+0200\r\nTZOFFSETTO:+0100\r\nEND:STANDARD\r\nEND:VTIMEZONE\r\nBEGIN:VEVENT\r\nUID:6de69343-75c4-4a15-9c3f-436843f88878\r\nCREATED:20270111T055000Z\r\nSUMMARY:standup\r\nDTSTART;TZID=Europe/Berlin:20270111T093000\r\nDTEND;TZID=Europe/Berlin:20270111T094500\r\nRRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR\r\nDTSTAMP:20270111T055000Z\r\nLAST-MODIFIED:20270111T055000Z\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n","after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTIMEZONE\r\nTZID:Europe/Berlin\r\nCOMMENT:This timezone only works from 2027-01-11 to 2047-01-06.\r\nBEGIN:STANDARD\r\nDTSTART:20270111T000000\r\nTZNAME:CET\r\nTZOFFSETFROM:+0100\r\nTZOFFSETTO:+0100\r\nEND:STANDARD\r\nBEGIN:DAYLIGHT\r\nDTSTART:20270328T030000\r\nRDATE:20280326T030000,20290325T030000,20300331T030000,20310330T030000,2032\r\n 0328T030000,20330327T030000,20340326T030000,20350325T030000,20360330T03000\r\n 0,20370329T030000,20380328T030000,20390327T030000,20400325T030000,20410331\r\n T030000,20420330T030000,20430329T030000,20440327T030000,20450326T030000,20\r\n 460325T030000\r\nTZNAME:CEST\r\nTZOFFSETFROM:+0100\r\nTZOFFSETTO:+0200\r\nEND:DAYLIGHT\r\nBEGIN:STANDARD\r\nDTSTART:20271031T030000\r\nRDATE:20281029T030000,20291028T030000,20301027T030000,20311026T030000,2032\r\n 1031T030000,20331030T030000,20341029T030000,20351028T030000,20361026T03000\r\n 0,20371025T030000,20381031T030000,20391030T030000,20401028T030000,20411027\r\n T030000,20421026T030000,20431025T030000,20441030T030000,20451029T030000,20\r\n 461028T030000\r\nTZNAME:CET\r\nTZOFFSETFROM:+0200\r\nTZOFFSETTO:+0100\r\nEND:STANDARD\r\nEND:VTIMEZONE\r\nBEGIN:VEVENT\r\nUID:6de69343-75c4-4a15-9c3f-436843f88878\r\nCREATED:20270111T055000Z\r\nSUMMARY:standup\r\nDTSTART;TZID=Europe/Berlin:20270111T093000\r\nDTEND;TZID=Europe/Berlin:20270111T094500\r\nRRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR\r\nDTSTAMP:20270111T055000Z\r\nLAST-MODIFIED:20270111T055000Z\r\nEND:VEVENT\r\nBEGIN:VEVENT\r\nUID:6de69343-75c4-4a15-9c3f-436843f88878\r\nCREATED:20270111T055000Z\r\nSUMMARY:standup\r\nDTSTART;TZID=Europe/Berlin:20270113T100000\r\nDTEND;TZID=Europe/Berlin:20270113T101500\r\nDTSTAMP:20270111T055000Z\r\nLAST-MODIFIED:20270111T055000Z\r\nRECURRENCE-ID;TZID=Europe/Berlin:20270113T093000\r\nSEQUENCE:1\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
INSERT INTO "changes" VALUES(11,'ff147716a4374343b0e892ec67483fea',0,1.79964660010730600351e+09,'{"change":{"shelf":"bills","key":"211bfd3a46844b1c83e4a8289f9ab8b5","body":"{\"id\":\"211bfd3a46844b1c83e4a8289f9ab8b5\",\"source\":\"iris-own\",\"terms\":{\"name\":\"rent\",\"amount\":\"1450\",\"currency\":\"EUR\",\"first_due\":\"2027-02-01\",\"every\":{\"count\":1,\"unit\":\"month\",\"day\":1},\"approximate\":false,\"autopay\":false,\"until\":null,\"cancel_by\":null,\"new_prices\":[]},\"first_seen\":\"2027-01-11\",\"payments\":[]}","kind":"record"},"title":"rent","echo":"Added bill: rent · €1,450.00 · due Mon 1 Feb · every month on the 1st"}','{"key":"211bfd3a46844b1c83e4a8289f9ab8b5","before":null,"after":"{\"id\":\"211bfd3a46844b1c83e4a8289f9ab8b5\",\"source\":\"iris-own\",\"terms\":{\"name\":\"rent\",\"amount\":\"1450\",\"currency\":\"EUR\",\"first_due\":\"2027-02-01\",\"every\":{\"count\":1,\"unit\":\"month\",\"day\":1},\"approximate\":false,\"autopay\":false,\"until\":null,\"cancel_by\":null,\"new_prices\":[]},\"first_seen\":\"2027-01-11\",\"payments\":[]}"}','applied','',NULL);
INSERT INTO "changes" VALUES(12,'0374b5bb32b74dc3a78dea308bffb67a',0,1.799646600011936903e+09,'{"change":{"shelf":"bills","key":"288406df273444199e82bd6d0deaa306","body":"{\"id\":\"288406df273444199e82bd6d0deaa306\",\"source\":\"iris-own\",\"terms\":{\"name\":\"electricity\",\"amount\":\"95\",\"currency\":\"EUR\",\"first_due\":\"2027-01-12\",\"every\":{\"count\":1,\"unit\":\"month\",\"day\":12},\"approximate\":true,\"autopay\":false,\"until\":null,\"cancel_by\":null,\"new_prices\":[]},\"first_seen\":\"2027-01-11\",\"payments\":[]}","kind":"record"},"title":"electricity","echo":"Added bill: electricity · about €95.00 · due tomorrow · every month on the 12th"}','{"key":"288406df273444199e82bd6d0deaa306","before":null,"after":"{\"id\":\"288406df273444199e82bd6d0deaa306\",\"source\":\"iris-own\",\"terms\":{\"name\":\"electricity\",\"amount\":\"95\",\"currency\":\"EUR\",\"first_due\":\"2027-01-12\",\"every\":{\"count\":1,\"unit\":\"month\",\"day\":12},\"approximate\":true,\"autopay\":false,\"until\":null,\"cancel_by\":null,\"new_prices\":[]},\"first_seen\":\"2027-01-11\",\"payments\":[]}"}','applied','',NULL);
INSERT INTO "changes" VALUES(13,'9299efff2343482b9fbfbee6752868f5',0,1.79964660001000690461e+09,'{"change":{"shelf":"bills","key":"3801ef597eda4826af23a0129dcb9c2c","body":"{\"id\":\"3801ef597eda4826af23a0129dcb9c2c\",\"source\":\"iris-own\",\"terms\":{\"name\":\"server\",\"amount\":\"12\",\"currency\":\"USD\",\"first_due\":\"2027-01-20\",\"every\":{\"count\":1,\"unit\":\"month\",\"day\":20},\"approximate\":false,\"autopay\":true,\"until\":null,\"cancel_by\":null,\"new_prices\":[]},\"first_seen\":\"2027-01-11\",\"payments\":[]}","kind":"record"},"title":"server","echo":"Added bill: server · US$12.00 · autopay Wed 20 Jan · every month on the 20th"}','{"key":"3801ef597eda4826af23a0129dcb9c2c","before":null,"after":"{\"id\":\"3801ef597eda4826af23a0129dcb9c2c\",\"source\":\"iris-own\",\"terms\":{\"name\":\"server\",\"amount\":\"12\",\"currency\":\"USD\",\"first_due\":\"2027-01-20\",\"every\":{\"count\":1,\"unit\":\"month\",\"day\":20},\"approximate\":false,\"autopay\":true,\"until\":null,\"cancel_by\":null,\"new_prices\":[]},\"first_seen\":\"2027-01-11\",\"payments\":[]}"}','applied','',NULL);
INSERT INTO "changes" VALUES(14,'ffe39f3775b34034b4bfad26cfa41fec',0,1.79964660001583409308e+09,'{"change":{"shelf":"bills","key":"a8d9d9f61e4043939c02536518d5234d","body":"{\"id\":\"a8d9d9f61e4043939c02536518d5234d\",\"source\":\"iris-own\",\"terms\":{\"name\":\"gym\",\"amount\":\"39\",\"currency\":\"EUR\",\"first_due\":\"2027-01-15\",\"every\":{\"count\":1,\"unit\":\"month\",\"day\":15},\"approximate\":false,\"autopay\":false,\"until\":null,\"cancel_by\":null,\"new_prices\":[]},\"first_seen\":\"2027-01-11\",\"payments\":[]}","kind":"record"},"title":"gym","echo":"Added bill: gym · €39.00 · due Fri · every month on the 15th"}','{"key":"a8d9d9f61e4043939c02536518d5234d","before":null,"after":"{\"id\":\"a8d9d9f61e4043939c02536518d5234d\",\"source\":\"iris-own\",\"terms\":{\"name\":\"gym\",\"amount\":\"39\",\"currency\":\"EUR\",\"first_due\":\"2027-01-15\",\"every\":{\"count\":1,\"unit\":\"month\",\"day\":15},\"approximate\":false,\"autopay\":false,\"until\":null,\"cancel_by\":null,\"new_prices\":[]},\"first_seen\":\"2027-01-11\",\"payments\":[]}"}','applied','',NULL);
INSERT INTO "changes" VALUES(15,'15d57d55539f4101930082f78efa707d',0,1.79964660001749300957e+09,'{"change":{"shelf":"bill amendments","key":"211bfd3a46844b1c83e4a8289f9ab8b5","body":"{\"new_prices\":[[\"2027-03-01\",\"1500\"]],\"until\":null,\"cancel_by\":null,\"autopay\":null}","kind":"record"},"title":"rent","echo":"Changed: rent · €1,450.00 · due Mon 1 Feb · every month on the 1st · €1,500.00 from Mon 1 Mar"}','{"key":"211bfd3a46844b1c83e4a8289f9ab8b5","before":null,"after":"{\"new_prices\":[[\"2027-03-01\",\"1500\"]],\"until\":null,\"cancel_by\":null,\"autopay\":null}"}','applied','',NULL);
INSERT INTO "changes" VALUES(16,'5158146f1a2b4c6c93055fc053564b6f',0,1.79964660001197409634e+09,'{"change":{"shelf":"routines","key":"1799646600-4b6f","body":"{\"id\":\"1799646600-4b6f\",\"slots\":[\"bills\"],\"times\":{\"4\":\"18:00:00\"},\"changed\":\"2027-01-11T06:50:00.011974+01:00\",\"paused_until\":null,\"skipped\":[],\"file_settings\":\"\"}","kind":"record"},"title":"Brief","echo":"Saved. Brief: bills · Fri 18:00"}','{"key":"1799646600-4b6f","before":null,"after":"{\"id\":\"1799646600-4b6f\",\"slots\":[\"bills\"],\"times\":{\"4\":\"18:00:00\"},\"changed\":\"2027-01-11T06:50:00.011974+01:00\",\"paused_until\":null,\"skipped\":[],\"file_settings\":\"\"}"}','applied','',NULL);
INSERT INTO "changes" VALUES(17,'46ccb5b2bf784603aeb6157df9c2c8af',0,1.79964660003731894495e+09,'{"change":{"shelf":"trips","key":"2027-01-20","body":"{\"zone\":\"America/New_York\",\"first\":\"2027-01-20\",\"last\":\"2027-01-23\",\"told\":\"2027-01-11T06:50:00.037319+01:00\"}","kind":"record"},"title":"The trip","echo":"New York time from Wed 20 Jan to Sat 23 Jan, for plans, briefs and quiet hours."}','{"key":"2027-01-20","before":null,"after":"{\"zone\":\"America/New_York\",\"first\":\"2027-01-20\",\"last\":\"2027-01-23\",\"told\":\"2027-01-11T06:50:00.037319+01:00\"}"}','applied','',NULL);
INSERT INTO "changes" VALUES(18,'785e257dd8fe47b6bafa5462c42e998e',0,1.79966520001686596874e+09,'{"change":{"before":{"id":"28f04750b4e4960d","title":"Müller anrufen","source":"iris-own","due":"2027-01-11","fixed":false,"not_before":null,"minutes":15,"priority":null,"tags":[],"repeat":null,"from_completion":false,"created":"2027-01-11","done":false,"remind":false,"origin":{"document":"f022f7ab-15d1-4232-9adf-287730546d61","uid":"f022f7ab-15d1-4232-9adf-287730546d61","occurrence":""}},"after":{"id":"28f04750b4e4960d","title":"Müller anrufen","source":"iris-own","due":"2027-01-11","fixed":false,"not_before":null,"minutes":15,"priority":null,"tags":[],"repeat":null,"from_completion":false,"created":"2027-01-11","done":true,"remind":false,"origin":{"document":"f022f7ab-15d1-4232-9adf-287730546d61","uid":"f022f7ab-15d1-4232-9adf-287730546d61","occurrence":""}},"edit":null,"kind":"task"},"title":"Müller anrufen","echo":"Done: Müller anrufen"}','{"key":"f022f7ab-15d1-4232-9adf-287730546d61","before":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTODO\r\nUID:f022f7ab-15d1-4232-9adf-287730546d61\r\nCREATED:20270111T055000Z\r\nSTATUS:NEEDS-ACTION\r\nSUMMARY:Müller anrufen\r\nESTIMATED-DURATION:PT15M\r\nDUE;VALUE=DATE:20270111\r\nDTSTAMP:20270111T055000Z\r\nLAST-MODIFIED:20270111T055000Z\r\nEND:VTODO\r\nEND:VCALENDAR\r\n","after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTODO\r\nUID:f022f7ab-15d1-4232-9adf-287730546d61\r\nCREATED:20270111T055000Z\r\nSTATUS:COMPLETED\r\nSUMMARY:Müller anrufen\r\nESTIMATED-DURATION:PT15M\r\nDUE;VALUE=DATE:20270111\r\nDTSTAMP:20270111T110000Z\r\nLAST-MODIFIED:20270111T110000Z\r\nPERCENT-COMPLETE:100\r\nCOMPLETED:20270111T110000Z\r\nSEQUENCE:1\r\nEND:VTODO\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
INSERT INTO "changes" VALUES(19,'8615889c18b747d295efd9b1b92d8f93',0,1.79966520001250910761e+09,'{"change":{"shelf":"actuals","key":"28f04750b4e4960d","body":"{\"day\":\"2027-01-11\",\"title\":\"Müller anrufen\",\"list_name\":\"iris\",\"estimate\":15,\"minutes\":30}","kind":"record"},"title":"Müller anrufen","echo":"Noted: Müller anrufen took 30 min, against 15 min estimated."}','{"key":"28f04750b4e4960d","before":null,"after":"{\"day\":\"2027-01-11\",\"title\":\"Müller anrufen\",\"list_name\":\"iris\",\"estimate\":15,\"minutes\":30}"}','applied','',NULL);
INSERT INTO "changes" VALUES(20,'eb5964a576494c8cadc735df56504413',0,1.79966520001285290716e+09,'{"change":{"shelf":"payments","key":"288406df273444199e82bd6d0deaa306/2027-01-12","body":"{\"bill\":\"288406df273444199e82bd6d0deaa306\",\"title\":\"electricity\",\"due\":\"2027-01-12\",\"on\":\"2027-01-11\",\"amount\":\"102.30\",\"currency\":\"EUR\"}","kind":"record"},"title":"electricity","echo":"Paid: electricity · €102.30 · due Tue 12 Jan"}','{"key":"288406df273444199e82bd6d0deaa306/2027-01-12","before":null,"after":"{\"bill\":\"288406df273444199e82bd6d0deaa306\",\"title\":\"electricity\",\"due\":\"2027-01-12\",\"on\":\"2027-01-11\",\"amount\":\"102.30\",\"currency\":\"EUR\"}"}','applied','',NULL);
INSERT INTO "changes" VALUES(21,'febedefb8c164359b63195c14ecaf96a',0,1.79966520001122498506e+09,'{"change":{"shelf":"payments","key":"a8d9d9f61e4043939c02536518d5234d/2027-01-15","body":"{\"bill\":\"a8d9d9f61e4043939c02536518d5234d\",\"title\":\"gym\",\"due\":\"2027-01-15\",\"on\":\"2027-01-11\",\"amount\":null,\"currency\":\"EUR\"}","kind":"record"},"title":"gym","echo":"Skipped: gym · due Fri 15 Jan"}','{"key":"a8d9d9f61e4043939c02536518d5234d/2027-01-15","before":null,"after":"{\"bill\":\"a8d9d9f61e4043939c02536518d5234d\",\"title\":\"gym\",\"due\":\"2027-01-15\",\"on\":\"2027-01-11\",\"amount\":null,\"currency\":\"EUR\"}"}','applied','',NULL);
INSERT INTO "changes" VALUES(22,'a3bcae450aa946569681be3143ea2861',0,1.79966520001488494871e+09,'{"change":{"before":{"id":"74160651401f1e0c","title":"renew passport","source":"iris-own","due":null,"fixed":false,"not_before":null,"minutes":null,"priority":null,"tags":[],"repeat":null,"from_completion":false,"created":"2027-01-11","done":false,"remind":false,"origin":{"document":"212d2635-c592-4d92-a456-880530b29260","uid":"212d2635-c592-4d92-a456-880530b29260","occurrence":""}},"after":{"id":"74160651401f1e0c","title":"renew passport","source":"iris-own","due":"2027-01-15","fixed":false,"not_before":"2027-01-15","minutes":null,"priority":null,"tags":[],"repeat":null,"from_completion":false,"created":"2027-01-11","done":false,"remind":false,"origin":{"document":"212d2635-c592-4d92-a456-880530b29260","uid":"212d2635-c592-4d92-a456-880530b29260","occurrence":""}},"edit":null,"kind":"task"},"title":"renew passport","echo":"Moved: renew passport · due Fri"}','{"key":"212d2635-c592-4d92-a456-880530b29260","before":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTODO\r\nUID:212d2635-c592-4d92-a456-880530b29260\r\nCREATED:20270111T055000Z\r\nSTATUS:NEEDS-ACTION\r\nSUMMARY:renew passport\r\nDTSTAMP:20270111T055000Z\r\nLAST-MODIFIED:20270111T055000Z\r\nEND:VTODO\r\nEND:VCALENDAR\r\n","after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTODO\r\nUID:212d2635-c592-4d92-a456-880530b29260\r\nCREATED:20270111T055000Z\r\nSTATUS:NEEDS-ACTION\r\nSUMMARY:renew passport\r\nDTSTAMP:20270111T110000Z\r\nLAST-MODIFIED:20270111T110000Z\r\nDUE;VALUE=DATE:20270115\r\nDTSTART;VALUE=DATE:20270115\r\nSEQUENCE:1\r\nEND:VTODO\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
INSERT INTO "changes" VALUES(23,'telegram:5:4',0,1.79973540055119204513e+09,'{"change":{"before":null,"after":{"id":"","title":"buy milk","source":"iris-own","due":null,"fixed":false,"not_before":null,"minutes":null,"priority":null,"tags":[],"repeat":null,"from_completion":false,"created":null,"done":false,"remind":false,"origin":{"document":"","uid":"1faf5206-6d0c-449a-949d-3fb6fad357ca","occurrence":""}},"edit":null,"kind":"task"},"title":"buy milk","echo":"Added: buy milk"}','{"key":"1faf5206-6d0c-449a-949d-3fb6fad357ca","before":null,"after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTODO\r\nUID:1faf5206-6d0c-449a-949d-3fb6fad357ca\r\nCREATED:20270112T063000Z\r\nSTATUS:NEEDS-ACTION\r\nSUMMARY:buy milk\r\nDTSTAMP:20270112T063000Z\r\nLAST-MODIFIED:20270112T063000Z\r\nEND:VTODO\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
CREATE TABLE deliveries (
	"key" TEXT NOT NULL, 
	label TEXT NOT NULL, 
	due FLOAT NOT NULL, 
	state TEXT NOT NULL, 
	why TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	maybe_sent BOOLEAN NOT NULL, 
	next_try FLOAT, 
	sent_at FLOAT, 
	message_id INTEGER, 
	PRIMARY KEY ("key")
);
INSERT INTO "deliveries" VALUES('routine:morning:2027-01-11','Morning brief',1799647200.0,'sent','',1,0,NULL,1.79964720059033298493e+09,1);
INSERT INTO "deliveries" VALUES('reminder:cb0ed005-90dd-4148-871b-feaf3080ddb3:1799647500','Reminder: stretch',1799647500.0,'sent','',1,0,NULL,1.79964756013522505758e+09,2);
INSERT INTO "deliveries" VALUES('routine:morning:2027-01-12','Morning brief',1799733600.0,'sent','',1,0,NULL,1799733600.13655,3);
CREATE TABLE documents (
	source TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	version TEXT NOT NULL, 
	first_day DATE NOT NULL, 
	last_day DATE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (source, "key")
);
INSERT INTO "documents" VALUES('iris-own','25129506-a303-4906-b234-b66304fe577f','069a200fa679d0e7','0001-01-01','9999-12-31','{"series":[{"uid":"25129506-a303-4906-b234-b66304fe577f","master":{"title":"take the bins out","end":["2027-01-12T18:00:00","UTC"],"created":"2027-01-11","fixed":true,"remind":true},"is_task":true}]}');
INSERT INTO "documents" VALUES('iris-own','37e94ee5-03f7-425a-b730-c41bd6bfac11','af263e09480ae9f9','0001-01-01','9999-12-31','{"series":[{"uid":"37e94ee5-03f7-425a-b730-c41bd6bfac11","master":{"title":"write report","end":["2027-01-14T00:00:00","date"],"priority":"high","minutes":180,"tags":["work"],"created":"2027-01-11"},"is_task":true}]}');
INSERT INTO "documents" VALUES('iris-own','a3d81673-726f-4628-a159-3ad787d9a2f4','48c0e77c8ab1c246','0001-01-01','9999-12-31','{"series":[{"uid":"a3d81673-726f-4628-a159-3ad787d9a2f4","master":{"title":"Waiting on Kim for the contract","start":["2027-01-14T00:00:00","date"],"end":["2027-01-14T00:00:00","date"],"tags":["waiting"],"created":"2027-01-11"},"is_task":true}]}');
INSERT INTO "documents" VALUES('iris-own','cac803b6-1762-44ac-91bc-e990e8f63e2e','b18a87e5f834d8d3','0001-01-01','9999-12-31','{"series":[{"uid":"cac803b6-1762-44ac-91bc-e990e8f63e2e","master":{"title":"water plants","start":["2027-01-11T00:00:00","date"],"end":["2027-01-11T00:00:00","date"],"created":"2027-01-11","from_completion":true},"is_task":true,"rules":[["FREQ=DAILY;INTERVAL=3","FREQ=DAILY;INTERVAL=3",null]]}]}');
INSERT INTO "documents" VALUES('iris-own','cb0ed005-90dd-4148-871b-feaf3080ddb3','86dfe02ce1f8c8ef','0001-01-01','9999-12-31','{"series":[{"uid":"cb0ed005-90dd-4148-871b-feaf3080ddb3","master":{"title":"stretch","end":["2027-01-11T06:05:00","UTC"],"created":"2027-01-11","fixed":true,"remind":true},"is_task":true}]}');
INSERT INTO "documents" VALUES('iris-own','8206e3d3-7e71-4c83-be7a-42fe6e239592','e225eb8fdcbc964b','2027-01-11','2027-01-17','{"series":[{"uid":"8206e3d3-7e71-4c83-be7a-42fe6e239592","master":{"title":"dentist appointment","start":["2027-01-14T13:00:00","UTC"],"end":["2027-01-14T14:00:00","UTC"]}}]}');
INSERT INTO "documents" VALUES('iris-own','6de69343-75c4-4a15-9c3f-436843f88878','bf3958a8a1f7972c','2027-01-08','9999-12-31','{"series":[{"uid":"6de69343-75c4-4a15-9c3f-436843f88878","master":{"title":"standup","start":["2027-01-11T09:30:00","Europe/Berlin"],"end":["2027-01-11T09:45:00","Europe/Berlin"]},"overrides":[{"title":"standup","start":["2027-01-13T10:00:00","Europe/Berlin"],"end":["2027-01-13T10:15:00","Europe/Berlin"],"replaces":["2027-01-13T09:30:00","Europe/Berlin"]}],"rules":[["FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR","FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR",null]]}]}');
INSERT INTO "documents" VALUES('iris-own','f022f7ab-15d1-4232-9adf-287730546d61','d3ab52d027efcfc8','0001-01-01','0001-01-01','{"series":[{"uid":"f022f7ab-15d1-4232-9adf-287730546d61","master":{"title":"Müller anrufen","end":["2027-01-11T00:00:00","date"],"closed":true,"minutes":15,"created":"2027-01-11"},"is_task":true}]}');
INSERT INTO "documents" VALUES('iris-own','212d2635-c592-4d92-a456-880530b29260','c2d8f22cede2cfbf','0001-01-01','9999-12-31','{"series":[{"uid":"212d2635-c592-4d92-a456-880530b29260","master":{"title":"renew passport","start":["2027-01-15T00:00:00","date"],"end":["2027-01-15T00:00:00","date"],"created":"2027-01-11"},"is_task":true}]}');
CREATE TABLE inbox (
	id INTEGER NOT NULL, 
	"trigger" TEXT NOT NULL, 
	body TEXT, 
	PRIMARY KEY (id), 
	UNIQUE ("trigger")
);
INSERT INTO "inbox" VALUES(1,'telegram:5:4',NULL);
CREATE TABLE known_bills (
	id TEXT NOT NULL, 
	source TEXT NOT NULL, 
	name TEXT NOT NULL, 
	price TEXT NOT NULL, 
	dates TEXT NOT NULL, 
	first_seen DATE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE messages (
	id INTEGER NOT NULL, 
	reply INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "messages" VALUES(1,18);
INSERT INTO "messages" VALUES(2,19);
INSERT INTO "messages" VALUES(3,27);
INSERT INTO "messages" VALUES(6,28);
CREATE TABLE records (
	shelf TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (shelf, "key")
);
INSERT INTO "records" VALUES('items','37e94ee5-03f7-425a-b730-c41bd6bfac11','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Iris//Iris//EN
BEGIN:VTODO
UID:37e94ee5-03f7-425a-b730-c41bd6bfac11
CREATED:20270111T055000Z
STATUS:NEEDS-ACTION
SUMMARY:write report
CATEGORIES:work
PRIORITY:1
ESTIMATED-DURATION:PT180M
DUE;VALUE=DATE:20270114
DTSTAMP:20270111T055000Z
LAST-MODIFIED:20270111T055000Z
END:VTODO
END:VCALENDAR
');
INSERT INTO "records" VALUES('items','cac803b6-1762-44ac-91bc-e990e8f63e2e','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Iris//Iris//EN
BEGIN:VTODO
UID:cac803b6-1762-44ac-91bc-e990e8f63e2e
CREATED:20270111T055000Z
STATUS:NEEDS-ACTION
SUMMARY:water plants
DUE;VALUE=DATE:20270111
DTSTART;VALUE=DATE:20270111
RRULE:FREQ=DAILY;INTERVAL=3
X-IRIS-REPEAT-FROM-COMPLETION:TRUE
DTSTAMP:20270111T055000Z
LAST-MODIFIED:20270111T055000Z
END:VTODO
END:VCALENDAR
');
INSERT INTO "records" VALUES('items','a3d81673-726f-4628-a159-3ad787d9a2f4','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Iris//Iris//EN
BEGIN:VTODO
UID:a3d81673-726f-4628-a159-3ad787d9a2f4
CREATED:20270111T055000Z
STATUS:NEEDS-ACTION
SUMMARY:Waiting on Kim for the contract
CATEGORIES:waiting
DUE;VALUE=DATE:20270114
DTSTART;VALUE=DATE:20270114
DTSTAMP:20270111T055000Z
LAST-MODIFIED:20270111T055000Z
END:VTODO
END:VCALENDAR
');
INSERT INTO "records" VALUES('items','25129506-a303-4906-b234-b66304fe577f','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Iris//Iris//EN
BEGIN:VTODO
UID:25129506-a303-4906-b234-b66304fe577f
CREATED:20270111T055000Z
STATUS:NEEDS-ACTION
SUMMARY:take the bins out
DUE:20270112T180000Z
X-IRIS-FIXED:TRUE
X-IRIS-REMIND:TRUE
DTSTAMP:20270111T055000Z
LAST-MODIFIED:20270111T055000Z
END:VTODO
END:VCALENDAR
');
INSERT INTO "records" VALUES('items','cb0ed005-90dd-4148-871b-feaf3080ddb3','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Iris//Iris//EN
BEGIN:VTODO
UID:cb0ed005-90dd-4148-871b-feaf3080ddb3
CREATED:20270111T055000Z
STATUS:NEEDS-ACTION
SUMMARY:stretch
DUE:20270111T060500Z
X-IRIS-FIXED:TRUE
X-IRIS-REMIND:TRUE
DTSTAMP:20270111T055000Z
LAST-MODIFIED:20270111T055000Z
END:VTODO
END:VCALENDAR
');
INSERT INTO "records" VALUES('items','8206e3d3-7e71-4c83-be7a-42fe6e239592','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Iris//Iris//EN
BEGIN:VEVENT
UID:8206e3d3-7e71-4c83-be7a-42fe6e239592
CREATED:20270111T055000Z
SUMMARY:dentist appointment
DTSTART:20270114T130000Z
DTEND:20270114T140000Z
DTSTAMP:20270111T055000Z
LAST-MODIFIED:20270111T055000Z
END:VEVENT
END:VCALENDAR
');
INSERT INTO "records" VALUES('items','6de69343-75c4-4a15-9c3f-436843f88878','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Iris//Iris//EN
BEGIN:VTIMEZONE
TZID:Europe/Berlin
COMMENT:This timezone only works from 2027-01-11 to 2047-01-06.
BEGIN:STANDARD
DTSTART:20270111T000000
TZNAME:CET
TZOFFSETFROM:+0100
TZOFFSETTO:+0100
END:STANDARD
BEGIN:DAYLIGHT
DTSTART:20270328T030000
RDATE:20280326T030000,20290325T030000,20300331T030000,20310330T030000,2032
 0328T030000,20330327T030000,20340326T030000,20350325T030000,20360330T03000
 0,20370329T030000,20380328T030000,20390327T030000,20400325T030000,20410331
 T030000,20420330T030000,20430329T030000,20440327T030000,20450326T030000,20
 460325T030000
TZNAME:CEST
TZOFFSETFROM:+0100
TZOFFSETTO:+0200
END:DAYLIGHT
BEGIN:STANDARD
DTSTART:20271031T030000
RDATE:20281029T030000,20291028T030000,20301027T030000,20311026T030000,2032
 1031T030000,20331030T030000,20341029T030000,20351028T030000,20361026T03000
 0,20371025T030000,20381031T030000,20391030T030000,20401028T030000,20411027
 T030000,20421026T030000,20431025T030000,20441030T030000,20451029T030000,20
 461028T030000
TZNAME:CET
TZOFFSETFROM:+0200
TZOFFSETTO:+0100
END:STANDARD
END:VTIMEZONE
BEGIN:VEVENT
UID:6de69343-75c4-4a15-9c3f-436843f88878
CREATED:20270111T055000Z
SUMMARY:standup
DTSTART;TZID=Europe/Berlin:20270111T093000
DTEND;TZID=Europe/Berlin:20270111T094500
RRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR
DTSTAMP:20270111T055000Z
LAST-MODIFIED:20270111T055000Z
END:VEVENT
BEGIN:VEVENT
UID:6de69343-75c4-4a15-9c3f-436843f88878
CREATED:20270111T055000Z
SUMMARY:standup
DTSTART;TZID=Europe/Berlin:20270113T100000
DTEND;TZID=Europe/Berlin:20270113T101500
DTSTAMP:20270111T055000Z
LAST-MODIFIED:20270111T055000Z
RECURRENCE-ID;TZID=Europe/Berlin:20270113T093000
SEQUENCE:1
END:VEVENT
END:VCALENDAR
');
INSERT INTO "records" VALUES('bills','211bfd3a46844b1c83e4a8289f9ab8b5','{"id":"211bfd3a46844b1c83e4a8289f9ab8b5","source":"iris-own","terms":{"name":"rent","amount":"1450","currency":"EUR","first_due":"2027-02-01","every":{"count":1,"unit":"month","day":1},"approximate":false,"autopay":false,"until":null,"cancel_by":null,"new_prices":[]},"first_seen":"2027-01-11","payments":[]}');
INSERT INTO "records" VALUES('bills','288406df273444199e82bd6d0deaa306','{"id":"288406df273444199e82bd6d0deaa306","source":"iris-own","terms":{"name":"electricity","amount":"95","currency":"EUR","first_due":"2027-01-12","every":{"count":1,"unit":"month","day":12},"approximate":true,"autopay":false,"until":null,"cancel_by":null,"new_prices":[]},"first_seen":"2027-01-11","payments":[]}');
INSERT INTO "records" VALUES('bills','3801ef597eda4826af23a0129dcb9c2c','{"id":"3801ef597eda4826af23a0129dcb9c2c","source":"iris-own","terms":{"name":"server","amount":"12","currency":"USD","first_due":"2027-01-20","every":{"count":1,"unit":"month","day":20},"approximate":false,"autopay":true,"until":null,"cancel_by":null,"new_prices":[]},"first_seen":"2027-01-11","payments":[]}');
INSERT INTO "records" VALUES('bills','a8d9d9f61e4043939c02536518d5234d','{"id":"a8d9d9f61e4043939c02536518d5234d","source":"iris-own","terms":{"name":"gym","amount":"39","currency":"EUR","first_due":"2027-01-15","every":{"count":1,"unit":"month","day":15},"approximate":false,"autopay":false,"until":null,"cancel_by":null,"new_prices":[]},"first_seen":"2027-01-11","payments":[]}');
INSERT INTO "records" VALUES('bill amendments','211bfd3a46844b1c83e4a8289f9ab8b5','{"new_prices":[["2027-03-01","1500"]],"until":null,"cancel_by":null,"autopay":null}');
INSERT INTO "records" VALUES('routines','1799646600-4b6f','{"id":"1799646600-4b6f","slots":["bills"],"times":{"4":"18:00:00"},"changed":"2027-01-11T06:50:00.011974+01:00","paused_until":null,"skipped":[],"file_settings":""}');
INSERT INTO "records" VALUES('trips','2027-01-20','{"zone":"America/New_York","first":"2027-01-20","last":"2027-01-23","told":"2027-01-11T06:50:00.037319+01:00"}');
INSERT INTO "records" VALUES('items','f022f7ab-15d1-4232-9adf-287730546d61','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Iris//Iris//EN
BEGIN:VTODO
UID:f022f7ab-15d1-4232-9adf-287730546d61
CREATED:20270111T055000Z
STATUS:COMPLETED
SUMMARY:Müller anrufen
ESTIMATED-DURATION:PT15M
DUE;VALUE=DATE:20270111
DTSTAMP:20270111T110000Z
LAST-MODIFIED:20270111T110000Z
PERCENT-COMPLETE:100
COMPLETED:20270111T110000Z
SEQUENCE:1
END:VTODO
END:VCALENDAR
');
INSERT INTO "records" VALUES('actuals','28f04750b4e4960d','{"day":"2027-01-11","title":"Müller anrufen","list_name":"iris","estimate":15,"minutes":30}');
INSERT INTO "records" VALUES('payments','288406df273444199e82bd6d0deaa306/2027-01-12','{"bill":"288406df273444199e82bd6d0deaa306","title":"electricity","due":"2027-01-12","on":"2027-01-11","amount":"102.30","currency":"EUR"}');
INSERT INTO "records" VALUES('payments','a8d9d9f61e4043939c02536518d5234d/2027-01-15','{"bill":"a8d9d9f61e4043939c02536518d5234d","title":"gym","due":"2027-01-15","on":"2027-01-11","amount":null,"currency":"EUR"}');
INSERT INTO "records" VALUES('items','212d2635-c592-4d92-a456-880530b29260','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Iris//Iris//EN
BEGIN:VTODO
UID:212d2635-c592-4d92-a456-880530b29260
CREATED:20270111T055000Z
STATUS:NEEDS-ACTION
SUMMARY:renew passport
DTSTAMP:20270111T110000Z
LAST-MODIFIED:20270111T110000Z
DUE;VALUE=DATE:20270115
DTSTART;VALUE=DATE:20270115
SEQUENCE:1
END:VTODO
END:VCALENDAR
');
INSERT INTO "records" VALUES('state','last tick','2027-01-12T07:00:00.070818+01:00');
INSERT INTO "records" VALUES('items','1faf5206-6d0c-449a-949d-3fb6fad357ca','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Iris//Iris//EN
BEGIN:VTODO
UID:1faf5206-6d0c-449a-949d-3fb6fad357ca
CREATED:20270112T063000Z
STATUS:NEEDS-ACTION
SUMMARY:buy milk
DTSTAMP:20270112T063000Z
LAST-MODIFIED:20270112T063000Z
END:VTODO
END:VCALENDAR
');
CREATE TABLE replies (
	id INTEGER NOT NULL, 
	chat TEXT NOT NULL, 
	"trigger" TEXT NOT NULL, 
	button TEXT, 
	at FLOAT NOT NULL, 
	numbers TEXT, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "replies" VALUES(1,'terminal','20013914602842c89caeebb41faa0088',NULL,1.79964660024362492563e+09,NULL,'{"lines": [{"text": "Added: write report \u00b7 due Thu \u00b7 3 h \u00b7 high priority \u00b7 #work", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"20013914602842c89caeebb41faa0088\"}"]], "subject": [["task", "", "write report", "2027-01-14"]], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(2,'terminal','4ef58a0587534d5da65e37042e96fc64',NULL,1.79964660003591608999e+09,NULL,'{"lines": [{"text": "Added: water plants \u00b7 due today \u00b7 every 3 days after it is done", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"4ef58a0587534d5da65e37042e96fc64\"}"]], "subject": [["task", "", "water plants", "2027-01-11"]], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(3,'terminal','356f0025018c4eecb893ecfab63fe866',NULL,1.79964660002957606323e+09,NULL,'{"lines": [{"text": "Added: M\u00fcller anrufen \u00b7 due today \u00b7 15 min", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"356f0025018c4eecb893ecfab63fe866\"}"]], "subject": [["task", "", "M\u00fcller anrufen", "2027-01-11"]], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(4,'terminal','607026155931441fa1f89c07b5d0631a',NULL,1.79964660003125905994e+09,NULL,'{"lines": [{"text": "Added: renew passport", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"607026155931441fa1f89c07b5d0631a\"}"]], "subject": [["task", "", "renew passport", null]], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(5,'terminal','e7d45d22ba8945c18e6ce6d38c6a25ae',NULL,1.79964660003763604169e+09,NULL,'{"lines": [{"text": "Added: Waiting on Kim for the contract \u00b7 due Thu", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"e7d45d22ba8945c18e6ce6d38c6a25ae\"}"]], "subject": [["task", "", "Waiting on Kim for the contract", "2027-01-14"]], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(6,'terminal','4823aa7e63ff434eba969efe8020fd15',NULL,1799646600.09247,NULL,'{"lines": [{"text": "Reminder: take the bins out \u00b7 tomorrow 19:00", "style": "plain", "number": null, "clashes": []}, {"text": "No scheduler is running, so this will not fire. Start iris serve, or run iris tick on a timer.", "style": "warning", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"4823aa7e63ff434eba969efe8020fd15\"}"]], "subject": [["task", "", "take the bins out", "2027-01-12"]], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(7,'terminal','d9fa6827e4fa4cb9895828cf1c8b229a',NULL,1.79964660004508495328e+09,NULL,'{"lines": [{"text": "Reminder: stretch \u00b7 today 07:05", "style": "plain", "number": null, "clashes": []}, {"text": "No scheduler is running, so this will not fire. Start iris serve, or run iris tick on a timer.", "style": "warning", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"d9fa6827e4fa4cb9895828cf1c8b229a\"}"]], "subject": [["task", "", "stretch", "2027-01-11"]], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(8,'terminal','43d0dfef610d4ee2b3e21ac81813fa59',NULL,1.79964660008079791074e+09,NULL,'{"lines": [{"text": "Added: standup \u00b7 today 09:30\u201309:45 \u00b7 every weekday \u00b7 in Iris", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"43d0dfef610d4ee2b3e21ac81813fa59\"}"]], "subject": [["event", "", "standup", "2027-01-11"]], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(9,'terminal','4b90d190ff2d49ae91233bbd38757752',NULL,1.79964660004296803479e+09,NULL,'{"lines": [{"text": "Added: dentist appointment \u00b7 Thu 14:00\u201315:00 \u00b7 in Iris", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"4b90d190ff2d49ae91233bbd38757752\"}"]], "subject": [["event", "", "dentist appointment", "2027-01-14"]], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(10,'terminal','4eb17f9540d84ceebe5a89796711de4d',NULL,1.79964660007484197621e+09,NULL,'{"lines": [{"text": "Moved: standup \u00b7 Wed 10:00\u201310:15 \u00b7 this occurrence only", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"4eb17f9540d84ceebe5a89796711de4d\"}"]], "subject": [["event", "fac3ecf274688bad", "standup", "2027-01-13"]], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(11,'terminal','ff147716a4374343b0e892ec67483fea',NULL,1.79964660012704396252e+09,NULL,'{"lines": [{"text": "Added bill: rent \u00b7 \u20ac1,450.00 \u00b7 due Mon 1 Feb \u00b7 every month on the 1st", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"ff147716a4374343b0e892ec67483fea\"}"]], "subject": [], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(12,'terminal','0374b5bb32b74dc3a78dea308bffb67a',NULL,1.79964660003264307979e+09,NULL,'{"lines": [{"text": "Added bill: electricity \u00b7 about \u20ac95.00 \u00b7 due tomorrow \u00b7 every month on the 12th", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"0374b5bb32b74dc3a78dea308bffb67a\"}"]], "subject": [], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(13,'terminal','9299efff2343482b9fbfbee6752868f5',NULL,1.79964660002400398254e+09,NULL,'{"lines": [{"text": "Added bill: server \u00b7 US$12.00 \u00b7 autopay Wed 20 Jan \u00b7 every month on the 20th", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"9299efff2343482b9fbfbee6752868f5\"}"]], "subject": [], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(14,'terminal','ffe39f3775b34034b4bfad26cfa41fec',NULL,1.79964660003266811371e+09,NULL,'{"lines": [{"text": "Added bill: gym \u00b7 \u20ac39.00 \u00b7 due Fri \u00b7 every month on the 15th", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"ffe39f3775b34034b4bfad26cfa41fec\"}"]], "subject": [], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(15,'terminal','15d57d55539f4101930082f78efa707d',NULL,1.79964660003671908378e+09,NULL,'{"lines": [{"text": "Changed: rent \u00b7 \u20ac1,450.00 \u00b7 due Mon 1 Feb \u00b7 every month on the 1st \u00b7 \u20ac1,500.00 from Mon 1 Mar", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"15d57d55539f4101930082f78efa707d\"}"]], "subject": [], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(16,'terminal','5158146f1a2b4c6c93055fc053564b6f',NULL,1.79964660003755211824e+09,NULL,'{"lines": [{"text": "Saved. Brief: bills \u00b7 Fri 18:00", "style": "plain", "number": null, "clashes": []}, {"text": "Next: Fri 15 Jan 18:00 Berlin time", "style": "plain", "number": null, "clashes": []}, {"text": "No scheduler is running, so this will not fire. Start iris serve, or run iris tick on a timer.", "style": "warning", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"5158146f1a2b4c6c93055fc053564b6f\"}"]], "subject": [], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(17,'terminal','46ccb5b2bf784603aeb6157df9c2c8af',NULL,1.79964660006288504597e+09,NULL,'{"lines": [{"text": "New York time from Wed 20 Jan to Sat 23 Jan, for plans, briefs and quiet hours.", "style": "plain", "number": null, "clashes": []}, {"text": "Next briefs", "style": "heading", "number": null, "clashes": []}, {"text": "Mon 11 Jan 07:00 Berlin", "style": "plain", "number": null, "clashes": []}, {"text": "Tue 12 Jan 07:00 Berlin", "style": "plain", "number": null, "clashes": []}, {"text": "Wed 13 Jan 07:00 Berlin", "style": "plain", "number": null, "clashes": []}, {"text": "Thu 14 Jan 07:00 Berlin", "style": "plain", "number": null, "clashes": []}, {"text": "Fri 15 Jan 07:00 Berlin", "style": "plain", "number": null, "clashes": []}, {"text": "Fri 15 Jan 18:00 Berlin", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"46ccb5b2bf784603aeb6157df9c2c8af\"}"]], "subject": [], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(18,'telegram','',NULL,1.79964720039852690697e+09,'{"1": ["event", "5f7ff5c50b412371", "standup", "2027-01-11"], "2": ["task", "d8c52790cf5f0aa0", "stretch", "2027-01-11"], "3": ["task", "28f04750b4e4960d", "M\u00fcller anrufen", "2027-01-11"], "4": ["task", "ee9afb2d4b40e1c4", "water plants", "2027-01-11"], "5": ["bill", "a8b17ebe88969908", "electricity", "2027-01-12"], "6": ["bill", "d6823d5d2340b489", "gym", "2027-01-15"]}','{"lines": [{"text": "Your brief for Monday 11 January", "style": "title", "number": null, "clashes": []}, {"text": "", "style": "plain", "number": null, "clashes": []}, {"text": "Calendar", "style": "heading", "number": null, "clashes": []}, {"text": "09:30\u201309:45  standup", "style": "plain", "number": 1, "clashes": []}, {"text": "", "style": "plain", "number": null, "clashes": []}, {"text": "Tasks", "style": "heading", "number": null, "clashes": []}, {"text": "stretch \u00b7 today 07:05", "style": "plain", "number": 2, "clashes": []}, {"text": "M\u00fcller anrufen \u00b7 due today \u00b7 15 min", "style": "plain", "number": 3, "clashes": []}, {"text": "water plants \u00b7 due today \u00b7 every 3 days after it is done", "style": "plain", "number": 4, "clashes": []}, {"text": "", "style": "plain", "number": null, "clashes": []}, {"text": "Bills", "style": "heading", "number": null, "clashes": []}, {"text": "electricity \u00b7 about \u20ac95.00 \u00b7 due tomorrow", "style": "plain", "number": 5, "clashes": []}, {"text": "gym \u00b7 \u20ac39.00 \u00b7 due Fri", "style": "plain", "number": 6, "clashes": []}, {"text": "    To pay: about \u20ac134.00", "style": "plain", "number": null, "clashes": []}], "choices": [["Done 2", false, ".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"d8c52790cf5f0aa0\",\"stretch\",\"2027-01-11\"]]}}"], ["Done 3", false, ".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"28f04750b4e4960d\",\"M\u00fcller anrufen\",\"2027-01-11\"]]}}"], ["Done 4", false, ".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"ee9afb2d4b40e1c4\",\"water plants\",\"2027-01-11\"]]}}"], ["Tomorrow 2", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"d8c52790cf5f0aa0\",\"stretch\",\"2027-01-11\"]]},\"to\":{\"day\":\"2027-01-12\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Tomorrow 3", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"28f04750b4e4960d\",\"M\u00fcller anrufen\",\"2027-01-11\"]]},\"to\":{\"day\":\"2027-01-12\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Tomorrow 4", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"ee9afb2d4b40e1c4\",\"water plants\",\"2027-01-11\"]]},\"to\":{\"day\":\"2027-01-12\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Paid 5", false, ".finance", "PayBill", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"bill\",\"a8b17ebe88969908\",\"electricity\",\"2027-01-12\"]]},\"amount\":null,\"currency\":null,\"on\":null,\"period\":null}"], ["Paid 6", false, ".finance", "PayBill", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"bill\",\"d6823d5d2340b489\",\"gym\",\"2027-01-15\"]]},\"amount\":null,\"currency\":null,\"on\":null,\"period\":null}"], ["Plan my day", false, ".planner", "PlanDay", "{\"day\":null}"]], "subject": [], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(19,'telegram','',NULL,1.7996475601145119667e+09,NULL,'{"lines": [{"text": "Reminder: stretch", "style": "plain", "number": null, "clashes": []}], "choices": [["Done", false, ".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"d8c52790cf5f0aa0\",\"stretch\",\"2027-01-11\"]]}}"], ["Snooze 10 min", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"d8c52790cf5f0aa0\",\"stretch\",\"2027-01-11\"]]},\"to\":{\"day\":null,\"clock\":null,\"guessed\":false,\"minutes_later\":10,\"deadline_only\":false,\"keep_later_deadline\":false,\"someday\":false}}"], ["Snooze 1 h", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"d8c52790cf5f0aa0\",\"stretch\",\"2027-01-11\"]]},\"to\":{\"day\":null,\"clock\":null,\"guessed\":false,\"minutes_later\":60,\"deadline_only\":false,\"keep_later_deadline\":false,\"someday\":false}}"]], "subject": [["task", "d8c52790cf5f0aa0", "stretch", "2027-01-11"]], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(20,'terminal','3a0b67d62a10447391ef2398730ce743',NULL,1.79966520005714297292e+09,'{"1": ["task", "d8c52790cf5f0aa0", "stretch", "2027-01-11"], "2": ["event", "5f7ff5c50b412371", "standup", "2027-01-11"], "3": ["task", "28f04750b4e4960d", "M\u00fcller anrufen", "2027-01-11"], "4": ["task", "ee9afb2d4b40e1c4", "water plants", "2027-01-11"], "5": ["task", "fb4e6f93559080b5", "write report", "2027-01-14"], "6": ["task", "74160651401f1e0c", "renew passport", null], "7": ["bill", "a8b17ebe88969908", "electricity", "2027-01-12"], "8": ["bill", "d6823d5d2340b489", "gym", "2027-01-15"]}','{"lines": [{"text": "Monday 11 January \u00b7 1 event \u00b7 5 h free", "style": "title", "number": null, "clashes": []}, {"text": "", "style": "plain", "number": null, "clashes": []}, {"text": "Overdue", "style": "heading", "number": null, "clashes": []}, {"text": "stretch \u00b7 today 07:05 \u00b7 12:00\u201312:05 \u00b7 5 min is a guess", "style": "urgent", "number": 1, "clashes": []}, {"text": "", "style": "plain", "number": null, "clashes": []}, {"text": "Today", "style": "heading", "number": null, "clashes": []}, {"text": "    Over: standup", "style": "faint", "number": null, "clashes": []}, {"text": "12:05\u201312:20  M\u00fcller anrufen \u00b7 due today", "style": "plain", "number": 3, "clashes": []}, {"text": "12:20\u201312:50  water plants \u00b7 due today \u00b7 30 min is a guess", "style": "plain", "number": 4, "clashes": []}, {"text": "12:50\u201315:50  write report \u00b7 due Thu", "style": "plain", "number": 5, "clashes": []}, {"text": "15:50\u201316:20  renew passport \u00b7 30 min is a guess", "style": "plain", "number": 6, "clashes": []}, {"text": "", "style": "plain", "number": null, "clashes": []}, {"text": "Bills coming up", "style": "heading", "number": null, "clashes": []}, {"text": "electricity \u00b7 about \u20ac95.00 \u00b7 due tomorrow", "style": "plain", "number": 7, "clashes": []}, {"text": "gym \u00b7 \u20ac39.00 \u00b7 due Fri", "style": "plain", "number": 8, "clashes": []}], "choices": [["Done 1", false, ".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"d8c52790cf5f0aa0\",\"stretch\",\"2027-01-11\"]]}}"], ["Done 3", false, ".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"28f04750b4e4960d\",\"M\u00fcller anrufen\",\"2027-01-11\"]]}}"], ["Done 4", false, ".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"ee9afb2d4b40e1c4\",\"water plants\",\"2027-01-11\"]]}}"], ["Tomorrow 1", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"d8c52790cf5f0aa0\",\"stretch\",\"2027-01-11\"]]},\"to\":{\"day\":\"2027-01-12\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Tomorrow 3", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"28f04750b4e4960d\",\"M\u00fcller anrufen\",\"2027-01-11\"]]},\"to\":{\"day\":\"2027-01-12\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Tomorrow 4", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"ee9afb2d4b40e1c4\",\"water plants\",\"2027-01-11\"]]},\"to\":{\"day\":\"2027-01-12\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Paid 7", false, ".finance", "PayBill", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"bill\",\"a8b17ebe88969908\",\"electricity\",\"2027-01-12\"]]},\"amount\":null,\"currency\":null,\"on\":null,\"period\":null}"], ["Paid 8", false, ".finance", "PayBill", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"bill\",\"d6823d5d2340b489\",\"gym\",\"2027-01-15\"]]},\"amount\":null,\"currency\":null,\"on\":null,\"period\":null}"], ["Plan tomorrow", false, ".planner", "PlanDay", "{\"day\":\"2027-01-12\"}"], ["My week", false, ".planner", "PlanWeek", "{\"first\":null}"], ["Picture", false, ".planner", "ShowPicture", "{\"day\":\"2027-01-11\",\"week\":false}"]], "subject": [], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(21,'terminal','785e257dd8fe47b6bafa5462c42e998e',NULL,1799665200.04428,NULL,'{"lines": [{"text": "Done: M\u00fcller anrufen", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"785e257dd8fe47b6bafa5462c42e998e\"}"]], "subject": [["task", "28f04750b4e4960d", "M\u00fcller anrufen", "2027-01-11"]], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(22,'terminal','8615889c18b747d295efd9b1b92d8f93',NULL,1.79966520004293298717e+09,NULL,'{"lines": [{"text": "Noted: M\u00fcller anrufen took 30 min, against 15 min estimated.", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"8615889c18b747d295efd9b1b92d8f93\"}"]], "subject": [], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(23,'terminal','eb5964a576494c8cadc735df56504413',NULL,1.79966520003310489657e+09,NULL,'{"lines": [{"text": "Paid: electricity \u00b7 \u20ac102.30 \u00b7 due Tue 12 Jan", "style": "plain", "number": null, "clashes": []}, {"text": "Next: electricity \u00b7 about \u20ac95.00 \u00b7 due Fri 12 Feb", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"eb5964a576494c8cadc735df56504413\"}"]], "subject": [], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(24,'terminal','febedefb8c164359b63195c14ecaf96a',NULL,1.79966520002545595164e+09,NULL,'{"lines": [{"text": "Skipped: gym \u00b7 due Fri 15 Jan", "style": "plain", "number": null, "clashes": []}, {"text": "Next: gym \u00b7 \u20ac39.00 \u00b7 due Mon 15 Feb", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"febedefb8c164359b63195c14ecaf96a\"}"]], "subject": [], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(25,'terminal','a3bcae450aa946569681be3143ea2861',NULL,1.79966520004355192189e+09,NULL,'{"lines": [{"text": "Moved: renew passport \u00b7 due Fri", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"a3bcae450aa946569681be3143ea2861\"}"]], "subject": [["task", "74160651401f1e0c", "renew passport", "2027-01-15"]], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(26,'terminal','8a1e6d7583054f68b10bd057f208b924',NULL,1.79968500004734611509e+09,'{"1": ["task", "fb4e6f93559080b5", "write report", "2027-01-14"], "2": ["task", "74160651401f1e0c", "renew passport", "2027-01-15"], "3": ["task", "d8c52790cf5f0aa0", "stretch", "2027-01-11"], "4": ["task", "ee9afb2d4b40e1c4", "water plants", "2027-01-11"]}','{"lines": [{"text": "Monday 11 January \u00b7 15 min of 4 h 20 planned is done", "style": "title", "number": null, "clashes": []}, {"text": "", "style": "plain", "number": null, "clashes": []}, {"text": "Not done", "style": "heading", "number": null, "clashes": []}, {"text": "write report \u00b7 due Thu \u00b7 3 h \u00b7 high priority \u00b7 #work", "style": "plain", "number": 1, "clashes": []}, {"text": "renew passport \u00b7 due Fri", "style": "plain", "number": 2, "clashes": []}, {"text": "stretch \u00b7 today 07:05", "style": "plain", "number": 3, "clashes": []}, {"text": "water plants \u00b7 due today \u00b7 every 3 days after it is done", "style": "plain", "number": 4, "clashes": []}, {"text": "", "style": "plain", "number": null, "clashes": []}, {"text": "Done: M\u00fcller anrufen.", "style": "plain", "number": null, "clashes": []}, {"text": "First tomorrow: standup \u00b7 tomorrow 09:30\u201309:45", "style": "plain", "number": null, "clashes": []}], "choices": [["Tomorrow 1", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"fb4e6f93559080b5\",\"write report\",\"2027-01-14\"]]},\"to\":{\"day\":\"2027-01-12\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Later 1", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"fb4e6f93559080b5\",\"write report\",\"2027-01-14\"]]},\"to\":{\"day\":\"2027-01-18\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Drop 1", false, ".tasks", "DropTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"fb4e6f93559080b5\",\"write report\",\"2027-01-14\"]]}}"], ["Tomorrow 2", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"74160651401f1e0c\",\"renew passport\",\"2027-01-15\"]]},\"to\":{\"day\":\"2027-01-12\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Later 2", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"74160651401f1e0c\",\"renew passport\",\"2027-01-15\"]]},\"to\":{\"day\":\"2027-01-18\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Drop 2", false, ".tasks", "DropTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"74160651401f1e0c\",\"renew passport\",\"2027-01-15\"]]}}"], ["Tomorrow 3", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"d8c52790cf5f0aa0\",\"stretch\",\"2027-01-11\"]]},\"to\":{\"day\":\"2027-01-12\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Later 3", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"d8c52790cf5f0aa0\",\"stretch\",\"2027-01-11\"]]},\"to\":{\"day\":\"2027-01-18\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Drop 3", false, ".tasks", "DropTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"d8c52790cf5f0aa0\",\"stretch\",\"2027-01-11\"]]}}"], ["Tomorrow 4", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"ee9afb2d4b40e1c4\",\"water plants\",\"2027-01-11\"]]},\"to\":{\"day\":\"2027-01-12\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Later 4", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"ee9afb2d4b40e1c4\",\"water plants\",\"2027-01-11\"]]},\"to\":{\"day\":\"2027-01-18\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Drop 4", false, ".tasks", "DropTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"ee9afb2d4b40e1c4\",\"water plants\",\"2027-01-11\"]]}}"]], "subject": [], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(27,'telegram','',NULL,1799733600.11866,'{"1": ["event", "682386b4e573a690", "standup", "2027-01-12"], "2": ["task", "033861d135aeff31", "take the bins out", "2027-01-12"], "3": ["task", "d8c52790cf5f0aa0", "stretch", "2027-01-11"], "4": ["task", "ee9afb2d4b40e1c4", "water plants", "2027-01-11"]}','{"lines": [{"text": "Your brief for Tuesday 12 January", "style": "title", "number": null, "clashes": []}, {"text": "", "style": "plain", "number": null, "clashes": []}, {"text": "Calendar", "style": "heading", "number": null, "clashes": []}, {"text": "09:30\u201309:45  standup", "style": "plain", "number": 1, "clashes": []}, {"text": "", "style": "plain", "number": null, "clashes": []}, {"text": "Tasks", "style": "heading", "number": null, "clashes": []}, {"text": "take the bins out \u00b7 today 19:00", "style": "plain", "number": 2, "clashes": []}, {"text": "stretch \u00b7 Mon 07:05 \u00b7 overdue", "style": "plain", "number": 3, "clashes": []}, {"text": "water plants \u00b7 due Mon \u00b7 every 3 days after it is done \u00b7 overdue", "style": "plain", "number": 4, "clashes": []}, {"text": "", "style": "plain", "number": null, "clashes": []}, {"text": "Bills", "style": "heading", "number": null, "clashes": []}, {"text": "    No bills in the next seven days.", "style": "faint", "number": null, "clashes": []}], "choices": [["Done 2", false, ".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"033861d135aeff31\",\"take the bins out\",\"2027-01-12\"]]}}"], ["Done 3", false, ".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"d8c52790cf5f0aa0\",\"stretch\",\"2027-01-11\"]]}}"], ["Done 4", false, ".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"ee9afb2d4b40e1c4\",\"water plants\",\"2027-01-11\"]]}}"], ["Tomorrow 2", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"033861d135aeff31\",\"take the bins out\",\"2027-01-12\"]]},\"to\":{\"day\":\"2027-01-13\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Tomorrow 3", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"d8c52790cf5f0aa0\",\"stretch\",\"2027-01-11\"]]},\"to\":{\"day\":\"2027-01-13\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Tomorrow 4", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"ee9afb2d4b40e1c4\",\"water plants\",\"2027-01-11\"]]},\"to\":{\"day\":\"2027-01-13\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Plan my day", false, ".planner", "PlanDay", "{\"day\":null}"]], "subject": [], "asks": false, "opening": ""}');
INSERT INTO "replies" VALUES(28,'telegram','telegram:5:4',NULL,1.79973540064419102674e+09,NULL,'{"lines": [{"text": "Added: buy milk", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"telegram:5:4\"}"]], "subject": [["task", "", "buy milk", null]], "asks": false, "opening": ""}');
CREATE TABLE revisions (
	id INTEGER NOT NULL, 
	"trigger" TEXT NOT NULL, 
	day DATE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE ("trigger")
);
INSERT INTO "revisions" VALUES(1,'morning:2027-01-11','2027-01-11','{"trigger":"morning:2027-01-11","day":"2027-01-11","cause":"morning","at":"2027-01-11T07:00:00.348725+01:00","state":"planned","digest":"7e3dc97d0a5a8b6f","outline":{"day":"2027-01-11","free_minutes":465,"events":[{"id":"5f7ff5c50b412371","title":"standup","start":"2027-01-11T09:30:00+01:00","end":"2027-01-11T09:45:00+01:00"}],"blocks":[{"id":"d8c52790cf5f0aa0","title":"stretch","start":"2027-01-11T07:05:00+01:00","end":"2027-01-11T07:10:00+01:00"},{"id":"28f04750b4e4960d","title":"Müller anrufen","start":"2027-01-11T09:00:00+01:00","end":"2027-01-11T09:15:00+01:00"},{"id":"ee9afb2d4b40e1c4","title":"water plants","start":"2027-01-11T09:45:00+01:00","end":"2027-01-11T10:15:00+01:00"},{"id":"fb4e6f93559080b5","title":"write report","start":"2027-01-11T10:15:00+01:00","end":"2027-01-11T13:15:00+01:00"},{"id":"74160651401f1e0c","title":"renew passport","start":"2027-01-11T13:15:00+01:00","end":"2027-01-11T13:45:00+01:00"}],"clashes":[],"at_risk":{},"begun_only":[]},"outcome":{"planned_minutes":260,"done_minutes":15,"extra_minutes":0,"done":["Müller anrufen"],"not_done":["stretch","water plants","write report","renew passport"],"final":true}}');
INSERT INTO "revisions" VALUES(2,'8a1e6d7583054f68b10bd057f208b924','2027-01-11','{"trigger":"8a1e6d7583054f68b10bd057f208b924","day":"2027-01-11","cause":"review","at":"2027-01-11T17:30:00.012123+01:00","state":"planned","digest":"cecf32cf33b2971c","outline":{"day":"2027-01-11","free_minutes":0,"events":[{"id":"5f7ff5c50b412371","title":"standup","start":"2027-01-11T09:30:00+01:00","end":"2027-01-11T09:45:00+01:00"}],"blocks":[],"clashes":[],"at_risk":{"ee9afb2d4b40e1c4":"water plants"},"begun_only":[]},"outcome":null}');
INSERT INTO "revisions" VALUES(3,'midnight:2027-01-11','2027-01-11','{"trigger":"midnight:2027-01-11","day":"2027-01-11","cause":"midnight","at":"2027-01-12T00:05:00.074623+01:00","state":"scored","digest":"","outline":null,"outcome":null}');
INSERT INTO "revisions" VALUES(4,'morning:2027-01-12','2027-01-12','{"trigger":"morning:2027-01-12","day":"2027-01-12","cause":"morning","at":"2027-01-12T07:00:00.076112+01:00","state":"planned","digest":"a237395d7e448c65","outline":{"day":"2027-01-12","free_minutes":465,"events":[{"id":"682386b4e573a690","title":"standup","start":"2027-01-12T09:30:00+01:00","end":"2027-01-12T09:45:00+01:00"}],"blocks":[{"id":"d8c52790cf5f0aa0","title":"stretch","start":"2027-01-12T09:00:00+01:00","end":"2027-01-12T09:05:00+01:00"},{"id":"ee9afb2d4b40e1c4","title":"water plants","start":"2027-01-12T09:45:00+01:00","end":"2027-01-12T10:15:00+01:00"},{"id":"fb4e6f93559080b5","title":"write report","start":"2027-01-12T10:15:00+01:00","end":"2027-01-12T13:15:00+01:00"},{"id":"033861d135aeff31","title":"take the bins out","start":"2027-01-12T19:00:00+01:00","end":"2027-01-12T19:05:00+01:00"}],"clashes":[],"at_risk":{},"begun_only":[]},"outcome":null}');
CREATE TABLE sources (
	name TEXT NOT NULL, 
	identity TEXT NOT NULL, 
	reading TEXT NOT NULL, 
	cursor TEXT NOT NULL, 
	generation INTEGER NOT NULL, 
	writes INTEGER NOT NULL, 
	writes_read INTEGER NOT NULL, 
	read_at FLOAT, 
	error TEXT, 
	PRIMARY KEY (name)
);
INSERT INTO "sources" VALUES('iris-own','d4322775c77bbb04','4bd363b994f75e3c','',6,12,10,1.79968500001212310798e+09,NULL);
CREATE INDEX documents_by_day ON documents (source, last_day, first_day);
CREATE INDEX ix_deliveries_due ON deliveries (due);
CREATE INDEX ix_changes_undone_by ON changes (undone_by);
CREATE INDEX ix_changes_trigger ON changes ("trigger");
CREATE INDEX ix_replies_trigger ON replies ("trigger");
CREATE INDEX ix_messages_reply ON messages (reply);
CREATE INDEX ix_revisions_day ON revisions (day);
COMMIT;
