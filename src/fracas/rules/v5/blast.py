"""A grenade or the like: one throw, against the dodge of each whom it catches."""

from fracas.engine.choices import Action
from fracas.engine.entries import tags
from fracas.engine.powers import attacks, restraints
from fracas.rules.v5 import blow, defending, dice, tactics
from fracas.rules.v5.contest import SHOWN_BITS, answer, roll_ahead, wind_up
from fracas.rules.v5.effort import Effort, attacking, dodging
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import Attack


def resolve(scene: Conflict, who: Fighter, attack: Attack, action: Action[Fighter]) -> None:
    targets = action.targets()
    throw = _aimed_at(scene, who, attack, action, targets[0])
    throw.target = None
    throw.least = 0
    throw.tags &= ~tags.TARGET
    surprised, who.unseen = who.unseen, False
    rolled = roll_ahead(scene, throw, attack.difficulty or 1)
    apart = not throw.hooks.triggered and not attacks.touches_user(attack.on_hit)
    attacks.each_target(
        scene, targets, apart, lambda: 0, lambda at: _reach(scene, throw, targets, at, rolled, surprised)
    )
    wind_up(scene, throw)


def _reach(
    scene: Conflict, throw: Effort, targets: list[Fighter], at: int, rolled: int, surprised: bool
) -> int:
    """Gives the place of the next target."""
    who, target, attack = throw.who, targets[at], throw.attack
    assert attack is not None
    if not target.out and not who.out and attacks.goes_ahead(scene, who, target, throw.tags):
        effort = _aimed_at(scene, who, attack, throw.action, target)
        effort.shown = throw.shown | (dice.TOO_SLOW if rolled >> SHOWN_BITS < effort.least else 0)
        _catch(scene, effort, attack, target, rolled if throw.won else 0, surprised)
    return at + 1


def _aimed_at(
    scene: Conflict, who: Fighter, attack: Attack, action: Action[Fighter], target: Fighter
) -> Effort:
    effort = attacking(scene, who, attack, action, target)
    effort.close = False
    effort.tags &= ~tags.CLOSE
    return effort


def _catch(
    scene: Conflict, effort: Effort, attack: Attack, target: Fighter, rolled: int, surprised: bool
) -> None:
    successes = rolled >> SHOWN_BITS
    defence = None if surprised or not successes else _dodge(scene, effort, attack, target)
    lead = successes - 1 if defence is None else answer(scene, rolled, defence, True)
    if lead > 0 or (lead == 0 and defence is None):
        blow.land(scene, effort, target, lead)
    else:
        scene.table.tell("missed", effort.who, target)
    if defence is not None:
        wind_up(scene, defence)


def _dodge(scene: Conflict, effort: Effort, attack: Attack, target: Fighter) -> Effort | None:
    if not restraints.can_defend(target, effort.tags):
        return None
    choice = tactics.DODGE
    if scene.table.asking:
        choice = defending.ask(scene, target, effort, choice)
    return dodging(target, choice, attack, False) if choice.kind == "dodge" else None
