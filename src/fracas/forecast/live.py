"""Odds and forecasts from where a live fight stands."""

from fracas.engine import snapshot
from fracas.engine.combatant import Spec
from fracas.engine.scene import AnyScene
from fracas.forecast.odds import scratch_scene
from fracas.play.fight import LiveFight

# The step in hand is finished this many ways, and the simulated fights start from each in turn.
ENDINGS = 48


def scratch(fight: LiveFight) -> AnyScene:
    return scratch_scene(fight.ruleset, fight.runner.setup, snapshot.dump(fight.scene))


def starts(fight: LiveFight) -> list[Spec]:
    checkpoint, tape = fight.journal.open_step()
    return [fight.runner.finish_step(checkpoint, tape, serial) for serial in range(ENDINGS)]
