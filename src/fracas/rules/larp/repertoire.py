"""What someone can do with the powers that they have now, which a condition may add to."""

from typing import Final

from fracas.engine.entries.hooks import Hooks
from fracas.engine.entries.power import Power
from fracas.rules.larp.power_timing import category_of, is_paid_ahead
from fracas.rules.larp.sheet import Sheet
from fracas.rules.larp.traits import PHYSICAL
from fracas.rules.larp.weapons import Attack, attack_with


class Repertoire:
    """`by_step` has the powers that take the action, by category, and `step_1` those that start or are paid for then.

    The ways of a power that cost the same are paid for as one: `payers` gives that one, by the key of each.
    """

    def __init__(self, sheet: Sheet, hooks: Hooks) -> None:
        self.by_step: Final = [
            [power for power in hooks.action_powers if category_of(power) == category]
            for category in range(3)
        ]
        self.payers: Final[dict[str, Power]] = {}
        self.step_1: Final = list(hooks.free_powers)
        for power in hooks.action_powers + hooks.attack_powers + hooks.reactions:
            if is_paid_ahead(power):
                alike = [each for each in self.payers.values() if _is_paid_alike(each, power)]
                self.payers[power.key] = (alike + [power])[0]
                if not alike:
                    self.step_1.append(power)
        gained = [power.weapon for power in hooks.working if power not in sheet.held_powers]
        self.attacks: Final = (
            sheet.attacks[:-1]
            + [attack_with(each) for each in gained if each is not None]
            + sheet.attacks[-1:]
        )
        self.shoots: Final = any(attack.ranged for attack in self.attacks)
        self.armed_in: Final = [attack.category for attack in self.attacks if attack.category != PHYSICAL]

    def find_attack(self, kind: str, item: str) -> Attack | None:
        for attack in self.attacks:
            if attack.kind == kind and attack.item == item:
                return attack
        return None


def _is_paid_alike(one: Power, other: Power) -> bool:
    same_use = one.family == other.family and one.use == other.use and one.during == other.during
    return same_use and one.cost == other.cost and one.spec.get("spends") == other.spec.get("spends")
