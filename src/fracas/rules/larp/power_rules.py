"""The words that a live-action power may use."""

from fracas.engine.entries import tags
from fracas.engine.entries.flags import ATTACK, TAGGED, Flag
from fracas.engine.entries.rules import PowerRules
from fracas.engine.shapes import SheetData
from fracas.rules.larp import power_flags
from fracas.rules.larp.beast import CAUSES
from fracas.rules.larp.blow import MOST_BOILED, STAKED
from fracas.rules.larp.damage import UNCONSCIOUS
from fracas.rules.larp.traits import ABILITIES, CATEGORIES, DISCIPLINES, TRAIT_SUPPLIES, VIRTUES

NEVER_SET = ("soak", "damage_roll", "dexterity", "stamina", "bite", "critical", "intangible")


def _ratings(sheet: SheetData) -> dict[str, int]:
    traits = {name: len(each) if isinstance(each, list) else each for name, each in sheet["traits"].items()}
    found: dict[str, int] = traits | sheet["disciplines"]
    return found | {key: sheet[key] for key in (*VIRTUES, "generation")}


POWER_RULES = PowerRules(
    costs={
        "blood": ("blood", "blood"),
        "willpower": ("Willpower", "Willpower"),
        "permanent_willpower": ("permanent Willpower", "permanent Willpower"),
        **{
            coin: (f"{name.title()} Trait", f"{name.title()} Traits")
            for coin, name in zip(TRAIT_SUPPLIES, CATEGORIES, strict=True)
        },
    },
    harms=list(power_flags.HARM_TAGS),
    traits=CATEGORIES + ABILITIES + VIRTUES,
    modifiers=[
        *["dice", "trait", "attackers_dice", "damage", "harm", "pierces"],
        *["damage_taken", "softens", "immune", "needs_test", "order", "health"],
    ],
    disciplines=DISCIPLINES,
    ratings=["generation", "blood", "willpower", "wounds"],
    read_ratings=_ratings,
    tags=tags.all_but(*NEVER_SET) | {"speed": power_flags.SPEED, "celerity": power_flags.CELERITY},
    difficulties=(1, 30),
    ignores={
        "wounded": Flag(
            power_flags.IGNORES_WOUNDED, "have penalties no worse than Bruised", 10, scope=TAGGED
        ),
        "wounds": Flag(power_flags.IGNORES_WOUNDS, "have no wound penalties", 15, scope=TAGGED),
        "staking": Flag(power_flags.IGNORES_STAKING, "cannot be staked", scope=TAGGED),
    },
    grants={
        "alacrity": Flag(power_flags.ALACRITY, "may take their action in step 2", 5, scope=TAGGED),
        "swiftness": Flag(power_flags.SWIFTNESS, "have another action in step 6", 50, scope=TAGGED),
        "legerity": Flag(power_flags.LEGERITY, "have another action in step 7", 50, scope=TAGGED),
        "bomb": Flag(power_flags.BOMB, "may throw the Bomb", 20, scope=ATTACK),
        "ties": Flag(power_flags.WINS_TIES, "win ties", 30, scope=ATTACK),
        "might": Flag(power_flags.MIGHT, "have a retest after which there are no more", 30, scope=ATTACK),
        "intensity": Flag(power_flags.INTENSITY, "may bid Potence, which is never lost", 20, scope=TAGGED),
        "prowess": Flag(power_flags.PROWESS, "may regain their lost strength Traits once", scope=TAGGED),
        **{
            word: Flag(bit, f"can be called {word.title()}", scope=TAGGED)
            for word, bit in power_flags.NEGATIVES.items()
        },
    },
    protections=["armor"],
    supplies=["blood", "willpower", *TRAIT_SUPPLIES],
    fates=["torpor", UNCONSCIOUS, STAKED],
    provocations=list(CAUSES),
    distance="feet",
    triggers={
        power_flags.FALLING: "cancelling a blow that would fell them",
        power_flags.RETEST: "as a retest",
    },
    handlers={
        "aegis": "this round's damage is undone",
        "boil": f"each Mental Trait then spent, up to {MOST_BOILED}, burns 1 blood and does 1 aggravated past armour",
        "calm": "a frenzy ends",
    },
    extras=[
        *["trait", "style", "ability", "negative", "steps", "away", "called_shot", "pull_punches"],
        *["fully_automatic", "ignore_wounds", "surprise", "celerity", "heal", "heal_aggravated"],
        *["refresh", "action", "spend_nothing", "strike_back", "relent", *ABILITIES],
    ],
    lists_powers_first=True,
    dice_words=("Trait", "Traits"),
)
