"""Joins the V5 rules to the engine."""

from typing import Final, cast

from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import DYING, STANDING, TORPOR, Profile, Spec
from fracas.engine.errors import NoRule
from fracas.engine.scene import Step
from fracas.rules.v5 import actions, beast, calls, damage, ending, odds, offers, turn
from fracas.rules.v5.fighter import CALM, Fighter
from fracas.rules.v5.sheet import Sheet
from fracas.rules.v5.state import Conflict

DECLARE: Final[Step[Fighter]] = Step("declare")
HAZARDS: Final[Step[Fighter]] = Step("hazards")
OFFER_TO_END: Final[Step[Fighter]] = Step("offer_to_end")


class V5Scene(Conflict):
    def recruit(self, profile: Profile) -> Fighter:
        return Fighter(cast(Sheet, profile))

    def plan_turn(self) -> list[Step[Fighter]]:
        steps = [DECLARE, HAZARDS]
        if self.turn == 1:
            steps = [Step("ambush", who) for who in self.standing() if who.sheet.ambush] + steps
        if self.turn % ending.TURNS == 0 and self.table.asking:
            steps.append(OFFER_TO_END)
        return steps

    def begin(self) -> None:
        super().begin()
        for who in self.combatants:
            self._take_place(who)

    def join(self, spec: Spec) -> Fighter:
        who = super().join(spec)
        self._take_place(who)
        return who

    def _take_place(self, who: Fighter) -> None:
        foe = self.named(who.sheet.engaged_with) if who.sheet.engaged_with else None
        if foe is not None:
            who.close_with(foe)

    def perform(self, step: Step[Fighter]) -> None:
        who = step.who
        if who is not None and step.name == "act":
            turn.act(self, who)
        elif step.name == "declare":
            turn.declare(self)
        elif step.name == "hazards":
            turn.suffer_hazards(self)
        elif step.name == "offer_to_end":
            ending.offer_to_end(self)
        elif who is not None and step.name == "ambush":
            actions.ambush(self, who)
        else:
            raise NoRule(step.name)

    def recheck(self, who: Fighter) -> None:
        sheet = who.sheet
        who.superficial = min(who.superficial, sheet.health - who.aggravated)
        who.willpower_superficial = min(who.willpower_superficial, sheet.willpower - who.willpower_aggravated)
        who.bane_defied = min(who.bane_defied, who.superficial)
        beast.set_frenzy(who, who.frenzy if sheet.vampire else CALM)
        damage.check_health(self, who)

    def edited(self, who: Fighter, changed: list[str]) -> None:
        healed = "aggravated" in changed and who.aggravated < who.sheet.health and who.fate in (TORPOR, DYING)
        if healed or (
            "willpower_aggravated" in changed and who.fate == damage.BROKEN and who.can_spend_willpower()
        ):
            self.set_fate(who, STANDING)

    def rehearsals(self, who: Fighter) -> list[Offer[Fighter]]:
        targets = self.others(who)
        return [offers.attack_offer(self, who, attack, targets) for attack in who.sheet.attacks]

    def rehearse(self, who: Fighter, action: Action[Fighter]) -> None:
        actions.carry_out(self, who, action)

    def arrange(self, who: Fighter, action: Action[Fighter], asked: Spec) -> None:
        odds.arrange(self, who, action, asked)

    def calls(self, who: Fighter, by_storyteller: bool) -> list[Offer[Fighter]]:
        return calls.own_calls(self, who) + (calls.storyteller_calls(self, who) if by_storyteller else [])

    def interject(self, who: Fighter, action: Action[Fighter]) -> None:
        calls.interject(self, who, action)
