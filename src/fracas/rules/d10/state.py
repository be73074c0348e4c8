"""The state of a fight in a d10 edition, and what the shared rules ask of that edition."""

from collections.abc import Callable
from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.combatant import EMPTY
from fracas.engine.pool import Pool, Sum
from fracas.engine.scene import Scene
from fracas.engine.setup import Setup
from fracas.engine.table import Table
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.options import Options
from fracas.rules.d10.traits import Traits
from fracas.rules.d10.weapons import Attack


class Skirmish(Scene[Fighter]):
    def __init__(self, setup: Setup, table: Table) -> None:
        super().__init__(setup, table)
        self.options: Final = cast(Options, setup.options)
        self.measured = False
        self.fuses: list[Action[Fighter]] = EMPTY

    # What an edition provides: the turn

    def roll_initiative(self, who: Fighter) -> int:
        """Higher is faster. `dice.BOTCH` loses the turn."""
        raise NotImplementedError

    def tie_break(self, who: Fighter) -> int:
        """Settles equal initiative. Higher is faster."""
        raise NotImplementedError

    def celerity_choices(self, who: Fighter) -> list[int]:
        """The numbers of extra actions that can be bought, least first."""
        raise NotImplementedError

    def celerity_cost(self, actions: int) -> int:
        """The blood for one of the `celerity_choices`."""
        raise NotImplementedError

    def stances(self) -> list[str]:
        """The ways to spend a turn waiting for an attack, safest first."""
        raise NotImplementedError

    def defends_with_next_action(self) -> bool:
        """Whether a defence simply takes the next action. If not, a declared one must be aborted."""
        raise NotImplementedError

    def can_aim(self, who: Fighter) -> bool:
        return True

    def modify(self, pool: Pool, who: Fighter, traits: Traits) -> None:
        """Add what armour and lack of skill do to a roll. It is not called where there is neither."""

    # What an edition provides: an attack

    def attack_extras(self, means: Attack) -> dict[str, list[str]]:
        """The edition's own extras on an offer of this attack."""
        raise NotImplementedError

    def size_up(self, blow: Blow) -> None:
        """Set the blow's `hardness`, and settle its harm, before anything is rolled."""
        raise NotImplementedError

    def modify_attack(self, blow: Blow, pool: Pool) -> None:
        """Add to the dice and the difficulty of the roll to hit. It changes only the pool."""
        raise NotImplementedError

    def attack_many(self, blow: Blow) -> None:
        """Resolve full auto over all of the action's targets."""
        raise NotImplementedError

    def defences(self, blow: Blow) -> list[str]:
        """The kinds of defence that can meet this blow, with `dodge` first."""
        raise NotImplementedError

    def defence_pool(self, blow: Blow, choice: Action[Fighter]) -> Pool:
        """The open pool for one of the `defences`."""
        raise NotImplementedError

    def damage(self, blow: Blow, successes: int) -> Sum:
        """The levels before soak. It may roll, and changes nothing."""
        raise NotImplementedError

    def soak(self, who: Fighter, levels: Sum, found: int, hardness: int, armor: int) -> None:
        """Take from `levels` what is soaked of a wound with these tags, if so much `armor` is in its way."""
        raise NotImplementedError

    def levels_from_dice(self, who: Fighter, dice: Sum) -> Sum:
        """The damage of so many dice that come from no roll to hit. It may roll, and changes nothing."""
        raise NotImplementedError

    def aftermath(self, blow: Blow, levels: int) -> None:
        """What a hit does besides damage."""

    def hits_with_strength(self, means: Attack) -> bool:
        """For tactics: whether Strength adds to its damage."""
        raise NotImplementedError

    # What an edition provides: other damage and tests

    def heat(self, who: Fighter, sun: bool) -> int:
        """The hardness of the fire or sunlight that this character is in."""
        raise NotImplementedError

    def usual_hardness(self) -> int:
        """That of damage which comes from no weapon."""
        raise NotImplementedError

    def hardness_at(self, difficulty: int) -> int:
        """That of damage which is soaked at this difficulty."""
        raise NotImplementedError

    def harms(self) -> list[str]:
        """The kinds of damage that the edition's track can hold."""
        raise NotImplementedError

    def abilities(self) -> list[str]:
        raise NotImplementedError


Rule = Callable[[Skirmish, Fighter, Action[Fighter]], None]
