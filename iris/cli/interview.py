"""The questions of `iris init`. After a mistake, each is asked again."""

from collections.abc import Callable
from functools import partial

import typer

from iris.cli.terminal import echo
from iris.cli.wizard import SOURCE_TYPES, Wizard, settings_of
from iris.domain.errors import IrisError

_REGIONAL = {
    "timezone": "Your time zone, such as Europe/Berlin",
    "locale": "Your locale, for dates and money",
    "country": "Your country code, such as DE, for public holidays",
    "currency": "Your currency, such as EUR",
}


def interview(wizard: Wizard) -> None:
    for key in _REGIONAL:
        _until_right(partial(_ask_for_setting, wizard, key))
    while _until_right(partial(_ask_for_source, wizard)):
        pass
    _until_right(partial(_ask_for_bot, wizard))
    _until_right(partial(_ask_for_model, wizard))


def _ask_for_setting(wizard: Wizard, key: str) -> str:
    if answer := _ask(_REGIONAL[key], wizard.settings.get(key, "")):
        wizard.set(key, answer)
    return answer


def _ask_for_source(wizard: Wizard) -> str:
    if kind := _ask(f"Add a source ({SOURCE_TYPES}), or Enter to go on").lower():
        first, *others = settings_of(kind).questions
        place = _ask(first.text, secret=first.is_secret)
        login = {each.key: _ask(each.text, secret=each.is_secret) for each in others}
        wizard.add_source(kind, place, **login)
    return kind


def _ask_for_bot(wizard: Wizard) -> str:
    if token := _ask("Telegram bot token from @BotFather, or Enter to skip", secret=True):
        wizard.pair({"token": token})
    return token


def _ask_for_model(wizard: Wizard) -> str:
    if model := _ask("A model for summaries (a litellm name), or Enter to skip"):
        answers = {
            "model": model,
            "api_base": _ask("Its address, if you host it"),
            "api_key": _ask("Its key", secret=True),
            "small_model": typer.confirm("Is it a small model?"),
        }
        wizard.add_model({key: value for key, value in answers.items() if value})
    return model


def _until_right(question: Callable[[], str]) -> str:
    while True:
        try:
            return question()
        except IrisError as error:
            echo(f"✗ {error}")


def _ask(question: str, default: str = "", *, secret: bool = False) -> str:
    answer: str = typer.prompt(question, default, hide_input=secret, show_default=bool(default))
    return answer.strip()
