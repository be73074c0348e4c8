"""A fight in a d10 edition: joins the shared rules to the engine, and names what an edition must add."""

from typing import Final, cast

from fracas.engine.choices import Action, Offer
from fracas.engine.combatant import STANDING, TORPOR, Profile, Spec
from fracas.engine.pool import Pool, Sum
from fracas.engine.scene import Scene, Step
from fracas.engine.setup import Setup
from fracas.engine.table import Table
from fracas.rules.d10 import actions, beast, calls, health, odds, offers, turn
from fracas.rules.d10.blow import Blow
from fracas.rules.d10.fighter import CALM, Fighter
from fracas.rules.d10.options import Options
from fracas.rules.d10.sheet import Sheet
from fracas.rules.d10.traits import Traits
from fracas.rules.d10.weapons import Attack

TURN: Final[list[Step[Fighter]]] = [Step("begin"), Step("end")]


class Skirmish(Scene[Fighter]):
    def __init__(self, setup: Setup, table: Table) -> None:
        super().__init__(setup, table)
        self.options: Final = cast(Options, setup.options)
        self.measured = False

    # What an edition provides: the turn

    def roll_initiative(self, who: Fighter) -> int:
        """Higher is faster. `dice.BOTCH` loses the turn."""
        raise NotImplementedError

    def tie_break(self, who: Fighter) -> int:
        return who.dexterity() + who.sheet.wits

    def celerity_choices(self, who: Fighter) -> list[int]:
        """The numbers of extra actions that can be bought, least first."""
        raise NotImplementedError

    def celerity_cost(self, actions: int) -> int:
        raise NotImplementedError

    def stances(self) -> list[str]:
        """The ways to spend a turn waiting for an attack, safest first."""
        raise NotImplementedError

    def defends_with_next_action(self) -> bool:
        """Whether a defence simply takes the next action. If not, a declared one must be aborted."""
        raise NotImplementedError

    def can_aim(self, who: Fighter) -> bool:
        return True

    def can_burn_potence(self, who: Fighter) -> bool:
        return False

    def modify(self, pool: Pool, who: Fighter, traits: Traits) -> None:
        """Add what Disciplines, armour and lack of skill do to any roll."""

    # What an edition provides: an attack

    def attack_extras(self, means: Attack) -> dict[str, list[str]]:
        raise NotImplementedError

    def size_up(self, blow: Blow) -> None:
        raise NotImplementedError

    def shot_difficulty(self, who: Fighter, means: Attack, target: Fighter) -> int:
        """That of one plain shot or throw."""
        raise NotImplementedError

    def modify_attack(self, blow: Blow, pool: Pool) -> None:
        raise NotImplementedError

    def attack_many(self, blow: Blow) -> None:
        raise NotImplementedError

    def defences(self, blow: Blow) -> list[str]:
        raise NotImplementedError

    def defence_pool(self, blow: Blow, choice: Action[Fighter]) -> Pool:
        raise NotImplementedError

    def damage(self, blow: Blow, successes: int) -> Sum:
        raise NotImplementedError

    def soak(self, who: Fighter, levels: Sum, harm: int, cause: int, hardness: int) -> None:
        """Take from `levels` all that is not to be marked. It changes nothing else."""
        raise NotImplementedError

    def aftermath(self, blow: Blow, levels: int) -> None:
        """What a hit does besides damage."""

    def promise(self, who: Fighter, means: Attack, vampire: bool) -> int:
        """How much an attack should do to a vampire or a mortal, on any scale."""
        raise NotImplementedError

    def favours_many(self, difficulty: int) -> bool:
        """Whether to fire over a group, where a plain shot would be at this difficulty."""
        raise NotImplementedError

    # What an edition provides: other damage and tests

    def heat(self, who: Fighter, sun: bool) -> int:
        """The hardness of the fire or sunlight that this character is in."""
        raise NotImplementedError

    def usual_hardness(self) -> int:
        raise NotImplementedError

    def harms(self) -> list[str]:
        raise NotImplementedError

    def abilities(self) -> list[str]:
        raise NotImplementedError

    # What the engine asks for

    def recruit(self, profile: Profile) -> Fighter:
        return Fighter(cast(Sheet, profile))

    def plan_turn(self) -> list[Step[Fighter]]:
        return TURN

    def perform(self, step: Step[Fighter]) -> None:
        if step.who is not None:
            if step.name == "act":
                turn.act(self, step.who)
            else:
                turn.extra_action(self, step.who)
        elif step.name == "begin":
            turn.begin(self)
        elif step.name == "end":
            turn.end(self)
        else:
            turn.celerity(self)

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

    def arrange(self, who: Fighter, action: Action[Fighter], asked: Spec) -> None:
        odds.arrange(self, who, action, asked)

    def calls(self, who: Fighter, by_storyteller: bool) -> list[Offer[Fighter]]:
        return calls.own_calls(self, who) + (calls.storyteller_calls(self, who) if by_storyteller else [])

    def interject(self, who: Fighter, action: Action[Fighter]) -> None:
        calls.interject(self, who, action)
