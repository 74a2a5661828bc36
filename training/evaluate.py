"""Scores the reader on example batches: `python -m training.evaluate [FILE…] [--misses]`.

A message is whole when every command equals the one that its labels give, arguments included.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from zoneinfo import ZoneInfo

from iris.agents.resolve import WORTH_ASKING
from iris.commands import Command, Reading, Unknown
from iris.understanding.encoder import Encoder
from iris.understanding.phrase import Phrase
from iris.understanding.pieces import Tagged
from iris.understanding.reader import read_message, readings_of
from iris.understanding.tagger import HEADS, Tagger
from training.examples import HELD_OUT, Example, read_examples, text_of

NOW = datetime(2027, 1, 12, 8, tzinfo=ZoneInfo("Europe/Berlin"))


class Result(NamedTuple):
    """What came of one message."""

    outcome: str
    example: Example
    wanted: Sequence[Reading]
    got: Sequence[Reading]


def results(examples: Iterable[Example], tagger: Tagger) -> Iterator[Result]:
    for example in examples:
        message = Phrase(text_of(example), NOW, "en_GB", "EUR")
        labels = [Tagged({part.kind: 1.0}, part.pieces) for part in example]
        wanted, got = readings_of([(message, labels)]), read_message(message, tagger)
        yield Result(_outcome(wanted, got), example, wanted, got)


def _outcome(wanted: Sequence[Reading], got: Sequence[Reading]) -> str:
    taken = [each.command if each.share >= WORTH_ASKING else Unknown() for each in got]
    meant = [each.command for each in wanted]
    if taken == meant or all(map(_changes_nothing, (*taken, *meant))):
        return "whole"
    if any(each.is_sure and each.command.writes and each.command not in meant for each in got):
        return "wrong change" if any(each.writes for each in meant) else "false change"
    return "declined" if all(map(_changes_nothing, taken)) else "asked or wrong answer"


def _changes_nothing(command: Command) -> bool:
    return command.agent in ("none", "help") and command.name() != "fragment"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="*", default=HELD_OUT)
    parser.add_argument("--heads", type=Path, default=HEADS)
    parser.add_argument("--no-encoder", action="store_true")
    parser.add_argument("--misses", action="store_true")
    options = parser.parse_args()
    tagger = Tagger(None if options.no_encoder else Encoder(), options.heads)
    for file in options.files:
        found = list(results(read_examples(file), tagger))
        for each in found if options.misses else ():
            if each.outcome != "whole":
                print(each.outcome, text_of(each.example), each.wanted, each.got, sep="\n    ")
        counts = Counter(each.outcome for each in found)
        print(f"{file.name}: {counts['whole'] / len(found):.1%} of {len(found)}", dict(counts))


if __name__ == "__main__":
    main()
