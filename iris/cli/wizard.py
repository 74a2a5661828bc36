"""Putting a first configuration together. Nothing is kept that has not been tried."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import tomlkit
from babel import default_locale
from babel.localedata import exists
from babel.numbers import get_territory_currencies

from iris.app import Iris
from iris.cli import checks
from iris.cli.terminal import echo
from iris.config import Config
from iris.config.loader import validate
from iris.domain.errors import ConfigError, IrisError
from iris.domain.times import start_clock
from iris.render.formatter import join_words
from iris.sources import SOURCES
from iris.sources.settings import SourceSettings

REGIONAL = ("timezone", "locale", "country", "currency")
SOURCE_TYPES = join_words(SOURCES, "or")
_COMMENTS = {
    "timezone": "Your zone, at home",
    "locale": "How money and times are written, and whether 3/4 is March or April",
    "country": "Whose public holidays are days off",
    "currency": "For amounts that name none",
    "sources": "Calendars, task lists and bills files",
    "telegram": "The bot, and the one user that it serves",
    "llm": "The optional model",
}


class Wizard:
    """Asks the first-run questions and collects the configuration."""

    def __init__(self, file: Path, start: datetime | None = None) -> None:
        self._file = file
        self._start = start and start.astimezone()
        self.settings: dict[str, Any] = {"timezone": Config().timezone, "locale": "en_GB"}
        locale = default_locale("LC_TIME") or ""
        if exists(locale) and locale.count("_") == 1:
            country = locale.partition("_")[2]
            currency = next(iter(get_territory_currencies(country)), "")
            for key, guess in {"locale": locale, "country": country, "currency": currency}.items():
                with suppress(ConfigError):
                    self.set(key, guess)

    @property
    def region(self) -> str:
        return join_words(f"{key} {self.settings[key]}" for key in REGIONAL if key in self.settings)

    def set(self, key: str, value: str) -> None:
        self._config(**{key: value})
        self.settings[key] = value

    def add_source(self, kind: str, place: str, **login: str) -> None:
        where = settings_of(kind).locate(place)
        name = Path(where.get("path", "")).stem or kind
        sources = self.settings.get("sources", [])
        taken = {source["name"] for source in sources}
        name = next(n for n in chain([name], (f"{name}-{i}" for i in count(2))) if n not in taken)
        source = {"name": name, "type": kind, **where, **login}
        with self._trial(sources=[source]) as iris:
            try:
                echo(f"✓ {name}: {checks.check_source(iris, name)}")
            except IrisError as error:
                if iris.workspace.sync.state(iris.workspace.sources[name]).error:
                    raise IrisError(f'"{name}" {error}') from None
                echo(f"! {name}: {error}")  # slow, or with a bad row, but usable
        self.settings["sources"] = [*sources, source]

    def pair(self, telegram: dict[str, Any]) -> None:
        from iris.bot.pairing import bot_name, wait_for_code

        settings, code = self._config(telegram=telegram).telegram, secrets.token_hex(4)
        echo(f"Send {code} to {bot_name(settings)} in Telegram.")
        self.settings["telegram"] = telegram | {"owner": wait_for_code(settings, code)}
        echo("✓ Paired. Start the bot with: iris serve")

    def add_model(self, llm: dict[str, Any]) -> None:
        with self._trial(llm=llm) as iris:
            echo(f"✓ The model {checks.check_model(iris)}.")
        self.settings["llm"] = llm

    def write(self) -> None:
        """The file may hold secrets, so only its owner can read it."""
        parts = ["# Every other key is in config.example.toml, in Iris's source.\n"]
        for key, comment in _COMMENTS.items():
            if key in self.settings:
                parts.append(f"# {comment}\n{tomlkit.dumps({key: self.settings[key]})}")
        self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if self._file.exists():
            copies = (self._file.with_suffix(f".old{n}") for n in count(1))
            kept = self._file.rename(next(copy for copy in copies if not copy.exists()))
            echo(f"The old file is now {kept}.")
        self._file.touch(mode=0o600)
        self._file.write_text("\n".join(parts), encoding="utf-8")

    def _config(self, **settings: Any) -> Config:
        return validate(self.settings | settings, self._file.parent)

    @contextmanager
    def _trial(self, **settings: Any) -> Iterator[Iris]:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            yield Iris(self._config(data_dir=folder, **settings), clock=start_clock(self._start))


def settings_of(kind: str) -> type[SourceSettings]:
    if kind not in SOURCES:
        raise ConfigError(f'"{kind}" is not a type of source. Use {SOURCE_TYPES}.')
    return SOURCES[kind].settings_type
