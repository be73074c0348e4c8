"""Characters from Progeny, and from Foundry's wod5e system."""

import re
from collections import Counter
from typing import Any

from fracas.engine import sheet_powers
from fracas.engine.catalogue import Catalogue
from fracas.engine.drafts import Draft, Importer, dig, listed, pairs, whole
from fracas.engine.errors import fold, slug
from fracas.engine.shapes import GearData, Json, SheetData
from fracas.rules import find_ruleset
from fracas.rules.v5 import clans
from fracas.rules.v5.blood_potency import THIN_BLOOD
from fracas.rules.v5.options import ARENAS
from fracas.rules.v5.sheet import Sheet

EPHEMERAL = {
    "hunger": "hunger",
    "superficialDamage": "superficial",
    "aggravatedDamage": "aggravated",
    "superficialWillpowerDamage": "willpower_superficial",
    "aggravatedWillpowerDamage": "willpower_aggravated",
    "humanityStains": "stains",
}
RENAMED = {"animalken": "animal_ken", "sorcery": "blood_sorcery", "alchemy": "thin_blood_alchemy"}
KINDS = {"vampire": "vampire", "ghoul": "ghoul", "mortal": "mortal", "spc": "mortal"}
WEAPON_TYPES = {"ranged": "firearm", "melee": "melee", "supernatural": "melee"}


def _progeny(sheet: Json) -> list[Draft]:
    draft = Draft(
        {"name": sheet.get("name"), "traits": dict(pairs(sheet["attributes"])) | dict(pairs(sheet["skills"]))}
    )
    draft.entry["kind"] = "vampire"
    powers = listed(sheet.get("disciplines"))
    draft.take("disciplines", dict(Counter(str(dig(power, "discipline")) for power in powers)))
    draft.take("powers", [dig(each, "name") for each in powers + listed(sheet.get("rituals"))])
    specialties = listed(sheet.get("skillSpecialties") or sheet.get("specialties"))
    specialties = specialties + listed(dig(sheet, "predatorType", "pickedSpecialties"))
    draft.take("specialties", [dig(each, "name") for each in specialties if dig(each, "name")])
    merits = listed(sheet.get("merits")) + listed(sheet.get("flaws"))
    _take_lineage(draft, sheet.get("clan"), sheet.get("generation"), merits)
    # In old files 0 means "not worked out", except for the Blood Potency of a thin-blood.
    thin = whole(sheet.get("generation")) >= 14 or fold(str(sheet.get("clan"))) == "thin blood"
    draft.take("blood_potency", sheet.get("bloodPotency") or (0 if thin else None))
    draft.take("humanity", sheet.get("humanity") or None)
    _take_tracks(draft, sheet.get("maxHealth") or None, sheet.get("willpower") or None)
    for theirs, ours in EPHEMERAL.items():
        draft.take(ours, dig(sheet, "ephemeral", theirs))
    if "hunger" not in draft.entry:
        draft.warnings.append("No Hunger is given, so it is 1.")
    return [draft]


def _take_lineage(draft: Draft, clan: Any, generation: Any, merits: list[Any]) -> None:
    """Both tools write a generation that was never filled in as 0. Only Merits that have a rule are taken."""
    draft.take("clan", clan)
    if generation:
        ordinal = re.fullmatch(r"(?i)(\d\d?)(?:st|nd|rd|th)(?: gen\w*)?", str(generation).strip())
        draft.take("generation", ordinal[1] if ordinal else generation)
    said = fold(str(clan))
    if fold(clans.OTHER_NAMES.get(said, said)) == fold(THIN_BLOOD):
        names = [str(dig(each, "name")) for each in merits]
        draft.take("merits", [name for name in names if slug(name) in clans.THIN_BLOOD_MERITS])


def _take_tracks(draft: Draft, health: Any, willpower: Any) -> None:
    """A track's length is kept only where it is not what the traits give."""
    usual = _usual_tracks(draft.entry)
    for key, size in (("health", health), ("willpower", willpower)):
        if size is not None and (whole(size) != usual[key] or "pools" in draft.entry):
            draft.take(key, size)
            if "pools" not in draft.entry:
                draft.warnings.append(
                    f"{key.title()} is kept at {size}, though the traits give {usual[key]}."
                )


def _usual_tracks(entry: SheetData) -> dict[str, int]:
    """Those of a sheet with only the entry's traits, Disciplines and powers, as far as they make sense."""
    ruleset = find_ruleset("v5")
    spec = Catalogue(ruleset).sheet.read({"name": "?", "side": "?"}, ())
    for group in ("traits", "disciplines"):
        spec[group] = spec[group] | {key: whole(value) for key, value in pairs(entry.get(group))}
    sheet = Sheet(spec | {"powers": [str(name) for name in entry.get("powers", [])]})
    book = ruleset.power_book([])
    assert book is not None
    sheet_powers.hand_to(book, sheet)
    return {"health": sheet.health, "willpower": sheet.willpower}


def _system(actor: Any) -> Any:
    return dig(actor, "system") or dig(actor, "data")


def _is_wod5e(actor: Any) -> bool:
    system = _system(actor)
    group = dig(actor, "type") == "group" and dig(system, "members") is not None
    return (
        group
        or dig(system, "health", "superficial") is not None
        or dig(system, "standarddicepools") is not None
    )


def _values(group: Any) -> Json:
    return {
        RENAMED.get(key, key): dig(each, "value")
        for key, each in pairs(group)
        if dig(each, "value") is not None
    }


def _wod5e(actor: Json) -> list[Draft]:
    system, kind = _system(actor), str(actor.get("type") or "vampire")
    draft = Draft({"name": actor.get("name")})
    if kind not in KINDS and kind != "hunter":
        draft.skipped = f"a {kind[:30]} is not a vampire, a ghoul or a mortal"
        return [draft]
    disciplines = {key: dots for key, dots in _values(dig(system, "disciplines")).items() if whole(dots, 1)}
    draft.entry["kind"] = _kind(draft, actor, kind, bool(disciplines))
    draft.take("disciplines", disciplines)
    if kind == "spc":
        _take_pools(draft, system)
    else:
        attributes = _values(dig(system, "attributes")) or _values(dig(system, "abilities"))
        draft.take("traits", attributes | _values(dig(system, "skills")))
    _take_items(draft, actor)
    if "powers" not in draft.entry:
        # A live actor, as opposed to an exported one, lists them under each Discipline.
        held = [listed(dig(each, "powers")) for _, each in pairs(dig(system, "disciplines"))]
        draft.take("powers", [dig(power, "name") for powers in held for power in powers])
    _take_tracks(draft, dig(system, "health", "max"), dig(system, "willpower", "max"))
    for harm in ("superficial", "aggravated"):
        draft.take(harm, dig(system, "health", harm))
        draft.take(f"willpower_{harm}", dig(system, "willpower", harm))
    if draft.entry["kind"] == "vampire":
        clan = next((dig(item, "name") for item in _items(actor, "clan")), None)
        generation = dig(system, "headers", "generation") or dig(system, "blood", "generation")
        _take_lineage(draft, clan, generation, _items(actor, "feature"))
        draft.take("hunger", dig(system, "hunger", "value"))
        draft.take("blood_potency", dig(system, "blood", "potency"))
        draft.take("humanity", dig(system, "humanity", "value"))
        draft.take("stains", dig(system, "humanity", "stains"))
    return [draft]


def _kind(draft: Draft, actor: Json, kind: str, has_disciplines: bool) -> str:
    if not actor.get("type"):
        draft.warnings.append("The actor has no type, so it is taken for a vampire.")
    if kind == "hunter":
        draft.warnings.append("A hunter is taken as a mortal. Edges are for the Storyteller to apply.")
    if kind != "spc":
        return KINDS.get(kind, "mortal")
    said = str(dig(_system(actor), "spcType"))
    if said in KINDS:
        return KINDS[said]
    guess = "vampire" if has_disciplines else "mortal"
    draft.warnings.append(f"Its kind is not given, so it is taken for a {guess}.")
    return guess


def _take_pools(draft: Draft, system: Any) -> None:
    standard = {key: dice for key, dice in _values(dig(system, "standarddicepools")).items() if key in ARENAS}
    pools = standard | _values(dig(system, "exceptionaldicepools"))
    draft.take("pools", {key: dice for key, dice in pools.items() if dice})


def _items(actor: Json, kind: str) -> list[Any]:
    return [item for item in listed(actor.get("items")) if dig(item, "type") == kind]


def _take_items(draft: Draft, actor: Json) -> None:
    powers, weapons, armors = (_items(actor, kind) for kind in ("power", "weapon", "armor"))
    draft.take("powers", [dig(power, "name") for power in powers])
    draft.take("weapons", [_weapon(draft, weapon) for weapon in weapons])
    armors.sort(key=lambda armor: whole(dig(_system(armor), "armorvalue")))
    if armors:
        draft.take(
            "armor", {"name": dig(armors[-1], "name"), "rating": dig(_system(armors[-1]), "armorvalue")}
        )
    draft.warnings += [
        f"{dig(armor, 'name')} is left out: only the best armour is worn." for armor in armors[:-1]
    ]


def _weapon(draft: Draft, item: Any) -> GearData:
    kind = WEAPON_TYPES.get(str(dig(_system(item), "weaponType")), "melee")
    if kind == "melee":
        draft.warnings.append(
            f"{dig(item, 'name')}: Foundry does not say whether it pierces. Check 'piercing'."
        )
    return {"name": dig(item, "name"), "type": kind, "damage": dig(_system(item), "weaponvalue")}


IMPORTERS = [
    Importer(
        "a Progeny character",
        lambda sheet: all(isinstance(dig(sheet, key), dict) for key in ("attributes", "skills")),
        _progeny,
    ),
    Importer("a Foundry wod5e actor", _is_wod5e, _wod5e),
]
