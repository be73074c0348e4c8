"""Frenzy, and what a Messy Critical or a Bestial Failure brings."""

from typing import Final

from fracas.engine.choices import NO, YES
from fracas.engine.combatant import Combatant
from fracas.engine.entries import tags
from fracas.engine.powers import modifiers
from fracas.engine.table import Table
from fracas.rules.v5 import damage, dice
from fracas.rules.v5.fighter import CALM, MOST_HUNGER, MOST_STAINS, Fighter
from fracas.rules.v5.state import Conflict

PROVOCATIONS: Final = {
    "provoked": ("fury", 2),
    "friend_killed": ("fury", 2),
    "touchstone_hurt": ("fury", 3),
    "touchstone_killed": ("fury", 4),
    "sight_of_blood": ("hunger", 2),
    "taste_of_blood": ("hunger", 3),
    "forced_to_rouse": ("hunger", 4),
    "bonfire": ("terror", 2),
    "burned": ("terror", 2),
    "burning_building": ("terror", 3),
    "filtered_sun": ("terror", 3),
    "direct_sun": ("terror", 4),
}
TEMPTED_AT: Final = 4
CONSEQUENCES: Final = [
    "none",
    "stain",
    "compulsion",
    "masquerade_breach",
    "aggravated_wound",
    "more_hunger",
    "other",
]


def provocations(who: Fighter) -> list[str]:
    return [name for name in PROVOCATIONS if name != "sight_of_blood" or who.hunger >= TEMPTED_AT]


def frenzy_roll(
    table: Table,
    who: Combatant,
    willpower: int,
    humanity: int,
    provocation: str,
    scene: Conflict | None = None,
) -> tuple[int, str]:
    """The successes, and `frenzy`, `resisted` or `critical`. A Willpower roll has no Hunger dice."""
    pool = table.pool(who, "frenzy_test", dice.CONTEST)
    pool.base("willpower", willpower)
    pool.base("humanity", humanity // 3)
    pool.difficulty = PROVOCATIONS[provocation][1]
    if scene is not None and isinstance(who, Fighter):
        modifiers.add_to_roll(scene, who, who.power_hooks, pool, tags.FRENZY, "", "")
    tally = table.roll(pool.close(1, general=False))
    successes = pool.successes(tally)
    if successes < pool.difficulty:
        return successes, "frenzy"
    return successes, "critical" if dice.features(tally) & dice.PAIR else "resisted"


def resist_frenzy(scene: Conflict, who: Fighter, provocation: str) -> None:
    if who.frenzied:
        return
    table = scene.table
    table.tell("provoked", who, detail=provocation)
    outcome = table.stage(
        lambda: frenzy_roll(table, who, who.free_willpower(), who.sheet.humanity, provocation, scene)[1]
    )
    if outcome == "frenzy":
        set_frenzy(who, PROVOCATIONS[provocation][0])
        table.tell("frenzied", who, detail=who.frenzy)
    elif outcome == "resisted":
        damage.lose_turn(scene, who)
        table.tell("resisted_frenzy", who)
    else:
        table.tell("mastered_frenzy", who)


def set_frenzy(who: Fighter, frenzy: str) -> None:
    who.frenzy = frenzy
    who.frenzied = frenzy != CALM
    who.has_frenzied = who.has_frenzied or who.frenzied


def face_bane(scene: Conflict, who: Fighter, provocation: str) -> None:
    """The first touch of fire or sun in a conflict provokes terror, if the Storyteller agrees."""
    if who.sheet.vampire and not who.out and not who.faced_bane:
        if scene.table.rule("terror", [NO, YES], YES, who) == YES:
            resist_frenzy(scene, who, provocation)
        who.faced_bane = True


def consequence(scene: Conflict, who: Fighter, messy: bool) -> None:
    what = "messy_critical" if messy else "bestial_failure"
    who.was_messy = who.was_messy or messy
    scene.table.tell(what, who)
    picked = scene.table.rule(what, CONSEQUENCES, "none", who)
    if picked == "none":
        return
    if picked == "stain":
        who.stains = min(MOST_STAINS, who.stains + 1)
    elif picked == "more_hunger":
        who.hunger = min(MOST_HUNGER, who.hunger + 1)
    scene.table.tell("consequence", who, detail=picked)
    if picked == "aggravated_wound":
        damage.mark_health(scene, who, scene.table.sum("the_beast", 1), True)
        damage.check_health(scene, who)
