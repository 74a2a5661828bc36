"""How well the router does on labelled requests.

python -m bench.routing FILE.tsv [--part working|held-out|all] [--misses]

The file has the columns label, agent, writes and text. Every sixth line is held out: never read
those while changing the router, so that their score stands for unseen requests.
"""

import argparse
import csv
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from iris.understanding import route

NOW = datetime(2027, 1, 13, 10, tzinfo=ZoneInfo("Europe/Berlin"))
ALSO_RIGHT = {("calendar", "false"): "planner", ("none", "false"): "help"}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--part", choices=["working", "held-out", "all"], default="held-out")
    parser.add_argument("--misses", action="store_true")
    args = parser.parse_args()
    with args.file.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    routed, declined, written = [], [], []
    for line, row in enumerate(rows, 2):
        if args.part != "all" and (line % 6 == 3) != (args.part == "held-out"):
            continue
        commands = route(row["text"], NOW)
        agent, writes = commands[0].agent, any(command.writes for command in commands)
        right = agent in (row["agent"], ALSO_RIGHT.get((row["agent"], row["writes"])))
        right = right and writes == (row["writes"] == "true")
        (declined if row["agent"] == "none" else routed).append(right)
        written += [writes] * (row["agent"] == "none")
        if args.misses and not right:
            print(f"{row['label']}: {row['text']} -> {[command.name() for command in commands]}")
    for name, results in {
        "routed right": routed,
        "declined": declined,
        "taken for a write": written,
    }.items():
        print(f"{name}: {sum(results)} of {len(results)} ({sum(results) / len(results):.1%})")


if __name__ == "__main__":
    main()
