"""What a ruleset must provide."""

import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from fracas.engine.combatant import Profile
from fracas.engine.drafts import Importer
from fracas.engine.errors import match
from fracas.engine.fields import Field, Group
from fracas.engine.scene import AnyScene
from fracas.engine.setup import Setup
from fracas.engine.shapes import EncounterData, Flags, OptionValues, SheetData
from fracas.engine.table import Table


@dataclass(frozen=True)
class Trial:
    """A roll or test that stands alone, with no fight. `run` gives its successes and its outcome."""

    name: str
    help: str
    fields: Sequence[Field]
    run: Callable[[Table, Flags], tuple[int, str]]

    def read(self, given: Flags) -> Flags:
        return Group(self.name, "", self.fields, "flag").read(given, ())


@dataclass(frozen=True, eq=False)
class Ruleset:
    """An edition, found through the `fracas.rulesets` entry point.

    `folder` holds `data.toml` (weapons, armour, foes), `words.toml`, and `examples/*.yaml`, one of
    which is `starter.yaml`.
    """

    name: str
    title: str
    folder: Path
    option_fields: Sequence[Field]
    sheet_fields: Sequence[Field]
    weapon_fields: Sequence[Field]
    armor_fields: Sequence[Field]
    dials: Sequence[Field]
    """The attributes of a combatant that the Storyteller may set. Read it as `editable_fields`."""
    odds_fields: Sequence[Field]
    """The flags of an odds query, which `Scene.arrange` receives."""
    trials: Sequence[Trial]
    """The one named `roll` serves `fracas roll`."""
    options: Callable[[OptionValues], object]
    sheet: Callable[[SheetData], Profile]
    scene: Callable[[Setup, Table], AnyScene]
    check: Callable[[SheetData], list[str]]
    """Raises `FieldError` if a combatant's fields disagree. Returns the powers that have no rule here."""
    rolls: Sequence[str] = ()
    """The purposes of its pools, to one of which an effect may be limited."""
    importers: Sequence[Importer] = ()
    usual_defence: str = "none"
    """The defence that a table's odds assume at first."""
    family: Path | None = None
    """The folder of rules that it shares with another edition, whose `words.toml` lies under its own."""
    costs: Sequence[str] = ()
    mishaps: Sequence[str] = ()

    @property
    def editable_fields(self) -> Sequence[Field]:
        return self.dials

    @cached_property
    def data(self) -> dict[str, Any]:
        return _read(self.folder / "data.toml")

    @cached_property
    def words(self) -> dict[str, Any]:
        own = _read(self.folder / "words.toml")
        shared = _read(self.family / "words.toml") if self.family else {}
        return own | {section: phrases | own.get(section, {}) for section, phrases in shared.items()}

    def examples(self) -> dict[str, Path]:
        return {f"{self.name}-{path.stem}": path for path in sorted(self.folder.glob("examples/*.yaml"))}

    def trial(self, name: str) -> Trial:
        known = {trial.name: trial for trial in self.trials}
        return known[match(name, known, f"{self.name} test")]

    def odds_flags(self, given: Mapping[str, Any]) -> Flags:
        return Group("flags", "", self.odds_fields, "flag").read(given, ())

    def set_up(self, encounter: EncounterData) -> Setup:
        return Setup(encounter, self.options(encounter["options"]), self.sheet)


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))
