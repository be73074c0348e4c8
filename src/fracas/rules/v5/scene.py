"""Joins the V5 rules to the engine."""

from typing import Final, cast

from fracas.engine.choices import Action, Offer, rule_for
from fracas.engine.combatant import DYING, STANDING, TORPOR, Profile
from fracas.engine.entries.hooks import Hooks
from fracas.engine.entries.parts import Outcome, Roll
from fracas.engine.entries.power import Power
from fracas.engine.errors import NoRule
from fracas.engine.moves import Move
from fracas.engine.pool import Sum
from fracas.engine.powers import outcomes
from fracas.engine.powers.actions import rehearsals
from fracas.engine.powers.host import Result
from fracas.engine.scene import Step
from fracas.engine.shapes import Flags
from fracas.rules.v5 import (
    actions,
    beast,
    calls,
    damage,
    ending,
    handlers,
    limits,
    moves,
    odds,
    offers,
    power_effects,
    power_rolls,
    requirements,
    spending,
    surprise,
    turn,
)
from fracas.rules.v5.fighter import CALM, Fighter
from fracas.rules.v5.power_flags import POWER_WORKED, RAGING
from fracas.rules.v5.power_tags import HARMS
from fracas.rules.v5.sheet import Sheet
from fracas.rules.v5.state import Conflict

DECLARE: Final[Step[Fighter]] = Step("declare")
HAZARDS: Final[Step[Fighter]] = Step("hazards")
OFFER_TO_END: Final[Step[Fighter]] = Step("offer_to_end")
OPEN: Final[Step[Fighter]] = Step("open")
USUAL_TURN: Final = [DECLARE, HAZARDS]


class V5Scene(Conflict):
    def recruit(self, profile: Profile) -> Fighter:
        return Fighter(cast(Sheet, profile))

    def plan_turn(self) -> list[Step[Fighter]]:
        steps = USUAL_TURN
        if self.turn == 1:
            steps = [Step("ambush", who) for who in self.standing() if who.sheet.ambush] + steps
        if self.openings:
            steps = [OPEN] + steps
        if self.turn % ending.TURNS == 0 and self.table.asking:
            steps = steps + [OFFER_TO_END]
        return steps

    def take_place(self, who: Fighter) -> None:
        foe = self.named(who.sheet.engaged_with) if who.sheet.engaged_with else None
        if foe is not None:
            who.close_with(foe)
        for power in who.profile.active_powers:
            firing = outcomes.Firing(self, who, who, power.called, 1)
            outcomes.begin(firing, who, power, outcomes.turns_of(firing, power))
            if power.win and power.roll is None and who not in self.openings:
                self.openings = self.openings + [who]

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
            surprise.ambush(self, who)
        elif step.name == "open":
            turn.open_with_powers(self)
        else:
            raise NoRule(step.name)

    def recheck(self, who: Fighter) -> None:
        sheet = who.sheet
        who.aggravated = min(who.aggravated, who.health())
        who.willpower_aggravated = min(who.willpower_aggravated, sheet.willpower)
        who.hunger = who.hunger if sheet.vampire else 0
        who.superficial = min(who.superficial, who.health() - who.aggravated)
        who.willpower_superficial = min(who.willpower_superficial, sheet.willpower - who.willpower_aggravated)
        who.bane_defied = min(who.bane_defied, who.superficial)
        beast.set_frenzy(who, who.frenzy if sheet.vampire else CALM)
        damage.check_health(self, who)

    def edited(self, who: Fighter, changed: list[str]) -> None:
        healed = "aggravated" in changed and who.aggravated < who.health() and who.fate in (TORPOR, DYING)
        if healed or (
            "willpower_aggravated" in changed and who.fate == damage.BROKEN and who.can_spend_willpower()
        ):
            self.set_fate(who, STANDING)

    def gives_away_dice(self, what: str) -> bool:
        return what in (
            "rerolled",
            "messy_critical",
            "bestial_failure",
            "consequence",
            "takes_half",
            "tested",
        )

    def rehearsals(self, who: Fighter) -> list[Offer[Fighter]]:
        targets = self.others(who)
        attacks = [offers.attack_offer(self, who, attack, targets) for attack in who.sheet.attacks]
        return attacks + rehearsals(self, who, offers.roll_extras(who))

    def rehearse(self, who: Fighter, action: Action[Fighter]) -> None:
        if self.has_restraints:
            actions.come_out(self, who, action)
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
        return power_effects.can_pay(self, who, power)

    def can_spare(self, who: Fighter, power: Power) -> bool:
        return spending.can_spare(who, power)

    def pay(self, who: Fighter, power: Power) -> None:
        power_effects.pay(self, who, power)

    def offer_to_pay(self, who: Fighter, amount: int, label: str, other: Fighter) -> bool:
        return power_effects.offer_to_pay(self, who, amount, label, other)

    def meets(self, who: Fighter, required: int, other: Fighter | None) -> bool:
        return requirements.meets(self, who, required, other)

    def can_affect(self, who: Fighter, power: Power, target: Fighter) -> bool:
        return limits.can_affect(who, power, target)

    def gets_through(self, who: Fighter, power: Power, target: Fighter) -> bool:
        return power_rolls.gets_through(self, who, power, target)

    def has_worked(self, who: Fighter, power: Power, target: Fighter) -> None:
        if target is not who:
            self.moment(POWER_WORKED, who, target, discipline=power.discipline)

    def pool_size(self, who: Fighter, parts: list[str]) -> int:
        traits = who.sheet.pool(parts)
        return traits.dice + (who.free_willpower() if traits.of_willpower else 0)

    def attack_moves(self, who: Fighter) -> list[Move]:
        return moves.attack_moves(self, who)

    def can_make(self, who: Fighter, hooks: Hooks, move: Move, target: Fighter) -> bool:
        return moves.can_make(self, who, hooks, move, target)

    def can_add_target(self, who: Fighter, move: Move, first: Fighter, other: Fighter) -> bool:
        return moves.can_add_target(self, who, move, other)

    def can_choose(self, who: Fighter, power: Power, full_action: bool) -> bool:
        return not who.has(RAGING)

    def weighs(self, power: Power) -> bool:
        return moves.weighs(self, power)

    def situation(self, who: Fighter, target: Fighter) -> int:
        return moves.situation(self, who, target)

    def has_places(self, who: Fighter) -> bool:
        return moves.has_places(self, who)

    def set_situation(self, who: Fighter, target: Fighter, situation: int) -> None:
        moves.set_situation(who, target, situation)

    def attack_tags(self, who: Fighter, kind: str, item: str) -> int:
        attack = (
            who.sheet.wrestling if kind == "wrestle" or kind == "feed" else who.sheet.find_attack(kind, item)
        )
        return 0 if attack is None else attack.tags

    def roll_contest(
        self, who: Fighter, target: Fighter, roll: Roll, action: Action[Fighter], tags: int
    ) -> Result:
        return power_rolls.roll_contest(self, who, target, roll, action, tags)

    def roll_ahead(self, who: Fighter, roll: Roll, action: Action[Fighter], tags: int) -> int:
        return power_rolls.roll_ahead(self, who, roll, action, tags)

    def resist(self, who: Fighter, target: Fighter, roll: Roll, rolled: int, tags: int) -> Result:
        return power_rolls.resist(self, who, target, roll, rolled, tags)

    def harm_tags(self, harm: str) -> int:
        return HARMS[harm or "superficial"]

    def inflict(self, who: Fighter, target: Fighter, levels: Sum, outcome: Outcome, tags: int) -> None:
        power_effects.inflict(self, target, levels, outcome.harm, tags)

    def heal(self, who: Fighter, levels: int, harm: str) -> int:
        return power_effects.heal(who, levels, harm)

    def change_supply(self, who: Fighter, name: str, amount: int) -> int:
        return power_effects.change_supply(who, name, amount)

    def provoke(self, who: Fighter, cause: str) -> None:
        beast.provoke(self, who, cause)

    def provoke_at(self, who: Fighter, cause: str, difficulty: int) -> None:
        beast.provoke(self, who, cause, difficulty)

    def push(self, who: Fighter, target: Fighter, distance: int) -> None:
        power_effects.push(self, who, target, distance)

    def run_handler(
        self, name: str, who: Fighter, target: Fighter, action: Action[Fighter], amount: int
    ) -> None:
        rule_for(handlers.HANDLERS, name).rule(handlers.Call(self, who, target, action, amount))
