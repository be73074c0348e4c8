"""One attack on one target, as it is being worked out."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.choices import Action
from fracas.engine.combatant import EMPTY
from fracas.engine.entries.hooks import Hooks
from fracas.engine.entries.tags import ATTACK, DEFENCE, TARGET
from fracas.engine.pool import Sum
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.weapons import Attack


@mypyc_attr(acyclic=True, free_list_len=1)
class Blow:
    """`hooks` has the attacker's powers, with any that were chosen for this attack. `tags` has its manner and
    its harm. The edition may change the harm, and sets `hardness`: its Impact, or the difficulty of soaking it.
    `spared` are the targets of an attack on many whose powers have turned it aside. `successes`, those
    left after the defence, are known only if a power of the target's goes by them.

    `levels` and `defence` are notes taken while the dice are rolled, for the story and for what the
    defence costs. Neither bears on this attack's outcome, so exact odds may ignore them.
    """

    def __init__(
        self, who: Fighter, attack: Attack, action: Action[Fighter], target: Fighter, hooks: Hooks, tags: int
    ) -> None:
        self.who: Final = who
        self.attack: Final = attack
        self.action: Final = action
        self.target: Final = target
        self.hooks: Final = hooks
        self.tags: i64 = tags
        self.spared: list[Fighter] = EMPTY
        self.yards: i64 = 0
        self.hardness: i64 = 0
        self.successes: i64 = 0
        self.aim: i64 = 0
        self.ambush: i64 = -1
        self.levels: Sum | None = None
        self.defence: Action[Fighter] | None = None
        self.defence_pool: i64 = 0

    def levels_at(self, total: int) -> Sum:
        """The `levels`, brought to this total. Exact odds may come here without having worked them out."""
        levels = self.levels or Sum(False)
        levels.total = total
        return levels

    def defence_tags(self) -> int:
        """Those of a roll to defend against it."""
        return DEFENCE | self.tags & ~(ATTACK | TARGET)
