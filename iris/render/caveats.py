"""What must be said about the sources behind an answer."""

from collections.abc import Iterable

from iris.domain.snapshot import SourceStatus
from iris.render.formatter import Formatter
from iris.reply import Line


def caveats(sources: Iterable[SourceStatus], fmt: Formatter) -> list[Line]:
    return [
        Line(text, "warning", is_caveat=True)
        for source in sources
        if (text := _caveat(source, fmt))
    ]


def _caveat(source: SourceStatus, fmt: Formatter) -> str:
    subject, problems = f'"{source.name}"', source.problems
    if source.state == "fresh":
        more = f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""
        return f"In {subject}: {problems[0]}{more}" if problems else ""
    trouble = f"{subject} {problems[0] if problems else 'could not be read.'}"
    if source.read_at is None:
        return f"{trouble} What it holds is missing here."
    today = source.read_at.date() == fmt.now.date()
    age = f"at {fmt.clock(source.read_at)}" if today else fmt.when(source.read_at)
    return f"{trouble} Shown as read {age}."
