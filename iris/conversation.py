"""One turn of chat, the same for Telegram and the terminal."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial
from itertools import groupby
from uuid import uuid4

from iris.agenda import Agenda
from iris.agents.outcomes import resumed
from iris.agents.turn import Handler, Turn, UnsettledError
from iris.domain.background import in_background
from iris.domain.changes import Trigger
from iris.domain.errors import IrisError
from iris.domain.intents import AgentName, Intent, Unclear, Unknown
from iris.domain.intents.ask import OpenQuestion
from iris.domain.reply import Reply, refuse, say
from iris.domain.times import after
from iris.intents import route
from iris.intents.answers import in_context
from iris.intents.phrase import Phrase
from iris.intents.router import LONGEST_LINE
from iris.render.merging import merge
from iris.render.zones import with_zone_named
from iris.store.chats import Shown

log = logging.getLogger(__name__)

QUESTION_LASTS = timedelta(hours=1)
DOUBLE_TAP = timedelta(seconds=3)


@dataclass(frozen=True)
class Message:
    chat: str
    text: str = ""
    trigger: str = field(default_factory=lambda: uuid4().hex)
    """The same for a message that is delivered again, which is then not acted on again."""
    replying_to: int | None = None
    """The Telegram id of one of Iris's own messages."""
    age: timedelta = timedelta()
    """How long it waited. Its "tomorrow" is that of the day on which it was written."""
    also_seen: str = ""
    """Another chat whose numbers count, if its list is the newer."""


@dataclass(frozen=True)
class Answer:
    id: int
    reply: Reply
    intents: Sequence[Intent] = ()


class Conversation:
    def __init__(
        self,
        agenda: Agenda,
        handlers: Mapping[AgentName, Handler],
        now: Callable[[], datetime],
        *,
        has_model: bool = False,
    ) -> None:
        self._agenda = agenda
        self._chats = agenda.store.chats
        self._handlers = handlers
        self._now = now
        self._has_model = has_model

    def understand(
        self, text: str, age: timedelta = timedelta(), said: Reply | None = None
    ) -> list[Intent]:
        """`said` is what the message may be an answer to."""
        config, written = self._agenda.config, after(self._now(), -age)
        setting = written, config.locale, config.currency

        def read(words: str) -> list[Intent]:
            return route(words, *setting, guesses=not self._has_model)

        try:
            if said and len(text) <= LONGEST_LINE:
                return in_context(Phrase(text, *setting), said, read)
            return read(text)
        except IrisError as error:
            return [Unclear(str(error))]
        except Exception:  # a stored message is read again at each start, so none may end the bot
            log.exception("Could not read a message")
            return [Unknown()]

    def answer(self, message: Message, intents: Sequence[Intent] = ()) -> Answer:
        """Act on the message's text, or on `intents` if they are given."""
        if shown := self._chats.by_trigger(message.trigger):
            return Answer(shown.id, shown.reply)
        if message.replying_to is None:
            context = self._chats.last_turn(message.chat)
        else:
            context = self._chats.by_message(message.replying_to)
        return self._run(intents or self._read(message, context), message, context)

    def tap(self, message: Message, reply_id: int, index: int) -> Answer | None:
        """Act on a button. None for a second tap while the first one's change stands."""
        if shown := self._chats.by_trigger(message.trigger):
            return Answer(shown.id, shown.reply)
        context = self._chats.by_id(reply_id)
        if context is None or index >= len(context.reply.choices):
            return self._remember(refuse("That button is too old."), message, ())
        intent = context.reply.choices[index].intent
        # All buttons of a question are one: it takes one answer.
        button = str(reply_id) if context.reply.asks else f"{reply_id}:{index}"
        if (earlier := self._chats.by_button(button)) and self._still_counts(earlier, intent):
            return None
        return self._run([intent], message, context, button)

    def improve(self, answer: Answer) -> Answer:
        """The answer with its slow part, such as a model's words, worked out."""
        better = answer.reply.final()
        if better.choices != answer.reply.choices or better.numbered != answer.reply.numbered:
            self._chats.revise(answer.id, better)
        return replace(answer, reply=better)

    def _still_counts(self, tap: Shown, intent: Intent) -> bool:
        changes = self._agenda.store.changes
        just_read = not intent.writes and abs(self._now() - tap.at) < DOUBLE_TAP
        undid = any(step.state != "applied" for step in changes.undone_by(Trigger(tap.trigger)))
        return just_read or undid or bool(changes.standing(tap.trigger))

    def _read(self, message: Message, context: Shown | None) -> list[Intent]:
        if context and not message.replying_to and abs(self._now() - context.at) >= QUESTION_LASTS:
            context = None
        intents = self.understand(message.text, message.age, context.reply if context else None)
        if (
            self._has_model
            and intents == [Unknown()]
            and 0 < len(message.text.strip()) <= LONGEST_LINE
        ):
            return [OpenQuestion(message.text)]
        return intents

    def _run(
        self,
        intents: Sequence[Intent],
        message: Message,
        context: Shown | None,
        button: str | None = None,
    ) -> Answer:
        if button or message.replying_to is not None:  # it is about that very message
            about = context
            listed = context and self._chats.last_list(message.chat, up_to=context.id)
        else:
            about = self._chats.last(message.chat)
            listed = self._chats.last_list(message.chat, message.also_seen)
        turn = Turn(
            self._agenda,
            self._now(),
            Trigger(message.trigger),
            numbers=listed.numbers if listed else {},
            subject=about.reply.subject if about else (),
            shown=listed.reply.shown_numbers if listed else frozenset(),
        )
        reply = with_zone_named(
            merge(self._replies(intents, turn)), turn.now, self._agenda.config.zone
        )
        if len(intents) == 1 and intents[0].agent != "none":
            reply = replace(reply, answers=intents[0])
        if (
            context
            and context.reply.asks
            and intents[0] in [c.intent for c in context.reply.choices]
        ):
            button = str(context.id)  # an answer in words uses up the question's buttons
        return self._remember(reply, message, intents, button)

    def _replies(self, intents: Sequence[Intent], turn: Turn) -> list[Reply]:
        """Reads that follow each other run side by side, and writes one at a time."""
        replies: list[Reply] = []
        for writes, parts in groupby(enumerate(intents), lambda part: part[1].writes):
            running = []
            for number, intent in parts:
                # In "add milk and move it to Friday", "it" is the milk.
                subject = replies[-1].subject if replies else turn.subject
                own = replace(turn, trigger=Trigger(turn.trigger.id, number), subject=subject)
                if writes or len(intents) == 1:
                    replies.append(self._act(intent, own))
                else:
                    running.append(in_background(partial(self._act, intent, own)))
            replies += (future.result() for future in running)
        return replies

    def _act(self, intent: Intent, turn: Turn) -> Reply:
        handle = self._handlers[intent.agent]
        try:
            if not intent.writes:
                return handle(intent, turn)
            with self._agenda.door.lock:
                return resumed(turn) or handle(intent, turn)
        except UnsettledError as unsettled:
            return unsettled.reply
        except IrisError as error:
            return say(str(error), failed=True)
        except Exception:  # the owner gets an answer whatever happens
            log.exception("Could not handle %s", intent.name())
            return say("Something went wrong on my side. The log has the details.", failed=True)

    def _remember(
        self, reply: Reply, message: Message, intents: Sequence[Intent], button: str | None = None
    ) -> Answer:
        reply_id = self._chats.remember(message.chat, reply, self._now(), message.trigger, button)
        return Answer(reply_id, reply, intents)
