"""Work that is kept off the event loop, so that it never holds up play."""

import asyncio
import os
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor, CancelledError, Executor
from dataclasses import dataclass
from itertools import count
from typing import Any, TypeVar

from fracas.engine.errors import FracasError
from fracas.forecast.workers import Progress, cores, process_pool

KEPT_JOBS = 20
STOPPED = "the work stopped unexpectedly. Try again."

T = TypeVar("T")
Result = Mapping[str, object]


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
    """Quick answers have a process to themselves, so that they never queue behind a forecast."""

    def __init__(self) -> None:
        self.pools: dict[str, Executor] = {}
        self.jobs: dict[int, Job] = {}
        self.numbers = count(1)

    def pool(self, name: str) -> Executor:
        if name not in self.pools:
            self.pools[name] = process_pool(min(8, cores()) if name == "long" else 1, _give_way)
        return self.pools[name]

    async def ask(self, pool: str, work: Callable[..., T], *arguments: Any) -> T:
        try:
            return await asyncio.wrap_future(self.pool(pool).submit(work, *arguments))
        except BrokenExecutor:
            self.pools.pop(pool, None)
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
        for pool in self.pools.values():
            pool.shutdown(cancel_futures=True)


def _give_way() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
