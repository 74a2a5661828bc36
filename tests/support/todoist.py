"""A stand-in for Todoist that follows the replies in its API v1 documentation."""

import json
from datetime import date, timedelta
from itertools import count

from tests.support.web import Server

TOKEN = "todoist-secret-token"


class Todoist(Server):
    def __init__(self):
        super().__init__()
        self.settings = {"token": TOKEN, "url": f"{self.url}/api/v1"}
        self.tasks = {}
        self.limited = 0
        """How many of the next requests get a 429."""
        self._ids = count(1)

    def add(self, content, **fields):
        task = {"id": f"6X{next(self._ids)}", "content": content, "description": "", "priority": 1}
        task |= dict.fromkeys(("due", "deadline", "duration")) | {"labels": [], "checked": False}
        task |= {"added_at": "2027-01-01T09:00:00.000000Z", **fields}
        self.tasks[task["id"]] = task
        return task

    def answer(self, request):
        if request.headers["Authorization"] != f"Bearer {TOKEN}":
            return 401, {"error": "Unauthorized"}
        if self.limited:
            self.limited -= 1
            return 429, {"error_tag": "TOO_MANY_REQUESTS", "error_extra": {"retry_after": 0}}
        sent = json.loads(request.body or "{}")
        match request.method, request.path.removeprefix("/api/v1/tasks").split("/")[1:]:
            case "GET", []:
                return 200, self._page(request.query)
            case "POST", []:
                return 200, _updated(self.add(sent["content"]), sent)
            case _, [task_id, *_] if task_id not in self.tasks:
                return 404, {"error": "Task not found"}
            case "GET", [task_id]:
                return 200, self.tasks[task_id]
            case "POST", [task_id]:
                return 200, _updated(self.tasks[task_id], sent)
            case "POST", [task_id, action]:
                _close_or_reopen(self.tasks[task_id], action)
            case "DELETE", [task_id]:
                del self.tasks[task_id]
        return 204, ""

    def _page(self, query):
        rows = [task for task in self.tasks.values() if not task["checked"]]
        start, limit = int(query.get("cursor", 0)), min(int(query.get("limit", 50)), 200)
        following = str(start + limit) if start + limit < len(rows) else None
        return {"results": rows[start : start + limit], "next_cursor": following}


def _updated(task, sent):
    task.update(
        {key: sent[key] for key in ("content", "description", "priority", "labels") if key in sent}
    )
    words = sent.get("due_string", "")
    if when := sent.get("due_date") or sent.get("due_datetime"):
        task["due"] = {
            "date": when,
            "string": words or when,
            "is_recurring": words.startswith("every"),
        }
    elif words == "no date":
        task["due"] = None
    if "deadline_date" in sent:
        task["deadline"] = sent["deadline_date"] and {"date": sent["deadline_date"]}
    if "duration" in sent:
        task["duration"] = sent["duration"] and {
            "amount": sent["duration"],
            "unit": sent["duration_unit"],
        }
    return task


def _close_or_reopen(task, action):
    if action == "close" and task["due"] and task["due"].get("is_recurring"):
        task["due"]["date"] = str(date.fromisoformat(task["due"]["date"]) + timedelta(weeks=1))
    else:
        task["checked"] = action == "close"
