"""One table's work holds up no other."""

import asyncio
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest

import fracas
from fracas.chronicle import characters, ledger
from fracas.engine import schema
from fracas.engine.prices import stand_ins
from fracas.play import saves, stories, views
from fracas.play.fight import LiveFight
from fracas.store.keys import THE_STORYTELLER
from fracas.web.app import create_app
from fracas.web.jobs import JobRunner
from fracas.web.state import ServerState
from tests.web.bots import ok, skirmish

PATIENCE = 60
ARRIVALS = {"characters": [{"sheet": {"name": "Odile"}}]}


class Held:
    """Stands in for a function, and holds its first call until it is let go."""

    def __init__(self, monkeypatch, owner, name):
        self.begun, self.let_go, self.was_let_go, work = (
            threading.Event(),
            threading.Event(),
            False,
            getattr(owner, name),
        )

        def held(*arguments, **named):
            if not self.begun.is_set():
                self.begun.set()
                self.was_let_go = self.let_go.wait(PATIENCE)
            return work(*arguments, **named)

        monkeypatch.setattr(owner, name, held)


def at_two_tables(folder, script):
    async def run():
        with closing(ServerState(folder)) as server:
            async with httpx.AsyncClient(
                transport=httpx.ASGITransport(create_app(server)),
                base_url="http://127.0.0.1/api",
                headers={"Authorization": f"Bearer {server.keys.of(THE_STORYTELLER)}"},
            ) as api:
                for _ in range(2):
                    ok(await api.post("/fights", json={"encounter": skirmish("v5"), "seed": 1}))
                ok(await api.post("/chronicles", json={"rules": "v5", "name": "Harbour"}))
                await script(api)

    asyncio.run(run())


@pytest.mark.parametrize(
    ("owner", "name", "method", "route", "body"),
    [
        (LiveFight, "finish", "POST", "/fights/1/finish", {}),
        (saves, "read", "GET", "/fights/1", None),
        (views, "view", "GET", "/fights/1", None),
        (stories, "story", "GET", "/fights/1/story", None),
        (saves, "write", "GET", "/fights/1/export", None),
        (LiveFight, "start", "POST", "/fights", {"encounter": "v5-starter"}),
        (LiveFight, "_play", "POST", "/fights", {"encounter": "v5-starter", "chronicle": 1}),
        (schema, "read_encounter", "POST", "/check", {"encounter": skirmish("v5")}),
        (schema, "read_encounter", "POST", "/review", {"encounter": skirmish("v5")}),
        (characters, "bring_in", "POST", "/chronicles/1/characters", ARRIVALS),
        (characters, "preview", "POST", "/chronicles/1/preview", ARRIVALS),
        (ledger, "change_house", "PUT", "/chronicles/1", {"house": {}}),
    ],
)
def test_another_table_plays_on_during_heavy_work(tmp_path, monkeypatch, owner, name, method, route, body):
    async def script(api):
        held = Held(monkeypatch, owner, name)
        heavy = asyncio.create_task(api.request(method, route, json=body))
        assert await asyncio.to_thread(held.begun.wait, PATIENCE)
        prompt = ok(await api.get("/fights/2"))["prompts"][0]
        ok(await api.post("/fights/2/answers", json={"prompt": prompt["id"]}))
        held.let_go.set()
        ok(await heavy)
        assert held.was_let_go

    at_two_tables(tmp_path, script)


def test_a_request_to_a_busy_table_waits_its_turn(tmp_path, monkeypatch):
    async def script(api):
        prompt = ok(await api.get("/fights/1"))["prompts"][0]
        held = Held(monkeypatch, LiveFight, "finish")
        finish = asyncio.create_task(api.post("/fights/1/finish", json={}))
        assert await asyncio.to_thread(held.begun.wait, PATIENCE)
        view = asyncio.create_task(api.get("/fights/1"))
        answer = asyncio.create_task(api.post("/fights/1/answers", json={"prompt": prompt["id"]}))
        ok(await api.get("/fights/2"))
        held.let_go.set()
        assert ok(await view)["clock"] == ok(await finish)["clock"]
        assert (await answer).status_code == 409

    at_two_tables(tmp_path, script)


def meet(own, other):
    """Whether the other comes while this one waits."""
    own.touch()
    deadline = time.monotonic() + PATIENCE
    while not other.exists() and time.monotonic() < deadline:
        time.sleep(0.01)
    return other.exists()


def test_the_odds_of_two_tables_are_worked_out_at_once(tmp_path):
    async def ask(runner):
        one, other = tmp_path / "one", tmp_path / "other"
        return await asyncio.gather(runner.ask(1, meet, one, other), runner.ask(2, meet, other, one))

    with closing(JobRunner()) as runner:
        assert asyncio.run(ask(runner)) == [True, True]


def test_fights_that_are_priced_at_once_play_as_they_would_alone(rules):
    def played(seed):
        fight = fracas.start(f"{rules}-starter", seed=seed)
        fight.finish()
        return fight.events

    usual = sys.getswitchinterval()
    stand_ins.forget()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(3) as threads:
            together = list(threads.map(played, range(3)))
    finally:
        sys.setswitchinterval(usual)
    stand_ins.forget()
    assert together == [played(seed) for seed in range(3)]
