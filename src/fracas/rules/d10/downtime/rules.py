"""Joins the d10 rules for the time between fights to the engine, with the menus and the advice."""

from collections.abc import Mapping
from pathlib import Path

from fracas.engine import downtime
from fracas.engine.choices import Action, Offer, do_nothing, numbers
from fracas.engine.downtime import Downtime
from fracas.engine.fields import Number
from fracas.engine.shapes import Flags, SheetData
from fracas.rules import between_fights
from fracas.rules.d10 import blood, calls, dice, offers
from fracas.rules.d10.downtime import cures, degeneration, diablerie, hunting, recovery
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.traits import ATTRIBUTES, VIRTUES

# Advice keeps this much blood in hand.
RESERVE = 2
HUNGRY_UNDER = 7


def carried(who: Fighter) -> SheetData:
    """Blood that only a power had made room for goes with it."""
    return between_fights.progress(who) | {
        "blood": min(who.blood, who.sheet.most_blood),
        "drained": who.drained or None,
    }


def roll_extras(scene: Skirmish, who: Fighter) -> dict[str, list[str]]:
    rated = [*ATTRIBUTES, *scene.abilities(), *VIRTUES, "willpower", "humanity"]
    rated += [name for name, dots in who.sheet.spec["disciplines"].items() if dots]
    return {"pool": rated, "plus": rated, "difficulty": numbers(2, 10)} | offers.roll_extras(scene, who)


def roll(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> tuple[int, str]:
    parts = [action.extra(key) for key in ("pool", "plus") if action.has(key)]
    traits, difficulty = who.sheet.named_pool(parts), action.number("difficulty") or dice.USUAL
    return dice.verdict(hunting.roll_at_leisure(scene, who, "test", traits, difficulty, action))


def night_offers(scene: Skirmish, who: Fighter, flags: Flags) -> list[Offer[Fighter]]:
    return [
        *hunting.hunt_offer(scene, who, flags["hunting"]),
        *recovery.healing_offers(who),
        *cures.offers(scene, who),
        between_fights.giving(scene, who, who.blood, lambda other: other.room_to_drink() > 0),
        between_fights.unstaking(scene, who),
    ]


def advise(scene: Skirmish, who: Fighter, open_to: Mapping[str, Offer[Fighter]]) -> Action[Fighter] | None:
    """Heal what can be spared for, one aggravated level a day, and hunt when hurt, hungry or down to half.

    No blood is kept in hand by someone who is full, or whose wounds leave no dice for a hunt.
    """
    is_first = not downtime.times(who, between_fights.DEEP_WOUND)
    is_full = who.room_to_drink() <= 0
    is_too_hurt = who.penalty(scene.turn) >= who.sheet.dots["perception"]
    spare = who.usable_blood() - (RESERVE if who.sheet.vampire and not is_full and not is_too_hurt else 0)
    is_hurt = who.bashing + who.lethal > 0 or (who.aggravated > 0 and is_first)
    is_low = who.blood < HUNGRY_UNDER - who.sheet.dots["self_control"] or 2 * who.blood <= who.most_blood()
    prices = [power.price for power in cures.needed(scene, who)]
    wanted = {
        "heal": spare >= blood.level_price(who),
        "heal_aggravated": is_first and spare >= blood.FOR_AGGRAVATED,
        "cure": all(spare >= price for price in prices),
        "hunt": is_hurt or is_low or any(prices),
    }
    return between_fights.first_wanted(open_to, wanted)


DOWNTIME = Downtime(
    fields=[
        between_fights.hunting_field(hunting.GROUNDS, "nightlife"),
        Number("willpower_a_night", "Willpower that a day's rest gives back.", default=1),
        between_fights.STORY_ENDS,
        between_fights.UNTREATED,
    ],
    words=[Path(__file__).with_name("words.toml")],
    mended_by_time=["drained", "nights_in_torpor", "starved", "hours_healing"],
    carried=carried,
    roll_extras=roll_extras,
    roll=roll,
    before_nights=recovery.end_the_story,
    rise=recovery.rise,
    night_offers=night_offers,
    advise=advise,
    aftermath_offers=lambda scene, who, helpless: [
        *hunting.feed_offers(who, helpless),
        between_fights.diablerie_offer(who, helpless),
    ],
    deeds=["diablerie_done"],
    judgement=degeneration.judgement,
    actions={
        "hunt": hunting.hunt,
        "feed": hunting.feed,
        "give_blood": hunting.give_blood,
        "diablerie": diablerie.commit,
        "heal": calls.CALLS["heal"],
        "heal_aggravated": recovery.heal_aggravated,
        "cure": cures.take,
        "nature": lambda scene, who, action: recovery.regain_willpower(scene, who, 1),
        "unstake": between_fights.unstake,
        "sin": degeneration.answer_for,
        "no_sin": do_nothing,
    },
)
