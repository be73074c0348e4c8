"""Warnings about a plan that names someone or something that is not there.

They stop nothing, since a character keeps their plan from one encounter to the next.
"""

from collections.abc import Iterator

from fracas.engine.combatant import PLAN_KEYS, Combatant
from fracas.engine.enumeration.enumerator import Enumerator
from fracas.engine.errors import FieldError, Path, fold, quote, suggest
from fracas.engine.prices.price_list import price_list
from fracas.engine.ruleset import Ruleset
from fracas.engine.scene import AnyScene
from fracas.engine.shapes import EncounterData, Json


def warnings(
    ruleset: Ruleset, encounter: EncounterData, places: list[Path]
) -> Iterator[tuple[str, list[FieldError]]]:
    """For each combatant or side that has any, by name. `places` are the paths to the combatants' entries."""
    plans: list[tuple[str, Path, Json]] = [
        (spec["name"], place, spec.get("tactics", {}))
        for spec, place in zip(encounter["combatants"], places, strict=True)
    ]
    count = len(plans)
    plans += [
        (name, ("sides", name), dict(side.get("tactics", {}))) for name, side in encounter["sides"].items()
    ]
    if not any(plan.get(key) for _, _, plan in plans for key in PLAN_KEYS):
        return
    scene = ruleset.scene(ruleset.set_up(encounter), Enumerator())
    scene.fill()
    for at, (name, place, plan) in enumerate(plans):
        if place not in places[:at]:
            people = (
                [scene.combatants[at]]
                if at < count
                else [each for each in scene.combatants if each.profile.side == name]
            )
            if found := list(_faults(scene, people, plan, (*place, "tactics"))):
                yield name, found


def _faults(scene: AnyScene, people: list[Combatant], plan: Json, path: Path) -> Iterator[FieldError]:
    foes = [each.profile for each in scene.foes(people[0])]
    names = list(
        dict.fromkeys(filter(None, (each for foe in foes for each in (foe.name, foe.spec.get("group")))))
    )
    for at, name in enumerate(plan.get("targets", [])):
        if fold(name) not in map(fold, names):
            yield FieldError(
                (*path, "targets", at),
                f"no foe is called {quote(name)}, so it is passed over. {suggest(name, names)}",
            )
    moves = [move for who in people for move in price_list(scene, who).moves]
    remedies = [fold(power.name) for who in people for power in who.power_hooks.remedies]
    known = list(dict.fromkeys(name for move in moves for name in move.names()))
    named: list[tuple[Path, str]] = [((key,), plan[key]) for key in ("opening", "attack") if plan.get(key)]
    named += [
        (("avoid", at), name) for at, name in enumerate(plan.get("avoid", [])) if fold(name) not in remedies
    ]
    for place, name in named:
        if fold(name) not in known:
            problem = (
                f"{quote(name)} is no attack or power that tactics can choose for them, so it is passed over."
            )
            yield FieldError((*path, *place), f"{problem} {suggest(name, known)}")
