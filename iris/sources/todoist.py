"""Tasks in Todoist, through its API v1."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, tzinfo
from typing import Any

from pydantic import BaseModel, ValidationError

from iris.domain.documents import Document, Update
from iris.domain.errors import SourceError
from iris.domain.items import Origin, Priority, Task, digest
from iris.domain.times import When, day_of, in_zone
from iris.sources.base import Found, Problem, Source, Versions, View

API = "https://api.todoist.com/api/v1"
MOST_PAGES = 500
LONGEST_PAUSE = 60
MINUTES_A_DAY = 8 * 60
PRIORITIES: dict[int, Priority] = {4: "high", 3: "medium", 2: "low"}


class Due(BaseModel):
    date: str
    """A day, a floating time, or a time in UTC."""
    string: str = ""
    lang: str | None = None
    is_recurring: bool = False

    def when(self, zone: tzinfo) -> When:
        moment = datetime.fromisoformat(self.date)
        if "T" not in self.date:
            return moment.date()
        return in_zone(moment.replace(tzinfo=moment.tzinfo or zone), zone)


class Duration(BaseModel):
    amount: int
    unit: str


class TodoistTask(BaseModel):
    """The fields that Iris reads. Others are never sent back, so they stay as they are."""

    id: str
    content: str
    priority: int = 1
    labels: list[str] | None = None
    due: Due | None = None
    deadline: Due | None = None
    duration: Duration | None = None
    added_at: str | None = None
    checked: bool = False
    is_deleted: bool = False


class TodoistSource(Source):
    holds = ("task",)

    def read(self, cursor: str, versions: Versions) -> Iterator[Update]:
        known, rows = versions(), {str(row.get("id")): json.dumps(row) for row in self._rows()}
        documents = [Document(key, digest(body), body) for key, body in rows.items()]
        changed = [
            document for document in documents if known.get(document.key) != document.version
        ]
        yield Update(changed, known.keys() - rows.keys(), cursor="")

    def items(self, key: str, body: str, view: View) -> Iterator[Found]:
        try:
            yield self.task(TodoistTask.model_validate_json(body), view.zone)
        except (ValidationError, ValueError):
            yield Problem(f"skipped the task {key}, which is not in the documented form.")

    def task(self, row: TodoistTask, zone: tzinfo) -> Task:
        """Todoist's due date is when to work on a task, and its deadline when to have it done."""
        planned, deadline = (each.when(zone) if each else None for each in (row.due, row.deadline))
        starts = planned if planned and deadline and day_of(planned) <= day_of(deadline) else None
        due = planned if isinstance(starts, datetime) else deadline or planned
        repeats = row.due is not None and row.due.is_recurring
        unit = MINUTES_A_DAY if row.duration and row.duration.unit == "day" else 1
        return Task(
            id=digest(self.name, row.id, repeats and row.due and row.due.date),
            title=" ".join(row.content.split()),
            source=self.name,
            due=due,
            fixed=isinstance(due, datetime),
            not_before=starts if starts != due else None,
            minutes=max(row.duration.amount, 1) * unit if row.duration else None,
            priority=PRIORITIES.get(row.priority),
            tags=tuple(row.labels or ()),
            created=datetime.fromisoformat(row.added_at).date() if row.added_at else None,
            done=row.checked or row.is_deleted,
            origin=Origin(row.id, occurrence=row.due.date if repeats and row.due else ""),
        )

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
        from iris.sources.web import check_status, web_client

        assert self.settings.token is not None
        base = self.settings.url.value.rstrip("/") if self.settings.url else API

        def call(method: str, path: str, **options: Any) -> Any:
            for last_try in (False, False, False, True):
                reply = client.request(method, f"{base}/{path}", **options)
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
