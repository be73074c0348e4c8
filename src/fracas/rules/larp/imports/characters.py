"""A Grapevine character's kind, Traits, Abilities, health and pools."""

import re
from collections import Counter
from typing import Any, cast
from xml.etree.ElementTree import Element

from fracas.engine.combatant import MOST_COMBATANTS
from fracas.engine.drafts import Draft, whole
from fracas.engine.errors import find, fold
from fracas.engine.shapes import Json
from fracas.rules.importing import leave_out, profile_of, take_by_hand
from fracas.rules.larp.fields import MOST_TRAITS
from fracas.rules.larp.imports.equipment import Card, read_cards, take_equipment
from fracas.rules.larp.imports.powers import split_numina, take_disciplines, take_merits
from fracas.rules.larp.imports.trait_lists import TraitLists, names, trait_lists
from fracas.rules.larp.sheet import HEALTHY, STATES, USUAL_TRACK, Sheet
from fracas.rules.larp.traits import ABILITIES, BODY_BLOOD, CATEGORIES

CREATURES = ["vampire", "mortal", "werewolf"]
OTHER_CREATURES = ["mage", "changeling", "wraith", "mummy", "kueijin", "fera", "hunter", "demon", "various"]
VIRTUES = {"selfcontrol": "self_control", "courage": "courage", "conscience": "conscience"}
# Lists that can bear on a fight, for which a sheet has no place.
UNPLACED = ["rituals", "rites", "derangements"]
BOOKKEEPING = re.compile(r"(?i)\bfr+ee\b")


def recognises(root: Any) -> bool:
    return isinstance(root, Element) and root.tag == "grapevine"


def read(root: Element) -> list[Draft]:
    cards = read_cards(root)
    drafts: list[Draft] = []
    for element in root:
        if len(drafts) > MOST_COMBATANTS:
            break
        if element.tag in CREATURES:
            drafts.append(_character(element, cards))
        elif element.tag in OTHER_CREATURES:
            why = f"its kind is {element.tag}, not vampire, mortal or werewolf"
            drafts.append(Draft({"name": element.get("name")}, skipped=why))
    return drafts


def _character(element: Element, cards: dict[str, Card]) -> Draft:
    lists = trait_lists(element)
    draft = Draft({"name": element.get("name"), "kind": element.tag})
    traits: Json = {name: _words(draft, lists[name]) or 0 for name in CATEGORIES if name in lists}
    draft.take("traits", traits | _abilities(draft, lists["abilities"]))
    negatives = [word for name in CATEGORIES for word in names(lists[f"negative {name}"])]
    draft.take("negatives", list(dict.fromkeys(negatives)))
    _take_powers(draft, lists)
    if element.tag == "mortal":
        _take_ghoul(draft, element)
    _take_health(draft, lists["health levels"])
    take_equipment(draft, lists["equipment"], cards)
    _take_pools(draft, element)
    for name in UNPLACED:
        leave_out(draft, name, (each.rpartition(": ")[2] for each in names(lists[name])))
    return draft


def _take_powers(draft: Draft, lists: TraitLists) -> None:
    disciplines, numina = split_numina(names(lists["numina"]))
    take_disciplines(draft, names(lists["disciplines"]) + disciplines)
    take_by_hand(draft, "Numina", numina)
    take_by_hand(draft, "Gift", (name.rpartition(": ")[2] for name in names(lists["gifts"])))
    take_merits(draft, names(lists["merits"] + lists["flaws"] + lists["features"]))


def _take_ghoul(draft: Draft, element: Element) -> None:
    """Grapevine has no such kind. People say it in one of several fields, or only give a mortal Disciplines."""
    said = " ".join(element.get(key, "") for key in ("association", "motivation", "title"))
    if not re.search("(?i)ghoul|revenant", said):
        if "disciplines" not in draft.entry:
            return
        draft.warnings.append("A mortal with Disciplines is taken for a ghoul.")
    draft.entry["kind"] = "ghoul"
    vitae = _now(element, "blood")
    draft.take("blood", vitae)
    if whole(vitae) > BODY_BLOOD:
        draft.take("blood_pool", vitae)


def _count(draft: Draft, trait: Element) -> int:
    value = trait.get("val", "1")
    if whole(value, -1) < 0:
        draft.warnings.append(f"{trait.get('name')} has the value {value[:20]!r}, so it is counted once.")
    return whole(value) if whole(value, -1) >= 0 else 1


def _words(draft: Draft, traits: list[Element]) -> list[str]:
    return [each.get("name", "") for each in traits for _ in range(min(_count(draft, each), MOST_TRAITS + 1))]


def _abilities(draft: Draft, traits: list[Element]) -> Json:
    """A note is a specialisation, unless it only says that a level came free."""
    levels: dict[str, int] = {}
    specialties = []
    for each in traits:
        name, note = each.get("name", ""), each.get("note", "")
        known = find(name.partition(":")[0], ABILITIES)
        levels[known or name] = max(levels.get(known or name, 0), _count(draft, each))
        if known and note and not BOOKKEEPING.search(note):
            specialties.append(known)
    draft.take("specialties", list(dict.fromkeys(specialties)))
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
    """How many the rules give someone with these Disciplines, powers and Merits."""
    return cast(Sheet, profile_of("larp", draft.entry)).track.count(HEALTHY)


def _now(element: Element, pool: str) -> str | None:
    """Grapevine writes the temporary figure only where it differs."""
    return element.get(f"temp{pool}") or element.get(pool)


def _take_pools(draft: Draft, element: Element) -> None:
    for pool in ("willpower", "rage"):
        draft.take(pool, element.get(pool))
        draft.take(f"{pool}_left", element.get(f"temp{pool}"))
    for theirs, ours in VIRTUES.items():
        draft.take(ours, _now(element, theirs))
    draft.take("humanity", _now(element, "pathtraits") or _now(element, "humanity"))
    if _now(element, "truefaith") != "0":
        draft.take("true_faith", _now(element, "truefaith"))
    if element.tag != "vampire":
        return
    draft.take("clan", element.get("clan"))
    if whole(element.get("generation"), -1):
        draft.take("generation", element.get("generation"))
    most, left = whole(element.get("blood")), element.get("tempblood")
    draft.take("blood_pool", max(most, whole(left)) or None)
    draft.take("blood", left)
