"""What the builder shows of an encounter while it is being written: its problems, and one sheet's trackers."""

from functools import cache

from fracas.engine import schema
from fracas.engine.catalogue import Catalogue
from fracas.engine.errors import FieldError, Path, find
from fracas.engine.fields import Group, Someone
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import HouseRules, Json, SheetData
from fracas.files import encounters
from fracas.forecast.sampler import Sampler
from fracas.play import views
from fracas.play.edits import COMMON_EDITABLE
from fracas.play.screens.cast import trackers_of
from fracas.play.wording import Words


@cache
def sheet_layout(ruleset: Ruleset) -> Json:
    """The sheet's `fields`, and its `sections` of traits in columns. Any that the ruleset does not place come last."""
    sheet = Catalogue(ruleset).sheet
    traits = next((each for each in sheet.fields if each.key == "traits" and isinstance(each, Group)), None)
    sections = dict(ruleset.trait_columns)
    placed = {key for columns in sections.values() for keys in columns.values() for key in keys}
    if rest := [each.key for each in (traits.fields if traits else []) if each.key not in placed]:
        sections["other_traits" if sections else "traits"] = {"": rest}
    return {
        "fields": [each.describe() for each in sheet.fields],
        "changing": [each.key for each in (*ruleset.editable_fields, *COMMON_EDITABLE)],
        "sections": [
            {
                "title": title,
                "columns": [{"heading": heading, "keys": keys} for heading, keys in columns.items()],
            }
            for title, columns in sections.items()
        ],
    }


def review(document: Json, place: int | None, under: HouseRules) -> Json:
    """`problems` has the first fault of each entry and of the whole, and every warning.

    `sheet` has the trackers and powers of the entry at that `place`, or is None while it has a fault.
    """
    ruleset = encounters.ruleset_of(document)
    problems: dict[tuple[Path, str], bool] = {}

    def warn(name: str, warnings: list[FieldError]) -> None:
        problems.update({(each.path, each.problem): False for each in warnings})

    try:
        schema.read_encounter(document, ruleset, under, warn)
    except FieldError as error:
        problems[error.path, error.problem] = True
    sheet = None
    try:
        house = schema.read_house_rules(
            {key: document[key] for key in schema.HOUSE_KEYS if key in document}, ruleset, under
        )
    except FieldError:
        pass
    else:
        catalogue, entries = Catalogue(ruleset, house), document.get("combatants")
        has_fault = any(problems.values())
        for at, entry in enumerate(entries if isinstance(entries, list) else []):
            if has_fault or at == place:
                spec = _read_alone(ruleset, catalogue, entry, at, problems)
                sheet = _sheet(ruleset, house, spec) if spec and at == place else sheet
    listed = [{"field": path, "text": text, "is_fault": fault} for (path, text), fault in problems.items()]
    return {"problems": listed, "sheet": sheet}


def _read_alone(
    ruleset: Ruleset, catalogue: Catalogue, entry: object, at: int, problems: dict[tuple[Path, str], bool]
) -> SheetData | None:
    """One entry, apart from the others whom it names. What is amiss is added to the `problems`."""
    ties = [each.key for each in ruleset.sheet_fields if isinstance(each, Someone)]
    if isinstance(entry, dict):
        entry = {key: value for key, value in entry.items() if not find(key, [*ties, "count"])}

    def note(error: FieldError, is_fault: bool) -> None:
        problems[("combatants", at, *error.path[1:]), error.problem] = is_fault

    def warn(name: str, warnings: list[FieldError]) -> None:
        for each in warnings:
            note(each, False)

    try:
        return schema.read_combatants([entry], (), ruleset, catalogue, [], warn)[0]
    except FieldError as error:
        note(error, True)
        return None


def _sheet(ruleset: Ruleset, house: HouseRules, spec: SheetData) -> Json:
    setup = ruleset.set_up(schema.read_encounter({"combatants": [spec]}, ruleset, house))
    who = ruleset.scene(setup, Sampler(0, 0)).recruit(setup.profiles[0])
    words = Words(ruleset, setup.powers)
    return {
        "trackers": trackers_of(ruleset, words, who),
        "powers": views.powers_held(words, who),
        "by_hand": ruleset.review(spec, setup.powers),
        "typical_powers": ruleset.typical_powers(spec, setup.powers),
    }
