"""Joins the shared d10 rules to the engine."""

from typing import Final, cast

from fracas.engine.choices import Action, Offer, rule_for
from fracas.engine.combatant import STANDING, TORPOR, Profile
from fracas.engine.entries.hooks import Hooks
from fracas.engine.entries.parts import Outcome, Roll
from fracas.engine.entries.power import Power
from fracas.engine.errors import NoRule
from fracas.engine.moves import Move
from fracas.engine.pool import Sum
from fracas.engine.powers import outcomes
from fracas.engine.powers.host import Result
from fracas.engine.scene import Step
from fracas.engine.shapes import Flags
from fracas.rules.d10 import (
    actions,
    beast,
    blast,
    blood,
    calls,
    handlers,
    health,
    movement,
    moves,
    odds,
    offers,
    power_effects,
    power_rolls,
    requirements,
    resisting,
    spending,
    turn,
    willpower,
)
from fracas.rules.d10.fighter import CALM, Fighter
from fracas.rules.d10.harms import MARKS
from fracas.rules.d10.power_flags import NO_HEALING
from fracas.rules.d10.sheet import Sheet
from fracas.rules.d10.state import Skirmish

TURN: Final[list[Step[Fighter]]] = [Step("begin"), Step("end")]


class D10Scene(Skirmish):
    def recruit(self, profile: Profile) -> Fighter:
        return Fighter(cast(Sheet, profile))

    def take_place(self, who: Fighter) -> None:
        for power in who.profile.active_powers:
            firing = outcomes.Firing(self, who, who, power.called, 1)
            outcomes.begin(firing, who, power, outcomes.turns_of(firing, power))

    def powers_changed(self) -> None:
        """Blood that only a lower generation could hold is lost with it."""
        super().powers_changed()
        for who in self.combatants:
            if who.blood > who.sheet.most_blood:
                who.blood = min(who.blood, who.most_blood())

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
            beast.set_frenzy(who, who.frenzy if who.sheet.has_beast else CALM)
        if "prone" in changed and not who.prone:
            movement.stand_up(self, who)
        healed = who.damage() < who.sheet.levels and any(key in MARKS for key in changed)
        if who.fate == TORPOR and healed:
            self.set_fate(who, STANDING)

    def rehearsals(self, who: Fighter) -> list[Offer[Fighter]]:
        return offers.rehearsals(self, who)

    def rehearse(self, who: Fighter, action: Action[Fighter]) -> None:
        willpower.withdraw_if_gone(self, who, action)
        actions.carry_out(self, who, action)
        if self.fuses:
            blast.go_off(self, action.targets())

    def arrange(self, who: Fighter, action: Action[Fighter], asked: Flags) -> None:
        odds.arrange(self, who, action, asked)

    def calls(self, who: Fighter, by_storyteller: bool) -> list[Offer[Fighter]]:
        return calls.own_calls(self, who) + (calls.storyteller_calls(self, who) if by_storyteller else [])

    def interject(self, who: Fighter, action: Action[Fighter]) -> None:
        calls.interject(self, who, action)

    def live_rating(self, who: Fighter, name: str) -> int:
        return power_effects.live_rating(self, who, name)

    def can_pay(self, who: Fighter, power: Power) -> bool:
        return blood.can_pay_for(who, power)

    def can_spare(self, who: Fighter, power: Power) -> bool:
        return spending.can_spare(who, power)

    def pay(self, who: Fighter, power: Power) -> None:
        blood.pay_for(self, who, power)

    def can_touch(self, who: Fighter, target: Fighter) -> bool:
        return movement.can_reach(self, who, who.sheet.touch, target)

    def attack_tags(self, who: Fighter, kind: str, item: str) -> int:
        return actions.tags_of(who, kind, item)

    def roll_contest(
        self, who: Fighter, target: Fighter, roll: Roll, action: Action[Fighter], tags: int
    ) -> Result:
        return power_rolls.roll_contest(self, who, target, roll, action, tags)

    def roll_ahead(self, who: Fighter, roll: Roll, action: Action[Fighter], tags: int) -> int:
        return power_rolls.roll_ahead(self, who, roll, action, tags)

    def resist(self, who: Fighter, target: Fighter, roll: Roll, rolled: int, tags: int) -> Result:
        return power_rolls.resist(self, who, target, roll, rolled, tags)

    def distance_between(self, who: Fighter, other: Fighter) -> int:
        return movement.gap(who, other)

    def meets(self, who: Fighter, required: int, other: Fighter | None) -> bool:
        return requirements.meets(self, who, required, other)

    def can_affect(self, who: Fighter, power: Power, target: Fighter) -> bool:
        return resisting.can_affect(who, power, target)

    def gets_through(self, who: Fighter, power: Power, target: Fighter) -> bool:
        return resisting.gets_through(self, who, power, target)

    def attack_moves(self, who: Fighter) -> list[Move]:
        return moves.attack_moves(self, who)

    def can_make(self, who: Fighter, hooks: Hooks, move: Move, target: Fighter) -> bool:
        return moves.can_make(self, who, move, target)

    def can_add_target(self, who: Fighter, move: Move, first: Fighter, other: Fighter) -> bool:
        return moves.can_add_target(self, who, move, first, other)

    def can_choose(self, who: Fighter, power: Power, full_action: bool) -> bool:
        return offers.is_open(self, who, power, "extra_action" if self.phase == "celerity" else "declare")

    def situation(self, who: Fighter, target: Fighter) -> int:
        return moves.situation(self, who, target)

    def has_places(self, who: Fighter) -> bool:
        return moves.has_places(self, who)

    def set_situation(self, who: Fighter, target: Fighter, situation: int) -> None:
        moves.set_situation(self, who, target, situation)

    def ready_move(self, who: Fighter, move: Move, action: Action[Fighter]) -> None:
        moves.ready(self, who, move, action)

    def harm_tags(self, harm: str) -> int:
        return self.options.harms[harm or "lethal"]

    def run_handler(
        self, name: str, who: Fighter, target: Fighter, action: Action[Fighter], amount: int
    ) -> None:
        rule_for(handlers.HANDLERS, name).effect(self, who, target, amount)

    def inflict(self, who: Fighter, target: Fighter, levels: Sum, outcome: Outcome, tags: int) -> None:
        power_effects.inflict(self, who, target, levels, outcome, tags)

    def heal(self, who: Fighter, levels: int, harm: str) -> int:
        return 0 if who.has(NO_HEALING) else health.clear(who, levels, self.options.harms.get(harm, 0))

    def change_supply(self, who: Fighter, name: str, amount: int) -> int:
        return power_effects.change_supply(self, who, name, amount)

    def push(self, who: Fighter, target: Fighter, distance: int) -> None:
        movement.push(self, who, target, distance)

    def provoke(self, who: Fighter, cause: str) -> None:
        beast.provoke(self, who, cause)

    def provoke_at(self, who: Fighter, cause: str, difficulty: int) -> None:
        beast.provoke(self, who, cause, difficulty)
