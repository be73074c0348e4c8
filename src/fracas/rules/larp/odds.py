"""Setting a scene up for the exact odds of one challenge."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fracas.engine.choices import YES, Action
from fracas.engine.combatant import Spec
from fracas.engine.errors import FracasError, match
from fracas.rules.larp import offers
from fracas.rules.larp.fighter import Fighter

if TYPE_CHECKING:
    from fracas.rules.larp.scene import Combat


def arrange(scene: Combat, who: Fighter, action: Action[Fighter], asked: Spec) -> None:
    attack = who.sheet.find_attack(action.kind, action.item)
    who.claws = who.claws or (attack is not None and attack.claws)
    who.always("boil", Action(str(min(3, who.mental_left - 1))))
    _prepare(who, asked, "")
    if "steps" in asked:
        action.add("steps", str(asked["steps"]))
    for target in action.targets():
        if "range" in asked:
            scene.measured = True
            target.distance = who.distance + asked["range"]
        if attack is not None and not offers.can_attack(scene, who, attack, target):
            raise FracasError(f"{target.sheet.name} is out of reach, or behind total cover.")
        _prepare(target, asked, "target_")
        target.declared = None
        target.always("defend", _defence(target, attack is None or attack.close, asked))


def _prepare(who: Fighter, asked: Spec, prefix: str) -> None:
    who.celerity = who.celerity or (asked[f"{prefix}celerity"] and who.sheet.celerity > 0)
    if asked[f"{prefix}retests"]:
        who.always("retest", Action("retest"))
    if asked[f"{prefix}overbid"]:
        who.always("overbid", Action(YES))


def _defence(target: Fighter, close: bool, asked: Spec) -> Action[Fighter]:
    if asked["defence"] != "fight_back":
        return Action("relent" if asked["defence"] == "relent" else "defend")
    armed = [attack for attack in target.sheet.attacks if attack.hurts and target.can_use(attack)]
    names = [attack.item or offers.FISTS for attack in armed if close or attack.ranged]
    if "target_weapon" in asked:
        return Action("strike_back", None, match(asked["target_weapon"], names, "weapon"))
    return Action("strike_back", None, names[0]) if names else Action("defend")
