"""What a sensible person would do. Nothing here changes the scene."""

from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.entries import tags
from fracas.engine.entries.power import Power
from fracas.engine.powers import modifiers, restraints
from fracas.engine.powers import tactics as power_tactics
from fracas.engine.powers.actions import POWER
from fracas.engine.tactics import (
    pick_target,
    plays_for_time,
    quarry_of,
    wants_out,
)
from fracas.rules.v5 import blood, limits, offers, pools, power_flags, preferences
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.options import PHYSICAL
from fracas.rules.v5.spending import can_afford, can_surge, has_grit
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import BITE_DAMAGE, Attack

DODGE: Final[Action[Fighter]] = Action("dodge")
ALSO_CAUGHT: Final = 2
STAND_FIRM: Final[Action[Fighter]] = Action("stand_firm")


def declare(scene: Conflict, who: Fighter) -> Action[Fighter]:
    action = act(scene, who)
    if not restraints.can_act(who):
        return action
    physical = scene.options.arena == PHYSICAL
    if physical and action.target is not None and has_grit(who) and pools.feels_pain(scene, who):
        action.add("ignore_pain")
    power = _power_to_start(scene, who, action) if who.power_hooks.free_powers else None
    if power is not None:
        action.add(POWER, power.offered)
        for attack in who.sheet.granted:
            if attack.needs is power and attack.kind == action.kind and not action.item:
                action.item = attack.item
    elif (
        physical and who.superficial * 2 >= who.health() and can_afford(who, 0) and blood.can_mend(scene, who)
    ):
        action.add("mend")
    return action


def _power_to_start(scene: Conflict, who: Fighter, action: Action[Fighter]) -> Power | None:
    if who.sheet.distils:
        declared = who.power_hooks.action_power(action.kind)
        if declared is not None and limits.is_formula(who, declared):
            return None
    planned = 0 if action.target is None else restraints.tags_of(scene, who, action.kind, action.item)
    power = power_tactics.best_among(scene, who, preferences.fitting_free_powers(scene, who), planned)
    return None if power is not None and action.has(power.offered) else power


def act(scene: Conflict, who: Fighter) -> Action[Fighter]:
    action = _wanted(scene, who)
    if who.has(offers.CONFINING) and not offers.is_within_bounds(
        scene, who, action.kind, action.item, action.target
    ):
        return Action("wait")
    return restraints.permitted(scene, who, action)


def _wanted(scene: Conflict, who: Fighter) -> Action[Fighter]:
    if who.holder is not None:
        return Action("break_free")
    physical = scene.options.arena == PHYSICAL
    if who.frenzy == "terror" if who.frenzied else _wants_out(scene, who):
        return Action("flee" if physical or who.frenzied else "concede")
    if who.holding is not None and who.holding.side != who.side:
        victim = cast(Fighter, who.holding)
        return Action("feed" if who.latched and who.frenzy == "hunger" else "wrestle", victim)
    if scene.has_ties and who.power_hooks.includes_key("concentrating"):
        return Action("wait")
    target = (
        _target(scene, who) if who.has(power_flags.RAGING) or who.sheet.master else pick_target(scene, who)
    )
    if target is None:
        return Action("wait")
    if physical and quarry_of(scene, who) is target:
        return Action("grapple", target) if target.holder is None else Action("wait")
    if who.frenzy == "hunger" and who.can_bite():
        return Action("bite", target)
    if scene.options.advanced and not who.frenzied and plays_for_time(scene, who):
        return Action("all_out_defence")
    return _attack(scene, who, target)


def _wants_out(scene: Conflict, who: Fighter) -> bool:
    if who.controller is not None or who.has(power_flags.RAGING | power_flags.NO_LEAVING):
        return restraints.must_flee(who)
    return wants_out(scene, who)


def _target(scene: Conflict, who: Fighter) -> Fighter | None:
    if who.has(power_flags.RAGING):
        return scene.nearest(who, False)
    master = scene.named(who.sheet.master) if who.sheet.master else None
    if master is not None and master.has(power_flags.FAMULUS):
        for foe in scene.foes(who):
            if foe.foe is master and restraints.can_attack(who, foe, who.sheet.wrestling.tags):
                return foe
    return pick_target(scene, who)


def _with_no_weapon(who: Fighter, target: Fighter) -> Action[Fighter]:
    """What no blow can touch, such as a ghost, may still be talked down."""
    words = who.sheet.attack("intimidate", "")
    if target.has(power_flags.INCORPOREAL) and offers.can_reply(who, words, target):
        return Action(words.kind, target)
    return Action("wait")


def _attack(scene: Conflict, who: Fighter, target: Fighter) -> Action[Fighter]:
    attack = preferences.favourite(scene, who, target)
    usable = not scene.has_restraints or offers.can_reply(who, attack, target)
    if who.power_hooks.action_powers and not who.has(power_flags.RAGING):
        powers = preferences.fitting_powers(scene, who)
        instead = power_tactics.best_action(scene, who, target, attack.traits.dice * usable, powers)
        if instead is not None:
            return instead
    if not usable:
        return _with_no_weapon(who, target)
    action: Action[Fighter] = Action(attack.kind, target, attack.item)
    if attack.blast:
        action.others = _also_caught(scene, who, attack, target) or None
    if who.power_hooks.attack_powers:
        power = power_tactics.best_with_attack(scene, who, attack.tags | modifiers.target_tags(who, target))
        if power is not None:
            return action.add(power.offered)
    if can_surge(who):
        action.extras = blood.SURGE_ALONE
    if scene.options.advanced and who.sheet.tactics.reckless and offers.can_be_aimed(attack):
        action.add("all_out")
    return action


def _also_caught(scene: Conflict, who: Fighter, attack: Attack, target: Fighter) -> list[Fighter]:
    """With no map, a blast is taken to catch a few more foes, and none who is in close combat."""
    if who.has(power_flags.RAGING):
        return []
    clear = [foe for foe in scene.foes(who) if foe is not target and foe.close_to is None]
    return [foe for foe in clear if restraints.can_attack(who, foe, attack.tags)][:ALSO_CAUGHT]


def defence(scene: Conflict, who: Fighter, attacker: Fighter, attack: Attack, close: bool) -> Action[Fighter]:
    """Dodging is free, so fighting back is only worth the action with a better pool."""
    evade = DODGE if attack.physical else STAND_FIRM
    planned = who.declared
    if not offers.is_free(who) or who.holding is not None or who.has_edge():
        return evade
    if planned is not None and (
        planned.target is None
        or planned.kind == "grapple"
        or who.power_hooks.action_power(planned.kind) is not None
    ):
        return evade
    reply = preferences.favourite(scene, who, attacker)
    if not offers.answers(reply, attack, close) or (close and reply.ranged and not reply.gun):
        return evade
    if not offers.can_reply(who, reply, attacker):
        return evade
    evading = who.sheet.defences[attack.arena]
    helped = 0
    if who.power_hooks.rolls:
        helped = modifiers.dice_from(scene, who, tags.DEFENCE | attack.tags & tags.MANNER | evading.tags)
    if preferences.dice_with(reply, close) <= evading.dice + helped + who.sheet.tactics.careful:
        return evade
    action: Action[Fighter] = Action("fight_back", None, offers.reply_name(reply))
    if can_surge(who):
        action.extras = blood.SURGE_ALONE
    return action


def press(scene: Conflict, holder: Fighter, victim: Fighter, margin: int) -> str:
    if quarry_of(scene, holder) is victim:
        return "keep_hold"
    return "bite" if holder.can_bite() and margin <= 2 * BITE_DAMAGE else "crush"


def rerolls(scene: Conflict, who: Fighter, failures: int, short: int) -> bool:
    """Reroll a near miss, while there is Willpower to spare and Willpower is not what is at stake."""
    if short <= 0 or short * 2 > failures + 1 or not failures:
        return False
    return has_grit(who) and (scene.options.arena == PHYSICAL or who.free_willpower() > 3)
