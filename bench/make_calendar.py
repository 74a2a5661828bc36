"""Seeded 10-year personal calendar (2018-2027), as one .ics and as a vdir.

    python -m bench.make_calendar N OUT [--seed 1] [--tasks M]

N counts UIDs; moved instances add VEVENTs. Writes OUT/calendar.ics, OUT/vdir/*.ics and,
with --tasks, OUT/todos/*.ics.
"""

import argparse
import random
import uuid
from datetime import datetime, timedelta
from pathlib import Path

START, DAYS = datetime(2018, 1, 1), 3652
HEAD = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Iris//make_calendar//EN"]
STAMP = "DTSTAMP:20260101T000000Z"
TITLES = [
    "Standup",
    "Dentist",
    "Lunch with Zoë",
    "Gym",
    "1:1",
    "School run",
    "Design review",
    "Call with the bank",
    "Piano lesson",
    "Dinner\\, then cinema",
    "Café mit Jürgen",
]
WORDS = [
    "agenda",
    "notes",
    "bring",
    "budget",
    "review",
    "travel",
    "plan",
    "tickets",
    "room",
    "link",
    "draft",
    "follow",
    "up",
]
WEEKDAYS = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]


def vtimezone(name, *parts):
    lines = ["BEGIN:VTIMEZONE", f"TZID:{name}"]
    for kind, before, after, start, rule in parts:
        lines += [
            f"BEGIN:{kind}",
            f"TZOFFSETFROM:{before}",
            f"TZOFFSETTO:{after}",
            f"DTSTART:{start}",
        ]
        lines += [f"RRULE:FREQ=YEARLY;{rule}"] if rule else []
        lines += [f"END:{kind}"]
    return [*lines, "END:VTIMEZONE"]


ZONES = {
    name: vtimezone(name, *parts)
    for name, parts in {
        "Europe/London": [
            ("DAYLIGHT", "+0000", "+0100", "19810329T010000", "BYMONTH=3;BYDAY=-1SU"),
            ("STANDARD", "+0100", "+0000", "19961027T020000", "BYMONTH=10;BYDAY=-1SU"),
        ],
        "Europe/Berlin": [
            ("DAYLIGHT", "+0100", "+0200", "19810329T020000", "BYMONTH=3;BYDAY=-1SU"),
            ("STANDARD", "+0200", "+0100", "19961027T030000", "BYMONTH=10;BYDAY=-1SU"),
        ],
        "America/New_York": [
            ("DAYLIGHT", "-0500", "-0400", "20070311T020000", "BYMONTH=3;BYDAY=2SU"),
            ("STANDARD", "-0400", "-0500", "20071104T020000", "BYMONTH=11;BYDAY=1SU"),
        ],
        "Asia/Kolkata": [("STANDARD", "+0530", "+0530", "19700101T000000", None)],
    }.items()
}


def fold(line):
    if len(line.encode()) <= 75:
        return line
    parts, size = [""], 0
    for char in line:
        width = len(char.encode())
        if size + width > 74:
            parts.append("")
            size = 0
        parts[-1] += char
        size += width
    return "\r\n ".join(parts)


def encode(lines):
    return "".join(fold(line) + "\r\n" for line in lines).encode()


def prop(name, when, zone):
    if zone == "DATE":
        return f"{name};VALUE=DATE:{when:%Y%m%d}"
    if zone == "UTC":
        return f"{name}:{when:%Y%m%dT%H%M%S}Z"
    if zone == "FLOATING":
        return f"{name}:{when:%Y%m%dT%H%M%S}"
    return f"{name};TZID={zone}:{when:%Y%m%dT%H%M%S}"


def vevent(rng, uid, title, start, length, zone, extra=()):
    lines = [
        "BEGIN:VEVENT",
        f"UID:{uid}",
        STAMP,
        f"SUMMARY:{title}",
        prop("DTSTART", start, zone),
        prop("DTEND", start + length, zone),
        *extra,
    ]
    if rng.random() < 0.4:
        lines.append(f"LOCATION:Room {rng.randrange(1, 400)}")
    if rng.random() < 0.35:
        lines.append("DESCRIPTION:" + " ".join(rng.choices(WORDS, k=rng.randrange(5, 80))))
    if rng.random() < 0.25:
        lines.append("ORGANIZER;CN=Sam:mailto:sam@example.org")
        lines += [
            f"ATTENDEE;CN=Person {i};PARTSTAT=ACCEPTED;ROLE=REQ-PARTICIPANT:mailto:p{i}@example.org"
            for i in rng.sample(range(99), rng.randrange(1, 6))
        ]
    if rng.random() < 0.3:
        lines += [
            "BEGIN:VALARM",
            "ACTION:DISPLAY",
            "DESCRIPTION:Reminder",
            "TRIGGER:-PT15M",
            "END:VALARM",
        ]
    return [*lines, "END:VEVENT"]


def series(rng, uid):
    """One UID: a single event, or a recurring master with its moved instances."""
    recurring = rng.random() < 0.05
    kind = recurring and rng.choices(["DAILY", "WEEKLY", "MONTHLY", "YEARLY"], [8, 52, 20, 20])[0]
    start, title = START + timedelta(rng.randrange(DAYS)), rng.choice(TITLES)
    if kind == "YEARLY" or rng.random() < 0.1:
        zone, length = "DATE", timedelta(1 if recurring else rng.choice([1, 1, 1, 2, 7]))
    else:
        zone = rng.choices([*ZONES, "UTC", "FLOATING"], [60, 10, 12, 4, 12, 2])[0]
        start += timedelta(minutes=15 * rng.randrange(28, 84))
        length = timedelta(minutes=rng.choice([15, 30, 30, 60, 60, 90, 120]))
    if not recurring:
        return zone, vevent(rng, uid, title, start, length, zone)

    start = start.replace(day=min(start.day, 28))
    interval = rng.choice([1, 1, 2]) if kind == "WEEKLY" else 1

    def nth(n):
        if kind in ("DAILY", "WEEKLY"):
            return start + timedelta(n * interval * (7 if kind == "WEEKLY" else 1))
        year, month = divmod(start.month - 1 + n * (12 if kind == "YEARLY" else 1), 12)
        return start.replace(year=start.year + year, month=month + 1)

    count = rng.randrange(6, 10 if kind == "YEARLY" else 80)
    rule = f"RRULE:FREQ={kind};INTERVAL={interval}"
    if kind == "WEEKLY":
        rule += f";BYDAY={WEEKDAYS[start.weekday()]}"
    ending = (
        "never" if kind == "YEARLY" else rng.choices(["never", "count", "until"], [20, 30, 50])[0]
    )
    if ending == "count":
        rule += f";COUNT={count}"
    elif ending == "until":
        rule += f";UNTIL={nth(count):%Y%m%d}" + {"DATE": "", "FLOATING": "T235959"}.get(
            zone, "T235959Z"
        )
    picked = [] if kind == "YEARLY" else rng.sample(range(1, count), rng.randrange(6))
    lines = vevent(
        rng,
        uid,
        title,
        start,
        length,
        zone,
        [rule, *(prop("EXDATE", nth(n), zone) for n in picked[::2])],
    )
    for n in picked[1::2]:
        shift = timedelta(1) if zone == "DATE" else timedelta(hours=rng.choice([-1, 2, 24]))
        lines += vevent(
            rng,
            uid,
            title + " (moved)",
            nth(n) + shift,
            length,
            zone,
            [prop("RECURRENCE-ID", nth(n), zone), "SEQUENCE:1"],
        )
    return zone, lines


def write_events(rng, count, out):
    (out / "vdir").mkdir(parents=True, exist_ok=True)
    with (out / "calendar.ics").open("wb") as whole:
        whole.write(encode(HEAD + [line for zone in ZONES.values() for line in zone]))
        for i in range(count):
            uid = f"event-{i:06d}@example.org"
            zone, lines = series(rng, uid)
            body = encode(lines)
            whole.write(body)
            (out / "vdir" / f"{uid}.ics").write_bytes(
                encode(HEAD + ZONES.get(zone, [])) + body + b"END:VCALENDAR\r\n"
            )
        whole.write(b"END:VCALENDAR\r\n")


def write_tasks(rng, count, out):
    """All open, 60% with a due date."""
    (out / "todos").mkdir(parents=True, exist_ok=True)
    for _ in range(count):
        uid = str(uuid.UUID(int=rng.getrandbits(128), version=4))
        title = " ".join(rng.choices(WORDS, k=4))
        lines = ["BEGIN:VTODO", f"UID:{uid}", STAMP, f"SUMMARY:{title}", "STATUS:NEEDS-ACTION"]
        lines.append(f"PRIORITY:{rng.choice([1, 5, 9])}")
        lines.append(f"CATEGORIES:{rng.choice(['home', 'work', 'money'])}")
        if rng.random() < 0.6:
            due = datetime(2026, 11, 1, 17) + timedelta(rng.randrange(365))
            lines.append(f"DUE:{due:%Y%m%dT%H%M%S}Z")
        text = encode([*HEAD, *lines, "END:VTODO", "END:VCALENDAR"])
        (out / "todos" / f"{uid}.ics").write_bytes(text)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("n", type=int)
    parser.add_argument("out", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tasks", type=int, default=0)
    args = parser.parse_args()
    write_events(random.Random(args.seed), args.n, args.out)
    if args.tasks:
        write_tasks(random.Random(args.seed), args.tasks, args.out)
