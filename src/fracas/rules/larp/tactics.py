"""What a sensible person would do. Nothing here changes the scene, and signs are thrown at random."""

from typing import Final, cast

from fracas.engine.choices import YES, Action
from fracas.engine.entries import tags
from fracas.engine.powers import modifiers, restraints
from fracas.engine.powers.tactics import best_with_attack
from fracas.engine.tactics import SPARINGLY, pick_target, plays_for_time, quarry_of, spares, wants_out
from fracas.rules.larp import blood, movement, offers, power_flags, power_tactics, steps
from fracas.rules.larp.beast import FLIGHT
from fracas.rules.larp.bids import PLAIN, Bid
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.sheet import BRUISED, NONE, WOUNDED
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import CATEGORIES, NO_CATEGORY, PHYSICAL
from fracas.rules.larp.weapons import Attack

NOTHING: Final[Action[Fighter]] = Action("spend_nothing")
WAIT: Final[Action[Fighter]] = Action("wait")
RELENT: Final[Action[Fighter]] = Action("relent")


def spend(scene: Combat, who: Fighter) -> Action[Fighter]:
    sheet = who.sheet
    thrifty = sheet.tactics.spending < SPARINGLY
    if thrifty and not sheet.step_1_powers:
        return NOTHING
    uses = blood.uses(scene, who)
    action: Action[Fighter] = Action("spend")
    left = blood.left_this_round(who)
    desperate = who.state() >= WOUNDED
    for use in _wants(scene, who, desperate):
        if use not in uses:
            continue
        power = sheet.step_1_power(use)
        if power is not None:
            if power.price <= left and scene.can_spare(who, power) and _add_if_able(who, action, use, YES):
                left -= power.price
        elif left and not thrifty and (desperate or spares(who, who.blood - 1, sheet.most_blood)):
            amount = min(left, len(uses[use]))
            action.add(use, uses[use][amount - 1])
            left -= amount
    if who.physical_left <= 2 and not thrifty:
        if "prowess" in uses:
            action.add("prowess")
        elif CATEGORIES[PHYSICAL] in uses.get("refresh", []):
            _add_if_able(who, action, "refresh", CATEGORIES[PHYSICAL])
    return action if action.extras else NOTHING


def _add_if_able(who: Fighter, action: Action[Fighter], use: str, value: str) -> bool:
    """Add to the spending of a round, unless the whole could then not be paid."""
    before = action.extras
    action.extras = (before or {}) | {use: value}
    able = not who.sheet.step_1_powers or not blood.objection(who, action)
    if not able:
        action.extras = before
    return able


def _wants(scene: Combat, who: Fighter, desperate: bool) -> list[str]:
    powers = ["celerity"] * (who.sheet.celerity > 1)
    if who.sheet.step_1_powers:
        reactions = [power.offered for power in who.power_hooks.reactions]
        powers = power_tactics.to_pay_for(scene, who) + powers + reactions
    if who.physical_left < 2 and (not who.willpower_left or CATEGORIES[PHYSICAL] in who.refreshed):
        return ["boost"] + powers
    return ["heal"] + powers if desperate else powers + ["heal"] * (who.state() >= BRUISED)


def declare(scene: Combat, who: Fighter) -> Action[Fighter]:
    category = steps.category(scene.phase)
    action = _physical(scene, who) if category == PHYSICAL else _of_the_mind(scene, who, category)
    return restraints.permitted(scene, who, action)


def _physical(scene: Combat, who: Fighter) -> Action[Fighter]:
    if who.holder is not None:
        return (
            _steeled(who, Action("break_free", cast(Fighter, who.holder))) if who.can_bid(PHYSICAL) else WAIT
        )
    if who.frenzy == FLIGHT or (who.frenzy == NONE and _is_beaten(scene, who)):
        return _steeled(who, Action("flee")) if offers.can_flee(scene, who) else WAIT
    if scene.phase == steps.ALACRITY and who.paid_ahead and power_tactics.saves_action(who):
        return WAIT
    power = _power(scene, who, PHYSICAL) if who.sheet.powers_by_step[PHYSICAL] else None
    return power or _attack(scene, who, _target(scene, who), PHYSICAL)


def _of_the_mind(scene: Combat, who: Fighter, category: int) -> Action[Fighter]:
    if not offers.has_powers(scene, who, category):
        return WAIT
    power = _power(scene, who, category) if who.sheet.powers_by_step[category] else None
    if power is None and category in who.sheet.armed_in and _favourite(who).category == category:
        return WAIT if wants_out(scene, who) else _attack(scene, who, _target(scene, who), category)
    return power or WAIT


def _is_beaten(scene: Combat, who: Fighter) -> bool:
    spent = (who.out or not who.can_bid(PHYSICAL)) and not blood.left_this_round(who)
    return wants_out(scene, who) or (
        spent and who.sheet.tactics.flee_at > 0 and not plays_for_time(scene, who)
    )


def _target(scene: Combat, who: Fighter) -> Fighter | None:
    target = pick_target(scene, who)
    if target is None or not target.is_crowded():
        return target
    others = [foe for foe in scene.foes(who) if not foe.is_crowded()]
    return others[0] if others else None


def _favourite(who: Fighter) -> Attack:
    return _best(who, [attack for attack in who.sheet.attacks if who.can_use(attack)])


def _power(scene: Combat, who: Fighter, category: int) -> Action[Fighter] | None:
    return power_tactics.best_action(scene, who, category, who.physical_left + _favourite(who).bonus)


def _attack(scene: Combat, who: Fighter, target: Fighter | None, category: int) -> Action[Fighter]:
    if target is None or (who.frenzy == NONE and plays_for_time(scene, who)):
        return WAIT
    usable = [
        each
        for each in who.sheet.attacks
        if each.category == category
        and who.can_use(each)
        and who.can_bid(category, each.close)
        and offers.can_attack(scene, who, each, target)
    ]
    if not usable:
        return (
            Action("move", target)
            if scene.measured and category == PHYSICAL and who.can_bid(PHYSICAL)
            else WAIT
        )
    if quarry_of(scene, who) is target and usable[-1].kind == "grapple":
        return WAIT if target.holder is not None else Action("grapple", target)
    attack = _best(who, usable)
    if who.must_reload and attack.bare_handed and who.frenzy == NONE and scene.phase != steps.OPENING:
        return Action("reload")
    action = _steeled(who, Action(attack.kind, target, attack.item))
    if who.sheet.attack_powers:
        power = best_with_attack(
            scene, who, attack.tags | who.own_tags() | modifiers.target_tags(who, target)
        )
        if power is not None:
            action.add(power.offered)
    return action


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
    """Roughly what it does, on an arbitrary scale. Of the powers that add damage, it counts those for its manner."""
    sheet = who.sheet
    worth = sheet.worths.get(attack)
    if worth is None:
        hooks, found = sheet.hooks_with_everything(), attack.tags | attack.harm_tags | tags.TARGET_VAMPIRE
        unnamed = found & ~(tags.UNARMED | tags.MELEE | tags.RANGED)
        levels = (
            attack.damage
            + modifiers.damage_from(sheet, hooks, found)
            - modifiers.damage_from(sheet, hooks, unnamed)
        )
        harm = power_flags.HARM_TAGS.get(modifiers.changed_harm(hooks, found), attack.harm_tags)
        severity = 4 if harm & tags.AGGRAVATED else -2 if harm & power_flags.BASHING else 0
        worth = sheet.worths[attack] = attack.hurts * (4 * levels + attack.bonus + severity)
    return worth


def open_with(scene: Combat, who: Fighter) -> Action[Fighter]:
    if wants_out(scene, who):
        return WAIT if movement.bar_to_leaving(scene, who) else Action("fair_escape")
    action = (
        WAIT
        if who.holder is not None or who.frenzy == FLIGHT
        else _attack(scene, who, pick_target(scene, who), PHYSICAL)
    )
    if action.target is None or action.kind == "move":
        return WAIT
    return restraints.permitted(scene, who, action.add("surprise") if who.sheet.surprise else action)


def react(scene: Combat, who: Fighter, bid: Bid) -> Action[Fighter]:
    """The count runs out only where the encounter says that the attacker has surprise."""
    category = offers.resisted_with([bid])
    if bid.who.sheet.surprise or not offers.can_defend(who, bid):
        return Action("surprised")
    reply = defence(scene, who, [bid])
    answer: Action[Fighter] = Action("answer")
    return answer.add("trait", offers.surprise_traits(who, category)[0]).add(
        "action", reply.item or reply.kind
    )


def defence(scene: Combat, who: Fighter, attackers: list[Bid]) -> Action[Fighter]:
    """Striking back brings a weapon's Traits to the defence, so it is taken whenever it is on offer."""
    if not offers.can_defend(who, attackers[0]):
        return RELENT
    if offers.resisted_with(attackers) == NO_CATEGORY:
        return PLAIN
    planned = who.declared
    if (
        not offers.may_strike_back(scene, who)
        or (who.paid_ahead and power_tactics.saves_action(who))
        or (planned is not None and planned.kind == "flee")
    ):
        return _plain(who)
    replies = offers.replies(scene, who, attackers)
    if not replies:
        return _plain(who)
    return _steeled(who, Action("strike_back", None, _best(who, replies).item or offers.FISTS))


def _plain(who: Fighter) -> Action[Fighter]:
    return _steeled(who, Action(PLAIN.kind)) if who.penalty() >= WOUNDED else PLAIN


def retests(scene: Combat, bid: Bid, source: str) -> bool:
    who = bid.who
    power = who.sheet.reaction(source)
    if power is not None:
        return scene.can_spare(who, power)
    if source == "willpower":
        return spares(who, who.willpower_left - 1, who.sheet.willpower)
    return source == "might" or who.sheet.tactics.spending >= SPARINGLY


def spends_stamina(who: Fighter) -> bool:
    return spares(who, who.physical_left - 1, who.sheet.counts[PHYSICAL])
