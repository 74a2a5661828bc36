"""Everything that Iris keeps, in one SQLite file."""

from pathlib import Path

from iris.store.cache import SourceCache
from iris.store.change_log import ChangeLog
from iris.store.chats import Chats
from iris.store.database import FILE_NAME, Database
from iris.store.delivery_log import DeliveryLog
from iris.store.inbox import Inbox
from iris.store.journal import Journal
from iris.store.known_bills import KnownBills
from iris.store.records import Records


class Store:
    """The database, with one attribute for each kind of data."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = Database(folder / FILE_NAME)
        self.cache = SourceCache(self.database)
        self.known_bills = KnownBills(self.database)
        self.records = Records(self.database)
        self.changes = ChangeLog(self.database)
        self.chats = Chats(self.database)
        self.inbox = Inbox(self.database)
        self.journal = Journal(self.database)
        self.deliveries = DeliveryLog(self.database)
