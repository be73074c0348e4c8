"""What every edition's importers do alike: look names up, work out a sheet's tracks, and word their notes."""

import re
from collections.abc import Iterable
from functools import cache

from fracas.engine import sheet_powers
from fracas.engine.catalogue import Catalogue
from fracas.engine.combatant import Profile
from fracas.engine.drafts import Draft, pairs, whole
from fracas.engine.errors import closest, fold, slug
from fracas.engine.power_book import PowerBook
from fracas.engine.shapes import SheetData
from fracas.rules import find_ruleset

MOST_NAMED = 20
LONGEST_NAME = 80
SAME_GEAR = 90
BLADES = {
    **dict.fromkeys(("dagger", "switchblade", "stiletto"), "knife"),
    **dict.fromkeys(("broadsword", "longsword", "katana", "machete", "saber", "sabre"), "sword"),
}


def book_of(rules: str) -> PowerBook:
    book = find_ruleset(rules).power_book([])
    assert book is not None
    return book


@cache
def _catalogue(rules: str) -> Catalogue:
    return Catalogue(find_ruleset(rules))


def profile_of(rules: str, entry: SheetData) -> Profile:
    """That of a sheet with only an unchecked entry's ratings, powers and Merits, for the tracks that they give."""
    spec = _catalogue(rules).sheet.read({"name": "?", "side": "?"}, ())
    for group in ("traits", "disciplines"):
        spec[group] = spec[group] | {slug(key): whole(value) for key, value in pairs(entry.get(group))}
    spec |= {key: [str(name) for name in entry.get(key, [])] for key in ("powers", "merits")}
    profile = find_ruleset(rules).sheet(spec)
    sheet_powers.hand_to(book_of(rules), profile)
    return profile


def listed_as(name: str, catalogue: Iterable[str]) -> str:
    """The catalogue's entry that a name ends with, as `Wooden Stake (ash)` does with `stake`. Empty if none."""
    words = fold(re.split(r"[(\[]", name[:200])[0]).split()
    bare = " ".join(BLADES.get(word, word) for word in words)
    endings = [known for known in catalogue if f" {bare}".endswith(f" {fold(known)}")]
    return max(endings, key=len) if endings else closest(bare, catalogue, SAME_GEAR) or ""


def is_silver(name: str) -> bool:
    return "silver" in fold(name).split()


def take_by_hand(draft: Draft, kind: str, names: Iterable[object]) -> None:
    """Add powers that are not a vampire's, as `Razor Claws (Gift)`, so that none brings the rule of a namesake."""
    draft.take("powers", [*draft.entry.get("powers", []), *(f"{name} ({kind})" for name in names)])


def leave_out(draft: Draft, kind: str, names: Iterable[object]) -> None:
    """Say in one note that the sheet has no place for these, if there are any."""
    if named := _named(names):
        draft.not_understood.append(f"{kind} ({named})")


def warn_of(draft: Draft, what: str, names: Iterable[object]) -> None:
    """Give one warning about all of these, if there are any."""
    if named := _named(names):
        draft.warnings.append(f"{what}: {named}.")


def _named(names: Iterable[object]) -> str:
    each = list(dict.fromkeys(str(name)[:LONGEST_NAME] for name in names if name))
    more = len(each) - MOST_NAMED
    return ", ".join(each[:MOST_NAMED]) + (f" and {more} more" if more > 0 else "")
