"""The outcomes that are V5's own, and too odd for the shared vocabulary."""

from collections.abc import Callable
from typing import Final

from fracas.engine.choices import Action
from fracas.engine.entries import codes
from fracas.engine.entries.hooks import InForce
from fracas.engine.powers import durations, modifiers, outcomes, restraints
from fracas.rules.v5 import (
    attack,
    beast,
    blood,
    compulsions,
    damage,
    feeding,
    power_effects,
    power_flags,
    reshaping,
    surprise,
)
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.state import Conflict


class Call:
    """`who` is the power's user, and `subject` the one to whom the outcome happens."""

    def __init__(
        self, scene: Conflict, who: Fighter, subject: Fighter, action: Action[Fighter], amount: int
    ) -> None:
        self.scene: Final = scene
        self.who: Final = who
        self.subject: Final = subject
        self.action: Final = action
        self.amount: Final = amount

    def impose(self, condition: str, amount: int = 1) -> None:
        """As the subject's own."""
        power = self.scene.setup.power(condition)
        firing = outcomes.Firing(self.scene, self.subject, self.subject, power.called, amount)
        outcomes.impose(firing, self.subject, power, 0)


class Handler:
    def __init__(self, phrase: str, rule: Callable[[Call], None]) -> None:
        self.phrase: Final = phrase
        self.rule: Final = rule


def _frenzies(call: Call) -> None:
    """The amount counts from 1 among the kinds of frenzy. Anyone but a vampire rages or flees."""
    frenzy = beast.FRENZIES[(call.amount - 1) % len(beast.FRENZIES)]
    if not call.subject.sheet.vampire:
        call.impose("flees" if frenzy == "terror" else "raging")
    elif not call.subject.power_hooks.has(power_flags.IGNORES_FRENZY, beast.FRENZY_TAGS[frenzy]):
        beast.begin_frenzy(call.scene, call.subject, frenzy)


def _lends_powers(call: Call) -> None:
    """The donor's powers of the Discipline in hand, up to the level that is the amount."""
    scene, donor, drinker = call.scene, call.who, call.subject
    draught, book = donor.power_hooks.action_power(call.action.kind), scene.setup.powers
    if draught is None or book is None or drinker is donor:
        return
    for power in donor.profile.held_powers:
        fits = (
            power.discipline == draught.discipline
            and power.level <= call.amount
            and "amalgam" not in power.spec
        )
        if fits and power.use < codes.CONDITION and power not in drinker.profile.held_powers:
            durations.put_on(scene, drinker, InForce(book.loan(draught, power)))
    scene.moment(power_flags.FED_ON, donor, drinker, 1)


def _searches(call: Call) -> None:
    scene, who = call.scene, call.subject
    for foe in scene.foes(who):
        if (
            restraints.is_hidden(foe)
            and not restraints.perceives(who, foe)
            and surprise.search(scene, who, foe)
        ):
            return
    scene.table.tell("found_nobody", who)


def _surprises(call: Call) -> None:
    call.subject.unseen = True


def _unhinges(call: Call) -> None:
    scene, victim = call.scene, call.subject
    if victim.out or not victim.shaken():
        return
    if victim.sheet.vampire:
        kinds = compulsions.kinds(victim)
        compulsions.impose(
            scene, victim, scene.table.choose(call.who, "inflict_compulsion", kinds, kinds[0], victim)
        )
    else:
        scene.set_fate(victim, damage.BROKEN)


def _entangles(call: Call) -> None:
    victim = call.subject
    if victim.out or call.amount <= 0:
        return
    call.impose("netted", call.amount)
    dots = victim.sheet.dots["dexterity"]
    if dots + modifiers.trait_bonus(call.scene, victim, "dexterity", dots) <= 0:
        call.impose("enmeshed")


def _if_standing(rule: Callable[[Conflict, Fighter], None]) -> Callable[[Call], None]:
    return lambda call: None if call.subject.out else rule(call.scene, call.subject)


def _maim(scene: Conflict, victim: Fighter) -> None:
    damage.injure(scene, victim, damage.BROKEN_LIMB)


HANDLERS: Final = {
    "calms": Handler("any frenzy ends for {subject}", _if_standing(beast.calm)),
    "frenzies": Handler("{subject} frenzies, with no test", _frenzies),
    "tests_to_calm": Handler(
        "if in frenzy, {subject} may test to come out", _if_standing(beast.try_to_come_out)
    ),
    "drinks": Handler(
        "the user takes as many drinks as {amount} at once, each slaking 1 Hunger and dealing 1 Aggravated",
        lambda call: feeding.drink(call.scene, call.who, call.subject, call.amount),
    ),
    "gulps": Handler(
        "the user takes as many drinks as {amount} at once, each slaking 1 Hunger and dealing 1 Superficial",
        lambda call: feeding.drink(call.scene, call.who, call.subject, call.amount, False),
    ),
    "rouses": Handler(
        "{subject} makes a Rouse check",
        _if_standing(
            lambda scene, who: blood.rouse(scene, who, "rouse_check") if who.sheet.vampire else None
        ),
    ),
    "maims": Handler("{subject} loses the use of a limb or of sight, for -3 dice", _if_standing(_maim)),
    "cripples": Handler("{subject} rolls a Crippling Injury", _if_standing(damage.cripple)),
    "lends_powers": Handler(
        "the drinker gains the user's powers of this Discipline, up to level {amount}", _lends_powers
    ),
    "searches": Handler(
        "rolls Resolve + Auspex against each hidden foe's Wits + Obfuscate, to find one", _searches
    ),
    "surprises": Handler("the attack is against Difficulty 1", _surprises),
    "slips_away": Handler(
        "{subject} is clear of any close combat or hold", _if_standing(power_effects.disengage)
    ),
    "unhinges": Handler(
        "if that leaves them Impaired, a mortal breaks and a vampire takes a Compulsion", _unhinges
    ),
    "attacks_self": Handler(
        "{subject} attacks themselves, at Difficulty 1", _if_standing(attack.against_self)
    ),
    "entangles": Handler("{amount} comes off Dexterity, and at 0 they cannot attack", _entangles),
    "reshapes": Handler(
        "as many changes as {amount}, and Protean in all: a Physical dot buys another, a +2 weapon or 2 armour",
        lambda call: reshaping.reshape(call.scene, call.subject, call.amount, False),
    ),
    "reshapes_freely": Handler(
        "as many changes of Vicissitude as {amount}, at no cost in dots",
        lambda call: reshaping.reshape(call.scene, call.subject, call.amount, True),
    ),
}
