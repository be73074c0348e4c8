"""The outcomes that are the d10 editions' own, and too odd for the shared vocabulary."""

from collections.abc import Callable
from typing import Final, cast

from fracas.engine.choices import Action, Offer, Question
from fracas.engine.combatant import TORPOR
from fracas.engine.dice import Total
from fracas.engine.powers import restraints
from fracas.rules.d10 import beast, feeding, health, movement, pools, willpower
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.harms import AGGRAVATED, LETHAL, UNSOAKED
from fracas.rules.d10.state import Skirmish

# It is given the power's user, the one to whom the outcome happens, and its amount.
Effect = Callable[[Skirmish, Fighter, Fighter, int], None]


class Handler:
    def __init__(self, phrase: str, effect: Effect) -> None:
        self.phrase: Final = phrase
        self.effect: Final = effect


def _if_standing(rule: Callable[[Skirmish, Fighter], None]) -> Effect:
    return lambda scene, who, subject, amount: None if subject.out else rule(scene, subject)


def _passes_the_beast(scene: Skirmish, who: Fighter, subject: Fighter, successes: int) -> None:
    people = [other for other in scene.others(who) if restraints.perceives(who, other)]
    if not people:
        beast.succumb(scene, who, beast.FRENZY)
        return
    chosen = people[0]
    if successes < 2 and len(people) > 1:
        chosen = people[scene.table.roll_dice(who, "chance", Total(len(people))) - 1]
    elif successes > 1 and scene.table.asking:
        question = Question(who, "beast_target", [Offer("pick", people)], Action("pick", chosen))
        chosen = scene.table.ask(question).only_target()
    beast.succumb(scene, chosen, beast.FRENZY)
    if successes == 2:
        _pay_for_the_beast(scene, who)


def _pay_for_the_beast(scene: Skirmish, who: Fighter) -> None:
    prices = ["next_turn", "a_wound"] + ["a_willpower"] * (willpower.spendable(who) > 0)
    price = scene.table.choose(who, "beast_price", prices, prices[-1])
    if price == "a_willpower":
        willpower.pay(scene, who, "the_beast")
    elif price == "a_wound":
        health.wound(scene, who, scene.table.sum("the_beast", 1), LETHAL | UNSOAKED)
    else:
        who.loses_action = True
        scene.table.tell("loses_next_turn", who)


def _disarms(scene: Skirmish, who: Fighter) -> None:
    if not movement.disarm(scene, who):
        scene.table.tell("nothing_to_drop", who)


def _withers(scene: Skirmish, who: Fighter) -> None:
    if who.sheet.vampire and pools.rated(scene, who, "stamina", who.stamina()) <= 0:
        scene.set_fate(who, TORPOR)


def _latches(scene: Skirmish, who: Fighter, subject: Fighter, amount: int) -> None:
    if who.latched_on is not subject:
        who.latched_on = subject
        who.fed_in = scene.turn


def _slips_free(scene: Skirmish, who: Fighter) -> None:
    scene.release(who)
    if who.holder is not None:
        scene.release(cast(Fighter, who.holder))


def _rallies(scene: Skirmish, who: Fighter, subject: Fighter, levels: int) -> None:
    healed = health.clear(subject, levels, 0)
    healed += health.clear(subject, levels - healed, AGGRAVATED)
    scene.table.tell("healed", subject, amount=healed)
    health.check(scene, subject)


HANDLERS: Final = {
    "calms": Handler("any frenzy ends for {subject}", _if_standing(beast.calm)),
    "frenzies": Handler(
        "{subject} frenzies, with no roll",
        _if_standing(lambda scene, who: beast.succumb(scene, who, beast.FRENZY)),
    ),
    "panics": Handler(
        "{subject} is seized by Rötschreck, with no roll",
        _if_standing(lambda scene, who: beast.succumb(scene, who, beast.ROTSCHRECK)),
    ),
    "rolls_to_calm": Handler(
        "{subject} rolls the Virtue at 6 to come out of a frenzy", _if_standing(beast.try_to_come_out)
    ),
    "passes_the_beast": Handler(
        "someone else frenzies, by {amount}: with 1 anyone at random, with 2 one who is chosen for the price of "
        "the next turn, 1 Willpower or 1 lethal, and with 3 one who is chosen for nothing",
        _passes_the_beast,
    ),
    "disarms": Handler("{subject} drops a weapon", _if_standing(_disarms)),
    "draws_blood": Handler(
        "the user takes blood equal to {amount} from {subject}",
        lambda scene, who, subject, amount: feeding.drink(scene, who, subject, amount, False),
    ),
    "withers": Handler("a vampire left with no Stamina falls into torpor", _if_standing(_withers)),
    "latches": Handler("the user may feed on {subject} from the next turn", _latches),
    "slips_free": Handler("{subject} is clear of any hold", _if_standing(_slips_free)),
    "rallies": Handler("{subject} heals levels of any kind equal to {amount}", _rallies),
}
