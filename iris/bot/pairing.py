"""Checking a bot's token, and finding its owner by a one-time code."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from iris.bot.messenger import BAD_TOKEN, connect
from iris.config import TelegramConfig
from iris.domain.errors import IrisError

_T = TypeVar("_T")
PAIRING_SECONDS = 300


def bot_name(settings: TelegramConfig) -> str:
    async def ask(bot: Bot) -> str:
        return (await bot.get_me()).name

    return _with_bot(settings, ask)


def wait_for_code(settings: TelegramConfig, code: str) -> int:
    """The id of the user who sends the code in a private chat."""

    async def listen(bot: Bot) -> int:
        offset = None
        while True:
            for update in await bot.get_updates(offset, timeout=20):
                offset, message = update.update_id + 1, update.message
                words = (message.text or "").split() if message else []
                if message and message.chat.type == "private" and words[-1:] == [code]:
                    await bot.get_updates(offset)  # so that serve does not answer the code
                    return message.chat.id

    return _with_bot(settings, listen)


def _with_bot(settings: TelegramConfig, work: Callable[[Bot], Awaitable[_T]]) -> _T:
    async def run() -> _T:
        async with connect(settings.model_copy(update={"owner": 0})) as messenger:
            return await asyncio.wait_for(work(messenger.bot), PAIRING_SECONDS)

    try:
        return asyncio.run(run())
    except InvalidToken:
        raise IrisError(BAD_TOKEN) from None
    except TimeoutError:
        raise IrisError("The code did not arrive within five minutes.") from None
    except TelegramError as error:
        raise IrisError(
            f"Telegram said: {error.message}. Check the network and telegram.base_url."
        ) from None
