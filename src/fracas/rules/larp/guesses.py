"""What tactics take a foe's secrets to be. They go by the kind of target that the foe is, and by what can be seen."""

from typing import cast

from fracas.engine.powers import modifiers
from fracas.engine.prices.stand_ins import ALIKE, stand_in_for
from fracas.rules.larp.bids import Bid
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.sheet import Sheet
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import CATEGORIES


def sheet_of(scene: Combat, foe: Fighter) -> Sheet:
    return cast(Sheet, stand_in_for(scene.setup, foe.profile).kind.profile)


def count_of(scene: Combat, bid: Bid) -> int:
    """On the high side for their kind. Traits come back in secret, so none that they were seen to lose is taken off."""
    foe = bid.who
    count = sheet_of(scene, foe).counts[bid.category] * ALIKE // 100
    if foe.power_hooks.traits:
        count += modifiers.trait_bonus(scene, foe, CATEGORIES[bid.category], count)
    return count + (0 if bid.attack is None else bid.attack.bonus) + bid.cover - bid.steps


def misjudged(bid: Bid) -> str:
    """How `Fighter.powers_tried` records that an overbid against this has fallen short."""
    return f"overbid/{bid.category}/{bid.who.index}"
