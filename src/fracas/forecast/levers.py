"""The ways in which an opposition can be made stronger or weaker, as two ladders: numbers and ratings."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fracas.engine import schema
from fracas.engine.combatant import Spec
from fracas.engine.errors import FracasError, find, fold, match
from fracas.engine.fields import Group, Number
from fracas.engine.ruleset import Ruleset
from fracas.forecast import changes, workers

USUAL_HIGHEST = 5
MOST_ADDED = 40
PROBES = 24


@dataclass(frozen=True)
class Rating:
    unit: str
    group: str
    key: str
    dots: int
    highest: int


def unit_of(spec: Spec) -> str:
    return str(spec.get("group", spec["name"]))


class Levers:
    """A unit is a crowd, or one combatant.

    A pin is `UNIT`, `KEY` or `UNIT.KEY`, where a key is `count`, `ratings` or a trait.
    """

    def __init__(self, ruleset: Ruleset, encounter: Spec, side: str, pins: Sequence[str]) -> None:
        self.ruleset = ruleset
        self.encounter = encounter
        self.units: dict[str, list[Spec]] = {}
        for spec in encounter["combatants"]:
            if spec["side"] != side:
                self.units.setdefault(unit_of(spec), []).append(spec)
        if not self.units:
            raise FracasError(f"{side} has no opposition to balance.")
        self.groups = [
            each
            for each in ruleset.sheet_fields
            if isinstance(each, Group)
            and each.key != "disciplines"
            and all(isinstance(f, Number) for f in each.fields)
        ]
        self.pins = {self._pin(pin) for pin in pins}
        self.more, self.fewer = self._numbers()
        baseline = self._probe(encounter)
        ratings = [
            each for unit in self.units for each in self._ratings(unit) if self._matters(each, baseline)
        ]
        self.raises = [each for step in range(60) for each in ratings if each.dots + step < each.highest]
        self.cuts = [each for step in range(60) for each in ratings if each.dots - step > 1]

    def _pin(self, pin: str) -> tuple[str, str]:
        keys = ["count", "ratings", *(each.key for group in self.groups for each in group.fields)]
        if unit := find(pin, self.units):
            return unit, ""
        name, _, key = pin.rpartition(".")
        if name:
            return match(name, self.units, "foe to pin:"), match(key, keys, "thing to pin:")
        return "", match(key, [*keys, *self.units], "thing to pin:")

    def _pinned(self, unit: str, *keys: str) -> bool:
        return bool(self.pins & {(unit, ""), *((name, key) for key in keys for name in (unit, ""))})

    def _numbers(self) -> tuple[list[str], list[str]]:
        """Crowds grow and shrink first. Named characters are copied only where there is no crowd."""
        free = [unit for unit in self.units if not self._pinned(unit, "count")]
        crowds = [unit for unit in free if len(self.units[unit]) > 1] or free
        room = min(MOST_ADDED, schema.MOST_COMBATANTS - len(self.encounter["combatants"]))
        more = (crowds[::-1] * room)[:room]
        fewer = [
            unit
            for step in range(1, schema.MOST_COMBATANTS)
            for unit in free[::-1]
            if len(self.units[unit]) > step
        ]
        needed = {side.get("who") for side in self.encounter["sides"].values()}
        fewer = [unit for unit in fewer if not needed & {spec["name"] for spec in self.units[unit][1:]}]
        fewer += [unit for unit in free[::-1] if not needed & {spec["name"] for spec in self.units[unit]}]
        return more, fewer[: sum(map(len, self.units.values())) - 1]

    def _ratings(self, unit: str) -> list[Rating]:
        found = []
        for group in self.groups:
            for each in group.fields:
                dots = _dots(self.units[unit][0].get(group.key, {}).get(each.key, 0))
                if dots and isinstance(each, Number) and not self._pinned(unit, "ratings", each.key):
                    highest = max(dots, USUAL_HIGHEST) if each.high <= 10 else min(each.high, 2 * dots + 2)
                    found.append(Rating(unit, group.key, each.key, dots, highest))
        return found

    def _matters(self, rating: Rating, baseline: Spec) -> bool:
        """Found by trial, so that it holds for any ruleset and any kind of conflict."""
        changed = copy.deepcopy(self.encounter)
        _shift(self.ruleset, changed, rating, 1 if rating.dots < rating.highest else -1)
        return self._probe(changed) != baseline

    def _probe(self, encounter: Spec) -> Spec:
        return workers.fill(workers.Order(workers.matchup(encounter), 0, 0, PROBES))

    def pulled(self, numbers: int, ratings: int) -> Spec:
        """The encounter so many rungs up each ladder, or down if negative."""
        changed = copy.deepcopy(self.encounter)
        for rating in self.raises[:ratings] if ratings > 0 else self.cuts[:-ratings]:
            _shift(self.ruleset, changed, rating, 1 if ratings > 0 else -1)
        steps = self.more[:numbers] if numbers > 0 else self.fewer[:-numbers]
        for unit in dict.fromkeys(steps):
            people = self._members(changed, unit)
            changes.resize(changed, people, len(people) + steps.count(unit) * (1 if numbers > 0 else -1))
        return changed

    def _members(self, encounter: Spec, unit: str) -> list[Spec]:
        side = self.units[unit][0]["side"]
        return [spec for spec in encounter["combatants"] if unit_of(spec) == unit and spec["side"] == side]

    def describe(self, changed: Spec) -> list[str]:
        lines = []
        for unit, before in self.units.items():
            after = self._members(changed, unit)
            said = [f"{len(after)} in place of {len(before)}"] * (len(after) != len(before))
            for group in self.groups if after else []:
                for key, old in before[0].get(group.key, {}).items():
                    if _dots(old) != (new := _dots(after[0][group.key][key])):
                        said.append(f"{fold(key)} {_dots(old)} → {new}")
            if said:
                lines.append(f"{unit}: {', '.join(said) if after else 'left out'}")
        return lines


def _dots(value: Any) -> int:
    return len(value) if isinstance(value, list) else int(value)


def _shift(ruleset: Ruleset, encounter: Spec, rating: Rating, step: int) -> None:
    for spec in encounter["combatants"]:
        value = spec.get(rating.group, {}).get(rating.key)
        if (
            unit_of(spec) == rating.unit
            and value
            and 1 <= _dots(value) + step <= max(rating.highest, _dots(value))
        ):
            listed = isinstance(value, list)
            spec[rating.group][rating.key] = (
                (value + value[-1:])[: len(value) + step] if listed else value + step
            )
            try:
                ruleset.check(spec)
            except FracasError:
                # Cut so far that the sheet would no longer hold its wounds.
                spec[rating.group][rating.key] = value
