"""What a power's roll and outcomes mean in the quickstart rules."""

from typing import Final

from fracas.engine.entries import tags
from fracas.engine.entries.parts import Outcome, Roll
from fracas.engine.pool import Sum
from fracas.engine.powers import restraints
from fracas.engine.powers.host import Result
from fracas.rules.quickstart import beast, blow, dice, pools
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.power_flags import IGNORES_SOAK
from fracas.rules.quickstart.sheet import BLOOD, RANGES
from fracas.rules.quickstart.state import Night
from fracas.rules.quickstart.weapons import HARMS, tags_of_pool

CRITICAL_MARGIN: Final = 3


def live_rating(scene: Night, who: Fighter, name: str) -> int:
    if name == "potence_damage":
        return scene.options.potence_damage[who.sheet.potence]
    if name == "fortitude_dice":
        return scene.options.fortitude_dice[who.sheet.fortitude]
    return who.blood if name == "blood" else who.wounds + who.aggravated


def roll_contest(scene: Night, who: Fighter, target: Fighter, roll: Roll, found: int) -> Result:
    """The higher roll wins, and with nobody resisting one success is enough. A contest by hand has no tags."""
    pool = pools.of_traits(scene, who, "power" if found else "test", roll.pool, roll.difficulty or dice.USUAL)
    rolled = found | tags_of_pool(roll.pool)
    if found and target.side != who.side:
        pools.hinder(scene, target, pool, rolled)
    lead = pools.roll(scene, who, who.power_hooks, pool, rolled, roll.pool)
    if roll.against:
        lead -= _resist(scene, target, roll.against, found != 0)
    return Result(lead > 0, abs(lead), lead >= CRITICAL_MARGIN)


def _resist(scene: Night, who: Fighter, parts: list[str], a_power: bool) -> int:
    found = tags_of_pool(parts) | (tags.DEFENCE | tags.POWER if a_power else 0)
    if a_power and (who.out or not restraints.can_defend(who, found)):
        return 0
    pool = pools.of_traits(scene, who, "resistance" if a_power else "test", parts, dice.USUAL)
    return pools.roll(scene, who, who.power_hooks, pool, found, parts)


def inflict(scene: Night, who: Fighter, target: Fighter, levels: Sum, outcome: Outcome, found: int) -> None:
    harm = HARMS[outcome.harm or "ordinary"]
    soakable = "soak" not in outcome.ignores
    if target is not who:
        harm = blow.harm_with(who.power_hooks, found, harm)
        soakable = soakable and not who.power_hooks.has(IGNORES_SOAK, found | harm)
    blow.injure(scene, target, levels, found | harm, soakable)


def heal(who: Fighter, levels: int, harm: str) -> int:
    if HARMS[harm or "ordinary"]:
        healed = min(levels, who.aggravated)
        who.aggravated -= healed
    else:
        healed = min(levels, who.wounds)
        who.wounds -= healed
    return healed


def change_blood(who: Fighter, amount: int) -> int:
    changed = max(-who.blood, min(amount, BLOOD - who.blood))
    who.blood += changed
    return changed


def push(scene: Night, who: Fighter, target: Fighter, distance: int) -> None:
    """Along the line of ranges, as far as its ends allow. A pull stops at whoever pulls."""
    farthest = len(RANGES) - 1
    outward = target.at > who.at or (target.at == who.at and who.at < farthest)
    steps = max(distance, -who.gap(target))
    at = max(0, min(farthest, target.at + (steps if outward else -steps)))
    if at == target.at:
        return
    scene.release(target)
    if isinstance(target.holder, Fighter):
        scene.release(target.holder)
    target.move_to(at)
    scene.table.tell("moved", target, who, detail=RANGES[who.gap(target)])


def provoke(scene: Night, who: Fighter, cause: str) -> None:
    """The provoker is whoever is acting, or on their own action the one whom they are fighting."""
    if cause == "blood" and not who.hungry():
        return
    other = who.foe if scene.acting is None or scene.acting is who else scene.acting
    turns_on = beast.CAUSES[cause] != beast.FLIGHT and other is not who
    beast.provoke(scene, who, cause, other if turns_on and isinstance(other, Fighter) else None)
