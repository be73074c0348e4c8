"""Carrying out what was declared, and the challenge that opens a combat."""

from typing import Final

from fracas.engine.choices import Action, rule_for
from fracas.engine.combatant import FLED
from fracas.rules.larp import attack, blow, movement, offers, steps, tactics, weapons
from fracas.rules.larp.bids import Bid
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.state import Combat, Rule
from fracas.rules.larp.traits import PHYSICAL
from fracas.rules.larp.weapons import Attack

CHALLENGES: Final = {
    each.kind: each
    for each in [weapons.STRUGGLE, weapons.MIND, weapons.CHARM, weapons.CONTEST, weapons.CAULDRON]
} | {"talk_down": weapons.CHARM}


def combat(scene: Combat, people: list[Fighter]) -> None:
    """One person's action, or the attacks of a mob."""
    bids: list[Bid] = []
    defender: Fighter | None = None
    for who in people:
        action = who.declared
        if action is None or who.out:
            continue
        if not _still_possible(scene, who, action):
            scene.table.tell("thwarted", who)
            offers.use_action(scene, who)
            continue
        offers.use_action(scene, who)
        scene.acting = who
        if len(people) == 1:
            carry_out(scene, who, action)
        elif action.target is not None:
            defender = action.target
            bids.append(_announce(scene, who, action, defender))
    if defender is not None:
        if len(bids) > 1:
            scene.table.tell("mobbed", defender, amount=len(bids))
        attack.fight(scene, bids, defender)


def _still_possible(scene: Combat, who: Fighter, action: Action[Fighter]) -> bool:
    target = action.target
    if action.kind == "break_free":
        return who.holder is target
    if who.holder is not None and steps.category(scene.phase) == PHYSICAL:
        return False
    if action.kind == "bonecraft":
        return who.holding is target
    if action.kind == "fair_escape":
        return not movement.bar_to_leaving(scene, who)
    means = who.sheet.find_attack(action.kind, action.item)
    if target is None or means is None:
        return target is None or not target.out
    return not target.is_gone() and offers.can_attack(scene, who, means, target)


def mobbed_by(who: Fighter) -> Fighter | None:
    """The one target of a declared physical attack."""
    action = who.declared
    if action is None or action.others is not None or who.sheet.find_attack(action.kind, action.item) is None:
        return None
    return action.target


def try_again(scene: Combat, who: Fighter) -> None:
    """A sixth attacker is refused, and may do something else once the others have acted."""
    planned = who.declared
    if planned is None:
        return
    scene.table.tell("crowded_out", who, planned.target)
    action = tactics.declare(scene, who)
    if scene.table.asking:
        action = scene.table.ask(offers.declaration(scene, who, action))
    who.declared = None if action.kind == "wait" else action
    target = mobbed_by(who)
    if target is not None:
        target.set_upon_by += 1
    combat(scene, [who])


def carry_out(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    if action.kind in CHALLENGES or who.sheet.find_attack(action.kind, action.item) is not None:
        first = _announce(scene, who, action, action.only_target())
        attack.fight(scene, [first], action.only_target())
        _spray(scene, first, action)
    else:
        scene.table.tell_action(who, action)
        rule_for(ACTIONS, action.kind)(scene, who, action)


def _reload(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    who.must_reload = ""


def _move(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    scene.release(who)
    count = action.number("steps") or movement.MOST_STEPS
    movement.walk(scene, who, action.only_target(), count, action.has("away"))


def _means(who: Fighter, action: Action[Fighter]) -> Attack:
    return who.sheet.find_attack(action.kind, action.item) or CHALLENGES[action.kind]


def _announce(scene: Combat, who: Fighter, action: Action[Fighter], target: Fighter) -> Bid:
    means = _means(who, action)
    if who.holding is not target and means.category == PHYSICAL:
        scene.release(who)
    who.cauldron = who.cauldron and means is not weapons.CAULDRON
    scene.table.tell_action(who, action)
    attack.steel(scene, who, action)
    bid = attack.declare(scene, who, means, action, target)
    if action.has("fully_automatic") and movement.gap(scene, who, target) <= movement.REACH:
        who.must_reload = means.item
    return bid


def _spray(scene: Combat, first: Bid, action: Action[Fighter]) -> None:
    means = _means(first.who, action)
    for other in action.others or []:
        if first.who.out or other.is_gone():
            continue
        nearest = min([movement.gap(scene, first.who, each) for each in action.targets()])
        if nearest <= (means.spray_beyond if scene.measured else 0):
            scene.table.tell("too_near_to_spray", first.who, other, means.spray_beyond)
            continue
        bid = Bid(first.who, first.category, means, action)
        bid.steps = first.steps
        bid.name([])
        attack.fight(scene, [bid], other)


def _flee(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    scene.release(who)
    chaser = movement.chaser(scene, who)
    if chaser is None:
        scene.set_fate(who, FLED)
        return
    attack.steel(scene, who, action)
    bid = Bid(who, PHYSICAL, weapons.FLIGHT, action)
    bid.name([])
    scene.challenged = True
    attack.fight(scene, [bid], chaser)


def open_combat(scene: Combat, who: Fighter) -> None:
    if who.acted:
        return
    action = tactics.open_with(scene, who)
    if scene.table.asking:
        action = scene.table.ask(offers.opening(scene, who, action))
    target = action.target
    if action.kind == "wait":
        return
    offers.use_action(scene, who)
    if target is not None and action.has("surprise"):
        bid = _announce(scene, who, action, target)
        _surprise(scene, bid, target)
        _spray(scene, bid, action)
    else:
        carry_out(scene, who, action)


def _surprise(scene: Combat, bid: Bid, target: Fighter) -> None:
    table = scene.table
    table.tell("calls_surprise", bid.who, target, detail=bid.word.title() or "a_trait")
    choice = tactics.react(scene, target, bid)
    if table.asking:
        choice = table.ask(offers.surprise(scene, target, bid, choice))
    if choice.kind == "surprised":
        target.surprised = True
        table.tell("surprised", target)
        attack.fight(scene, [bid], target)
        target.surprised = False
        return
    said = choice.extra("action")
    answer: Action[Fighter] = (
        Action(said) if said in ("defend", "relent") else Action("strike_back", None, said)
    )
    attack.fight(scene, [bid], target, answer.add("trait", choice.extra("trait")))


ACTIONS: Final[dict[str, Rule]] = {
    "fair_escape": lambda scene, who, action: movement.fair_escape(scene, who),
    "bonecraft": lambda scene, who, action: blow.bonecraft(scene, action.only_target()),
    "reload": _reload,
    "move": _move,
    "flee": _flee,
}
