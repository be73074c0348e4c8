"""A ready-made scene for a plug-in: one action each a turn, with every hook of the powers already called."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from fracas.engine.choices import Action, Offer, Question
from fracas.engine.combatant import FLED, Combatant
from fracas.engine.dice import Dice
from fracas.engine.entries import tags
from fracas.engine.entries.hooks import Hooks
from fracas.engine.entries.parts import Outcome, Roll
from fracas.engine.entries.power import Power
from fracas.engine.entries.rules import PowerRules
from fracas.engine.moves import Move
from fracas.engine.pool import Sum
from fracas.engine.powers import actions, attacks, durations, modifiers, remedies, restraints, usage
from fracas.engine.powers.host import Result
from fracas.engine.powers.restraints import WAIT
from fracas.engine.prices import choosing
from fracas.engine.prices.price_list import lines_on
from fracas.engine.scene import Scene, Step
from fracas.engine.tactics import pick_target

MODIFIERS = ["dice", "successes", "trait", "attackers_dice", "damage", "damage_taken", "immune", "order"]
TAGS = ["attack", "defence", "power", "close", "unarmed", "fire", "target_vampire", "target_mortal"]
CRITICAL_MARGIN = 3


def basic_power_rules(traits: Sequence[str], costs: Sequence[str] = (), **more: Any) -> PowerRules:
    """Just the words that `BasicScene` honours. `more` replaces any field of the result.

    Each of the `costs` is an attribute of a combatant, from which it is paid.
    """
    rules = PowerRules(
        costs={coin: (coin, coin) for coin in costs},
        harms=["ordinary", "fire"],
        traits=traits,
        modifiers=MODIFIERS,
        tags={name: tags.TAGS[name] for name in TAGS},
        has_weapons=False,
    )
    return replace(rules, **more)


@dataclass(frozen=True)
class Attack:
    """One of the ruleset's own attacks, under way. `hooks` has the powers in force for it."""

    who: Combatant
    target: Combatant
    action: Action[Any]
    hooks: Hooks
    tags: int


class BasicScene(Scene[Any]):
    """A subclass provides `dice`, `recruit`, `recheck`, `attacks`, `resolve`, `mark` and `heal`."""

    dice: Dice

    def attacks(self, who: Combatant) -> list[Offer[Any]]:
        """The ruleset's own attacks, each on one of its targets. Autopilot takes the best that fits."""
        raise NotImplementedError

    def resolve(self, attack: Attack) -> None:
        """Play one of them, with `roll_attack`, `roll_defence` and `hit`."""
        raise NotImplementedError

    def mark(self, who: Combatant, levels: int) -> None:
        """Mark damage that nothing can reduce any more. It is then told, and `recheck` is called."""
        raise NotImplementedError

    def roll_attack(self, attack: Attack, *traits: str) -> int:
        """The attacker's successes with one or two traits."""
        return self._roll(attack.who, attack.hooks, "attack", list(traits), attack.tags, attack.target)

    def roll_defence(self, attack: Attack, *traits: str) -> int:
        """The target's successes, which are none if they cannot defend."""
        return self._resist(attack.target, "defence", list(traits), attack.tags & tags.MANNER)

    def hit(self, attack: Attack, levels: Sum) -> None:
        """Deal an attack's damage, and fire whatever waits for a hit."""
        modifiers.add_damage(self, attack.who, attack.hooks, levels, attack.tags)
        marked = self._wound(attack.target, levels, attack.tags)
        attacks.after_hit(self, attack.who, attack.hooks, attack.target, marked, attack.tags, "", [])

    def plan_turn(self) -> list[Step[Any]]:
        for who in self.combatants:
            who.acted = False
        self.order = sorted(self.standing(), key=lambda who: -modifiers.order_bonus(self, who))
        return [Step("act", who) for who in self.order]

    def perform(self, step: Step[Any]) -> None:
        who = step.who
        assert who is not None
        if restraints.loses_action(self, who):
            who.acted = True
        elif restraints.must_flee(who):
            self.set_fate(who, FLED)
        else:
            self._act(who)

    def rehearsals(self, who: Combatant) -> list[Offer[Any]]:
        return self._attack_offers(who) + actions.rehearsals(self, who, {})

    def rehearse(self, who: Combatant, action: Action[Any]) -> None:
        power = who.profile.action_power(action.kind)
        if power is not None:
            actions.carry_out(self, who, power, action)
            return
        target = action.only_target()
        found = self.attack_tags(who, action.kind, action.item) | modifiers.target_tags(who, target)
        if attacks.goes_ahead(self, who, target, found):
            hooks = attacks.hooks_for(self, who, action, found)
            self.resolve(Attack(who, target, action, hooks, found))
            attacks.finish(self, who, hooks)

    def calls(self, who: Combatant, by_storyteller: bool) -> list[Offer[Any]]:
        powers = [] if who.out else actions.free_powers(self, who)
        return [Offer(actions.ACTIVATE, item=power.offered) for power in powers]

    def interject(self, who: Combatant, action: Action[Any]) -> None:
        actions.start_named(self, who, action.item)

    def attack_tags(self, who: Combatant, kind: str, item: str) -> int:
        return 0 if kind == WAIT else tags.ATTACK | tags.CLOSE | tags.UNARMED

    def can_pay(self, who: Combatant, power: Power) -> bool:
        return all(getattr(who, coin) >= amount for coin, amount in power.cost.items())

    def pay(self, who: Combatant, power: Power) -> None:
        for coin, amount in power.cost.items():
            setattr(who, coin, max(0, getattr(who, coin) - amount))
            self.table.tell("lost", who, amount=amount, detail=coin)

    def roll_contest(
        self, who: Combatant, target: Combatant, roll: Roll, action: Action[Any], found: int
    ) -> Result:
        """It is won with more successes than the target, and at least as many as any difficulty."""
        foe = target if found and target.side != who.side else None
        successes = self._roll(who, who.power_hooks, "power" if found else "test", roll.pool, found, foe)
        lead = successes
        if roll.against and found:
            lead -= self._resist(target, "resistance", roll.against, tags.POWER)
        elif roll.against:
            lead -= self._roll(target, target.power_hooks, "test", roll.against, 0, None)
        won = lead > 0 and successes >= roll.difficulty
        return Result(won, abs(lead), won and lead >= CRITICAL_MARGIN)

    def inflict(self, who: Combatant, target: Combatant, levels: Sum, outcome: Outcome, found: int) -> None:
        self._wound(target, levels, found | (tags.FIRE if outcome.harm == "fire" else 0))

    def _act(self, who: Combatant) -> None:
        action = self._advice(who)
        if self.table.asking:
            action = self.table.ask(self._menu(who, action))
        who.acted = True
        for power in who.profile.free_powers:
            if action.has(power.offered):
                actions.start_named(self, who, power.offered)
        in_force = who.in_force
        if self._still_possible(who, action):
            self.table.tell_action(who, action)
            if action.kind != WAIT:
                self.rehearse(who, action)
        elif not who.out:
            self.table.tell("cannot_act", who)
        durations.end_action(self, who, in_force)

    def _still_possible(self, who: Combatant, action: Action[Any]) -> bool:
        """A free power that was started on the way may have taken the cost of another, or done worse."""
        power = who.profile.action_power(action.kind)
        payable = power is None or usage.is_usable(self, who, power)
        return payable and not who.out and restraints.allows(self, who, action)

    def _menu(self, who: Combatant, advice: Action[Any]) -> Question[Any]:
        offers = [*self._attack_offers(who), *actions.offers(self, who, {}), Offer(WAIT)]
        question = restraints.restrict(self, who, Question(who, "act", offers, advice))
        for offer in question.offers:
            offer.extras = offer.extras | actions.switches(self, who)
        question.main = True
        return question

    def _attack_offers(self, who: Combatant) -> list[Offer[Any]]:
        offers = self.attacks(who)
        for offer in offers:
            offer.extras = offer.extras | attacks.extras(
                self, who, self.attack_tags(who, offer.kind, offer.item)
            )
        return offers

    def attack_moves(self, who: Combatant) -> list[Move]:
        return [
            Move(offer.kind, offer.item, self.attack_tags(who, offer.kind, offer.item))
            for offer in self.attacks(who)
        ]

    def can_make(self, who: Combatant, hooks: Hooks, move: Move, target: Combatant) -> bool:
        offered = [each for each in self.attacks(who) if (each.kind, each.item) == (move.kind, move.item)]
        in_reach = any(target in (each.targets or []) for each in offered)
        return in_reach and restraints.can_attack(who, target, move.tags)

    def _advice(self, who: Combatant) -> Action[Any]:
        """The best line or attack on the price list, with at most one power added."""
        target = pick_target(self, who)
        if target is None:
            return Action(WAIT)
        lines = lines_on(self, who, target)
        instead = remedies.action(self, who, False) or choosing.opening(self, who, lines, target)
        instead = instead or choosing.line(self, who, lines, target, True)
        if instead is not None:
            return restraints.permitted(self, who, instead)
        free = choosing.free_power(self, who, lines) or remedies.free(self, who, False)
        for power in [None] if free is not None else [choosing.attack_power(self, who, lines), None]:
            best = choosing.attack(self, who, who.power_hooks, target, True, power)
            if best is not None:
                action, added = choosing.action_for(self, who, best.move, target), free or power
                return action if added is None else action.add(added.offered)
        return Action(WAIT)

    def _roll(
        self,
        who: Combatant,
        hooks: Hooks,
        purpose: str,
        parts: list[str],
        found: int,
        against: Combatant | None,
    ) -> int:
        pool = self.table.pool(who, purpose, self.dice)
        for part in parts:
            dots = int(part) if part.isdecimal() else modifiers.rating(self, who, part)
            pool.base("dice" if part.isdecimal() else part, dots)
            modifiers.add_trait(self, who, pool, part, dots)
        modifiers.add_to_roll(self, who, hooks, pool, found, parts[0], parts[-1])
        if against is not None:
            modifiers.hinder(self, against, pool, found)
        return max(0, pool.successes(self.table.roll(pool.close(0))))

    def _resist(self, who: Combatant, purpose: str, parts: list[str], found: int) -> int:
        if not restraints.can_defend(who, found):
            return 0
        return self._roll(who, who.power_hooks, purpose, parts, found | tags.DEFENCE, None)

    def _wound(self, who: Combatant, levels: Sum, found: int) -> int:
        if levels.total <= 0 or modifiers.is_immune(self, who, found):
            return 0
        modifiers.change_taken(self, who, levels, found)
        self.mark(who, levels.total)
        self.table.tell_hurt(who, levels, "damage")
        self.recheck(who)
        return levels.total
