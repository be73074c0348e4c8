"""Joins what classic adds to the shared d10 rules."""

from typing import Final

from fracas.engine.choices import Action, numbers
from fracas.engine.errors import FracasError
from fracas.engine.pool import Pool, Sum
from fracas.engine.shapes import Flags
from fracas.rules.classic import attack, damage, spray, turn
from fracas.rules.classic.sheet import ABILITIES
from fracas.rules.classic.state import Classic
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.weapons import Attack

STANCES: Final = ["defend", "delay"]
USUAL_IMPACT: Final = 2


class ClassicScene(Classic):
    def roll_initiative(self, who: Fighter) -> int:
        return turn.roll_initiative(self, who)

    def tie_break(self, who: Fighter) -> int:
        return turn.tie_break(self, who)

    def celerity_choices(self, who: Fighter) -> list[int]:
        return [who.sheet.celerity]

    def celerity_cost(self, actions: int) -> int:
        return 1

    def stances(self) -> list[str]:
        return STANCES

    def defends_with_next_action(self) -> bool:
        return True

    def attack_extras(self, means: Attack) -> dict[str, list[str]]:
        return {"yards": numbers(1, 10)} if means.many else {}

    def size_up(self, blow: Blow) -> None:
        attack.size_up(self, blow)

    def modify_attack(self, blow: Blow, pool: Pool) -> None:
        attack.modify_attack(self, blow, pool)

    def attack_many(self, blow: Blow) -> None:
        spray.spray(self, blow)

    def defences(self, blow: Blow) -> list[str]:
        return attack.defences(blow)

    def defence_pool(self, blow: Blow, choice: Action[Fighter]) -> Pool:
        return attack.defence_pool(self, blow, choice)

    def damage(self, blow: Blow, successes: int) -> Sum:
        return damage.damage(self, blow, successes)

    def soak(self, who: Fighter, levels: Sum, found: int, hardness: int, armor: int) -> None:
        damage.soak(self, who, levels, found, hardness, armor)

    def levels_from_dice(self, who: Fighter, dice: Sum) -> Sum:
        return dice

    def hits_with_strength(self, means: Attack) -> bool:
        return not means.armed

    def heat(self, who: Fighter, sun: bool) -> int:
        return self.house.sunlight_impact if sun else self.house.fire_impact

    def usual_hardness(self) -> int:
        return USUAL_IMPACT

    def hardness_at(self, difficulty: int) -> int:
        return difficulty - self.house.soak_base

    def harms(self) -> list[str]:
        return ["lethal", "aggravated"]

    def abilities(self) -> list[str]:
        return ABILITIES

    def arrange(self, who: Fighter, action: Action[Fighter], asked: Flags) -> None:
        super().arrange(who, action, asked)
        if action.kind != "spray":
            if "stakes" in asked or "yards" in asked:
                raise FracasError("stakes and yards only go with a spray.")
            return
        stakes: list[int] = asked.get("stakes", [spray.MOST_STAKED] * len(action.targets()))
        if len(stakes) != len(action.targets()):
            raise FracasError(f"give one stake for each of the {len(action.targets())} targets.")
        action.add("stakes", ",".join([str(stake) for stake in stakes]))
        if "yards" in asked:
            action.add("yards", str(asked["yards"]))
