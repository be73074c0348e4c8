"""Joins the shared d10 rules to the engine."""

from typing import Final, cast

from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import STANDING, TORPOR, Profile
from fracas.engine.errors import NoRule
from fracas.engine.scene import Step
from fracas.engine.shapes import Flags
from fracas.rules.d10 import actions, beast, calls, health, odds, offers, turn
from fracas.rules.d10.fighter import CALM, Fighter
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
        health.trim(who)
        health.check(self, who)

    def edited(self, who: Fighter, changed: list[str]) -> None:
        health.trim(who)
        if "frenzy" in changed:
            beast.set_frenzy(who, who.frenzy if who.sheet.vampire else CALM)
        if who.fate == TORPOR and who.damage() < who.sheet.levels:
            self.set_fate(who, STANDING)

    def rehearsals(self, who: Fighter) -> list[Offer[Fighter]]:
        others = self.others(who)
        return [offers.attack_offer(self, who, attack, others) for attack in who.sheet.attacks]

    def rehearse(self, who: Fighter, action: Action[Fighter]) -> None:
        actions.carry_out(self, who, action)

    def arrange(self, who: Fighter, action: Action[Fighter], asked: Flags) -> None:
        odds.arrange(self, who, action, asked)

    def calls(self, who: Fighter, by_storyteller: bool) -> list[Offer[Fighter]]:
        return calls.own_calls(self, who) + (calls.storyteller_calls(self, who) if by_storyteller else [])

    def interject(self, who: Fighter, action: Action[Fighter]) -> None:
        calls.interject(self, who, action)
