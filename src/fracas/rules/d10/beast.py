"""Frenzy and Rötschreck."""

from typing import Final

from fracas.engine.entries import tags
from fracas.engine.powers import modifiers
from fracas.rules.d10 import dice, pools
from fracas.rules.d10.fighter import CALM, Fighter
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


def provoke(scene: Skirmish, who: Fighter, provocation: str) -> None:
    if who.frenzy == ROTSCHRECK or who.frenzy == PROVOCATIONS[provocation][0]:
        return
    who.urge = provocation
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
    state, difficulty = PROVOCATIONS[provocation]
    virtue = "self_control" if state == FRENZY else "courage"
    pool = pools.rating(scene, who, state, virtue, who.sheet.dots[virtue], difficulty)
    modifiers.add_to_roll(scene, who, who.power_hooks, pool, tags.FRENZY, virtue, "")
    pool.become("blood", virtue_dice(pool.total, who.blood))
    successes = dice.roll(scene.table, pool.close(0, False), scene.options.plain)
    who.urge_successes += max(0, successes)
    who.urge_turns = max(0, successes)
    if successes <= 0:
        set_frenzy(who, state)
        scene.table.tell(f"falls_into_{state}", who)
    elif who.urge_successes >= TO_MASTER:
        who.urge = ""
        scene.table.tell("mastered", who)
    else:
        scene.table.tell("holds_on", who, amount=successes)


def set_frenzy(who: Fighter, frenzy: str) -> None:
    who.frenzy = frenzy
    who.frenzied = frenzy != CALM
    who.has_frenzied = who.has_frenzied or who.frenzied
    who.urge = ""
