"""Putting a first configuration together. Nothing is kept that has not been tried."""

import json
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import typer
from babel import default_locale
from babel.localedata import exists
from babel.numbers import get_territory_currencies

from iris.app import Iris
from iris.cli import checks
from iris.config import Config
from iris.config.loading import validate
from iris.domain.errors import IrisError

_COMMENTS = {
    "timezone": "Your zone, at home",
    "locale": "Money, the clock, and whether 3/4 is March or April",
    "country": "Public holidays",
    "currency": "Of amounts that name none",
    "sources": "A calendar, task list or bills file",
    "telegram": "The bot, and the one user that it serves",
    "llm": "The optional model",
}
_TYPES = "ics, caldav, vdir, todotxt, todoist or bills"


class Wizard:
    def __init__(self, file: Path) -> None:
        self._file = file
        locale = default_locale("LC_TIME") or ""
        locale = locale if exists(locale) and locale.count("_") == 1 else "en_GB"
        self._settings: dict[str, Any] = {
            "timezone": Config().timezone,
            "locale": locale,
            "sources": [],
        }
        if locale == default_locale("LC_TIME"):
            self._guess_from(locale.partition("_")[2])

    def interview(self) -> None:
        for key in ("timezone", "locale", "country", "currency"):
            while not self._tried(partial(self._ask_for, key)):
                pass
        while kind := _ask(f"Add a source ({_TYPES}), or Enter to go on"):
            self._tried(partial(self._ask_for_source, kind))
        while (
            token := _ask("Telegram bot token from @BotFather, or Enter to skip", secret=True)
        ) and not self._tried(partial(self.pair, {"token": token})):
            pass
        while (
            model := _ask("A model for summaries (a litellm name), or Enter to skip")
        ) and not self._tried(partial(self._ask_for_model, model)):
            pass

    def add_source(self, kind: str, place: str, **login: str) -> None:
        names = (kind + f"-{n}" * (n > 1) for n in count(1))
        name = next(
            each for each in names if all(s["name"] != each for s in self._settings["sources"])
        )
        key = "token" if kind == "todoist" else "url" if "://" in place else "path"
        source = {
            "name": name,
            "type": kind,
            key: str(Path(place).expanduser().absolute()) if key == "path" else place,
            **login,
        }
        with self._trial(sources=[source]) as iris:
            try:
                typer.echo(f"✓ {name}: {checks.check_source(iris, name)}")
            except IrisError as error:
                if iris.agenda.refresher.state(iris.agenda.sources[name]).error:
                    raise IrisError(f'"{name}" {error}') from None
                typer.echo(f"! {name}: {error}")  # slow, or with a bad row, but usable
        self._settings["sources"].append(source)

    def pair(self, telegram: dict[str, Any]) -> None:
        from iris.bot.pairing import bot_name, wait_for_code

        settings, code = self._config(telegram=telegram).telegram, secrets.token_hex(4)
        typer.echo(f"Send {code} to {bot_name(settings)} in Telegram.")
        self._settings["telegram"] = telegram | {"owner": wait_for_code(settings, code)}
        typer.echo("✓ Paired. Start the bot with: iris serve")

    def write(self) -> None:
        """The file may hold secrets, so only its owner can read it."""
        lines = ["# Every key is explained in Iris's config.example.toml."]
        for key, value in sorted(
            self._settings.items(), key=lambda pair: not isinstance(pair[1], str)
        ):
            for table in value if isinstance(value, list) else [value]:
                heading = [f"[[{key}]]" if key == "sources" else f"[{key}]"] * isinstance(
                    table, dict
                )
                pairs = table.items() if isinstance(table, dict) else [(key, table)]
                lines += [
                    "",
                    f"# {_COMMENTS[key]}",
                    *heading,
                    *(f"{k} = {json.dumps(v, ensure_ascii=False)}" for k, v in pairs),
                ]
        self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if self._file.exists():
            copies = (self._file.with_suffix(f".old{n}") for n in count(1))
            kept = self._file.rename(next(copy for copy in copies if not copy.exists()))
            typer.echo(f"The old file is now {kept}.")
        self._file.touch(mode=0o600)
        self._file.write_text("\n".join(lines) + "\n", encoding="utf-8")

    def _guess_from(self, territory: str) -> None:
        for key, guess in (
            ("country", territory),
            ("currency", "".join(get_territory_currencies(territory)[:1])),
        ):
            with suppress(IrisError):
                self._keep(**{key: guess})

    def _ask_for(self, key: str) -> None:
        if answer := _ask(_COMMENTS[key], self._settings.get(key, "")):
            self._keep(**{key: answer})

    def _ask_for_source(self, kind: str) -> None:
        place = (
            _ask("Its API token", secret=True) if kind == "todoist" else _ask("Its path or address")
        )
        login = (
            {"username": _ask("User name"), "password": _ask("Password", secret=True)}
            if kind == "caldav"
            else {}
        )
        self.add_source(kind, place, **login)

    def _ask_for_model(self, model: str) -> None:
        given = {
            "api_base": _ask("Its address, if you host it"),
            "api_key": _ask("Its key", secret=True),
        }
        llm = {"model": model, "small_model": typer.confirm("Is it a small model?")} | {
            k: v for k, v in given.items() if v
        }
        with self._trial(llm=llm) as iris:
            typer.echo(f"✓ The model {checks.check_model(iris)}.")
        self._settings["llm"] = llm

    def _keep(self, **settings: Any) -> None:
        self._config(**settings)
        self._settings |= settings

    def _config(self, **settings: Any) -> Config:
        return validate(self._settings | settings, self._file)

    @contextmanager
    def _trial(self, **settings: Any) -> Iterator[Iris]:
        with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            yield Iris(self._config(data_dir=folder, **settings))

    def _tried(self, step: Callable[[], None]) -> bool:
        try:
            step()
        except IrisError as error:
            typer.echo(f"✗ {error}")
            return False
        return True


def _ask(question: str, default: str = "", *, secret: bool = False) -> str:
    return str(
        typer.prompt(question, default, hide_input=secret, show_default=bool(default))
    ).strip()
