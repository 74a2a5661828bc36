"""What must be said about the sources behind an answer."""

from collections.abc import Iterable

from iris.domain.reply import Line
from iris.domain.snapshot import SourceStatus
from iris.render.wording import Wording


def caveats(sources: Iterable[SourceStatus], words: Wording) -> list[Line]:
    return [Line(text, "warning") for source in sources if (text := _caveat(source, words))]


def _caveat(source: SourceStatus, words: Wording) -> str:
    subject, problems = f'"{source.name}"', source.problems
    if source.state == "fresh":
        more = f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""
        return f"In {subject}: {problems[0]}{more}" if problems else ""
    trouble = f"{subject} {problems[0] if problems else 'could not be read.'}"
    if source.read_at is None:
        return f"{trouble} What it holds is missing here."
    today = source.read_at.date() == words.now.date()
    age = f"at {words.clock(source.read_at)}" if today else words.when(source.read_at)
    return f"{trouble} Shown as read {age}."
