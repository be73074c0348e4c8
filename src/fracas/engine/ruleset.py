"""What a ruleset must provide."""

import json
import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from fracas.engine import sheet_powers
from fracas.engine.catalogue import Catalogue
from fracas.engine.combatant import DEAD, Profile
from fracas.engine.common_fields import CARRIED, NAME
from fracas.engine.downtime import Downtime
from fracas.engine.drafts import Importer, Notation
from fracas.engine.entries.composing import read_built_ins
from fracas.engine.entries.rules import PowerRules
from fracas.engine.errors import FieldError, match
from fracas.engine.fields import Field, Group
from fracas.engine.power_book import PowerBook
from fracas.engine.scene import AnyScene
from fracas.engine.setup import Practice, Setup
from fracas.engine.shapes import Attributes, EncounterData, Flags, OptionValues, PowerData, SheetData
from fracas.engine.table import Table

MOST_BOOKS = 8


@dataclass(frozen=True)
class Trial:
    """A roll or test that stands alone, with no fight. `run` gives its successes and its outcome."""

    name: str
    help: str
    fields: Sequence[Field]
    run: Callable[[Table, Flags], tuple[int, str]]

    def read(self, given: Flags) -> Flags:
        return Group(self.name, "", self.fields, "flag").read(given, ())


@dataclass(frozen=True)
class Ruling:
    """An option whose default is our own reading of the books, and which can decide a fight.

    A forecast tries the `other` value if it `could_matter`, which must be quick to tell. `phrase` follows "if".
    The option must not change which moves a sheet has.
    """

    option: str
    other: str | bool | int
    phrase: str
    could_matter: Callable[[EncounterData], bool]


@dataclass(frozen=True)
class SnapshotForms:
    """What a ruleset's snapshots may hold, so that a damaged one is refused before any rule reads it."""

    steps: Sequence[str]
    """The names of the steps that have neither a combatant nor an action."""
    personal_steps: Sequence[str]
    """Of those that have a combatant and no action."""
    attributes: Mapping[str, Any]
    """The type of each that is None or empty in a fresh scene or combatant: `Combatant`, `Action`, `str`,
    or a `list` of one of those."""
    action_steps: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class Ruleset:
    """An edition, found through the `fracas.rulesets` entry point.

    `folder` holds `data.toml` (weapons, armour, foes, typical powers), `words.toml`, and `examples/*.yaml`, one of
    which is `starter.yaml`. It may hold `powers/*.toml`.

    `options` turns the checked house rules into whatever the scene wants as `setup.options`. `sheet` builds a
    profile from a checked combatant, and `scene` makes an empty scene. `costs` and `mishaps` name what
    `Combatant.costs` and `Combatant.mishaps` give.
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
    """Raises `FieldError` if a combatant's fields disagree. Returns what has no rule here, besides any
    power or Discipline that `power_rules` has no entry for."""
    rolls: Sequence[str] = ()
    """The purposes of its pools, to one of which an effect may be limited."""
    importers: Sequence[Importer] = ()
    usual_defence: str = "none"
    """The defence that a table's odds assume at first."""
    family: Path | None = None
    """The folder of rules that it shares with another edition, whose `words.toml` and `data.toml` lie under its own."""
    costs: Sequence[str] = ()
    mishaps: Sequence[str] = ()
    power_rules: PowerRules | None = None
    """Without these it has no powers or conditions, and no contests called by hand."""
    migrations: Mapping[int, Callable[[Attributes, SheetData, int], Attributes]] = field(default_factory=dict)
    """By the saved fight's version: a combatant's attributes in the next, from these, their sheet and the turn."""
    other_kinds: Sequence[str] = ()
    """What a combatant can be, besides a vampire, a ghoul or a mortal."""
    snapshot_forms: SnapshotForms | None = None
    """Without these, a saved fight's steps and those attributes are taken on trust."""
    circumstances: Sequence[str] = ()
    """The keys of a sheet that say where and how someone begins this fight. Prices are found without them."""
    rulings: Sequence[Ruling] = ()
    trait_columns: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    """How a sheet sets out its traits: by section, the keys under each column's heading."""
    downtime: Downtime | None = None
    """Without these, an aftermath asks nothing, no nights can be passed, and nothing is rolled from a sheet."""
    notation: Notation = field(default_factory=Notation)

    @property
    def editable_fields(self) -> Sequence[Field]:
        return self.dials

    @cached_property
    def data(self) -> dict[str, Any]:
        own = _read(self.folder / "data.toml")
        has_shared = self.family is not None and (self.family / "data.toml").exists()
        return _merged(own, _read(self.family / "data.toml")) if self.family and has_shared else own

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

    def power_book(self, own: list[PowerData]) -> PowerBook | None:
        """The built-in powers with these laid over them, or None if the ruleset has no powers."""
        return _book_with(self, json.dumps(own)) if own else self._built_in_book

    @cached_property
    def _built_in_book(self) -> PowerBook | None:
        return self._new_book([])

    @cached_property
    def _built_in_powers(self) -> dict[str, PowerData]:
        return read_built_ins([*([self.family] if self.family else []), self.folder])

    def _new_book(self, own: list[PowerData]) -> PowerBook | None:
        if self.power_rules is None:
            return None
        sections = (self.words.get(section, {}) for section in ("actions", "questions", "terms"))
        return PowerBook(
            self.power_rules,
            self._built_in_powers,
            own,
            lambda fields: Group("weapon", "", [NAME, *self.weapon_fields, *fields.for_weapons()]),
            self.data.get("foes", {}),
            {*self.power_rules.extras, *(key for section in sections for key in section)},
        )

    def review(self, sheet: SheetData, powers: PowerBook | None) -> list[str]:
        """Raise `FieldError` if a sheet's fields disagree. Gives all on it that could matter and has no rule."""
        return self.full_review(sheet, powers).by_hand

    def full_review(self, sheet: SheetData, powers: PowerBook | None) -> sheet_powers.Review:
        """The same, with the warnings."""
        if sheet.get("out", DEAD) != DEAD and sheet["kind"] != "vampire":
            raise FieldError(("out",), "that befalls only a vampire. Remove it, or use 'kind: vampire'.")
        if powers is None:
            return sheet_powers.Review(self.check(sheet), [])
        without_rules, warnings = sheet_powers.review(powers, sheet)
        profile = self.sheet(sheet)
        sheet_powers.hand_to(powers, profile)
        profile.check_against_powers()
        by_hand = profile.left_by_hand(list(dict.fromkeys(self.check(sheet) + without_rules)))
        return sheet_powers.Review(by_hand, warnings)

    def typical_powers(self, sheet: SheetData, powers: PowerBook | None = None) -> list[str]:
        """The names of those that a checked sheet would usually have, in Disciplines where it has only dots."""
        book = powers or self._built_in_book
        return sheet_powers.typical(book, sheet, self.data.get("typical_powers", {})) if book else []

    def set_up(self, encounter: EncounterData) -> Setup:
        @cache
        def ready_made(name: str) -> SheetData:
            catalogue = Catalogue(self, encounter)
            return catalogue.sheet.read(catalogue.foe(name) | {"side": name}, ())

        powers = self.power_book(encounter["powers"])
        practice = Practice(self.scene, self._fresh)
        return Setup(encounter, self.options(encounter["options"]), self.sheet, powers, ready_made, practice)

    def _fresh(self, sheet: SheetData) -> SheetData:
        usual = {
            each.key: each.default
            for each in self.sheet_fields
            if each.key in self.circumstances and each.default is not None
        }
        passing = {*self.circumstances, *(each.key for each in CARRIED)}
        if "active" in passing and sheet.get("active"):
            # A power that is named only there is held too, and a stand-in needs all of its sheet's moves.
            usual["powers"] = [*sheet.get("powers", []), *sheet["active"]]
        return {key: value for key, value in sheet.items() if key not in passing} | usual


def in_columns(traits: Sequence[str], *headings: str) -> dict[str, Sequence[str]]:
    """For `trait_columns`: the traits in order, shared evenly among the headings."""
    size = -(-len(traits) // len(headings))
    return {heading: traits[at * size : (at + 1) * size] for at, heading in enumerate(headings)}


def _merged(own: dict[str, Any], shared: dict[str, Any]) -> dict[str, Any]:
    """Table by table, with its own first."""
    both = {
        key: _merged(own[key], each) for key, each in shared.items() if key in own and isinstance(each, dict)
    }
    return own | {key: each for key, each in shared.items() if key not in own} | both


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


@lru_cache(maxsize=MOST_BOOKS)
def _book_with(ruleset: Ruleset, own: str) -> PowerBook | None:
    """Every request about an encounter needs its book, and a new one must build each power again."""
    return ruleset._new_book(json.loads(own))
