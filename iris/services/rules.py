"""The planner's rules, from the configuration."""

from dataclasses import replace

from iris.config import Config
from iris.domain.durations import whole_minutes
from iris.domain.hours import DayRules, Hours


def day_rules(config: Config) -> DayRules:
    day = config.day
    rules = DayRules(
        hours=Hours(day.week),
        named_hours=tuple(
            Hours(hours.week, name, hours.sources, hours.tags, hours.on_holidays)
            for name, hours in day.hours.items()
        ),
        min_block=whole_minutes(day.min_block),
        buffer=whole_minutes(day.buffer),
        default_estimate=whole_minutes(day.default_estimate),
    )
    if config.country is None:
        return rules
    import holidays

    country, _, region = config.country.partition("-")
    days = holidays.country_holidays(country, subdiv=region or None, language="en_US")
    return replace(rules, holidays=days, weekend=frozenset(days.weekend))
