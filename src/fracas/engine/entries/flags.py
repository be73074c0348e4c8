"""What a modifier can ignore, grant or forbid. The restraints are shared, and the rest are each ruleset's own."""

from typing import Final

ACTIONS: Final = 1 << 0
ATTACKS: Final = 1 << 1
DEFENCES: Final = 1 << 2
STAYING: Final = 1 << 3
ATTACKING_SOURCE: Final = 1 << 4
BEING_TARGETED: Final = 1 << 5
CLOSE_COMBAT: Final = 1 << 6
POWERS: Final = 1 << 7
BEING_SEEN: Final = 1 << 8
SEEING: Final = 1 << 9
HIDING_FROM_SOURCE: Final = 1 << 10
OWN_SIDE: Final = 1 << 11
BODY: Final = 1 << 12
"""For a ruleset to forbid: physical attacks pass only between two who have a body, or two who have none."""
ANY_RESTRAINT: Final = (1 << 13) - 1

BOTH_WORLDS: Final = 1 << 13
"""For a ruleset to grant: physical attacks pass between them and those who have no body."""
REACH: Final = 1 << 14
"""For a ruleset to grant: close attacks pass although the target is out of reach."""

OWN: Final = 1 << 15
"""The first bit that a ruleset may use."""

# How the rules look a flag up: on its bearer alone, with the tags of the moment, among one attack's powers too,
# by the Discipline in hand, or by both the tags and the traits of a roll.
BEARER: Final = 0
TAGGED: Final = 1
ATTACK: Final = 2
NAMED: Final = 3
ROLL: Final = 4


class Flag:
    """`phrase` completes "They ..."."""

    def __init__(self, bit: int, phrase: str, scope: int = BEARER) -> None:
        self.bit: Final = bit
        self.phrase: Final = phrase
        self.scope: Final = scope


RESTRAINTS: Final = {
    "actions": Flag(ACTIONS, "cannot act or strike back"),
    "attacks": Flag(ATTACKS, "cannot attack", scope=TAGGED),
    "defence": Flag(DEFENCES, "cannot defend", scope=TAGGED),
    "staying": Flag(STAYING, "spend every action leaving"),
    "attacking_source": Flag(ATTACKING_SOURCE, "cannot attack whoever caused it", scope=TAGGED),
    "being_targeted": Flag(BEING_TARGETED, "cannot be attacked", scope=TAGGED),
    "close_combat": Flag(CLOSE_COMBAT, "can neither make nor take close attacks", scope=TAGGED),
    "powers": Flag(POWERS, "cannot begin a power", scope=NAMED),
    "being_seen": Flag(BEING_SEEN, "are hidden from their foes"),
    "seeing": Flag(SEEING, "perceive nobody"),
    "hiding_from_source": Flag(HIDING_FROM_SOURCE, "are not hidden from whoever caused it"),
}
