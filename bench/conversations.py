"""Runs weeks of conversations through `iris chat`, and judges each by the data that it leaves.

python -m bench.conversations --iris .venv/bin/iris [FILE…] [--misses]
"""

import argparse
import json
import os
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from decimal import Decimal
from pathlib import Path
from zoneinfo import ZoneInfo

from iris import Iris, load_config

ZONE = ZoneInfo("Europe/London")
MODEL = '[llm]\nmodel = "openai/local"\napi_base = "{}"\napi_key = "none"\ntimeout = "5m"\n'
SHOWN = date(2027, 1, 4), date(2028, 1, 4)


def make_home(home, start):
    (home / "events").mkdir()
    for number, event in enumerate(start["events"]):
        lines = [f"UID:{number}", f"SUMMARY:{event['title']}", f"DURATION:PT{event['minutes']}M"]
        lines += [f"DTSTART;TZID={ZONE}:{datetime.fromisoformat(event['start']):%Y%m%dT%H%M%S}"]
        lines += [f"LOCATION:{event.get('place', '')}"]
        lines += [
            f'ATTENDEE;CN="{name}":mailto:guest@example.org' for name in event.get("guests", ())
        ]
        lines = [
            "BEGIN:VCALENDAR",
            "VERSION:2.0",
            "BEGIN:VEVENT",
            *lines,
            "END:VEVENT",
            "END:VCALENDAR",
        ]
        (home / f"events/{number}.ics").write_text("\r\n".join(lines) + "\r\n")
    forms = {"title": "{}", "list": "+{}", "due": "due:{}", "minutes": "est:{}m"}
    tasks = (" ".join(f.format(t[k]) for k, f in forms.items() if t.get(k)) for t in start["tasks"])
    (home / "todo.txt").write_text("\n".join(tasks) + "\n")
    bills = (f"{bill['title']},{bill['amount']},{bill['due']},monthly" for bill in start["bills"])
    (home / "bills.csv").write_text("\n".join(["name,amount,due,repeat", *bills]) + "\n")
    places = {"vdir": "events", "todotxt": "todo.txt", "bills": "bills.csv"}
    (home / "config.toml").write_text(
        f'timezone = "{ZONE}"\nlocale = "{start["locale"]}"\ncurrency = "{start["currency"]}"\n'
        'data_dir = "data"\n'
        + "".join(
            f'[[sources]]\nname = "{k}"\ntype = "{k}"\npath = "{v}"\n' for k, v in places.items()
        )
        + (MODEL.format(start["model"]) if start["model"] else "")
    )
    return home / "config.toml"


def items(config, now):
    """What can be checked of each item, by its kind and identity."""
    iris = Iris(load_config(config), clock=lambda: now)
    snapshot, found = iris.turn().snapshot(*SHOWN), {}
    for task in snapshot.tasks:
        facts = {"when": task.due, "minutes": task.minutes, "priority": task.priority}
        found["task", task.id] = {"title": task.title, "repeats": bool(task.repeat), **facts}
    for event in sorted(snapshot.events, key=lambda each: each.span(ZONE), reverse=True):
        facts = {"when": event.start, "minutes": (event.end - event.start) // timedelta(minutes=1)}
        found["event", event.origin.uid] = {"title": event.title, "repeats": event.repeats, **facts}
    for bill in iris.workspace.items.bills(now)[0]:
        terms = bill.terms
        amount = terms.new_prices[-1][1] if terms.new_prices else terms.amount
        facts = {"when": terms.first_due, "amount": amount, "terms": terms}
        found["bill", bill.id] = {"title": terms.name, "repeats": bool(terms.every), **facts}
        for payment in bill.payments:
            found["paid", (bill.id, payment.due)] = {"title": terms.name, "amount": payment.amount}
    iris.store.database.close()
    return found


def differences(before, after):
    for key in before.keys() | after.keys():
        how = "added" if key not in before else "changed" if key in after else "gone"
        if before.get(key) != after.get(key):
            names = {"paid": "bill"} if key[0] == "paid" else {how: key[0]}
            yield names | (after.get(key) or before[key])


def fits(change, wanted):
    def same(name, value):
        got = change.get(name)
        if name == "title":
            return all(word in got.casefold() for word in value.casefold().split())
        if name == "when":
            return bool(got) and got.isoformat().startswith(value)
        if name == "amount":
            return got == Decimal(str(value))
        return got == value or (value == "item" and got in ("task", "event"))

    return all(same(name, value) for name, value in wanted.items())


@contextmanager
def chat(iris, config, now):
    command = [iris, "--config", config, "--now", now, "chat", "--json"]
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        command, env=os.environ | {"PYTHONUNBUFFERED": "1"}, **streams
    ) as process:

        def say(text):
            print(text.replace("\n", ", "), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield say


def outcome(iris, start, talk):
    """One of "right", "right after a yes", "wrong change" and "missed", and the transcript."""
    now, transcript = datetime.fromisoformat(talk["now"]).replace(tzinfo=ZONE), []
    with tempfile.TemporaryDirectory() as home:
        config = make_home(Path(home), start)
        before = items(config, now)
        with chat(iris, config, talk["now"]) as say:
            for text in talk["say"]:
                transcript.append((text, turn := say(text)))
                if "Yes" in turn["choices"] and talk["changes"]:
                    transcript.append(("yes", turn := say("yes")))
        changes = list(differences(before, items(config, now)))
    unmet = list(talk["changes"])
    for wanted in talk["changes"]:
        if change := next((each for each in changes if fits(each, wanted)), None):
            changes.remove(change)
            unmet.remove(wanted)
    if changes:
        return "wrong change", transcript
    if unmet or any(
        text.casefold() not in turn["text"].casefold() for text in talk.get("reply", ())
    ):
        return "missed", transcript
    return "right after a yes" if len(transcript) > len(talk["say"]) else "right", transcript


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    weeks = sorted(Path(__file__).parent.glob("weeks/*.jsonl"))
    parser.add_argument("files", type=Path, nargs="*", default=weeks)
    parser.add_argument("--iris", default="iris")
    parser.add_argument("--model", metavar="URL", help="of a language model on this machine")
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    for file in options.files:
        start, *talks = map(json.loads, file.read_text("utf-8").splitlines())
        start["model"] = options.model
        with ThreadPoolExecutor(options.jobs) as pool:
            results = list(
                pool.map(outcome, [options.iris] * len(talks), [start] * len(talks), talks)
            )
        for talk, (result, transcript) in zip(talks, results, strict=True):
            if options.misses and result != "right":
                print(result, talk["now"], talk["changes"], talk.get("reply", ""))
                for text, turn in transcript:
                    print(f"  > {text}\n  {turn['intent']}: {turn['text'][:200]!r}")
        counts = Counter(result for result, _ in results)
        right = counts["right"] + counts["right after a yes"]
        print(f"{file.name}: {right / len(talks):.1%} of {len(talks)}", dict(counts))


if __name__ == "__main__":
    main()
