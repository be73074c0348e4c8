"""Carrying out a declared action, and those actions that are not attacks."""

from typing import Final, cast

from fracas.engine.choices import Action, do_nothing, rule_for
from fracas.engine.combatant import CONCEDED, FLED
from fracas.engine.entries import codes, flags, tags
from fracas.engine.entries.power import Power
from fracas.engine.powers import actions as power_actions
from fracas.engine.powers import attacks, durations, restraints
from fracas.rules.v5 import attack, feeding, grapple, surprise
from fracas.rules.v5.contest import prevails
from fracas.rules.v5.effort import PLAIN, Effort
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.power_flags import NO_CLOSING
from fracas.rules.v5.state import Conflict, Rule


def carry_out(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    means = who.sheet.find_attack(action.kind, action.item)
    if means is None:
        power = who.power_hooks.action_power(action.kind)
        if power is None:
            rule_for(ACTIONS, action.kind)(scene, who, action)
        else:
            _use_power(scene, who, power, action)
        return
    if who.holding is not action.target:
        scene.release(who)
    attack.resolve(scene, who, means, action)


def come_out(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    """Before an action is told or carried out: one that is hostile shows whoever was hidden."""
    target = action.target
    if target is None or not (restraints.is_hidden(who) or target.has(flags.SEEING)):
        return
    found = restraints.tags_of(scene, who, action.kind, action.item)
    if found or action.kind == "block":
        surprise.emerge(scene, who, target, found & tags.PHYSICAL != 0)


def _use_power(scene: Conflict, who: Fighter, power: Power, action: Action[Fighter]) -> None:
    """A Surge is paid for with its roll, which raises the Hunger of any roll that follows."""
    if power.by_touch and not power.on_ally and action.target is not None:
        who.close_with(action.target)
    independent = (
        not action.has("surge") and not who.attribute and not who.skill and not scene.table.may(who, "reroll")
    )
    power_actions.carry_out(scene, who, power, action, independent)


def _wrestle(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    victim = action.only_target()
    if attacks.goes_ahead(scene, who, victim, who.sheet.wrestling.tags) and who.holding is victim:
        grapple.struggle(scene, who, victim, True)


def _break_free(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    # An edit at the prompt for the first roll may have ended the hold already.
    holder = cast(Fighter | None, who.holder)
    if holder is not None:
        grapple.struggle(
            scene,
            holder,
            who,
            holder.plans("wrestle") and not holder.acted and restraints.can_strike_back(holder),
        )


def _manoeuvre(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    who.manoeuvre = int(scene.table.rule("manoeuvre", ["1", "2", "3"], "2", who))
    scene.table.tell("manoeuvred", who, amount=who.manoeuvre)


def _block(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    target = action.only_target()
    if not attacks.goes_ahead(scene, who, target, who.sheet.wrestling.tags):
        return
    if prevails(scene, Effort(who, "block", who.sheet.wrestling.traits, action), _running(target, PLAIN)):
        target.acted = True
        scene.table.tell("blocked", who, target)
    else:
        scene.table.tell("block_failed", who, target)


def _flee(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    scene.release(who)
    pursuer = _pursuer(scene, who)
    if pursuer is None or prevails(scene, _running(who, action), _running(pursuer, PLAIN)):
        if not who.out:
            scene.set_fate(who, FLED)
    else:
        scene.table.tell("cut_off", who, pursuer)


def _pursuer(scene: Conflict, who: Fighter) -> Fighter | None:
    """The fastest foe who is fighting them at close quarters, and is free to give chase."""
    fastest: Fighter | None = None
    for foe in scene.foes(who):
        able = foe.close_to is who and foe.holder is None and restraints.can_strike_back(foe)
        able = able and restraints.perceives(foe, who) and not foe.has(NO_CLOSING)
        able = able and not restraints.is_driven_off(scene, who, foe.side)
        if able and (fastest is None or foe.sheet.dodge.dice > fastest.sheet.dodge.dice):
            fastest = foe
    return fastest


def _running(who: Fighter, action: Action[Fighter]) -> Effort:
    return Effort(who, "footwork", who.sheet.dodge, action)


def _concede(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    for other in scene.standing():
        if other is who or (action.has("whole_side") and other.side == who.side):
            scene.set_fate(other, CONCEDED)


ACTIONS: Final[dict[str, Rule]] = {
    "wrestle": _wrestle,
    "feed": lambda scene, who, action: feeding.drink(scene, who, action.only_target(), 1),
    "let_go": lambda scene, who, action: scene.release(who),
    "step_out": lambda scene, who, action: durations.end_on(scene, who, codes.ATTACKING),
    "break_free": _break_free,
    "block": _block,
    "manoeuvre": _manoeuvre,
    "flee": _flee,
    "concede": _concede,
    "all_out_defence": do_nothing,
    "wait": do_nothing,
}
