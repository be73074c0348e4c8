"""What a live-action file, edit or query may say."""

from dataclasses import dataclass
from typing import Any

from fracas.engine.errors import FieldError, Path
from fracas.engine.fields import Choice, Field, Group, Many, Number, Switch, Text, choice
from fracas.engine.shapes import SheetData
from fracas.rules import between_fights
from fracas.rules.clans_and_paths import bloodline, lineage_fields
from fracas.rules.larp import options
from fracas.rules.larp.beast import FLIGHT, FRENZY
from fracas.rules.larp.bids import COVER
from fracas.rules.larp.power_tags import HARM_TAGS
from fracas.rules.larp.sheet import NONE, STATES, Sheet
from fracas.rules.larp.traits import ABILITIES, CATEGORIES, DISCIPLINES, RATINGS, TRUE_FAITH, VIRTUES
from fracas.rules.larp.weapons import BLAST_RADIUS, HARMS, USES

MOST_TRAITS = 60
SPECIALS = ["speed", "staking", "high_caliber", "point_blank", "fully_automatic", "spray"]
SPECIALS += ["blast", "wooden", "silver", "needs_hold"]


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
    choice(
        "light", "Darkness hampers all who cannot see in it, and bright light some clans.", *options.LIGHTS
    ),
    Number("brujah_penalty", "Traits that a Brujah is down against frenzy.", default=options.BRUJAH_PENALTY),
    Number("blood_a_drink", "The most blood drunk in a round.", 1, 20, default=options.BLOOD_A_DRINK),
    Number(
        "feeding_damage", "Lethal levels to a mortal for each blood drunk.", default=options.FEEDING_DAMAGE
    ),
    Choice(
        "watchers_retest",
        "The Ability with which to keep sight of someone who vanishes.",
        ABILITIES,
        default=options.WATCHERS_RETEST,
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
    Number("rage_left", "Rage left; full unless given.", 0, 20, lasting=True),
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
    *lineage_fields(DISCIPLINES, [*CATEGORIES, *ABILITIES, *VIRTUES, *RATINGS, TRUE_FAITH]),
    Many("powers", "Powers that the levels do not bring.", default=[]),
    Many("active", "Powers or conditions that are in force as the fight opens."),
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
    Number("conscience", "Virtue Traits against degeneration, or a Path's Conviction. 3 unless given."),
    Number("humanity", "Humanity, or the rating of a Path. Between fights, 3 unless given.", 0, 5),
    Number(TRUE_FAITH, "Levels of True Faith.", 0, 5),
    Number("days_from_soil", "Days since a Tzimisce slept in their home soil.", 0, 10),
    Number("rage", "A werewolf's Rage.", 0, 20),
    Group(
        "health",
        "The sheet's own track.",
        [Number(state, "", int(state in STATES[::3]), 10) for state in STATES],
    ),
    Switch("opens", "Makes the opening challenge. Otherwise the first combatant does."),
    Switch("surprise", "Opens by calling surprise, and on autopilot gets it."),
    between_fights.NIGHTS_IN_TORPOR,
    between_fights.STARVED,
    between_fights.HOURS_HEALING,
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
    Number("blast_radius", f"With blast: its reach in feet, {BLAST_RADIUS} unless given.", 0, 1000),
    Number("blast_damage", "With blast: the levels to those who do not lose.", 0, 10),
]

ARMOR: list[Field] = [Number("levels", "Extra health levels, lost first.", 0, 20, required=True)]

ODDS: list[Field] = [
    choice(
        "defence", "None and dodge are both a plain defending throw.", "none", "dodge", "fight_back", "relent"
    ),
    Text("target_weapon", "What the target strikes back with."),
    Number("range", "Feet between the two.", 0, 10_000),
    Number("steps", "Steps that the attacker takes first.", 0, 2),
    Number("boil", "The most Mental Traits to spend on a victim's blood.", 1, 10, default=3),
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
    return bloodline(spec)
