"""Joins the live-action rules to the engine."""

from typing import Final, cast

from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import TORPOR, Profile
from fracas.engine.errors import NoRule
from fracas.engine.scene import Step
from fracas.engine.shapes import Flags
from fracas.rules.larp import actions, beast, calls, damage, odds, offers, steps, turn
from fracas.rules.larp.fighter import Fighter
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
        fresh = who.damage() > who.sheet.levels and who.fate not in (TORPOR, damage.UNCONSCIOUS)
        damage.check(self, who, lightest if fresh else -1)

    def edited(self, who: Fighter, changed: list[str]) -> None:
        who.frenzy = who.frenzy if who.sheet.vampire else NONE
        who.has_frenzied = who.has_frenzied or who.frenzy != NONE
        who.claws = who.claws and who.sheet.claws
        if any(harm in changed for harm in HARMS):
            damage.rouse(self, who)

    def rehearsals(self, who: Fighter) -> list[Offer[Fighter]]:
        others = self.others(who)
        found = [offers.attack_offer(self, who, attack, others) for attack in who.sheet.attacks]
        return found + [Offer("cauldron_of_blood", others)] if who.sheet.cauldron else found

    def rehearse(self, who: Fighter, action: Action[Fighter]) -> None:
        actions.carry_out(self, who, action)

    def arrange(self, who: Fighter, action: Action[Fighter], asked: Flags) -> None:
        odds.arrange(self, who, action, asked)

    def calls(self, who: Fighter, by_storyteller: bool) -> list[Offer[Fighter]]:
        return calls.own_calls(self, who) + (calls.storyteller_calls(self, who) if by_storyteller else [])

    def interject(self, who: Fighter, action: Action[Fighter]) -> None:
        calls.interject(self, who, action)
