"""Every kind of task source behind the same three actions, as another app would do them."""

import shutil

from tests.support.home import calendar, todo


class Backend:
    """`tasks` maps a title to its day. `publish` makes the source hold exactly those."""

    remote = False

    def __init__(self, request):
        self.home, self.fixture = request.getfixturevalue("home"), request.getfixturevalue
        self.path = self.home.folder / "source"

    def todos(self, tasks):
        return {
            title: todo(title, day.replace("-", ""), 45, "PRIORITY:1")
            for title, day in tasks.items()
        }

    def break_down(self):
        shutil.rmtree(self.path) if self.path.is_dir() else self.path.unlink()


class IcsFile(Backend):
    def publish(self, tasks):
        self.path.write_text(calendar(*self.todos(tasks).values()))
        self.home.source("s", "ics", path="source")


class IcsUrl(Backend):
    remote = True

    def publish(self, tasks):
        self.fixture("feed").body = calendar(*self.todos(tasks).values())
        self.home.source("s", "ics", url=self.fixture("feed").url + "/private-key-123/basic.ics")

    def break_down(self):
        self.fixture("feed").stop()


class Vdir(Backend):
    def publish(self, tasks):
        self.path.mkdir(exist_ok=True)
        for file in self.path.iterdir():
            file.unlink()
        for title, text in self.todos(tasks).items():
            (self.path / f"{title}.ics").write_text(calendar(text))
        self.home.source("s", "vdir", path="source")


class Caldav(Backend):
    remote = True
    held = frozenset()

    def publish(self, tasks):
        account, _ = self.fixture("account"), self.fixture("proxy")
        for title in self.held - tasks.keys():
            account.delete(title)
        for title, text in self.todos(tasks).items():
            account.put(text, name=title)
        self.held = set(tasks)
        self.home.source("s", "caldav", **account.settings)

    def break_down(self):
        self.fixture("proxy").stop()


class TodoTxt(Backend):
    def publish(self, tasks):
        self.path.write_text(
            "".join(f"(A) {title} due:{day} est:45m\n" for title, day in tasks.items())
        )
        self.home.source("s", "todotxt", path="source")


class TodoistApi(Backend):
    remote = True

    def publish(self, tasks):
        server = self.fixture("todoist")
        server.tasks.clear()
        for title, day in tasks.items():
            length = {"amount": 45, "unit": "minute"}
            key = "".join(char for char in title if char.isascii() and char.isalnum())
            server.add(title, id=key, due={"date": day}, priority=4, duration=length)
        self.home.source("s", "todoist", **server.settings)

    def break_down(self):
        self.fixture("todoist").stop()


WRITABLE = [Vdir, Caldav, TodoTxt, TodoistApi]
ALL = [IcsFile, IcsUrl, *WRITABLE]
