"""Setting a scene up for the exact odds of one attack."""

from fracas.engine.choices import Action
from fracas.engine.errors import FracasError, match
from fracas.engine.shapes import Flags
from fracas.rules.d10 import blood, movement, readiness
from fracas.rules.d10.attack import prepare
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.weapons import Attack


def arrange(scene: Skirmish, who: Fighter, action: Action[Fighter], asked: Flags) -> None:
    attack = who.sheet.find_attack(action.kind, action.item)
    assert attack is not None
    who.claws = who.claws or attack.claw
    if not who.can_use(attack, scene.options.burst_rounds):
        raise FracasError(
            f"{who.sheet.name} cannot use the {attack.item}: it is dropped, or has too few rounds."
        )
    if asked["willpower"]:
        if not blood.can_spend_willpower(scene, who):
            raise FracasError(f"{who.sheet.name} has no Willpower to spend this turn.")
        action.add("willpower")
    if asked["specialty"]:
        action.add("specialty")
    if asked["aim"]:
        who.aim = asked["aim"]
        who.aimed_at = action.target
    who.more_strength += asked["raise_strength"]
    who.more_dexterity += asked["raise_dexterity"]
    for target in action.targets():
        _place(scene, who, attack, target, asked)
        _defend(scene, who, attack, action, target, asked)


def _place(scene: Skirmish, who: Fighter, attack: Attack, target: Fighter, asked: Flags) -> None:
    if attack.bite and who.holding is not target and not (who.tackled is target and target.prone):
        scene.hold(who, target)
    if not attack.ranged:
        target.distance = who.distance
        return
    if "range" in asked:
        scene.measured = True
        target.distance = who.distance + asked["range"]
    if not movement.can_reach(scene, who, attack, target):
        most = 2 * movement.range_of(who, attack)
        raise FracasError(f"{target.sheet.name} is out of range: the {attack.item} carries {most} yards.")


def _defend(
    scene: Skirmish, who: Fighter, attack: Attack, action: Action[Fighter], target: Fighter, asked: Flags
) -> None:
    kind: str = asked["defence"]
    target.plans = []
    if kind == "none":
        return
    if kind not in scene.defences(prepare(scene, who, attack, action, target)) or not readiness.means(
        scene, target
    ):
        raise FracasError(f"{target.sheet.name} cannot {kind} that.")
    names = [blade.item for blade in readiness.blades(target)]
    item = match(asked.get("target_weapon", names[0]), names, "weapon") if kind == "parry" else ""
    target.always(readiness.DEFEND, Action(kind, None, item))
