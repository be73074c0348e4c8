"""All that bears on one combatant now, sorted by the moment at which the rules look for it."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fracas.engine.entries import codes
from fracas.engine.entries.flags import ANY_RESTRAINT
from fracas.engine.entries.power import Power

MOST_REMEMBERED: Final = 1000


class Finding:
    """What tactics have worked out for one `case`, which they number as they like."""

    def __init__(self, case: i64, found: object) -> None:
        self.case: Final = case
        self.found: Final = found


NOTHING_FOUND: Final = Finding(-2, None)


class Hooks:
    """The modifiers of some `powers`. It never changes, so every simulated fight shares it.

    `chosen` are on the sheet and wait to be chosen. With those that are lent, they make up the lists of what can
    be used. `tested` has every tag that anything here looks at. What is always on is the bearer's own, so their
    `ratings` settle its amounts beforehand, except for those that a power has `shifted`.

    All that grow from one sheet's share a `relatives` list, which bounds how many are kept.
    """

    def __init__(
        self, powers: list[Power], chosen: list[Power], ratings: dict[str, int], relatives: "list[Hooks]"
    ) -> None:
        working, usable = _working(powers, chosen)
        shifted = [name for power in working for each in power.modifiers for name in each.shifts]
        settled = (
            {name: dots for name, dots in ratings.items() if name not in shifted} if shifted else ratings
        )
        found = [
            each.worked_out(settled) if power.use == codes.ALWAYS else each
            for power in working
            for each in power.modifiers
        ]
        self.ratings: Final = ratings
        self.powers: Final = powers
        self.working: Final = working
        self.chosen: Final = chosen
        self.shifted: Final = shifted
        self.reactions: Final = [each for each in usable if each.use == codes.REACTION]
        self.attack_powers: Final = [each for each in usable if each.use == codes.WITH_ATTACK]
        self.action_powers: Final = [each for each in usable if each.use == codes.ACTION]
        self.free_powers: Final = [each for each in usable if _can_be_started(each) and each not in powers]
        # Of a group only the first that fits counts, so one that can be used up goes after the rest.
        rolls = [each for each in found if each.kind <= codes.DIFFICULTY]
        self.rolls: Final = sorted(rolls, key=lambda each: each.group != "" and each.once_a_turn)
        self.traits: Final = [each for each in found if each.kind == codes.TRAIT]
        self.pools: Final = [each for each in found if each.kind == codes.POOL]
        self.attackers: Final = [each for each in found if codes.POOL < each.kind < codes.DAMAGE]
        self.dealt: Final = [each for each in found if codes.DAMAGE <= each.kind <= codes.PIERCES]
        self.taken: Final = [each for each in found if codes.DAMAGE_TAKEN <= each.kind <= codes.IMMUNE]
        self.order: Final = [each for each in found if each.kind == codes.ORDER]
        self.health: Final = [each for each in found if each.kind == codes.HEALTH]
        self.flagged: Final = [each for each in found if each.flags]
        self.triggered: Final = self.reactions + [each for each in working if _fires_by_itself(each)]
        self.moments: Final = list(dict.fromkeys([each.trigger for each in self.triggered]))
        self.with_attack: Final = [each for each in powers if each.use == codes.WITH_ATTACK]
        self.prevented: Final = [key for power in working for key in power.prevents]
        flags = tested = 0
        for modifier in found:
            flags |= modifier.flags
            tested |= modifier.when | modifier.unless
        for power in self.triggered:
            tested |= power.when | power.unless
            for modifier in power.modifiers:
                tested |= modifier.when | modifier.unless
        self.flags: Final[i64] = flags
        self.tested: Final = tested
        self.restrained: Final = flags & ANY_RESTRAINT != 0
        self.has_endings: Final = any(len(power.until) > 0 for power in powers)
        self.watches_attacks: Final = (
            len(self.triggered) > 0 or self.has_endings or any(power.retest is not None for power in powers)
        )
        self.changes_health: Final = len(self.health) > 0 and any(
            power.use != codes.ALWAYS and _alters_health(power) for power in powers
        )
        self.boosts: Final = [each for each in self.free_powers if each.weapon is None]
        self.remedies: Final = [each for each in usable if each.is_remedy]
        self.prices: Final[list[Finding]] = []
        """What `engine.prices` has found for someone with these in force, by the kind of target."""
        self.last_priced = NOTHING_FOUND
        self.worked_out: Final[list[Finding]] = []
        """For a ruleset's tactics to keep what follows from the sheet and these powers alone."""
        self._relatives: Final = relatives
        self._next: Final[dict[str, Hooks]] = {}

    def plus(self, power: Power) -> "Hooks":
        found = self._next.get(power.key)
        if found is None:
            found = Hooks(self.powers + [power], self.chosen, self.ratings, self._relatives)
            if len(self._relatives) < MOST_REMEMBERED:
                self._relatives.append(found)
                self._next[power.key] = found
        return found

    def includes(self, power: Power) -> bool:
        return power.is_among(self.powers)

    def includes_key(self, key: str) -> bool:
        """The key of a power stands for any of its ways too, except one that only waits for it."""
        for each in self.powers:
            if each.key == key or (each.family == key and not _waits_for_its_power(each)):
                return True
        return False

    def waits_for(self, moment: str) -> bool:
        for each in self.moments:
            if each == moment:
                return True
        return False

    def action_power(self, kind: str) -> Power | None:
        """The power that is offered as this kind of action."""
        for power in self.action_powers:
            if power.offered == kind:
                return power
        return None

    def has(self, flag: i64, found: i64 = 0) -> bool:
        """Whether the flag is set for something with these tags."""
        if self.flags & flag:
            for modifier in self.flagged:
                if modifier.flags & flag and modifier.fits(found):
                    return True
        return False

    def has_for(self, flag: i64, discipline: str, found: i64 = 0, first: str = "", second: str = "") -> bool:
        """As `has`, for a use of this Discipline or a roll of these traits."""
        if self.flags & flag:
            for modifier in self.flagged:
                if (
                    modifier.flags & flag
                    and modifier.fits(found)
                    and modifier.suits(first, second, discipline)
                ):
                    return True
        return False


def _working(powers: list[Power], chosen: list[Power]) -> tuple[list[Power], list[Power]]:
    """The powers whose modifiers and triggers count, and those that can be used."""
    replaced = [key for power in powers for key in power.replaces]
    present = [power.family for power in powers if not _waits_for_its_power(power)]
    present += [power.key for power in powers]
    working = [
        power
        for power in powers
        if power.key not in replaced and (not power.during or power.during in present)
    ]
    lent: list[Power] = []
    for power in working:
        lent += [each for each in power.lent if each not in lent and each not in chosen]
    if not lent:
        return working, chosen
    always = [each for each in lent if each.use == codes.ALWAYS and each not in powers]
    return always + working, chosen + [each for each in lent if each.use != codes.ALWAYS]


def _waits_for_its_power(way: Power) -> bool:
    """Whether it is always on the sheet, and works only `while` the power of which it is a way is in force."""
    return way.use == codes.ALWAYS and way.during == way.family


def _can_be_started(power: Power) -> bool:
    """A reaction or an attack's power that lasts the scene can as well be started beforehand."""
    later = power.use == codes.REACTION or power.use == codes.WITH_ATTACK
    return power.use == codes.FREE or (later and power.lasts_the_scene)


def _alters_health(power: Power) -> bool:
    modifiers = power.modifiers + [each for lent in power.lent for each in lent.modifiers]
    return any(each.kind == codes.HEALTH or len(each.shifts) > 0 for each in modifiers)


def _fires_by_itself(power: Power) -> bool:
    acts = power.roll is not None or len(power.win) > 0 or power.has_charges
    return acts and power.trigger != "" and power.use != codes.REACTION


@mypyc_attr(acyclic=True, free_list_len=1)
class InForce:
    """A power or a condition on someone. It is replaced, and never changed.

    With no `turns` it has no clock. A `fresh` one does not count the turn in hand. `source` is the index of
    whoever caused it, or -1.
    """

    def __init__(
        self, power: Power, turns: int = 0, source: int = -1, margin: int = 0, fresh: bool = False
    ) -> None:
        self.power: Final = power
        self.turns: Final = turns
        self.source: Final = source
        self.margin: Final = margin
        self.fresh: Final = fresh

    def shows_time(self) -> bool:
        """That a power of one's own lasts the turn goes without saying."""
        power = self.power
        return self.turns > 0 and (self.source >= 0 or power.use == codes.CONDITION or power.turns.plus != 1)
