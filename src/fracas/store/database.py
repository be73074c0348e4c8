"""Opening the SQLite file, and bringing its schema up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from fracas.engine.errors import FracasError

FILE_NAME = "fracas.sqlite3"
# A database at version N has had the first N of these. Only ever add to the end.
MIGRATIONS = [
    """
    CREATE TABLE keys (key TEXT PRIMARY KEY, fight INTEGER REFERENCES fights ON DELETE CASCADE, seat TEXT);
    CREATE TABLE shelf (
        id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, version INTEGER NOT NULL,
        rules TEXT NOT NULL, name TEXT NOT NULL, body TEXT NOT NULL
    );
    CREATE TABLE fights (
        id INTEGER PRIMARY KEY AUTOINCREMENT, version INTEGER NOT NULL, encounter TEXT NOT NULL
    );
    CREATE TABLE heads (
        fight INTEGER PRIMARY KEY REFERENCES fights ON DELETE CASCADE, head TEXT NOT NULL, summary TEXT NOT NULL
    );
    CREATE TABLE moves (
        fight INTEGER REFERENCES fights ON DELETE CASCADE, serial INTEGER, body TEXT NOT NULL,
        PRIMARY KEY (fight, serial)
    );
    """,
    """
    CREATE TABLE requests (
        fight INTEGER REFERENCES fights ON DELETE CASCADE, digest BLOB, PRIMARY KEY (fight, digest)
    ) WITHOUT ROWID;
    """,
    "ALTER TABLE shelf ADD COLUMN powers TEXT NOT NULL DEFAULT '[]';",
    """
    ALTER TABLE shelf ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE shelf ADD COLUMN changed TEXT;
    ALTER TABLE shelf ADD COLUMN layout TEXT NOT NULL DEFAULT '{}';
    """,
]


class StorageError(FracasError):
    """The disk refused. Nothing was changed."""


def connect(folder: Path) -> sqlite3.Connection:
    path = folder / FILE_NAME
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # It holds the keys, so it is for its owner alone.
        if not path.exists():
            path.touch(0o600)
        _refuse_if_newer(path)
        connection = sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)
        try:
            _prepare(connection)
        except sqlite3.Error:
            connection.close()
            raise
    except (OSError, sqlite3.Error) as error:
        if "locked" in str(error):
            raise FracasError(
                f"another Fracas is using {path}. Close it, or give another --data folder."
            ) from None
        raise FracasError(f"{path} cannot be opened ({error}). Give another --data folder.") from None
    return connection


def _prepare(connection: sqlite3.Connection) -> None:
    for pragma in (
        "locking_mode = EXCLUSIVE",
        "journal_mode = WAL",
        "synchronous = FULL",
        "foreign_keys = ON",
    ):
        connection.execute(f"PRAGMA {pragma}")
    for version in range(_version(connection), len(MIGRATIONS)):
        connection.executescript(f"BEGIN; {MIGRATIONS[version]} PRAGMA user_version = {version + 1}; COMMIT")
    connection.executescript("BEGIN EXCLUSIVE; COMMIT")


def _refuse_if_newer(path: Path) -> None:
    # Even a reader leaves files behind, unless it is told that there is no log to read.
    how = "mode=ro" if path.with_name(f"{path.name}-wal").exists() else "immutable=1"
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{how}", uri=True, timeout=1)) as look:
        if _version(look) > len(MIGRATIONS):
            raise FracasError(
                f"{path} was written by a newer Fracas, and has been left as it is. Upgrade to open it."
            )


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    """On disk by the time that it ends, or else not done at all."""
    try:
        connection.execute("BEGIN")
        yield
        connection.execute("COMMIT")
    except sqlite3.Error as error:
        raise StorageError(
            f"that was not done, since it could not be saved ({error}). Free some disk space."
        ) from None
    finally:
        if connection.in_transaction:
            with suppress(sqlite3.Error):
                connection.execute("ROLLBACK")
