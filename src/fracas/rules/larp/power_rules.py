"""The words that a live-action power may use."""

from fracas.engine.combatant import STAKED
from fracas.engine.entries import flags
from fracas.engine.entries.codes import ATTACKING
from fracas.engine.entries.flags import ATTACK, NAMED, TAGGED, Flag
from fracas.engine.entries.rules import PowerRules
from fracas.engine.powers.hiding import FOE_HIDES
from fracas.engine.shapes import SheetData
from fracas.rules.clans_and_paths import PATHS, path_ratings
from fracas.rules.larp import handlers, kinds, power_flags, power_tags, requirements
from fracas.rules.larp.beast import CAUSES
from fracas.rules.larp.damage import UNCONSCIOUS
from fracas.rules.larp.traits import (
    ABILITIES,
    CATEGORIES,
    DISCIPLINES,
    OTHER_PATHS,
    PERSONAL_NEGATIVES,
    RATINGS,
    TRAIT_SUPPLIES,
    TRUE_FAITH,
    VIRTUES,
)

# A misspelling of one of these is an error. Any other unknown name may stand on a sheet.
GUARDED = [
    *["alacrity", "swiftness", "rapidity", "legerity", "fleetness"],
    *["endurance", "mettle", "resilience", "resistance", "aegis"],
    *["prowess", "might", "vigor", "intensity", "puissance"],
    *["feral_claws", "cauldron_of_blood", "bonecraft"],
]
FORBIDS = {
    "own_side": Flag(flags.OWN_SIDE, "fight for the user, who picks their actions"),
    "moving": Flag(power_flags.NO_MOVING, "can neither move nor flee"),
    "physical_actions": Flag(power_flags.NO_PHYSICAL_ACTIONS, "can take no physical action"),
    "willpower": Flag(power_flags.NO_WILLPOWER, "cannot spend Willpower"),
    "willpower_retest": Flag(power_flags.NO_WILLPOWER_RETEST, "have no Willpower retest", scope=NAMED),
    "social_challenges": Flag(
        power_flags.NO_SOCIAL_CHALLENGES, "can begin no Social challenge", scope=TAGGED
    ),
    "speech": Flag(power_flags.NO_SPEECH, "cannot speak"),
    "gaze": Flag(power_flags.NO_GAZE, "cannot meet anyone's eyes"),
}
MOMENTS = {
    ATTACKING: "as they attack, before the throw",
    FOE_HIDES: "once a round for each hidden foe, in secret",
    power_flags.OVERCOME: "on losing the challenge of a power",
    power_flags.PROVOKED: "before a test against frenzy, with the nearest foe as its target",
    power_flags.FRENZIED: "on falling into frenzy",
    power_flags.FEEDING: "on feeding",
    power_flags.TOUCHING: "on landing a close blow or a hold",
}
ENDINGS = {
    power_flags.ACTING: "they do anything but wait or defend",
    power_flags.ATTACKED: "they are attacked",
    power_flags.USER_ATTACKS: "the user attacks them",
    power_flags.USERS_SIDE_HURTS: "the user's side hurts them",
    power_flags.HARMING: "they hurt someone",
    power_flags.CHALLENGE: "their next challenge is over",
    power_flags.HEALED: "they heal it as an aggravated level",
}


def _ratings(sheet: SheetData) -> dict[str, int]:
    traits = {name: len(each) if isinstance(each, list) else each for name, each in sheet["traits"].items()}
    found: dict[str, int] = traits | path_ratings(sheet)
    return found | {key: sheet.get(key, 0) for key in (*VIRTUES, "generation", "humanity", TRUE_FAITH)}


POWER_RULES = PowerRules(
    costs={
        "blood": ("blood", "blood"),
        "willpower": ("Willpower", "Willpower"),
        "permanent_willpower": ("permanent Willpower", "permanent Willpower"),
        "rage": ("Rage", "Rage"),
        **{
            coin: (f"{name.title()} Trait", f"{name.title()} Traits")
            for coin, name in zip(TRAIT_SUPPLIES, CATEGORIES, strict=True)
        },
    },
    harms=list(power_tags.HARM_TAGS),
    traits=CATEGORIES + ABILITIES + VIRTUES + [TRUE_FAITH],
    modifiers=[
        *["dice", "trait", "attackers_dice", "damage", "harm", "pierces"],
        *["damage_taken", "softens", "harm_taken", "immune", "needs_test", "order", "health"],
    ],
    disciplines=DISCIPLINES,
    paths=PATHS | OTHER_PATHS,
    open_disciplines=True,
    named_under=("powers", "merits"),
    guarded_names=GUARDED,
    brought=kinds.brought,
    features=["lends", "whole_turn", "prepared", "may_pay", "frenzy_difficulty", "ranges"],
    spendable=["blood", *TRAIT_SUPPLIES],
    ratings=RATINGS,
    changeable_ratings=["generation", "healing_cost"],
    read_ratings=_ratings,
    tags=power_tags.TAGS,
    own_tags=list(power_tags.OF_A_POWER),
    difficulties=(1, 30),
    ignores={
        "wounded": Flag(power_flags.IGNORES_WOUNDED, "have penalties no worse than Bruised", scope=TAGGED),
        "wounds": Flag(power_flags.IGNORES_WOUNDS, "have no wound penalties", scope=TAGGED),
        "staking": Flag(power_flags.IGNORES_STAKING, "cannot be staked", scope=TAGGED),
    },
    grants={
        "alacrity": Flag(power_flags.ALACRITY, "may take their action in step 2", scope=TAGGED),
        "swiftness": Flag(power_flags.SWIFTNESS, "have another action in step 6", scope=TAGGED),
        "legerity": Flag(power_flags.LEGERITY, "have another action in step 7", scope=TAGGED),
        "bomb": Flag(power_flags.BOMB, "may throw the Bomb", scope=ATTACK),
        "ties": Flag(power_flags.WINS_TIES, "win ties", scope=ATTACK),
        "might": Flag(power_flags.MIGHT, "have a retest after which there are no more", scope=ATTACK),
        "intensity": Flag(power_flags.INTENSITY, "may bid Potence, which is never lost", scope=TAGGED),
        "prowess": Flag(power_flags.PROWESS, "may regain their lost strength Traits once", scope=TAGGED),
        "extra_attack": Flag(power_flags.EXTRA_ATTACK, "have another attack at the end of step 5"),
        "night_sight": Flag(power_flags.NIGHT_SIGHT, "see in ordinary darkness"),
        "keen_senses": Flag(power_flags.KEEN_SENSES, "are less hampered by darkness"),
        "mask": Flag(power_flags.MASKED, "wear another face"),
        "fair_escape": Flag(power_flags.FAIR_ESCAPE, "may call Fair Escape at any distance"),
        "silence": Flag(power_flags.SILENCE, "silence all who are within that distance"),
        "forced_retest": Flag(power_flags.FORCED_RETEST, "can be forced to one retest", scope=TAGGED),
        "extra_bid": Flag(power_flags.EXTRA_BID, "must bid one more Trait", scope=TAGGED),
        "erratic": Flag(
            power_flags.ERRATIC, "lose their action each round unless they win a simple test outright"
        ),
        "open_vein": Flag(power_flags.OPEN_VEIN, "can be fed on by the user with no hold"),
        "bright_light": Flag(power_flags.BRIGHT_LIGHT, "have a bright light on them"),
        "needing_soil": Flag(
            power_flags.NEEDS_SOIL, "halve their Traits for each day away from their home soil"
        ),
        "rising_wounded": Flag(power_flags.RISES_WOUNDED, "begin every fight Wounded"),
        **{
            word: Flag(power_flags.NEGATIVE_TRAIT, f"can be called {word.title()}", scope=TAGGED)
            for word in PERSONAL_NEGATIVES
        },
    },
    forbids=FORBIDS,
    requirements=requirements.PHRASES,
    endings=ENDINGS,
    moments=MOMENTS,
    paid_in="Willpower",
    protections=["armor"],
    supplies=["blood", "willpower", *TRAIT_SUPPLIES],
    fates=["torpor", UNCONSCIOUS, STAKED],
    provocations=list(CAUSES),
    distance="feet",
    triggers={
        power_flags.FALLING: "cancelling a blow that would fell them",
        power_flags.RETEST: "as a retest",
    },
    handlers=handlers.PHRASES,
    extras=[
        *["trait", "style", "ability", "negative", "steps", "away", "called_shot", "pull_punches"],
        *["fully_automatic", "ignore_wounds", "surprise", "celerity", "heal", "heal_aggravated"],
        *["refresh", "boost", "boil", "spend", "action", "spend_nothing", "strike_back", "relent"],
        *ABILITIES,
    ],
    lists_powers_first=True,
    dice_words=("Trait", "Traits"),
)
