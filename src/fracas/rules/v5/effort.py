"""One side of a contest: the traits behind it, and what was added to it."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.engine.choices import Action
from fracas.engine.dice import Dice
from fracas.engine.pool import Pool
from fracas.rules.v5 import blood, pools, powers
from fracas.rules.v5.dice import EVERY_FEATURE
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.sheet import COVER
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.traits import Traits
from fracas.rules.v5.weapons import Attack

PLAIN: Final[Action[Fighter]] = Action("")


@mypyc_attr(acyclic=True, free_list_len=1)
class Effort:
    """`attack` is None for someone who cannot hurt the other in this contest."""

    def __init__(self, who: Fighter, purpose: str, traits: Traits, action: Action[Fighter]) -> None:
        self.who: Final = who
        self.purpose: Final = purpose
        self.traits: Final = traits
        self.action: Final = action
        self.surge = action.has("surge") and who.can_rouse()
        self.attack: Attack | None = None
        self.against: Attack | None = None
        self.close = False
        self.beyond_range = False
        self.outnumbered = 0
        self.split = False
        self.withheld = 0
        self.cost = 0
        self.may_reroll = True
        self.fist_of_caine = False
        self.blink = False

        self.named = False
        self.relevant = EVERY_FEATURE
        self.shown = 0
        self.won = False

    def pool(self, scene: Conflict, dice: Dice) -> Pool:
        who = self.who
        self.named = bool(who.attribute or who.skill)
        pool = pools.open_pool(scene, who, self.purpose, self.traits, dice)
        if self.attack is not None:
            self._add_attacking(pool, self.attack)
        elif self.against is not None:
            self._add_defending(scene, pool, self.against)
        if who.manoeuvre and self._is_action():
            pool.add("manoeuvre", who.manoeuvre)
        if self.surge:
            pool.add("blood_surge", pools.surge_dice(scene, who))
        if self.action.extras is not None:
            self._add_extras(pool)
        pool.add("split", -self.withheld)
        pool.add("outnumbered", -self.outnumbered)
        return pools.close_pool(pool, who)

    def pay(self, scene: Conflict) -> None:
        """Settle up after the roll, since a Rouse check follows its effect."""
        who = self.who
        if self.split:
            return
        if who.manoeuvre and self._is_action():
            who.manoeuvre = 0
        if self.against is not None and self._is_fleet(scene):
            who.fleet_in = scene.turn
        if self.named:  # traits named since the dice fell are for the next roll
            who.attribute = who.skill = ""
        if self.surge:
            blood.rouse(scene, who, "blood_surge", 0)
        if self.fist_of_caine:
            blood.pay_for(scene, who, "fist_of_caine")
        if self.blink:
            blood.pay_for(scene, who, "blink")

    def share_of(self, whole: "Effort", withheld: int) -> "Effort":
        """Make this one part of a split pool. It has what the whole has, and only the whole is paid for."""
        self.split = True
        self.withheld = withheld
        self.surge = whole.surge
        self.fist_of_caine = whole.fist_of_caine
        return self

    def _is_action(self) -> bool:
        return self.attack is not None or self.action.kind == "block" or self.action.kind == "flee"

    def _add_attacking(self, pool: Pool, attack: Attack) -> None:
        if self.close and attack.gun and attack.large:
            pool.add("large_gun_up_close", -2)
        if self.beyond_range:
            pool.add("beyond_range", -2)

    def _add_defending(self, scene: Conflict, pool: Pool, against: Attack) -> None:
        who = self.who
        sheet = who.sheet
        if against.ranged and not self.close:
            cover = COVER[who.cover]
            pool.add("cover", 0 if cover < 0 and sheet.powers & powers.RAPID_REFLEXES else cover)
        if self._is_fleet(scene):
            pool.add("fleetness", sheet.celerity)
        if not against.physical and sheet.powers & powers.UNSWAYABLE_MIND:
            pool.add("unswayable_mind", sheet.fortitude)
        if scene.options.advanced and who.plans("all_out_defence"):
            pool.add("all_out_defence", 1)

    def _add_extras(self, pool: Pool) -> None:
        if self.action.has("specialty"):
            pool.add("specialty", 1)
        if self.action.has("minor_action") and not self.who.sheet.powers & powers.RAPID_REFLEXES:
            pool.add("minor_action", -2)

    def _is_fleet(self, scene: Conflict) -> bool:
        who = self.who
        if not who.is_fleet(scene.turn):
            return False
        return who.attribute == "dexterity" if who.attribute else self.traits.dexterous


def attacking(who: Fighter, attack: Attack, action: Action[Fighter], target: Fighter) -> Effort:
    close = attack.physical and (not attack.ranged or who.engaged_with(target))
    effort = Effort(who, "attack", attack.close_traits if close else attack.traits, action)
    effort.attack = attack
    effort.close = close
    effort.beyond_range = attack.ranged and not close and (who.distant or target.distant)
    if attack.bite and target.holder is None and not who.active & powers.FERAL_WEAPONS:
        effort.cost = 1
    if action.extras is not None:
        effort.cost += 2 if action.has("called_shot") else 0
        effort.fist_of_caine = action.has("fist_of_caine") and blood.can_pay(who)
        effort.blink = action.has("blink") and blood.can_pay(who)
    return effort


def dodging(who: Fighter, action: Action[Fighter], attack: Attack, close: bool) -> Effort:
    effort = Effort(
        who, "dodge" if attack.physical else "resistance", who.sheet.defences[attack.arena], action
    )
    effort.against = attack
    effort.close = close
    return effort
