"""A power's roll, and the roll that resists it."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.engine.choices import Action
from fracas.engine.entries import tags
from fracas.engine.entries.parts import Roll
from fracas.engine.powers import modifiers, restraints
from fracas.engine.powers.host import Result
from fracas.engine.table import Chain
from fracas.rules.d10 import dice, pools
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.power_tags import CHANCE, REFLEXIVE, RESISTING
from fracas.rules.d10.state import Skirmish

CRITICAL_MARGIN: Final = 5
# A result travels as one number, so that exact odds can merge it.
WON: Final = 1
BOTCHED: Final = 2
MARGIN: Final = 1 << 2
SUCCESS: Final = 1 << 12


@mypyc_attr(acyclic=True)
class Contest(Chain):
    """The user's roll, and then any resistance. `found` is 0 for a contest that is called by hand."""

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
        return self.attempt() if at == 0 else self.settle(value)

    def attempt(self) -> int:
        """The user's successes, or `dice.BOTCH`."""
        scene, who, target, action, roll = self.scene, self.who, self.target, self.action, self.roll
        if not roll.pool:
            return 0
        traits = who.sheet.named_pool(roll.pool)
        difficulty = _uncapped_difficulty(scene, roll, target)
        if self.found & CHANCE:
            luck = pools.rating(scene, who, "chance", "dice", traits.dice, difficulty)
            return dice.roll(scene.table, luck, dice.UNCANCELLED)
        purpose = "power" if self.found else "test"
        found = self.found | REFLEXIVE if self.found and not action.kind else self.found
        pool = pools.open_pool(
            scene, who, purpose, traits, difficulty, who.power_hooks, found, roll.discipline
        )
        if self.found and action.kind:
            pools.share_out(pool, who, action)
        if self.found and target.side != who.side and target.power_hooks.attackers:
            modifiers.hinder(scene, target, pool, self.found | traits.tags, traits.attribute, traits.ability)
        # Willpower buys one success in all, which goes to the first target.
        later = action.target is not None and action.target is not target and target is not who
        pool.automatic -= later and action.has("willpower")
        return pools.roll(scene, pool, action)

    def settle(self, rolled: int) -> int:
        """How it comes out, once the user has `rolled` this."""
        roll, own = self.roll, max(0, rolled)
        theirs = self._resistance()
        if not roll.pool:
            return self._packed(theirs <= 0, max(1, theirs), theirs == dice.BOTCH, 0)
        lead = own - max(0, theirs)
        if own >= max(1, roll.least) and (lead > 0 or (lead == 0 and roll.wins_ties)):
            return self._packed(True, own if roll.whole_margin else lead, theirs == dice.BOTCH, own)
        botched = rolled == dice.BOTCH
        return self._packed(False, max(0, -lead) if roll.against else int(botched), botched, own)

    def _packed(self, won: bool, margin: int, botched: bool, successes: int) -> int:
        roll = self.roll
        kept = (
            BOTCHED * (botched and roll.total_failures_matter) + SUCCESS * successes * roll.successes_matter
        )
        return WON * won + MARGIN * margin + kept

    def _resistance(self) -> int:
        """The target's successes, or `dice.BOTCH`. Someone who cannot resist has none."""
        scene, target, roll = self.scene, self.target, self.roll
        if not roll.against:
            return 0
        traits = target.sheet.named_pool(roll.against)
        if roll.instead:
            other = target.sheet.named_pool([roll.against[0], roll.instead])
            traits = other if other.dice > traits.dice else traits
        found = tags.DEFENCE | tags.POWER | RESISTING if self.found else 0
        if found and (target.out or not restraints.can_defend(target, found | traits.tags & ~tags.PHYSICAL)):
            return 0
        difficulty = (
            _sum_of(scene, self.who, roll.their_at) if roll.their_at else roll.difficulty or dice.USUAL
        )
        purpose = "resistance" if found else "test"
        return pools.roll(
            scene,
            pools.open_pool(
                scene, target, purpose, traits, difficulty, target.power_hooks, found, roll.discipline
            ),
        )


def _uncapped_difficulty(scene: Skirmish, roll: Roll, target: Fighter) -> int:
    """Modifiers come off the whole sum, and only then is it brought within bounds."""
    return _sum_of(scene, target, roll.at) if roll.at else roll.difficulty or dice.USUAL


def _sum_of(scene: Skirmish, who: Fighter, names: list[str]) -> int:
    """Of their ratings as they stand now."""
    total = 0
    for name in names:
        dots = int(name) if name.isdecimal() else modifiers.rating(scene, who, name)
        shifted = name in who.power_hooks.shifted
        total += dots if shifted else pools.rated(scene, who, name, pools.standing_at(who, name, dots))
    return total


def _result(packed: int) -> Result:
    won, margin = packed & WON != 0, packed % SUCCESS // MARGIN
    result = Result(won, margin, won and margin >= CRITICAL_MARGIN)
    result.total_failure = packed & BOTCHED != 0
    result.successes = packed // SUCCESS
    return result


def roll_contest(
    scene: Skirmish, who: Fighter, target: Fighter, roll: Roll, action: Action[Fighter], found: int
) -> Result:
    return _result(scene.table.chain(Contest(scene, who, target, roll, action, found), 2))


def roll_ahead(scene: Skirmish, who: Fighter, roll: Roll, action: Action[Fighter], found: int) -> int:
    """One more than the successes. Where the difficulty could differ by target, there is a roll for each."""
    if roll.at or action.others is None or any(each.power_hooks.attackers for each in action.targets()):
        return -1
    return scene.table.chain(Contest(scene, who, who, roll, action, found), 1) + 1


def resist(scene: Skirmish, who: Fighter, target: Fighter, roll: Roll, rolled: int, found: int) -> Result:
    contest = Contest(scene, who, target, roll, Action(""), found)
    return _result(scene.table.stage(lambda: contest.settle(rolled - 1)))
