"""The words that a V5 power may use."""

from fracas.engine.entries import codes, flags
from fracas.engine.entries.flags import ATTACK, NAMED, ROLL, TAGGED, Flag
from fracas.engine.entries.rules import OPTIONAL, PowerRules
from fracas.engine.powers import hiding
from fracas.engine.shapes import SheetData
from fracas.rules.v5 import clans
from fracas.rules.v5 import power_flags as own
from fracas.rules.v5.beast import FRENZIES, PROVOCATIONS
from fracas.rules.v5.blood_potency import potency_of
from fracas.rules.v5.handlers import HANDLERS
from fracas.rules.v5.power_tags import HARMS, TAGS
from fracas.rules.v5.requirements import PHRASES
from fracas.rules.v5.traits import ATTRIBUTES, DISCIPLINES, OTHER_TRAITS, SKILLS, dots_of

# A slip in one of these has always been an error. Any other name has been free to stand on a sheet.
GUARDED = [
    *["rapid_reflexes", "fleetness", "blink", "unerring_aim", "lightning_strike"],
    *["resilience", "unswayable_mind", "toughness", "defy_bane", "flesh_of_marble", "prowess_from_pain"],
    *["lethal_body", "prowess", "fist_of_caine", "feral_weapons"],
]
IGNORES = {
    "armor": Flag(own.IGNORES_ARMOR, "ignore armour", scope=ATTACK),
    "bite_penalty": Flag(own.IGNORES_BITE_PENALTY, "bite with no penalty", scope=ATTACK),
    "impairment": Flag(own.IGNORES_IMPAIRMENT, "lose no dice to a full Health track"),
    "lack_of_cover": Flag(own.IGNORES_LACK_OF_COVER, "lose no dice for having no cover"),
    "minor_actions": Flag(own.IGNORES_MINOR_ACTIONS, "lose no dice to a minor action", scope=ATTACK),
    "out_of_reach": Flag(flags.REACH, "can close with someone who is out of reach"),
    "darkness": Flag(own.IGNORES_DARKNESS, "see in natural darkness"),
    "magical_darkness": Flag(own.IGNORES_MAGICAL_DARKNESS, "see in magical darkness"),
    "light": Flag(own.IGNORES_LIGHT, "use Oblivion freely in any light short of day"),
    "eyes": Flag(own.IGNORES_EYES, "need no eye contact", scope=NAMED),
    "being_seen": Flag(own.IGNORES_BEING_SEEN, "need only be heard, where a power needs them to be seen"),
    "speech": Flag(own.IGNORES_SPEECH, "need no speech", scope=NAMED),
    "staking": Flag(own.IGNORES_STAKING, "are not paralysed by a stake", scope=TAGGED),
    "hunger": Flag(
        own.IGNORES_HUNGER, "leave their Hunger dice out of each pool, and test fury if none is left"
    ),
    "messy_criticals": Flag(own.IGNORES_MESSY_CRITICALS, "have no Messy Criticals"),
    "frenzy": Flag(own.IGNORES_FRENZY, "are spared frenzy tests", scope=TAGGED),
    "provocation": Flag(own.IGNORES_PROVOCATION, "frenzy only when a power causes it"),
    "mental_powers": Flag(own.IGNORES_MENTAL_POWERS, "are beyond the mental Disciplines"),
    "being_moved": Flag(own.IGNORES_BEING_MOVED, "cannot be moved"),
}
GRANTS = {
    "engagement": Flag(own.ENGAGEMENT, "act as if already engaged", scope=ATTACK),
    "outpacing": Flag(own.OUTPACING, "attack against Difficulty 1", scope=ATTACK),
    "first_action": Flag(own.FIRST_ACTION, "act ahead of everyone"),
    "surge_reroll": Flag(own.SURGE_REROLL, "reroll the Rouse check of a Blood Surge", scope=ROLL),
    "ghost_sight": Flag(own.GHOST_SIGHT, "perceive ghosts, and so can aim powers at them"),
    "incorporeal": Flag(own.INCORPOREAL, "escape the powers of anyone who cannot perceive ghosts"),
    "famulus": Flag(own.FAMULUS, "are guarded by the animal whose sheet names them as `famulus_of`"),
    "users_skills": Flag(own.USERS_SKILLS, "roll the user's Skills"),
    "shattering": Flag(
        own.SHATTERING, "turn what they soak of a close blow on the attacker, whose weapon may break"
    ),
    "quick_blow": Flag(
        own.QUICK_BLOW, "may strike unarmed as a minor action, beside an action that is no attack"
    ),
    "venomous_bite": Flag(own.VENOMOUS_BITE, "can pass on a venom with a bite"),
    "potent_blood": Flag(own.POTENT_BLOOD, "slake twice the Hunger of whoever drinks"),
    "always_messy": Flag(own.ALWAYS_MESSY, "have only Messy Criticals"),
    "costly_surge": Flag(own.COSTLY_SURGE, "make Bane Severity Rouse checks for a Blood Surge"),
    "costly_voice": Flag(own.COSTLY_VOICE, "make another Rouse check for a power that needs speech or eyes"),
    "bright_light": Flag(own.BRIGHT_LIGHT, "have a bright light on them"),
    "raging": Flag(own.RAGING, "attack whoever is nearest"),
}
FORBIDS = {
    "own_side": Flag(flags.OWN_SIDE, "fight for the user, who picks their actions"),
    "healing": Flag(own.NO_HEALING, "can neither heal nor mend"),
    "surge": Flag(own.NO_SURGE, "cannot Surge"),
    "leaving": Flag(own.NO_LEAVING, "cannot leave"),
    "closing": Flag(own.NO_CLOSING, "cannot close with anyone"),
    "speech": Flag(own.NO_SPEECH, "cannot speak"),
    "gaze": Flag(own.NO_GAZE, "cannot meet anyone's eyes"),
}
MOMENTS = {
    codes.ATTACKING: "as they attack, before the roll",
    own.SURPRISED: "when an attack would take them by surprise",
    **hiding.MOMENTS,
    own.FALLING: "on a fall or a collision",
    own.STAKE_STRIKES: "when a stake strikes them, which breaks if it is stopped",
    own.PROVOKED: "before a frenzy test, with the nearest foe as its target",
    own.FRENZIED: "on failing a frenzy test",
    own.FEEDING: "on feeding",
    own.FED_ON: "when someone drinks their blood",
    own.POWER_USED: "after using a power",
    own.POWER_WORKED: "after a power has worked on someone",
    own.MESSY_CRITICAL: "on a Messy Critical against someone",
    own.BEAST_SHOWS: "on a Bestial Failure or a Compulsion",
    own.ACTION_FAILED: "when the roll for an action fails",
}
ENDINGS = {
    codes.SPENT: "it is used up",
    own.ACTING: "they do anything but wait",
    own.AGGRAVATED_DAMAGE: "they take Aggravated damage",
    own.BRAWL: "a physical fight is on",
    own.FEEDING: "they feed",
    own.STARVING: "they reach Hunger 5",
    own.ROUSE_FAILS: "one of its own Rouse checks fails",
    own.STRUCK: "a close blow lands on them",
    own.SUCCESS: "the roll for an action succeeds",
    own.CRITICAL: "they roll a critical",
}


def _ratings(sheet: SheetData) -> dict[str, int]:
    return dots_of(sheet) | {"blood_potency": potency_of(sheet), "humanity": sheet["humanity"]}


POWER_RULES = PowerRules(
    costs={
        "rouse": ("Rouse check", "Rouse checks"),
        "willpower": ("Willpower", "Willpower"),
        "stains": ("Stain", "Stains"),
    },
    harms=list(HARMS),
    traits=ATTRIBUTES + SKILLS + OTHER_TRAITS,
    modifiers=[key for key in codes.MODIFIERS[: codes.IGNORES] if key != "attackers_difficulty"],
    disciplines=DISCIPLINES,
    dots_bring_powers=False,
    guarded_names=GUARDED,
    brought=clans.brought,
    features=[name for name in OPTIONAL if name not in ("soak_rolls", "ranges", "upkeep")],
    ratings=[
        "blood_potency",
        "bane_severity",
        "humanity",
        "hunger",
        "surge_dice",
        "wounds",
        "weak_mortals",
        "repeats",
    ],
    changeable_ratings=[*DISCIPLINES, "blood_potency", "potency_for_bane", "remorse"],
    read_ratings=_ratings,
    tags=TAGS,
    own_tags=["reading", "silver", "blast", "flash", "fall", "piercing", "ranged", "escaping"],
    lesser_harms=["unhalved"],
    ignores=IGNORES,
    grants=GRANTS,
    forbids=FORBIDS,
    requirements=PHRASES,
    endings=ENDINGS,
    supplies=["hunger", "willpower", "stains"],
    fates=["torpor", "dying", "knocked_out", "broken"],
    provocations=[*PROVOCATIONS, *FRENZIES],
    distance="steps",
    moves=["dragged into close combat", "thrown clear of close combat"],
    paid_in="Willpower",
    triggers={
        own.OUTPACED: "when an attack would be too quick to defend against",
        own.AGGRAVATED_DAMAGE: "on being dealt Aggravated damage",
    },
    moments=MOMENTS,
    handlers={name: each.phrase for name, each in HANDLERS.items()},
    extras=[
        *["surge", "specialty", "minor_action", "called_shot", "all_out", "pull_punches"],
        *["power", "mend", "ignore_pain", "whole_side", "quick_blow"],
    ],
    name_joiner="_",
)
