"""Joins the live-action rules to the engine."""

from typing import Final, cast

from fracas.engine.choices import Action, Offer, rule_for
from fracas.engine.combatant import LOST, STAKED, TORPOR, Profile
from fracas.engine.entries.hooks import Hooks
from fracas.engine.entries.parts import Outcome, Roll
from fracas.engine.entries.power import Power
from fracas.engine.errors import NoRule
from fracas.engine.moves import Move
from fracas.engine.pool import Sum
from fracas.engine.powers.host import Result
from fracas.engine.scene import Step
from fracas.engine.shapes import Flags
from fracas.rules.larp import (
    actions,
    beast,
    calls,
    damage,
    movement,
    moves,
    odds,
    offers,
    payment,
    power_effects,
    requirements,
    spending,
    steps,
    turn,
)
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.handlers import HANDLERS
from fracas.rules.larp.power_tags import HARM_TAGS
from fracas.rules.larp.sheet import NONE, Sheet
from fracas.rules.larp.state import Combat
from fracas.rules.larp.weapons import AGGRAVATED, BASHING, HARMS, LETHAL

ROUND: Final[list[Step[Fighter]]] = [Step(name) for name in steps.ROUND]


class LarpScene(Combat):
    def recruit(self, profile: Profile) -> Fighter:
        return Fighter(cast(Sheet, profile))

    def begin(self) -> None:
        super().begin()
        if self.options.opening_challenge:
            openers = [who for who in self.standing() if who.sheet.opens] or self.standing()[:1]
            self.schedule([Step(steps.OPENING, who) for who in openers])

    def take_place(self, who: Fighter) -> None:
        power_effects.take_place(self, who)

    def plan_turn(self) -> list[Step[Fighter]]:
        return ROUND

    def perform(self, step: Step[Fighter]) -> None:
        name = step.name
        if step.action is not None:
            actions.combat(self, step.action.targets())
        elif step.who is not None:
            self._personal(name, step.who)
        elif name == "sort":
            turn.sort(self)
        elif name == steps.EXTRA_ATTACKS:
            turn.gather_extra_attacks(self)
        elif name == "round_ends":
            turn.end_round(self)
        else:
            self.phase = name
            self.order = []
            if name == steps.SPENDING:
                turn.spend(self)
            elif name == steps.RECOVERY:
                turn.recover(self)
            elif name in steps.ROUND:
                turn.gather(self)
            else:
                raise NoRule(name)

    def _personal(self, name: str, who: Fighter) -> None:
        if name == "virtue":
            beast.make_tests(self, who)
        elif name == "crowded_out":
            actions.try_again(self, who)
        elif name == steps.OPENING:
            self.phase = name
            actions.open_combat(self, who)
        else:
            raise NoRule(name)

    def recheck(self, who: Fighter) -> None:
        self.measured = self.measured or who.distance != 0 or "distance" in who.sheet.spec
        damage.trim(who)
        lightest = BASHING if who.bashing else LETHAL if who.lethal else AGGRAVATED
        fresh = who.damage() > who.sheet.levels and who.fate not in (TORPOR, STAKED, LOST, damage.UNCONSCIOUS)
        damage.check(self, who, lightest if fresh else -1)

    def edited(self, who: Fighter, changed: list[str]) -> None:
        if "frenzy" in changed or "kind" in changed:
            who.frenzy = who.frenzy if who.sheet.vampire else NONE
        who.has_frenzied = who.has_frenzied or who.frenzy != NONE
        if any(harm in changed for harm in HARMS):
            damage.rouse(self, who)

    def rehearsals(self, who: Fighter) -> list[Offer[Fighter]]:
        return odds.rehearsals(self, who)

    def rehearse(self, who: Fighter, action: Action[Fighter]) -> None:
        odds.assume_paid(who, action)
        actions.carry_out(self, who, action)

    def arrange(self, who: Fighter, action: Action[Fighter], asked: Flags) -> None:
        odds.arrange(self, who, action, asked)

    def attack_moves(self, who: Fighter) -> list[Move]:
        return moves.attack_moves(who)

    def can_make(self, who: Fighter, hooks: Hooks, move: Move, target: Fighter) -> bool:
        return moves.can_make(self, who, move, target)

    def can_add_target(self, who: Fighter, move: Move, first: Fighter, other: Fighter) -> bool:
        return moves.can_add_target(self, who, move, first, other)

    def can_choose(self, who: Fighter, power: Power, full_action: bool) -> bool:
        return moves.can_choose(self, who, power)

    def can_use_on(self, who: Fighter, move: Move, target: Fighter) -> bool:
        return moves.can_aim(who, move, target)

    def weighs(self, power: Power) -> bool:
        return moves.weighs(self, power)

    def situation(self, who: Fighter, target: Fighter) -> int:
        return moves.situation(self, who, target)

    def set_situation(self, who: Fighter, target: Fighter, situation: int) -> None:
        moves.set_situation(who, target, situation)

    def ready_move(self, who: Fighter, move: Move, action: Action[Fighter]) -> None:
        moves.ready_move(who, move)

    def calls(self, who: Fighter, by_storyteller: bool) -> list[Offer[Fighter]]:
        return calls.own_calls(self, who) + (calls.storyteller_calls(self, who) if by_storyteller else [])

    def interject(self, who: Fighter, action: Action[Fighter]) -> None:
        calls.interject(self, who, action)

    def end_turn_for(self, who: Fighter) -> None:
        turn.age_powers(self, who)

    def live_rating(self, who: Fighter, name: str) -> int:
        return power_effects.live_rating(self, who, name)

    def can_pay(self, who: Fighter, power: Power) -> bool:
        return payment.can_pay(self, who, power)

    def can_spare(self, who: Fighter, power: Power) -> bool:
        return spending.can_spare(who, power)

    def pay(self, who: Fighter, power: Power) -> None:
        power_effects.pay(self, who, power)

    def can_touch(self, who: Fighter, target: Fighter) -> bool:
        return not movement.steps_to_reach(self, who, target)

    def distance_between(self, who: Fighter, other: Fighter) -> int:
        return 0 if who is other else movement.gap(self, who, other)

    def meets(self, who: Fighter, required: int, other: Fighter | None) -> bool:
        return requirements.meets(self, who, required, other)

    def can_affect(self, who: Fighter, power: Power, target: Fighter) -> bool:
        return offers.can_affect(self, who, power, target)

    def gets_through(self, who: Fighter, power: Power, target: Fighter) -> bool:
        return power_effects.gets_through(self, who, power, target)

    def offer_to_pay(self, who: Fighter, amount: int, label: str, other: Fighter) -> bool:
        return power_effects.offer_to_pay(self, who, amount, label, other)

    def harm_tags(self, harm: str) -> int:
        return HARM_TAGS[harm or "lethal"]

    def attack_tags(self, who: Fighter, kind: str, item: str) -> int:
        return actions.attack_tags(who, kind, item)

    def roll_contest(
        self, who: Fighter, target: Fighter, roll: Roll, action: Action[Fighter], tags: int
    ) -> Result:
        return power_effects.roll_contest(self, who, target, roll, action, tags)

    def inflict(self, who: Fighter, target: Fighter, levels: Sum, outcome: Outcome, tags: int) -> None:
        power_effects.inflict(self, who, target, levels, outcome, tags)

    def heal(self, who: Fighter, levels: int, harm: str) -> int:
        return power_effects.heal(self, who, levels, harm)

    def change_supply(self, who: Fighter, name: str, amount: int) -> int:
        return power_effects.change_supply(who, name, amount)

    def push(self, who: Fighter, target: Fighter, distance: int) -> None:
        movement.push(self, who, target, distance)

    def provoke(self, who: Fighter, cause: str) -> None:
        beast.call_for_test(self, who, cause, True)

    def provoke_at(self, who: Fighter, cause: str, difficulty: int) -> None:
        self.provoke(who, beast.at_difficulty(cause, difficulty))

    def run_handler(
        self, name: str, who: Fighter, target: Fighter, action: Action[Fighter], amount: int
    ) -> None:
        rule_for(HANDLERS, name)(self, who, target, action, amount)

    def passes_test(self, who: Fighter, label: str) -> bool:
        return damage.endures(self, who, label)
