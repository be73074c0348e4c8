"""One action, tried from the same position on every path that the dice can take."""

from typing import Any, Final

from fracas.engine.choices import Action
from fracas.engine.combatant import Combatant
from fracas.engine.enumeration.enumerator import Enumerator
from fracas.engine.enumeration.memento import Memento
from fracas.engine.enumeration.positions import Positions, can_be_merged
from fracas.engine.enumeration.uses import UsesEnumerator, has_limited_uses
from fracas.engine.scene import Scene
from fracas.engine.shapes import GearData


class Consequences:
    """What an action may do to one person. `wear` is the share of their fight that they can expect to lose.

    `toll` is the same for their `reserves`.
    """

    def __init__(self, who: Combatant) -> None:
        self.who: Final = who
        self.name: Final = who.profile.name
        self.taken: Final = who.taken
        self.vigour: Final = who.vigour()
        self.reserves: Final = who.reserves()
        self.damage: dict[int, float] = {}
        self.falls = 0.0
        self.held = 0.0
        self.wear = 0.0
        self.toll = 0.0
        self.overcome_before: Final = who.overcome
        self.overcome = 0.0
        self.conditions: dict[str, float] = {}

    def count(self, chance: float) -> None:
        who = self.who
        levels = who.taken - self.taken
        self.damage[levels] = self.damage.get(levels, 0.0) + chance
        self.wear += chance * (self.vigour - (0 if who.out else who.vigour())) / 100
        self.toll += chance * (self.reserves - (0 if who.out else who.reserves())) / 100
        if who.out:
            self.falls += chance
        elif who.holder is not None:
            self.held += chance
        if who.overcome > self.overcome_before:
            self.overcome += chance
        if who.in_force:
            for key in dict.fromkeys(who.imposed()):
                self.conditions[key] = self.conditions.get(key, 0.0) + chance


def _may_reach_others(who: Combatant) -> bool:
    """Whether an action by or on them could change someone who has no part in it."""
    weapons: list[GearData] = who.profile.spec.get("weapons", [])
    return (
        len(who.in_force) > 0
        or any(power.reaches_others for power in who.profile.held_powers)
        or any("on_hit" in weapon or "blast" in weapon for weapon in weapons)
    )


class Rehearsal:
    """The scene must be at an `Enumerator`. It is left as it was found, unless the work is refused."""

    def __init__(self, scene: Scene[Any], actor: Combatant, action: Action[Any]) -> None:
        self.scene: Final = scene
        self.actor: Final = actor
        self.action: Final = action
        people: list[Combatant] = [actor] + [who for who in action.targets() if who is not actor]
        bystanders = [who for each in people for who in (each.holder, each.holding) if who is not None]
        if len(scene.combatants) > len(people) and any(_may_reach_others(who) for who in people):
            bystanders = [who for who in scene.combatants if who not in people]
        self.mementos: Final = [Memento(who) for who in people + bystanders]
        self.people: Final = [Consequences(who) for who in people]
        self.seated: Final = len(scene.combatants)
        self.newcomers: Final = scene.newcomers

    def consequences(self) -> list[Consequences]:
        """The actor's, and then each target's."""
        people = [each.who for each in self.people]
        table = self.scene.table
        assert isinstance(table, Enumerator)
        if any(has_limited_uses(who) for who in people):
            table = self.scene.table = UsesEnumerator(people, table.most_paths, table.looks_ahead)
        table.witness = self._witness
        merges = self.action.others is not None and can_be_merged(self.scene, people, self.action)
        table.positions = Positions(self.scene, [each.who for each in self.mementos]) if merges else None
        table.explore(lambda: self._run(table))
        return self.people

    def _witness(self, target: Combatant, chance: float) -> None:
        for at, each in enumerate(self.people):
            if each.who is target:
                each.count(chance)
                self.mementos[at].restore()

    def _run(self, table: Enumerator) -> None:
        table.has_witnessed = False
        self.scene.rehearse(self.actor, self.action)
        chance = table.chance()
        for each in self.people[:1] if table.has_witnessed else self.people:
            each.count(chance)
        for memento in self.mementos:
            memento.restore()
        if self.scene.newcomers is not self.newcomers:
            self.scene.newcomers = self.newcomers
            self.scene.combatants = self.scene.combatants[: self.seated]
        self.scene.cast_changed()
