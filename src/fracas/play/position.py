"""Running the rules from a snapshot to the next prompt."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from fracas.engine import downtime, snapshot
from fracas.engine.ruleset import Ruleset
from fracas.engine.scene import MOST_TURNS, AnyScene
from fracas.engine.setup import Setup
from fracas.engine.shapes import DowntimeData, SheetData, Snapshot
from fracas.play.live import DiceSource, Drift, Live
from fracas.play.prompts import Pause, Prompt
from fracas.play.records import EditRecord, Record
from fracas.play.view_shapes import CombatantView, StoryLine


@dataclass
class Position:
    """A fight at a prompt. `tape[step_began:]` leads here from the start of the open step."""

    scene: AnyScene
    prompts: list[Prompt]
    involved: list[int]
    depth: int
    tape: list[Record]
    step_began: int
    lines: dict[Hashable, StoryLine] = field(default_factory=dict)
    drawn: dict[Hashable, CombatantView] = field(default_factory=dict)
    """This and `lines` are parts of views, kept so that forty phones do not each have them built afresh."""


@dataclass(frozen=True)
class Runner:
    ruleset: Ruleset
    setup: Setup
    seed: int
    plan: DowntimeData | None = None

    def opening(self, sheets: Sequence[SheetData], prepare: Callable[[AnyScene], None] | None) -> Snapshot:
        """Any `sheets` are the encounter's combatants as they have become since. `prepare` has the last word."""
        setup = (
            self.ruleset.set_up({**self.setup.encounter, "combatants": list(sheets)})
            if sheets
            else self.setup
        )
        scene = self.ruleset.scene(setup, Live(self.seed, [], None))
        scene.begin()
        scene.revised = {str(at): sheet for at, sheet in enumerate(sheets)} or None
        if self.plan is not None:
            downtime.open_scene(scene, self.plan, self.ruleset.downtime)
        if prepare is not None:
            prepare(scene)
        scene.settle()
        return snapshot.dump(scene)

    def run(self, checkpoint: Snapshot, tape: list[Record], dice_source: DiceSource | None) -> Position:
        table = self._table(checkpoint, tape, dice_source)
        scene = table.scene
        last_turn = scene.turns_done + MOST_TURNS + (self.plan["nights"] if self.plan else 0)
        try:
            while True:
                if scene.turns_done >= last_turn and not scene.over and table.at == len(table.tape):
                    table.tape.append(_cut_off(scene))
                table.play_step()
        except Pause as pause:
            if table.at < len(table.tape):
                raise Drift from None
            return Position(scene, pause.prompts, pause.involved, table.depth, table.tape, table.step_began)

    def state_at(self, step: int, checkpoint: Snapshot, tape: list[Record]) -> Snapshot:
        """The snapshot as a step begins. Going over the ground twice is cheaper than one for every step."""
        table = self._table(checkpoint, tape, None)
        while table.scene.steps_done < step:
            table.play_step()
        return snapshot.dump(table.scene)

    def finish_step(self, checkpoint: Snapshot, tape: list[Record], serial: int) -> Snapshot:
        """One way in which the open step might end, with tactics answering and dice that no real move uses."""
        table = self._table(checkpoint, tape, DiceSource(self.seed, -1 - serial, []))
        table.unattended = True
        with suppress(Pause):
            table.play_step()
        return snapshot.dump(table.scene)

    def _table(self, checkpoint: Snapshot, tape: list[Record], dice_source: DiceSource | None) -> Live:
        table = Live(self.seed, tape, dice_source)
        table.scene = self.ruleset.scene(self.setup, table)
        snapshot.load(table.scene, checkpoint)
        if self.plan is not None and self.ruleset.downtime is not None:
            table.procedure = downtime.Procedure(self.ruleset.downtime, self.plan)
        return table


def _cut_off(scene: AnyScene) -> EditRecord:
    return {
        "input": "edit",
        "edit": "end",
        "winner": None,
        "step": scene.steps_done,
        "depth": 0,
        "involved": [],
    }
