"""Who is looking at a fight, and whom and what they may see of it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from fracas.engine.combatant import Combatant
from fracas.engine.powers.restraints import is_hidden, perceives


def names_of(people: Iterable[Combatant]) -> set[str]:
    """With those from before any renaming, since the story and the keys keep them."""
    return {name for who in people for name in (who.profile.name, *who.former_names)}


@dataclass(frozen=True)
class Viewer:
    """The Storyteller, the player of the combatant named `seat`, or with neither a shared screen.

    `eyes` are the combatants through whom they look, by side. Until it is put `among` a cast there are none, and
    whoever is hidden by a power is hidden from them.
    """

    storyteller: bool = False
    seat: str = ""
    eyes: tuple[tuple[Combatant, ...], ...] = field(default=(), compare=False, repr=False)

    def among(self, cast: list[Combatant]) -> "Viewer":
        own = [who for who in cast if (self.plays(who) if self.seat else who.profile.player)]
        sides = dict.fromkeys(who.side for who in own)
        return replace(self, eyes=tuple(tuple(who for who in own if who.side == side) for side in sides))

    def plays(self, who: Combatant | None) -> bool:
        return self.storyteller or (who is not None and self.seat in names_of([who]))

    def knows_of(self, who: Combatant) -> bool:
        """Whether the Storyteller has let them know that this one is there at all."""
        return not who.hidden or self.plays(who)

    def sees(self, who: Combatant) -> bool:
        if self.plays(who) or who.hidden:
            return self.plays(who)
        return self._each_side(lambda own: perceives(own, who)) if self.eyes else not is_hidden(who)

    def witnessed(self, unseen_by: list[str]) -> bool:
        """Whether they may know of something that these combatants did not perceive."""
        if self.storyteller or not unseen_by:
            return True
        return bool(self.eyes) and self._each_side(lambda own: own.first_name() not in unseen_by)

    def _each_side(self, test: Callable[[Combatant], bool]) -> bool:
        """A shared screen shows what someone on each of the players' sides can see."""
        return all(any(map(test, side)) for side in self.eyes)

    def sheets(self, cast: list[Combatant]) -> set[str]:
        """Whose trackers and dice are open to this viewer: their own party's."""
        if self.storyteller:
            return names_of(cast)
        party = [who for who in cast if who.profile.player]
        sides = {who.side for who in (filter(self.plays, cast) if self.seat else party)}
        allies = [who for who in party if sides == {who.side} and self.knows_of(who)]
        return names_of([*allies, *filter(self.plays, cast)])


STORYTELLER = Viewer(storyteller=True)
