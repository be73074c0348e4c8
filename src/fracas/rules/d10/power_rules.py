"""The words that a power may use in either d10 edition."""

from fracas.engine.entries import tags
from fracas.engine.entries.flags import ATTACK, TAGGED, Flag
from fracas.engine.entries.rules import PowerRules
from fracas.rules.d10 import blood, harms, power_flags
from fracas.rules.d10.beast import PROVOCATIONS
from fracas.rules.d10.traits import ATTRIBUTES, DISCIPLINES, OF_THE_WILL, ratings_of


def power_rules(abilities: list[str]) -> PowerRules:
    """An edition adds the words for rules that are its own."""
    return PowerRules(
        costs={"blood": ("blood", "blood"), "willpower": ("Willpower", "Willpower")},
        harms=list(harms.HARMS),
        traits=[*ATTRIBUTES, *abilities, *OF_THE_WILL],
        modifiers=[
            *["dice", "successes", "difficulty", "trait", "attackers_dice", "attackers_difficulty"],
            *["damage", "harm", "pierces", "damage_taken", "immune", "order", "health"],
        ],
        disciplines=DISCIPLINES,
        ratings=["generation", "blood", "willpower_left", "wounds", "unspent_celerity"],
        read_ratings=ratings_of,
        tags=tags.all_but("damage_roll", "pulled", "critical", "intangible")
        | {"lethal": harms.LETHAL, "claws_or_fangs": harms.CLAWS_OR_FANGS, "energy": harms.ENERGY},
        difficulties=(2, 10),
        rated_difficulties=True,
        ignores={
            "armor": Flag(power_flags.IGNORES_ARMOR, "ignore armour", 15, scope=ATTACK),
            "wounds": Flag(power_flags.IGNORES_WOUNDS, "lose no dice to wounds", 10, scope=ATTACK),
        },
        grants={
            "claws": Flag(power_flags.CLAWS, "can claw, for aggravated damage", 50),
            "biting": Flag(power_flags.BITING, "can bite with no hold"),
            "surprise": Flag(power_flags.SURPRISE, "attack too suddenly for any defence", 30, scope=ATTACK),
            "stamina_soak": Flag(power_flags.STAMINA_SOAK, "soak with Stamina", 30, scope=TAGGED),
            "prone": Flag(power_flags.PRONE, "lie on the ground until they get up", -20),
        },
        protections=["soak"],
        supplies=["blood", "willpower"],
        fates=["torpor"],
        provocations=list(PROVOCATIONS),
        distance="yards",
        extras=[
            *["willpower", "specialty", "split", "finishing_blow", "abort_with_willpower", "ignore_wounds"],
            *[*blood.RAISES, "heal_in_haste", "potence", "claws", "blood", "levels", "yards", "stakes"],
            *["called_shot", "angle", "delay", "full_defence", "touch", "dice"],
        ],
    )
