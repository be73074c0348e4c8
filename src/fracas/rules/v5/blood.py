"""Rouse checks and what they buy."""

from typing import Final

from fracas.engine.choices import YES, Action
from fracas.engine.combatant import TORPOR, Combatant
from fracas.engine.entries.power import Power
from fracas.engine.powers import durations
from fracas.engine.powers.actions import POWER, start_named
from fracas.engine.table import Table
from fracas.rules.v5 import beast, damage, dice, power_flags
from fracas.rules.v5.blood_potency import BANE_SEVERITY, MENDED, ROUSE_REROLL
from fracas.rules.v5.fighter import MOST_HUNGER, TEMPTED_AT, Fighter
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.traits import Traits

ROUSES_FOR_AGGRAVATED: Final = 3
# The extras of most of the actions that tactics take. They share them, and so are known without a look inside.
SURGE_ALONE: Final = {"surge": YES}


def passes_rouse(table: Table, who: Combatant, reroll: bool) -> bool:
    return table.roll_dice(who, "rouse_check", dice.ROUSE, 2 if reroll else 1) > 0


def rouse(scene: Conflict, who: Fighter, reason: str, reroll: bool = False, oblivion: bool = False) -> None:
    """One who has left by the power's own doing still pays for it."""
    if who.out and (not who.has_left() or who.hunger >= MOST_HUNGER):
        return
    if who.hunger >= MOST_HUNGER:
        beast.resist_frenzy(scene, who, "forced_to_rouse")
    elif not (
        _passes_for_oblivion(scene, who, reroll) if oblivion else passes_rouse(scene.table, who, reroll)
    ):
        _grow_hungrier(scene, who, reason)


def _grow_hungrier(scene: Conflict, who: Fighter, reason: str) -> None:
    who.hunger += 1
    scene.table.tell("hungrier", who, amount=who.hunger, detail=reason)
    if who.in_force and who.hunger >= MOST_HUNGER:
        durations.end_on(scene, who, power_flags.STARVING)


def rouse_or_starve(scene: Conflict, who: Fighter, reason: str) -> bool:
    """A Rouse check that is made even at Hunger 5. False if it would take them past that, which is torpor."""
    if passes_rouse(scene.table, who, False):
        return True
    if who.hunger >= MOST_HUNGER:
        return False
    _grow_hungrier(scene, who, reason)
    return True


def rouse_for_power(scene: Conflict, who: Fighter, power: Power) -> None:
    reroll = 0 < power.level <= ROUSE_REROLL[who.potency()]
    rouse(scene, who, power.called, reroll, power.discipline == "oblivion")


def _passes_for_oblivion(scene: Conflict, who: Fighter, reroll: bool) -> bool:
    """A 1 or a 10 is a Stain. Of two dice the user keeps either, which is a choice only between a Stain and Hunger."""
    table = scene.table
    tally = table.roll_dice(who, "rouse_check", dice.OBLIVION_ROUSE, 2 if reroll else 1)
    if tally // dice.CLEAN_PASS & 3:
        return True
    passed, clean = tally // dice.STAINED_PASS & 3 > 0, tally // dice.CLEAN_FAIL & 3 > 0
    if passed and clean:
        advice = "take_stain" if who.hunger >= TEMPTED_AT else "take_hunger"
        passed = table.choose(who, "oblivion_die", ["take_hunger", "take_stain"], advice) == "take_stain"
        clean = not passed
    if not clean and damage.stain(who, 1):
        table.tell("gained", who, amount=1, detail="stains")
    return passed


def bane_severity(scene: Conflict, who: Fighter) -> int:
    severity = BANE_SEVERITY[who.feeding_potency()]
    return max(0, severity - scene.options.first_printing) if who.sheet.vampire else 0


def pay_for_surge(scene: Conflict, who: Fighter, traits: Traits, discipline: str) -> None:
    reroll = who.power_hooks.has_for(
        power_flags.SURGE_REROLL, discipline, traits.tags, traits.attribute, traits.skill
    )
    for _ in range(max(1, bane_severity(scene, who)) if who.has(power_flags.COSTLY_SURGE) else 1):
        rouse(scene, who, "blood_surge", reroll)


def can_mend(scene: Conflict, who: Fighter) -> bool:
    return (who.mended_in != scene.turn or scene.over) and has_wounds_to_mend(scene, who)


def has_wounds_to_mend(scene: Conflict, who: Fighter) -> bool:
    return _mendable(scene, who) > 0 and who.can_rouse()


def _mendable(scene: Conflict, who: Fighter) -> int:
    if who.has(power_flags.NO_HEALING):
        return 0
    return who.superficial if scene.over else who.superficial - who.bane_defied


def mend(scene: Conflict, who: Fighter) -> None:
    mended = min(MENDED[who.potency()], _mendable(scene, who))
    who.superficial -= mended
    who.mended_in = scene.turn
    scene.table.tell("mended", who, amount=mended)
    rouse(scene, who, "mending")


def can_mend_aggravated(who: Fighter) -> bool:
    """Outside a conflict. An injury can be mended in the same way with no box marked."""
    hurt = who.aggravated > 0 or who.mendable_injuries() != 0
    return hurt and who.can_rouse() and not who.mended_tonight and not who.has(power_flags.NO_HEALING)


def mend_aggravated(scene: Conflict, who: Fighter) -> None:
    who.mended_tonight = True
    if who.aggravated:
        who.aggravated -= 1
        scene.table.tell("mended_aggravated", who)
    damage.lift_injury(scene, who)
    for _ in range(ROUSES_FOR_AGGRAVATED):
        if not rouse_or_starve(scene, who, "mending"):
            scene.set_fate(who, TORPOR)
            return


def ignore_pain(scene: Conflict, who: Fighter) -> None:
    who.ignored_pain_in = scene.turn
    scene.table.tell("ignores_pain", who)
    damage.spend_willpower(scene, who)


def prepare(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    """The extras of a declaration that take effect at once, and are then no part of the action."""
    if action.extras is SURGE_ALONE:
        return
    if power := action.take(POWER):
        start_named(scene, who, power)
    if action.take("mend") and can_mend(scene, who):
        mend(scene, who)
    if action.take("ignore_pain") and who.can_spend_willpower():
        ignore_pain(scene, who)
