"""Setting a scene up for the exact odds of one attack or power."""

from fracas.engine.choices import Action
from fracas.engine.entries import tags
from fracas.engine.entries.hooks import InForce
from fracas.engine.entries.power import Power
from fracas.engine.errors import FracasError, match
from fracas.engine.powers import durations
from fracas.engine.powers.actions import assume, assume_named
from fracas.engine.shapes import Flags
from fracas.rules.d10 import movement, offers, readiness, senses, willpower
from fracas.rules.d10.attack import hooks_for, prepare
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.weapons import Attack


def arrange(scene: Skirmish, who: Fighter, action: Action[Fighter], asked: Flags) -> None:
    """A power that takes the action meets a defence only if it needs a touch."""
    for name in asked["powers"]:
        assume_named(scene, who, name)
    for target in action.targets():
        for name in asked["target_powers"]:
            assume_named(scene, target, name)
    attack = who.sheet.find_attack(action.kind, action.item)
    if attack is not None:
        _make_ready(scene, who, attack)
    power = who.power_hooks.action_power(action.kind)
    if power is not None:
        attack = (
            who.sheet.touch
            if power.by_touch and not power.on_ally and not power.when & tags.TARGET_HELD
            else None
        )
        _lay_ground(scene, who, power, action)
    if asked["willpower"]:
        if not willpower.can_spend(scene, who):
            raise FracasError(f"{who.sheet.name} has no Willpower to spend this turn.")
        action.add("willpower")
    if asked["specialty"]:
        action.add("specialty")
    if asked["aim"]:
        who.aim = asked["aim"]
        who.aimed_at = action.target
    who.more_strength += asked["raise_strength"]
    who.more_dexterity += asked["raise_dexterity"]
    if attack is not None:
        for target in action.targets():
            _place(scene, who, attack, target, asked)
            _defend(scene, who, attack, action, target, asked)


def _lay_ground(scene: Skirmish, who: Fighter, power: Power, action: Action[Fighter]) -> None:
    """The hold or the earlier power that this one needs."""
    for target in action.targets():
        if power.when & tags.TARGET_HELD and who.holding is not target:
            scene.hold(who, target)
        if power.only_under and target.under(power.only_under, who.index) is None:
            durations.put_on(scene, target, InForce(scene.setup.power(power.only_under), source=who.index))


def _make_ready(scene: Skirmish, who: Fighter, attack: Attack) -> None:
    needed = offers.source_of_claws(who) if attack.claw and not who.has_claws() else attack.needs
    if needed is not None:
        assume(scene, who, needed)
    if not who.can_use(attack, scene.options.burst_rounds):
        raise FracasError(
            f"{who.sheet.name} cannot use the {attack.item}: it is dropped, or has too few rounds."
        )


def _place(scene: Skirmish, who: Fighter, attack: Attack, target: Fighter, asked: Flags) -> None:
    if attack.bite and who.holding is not target and not offers.can_bite_unheld(who, target):
        scene.hold(who, target)
    if not attack.ranged:
        target.distance = who.distance
        return
    if not senses.can_see(scene, who):
        raise FracasError(f"{who.sheet.name} cannot see to shoot or throw.")
    if "range" in asked:
        scene.measured = True
        target.distance = who.distance + asked["range"]
    if not movement.can_reach(scene, who, attack, target):
        most = movement.carry(scene, who, attack)
        raise FracasError(f"{target.sheet.name} is out of range: the {attack.item} carries {most} yards.")


def _defend(
    scene: Skirmish, who: Fighter, attack: Attack, action: Action[Fighter], target: Fighter, asked: Flags
) -> None:
    kind: str = asked["defence"]
    target.plans = []
    if kind == "none":
        return
    blow = prepare(scene, who, attack, action, target, hooks_for(scene, who, attack, action))
    if kind not in scene.defences(blow) or not readiness.against(scene, blow):
        raise FracasError(f"{target.sheet.name} cannot {kind} that.")
    names = [blade.item for blade in readiness.blades(target)]
    item = match(asked.get("target_weapon", names[0]), names, "weapon") if kind == "parry" else ""
    target.always(readiness.DEFEND, Action(kind, None, item))
