"""The entries that a sheet has for being what it is: its kind, its clan, its Merits and its faith."""

from typing import Final

from fracas.engine.errors import slug
from fracas.engine.shapes import SheetData
from fracas.rules.v5.blood_potency import THIN_BLOOD

CLANS: Final = [
    *["banu_haqim", "brujah", "gangrel", "hecata", "lasombra", "malkavian", "ministry"],
    *["nosferatu", "ravnos", "salubri", "toreador", "tremere", "tzimisce", "ventrue"],
]
CLANLESS: Final = ["caitiff", THIN_BLOOD]
OTHER_NAMES: Final = {
    **dict.fromkeys(["assamite", "assamites"], "banu_haqim"),
    **dict.fromkeys(["the ministry", "setite", "setites", "followers of set"], "ministry"),
    **dict.fromkeys(["giovanni", "cappadocian", "samedi"], "hecata"),
    **dict.fromkeys(["thinblood", "thin blooded", "duskborn"], THIN_BLOOD),
}
THIN_BLOOD_MERITS: Final = [
    "vampiric_resilience",
    "day_drinker",
    "bestial_temper",
    "mortal_frailty",
    "baby_teeth",
]
BY_KIND: Final = {
    "werewolf": ["werewolf_flesh", "werewolf_blood", "war_form"],
    "ghost": ["incorporeal", "solid_form", "hurl_objects", "seize_a_mortal"],
    "corpse": ["dead_flesh"],
}


def brought(spec: SheetData) -> list[str]:
    keys = BY_KIND.get(spec["kind"], []) + (["raised_symbol", "holy_touch"] if spec.get("true_faith") else [])
    clan = spec.get("clan", "")
    if spec["kind"] != "vampire" or not clan:
        return keys
    if clan == THIN_BLOOD:
        merits = [slug(name) for name in spec.get("merits", [])]
        return (
            keys
            + ["thin_flesh", "mild_sunburn", "weak_beast"]
            + [key for key in merits if key in THIN_BLOOD_MERITS]
        )
    if spec.get("variant_bane"):
        return keys + [f"{clan}_variant_bane"]
    affliction = spec.get("affliction", "mental") if clan == "malkavian" else "mental"
    return keys + [f"{clan}_bane" if affliction == "mental" else f"{clan}_bane_{affliction}"]


def by_hand(spec: SheetData) -> list[str]:
    """The Merits and Flaws that have no rule here."""
    known = THIN_BLOOD_MERITS if spec.get("clan") == THIN_BLOOD else []
    return [name for name in spec.get("merits", []) if slug(name) not in known]
