"""Joins what V20 adds to the shared d10 rules."""

from typing import Final

from fracas.engine.choices import Action, Offer
from fracas.engine.pool import Pool, Sum
from fracas.engine.powers.actions import assume
from fracas.engine.scene import Step
from fracas.engine.setup import MOST_DOTS
from fracas.engine.shapes import Flags
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.dice import USUAL
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.harms import MARKS
from fracas.rules.d10.scene import TURN
from fracas.rules.d10.traits import ABILITIES, Traits
from fracas.rules.d10.weapons import Attack
from fracas.rules.v20 import attack, damage, turn
from fracas.rules.v20.state import V20

UP_TO: Final = [list(range(1, most + 1)) for most in range(MOST_DOTS + 1)]
STANCES: Final = ["full_defence", "defend", "delay"]


class V20Scene(V20):
    def roll_initiative(self, who: Fighter) -> int:
        return turn.roll_initiative(self, who)

    def tie_break(self, who: Fighter) -> int:
        return turn.initiative_rating(self, who).total

    def celerity_choices(self, who: Fighter) -> list[int]:
        return UP_TO[min(who.sheet.celerity, who.usable_blood())]

    def celerity_cost(self, actions: int) -> int:
        return actions

    def stances(self) -> list[str]:
        return STANCES

    def defends_with_next_action(self) -> bool:
        return False

    def can_aim(self, who: Fighter) -> bool:
        return who.aimed_in != self.turn

    def modify(self, pool: Pool, who: Fighter, traits: Traits) -> None:
        turn.modify(pool, who, traits)

    def attack_extras(self, means: Attack) -> dict[str, list[str]]:
        return attack.extras(means)

    def size_up(self, blow: Blow) -> None:
        attack.size_up(self, blow)

    def modify_attack(self, blow: Blow, pool: Pool) -> None:
        attack.modify_attack(self, blow, pool)

    def attack_many(self, blow: Blow) -> None:
        attack.strafe(self, blow)

    def defences(self, blow: Blow) -> list[str]:
        return attack.defences(blow)

    def defence_pool(self, blow: Blow, choice: Action[Fighter]) -> Pool:
        return attack.defence_pool(self, blow, choice)

    def damage(self, blow: Blow, successes: int) -> Sum:
        return damage.damage(self, blow, successes)

    def soak(self, who: Fighter, levels: Sum, found: int, hardness: int, armor: int) -> None:
        damage.soak(self, who, levels, found, hardness, armor)

    def levels_from_dice(self, who: Fighter, dice: Sum) -> Sum:
        return damage.levels_from_dice(self, who, dice)

    def aftermath(self, blow: Blow, levels: int) -> None:
        damage.aftermath(self, blow, levels)

    def hits_with_strength(self, means: Attack) -> bool:
        return not means.ranged

    def heat(self, who: Fighter, sun: bool) -> int:
        return who.sunlight_difficulty if sun else who.fire_difficulty

    def usual_hardness(self) -> int:
        return USUAL

    def hardness_at(self, difficulty: int) -> int:
        return difficulty

    def harms(self) -> list[str]:
        return MARKS

    def abilities(self) -> list[str]:
        return ABILITIES

    def plan_turn(self) -> list[Step[Fighter]]:
        if self.turn > 1:
            return TURN
        return [Step("ambush", who) for who in self.standing() if who.sheet.ambush] + TURN

    def perform(self, step: Step[Fighter]) -> None:
        if step.who is not None and self.turn == 1 and step.name == "ambush":
            turn.ambush(self, step.who)
        else:
            super().perform(step)

    def arrange(self, who: Fighter, action: Action[Fighter], asked: Flags) -> None:
        super().arrange(who, action, asked)
        for power in who.sheet.free_powers:
            if asked["potence"] and power.offered == "potence":
                assume(self, who, power)
        for target in action.targets():
            target.cover = asked.get("cover", target.cover)

    def calls(self, who: Fighter, by_storyteller: bool) -> list[Offer[Fighter]]:
        calls = super().calls(who, by_storyteller)
        return calls + [Offer("ambush")] if by_storyteller and not who.out else calls

    def interject(self, who: Fighter, action: Action[Fighter]) -> None:
        if action.kind == "ambush":
            turn.ambush(self, who)
        else:
            super().interject(who, action)
