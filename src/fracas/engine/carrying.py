"""What a character carries out of a scene and into the next."""

from collections import Counter

from fracas.engine import snapshot
from fracas.engine.combatant import Combatant
from fracas.engine.common_fields import CARRIED, OUT
from fracas.engine.fields import Someone
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import SheetData

SCENE_KEYS = ("side", "player", "hidden", "pilot", "effects", "group", "character_id")


def state_keys(ruleset: Ruleset) -> list[str]:
    """The keys of a sheet that say how someone is, such as their wounds, and not what they are."""
    return [each.key for each in (*CARRIED, *ruleset.sheet_fields) if each.lasting]


def place_keys(ruleset: Ruleset) -> set[str]:
    """The keys that belong to one scene: side, pilot, cover, a foe's name and the like."""
    hazards = (each.key for each in ruleset.editable_fields if not each.lasting)
    ties = (each.key for each in ruleset.sheet_fields if isinstance(each, Someone))
    return {*SCENE_KEYS, *hazards, *ties}


def afresh(ruleset: Ruleset, spec: SheetData) -> SheetData:
    """A sheet out of its scene, with none of the state that a Storyteller can set or that time mends."""
    gone = {*place_keys(ruleset), *(each.key for each in (*CARRIED, *ruleset.editable_fields))}
    gone |= set(ruleset.downtime.mended_by_time if ruleset.downtime else ())
    return {key: value for key, value in spec.items() if key not in gone}


def as_they_stand(ruleset: Ruleset, who: Combatant) -> SheetData:
    """Their sheet out of its scene, with every tracker that lasts spelled out as it is now."""
    attributes, place = snapshot.attributes(who), place_keys(ruleset)
    state = {
        each.key: attributes[each.key]
        for each in ruleset.sheet_fields
        if each.lasting and each.key in attributes
    }
    state |= {
        OUT.key: who.fate if who.fate in OUT.choices else None,
        "uses_spent": _uses_spent(who) or None,
        "lingering": _lingering(who) or None,
    }
    if ruleset.downtime is not None:
        state |= ruleset.downtime.carried(who)
    sheet = who.profile.spec | state
    if not sheet.get("tactics"):
        place.add("tactics")
    return {key: value for key, value in sheet.items() if key not in place and value is not None}


def _uses_spent(who: Combatant) -> list[str]:
    names = {power.key: power.name for power in who.profile.held_powers if "kept_for" in power.spec}
    return [names[key] for key in who.used_this_scene if key in names]


def _lingering(who: Combatant) -> list[str]:
    """One that stacks is named once for each point of it, besides any that their sheet lists as `active`."""
    kept = [each for each in who.in_force if "kept_for" in each.power.spec and not each.power.uses]
    points = Counter({each.power.name: each.margin if each.power.stacks else 1 for each in kept})
    listed = who.profile.active_powers[: len(who.profile.spec.get("active", []))]
    return list((points - Counter(power.name for power in listed)).elements())
