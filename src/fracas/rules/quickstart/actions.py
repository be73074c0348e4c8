"""Carrying out an action."""

from typing import Final

from fracas.engine.choices import Action, do_nothing, rule_for
from fracas.engine.entries.power import Power
from fracas.engine.powers import actions as power_actions
from fracas.rules.quickstart import attack, blood, night
from fracas.rules.quickstart.fighter import DODGE, RUNNING_DODGE, STRAIGHT_RUN, Fighter
from fracas.rules.quickstart.state import Night, Rule
from fracas.rules.quickstart.weapons import BITE, SHOOT, STRIKE, THROW


def carry_out(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    target = action.target
    if target is not None and who.holding is not None and who.holding is not target:
        attack.loosen(scene, who)
    means = who.attack(action.kind, action.item)
    if means is not None:
        attack.make(scene, who, means, action)
        return
    power = who.sheet.action_power(action.kind)
    if power is None:
        rule_for(ACTIONS, action.kind)(scene, who, action)
    else:
        _use_power(scene, who, power, action)


def attack_tags(who: Fighter, kind: str, item: str) -> int:
    """Those of an action that can harm its target, and otherwise 0."""
    means = BITE if kind == "drain" else who.dormant_attack(kind, item) or who.attack(kind, item)
    return 0 if means is None else means.tags


def _use_power(scene: Night, who: Fighter, power: Power, action: Action[Fighter]) -> None:
    """A hold ties two people's fortunes together, so exact odds cannot take such targets one at a time."""
    if action.target is not None and not power.on_ally:
        attack.face(who, action.target)
    tied = [each for each in action.targets() if each.holder is not None or each.holding is not None]
    power_actions.carry_out(scene, who, power, action, not tied)


def _take_stance(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    attack.take_stance(scene, who, action.kind, action.target)


def _lack_weapon(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    """The power that was to give it has failed or ended."""
    scene.table.tell("action_lost", who)


ACTIONS: Final[dict[str, Rule]] = {
    "drain": lambda scene, who, action: blood.drain(scene, who, action.only_target()),
    "let_go": lambda scene, who, action: night.let_go(scene, who, action.only_target()),
    "heal": lambda scene, who, action: blood.heal(scene, who),
    "flee": lambda scene, who, action: night.flee(scene, who),
    "hunt": lambda scene, who, action: night.hunt(scene, who, action.extra("area")),
    STRIKE: _lack_weapon,
    SHOOT: _lack_weapon,
    THROW: _lack_weapon,
    DODGE: _take_stance,
    RUNNING_DODGE: _take_stance,
    STRAIGHT_RUN: _take_stance,
    "wait": do_nothing,
}
