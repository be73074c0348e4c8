"""Characters from Grapevine."""

import re
from collections import Counter
from typing import Any, cast
from xml.etree.ElementTree import Element

from fracas.engine import schema
from fracas.engine.combatant import MOST_COMBATANTS
from fracas.engine.drafts import Draft, Importer, whole
from fracas.engine.errors import closest, find, fold
from fracas.engine.fields import LONGEST_LIST
from fracas.engine.shapes import GearData, Json
from fracas.rules import find_ruleset
from fracas.rules.larp.fields import MOST_TRAITS
from fracas.rules.larp.import_powers import take_disciplines, take_merits
from fracas.rules.larp.sheet import HEALTHY, STATES, USUAL_TRACK, Sheet
from fracas.rules.larp.traits import ABILITIES, CATEGORIES, DISCIPLINES, NEGATIVES
from fracas.rules.larp.weapons import HARMS

OTHER_CREATURES = [
    "werewolf",
    "mage",
    "changeling",
    "wraith",
    "mummy",
    "kueijin",
    "fera",
    "hunter",
    "demon",
    "various",
]
POOLS = {"selfcontrol": "self_control", "courage": "courage"}
GUNS = re.compile(r"(?i)pistol|revolver|rifle|gun|smg|uzi|glock|colt|magnum|bow\b")
AMMUNITION = re.compile(r"(?i)\b(ammo|ammunition|rounds?|shells?|bullets?)\b")


def _read(root: Element) -> list[Draft]:
    drafts: list[Draft] = []
    for element in root:
        if len(drafts) > MOST_COMBATANTS:
            break
        if element.tag in ("vampire", "mortal"):
            drafts.append(_character(element))
        elif element.tag in OTHER_CREATURES:
            drafts.append(
                Draft(
                    {"name": element.get("name")}, skipped=f"its kind is {element.tag}, not vampire or mortal"
                )
            )
    return drafts


def _character(element: Element) -> Draft:
    lists = {fold(each.get("name", "")): each.findall("trait") for each in element.findall("traitlist")}
    ghoul = element.tag == "mortal" and "ghoul" in fold(
        element.get("motivation", "") + element.get("title", "")
    )
    draft = Draft({"name": element.get("name"), "kind": "ghoul" if ghoul else element.tag})
    traits: Json = {name: _words(draft, lists[name]) or 0 for name in CATEGORIES if name in lists}
    draft.take("traits", traits | _abilities(draft, lists.get("abilities", [])))
    negatives = [each for name in CATEGORIES for each in lists.get(f"negative {name}", [])]
    draft.take("negatives", list(dict.fromkeys(each.get("name", "") for each in negatives)))
    take_disciplines(draft, lists.get("disciplines", []))
    take_merits(draft, lists.get("merits", []) + lists.get("flaws", []))
    _take_health(draft, lists.get("health levels", []))
    for item in lists.get("equipment", []):
        _take_item(draft, item.get("name", ""), item.get("note", "")[:200])
    _take_pools(draft, element)
    return draft


def _count(draft: Draft, trait: Element) -> int:
    value = trait.get("val", "1")
    if whole(value, -1) < 0:
        draft.warnings.append(f"{trait.get('name')} has the value {value[:20]!r}, so it is counted once.")
    return whole(value) if whole(value, -1) >= 0 else 1


def _words(draft: Draft, traits: list[Element]) -> list[str]:
    return [each.get("name", "") for each in traits for _ in range(min(_count(draft, each), MOST_TRAITS + 1))]


def _abilities(draft: Draft, traits: list[Element]) -> Json:
    levels: dict[str, int] = {}
    for each in traits:
        name = each.get("name", "")
        known = find(name.partition(":")[0], ABILITIES)
        levels[known or name] = max(levels.get(known or name, 0), _count(draft, each))
        if known and each.get("note"):
            draft.entry.setdefault("specialties", []).append(known)
    return levels


def _take_health(draft: Draft, traits: list[Element]) -> None:
    levels: Counter[str] = Counter()
    for each in traits:
        name = fold(each.get("name", ""))
        if name in STATES:
            levels[name] += _count(draft, each)
            if each.get("note"):
                draft.warnings.append(
                    f"{name.title()} levels are noted {each.get('note')!r}. Check that none counts twice."
                )
        elif name not in ("torpor", "mortally wounded"):
            draft.not_understood.append(f"the health level {each.get('name')}")
    if levels["healthy"] == USUAL_TRACK["healthy"] and (due := _healthy_levels(draft)) > levels["healthy"]:
        levels["healthy"] = due
        draft.warnings.append("The track did not include Mettle or the like, so Healthy levels were added.")
    if levels.total():
        draft.take(
            "health", {state: levels[state] for state in STATES if levels[state] or state in STATES[1:3]}
        )


def _healthy_levels(draft: Draft) -> int:
    """How many the rules give someone with these Disciplines and Merits."""
    dots = {name: level for name, level in draft.entry.get("disciplines", {}).items() if name in DISCIPLINES}
    ruleset = find_ruleset("larp")
    book = ruleset.power_book([])
    merits = [name for name in draft.entry.get("merits", []) if book is not None and book.key_of(name)]
    sheet = {"name": "A", "side": "a", "disciplines": dots, "merits": merits[:LONGEST_LIST]}
    encounter = schema.read_encounter({"combatants": [sheet]}, ruleset)
    return cast(Sheet, ruleset.set_up(encounter).profiles[0]).track.count(HEALTHY)


def _take_item(draft: Draft, name: str, note: str) -> None:
    data = find_ruleset("larp").data
    figures = _figures(note)
    listed = _listed(name, data["weapons"])
    if armor := re.search(r"(?i)(\d+)\s*armou?r", note):
        _wear(draft, {"name": name, "levels": armor[1]})
    elif AMMUNITION.search(name):
        draft.not_understood.append(f"the ammunition {name}")
    elif listed or "damage" in figures or figures.get("bonus"):
        if not {"bonus", "damage"} <= set(figures):
            draft.warnings.append(
                f"{name}: figures that the note lacks are those of {listed or 'a plain weapon'}."
            )
        usual = {"type": "firearm" if GUNS.search(name) else "melee"} | data["weapons"].get(listed, {})
        draft.entry.setdefault("weapons", []).append(usual | {"name": name} | figures)
    elif listed := _listed(name, data["armor"]):
        draft.warnings.append(f"{name} has no figures, so it is taken as {listed}.")
        _wear(draft, {"name": name} | data["armor"][listed])
    else:
        draft.not_understood.append(f"the equipment {name}")


def _figures(note: str) -> GearData:
    """As much as is there of a note such as `+2, 2 Lethal, Loud`."""
    figures: GearData = {}
    if bonus := re.search(r"\+\s*(\d+)", note):
        figures["bonus"] = int(bonus[1])
    if hurt := re.search(r"(\d+)\s*(bash|leth|agg)", note.lower()):
        figures |= {"damage": hurt[1], "harm": next(harm for harm in HARMS if harm.startswith(hurt[2]))}
    words = re.findall(r"\w+", note.lower())
    if (negatives := [word for word in words if word in NEGATIVES[0]]) or "none" in words:
        figures["negatives"] = negatives
    return figures


def _listed(name: str, catalogue: Json) -> str:
    """The catalogue's entry that a name ends with, as `Wooden Stake` does with `stake`."""
    endings = [known for known in catalogue if f" {fold(name)}".endswith(f" {known}")]
    return max(endings, key=len) if endings else closest(name, catalogue, 90) or ""


def _wear(draft: Draft, armor: GearData) -> None:
    if "armor" in draft.entry:
        draft.warnings.append(f"{armor['name']} is left out: only one armour is worn.")
    else:
        draft.entry["armor"] = armor


def _take_pools(draft: Draft, element: Element) -> None:
    draft.take("willpower", element.get("willpower"))
    draft.take("willpower_left", element.get("tempwillpower"))
    if element.tag != "vampire":
        return
    draft.take("clan", element.get("clan"))
    draft.take("humanity", element.get("temppathtraits") or element.get("pathtraits"))
    if whole(element.get("generation"), -1):
        draft.take("generation", element.get("generation"))
    pool, left = whole(element.get("blood")), element.get("tempblood")
    draft.take("blood_pool", max(pool, whole(left)) or None)
    draft.take("blood", left)
    for theirs, ours in POOLS.items():
        draft.take(ours, element.get(f"temp{theirs}") or element.get(theirs))


def _recognises(root: Any) -> bool:
    return isinstance(root, Element) and root.tag == "grapevine"


IMPORTERS = [Importer("a Grapevine file", _recognises, _read)]
