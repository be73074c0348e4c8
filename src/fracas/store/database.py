"""Opening the SQLite file, and bringing its schema up to date."""

import errno
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path, PurePath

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
    """
    CREATE TABLE chronicles (
        id INTEGER PRIMARY KEY AUTOINCREMENT, version INTEGER NOT NULL, rules TEXT NOT NULL, name TEXT NOT NULL,
        house TEXT NOT NULL, night INTEGER NOT NULL DEFAULT 0, scene INTEGER, changed TEXT NOT NULL,
        revision INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX chronicles_by_date ON chronicles (changed);
    CREATE TABLE players (
        id INTEGER PRIMARY KEY AUTOINCREMENT, chronicle INTEGER NOT NULL REFERENCES chronicles ON DELETE CASCADE,
        name TEXT NOT NULL
    );
    CREATE TABLE characters (
        chronicle INTEGER NOT NULL REFERENCES chronicles ON DELETE CASCADE, id TEXT NOT NULL,
        sheet TEXT NOT NULL, state TEXT NOT NULL, player INTEGER REFERENCES players ON DELETE SET NULL,
        retired INTEGER NOT NULL, settings TEXT NOT NULL, glance TEXT NOT NULL, revision INTEGER NOT NULL,
        PRIMARY KEY (chronicle, id)
    );
    CREATE INDEX coteries ON characters (chronicle) WHERE player IS NOT NULL AND NOT retired;
    CREATE INDEX characters_by_player ON characters (player);
    CREATE TABLE ledger (
        id INTEGER PRIMARY KEY AUTOINCREMENT, chronicle INTEGER NOT NULL REFERENCES chronicles ON DELETE CASCADE,
        kind TEXT NOT NULL, scene INTEGER UNIQUE, body TEXT NOT NULL
    );
    CREATE INDEX ledger_by_chronicle ON ledger (chronicle);
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    ALTER TABLE fights ADD COLUMN chronicle INTEGER REFERENCES chronicles ON DELETE CASCADE;
    ALTER TABLE fights ADD COLUMN kind TEXT NOT NULL DEFAULT 'fight';
    ALTER TABLE fights ADD COLUMN follows INTEGER;
    CREATE INDEX fights_by_chronicle ON fights (chronicle, kind);
    ALTER TABLE shelf ADD COLUMN chronicle INTEGER REFERENCES chronicles ON DELETE CASCADE;
    CREATE INDEX shelf_by_chronicle ON shelf (chronicle, kind);
    ALTER TABLE keys RENAME TO keys_without_roles;
    CREATE TABLE keys (
        key TEXT PRIMARY KEY, role TEXT NOT NULL, fight INTEGER REFERENCES fights ON DELETE CASCADE,
        seat TEXT NOT NULL, chronicle INTEGER REFERENCES chronicles ON DELETE CASCADE,
        player INTEGER REFERENCES players ON DELETE CASCADE
    );
    INSERT INTO keys (key, role, fight, seat)
        SELECT key, CASE WHEN fight IS NULL THEN 'storyteller' WHEN seat = '' THEN 'screen' ELSE 'seat' END, fight, seat
        FROM keys_without_roles ORDER BY rowid;
    DROP TABLE keys_without_roles;
    """,
]
# SQLite's LIMIT for no limit.
ALL = -1
PRAGMAS = [
    "locking_mode = EXCLUSIVE",
    "journal_mode = WAL",
    "synchronous = FULL",
    # Without this, macOS leaves what was synced in the drive's cache.
    "fullfsync = ON",
    "foreign_keys = ON",
]
FULL = "Free some disk space."
READ_ONLY = "Its folder and the files in it must let you write to them."
DAMAGED = "It is damaged, or is not Fracas's. Put a backup in its place, or move it away to start afresh."
ADVICE_BY_ERRNO: dict[int | None, str] = {
    errno.ENOSPC: FULL,
    errno.EDQUOT: FULL,
    errno.EACCES: READ_ONLY,
    errno.EPERM: READ_ONLY,
    errno.EROFS: READ_ONLY,
}
ADVICE_BY_CODE = {
    sqlite3.SQLITE_BUSY: "It is in use by another Fracas. Close that first.",
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: f"The disk is full or failing. {FULL}",
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: f"{READ_ONLY} If they do, the disk may be full.",
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
}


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
            _prepare(connection, path)
        except (OSError, sqlite3.Error):
            connection.close()
            raise
    except (OSError, sqlite3.Error) as error:
        raise FracasError(f"{path} cannot be opened {_cause(error)}") from None
    return connection


def _cause(error: OSError | sqlite3.Error) -> str:
    """In brackets, and then what to do."""
    if isinstance(error, OSError):
        return f"({error.strerror}). {ADVICE_BY_ERRNO.get(error.errno, 'Check that --data names a folder.')}"
    # The low byte of an extended code is its primary one.
    return f"({error}). {ADVICE_BY_CODE.get(getattr(error, 'sqlite_errorcode', 0) & 0xFF, '')}".rstrip()


def _prepare(connection: sqlite3.Connection, path: Path) -> None:
    for pragma in PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
    connection.executescript("BEGIN EXCLUSIVE; COMMIT")
    version = _version(connection)
    if 0 < version < len(MIGRATIONS):
        _back_up(connection, path.with_name(f"{path.stem}-version-{version}{path.suffix}"))
    if version < len(MIGRATIONS):
        steps = "".join(MIGRATIONS[version:])
        connection.executescript(f"BEGIN; {steps} PRAGMA user_version = {len(MIGRATIONS)}; COMMIT")


def _back_up(connection: sqlite3.Connection, path: Path) -> None:
    """The copy takes its name only once it is whole."""
    partial = path.with_name(f"{path.name}.partial")
    partial.unlink(missing_ok=True)
    partial.touch(0o600)
    try:
        with closing(sqlite3.connect(partial)) as copy:
            connection.backup(copy)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _refuse_if_newer(path: Path) -> None:
    # Even a reader leaves files behind, unless it is told that there is no log to read.
    how = "mode=ro" if path.with_name(f"{path.name}-wal").exists() else "immutable=1"
    with closing(sqlite3.connect(f"{uri_of(path.resolve())}?{how}", uri=True, timeout=1)) as look:
        if _version(look) > len(MIGRATIONS):
            raise FracasError(
                f"{path} was written by a newer Fracas, and has been left as it is. Upgrade to open it."
            )


def uri_of(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so that of a Windows share goes in the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    """On disk by the time that it ends, or else not done at all. One within another is part of that."""
    if connection.in_transaction:
        yield
        return
    try:
        connection.execute("BEGIN")
        yield
        connection.execute("COMMIT")
    except sqlite3.Error as error:
        raise StorageError(f"that was not done, since it could not be saved {_cause(error)}") from None
    finally:
        if connection.in_transaction:
            with suppress(sqlite3.Error):
                connection.execute("ROLLBACK")
