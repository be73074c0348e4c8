"""An encounter made ready to run: all that stays the same from one fight to the next."""

from collections.abc import Callable
from typing import Any, Final

from fracas.engine import sheet_powers
from fracas.engine.combatant import Profile
from fracas.engine.entries.power import Power
from fracas.engine.power_book import PowerBook
from fracas.engine.shapes import EncounterData, SheetData, SideData

LAST_STANDING: Final = "last_standing"
ESCAPE: Final = "escape"
CAPTURE: Final = "capture"
SURVIVE: Final = "survive"
MOST_DOTS: Final = 10


class Goal:
    """What a side is after. `who` is an index among the combatants, or -1 for the whole side."""

    def __init__(self, spec: SideData, names: list[str]) -> None:
        self.kind: Final = str(spec.get("goal", LAST_STANDING))
        self.escape: Final = self.kind == ESCAPE
        self.capture: Final = self.kind == CAPTURE
        self.survive: Final = self.kind == SURVIVE
        self.who: Final = names.index(spec["who"]) if "who" in spec else -1
        self.turns: Final[int] = spec.get("turns", 0)
        self.wants: Final[str] = spec.get("wants", "")


NO_GOAL: Final = Goal({}, [])


class Practice:
    """What tactics need to try things out: a new `scene`, and a sheet made `fresh` and taken out of its place."""

    def __init__(self, scene: Callable[..., Any], fresh: Callable[[SheetData], SheetData]) -> None:
        self.scene: Final = scene
        self.fresh: Final = fresh


class Setup:
    """`target_kinds` is kept by `engine.prices`."""

    def __init__(
        self,
        encounter: EncounterData,
        options: object,
        sheet: Callable[[SheetData], Profile],
        powers: PowerBook | None = None,
        ready_made: Callable[[str], SheetData] | None = None,
        practice: Practice | None = None,
    ) -> None:
        self.practice: Final = practice
        self.target_kinds: object = None
        self.powers: Final = powers
        self._named: Final[dict[str, Power]] = {}
        self._ready_made: Final = ready_made
        self._summoned: Final[dict[str, Profile]] = {}
        self.encounter: Final = encounter
        self.options: Final = options
        self._sheet: Final = sheet
        self.profiles: Final = [self.profile(spec) for spec in encounter["combatants"]]
        self.sides: Final = list(dict.fromkeys([profile.side for profile in self.profiles]))
        names = [profile.name for profile in self.profiles]
        self.goals: Final = [Goal(encounter["sides"].get(side, {}), names) for side in self.sides]
        self.has_goals: Final = any(goal.kind != LAST_STANDING for goal in self.goals)

    def profile(self, spec: SheetData) -> Profile:
        """Build a sheet. A combatant's own tactics outrank those of the side."""
        shared = self.encounter["sides"].get(spec["side"], {}).get("tactics", {})
        profile = self._sheet({**spec, "tactics": {**shared, **spec.get("tactics", {})}})
        if self.powers is not None:
            sheet_powers.hand_to(self.powers, profile)
        return profile

    def power(self, key: str) -> Power:
        """A power or a condition that an entry or a snapshot names."""
        assert self.powers is not None
        found = self._named.get(key)
        if found is None:
            found = self.powers.find(key)
            assert found is not None
            self._named[key] = found
        return found

    def ready_made(self, name: str) -> SheetData:
        """The whole sheet of one of the ruleset's ready-made characters."""
        assert self._ready_made is not None
        return self._ready_made(name)

    def summoned(self, name: str, number: int, side: str, ratings: dict[str, int]) -> Profile:
        """One of a numbered crowd of a ready-made character, with these traits and Disciplines. It is built once."""
        key = f"{name}/{number}/{side}/{ratings}"
        found = self._summoned.get(key)
        if found is None:
            assert self.powers is not None
            sheet = self.ready_made(name)
            sheet = sheet | {"name": f"{sheet['name']} {number}", "group": sheet["name"], "side": side}
            for rating, dots in ratings.items():
                group = "disciplines" if rating in self.powers.rules.disciplines else "traits"
                sheet[group] = sheet[group] | {rating: min(dots, MOST_DOTS)}
            found = self._summoned[key] = self.profile(sheet)
        return found

    def emptied(self) -> "Setup":
        """The same rules and powers, with no cast and no goals."""
        encounter = self.encounter.copy()
        encounter["combatants"] = []
        encounter["sides"] = {}
        return Setup(encounter, self.options, self._sheet, self.powers, self._ready_made, self.practice)

    def goal(self, side: int) -> Goal:
        return self.goals[side] if side < len(self.goals) else NO_GOAL
