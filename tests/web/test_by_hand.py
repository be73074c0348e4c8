"""The Storyteller's conditions, contests, sheet changes and notes, as seats meet them."""

import json
import re

import pytest

from tests.web.bots import edit, ok, skirmish, watching

LURKER = {"name": "Zyxlurker", "side": "pack", "hidden": True}
CONTEST = {"action": "contest", "extras": {"pool": "wits", "against": "4"}}
EDITS = [
    ("condition", {"who": "Ann", "name": "hidden"}),
    ("effect", {"who": "Ann", "name": "Blessed"}),
    ("end_effect", {"who": "Ann", "name": "Burning"}),
    ("sheet", {"who": "Ann", "values": {"strength": 5}}),
    ("note", {"text": "It rains."}),
    ("call", {"who": "Ann", "targets": ["Foe"], **CONTEST}),
]


@pytest.mark.parametrize(("kind", "details"), EDITS, ids=[kind for kind, _ in EDITS])
def test_only_the_storyteller_may_overrule(server, kind, details):
    path, seats = server.fight(skirmish("v5"))
    clock = ok(edit(server.api, path, "condition", who="Ann", name="burning"))["clock"]
    for seat in ("Ann", ""):
        with server.client(seats[seat]["key"]) as client:
            for given in (details, details | {"who": "Ann"}):
                assert edit(client, path, kind, **given).status_code in (400, 403)
    assert ok(edit(server.api, path, kind, **details))["clock"] == clock + 1


def test_no_seat_hears_of_a_secret_note_or_of_what_is_done_to_someone_hidden(server):
    path, seats = server.fight(skirmish("v5", LURKER))
    with watching(server, path, seats["Ann"]["key"]) as ann, watching(server, path, seats[""]["key"]) as tv:
        for kind, details in [
            ("note", {"text": "zyx is the traitor", "secret": True}),
            ("condition", {"who": "Ann", "name": "cannot attack", "source": "Zyxlurker"}),
            ("condition", {"who": "Zyxlurker", "name": "burning"}),
            ("effect", {"who": "Foe", "name": "zyx's thrall"}),
            ("sheet", {"who": "Foe", "values": {"notes": "zyx"}}),
            ("sheet", {"who": "Ann", "values": {"notes": "zyx watches her", "style": "reckless"}}),
            ("sheet", {"who": "Zyxlurker", "values": {"name": "Zyxprince", "wits": 5}}),
            ("call", {"who": "Zyxprince", "targets": ["Foe"], **CONTEST}),
            ("call", {"who": "Ann", "targets": ["Zyxprince"], **CONTEST}),
            ("note", {"text": "A bell rings."}),
        ]:
            clock = ok(edit(server.api, path, kind, **details))["clock"]
            for screen in (ann, tv):
                screen.until(lambda view, clock=clock: view["clock"] == clock)
        for screen in (ann, tv):
            assert screen.view["story"][-1]["text"] == "A bell rings."
            assert not re.search("zyx|reckless", screen.bytes.lower())
    with server.client(seats["Ann"]["key"]) as client:
        assert "zyx" not in json.dumps(
            [ok(client.get(f"{path}/{at}")) for at in ("story", "details?who=Ann")]
        )
    assert "Secret: zyx is the traitor" in server.api.get(f"{path}/story").text


def test_a_renamed_player_keeps_their_key_through_a_restart(own_server):
    path, seats = own_server.fight(skirmish("v5"))
    ok(edit(own_server.api, path, "sheet", who="Ann", values={"name": "Anneliese"}))
    own_server.kill()
    own_server.start()
    listed = ok(own_server.api.get(f"{path}/seats"))["seats"]
    assert (listed[0]["seat"], listed[0]["key"]) == ("Anneliese", seats["Ann"]["key"])
    with own_server.client(seats["Ann"]["key"]) as ann:
        view = ok(ann.get(path))
        assert (view["seat"], view["prompts"][0]["who"]) == ("Anneliese", "Anneliese")
        ok(ann.post(f"{path}/answers", json={"prompt": view["prompts"][0]["id"]}))
