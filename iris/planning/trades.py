"""Which of the owner's limits costs a deadline, and on which days."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import date, datetime

from iris.domain.hours import DayRules, Limit
from iris.domain.items import Task
from iris.domain.plan import Trade
from iris.domain.times import day_of, days_from


def waiving(rules: DayRules, limits: Sequence[Limit], days: Sequence[date]) -> DayRules:
    for day in days:
        waived = tuple(dict.fromkeys([*rules.on(day).waived, *limits]))
        rules = rules.with_day(day, replace(rules.on(day), waived=waived))
    return rules


def best_trade(
    at_risk: Sequence[Task],
    missed: Collection[str],
    rules: DayRules,
    now: datetime,
    missed_with: Callable[[DayRules], Collection[str]],
) -> Trade | None:
    """The fewest limits, on the fewest days, that save as much as lifting them all would."""

    def saved(limits: Sequence[Limit], days: Sequence[date]) -> tuple[Task, ...]:
        still = set(missed_with(waiving(rules, limits, days)) if limits and days else missed)
        return tuple(task for task in at_risk if task.id not in still and still <= set(missed))

    last = max(day_of(task.due or now) for task in at_risk)
    days = list(days_from(now.date(), last))
    in_force: dict[Limit, object] = {  # from the hardest to give up to the easiest
        "travel": rules.travel or rules.travel_to,
        "lunch": any(map(rules.lunch_on, days)),
        "breaks": rules.breaks,
        "most_work": any(map(rules.most_work_on, days)),
    }
    limits = [limit for limit, is_set in in_force.items() if is_set]
    if not (saves := saved(limits, days)):
        return None
    for limit in list(limits):
        if saved(fewer := [each for each in limits if each != limit], days) == saves:
            limits = fewer
    for day in days[::-1]:
        if saved(limits, shorter := [each for each in days if each != day]) == saves:
            days = shorter
    return Trade(tuple(limits), tuple(days), saves)
