"""What a quickstart file, edit or query may say."""

from fracas.engine.errors import FieldError
from fracas.engine.fields import Choice, Field, Group, Many, Number, Switch, choice, ratings
from fracas.engine.shapes import SheetData
from fracas.rules import between_fights
from fracas.rules.quickstart.attack import RANGED_DEFENCES
from fracas.rules.quickstart.beast import FLIGHT, HUNGER, RAGE
from fracas.rules.quickstart.blood import MOST_RAISED
from fracas.rules.quickstart.challenges import AREAS
from fracas.rules.quickstart.sheet import BLOOD, HEALTH, LEVELS, NONE, RANGES, TRAITS, WITH_RULES
from fracas.rules.quickstart.weapons import HARMS, TYPES

DISCIPLINES = [
    *WITH_RULES,
    *["animalism", "auspex", "chimerstry", "dementation", "dominate", "necromancy", "obfuscate"],
    *["obtenebration", "presence", "quietus", "serpentis", "thaumaturgy", "vicissitude"],
]
AMOUNT = Number("amount", high=5)

OPTIONS: list[Field] = [
    Switch("hit_needs_success", "Hand to hand, no successes against none is a miss."),
    Switch("grab_needs_hit", "A grab must also win or tie the roll.", default=True),
    Switch(
        "ranged_auto_defence", "A target who does nothing special still rolls against a shot.", default=True
    ),
    Switch("pain", "Lose a die with 3 Health Levels left, and two with 1.", default=True),
    Many("celerity_actions", "Extra actions from Basic and Advanced Celerity.", AMOUNT, 2, default=[1, 2]),
    Many("potence_damage", "Extra damage from Basic and Advanced Potence.", AMOUNT, 2, default=[1, 2]),
    Many("fortitude_dice", "Extra soak dice from Basic and Advanced Fortitude.", AMOUNT, 2, default=[0, 2]),
]

STATE: list[Field] = [
    Number("wounds", "Health Levels lost to ordinary wounds.", 0, HEALTH, default=0, lasting=True),
    Number("aggravated", "Health Levels lost to aggravated wounds.", 0, HEALTH, default=0, lasting=True),
    Number("blood", "Blood Levels.", 0, BLOOD, default=BLOOD, lasting=True, supply=True),
    Number("bullets", "6 with a gun, unless given.", 0, 1000),
    Number("missiles", "Things to throw: one for each thrown weapon, unless given.", 0, 1000),
    choice("range", "How far they stand from those who give no range.", *RANGES),
    choice("fire", "Standing in fire.", NONE, "small", "large"),
    choice("sunlight", "Standing in sunlight.", NONE, "indirect", "direct"),
    choice("hunting", "The area in which they are hunting.", NONE, *AREAS),
]

EDITABLE = [*STATE, choice("frenzy", "Start or end a frenzy.", NONE, RAGE, HUNGER, FLIGHT)]

SHEET: list[Field] = [
    ratings("traits", "The four Traits.", dict.fromkeys(TRAITS, 2), "trait", 20),
    Group(
        "disciplines",
        "Basic or advanced.",
        [Choice(name, "", LEVELS) for name in DISCIPLINES],
        "Discipline",
        default={},
    ),
    Many("powers", "Powers by name, such as Hunter's Instinct.", default=[]),
    Switch("rising", "The scene opens at dusk, and they pay to rise."),
    between_fights.HOURS_HEALING,
    *STATE,
]

WEAPON: list[Field] = [
    choice("type", "How it is used.", *TYPES),
    Choice("harm", "The kind of damage; ordinary unless given.", list(HARMS)),
]

ODDS: list[Field] = [
    choice("defence", "What the target does, besides the free roll.", *RANGED_DEFENCES),
    Choice("range", "For a shot or throw; medium unless given.", RANGES[1:]),
    Number("raise_physical", "Dots that the attacker has bought with blood.", 0, MOST_RAISED, default=0),
    Many("powers", "The attacker's lasting powers that are active.", default=[]),
    Many("target_powers", "The target's lasting powers that are active.", default=[]),
]


def check(spec: SheetData) -> list[str]:
    if spec.get("wounds", 0) + spec.get("aggravated", 0) > HEALTH:
        raise FieldError(("wounds",), f"with aggravated wounds that is more than {HEALTH} Health Levels.")
    if spec["kind"] != "vampire":
        for key in ("rising", "hunting"):
            if spec.get(key) not in (None, False, NONE):
                raise FieldError((key,), f"only a vampire can be {key}. Remove it, or use 'kind: vampire'.")
    return []
