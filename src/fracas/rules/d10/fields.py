"""What a file, edit or query may say in either edition."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from fracas.engine.choices import Action
from fracas.engine.combatant import Combatant
from fracas.engine.errors import FieldError, Path
from fracas.engine.fields import Choice, Field, Many, Number, Switch, Text, choice, ratings
from fracas.engine.ruleset import SnapshotForms, in_columns
from fracas.rules import between_fights, clans_and_paths
from fracas.rules.d10.beast import FRENZY, ROTSCHRECK
from fracas.rules.d10.fighter import CALM
from fracas.rules.d10.power_effects import LIVE_RATINGS
from fracas.rules.d10.resisting import EYES
from fracas.rules.d10.sheet import MOST_LEVELS, Sheet
from fracas.rules.d10.traits import ABILITIES, ANIMALS, ATTRIBUTES, DISCIPLINES, OF_THE_WILL, VIRTUES
from fracas.rules.d10.weapons import ABILITY_FOR

OTHER_KINDS = ["werewolf", "ghost", "corpse", "shadow"]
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
        **dict.fromkeys(("aimed_at", "close_to", "tackled", "bitten", "latched_on"), Combatant),
        **dict.fromkeys(("fired", "paid_in_split"), list[str]),
        "assailants": list[Combatant],
        **dict.fromkeys(("plans", "fuses"), list[Action[Any]]),
    },
)

OPTIONS: list[Field] = [
    choice("initiative", "Whether initiative is rolled afresh.", "each_turn", "once"),
    Switch("declarations", "Declare slowest first. If not, each chooses on acting.", default=True),
    choice(
        "light",
        "Darkness is +2 difficulty, with no shooting (unverified). Bright light troubles Setites.",
        "ordinary",
        "dark",
        "bright",
    ),
]

STATE: list[Field] = [
    Number("lethal", "Levels of ordinary, lethal damage.", 0, MOST_LEVELS, default=0, lasting=True),
    Number("aggravated", "Levels of aggravated damage.", 0, MOST_LEVELS, default=0, lasting=True),
    Number("blood", "Blood left; full unless given.", 0, 50, lasting=True, supply=True),
    Number("willpower_left", "Willpower left; full unless given.", lasting=True),
    Number("rage_left", "A werewolf's Rage left; full unless given."),
    Number("corpses", "Corpses at hand, for Necromancy.", 0, 20),
    Choice(
        "eyes",
        "Anything but open tries to avoid a gaze, and each step past averted makes that easier.",
        list(EYES),
    ),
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
    Switch("silver", "Aggravated to a werewolf.", default=None),
    Switch("wooden", "It can be warped, and takes no venom.", default=None),
    Switch("blast", "A throw that explodes as the turn ends, for its damage less 1 a yard.", default=None),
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


@dataclass(frozen=True)
class Penalty(Number):
    """Sheets print it with a minus sign."""

    def read(self, value: Any, path: Path) -> int:
        return abs(super().read(value, path))


TRAIT_COLUMNS: dict[str, dict[str, Sequence[str]]] = {
    "attributes": in_columns(ATTRIBUTES, "physical", "social", "mental"),
    "abilities": in_columns(ABILITIES, "talents", "skills", "knowledges"),
    "virtues": {"": VIRTUES},
}


def sheet_fields(abilities: list[str]) -> list[Field]:
    dots = dict.fromkeys(ATTRIBUTES, 2) | dict.fromkeys(abilities) | dict.fromkeys(VIRTUES, 3)
    traits = ratings("traits", "Attributes, Abilities and Virtues.", dots, "trait")
    return [
        replace(traits, other_names={"conviction": "conscience", "instinct": "self_control"}),
        *clans_and_paths.lineage_fields(DISCIPLINES, [*dots, *OF_THE_WILL, *LIVE_RATINGS, "wildness"]),
        Many("powers", "Powers by name, besides those that come with the dots.", default=[]),
        Many("active", "Powers or conditions that are in force as the fight opens."),
        Many("specialties", "Each may apply to a roll's 10s.", default=[]),
        Number("generation", "Sets blood, blood a turn and the highest trait.", 3, 16, default=13),
        Number("willpower", "Permanent Willpower.", default=5),
        Number("humanity", "Humanity, or the rating of a Path. 7 unless given."),
        Many(
            "health_levels",
            "The penalty of each level before Incapacitated, if not 0, 1, 1, 2, 2, 5.",
            Penalty("penalty", low=-10),
            MOST_LEVELS - 1,
        ),
        Number("true_faith", "Dots of True Faith.", 0, 5),
        Number("rage", "A werewolf's permanent Rage. 5 unless given."),
        Choice("animal", "What sort of animal a mortal is, if it is one.", list(ANIMALS)),
        Number("days_from_soil", "Days that a Tzimisce has slept away from home soil."),
        Number("drained", "Blood that one of the living has lost, of their 10.", lasting=True),
        between_fights.NIGHTS_IN_TORPOR,
        between_fights.STARVED,
        between_fights.HOURS_HEALING,
    ]


def check(sheet: Sheet) -> list[str]:
    if sheet.blood > sheet.most_blood:
        whose = "the generation allows" if sheet.vampire else "a mortal can spend"
        raise FieldError(("blood",), f"{whose} only {sheet.most_blood}.")
    spec, penalties = sheet.spec, sheet.spec.get("health_levels", [])
    if penalties != sorted(penalties):
        raise FieldError(
            ("health_levels",), "a later level has a smaller penalty. Give them from Bruised down."
        )
    if "health_levels" in spec and spec.get("extra"):
        raise FieldError(("health_levels",), "an extra has the short track. Remove this, or 'extra'.")
    for key in ("rage", "rage_left"):
        if spec.get(key) and not sheet.werewolf:
            raise FieldError((key,), "only a werewolf has Rage. Add 'kind: werewolf', or remove this.")
    if spec.get("days_from_soil") and spec.get("clan") != "tzimisce":
        raise FieldError(("days_from_soil",), "only a Tzimisce needs soil. Name the 'clan', or remove this.")
    for at, weapon in enumerate(spec["weapons"]):
        if weapon.get("blast") and (weapon["type"] != "thrown" or weapon["harm"] == "none"):
            raise FieldError(("weapons", at), "only a thrown weapon that does harm can have a 'blast'.")
    return clans_and_paths.bloodline(spec)
