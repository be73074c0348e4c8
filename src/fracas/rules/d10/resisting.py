"""What stands between a whole Discipline and its target: a lower generation, averted eyes, a heart that is shut."""

from typing import Final

from fracas.engine.entries import codes
from fracas.engine.entries.power import Power
from fracas.engine.powers import durations, outcomes, restraints
from fracas.engine.tactics import spares
from fracas.rules.d10 import pools, power_flags, willpower
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.power_tags import HOLY, RESISTING, TARGET_GHOST
from fracas.rules.d10.requirements import EYE_CONTACT, PROOFS, is_proof_against
from fracas.rules.d10.state import Skirmish

# By how much each makes it easier to avoid a gaze. Someone with open eyes does not try.
EYES: Final = {"open": 0, "averted": 0, "shaded": 1, "shut": 2, "blindfolded": 3}
SHUTTING_OUT: Final = 8
GENERATIONS_ABOVE: Final = 3
WORTH_SHUTTING_OUT: Final = 5


def can_affect(who: Fighter, power: Power, target: Fighter) -> bool:
    if target is who or power.on_ally:
        return True
    if target.sheet.kind_tags & TARGET_GHOST and not power.when & TARGET_GHOST:
        return False
    return not is_proof_against(target, who, power.discipline)


def gets_through(scene: Skirmish, who: Fighter, power: Power, target: Fighter) -> bool:
    if target is who or power.on_ally:
        return True
    if power.requires & EYE_CONTACT and target.eyes != "open" and _looks_away(scene, who, target):
        scene.table.tell("looked_away", target, who)
        return False
    if power.discipline == "dominate" and _generations_below(target, who) > 0:
        _impose(scene, who, target, PROOFS["dominate"])
        return False
    if power.discipline == "presence" and _shuts_out(scene, target, who):
        return False
    if power.tags & HOLY:
        scene.moment(power_flags.CROSS, target, who)
    if scene.moment(power_flags.TARGETED, target, who, 0, power.attack_tags, power.discipline):
        scene.table.tell("power_lost_on", who, target, detail=power.called)
        return False
    return not target.out


def is_guarded_from(target: Fighter, who: Fighter) -> bool:
    """Whether the target's Presence stands in the way of acting against them."""
    for power in target.power_hooks.triggered:
        if power.discipline == "presence" and power.trigger == codes.ATTACKED:
            return can_affect(target, power, who)
    return False


def brace_against(scene: Skirmish, who: Fighter, target: Fighter) -> None:
    """Before acting against someone whose Presence guards them, they may try to shut it out."""
    if is_guarded_from(target, who):
        _shuts_out(scene, who, target)


def _generations_below(who: Fighter, other: Fighter) -> int:
    return other.generation() - who.generation() if who.sheet.vampire and other.sheet.vampire else 0


def _looks_away(scene: Skirmish, who: Fighter, target: Fighter) -> bool:
    if not restraints.can_defend(target, RESISTING):
        return False
    difficulty = who.sheet.traits("manipulation", "intimidation").dice - EYES[target.eyes]
    return _holds_out(scene, target, difficulty)


def _shuts_out(scene: Skirmish, who: Fighter, user: Fighter) -> bool:
    if not willpower.spendable(who):
        return False
    is_elder = _generations_below(who, user) >= GENERATIONS_ABOVE
    likely = is_elder or who.sheet.willpower >= WORTH_SHUTTING_OUT
    advice = likely and spares(who, who.willpower_left - 1, who.sheet.willpower)
    if not scene.table.confirm(who, "shut_out", advice, user):
        return False
    willpower.pay(scene, who, "shutting_out")
    if is_elder:
        _impose(scene, user, who, PROOFS["presence"])
    elif _holds_out(scene, who, SHUTTING_OUT):
        _impose(scene, who, who, "presence_shut_out")
    else:
        return False
    for each in who.in_force:
        source = scene.combatants[each.source] if each.source >= 0 else None
        if each.power.discipline == "presence" and source and is_proof_against(who, source, "presence"):
            durations.remove(scene, who, each)
    return True


def _holds_out(scene: Skirmish, who: Fighter, difficulty: int) -> bool:
    traits = who.sheet.named_pool(["willpower"])
    return scene.table.stage(
        lambda: (
            pools.roll(
                scene,
                pools.open_pool(scene, who, "resistance", traits, difficulty, who.power_hooks, RESISTING),
            )
            > 0
        )
    )


def _impose(scene: Skirmish, source: Fighter, bearer: Fighter, key: str) -> None:
    condition = scene.setup.power(key)
    outcomes.impose(outcomes.Firing(scene, source, bearer, condition.called, 1), bearer, condition, 0)
