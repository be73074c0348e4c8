"""What a power's roll and outcomes mean in the d10 editions."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.engine.choices import Action
from fracas.engine.entries import tags
from fracas.engine.entries.parts import Outcome, Roll
from fracas.engine.entries.power import Power
from fracas.engine.pool import Sum
from fracas.engine.powers import actions, modifiers, restraints
from fracas.engine.powers.host import Result
from fracas.engine.table import Chain
from fracas.rules.d10 import attack, blood, dice, health, pools
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.harms import ENERGY, UNSOAKED
from fracas.rules.d10.state import Skirmish

CRITICAL_MARGIN: Final = 5


def live_rating(who: Fighter, name: str) -> int:
    if name == "unspent_celerity":
        return max(0, who.sheet.celerity - who.celerity_spent)
    if name == "wounds":
        return who.damage()
    return who.blood if name == "blood" else who.willpower_left if name == "willpower_left" else 0


def use(scene: Skirmish, who: Fighter, power: Power, action: Action[Fighter]) -> None:
    """A power that takes the action. One that needs a touch, and gets none, is not paid for."""
    if not power.by_touch or power.on_self or power.on_ally:
        actions.carry_out(scene, who, power, action)
        return
    touched = [target for target in action.targets() if attack.touches(scene, who, target)]
    if touched:
        narrowed = Action(action.kind, touched[0])
        narrowed.others = touched[1:] or None
        narrowed.extras = action.extras
        actions.carry_out(scene, who, power, narrowed, False)


@mypyc_attr(acyclic=True)
class Contest(Chain):
    """The user's roll, and then any resistance. It gives the lead, which is -1 for a botch that nobody resisted.

    `found` is 0 for a contest that is called by hand.
    """

    def __init__(
        self, scene: Skirmish, who: Fighter, target: Fighter, roll: Roll, action: Action[Fighter], found: int
    ) -> None:
        self.scene: Final = scene
        self.who: Final = who
        self.target: Final = target
        self.roll: Final = roll
        self.action: Final = action
        self.found: Final = found

    def link(self, at: int, value: int) -> int:
        return self._attempt() if at == 0 else self._resist(value)

    def _attempt(self) -> int:
        scene, who, target, action = self.scene, self.who, self.target, self.action
        traits = who.sheet.named_pool(self.roll.pool)
        purpose = "power" if self.found else "test"
        pool = pools.open_pool(scene, who, purpose, traits, self._difficulty(), who.power_hooks, self.found)
        if self.found and target.side != who.side:
            modifiers.hinder(scene, target, pool, self.found | traits.tags)
        # Willpower buys one success in all, which goes to the first target.
        later = action.target is not None and action.target is not target
        pool.automatic -= later and action.has("willpower")
        return pools.roll(scene, pool, action)

    def _difficulty(self) -> int:
        if not self.roll.at:
            return self.roll.difficulty or dice.USUAL
        scene, target = self.scene, self.target
        total = 0
        for name in self.roll.at:
            dots = int(name) if name.isdecimal() else modifiers.rating(scene, target, name)
            total += pools.rated(scene, target, name, pools.standing_at(target, name, dots))
        return total

    def _resist(self, successes: int) -> int:
        scene, target = self.scene, self.target
        if not self.roll.against:
            return successes
        traits = target.sheet.named_pool(self.roll.against)
        found = tags.DEFENCE | tags.POWER if self.found else 0
        if found and (target.out or not restraints.can_defend(target, found | traits.tags)):
            return successes
        purpose = "resistance" if found else "test"
        difficulty = self.roll.difficulty or dice.USUAL
        pool = pools.open_pool(scene, target, purpose, traits, difficulty, target.power_hooks, found)
        return max(0, successes) - max(0, pools.roll(scene, pool))


def roll_contest(
    scene: Skirmish, who: Fighter, target: Fighter, roll: Roll, action: Action[Fighter], found: int
) -> Result:
    lead = scene.table.chain(Contest(scene, who, target, roll, action, found), 2)
    return Result(lead > 0, abs(lead), lead >= CRITICAL_MARGIN)


def inflict(scene: Skirmish, target: Fighter, levels: Sum, outcome: Outcome, found: int) -> None:
    """A power's damage is magic, against which armour is no help."""
    found |= scene.options.harms[outcome.harm or "lethal"] | ENERGY
    health.wound(scene, target, levels, found | (UNSOAKED if "soak" in outcome.ignores else 0))


def change_supply(scene: Skirmish, who: Fighter, name: str, amount: int) -> int:
    if name == "willpower":
        changed = max(-who.willpower_left, min(amount, max(0, who.sheet.willpower - who.willpower_left)))
        who.willpower_left += changed
        return changed
    if amount >= 0:
        return blood.gain(who, amount)
    lost = blood.drain(who, -amount)
    blood.check_drained(scene, who)
    return -lost
