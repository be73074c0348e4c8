"""The turn: everyone declares, the order is worked out, and each acts."""

from typing import Final

from fracas.engine.choices import Action
from fracas.rules.v5 import actions, beast, blood, damage, dice, offers, tactics
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.state import Conflict

# The basic order, first to last. Surprise and blocks also come ahead of the advanced order.
SURPRISING: Final = 5
BLOCKING: Final = 4
ENGAGED: Final = 3
RANGED: Final = 2
CLOSING: Final = 1
ANYTHING_ELSE: Final = 0

RANK: Final = 128


def declare(scene: Conflict) -> None:
    scene.phase = "declarations"
    scene.order = []
    able = [who for who in scene.standing() if _begin_turn(scene, who)]
    table = scene.table
    if table.asking:
        plans = table.ask_together(
            able, lambda who: offers.declaration(scene, who, tactics.declare(scene, who))
        )
    else:
        plans = [tactics.declare(scene, who) for who in able]
    for at, who in enumerate(able):
        who.declared = plans[at]
    for at, who in enumerate(able):
        if plans[at].extras is not None and not who.out:
            blood.prepare(scene, who, plans[at])
    ranks = (
        _advanced_ranks(scene, able) if scene.options.advanced else [_basic_rank(scene, who) for who in able]
    )
    scene.order = scene.ranked(able, ranks)
    scene.phase = "actions"
    scene.schedule_each("act", scene.order)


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
    action = who.declared
    assert action is not None
    attack = sheet.find_attack(action.kind, action.item)
    if attack is None and (action.kind == "wrestle" or action.kind == "break_free" or action.kind == "feed"):
        return (ENGAGED * RANK + sheet.quickness) * RANK + sheet.wrestling.traits.skill_dots
    if attack is None or action.target is None:
        return (ANYTHING_ELSE * RANK + sheet.quickness) * RANK
    if who.unseen:
        group = SURPRISING
    elif not attack.physical:
        group = ANYTHING_ELSE
    elif who.engaged_with(action.target) or (action.has("blink") and blood.can_pay(who)):
        group = ENGAGED
    else:
        group = RANGED if attack.ranged else CLOSING
    skill = sheet.dots.get(who.skill, 0) if who.skill else attack.traits.skill_dots
    return (group * RANK + sheet.quickness) * RANK + skill


def _advanced_ranks(scene: Conflict, able: list[Fighter]) -> list[int]:
    ranks: list[int] = []
    sharing: dict[int, int] = {}
    for who in able:
        sheet = who.sheet
        rank = _advanced_group(who) * RANK + sheet.initiative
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
    if who.unseen and who.sheet.find_attack(action.kind, action.item) is not None:
        return SURPRISING
    return BLOCKING if action.kind == "block" else ANYTHING_ELSE


def act(scene: Conflict, who: Fighter) -> None:
    action = who.declared
    if who.acted or action is None:
        return
    if not _still_possible(who, action):
        if not scene.foes(who):
            return
        action = tactics.act(scene, who)
        if scene.table.asking:
            action = scene.table.ask(offers.second_thoughts(scene, who, action))
        who.declared = action
    who.acted = True
    scene.table.tell_action(who, action)
    actions.carry_out(scene, who, action)


def _still_possible(who: Fighter, action: Action[Fighter]) -> bool:
    kind = action.kind
    target = action.target
    if who.frenzied and not offers.frenzy_allows(who, kind):
        return False
    if who.holder is not None:
        return kind == "break_free" or kind == "concede" or kind == "wait"
    if target is None:
        return kind != "break_free"
    if kind == "wrestle" or kind == "feed" or kind == "let_go":
        return who.holding is target
    means = who.sheet.find_attack(kind, action.item)
    return not target.out and (means is None or who.can_use(means))


def suffer_hazards(scene: Conflict) -> None:
    for who in scene.combatants:
        if who.fire:
            burn(scene, who, "fire", who.fire)
        if who.sunlight:
            burn(scene, who, "sunlight", who.sunlight)


def burn(scene: Conflict, who: Fighter, source: str, levels: int) -> None:
    sun = source == "sunlight"
    if who.is_gone() or (sun and not who.sheet.vampire):
        return
    harm = damage.AGGRAVATED | damage.BANE | (damage.SUNLIGHT if sun else 0)
    damage.wound(scene, who, scene.table.sum(source, levels), harm, 0)
    beast.face_bane(scene, who, "burned" if not sun else "direct_sun" if levels > 1 else "filtered_sun")
