"""What a power or a modifier may say that it `requires`."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.entries import tags
from fracas.engine.powers import restraints
from fracas.rules.v5 import power_flags
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.options import PHYSICAL
from fracas.rules.v5.state import Conflict

SALUBRI_THIRST: Final = 3

# In the order of their bits.
PHRASES: Final = {
    "speech": "speech",
    "eye_contact": "eye contact",
    "touch": "a touch, by Dexterity + Athletics against a dodge",
    "no_brawl": "that no physical fight is on",
    "no_physical_conflict": "a social or mental conflict",
    "no_attack_made": "that the user has not attacked",
    "unwatched": "that no foe is watching",
    "cover": "some cover",
    "bright_light": "a bright light on them",
    "light_aimed": "the condition Bright Light",
    "waiting": "a turn given to nothing else",
    "no_mortal": "someone who is no mortal",
    "slow_hands": "no power that makes a minor action free",
    "unaided_eyes": "eyes that cannot pierce it",
    "plain_surroundings": "a place that is not beautiful",
    "little_hunger": "Hunger below 3",
    "second_turn": "an even-numbered turn",
    "vampire": "a vampire",
    "being_seen": "to be seen",
    "engaging": "a target who is engaging the user, once a physical fight is on",
    "willing_or_held": "a friend, or someone held",
    "fallen": "a target who is down",
    "descendant": "a descendant, who resists with 1 more die for each generation between them",
    "wounded": "a wounded target",
    "other_clan": "one of another clan, Banu Haqim aside",
    "banu_haqim": "one of the Banu Haqim",
}
# The first three depend on the Discipline or on a roll, and are seen to by `limits` and `power_rolls`.
SPEECH: Final = 1 << 0
EYE_CONTACT: Final = 1 << 1
TOUCH: Final = 1 << 2
NO_BRAWL: Final = 1 << 3
NO_PHYSICAL_CONFLICT: Final = 1 << 4
NO_ATTACK_MADE: Final = 1 << 5
UNWATCHED: Final = 1 << 6
COVER: Final = 1 << 7
BRIGHT_LIGHT: Final = 1 << 8
LIGHT_AIMED: Final = 1 << 9
WAITING: Final = 1 << 10
NO_MORTAL: Final = 1 << 11
SLOW_HANDS: Final = 1 << 12
UNAIDED_EYES: Final = 1 << 13
PLAIN_SURROUNDINGS: Final = 1 << 14
LITTLE_HUNGER: Final = 1 << 15
SECOND_TURN: Final = 1 << 16
VAMPIRE: Final = 1 << 17
BEING_SEEN: Final = 1 << 18
ENGAGING: Final = 1 << 19
WILLING_OR_HELD: Final = 1 << 20
FALLEN: Final = 1 << 21
DESCENDANT: Final = 1 << 22
WOUNDED: Final = 1 << 23
OTHER_CLAN: Final = 1 << 24
BANU_HAQIM: Final = 1 << 25


def meets(scene: Conflict, who: Fighter, required: i64, other: Fighter | None) -> bool:
    if not _holds_of_scene(scene, required) or not _holds_of_user(scene, who, required):
        return False
    return other is None or _holds_of_target(scene, who, required, other)


def _holds_of_scene(scene: Conflict, required: i64) -> bool:
    return not (
        (required & (NO_BRAWL | NO_PHYSICAL_CONFLICT) and scene.brawl)
        or (required & NO_PHYSICAL_CONFLICT and scene.options.arena == PHYSICAL)
        or (required & PLAIN_SURROUNDINGS and scene.options.beautiful)
        or (required & SECOND_TURN and scene.turn % 2)
    )


def _holds_of_user(scene: Conflict, who: Fighter, required: i64) -> bool:
    return not (
        (required & NO_ATTACK_MADE and who.has_attacked)
        or (required & COVER and who.cover == "none")
        or (required & UNWATCHED and _is_watched(scene, who))
        or (required & BRIGHT_LIGHT and not _is_lit_up(scene, who))
        or (required & LIGHT_AIMED and not who.has(power_flags.BRIGHT_LIGHT))
        or (required & WAITING and not who.plans("wait"))
        or (required & NO_MORTAL and who.sheet.kind_tags & tags.TARGET_MORTAL)
        or (required & SLOW_HANDS and who.has(power_flags.IGNORES_MINOR_ACTIONS))
        or (required & UNAIDED_EYES and who.has(power_flags.IGNORES_MAGICAL_DARKNESS))
        or (required & LITTLE_HUNGER and who.hunger >= SALUBRI_THIRST)
        or (required & VAMPIRE and not who.sheet.vampire)
    )


def _holds_of_target(scene: Conflict, who: Fighter, required: i64, other: Fighter) -> bool:
    friend, theirs = other.side == who.side, other.sheet
    return not (
        (required & BEING_SEEN and other.is_blind() and not who.has(power_flags.IGNORES_BEING_SEEN))
        or (
            required & ENGAGING
            and scene.brawl
            and not (friend or other.foe is who or who.engaged_with(other))
        )
        or (required & WILLING_OR_HELD and not friend and other.holder is not who)
        or (required & FALLEN and not other.power_hooks.includes_key("down"))
        or (
            required & DESCENDANT
            and not (theirs.generation > who.sheet.generation > 0 and theirs.clan == who.sheet.clan)
        )
        or (required & WOUNDED and not other.superficial + other.aggravated)
        or (required & OTHER_CLAN and theirs.clan in (who.sheet.clan, "banu_haqim"))
        or (required & BANU_HAQIM and theirs.clan != "banu_haqim")
    )


def _is_watched(scene: Conflict, who: Fighter) -> bool:
    """Before anyone has acted, nobody is watching but a foe in close combat."""
    opening = scene.turn == 0 or (scene.turn == 1 and scene.phase != "actions")
    for foe in scene.foes(who):
        if not foe.is_blind() and restraints.perceives(foe, who) and (not opening or who.engaged_with(foe)):
            return True
    return False


def _is_lit_up(scene: Conflict, who: Fighter) -> bool:
    return who.has(power_flags.BRIGHT_LIGHT) or scene.options.light in ("shadowless", "daylight")
