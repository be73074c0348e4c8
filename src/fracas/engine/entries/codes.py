"""The words of an entry that every ruleset shares, and the integers that stand for them on the hot path."""

from typing import Final

USES: Final = ["always", "free", "attack", "action", "reaction", "condition", "prepared", "none", "by_hand"]
ALWAYS: Final = 0
FREE: Final = 1
WITH_ATTACK: Final = 2
ACTION: Final = 3
REACTION: Final = 4
CONDITION: Final = 5
PREPARED: Final = 6
NO_USE: Final = 7
BY_HAND: Final = 8

MODIFIERS: Final = [
    *["dice", "successes", "difficulty", "trait", "pool"],
    *["attackers_dice", "attackers_difficulty", "evades"],
    *["damage", "harm", "pierces"],
    *["damage_taken", "softens", "armor", "harm_taken", "halves", "immune"],
    *["order", "health", "ignores", "grants", "forbids"],
]
DICE: Final = 0
SUCCESSES: Final = 1
DIFFICULTY: Final = 2
TRAIT: Final = 3
POOL: Final = 4
ATTACKERS_DICE: Final = 5
ATTACKERS_DIFFICULTY: Final = 6
EVADES: Final = 7
DAMAGE: Final = 8
HARM: Final = 9
PIERCES: Final = 10
DAMAGE_TAKEN: Final = 11
SOFTENS: Final = 12
ARMOR: Final = 13
HARM_TAKEN: Final = 14
HALVES: Final = 15
IMMUNE: Final = 16
ORDER: Final = 17
HEALTH: Final = 18
IGNORES: Final = 19

# An outcome with none of these keys changes a supply.
OUTCOMES: Final = [
    *["damage", "heal", "move", "may_pay"],
    *["condition", "starts", "ends", "fate", "frenzy", "summon", "stop", "ask", "handler"],
]
OUTCOME_DETAILS: Final = [
    *["to", "count", "when", "unless", "from_margin", "below_margin"],
    *["harm", "ignores", "turns", "amount", "up_to", "traits", "under", "once", "rolled", "soak_at"],
]
OUTCOME_LISTS: Final = ["outcomes", "before", "win", "critical", "loss", "expiry", "on_fall", "on_break"]
WEAPON_OUTCOME_LISTS: Final = ["on_hit", "on_total_failure"]

# What an amount can be, besides a rating.
MARGIN: Final = "margin"
AMOUNT: Final = "amount"
ROLLED: Final = "successes"
DISTANCE: Final = "distance"
SPENT: Final = "spent"
MOST_SPENT: Final = 10

HIT: Final = "hit"
HURT: Final = "hurt"
ATTACKED: Final = "attacked"
TURN_END: Final = "turn_end"

# What may stand under `until`, besides `HURT` and `SPENT`.
ATTACKING: Final = "attacking"
FIRED: Final = "fired"
DROPPED: Final = "dropped"
RELEASED: Final = "released"
USER_FALLS: Final = "user_falls"

# After the key of a power that `takes` turns, it makes that of its user's condition in the meantime.
UNDER_WAY: Final = "_under_way"
