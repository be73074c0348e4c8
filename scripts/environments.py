"""The virtual environments under .venvs/, kept in step with the source."""

import hashlib
import os
import shutil
import sqlite3
import subprocess
import sys
import venv
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / ".venvs"
PINS = ROOT / "scripts" / "constraints.txt"
PACKAGING = [ROOT / "pyproject.toml", ROOT / "setup.py"]


class Environment:
    """It counts as installed only once an install has ended, so one that was interrupted is begun again."""

    def __init__(self, name: str) -> None:
        self.folder = HOME / name
        self.programs = self.folder / ("Scripts" if os.name == "nt" else "bin")
        self.python = str(self.programs / "python")
        self._stamp = self.folder / "installed"

    def holds(self, version: str) -> bool:
        return self._stamp.exists() and self._stamp.read_text() == version

    def install(self, version: str, *requirements: str) -> None:
        """In place of any Fracas that it has. Call it with the lock held."""
        is_sound = self._stamp.exists()
        self._stamp.unlink(missing_ok=True)
        if is_sound:
            self.pip("uninstall", "--yes", "fracas")
        else:
            venv.create(self.folder, clear=True, with_pip=True, symlinks=os.name != "nt")
        self.pip("install", "--constraint", str(PINS), *requirements)
        self._stamp.write_text(version)

    def pip(self, *arguments: str) -> None:
        command = [self.python, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments]
        if subprocess.call(command, stdout=sys.stderr):
            sys.exit("The install failed. See pip's message above.")

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Waits for any other process that is installing it. SQLite's locks die with their holder, on every system."""
        HOME.mkdir(exist_ok=True)
        with closing(sqlite3.connect(self.folder.with_suffix(".lock"), timeout=1)) as file:
            while not _begin(file):
                pass
            yield


def _begin(file: sqlite3.Connection) -> bool:
    try:
        file.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
    return file.in_transaction


def uncompiled(name: str, extras: str = "") -> Environment:
    """One that runs the source where it lies."""
    environment, version = Environment(name), fingerprint([*PACKAGING, PINS])
    with environment.lock():
        if not environment.holds(version):
            say(f"Installing what Fracas needs, in {environment.folder.relative_to(ROOT)}.")
            environment.install(version, "--editable", f"{ROOT}{extras}")
    return environment


def sources() -> list[Path]:
    """All that a build reads."""
    found = (ROOT / "src" / "fracas").rglob("*")
    return sorted(path for path in found if path.is_file() and "__pycache__" not in path.parts) + PACKAGING


def copy_project(to: Path) -> None:
    """With nothing that an earlier build left."""
    for path in [*sources(), *(ROOT / name for name in ("README.md", "LICENSE", "NOTICE"))]:
        target = to / path.relative_to(ROOT)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, target)


def fingerprint(paths: list[Path], more: object = "") -> str:
    digest = hashlib.sha256(f"{sys.version}{ROOT}{more}".encode())
    for path in paths:
        digest.update(str(path).encode() + path.read_bytes())
    return digest.hexdigest()


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
