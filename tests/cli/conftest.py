import io
import json
import shlex
from typing import NamedTuple

import pytest

from fracas.cli.main import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def said(self):
        """The output with its wrapping and padding undone."""
        return " ".join(self.out.split())


class Keyboard(io.StringIO):
    """A typed line of `^C` is an interrupt."""

    def readline(self, *_):
        line = super().readline()
        if line == "^C\n":
            raise KeyboardInterrupt
        return line


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs a command in an empty folder, at 80 columns, with these lines typed at it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(command, *typed):
        monkeypatch.setattr("sys.stdin", Keyboard("".join(f"{line}\n" for line in typed)))
        return Ran(main(shlex.split(command)), *capsys.readouterr())

    return run


@pytest.fixture
def duel(tmp_path):
    """Writes duel.json: Ana against Bo, with whatever else is said of each."""

    def write(rules="v5", ana=(), bo=()):
        cast = [{"name": "Ana", "side": "us", **dict(ana)}, {"name": "Bo", "side": "them", **dict(bo)}]
        (tmp_path / "duel.json").write_text(json.dumps({"rules": rules, "combatants": cast}))

    return write
