"""How everyone stands between the exchanges of an attack on several, so that paths which meet again are merged."""

from collections.abc import Hashable
from typing import Any, Final

from fracas.engine.choices import Action
from fracas.engine.combatant import Combatant, Effect
from fracas.engine.entries import codes, tags
from fracas.engine.entries.hooks import InForce
from fracas.engine.entries.parts import Outcome, outcomes_of
from fracas.engine.entries.power import Power
from fracas.engine.enumeration.memento import Memento
from fracas.engine.scene import Scene
from fracas.engine.shapes import GearData

# Of a target whose exchange is over, a later one can read only these, and whom the target's attributes name.
STILL_READ: Final = ["fate", "side", "in_force"]


class Positions:
    """Numbers each different way in which `everyone` has been found to stand, and can put them back in it."""

    def __init__(self, scene: Scene[Any], everyone: list[Combatant]) -> None:
        self.scene: Final = scene
        self.everyone: Final = everyone
        self.numbers: Final[dict[Hashable, int]] = {}
        self.mementos: Final[list[list[Memento]]] = []
        self.used: Final[list[list[tuple[Effect, bool]]]] = []

    def save(self, finished: list[Combatant]) -> int:
        """Positions that differ only in the wounds and trackers of those who are `finished` have one number."""
        mementos = [Memento(who) for who in self.everyone]
        key = tuple([_key(each, each.who in finished) for each in mementos])
        if key not in self.numbers:
            self.numbers[key] = len(self.mementos)
            self.mementos.append(mementos)
            self.used.append([(effect, effect.used) for who in self.everyone for effect in who.effects])
        return self.numbers[key]

    def restore(self, number: int) -> None:
        for memento in self.mementos[number]:
            memento.restore()
        for effect, used in self.used[number]:
            effect.used = used
        self.scene.cast_changed()


def _key(memento: Memento, is_finished: bool) -> Hashable:
    return tuple(
        [
            (name, _frozen(memento.values[at]))
            for at, name in enumerate(memento.names)
            if not is_finished or name in STILL_READ or isinstance(memento.values[at], Combatant)
        ]
    )


def _frozen(value: Any) -> Any:
    if isinstance(value, list):
        return tuple([_frozen(each) for each in value])
    if isinstance(value, dict):
        return tuple([(key, _frozen(each)) for key, each in value.items()])
    if isinstance(value, InForce):
        return value.power, value.turns, value.source, value.margin, value.fresh
    if isinstance(value, Effect):
        return value, value.used
    return value


def can_be_merged(scene: Scene[Any], people: list[Combatant], action: Action[Any]) -> bool:
    """Whether each exchange of this action can change only its own two people, and is paid for alike on every path."""
    chosen = [power for power in people[0].power_hooks.attack_powers if action.has(power.offered)]
    if any((power.when | power.unless) & tags.TARGET for power in chosen):
        return False
    powers = chosen + [
        power for who in people for power in who.power_hooks.triggered if _may_fire(scene, who, power)
    ]
    powers += [each.power for who in people for each in who.in_force if each.source >= 0]
    weapons: list[GearData] = [weapon for who in people for weapon in who.profile.spec.get("weapons", [])]
    weapons += [power.weapon for who in people for power in who.power_hooks.powers if power.weapon]
    struck = [each for weapon in weapons for each in _outcomes_of(scene, weapon)]
    powers += [scene.setup.power(each.name) for each in struck if each.kind == "condition"]
    return not (
        any(who.holder is not None or who.holding is not None for who in people)
        or any(_reaches_a_third(each) for each in struck)
        or any(_reaches_a_third(each) for power in _with_linked(powers) for each in power.outcomes)
    )


def _may_fire(scene: Scene[Any], who: Combatant, power: Power) -> bool:
    return power.use != codes.REACTION or scene.table.may(who, power.asks)


def _outcomes_of(scene: Scene[Any], weapon: GearData) -> list[Outcome]:
    book = scene.setup.powers
    known = tags.TAGS if book is None else book.rules.tags
    return [each for key in codes.WEAPON_OUTCOME_LISTS for each in outcomes_of(weapon, key, known)]


def _reaches_a_third(outcome: Outcome) -> bool:
    return outcome.on_many or outcome.kind in ("handler", "move", "starts", "summon")


def _with_linked(powers: list[Power]) -> list[Power]:
    found: list[Power] = []
    waiting = list(powers)
    while waiting:
        power = waiting.pop()
        if not power.is_among(found):
            found.append(power)
            waiting += power.linked
    return found
