"""What tactics work out once from a sheet and the powers in force: the best attack, and the powers worth trying."""

from typing import Final, cast

from mypy_extensions import i64

from fracas.engine.entries import tags
from fracas.engine.entries.hooks import Finding
from fracas.engine.entries.parts import Outcome
from fracas.engine.entries.power import Power
from fracas.engine.powers import modifiers, restraints
from fracas.rules.v5 import offers
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.options import PHYSICAL
from fracas.rules.v5.power_flags import BRAWL, NO_CLOSING, RAGING
from fracas.rules.v5.power_tags import DISCIPLINE, HALVED, HARMS, UNHALVED
from fracas.rules.v5.requirements import NO_BRAWL, NO_PHYSICAL_CONFLICT
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import Attack

FIRST_BIT: Final[i64] = 1


def favourite(scene: Conflict, who: Fighter, target: Fighter) -> Attack:
    """The attack that should do most to this kind of target, at this distance, with the weapons now to hand.

    If they can use none at all, it is one that they cannot use.
    """
    arena = PHYSICAL if who.frenzied or who.has(RAGING) else scene.options.arena
    close = who.engaged_with(target)
    shots_only = scene.has_restraints and not restraints.can_attack(who, target, who.sheet.wrestling.tags)
    shots_only = shots_only or (not close and who.has(NO_CLOSING))
    case: i64 = 0
    for item in who.lost_weapons:
        case |= FIRST_BIT << who.sheet.place_of(item) % 50
    case = case * 256 + target.sheet.sort * 16 + arena * 4 + shots_only * 2 + close
    known = who.power_hooks.worked_out
    for finding in known:
        if finding.case == case:
            return cast(Attack, finding.found)
    best = _best(who, arena, close, shots_only, target)
    known.append(Finding(case, best))
    return best


def _best(who: Fighter, arena: int, close: bool, shots_only: bool, target: Fighter) -> Attack:
    plain = [each for each in who.sheet.attacks if each.arena == arena and offers.is_plain(each)]
    usable = [each for each in plain if who.can_use(each) and not (close and each.blast)] or plain
    return max(usable, key=lambda attack: (shots_only and attack.ranged, _worth(who, attack, close, target)))


def _worth(who: Fighter, attack: Attack, close: bool, target: Fighter) -> int:
    """Roughly the boxes that it fills against a middling dodge, on an arbitrary scale."""
    sheet, dice = who.sheet, dice_with(attack, close)
    if attack.harmless:
        return dice * 4 * sum([_levels_in(each) for each in attack.on_hit]) // max(1, attack.difficulty - 1)
    levels = 2 + dice // 2 + (attack.close_damage if close else attack.damage)
    found = attack.tags | target.sheet.kind_tags
    levels += modifiers.damage_from(sheet, sheet.hooks_with_everything(), found)
    harm = attack.harm | HARMS.get(modifiers.changed_harm(who.power_hooks, found), 0)
    harm |= tags.AGGRAVATED if attack.piercing and target.sheet.bleeds else 0
    if changed := modifiers.harm_taken(target.profile.power_hooks, found | harm):
        harm = harm & ~tags.AGGRAVATED | HARMS[changed]
    weight = 4 if harm & tags.AGGRAVATED else 2 if harm & UNHALVED or not target.sheet.halves else 1
    return dice * levels * weight


def _levels_in(outcome: Outcome) -> int:
    """A condition with an amount is taken to burn twice."""
    size = outcome.amount.at(2)
    return (
        size
        if outcome.kind == "damage"
        else 2 * size
        if outcome.kind == "condition" and outcome.has_amount
        else 0
    )


def dice_with(attack: Attack, close: bool) -> int:
    return attack.close_traits.dice - 2 * (attack.gun and attack.large) if close else attack.traits.dice


def fitting_powers(scene: Conflict, who: Fighter) -> list[Power]:
    """The powers that take the action and belong in this kind of conflict."""
    hooks = who.power_hooks
    powers = hooks.favoured_actions
    if powers is None:
        physical = scene.options.arena == PHYSICAL
        powers = [each for each in hooks.action_powers if _is_physical(each) == physical]
        powers = hooks.favoured_actions = _one_way_each(powers)
    return powers


def _one_way_each(powers: list[Power]) -> list[Power]:
    """Of the ways to use one power on a foe that differ only in what they do, the first."""
    firsts: dict[str, Power] = {}
    for power in powers:
        terms = [power.spec.get(key) for key in ("roll", "cost", "targets", "when", "only_under")]
        firsts.setdefault(f"{power.family} {terms}" if power.attack_tags else power.key, power)
    return list(firsts.values())


def fitting_free_powers(scene: Conflict, who: Fighter) -> list[Power]:
    """Those that take no action, less any that a physical fight would end at once."""
    hooks = who.power_hooks
    powers = hooks.favoured_free
    if powers is None:
        physical = scene.options.arena == PHYSICAL
        powers = [each for each in hooks.free_powers if not physical or BRAWL not in each.until]
        hooks.favoured_free = powers
    return powers


def _is_physical(power: Power) -> bool:
    peaceful = power.requires & (NO_BRAWL | NO_PHYSICAL_CONFLICT) != 0
    return not peaceful and not any(HARMS.get(each.harm, 0) & tags.WILLPOWER for each in power.win)


def could_attack_with(scene: Conflict, who: Fighter, wanted: int) -> bool:
    sheet = who.sheet
    known = sheet.threats.get(wanted)
    if known is None:
        words = tags.WILLPOWER | HALVED
        likely = [
            each.tags | each.harm | (0 if each.physical else words)
            for each in sheet.attacks
            if each.arena == scene.options.arena
        ]
        likely += [tags.ATTACK | tags.POWER | DISCIPLINE | each.tags for each in sheet.action_powers]
        known = sheet.threats[wanted] = any(each & wanted == wanted for each in likely)
    return known


def means_to_roll(scene: Conflict, who: Fighter, traits: list[str]) -> bool:
    for foe in scene.foes(who)[:1]:
        usual = favourite(scene, who, foe).traits
        if usual.attribute in traits or usual.skill in traits:
            return True
    return False
