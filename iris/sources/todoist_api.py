"""Requests to Todoist's API v1, which wait out its rate limits."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import httpx

from iris.config import SourceConfig
from iris.domain.errors import SourceError
from iris.sources.web import check_status, send, web_client

API = "https://api.todoist.com/api/v1"
LONGEST_PAUSE = 60
MOST_PAUSES = 3

Call = Callable[..., Any]
"""From a method, a path and httpx's options to the reply's JSON."""


@contextmanager
def connect(settings: SourceConfig) -> Iterator[Call]:
    assert settings.token is not None
    base = settings.url.value.rstrip("/") if settings.url else API
    with web_client({"Authorization": f"Bearer {settings.token.value}"}) as client:
        yield partial(_call, client, base)


def _call(client: httpx.Client, base: str, method: str, path: str, **options: Any) -> Any:
    for pauses in range(MOST_PAUSES + 1):
        reply = send(client, method, f"{base}/{path}", **options)
        is_json = "json" in reply.headers.get("Content-Type", "") and reply.content
        data = reply.json() if is_json else None
        if reply.status_code != 429:
            check_status(reply.status_code, "token")
            return data
        pause = _pause(reply.headers.get("Retry-After", ""), data)
        if pauses == MOST_PAUSES or pause > LONGEST_PAUSE:
            break
        time.sleep(pause)
    raise SourceError("is limiting requests. Try again in a few minutes.")


def _pause(header: str, data: object) -> float:
    match data:
        case {"error_extra": {"retry_after": int(seconds) | float(seconds)}}:
            return seconds
    return int(header) if header.isdecimal() else 1
