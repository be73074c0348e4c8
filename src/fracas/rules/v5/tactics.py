"""What a sensible person would do. Nothing here changes the scene."""

from typing import Final, cast

from mypy_extensions import i64

from fracas.engine.choices import YES, Action
from fracas.engine.entries import tags
from fracas.engine.powers import modifiers, restraints
from fracas.engine.powers import tactics as power_tactics
from fracas.engine.powers.actions import POWER
from fracas.engine.tactics import (
    pick_target,
    plays_for_time,
    quarry_of,
    wants_out,
)
from fracas.rules.v5 import blood, offers, pools
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.options import PHYSICAL
from fracas.rules.v5.spending import can_afford, has_grit
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import BITE_DAMAGE, HARMS, UNHALVED, Attack

DODGE: Final[Action[Fighter]] = Action("dodge")
SURGE: Final = {"surge": YES}
STAND_FIRM: Final[Action[Fighter]] = Action("stand_firm")


def declare(scene: Conflict, who: Fighter) -> Action[Fighter]:
    action = act(scene, who)
    if scene.options.arena != PHYSICAL or not restraints.can_act(who):
        return action
    if action.target is not None and has_grit(who) and pools.feels_pain(scene, who):
        action.add("ignore_pain")
    power = power_tactics.best_free(scene, who, _planned_tags(action)) if who.sheet.free_powers else None
    if power is not None:
        action.add(POWER, power.offered)
        for attack in who.sheet.granted:
            if attack.needs is power and attack.kind == action.kind and not action.item:
                action.item = attack.item
    elif who.superficial * 2 >= who.sheet.health and can_afford(who, 0) and blood.can_mend(scene, who):
        action.add("mend")
    return action


def act(scene: Conflict, who: Fighter) -> Action[Fighter]:
    return restraints.permitted(scene, who, _wanted(scene, who))


def _wanted(scene: Conflict, who: Fighter) -> Action[Fighter]:
    if who.holder is not None:
        return Action("break_free")
    physical = scene.options.arena == PHYSICAL
    if who.frenzy == "terror" if who.frenzied else wants_out(scene, who):
        return Action("flee" if physical or who.frenzied else "concede")
    if who.holding is not None and who.holding.side != who.side:
        victim = cast(Fighter, who.holding)
        return Action("feed" if who.latched and who.frenzy == "hunger" else "wrestle", victim)
    target = pick_target(scene, who)
    if target is None:
        return Action("wait")
    if physical and quarry_of(scene, who) is target:
        return Action("grapple", target) if target.holder is None else Action("wait")
    if who.frenzy == "hunger":
        return Action("bite", target)
    if scene.options.advanced and not who.frenzied and plays_for_time(scene, who):
        return Action("all_out_defence")
    return _attack(scene, who, target)


def _attack(scene: Conflict, who: Fighter, target: Fighter) -> Action[Fighter]:
    attack = favourite(scene, who, target)
    if who.sheet.action_powers:
        instead = power_tactics.best_action(scene, who, target, attack.traits.dice, who.sheet.action_powers)
        if instead is not None:
            return instead
    action: Action[Fighter] = Action(attack.kind, target, attack.item)
    if who.sheet.attack_powers:
        power = power_tactics.best_with_attack(scene, who, attack.tags | modifiers.target_tags(who, target))
        if power is not None:
            return action.add(power.offered)
    if can_afford(who, -1):
        action.extras = SURGE
    if attack.physical and scene.options.advanced and who.sheet.tactics.reckless and not attack.bite:
        action.add("all_out")
    return action


def favourite(scene: Conflict, who: Fighter, target: Fighter) -> Attack:
    """The attack that should do most to this kind of target, at this distance, with the weapons now to hand."""
    sheet = who.sheet
    arena = PHYSICAL if who.frenzied else scene.options.arena
    close = who.engaged_with(target)
    shots_only = scene.has_restraints and not restraints.can_attack(who, target, sheet.wrestling.tags)
    case: i64 = 0
    for attack in sheet.granted:
        case = case * 2 + who.can_use(attack)
    case = case * 32 + arena * 8 + shots_only * 4 + close * 2 + target.sheet.vampire
    best = sheet.favourites.get(case)
    if best is None:
        best = sheet.favourites[case] = _best(who, arena, close, shots_only, target.sheet.vampire)
    return best


def _best(who: Fighter, arena: int, close: bool, shots_only: bool, vampire: bool) -> Attack:
    usable = [
        each
        for each in who.sheet.attacks
        if each.arena == arena and offers.is_plain(each) and who.can_use(each)
    ]
    return max(usable, key=lambda attack: (shots_only and attack.ranged, _worth(who, attack, close, vampire)))


def _worth(who: Fighter, attack: Attack, close: bool, vampire: bool) -> int:
    """Roughly the boxes that it fills against a middling dodge, on an arbitrary scale."""
    sheet = who.sheet
    dice = _dice_with(attack, close)
    levels = 2 + dice // 2 + (attack.close_damage if close else attack.damage)
    found = attack.tags | (tags.TARGET_VAMPIRE if vampire else tags.TARGET_MORTAL)
    levels += modifiers.damage_from(sheet, sheet.hooks_with_everything(), found)
    harm = attack.harm | HARMS.get(modifiers.changed_harm(sheet.power_hooks, found), 0)
    aggravated = harm & tags.AGGRAVATED or (attack.piercing and not vampire)
    weight = 4 if aggravated else 2 if harm & UNHALVED or not vampire else 1
    return dice * levels * weight


def _dice_with(attack: Attack, close: bool) -> int:
    return attack.close_traits.dice - 2 * (attack.gun and attack.large) if close else attack.traits.dice


def _planned_tags(action: Action[Fighter]) -> int:
    if action.target is None:
        return 0
    return (
        tags.ATTACK | tags.PHYSICAL | tags.RANGED
        if action.kind == "shoot"
        else power_tactics.ANY_CLOSE_ATTACK
    )


def defence(scene: Conflict, who: Fighter, attacker: Fighter, attack: Attack, close: bool) -> Action[Fighter]:
    """Dodging is free, so fighting back is only worth the action with a better pool."""
    evade = DODGE if attack.physical else STAND_FIRM
    planned = who.declared
    if not offers.is_free(who) or who.holding is not None or who.has_edge():
        return evade
    if planned is not None and (
        planned.target is None
        or planned.kind == "grapple"
        or who.sheet.action_power(planned.kind) is not None
    ):
        return evade
    reply = favourite(scene, who, attacker)
    if not offers.answers(reply, attack, close) or (close and reply.ranged and not reply.gun):
        return evade
    if not offers.can_reply(who, reply, attacker):
        return evade
    evading = who.sheet.defences[attack.arena]
    helped = 0
    if who.power_hooks.rolls:
        helped = modifiers.dice_from(scene, who, tags.DEFENCE | attack.tags & tags.MANNER | evading.tags)
    if _dice_with(reply, close) <= evading.dice + helped + who.sheet.tactics.careful:
        return evade
    action: Action[Fighter] = Action("fight_back", None, offers.reply_name(reply))
    if can_afford(who, -1):
        action.extras = SURGE
    return action


def press(scene: Conflict, holder: Fighter, victim: Fighter, margin: int) -> str:
    if quarry_of(scene, holder) is victim:
        return "keep_hold"
    return "bite" if holder.sheet.vampire and margin <= 2 * BITE_DAMAGE else "crush"


def rerolls(scene: Conflict, who: Fighter, failures: int, short: int) -> bool:
    """Reroll a near miss, while there is Willpower to spare and Willpower is not what is at stake."""
    if short <= 0 or short * 2 > failures + 1 or not failures:
        return False
    return has_grit(who) and (scene.options.arena == PHYSICAL or who.free_willpower() > 3)
