"""The replies to the parts of one message, as one reply."""

from collections.abc import Sequence
from dataclasses import replace

from iris.domain.items import Item
from iris.reply import Choice, Line, Reply, paragraphs


def merge(replies: Sequence[Reply]) -> Reply:
    """Each list's numbers go on from the last one's, so that every number means one thing."""
    if len(replies) == 1:
        return replies[0]
    numbered: dict[int, Item] = {}
    groups = []
    choices: dict[str, Choice] = {}
    for reply in replies:
        offset = max(numbered, default=0)
        numbered |= {number + offset: item for number, item in reply.numbered.items()}
        groups.append([_renumbered(line, offset) for line in reply.lines])
        # A button that names a number would name the wrong one.
        choices |= {c.label: c for c in reply.choices if not (offset and c.names_a_number)}
    question = next(
        (reply for reply in reversed(replies) if reply.is_question or reply.pending), None
    )
    is_deferred = any(reply.deferred for reply in replies)
    return Reply(
        paragraphs(*groups),
        numbered,
        question.choices if question and question.is_question else tuple(choices.values()),
        subject=replies[-1].subject,
        is_question=bool(question and question.is_question),
        pending=question.pending if question else None,
        picture=next((reply.picture for reply in replies if reply.picture), None),
        failed=all(reply.failed for reply in replies),
        deferred=(lambda: merge([reply.final() for reply in replies])) if is_deferred else None,
    )


def _renumbered(line: Line, offset: int) -> Line:
    clashes = tuple(number + offset for number in line.clashes)
    return replace(line, number=line.number and line.number + offset, clashes=clashes)
