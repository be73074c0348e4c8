"""A character from Progeny."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from fracas.engine.drafts import Draft, dig, listed, pairs
from fracas.engine.shapes import Json
from fracas.rules.v5.imports.common import is_thin, take_lineage, take_merits, take_tracks

WOUNDS = {
    "superficialDamage": "superficial",
    "aggravatedDamage": "aggravated",
    "superficialWillpowerDamage": "willpower_superficial",
    "aggravatedWillpowerDamage": "willpower_aggravated",
    "humanityStains": "stains",
}
OFFICIAL = "official:"


def recognises(sheet: Any) -> bool:
    return all(isinstance(dig(sheet, key), dict) for key in ("attributes", "skills"))


def read(sheet: Json) -> list[Draft]:
    draft = Draft({"name": sheet.get("name"), "kind": "vampire"})
    draft.take("traits", sheet["attributes"] | sheet["skills"])
    draft.take("disciplines", _disciplines(sheet))
    draft.take("powers", list(_named(sheet.get(key) for key in ("disciplines", "rituals", "ceremonies"))))
    predator = sheet.get("predatorType")
    own = sheet.get("skillSpecialties") or sheet.get("specialties")
    draft.take("specialties", list(_named([own, dig(predator, "pickedSpecialties")])))
    merits = _named([sheet.get("merits"), sheet.get("flaws"), dig(predator, "pickedMeritsAndFlaws")])
    take_merits(draft, {name: dig(each, "level") for name, each in merits.items()})
    take_lineage(draft, dig(sheet, "homebrewClan", "name") or sheet.get("clan"), sheet.get("generation"))
    draft.take("variant_bane", sheet.get("clanBane") == "variant" or None)
    _take_figures(draft, sheet)
    return [draft]


def _named(lists: Iterable[Any]) -> Json:
    """The members of these lists, by name. Progeny leaves a specialty that was not chosen without one."""
    return {str(each["name"]): each for members in lists for each in listed(members) if dig(each, "name")}


def _disciplines(sheet: Json) -> Json:
    """Before version 9 a rating is the count of powers. A homebrew one is then known by the id of its source."""
    powers = listed(sheet.get("disciplines"))
    levels = dict(pairs(sheet.get("disciplineLevels")))
    if not levels:
        return dict(Counter(str(dig(power, "discipline")) for power in powers))
    homebrew = {
        str(dig(power, "disciplineHomebrewSource", "itemId")): str(dig(power, "discipline"))
        for power in powers
    }
    return {
        key.removeprefix(OFFICIAL)
        if key.startswith(OFFICIAL)
        else homebrew.get(key.rpartition(":")[2], "a homebrew Discipline"): dots
        for key, dots in levels.items()
    }


def _take_figures(draft: Draft, sheet: Json) -> None:
    """Progeny leaves 0 in whatever it has not worked out or asked for."""
    draft.take("blood_potency", sheet.get("bloodPotency") or (0 if is_thin(draft) else None))
    draft.take("humanity", sheet.get("humanity") or None)
    take_tracks(draft, sheet.get("maxHealth") or None, sheet.get("willpower") or None)
    for theirs, ours in WOUNDS.items():
        draft.take(ours, dig(sheet, "ephemeral", theirs))
    hunger = dig(sheet, "ephemeral", "hunger")
    draft.take("hunger", hunger or 1)
    if not hunger:
        draft.warnings.append("No Hunger is marked, so it is 1. Write 'hunger: 0' for one who is sated.")
