"""Joins the V5 rules to the engine."""

from typing import Final, cast

from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import DYING, STANDING, TORPOR, Profile
from fracas.engine.entries.power import Outcome, Power, Roll
from fracas.engine.errors import NoRule
from fracas.engine.pool import Sum
from fracas.engine.powers.actions import rehearsals
from fracas.engine.powers.host import Result
from fracas.engine.scene import Step
from fracas.engine.shapes import Flags, SheetData
from fracas.rules.v5 import actions, beast, calls, damage, ending, odds, offers, power_effects, spending, turn
from fracas.rules.v5.fighter import CALM, Fighter
from fracas.rules.v5.sheet import Sheet
from fracas.rules.v5.state import Conflict

DECLARE: Final[Step[Fighter]] = Step("declare")
HAZARDS: Final[Step[Fighter]] = Step("hazards")
OFFER_TO_END: Final[Step[Fighter]] = Step("offer_to_end")
USUAL_TURN: Final = [DECLARE, HAZARDS]


class V5Scene(Conflict):
    def recruit(self, profile: Profile) -> Fighter:
        return Fighter(cast(Sheet, profile))

    def plan_turn(self) -> list[Step[Fighter]]:
        steps = USUAL_TURN
        if self.turn == 1:
            steps = [Step("ambush", who) for who in self.standing() if who.sheet.ambush] + steps
        if self.turn % ending.TURNS == 0 and self.table.asking:
            steps = steps + [OFFER_TO_END]
        return steps

    def begin(self) -> None:
        super().begin()
        for who in self.combatants:
            self._take_place(who)

    def join(self, spec: SheetData) -> Fighter:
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
        who.aggravated = min(who.aggravated, sheet.health)
        who.willpower_aggravated = min(who.willpower_aggravated, sheet.willpower)
        who.hunger = who.hunger if sheet.vampire else 0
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
        attacks = [offers.attack_offer(self, who, attack, targets) for attack in who.sheet.attacks]
        return attacks + rehearsals(self, who, offers.roll_extras(who))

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
        return power_effects.can_pay(who, power)

    def can_spare(self, who: Fighter, power: Power) -> bool:
        return spending.can_spare(who, power)

    def pay(self, who: Fighter, power: Power) -> None:
        power_effects.pay(self, who, power)

    def attack_tags(self, who: Fighter, kind: str, item: str) -> int:
        attack = (
            who.sheet.wrestling if kind == "wrestle" or kind == "feed" else who.sheet.find_attack(kind, item)
        )
        return 0 if attack is None else attack.tags

    def roll_contest(
        self, who: Fighter, target: Fighter, roll: Roll, action: Action[Fighter], tags: int
    ) -> Result:
        return power_effects.roll_contest(self, who, target, roll, action, tags)

    def inflict(self, who: Fighter, target: Fighter, levels: Sum, outcome: Outcome, tags: int) -> None:
        power_effects.inflict(self, target, levels, outcome.harm, tags)

    def heal(self, who: Fighter, levels: int, harm: str) -> int:
        return power_effects.heal(who, levels, harm)

    def change_supply(self, who: Fighter, name: str, amount: int) -> int:
        return power_effects.change_supply(who, name, amount)

    def provoke(self, who: Fighter, cause: str) -> None:
        beast.resist_frenzy(self, who, cause)
