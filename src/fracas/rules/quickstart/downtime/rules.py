"""Joins the quickstart rules for the time between fights to the engine, with the advice."""

from collections.abc import Mapping
from pathlib import Path

from fracas.engine import downtime
from fracas.engine.choices import Action, Offer, do_nothing, numbers
from fracas.engine.downtime import Downtime
from fracas.rules import between_fights
from fracas.rules.quickstart import blood, challenges, dice, pools
from fracas.rules.quickstart.downtime import recovery
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.sheet import TRAITS
from fracas.rules.quickstart.state import Night

# Advice keeps this much blood in hand.
RESERVE = 3


def roll(scene: Night, who: Fighter, action: Action[Fighter]) -> tuple[int, str]:
    difficulty = action.number("difficulty") or dice.USUAL
    successes = pools.roll_trait(scene, who, "test", action.extra("pool"), difficulty)
    return successes, "success" if successes else "failure"


def advise(scene: Night, who: Fighter, open_to: Mapping[str, Offer[Fighter]]) -> Action[Fighter] | None:
    """Vampires heal what they can spare the blood for, and hunt when hungry."""
    spare = (who.blood - RESERVE) * who.sheet.vampire
    wanted = {
        "heal": spare >= 1,
        "heal_aggravated": spare >= recovery.FOR_AGGRAVATED,
        "hunt": who.hungry() or (who.aggravated > 0 and not downtime.times(who, "heal_aggravated")),
    }
    return between_fights.first_wanted(open_to, wanted)


DOWNTIME = Downtime(
    fields=[between_fights.hunting_field(challenges.AREAS, challenges.USUAL_AREA)],
    words=[Path(__file__).with_name("words.toml")],
    mended_by_time=["hours_healing"],
    carried=between_fights.progress,
    roll_extras=lambda scene, who: {"pool": TRAITS, "difficulty": numbers(dice.EASIEST, dice.HARDEST)},
    roll=roll,
    before_nights=do_nothing,
    rise=recovery.rise,
    night_offers=recovery.night_offers,
    advise=advise,
    aftermath_offers=recovery.aftermath_offers,
    judgement=lambda scene, who: None,
    actions={
        "hunt": recovery.hunt,
        "feed": recovery.feed,
        "give_blood": recovery.give_blood,
        "heal": lambda scene, who, action: blood.heal(scene, who),
        "heal_aggravated": recovery.heal_aggravated,
        "unstake": between_fights.unstake,
    },
)
