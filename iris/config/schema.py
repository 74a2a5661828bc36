"""Every configuration key and its default. config.example.toml explains each one."""

from collections import Counter
from datetime import time, timedelta
from typing import Any, ClassVar, Literal, Self
from zoneinfo import ZoneInfo

import platformdirs
from pydantic import BaseModel, ConfigDict, Field, InstanceOf, model_validator

from iris.config import values
from iris.domain.changes import LOCAL_SOURCE
from iris.domain.secrets import Secret

SlotName = Literal["calendar", "tasks", "bills", "follow_ups"]
SourceType = Literal["ics", "vdir", "caldav", "todotxt", "todoist", "bills"]


class Table(BaseModel):
    """A TOML table. Each of its `secrets` may be given as `x`, `x_env` or `x_command`."""

    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)
    secrets: ClassVar[tuple[str, ...]] = ()

    @model_validator(mode="before")
    @classmethod
    def _gather_keys(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        table = dict(given)
        for key in cls.secrets:
            forms = [table.pop(key + ending, None) for ending in ("", "_env", "_command")]
            if any(form is not None for form in forms):
                table[key] = _secret(key, *forms)
        known = [*cls.model_fields, *(k + e for k in cls.secrets for e in ("_env", "_command"))]
        for key in table.keys() - known:
            remedy = values.suggestion(key, known) or f"The keys here are: {', '.join(known)}."
            raise ValueError(f'"{key}" is not a key. {remedy}')
        return table


def _secret(key: str, text: object, env: object, command: object) -> Secret:
    match text, env, command:
        case str(text), None, None:
            return Secret(key, text=text)
        case None, str(env), None:
            return Secret(key, env=env)
        case None, None, [_, *_] as words:
            return Secret(key, command=tuple(map(str, words)))
    raise ValueError(
        f'Give one of {key} = "…", {key}_env = "VARIABLE" and {key}_command = ["program", "…"].'
    )


class HoursConfig(Table):
    start: values.Clock = time(9)
    end: values.Clock = time(17)
    days: tuple[values.Weekday, ...] = (0, 1, 2, 3, 4)
    weekdays: dict[values.Weekday, values.ClockRange] = {}

    @property
    def week(self) -> dict[int, tuple[time, time]]:
        return dict.fromkeys(self.days, (self.start, self.end)) | self.weekdays

    @model_validator(mode="after")
    def _ends_follow_starts(self) -> Self:
        for span in [(self.start, self.end), *self.weekdays.values()]:
            values.check_span(*span)
        return self


class NamedHoursConfig(HoursConfig):
    sources: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    on_holidays: bool = False


class DayConfig(HoursConfig):
    min_block: values.PositiveDuration = timedelta(minutes=15)
    buffer: values.Duration = timedelta()
    default_estimate: values.PositiveDuration = timedelta(minutes=30)
    publish_to: str | None = None
    hours: dict[str, NamedHoursConfig] = {}


class SourceConfig(Table):
    secrets = ("url", "password", "token")
    # The keys that each type takes. It needs exactly one of those before the bar.
    keys: ClassVar[dict[SourceType, str]] = {
        "ics": "path url |",
        "vdir": "path |",
        "caldav": "url | username password calendars",
        "todotxt": "path | encoding",
        "todoist": "token | url",
        "bills": "path | encoding",
    }

    name: str = Field(min_length=1)
    type: SourceType
    path: values.FilePath | None = None
    url: InstanceOf[Secret] | None = None
    username: str | None = None
    password: InstanceOf[Secret] | None = None
    calendars: tuple[str, ...] = ()
    token: InstanceOf[Secret] | None = None
    encoding: values.Encoding = "utf-8"

    @model_validator(mode="after")
    def _keys_suit_the_type(self) -> Self:
        needed, optional = (part.split() for part in self.keys[self.type].split("|"))
        for key in self.model_fields_set - {"name", "type", *needed, *optional}:
            raise ValueError(f'A source of type "{self.type}" takes no "{key}". Remove it.')
        if len(self.model_fields_set & set(needed)) != 1:
            raise ValueError(f'Give "{self.name}" one {" or one ".join(needed)}.')
        return self


class NewItemsConfig(Table):
    tasks: str | None = None
    events: str | None = None


class SyncConfig(Table):
    every: values.Duration = timedelta(minutes=5)
    deadline: values.PositiveDuration = timedelta(seconds=4)


class BriefConfig(Table):
    time: values.Clock = time(7)
    slots: tuple[SlotName, ...] = ("calendar", "tasks", "bills")
    late_limit: values.PositiveDuration = timedelta(hours=6)


class AlertsConfig(Table):
    before_events: values.Duration = timedelta()
    bills: bool = False
    quiet: values.ClockRange = (time(22), time(7))

    def is_quiet(self, clock: time) -> bool:
        start, end = self.quiet
        return start <= clock < end if start <= end else not end <= clock < start


class LlmConfig(Table):
    secrets = ("api_key",)
    model: str | None = None
    api_base: str | None = None
    api_key: InstanceOf[Secret] | None = None
    timeout: values.PositiveDuration = timedelta(seconds=20)
    small_model: bool = False
    daily_tokens: int = Field(default=200_000, ge=0)


class TelegramConfig(Table):
    secrets = ("token",)
    token: InstanceOf[Secret] | None = None
    owner: int | None = Field(default=None, gt=0)
    base_url: str = Field(default="https://api.telegram.org/bot", pattern="^https?://")


class McpConfig(Table):
    writes: bool = False


def _system_zone() -> str:
    import tzlocal

    try:
        return tzlocal.get_localzone_name() or "UTC"
    except (KeyError, ValueError):
        return "UTC"


class Config(Table):
    timezone: values.ZoneName = Field(default_factory=_system_zone)
    locale: values.LocaleName = "en_GB"
    country: values.Country | None = None
    currency: values.Currency = "EUR"
    emails: tuple[str, ...] = ()
    data_dir: values.FilePath = Field(default_factory=lambda: platformdirs.user_data_path("iris"))
    day: DayConfig = DayConfig()
    sources: tuple[SourceConfig, ...] = ()
    new: NewItemsConfig = NewItemsConfig()
    sync: SyncConfig = SyncConfig()
    brief: BriefConfig = BriefConfig()
    alerts: AlertsConfig = AlertsConfig()
    mcp: McpConfig = McpConfig()
    llm: LlmConfig = LlmConfig()
    telegram: TelegramConfig = TelegramConfig()

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @model_validator(mode="after")
    def _source_names_hold(self) -> Self:
        names = Counter(source.name for source in self.sources)
        for name, uses in names.items():
            if name == LOCAL_SOURCE:
                raise ValueError(
                    f'sources: the name "{LOCAL_SOURCE}" is taken by Iris. Choose another.'
                )
            if uses > 1:
                raise ValueError(f'sources: {uses} have the name "{name}". Rename one.')
        for label, hours in self.day.hours.items():
            for name in set(hours.sources) - names.keys():
                raise ValueError(f'day.hours.{label}.sources: no source is named "{name}".')
        self._check_writable("new.tasks", self.new.tasks, ("vdir", "caldav", "todotxt", "todoist"))
        self._check_writable("day.publish_to", self.day.publish_to, ("vdir", "caldav"))
        self._check_writable("new.events", self.new.events, ("vdir", "caldav"))
        return self

    def _check_writable(self, key: str, name: str | None, types: tuple[SourceType, ...]) -> None:
        if name and not any(each.name == name and each.type in types for each in self.sources):
            raise ValueError(f'{key}: "{name}" must be the name of a {" or ".join(types)} source.')
