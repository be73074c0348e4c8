"""Joins the shared d10 rules to the engine."""

from typing import Final, cast

from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import STANDING, TORPOR, Profile
from fracas.engine.entries.parts import Outcome, Roll
from fracas.engine.entries.power import Power
from fracas.engine.errors import NoRule
from fracas.engine.pool import Sum
from fracas.engine.powers.host import Result
from fracas.engine.scene import Step
from fracas.engine.shapes import Flags
from fracas.rules.d10 import (
    actions,
    beast,
    blood,
    calls,
    health,
    movement,
    odds,
    offers,
    power_effects,
    tactics,
    turn,
)
from fracas.rules.d10.fighter import CALM, Fighter
from fracas.rules.d10.harms import MARKS
from fracas.rules.d10.sheet import Sheet
from fracas.rules.d10.state import Skirmish

TURN: Final[list[Step[Fighter]]] = [Step("begin"), Step("end")]


class D10Scene(Skirmish):
    def recruit(self, profile: Profile) -> Fighter:
        return Fighter(cast(Sheet, profile))

    def plan_turn(self) -> list[Step[Fighter]]:
        return TURN

    def perform(self, step: Step[Fighter]) -> None:
        who = step.who
        if who is not None and step.name == "act":
            turn.act(self, who)
        elif step.name == "begin":
            turn.begin(self)
        elif step.name == "end":
            turn.end(self)
        elif step.name == "celerity":
            turn.celerity(self)
        elif who is not None and step.name == "extra":
            turn.extra_action(self, who)
        else:
            raise NoRule(step.name)

    def recheck(self, who: Fighter) -> None:
        self.measured = self.measured or who.sheet.placed or who.distance != 0
        who.trim_track()
        health.check(self, who)

    def edited(self, who: Fighter, changed: list[str]) -> None:
        who.trim_track()
        if "frenzy" in changed:
            beast.set_frenzy(who, who.frenzy if who.sheet.vampire else CALM)
        if "prone" in changed and not who.prone:
            movement.stand_up(self, who)
        healed = who.damage() < who.sheet.levels and any(key in MARKS for key in changed)
        if who.fate == TORPOR and healed:
            self.set_fate(who, STANDING)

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
        return power_effects.live_rating(who, name)

    def can_pay(self, who: Fighter, power: Power) -> bool:
        return blood.can_pay_for(who, power)

    def can_spare(self, who: Fighter, power: Power) -> bool:
        return tactics.can_spare(who, power)

    def pay(self, who: Fighter, power: Power) -> None:
        blood.pay_for(self, who, power)

    def can_touch(self, who: Fighter, target: Fighter) -> bool:
        return movement.can_reach(self, who, who.sheet.touch, target)

    def attack_tags(self, who: Fighter, kind: str, item: str) -> int:
        return actions.tags_of(who, kind, item)

    def roll_contest(
        self, who: Fighter, target: Fighter, roll: Roll, action: Action[Fighter], tags: int
    ) -> Result:
        return power_effects.roll_contest(self, who, target, roll, action, tags)

    def inflict(self, who: Fighter, target: Fighter, levels: Sum, outcome: Outcome, tags: int) -> None:
        power_effects.inflict(self, target, levels, outcome, tags)

    def heal(self, who: Fighter, levels: int, harm: str) -> int:
        return health.clear(who, levels, self.options.harms.get(harm, 0))

    def change_supply(self, who: Fighter, name: str, amount: int) -> int:
        return power_effects.change_supply(self, who, name, amount)

    def push(self, who: Fighter, target: Fighter, distance: int) -> None:
        movement.push(self, who, target, distance)

    def provoke(self, who: Fighter, cause: str) -> None:
        beast.provoke(self, who, cause)
