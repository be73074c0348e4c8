"""What a verdict must own up to about the sheets that it was given."""

from collections.abc import Sequence

from fracas.engine.power_book import PowerBook
from fracas.engine.prose import listed
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import SheetData
from fracas.forecast.levers import unit_of

MOST_NAMED = 3


def about_sheets(ruleset: Ruleset, powers: PowerBook | None, sheets: Sequence[SheetData]) -> list[str]:
    """A sentence for powers that have no rule, and one for dots that come with no power."""
    return sentences([ruleset.review(sheet, powers) for sheet in sheets], powers, sheets)


def sentences(
    left_out: Sequence[list[str]], powers: PowerBook | None, sheets: Sequence[SheetData]
) -> list[str]:
    """The same, given what is `left_out` of each sheet."""
    missing = dict.fromkeys(
        f"{unit_of(sheet)}'s {name.replace('_', ' ')}"
        for sheet, names in zip(sheets, left_out, strict=True)
        for name in names
    )
    said = [f"This leaves out {_first_few(list(missing))}, for want of a rule."] if missing else []
    if powers is not None and not powers.rules.dots_bring_powers:
        bare = list(dict.fromkeys(unit_of(sheet) for sheet in sheets if _has_only_dots(sheet)))
        if bare:
            has = "has" if len(bare) == 1 else "have"
            said.append(f"{_first_few(bare)} {has} Discipline dots but no powers listed, so none are used.")
    return said


def _has_only_dots(sheet: SheetData) -> bool:
    return any(sheet.get("disciplines", {}).values()) and not sheet.get("powers") and not sheet.get("active")


def _first_few(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return listed([*names[:MOST_NAMED], f"{more} more"] if more > 1 else names)
