"""Work that is kept off the event loop, so that it never holds up play."""

import asyncio
import os
import threading
from collections.abc import Callable, Hashable, Mapping
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import count
from typing import Any, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from fracas.engine.errors import FracasError
from fracas.forecast.workers import Progress, cores, process_pool, uninterrupted

KEPT_JOBS = 20
# Threads and processes are started only when all the others are busy.
MOST_THREADS = 64
MOST_QUICK_ANSWERS = 16
STOPPED = "the work stopped unexpectedly. Try again."

T = TypeVar("T")
P = ParamSpec("P")
Result = Mapping[str, object]

_threads = ThreadPoolExecutor(MOST_THREADS)


async def in_thread(work: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
    """For any work that grows with a fight or a file. It must not use the store."""
    return await asyncio.wrap_future(_threads.submit(work, *arguments, **named))


class Locks:
    """One for each key, for as long as anyone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


@dataclass
class Job:
    done: int = 0
    total: int = 1
    result: Result | None = None
    error: str = ""
    cancelled: bool = False

    def run(self, work: Callable[[Progress], Result]) -> None:
        try:
            self.result = work(self._progress)
        except CancelledError:
            self.error = "cancelled."
        except FracasError as error:
            self.error = str(error)
        finally:
            self.error = self.error or ("" if self.result else STOPPED)

    def _progress(self, done: int, total: int) -> None:
        if self.cancelled:
            raise CancelledError
        self.done, self.total = done, total


class JobRunner:
    """Quick answers have processes to themselves, so that they never queue behind a forecast."""

    def __init__(self) -> None:
        self.pools: dict[str, Executor] = {}
        self.jobs: dict[int, Job] = {}
        self.numbers = count(1)
        self._queues = Locks()

    def pool(self, name: str) -> Executor:
        if name not in self.pools:
            self.pools[name] = process_pool(
                min(8, cores()) if name == "long" else MOST_QUICK_ANSWERS, _give_way
            )
        return self.pools[name]

    async def ask(self, fight: int, work: Callable[..., T], *arguments: Any) -> T:
        """It waits only for the same `work` of the same fight."""
        try:
            async with self._queues[fight, work]:
                return await asyncio.wrap_future(self.pool("quick").submit(work, *arguments))
        except BrokenExecutor:
            self.pools.pop("quick", None)
            raise FracasError(STOPPED) from None

    def start(self, work: Callable[[Executor, Progress], Result]) -> int:
        number, job, pool = next(self.numbers), Job(), self.pool("long")

        def run(progress: Progress) -> Result:
            try:
                return work(pool, progress)
            except BrokenExecutor:
                self.pools.pop("long", None)
                raise FracasError(STOPPED) from None

        self.jobs[number] = job
        for old in list(self.jobs)[:-KEPT_JOBS]:
            self.jobs.pop(old).cancelled = True
        threading.Thread(target=job.run, args=[run], daemon=True).start()
        return number

    def close(self) -> None:
        for job in self.jobs.values():
            job.cancelled = True
        with uninterrupted():
            for pool in self.pools.values():
                pool.shutdown(cancel_futures=True)


def _give_way() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
