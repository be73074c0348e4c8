"""What a sensible person would do. Nothing here changes the scene."""

from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.entries import tags
from fracas.engine.entries.hooks import Hooks
from fracas.engine.entries.power import Power
from fracas.engine.moves import Lines
from fracas.engine.powers import modifiers, remedies, restraints
from fracas.engine.powers.actions import POWER
from fracas.engine.prices import choosing
from fracas.engine.prices.price_list import lines_on, price_list
from fracas.engine.tactics import (
    gentle_attack,
    grabs_quarry,
    pick_target,
    plays_for_time,
    quarry_of,
    wants_out,
)
from fracas.rules.v5 import blood, limits, offers, pools, power_flags
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.options import PHYSICAL
from fracas.rules.v5.spending import can_afford, can_surge, has_grit
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import BITE_DAMAGE, Attack

DODGE: Final[Action[Fighter]] = Action("dodge")
ALSO_CAUGHT: Final = 2
STAND_FIRM: Final[Action[Fighter]] = Action("stand_firm")


def declare(scene: Conflict, who: Fighter) -> Action[Fighter]:
    action = _allowed(scene, who, _wanted(scene, who, True))
    if not restraints.can_act(who):
        return action
    physical = scene.options.arena == PHYSICAL
    if physical and action.target is not None and has_grit(who) and pools.feels_pain(scene, who):
        action.add("ignore_pain")
    if who.power_hooks.remedies and not action.has(POWER):
        _starting(who, action, remedies.free(scene, who, action.kind == "flee"))
    hurt = physical and who.superficial * 2 >= who.health()
    if hurt and not action.has(POWER) and can_afford(who, 0) and blood.can_mend(scene, who):
        action.add("mend")
    return action


def _starting(who: Fighter, action: Action[Fighter], power: Power | None) -> Action[Fighter]:
    """With a free power, unless that would be a second formula."""
    if power is None or action.has(power.offered):
        return action
    declared = who.power_hooks.action_power(action.kind) if who.sheet.distils else None
    return (
        action
        if declared is not None and limits.is_formula(who, declared)
        else action.add(POWER, power.offered)
    )


def act(scene: Conflict, who: Fighter) -> Action[Fighter]:
    """In place of a declaration that can no longer be carried out."""
    return _allowed(scene, who, _wanted(scene, who, False))


def _allowed(scene: Conflict, who: Fighter, action: Action[Fighter]) -> Action[Fighter]:
    if who.has(offers.CONFINING) and not offers.is_within_bounds(
        scene, who, action.kind, action.item, action.target
    ):
        return Action("wait")
    return restraints.permitted(scene, who, action)


def _wanted(scene: Conflict, who: Fighter, declaring: bool) -> Action[Fighter]:
    if who.holder is not None:
        return _straining(scene, who, Action("break_free"), cast(Fighter, who.holder), declaring)
    physical = scene.options.arena == PHYSICAL
    leaving = who.frenzy == "terror" if who.frenzied else _wants_out(scene, who)
    if who.power_hooks.remedies and not who.frenzied:
        remedy = remedies.action(scene, who, leaving)
        if remedy is not None:
            return remedy
    if leaving:
        return Action("flee" if physical or who.frenzied else "concede")
    if who.holding is not None and who.holding.side != who.side:
        return _when_holding(scene, who, cast(Fighter, who.holding), declaring)
    if who.power_hooks.has_endings and who.power_hooks.includes_key("concentrating"):
        return Action("wait")
    target = (
        _target(scene, who) if who.has(power_flags.RAGING) or who.sheet.master else pick_target(scene, who)
    )
    if target is None:
        return Action("step_out" if _breaks_standoff(scene, who) else "wait")
    if physical and quarry_of(scene, who) is target:
        if grabs_quarry(scene, who, target):
            return Action("grapple", target)
        return gentle_attack(scene, who, target) or Action("wait")
    if who.frenzy == "hunger" and who.can_bite():
        return Action("bite", target)
    if scene.options.advanced and not who.frenzied and plays_for_time(scene, who):
        return Action("all_out_defence")
    return _attack(scene, who, target, declaring)


def _breaks_standoff(scene: Conflict, who: Fighter) -> bool:
    """With nobody in sight, the hidden show themselves as bait: one side a turn, or all would only hide again."""
    is_their_turn = (scene.lot + scene.turn) % len(scene.sides) == who.side
    if not is_their_turn or not offers.can_step_out(who) or plays_for_time(scene, who):
        return False
    return not any(restraints.perceives(who, foe) for foe in scene.foes(who))


def _when_holding(scene: Conflict, who: Fighter, victim: Fighter, declaring: bool) -> Action[Fighter]:
    if who.latched and who.frenzy == "hunger":
        return Action("feed", victim)
    if who.power_hooks.action_powers and quarry_of(scene, who) is not victim:
        instead = choosing.line(scene, who, lines_on(scene, who, victim), victim, True)
        if instead is not None and who.power_hooks.action_power(instead.kind) is not None:
            return instead
    return _straining(scene, who, Action("wrestle", victim), victim, declaring)


def _straining(
    scene: Conflict, who: Fighter, action: Action[Fighter], foe: Fighter, declaring: bool
) -> Action[Fighter]:
    if can_surge(who):
        action.extras = blood.SURGE_ALONE
    if declaring and who.power_hooks.free_powers:
        return _starting(
            who, action, choosing.free_power(scene, who, lines_on(scene, who, foe), who.power_hooks.boosts)
        )
    return action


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


def _with_no_weapon(scene: Conflict, who: Fighter, target: Fighter) -> Action[Fighter]:
    """A power that needs no price and no roll, as a swarm's, beats waiting. A ghost may still be talked down."""
    for move in price_list(scene, who).moves:
        power = move.power
        if power is not None and power.attack_tags and not power.cost and not power.is_rolled:
            action = choosing.taking(scene, who, move, target, True)
            if action is not None and not move.is_among(who.sheet.tactics.avoid):
                return action
    words = who.sheet.attack("intimidate", "")
    if target.has(power_flags.INCORPOREAL) and offers.can_reply(who, words, target):
        return Action(words.kind, target)
    return Action("wait")


def _attack(scene: Conflict, who: Fighter, target: Fighter, declaring: bool) -> Action[Fighter]:
    lines = lines_on(scene, who, target)
    action = None if lines.opening is None else choosing.opening(scene, who, lines, target)
    if action is None and lines.actions:
        action = choosing.line(scene, who, lines, target, True)
    started = None
    if declaring and who.power_hooks.free_powers:
        started = choosing.free_power(scene, who, lines, None if action is None else who.power_hooks.boosts)
    if action is None:
        hooks = who.power_hooks if started is None else who.power_hooks.plus(started)
        action = _plain_attack(scene, who, hooks, lines, target)
    elif lines.with_attack:
        _add_attack_power(scene, who, lines, action)
    if action.target is not None:
        _throw_all_in(scene, who, action)
    return action if started is None else _starting(who, action, started)


def _plain_attack(
    scene: Conflict, who: Fighter, hooks: Hooks, lines: Lines, target: Fighter
) -> Action[Fighter]:
    power = choosing.attack_power(scene, who, lines) if lines.with_attack else None
    best = None if power is None else choosing.attack(scene, who, hooks, target, True, power)
    if best is not None and power is not None:
        return choosing.action_for(scene, who, best.move, target).add(power.offered)
    best = choosing.attack(scene, who, hooks, target, True)
    if best is None:
        return _with_no_weapon(scene, who, target)
    return choosing.action_for(scene, who, best.move, target)


def _add_attack_power(scene: Conflict, who: Fighter, lines: Lines, action: Action[Fighter]) -> None:
    attack = who.sheet.find_attack(action.kind, action.item)
    if attack is not None:
        power = choosing.attack_power(scene, who, lines)
        if power is not None and power.fits(attack.tags | modifiers.target_tags(who, action.only_target())):
            action.add(power.offered)


def _throw_all_in(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    """A Surge goes with no power that has a Rouse check of its own."""
    attack = who.sheet.find_attack(action.kind, action.item)
    if attack is None:
        power = who.power_hooks.action_power(action.kind)
        if power is not None and power.is_rolled and not power.price and can_surge(who):
            action.add("surge")
        return
    if attack.blast:
        action.others = _also_caught(scene, who, attack, action.only_target()) or None
    if can_surge(who):
        if action.extras is None:
            action.extras = blood.SURGE_ALONE
        elif action.has("called_shot"):
            action.add("surge")
    if scene.options.advanced and who.sheet.tactics.reckless and offers.can_be_aimed(attack):
        action.add("all_out")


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
        or planned.kind == "bite"
        or who.power_hooks.action_power(planned.kind) is not None
    ):
        return evade
    best = choosing.attack(scene, who, who.power_hooks, attacker, True)
    if best is None:
        return evade
    reply = cast(Attack, best.move.means)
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
    if can_surge(who):
        action.extras = blood.SURGE_ALONE
    return action


def _dice_with(attack: Attack, close: bool) -> int:
    return attack.close_traits.dice + attack.close_penalty if close else attack.traits.dice


def press(scene: Conflict, holder: Fighter, victim: Fighter, margin: int) -> str:
    if quarry_of(scene, holder) is victim:
        return "keep_hold"
    return "bite" if holder.can_bite() and margin <= 2 * BITE_DAMAGE else "crush"


def rerolls(scene: Conflict, who: Fighter, failures: int, short: int) -> bool:
    """Reroll a near miss, while there is Willpower to spare and Willpower is not what is at stake."""
    if short <= 0 or short * 2 > failures + 1 or not failures:
        return False
    return has_grit(who) and (scene.options.arena == PHYSICAL or who.free_willpower() > 3)
