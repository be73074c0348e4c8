"""What a power or a modifier may say that it `requires`."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.entries import flags, tags
from fracas.engine.powers import restraints
from fracas.rules.d10 import movement, pools, power_flags, senses
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.power_tags import BLUNT
from fracas.rules.d10.state import Skirmish

# In the order of their bits.
PHRASES: Final = {
    "speech": "speech that can be heard",
    "eye_contact": "eye contact",
    "sight": "light enough to see by",
    "unwatched": "that no foe is watching",
    "bright_light": "bright light",
    "corpse": "a corpse at hand",
    "blade": "a blade",
    "vampire": "a vampire",
    "no_mortal": "someone who is no mortal",
    "frenzied": "a frenzy",
    "no_breath": "that they breathe, and have no Stamina left",
    "bashing_wound": "a bashing wound",
    "only_lethal_wounds": "a lethal wound, and no bashing one",
    "keener": "more Auspex than the other has of what hides them",
    "as_keen": "just as much Auspex as the other has of what hides them",
    "unengaged": "a target who is held, or is in no close combat",
    "no_willpower": "a target with no Willpower left",
    "open_heart": "that the other has not shut Presence out",
    "body": "a solid body",
}
SPEECH: Final = 1 << 0
EYE_CONTACT: Final = 1 << 1
SIGHT: Final = 1 << 2
UNWATCHED: Final = 1 << 3
BRIGHT_LIGHT: Final = 1 << 4
CORPSE: Final = 1 << 5
BLADE: Final = 1 << 6
VAMPIRE: Final = 1 << 7
NO_MORTAL: Final = 1 << 8
FRENZIED: Final = 1 << 9
NO_BREATH: Final = 1 << 10
BASHING_WOUND: Final = 1 << 11
ONLY_LETHAL_WOUNDS: Final = 1 << 12
KEENER: Final = 1 << 13
AS_KEEN: Final = 1 << 14
UNENGAGED: Final = 1 << 15
NO_WILLPOWER: Final = 1 << 16
OPEN_HEART: Final = 1 << 17
BODY: Final = 1 << 18

# The condition that keeps one user's Discipline off its bearer.
PROOFS: Final = {"dominate": "proof_against_dominate", "presence": "proof_against_presence"}


def meets(scene: Skirmish, who: Fighter, required: i64, other: Fighter | None) -> bool:
    if not _holds_of_senses(scene, who, required) or not _holds_of_user(scene, who, required):
        return False
    return other is None or _holds_of_other(scene, who, required, other)


def _holds_of_senses(scene: Skirmish, who: Fighter, required: i64) -> bool:
    return not (
        (required & SPEECH != 0 and (who.has(power_flags.NO_SPEECH) or senses.is_silenced(scene, who)))
        or (required & EYE_CONTACT != 0 and who.has(power_flags.NO_GAZE))
        or (required & (EYE_CONTACT | SIGHT) != 0 and not senses.can_see(scene, who))
        or (required & UNWATCHED != 0 and senses.is_watched(scene, who))
        or (required & BRIGHT_LIGHT != 0 and not senses.is_in_bright_light(scene, who))
    )


def _holds_of_user(scene: Skirmish, who: Fighter, required: i64) -> bool:
    return not (
        (required & CORPSE != 0 and not who.corpses)
        or (required & BLADE != 0 and not _has_blade(who))
        or (required & BODY != 0 and who.has(power_flags.NO_TOUCH))
        or (required & VAMPIRE != 0 and not who.sheet.vampire)
        or (required & NO_MORTAL != 0 and who.sheet.kind_tags & tags.TARGET_MORTAL != 0)
        or (required & FRENZIED != 0 and not who.frenzied)
        or (
            required & NO_BREATH != 0
            and (not who.sheet.living or pools.rated(scene, who, "stamina", who.stamina()) > 0)
        )
        or (required & BASHING_WOUND != 0 and not who.bashing)
        or (required & ONLY_LETHAL_WOUNDS != 0 and (who.bashing > 0 or not who.lethal))
    )


def _holds_of_other(scene: Skirmish, who: Fighter, required: i64, other: Fighter) -> bool:
    return not (
        (required & SPEECH != 0 and senses.is_silenced(scene, other))
        or (
            required & EYE_CONTACT != 0
            and not (senses.can_see(scene, other) and restraints.perceives(other, who))
        )
        or (required & KEENER != 0 and not 0 < veil(scene, other) < who.sheet.dots.get("auspex", 0))
        or (required & AS_KEEN != 0 and veil(scene, other) != who.sheet.dots.get("auspex", 0))
        or (required & UNENGAGED != 0 and other.holder is None and _is_engaged(other))
        or (required & NO_WILLPOWER != 0 and other.willpower_left > 0)
        or (required & OPEN_HEART != 0 and is_proof_against(other, who, "presence"))
    )


def veil(scene: Skirmish, who: Fighter) -> int:
    """What Auspex must pierce: the Obfuscate that hides them, or else the Chimerstry of an illusion that guards them.

    The dots are those of whoever uses the power.
    """
    hidden = restraints.is_hidden(who)
    most = int(hidden)
    for each in who.in_force:
        power, dots = each.power, (who if each.source < 0 else scene.combatants[each.source]).sheet.dots
        if power.flags & flags.BEING_SEEN:
            most = max(most, dots.get("obfuscate", 0))
        elif not hidden and power.discipline == "chimerstry" and not power.attack_tags:
            most = max(most, power.level, dots.get("chimerstry", 0))
    return most


def is_proof_against(who: Fighter, user: Fighter, discipline: str) -> bool:
    """Whether the Discipline has no hold on them, be it anyone's or just this user's."""
    if who.power_hooks.has_for(power_flags.IGNORES_POWERS, discipline):
        return True
    return len(who.in_force) > 0 and who.under(PROOFS.get(discipline, ""), user.index) is not None


def _has_blade(who: Fighter) -> bool:
    return any(not blade.tags & BLUNT and who.has_in_hand(blade) for blade in who.sheet.blades)


def _is_engaged(who: Fighter) -> bool:
    return movement.opponents(who) > 0 or (who.close_to is not None and not who.close_to.out)
