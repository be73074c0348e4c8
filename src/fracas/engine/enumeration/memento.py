"""A combatant as they were at some moment, for an action that is tried again and again."""

from sys import intern
from typing import Final

from fracas.engine import snapshot
from fracas.engine.combatant import EMPTY, Combatant

NAMES: Final[dict[type, list[str]]] = {}


class Memento:
    """Puts one combatant back as they were."""

    def __init__(self, who: Combatant) -> None:
        self.who: Final = who
        self.names: Final = _changeable(who)
        self.values: Final = [getattr(who, name) for name in self.names]
        # The shared empty list is never changed in place.
        self.containers: Final = [
            at
            for at, value in enumerate(self.values)
            if isinstance(value, (list, dict)) and value is not EMPTY
        ]
        self._detach()

    def restore(self) -> None:
        for at, name in enumerate(self.names):
            setattr(self.who, name, self.values[at])
        self._detach()

    def _detach(self) -> None:
        for at in self.containers:
            setattr(self.who, self.names[at], self.values[at].copy())


def _changeable(who: Combatant) -> list[str]:
    """Every combatant of a compiled class has the same attributes, so those are looked up once."""
    names = NAMES.get(type(who))
    if names is None:
        names = [intern(name) for name in snapshot.attributes(who)] + ["power_hooks"]
        if not hasattr(who, "__dict__"):
            NAMES[type(who)] = names
    return names
