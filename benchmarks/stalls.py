"""How long one table waits while another does the heaviest work that it can ask for."""

import asyncio
import json
import time
from collections.abc import Iterator

from benchmarks.table import Json, Server, Table, crowd_of, seated, serving

COMBATANTS = 500
PAUSE = 0.01


class Meter:
    def __init__(self, server: Server, other: Table) -> None:
        self.server, self.other = server, other
        self.waits: dict[str, tuple[float, float]] = {}

    async def during(
        self, label: str, path: str, body: Json | bytes | None = None, method: str = ""
    ) -> bytes:
        """Make a request, while the other table answers again and again."""
        began, longest = time.perf_counter(), 0.0
        heavy = asyncio.create_task(self.server.send(path, body, method=method))
        while not heavy.done():
            longest = max(longest, await self.other.answer())
            await asyncio.sleep(PAUSE)
        self.waits[label] = longest, time.perf_counter() - began
        return heavy.result()


async def _fight(meter: Meter, rules: str) -> None:
    encounter = {"encounter": crowd_of(rules, COMBATANTS // 2)}
    await meter.during("check", "/check", encounter)
    path = f"/fights/{json.loads(await meter.during('start', '/fights', encounter | {'seed': 1}))['id']}"
    for route in ("", "/seats", "/chances"):
        await meter.during(route[1:] or "view", path + route)
    await meter.during("finish", f"{path}/finish", {})
    await meter.during("story", f"{path}/story")
    await meter.during("upload", "/uploads", await meter.during("export", f"{path}/export"))
    await meter.during("undo", f"{path}/undo", {})


async def _chronicle(meter: Meter, rules: str) -> None:
    id = (await meter.server.call("/chronicles", {"rules": rules, "name": "Crowded"}))["id"]
    path = f"/chronicles/{id}"
    cast = {"characters": [{"sheet": {"like": "neonate", "name": f"Neonate {n}"}} for n in range(COMBATANTS)]}
    await meter.during("characters", f"{path}/characters", cast)
    await meter.during("preview", f"{path}/preview", cast)
    await meter.during("links", f"{path}/links")
    house = {"powers": [{"name": "Small Talk", "use": "by_hand"}]}
    await meter.during("house rules", path, {"house": house}, "PUT")
    nights = json.loads(await meter.during("nights", f"{path}/nights", {"nights": 1, "played": False}))["id"]
    entry = json.loads(await meter.during("commit", f"/fights/{nights}/commit", {}))["entry"]
    await meter.during("chronicle in", "/uploads", await meter.during("chronicle out", f"{path}/export"))
    await meter.during("take back", f"{path}/ledger/{entry}", method="DELETE")


async def _measure(server: Server, rules: str) -> str:
    async with seated(server, crowd_of(rules, 2)) as other:
        meter = Meter(server, other)
        await other.answer()
        await _fight(meter, rules)
        await _chronicle(meter, rules)
    ranked = sorted(meter.waits.items(), key=lambda each: each[1], reverse=True)
    return f"{rules}: " + ", ".join(
        f"{label} {wait * 1000:.0f} ms of {took:.1f} s" for label, (wait, took) in ranked
    )


def longest_waits(rulesets: list[str]) -> Iterator[str]:
    """A small table's slowest answer during each request about 500 combatants, and what that request took."""
    for rules in rulesets:
        with serving() as server:
            yield asyncio.run(_measure(server, rules))
