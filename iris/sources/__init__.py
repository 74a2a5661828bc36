"""Outside formats and services, each behind the `Source` interface."""

from iris.config import Config, SourceConfig
from iris.sources.base import Source


def open_source(settings: SourceConfig, config: Config) -> Source:
    match settings.type:
        case "ics":
            from iris.sources.ics import IcsSource

            return IcsSource(settings, config)
        case "bills":
            from iris.sources.bills import BillsSource

            return BillsSource(settings, config)
