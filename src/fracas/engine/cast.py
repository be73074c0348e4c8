"""Who is in a fight, on which side, and what has become of them."""

from typing import Final, Generic, TypeVar, cast

from mypy_extensions import i64, mypyc_attr

from fracas.engine.combatant import EMPTY, STANDING, Combatant, Effect, Profile
from fracas.engine.errors import fold
from fracas.engine.setup import Setup
from fracas.engine.shapes import SheetData
from fracas.engine.table import Table

C = TypeVar("C", bound=Combatant)

SEATS: Final = 1024


@mypyc_attr(allow_interpreted_subclasses=True)
class Cast(Generic[C]):
    """The part of a scene that knows nothing of turns. A combatant keeps their index for the whole fight."""

    def __init__(self, setup: Setup, table: Table) -> None:
        self.setup: Final[Setup] = setup
        self.table = table
        self.combatants: list[C] = []
        self.sides = setup.sides
        self.newcomers: list[SheetData] = EMPTY
        self.revised: dict[str, SheetData] | None = None
        self.has_effects = False
        self.has_restraints = False
        self.has_ties = False
        self._unsettled = True
        self._ties_stale = True
        self._standing: list[C] | None = None
        self._foes: list[list[C] | None] = []
        self._losses: list[int] = EMPTY

    def recruit(self, profile: Profile) -> C:
        """A ruleset's combatant, fresh from the sheet. It must not touch the scene."""
        raise NotImplementedError

    def recheck(self, who: C) -> None:
        """Bring a combatant's fate into line with trackers that a file or an edit has set."""
        raise NotImplementedError

    def take_place(self, who: C) -> None:
        """Set up, without telling of it, what a sheet says of how they start. All who begin with them are seated."""

    def fill(self) -> None:
        """Seat the encounter's own combatants."""
        for profile in self.setup.profiles:
            self.seat(profile)

    def seat(self, profile: Profile) -> C:
        """Add someone without telling of it."""
        who = self.recruit(profile)
        who.index = len(self.combatants)
        who.side = self.side_named(profile.side)
        for spec in profile.effects:
            self.add_effect(who, Effect(spec["name"], spec["dice"], spec["turns"], spec["on"], spec["once"]))
        if profile.power_hooks.restrained:
            self.has_restraints = True
        self.combatants.append(who)
        self.cast_changed()
        return who

    def join(self, spec: SheetData, profile: Profile | None = None) -> C:
        """Bring in someone who is not in the encounter, whose `profile` may be built. They act from the next turn."""
        self.newcomers = self.newcomers + [spec]
        who = self.seat(profile or self.setup.profile(spec))
        self.take_place(who)
        self.table.tell("joined", who, detail=self.sides[who.side])
        self.recheck(who)
        return who

    def revise(self, who: C, spec: SheetData) -> None:
        """Give someone an edited sheet. `revised` keeps it, by their index, in place of the one that they came with."""
        self.revised = (self.revised or {}) | {str(who.index): spec}
        if spec["name"] != who.profile.name:
            who.former_names = who.former_names + [who.profile.name]
        profile = self.setup.profile(spec)
        if getattr(who, "sheet", None) is who.profile:
            setattr(who, "sheet", profile)  # noqa: B010  (a ruleset's own name for it, with its own type)
        who.change_profile(profile)
        self.has_restraints = self.has_restraints or who.power_hooks.restrained
        self.cast_changed()

    def has_had_name(self, name: str) -> bool:
        """Whether anyone has this name or has had it. Keys and the story go by names, so none is given twice."""
        wanted = fold(name)
        for who in self.combatants:
            if who.profile.folded_name == wanted or wanted in [fold(each) for each in who.former_names]:
                return True
        return False

    def side_named(self, name: str) -> int:
        """The index of a side, which is made if it is new."""
        for index, side in enumerate(self.sides):
            if side == name:
                return index
        self.sides = self.sides + [name]
        return len(self.sides) - 1

    def named(self, name: str) -> C | None:
        """Whoever has this name, or had it before an edit."""
        for who in self.combatants:
            if who.profile.name == name or name in who.former_names:
                return who
        return None

    def add_effect(self, who: C, effect: Effect) -> None:
        who.effects = who.effects + [effect]
        self.has_effects = True

    def set_fate(self, who: C, fate: str) -> None:
        """Take someone out of the fight, or with `STANDING` put them back."""
        if who.fate == fate:
            return
        who.fate = fate
        who.out = fate != STANDING
        if who.out:
            self.release(who)
            if who.holder is not None:
                self.release(cast(C, who.holder))
        self.cast_changed()
        self.table.tell(fate or "recovered", who)

    def hold(self, holder: C, victim: C) -> None:
        """Begin a hold. It ends any other that either of them has, or that is on the victim."""
        self.release(holder)
        self.release(victim)
        if victim.holder is not None:
            victim.holder.holding = None
            self.table.tell("lost_hold", victim.holder, victim)
        holder.holding = victim
        victim.holder = holder
        self.table.tell("held", victim, holder)

    def release(self, holder: C) -> None:
        if holder.holding is not None:
            holder.holding.holder = None
            holder.holding.turns_held = 0
            holder.holding = None

    def cast_changed(self) -> None:
        """Call this after changing anyone's side, or anything else on which victory depends."""
        self._unsettled = self._ties_stale = True
        self._standing = None
        self._losses = EMPTY
        for side in range(len(self._foes)):
            self._foes[side] = None

    def powers_changed(self) -> None:
        """Call this after changing what anyone has in force."""
        self._ties_stale = True

    def standing(self) -> list[C]:
        """Everyone still in the fight. The list is shared: do not change it."""
        if self._standing is None:
            self._standing = [who for who in self.combatants if not who.out]
        return self._standing

    def foes(self, who: C) -> list[C]:
        """Everyone standing on another side. The list is shared: do not change it."""
        while len(self._foes) <= who.side:
            self._foes.append(None)
        foes = self._foes[who.side]
        if foes is None:
            foes = [other for other in self.standing() if other.side != who.side]
            self._foes[who.side] = foes
        return foes

    def losses(self, side: int) -> int:
        """The percentage of a side that is out of the fight."""
        if not self._losses:
            whole, lost = [0] * len(self.sides), [0] * len(self.sides)
            for who in self.combatants:
                whole[who.side] = whole[who.side] + 1
                lost[who.side] = lost[who.side] + int(who.out)
            self._losses = [100 * lost[at] // max(1, count) for at, count in enumerate(whole)]
        return self._losses[side]

    def others(self, who: C) -> list[C]:
        """Everyone whom `who` could set upon: foes first, and then friends."""
        friends = [other for other in self.standing() if other.side == who.side and other is not who]
        return self.foes(who) + friends

    def within_reach(self, who: C) -> list[C]:
        """The others, and after them those who are lying helpless."""
        fallen = [
            other for other in self.combatants if other.out and other is not who and not other.is_gone()
        ]
        return self.others(who) + fallen

    def ranked(self, people: list[C], ranks: list[int]) -> list[C]:
        """`by_rank`, with these ranks."""
        for at, who in enumerate(people):
            who.set_rank(ranks[at])
        return self.by_rank(people)

    def by_rank(self, people: list[C]) -> list[C]:
        """Highest rank first, as just set. Equals go by lot, so that no side gains by coming first in the file."""
        size: i64 = len(people)
        seat: i64 = self.table.tactics_rng.below(size)
        order = people.copy()
        # An insertion sort, since `list.sort` would box every key.
        for at, who in enumerate(people):
            who._rank = who._rank * SEATS + seat
            seat = seat + 1 if seat + 1 < size else 0
            place: i64 = at
            while place and (before := order[place - 1])._rank < who._rank:
                order[place] = before
                place -= 1
            order[place] = who
        return order
