"""One action, tried from the same position on every path that the dice can take."""

from sys import intern
from typing import Any, Final

from fracas.engine import snapshot
from fracas.engine.choices import Action
from fracas.engine.combatant import EMPTY, Combatant
from fracas.engine.scene import Scene
from fracas.forecast.enumerator import Enumerator


class Memento:
    """Puts one combatant back as they were."""

    def __init__(self, who: Combatant) -> None:
        self.who: Final = who
        self.plain: Final[list[tuple[str, object]]] = []
        self.containers: Final[list[tuple[str, Any]]] = []
        for name, value in snapshot.attributes(who).items():
            # The shared empty list is never changed in place.
            changeable = isinstance(value, (list, dict)) and value is not EMPTY
            (self.containers if changeable else self.plain).append((intern(name), value))
        self._detach()

    def restore(self) -> None:
        for name, value in self.plain:
            setattr(self.who, name, value)
        self._detach()

    def _detach(self) -> None:
        for name, container in self.containers:
            setattr(self.who, name, container.copy())


class Consequences:
    """What an action may do to one person. `wear` is the share of their fight that they can expect to lose."""

    def __init__(self, who: Combatant) -> None:
        self.who: Final = who
        self.name: Final = who.profile.name
        self.taken: Final = who.taken
        self.vigour: Final = who.vigour()
        self.damage: dict[int, float] = {}
        self.falls = 0.0
        self.held = 0.0
        self.wear = 0.0

    def count(self, chance: float) -> None:
        who = self.who
        levels = who.taken - self.taken
        self.damage[levels] = self.damage.get(levels, 0.0) + chance
        self.wear += chance * (self.vigour - (0 if who.out else who.vigour())) / 100
        if who.out:
            self.falls += chance
        elif who.holder is not None:
            self.held += chance


class Rehearsal:
    def __init__(self, scene: Scene[Any], actor: Combatant, action: Action[Any]) -> None:
        self.scene: Final = scene
        self.actor: Final = actor
        self.action: Final = action
        people: list[Combatant] = [actor] + action.targets()
        grappled = [who for each in people for who in (each.holder, each.holding) if who is not None]
        self.mementos: Final = [Memento(who) for who in people + grappled]
        self.people: Final = [Consequences(who) for who in people]
        self.counted_targets = False

    def consequences(self, table: Enumerator) -> list[Consequences]:
        """The actor's, and then each target's."""
        table.witness = self._witness
        table.explore(lambda: self._run(table))
        return self.people

    def _witness(self, target: Combatant, chance: float) -> None:
        self.counted_targets = True
        for at, each in enumerate(self.people):
            if each.who is target:
                each.count(chance)
                self.mementos[at].restore()

    def _run(self, table: Enumerator) -> None:
        self.counted_targets = False
        self.scene.rehearse(self.actor, self.action)
        chance = table.chance()
        for each in self.people[:1] if self.counted_targets else self.people:
            each.count(chance)
        for memento in self.mementos:
            memento.restore()
        self.scene.cast_changed()
