"""CPU time and memory on a ten-year calendar, beside khal and todoman.

python -m bench.speed [--rivals FOLDER_WITH_KHAL_AND_TODO] [--events 10000] [--no-growth]
"""

import argparse
import compileall
import os
import random
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from bench.make_calendar import write_events, write_tasks
from tests.support.home import Home
from tests.support.telegram import BotApi

RUNS = 7
MESSAGES = 100
KHAL = """[calendars]
[[events]]
path = {0}/vdir
[sqlite]
path = {0}/khal.db
[locale]
local_timezone = Europe/Berlin
default_timezone = Europe/Berlin
timeformat = %H:%M
dateformat = %Y-%m-%d
longdateformat = %Y-%m-%d
datetimeformat = %Y-%m-%d %H:%M
longdatetimeformat = %Y-%m-%d %H:%M
"""


def cost(process):
    """The CPU seconds and peak megabytes of a process, once it ends."""
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == 0, process.args
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def plan(home):
    return cost(home.start("plan", "today", stdout=subprocess.DEVNULL))


def rivals_run(folder, programs):
    (folder / "khal.conf").write_text(KHAL.format(folder))
    (folder / "todo.py").write_text(f'path = "{folder}/todos"\ncache_path = "{folder}/todo.db"')
    khal = [programs / "khal", "-c", folder / "khal.conf", "list", "2027-01-12", "1d"]
    todo = [programs / "todo", "-c", folder / "todo.py", "list"]
    return sum(cost(subprocess.Popen(each, stdout=subprocess.DEVNULL))[0] for each in (khal, todo))


def prepare(folder, events):
    write_events(random.Random(1), events, folder)
    write_tasks(random.Random(1), 1000, folder)
    time.sleep(2)  # Iris does not trust the times of a file younger than this


def home_of(folder, kind):
    shutil.rmtree(folder / "data", ignore_errors=True)
    home = Home(folder)
    home.source("events", kind, path="vdir" if kind == "vdir" else "calendar.ics")
    home.source("tasks", "vdir", path="todos")
    return home


def edit(folder, kind):
    file = folder / ("vdir/event-000001@example.org.ics" if kind == "vdir" else "calendar.ics")
    file.write_bytes(file.read_bytes().replace(b"SUMMARY:", b"SUMMARY:x", 1))


def compare(folder, kind, rivals, rivals_first):
    home = home_of(folder, kind)
    first, megabytes = plan(home)
    rounds = []
    for _ in range(RUNS):  # in turns, so that a busy moment hits both sides
        later, theirs = plan(home)[0], rivals_run(folder, rivals) if rivals else 0
        edit(folder, kind)
        rounds.append((later, theirs, plan(home)[0]))
        time.sleep(2)
        plan(home)
    later, theirs, edited = map(statistics.median, zip(*rounds, strict=True))
    print(
        f"{kind}: first {first:.2f} s, {megabytes:.0f} MB; later {later:.2f}; edited {edited:.2f}"
    )
    if rivals:
        print(f"  khal + todo: first {rivals_first:.2f} s; later {theirs:.2f} s")
        print(f"  ratio: first {first / rivals_first:.2f}; later {later / theirs:.2f}")
    serving(home)


def serving(home):
    with BotApi() as telegram, home:
        home.configure(telegram=telegram.settings, brief={"slots": []})
        process = home.start("serve")
        cpu, wall = [], []
        cpu_clock = (~process.pid << 3) | 2  # Linux's clock id for a whole process
        for _ in range(MESSAGES + 1):
            began, spent = time.perf_counter(), time.clock_gettime(cpu_clock)
            assert telegram.ask("plan my day")["text"].startswith("Tuesday")
            wall.append(time.perf_counter() - began)
            time.sleep(0.05)
            cpu.append(time.clock_gettime(cpu_clock) - spent)
        process.terminate()
        megabytes = cost(process)[1]
    cpu, wall = (1000 * statistics.quantiles(times[1:], n=20)[-1] for times in (cpu, wall))
    print(f"  serve: 95% under {cpu:.0f} ms of CPU, {wall:.0f} ms by the clock; {megabytes:.0f} MB")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rivals", type=Path)
    parser.add_argument("--events", type=int, default=10_000)
    parser.add_argument("--no-growth", action="store_true")
    args = parser.parse_args()
    # Without bytecode a program starts several times slower, so neither side may lack it.
    compileall.compile_dir(Path(__file__).parents[1] / "iris", quiet=2)
    if args.rivals:
        compileall.compile_dir(args.rivals.parent, quiet=2)
    with tempfile.TemporaryDirectory() as name:
        prepare(folder := Path(name), args.events)
        rivals_first = rivals_run(folder, args.rivals) if args.rivals else 0
        for kind in ("vdir", "ics"):
            compare(folder, kind, args.rivals, rivals_first)
        if not args.no_growth:
            prepare(folder, args.events * 10)
            for kind in ("vdir", "ics"):
                home = home_of(folder, kind)
                runs = (
                    f"{seconds:.2f} s, {size:.0f} MB" for seconds, size in (plan(home), plan(home))
                )
                print(f"{kind}, ten times the events: first {'; later '.join(runs)}")


if __name__ == "__main__":
    main()
