"""What a live-action file, edit or query may say."""

from dataclasses import dataclass
from typing import Any

from fracas.engine.errors import FieldError, Path
from fracas.engine.fields import Choice, Field, Group, Many, Number, Switch, Text, choice, ratings
from fracas.engine.shapes import SheetData
from fracas.rules.larp.beast import FLIGHT, FRENZY
from fracas.rules.larp.bids import COVER
from fracas.rules.larp.power_flags import HARM_TAGS
from fracas.rules.larp.sheet import NONE, STATES, Sheet
from fracas.rules.larp.traits import ABILITIES, CATEGORIES, DISCIPLINES
from fracas.rules.larp.weapons import HARMS, USES

MOST_TRAITS = 60
SPECIALS = ["speed", "staking", "high_caliber", "point_blank", "fully_automatic", "spray"]


@dataclass(frozen=True)
class Category(Number):
    """A count of Traits, or the words themselves."""

    def read(self, value: Any, path: Path) -> Any:
        words = isinstance(value, list | tuple) or (isinstance(value, str) and any(map(str.isalpha, value)))
        return Many(self.key, most=self.high).read(value, path) if words else super().read(value, path)

    def describe(self) -> dict[str, Any]:
        return super().describe() | {"or_words": True}


OPTIONS: list[Field] = [
    Switch("opening_challenge", "Open with one challenge before the first round.", default=True),
    choice(
        "virtue_tests",
        "Whether being attacked or burned makes a Virtue test due by itself.",
        "automatic",
        "called",
    ),
]

STATE: list[Field] = [
    *(Number(harm, f"Levels of {harm} damage.", 0, 40, default=0, lasting=True) for harm in HARMS),
    *(
        Number(f"{name}_left", "Traits left, if some are lost.", 0, 2 * MOST_TRAITS, lasting=True)
        for name in CATEGORIES
    ),
    Number("blood", "Blood Traits left; full unless given.", 0, 100, lasting=True, supply=True),
    Number("willpower_left", "Willpower left; full unless given.", 0, 20, lasting=True),
    choice("cover", "Against ranged attacks: 1 or 2 Traits, or cannot be hit.", *COVER),
    Number("distance", "Feet from those who give no distance.", -10_000, 10_000),
    Switch("obfuscated", "Under Obfuscate since before any challenge."),
    choice("sunlight", "1 aggravated a round, or 3 if direct.", NONE, "indirect", "direct"),
    Switch("claws", "Feral Claws are already out."),
    Switch("burning", "On fire: 1 aggravated a round."),
]

EDITABLE = [
    *STATE,
    Number("armor_left", "Levels of armour left.", 0, 20),
    choice("frenzy", "Start or end a frenzy.", NONE, FRENZY, FLIGHT),
]

SHEET: list[Field] = [
    Group(
        "traits",
        "Each category as a count or a list of words, and levels of Abilities.",
        [
            *(Category(name, high=MOST_TRAITS, default=2) for name in CATEGORIES),
            *(Number(name) for name in ABILITIES),
        ],
        "trait",
        default={},
    ),
    ratings("disciplines", "Levels in each Discipline.", dict.fromkeys(DISCIPLINES), "Discipline"),
    Many("powers", "Powers that no level brings by itself, such as Bonecraft.", default=[]),
    Many("negatives", "Negative Traits.", default=[]),
    Many(
        "specialties",
        "Abilities in which a specialisation applies.",
        Choice("Ability", "", ABILITIES),
        default=[],
    ),
    Many(
        "called_shot_specialties",
        "Abilities whose specialisation applies only to a called shot.",
        Choice("Ability", "", ABILITIES),
        default=[],
    ),
    Number("generation", "Sets blood, blood a turn and Willpower.", 3, 16, default=13),
    Number("willpower", "Permanent Willpower, if not the generation's.", 0, 20),
    Number("blood_pool", "The most blood, if not the generation's.", 0, 100),
    Number("self_control", "Virtue Traits against frenzy.", default=3),
    Number("courage", "Virtue Traits against flight.", default=3),
    Group(
        "health",
        "The sheet's own track.",
        [Number(state, "", int(state in STATES[::3]), 10) for state in STATES],
    ),
    Switch("opens", "Makes the opening challenge. Otherwise the first combatant does."),
    Switch("surprise", "Opens by calling surprise, and on autopilot gets it."),
    *STATE,
]

WEAPON: list[Field] = [
    choice("type", "How it is used.", *USES),
    Number("bonus", "Bonus Traits.", default=0),
    Number("damage", "Health levels.", default=1),
    Choice("harm", "The kind of damage.", list(dict.fromkeys([*HARMS, *HARM_TAGS])), default="lethal"),
    Many("negatives", "Its Negative Traits.", default=[]),
    Many("specials", "Its special rules.", Choice("special", "", SPECIALS), default=[]),
    Number("spray_targets", "With spray: how many targets.", 1, 10, default=3),
    Number("spray_beyond", "With spray: the feet beyond which it works.", 0, 1000, default=20),
]

ARMOR: list[Field] = [Number("levels", "Extra health levels, lost first.", 0, 20, required=True)]

ODDS: list[Field] = [
    choice(
        "defence", "None and dodge are both a plain defending throw.", "none", "dodge", "fight_back", "relent"
    ),
    Text("target_weapon", "What the target strikes back with."),
    Number("range", "Feet between the two.", 0, 10_000),
    Number("steps", "Steps that the attacker takes first.", 0, 2),
    Number("boil", "The most Mental Traits to spend on Cauldron of Blood.", 1, 3, default=3),
    Many("powers", "The attacker's lasting powers that are in force.", default=[]),
    Many("target_powers", "The target's lasting powers that are in force.", default=[]),
    *(
        Switch(prefix + key, f"The {whose} {does}.")
        for prefix, whose in (("", "attacker"), ("target_", "target"))
        for key, does in (
            ("retests", "uses every retest"),
            ("overbid", "overbids"),
            ("celerity", "has paid for Celerity"),
        )
    ),
]


def check(spec: SheetData) -> list[str]:
    sheet = Sheet(spec)
    if spec.get("blood", 0) > sheet.most_blood:
        raise FieldError(
            ("blood",), f"the pool holds only {sheet.most_blood}. Lower it, or set 'blood_pool'."
        )
    return []
