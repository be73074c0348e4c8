"""Asking how someone meets an attack, and the dice that being outnumbered costs them."""

from mypy_extensions import i64

from fracas.engine.choices import Action, Offer
from fracas.engine.errors import fold
from fracas.rules.v5 import dice, offers
from fracas.rules.v5.effort import PLAIN, Effort, attacking, dodging
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import Attack


def ask(scene: Conflict, who: Fighter, threat: Effort, advice: Action[Fighter]) -> Action[Fighter]:
    """Where anyone will read it, the question says how many dice each answer has before any extras."""
    attack = threat.attack
    assert attack is not None
    question = offers.defence(who, threat.who, attack, threat.close, advice)
    if scene.table.narrating:
        rolled = [offer for offer in question.offers if offer.kind != "none"]
        question.detail = ", ".join(
            f"{fold(offer.item or offer.kind)} {_dice_for(scene, who, offer, threat, attack)}"
            for offer in rolled
        )
    return scene.table.ask(question)


def _dice_for(scene: Conflict, who: Fighter, offer: Offer[Fighter], threat: Effort, attack: Attack) -> int:
    if offer.kind == "fight_back":
        reply = offers.reply_with(who, offer.item, attack, threat.close)
        effort = attacking(scene, who, reply, PLAIN, threat.who)
    else:
        effort = dodging(who, PLAIN, attack, threat.close)
    if threat.close and any(_still_besets(other, who, threat.who) for other in who.assailants):
        effort.outnumbered = who.defences
    return effort.pool(scene, dice.SUCCESSES).total


def beset(who: Fighter, assailant: Fighter) -> int:
    """Count one more defence in close combat, and give the dice that it loses."""
    assailants = who.assailants
    kept: i64 = 0
    for other in assailants:
        if _still_besets(other, who, assailant):
            assailants[kept] = other
            kept += 1
    lost = who.defences if kept else 0
    # In place, since a list is slow to resize and there is usually just the one assailant.
    if kept + 1 == len(assailants):
        assailants[kept] = assailant
    else:
        who.assailants = assailants[:kept] + [assailant]
    who.defences = lost + 1
    return lost


def _still_besets(earlier: Fighter, who: Fighter, assailant: Fighter) -> bool:
    return earlier is not assailant and not earlier.out and earlier.close_to is who
