"""How soon an answer at the table reaches every screen."""

import asyncio
import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from itertools import cycle, islice, product
from random import Random
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

Json = dict[str, Any]

CROWDS = (40, 200)
TABLES = 20
# Each table answers about once a second, which is several times as fast as people play.
MEAN_PAUSE = 1.0
WINDOW = 100


class Server:
    """Spoken to in bare HTTP, since a client library would take more of the machine than the server does."""

    def __init__(self, port: int, key: str) -> None:
        self.port, self.key = port, key

    async def call(self, path: str, body: Json | None = None, key: str = "") -> Json:
        reply: Json = json.loads(await self.send(path, body, key))
        return reply

    async def send(
        self, path: str, body: Json | bytes | None = None, key: str = "", method: str = ""
    ) -> bytes:
        data = json.dumps(body).encode() if isinstance(body, dict) else body or b""
        method = method or ("GET" if body is None else "POST")
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        head = (
            f"{method} /api{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n"
            f"Authorization: Bearer {key or self.key}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n"
        )
        writer.write(head.encode() + data)
        status, _, reply = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        if not status.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{path}: {reply.decode()}")
        return reply


class Screen:
    """It takes patches, as the pages do."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.view: dict[str, Json] = {"scene": {"clock": -1}, "asked": {}}
        self.received = 0

    async def reach(self, clock: int) -> None:
        while self.view["scene"]["clock"] < clock:
            message = await self.socket.recv()
            self.received += len(message)
            for name, parts in json.loads(message).items():
                section = self.view.setdefault(name, {})
                for key, part in parts.items():
                    if part is None:
                        del section[key]
                    else:
                        section[key] = part

    async def keep_alive(self) -> None:
        while True:
            await asyncio.sleep(2)
            await self.socket.send("")


@dataclass
class Table:
    """A fight with a screen for the Storyteller, then one for each player, and a shared one."""

    server: Server
    path: str
    keys: dict[str, str]
    screens: list[Screen]
    unhurt: Json

    async def answer(self) -> float:
        """Seconds from sending the next answer until the last screen has read it."""
        if self.screens[0].view["scene"]["over"]:
            await self._revive()
        prompt = next(iter(self.screens[0].view["asked"].values()))
        key = self.keys.get(prompt["seat"], "")
        return await self._input("answers", {"prompt": prompt["id"]}, key)

    async def _revive(self) -> None:
        """Put everyone back as they began, so that one fight lasts for as long as it is wanted."""
        await self._input("edits", {"edit": "set", "details": {"who": "all", "values": self.unhurt}})
        await self._input("edits", {"edit": "restore", "details": {"who": "all"}})

    async def _input(self, route: str, body: Json, key: str = "") -> float:
        began = time.perf_counter()
        clock = (await self.server.call(f"{self.path}/{route}", body, key))["clock"]
        for screen in self.screens:
            await screen.reach(clock)
        return time.perf_counter() - began


@contextmanager
def serving() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "fracas", "serve", "--no-browser", "--port", "0", "--data", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                found = process.stdout and re.search(r":(\d+)/#key=(\S+)", process.stdout.readline())
                assert found, "the server did not start"
                yield Server(int(found[1]), found[2])
            finally:
                process.terminate()


@asynccontextmanager
async def seated(server: Server, encounter: Json, seed: int = 1) -> AsyncIterator[Table]:
    path = f"/fights/{(await server.call('/fights', {'encounter': encounter, 'seed': seed}))['id']}"
    keys = {each["seat"]: each["key"] for each in (await server.call(f"{path}/seats"))["seats"]}
    trackers = (await server.call(f"{path}/details?who=red+1"))["trackers"]
    unhurt = {each["key"]: each["value"] for each in trackers if each["type"] == "number"}
    screens = []
    async with AsyncExitStack() as stack:
        for key in [server.key, *keys.values()]:
            address = f"ws://127.0.0.1:{server.port}/api{path}/live?patches=true"
            socket = await stack.enter_async_context(
                connect(address, proxy=None, max_size=None, max_queue=None)
            )
            await socket.send(key)
            screens.append(Screen(socket))
            stack.callback(asyncio.create_task(screens[-1].keep_alive()).cancel)
            await screens[-1].reach(0)
        yield Table(server, path, keys, screens, unhurt)


def crowd_of(rules: str, a_side: int, both_play: bool = False) -> Json:
    cast = [
        {"like": "neonate", "name": side, "side": side, "count": a_side, "player": both_play or side == "red"}
        for side in ("red", "blue")
    ]
    return {"rules": rules, "combatants": cast}


def _figures(label: str, seconds: list[float]) -> str:
    median, high = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    return f"{label:<34}{median * 1000:6.1f} ms median {high * 1000:6.1f} ms at 95%  {len(seconds):,} answers"


async def _crowd(server: Server, rules: str, players: int) -> list[str]:
    """Enough answers for all to declare, and for much of what follows."""
    async with seated(server, crowd_of(rules, players // 2, both_play=True)) as table:
        storyteller, phone = table.screens[:2]
        first = storyteller.received, phone.received
        seconds = [await table.answer() for _ in range(max(500, 5 * players))]
        later = [
            (each.received - had) / len(seconds)
            for each, had in zip((storyteller, phone), first, strict=True)
        ]
    sizes = "; ".join(
        f"{name} {at_first / 1000:.0f} kB, then {each:,.0f} B"
        for name, at_first, each in zip(("Storyteller", "phone"), first, later, strict=True)
    )
    return [f"{_figures(f'{players} players, {rules}', seconds)}  {sizes}"]


async def _many_tables(server: Server, rulesets: list[str]) -> list[str]:
    async def play(table: Table, rng: Random) -> list[float]:
        seconds = []
        for _ in range(20):
            await asyncio.sleep(rng.uniform(0, 2 * MEAN_PAUSE))
            seconds.append(await table.answer())
        return seconds

    async with AsyncExitStack() as stack:
        tables = [
            await stack.enter_async_context(seated(server, crowd_of(rules, 4), seed))
            for seed, rules in enumerate(islice(cycle(rulesets), TABLES))
        ]
        played = await asyncio.gather(*(play(table, Random(seed)) for seed, table in enumerate(tables)))
    return [_figures(f"{TABLES} tables of 4 players", [each for seconds in played for each in seconds])]


async def _long_fight(server: Server, rules: str) -> list[str]:
    async with seated(server, crowd_of(rules, 4)) as table:
        seconds = [await table.answer() for _ in range(5000 + WINDOW // 2)]
    return [
        _figures(f"around input 50, {rules}", seconds[:WINDOW]),
        _figures(f"around input 5,000, {rules}", seconds[-WINDOW:]),
    ]


def answers(rulesets: list[str]) -> Iterator[str]:
    """on loopback, from sending an answer until every screen has it (at 95%: 50 ms for 40 phones, 200 for 200)"""
    with serving() as server:
        for rules, players in product([each for each in ("larp", "v5") if each in rulesets], CROWDS):
            yield from asyncio.run(_crowd(server, rules, players))
        yield from asyncio.run(_many_tables(server, rulesets))
        yield from asyncio.run(_long_fight(server, rulesets[-1]))
