"""What each chat was shown, so that numbers, buttons and questions outlive a restart."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, select

from iris.domain import codec
from iris.domain.items import ItemRef
from iris.reply import Reply
from iris.store.bounds import keep_newest
from iris.store.database import Database
from iris.store.reply_codec import dump_reply, load_reply
from iris.store.tables import messages, replies

KEPT_REPLIES = 1000
"""For each chat."""
_Numbers = dict[int, ItemRef]


@dataclass(frozen=True)
class StoredReply:
    """A reply as it was shown, with the items that its numbers meant."""

    id: int
    trigger: str
    at: datetime
    reply: Reply
    """Without the items behind its numbers."""
    numbers: dict[int, ItemRef]


class Chats:
    """The recent replies of each chat."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def remember(
        self, chat: str, reply: Reply, now: datetime, trigger: str = "", button: str | None = None
    ) -> int:
        row = {"chat": chat, "trigger": trigger, "button": button, "at": now, **_columns(reply)}
        with self._database.write() as connection:
            reply_id: int = connection.execute(replies.insert().values(row)).lastrowid
            keep_newest(KEPT_REPLIES, replies.c.id, connection, replies.c.chat == chat)
            connection.execute(
                messages.delete().where(messages.c.reply.not_in(select(replies.c.id)))
            )
        return reply_id

    def revise(self, reply_id: int, reply: Reply) -> None:
        update = replies.update().where(replies.c.id == reply_id).values(_columns(reply))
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
        numbers = codec.load(_Numbers, row.numbers or "{}")
        return StoredReply(row.id, row.trigger, row.at, load_reply(row.body), numbers)


def _columns(reply: Reply) -> dict[str, str | None]:
    numbers = {number: ItemRef.of(item) for number, item in reply.numbered.items()}
    is_list = numbers or reply.is_list
    return {
        "body": dump_reply(reply),
        "numbers": codec.dump(numbers, _Numbers) if is_list else None,
    }
