"""Tasks in Todoist, through its API v1."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from typing import Any

from pydantic import ValidationError

from iris.domain.changes import Edit, EventChange, TaskChange
from iris.domain.documents import Document, Update
from iris.domain.errors import ConflictError, SourceError
from iris.domain.items import digest
from iris.sources.base import Found, Problem, Versions, View, WritableSource
from iris.sources.todoist_rows import TodoistTask, changed_row, request_for, task_of

API = "https://api.todoist.com/api/v1"
MOST_PAGES = 500
LONGEST_PAUSE = 60
_NEW = "new:"


class TodoistSource(WritableSource):
    holds = ("task",)

    def read(self, cursor: str, versions: Versions, today: date) -> Iterator[Update]:
        known, rows = versions(), {str(row.get("id")): json.dumps(row) for row in self._rows()}
        documents = [Document(key, digest(body), body) for key, body in rows.items()]
        changed = [
            document for document in documents if known.get(document.key) != document.version
        ]
        yield Update(changed, known.keys() - rows.keys(), cursor="")

    def items(self, key: str, body: str, view: View) -> Iterator[Found]:
        try:
            yield task_of(TodoistTask.model_validate_json(body), self.name, view.zone)
        except (ValidationError, ValueError):
            yield Problem(f"skipped the task {key}, which is not in the documented form.")

    def prepare(self, change: TaskChange | EventChange, now: datetime) -> Edit:
        assert isinstance(change, TaskChange)
        if change.before is None:
            row = changed_row(TodoistTask(id="", content=""), change)
            return Edit(_NEW + change.item.origin.uid, None, row.model_dump_json())
        with self.api() as call:
            row = TodoistTask.model_validate(call("GET", f"tasks/{change.before.origin.document}"))
        if task_of(row, self.name, self.config.zone).id != change.before.id:
            raise ConflictError
        return Edit(row.id, row.model_dump_json(), changed_row(row, change).model_dump_json())

    def swap(self, edit: Edit) -> Edit:
        before, after = (
            TodoistTask.model_validate_json(t) if t else None for t in (edit.before, edit.after)
        )
        with self.api() as call:
            row = self._create(call, after, edit.key) if after and not before else None
            if before:
                row = self._update(call, before, after)
        return Edit(
            row.id if row else edit.key, edit.before, row.model_dump_json() if row else None
        )

    def _create(self, call: Callable[..., Any], row: TodoistTask, key: str) -> TodoistTask:
        # The API has no conditional create, so the description marks the task as this edit's.
        mark = f"Added by Iris ({key.removeprefix(_NEW)[:8]})"
        made = next((each for each in self._rows() if each.get("description") == mark), None)
        fields = request_for(TodoistTask(id="", content=""), row) | {"description": mark}
        return TodoistTask.model_validate(made or call("POST", "tasks", json=fields))

    def _update(
        self, call: Callable[..., Any], before: TodoistTask, after: TodoistTask | None
    ) -> TodoistTask | None:
        path = f"tasks/{before.id}"
        row = TodoistTask.model_validate(call("GET", path))
        repeats = before.due and before.due.is_recurring and after and after.checked and after.due
        if repeats and row.due and before.due and row.due.date > before.due.date:
            return row  # an earlier try closed it, and closing it again would skip an occurrence
        if after is None and row != before:  # deleting would take what was added elsewhere with it
            raise ConflictError
        if request_for(row, before) and (not after or request_for(row, after)):
            raise ConflictError
        if after is None:
            call("DELETE", path)
            return None
        if row.checked and before.checked and not after.checked:
            call("POST", f"{path}/reopen")
        if fields := request_for(row, after):
            call("POST", path, json=fields)
        if after.checked and not row.checked:
            call("POST", f"{path}/close")  # for a repeating task, Todoist moves it on
        return TodoistTask.model_validate(call("GET", path))

    def _rows(self) -> Iterator[dict[str, Any]]:
        query = {"limit": "200"}
        with self.api() as call:
            for _ in range(MOST_PAGES):
                match call("GET", "tasks", params=query):
                    case {"results": [*rows], "next_cursor": following}:
                        yield from rows
                    case _:
                        raise SourceError("did not answer with a list of tasks.")
                if not following:
                    return
                query["cursor"] = following
        raise SourceError(f"has more than the limit of {MOST_PAGES} pages of tasks.")

    @contextmanager
    def api(self) -> Iterator[Callable[..., Any]]:
        """A function from a method and a path to the reply's JSON. It waits out rate limits."""
        from iris.sources.web import check_status, send, web_client

        assert self.settings.token is not None
        base = self.settings.url.value.rstrip("/") if self.settings.url else API

        def call(method: str, path: str, **options: Any) -> Any:
            for last_try in (False, False, False, True):
                reply = send(client, method, f"{base}/{path}", **options)
                data = (
                    reply.json()
                    if "json" in reply.headers.get("Content-Type", "") and reply.content
                    else None
                )
                if reply.status_code != 429:
                    break
                pause = _pause(reply.headers.get("Retry-After", ""), data)
                if last_try or pause > LONGEST_PAUSE:
                    raise SourceError("is limiting requests. Try again in a few minutes.")
                time.sleep(pause)
            check_status(reply.status_code, "token")
            return data

        with web_client({"Authorization": f"Bearer {self.settings.token.value}"}) as client:
            yield call


def _pause(header: str, data: object) -> float:
    match data:
        case {"error_extra": {"retry_after": int(seconds) | float(seconds)}}:
            return seconds
    return int(header) if header.isdecimal() else 1
