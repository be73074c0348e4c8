"""What a V5 file, edit or query may say."""

from fracas.engine.errors import FieldError, fold
from fracas.engine.fields import (
    Choice,
    Field,
    Group,
    Inferred,
    Many,
    Number,
    Someone,
    Suggested,
    Switch,
    Text,
    choice,
    ratings,
)
from fracas.engine.shapes import SheetData
from fracas.rules import between_fights
from fracas.rules.v5 import clans
from fracas.rules.v5.fighter import INJURIES
from fracas.rules.v5.options import ARENAS, AUDIENCES, DODGE_TIES, LIGHTS
from fracas.rules.v5.power_tags import HARMS
from fracas.rules.v5.sheet import COVER
from fracas.rules.v5.traits import ATTRIBUTES, DISCIPLINES, DISTILLATIONS, SKILLS
from fracas.rules.v5.weapons import HARMLESS, WAYS

TRAIT = Choice("trait", "", ATTRIBUTES + SKILLS)
MERITS = [fold(name) for name in clans.THIN_BLOOD_MERITS]
MERIT = Suggested("item", "", MERITS, required=True)

OPTIONS: list[Field] = [
    Switch("core_book", "Halve Superficial damage for everyone, and count defences afresh each turn."),
    choice(
        "order", "Advanced order also brings all-out actions, manoeuvres and blocks.", "basic", "advanced"
    ),
    choice("conflict", "The kind of conflict. Tactics attack in this way.", *ARENAS),
    choice("audience", "Who is watching: adds 0 to 4 to social damage.", *AUDIENCES),
    choice("mental_damage", "The tracker that a mental conflict damages.", "willpower", "health"),
    Many(
        "tie_traits",
        "The traits that break ties in the basic order.",
        TRAIT,
        4,
        default=["dexterity", "wits"],
    ),
    choice("dodge_tie", "What an attack does when it only ties a dodge.", *DODGE_TIES),
    Choice(
        "halve_superficial",
        "Who halves Superficial damage. It outranks the core book option.",
        ("vampire_health", "all"),
    ),
    Choice(
        "outnumbered",
        "How long the count of defences runs. It outranks the core book option.",
        ("conflict", "turn"),
    ),
    Switch("critical_wins", "The only side with a pair of 10s wins, whatever the totals."),
    Switch("mortals_drop_when_impaired", "A mortal with a full Health track is out of the fight."),
    Switch("crippling_injuries", "Roll an injury for a hit taken while Impaired.", default=True),
    choice(
        "surge_table",
        "The first printing gives one Surge die fewer, and 1 less Bane Severity.",
        "errata",
        "first_printing",
    ),
    choice("power_tie", "What a power does when it only ties its resistance.", "fails", "works"),
    choice(
        "light",
        "Dark costs 2 dice to attack or keep watch. Lit costs Oblivion 1; any brighter forbids it.",
        *LIGHTS,
    ),
    Switch("beautiful", "The place is beautiful enough to spare a Toreador their bane."),
]

STATE: list[Field] = [
    Number("superficial", "Superficial damage to Health.", 0, 30, default=0, lasting=True),
    Number("aggravated", "Aggravated damage to Health.", 0, 30, default=0, lasting=True),
    Number("willpower_superficial", "Superficial damage to Willpower.", 0, 30, default=0, lasting=True),
    Number("willpower_aggravated", "Aggravated damage to Willpower.", 0, 30, default=0, lasting=True),
    Number("hunger", "1 for a vampire unless given.", 0, 5, lasting=True, supply=True),
    Number("stains", "Stains on Humanity.", default=0, lasting=True),
    choice("cover", "Changes a ranged dodge by 0, -2, +1 or +2.", *COVER),
    Switch("distant", "Ranged attacks by or at them are beyond effective range."),
    Switch("takes_half", "Takes half of each pool as successes, without rolling."),
    Switch("wary", "Knows what vampires can do: avoids their eyes, and notices Awe.", lasting=True),
    Switch("unready", "A mortal who expects no harm, and so gets no roll against Dominate.", default=None),
    Number("fire", "Aggravated damage from fire at each turn's end.", default=0),
    Number("sunlight", "Aggravated damage from sunlight at each turn's end.", default=0),
]

NAMED_POOL: list[Field] = [
    Choice("attribute", "Use this Attribute for the next roll.", ATTRIBUTES),
    Choice("skill", "Use this Skill for the next roll.", SKILLS + ATTRIBUTES + DISCIPLINES),
]

EDITABLE = [
    *STATE,
    *NAMED_POOL,
    choice("frenzy", "Start or end a frenzy.", "none", "fury", "hunger", "terror"),
]

SHEET: list[Field] = [
    ratings(
        "traits", "Attributes and Skills.", dict.fromkeys(ATTRIBUTES, 2) | dict.fromkeys(SKILLS), "trait"
    ),
    ratings("disciplines", "Dots in each Discipline.", dict.fromkeys(DISCIPLINES), "Discipline"),
    Many("powers", "Discipline powers, by name.", default=[]),
    Many("active", "Rituals, and other powers or conditions, that are in force as the fight opens."),
    Choice(
        "clan",
        "Brings its bane and its Compulsion.",
        clans.CLANS + clans.CLANLESS,
        other_names=clans.OTHER_NAMES,
    ),
    Switch("variant_bane", "Has the clan's variant bane in place of the usual one.", default=None),
    Choice("affliction", "The pools that a Malkavian's bane costs dice. Mental unless given.", ARENAS),
    Number("generation", "13 unless given, or 15 for a thin-blood. A lower one can cancel Dominate.", 3, 16),
    Many("merits", f"Merits and Flaws. A thin-blood's that have rules are {', '.join(MERITS)}.", MERIT),
    Choice("distillation", "How an alchemist keeps formulae. Bottled unless given.", list(DISTILLATIONS)),
    Number("true_faith", "Dots of True Faith.", 0, 5),
    Many("specialties", "Each may add a die when it fits.", default=[]),
    Number("blood_potency", "Sets Surge dice, mending and Rouse rerolls.", default=1, of_vampires=True),
    Number(
        "humanity",
        "A third of it helps against frenzy, and it sets the length of torpor.",
        default=7,
        of_vampires=True,
    ),
    Number("health", "Boxes, if not Stamina + 3.", 1, 30),
    Number("willpower", "Boxes, if not Composure + Resolve.", 1, 30),
    Group(
        "pools",
        "A simple foe's pools, in place of traits. A Skill's or a Discipline's is an exceptional pool.",
        [Number(key, "", 1, 30) for key in ARENAS + SKILLS + DISCIPLINES],
    ),
    Switch("ambush", "Tries for surprise as the conflict opens."),
    Someone("engaged_with", "The foe with whom they start in close combat."),
    Switch("lost_arm", "An arm is gone: -3 dice to attack.", lasting=True),
    Switch("lost_leg", "A leg is gone: -3 dice on other physical tests.", lasting=True),
    Many(
        "injuries",
        "Crippling Injuries that have not mended.",
        Choice("injury", "", list(INJURIES)),
        lasting=True,
    ),
    between_fights.NIGHTS_IN_TORPOR,
    between_fights.HOURS_HEALING,
    Someone("famulus_of", "The vampire to whom this animal is bonded."),
    *STATE,
]

WEAPON: list[Field] = [
    choice("type", "How it is used.", *WAYS),
    Number("damage", "Added to the margin.", 0, 20, required=True),
    Number("close_damage", "A gun's damage in close combat, if that differs.", 0, 20),
    Inferred("piercing", "Aggravated to mortals. Unless given, true for firearms and stakes."),
    Switch("two_handed", "Uses Strength + Melee."),
    Switch("large", "A gun larger than a pistol: -2 dice in close combat."),
    Switch("stake", "Wooden: paralyses through the heart."),
    Switch("fire", "Aggravated to everyone, as fire."),
    Choice(
        "harm",
        "The kind of damage, if not Superficial. With none, it has only its on_hit.",
        [*HARMS, HARMLESS],
    ),
    Switch("silver", "Aggravated to werewolves.", default=None),
    Switch("ignores_armor", "Armour is no help against it.", default=None),
    Switch("blast", "One roll, against the dodge of each whom it catches.", default=None),
    Switch("flash", "Dazzles heightened senses.", default=None),
    Switch("venom", "Carries a sorcerer's venom, as a blade does.", default=None),
    Number("difficulty", "It is rolled against this, and cannot be dodged.", 1, 10),
    Number("uses", "How many times it can be used in a fight.", 1, 100),
]

ARMOR: list[Field] = [
    Number(
        "rating", "Aggravated levels from blades and bullets that become Superficial.", 0, 20, required=True
    ),
    Number("against_bullets", "The rating against bullets, if that differs.", 0, 20),
    Number("dexterity_penalty", "Dice lost from Dexterity rolls.", default=0),
]

ODDS: list[Field] = [
    choice("defence", "What the target does.", "none", "dodge", "fight_back"),
    Text("target_weapon", "What the target fights back with."),
    Choice("range", "For a ranged attack.", ("effective", "close", "beyond")),
    Choice("cover", "The target's cover.", list(COVER)),
    Switch("surge", "The attacker makes a Blood Surge."),
    Switch("willpower", "The attacker rerolls up to three failed dice."),
    Many("powers", "The attacker's scene-long powers that are active.", default=[]),
    Many("target_powers", "The target's scene-long powers that are active.", default=[]),
    *NAMED_POOL,
]


def check(spec: SheetData) -> list[str]:
    if spec["kind"] != "vampire" and spec.get("hunger"):
        raise FieldError(("hunger",), f"a {spec['kind']} has no Hunger. Remove it, or use 'kind: vampire'.")
    if "famulus_of" in spec and spec["kind"] != "animal":
        raise FieldError(("famulus_of",), "only an animal is a famulus. Add 'kind: animal'.")
    if spec.get("variant_bane") and spec.get("clan") not in clans.CLANS:
        raise FieldError(
            ("variant_bane",), "only a clan has a variant bane. Name the 'clan', or remove this."
        )
    return clans.by_hand(spec)
