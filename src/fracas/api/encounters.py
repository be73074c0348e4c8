"""Encounters, and what each ruleset lets them say."""

import copy
from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any, TypedDict

from fracas.engine import brief, schema
from fracas.engine.catalogue import Catalogue
from fracas.engine.entries.codes import CONDITION
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import EncounterData, Json, SheetData
from fracas.files import encounters
from fracas.files.documents import Document, to_yaml
from fracas.files.notes import ImportNote
from fracas.play import edits, saves
from fracas.play.wording import Words
from fracas.rules import find_ruleset, ruleset_names


class CheckResult(TypedDict):
    name: str
    rules: str
    sides: dict[str, list[str]]
    notes: list[ImportNote]
    by_hand: dict[str, list[str]]


class TrialDescription(TypedDict):
    help: str
    flags: list[Json]


class Description(TypedDict):
    """Each `Json` is a `Field`'s description, whose keys depend on its `type`."""

    rules: str
    title: str
    options: list[Json]
    sheet: list[Json]
    side: list[Json]
    trackers: list[Json]
    odds_flags: list[Json]
    night_flags: list[Json]
    usual_defence: str
    rolls: list[str]
    weapons: Mapping[str, Mapping[str, Any]]
    armor: Mapping[str, Mapping[str, Any]]
    foes: Mapping[str, SheetData]
    powers: dict[str, str]
    conditions: dict[str, str]
    tests: dict[str, TrialDescription]
    examples: list[str]


class Encounter:
    """An encounter that has been checked. Get one from `load`."""

    def __init__(self, ruleset: Ruleset, spec: EncounterData, notes: Sequence[ImportNote] = ()) -> None:
        self._notes = list(notes)
        self._ruleset = ruleset
        self._spec = spec
        self._setup = ruleset.set_up(spec)

    @property
    def name(self) -> str:
        return self._spec["name"]

    @property
    def rules(self) -> str:
        return self._ruleset.name

    def to_dict(self) -> EncounterData:
        """Everything spelled out, in a form that `load` takes back."""
        return copy.deepcopy(self._spec)

    def to_yaml(self) -> str:
        """An encounter file, as short as a person would write it."""
        return to_yaml(brief_form(self))

    def to_csv(self) -> str:
        """The combatants as a spreadsheet that `import_characters` reads back."""
        from fracas.files import spreadsheets  # not needed by most commands

        sheet = Catalogue(self._ruleset).sheet
        entries = [
            brief.entry(sheet, spec) | {"player": spec["player"], "traits": spec["traits"]}
            for spec in self._spec["combatants"]
        ]
        return spreadsheets.write(self.rules, sheet, entries)


Source = Encounter | Mapping[str, Any] | str | PathLike[str]


def load(source: Source) -> Encounter:
    """Read an encounter from a file, a bundled example's name, or a mapping."""
    if isinstance(source, Encounter):
        return source
    return from_document(document_of(source))


def from_document(document: Document) -> Encounter:
    return Encounter(*encounters.read(document), document.notes)


def document_of(source: Mapping[str, Any] | str | PathLike[str]) -> Document:
    """Of a saved fight, the encounter with which it began."""
    document = (
        Document("encounter", source, folder=Path())
        if isinstance(source, Mapping)
        else encounters.open_document(fspath(source))
    )
    return (
        Document(document.source, document.value.get("encounter"))
        if saves.is_save(document.value)
        else document
    )


def brief_form(encounter: Encounter) -> Json:
    """The data of `Encounter.to_yaml`."""
    return brief.encounter(encounter._ruleset, encounter._spec)


def import_notes(encounter: Encounter) -> list[ImportNote]:
    """What there was to say about the files that it was read from."""
    return list(encounter._notes)


def check(source: Source) -> CheckResult:
    """Raise `FracasError` if anything is wrong. Otherwise give the `sides`, and the powers to apply `by_hand`."""
    encounter = load(source)
    sides: dict[str, list[str]] = {}
    for spec in encounter._spec["combatants"]:
        sides.setdefault(spec["side"], []).append(spec["name"])
    powers = encounter._setup.powers
    by_hand = {
        spec["name"]: encounter._ruleset.review(spec, powers) for spec in encounter._spec["combatants"]
    }
    return {
        "name": encounter.name,
        "rules": encounter.rules,
        "sides": sides,
        "notes": encounter._notes,
        "by_hand": {name: powers for name, powers in by_hand.items() if powers},
    }


def rulesets() -> list[str]:
    """The names of the installed rulesets."""
    return ruleset_names()


def examples() -> list[str]:
    """The names of the bundled encounters, each of which can stand in for a file."""
    return list(encounters.examples())


def starter(rules: str) -> str:
    """A commented encounter file to start from."""
    return (find_ruleset(rules).folder / "examples" / "starter.yaml").read_text(encoding="utf-8")


def describe(rules: str) -> Description:
    """A ruleset's options, sheet, catalogue, powers, tests and odds flags."""
    ruleset = find_ruleset(rules)
    catalogue = Catalogue(ruleset)
    described: Description = {
        "rules": ruleset.name,
        "title": ruleset.title,
        "options": [each.describe() for each in ruleset.option_fields],
        "sheet": [each.describe() for each in catalogue.sheet.fields],
        "side": [each.describe() for each in schema.SIDE.fields],
        "trackers": [each.describe() for each in (*ruleset.editable_fields, *edits.COMMON_EDITABLE)],
        "odds_flags": [each.describe() for each in ruleset.odds_fields],
        "night_flags": [each.describe() for each in ruleset.downtime.fields] if ruleset.downtime else [],
        "usual_defence": ruleset.usual_defence,
        "rolls": list(ruleset.rolls),
        "weapons": catalogue.weapon.catalogue,
        "armor": catalogue.armor.catalogue,
        "foes": catalogue.foes,
        "powers": ruleset.words.get("powers", {}) | _described(ruleset, False),
        "conditions": _described(ruleset, True),
        "tests": {
            t.name: {"help": t.help, "flags": [each.describe() for each in t.fields]} for t in ruleset.trials
        },
        "examples": list(ruleset.examples()),
    }
    return copy.deepcopy(described)


def _described(ruleset: Ruleset, conditions: bool) -> dict[str, str]:
    words = Words(ruleset)
    if words.powers is None:
        return {}
    return {
        words.powers.rules.name_joiner.join(each.name.lower().replace("'", "").split()): words.power(each)
        for each in words.powers.listed()
        if (each.use == CONDITION) == conditions
    }
