"""What a sensible person would do. Nothing here changes the scene, and signs are thrown at random."""

from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.tactics import SPARINGLY, pick_target, plays_for_time, quarry_of, spares, wants_out
from fracas.rules.larp import blood, movement, offers, steps
from fracas.rules.larp.beast import FLIGHT
from fracas.rules.larp.bids import PLAIN, Bid
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.sheet import BRUISED, NONE, WOUNDED
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import CATEGORIES, MENTAL, PHYSICAL
from fracas.rules.larp.weapons import AGGRAVATED, BASHING, Attack

NOTHING: Final[Action[Fighter]] = Action("spend_nothing")
WAIT: Final[Action[Fighter]] = Action("wait")
RELENT: Final[Action[Fighter]] = Action("relent")


def spend(scene: Combat, who: Fighter) -> Action[Fighter]:
    sheet = who.sheet
    if sheet.tactics.spending < SPARINGLY:
        return NOTHING
    uses = blood.uses(who)
    action: Action[Fighter] = Action("spend")
    left = blood.left_this_round(who)
    desperate = who.state() >= WOUNDED
    for use in _wants(scene, who, desperate):
        if left and use in uses and (desperate or spares(who, who.blood - 1, sheet.most_blood)):
            amount = min(left, len(uses[use]))
            action.add(use, uses[use][amount - 1])
            left -= amount
    if who.physical_left <= 2 and "prowess" in uses:
        action.add("prowess")
    elif who.physical_left <= 2 and CATEGORIES[PHYSICAL] in uses.get("refresh", []):
        action.add("refresh", CATEGORIES[PHYSICAL])
    return action if action.extras else NOTHING


def _wants(scene: Combat, who: Fighter, desperate: bool) -> list[str]:
    boils = who.sheet.cauldron and who.mental_left > 2
    boils = boils and (not scene.measured or movement.nearest_foe(scene, who) <= movement.REACH)
    powers = ["claws"] + ["cauldron_of_blood"] * boils + ["celerity"] * (who.sheet.celerity > 1)
    if who.physical_left < 2 and (not who.willpower_left or CATEGORIES[PHYSICAL] in who.refreshed):
        return ["boost"] + powers
    return ["heal"] + powers if desperate else powers + ["heal"] * (who.state() >= BRUISED)


def declare(scene: Combat, who: Fighter) -> Action[Fighter]:
    category = steps.category(scene.phase)
    if category != PHYSICAL:
        return _power(scene, who) if category == MENTAL and offers.has_powers(who, MENTAL) else WAIT
    if who.holder is not None:
        return (
            _steeled(who, Action("break_free", cast(Fighter, who.holder))) if who.can_bid(PHYSICAL) else WAIT
        )
    if who.frenzy == FLIGHT or (who.frenzy == NONE and _is_beaten(scene, who)):
        return _steeled(who, Action("flee")) if offers.can_flee(scene, who) else WAIT
    if scene.phase == steps.ALACRITY and who.cauldron:
        return WAIT
    return _attack(scene, who, _target(scene, who))


def _is_beaten(scene: Combat, who: Fighter) -> bool:
    spent = not offers.can_defend(who, PHYSICAL) and not blood.left_this_round(who)
    return wants_out(scene, who) or (
        spent and who.sheet.tactics.flee_at > 0 and not plays_for_time(scene, who)
    )


def _target(scene: Combat, who: Fighter) -> Fighter | None:
    target = pick_target(scene, who)
    if target is None or not target.is_crowded():
        return target
    others = [foe for foe in scene.foes(who) if not foe.is_crowded()]
    return others[0] if others else None


def _power(scene: Combat, who: Fighter) -> Action[Fighter]:
    if who.sheet.bonecraft and who.holding is not None and quarry_of(scene, who) is not who.holding:
        return Action("bonecraft", cast(Fighter, who.holding))
    if not who.cauldron or not who.can_bid(MENTAL):
        return WAIT
    target = pick_target(scene, who)
    if target is not None and movement.steps_to_reach(scene, who, target):
        near = [foe for foe in scene.foes(who) if not movement.steps_to_reach(scene, who, foe)]
        target = near[0] if near else None
    return WAIT if target is None else Action("cauldron_of_blood", target)


def _attack(scene: Combat, who: Fighter, target: Fighter | None) -> Action[Fighter]:
    if target is None or (who.frenzy == NONE and plays_for_time(scene, who)):
        return WAIT
    usable = [
        each
        for each in who.sheet.attacks
        if who.can_use(each)
        and who.can_bid(PHYSICAL, each.close)
        and offers.can_attack(scene, who, each, target)
    ]
    if not usable:
        return Action("move", target) if scene.measured and who.can_bid(PHYSICAL) else WAIT
    if quarry_of(scene, who) is target and usable[-1].kind == "grapple":
        return WAIT if target.holder is not None else Action("grapple", target)
    attack = _best(who, usable)
    if who.must_reload and attack.unarmed and who.frenzy == NONE and scene.phase != steps.OPENING:
        return Action("reload")
    return _steeled(who, Action(attack.kind, target, attack.item))


def _steels(who: Fighter) -> bool:
    """Whether to ignore wounds: with Willpower to spare, or with the last of it to be able to bid at all."""
    if who.penalty() < WOUNDED or not who.willpower_left:
        return False
    needed = who.physical_left < 2 and who.sheet.tactics.spending >= SPARINGLY
    return needed or spares(who, who.willpower_left - 1, who.sheet.willpower)


def _steeled(who: Fighter, action: Action[Fighter]) -> Action[Fighter]:
    return action.add("ignore_wounds") if _steels(who) else action


def _best(who: Fighter, attacks: list[Attack]) -> Attack:
    best = attacks[0]
    for attack in attacks:
        if _worth(who, attack) > _worth(who, best):
            best = attack
    return best


def _worth(who: Fighter, attack: Attack) -> int:
    blunt = attack.harm == BASHING and not (attack.unarmed and who.sheet.potence)
    return attack.hurts * (4 * attack.damage + attack.bonus + 4 * (attack.harm == AGGRAVATED) - 2 * blunt)


def open_with(scene: Combat, who: Fighter) -> Action[Fighter]:
    if wants_out(scene, who):
        return WAIT if movement.bar_to_leaving(scene, who) else Action("fair_escape")
    action = (
        WAIT
        if who.holder is not None or who.frenzy == FLIGHT
        else _attack(scene, who, pick_target(scene, who))
    )
    if action.target is None or action.kind == "move":
        return WAIT
    return action.add("surprise") if who.sheet.surprise else action


def react(scene: Combat, who: Fighter, bid: Bid) -> Action[Fighter]:
    """The count runs out only where the encounter says that the attacker has surprise."""
    category = offers.resisted_with([bid])
    if bid.who.sheet.surprise or not offers.can_defend(who, category):
        return Action("surprised")
    reply = defence(scene, who, [bid])
    answer: Action[Fighter] = Action("answer")
    return answer.add("trait", offers.surprise_traits(who, category)[0]).add(
        "action", reply.item or reply.kind
    )


def defence(scene: Combat, who: Fighter, attackers: list[Bid]) -> Action[Fighter]:
    """Striking back brings a weapon's Traits to the defence, so it is taken whenever it is on offer."""
    if not offers.can_defend(who, offers.resisted_with(attackers)):
        return RELENT
    planned = who.declared
    if (
        not offers.may_strike_back(scene, who)
        or who.cauldron
        or (planned is not None and planned.kind == "flee")
    ):
        return _plain(who)
    replies = offers.replies(scene, who, attackers)
    if not replies:
        return _plain(who)
    return _steeled(who, Action("strike_back", None, _best(who, replies).item or offers.FISTS))


def _plain(who: Fighter) -> Action[Fighter]:
    return _steeled(who, Action(PLAIN.kind)) if who.penalty() >= WOUNDED else PLAIN


def retests(bid: Bid, source: str) -> bool:
    who = bid.who
    if source == "willpower":
        return spares(who, who.willpower_left - 1, who.sheet.willpower)
    return source == "might" or who.sheet.tactics.spending >= SPARINGLY


def spends_stamina(who: Fighter) -> bool:
    return spares(who, who.physical_left - 1, who.sheet.counts[PHYSICAL])


def uses_aegis(who: Fighter) -> bool:
    return who.sheet.tactics.spending >= SPARINGLY
