"""Sharing fights out among processes, which are sent plain data and send it back."""

import json
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple, Self, TypeVar

from fracas.engine.prices.stand_ins import stand_in_for
from fracas.engine.shapes import EncounterData, OptionValues, Snapshot
from fracas.forecast.results import BatchResult
from fracas.forecast.sampler import Batch, Simulator
from fracas.rules import find_ruleset

# Starting a process takes about this long, so less work than this is done on the spot.
WORTH_SHARING = 0.5
COMBATANTS_A_BATCH = 4000
# Windows can wait on no more processes than this.
MOST_ON_WINDOWS = 61

T = TypeVar("T")
Progress = Callable[[int, int], None]
"""Told the work done and the work expected. It may raise to cancel."""


class BatchRequest(NamedTuple):
    """`matchup` is JSON: an encounter, and any snapshots to start from."""

    matchup: str
    seed: int
    first: int
    fights: int


def matchup(
    encounter: EncounterData, starts: Iterable[Snapshot] = (), unpriced_options: OptionValues | None = None
) -> str:
    """`unpriced_options` are played by, while tactics keep the prices of the encounter's own house rules."""
    return json.dumps({"encounter": encounter, "starts": list(starts), "options": unpriced_options})


def batch_size(encounter: EncounterData) -> int:
    return max(4, min(500, COMBATANTS_A_BATCH // len(encounter["combatants"])))


def batches(matchup: str, seed: int, fights: int, size: int, played: int = 0) -> Iterator[BatchRequest]:
    """For the first so many `fights` of the seed, but those that have been `played`."""
    firsts = range(played, fights, size)
    return (BatchRequest(matchup, seed, first, min(size, fights - first)) for first in firsts)


@lru_cache(maxsize=16)
def simulator(matchup: str) -> Simulator:
    given = json.loads(matchup)
    encounter, starts = _with_tactics_settled(given["encounter"], given["starts"])
    ruleset = find_ruleset(encounter["rules"])
    if not given["options"]:
        return Simulator(ruleset.set_up(encounter), ruleset.scene, starts)
    priced = simulator(json.dumps(given | {"options": None})).setup
    stand_in_for(priced, priced.profiles[0])
    encounter["options"] |= given["options"]
    setup = ruleset.set_up(encounter)
    setup.target_kinds = priced.target_kinds
    return Simulator(setup, ruleset.scene, starts)


def _with_tactics_settled(
    encounter: EncounterData, starts: list[Snapshot]
) -> tuple[EncounterData, list[Snapshot]]:
    """Moves tactics that were edited in mid-fight into the encounter, since a revised sheet is built for each fight."""
    settled = encounter.copy()
    cast = settled["combatants"] = list(encounter["combatants"])
    for at, sheet in list((starts[0]["scene"].get("revised") or {}).items()) if starts else []:
        index = int(at)
        only_tactics = index < len(cast) and sheet | {"tactics": None} == cast[index] | {"tactics": None}
        if only_tactics and all(start["scene"]["revised"].get(at) == sheet for start in starts):
            cast[index] = sheet
            for start in starts:
                del start["scene"]["revised"][at]
    return settled, starts


def fill(request: BatchRequest) -> BatchResult:
    """Play one batch. This is what runs in a worker."""
    batch = Batch(simulator(request.matchup))
    batch.play(request.seed, request.first, request.fights)
    return {
        "first": request.first,
        "rolls": batch.rolls,
        "winners": batch.winners,
        "turns": batch.turns,
        "losses": batch.losses,
        "rows": [each.row() for each in batch.totals],
    }


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Pool(ProcessPoolExecutor):
    """A process that `submit` starts inherits the block on Ctrl-C, which it could not yet ignore for itself."""

    def submit(self, work: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        if sys.platform == "win32":
            return super().submit(work, *arguments, **named)
        usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().submit(work, *arguments, **named)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def process_pool(jobs: int, prepare: Callable[[], None] | None = None) -> Executor:
    most = min(jobs, MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    return _Pool(most, multiprocessing.get_context("spawn"), _begin_work, (prepare,))


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A pool whose shutdown is interrupted never tells its processes to stop, and Python then waits for them."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _begin_work(prepare: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    if prepare:
        prepare()


def _end_with_the_parent() -> None:
    """A pool's processes would otherwise outlive a parent that was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


class Workers:
    """Plays batches, and gives the results in the order asked whoever did the work."""

    def __init__(self, jobs: int = 1, executor: Executor | None = None) -> None:
        self.jobs = jobs
        self.executor = executor
        self.own: Executor | None = None
        self.worked = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self.own:
            with uninterrupted():
                self.own.shutdown(cancel_futures=True)

    def fill(self, requests: Iterable[BatchRequest], expected: int = 0) -> Iterator[BatchResult]:
        """`expected` is how many requests are likely to be wanted, if that is known."""
        pending: deque[Future[BatchResult]] = deque()
        try:
            for request in requests:
                if self.executor is None:
                    yield self._fill_here(request, expected)
                    continue
                pending.append(self.executor.submit(fill, request))
                if len(pending) > 3 * max(self.jobs, cores()):
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            for future in pending:
                future.cancel()

    def _fill_here(self, request: BatchRequest, expected: int) -> BatchResult:
        began = time.perf_counter()
        result = fill(request)
        took = time.perf_counter() - began
        self.worked += took
        if self.jobs > 1 and max(self.worked, took * (expected - 1)) > WORTH_SHARING:
            self.executor = self.own = process_pool(self.jobs)
        return result
