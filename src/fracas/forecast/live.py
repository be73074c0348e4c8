"""Odds and forecasts from where a live fight stands."""

from fracas.engine import snapshot
from fracas.engine.scene import AnyScene
from fracas.engine.shapes import Snapshot
from fracas.forecast.odds import scratch_scene
from fracas.play.fight import LiveFight

COMBATANTS_IN_ALL_ENDINGS = 2400


def scratch(fight: LiveFight) -> AnyScene:
    return scratch_scene(fight.ruleset, fight.runner.setup, snapshot.dump(fight.scene))


def starts(fight: LiveFight, fights: int) -> list[Snapshot]:
    """The step in hand, finished in many ways. The simulated fights start from each in turn."""
    endings = min(fights, max(16, COMBATANTS_IN_ALL_ENDINGS // len(fight.scene.combatants)))
    checkpoint, tape = fight.journal.open_step()
    return [fight.runner.finish_step(checkpoint, tape, serial) for serial in range(endings)]
