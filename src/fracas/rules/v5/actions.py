"""Carrying out a declared action, and those actions that are not attacks."""

from typing import Final, cast

from fracas.engine.choices import Action, do_nothing, rule_for
from fracas.engine.combatant import CONCEDED, FLED
from fracas.engine.entries.power import Power
from fracas.engine.powers import actions as power_actions
from fracas.engine.powers import restraints
from fracas.rules.v5 import attack, grapple
from fracas.rules.v5.contest import contest, favour, wind_up
from fracas.rules.v5.effort import PLAIN, Effort
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.state import Conflict, Rule


def carry_out(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    means = who.sheet.find_attack(action.kind, action.item)
    if means is None:
        power = who.sheet.action_power(action.kind)
        if power is None:
            rule_for(ACTIONS, action.kind)(scene, who, action)
        else:
            _use_power(scene, who, power, action)
        return
    if who.holding is not action.target:
        scene.release(who)
    attack.resolve(scene, who, means, action)


def _use_power(scene: Conflict, who: Fighter, power: Power, action: Action[Fighter]) -> None:
    """A Surge is paid for with its roll, which raises the Hunger of any roll that follows."""
    if power.by_touch and not power.on_ally and action.target is not None:
        who.close_with(action.target)
    independent = (
        not action.has("surge") and not who.attribute and not who.skill and not scene.table.may(who, "reroll")
    )
    power_actions.carry_out(scene, who, power, action, independent)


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
    if _prevails(scene, Effort(who, "block", who.sheet.wrestling.traits, action), _running(target, PLAIN)):
        target.acted = True
        scene.table.tell("blocked", who, target)
    else:
        scene.table.tell("block_failed", who, target)


def _flee(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    scene.release(who)
    pursuer = _pursuer(scene, who)
    if pursuer is None or _prevails(scene, _running(who, action), _running(pursuer, PLAIN)):
        if not who.out:
            scene.set_fate(who, FLED)
    else:
        scene.table.tell("cut_off", who, pursuer)


def _pursuer(scene: Conflict, who: Fighter) -> Fighter | None:
    """The fastest foe who is fighting them at close quarters, and is free to give chase."""
    fastest: Fighter | None = None
    for foe in scene.foes(who):
        able = foe.close_to is who and foe.holder is None and restraints.can_strike_back(foe)
        if able and (fastest is None or foe.sheet.dodge.dice > fastest.sheet.dodge.dice):
            fastest = foe
    return fastest


def _running(who: Fighter, action: Action[Fighter]) -> Effort:
    return Effort(who, "footwork", who.sheet.dodge, action)


def _concede(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    for other in scene.standing():
        if other is who or (action.has("whole_side") and other.side == who.side):
            scene.set_fate(other, CONCEDED)


def ambush(scene: Conflict, who: Fighter) -> None:
    foes = scene.foes(who)
    if not foes:
        return
    watcher = max(foes, key=lambda foe: foe.sheet.watchfulness.dice)
    stalking = Effort(who, "stealth", who.sheet.stealth, PLAIN)
    who.unseen = _prevails(scene, stalking, Effort(watcher, "awareness", watcher.sheet.watchfulness, PLAIN))
    scene.table.tell("surprises" if who.unseen else "spotted", who, watcher)


def _prevails(scene: Conflict, first: Effort, second: Effort) -> bool:
    lead = contest(scene, first, second)
    favour(second, lead)
    wind_up(scene, first)
    wind_up(scene, second)
    return lead > 0


ACTIONS: Final[dict[str, Rule]] = {
    "wrestle": lambda scene, who, action: grapple.struggle(scene, who, action.only_target(), True),
    "feed": lambda scene, who, action: grapple.feed(scene, who, action.only_target()),
    "let_go": lambda scene, who, action: scene.release(who),
    "break_free": _break_free,
    "block": _block,
    "manoeuvre": _manoeuvre,
    "flee": _flee,
    "concede": _concede,
    "all_out_defence": do_nothing,
    "wait": do_nothing,
}
