"""Cutting a calendar into the components of each UID, so that only changed ones are parsed."""

import re
from dataclasses import dataclass, field

from iris.domain.errors import SourceError
from iris.domain.items import digest
from iris.sources.base import check_count
from iris.sources.ical.syntax import unfold
from iris.sources.ical.zones import Zones

_BOUNDARY = re.compile(
    r"\n\ufeff?(BEGIN|END):(VCALENDAR|VEVENT|VTODO|VTIMEZONE|VJOURNAL)[ \t]*(?=\n)", re.IGNORECASE
)
_UID = re.compile(r"\nUID(?:;[^:\n]*)?:(.*)", re.IGNORECASE)
_ALARM = re.compile(r"\nBEGIN:VALARM.*?\nEND:VALARM", re.IGNORECASE | re.DOTALL)
_STAMP = re.compile(r"\nDTSTAMP[:;].*")
_DEFAULT_ZONE = re.compile(r"\nX-WR-TIMEZONE(?:;[^:\n]*)?:(.*)", re.IGNORECASE)
_CUT_OFF = "is cut off before its end."
_NO_END = "has no END:VCALENDAR line, so it may be cut off."


@dataclass
class ComponentGroup:
    """The components that share a UID, each with the zones of its own calendar."""

    uid: str
    parts: list[tuple[str, Zones]] = field(default_factory=list)
    problem: str = ""

    def version(self) -> str:
        # Google writes the time of the download into every DTSTAMP.
        return digest(*(zones.version + _STAMP.sub("", text) for text, zones in self.parts))


def split_calendar(calendar: str) -> dict[str, ComponentGroup]:
    """Raises SourceError for text that is no calendar, or that stops inside a component."""
    text = f"\n{unfold(calendar)}\n"
    groups: dict[str, ComponentGroup] = {}
    zones: Zones | None = None
    opened: re.Match[str] | None = None
    calendars = position = 0
    for boundary in _BOUNDARY.finditer(text):
        begins, name = boundary[1].upper() == "BEGIN", boundary[2].upper()
        if zones and opened:
            # A component that lacks its END line ends at the next boundary.
            _file(text[opened.start() : boundary.start()], opened[2].upper(), zones, groups)
        elif zones and (default := _DEFAULT_ZONE.search(text, position, boundary.start())):
            zones.default = default[1].strip()
        elif zones and not begins and name in ("VEVENT", "VTODO"):
            groups[""] = ComponentGroup("", problem="skipped an entry that has no BEGIN line.")
        opened = boundary if zones and begins else None
        position = boundary.end()
        if name == "VCALENDAR":
            zones = Zones() if begins else None
            opened = None
            calendars += begins
    check_count(len(groups), "events and tasks")
    if not calendars:
        page = re.search("<(?:html|!doctype|body|form)", text[:2000], re.IGNORECASE)
        kind = "a web page, such as a login page," if page else "something else"
        raise SourceError(f"holds {kind} in place of a calendar in UTF-8.")
    if zones:
        if opened or not groups or text[position:].strip():
            raise SourceError(_CUT_OFF)
        groups[""] = ComponentGroup("", problem=f"the file {_NO_END}")
    return groups


def _file(text: str, name: str, zones: Zones, groups: dict[str, ComponentGroup]) -> None:
    if name == "VTIMEZONE":
        zones.define(text)
    elif name != "VJOURNAL":
        uids = _UID.findall(text)
        if len(uids) > 1:  # Apple gives alarms UIDs of their own
            uids = _UID.findall(_ALARM.sub("", text)) or uids
        uid = (uids[0].strip() if uids else "") or digest(_STAMP.sub("", text))
        groups.setdefault(uid, ComponentGroup(uid)).parts.append((text, zones))
