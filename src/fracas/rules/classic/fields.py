"""What a classic file, edit or query may say."""

from fracas.engine.fields import Choice, Field, Group, Many, Number, Switch, choice
from fracas.rules.classic.sheet import ABILITIES
from fracas.rules.classic.spray import MOST_STAKED
from fracas.rules.d10 import fields


def _manoeuvre(name: str, damage: int, impact: int, difficulty: int = 6) -> Group:
    figures = [
        Number("damage", "Added to Strength.", -5, 10, default=damage),
        Number("impact", default=impact),
        Number("difficulty", "", 2, 10, default=difficulty),
    ]
    return Group(name, f"Strength +{damage}, Impact {impact}, difficulty {difficulty}.", figures, default={})


OPTIONS: list[Field] = [
    *fields.OPTIONS,
    Number("soak_base", "Soak is at this difficulty plus the Impact.", default=4),
    Switch("armor_soaks_claws", "Armour helps against claws and fangs.", default=True),
    Number("burst_rounds", "Rounds that a burst uses.", 1, 10, default=3),
    Number("fire_impact", "The Impact of fire.", default=2),
    Number("sunlight_impact", "The Impact of sunlight.", default=4),
    _manoeuvre("punch", 0, 1),
    _manoeuvre("kick", 1, 1, 7),
    _manoeuvre("bite", 0, 2),
    _manoeuvre("claws", 1, 2),
    _manoeuvre("clinch", 0, 1),
]
SHEET = [*fields.sheet_fields(ABILITIES), *fields.STATE]
EDITABLE = [*fields.STATE, *fields.EDITABLE]
WEAPON: list[Field] = [
    Number("damage", "Flat levels, or a gun's damage factor.", 0, 20, required=True),
    Number("impact", "Added to the difficulty of soaking it.", default=2),
    Number("parry", "Dice added to a parry.", default=0),
    Choice(
        "harm",
        "The kind of damage. With none, a hit only brings its `on_hit`.",
        ("lethal", "aggravated", "fire", "sunlight", "none"),
        default="lethal",
    ),
    *fields.WEAPON,
]
ARMOR: list[Field] = [Number("rating", "Its class: dice added to soak.", required=True)]
ODDS: list[Field] = [
    choice("defence", "What the target does.", "none", "dodge", "parry"),
    *fields.ODDS,
    Many(
        "stakes", "A spray's stake on each target in turn, such as 5,4.", Number("stake", "", 1, MOST_STAKED)
    ),
    Number("yards", "The width of a spray: a yard for each target, unless given.", 1, 100),
]
