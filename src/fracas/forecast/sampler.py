"""The driver that plays whole fights fast: one draw a pool, and tactics for every answer."""

from collections.abc import Callable
from typing import Any, Final, TypeVar

from mypy_extensions import i64

from fracas.engine import snapshot, stream
from fracas.engine.choices import Action, Question
from fracas.engine.combatant import CONCEDED, DEAD, DYING, FLED, REMOVED, TORPOR, Combatant
from fracas.engine.events import Event
from fracas.engine.pool import Pool, Sum
from fracas.engine.scene import MOST_TURNS, Scene
from fracas.engine.setup import Setup
from fracas.engine.shapes import SheetData, Snapshot
from fracas.engine.stream import Stream
from fracas.engine.table import Table
from fracas.engine.tactics import autopilot

C = TypeVar("C", bound=Combatant)

# In the players' loss from a fight, a death outweighs any falls, and a fall any wounds.
A_DEATH: Final = 10**12
A_FALL: Final = 10**6


class Sampler(Table):
    """Fight number `index` of a seed is always the same fight, narrated or not."""

    def __init__(self, seed: int, index: int, narrating: bool = False, asking: bool = False) -> None:
        super().__init__(Stream(seed, index, stream.TACTICS), narrating, asking)
        self.heeds_stages = False
        self.dice_rng: Final = Stream(seed, index, stream.DICE)
        self.faces: Final = Stream(seed, index, stream.FACES) if narrating else self.dice_rng
        self.rolls: i64 = 0
        self.events: list[Event] = []

    def roll(self, pool: Pool) -> int:
        self.rolls += 1
        dice = pool.dice
        if pool.total > dice.plain.most_tabulated:
            return self._roll_each_die(pool)
        plain = dice.plain.distribution(pool.total - pool.marked).draw(self.dice_rng)
        marked = dice.marked.distribution(pool.marked).draw(self.dice_rng) if pool.marked else 0
        if pool.who.effects or pool.limited:
            pool.use_effects()
        if self.narrating:
            faces = dice.plain.faces_for(plain, pool.total - pool.marked, self.faces)
            self.tell_roll(pool, faces + dice.marked.faces_for(marked, pool.marked, self.faces))
        return plain + marked

    def _roll_each_die(self, pool: Pool) -> int:
        faces = [self.dice_rng.below(pool.dice.sides) + 1 for _ in range(pool.total)]
        pool.use_effects()
        if self.narrating:
            self.tell_roll(pool, faces)
        return pool.dice.tally(faces, pool.marked)

    def ask(self, question: Question[C]) -> Action[C]:
        return question.only_answer() or question.standing_answer() or autopilot(question, self.tactics_rng)

    def record(self, event: Event) -> None:
        self.events.append(event)


class Simulator:
    """Plays one encounter again and again: from its start, or from each of some snapshots in turn."""

    def __init__(
        self, setup: Setup, scene: Callable[[Setup, Table], Scene[Any]], starts: list[Snapshot]
    ) -> None:
        self.setup: Final = setup
        self.scene: Final = scene
        self.starts: Final = starts
        # Someone may join in only some of the starts. Those who are in all of them are counted.
        self.known: Final = min([len(start["combatants"]) for start in starts] or [len(setup.profiles)])
        # Menus are slow to build, so there are none unless someone's answer can differ from the advice.
        self.asking: Final = any(profile.tactics.random for profile in setup.profiles) or any(
            _needs_menus(start) for start in starts
        )

    def fight(self, seed: int, index: int, narrating: bool = False) -> tuple[Scene[Any], Sampler]:
        sampler = Sampler(seed, index, narrating, self.asking)
        scene = self.opening(sampler, index)
        last_turn = scene.turns_done + MOST_TURNS
        while not scene.over and scene.turns_done < last_turn:
            scene.advance()
        return scene, sampler

    def opening(self, sampler: Sampler, index: int) -> Scene[Any]:
        scene = self.scene(self.setup, sampler)
        if self.starts:
            snapshot.load(scene, self.starts[index % len(self.starts)])
        else:
            scene.begin()
        scene.settle()
        return scene


def _needs_menus(start: Snapshot) -> bool:
    revised: dict[str, SheetData] = start["scene"].get("revised") or {}
    sheets: list[SheetData] = start["scene"]["newcomers"] + list(revised.values())
    return any(each.get("standing_answers") for each in start["combatants"]) or any(
        sheet.get("tactics", {}).get("style") == "random" for sheet in sheets
    )


class Totals:
    """What has become of one combatant, summed over many fights."""

    def __init__(self, who: Combatant) -> None:
        self.falls: i64 = 0
        self.torpors: i64 = 0
        self.deaths: i64 = 0
        self.quits: i64 = 0
        self.taken: i64 = 0
        self.costs: Final = [Sum(False) for _ in who.costs()]
        self.mishaps: Final = [0] * len(who.mishaps())

    def count(self, who: Combatant) -> int:
        """Gives how badly this fight went for them."""
        self.taken += who.taken
        for at, cost in enumerate(who.costs()):
            self.costs[at].total += cost
        for at, mishap in enumerate(who.mishaps()):
            if mishap:
                self.mishaps[at] += 1
        if not who.out or who.fate == REMOVED:
            return who.taken
        if who.fate == FLED or who.fate == CONCEDED:
            self.quits += 1
            return who.taken
        self.falls += 1
        self.torpors += who.fate == TORPOR
        died = who.fate == DEAD or who.fate == DYING
        self.deaths += died
        return who.taken + (A_DEATH if died else A_FALL)

    def row(self) -> list[int]:
        return (
            [self.falls, self.torpors, self.deaths, self.quits, self.taken]
            + [cost.total for cost in self.costs]
            + self.mishaps
        )


class Batch:
    """A run of fights. Every count is a whole number, so batches add up alike in any order."""

    def __init__(self, simulator: Simulator) -> None:
        cast: list[Combatant] = simulator.opening(Sampler(0, 0), 0).combatants
        self.simulator: Final = simulator
        self.rolls = 0
        self.winners: list[str | None] = []
        self.turns: list[int] = []
        self.losses: list[int] = []
        self.totals: Final = [Totals(who) for who in cast[: simulator.known]]

    def play(self, seed: int, first: int, count: int) -> None:
        for index in range(first, first + count):
            scene, sampler = self.simulator.fight(seed, index)
            self.rolls += sampler.rolls
            self.winners.append(scene.winning_side())
            self.turns.append(scene.turn)
            cast: list[Combatant] = scene.combatants
            loss = 0
            for at, totals in enumerate(self.totals):
                loss += totals.count(cast[at]) * cast[at].profile.player
            self.losses.append(loss)
            for who in cast:
                who.part_company()
