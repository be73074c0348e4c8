"""The ways in which an opposition can be made stronger or weaker: its numbers, and its ratings."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from fracas.engine import schema
from fracas.engine.combatant import MOST_COMBATANTS
from fracas.engine.errors import FieldError, FracasError, find, fold, match
from fracas.engine.fields import Group, Number
from fracas.engine.ruleset import Ruleset
from fracas.engine.shapes import EncounterData, SheetData
from fracas.forecast import changes

USUAL_HIGHEST = 5
MOST_ADDED = 40
MOST_DOTS_MOVED = 30
WHOLE_UNIT = -1
LAST_RESORT = "disciplines"


class Rating(NamedTuple):
    unit: str
    group: str
    key: str
    dots: int
    lowest: int
    highest: int

    def room(self, way: int) -> int:
        return min(MOST_DOTS_MOVED, self.highest - self.dots if way > 0 else self.dots - self.lowest)


class Step(NamedTuple):
    """One dot up or down, for a whole unit or for one of its members."""

    rating: Rating
    way: int
    member: int = WHOLE_UNIT


class Adjustment(NamedTuple):
    """So many foes more (or fewer, if negative), and then some steps."""

    numbers: int = 0
    steps: tuple[Step, ...] = ()

    def plus(self, steps: Sequence[Step]) -> "Adjustment":
        return Adjustment(self.numbers, (*self.steps, *steps))


def unit_of(spec: SheetData) -> str:
    return str(spec.get("group", spec["name"]))


class Levers:
    """A unit is a crowd, or one combatant.

    A pin is `WHO`, `KEY` or `WHO.KEY`: a unit or a side, and `count`, `ratings`, `disciplines` or one rating.
    """

    def __init__(self, ruleset: Ruleset, encounter: EncounterData, side: str, pins: Sequence[str]) -> None:
        self.ruleset = ruleset
        self.powers = ruleset.power_book(encounter["powers"])
        self.encounter = encounter
        self.side = side
        self.units: dict[str, list[SheetData]] = {}
        for spec in encounter["combatants"]:
            if spec["side"] != side:
                self.units.setdefault(unit_of(spec), []).append(spec)
        if not self.units:
            raise FracasError(f"{side} has no opposition to balance.")
        self.groups = [
            each
            for each in ruleset.sheet_fields
            if isinstance(each, Group) and all(isinstance(f, Number) for f in each.fields)
        ]
        self.pins = {each for pin in pins for each in self._pin(pin)}
        self.more, self.fewer = self._numbers()
        self.ratings = [each for unit in self.units for each in self._ratings(unit)]

    def _pin(self, pin: str) -> list[tuple[str, str]]:
        keys = [
            "count",
            "ratings",
            LAST_RESORT,
            *(each.key for group in self.groups for each in group.fields),
        ]
        foes = self._foes()
        if whom := find(pin, foes):
            return [(unit, "") for unit in foes[whom]]
        name, _, key = pin.rpartition(".")
        if not name:
            return [("", match(key, [*foes, *keys], "foe or rating", ("pin",)))]
        key = match(key, keys, "rating", ("pin",))
        return [(unit, key) for unit in foes[match(name, foes, "foe", ("pin",))]]

    def _foes(self) -> dict[str, list[str]]:
        """The units that each name stands for. A crowd is pinned with any one of its members."""
        foes = {unit: [unit] for unit in self.units}
        sides: dict[str, list[str]] = {}
        for unit, members in self.units.items():
            sides.setdefault(members[0]["side"], []).append(unit)
            foes |= {spec["name"]: [unit] for spec in members if spec["name"] not in foes}
        return foes | {side: units for side, units in sides.items() if side not in foes}

    def _pinned(self, unit: str, *keys: str) -> bool:
        return bool(self.pins & {(unit, ""), *((name, key) for key in keys for name in (unit, ""))})

    def _numbers(self) -> tuple[list[str], list[str]]:
        """Crowds grow and shrink first. Named characters are copied only where there is no crowd."""
        free = [unit for unit in reversed(self.units) if not self._pinned(unit, "count")]
        crowds = [unit for unit in free if len(self.units[unit]) > 1] or free
        room = min(MOST_ADDED, MOST_COMBATANTS - len(self.encounter["combatants"]))
        needed = {side.get("who") for side in self.encounter["sides"].values()}
        spare = [unit for unit in free if not needed & {spec["name"] for spec in self.units[unit]}]
        thinned = [unit for unit in free if not needed & {spec["name"] for spec in self.units[unit][1:]}]
        largest = max(map(len, self.units.values()))
        fewer = [unit for size in range(1, largest) for unit in thinned if len(self.units[unit]) > size]
        return (crowds * room)[:room], (fewer + spare)[: sum(map(len, self.units.values())) - 1]

    def _ratings(self, unit: str) -> list[Rating]:
        """Only what the unit already has, so that it stays the same sort of foe."""
        found = []
        for group in self.groups:
            for each in group.fields:
                dots = _dots(self.units[unit][0].get(group.key, {}).get(each.key, 0))
                if (
                    dots
                    and isinstance(each, Number)
                    and not self._pinned(unit, "ratings", group.key, each.key)
                ):
                    usual = USUAL_HIGHEST if each.high <= 10 else 2 * dots + 2
                    highest = min(each.high, max(dots, usual))
                    found.append(Rating(unit, group.key, each.key, dots, max(1, each.low), highest))
        return found

    def size(self, unit: str, numbers: int) -> int:
        moved = self.more[:numbers].count(unit) if numbers > 0 else -self.fewer[:-numbers].count(unit)
        return len(self.units[unit]) + moved

    def ladder(self, ranked: Sequence[Rating], numbers: int, way: int) -> list[Step]:
        """Every step one way. The ratings ranked first lead by a few dots, and Disciplines come last."""
        placed = [
            ((rating.group == LAST_RESORT, dot + 3 * rank / len(ranked)), Step(rating, way))
            for rank, rating in enumerate(ranked)
            if self.size(rating.unit, numbers)
            for dot in range(rating.room(way))
        ]
        return [step for _, step in sorted(placed)]

    def finer(self, step: Step, numbers: int) -> list[Step]:
        """A crowd's step taken one member at a time."""
        size = self.size(step.rating.unit, numbers)
        divisible = step.member == WHOLE_UNIT and size > 1
        return [step._replace(member=member) for member in range(size)] if divisible else []

    def pulled(self, adjustment: Adjustment) -> EncounterData:
        changed = changes.draft(self.encounter)
        for unit, before in self.units.items():
            if (size := self.size(unit, adjustment.numbers)) != len(before):
                changes.resize(self.ruleset, changed, self._members(changed, unit), size)
        for step in adjustment.steps:
            members = self._members(changed, step.rating.unit)
            for spec in members if step.member == WHOLE_UNIT else [members[step.member]]:
                self._shift(spec, step)
        return schema.read_encounter(changed, self.ruleset)

    def _shift(self, spec: SheetData, step: Step) -> None:
        rating = step.rating
        value = spec.get(rating.group, {}).get(rating.key)
        if not value or not rating.lowest <= _dots(value) + step.way <= max(rating.highest, _dots(value)):
            return
        listed = isinstance(value, list)
        spec[rating.group][rating.key] = (
            (value + value[-1:])[: len(value) + step.way] if listed else value + step.way
        )
        try:
            self.ruleset.review(spec, self.powers)
        except FieldError:
            # Cut so far that the sheet would no longer hold its wounds or its powers.
            spec[rating.group][rating.key] = value

    def _members(self, encounter: EncounterData, unit: str) -> list[SheetData]:
        return [
            spec for spec in encounter["combatants"] if unit_of(spec) == unit and spec["side"] != self.side
        ]

    def describe(self, changed: EncounterData) -> list[str]:
        return [line for unit in self.units for line in self._describe(unit, self._members(changed, unit))]

    def _describe(self, unit: str, after: list[SheetData]) -> list[str]:
        before = self.units[unit]
        if not after:
            return [f"{unit}: left out"]
        moved = {
            spec["name"]: self._moved(before[min(at, len(before) - 1)], spec) for at, spec in enumerate(after)
        }
        shared = [each for each in moved[after[0]["name"]] if all(each in own for own in moved.values())]
        said = [f"{len(after)} in place of {len(before)}"] * (len(after) != len(before)) + shared
        alike: dict[str, list[str]] = {}
        for name, own in moved.items():
            alike.setdefault(", ".join(each for each in own if each not in shared), []).append(name)
        lines = [f"{unit}: {', '.join(said)}"] * bool(said)
        return lines + [f"{', '.join(names)}: {text}" for text, names in alike.items() if text]

    def _moved(self, old: SheetData, new: SheetData) -> list[str]:
        return [
            f"{fold(key)} {_dots(was)} → {now}"
            for group in self.groups
            for key, was in old.get(group.key, {}).items()
            if _dots(was) != (now := _dots(new[group.key][key]))
        ]


def _dots(value: Any) -> int:
    return len(value) if isinstance(value, list) else int(value)
