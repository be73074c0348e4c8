"""Joins the quickstart rules to the engine."""

from typing import Final, cast

from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import STANDING, TORPOR, Combatant, Profile
from fracas.engine.entries.hooks import Hooks
from fracas.engine.entries.parts import Outcome, Roll
from fracas.engine.entries.power import Power
from fracas.engine.errors import NoRule
from fracas.engine.moves import Move
from fracas.engine.pool import Sum
from fracas.engine.powers.host import Result
from fracas.engine.scene import Step
from fracas.engine.shapes import Flags
from fracas.rules.quickstart import (
    actions,
    beast,
    blood,
    calls,
    damage,
    moves,
    odds,
    offers,
    power_effects,
    tactics,
    turn,
)
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.sheet import HEALTH, NONE, RANGES, Sheet
from fracas.rules.quickstart.state import Night

BEGIN: Final[Step[Fighter]] = Step("begin")
END: Final[Step[Fighter]] = Step("end")


class QuickstartScene(Night):
    def recruit(self, profile: Profile) -> Fighter:
        return Fighter(cast(Sheet, profile))

    def plan_turn(self) -> list[Step[Fighter]]:
        if self.turn == 1:
            return [Step("rise", who) for who in self.standing() if who.sheet.rising] + [BEGIN, END]
        return [BEGIN, END]

    def perform(self, step: Step[Fighter]) -> None:
        who = step.who
        if who is not None and (step.name == "act" or step.name == "extra"):
            turn.act(self, who, step.name != "act")
        elif step.name == "begin":
            turn.begin(self)
        elif step.name == "end":
            turn.end(self)
        elif who is not None and step.name == "rise":
            blood.rise(self, who)
        else:
            raise NoRule(step.name)

    def goes_on(self) -> bool:
        return self.goes_on_hunting() or len(self.sides) < 2

    def recheck(self, who: Fighter) -> None:
        who.wounds = min(who.wounds, HEALTH - who.aggravated)
        who.exposed = who.fire != NONE or who.sunlight != NONE
        damage.check(self, who, who.aggravated >= HEALTH)

    def edited(self, who: Fighter, changed: list[str]) -> None:
        who.at = RANGES.index(who.range)
        self._part(who, who.holding)
        self._part(who.holder, who)
        beast.set_frenzy(who, who.frenzy if who.sheet.vampire else NONE)
        beast.note_hazards(who, changed)
        if not who.sheet.vampire:
            who.hunting = NONE
        if who.fate == TORPOR and who.health() > 0 and who.blood > 0:
            self.set_fate(who, STANDING)

    def _part(self, holder: Combatant | None, victim: Combatant | None) -> None:
        """A hold does not outlast an edit that moves the two apart."""
        if isinstance(holder, Fighter) and isinstance(victim, Fighter) and holder.gap(victim):
            self.release(holder)

    def rehearsals(self, who: Fighter) -> list[Offer[Fighter]]:
        return offers.rehearsals(self, who)

    def rehearse(self, who: Fighter, action: Action[Fighter]) -> None:
        actions.carry_out(self, who, action)

    def arrange(self, who: Fighter, action: Action[Fighter], asked: Flags) -> None:
        odds.arrange(self, who, action, asked)

    def calls(self, who: Fighter, by_storyteller: bool) -> list[Offer[Fighter]]:
        return calls.own_calls(self, who) + (calls.storyteller_calls(self, who) if by_storyteller else [])

    def interject(self, who: Fighter, action: Action[Fighter]) -> None:
        calls.interject(self, who, action)

    def live_rating(self, who: Fighter, name: str) -> int:
        return power_effects.live_rating(self, who, name)

    def can_pay(self, who: Fighter, power: Power) -> bool:
        return blood.can_pay(who, power)

    def can_spare(self, who: Fighter, power: Power) -> bool:
        return tactics.can_spare(who, power)

    def pay(self, who: Fighter, power: Power) -> None:
        blood.pay(self, who, power)

    def can_touch(self, who: Fighter, target: Fighter) -> bool:
        return not who.gap(target)

    def attack_moves(self, who: Fighter) -> list[Move]:
        return moves.attack_moves(who)

    def can_make(self, who: Fighter, hooks: Hooks, move: Move, target: Fighter) -> bool:
        return moves.can_make(self, who, hooks, move, target)

    def can_choose(self, who: Fighter, power: Power, full_action: bool) -> bool:
        return who.can_concentrate(not full_action)

    def situation(self, who: Fighter, target: Fighter) -> int:
        return who.gap(target)

    def set_situation(self, who: Fighter, target: Fighter, situation: int) -> None:
        moves.set_situation(self, who, target, situation)

    def attack_tags(self, who: Fighter, kind: str, item: str) -> int:
        return actions.attack_tags(who, kind, item)

    def roll_contest(
        self, who: Fighter, target: Fighter, roll: Roll, action: Action[Fighter], tags: int
    ) -> Result:
        return power_effects.roll_contest(self, who, target, roll, tags)

    def inflict(self, who: Fighter, target: Fighter, levels: Sum, outcome: Outcome, tags: int) -> None:
        power_effects.inflict(self, who, target, levels, outcome, tags)

    def heal(self, who: Fighter, levels: int, harm: str) -> int:
        return power_effects.heal(who, levels, harm)

    def change_supply(self, who: Fighter, name: str, amount: int) -> int:
        return power_effects.change_blood(who, amount)

    def push(self, who: Fighter, target: Fighter, distance: int) -> None:
        power_effects.push(self, who, target, distance)

    def provoke(self, who: Fighter, cause: str) -> None:
        power_effects.provoke(self, who, cause)
