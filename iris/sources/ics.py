"""A calendar in one file, on disk or at a web address."""

import json
import re
from collections.abc import Iterator
from datetime import date

from iris.domain.documents import Update
from iris.sources.base import MAX_BYTES, Versions
from iris.sources.files import read_if_changed
from iris.sources.http_replies import check_status, read_body
from iris.sources.ical.source import IcalSource

_VALIDATORS = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}


class IcsSource(IcalSource):
    def read(self, cursor: str, versions: Versions, today: date) -> Iterator[Update]:
        data, cursor = self._download(cursor) if self.remote else read_if_changed(self.path, cursor)
        if data is None:
            yield Update(cursor=cursor)
            return
        from iris.sources.ical.groups import split_calendar

        known, groups = versions(), split_calendar(data)
        changed = [
            self.document(key, version, [group])
            for key, group in groups.items()
            if (version := group.version()) != known.get(key)
        ]
        yield Update(changed, known.keys() - groups.keys(), cursor)

    def _download(self, cursor: str) -> tuple[bytes | None, str]:
        """The calendar, or None if the server says that it is unchanged."""
        from iris.sources.web import web_client

        assert self.settings.url is not None
        url = re.sub("^webcals?:", "https:", self.settings.url.value.strip(), flags=re.IGNORECASE)
        with web_client(json.loads(cursor or "{}")) as client, client.stream("GET", url) as reply:
            if reply.status_code == 304 and cursor:
                return None, cursor
            check_status(reply.status_code, "url")
            data = read_body(reply.iter_bytes(), MAX_BYTES, reply.headers.get("Content-Length"))
        asks = {ask: reply.headers[got] for got, ask in _VALIDATORS.items() if got in reply.headers}
        return data, json.dumps(asks) if asks else ""
