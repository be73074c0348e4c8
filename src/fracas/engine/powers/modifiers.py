"""Reading the modifiers that are in force. Nothing here changes the scene, except to count a limited use.

So these may run inside a stage. A caller first looks whether the hook's list is empty, as it nearly always is.
"""

from typing import Any, TypeVar

from mypy_extensions import i64

from fracas.engine.combatant import Combatant
from fracas.engine.entries import codes
from fracas.engine.entries.hooks import Hooks
from fracas.engine.entries.parts import Amount, Modifier
from fracas.engine.pool import Pool, Sum
from fracas.engine.powers.host import PowerHost

C = TypeVar("C", bound=Combatant)


def target_tags(who: Combatant, target: Combatant) -> i64:
    return target.tags_toward(who)


def rating(scene: PowerHost[C], who: C, name: str) -> int:
    dots = who.profile.power_ratings.get(name, -1)
    if dots < 0:
        dots = scene.live_rating(who, name)
    return max(0, dots + who.shift(name)) if who.power_hooks.shifted else dots


def total_of(scene: PowerHost[C], who: C, parts: list[Any]) -> int:
    """The sum of some ratings and plain numbers."""
    return sum([part if isinstance(part, int) else rating(scene, who, part) for part in parts])


def work_out(scene: PowerHost[C], who: C, amount: Amount, margin: int) -> int:
    if amount.fixed:
        return amount.plus
    return amount.at(margin if amount.of_margin else rating(scene, who, amount.rating))


def size_of(scene: PowerHost[C], who: C, modifier: Modifier, amount: Amount) -> int:
    """An amount of a modifier that is on `who`. Its ratings and its margin are those of whoever put it there."""
    if amount.fixed:
        return amount.plus
    for each in who.in_force:
        if each.power.key is modifier.power_key:
            return work_out(
                scene, who if each.source < 0 else scene.combatants[each.source], amount, each.margin
            )
    return work_out(scene, who, amount, 0)


def _is_ready(who: Combatant, modifier: Modifier, found: int) -> bool:
    return modifier.fits(found) and not (modifier.once_a_turn and modifier.token in who.used_this_turn)


def _use(who: Combatant, modifier: Modifier) -> None:
    if modifier.once_a_turn:
        who.used_this_turn = who.used_this_turn + [modifier.token]
    if modifier.counted and modifier.stock is None:
        who.used_this_scene = who.used_this_scene + [modifier.token]


def _is_chosen(scene: PowerHost[C], who: C, modifier: Modifier, pool: Pool, first: str, second: str) -> bool:
    """The tests of a `choosy` modifier on `who`. One that passes them has taken its group's place in the pool."""
    if not modifier.suits(first, second, pool.discipline) or (
        modifier.group != "" and modifier.group in pool.groups
    ):
        return False
    if modifier.requires and not scene.meets(who, modifier.requires, None):
        return False
    if modifier.only_for and not _is_for(scene, who, modifier, pool.who):
        return False
    if modifier.group:
        pool.groups = pool.groups + [modifier.group]
    return True


def _is_for(scene: PowerHost[C], bearer: C, modifier: Modifier, attacker: Combatant) -> bool:
    for each in bearer.in_force:
        if each.power.key is modifier.power_key and each.source >= 0:
            user = scene.combatants[each.source]
            if modifier.only_for == "user":
                fitting = attacker is user
            else:
                fitting = attacker is not user and (
                    modifier.only_for == "others" or attacker.side == user.side
                )
            if fitting:
                return True
    return False


def add_to_roll(
    scene: PowerHost[C], who: C, hooks: Hooks, pool: Pool, found: int, first: str, second: str
) -> None:
    """Dice, successes and difficulty, for a pool of the two traits named.

    A part of a split pool starts with the `limited` of the whole, and so keeps what is good for only one roll.
    """
    for modifier in hooks.rolls:
        if not modifier.fits(found):
            continue
        if (
            modifier.once_a_turn
            and modifier.token in who.used_this_turn
            and modifier.token not in pool.limited
        ):
            continue
        if modifier.choosy and not _is_chosen(scene, who, modifier, pool, first, second):
            continue
        size = size_of(scene, who, modifier, modifier.amount)
        if modifier.kind == codes.DICE:
            pool.add(modifier.label, size)
        elif modifier.kind == codes.SUCCESSES:
            pool.automatic += size
        else:
            pool.difficulty += size
        if modifier.once_a_turn:
            pool.limited = pool.limited + [modifier.token]


def add_trait(scene: PowerHost[C], who: C, total: Sum, name: str, dots: int) -> None:
    """What powers add to a trait that otherwise stands at `dots`."""
    for modifier in who.power_hooks.traits:
        if modifier.changes(name):
            size = max(min(0, modifier.least - dots), size_of(scene, who, modifier, modifier.amount))
            if modifier.up_to is not None:
                size = min(size, max(0, size_of(scene, who, modifier, modifier.up_to) - dots))
            total.add(modifier.label, size)
            dots += size


def trait_bonus(scene: PowerHost[C], who: C, name: str, dots: int) -> int:
    """As `add_trait`, where no working is shown."""
    total = Sum(False)
    add_trait(scene, who, total, name, dots)
    return total.total


def hinder(scene: PowerHost[C], target: C, pool: Pool, found: int, first: str = "", second: str = "") -> None:
    """What the target's powers do to a roll that attacks them."""
    for modifier in target.power_hooks.attackers:
        if modifier.kind == codes.EVADES or not modifier.fits(found):
            continue
        if not modifier.choosy or _is_chosen(scene, target, modifier, pool, first, second):
            size = size_of(scene, target, modifier, modifier.amount)
            if modifier.kind == codes.ATTACKERS_DICE:
                pool.add(modifier.label, size)
            else:
                pool.difficulty += size


def least_to_hit(scene: PowerHost[C], target: C, found: int) -> int:
    """The successes without which an attack misses them, whatever else happens."""
    least = 0
    for modifier in target.power_hooks.attackers:
        if modifier.kind == codes.EVADES and modifier.fits(found):
            least = max(least, size_of(scene, target, modifier, modifier.amount))
    return least


def other_pool(who: Combatant, found: int) -> Modifier | None:
    """The latest power that offers a pool in place of the usual one."""
    offered: Modifier | None = None
    for modifier in who.power_hooks.pools:
        if modifier.fits(found):
            offered = modifier
    return offered


def add_order(scene: PowerHost[C], who: C, total: Sum) -> None:
    for modifier in who.power_hooks.order:
        total.add(modifier.label, size_of(scene, who, modifier, modifier.amount))


def order_bonus(scene: PowerHost[C], who: C) -> int:
    """As `add_order`, where no working is shown."""
    bonus = 0
    for modifier in who.power_hooks.order:
        bonus += size_of(scene, who, modifier, modifier.amount)
    return bonus


def add_damage(scene: PowerHost[C], who: C, hooks: Hooks, levels: Sum, found: int) -> None:
    for modifier in hooks.dealt:
        if modifier.kind == codes.DAMAGE and _is_ready(who, modifier, found):
            levels.add(modifier.label, size_of(scene, who, modifier, modifier.amount))
            _use(who, modifier)


def changed_harm(hooks: Hooks, found: int) -> str:
    """The kind of damage that the latest fitting power makes it, or an empty string."""
    harm = ""
    for modifier in hooks.dealt:
        if modifier.kind == codes.HARM and modifier.fits(found):
            harm = modifier.harm
    return harm


def pierced(scene: PowerHost[C], who: C, hooks: Hooks, found: int) -> int:
    """How much of the target's armour is ignored."""
    points = 0
    for modifier in hooks.dealt:
        if modifier.kind == codes.PIERCES and modifier.fits(found):
            points += size_of(scene, who, modifier, modifier.amount)
    return points


def harm_taken(hooks: Hooks, found: int) -> str:
    """The kind of damage that the latest fitting power makes a wound to them, or an empty string."""
    harm = ""
    for modifier in hooks.taken:
        if modifier.kind == codes.HARM_TAKEN and modifier.fits(found):
            harm = modifier.harm
    return harm


def added_armor(scene: PowerHost[C], who: C, found: int) -> int:
    points = 0
    for modifier in who.power_hooks.taken:
        if modifier.kind == codes.ARMOR and modifier.fits(found):
            points += size_of(scene, who, modifier, modifier.amount)
    return points


def is_immune(scene: PowerHost[C], who: C, found: int) -> bool:
    """Whether a wound does nothing at all, which is then told."""
    for modifier in who.power_hooks.taken:
        if (
            modifier.kind == codes.IMMUNE
            and _is_ready(who, modifier, found)
            and _passes(scene, who, modifier)
        ):
            _use(who, modifier)
            told = modifier.tells_immune
            scene.table.tell(told or "immune", who, detail="" if told else modifier.label)
            return True
    return False


def change_taken(scene: PowerHost[C], who: C, levels: Sum, found: int, earlier: int = -1) -> None:
    """If these levels have been through here before, as another kind, `earlier` is the tags that they had then."""
    for modifier in who.power_hooks.taken:
        if earlier >= 0 and modifier.fits(earlier):
            continue
        if modifier.kind == codes.DAMAGE_TAKEN and levels.total > 0 and _is_ready(who, modifier, found):
            size = size_of(scene, who, modifier, modifier.amount)
            if size < 0:
                size = -_draw(scene, who, modifier, min(-size, levels.total - modifier.least))
            else:
                size = _draw(scene, who, modifier, size)
            levels.add(modifier.label, size)
        elif modifier.kind == codes.HALVES and modifier.fits(found):
            levels.become(modifier.label, (levels.total + 1) // 2)


def soften(scene: PowerHost[C], who: C, levels: Sum, found: int, into: str = "") -> Sum | None:
    """Take from aggravated `levels` those that become this lesser kind, or the usual one, and give them."""
    lesser: Sum | None = None
    for modifier in who.power_hooks.taken:
        if modifier.kind == codes.SOFTENS and modifier.harm == into and _is_ready(who, modifier, found):
            size = _draw(
                scene, who, modifier, min(levels.total, size_of(scene, who, modifier, modifier.amount))
            )
            levels.add(modifier.label, -size)
            if lesser is not None:
                lesser.add(modifier.label, size)
            elif size:
                lesser = scene.table.sum(modifier.label, size)
    return lesser


def _draw(scene: PowerHost[C], who: C, modifier: Modifier, wanted: int) -> int:
    """As much as the modifier's stock and its test allow, counted as used."""
    if modifier.stock is not None:
        wanted = min(
            wanted, size_of(scene, who, modifier, modifier.stock) - who.used_this_scene.count(modifier.token)
        )
    if wanted <= 0 or not _passes(scene, who, modifier):
        return 0
    _use(who, modifier)
    if modifier.stock is not None:
        who.used_this_scene = who.used_this_scene + [modifier.token] * wanted
    return wanted


def _passes(scene: PowerHost[C], who: C, modifier: Modifier) -> bool:
    return not modifier.needs_test or scene.passes_test(who, modifier.label)


def dice_from(scene: PowerHost[C], who: C, found: int, first: str = "", second: str = "") -> int:
    """For tactics: the dice and successes that powers would add to a roll of these traits now."""
    total = 0
    for modifier in who.power_hooks.rolls:
        if modifier.kind != codes.DIFFICULTY and _is_ready(who, modifier, found):
            counts = not modifier.choosy or (not modifier.requires and modifier.suits(first, second, ""))
            total += size_of(scene, who, modifier, modifier.amount) if counts else 0
    return total
