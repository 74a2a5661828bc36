"""Outside formats and services, each behind the `Source` interface."""

from pkgutil import resolve_name

from iris.config import Config, SourceConfig
from iris.sources.base import PrivateState, Source

# By name, so that only the types in use are imported.
_CLASSES = {
    "ics": "ics:IcsSource",
    "vdir": "vdir:VdirSource",
    "caldav": "caldav.source:CaldavSource",
    "todotxt": "todotxt.source:TodoTxtSource",
    "todoist": "todoist.source:TodoistSource",
    "bills": "bills.source:BillsSource",
}


def open_source(settings: SourceConfig, config: Config, state: PrivateState) -> Source:
    kind: type[Source] = resolve_name(f"iris.sources.{_CLASSES[settings.type]}")
    return kind(settings, config, state)
