"""Tasks in Todoist, through its API v1."""

import json
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from datetime import date, datetime
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from iris.domain.changes import Edit, EventChange, TaskChange
from iris.domain.documents import Document, Update
from iris.domain.errors import ConflictError, SourceError
from iris.domain.items import digest
from iris.sources.base import Found, Problem, Versions, View, WritableSource
from iris.sources.todoist_rows import TodoistTask, changed_row, request_for, task_of

if TYPE_CHECKING:
    from iris.sources.todoist_api import Call

MOST_PAGES = 500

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
        before, after = _row(edit.before), _row(edit.after)
        with self.api() as call:
            if before:
                row = self._update(call, before, after)
            else:
                row = self._create(call, after, edit.key) if after else None
        return (
            Edit(row.id, edit.before, row.model_dump_json()) if row else replace(edit, after=None)
        )

    def _create(self, call: "Call", row: TodoistTask, key: str) -> TodoistTask:
        # The API has no conditional create, so the description marks the task as this edit's.
        mark = f"Added by Iris ({key.removeprefix(_NEW)[:8]})"
        made = next((each for each in self._rows() if each.get("description") == mark), None)
        fields = request_for(TodoistTask(id="", content=""), row) | {"description": mark}
        return TodoistTask.model_validate(made or call("POST", "tasks", json=fields))

    def _update(
        self, call: "Call", before: TodoistTask, after: TodoistTask | None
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

    def api(self) -> AbstractContextManager["Call"]:
        from iris.sources.todoist_api import connect

        return connect(self.settings)


def _row(text: str | None) -> TodoistTask | None:
    return TodoistTask.model_validate_json(text) if text else None
