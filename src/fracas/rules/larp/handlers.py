"""The outcomes that are written in Python. Each is given the user, the subject, the action and its amount."""

from collections.abc import Callable
from typing import Final

from fracas.engine.choices import Action
from fracas.rules.larp import beast, damage
from fracas.rules.larp.bids import lose_traits
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.sheet import NONE
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import MENTAL


def _aegis(scene: Combat, who: Fighter, target: Fighter, action: Action[Fighter], amount: int) -> None:
    damage.undo_the_round(scene, target)


def _spend_on_blood(
    scene: Combat, who: Fighter, target: Fighter, action: Action[Fighter], amount: int
) -> None:
    """The user is asked how many, unless an odds query has said."""
    most = max(0, min(amount, who.mental_left, target.blood))
    wanted = action.number("boil") or scene.table.count(who, "boil", 0, most, most, target)
    who.traits_spent = min(wanted, most, who.mental_left)
    if who.traits_spent:
        lose_traits(scene, who, MENTAL, who.traits_spent, "")


def _calm(scene: Combat, who: Fighter, target: Fighter, action: Action[Fighter], amount: int) -> None:
    if target.frenzy != NONE:
        beast.calm(scene, target)


def _enrage(scene: Combat, who: Fighter, target: Fighter, action: Action[Fighter], amount: int) -> None:
    if target.frenzy == NONE and not target.out:
        beast.lose_control(scene, target, beast.FRENZY)


def _mend(scene: Combat, who: Fighter, target: Fighter, action: Action[Fighter], amount: int) -> None:
    target.healing += max(0, amount)


HANDLERS: Final[dict[str, Callable[[Combat, Fighter, Fighter, Action[Fighter], int], None]]] = {
    "aegis": _aegis,
    "spend_on_blood": _spend_on_blood,
    "calm": _calm,
    "enrage": _enrage,
    "mend": _mend,
}
PHRASES: Final = {
    "aegis": "this round's damage is undone",
    "spend_on_blood": "the user spends up to {amount} Mental Traits, and no more than {subject} has blood",
    "calm": "any frenzy ends for {subject}",
    "enrage": "{subject} falls into frenzy",
    "mend": "{subject} heals in step 8 as if for {amount} blood",
}
