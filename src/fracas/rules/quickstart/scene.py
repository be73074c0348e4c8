"""Joins the quickstart rules to the engine."""

from typing import Final, cast

from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import STANDING, TORPOR, Combatant, Profile
from fracas.engine.errors import NoRule
from fracas.engine.scene import Step
from fracas.engine.shapes import Flags
from fracas.rules.quickstart import actions, beast, blood, calls, damage, odds, offers, turn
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
        if not who.sheet.vampire:
            who.hunting = NONE
        if who.fate == TORPOR and who.health() > 0 and who.blood > 0:
            self.set_fate(who, STANDING)

    def _part(self, holder: Combatant | None, victim: Combatant | None) -> None:
        """A hold does not outlast an edit that moves the two apart."""
        if isinstance(holder, Fighter) and isinstance(victim, Fighter) and holder.gap(victim):
            self.release(holder)

    def rehearsals(self, who: Fighter) -> list[Offer[Fighter]]:
        others = self.others(who)
        return offers.strikes(who, others) + [Offer("grab", others)] + offers.shots(who, others)

    def rehearse(self, who: Fighter, action: Action[Fighter]) -> None:
        actions.carry_out(self, who, action)

    def arrange(self, who: Fighter, action: Action[Fighter], asked: Flags) -> None:
        odds.arrange(self, who, action, asked)

    def calls(self, who: Fighter, by_storyteller: bool) -> list[Offer[Fighter]]:
        return calls.own_calls(who) + (calls.storyteller_calls(self, who) if by_storyteller else [])

    def interject(self, who: Fighter, action: Action[Fighter]) -> None:
        calls.interject(self, who, action)
