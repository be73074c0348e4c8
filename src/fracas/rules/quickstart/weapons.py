"""The ways to attack: bare hands, fangs, a hold, and each weapon."""

from typing import Final

from fracas.engine.combatant import EMPTY
from fracas.engine.entries import tags
from fracas.engine.entries.parts import Outcome, outcomes_of
from fracas.engine.entries.power import Power
from fracas.engine.shapes import GearData

STRIKE: Final = "strike"
SHOOT: Final = "shoot"
THROW: Final = "throw"

HARMS: Final = {
    "ordinary": 0,
    "aggravated": tags.AGGRAVATED,
    "fire": tags.AGGRAVATED | tags.FIRE,
    "sunlight": tags.AGGRAVATED | tags.SUNLIGHT,
}
# By a weapon's type: the action that uses it, and the damage that it adds.
TYPES: Final = {"melee": (STRIKE, 1), "firearm": (SHOOT, 3), "thrown": (THROW, 1)}
TRAIT_TAGS: Final = {
    "physical": tags.PHYSICAL,
    "social": tags.SOCIAL,
    "mental": tags.MENTAL,
    "psychic": tags.MENTAL,
}
PHYSICAL_POOL: Final = ["physical"]


class Attack:
    """`tags` describe it to powers, and `harm` has those of its wound. A weapon that a power gives `needs` it."""

    def __init__(self, kind: str, item: str, manner: int, harm: int = 0) -> None:
        self.kind: Final = kind
        self.item: Final = item
        self.tags: Final = tags.ATTACK | tags.PHYSICAL | manner
        self.harm: Final = harm
        self.bonus = 0
        self.pool = PHYSICAL_POOL
        self.on_hit: list[Outcome] = EMPTY
        self.needs: Power | None = None


def attack_with(weapon: GearData, needs: Power | None = None) -> Attack:
    """What a power grows for close combat is part of the body, and so counts as unarmed."""
    kind, bonus = TYPES[weapon["type"]]
    manner = tags.RANGED if kind != STRIKE else tags.CLOSE | (tags.MELEE if needs is None else tags.UNARMED)
    attack = Attack(kind, weapon["name"], manner, HARMS[weapon.get("harm", "ordinary")])
    attack.bonus = bonus
    attack.needs = needs
    if "pool" in weapon:
        attack.pool = [str(part) for part in weapon["pool"]]
    if "on_hit" in weapon:
        attack.on_hit = outcomes_of(weapon, "on_hit")
    return attack


def tags_of_pool(parts: list[str]) -> int:
    """A roll is physical, social or mental by its first Trait."""
    for part in parts:
        if part in TRAIT_TAGS:
            return TRAIT_TAGS[part]
    return 0


FISTS: Final = Attack(STRIKE, "", tags.CLOSE | tags.UNARMED)
FANGS: Final = Attack(STRIKE, "fangs", tags.CLOSE | tags.BITE, tags.AGGRAVATED)
GRAB: Final = Attack("grab", "", tags.CLOSE | tags.UNARMED | tags.GRAPPLE)
CRUSH: Final = Attack("crush", "", tags.CLOSE | tags.UNARMED | tags.GRAPPLE)
BITE: Final = Attack("bite", "", tags.CLOSE | tags.BITE | tags.GRAPPLE, tags.AGGRAVATED)
OF_A_HOLD: Final = {"grab": GRAB, "crush": CRUSH, "bite": BITE}
