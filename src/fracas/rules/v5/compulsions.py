"""Picking or rolling a Compulsion. Each is a condition, named for its kind or its clan."""

from typing import Final

from fracas.engine.powers import outcomes
from fracas.rules.v5 import dice
from fracas.rules.v5.clans import CLANS
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.power_flags import BEAST_SHOWS
from fracas.rules.v5.state import Conflict

ROLL: Final = "roll_for_it"
# By a d10, whose 10 is the clan's own.
BY_FACE: Final = ["hunger"] * 3 + ["dominance"] * 2 + ["harm"] * 2 + ["paranoia"] * 2


def kinds(who: Fighter) -> list[str]:
    own = [who.sheet.clan] if who.sheet.clan in CLANS else []
    return [f"{kind}_compulsion" for kind in list(dict.fromkeys(BY_FACE)) + own]


def choices(who: Fighter) -> list[str]:
    return [ROLL] + kinds(who)


def impose(scene: Conflict, who: Fighter, choice: str) -> None:
    """One of the `choices`. For the clanless, a 10 is Hunger."""
    if choice == ROLL:
        face = scene.table.roll_dice(who, "compulsion", dice.D10)
        own = who.sheet.clan if who.sheet.clan in CLANS else BY_FACE[0]
        choice = f"{BY_FACE[face - 1] if face <= len(BY_FACE) else own}_compulsion"
    compulsion = scene.setup.power(choice)
    outcomes.impose(outcomes.Firing(scene, who, who, compulsion.called, 1), who, compulsion, 0)
    scene.moment(BEAST_SHOWS, who, None)
