"""Odds and forecasts from where a live fight stands."""

from collections.abc import Mapping

from fracas.engine import snapshot
from fracas.engine.scene import AnyScene
from fracas.engine.shapes import Json, Snapshot
from fracas.forecast.odds import scratch_scene
from fracas.forecast.sampler import Sampler
from fracas.play import applying
from fracas.play.fight import LiveFight
from fracas.play.records import is_edit

COMBATANTS_IN_ALL_ENDINGS = 2400


def scratch(fight: LiveFight) -> AnyScene:
    return scratch_scene(fight.ruleset, fight.runner.setup, snapshot.dump(fight.scene))


def starts(fight: LiveFight, fights: int, tactics: Mapping[str, Json] | None = None) -> list[Snapshot]:
    """The step in hand, finished in many ways. The simulated fights start from each in turn.

    Any `tactics`, by combatant, are adopted first.
    """
    endings = min(fights, max(16, COMBATANTS_IN_ALL_ENDINGS // len(fight.scene.combatants)))
    checkpoint, tape = fight.journal.open_step()
    if tactics:
        tape = [*tape, fight.edit_record("tactics", {"tactics": tactics})]
    return [fight.runner.finish_step(checkpoint, tape, serial) for serial in range(endings)]


def step_start(fight: LiveFight) -> Snapshot:
    """The step in hand as it began, with the edits made since but none of its answers or rolls.

    It is rougher than `starts`, but leaves the whole step open to any tactics.
    """
    checkpoint, tape = fight.journal.open_step()
    scene = fight.ruleset.scene(fight.runner.setup, Sampler(0, 0))
    snapshot.load(scene, checkpoint)
    for edit in filter(is_edit, tape):
        if edit["edit"] != "call" and applying.fits(scene, edit):
            applying.apply(scene, edit, lambda: None)
    return snapshot.dump(scene)
