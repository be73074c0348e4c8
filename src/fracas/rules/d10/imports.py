"""Characters from Foundry's worldofdarkness system, legacy and current."""

import re
from collections.abc import Callable
from typing import Any

from fracas.engine.drafts import Draft, Importer, dig, listed, pairs, whole
from fracas.engine.errors import find, fold
from fracas.engine.shapes import GearData, Json
from fracas.rules.clans_and_paths import PATH_NAMES, PATHS
from fracas.rules.d10.harms import MARKS
from fracas.rules.d10.traits import ATTRIBUTES, VIRTUES

RENAMED = {"animalken": "animal_ken", "craft": "crafts", "selfcontrol": "self_control"}
MANOEUVRES = ["bite", "claw", "claws", "grapple", "clinch", "hold", "kick", "punch", "tackle"]
KINDS = ["vampire", "ghoul", "mortal"]
CLAN_KEYS = dict.fromkeys(("set", "followersofset"), "follower_of_set")
DISCIPLINE, PATH = "wod.types.discipline", "wod.types.disciplinepath"
MERITS = ["wod.types.merit", "wod.types.flaw"]


def importer(convert: Callable[[Draft], None] | None = None) -> Importer:
    """The system follows V20. Another edition gives a function to `convert` its figures."""

    def read(actor: Json) -> list[Draft]:
        draft = _actor(actor)
        if convert and not draft.skipped:
            convert(draft)
        return [draft]

    return Importer("a Foundry worldofdarkness actor", _recognises, read, native=convert is None)


def _recognises(actor: Any) -> bool:
    return dig(actor, "system", "health", "damage", "lethal") is not None


def _actor(actor: Json) -> Draft:
    system, items = actor["system"], listed(actor.get("items"))
    draft = Draft({"name": actor.get("name")})
    kind = _kind(draft, actor)
    if kind not in KINDS:
        draft.skipped = f"a {kind[:30]} is not a vampire, a ghoul or a mortal"
        return draft
    draft.entry["kind"] = kind
    advantages = {
        key: each
        for group in (dig(system, "advantages"), dig(system, "advantages", "virtues"))
        for key, each in pairs(group)
    }
    advantages |= {
        str(dig(item, "system", "id")): dig(item, "system") for item in _of_type(items, "Advantage")
    }
    _take_traits(draft, system, items, advantages)
    _take_powers(draft, items)
    _take_merits(draft, items)
    _take_gear(draft, items)
    draft.take("willpower", dig(advantages, "willpower", "permanent"))
    if dig(advantages, "willpower", "temporary") != dig(advantages, "willpower", "permanent"):
        draft.take("willpower_left", dig(advantages, "willpower", "temporary"))
    for harm in MARKS:
        draft.take(harm, dig(system, "health", "damage", harm) or None)
    if kind == "vampire":
        generation = dig(system, "bio", "splatfields", "generation", "value") or dig(system, "generation")
        lowered = whole(dig(system, "generationmod"))
        draft.take("generation", whole(generation) - lowered if whole(generation) else generation)
        draft.take("clan", _clan(system))
        draft.take("humanity", dig(advantages, "path", "permanent"))
    if kind != "mortal":
        draft.take("blood", dig(advantages, "bloodpool", "temporary"))
    return draft


def _kind(draft: Draft, actor: Json) -> str:
    settings = dig(actor, "system", "settings")
    kind = fold(str(dig(settings, "splat") or "" if actor.get("type") == "PC" else actor.get("type") or ""))
    if not kind:
        draft.warnings.append("Its kind is not given, so it is taken for a mortal.")
    return "ghoul" if fold(str(dig(settings, "variant"))) == "ghoul" else kind or "mortal"


def _of_type(items: list[Any], *kinds: str) -> list[Any]:
    return [item for item in items if dig(item, "type") in kinds]


def _take_traits(draft: Draft, system: Any, items: list[Any], advantages: Json) -> None:
    rated = {name: dig(system, "attributes", name) for name in ATTRIBUTES}
    for key, each in pairs(dig(system, "abilities")):
        rated |= dict(pairs(each)) if key in ("talent", "skill", "knowledge") else {key: each}
    rated |= {
        str(dig(item, "system", "id") or dig(item, "name")): dig(item, "system")
        for item in _of_type(items, "Ability")
    }
    dots = {
        name: dig(each, "value") for name, each in rated.items() if dig(each, "value") or name in ATTRIBUTES
    }
    dots |= {
        name: dig(each, "permanent")
        for name, each in advantages.items()
        if RENAMED.get(name, name) in VIRTUES
    }
    draft.take(
        "traits", {RENAMED.get(name, name): value for name, value in dots.items() if value is not None}
    )
    draft.take("specialties", [dig(each, "speciality") for each in rated.values() if dig(each, "speciality")])


def _clan(system: Any) -> str:
    """A clan from the system's list is stored as the key of its translation."""
    given = dig(system, "bio", "splatfields", "clan", "value") or dig(system, "custom", "clan")
    name = str(given or dig(system, "clan") or "").removeprefix("wod.bio.vampire.")
    return CLAN_KEYS.get(name) or re.sub(r"(?<=\w)antitribu$", " antitribu", name)


def _take_powers(draft: Draft, items: list[Any]) -> None:
    """A path may be filed as a Discipline, and named after its own, as in `Thaumaturgy: Lure of Flames`."""
    rated: dict[str, Json] = {"disciplines": {}, "paths": {}}
    named, powers = set(), []
    for item in _of_type(items, "Power"):
        name, kind = str(dig(item, "name")).strip("•● "), dig(item, "system", "type")
        if kind not in (DISCIPLINE, PATH):
            powers.append(name)
            continue
        named.add(name)
        path = re.sub(r"(?i)^(thaumaturgy|necromancy)\s*[:(\u2013-]\s*|\)$", "", name)
        is_path = kind == PATH or find(path, PATHS) or fold(path) in PATH_NAMES
        if dots := dig(item, "system", "value"):
            rated["paths" if is_path else "disciplines"][path if is_path else name] = dots
    for key, found in rated.items():
        draft.take(key, found)
    draft.take("powers", [name for name in powers if name not in named])


def _take_merits(draft: Draft, items: list[Any]) -> None:
    features = _of_type(items, "Feature")
    draft.take("merits", [dig(each, "name") for each in features if dig(each, "system", "type") in MERITS])


def _take_gear(draft: Draft, items: list[Any]) -> None:
    weapons = [
        item
        for item in _of_type(items, "Melee Weapon", "Ranged Weapon")
        if fold(str(dig(item, "name"))) not in MANOEUVRES
    ]
    weapons.sort(key=lambda item: not dig(item, "system", "isequipped"))
    draft.take("weapons", [_weapon(draft, item) for item in weapons])
    for item in _of_type(items, "Armor"):
        if not dig(item, "system", "isequipped") or "armor" in draft.entry:
            why = "only one armour is worn" if dig(item, "system", "isequipped") else "it is not equipped"
            draft.warnings.append(f"{dig(item, 'name')} is left out: {why}.")
            continue
        penalty = abs(whole(dig(item, "system", "dexpenalty")))
        draft.take(
            "armor",
            {
                "name": dig(item, "name"),
                "rating": dig(item, "system", "soak", "lethal"),
                "dexterity_penalty": penalty,
            },
        )


def _weapon(draft: Draft, item: Any) -> GearData:
    system = dig(item, "system")
    weapon = {
        "name": dig(item, "name"),
        "damage": dig(system, "damage", "bonus"),
        "harm": dig(system, "damage", "type") or None,
    }
    if dig(item, "type") == "Melee Weapon":
        return weapon
    weapon |= {"type": "thrown" if dig(system, "damage", "attribute") else "firearm"}
    weapon |= {key: dig(system, key) or None for key in ("range", "rate")}
    rounds, loaded = dig(system, "clip", "max") or None, dig(system, "clip", "value") or None
    if rounds and not loaded:
        draft.warnings.append(f"{weapon['name']} shows no rounds, so it is taken as full.")
    modes = [
        mode for mode, key in (("burst", "hasburst"), ("auto", "hasfullauto")) if dig(system, "mode", key)
    ]
    return weapon | {"rounds": rounds, "loaded": loaded if loaded != rounds else None, "modes": modes}
