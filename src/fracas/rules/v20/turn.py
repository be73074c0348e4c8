"""Initiative, ambush, and what armour and lack of skill do to any roll."""

from fracas.engine.choices import Action, Offer, Question
from fracas.engine.pool import MOST_DICE, Pool
from fracas.engine.powers import modifiers, restraints
from fracas.engine.tactics import pick_target
from fracas.rules.d10 import attack, blood, dice, offers, pools, tactics, willpower
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.traits import Traits
from fracas.rules.v20.state import V20


def initiative_rating(scene: V20, who: Fighter) -> Pool:
    pool = scene.table.pool(who, "initiative", dice.D10)
    pools.add_trait(scene, who, pool, "dexterity", who.dexterity())
    pools.add_trait(scene, who, pool, "wits", who.sheet.wits)
    if who.power_hooks.order:
        modifiers.add_order(scene, who, pool)
    pool.add("wounds", -who.penalty(scene.turn))
    return pool


def roll_initiative(scene: V20, who: Fighter) -> int:
    pool = initiative_rating(scene, who).close(-MOST_DICE, general=False)
    pool.add_to_one_die()
    return max(0, scene.table.roll(pool) + pool.automatic)


def modify(pool: Pool, who: Fighter, traits: Traits) -> None:
    if traits.dexterous:
        pool.add("armor", -who.sheet.armor_penalty)
    pool.difficulty += traits.unskilled


def ambush(scene: V20, who: Fighter) -> None:
    foes = scene.foes(who)
    if not foes or who.holder is not None or not restraints.can_strike_back(who):
        return
    watcher = max(foes, key=lambda foe: foe.sheet.traits("perception", "alertness").dice)
    stealth = pools.test(scene, who, "stealth", who.sheet.traits("dexterity", "stealth"), dice.USUAL)
    watch = pools.test(
        scene, watcher, "alertness", watcher.sheet.traits("perception", "alertness"), dice.USUAL
    )
    margin = stealth - max(0, watch)
    scene.table.tell("ambushes" if margin > 0 else "spotted", who, watcher, margin)
    if margin > 0:
        _free_attack(scene, who, margin)


def _free_attack(scene: V20, who: Fighter, margin: int) -> None:
    target = pick_target(scene, who)
    action: Action[Fighter] = (
        Action("wait") if target is None else tactics.best_attack(scene, who, target, False)
    )
    if who.sheet.find_attack(action.kind, action.item) is None:
        action = Action("wait")
    action = restraints.permitted(scene, who, action)
    if scene.table.asking:
        question = Question(who, "ambush", offers.attacks(scene, who) + [Offer("wait")], action)
        question.main = True
        question.check = lambda answer: blood.objection(who, answer)
        action = scene.table.ask(question)
    means = who.sheet.find_attack(action.kind, action.item)
    if means is not None:
        scene.table.tell_action(who, action)
        willpower.buy_success(scene, who, action)
        attack.resolve(scene, who, means, action, margin)
