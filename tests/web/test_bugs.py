"""The server runs in this process, so that a bug can be put into the rules."""

import asyncio

import httpx
import pytest

from fracas.store.keys import THE_STORYTELLER
from fracas.web.app import create_app
from fracas.web.state import ServerState
from tests.play.test_saves import break_the_rules, eventful


@pytest.fixture
def call(tmp_path):
    state = ServerState(tmp_path)
    transport = httpx.ASGITransport(create_app(state), raise_app_exceptions=False)
    headers = {"Authorization": f"Bearer {state.keys.of(THE_STORYTELLER)}"}

    async def request(method, path, body):
        async with httpx.AsyncClient(transport=transport, headers=headers) as client:
            return await client.request(method, f"http://localhost/api{path}", json=body)

    yield lambda method, path, body=None: asyncio.run(request(method, path, body))
    state.close()


@pytest.mark.parametrize("act", ["undo", "redo", "finish"])
def test_a_bug_in_the_rules_is_a_server_error_and_changes_nothing(call, monkeypatch, act):
    fight = eventful()
    fight.undo()
    path = f"/fights/{call('POST', '/uploads', fight.to_dict()).json()['fight']}"
    before = call("GET", f"{path}/export").json()
    with monkeypatch.context() as patch:
        break_the_rules(patch)
        assert call("POST", f"{path}/{act}", {}).status_code == 500
    assert call("GET", f"{path}/export").json() == before
    assert call("POST", f"{path}/{act}", {}).status_code == 200


def test_an_upload_is_blamed_for_its_damage_but_not_for_a_bug(call, monkeypatch):
    sound, damaged = eventful().to_dict(), eventful().to_dict()
    damaged["moves"][0]["checkpoint"]["scene"]["turn"] = "first"
    break_the_rules(monkeypatch)
    refused = call("POST", "/uploads", damaged)
    assert refused.status_code == 400
    assert "damaged (moves[1].checkpoint.scene.turn" in refused.json()["error"]
    assert call("POST", "/uploads", sound).status_code == 500
    assert call("GET", "/shelf").json()["fights"] == []
