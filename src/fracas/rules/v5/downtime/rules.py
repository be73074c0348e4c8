"""Joins V5's rules for the time between fights to the engine, with the menus and the advice."""

from collections.abc import Mapping
from pathlib import Path

from fracas.engine.choices import Action, Offer, numbers
from fracas.engine.downtime import Downtime
from fracas.engine.fields import Switch
from fracas.engine.shapes import Flags, SheetData
from fracas.rules import between_fights
from fracas.rules.v5 import blood, calls, offers
from fracas.rules.v5.downtime import diablerie, hunting, recovery, remorse
from fracas.rules.v5.fighter import INJURIES, MOST_HUNGER, Fighter
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.traits import ATTRIBUTES, DISCIPLINES, SKILLS

HUNTS_AT = 3


def carried(who: Fighter) -> SheetData:
    """Boxes that a power had added go with it."""
    aggravated = min(who.aggravated, who.sheet.health)
    return between_fights.progress(who) | {
        "aggravated": aggravated,
        "superficial": min(who.superficial, who.sheet.health - aggravated),
        "injuries": [name for name, bit in INJURIES.items() if who.mendable_injuries() & bit] or None,
    }


def roll_extras(scene: Conflict, who: Fighter) -> dict[str, list[str]]:
    rated = [*ATTRIBUTES, *SKILLS, *(name for name in DISCIPLINES if who.sheet.spec["disciplines"].get(name))]
    extras = {"pool": [*rated, "willpower"], "plus": rated, "difficulty": numbers(1, 10)}
    return extras | offers.roll_extras(who)


def roll(scene: Conflict, who: Fighter, action: Action[Fighter]) -> tuple[int, str]:
    parts = [action.extra(key) for key in ("pool", "plus") if action.has(key)]
    return calls.roll_test(scene, who, who.sheet.pool(parts), action)


def night_offers(scene: Conflict, who: Fighter, flags: Flags) -> list[Offer[Fighter]]:
    own = {
        "mend": blood.has_wounds_to_mend(scene, who),
        "mend_aggravated": blood.can_mend_aggravated(who),
        "desire": who.willpower_superficial > 0 and recovery.DESIRE not in who.used_this_scene,
    }
    mending = between_fights.offers_of(own)
    return [*hunting.hunt_offer(who, flags["hunting"]), *mending, *recovery.care_offers(scene, who)]


def advise(scene: Conflict, who: Fighter, open_to: Mapping[str, Offer[Fighter]]) -> Action[Fighter] | None:
    """Feed first, and mend only while the Rouse checks could not bring Hunger 5, or for Aggravated, torpor."""
    wanted = {
        "hunt": who.hunger >= HUNTS_AT and who.hunger > who.least_hunger(),
        "mend": who.hunger < MOST_HUNGER - 1,
        "mend_aggravated": who.hunger + blood.ROUSES_FOR_AGGRAVATED <= MOST_HUNGER,
    }
    patients = open_to["tend"].targets if "tend" in open_to else None
    return between_fights.first_wanted(open_to, wanted) or (Action("tend", patients[0]) if patients else None)


DOWNTIME = Downtime(
    fields=[
        between_fights.hunting_field(hunting.GROUNDS, "nightlife"),
        Switch("same_chapter", "The chapter goes on: no Remorse yet, and no Willpower back."),
        between_fights.UNTREATED,
    ],
    words=[Path(__file__).with_name("words.toml")],
    mended_by_time=["injuries", "nights_in_torpor", "hours_healing"],
    carried=carried,
    roll_extras=roll_extras,
    roll=roll,
    before_nights=recovery.turn_the_chapter,
    rise=recovery.rise,
    night_offers=night_offers,
    advise=advise,
    aftermath_offers=lambda scene, who, helpless: [
        *hunting.feed_offers(who, helpless),
        between_fights.diablerie_offer(who, helpless),
    ],
    deeds=["prey_dies", "diablerie_done"],
    judgement=remorse.judgement,
    actions={
        "hunt": hunting.hunt,
        "feed": hunting.feed,
        "diablerie": diablerie.commit,
        "mend": calls.CALLS["mend"],
        "mend_aggravated": calls.CALLS["mend_aggravated"],
        "desire": recovery.pursue_desire,
        "tend": recovery.tend,
        "give_vitae": recovery.give_vitae,
        "unstake": between_fights.unstake,
        "stains": remorse.take_stains,
        "no_stains": remorse.take_stains,
    },
)
