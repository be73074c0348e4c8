"""Virtue tests, frenzy and flight."""

from typing import Final

from fracas.engine.combatant import Combatant
from fracas.engine.entries import tags
from fracas.engine.powers import modifiers, restraints
from fracas.engine.table import Table
from fracas.rules.larp import dice, movement, power_flags
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.sheet import NONE
from fracas.rules.larp.state import Combat

FRENZY: Final = "frenzy"
FLIGHT: Final = "flight"
CAUSES: Final = {
    "smell_of_blood": (FRENZY, 1),
    "sight_of_blood": (FRENZY, 2),
    "danger_to_life": (FRENZY, 2),
    "attacked": (FRENZY, 3),
    "humiliated": (FRENZY, 4),
    "mortal_insult": (FRENZY, 5),
    "lighter": (FLIGHT, 1),
    "torch": (FLIGHT, 2),
    "bonfire": (FLIGHT, 3),
    "burned": (FLIGHT, 4),
    "trapped_in_fire": (FLIGHT, 5),
    "sunlight": (FLIGHT, 5),
    "taste_of_blood": (FRENZY, 3),
    "holy_symbol": (FLIGHT, 3),
    "terror": (FLIGHT, 4),
}


def at_difficulty(cause: str, difficulty: int) -> str:
    """A cause that stands for the same test at another difficulty."""
    return cause if difficulty == CAUSES[cause][1] else f"{cause}/{difficulty}"


def _name(cause: str) -> str:
    return cause if cause in CAUSES else cause.partition("/")[0]


def _state(cause: str) -> str:
    """What a failure brings."""
    return CAUSES[_name(cause)][0]


def _difficulty(cause: str) -> int:
    return CAUSES[cause][1] if cause in CAUSES else int(cause.partition("/")[2])


def provoke(scene: Combat, who: Fighter, cause: str) -> None:
    if scene.options.automatic_virtue_tests:
        fall_due(who, cause)


def needs_test(who: Fighter, cause: str) -> bool:
    beyond_it = who.frenzy == FLIGHT or who.frenzy == _state(cause)
    return who.sheet.vampire and not beyond_it and cause not in who.virtue_tests_passed


def fall_due(who: Fighter, cause: str) -> None:
    if needs_test(who, cause) and cause not in who.virtue_tests_due:
        who.virtue_tests_due = who.virtue_tests_due + [cause]


def call_for_test(scene: Combat, who: Fighter, cause: str, in_combat: bool) -> None:
    """In combat it waits for step 8."""
    if not needs_test(who, cause):
        scene.table.tell("no_virtue_test", who, detail=_name(cause))
        return
    if in_combat and cause in who.virtue_tests_due:
        return
    fall_due(who, cause)
    if in_combat:
        scene.table.tell("virtue_test_due", who)
    else:
        make_tests(scene, who)


def virtue_count(virtue: int, blood: int, cause: str) -> int:
    return min(virtue, blood) if _state(cause) == FRENZY else virtue


def passes(table: Table, who: Combatant, count: int, cause: str) -> bool:
    return dice.static_challenge(table, who, count, _difficulty(cause)) == dice.WIN


def make_tests(scene: Combat, who: Fighter) -> None:
    while who.virtue_tests_due and not who.out:
        cause = who.virtue_tests_due[0]
        who.virtue_tests_due = who.virtue_tests_due[1:]
        if needs_test(who, cause):
            _test(scene, who, cause)


def _test(scene: Combat, who: Fighter, cause: str) -> None:
    table = scene.table
    state = _state(cause)
    if state == FRENZY and who.power_hooks.triggered and _is_averted(scene, who):
        if who.frenzy == NONE:
            who.virtue_tests_passed = who.virtue_tests_passed + [cause]
        return
    name = "self_control" if state == FRENZY else "courage"
    virtue = who.sheet.self_control if state == FRENZY else who.sheet.courage
    if who.power_hooks.traits:
        virtue += modifiers.trait_bonus(scene, who, name, virtue)
    virtue -= who.abilities_spent.count(state)
    bonus = _from_powers(scene, who, name) if who.power_hooks.rolls else 0
    table.tell("virtue_test", who, detail=_name(cause))
    passed = passes(table, who, virtue_count(virtue, who.blood, cause) + bonus, cause)
    if not passed and virtue > 0 and table.confirm(who, "retest_virtue", True):
        who.abilities_spent = who.abilities_spent + [state]
        table.tell("retests", who, detail="a_virtue_trait")
        passed = passes(table, who, virtue_count(virtue - 1, who.blood, cause) + bonus, cause)
    if passed:
        who.virtue_tests_passed = who.virtue_tests_passed + [cause]
        table.tell("kept_control", who)
    else:
        lose_control(scene, who, state)


def _is_averted(scene: Combat, who: Fighter) -> bool:
    """Whether a power takes the place of the test. Its target is the nearest foe in sight who is calm."""
    seen = [foe for foe in scene.foes(who) if foe.frenzy == NONE and restraints.perceives(who, foe)]
    gaps = [movement.gap(scene, who, foe) for foe in seen]
    return len(seen) > 0 and scene.moment(power_flags.PROVOKED, who, seen[gaps.index(min(gaps))])


def lose_control(scene: Combat, who: Fighter, state: str) -> None:
    who.frenzy = state
    who.has_frenzied = True
    scene.table.tell(f"falls_into_{state}", who)
    if state == FRENZY:
        scene.moment(power_flags.FRENZIED, who, None)


def _from_powers(scene: Combat, who: Fighter, virtue: str) -> int:
    bonus = scene.table.pool(who, "virtue_test", dice.PLAIN)
    modifiers.add_to_roll(scene, who, who.power_hooks, bonus, tags.FRENZY | who.own_tags(), virtue, "")
    bonus.use_effects()
    return bonus.total


def bar_to_talking_down(scene: Combat, who: Fighter) -> str:
    if not scene.over:
        return "not_during_combat"
    return "cause_remains" if who.burning or who.sunlight != NONE else ""


def calm(scene: Combat, who: Fighter) -> None:
    who.frenzy = NONE
    scene.table.tell("calmed", who)
