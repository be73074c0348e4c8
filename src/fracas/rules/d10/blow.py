"""One attack on one target, as it is being worked out."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.engine.choices import Action
from fracas.engine.pool import Sum
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.weapons import Attack


@mypyc_attr(acyclic=True, free_list_len=1)
class Blow:
    """The edition sets `harm` and `hardness`: its Impact, or the difficulty of soaking it.

    `levels` and `defence` are notes taken while the dice are rolled, for the story and for what the
    defence costs. Neither bears on this attack's outcome, so exact odds may ignore them.
    """

    def __init__(
        self, who: Fighter, attack: Attack, action: Action[Fighter], target: Fighter, yards: int
    ) -> None:
        self.who: Final = who
        self.attack: Final = attack
        self.action: Final = action
        self.target: Final = target
        self.yards: Final = yards
        self.harm = attack.harm
        self.hardness = 0
        self.aim = 0
        self.ambush = -1
        self.levels = Sum(False)
        self.defence: Action[Fighter] | None = None
        self.defence_pool = 0
