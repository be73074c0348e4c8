"""The words that a quickstart power may use."""

from fracas.engine.entries import tags
from fracas.engine.entries.flags import ATTACK, TAGGED, Flag
from fracas.engine.entries.rules import PowerRules
from fracas.engine.shapes import SheetData
from fracas.rules.quickstart import dice, power_flags
from fracas.rules.quickstart.beast import CAUSES
from fracas.rules.quickstart.fields import DISCIPLINES
from fracas.rules.quickstart.night import SWOONED
from fracas.rules.quickstart.sheet import LEVELS, TRAITS, levels_of
from fracas.rules.quickstart.weapons import HARMS


def _ratings(sheet: SheetData) -> dict[str, int]:
    traits: dict[str, int] = sheet["traits"]
    return traits | dict.fromkeys(DISCIPLINES, 0) | levels_of(sheet)


POWER_RULES = PowerRules(
    costs={"blood": ("blood", "blood")},
    harms=list(HARMS),
    traits=TRAITS,
    modifiers=[
        *["dice", "successes", "difficulty", "trait", "attackers_dice", "attackers_difficulty"],
        *["damage", "harm", "damage_taken", "softens", "immune", "order"],
    ],
    disciplines=DISCIPLINES,
    guarded_names=(),
    levels=LEVELS[1:],
    ratings=["blood", "wounds", "potence_damage", "fortitude_dice"],
    read_ratings=_ratings,
    tags=tags.all_but("damage_roll", "strength", "dexterity", "stamina", "pulled", "critical", "intangible"),
    difficulties=(dice.EASIEST, dice.HARDEST),
    ignores={
        "pain": Flag(power_flags.IGNORES_PAIN, "lose no dice to pain", scope=ATTACK),
        "soak": Flag(power_flags.IGNORES_SOAK, "deal damage that cannot be soaked", scope=ATTACK),
    },
    grants={
        "soak": Flag(power_flags.SOAKS, "soak as a vampire does", scope=TAGGED),
        "aggravated_soak": Flag(power_flags.SOAKS_AGGRAVATED, "may soak aggravated damage", scope=TAGGED),
    },
    protections=["soak"],
    supplies=["blood"],
    fates=["torpor", SWOONED],
    provocations=list(CAUSES),
    distance="ranges",
    extras=["raise_physical", "area"],
)
