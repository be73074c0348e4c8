"""Stand-ins: sheets without their names, wounds, places or tactics, on which prices are found and kept.

They are shared by every encounter in the process that has the same rules, so a search pays for a sheet once.
"""

import itertools
import json
from typing import Any, Final, cast

from fracas.engine.combatant import Combatant, Profile
from fracas.engine.scene import Scene
from fracas.engine.setup import Setup
from fracas.engine.shapes import SheetData
from fracas.engine.table import Table

MOST_WORKSHOPS: Final = 8
MOST_STAND_INS: Final = 400
SIDES: Final = ["trying", "tried on"]
NAMELESS: Final[SheetData] = {
    "name": "Stand-in",
    "side": SIDES[0],
    "player": False,
    "hidden": False,
    "effects": [],
    "tactics": {"flee_at": 0},
}
PERSONAL: Final = [
    "real_dice",
    "pilot",
    "group",
    "notes",
    "character_id",
    "nights_in_torpor",
    "hours_healing",
]
# One with more dots than this, as a percentage of another's, is another kind of target.
ALIKE: Final = 135
# A cast with more different sheets than this is sorted more roughly, and gets fewer bouts each.
A_SMALL_CAST: Final = 12
ROUGHLY_ALIKE: Final = 200


class StandIn:
    """`attacks`, `lines` and `spreads` are what has been found for it. A move goes by its place in the list."""

    def __init__(self, workshop: "Workshop", profile: Profile, number: int) -> None:
        self.workshop: Final = workshop
        self.profile: Final = profile
        self.number: Final = number
        self.kind = self
        self.attacks: Final[dict[str, list[tuple[int, int, int]]]] = {}
        self.lines: Final[dict[str, list[tuple[int, int]]]] = {}
        self.spreads: Final[dict[str, bool]] = {}


class Workshop:
    """The stand-ins of one ruleset, under one set of house rules and powers."""

    def __init__(self, setup: Setup) -> None:
        assert setup.practice is not None
        self.setup: Final = setup.emptied()
        self.practice: Final = setup.practice
        self.stand_ins: Final[dict[str, StandIn]] = {}
        self.numbers: Final = itertools.count()
        self.setup.target_kinds = TargetKinds(self, [])

    def stand_in(self, sheet: SheetData, kind: StandIn | None) -> StandIn:
        """Others take it for a target of this `kind`, or with None for one of its own."""
        fresh = {key: value for key, value in self.practice.fresh(sheet).items() if key not in PERSONAL}
        spec = fresh | NAMELESS
        if kind is not None and kind.profile.spec == spec:
            return kind
        key = f"{-1 if kind is None else kind.number} {json.dumps(spec, sort_keys=True)}"
        found = self.stand_ins.get(key)
        if found is None:
            found = StandIn(self, self.setup.profile(spec), next(self.numbers))
            found.kind = kind or found
            found.profile.stand_in = found
            if len(self.stand_ins) >= MOST_STAND_INS:
                self.stand_ins.clear()
            self.stand_ins[key] = found
        return found

    def scene(self, table: Table, one: StandIn, count: int, other: StandIn, others: int) -> Scene[Any]:
        """So many of each, on two sides and in that order, ready for the first step."""
        scene = cast(Scene[Any], self.practice.scene(self.setup, table))
        scene.sides = SIDES
        for at in range(count + others):
            who: Combatant = scene.seat(one.profile if at < count else other.profile)
            who.side = int(at >= count)
        scene.begin()
        return scene


WORKSHOPS: Final[dict[str, Workshop]] = {}


def _workshop_for(setup: Setup) -> Workshop:
    encounter = setup.encounter
    rules = [
        encounter["rules"],
        encounter["options"],
        encounter["powers"],
        encounter["weapons"],
        encounter["armor"],
    ]
    key = json.dumps(rules, sort_keys=True)
    found = WORKSHOPS.get(key)
    if found is None:
        if len(WORKSHOPS) >= MOST_WORKSHOPS:
            WORKSHOPS.clear()
        found = WORKSHOPS[key] = Workshop(setup)
    return found


class TargetKinds:
    """An encounter's cast, sorted as a foe would sort them: by what they are, and roughly by how formidable.

    The middle one of each kind stands for it. So nobody's tactics go by a foe's secrets, or by the order of the fights.
    """

    def __init__(self, workshop: Workshop, profiles: list[Profile]) -> None:
        self.workshop: Final = workshop
        self.sheets: Final = len({each.folded_group or each.folded_name for each in profiles})
        self.alike: Final = ALIKE if self.sheets <= A_SMALL_CAST else ROUGHLY_ALIKE
        self.kinds: Final[list[list[Profile]]] = []
        self._stand_ins: Final[dict[int, StandIn]] = {}
        for profile in sorted(profiles, key=_dots):
            at = self._place_of(profile)
            if at < 0:
                self.kinds.append([profile])
            else:
                self.kinds[at].append(profile)

    def _place_of(self, profile: Profile) -> int:
        dots = _dots(profile)
        for at, kind in enumerate(self.kinds):
            least = _dots(kind[0])
            if _nature(kind[0]) == _nature(profile) and least <= dots and dots * 100 <= least * self.alike:
                return at
        return -1

    def stand_in(self, profile: Profile) -> StandIn:
        at = self._place_of(profile)
        if at >= 0 and at not in self._stand_ins:
            members = self.kinds[at]
            self._stand_ins[at] = self.workshop.stand_in(members[len(members) // 2].spec, None)
        return self.workshop.stand_in(profile.spec, self._stand_ins.get(at))


def _nature(profile: Profile) -> tuple[str, int, bool]:
    return profile.spec["kind"], profile.kind_tags, bool(profile.spec.get("armor"))


def _dots(profile: Profile) -> int:
    total = 0
    for group in ("traits", "disciplines", "pools"):
        for rating in profile.spec.get(group, {}).values():
            total += rating if isinstance(rating, int) else len(rating)
    return total


def target_kinds(setup: Setup) -> TargetKinds:
    if setup.target_kinds is None:
        setup.target_kinds = TargetKinds(_workshop_for(setup), setup.profiles)
    return cast(TargetKinds, setup.target_kinds)


def stand_in_for(setup: Setup, profile: Profile) -> StandIn:
    if profile.stand_in is None:
        profile.stand_in = target_kinds(setup).stand_in(profile)
    found = cast(StandIn, profile.stand_in)
    profile.target_kind = found.kind.number
    return found


def forget() -> None:
    """Drop every price, so that the next encounter pays for its own."""
    WORKSHOPS.clear()
