"""What each chat was shown, so that numbers, buttons and questions outlive a restart."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from importlib import import_module
from typing import Any

from sqlalchemy import ColumnElement, select

from iris.commands import Command
from iris.domain.items import ItemRef, Kind
from iris.reply import Choice, Line, Reply
from iris.store import codec
from iris.store.bounds import keep_newest
from iris.store.database import Database
from iris.store.tables import messages, replies

KEPT_REPLIES = 1000
"""For each chat."""


@dataclass(frozen=True)
class StoredReply:
    id: int
    trigger: str
    at: datetime
    reply: Reply
    """Without the items behind its numbers."""
    numbers: dict[int, ItemRef]


class Chats:
    def __init__(self, database: Database) -> None:
        self._database = database

    def remember(
        self, chat: str, reply: Reply, now: datetime, trigger: str = "", button: str | None = None
    ) -> int:
        row = {"chat": chat, "trigger": trigger, "button": button, "at": now, **_dump_reply(reply)}
        with self._database.write() as connection:
            reply_id: int = connection.execute(replies.insert().values(row)).lastrowid
            keep_newest(KEPT_REPLIES, replies.c.id, connection, replies.c.chat == chat)
            connection.execute(
                messages.delete().where(messages.c.reply.not_in(select(replies.c.id)))
            )
        return reply_id

    def revise(self, reply_id: int, reply: Reply) -> None:
        update = replies.update().where(replies.c.id == reply_id).values(_dump_reply(reply))
        with self._database.write() as connection:
            connection.execute(update)

    def forget(self, reply_id: int) -> None:
        with self._database.write() as connection:
            connection.execute(replies.delete().where(replies.c.id == reply_id))

    def link(self, reply_id: int, message_ids: Iterable[int]) -> None:
        with self._database.write() as connection:
            rows = [{"id": message_id, "reply": reply_id} for message_id in message_ids]
            connection.execute(messages.insert().prefix_with("OR REPLACE"), rows)

    def by_id(self, reply_id: int) -> StoredReply | None:
        return self._latest(replies.c.id == reply_id)

    def by_trigger(self, trigger: str) -> StoredReply | None:
        return self._latest(replies.c.trigger == trigger)

    def by_button(self, button: str) -> StoredReply | None:
        return self._latest(replies.c.button == button)

    def by_message(self, message_id: int) -> StoredReply | None:
        linked = select(messages.c.reply).where(messages.c.id == message_id)
        return self._latest(replies.c.id.in_(linked))

    def was_delivered(self, reply_id: int) -> bool:
        query = select(messages).where(messages.c.reply == reply_id)
        with self._database.read() as connection:
            return connection.execute(query).first() is not None

    def last_turn(self, chat: str) -> StoredReply | None:
        """The last answer to something that was said. A brief in between ends no question."""
        return self._latest(replies.c.chat == chat, replies.c.trigger != "")

    def last_list(self, *chats: str, up_to: int | None = None) -> StoredReply | None:
        older = [replies.c.id <= up_to] if up_to else []
        return self._latest(replies.c.chat.in_(chats), replies.c.numbers.is_not(None), *older)

    def last(self, chat: str) -> StoredReply | None:
        return self._latest(replies.c.chat == chat)

    def _latest(self, *conditions: ColumnElement[bool]) -> StoredReply | None:
        query = select(replies).where(*conditions).order_by(replies.c.id.desc()).limit(1)
        with self._database.read() as connection:
            row = connection.execute(query).first()
        if row is None:
            return None
        listed = json.loads(row.numbers or "{}")
        numbers = {int(number): _load_ref(*fields) for number, fields in listed.items()}
        return StoredReply(row.id, row.trigger, row.at, _load_reply(json.loads(row.body)), numbers)


def _dump_reply(reply: Reply) -> dict[str, str | None]:
    numbers = {number: ItemRef.of(item) for number, item in reply.numbered.items()}
    body = {
        "lines": [vars(line) for line in reply.lines],
        "choices": [(c.label, c.is_default, *_dump_intent(c.command)) for c in reply.choices],
        "subject": reply.subject,
        "asks": reply.is_question,
        "opening": reply.opening,
        "answers": reply.request and _dump_intent(reply.request),
    }
    listed = json.dumps(numbers, default=str) if numbers or reply.is_list else None
    return {"body": json.dumps(body, default=str), "numbers": listed}


def _load_reply(body: dict[str, Any]) -> Reply:
    return Reply(
        tuple(Line(**line | {"clashes": tuple(line["clashes"])}) for line in body["lines"]),
        choices=tuple(
            Choice(label, _load_intent(*stored), default)
            for label, default, *stored in body["choices"]
        ),
        subject=tuple(_load_ref(*fields) for fields in body["subject"]),
        is_question=body["asks"],
        opening=body["opening"],
        request=_load_intent(*body["answers"]) if body.get("answers") else None,
    )


def _load_ref(kind: Kind, item_id: str, title: str, day: str | None) -> ItemRef:
    return ItemRef(kind, item_id, title, date.fromisoformat(day) if day else None)


def _dump_intent(command: Command) -> tuple[str, str, str]:
    module = type(command).__module__.removeprefix("iris.commands")
    return module, type(command).__name__, codec.dump(command)


def _load_intent(module: str, name: str, fields: str) -> Command:
    kind: type[Command] = getattr(import_module(f"iris.commands{module}"), name)
    return codec.load(kind, fields)
