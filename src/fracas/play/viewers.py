"""Who is looking at a fight, and whom and what they may see of it."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace

from fracas.engine.combatant import FLED, REMOVED, Combatant
from fracas.engine.entries import flags
from fracas.engine.powers.restraints import is_hidden, perceives

# Stands among the names in an event's `unseen_by` for anyone who was not in the fight, such as a shared screen.
ONLOOKER = ""


def names_of(people: Iterable[Combatant]) -> set[str]:
    """With those from before any renaming, since the story and the keys keep them."""
    return {name for who in people for name in (who.profile.name, *who.former_names)}


def unseen_by(cast: list[Combatant], named: list[Combatant]) -> list[str]:
    """The first names of those whose players cannot now see all who are `named`, and perhaps `ONLOOKER`."""
    unaware = [who.first_name() for who in cast if not all(_player_sees(who, other) for other in named)]
    return unaware + [ONLOOKER] * any(map(_is_concealed, named))


def all_see_alike(cast: list[Combatant]) -> bool:
    """Whether everyone in the fight sees everyone else."""
    return not any(who.hidden or is_hidden(who) or who.power_hooks.flags & flags.SEEING for who in cast)


def _is_concealed(who: Combatant) -> bool:
    """The hidden are seen once they fall, but not if they slip away."""
    return is_hidden(who) and (not who.out or who.fate in (FLED, REMOVED))


def loyalty(who: Combatant) -> int:
    """Their side, but for anyone's control of them."""
    return who.side if who.controller is None else who.own_side


def _player_sees(who: Combatant, other: Combatant) -> bool:
    """As the rules have it, except that being controlled does not let a player in on the other side's secrets."""
    if who is not other and _is_concealed(other) and (other.out or who.controller is not None):
        return loyalty(who) == loyalty(other) and not who.power_hooks.flags & flags.SEEING
    return perceives(who, other)


@dataclass(frozen=True)
class Viewer:
    """The Storyteller, the player of the combatant named `seat`, or with neither a shared screen.

    `eyes` is the combatant through whom they look. A shared screen has none, nor has a seat until it is put `among`
    a cast, and then whoever is hidden by a power is hidden from them. `sees_all` only saves asking of each in a crowd.
    """

    storyteller: bool = False
    seat: str = ""
    eyes: Combatant | None = field(default=None, compare=False, repr=False)
    sees_all: bool = field(default=False, compare=False, repr=False)

    def among(self, cast: list[Combatant]) -> "Viewer":
        if not self.seat or self.eyes is not None:
            return self
        return replace(self, eyes=next(filter(self.plays, cast), None))

    def plays(self, who: Combatant | None) -> bool:
        if self.storyteller or who is None:
            return self.storyteller
        return self.seat == who.profile.name or self.seat in who.former_names

    def knows_of(self, who: Combatant) -> bool:
        """Whether the Storyteller has let them know that this one is there at all."""
        return not who.hidden or self.plays(who)

    def sees(self, who: Combatant) -> bool:
        if self.plays(who) or who.hidden:
            return self.plays(who)
        return _player_sees(self.eyes, who) if self.eyes else not _is_concealed(who)

    def names_seen(self, people: Iterable[Combatant]) -> list[str]:
        return [who.profile.name for who in people if self.sees_all or self.sees(who)]

    def witnessed(self, unaware: Collection[str], was_there: bool) -> bool:
        """Whether they may know of an event with this `unseen_by`."""
        name = self.eyes.first_name() if self.eyes and was_there else ONLOOKER
        return self.storyteller or name not in unaware

    def sheets(self, cast: list[Combatant]) -> set[str]:
        """Whose trackers and dice are open to this viewer: their own party's."""
        if self.storyteller:
            return names_of(cast)
        party = [who for who in cast if who.profile.player]
        sides = set(map(loyalty, filter(self.plays, cast) if self.seat else party))
        allies = [who for who in party if sides == {loyalty(who)} and self.knows_of(who)]
        return names_of([*allies, *filter(self.plays, cast)])


STORYTELLER = Viewer(storyteller=True)
