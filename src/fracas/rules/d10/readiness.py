"""What a character has left with which to defend."""

from typing import Final

from fracas.engine.entries.flags import ATTACKS
from fracas.engine.powers import restraints
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.power_flags import SURPRISE
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.weapons import Attack

DEFEND: Final = "defend"

# What a defence would be paid for with.
NOTHING_LEFT: Final = 0
FULL_DEFENCE: Final = 1
HELD_ACTION: Final = 2
UNDECLARED: Final = 3
ABORT: Final = 4
CELERITY: Final = 5
NEXT_TURN: Final = 6
# The term for each, as a question gives it.
PRICES: Final = {
    FULL_DEFENCE: "defence_is_paid",
    HELD_ACTION: "defence_is_paid",
    UNDECLARED: "defence_takes_the_action",
    ABORT: "defence_takes_the_action",
    CELERITY: "defence_takes_an_extra_action",
    NEXT_TURN: "defence_takes_the_next_action",
}


def against(scene: Skirmish, blow: Blow) -> int:
    """The target's `means`, unless this blow allows no defence."""
    who = blow.target
    if blow.ambush >= 0 or (blow.hooks.flags and blow.hooks.has(SURPRISE, blow.tags)):
        return NOTHING_LEFT
    if who.power_hooks.restrained and not restraints.can_defend(who, blow.tags):
        return NOTHING_LEFT
    return means(scene, who)


def has_idle_action(who: Fighter) -> bool:
    """Whether their action is still to come, and a condition forbids it. It is then good for one defence."""
    return not who.acted and not restraints.can_act(who)


def means(scene: Skirmish, who: Fighter) -> int:
    if who.out or who.holder is not None or who.frenzied:
        return NOTHING_LEFT
    if who.full_defence:
        return FULL_DEFENCE
    if who.power_hooks.restrained and has_idle_action(who):
        return NOTHING_LEFT if who.defences else HELD_ACTION
    for plan in who.plans:
        if plan.kind == DEFEND:
            return HELD_ACTION
    if not who.acted:
        return ABORT if who.plans else UNDECLARED
    if who.extra_actions:
        return CELERITY
    return NEXT_TURN if scene.defends_with_next_action() and not who.loses_action else NOTHING_LEFT


def blades(who: Fighter) -> list[Attack]:
    """The weapons with which they could parry."""
    return [blade for blade in who.sheet.blades if _can_parry_with(who, blade)]


def first_blade(who: Fighter) -> Attack | None:
    for blade in who.sheet.blades:
        if _can_parry_with(who, blade):
            return blade
    return None


def _can_parry_with(who: Fighter, blade: Attack) -> bool:
    """What bars attacks with this weapon, and not with bare hands, has spoilt the weapon or the grip on it."""
    hooks = who.power_hooks
    if hooks.restrained and hooks.has(ATTACKS, blade.tags) and not hooks.has(ATTACKS, who.sheet.touch.tags):
        return False
    return who.has_in_hand(blade)
