"""Trips, which move plans, briefs and quiet hours to another zone."""

import heapq
from itertools import islice

from iris.agents import outcomes, steps
from iris.agents.routines.questions import active_routines, next_sends
from iris.agents.turn import Turn
from iris.domain.changes import Shelf
from iris.domain.intents.routines import Travel
from iris.domain.reply import Line, Reply, say, section
from iris.domain.routines import Trip, Whereabouts, city
from iris.domain.times import DAY
from iris.render.routines import moment_text
from iris.render.wording import Wording

SENDS_SHOWN = 6


def travel(intent: Travel, turn: Turn) -> Reply:
    config, trips = turn.agenda.config, turn.agenda.store.records.all(Shelf.TRIPS, Trip)
    if intent.zone and intent.zone != config.timezone:
        trip = Trip(intent.zone, intent.first or turn.today, intent.last, turn.now)
        key, echo = str(trip.first), _trip_text(trip, turn.words)
        trips[key] = trip
    else:
        ahead = [
            key for key, trip in trips.items() if (trip.last or turn.today) >= turn.today - DAY
        ]
        if not ahead:
            return say(f"You are on {city(config.zone)} time, and I know of no trip.")
        key, echo = min(ahead), f"Back on {city(config.zone)} time."
        del trips[key]
    step = steps.record(Shelf.TRIPS, key, trips.get(key), "The trip", echo)
    return outcomes.apply(
        [step], turn, *_next_briefs(Whereabouts(config.zone, trips.values()), turn)
    )


def _trip_text(trip: Trip, words: Wording) -> str:
    until = f"to {words.short_date(trip.last)}" if trip.last else 'until you say "I\'m back"'
    days = f"from {words.short_date(trip.first)} {until}"
    return f"{city(trip.zone)} time {days}, for plans, briefs and quiet hours."


def _next_briefs(where: Whereabouts, turn: Turn) -> list[Line]:
    sends = heapq.merge(*(next_sends(routine, turn, where) for routine in active_routines(turn)))
    lines = (Line(moment_text(due, turn.words)) for due in islice(sends, SENDS_SHOWN))
    return section("Next briefs", lines)
