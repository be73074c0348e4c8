"""Everything that is kept in one data folder."""

from contextlib import AbstractContextManager
from pathlib import Path

from fracas.store import database
from fracas.store.chronicles import Chronicles
from fracas.store.fights import Fights
from fracas.store.keys import Keys
from fracas.store.ledger import Ledger
from fracas.store.shelf import Shelf


class Store:
    def __init__(self, folder: Path) -> None:
        self.connection = database.connect(folder)
        self.keys = Keys(self.connection)
        self.shelf = Shelf(self.connection)
        self.fights = Fights(self.connection)
        self.chronicles = Chronicles(self.connection)
        self.ledger = Ledger(self.connection)

    def transaction(self) -> AbstractContextManager[None]:
        return database.transaction(self.connection)

    def setting(self, name: str) -> str | None:
        row = self.connection.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
        return str(row[0]) if row else None

    def set_setting(self, name: str, value: str) -> None:
        with self.transaction():
            self.connection.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, value])

    def close(self) -> None:
        self.connection.close()
