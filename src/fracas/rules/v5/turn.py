"""The turn: everyone declares, the order is worked out, and each acts."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.choices import Action
from fracas.engine.combatant import EMPTY
from fracas.engine.powers import actions as power_actions
from fracas.engine.powers import attacks, durations, hiding, modifiers, outcomes, restraints, ties
from fracas.rules.v5 import actions, beast, blood, blow, damage, dice, offers, tactics
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.power_flags import ACTING, BRAWL, ENGAGEMENT, FIRST_ACTION, QUICK_BLOW
from fracas.rules.v5.power_tags import HARMS
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import Attack

# The basic order, first to last. The advanced order keeps the first three ahead, and the last behind.
FIRST: Final = 7
SURPRISING: Final = 6
BLOCKING: Final = 5
ENGAGED: Final = 4
RANGED: Final = 3
CLOSING: Final = 2
ANYTHING_ELSE: Final = 1
WHOLE_TURN: Final = 0

RANK: Final = 128


def declare(scene: Conflict) -> None:
    scene.phase = "declarations"
    scene.order = EMPTY
    if not scene.brawl:
        _see_if_brawling(scene)
    if scene.has_restraints:
        hiding.notice(scene)
    able = scene.standing()
    for who in able:
        if not _begin_turn(scene, who):
            able = [other for other in able if other is not who]
    if scene.table.asking:
        _ask_for_declarations(scene, able)
    else:
        for who in able:
            who.declared = tactics.declare(scene, who)
    for who in able:
        if who.declared is not None and who.declared.extras is not None and not who.out:
            blood.prepare(scene, who, who.declared)
    if scene.has_restraints:
        hiding.notice(scene)
    if scene.options.advanced:
        scene.order = scene.ranked(able, _advanced_ranks(scene, able))
    else:
        for who in able:
            who.set_rank(_basic_rank(scene, who))
        scene.order = scene.by_rank(able)
    scene.phase = "actions"
    scene.schedule_each("act", scene.order)


def _see_if_brawling(scene: Conflict) -> None:
    for who in scene.combatants:
        if who.has_attacked or who.close_to is not None:
            scene.brawl = True
    for who in scene.combatants if scene.brawl else EMPTY:
        durations.end_on(scene, who, BRAWL)


def open_with_powers(scene: Conflict) -> None:
    """Bring about the outcomes of what newcomers to the fight have made ready."""
    newcomers, scene.openings = scene.openings, EMPTY
    for who in newcomers:
        for power in who.profile.active_powers:
            if not power.trigger and not who.out:
                outcomes.run(outcomes.Firing(scene, who, who, power.called, 1), power.win)


def _ask_for_declarations(scene: Conflict, able: list[Fighter]) -> None:
    plans = scene.table.ask_together(
        able, lambda who: offers.declaration(scene, who, tactics.declare(scene, who))
    )
    for at, who in enumerate(able):
        who.declared = plans[at]


def _begin_turn(scene: Conflict, who: Fighter) -> bool:
    """Whether they have an action this turn."""
    who.declared = None
    who.acted = who.loses_turn
    if scene.options.outnumbered_by_turn:
        who.defences = 0
    if who.loses_turn:
        who.loses_turn = False
        scene.table.tell("lost_turn", who)
    return not who.acted


def _basic_rank(scene: Conflict, who: Fighter) -> int:
    sheet = who.sheet
    if sheet.quickness < 0:
        sheet.quickness = sum([sheet.dots.get(trait, 0) for trait in scene.options.tie_traits])
    quickness = _hastened(scene, who, sheet.quickness)
    action = who.declared
    assert action is not None
    attack = sheet.find_attack(action.kind, action.item)
    if who.has(FIRST_ACTION):
        return (FIRST * RANK + quickness) * RANK
    if attack is None and (action.kind == "wrestle" or action.kind == "break_free" or action.kind == "feed"):
        return (ENGAGED * RANK + quickness) * RANK + sheet.wrestling.traits.skill_dots
    if attack is None or action.target is None:
        return (_other_group(who, action) * RANK + quickness) * RANK
    if who.unseen or restraints.is_hidden(who):
        group: i64 = SURPRISING
    elif not attack.physical:
        group = ANYTHING_ELSE
    elif who.engaged_with(action.target) or _closes_at_once(scene, who, attack, action):
        group = ENGAGED
    else:
        group = RANGED if attack.ranged else CLOSING
    skill: i64 = sheet.dots.get(who.skill, 0) if who.skill else attack.traits.skill_dots
    return (group * RANK + quickness) * RANK + skill


def _other_group(who: Fighter, action: Action[Fighter]) -> int:
    power = who.power_hooks.action_power(action.kind)
    return WHOLE_TURN if power is not None and power.whole_turn else ANYTHING_ELSE


def _closes_at_once(scene: Conflict, who: Fighter, attack: Attack, action: Action[Fighter]) -> bool:
    return attacks.hooks_for(scene, who, action, attack.tags).has(ENGAGEMENT, attack.tags)


def _hastened(scene: Conflict, who: Fighter, rating: i64) -> i64:
    return (
        max(0, min(RANK - 1, rating + modifiers.order_bonus(scene, who))) if who.power_hooks.order else rating
    )


def _advanced_ranks(scene: Conflict, able: list[Fighter]) -> list[int]:
    ranks: list[int] = []
    sharing: dict[int, int] = {}
    for who in able:
        sheet = who.sheet
        rank = _advanced_group(who) * RANK + _hastened(scene, who, sheet.initiative)
        rank = (rank * 4 + sheet.player * 2 + sheet.vampire) * RANK + sheet.dots["composure"]
        ranks.append(rank)
        sharing[rank] = sharing.get(rank, 0) + 1
    for at, who in enumerate(able):
        if sharing[ranks[at]] > 1 and not who.order_die:
            who.order_die = scene.table.roll_dice(who, "order", dice.D10)
    return [rank * RANK + able[at].order_die for at, rank in enumerate(ranks)]


def _advanced_group(who: Fighter) -> int:
    action = who.declared
    assert action is not None
    if who.has(FIRST_ACTION):
        return FIRST
    if (who.unseen or restraints.is_hidden(who)) and who.sheet.find_attack(
        action.kind, action.item
    ) is not None:
        return SURPRISING
    return BLOCKING if action.kind == "block" else _other_group(who, action)


def act(scene: Conflict, who: Fighter) -> None:
    action = who.declared
    if who.acted or action is None:
        return
    if scene.has_restraints and restraints.loses_action(scene, who):
        who.acted = True
        return
    if not _still_possible(scene, who, action):
        if not scene.foes(who):
            return
        action = tactics.act(scene, who)
        if scene.table.asking:
            action = scene.table.ask(offers.second_thoughts(scene, who, action))
        who.declared = action
    action = restraints.permitted(scene, who, action)
    who.acted = True
    in_force = who.in_force
    if scene.has_restraints:
        actions.come_out(scene, who, action)
    if in_force:
        _begin_acting(scene, who, action)
    scene.table.tell_action(who, action)
    if who.has(QUICK_BLOW) and action.has("quick_blow"):
        action = _strike_in_passing(scene, who, action)
    if not who.out:
        actions.carry_out(scene, who, action)
    if in_force:
        durations.end_action(scene, who, in_force)


def _begin_acting(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    who.count_action(action.kind)
    if who.power_hooks.has_endings and action.kind != "wait":
        durations.end_on(scene, who, ACTING)
        if scene.has_ties:
            ties.check(scene)


def _strike_in_passing(scene: Conflict, who: Fighter, action: Action[Fighter]) -> Action[Fighter]:
    """The blow comes first. Gives the action as it then is, with its minor action to pay for."""
    foe = offers.foe_for_quick_blow(scene, who)
    if foe is None:
        return action
    strike: Action[Fighter] = Action("strike", foe)
    scene.table.tell_action(who, strike)
    actions.carry_out(scene, who, strike)
    return action.add("minor_action")


def _still_possible(scene: Conflict, who: Fighter, action: Action[Fighter]) -> bool:
    kind = action.kind
    target = action.target
    if who.frenzied and not offers.frenzy_allows(who, kind):
        return False
    if not restraints.allows(scene, who, action):
        return False
    if who.has(offers.CONFINING) and not offers.is_within_bounds(scene, who, kind, action.item, target):
        return False
    power = who.power_hooks.action_power(kind)
    if power is not None:
        return power_actions.is_possible(scene, who, power, action)
    if who.holder is not None:
        return kind == "break_free" or kind == "concede" or kind == "wait"
    if target is None:
        return kind != "break_free" and kind in actions.ACTIONS
    if kind == "wrestle" or kind == "feed" or kind == "let_go":
        return who.holding is target
    means = who.sheet.find_attack(kind, action.item)
    return not target.out and (kind in actions.ACTIONS if means is None else who.can_use(means))


def suffer_hazards(scene: Conflict) -> None:
    for who in scene.combatants:
        if who.fire:
            burn(scene, who, "fire", who.fire)
        if who.sunlight:
            burn(scene, who, "sunlight", who.sunlight)


def burn(scene: Conflict, who: Fighter, source: str, levels: int) -> None:
    if who.is_gone():
        return
    before = who.taken
    blow.deal(scene, who, scene.table.sum(source, levels), HARMS[source], damage.NO_ARMOR)
    ties.after_hurt(scene, who, who.taken - before, HARMS[source])
    beast.face_bane(scene, who, HARMS[source], levels)
