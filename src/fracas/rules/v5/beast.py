"""Frenzy, and what a Messy Critical or a Bestial Failure brings."""

from typing import Final

from fracas.engine.choices import NO, YES
from fracas.engine.combatant import Combatant
from fracas.engine.entries import tags
from fracas.engine.powers import modifiers
from fracas.engine.table import Table
from fracas.rules.v5 import compulsions, damage, dice, power_flags
from fracas.rules.v5.fighter import CALM, MOST_HUNGER, TEMPTED_AT, Fighter
from fracas.rules.v5.power_tags import FURY, TERROR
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
FRENZIES: Final = ["fury", "terror", "hunger"]
FRENZY_TAGS: Final = {"fury": FURY, "terror": TERROR, "hunger": 0}
OF_FIRE: Final = ["bonfire", "burned", "burning_building"]
USUAL_DIFFICULTY: Final = 2
CONSEQUENCES: Final = [
    "none",
    "stain",
    "compulsion",
    "masquerade_breach",
    "aggravated_wound",
    "more_hunger",
    "other",
]
WITHOUT_HUNGER: Final = [each for each in CONSEQUENCES if each != "more_hunger"]


def provocations(who: Fighter) -> list[str]:
    return [name for name in PROVOCATIONS if name != "sight_of_blood" or who.hunger >= TEMPTED_AT]


def frenzy_roll(
    table: Table,
    who: Combatant,
    willpower: int,
    humanity: int,
    difficulty: int,
    scene: Conflict | None = None,
    found: int = 0,
) -> tuple[int, str]:
    """The successes, and `frenzy`, `resisted` or `critical`. A Willpower roll has no Hunger dice."""
    pool = table.pool(who, "frenzy_test", dice.CONTEST)
    pool.base("willpower", willpower)
    pool.base("humanity", humanity // 3)
    pool.difficulty = difficulty
    if scene is not None and isinstance(who, Fighter):
        modifiers.add_to_roll(scene, who, who.power_hooks, pool, tags.FRENZY | found, "", "")
        pool.difficulty = max(1, pool.difficulty)
    tally = table.roll(pool.close(1, general=False))
    successes = pool.successes(tally)
    if successes < pool.difficulty:
        return successes, "frenzy"
    return successes, "critical" if dice.features(tally) & dice.PAIR else "resisted"


def resist_frenzy(scene: Conflict, who: Fighter, provocation: str) -> None:
    """A test that no power has caused."""
    if not who.has(power_flags.IGNORES_PROVOCATION):
        provoke(scene, who, provocation)


def provoke(scene: Conflict, who: Fighter, provocation: str, difficulty: int = 0) -> None:
    """`provocation` may be just a kind of frenzy. With no `difficulty`, it has its own."""
    frenzy, usual = PROVOCATIONS.get(provocation, (provocation, USUAL_DIFFICULTY))
    found = FRENZY_TAGS[frenzy] | (tags.FIRE if provocation in OF_FIRE else 0)
    if who.frenzied or who.power_hooks.has(power_flags.IGNORES_FRENZY, found):
        return
    table = scene.table
    table.tell("provoked", who, detail=provocation)
    nearest = scene.nearest(who) if who.power_hooks.triggered else None
    if nearest is not None and scene.moment(
        power_flags.PROVOKED, who, nearest, FRENZIES.index(frenzy) + 1, found
    ):
        return
    outcome = _test(scene, who, found, difficulty or usual)
    if outcome == "frenzy":
        who.frenzy_difficulty = difficulty or usual
        begin_frenzy(scene, who, frenzy)
        scene.moment(power_flags.FRENZIED, who, None)
    elif outcome == "resisted":
        damage.lose_turn(scene, who)
        table.tell("resisted_frenzy", who)
    else:
        table.tell("mastered_frenzy", who)


def _test(scene: Conflict, who: Fighter, found: int, difficulty: int) -> str:
    table, humanity = scene.table, who.sheet.humanity
    return table.stage(
        lambda: frenzy_roll(table, who, who.free_willpower(), humanity, difficulty, scene, found)[1]
    )


def try_to_come_out(scene: Conflict, who: Fighter) -> None:
    difficulty = who.frenzy_difficulty or USUAL_DIFFICULTY
    if who.frenzied and _test(scene, who, FRENZY_TAGS[who.frenzy], difficulty) != "frenzy":
        calm(scene, who)


def begin_frenzy(scene: Conflict, who: Fighter, frenzy: str) -> None:
    set_frenzy(who, frenzy)
    scene.table.tell("frenzied", who, detail=frenzy)


def calm(scene: Conflict, who: Fighter) -> None:
    if who.frenzied:
        set_frenzy(who, CALM)
        scene.table.tell("calmed", who)


def set_frenzy(who: Fighter, frenzy: str) -> None:
    who.frenzy = frenzy
    who.frenzied = frenzy != CALM
    who.has_frenzied = who.has_frenzied or who.frenzied


def face_bane(scene: Conflict, who: Fighter, harm: int, levels: int) -> None:
    """The first touch of fire or sun in a conflict provokes terror, if the Storyteller agrees."""
    if (
        who.sheet.vampire
        and not who.out
        and not who.faced_bane
        and not who.has(power_flags.IGNORES_PROVOCATION)
    ):
        if scene.table.rule("terror", [NO, YES], YES, who) == YES:
            resist_frenzy(scene, who, _sun_on(who, levels) if harm & tags.SUNLIGHT else "burned")
        who.faced_bane = True


def _sun_on(who: Fighter, levels: int) -> str:
    """The condition that they are under, and failing that by how much it burns."""
    named = [sun for sun in ("direct_sun", "filtered_sun") if who.power_hooks.includes_key(sun)]
    return named[0] if named else "direct_sun" if levels > 1 else "filtered_sun"


def consequence(scene: Conflict, who: Fighter, messy: bool, subject: Fighter | None) -> None:
    what = "messy_critical" if messy else "bestial_failure"
    who.was_messy = who.was_messy or messy
    scene.table.tell(what, who)
    if subject is not None or not messy:
        scene.moment(power_flags.MESSY_CRITICAL if messy else power_flags.BEAST_SHOWS, who, subject)
    offered = CONSEQUENCES if who.sheet.vampire else WITHOUT_HUNGER
    picked = scene.table.rule(what, offered, "none", who, not who.profile.player)
    if picked == "none":
        return
    if picked == "stain":
        damage.stain(who, 1)
    elif picked == "more_hunger":
        who.hunger = min(MOST_HUNGER, who.hunger + 1)
    scene.table.tell("consequence", who, detail=picked)
    if picked == "aggravated_wound":
        damage.mark_health(scene, who, scene.table.sum("the_beast", 1), True)
        damage.check_health(scene, who)
    elif picked == "compulsion":
        compulsions.impose(
            scene, who, scene.table.rule("compulsion", compulsions.choices(who), compulsions.ROLL, who)
        )
