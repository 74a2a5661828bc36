"""Bills in a CSV file, as people and spreadsheets save it."""

import csv
import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache

from pydantic import TypeAdapter

from iris.domain.bills import BillTerms
from iris.domain.documents import Document, Update
from iris.domain.errors import SourceError
from iris.sources.base import Found, Problem, Source, Versions, View
from iris.sources.bill_rows import Row, read_rows
from iris.sources.files import decode, read_if_changed

MAX_BYTES = 2**20
_REQUIRED = ("name", "amount", "due")
_COLUMNS = (*_REQUIRED, "currency", "repeat", "autopay", "until", "cancelby")
_ALIASES = {
    **dict.fromkeys(("bill", "billname", "payee"), "name"),
    **dict.fromkeys(("price", "cost", "amountdue"), "amount"),
    **dict.fromkeys(("duedate", "nextdue", "dueon", "date"), "due"),
    **dict.fromkeys(("repeats", "frequency", "recurrence"), "repeat"),
    **dict.fromkeys(("end", "ends", "enddate"), "until"),
}

_Table = tuple[list[BillTerms], list[Problem]]


class BillsSource(Source):
    holds = ("bill",)

    def read(self, cursor: str, versions: Versions, today: date) -> Iterator[Update]:
        data, cursor = read_if_changed(self.path, cursor, MAX_BYTES)
        if data is None:
            yield Update(cursor=cursor)
            return
        rows, broken = _rows(decode(data, self.settings.encoding))
        bills, refused = read_rows(rows, self.config.locale, self.config.currency)
        body = _codec().dump_json((bills, [Problem(text) for text in broken + refused])).decode()
        yield Update([Document("", cursor, body)], cursor=cursor)

    def items(self, key: str, body: str, view: View) -> Iterator[Found]:
        bills, problems = _codec().validate_json(body)
        return iter([*bills, *problems])


@cache
def _codec() -> TypeAdapter[_Table]:
    return TypeAdapter(_Table)


def _rows(text: str) -> tuple[list[Row], list[str]]:
    lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n|$)", text)
    position, separator, header = _find_header(lines)
    rows, broken = [], []
    while (position := position + 1) < len(lines):
        rest = (lines[index] for index in range(position, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells = [cell.strip() for cell in next(reader, [])]
        except csv.Error:
            broken.append(f"skipped row {position + 1}: a quotation mark is out of place.")
            continue
        if any(cells[len(header) :]):
            broken.append(
                f"skipped row {position + 1}: it has more cells than the header. "
                f'Put quotes around a value that holds "{separator}".'
            )
        elif any(cells) and _columns(cells)[: len(header)] != header:
            rows.append(Row(position + 1, dict(zip(header, cells, strict=False))))
        position += reader.line_num - 1
    return rows, broken


def _find_header(lines: Sequence[str]) -> tuple[int, str, list[str]]:
    closest: list[str] = []
    for position, line in enumerate(lines):
        for separator in ",;\t|":
            cells = next(csv.reader([line[:2000]], delimiter=separator, skipinitialspace=True), [])
            header = _columns(cells)
            found = [name for name in _REQUIRED if name in header]
            closest = max(closest, found, key=len)
            if len(found) == len(_REQUIRED):
                for name in (name for name in _COLUMNS if header.count(name) > 1):
                    raise SourceError(f'has two "{name}" columns. Rename one.')
                return position, separator, header
    missing = " or ".join(f'"{name}"' for name in _REQUIRED if name not in closest)
    raise SourceError(f"has no {missing} column. Its header needs name, amount and due.")


def _columns(cells: Sequence[str]) -> list[str]:
    names = [re.sub(r"[\W_]", "", cell.casefold()) for cell in cells]
    while names and not names[-1]:
        names.pop()
    return [name if _ALIASES.get(name) in names else _ALIASES.get(name, name) for name in names]
