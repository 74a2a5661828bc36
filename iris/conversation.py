"""One turn of chat, the same for Telegram and the terminal."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial
from itertools import groupby
from uuid import uuid4

from iris.agents.apply import resumed
from iris.agents.turn import Handler, NeedsClarificationError, Turn
from iris.commands import AgentName, Command, Unclear, Unknown
from iris.commands.ask import OpenQuestion
from iris.domain.background import in_background
from iris.domain.changes import RequestId
from iris.domain.errors import IrisError
from iris.domain.times import after
from iris.render.merge import merge
from iris.render.zones import with_zone_named
from iris.reply import Reply, refuse, say
from iris.services import Workspace
from iris.store.chats import StoredReply
from iris.understanding import route
from iris.understanding.dialogue import in_context
from iris.understanding.phrase import Phrase
from iris.understanding.router import LONGEST_LINE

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
    commands: Sequence[Command] = ()


class Conversation:
    def __init__(
        self,
        workspace: Workspace,
        handlers: Mapping[AgentName, Handler],
        now: Callable[[], datetime],
        *,
        has_model: bool = False,
    ) -> None:
        self._workspace = workspace
        self._chats = workspace.store.chats
        self._handlers = handlers
        self._now = now
        self._has_model = has_model

    def understand(
        self, text: str, age: timedelta = timedelta(), said: Reply | None = None
    ) -> list[Command]:
        """`said` is what the message may be an answer to."""
        config, written = self._workspace.config, after(self._now(), -age)
        setting = written, config.locale, config.currency

        def read(words: str) -> list[Command]:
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

    def answer(self, message: Message, commands: Sequence[Command] = ()) -> Answer:
        """Act on the message's text, or on `commands` if they are given."""
        if shown := self._chats.by_trigger(message.trigger):
            return Answer(shown.id, shown.reply)
        if message.replying_to is None:
            context = self._chats.last_turn(message.chat)
        else:
            context = self._chats.by_message(message.replying_to)
        return self._run(commands or self._read(message, context), message, context)

    def tap(self, message: Message, reply_id: int, index: int) -> Answer | None:
        """Act on a button. None for a second tap while the first one's change stands."""
        if shown := self._chats.by_trigger(message.trigger):
            return Answer(shown.id, shown.reply)
        context = self._chats.by_id(reply_id)
        if context is None or index >= len(context.reply.choices):
            return self._remember(refuse("That button is too old."), message, ())
        command = context.reply.choices[index].command
        # All buttons of a question are one: it takes one answer.
        button = str(reply_id) if context.reply.is_question else f"{reply_id}:{index}"
        if (earlier := self._chats.by_button(button)) and self._still_counts(earlier, command):
            return None
        return self._run([command], message, context, button)

    def improve(self, answer: Answer) -> Answer:
        """The answer with its slow part, such as a model's words, worked out."""
        deferred = answer.reply.final()
        if deferred.choices != answer.reply.choices or deferred.numbered != answer.reply.numbered:
            self._chats.revise(answer.id, deferred)
        return replace(answer, reply=deferred)

    def _still_counts(self, tap: StoredReply, command: Command) -> bool:
        changes = self._workspace.store.changes
        just_read = not command.writes and abs(self._now() - tap.at) < DOUBLE_TAP
        undid = any(step.state != "applied" for step in changes.undone_by(RequestId(tap.trigger)))
        return just_read or undid or bool(changes.standing(tap.trigger))

    def _read(self, message: Message, context: StoredReply | None) -> list[Command]:
        if context and not message.replying_to and abs(self._now() - context.at) >= QUESTION_LASTS:
            context = None
        commands = self.understand(message.text, message.age, context.reply if context else None)
        if (
            self._has_model
            and commands == [Unknown()]
            and 0 < len(message.text.strip()) <= LONGEST_LINE
        ):
            return [OpenQuestion(message.text)]
        return commands

    def _run(
        self,
        commands: Sequence[Command],
        message: Message,
        context: StoredReply | None,
        button: str | None = None,
    ) -> Answer:
        if button or message.replying_to is not None:  # it is about that very message
            about = context
            listed = context and self._chats.last_list(message.chat, up_to=context.id)
        else:
            about = self._chats.last(message.chat)
            listed = self._chats.last_list(message.chat, message.also_seen)
        turn = Turn(
            self._workspace,
            self._now(),
            RequestId(message.trigger),
            numbers=listed.numbers if listed else {},
            subject=about.reply.subject if about else (),
            shown=listed.reply.shown_numbers if listed else frozenset(),
        )
        reply = with_zone_named(
            merge(self._replies(commands, turn)), turn.now, self._workspace.config.zone
        )
        if len(commands) == 1 and commands[0].agent != "none":
            reply = replace(reply, request=commands[0])
        if (
            context
            and context.reply.is_question
            and commands[0] in [c.command for c in context.reply.choices]
        ):
            button = str(context.id)  # an answer in words uses up the question's buttons
        return self._remember(reply, message, commands, button)

    def _replies(self, commands: Sequence[Command], turn: Turn) -> list[Reply]:
        """Reads that follow each other run side by side, and writes one at a time."""
        replies: list[Reply] = []
        for writes, parts in groupby(enumerate(commands), lambda part: part[1].writes):
            running = []
            for number, command in parts:
                # In "add milk and move it to Friday", "it" is the milk.
                subject = replies[-1].subject if replies else turn.subject
                own = replace(
                    turn, request_id=RequestId(turn.request_id.id, number), subject=subject
                )
                if writes or len(commands) == 1:
                    replies.append(self._act(command, own))
                else:
                    running.append(in_background(partial(self._act, command, own)))
            replies += (future.result() for future in running)
        return replies

    def _act(self, command: Command, turn: Turn) -> Reply:
        handle = self._handlers[command.agent]
        try:
            if not command.writes:
                return handle(command, turn)
            with self._workspace.changes.lock:
                return resumed(turn) or handle(command, turn)
        except NeedsClarificationError as unsettled:
            return unsettled.reply
        except IrisError as error:
            return say(str(error), failed=True)
        except Exception:  # the owner gets an answer whatever happens
            log.exception("Could not handle %s", command.name())
            return say("Something went wrong on my side. The log has the details.", failed=True)

    def _remember(
        self, reply: Reply, message: Message, commands: Sequence[Command], button: str | None = None
    ) -> Answer:
        reply_id = self._chats.remember(message.chat, reply, self._now(), message.trigger, button)
        return Answer(reply_id, reply, commands)
