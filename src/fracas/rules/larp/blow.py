"""What a won challenge does."""

from typing import Final

from fracas.engine.choices import NO, YES
from fracas.engine.combatant import DEAD, FLED
from fracas.engine.errors import NoRule
from fracas.rules.larp import beast, damage, dice, movement
from fracas.rules.larp.bids import Bid, lose_traits
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import MENTAL
from fracas.rules.larp.weapons import AGGRAVATED, LETHAL, Attack

STAKED: Final = "staked"
MOST_BOILED: Final = 3


def land(scene: Combat, bid: Bid, victim: Fighter) -> None:
    attack = bid.attack
    assert attack is not None
    who = bid.who
    if attack.hurts:
        _hurt(scene, bid, attack, victim)
    elif attack.kind == "grapple":
        if not victim.out:
            scene.hold(who, victim)
    elif attack.kind == "break_free":
        scene.release(victim)
        scene.table.tell("broke_free", who, victim)
    elif attack.kind == "flee":
        scene.set_fate(who, FLED)
    elif attack.kind == "cauldron_of_blood":
        _boil(scene, bid, victim)
    elif bid.action.kind == "talk_down":
        beast.calm(scene, victim)
    elif attack.kind.endswith("_challenge"):
        scene.table.tell("prevailed", who, victim)
    else:
        raise NoRule(attack.kind)


def _hurt(scene: Combat, bid: Bid, attack: Attack, victim: Fighter) -> None:
    who = bid.who
    table = scene.table
    levels = table.sum(attack.item or "unarmed", attack.damage)
    if attack.close and who.sheet.potence >= 5:
        levels.add("puissance", 1)
    if attack.point_blank and movement.gap(scene, who, victim) <= movement.REACH:
        levels.add("point_blank", 1)
    if attack.item == who.must_reload and attack.fully_automatic and not bid.defending:
        levels.add("fully_automatic", 1)
    if attack.high_caliber:
        table.tell("tests_for", who, detail="high_caliber")
        levels.add("high_caliber", int(dice.simple_test(table, who) == dice.WIN))
    lethal = attack.unarmed and who.sheet.potence > 0 and not bid.action.has("pull_punches")
    past_torpor = damage.wound(scene, victim, levels, LETHAL if lethal else attack.harm, True)
    if bid.action.has("called_shot"):
        _called_shot(scene, who, victim, bid.action.extra("called_shot"), past_torpor)
    if attack.staking and victim.sheet.vampire and not victim.is_gone() and not victim.aegis:
        table.tell("tests_for", who, detail="staking")
        if dice.simple_test(table, who) != dice.LOSS and dice.simple_test(table, who) != dice.LOSS:
            scene.set_fate(victim, STAKED)


def _called_shot(scene: Combat, who: Fighter, victim: Fighter, place: str, past_torpor: bool) -> None:
    table = scene.table
    comes_true = past_torpor and (victim.is_gone() or _is_accepted(scene, who, victim))
    if comes_true and place != "limb":
        scene.set_fate(victim, DEAD)
    table.tell("shot_as_called" if comes_true else "shot_is_colour", who, victim, detail=place)


def _is_accepted(scene: Combat, who: Fighter, victim: Fighter) -> bool:
    """A dispute goes the target's way, unless they put it to the Narrator."""
    table = scene.table
    said = table.choose(victim, "dispute", ["accept", "dispute", "ask_a_narrator"], "accept", who)
    if said == "ask_a_narrator":
        return table.rule("disputed_shot", [NO, YES], NO, victim) == YES
    return said == "accept"


def _boil(scene: Combat, bid: Bid, victim: Fighter) -> None:
    who = bid.who
    most = min(MOST_BOILED, who.mental_left, victim.blood)
    wanted = bid.action.number("boil") or scene.table.count(who, "boil", 0, most, most, victim)
    spent = min(wanted, who.mental_left, victim.blood)
    if spent:
        victim.blood -= spent
        lose_traits(scene, who, MENTAL, spent, "")
        damage.wound(scene, victim, scene.table.sum("cauldron_of_blood", spent), AGGRAVATED, False)


def bonecraft(scene: Combat, victim: Fighter) -> None:
    damage.wound(scene, victim, scene.table.sum("bonecraft", 1), LETHAL, False)
