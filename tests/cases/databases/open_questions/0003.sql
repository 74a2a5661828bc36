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
INSERT INTO "changes" VALUES(1,'b0241460da234041a0b9633a0a6bd5f8',0,1799737200.0,'{"change":{"before":null,"after":{"id":"","title":"water plants","source":"iris-own","due":"2027-01-12","fixed":false,"not_before":null,"minutes":null,"priority":null,"tags":[],"repeat":"FREQ=WEEKLY;BYDAY=TU","from_completion":false,"created":null,"done":false,"remind":false,"origin":{"document":"","uid":"bcc77f16-0c8f-4c51-a651-7ab49b144e73","occurrence":""}},"edit":null,"kind":"task"},"title":"water plants","echo":"Added: water plants · due today · every Tue"}','{"key":"bcc77f16-0c8f-4c51-a651-7ab49b144e73","before":null,"after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTODO\r\nUID:bcc77f16-0c8f-4c51-a651-7ab49b144e73\r\nCREATED:20270112T070000Z\r\nSTATUS:NEEDS-ACTION\r\nSUMMARY:water plants\r\nDUE;VALUE=DATE:20270112\r\nDTSTART;VALUE=DATE:20270112\r\nRRULE:FREQ=WEEKLY;BYDAY=TU\r\nDTSTAMP:20270112T070000Z\r\nLAST-MODIFIED:20270112T070000Z\r\nEND:VTODO\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
INSERT INTO "changes" VALUES(2,'86862016f241422fa9909b99ab5dc2ba',0,1799737200.0,'{"change":{"before":{"id":"6fa12e48a904a7b2","title":"water plants","source":"iris-own","due":"2027-01-12","fixed":false,"not_before":"2027-01-12","minutes":null,"priority":null,"tags":[],"repeat":"FREQ=WEEKLY;BYDAY=TU","from_completion":false,"created":"2027-01-12","done":false,"remind":false,"origin":{"document":"bcc77f16-0c8f-4c51-a651-7ab49b144e73","uid":"bcc77f16-0c8f-4c51-a651-7ab49b144e73","occurrence":"2027-01-12T00:00:00"}},"after":{"id":"6fa12e48a904a7b2","title":"water plants","source":"iris-own","due":"2027-01-14","fixed":false,"not_before":"2027-01-14","minutes":null,"priority":null,"tags":[],"repeat":"FREQ=WEEKLY;BYDAY=TU","from_completion":false,"created":"2027-01-12","done":false,"remind":false,"origin":{"document":"bcc77f16-0c8f-4c51-a651-7ab49b144e73","uid":"bcc77f16-0c8f-4c51-a651-7ab49b144e73","occurrence":"2027-01-12T00:00:00"}},"edit":null,"kind":"task"},"title":"water plants","echo":"Moved: water plants · due Thu · every Tue"}','{"key":"bcc77f16-0c8f-4c51-a651-7ab49b144e73","before":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTODO\r\nUID:bcc77f16-0c8f-4c51-a651-7ab49b144e73\r\nCREATED:20270112T070000Z\r\nSTATUS:NEEDS-ACTION\r\nSUMMARY:water plants\r\nDUE;VALUE=DATE:20270112\r\nDTSTART;VALUE=DATE:20270112\r\nRRULE:FREQ=WEEKLY;BYDAY=TU\r\nDTSTAMP:20270112T070000Z\r\nLAST-MODIFIED:20270112T070000Z\r\nEND:VTODO\r\nEND:VCALENDAR\r\n","after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTODO\r\nUID:bcc77f16-0c8f-4c51-a651-7ab49b144e73\r\nCREATED:20270112T070000Z\r\nSTATUS:NEEDS-ACTION\r\nSUMMARY:water plants\r\nDUE;VALUE=DATE:20270112\r\nDTSTART;VALUE=DATE:20270112\r\nRRULE:FREQ=WEEKLY;BYDAY=TU\r\nDTSTAMP:20270112T070000Z\r\nLAST-MODIFIED:20270112T070000Z\r\nSEQUENCE:1\r\nEND:VTODO\r\nBEGIN:VTODO\r\nUID:bcc77f16-0c8f-4c51-a651-7ab49b144e73\r\nCREATED:20270112T070000Z\r\nSTATUS:NEEDS-ACTION\r\nSUMMARY:water plants\r\nDTSTAMP:20270112T070000Z\r\nLAST-MODIFIED:20270112T070000Z\r\nRECURRENCE-ID;VALUE=DATE:20270112\r\nDUE;VALUE=DATE:20270114\r\nDTSTART;VALUE=DATE:20270114\r\nSEQUENCE:1\r\nEND:VTODO\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
INSERT INTO "changes" VALUES(3,'ec1708027b3e430285e4f6d0f5d09ba8',0,1799737200.0,'{"change":{"before":null,"after":{"id":"","title":"report one","source":"iris-own","due":null,"fixed":false,"not_before":null,"minutes":null,"priority":null,"tags":[],"repeat":null,"from_completion":false,"created":null,"done":false,"remind":false,"origin":{"document":"","uid":"a1cdb2d1-62e4-4c9d-b37f-f7be39972977","occurrence":""}},"edit":null,"kind":"task"},"title":"report one","echo":"Added: report one"}','{"key":"a1cdb2d1-62e4-4c9d-b37f-f7be39972977","before":null,"after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTODO\r\nUID:a1cdb2d1-62e4-4c9d-b37f-f7be39972977\r\nCREATED:20270112T070000Z\r\nSTATUS:NEEDS-ACTION\r\nSUMMARY:report one\r\nDTSTAMP:20270112T070000Z\r\nLAST-MODIFIED:20270112T070000Z\r\nEND:VTODO\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
INSERT INTO "changes" VALUES(4,'659bd09120cf437caf47f9f8e1901e41',0,1799737200.0,'{"change":{"before":null,"after":{"id":"","title":"report two","source":"iris-own","due":null,"fixed":false,"not_before":null,"minutes":null,"priority":null,"tags":[],"repeat":null,"from_completion":false,"created":null,"done":false,"remind":false,"origin":{"document":"","uid":"00259f5d-a7e5-4a46-a356-6ff6425e0da4","occurrence":""}},"edit":null,"kind":"task"},"title":"report two","echo":"Added: report two"}','{"key":"00259f5d-a7e5-4a46-a356-6ff6425e0da4","before":null,"after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VTODO\r\nUID:00259f5d-a7e5-4a46-a356-6ff6425e0da4\r\nCREATED:20270112T070000Z\r\nSTATUS:NEEDS-ACTION\r\nSUMMARY:report two\r\nDTSTAMP:20270112T070000Z\r\nLAST-MODIFIED:20270112T070000Z\r\nEND:VTODO\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
INSERT INTO "changes" VALUES(5,'0486229e24c84bd5955ecb7b624a3a28',0,1799737200.0,'{"change":{"before":null,"after":{"id":"","title":"dentist","start":"2027-01-15T10:00:00+01:00","end":"2027-01-15T11:00:00+01:00","source":"iris-own","busy":true,"location":"","attendees":[],"link":"","repeats":false,"mark":null,"origin":{"document":"","uid":"d415a552-484e-4fa4-9f91-0a98bc58db48","occurrence":""}},"whole_series":false,"repeat":null,"kind":"event"},"title":"dentist","echo":"Added: dentist · Fri 10:00–11:00 · in Iris"}','{"key":"d415a552-484e-4fa4-9f91-0a98bc58db48","before":null,"after":"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Iris//Iris//EN\r\nBEGIN:VEVENT\r\nUID:d415a552-484e-4fa4-9f91-0a98bc58db48\r\nCREATED:20270112T070000Z\r\nSUMMARY:dentist\r\nDTSTART:20270115T090000Z\r\nDTEND:20270115T100000Z\r\nDTSTAMP:20270112T070000Z\r\nLAST-MODIFIED:20270112T070000Z\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"}','applied','',NULL);
INSERT INTO "changes" VALUES(6,'5e64244a3026451da20f80cb3d6928f0',0,1799737200.0,'{"change":{"shelf":"bills","key":"8e5c12f17c8b46d3bb3a1656849234dc","body":"{\"id\":\"8e5c12f17c8b46d3bb3a1656849234dc\",\"source\":\"iris-own\",\"terms\":{\"name\":\"rent\",\"amount\":\"900\",\"currency\":\"EUR\",\"first_due\":\"2027-01-14\",\"every\":{\"count\":1,\"unit\":\"month\",\"day\":14},\"approximate\":false,\"autopay\":false,\"until\":null,\"cancel_by\":null,\"new_prices\":[]},\"first_seen\":\"2027-01-12\",\"payments\":[]}","kind":"record"},"title":"rent","echo":"Added bill: rent · €900.00 · due Thu · every month on the 14th"}','{"key":"8e5c12f17c8b46d3bb3a1656849234dc","before":null,"after":"{\"id\":\"8e5c12f17c8b46d3bb3a1656849234dc\",\"source\":\"iris-own\",\"terms\":{\"name\":\"rent\",\"amount\":\"900\",\"currency\":\"EUR\",\"first_due\":\"2027-01-14\",\"every\":{\"count\":1,\"unit\":\"month\",\"day\":14},\"approximate\":false,\"autopay\":false,\"until\":null,\"cancel_by\":null,\"new_prices\":[]},\"first_seen\":\"2027-01-12\",\"payments\":[]}"}','applied','',NULL);
INSERT INTO "changes" VALUES(7,'a6666d9c2d6345ff94895f25e5c0d72f',0,1799737200.0,'{"change":{"before":{"id":"fb7c5b86039f127f","title":"Bins","source":"todo","due":"2027-01-12","fixed":false,"not_before":null,"minutes":null,"priority":null,"tags":[],"repeat":"FREQ=WEEKLY","from_completion":false,"created":null,"done":false,"remind":false,"origin":{"document":"Bins due:2027-01-12 rec:+1w","uid":"","occurrence":""}},"after":{"id":"fb7c5b86039f127f","title":"Bins","source":"todo","due":"2027-01-12","fixed":false,"not_before":null,"minutes":null,"priority":null,"tags":[],"repeat":"FREQ=WEEKLY","from_completion":false,"created":null,"done":true,"remind":false,"origin":{"document":"Bins due:2027-01-12 rec:+1w","uid":"","occurrence":""}},"edit":null,"kind":"task"},"title":"Bins","echo":"Done: Bins · this time only; it repeats"}','{"key":"{\"Bins due:2027-01-12 rec:+1w\": 0, \"x 2027-01-12 Bins due:2027-01-12 rec:+1w\": 0, \"Bins due:2027-01-19 rec:+1w\": 0}","before":"Bins due:2027-01-12 rec:+1w","after":"x 2027-01-12 Bins due:2027-01-12 rec:+1w\nBins due:2027-01-19 rec:+1w"}','applied','',NULL);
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
CREATE TABLE documents (
	source TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	version TEXT NOT NULL, 
	first_day DATE NOT NULL, 
	last_day DATE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (source, "key")
);
CREATE TABLE inbox (
	id INTEGER NOT NULL, 
	"trigger" TEXT NOT NULL, 
	body TEXT, 
	PRIMARY KEY (id), 
	UNIQUE ("trigger")
);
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
CREATE TABLE records (
	shelf TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (shelf, "key")
);
INSERT INTO "records" VALUES('items','bcc77f16-0c8f-4c51-a651-7ab49b144e73','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Iris//Iris//EN
BEGIN:VTODO
UID:bcc77f16-0c8f-4c51-a651-7ab49b144e73
CREATED:20270112T070000Z
STATUS:NEEDS-ACTION
SUMMARY:water plants
DUE;VALUE=DATE:20270112
DTSTART;VALUE=DATE:20270112
RRULE:FREQ=WEEKLY;BYDAY=TU
DTSTAMP:20270112T070000Z
LAST-MODIFIED:20270112T070000Z
SEQUENCE:1
END:VTODO
BEGIN:VTODO
UID:bcc77f16-0c8f-4c51-a651-7ab49b144e73
CREATED:20270112T070000Z
STATUS:NEEDS-ACTION
SUMMARY:water plants
DTSTAMP:20270112T070000Z
LAST-MODIFIED:20270112T070000Z
RECURRENCE-ID;VALUE=DATE:20270112
DUE;VALUE=DATE:20270114
DTSTART;VALUE=DATE:20270114
SEQUENCE:1
END:VTODO
END:VCALENDAR
');
INSERT INTO "records" VALUES('items','a1cdb2d1-62e4-4c9d-b37f-f7be39972977','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Iris//Iris//EN
BEGIN:VTODO
UID:a1cdb2d1-62e4-4c9d-b37f-f7be39972977
CREATED:20270112T070000Z
STATUS:NEEDS-ACTION
SUMMARY:report one
DTSTAMP:20270112T070000Z
LAST-MODIFIED:20270112T070000Z
END:VTODO
END:VCALENDAR
');
INSERT INTO "records" VALUES('items','00259f5d-a7e5-4a46-a356-6ff6425e0da4','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Iris//Iris//EN
BEGIN:VTODO
UID:00259f5d-a7e5-4a46-a356-6ff6425e0da4
CREATED:20270112T070000Z
STATUS:NEEDS-ACTION
SUMMARY:report two
DTSTAMP:20270112T070000Z
LAST-MODIFIED:20270112T070000Z
END:VTODO
END:VCALENDAR
');
INSERT INTO "records" VALUES('items','d415a552-484e-4fa4-9f91-0a98bc58db48','BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Iris//Iris//EN
BEGIN:VEVENT
UID:d415a552-484e-4fa4-9f91-0a98bc58db48
CREATED:20270112T070000Z
SUMMARY:dentist
DTSTART:20270115T090000Z
DTEND:20270115T100000Z
DTSTAMP:20270112T070000Z
LAST-MODIFIED:20270112T070000Z
END:VEVENT
END:VCALENDAR
');
INSERT INTO "records" VALUES('bills','8e5c12f17c8b46d3bb3a1656849234dc','{"id":"8e5c12f17c8b46d3bb3a1656849234dc","source":"iris-own","terms":{"name":"rent","amount":"900","currency":"EUR","first_due":"2027-01-14","every":{"count":1,"unit":"month","day":14},"approximate":false,"autopay":false,"until":null,"cancel_by":null,"new_prices":[]},"first_seen":"2027-01-12","payments":[]}');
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
INSERT INTO "replies" VALUES(1,'setup','b0241460da234041a0b9633a0a6bd5f8',NULL,1799737200.0,NULL,'{"lines": [{"text": "Added: water plants \u00b7 due today \u00b7 every Tue", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"b0241460da234041a0b9633a0a6bd5f8\",\"implied\":false}"]], "subject": [["task", "", "water plants", "2027-01-12"]], "asks": false, "opening": "", "answers": [".tasks", "AddTask", "{\"title\":\"water plants\",\"due\":\"2027-01-12\",\"minutes\":null,\"priority\":null,\"repeat\":\"FREQ=WEEKLY;BYDAY=TU\",\"from_completion\":false,\"fixed\":false,\"not_before\":null,\"tags\":[],\"remind\":false,\"implied\":false}"]}');
INSERT INTO "replies" VALUES(2,'setup','86862016f241422fa9909b99ab5dc2ba',NULL,1799737200.0,NULL,'{"lines": [{"text": "Moved: water plants \u00b7 due Thu \u00b7 every Tue", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"86862016f241422fa9909b99ab5dc2ba\",\"implied\":false}"]], "subject": [["task", "6fa12e48a904a7b2", "water plants", "2027-01-14"]], "asks": false, "opening": "", "answers": [".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"water plants\",\"day\":null,\"clock\":null,\"items\":[]},\"to\":{\"day\":\"2027-01-14\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":false,\"someday\":false}}"]}');
INSERT INTO "replies" VALUES(3,'setup','ec1708027b3e430285e4f6d0f5d09ba8',NULL,1799737200.0,NULL,'{"lines": [{"text": "Added: report one", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"ec1708027b3e430285e4f6d0f5d09ba8\",\"implied\":false}"]], "subject": [["task", "", "report one", null]], "asks": false, "opening": "", "answers": [".tasks", "AddTask", "{\"title\":\"report one\",\"due\":null,\"minutes\":null,\"priority\":null,\"repeat\":null,\"from_completion\":false,\"fixed\":false,\"not_before\":null,\"tags\":[],\"remind\":false,\"implied\":false}"]}');
INSERT INTO "replies" VALUES(4,'setup','659bd09120cf437caf47f9f8e1901e41',NULL,1799737200.0,NULL,'{"lines": [{"text": "Added: report two", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"659bd09120cf437caf47f9f8e1901e41\",\"implied\":false}"]], "subject": [["task", "", "report two", null]], "asks": false, "opening": "", "answers": [".tasks", "AddTask", "{\"title\":\"report two\",\"due\":null,\"minutes\":null,\"priority\":null,\"repeat\":null,\"from_completion\":false,\"fixed\":false,\"not_before\":null,\"tags\":[],\"remind\":false,\"implied\":false}"]}');
INSERT INTO "replies" VALUES(5,'setup','0486229e24c84bd5955ecb7b624a3a28',NULL,1799737200.0,NULL,'{"lines": [{"text": "Added: dentist \u00b7 Fri 10:00\u201311:00 \u00b7 in Iris", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"0486229e24c84bd5955ecb7b624a3a28\",\"implied\":false}"]], "subject": [["event", "", "dentist", "2027-01-15"]], "asks": false, "opening": "", "answers": [".calendar", "AddEvent", "{\"title\":\"dentist\",\"day\":\"2027-01-15\",\"clock\":\"10:00:00\",\"minutes\":null,\"last_day\":null,\"repeat\":null,\"implied\":false}"]}');
INSERT INTO "replies" VALUES(6,'setup','5e64244a3026451da20f80cb3d6928f0',NULL,1799737200.0,NULL,'{"lines": [{"text": "Added bill: rent \u00b7 \u20ac900.00 \u00b7 due Thu \u00b7 every month on the 14th", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"5e64244a3026451da20f80cb3d6928f0\",\"implied\":false}"]], "subject": [], "asks": false, "opening": "", "answers": [".finance", "AddBill", "{\"title\":\"rent\",\"amount\":\"900\",\"currency\":\"\",\"due\":\"2027-01-14\",\"every\":{\"count\":1,\"unit\":\"month\",\"day\":14},\"approximate\":false,\"autopay\":false,\"until\":null,\"cancel_by\":null,\"text\":\"add bill rent 900 monthly on the 14th\"}"]}');
INSERT INTO "replies" VALUES(7,'plan','c0ebc35723c042ec937e0a4c12a554c6',NULL,1799737200.0,'{"1": ["task", "fb7c5b86039f127f", "Bins", "2027-01-12"], "2": ["task", "39159f7384b8cb87", "Call mum", "2027-01-12"], "3": ["task", "36395c91558c90fa", "report one", null], "4": ["task", "19e1bb1f79c5fb57", "report two", null], "5": ["bill", "0f656316978911f9", "rent", "2027-01-14"]}','{"lines": [{"text": "Tuesday 12 January \u00b7 no events \u00b7 8 h free", "style": "title", "number": null, "clashes": []}, {"text": "", "style": "plain", "number": null, "clashes": []}, {"text": "Today", "style": "heading", "number": null, "clashes": []}, {"text": "09:00\u201309:30  Bins \u00b7 due today \u00b7 length guessed", "style": "plain", "number": 1, "clashes": []}, {"text": "09:30\u201310:00  Call mum \u00b7 due today \u00b7 length guessed", "style": "plain", "number": 2, "clashes": []}, {"text": "10:00\u201310:30  report one \u00b7 length guessed", "style": "plain", "number": 3, "clashes": []}, {"text": "10:30\u201311:00  report two \u00b7 length guessed", "style": "plain", "number": 4, "clashes": []}, {"text": "", "style": "plain", "number": null, "clashes": []}, {"text": "Bills coming up", "style": "heading", "number": null, "clashes": []}, {"text": "rent \u00b7 \u20ac900.00 \u00b7 due Thu", "style": "plain", "number": 5, "clashes": []}], "choices": [["Done 1", false, ".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"fb7c5b86039f127f\",\"Bins\",\"2027-01-12\"]]}}"], ["Done 2", false, ".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"39159f7384b8cb87\",\"Call mum\",\"2027-01-12\"]]}}"], ["Done 3", false, ".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"36395c91558c90fa\",\"report one\",null]]}}"], ["Tomorrow 1", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"fb7c5b86039f127f\",\"Bins\",\"2027-01-12\"]]},\"to\":{\"day\":\"2027-01-13\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Tomorrow 2", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"39159f7384b8cb87\",\"Call mum\",\"2027-01-12\"]]},\"to\":{\"day\":\"2027-01-13\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Tomorrow 3", false, ".tasks", "MoveTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"36395c91558c90fa\",\"report one\",null]]},\"to\":{\"day\":\"2027-01-13\",\"clock\":null,\"guessed\":false,\"minutes_later\":0,\"deadline_only\":false,\"keep_later_deadline\":true,\"someday\":false}}"], ["Paid 5", false, ".finance", "PayBill", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"bill\",\"0f656316978911f9\",\"rent\",\"2027-01-14\"]]},\"amount\":null,\"currency\":null,\"on\":null,\"period\":null}"], ["Plan tomorrow", false, ".planner", "PlanDay", "{\"day\":\"2027-01-13\"}"], ["My week", false, ".planner", "PlanWeek", "{\"first\":null}"], ["Picture", false, ".planner", "ShowPicture", "{\"day\":\"2027-01-12\",\"week\":false}"]], "subject": [], "asks": false, "opening": "", "answers": [".planner", "PlanDay", "{\"day\":null}"]}');
INSERT INTO "replies" VALUES(8,'which','186c01d1998a4ab9846bed0ea8269889',NULL,1799737200.0,NULL,'{"lines": [{"text": "Which one do you mean?", "style": "plain", "number": null, "clashes": []}, {"text": "a)  report one", "style": "plain", "number": null, "clashes": []}, {"text": "b)  report two", "style": "plain", "number": null, "clashes": []}], "choices": [["a) report one", false, ".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"36395c91558c90fa\",\"report one\",null]]}}"], ["b) report two", false, ".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"\",\"day\":null,\"clock\":null,\"items\":[[\"task\",\"19e1bb1f79c5fb57\",\"report two\",null]]}}"], ["Cancel", false, "", "Dismiss", "{}"]], "subject": [], "asks": true, "opening": "", "answers": [".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"report\",\"day\":null,\"clock\":null,\"items\":[]}}"]}');
INSERT INTO "replies" VALUES(9,'confirm','018067d71d9c4ff89ee0cc8d5a240da2',NULL,1799737200.0,NULL,'{"lines": [{"text": "Add this task? do laundry \u00b7 due today", "style": "plain", "number": null, "clashes": []}], "choices": [["Add it", false, ".tasks", "AddTask", "{\"title\":\"do laundry\",\"due\":\"2027-01-12\",\"minutes\":null,\"priority\":null,\"repeat\":null,\"from_completion\":false,\"fixed\":false,\"not_before\":null,\"tags\":[],\"remind\":false,\"implied\":false}"], ["No", false, "", "Dismiss", "{}"]], "subject": [], "asks": true, "opening": "", "answers": [".tasks", "AddTask", "{\"title\":\"do laundry\",\"due\":\"2027-01-12\",\"minutes\":null,\"priority\":null,\"repeat\":null,\"from_completion\":false,\"fixed\":false,\"not_before\":null,\"tags\":[],\"remind\":false,\"implied\":true}"]}');
INSERT INTO "replies" VALUES(10,'guess','d1f374c966be460486dff3d889d8bc2c',NULL,1799737200.0,NULL,'{"lines": [{"text": "Did you mean \"done water plants\"?", "style": "plain", "number": null, "clashes": []}], "choices": [["Yes", false, ".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"water plants\",\"day\":null,\"clock\":null,\"items\":[]}}"], ["No", false, "", "Dismiss", "{}"]], "subject": [], "asks": true, "opening": "", "answers": null}');
INSERT INTO "replies" VALUES(11,'task','ca97b345c5e04ae3aa81f9becd71ca82',NULL,1799737200.0,NULL,'{"lines": [{"text": "What should I remind you of?", "style": "plain", "number": null, "clashes": []}], "choices": [], "subject": [], "asks": false, "opening": "remind me on 2027-01-13 at 09:00 to", "answers": [".tasks", "AddTask", "{\"title\":\"\",\"due\":\"2027-01-13T09:00:00+01:00\",\"minutes\":null,\"priority\":null,\"repeat\":null,\"from_completion\":false,\"fixed\":true,\"not_before\":null,\"tags\":[],\"remind\":true,\"implied\":false}"]}');
INSERT INTO "replies" VALUES(12,'event','5250d45120bd4e4eb06c67cacd6dd9ec',NULL,1799737200.0,NULL,'{"lines": [{"text": "When is haircut?", "style": "plain", "number": null, "clashes": []}], "choices": [], "subject": [], "asks": false, "opening": "add event \"haircut\"", "answers": [".calendar", "AddEvent", "{\"title\":\"haircut\",\"day\":null,\"clock\":null,\"minutes\":null,\"last_day\":null,\"repeat\":null,\"implied\":false}"]}');
INSERT INTO "replies" VALUES(13,'bill','1de9e8f66bbc40d38f5ea7c803adce4d',NULL,1799737200.0,NULL,'{"lines": [{"text": "How much is gym?", "style": "plain", "number": null, "clashes": []}], "choices": [], "subject": [], "asks": false, "opening": "add bill gym monthly on the 20th", "answers": [".finance", "AddBill", "{\"title\":\"gym\",\"amount\":null,\"currency\":null,\"due\":\"2027-01-20\",\"every\":{\"count\":1,\"unit\":\"month\",\"day\":20},\"approximate\":false,\"autopay\":false,\"until\":null,\"cancel_by\":null,\"text\":\"add bill gym monthly on the 20th\"}"]}');
INSERT INTO "replies" VALUES(14,'move','570ca90792dc48b2845075c902a6ab16',NULL,1799737200.0,NULL,'{"lines": [{"text": "When should dentist be?", "style": "plain", "number": null, "clashes": []}], "choices": [], "subject": [["event", "9ae417b5a0509869", "dentist", "2027-01-15"]], "asks": false, "opening": "move it to", "answers": [".calendar", "MoveEvent", "{\"pick\":{\"numbers\":[],\"words\":\"dentist appointment\",\"day\":null,\"clock\":null,\"items\":[]},\"to\":null,\"whole_series\":false}"]}');
INSERT INTO "replies" VALUES(15,'late','da16cdbc5cf046a99839edf9268068de',NULL,1799737200.0,NULL,'{"lines": [{"text": "By how many minutes?", "style": "plain", "number": null, "clashes": []}], "choices": [], "subject": [], "asks": false, "opening": "running late by", "answers": [".planner", "RunningLate", "{\"minutes\":null}"]}');
INSERT INTO "replies" VALUES(16,'sections','31f0dcfe92394862912506c81cba98fd',NULL,1799737200.0,NULL,'{"lines": [{"text": "Which sections should the brief have: calendar, tasks, bills, follow-ups?", "style": "plain", "number": null, "clashes": []}, {"text": "Say yes for calendar, tasks and bills, or name the ones that you want.", "style": "plain", "number": null, "clashes": []}], "choices": [["Use calendar, tasks and bills", true, ".routines", "AddRoutine", "{\"sections\":\"calendar, tasks and bills\",\"times\":[[0,\"06:00:00\"],[1,\"06:00:00\"],[2,\"06:00:00\"],[3,\"06:00:00\"],[4,\"06:00:00\"],[5,\"06:00:00\"],[6,\"06:00:00\"]],\"morning\":true,\"ticked\":null,\"text\":\"send me a morning briefing at 6\"}"], ["Calendar", false, ".routines", "AddRoutine", "{\"sections\":\"send me a morning briefing\",\"times\":[[0,\"06:00:00\"],[1,\"06:00:00\"],[2,\"06:00:00\"],[3,\"06:00:00\"],[4,\"06:00:00\"],[5,\"06:00:00\"],[6,\"06:00:00\"]],\"morning\":true,\"ticked\":[\"calendar\"],\"text\":\"send me a morning briefing at 6\"}"], ["Tasks", false, ".routines", "AddRoutine", "{\"sections\":\"send me a morning briefing\",\"times\":[[0,\"06:00:00\"],[1,\"06:00:00\"],[2,\"06:00:00\"],[3,\"06:00:00\"],[4,\"06:00:00\"],[5,\"06:00:00\"],[6,\"06:00:00\"]],\"morning\":true,\"ticked\":[\"tasks\"],\"text\":\"send me a morning briefing at 6\"}"], ["Bills", false, ".routines", "AddRoutine", "{\"sections\":\"send me a morning briefing\",\"times\":[[0,\"06:00:00\"],[1,\"06:00:00\"],[2,\"06:00:00\"],[3,\"06:00:00\"],[4,\"06:00:00\"],[5,\"06:00:00\"],[6,\"06:00:00\"]],\"morning\":true,\"ticked\":[\"bills\"],\"text\":\"send me a morning briefing at 6\"}"], ["Follow-ups", false, ".routines", "AddRoutine", "{\"sections\":\"send me a morning briefing\",\"times\":[[0,\"06:00:00\"],[1,\"06:00:00\"],[2,\"06:00:00\"],[3,\"06:00:00\"],[4,\"06:00:00\"],[5,\"06:00:00\"],[6,\"06:00:00\"]],\"morning\":true,\"ticked\":[\"follow_ups\"],\"text\":\"send me a morning briefing at 6\"}"]], "subject": [], "asks": true, "opening": "send me a morning briefing at 6 with", "answers": [".routines", "AddRoutine", "{\"sections\":\"send me a morning briefing\",\"times\":[[0,\"06:00:00\"],[1,\"06:00:00\"],[2,\"06:00:00\"],[3,\"06:00:00\"],[4,\"06:00:00\"],[5,\"06:00:00\"],[6,\"06:00:00\"]],\"morning\":true,\"ticked\":null,\"text\":\"send me a morning briefing at 6\"}"]}');
INSERT INTO "replies" VALUES(17,'change','a6666d9c2d6345ff94895f25e5c0d72f',NULL,1799737200.0,NULL,'{"lines": [{"text": "Done: Bins \u00b7 this time only; it repeats", "style": "plain", "number": null, "clashes": []}], "choices": [["Undo", false, ".tasks", "Undo", "{\"trigger\":\"a6666d9c2d6345ff94895f25e5c0d72f\",\"implied\":false}"]], "subject": [["task", "fb7c5b86039f127f", "Bins", "2027-01-12"]], "asks": false, "opening": "", "answers": [".tasks", "FinishTask", "{\"pick\":{\"numbers\":[],\"words\":\"bins\",\"day\":null,\"clock\":null,\"items\":[]}}"]}');
CREATE TABLE revisions (
	id INTEGER NOT NULL, 
	"trigger" TEXT NOT NULL, 
	day DATE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE ("trigger")
);
INSERT INTO "revisions" VALUES(1,'c0ebc35723c042ec937e0a4c12a554c6','2027-01-12','{"trigger":"c0ebc35723c042ec937e0a4c12a554c6","day":"2027-01-12","cause":"asked","at":"2027-01-12T08:00:00+01:00","state":"planned","digest":"13c30e77f701d430","outline":{"day":"2027-01-12","free_minutes":480,"events":[],"blocks":[{"id":"fb7c5b86039f127f","title":"Bins","start":"2027-01-12T09:00:00+01:00","end":"2027-01-12T09:30:00+01:00"},{"id":"39159f7384b8cb87","title":"Call mum","start":"2027-01-12T09:30:00+01:00","end":"2027-01-12T10:00:00+01:00"},{"id":"36395c91558c90fa","title":"report one","start":"2027-01-12T10:00:00+01:00","end":"2027-01-12T10:30:00+01:00"},{"id":"19e1bb1f79c5fb57","title":"report two","start":"2027-01-12T10:30:00+01:00","end":"2027-01-12T11:00:00+01:00"}],"clashes":[],"at_risk":{},"begun_only":[]},"outcome":null}');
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
CREATE INDEX documents_by_day ON documents (source, last_day, first_day);
CREATE INDEX ix_deliveries_due ON deliveries (due);
CREATE INDEX ix_changes_trigger ON changes ("trigger");
CREATE INDEX ix_changes_undone_by ON changes (undone_by);
CREATE INDEX ix_replies_trigger ON replies ("trigger");
CREATE INDEX ix_messages_reply ON messages (reply);
CREATE INDEX ix_revisions_day ON revisions (day);
COMMIT;
