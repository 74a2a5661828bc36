"""Answering the owner's updates."""

import asyncio
import logging
from functools import partial

from telegram import Update

from iris.app import Iris
from iris.bot.messenger import Messenger
from iris.domain.background import in_background

log = logging.getLogger(__name__)


class Answerer:
    def __init__(self, iris: Iris, messenger: Messenger) -> None:
        self._conversation = iris.conversation
        self._messenger = messenger
        self._tasks: set[asyncio.Task[None]] = set()

    def take(self, update: Update) -> None:
        if update.message and update.message.text:
            task = asyncio.create_task(self._answer(update.message.text))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _answer(self, text: str) -> None:
        act = partial(self._conversation.act, self._conversation.understand(text))
        reply = await asyncio.wrap_future(in_background(act))
        shown = await self._messenger.show(reply, ())
        if reply.better:
            better = await asyncio.wrap_future(in_background(reply.better))
            if better.lines != reply.lines:
                await self._messenger.show(better, (), shown)
