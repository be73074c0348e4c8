"""One side of a contest: the traits behind it, and what was added to it."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.choices import Action
from fracas.engine.combatant import EMPTY, Effect
from fracas.engine.dice import Dice
from fracas.engine.entries import tags
from fracas.engine.pool import Pool
from fracas.engine.powers import attacks, modifiers
from fracas.rules.v5 import blood, limits, pools, power_flags
from fracas.rules.v5.dice import EMPTIED, EVERY_FEATURE, NAMED
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.power_tags import DISCIPLINE, SURPRISE
from fracas.rules.v5.sheet import COVER
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.traits import Traits
from fracas.rules.v5.weapons import Attack

PLAIN: Final[Action[Fighter]] = Action("")


@mypyc_attr(acyclic=True, free_list_len=1)
class Effort:
    """`attack` is None for someone who cannot hurt the other in this contest.

    `hooks` are the powers that bear on it, `tags` describe it to them, and the powers of a `target` may hinder it.
    `discipline` is that which it uses or resists. With fewer than `least` successes an attack misses.
    What is said to matter, exact odds must keep apart. What is `noted` of its pool comes out of the stage as
    part of what is `shown`.
    """

    def __init__(self, who: Fighter, purpose: str, traits: Traits, action: Action[Fighter]) -> None:
        self.who: Final = who
        self.purpose: Final = purpose
        self.traits: Final = traits
        self.action: Final = action
        only_surges = action.extras is blood.SURGE_ALONE
        self.surge = (only_surges or action.has("surge")) and who.can_surge()
        self.has_extras: Final = action.extras is not None and not only_surges
        self.attack: Attack | None = None
        self.against: Attack | None = None
        self.close = False
        self.beyond_range = False
        self.outnumbered: i64 = 0
        self.split = False
        self.withheld: i64 = 0
        self.cost: i64 = 0
        self.may_reroll = True
        self.hooks = who.power_hooks
        self.tags: i64 = 0
        self.target: Fighter | None = None
        self.outpaces = False
        self.discipline = ""
        self.least: i64 = 0
        self.difficulty: i64 = 0
        self.bonuses: list[tuple[str, int]] = EMPTY
        self.criticals_matter = False
        self.margins_matter = True
        self.blanks_matter = True
        self.shared_effects: list[Effect] = EMPTY
        self.shared_modifiers: list[str] = EMPTY

        self.noted: i64 = 0
        self.minds_the_beast = False
        self.automatic: i64 = 0
        self.relevant: i64 = EVERY_FEATURE
        self.shown: i64 = 0
        self.won = False

    def pool(self, scene: Conflict, dice: Dice) -> Pool:
        who = self.who
        self.noted = NAMED if who.attribute or who.skill else 0
        traits = self.traits
        if self.noted:
            traits = who.sheet.traits(
                who.attribute or traits.attribute, who.skill or traits.skill, traits.arena
            )
        elif self.hooks.pools:
            traits = pools.replaced(who, traits, self.tags)
        uses_discipline = self.tags & (DISCIPLINE | tags.DEFENCE) == DISCIPLINE
        pool = pools.open_pool(scene, who, self.purpose, traits, dice, uses_discipline)
        if self.attack is not None:
            self._add_attacking(scene, pool, self.attack)
        elif self.against is not None:
            self._add_cover(pool, self.against)
        elif self.tags & SURPRISE and self.tags & tags.DEFENCE:
            pool.add("darkness", pools.darkness(scene, who))
        for source, amount in self.bonuses:
            pool.add(source, amount)
        if self.hooks.rolls or (self.target is not None and self.target.power_hooks.attackers):
            self._add_powers(scene, pool, traits)
        if self.against is not None and scene.options.advanced and who.plans("all_out_defence"):
            pool.add("all_out_defence", 1)
        if who.manoeuvre and self.is_action():
            pool.add("manoeuvre", who.manoeuvre)
        if self.surge:
            pool.add("blood_surge", pools.surge_dice(scene, who))
        if self.has_extras:
            self._add_extras(pool)
        pool.add("split", -self.withheld)
        pool.add("outnumbered", -self.outnumbered)
        return self._close(pool, traits)

    def _close(self, pool: Pool, traits: Traits) -> Pool:
        who = self.who
        hunger = who.hunger
        if traits.of_willpower:
            hunger = 0
        if hunger and who.has(power_flags.IGNORES_HUNGER):
            pool.add("hunger", -hunger)
            self.noted |= EMPTIED if pool.total <= 0 else 0
            hunger = 0
        pool.close(1, True, self.shared_effects)
        pool.marked = min(hunger, pool.total)
        return pool

    def pay(self, scene: Conflict) -> None:
        """Settle up after the roll, since a Rouse check follows its effect."""
        who = self.who
        if self.split:
            return
        if who.manoeuvre and self.is_action():
            who.manoeuvre = 0
        if self.shown & NAMED:  # traits named since the dice fell are for the next roll
            who.attribute = who.skill = ""
        if self.surge:
            blood.pay_for_surge(scene, who, self.traits, self.discipline)
        if self.attack is not None and not self.outpaces:
            self.pay_for_powers(scene)

    def pay_for_powers(self, scene: Conflict) -> None:
        if not self.split and (self.hooks.with_attack or self.hooks.watches_attacks):
            attacks.finish(scene, self.who, self.hooks)

    def share_of(self, whole: "Effort", pool: Pool, withheld: int) -> "Effort":
        """Make this one part of a split pool. It has what the whole has, and only the whole is paid for."""
        self.split = True
        self.withheld = withheld
        self.surge = whole.surge
        self.shared_effects = whole.shared_effects
        self.shared_modifiers = pool.limited
        if len(self.hooks.with_attack) > len(whole.hooks.with_attack):
            whole.hooks = self.hooks
        return self

    def is_action(self) -> bool:
        return self.attack is not None or self.action.kind == "block" or self.action.kind == "flee"

    def _add_attacking(self, scene: Conflict, pool: Pool, attack: Attack) -> None:
        if scene.options.dark and attack.physical:
            pool.add("darkness", pools.darkness(scene, self.who))
        if attack.needs is not None:
            pool.add("light", limits.light_penalty(scene, self.who, attack.needs.discipline))
        if self.close:
            pool.add("large_gun_up_close", attack.close_penalty)
        if self.beyond_range:
            pool.add("beyond_range", -2)

    def _add_cover(self, pool: Pool, against: Attack) -> None:
        if against.ranged and not self.close:
            cover = COVER[self.who.cover]
            pool.add("cover", 0 if cover < 0 and self.hooks.has(power_flags.IGNORES_LACK_OF_COVER) else cover)

    def _add_powers(self, scene: Conflict, pool: Pool, traits: Traits) -> None:
        found = (
            self.tags
            | traits.tags
            | (DISCIPLINE if traits.discipline and not self.tags & tags.DEFENCE else 0)
        )
        pool.limited = self.shared_modifiers
        pool.discipline = self.discipline
        modifiers.add_to_roll(scene, self.who, self.hooks, pool, found, traits.attribute, traits.skill)
        if self.target is not None:
            modifiers.hinder(scene, self.target, pool, found, traits.attribute, traits.skill)
        # A contest has no Difficulty to raise, so in every roll that comes off the successes.
        pool.automatic -= pool.difficulty
        pool.difficulty = 0
        self.automatic = pool.automatic

    def _add_extras(self, pool: Pool) -> None:
        if self.action.has("specialty"):
            pool.add("specialty", 1)
        if self.action.has("minor_action") and not self.hooks.has(
            power_flags.IGNORES_MINOR_ACTIONS, self.tags
        ):
            pool.add("minor_action", -2)


def attacking(
    scene: Conflict, who: Fighter, attack: Attack, action: Action[Fighter], target: Fighter
) -> Effort:
    close = who.is_up_close(attack, target)
    effort = Effort(who, "attack", attack.close_traits if close else attack.traits, action)
    effort.attack = attack
    effort.close = close
    effort.difficulty = attack.difficulty
    effort.beyond_range = attack.ranged and not close and (who.distant or target.distant)
    effort.target = target
    effort.tags = attack.tags | modifiers.target_tags(who, target) | (tags.CLOSE if close else 0)
    if target.power_hooks.attackers:
        effort.least = modifiers.least_to_hit(scene, target, effort.tags)
    if effort.has_extras:
        effort.hooks = attacks.hooks_for(scene, who, action, effort.tags)
        effort.cost = 2 if action.has("called_shot") else 0
    if (
        attack.bite
        and target.holder is None
        and not effort.hooks.has(power_flags.IGNORES_BITE_PENALTY, effort.tags)
    ):
        effort.cost += 1
    return effort


def dodging(who: Fighter, action: Action[Fighter], attack: Attack, close: bool) -> Effort:
    effort = Effort(
        who, "dodge" if attack.physical else "resistance", who.sheet.defences[attack.arena], action
    )
    effort.against = attack
    effort.tags = tags.DEFENCE | attack.tags & tags.MANNER | (tags.CLOSE if close else 0)
    effort.close = close
    return effort
