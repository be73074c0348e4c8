"""Frenzy and Rötschreck."""

from typing import Final

from fracas.engine.entries import tags
from fracas.engine.pool import Pool
from fracas.engine.powers import modifiers
from fracas.engine.tactics import spares
from fracas.rules.d10 import dice, pools, willpower
from fracas.rules.d10.fighter import CALM, Fighter
from fracas.rules.d10.power_flags import FRENZIED, HOT_TEMPER, LOSING_CONTROL
from fracas.rules.d10.power_tags import FEAR
from fracas.rules.d10.state import Skirmish

FRENZY: Final = "frenzy"
ROTSCHRECK: Final = "rotschreck"
TO_MASTER: Final = 5
PROVOCATIONS: Final = {
    "smell_of_blood": (FRENZY, 3),
    "sight_of_blood": (FRENZY, 4),
    "taunts": (FRENZY, 4),
    "taste_of_blood": (FRENZY, 6),
    "physical_provocation": (FRENZY, 6),
    "loved_one_in_danger": (FRENZY, 7),
    "public_humiliation": (FRENZY, 8),
    "cigarette": (ROTSCHRECK, 3),
    "torch": (ROTSCHRECK, 5),
    "bonfire": (ROTSCHRECK, 6),
    "burned": (ROTSCHRECK, 7),
    "direct_sun": (ROTSCHRECK, 8),
    "trapped_in_fire": (ROTSCHRECK, 9),
}


# A power may also name just the state that it threatens.
CAUSES: Final = PROVOCATIONS | {"fury": (FRENZY, dice.USUAL), "terror": (ROTSCHRECK, dice.USUAL)}


def provoke(scene: Skirmish, who: Fighter, provocation: str, difficulty: int = 0) -> None:
    """Unless given, the difficulty is the provocation's own. Only a vampire fears fire and sun."""
    state = CAUSES[provocation][0]
    if who.frenzy == ROTSCHRECK or who.frenzy == state:
        return
    if state == ROTSCHRECK and provocation in PROVOCATIONS and not who.sheet.vampire:
        return
    who.urge = provocation
    who.urge_difficulty = difficulty
    who.urge_successes = 0
    scene.table.tell("provoked", who, detail=provocation)
    _resist(scene, who)


def virtue_dice(virtue: int, blood: int) -> int:
    return min(virtue, blood)


def wear_on(scene: Skirmish, who: Fighter) -> None:
    """As a turn begins: use up one that was bought, rolling again if there is none."""
    if not who.urge_turns:
        _resist(scene, who)
    who.urge_turns = max(0, who.urge_turns - 1)


def _resist(scene: Skirmish, who: Fighter) -> None:
    provocation = who.urge
    if not provocation:
        return
    state, usual = CAUSES[provocation]
    difficulty = who.urge_difficulty or usual
    successes = roll_virtue(scene, who, state, difficulty, _steels_will(scene, who, state, difficulty))
    who.urge_successes += max(0, successes)
    who.urge_turns = max(0, successes)
    if successes <= 0:
        who.urge = ""
        if state == ROTSCHRECK or not scene.moment(LOSING_CONTROL, who, None):
            succumb(scene, who, state)
    elif who.urge_successes >= TO_MASTER:
        who.urge = ""
        scene.table.tell("mastered", who)
    else:
        scene.table.tell("holds_on", who, amount=successes)


def _steels_will(scene: Skirmish, who: Fighter, state: str, difficulty: int) -> bool:
    """Whether they buy a success."""
    if not willpower.can_spend(scene, who) or (state == FRENZY and who.has(HOT_TEMPER)):
        return False
    buys = spares(who, who.willpower_left - 1, who.sheet.willpower)
    if scene.table.asking:
        shown = dice.within_bounds(_virtue_pool(scene, who, state, difficulty).difficulty)
        buys = scene.table.confirm(who, "steel_will", buys, None, shown, state)
    if buys:
        willpower.spend(scene, who, "a_success")
    return buys


def _virtue_pool(scene: Skirmish, who: Fighter, state: str, difficulty: int) -> Pool:
    virtue, found = ("self_control", tags.FRENZY) if state == FRENZY else ("courage", tags.FRENZY | FEAR)
    pool = pools.rating(scene, who, state, virtue, who.sheet.dots[virtue], difficulty)
    modifiers.add_to_roll(scene, who, who.power_hooks, pool, found, virtue, "")
    if who.sheet.vampire:
        pool.become("blood", virtue_dice(pool.total, who.blood))
    return pool


def roll_virtue(scene: Skirmish, who: Fighter, state: str, difficulty: int, bought: bool) -> int:
    pool = _virtue_pool(scene, who, state, difficulty)
    pool.automatic += bought
    return pools.roll_closed(scene, pool.close(0, False), scene.options.plain)


def succumb(scene: Skirmish, who: Fighter, state: str) -> None:
    if who.frenzy != state and not who.out:
        set_frenzy(who, state)
        scene.table.tell(f"falls_into_{state}", who)
        scene.moment(FRENZIED, who, None, 1, tags.FRENZY | (FEAR if state == ROTSCHRECK else 0))


def calm(scene: Skirmish, who: Fighter) -> None:
    if who.frenzied:
        set_frenzy(who, CALM)
        scene.table.tell("calms_down", who)


def try_to_come_out(scene: Skirmish, who: Fighter) -> None:
    if who.frenzied and roll_virtue(scene, who, who.frenzy, dice.USUAL, False) > 0:
        calm(scene, who)


def set_frenzy(who: Fighter, frenzy: str) -> None:
    who.frenzy = frenzy
    who.frenzied = frenzy != CALM
    who.has_frenzied = who.has_frenzied or who.frenzied
    who.urge = ""
