"""What a V20 file, edit or query may say."""

from fracas.engine.fields import Choice, Field, Number, Switch, choice
from fracas.rules.d10 import fields
from fracas.rules.d10.harms import MARKS
from fracas.rules.d10.sheet import MOST_LEVELS
from fracas.rules.d10.traits import ABILITIES
from fracas.rules.v20.attack import COVER
from fracas.rules.v20.dice import DOUBLING, TENS

OF_TENS: list[Field] = [
    choice("one_cancels_ten", "How much of a doubled 10 a 1 takes away.", *DOUBLING),
    choice("tens", "Whether a 10 counts twice or is rolled again, with a specialty or always.", *TENS),
]
OPTIONS: list[Field] = [
    *fields.OPTIONS,
    Switch("ones_cancel_damage", "1s cancel successes on damage and soak rolls."),
    *OF_TENS,
    Switch("wounds_reduce_damage", "Wound penalties come off Strength-based damage dice."),
    choice("overflow", "Whether one hit can carry past Incapacitated.", "at_once", "next_hit"),
]
STATE: list[Field] = [
    Number("bashing", "Levels of bashing damage.", 0, MOST_LEVELS, default=0, lasting=True),
    *fields.STATE,
    Number("fire_difficulty", "To soak: 3 candle, 5 torch, 7 burner, 9 chemical fire.", 2, 10, default=5),
    Number(
        "sunlight_difficulty",
        "To soak: 3 faint, 5 covered, 7 indirect, 9 cloudy, 10 direct.",
        2,
        10,
        default=10,
    ),
    choice("cover", "Adds 0 to 3 to the difficulty of a shot.", *COVER),
]
SHEET: list[Field] = [
    *fields.sheet_fields(ABILITIES),
    Switch("extra", "Uses the short health track."),
    Switch("ambush", "Tries an ambush as the fight opens."),
    *STATE,
]
EDITABLE = [*STATE, *fields.EDITABLE]
WEAPON: list[Field] = [
    Number("damage", "Dice; added to Strength unless it is a gun.", 0, 20, required=True),
    Choice(
        "harm",
        "The kind of damage. With none, a hit only brings its `on_hit`.",
        [*MARKS, "fire", "sunlight", "none"],
        default="lethal",
    ),
    Switch("stake", "Wooden: paralyses through the heart, and is no bullet."),
    *fields.WEAPON,
]
ARMOR: list[Field] = [
    Number("rating", "Its class: dice added to soak.", required=True),
    Number("dexterity_penalty", "Dice lost from Dexterity pools, if not the usual for its class."),
]
ODDS: list[Field] = [
    choice("defence", "What the target does.", "none", "dodge", "block", "parry"),
    *fields.ODDS,
    Switch("potence", "The attacker has spent blood on Potence."),
    Choice("cover", "The target's cover.", list(COVER)),
]
