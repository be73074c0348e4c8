"""The weapons, armour and other gear of a wod5e actor."""

import re
from typing import Any

from fracas.engine.drafts import Draft, dig, pairs, whole
from fracas.engine.shapes import GearData, Json
from fracas.rules import find_ruleset
from fracas.rules.foundry import items_of, name_of, system_of
from fracas.rules.importing import is_silver, leave_out, listed_as, warn_of
from fracas.rules.v5.imports.wod5e_keys import our_key
from fracas.rules.v5.traits import ATTRIBUTES, DISCIPLINES, SKILLS, attribute_first
from fracas.rules.v5.weapons import WAYS

TYPE_BY_SKILL = {ways[0][2]: type_ for type_, ways in WAYS.items()}


def take_gear(draft: Draft, actor: Json) -> None:
    """Foundry gives a weapon's damage and pool. The rest comes from the catalogue's weapon of that name."""
    catalogue = find_ruleset("v5").data["weapons"]
    weapons, unlisted = [], []
    for item in items_of(actor, "weapon"):
        usual = catalogue.get(listed_as(name_of(item), catalogue), {})
        weapons.append(_weapon(draft, item, usual))
        if not usual and weapons[-1]["type"] != "firearm":
            unlisted.append(name_of(item))
    draft.take("weapons", weapons)
    warn_of(draft, "Taken as blunt, so add 'piercing: true' to any that cuts or stabs", unlisted)
    _take_armor(draft, actor)
    gear = [name_of(item) for item in items_of(actor, "gear", "talisman")]
    text = dig(system_of(actor), "equipment")
    written = " ".join(re.sub(r"<[^<>]*>|&nbsp;", " ", text).split()) if isinstance(text, str) else ""
    leave_out(draft, "equipment", [*gear, written])


def _take_armor(draft: Draft, actor: Json) -> None:
    armors = sorted(items_of(actor, "armor"), key=lambda armor: whole(dig(system_of(armor), "armorvalue")))
    if armors:
        best = armors.pop()
        draft.take("armor", {"name": name_of(best), "rating": dig(system_of(best), "armorvalue")})
    warn_of(draft, "Left out, since only the best armour is worn", map(name_of, armors))


def _weapon(draft: Draft, item: Any, usual: GearData) -> GearData:
    name, system = name_of(item), system_of(item)
    paths = [str(dig(each, "path")) for _, each in pairs(dig(system, "dicepool")) if dig(each, "path")]
    parts = [our_key(path.rpartition(".")[2]) for path in paths if not path.startswith("standarddicepools")]
    type_ = _type(str(dig(system, "weaponType")).casefold(), parts, usual)
    weapon = usual | {"name": name, "type": type_, "damage": dig(system, "weaponvalue")}
    if "close_damage" in usual:
        weapon["close_damage"] = whole(weapon["damage"]) + usual["close_damage"] - usual["damage"]
    if is_silver(name):
        weapon["silver"] = True
    if modifier := whole(dig(system, "modifier")):
        draft.warnings.append(f"{name}: its modifier of {modifier:+} dice is not applied.")
    return weapon | _own_pool(draft, weapon, parts)


def _type(said: str, parts: list[str], usual: GearData) -> str:
    """Foundry knows only melee, ranged and supernatural, so the Skill tells a throw from a shot."""
    in_catalogue = str(usual.get("type", "melee")) if usual else ""
    by_skill = next((TYPE_BY_SKILL[part] for part in parts if part in TYPE_BY_SKILL), "")
    if said == "melee":
        return "unarmed" if by_skill == "unarmed" else "melee"
    if said != "ranged":
        return by_skill or in_catalogue or "melee"
    if by_skill == "firearm" or in_catalogue == "firearm":
        return "firearm"
    return "thrown" if by_skill or in_catalogue else "firearm"


def _own_pool(draft: Draft, weapon: GearData, parts: list[str]) -> GearData:
    """Nothing for the usual pool, since a weapon that names its own loses its other ways of being used."""
    _, attribute, skill = WAYS[weapon["type"]][0]
    if len(parts) > 2 or not set(parts) <= {*ATTRIBUTES, *SKILLS, *DISCIPLINES}:
        draft.warnings.append(f"{weapon['name']} rolls the usual pool, and not {' + '.join(parts)[:100]}.")
        return {}
    if len(parts) == 1 and "pools" in draft.entry:
        # An exceptional pool stands for its Skill together with an Attribute.
        parts = [attribute, *parts]
    is_usual = (
        attribute_first(parts) == (attribute, skill) and not weapon.get("two_handed") if parts else True
    )
    return {} if is_usual else {"pool": parts}
