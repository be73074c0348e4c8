"""A Grapevine character's weapons and armour.

A figure comes from the note on the character's own list, then from the file's card for an item of that name, and
then from the catalogue.
"""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fracas.engine.drafts import Draft
from fracas.engine.errors import find, fold
from fracas.engine.shapes import GearData
from fracas.rules import find_ruleset
from fracas.rules.importing import is_silver, leave_out, listed_as
from fracas.rules.larp.fields import SPECIALS
from fracas.rules.larp.imports.trait_lists import names, trait_lists
from fracas.rules.larp.traits import LOUD, NEGATIVES, PHYSICAL

GUNS = re.compile(r"(?i)pistol|revolver|rifle|gun|smg|uzi|glock|colt|magnum|bow\b")
AMMUNITION = re.compile(r"(?i)\b(ammo|ammunition|rounds?|shells?|bullets?)\b(?![ -]?proof)")
BONUS = re.compile(r"\+\s*(\d{1,9})")
DAMAGE = re.compile(r"(?i)(\d{1,9})\s*(bash|leth|agg|fire)")
ARMOR = re.compile(r"(?i)(\d{1,9})\s*armou?r")
HARMS = {"bash": "bashing", "leth": "lethal", "agg": "aggravated", "fire": "fire"}
SPECIAL_NAMES = {"mass trauma": "point_blank", "high calibre": "high_caliber", "full auto": "fully_automatic"}
LONGEST_NOTE = 400


class Card(NamedTuple):
    """An item of the file. Its `note` has its figures as a character's list would, and its special abilities."""

    subtype: str = ""
    note: str = ""


class Note(NamedTuple):
    """`unread` are the parts that gave no figure."""

    figures: GearData
    unread: list[str]


def read_cards(root: Element) -> dict[str, Card]:
    """By folded name."""
    return {fold(item.get("name", "")): _card(item) for item in root.findall("item")}


def _card(item: Element) -> Card:
    lists = trait_lists(item)
    parts = [f"+{item.get('bonus', 0)}"] if item.get("damage") or item.get("bonus", "0") != "0" else []
    parts += [f"{item.get('amount', 0)} {item.get('damage')}"] if item.get("damage") else []
    parts += names(lists["negatives"] + lists["abilities"])
    return Card(fold(item.get("subtype", "")), ", ".join(parts))


def _read_note(text: str) -> Note:
    """As much as is there of a note such as `+2, 2 Lethal, Loud`."""
    text = text[:LONGEST_NOTE]
    figures: GearData = {}
    if bonus := BONUS.search(text):
        figures["bonus"] = int(bonus[1])
    if armor := ARMOR.search(text):
        figures["levels"] = int(armor[1])
    elif hurt := DAMAGE.search(text):
        figures |= {"damage": int(hurt[1]), "harm": HARMS.get(fold(hurt[2]))}
    words = re.findall(r"\w+", text.lower())
    negatives = [word for word in words if word in NEGATIVES[PHYSICAL]]
    # A whole note lists every Negative Trait that the weapon has.
    if negatives or "none" in words or {"bonus", "damage"} <= set(figures):
        figures["negatives"] = negatives
    unread = []
    for part in filter(None, map(str.strip, text.split(","))):
        if special := SPECIAL_NAMES.get(fold(part)) or find(part, SPECIALS):
            figures.setdefault("specials", []).append(special)
        elif not any(each.search(part) for each in (BONUS, DAMAGE, ARMOR)) and not _is_negative(part):
            unread.append(part)
    return Note(figures, unread)


def _is_negative(part: str) -> bool:
    return part.split()[0].lower() in (*NEGATIVES[PHYSICAL], "none")


def take_equipment(draft: Draft, traits: list[Element], cards: dict[str, Card]) -> None:
    data = find_ruleset("larp").data
    left: dict[str, list[str]] = {"ammunition": [], "equipment": [], "qualities of gear": []}
    for trait in traits:
        name = trait.get("name", "")
        card = cards.get(fold(name), Card())
        printed, own = _read_note(card.note), _read_note(trait.get("note", ""))
        figures, unread = printed.figures | own.figures, printed.unread + own.unread
        figures["specials"] = printed.figures.get("specials", []) + own.figures.get("specials", [])
        weapon, armor = listed_as(name, data["weapons"]), listed_as(name, data["armor"])
        if "levels" in figures:
            _wear(draft, {"name": name, "levels": figures["levels"]})
            unread += figures.get("negatives", [])
        elif AMMUNITION.search(name) and "weapon" not in card.subtype:
            left["ammunition"].append(name)
            continue
        elif (
            weapon or "damage" in figures or "weapon" in card.subtype or (figures.get("bonus") and not armor)
        ):
            draft.entry.setdefault("weapons", []).append(_weapon(draft, name, card, figures, weapon))
        elif armor:
            draft.warnings.append(f"{name} has no figures, so it is taken as {armor}.")
            _wear(draft, {"name": name} | data["armor"][armor])
        else:
            left["equipment"].append(name)
            continue
        left["qualities of gear"] += [f"{name}: {each}" for each in unread]
    for kind, found in left.items():
        leave_out(draft, kind, found)


def _weapon(draft: Draft, name: str, card: Card, figures: GearData, listed: str) -> GearData:
    if not {"bonus", "damage"} <= set(figures):
        draft.warnings.append(
            f"{name}: figures that the note lacks are those of {listed or 'a plain weapon'}."
        )
    usual: GearData = find_ruleset("larp").data["weapons"].get(listed, {})
    specials = [*usual.get("specials", []), *figures["specials"], *["silver"] * is_silver(name)]
    own = {"name": name, "type": _type(name, card, figures, usual), "specials": list(dict.fromkeys(specials))}
    return usual | figures | own


def _type(name: str, card: Card, figures: GearData, usual: GearData) -> str:
    listed = str(usual.get("type", "melee")) if usual else ""
    if "melee" in card.subtype:
        return "melee"
    if "throw" in card.subtype or ("ranged" in card.subtype and listed in ("melee", "thrown")):
        return "thrown"
    if "ranged" in card.subtype or "firearm" in card.subtype:
        return "firearm"
    return listed or ("firearm" if GUNS.search(name) or LOUD in figures.get("negatives", []) else "melee")


def _wear(draft: Draft, armor: GearData) -> None:
    if "armor" in draft.entry:
        draft.warnings.append(f"{armor['name']} is left out: only one armour is worn.")
    else:
        draft.entry["armor"] = armor
