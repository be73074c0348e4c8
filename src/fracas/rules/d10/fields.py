"""What a file, edit or query may say in either edition."""

from typing import Any

from fracas.engine.choices import Action
from fracas.engine.combatant import Combatant
from fracas.engine.errors import FieldError
from fracas.engine.fields import Choice, Field, Many, Number, Switch, Text, choice, ratings
from fracas.engine.ruleset import SnapshotForms
from fracas.rules.d10.beast import FRENZY, ROTSCHRECK
from fracas.rules.d10.fighter import CALM
from fracas.rules.d10.sheet import MOST_LEVELS, Sheet
from fracas.rules.d10.traits import ATTRIBUTES, DISCIPLINES, VIRTUES
from fracas.rules.d10.weapons import ABILITY_FOR

ROLLS = [
    "attack",
    "dodge",
    "parry",
    "soak",
    "initiative",
    "struggle",
    "footwork",
    "healing",
    "test",
    FRENZY,
    ROTSCHRECK,
    "power",
    "resistance",
]

SNAPSHOT_FORMS = SnapshotForms(
    steps=["begin", "celerity", "end"],
    personal_steps=["ambush", "act", "extra"],
    attributes={
        **dict.fromkeys(("aimed_at", "close_to", "tackled", "bitten"), Combatant),
        **dict.fromkeys(("fired", "paid_in_split"), list[str]),
        "assailants": list[Combatant],
        "plans": list[Action[Any]],
    },
)

OPTIONS: list[Field] = [
    choice("initiative", "Whether initiative is rolled afresh.", "each_turn", "once"),
    Switch("declarations", "Declare slowest first. If not, each chooses on acting.", default=True),
]

STATE: list[Field] = [
    Number("lethal", "Levels of ordinary, lethal damage.", 0, MOST_LEVELS, default=0, lasting=True),
    Number("aggravated", "Levels of aggravated damage.", 0, MOST_LEVELS, default=0, lasting=True),
    Number("blood", "Blood left; full unless given.", 0, 50, lasting=True, supply=True),
    Number("willpower_left", "Willpower left; full unless given.", lasting=True),
    Number("distance", "Yards from those who give no distance.", -10_000, 10_000),
    Number("fire", "Aggravated levels from fire at each turn's end.", 0, 3, default=0),
    Number("sunlight", "Aggravated levels from sunlight at each turn's end.", 0, 3, default=0),
]

EDITABLE: list[Field] = [
    choice("frenzy", "Start or end a frenzy.", CALM, FRENZY, ROTSCHRECK),
    Switch("prone", "On the ground."),
]

WEAPON: list[Field] = [
    choice("type", "How it is used.", *ABILITY_FOR),
    Number("range", "In yards. 25 for a gun, and 5 a dot of Strength for a throw, unless given.", 1, 5000),
    Many("modes", "Ways of firing besides single shots.", Choice("mode", "", ("burst", "auto")), default=[]),
    Switch("scope", "Two more dice after aiming."),
    Number("rounds", "A full magazine. 15, or 30 with modes, or 1 to throw, unless given.", 1, 500),
    Number("loaded", "Rounds left, if it is not full.", 0, 500),
    Number("rate", "The most shots or bursts in a turn; no limit unless given.", 1, 10),
    Number("reload_turns", "How long reloading takes.", 1, 10),
    Switch("energy", "Fire, other energy or magic, against which armour is no help."),
]

ODDS: list[Field] = [
    Text("target_weapon", "What the target parries with."),
    Number("range", "In yards.", 0, 10_000),
    Number("aim", "Actions spent aiming.", 0, 20, default=0),
    Switch("willpower", "The attacker buys a success."),
    Switch("specialty", "The attacker has a specialty that applies."),
    Number("raise_strength", "Dots that the attacker has bought with blood.", default=0),
    Number("raise_dexterity", "Dots that the attacker has bought with blood.", default=0),
    Many("powers", "The attacker's lasting powers that are in force.", default=[]),
    Many("target_powers", "The target's lasting powers that are in force.", default=[]),
]


def sheet_fields(abilities: list[str]) -> list[Field]:
    dots = dict.fromkeys(ATTRIBUTES, 2) | dict.fromkeys(abilities) | dict.fromkeys(VIRTUES, 3)
    return [
        ratings("traits", "Attributes, Abilities and Virtues.", dots, "trait"),
        ratings("disciplines", "Dots in each Discipline.", dict.fromkeys(DISCIPLINES), "Discipline"),
        Many("powers", "Powers by name, besides those that come with the dots.", default=[]),
        Many("specialties", "Each may apply to a roll's 10s.", default=[]),
        Number("generation", "Sets blood, blood a turn and the highest trait.", 3, 16, default=13),
        Number("willpower", "Permanent Willpower.", default=5),
    ]


def check(sheet: Sheet) -> list[str]:
    if sheet.blood > sheet.most_blood:
        whose = "the generation allows" if sheet.vampire else "a mortal can spend"
        raise FieldError(("blood",), f"{whose} only {sheet.most_blood}.")
    return []
