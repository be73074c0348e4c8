"""The words that a V5 power may use."""

from fracas.engine.entries import tags
from fracas.engine.entries.flags import ATTACK, Flag
from fracas.engine.entries.rules import PowerRules
from fracas.engine.shapes import SheetData
from fracas.rules.v5 import power_flags
from fracas.rules.v5.beast import PROVOCATIONS
from fracas.rules.v5.traits import ATTRIBUTES, DISCIPLINES, SKILLS
from fracas.rules.v5.weapons import HARMS


def _ratings(sheet: SheetData) -> dict[str, int]:
    found: dict[str, int] = sheet["traits"] | sheet["disciplines"]
    return found | {key: sheet[key] for key in ("blood_potency", "humanity")}


POWER_RULES = PowerRules(
    costs={
        "rouse": ("Rouse check", "Rouse checks"),
        "willpower": ("Willpower", "Willpower"),
        "stains": ("Stain", "Stains"),
    },
    harms=list(HARMS),
    traits=ATTRIBUTES + SKILLS,
    modifiers=[
        *["dice", "successes", "trait", "attackers_dice", "damage", "harm", "pierces"],
        *["damage_taken", "softens", "immune", "order", "health"],
    ],
    disciplines=DISCIPLINES,
    dots_bring_powers=False,
    ratings=["blood_potency", "humanity", "hunger", "surge_dice", "wounds"],
    read_ratings=_ratings,
    tags=tags.all_but("soak", "damage_roll"),
    ignores={
        "armor": Flag(power_flags.IGNORES_ARMOR, "ignore armour", scope=ATTACK),
        "bite_penalty": Flag(power_flags.IGNORES_BITE_PENALTY, "bite with no penalty", scope=ATTACK),
        "impairment": Flag(power_flags.IGNORES_IMPAIRMENT, "lose no dice to a full Health track"),
        "lack_of_cover": Flag(power_flags.IGNORES_LACK_OF_COVER, "lose no dice for having no cover"),
        "minor_actions": Flag(
            power_flags.IGNORES_MINOR_ACTIONS, "lose no dice to a minor action", scope=ATTACK
        ),
    },
    grants={
        "engagement": Flag(power_flags.ENGAGEMENT, "act as if already engaged", scope=ATTACK),
        "outpacing": Flag(power_flags.OUTPACING, "attack against Difficulty 1", 30, scope=ATTACK),
    },
    supplies=["hunger", "willpower", "stains"],
    fates=["torpor", "dying"],
    provocations=list(PROVOCATIONS),
    triggers={
        power_flags.OUTPACED: "when an attack would be too quick to defend against",
        power_flags.AGGRAVATED_DAMAGE: "on being dealt Aggravated damage",
    },
    extras=[
        *["surge", "specialty", "minor_action", "called_shot", "all_out", "pull_punches"],
        *["power", "mend", "ignore_pain", "whole_side"],
    ],
    name_joiner="_",
)
