"""A combat: one to five attackers, one defender, one throw."""

from typing import Final

from fracas.engine.choices import Action
from fracas.engine.entries import tags
from fracas.engine.entries.codes import ATTACKING
from fracas.engine.entries.hooks import InForce
from fracas.engine.powers import attacks, durations
from fracas.rules.larp import beast, blood, blow, challenge, endings, movement, offers, power_tags, tactics
from fracas.rules.larp.bids import COVER, PLAIN, Bid
from fracas.rules.larp.dice import LOSS, TIE, WIN
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.sheet import WOUNDED
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import NO_CATEGORY, PHYSICAL
from fracas.rules.larp.weapons import CONTEST, POWER, Attack

RELENT: Final = "relent"
UNPROVOKING: Final = ["flee", "break_free", "physical_challenge", CONTEST]


def declare(scene: Combat, who: Fighter, attack: Attack, action: Action[Fighter], target: Fighter) -> Bid:
    """Take any steps, and name the Trait."""
    bid = Bid(who, attack.traits, attack, action)
    bid.aim(scene, target)
    if attack.category == PHYSICAL and who.holder is None and attack.kind != POWER and attack.kind != CONTEST:
        needed = movement.steps_to_reach(scene, who, target) if attack.close else 0
        bid.steps = min(movement.MOST_STEPS - 1, max(action.number("steps"), needed))
        movement.walk(scene, who, target, bid.steps, attack.ranged and action.has("away"))
    if attack.close and attack.kind != CONTEST:
        who.close_to = target
    who.foe = target
    who.wielding = attack.item
    if target.foe is None or target.foe.out:
        target.foe = who
    scene.challenged = True
    bid.name([])
    return bid


def fight(
    scene: Combat, attackers: list[Bid], defender: Fighter, answer: Action[Fighter] | None = None
) -> int:
    """How the last attacker fared. `answer` is a defence that has been given already, as to a call of surprise."""
    table = scene.table
    attackers = [bid for bid in attackers if _goes_ahead(scene, bid, defender)]
    attackers = [bid for bid in attackers if _can_bid(scene, bid)]
    if not attackers:
        return LOSS
    answer = answer or _answer(scene, attackers, defender)
    in_force = defender.in_force
    defences = _cover(scene, attackers, defender, answer)
    _name_negatives(scene, attackers, defences)
    signs: list[int] = []
    if len(defences) > 1:
        signs = table.throw_together([bid.hand(scene) for bid in attackers[: len(defences)] + defences[:1]])
    has_hurt = False
    result = LOSS
    for at, bid in enumerate(attackers):
        if bid.who.out or defender.is_gone():
            continue
        result = WIN
        if at < len(defences) and not defender.out:
            result = _meet(scene, bid, defences[at], signs, at)
        else:
            table.tell("helpless" if defender.out else "relents", defender, bid.who)
        if result == WIN:
            blow.land(scene, bid, defender)
        elif bid.attack is not None and bid.attack.blast:
            blow.graze(scene, bid, bid.attack, defender)
        if result == LOSS and not has_hurt:
            has_hurt = _strikes_back(scene, defences[at], bid.who, attackers[at + 1 : len(defences)])
        if _is_an_assault(bid):
            beast.provoke(scene, defender, "attacked")
    if defences and defences[0].attack is not None:
        finish(scene, defences[0])
        end_action(scene, defender, in_force)
    return result


def _name_negatives(scene: Combat, attackers: list[Bid], defences: list[Bid]) -> None:
    for at, defence in enumerate(defences):
        challenge.name_negative(scene, attackers[at], defence)
        if not at:
            challenge.name_negative(scene, defence, attackers[at])


def surprise(scene: Combat, bid: Bid, target: Fighter) -> int:
    """A `fight` that begins with the count of six."""
    table = scene.table
    table.tell("calls_surprise", bid.who, target, detail=bid.word.title() or "a_trait")
    choice = tactics.react(scene, target, bid)
    if table.asking:
        choice = table.ask(offers.surprise(scene, target, bid, choice))
    if choice.kind == "surprised":
        target.surprised = True
        table.tell("surprised", target)
        result = fight(scene, [bid], target)
        target.surprised = False
        return result
    said = choice.extra("action")
    answer: Action[Fighter] = (
        Action(said) if said in ("defend", "relent") else Action("strike_back", None, said)
    )
    return fight(scene, [bid], target, answer.add("trait", choice.extra("trait")))


def _goes_ahead(scene: Combat, bid: Bid, defender: Fighter) -> bool:
    """Let the powers on either side answer an attack. The engine has let them answer a power already."""
    who = bid.who
    if bid.tags & tags.ATTACK:
        if who.power_hooks.triggered and scene.moment(ATTACKING, who, defender, 0, bid.tags):
            scene.table.tell("attack_goes_astray", who, defender)
            return False
        if defender.power_hooks.triggered and not attacks.goes_ahead(scene, who, defender, bid.tags):
            return False
    if defender.in_force and bid.is_hostile():
        endings.on_attack(scene, who, defender)
    return True


def finish(scene: Combat, bid: Bid) -> None:
    """After an attack on any number of targets: pay for what went with it, and end what lasted until then."""
    if (bid.chosen or bid.who.in_force) and bid.is_hostile():
        attacks.finish(scene, bid.who, bid.hooks())


def end_action(scene: Combat, who: Fighter, in_force: list[InForce]) -> None:
    """`in_force` is what was on them as the action began."""
    if in_force:
        durations.end_action(scene, who, in_force)


def _is_an_assault(bid: Bid) -> bool:
    attack = bid.attack
    return attack is not None and attack.resisted_with == PHYSICAL and attack.kind not in UNPROVOKING


def ignore_wounds_if_declared(scene: Combat, who: Fighter, action: Action[Fighter]) -> None:
    if action.has("ignore_wounds") and offers.can_ignore_wounds(who):
        blood.ignore_wounds(scene, who)


def _can_bid(scene: Combat, bid: Bid) -> bool:
    if bid.at_risk() > bid.who.traits(bid.category):
        scene.table.tell("cannot_bid", bid.who)
        return False
    _tell_bid(scene, bid, "bids", None)
    return True


def _tell_bid(scene: Combat, bid: Bid, what: str, against: Fighter | None) -> None:
    if scene.table.narrating and bid.category != NO_CATEGORY:
        if bid.stakes > 1:
            what += "_wounded" if bid.stakes == 2 and bid.who.penalty() >= WOUNDED else "_more"
        scene.table.tell(what, bid.who, against, bid.stakes, bid.word.title() or "a_trait")


def _answer(scene: Combat, attackers: list[Bid], defender: Fighter) -> Action[Fighter]:
    planned = defender.declared
    if (
        planned is not None
        and offers.may_strike_back(scene, defender)
        and offers.can_defend(defender, attackers[0])
    ):
        reply = defender.repertoire().find_attack(planned.kind, planned.item)
        for bid in attackers:
            mutual = planned.target is bid.who and planned.others is None and bid.category == PHYSICAL
            if mutual and reply is not None and reply in offers.replies(scene, defender, attackers):
                return planned
    answer = tactics.defence(scene, defender, attackers)
    return (
        scene.table.ask(offers.defence(scene, defender, attackers, answer)) if scene.table.asking else answer
    )


def _cover(scene: Combat, attackers: list[Bid], defender: Fighter, answer: Action[Fighter]) -> list[Bid]:
    """A bid against each attacker in turn, for as long as the defender has Traits."""
    if answer.kind == RELENT or defender.out:
        return []
    ignore_wounds_if_declared(scene, defender, answer)
    reply = None if answer.kind == PLAIN.kind else offers.reply_named(defender, answer)
    defences: list[Bid] = []
    taken: list[str] = []
    risked = 0
    for bid in attackers[: answer.number("only_against") or len(attackers)]:
        attack = bid.attack
        assert attack is not None
        defence = Bid(defender, attack.against if reply is None else reply.traits, reply, answer)
        defence.defending = True
        defence.cover = COVER[defender.cover] if attack.ranged else 0
        if reply is None:
            defence.meet(bid)
        else:
            defence.aim(scene, bid.who)
        defence.name(taken)
        risked += defence.at_risk()
        if risked > defender.traits(defence.category):
            break
        taken.append(defence.word)
        defences.append(defence)
        if reply is not None and reply.ranged:
            bid.cover = COVER[bid.who.cover]
        _tell_bid(scene, defence, "defends", bid.who)
    if reply is not None and defences:
        defender.use_action()
        defender.wielding = reply.item
        endings.on_acting(scene, defender)
        scene.table.tell("strikes_back_with" if reply.item else "strikes_back", defender, detail=reply.item)
    return defences


def _meet(scene: Combat, bid: Bid, defence: Bid, signs: list[int], at: int) -> int:
    """`signs` are a mob's, with the defender's last. There are none yet if it is one against one."""
    # A Negative Trait can raise the stakes past what someone has left.
    if bid.at_risk() > bid.who.traits(bid.category):
        scene.table.tell("cannot_bid", bid.who)
        return TIE
    if defence.at_risk() > defence.who.traits(defence.category):
        scene.table.tell("relents", defence.who, bid.who)
        return WIN
    if bid.who.power_hooks.reactions or defence.who.power_hooks.reactions:
        _mark_if_deadly(bid, defence)
        _mark_if_deadly(defence, bid)
    if signs:
        return challenge.settle(
            scene, bid, defence, challenge.judge(scene, bid, defence, signs[at], signs[-1])
        )
    return challenge.settle(scene, bid, defence, challenge.throw(scene, bid, defence))


def _mark_if_deadly(bid: Bid, other: Bid) -> None:
    """Whether the other side's weapon, by its own damage, would take them past the end of their track."""
    who, attack = bid.who, other.attack
    harmful = attack is not None and attack.hurts and not attack.harm_tags & power_tags.BASHING
    if attack is not None and harmful and who.damage() + attack.damage - who.armor_left > who.sheet.levels:
        bid.tags |= power_tags.DEADLY


def _strikes_back(scene: Combat, defence: Bid, loser: Fighter, later: list[Bid]) -> bool:
    """Whether the defender has hurt the one attacker whom they may."""
    who = defence.who
    reply = defence.attack
    if reply is None or not offers.reaches(scene, who, reply, loser):
        return False
    more_to_come = False
    for bid in later:
        more_to_come = more_to_come or offers.reaches(scene, who, reply, bid.who)
    if more_to_come and not scene.table.confirm(who, "hurt_this_one", True, loser):
        return False
    blow.land(scene, defence, loser)
    beast.provoke(scene, loser, "attacked")
    return True
