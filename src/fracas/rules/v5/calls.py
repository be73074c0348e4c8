"""Tests and spending that can interrupt any prompt."""

from typing import Final

from fracas.engine.choices import Action, Offer, numbers, rule_for
from fracas.engine.entries import codes
from fracas.engine.entries.power import Power
from fracas.engine.powers import outcomes, ties
from fracas.engine.powers.actions import ACTIVATE, free_powers, start_named
from fracas.rules.v5 import (
    beast,
    blood,
    blow,
    compulsions,
    damage,
    dice,
    ending,
    offers,
    pools,
    power_effects,
    surprise,
    turn,
)
from fracas.rules.v5.contest import test, wind_up
from fracas.rules.v5.effort import Effort
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.power_tags import HARMS
from fracas.rules.v5.state import Conflict, Rule
from fracas.rules.v5.traits import ATTRIBUTES, DISCIPLINES, PHYSICAL_DISCIPLINES, SKILLS, Traits, arena_of

CALLED_HARMS: Final = [
    *["superficial", "aggravated", "fire", "sunlight"],
    *["willpower", "fall", "electricity", "aggravated_willpower"],
]


def own_calls(scene: Conflict, who: Fighter) -> list[Offer[Fighter]]:
    if who.out:
        return []
    calls: list[Offer[Fighter]] = [Offer(ACTIVATE, item=power.offered) for power in free_powers(scene, who)]
    if blood.can_mend(scene, who):
        calls.append(Offer("mend"))
    if pools.feels_pain(scene, who) and who.can_spend_willpower():
        calls.append(Offer("ignore_pain"))
    if scene.over and blood.can_mend_aggravated(who):
        calls.append(Offer("mend_aggravated"))
    return calls


def _rituals(who: Fighter) -> list[Power]:
    prepared = [power for power in who.profile.held_powers if power.use == codes.PREPARED]
    return [power for power in prepared if not power.quiet and not who.has_in_force(power)]


def storyteller_calls(scene: Conflict, who: Fighter) -> list[Offer[Fighter]]:
    if who.is_gone():
        return []
    calls: list[Offer[Fighter]] = [Offer("damage", extras={"harm": CALLED_HARMS, "levels": numbers(1, 20)})]
    if who.out:
        return calls
    skills = SKILLS + ATTRIBUTES + (PHYSICAL_DISCIPLINES if who.frenzied else DISCIPLINES)
    pool = {"attribute": ATTRIBUTES, "skill": skills, "difficulty": numbers(1, 10)}
    calls += [Offer("test", extras=pool | offers.roll_extras(who)), Offer("ambush")]
    if scene.foes(who):
        calls += [Offer("engage", scene.foes(who)), Offer("disengage")]
    if who.sheet.vampire:
        calls += [
            Offer("rouse_check"),
            Offer("frenzy_test", extras={"provocation": beast.provocations(who)}),
            Offer("compulsion", extras={"which": compulsions.choices(who)}),
        ]
    calls += [Offer("put_in_force", item=power.offered) for power in _rituals(who)]
    if who.sheet.player and ending.can_settle_in_one_roll(scene):
        calls.append(Offer("one_roll", extras={"opposition": list(ending.OPPOSITION)}))
    return calls


def interject(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    rule_for(CALLS, action.kind)(scene, who, action)


def _engage(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    who.close_with(action.only_target())
    scene.table.tell("engaged", who, action.target)


def _frenzy_test(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    beast.resist_frenzy(scene, who, action.extra("provocation") or "provoked")


def _one_roll(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    ending.one_roll(scene, ending.OPPOSITION[action.extra("opposition") or "even"])


def _disengage(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    power_effects.disengage(scene, who)
    scene.table.tell("disengaged", who)


def _damage(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    harm, amount = action.extra("harm"), action.number("levels") or 1
    if harm == "fire" or harm == "sunlight":
        turn.burn(scene, who, harm, amount)
        return
    found, before = HARMS[harm or "superficial"], who.taken
    blow.deal(scene, who, scene.table.sum("storyteller", amount), found, damage.NO_ARMOR)
    ties.after_hurt(scene, who, who.taken - before, found)


def _put_in_force(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    for power in _rituals(who):
        if power.offered == action.item:
            outcomes.activate(scene, who, power)


def _test(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    attribute = action.extra("attribute") or "wits"
    traits = who.sheet.traits(attribute, action.extra("skill") or "awareness", arena_of(attribute))
    roll_test(scene, who, traits, action)


def roll_test(scene: Conflict, who: Fighter, traits: Traits, action: Action[Fighter]) -> tuple[int, str]:
    """The successes and the outcome."""
    effort, difficulty = Effort(who, "test", traits, action), action.number("difficulty") or 1
    successes = test(scene, effort, difficulty) + difficulty
    outcome = dice.verdict(effort.shown, effort.won)
    scene.table.tell("tested", who, detail=outcome)
    wind_up(scene, effort)
    return successes, outcome


CALLS: Final[dict[str, Rule]] = {
    ACTIVATE: lambda scene, who, action: start_named(scene, who, action.item),
    "put_in_force": _put_in_force,
    "compulsion": lambda scene, who, action: compulsions.impose(
        scene, who, action.extra("which") or compulsions.ROLL
    ),
    "mend": lambda scene, who, action: blood.mend(scene, who),
    "mend_aggravated": lambda scene, who, action: blood.mend_aggravated(scene, who),
    "ignore_pain": lambda scene, who, action: blood.ignore_pain(scene, who),
    "rouse_check": lambda scene, who, action: blood.rouse(scene, who, "rouse_check"),
    "ambush": lambda scene, who, action: surprise.ambush(scene, who),
    "engage": _engage,
    "disengage": _disengage,
    "damage": _damage,
    "test": _test,
    "frenzy_test": _frenzy_test,
    "one_roll": _one_roll,
}
