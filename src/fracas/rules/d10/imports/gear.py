"""An actor's weapons, armour and other gear."""

from typing import Any

from fracas.engine.drafts import Draft, dig, listed, whole
from fracas.engine.errors import fold
from fracas.engine.shapes import GearData, Json
from fracas.rules import find_ruleset
from fracas.rules.d10.dice import USUAL
from fracas.rules.d10.imports.words import our_key
from fracas.rules.d10.traits import ABILITIES, ATTRIBUTES
from fracas.rules.d10.weapons import ABILITY_FOR
from fracas.rules.foundry import items_of, name_of
from fracas.rules.importing import is_silver, leave_out, listed_as, warn_of

MANOEUVRES = ["bite", "claw", "claws", "grapple", "clinch", "hold", "kick", "punch", "tackle"]
# The most dice that a manoeuvre adds to Strength, by its harm.
MANOEUVRE_DICE = {"bashing": 1, "aggravated": 2}
FANGED = ["vampire", "werewolf"]
# What Foundry does not record, and so comes from the catalogue's weapon of that name.
FROM_CATALOGUE = ["stake", "wooden", "blast", "energy", "reload_turns"]
MODES = {"hasburst": "burst", "hasfullauto": "auto", "hasspray": "auto"}


def take_gear(draft: Draft, actor: Json) -> None:
    """The draft has its kind and traits already."""
    items = items_of(actor, "Melee Weapon", "Ranged Weapon")
    fanged = draft.entry["kind"] in FANGED
    manoeuvres = [item for item in items if _is_manoeuvre(item, fanged)]
    doubtful = [
        item
        for item in manoeuvres
        if fold(name_of(item)) not in MANOEUVRES or not (fanged or _harm(item) == "bashing")
    ]
    warn_of(draft, "Left to the rules' own bite, claws and blows", map(name_of, doubtful))
    items = [item for item in items if not _is_manoeuvre(item, fanged)]
    items.sort(key=lambda item: not dig(item, "system", "isequipped"))
    draft.take("weapons", [_weapon(draft, actor, item) for item in items])
    warn_of(draft, "A weapon's accuracy and difficulty are not applied", map(_handling, items))
    _take_armor(draft, actor)
    leave_out(draft, "equipment", map(name_of, items_of(actor, "Item", "Fetish")))


def _harm(item: Any) -> str:
    return str(dig(item, "system", "damage", "type") or "")


def _is_manoeuvre(item: Any, fanged: bool) -> bool:
    """By its name, or in any language by being natural and doing what a manoeuvre does."""
    harm, dice = _harm(item), whole(dig(item, "system", "damage", "bonus"))
    alike = dice <= MANOEUVRE_DICE.get(harm, -1) and (fanged or harm == "bashing")
    return fold(name_of(item)) in MANOEUVRES or (bool(dig(item, "system", "isnatural")) and alike)


def _handling(item: Any) -> str:
    """Empty if it is the usual one."""
    accuracy = whole(dig(item, "system", "attack", "accuracy"))
    difficulty = whole(dig(item, "system", "difficulty"), USUAL)
    figures = [f"{accuracy:+} dice"] * bool(accuracy)
    figures += [f"difficulty {difficulty}"] * (0 < difficulty != USUAL)
    return f"{name_of(item)} ({', '.join(figures)})" if figures else ""


def _weapon(draft: Draft, actor: Json, item: Any) -> GearData:
    name, system = name_of(item), dig(item, "system")
    catalogue = find_ruleset("v20").data["weapons"]
    usual = catalogue.get(listed_as(name, catalogue), {})
    type_ = _type(item, usual)
    weapon: GearData = {
        "name": name,
        "type": type_,
        "harm": _harm(item) or None,
        "silver": is_silver(name) or None,
    }
    weapon |= {
        key: usual[key] for key in FROM_CATALOGUE if key in usual and (key != "blast" or type_ == "thrown")
    }
    weapon["damage"] = _damage(draft, weapon, dig(system, "damage"))
    pool = _pool(draft, actor, dig(system, "attack"))
    if pool and pool != ["dexterity", ABILITY_FOR[type_]]:
        weapon["pool"] = pool
    return weapon | _ranged_figures(draft, name, system) if dig(item, "type") == "Ranged Weapon" else weapon


def _type(item: Any, usual: GearData) -> str:
    system = dig(item, "system")
    if dig(item, "type") == "Melee Weapon":
        return "unarmed" if dig(system, "isnatural") else "melee"
    ability = dig(system, "attack", "ability")
    if usual.get("type") == "firearm" or ability in ("firearms", "archery"):
        return "firearm"
    by_hand = dig(system, "damage", "attribute") or ability == "athletics" or usual.get("type") == "thrown"
    return "thrown" if by_hand else "firearm"


def _damage(draft: Draft, weapon: GearData, damage: Any) -> Any:
    """The rules add Strength to all but a gun or a blast, so any other sum is restated to give the same dice."""
    bonus, theirs = dig(damage, "bonus"), dig(damage, "attribute")
    ours = "" if weapon["type"] == "firearm" or weapon.get("blast") else "strength"
    if theirs in (ours, None) or whole(bonus, -1) < 0:
        return bonus
    traits = draft.entry.get("traits", {})
    dice = whole(bonus) + whole(traits.get(str(theirs)))
    added = max(0, dice - whole(traits.get(ours)))
    restated = f"Strength + {added}" if ours else "a flat figure"
    draft.warnings.append(f"{weapon['name']} does {dice} dice, which are written as {restated}.")
    return added


def _pool(draft: Draft, actor: Json, attack: Any) -> list[str | int]:
    """An Ability that a sheet has no place for is written as its dots. Empty if no pool is given."""
    attribute, ability = dig(attack, "attribute"), our_key(str(dig(attack, "ability") or ""))
    if attribute not in ATTRIBUTES or not ability:
        return []
    if ability in ABILITIES:
        return [attribute, ability]
    dots = draft.entry.get("traits", {}).get(ability)
    if secondary := ability == "custom" and dig(attack, "secondaryabilityid"):
        rated = (
            dig(item, "system", "value") for item in listed(actor["items"]) if dig(item, "_id") == secondary
        )
        dots = next(rated, 0)
    return [attribute, whole(dots)] if whole(dots) > 0 else [attribute]


def _ranged_figures(draft: Draft, name: str, system: Any) -> GearData:
    rounds, loaded = dig(system, "clip", "max") or None, dig(system, "clip", "value") or None
    if rounds and not loaded:
        draft.warnings.append(f"{name} shows no rounds, so it is taken as full.")
    return {key: dig(system, key) or None for key in ("range", "rate")} | {
        "rounds": rounds,
        "loaded": loaded if loaded != rounds else None,
        "modes": list(dict.fromkeys(mode for key, mode in MODES.items() if dig(system, "mode", key))),
    }


def _take_armor(draft: Draft, actor: Json) -> None:
    for item in items_of(actor, "Armor"):
        name, system = name_of(item), dig(item, "system")
        if not dig(system, "isequipped") or "armor" in draft.entry:
            why = "only one armour is worn" if dig(system, "isequipped") else "it is not equipped"
            draft.warnings.append(f"{name} is left out: {why}.")
            continue
        rating, bashing = dig(system, "soak", "lethal"), dig(system, "soak", "bashing")
        penalty = abs(whole(dig(system, "dexpenalty")))
        draft.take("armor", {"name": name, "rating": rating, "dexterity_penalty": penalty})
        if bashing not in (rating, None):
            draft.warnings.append(
                f"{name} soaks bashing as it does lethal, and not with {whole(bashing)} dice."
            )
