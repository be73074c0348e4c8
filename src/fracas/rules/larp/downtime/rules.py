"""Joins the live-action rules for the time between fights to the engine, with the menus and the advice."""

from collections.abc import Mapping
from pathlib import Path

from fracas.engine import downtime
from fracas.engine.choices import YES, Action, Offer, do_nothing, numbers
from fracas.engine.downtime import Downtime
from fracas.engine.fields import choice
from fracas.engine.shapes import Flags, SheetData
from fracas.rules import between_fights
from fracas.rules.larp import blood, calls
from fracas.rules.larp.downtime import degeneration, hunting, recovery
from fracas.rules.larp.fighter import HUNGRY, Fighter
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import CATEGORIES

# Advice keeps this much blood in hand.
RESERVE = 2


def carried(who: Fighter) -> SheetData:
    """Traits and blood that were bought for the fight go with it. Permanent Willpower that was spent stays so."""
    sheet = who.sheet
    state = between_fights.progress(who) | {"blood": min(who.blood, sheet.most_blood)}
    state |= {f"{name}_left": min(who.traits(at), sheet.counts[at]) for at, name in enumerate(CATEGORIES)}
    return state | (
        {"willpower": who.permanent_willpower} if who.permanent_willpower != sheet.willpower else {}
    )


def roll_extras(scene: Combat, who: Fighter) -> dict[str, list[str]]:
    retests = {"plus": list(who.sheet.abilities)} if who.sheet.abilities else {}
    return {"pool": CATEGORIES, **retests, "difficulty": numbers(1, 30)}


def roll(scene: Combat, who: Fighter, action: Action[Fighter]) -> tuple[int, str]:
    """To name an Ability is to retest with it."""
    earlier = who.standing_answers
    who.always("retest_static", Action(YES))
    won = calls.static_challenge(scene, who, action.extra("pool"), action.extra("plus"), action)
    who.standing_answers = earlier
    return int(won), "success" if won else "failure"


def night_offers(scene: Combat, who: Fighter, flags: Flags) -> list[Offer[Fighter]]:
    open_now = {
        "hunt": flags["hunting"] != between_fights.NO_HUNTING and hunting.can_hunt(who),
        "heal": recovery.can_heal(who),
        "heal_aggravated": recovery.can_heal_aggravated(who),
    }
    giving = between_fights.giving(scene, who, who.blood, lambda other: hunting.would_gain(other, who))
    return [*between_fights.offers_of(open_now), giving, between_fights.unstaking(scene, who)]


def advise(scene: Combat, who: Fighter, open_to: Mapping[str, Offer[Fighter]]) -> Action[Fighter] | None:
    """Heal what can be spared for, one aggravated level a day, and hunt when hurt or hungry."""
    spare = who.blood - RESERVE
    is_first = not downtime.times(who, between_fights.DEEP_WOUND)
    is_hurt = who.bashing + who.lethal > 0 or (is_first and who.has_aggravated_to_heal())
    wanted = {
        "heal": spare >= who.healing_cost(),
        "heal_aggravated": is_first and spare >= blood.for_aggravated(who),
        "hunt": is_hurt or who.blood <= HUNGRY,
    }
    return between_fights.first_wanted(open_to, wanted)


DOWNTIME = Downtime(
    fields=[
        choice("hunting", "Whether they can hunt.", "anywhere", between_fights.NO_HUNTING),
        between_fights.STORY_ENDS,
        between_fights.UNTREATED,
    ],
    words=[Path(__file__).with_name("words.toml")],
    mended_by_time=["nights_in_torpor", "starved", "hours_healing"],
    carried=carried,
    roll_extras=roll_extras,
    roll=roll,
    before_nights=between_fights.end_the_story,
    rise=recovery.rise,
    night_offers=night_offers,
    advise=advise,
    aftermath_offers=hunting.aftermath_offers,
    deeds=["diablerie_done"],
    judgement=degeneration.judgement,
    actions={
        "hunt": hunting.hunt,
        "feed": hunting.feed,
        "give_blood": hunting.give_blood,
        "diablerie": hunting.diablerie,
        "heal": recovery.heal,
        "heal_aggravated": recovery.heal_aggravated,
        "unstake": between_fights.unstake,
        "sin": degeneration.answer_for,
        "no_sin": do_nothing,
    },
)
