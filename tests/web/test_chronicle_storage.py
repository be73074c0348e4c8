"""Chronicles on disk and in files."""

import copy
import json
import threading
from contextlib import closing, suppress
from random import Random
from types import SimpleNamespace

import httpx
import pytest

from benchmarks import front_page
from fracas.chronicle import views
from fracas.store.store import Store
from tests.web.bots import edit, ok
from tests.web.chronicles import Chronicle
from tests.web.test_storage import in_this_process, restart


def lived_in(server, rules="v5"):
    """It has a fight and its aftermath, two nights, an edit, an encounter, and a fight that is open."""
    docks = Chronicle(server, rules, name="The *Docks* <b>")
    fight = docks.fight(docks.encounter() | {"name": "Pier 9"})
    ok(edit(server.api, fight, "call", who="Ann", action="damage", extras={"levels": 1}))
    docks.commit(docks.aftermath(fight))
    docks.commit(docks.nights(2, played=False))
    docks.edit("Bea", notes="Owes a boon.")
    ok(docks.put("Prince", retired=True))
    ok(docks.post("/encounters", name="Next week"))
    docks.fight()
    return docks


def upload(server, data):
    return server.api.post(
        "/uploads",
        params={"name": "docks.json"},
        content=data if isinstance(data, bytes) else json.dumps(data),
    )


def without_ids(archive):
    """Those of players and scenes become their places."""
    archive = copy.deepcopy(archive)
    players, scenes = (
        {each["id"]: at for at, each in enumerate(archive[key])} for key in ("players", "scenes")
    )
    for each in archive["players"] + archive["scenes"]:
        del each["id"]
    for each in archive["characters"]:
        each["player"] = players.get(each["player"])
    for each, key in [
        (archive, "scene"),
        *((each, "scene") for each in archive["ledger"]),
        *((each, "follows") for each in archive["scenes"]),
    ]:
        each[key] = scenes.get(each.get(key))
    return archive


def test_a_whole_chronicle_moves_to_another_machine_without_its_keys(server, own_server, rules):
    docks = lived_in(server, rules)
    archive = docks.exported()
    assert (archive["format"], archive["version"]) == ("fracas-chronicle", 1)
    assert not any(key in json.dumps(archive) for key in [server.key, *docks.keys.values()])
    docks.server, docks.api = own_server, own_server.api
    docks.path = f"/chronicles/{ok(upload(own_server, archive))['chronicle']}"
    assert without_ids(docks.exported()) == without_ids(archive)
    assert {each["key"] for each in docks.get("/links")["links"]}.isdisjoint(docks.keys.values())
    docks.commit(docks.aftermath(f"/fights/{docks.get()['scene']['id']}"))
    assert [each["name"] for each in docks.get()["fights"]] == ["A fight", "Pier 9"]


def test_a_chronicle_is_known_for_one_with_its_keys_in_any_order(server):
    archive = lived_in(server, "quickstart").exported()
    assert "chronicle" in ok(upload(server, dict(reversed(archive.items()))))


@pytest.fixture(scope="module")
def archive(shared_server):
    return lived_in(shared_server[0]).exported()


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        (["version"], 2, "newer Fracas"),
        (["rules"], "v6", "v6"),
        (["scene"], 10**6, "not in the file"),
        (["night"], -1, "night"),
        (["characters", 0, "player"], 10**6, "player"),
        (["characters", 0, "sheet", "name"], "Bea", "same name"),
        (["characters", 0, "id"], "../..", "letters and digits"),
        (["characters", 0, "state", "hunger"], 9, "hunger"),
        (["characters", 0, "settings"], {"pilot": "me"}, "pilot"),
        (["house", "options"], {"flying": True}, "flying"),
        (["scenes", 0, "saved", "moves"], 7, "moves"),
        (["scenes", 1, "saved", "head", "downtime", "kind"], "nights", "flag"),
        (["ledger", 0, "kind"], "miracle", "kind"),
    ],
)
def test_a_damaged_chronicle_is_refused_whole_and_the_place_is_named(server, archive, path, value, said):
    damaged = holder = copy.deepcopy(archive)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    before = ok(server.api.get("/chronicles"))
    refused = upload(server, damaged)
    assert (refused.status_code, ok(server.api.get("/chronicles"))) == (400, before)
    assert refused.json()["error"].startswith("docks.json: ")
    assert said in refused.json()["error"]


def test_a_chronicle_opens_as_an_editor_may_save_it_but_not_cut_short(server, archive):
    text = json.dumps(archive, indent=2, sort_keys=True).replace("\n", "\r\n")
    for encoding in ("utf-8-sig", "utf-16"):
        assert "chronicle" in ok(upload(server, text.encode(encoding)))
    assert "cut short" in upload(server, json.dumps(archive).encode()[:-50]).json()["error"]


def test_the_story_has_every_scene_in_order_and_users_text_stays_text(server):
    story = server.api.get(f"{lived_in(server).path}/story").text
    headings = [line for line in story.splitlines() if line.startswith(("# ", "## "))]
    assert headings == [
        r"# The \*Docks\* \<b\>",
        "## Pier 9",
        "## Aftermath: Pier 9",
        "## Nights 1 to 2",
        "## Edited Bea",
        "## A fight",
    ]
    assert "### Night 2" in story
    assert "**Ann:** Superficial 0 → 1" in story


def test_a_kill_at_any_moment_loses_nothing_acknowledged_and_commits_nothing_twice(own_server):
    """Each night costs 1 blood of 50, so the blood counts how many were applied."""
    docks = Chronicle(own_server, "v20", generation=4)
    acknowledged, rng = 0, Random(1)
    for _ in range(8):
        killer = threading.Timer(rng.uniform(0.3, 0.9), own_server.process.kill)
        killer.start()
        with suppress(httpx.TransportError):
            while acknowledged < 45:
                scene = docks.get()["scene"]
                docks.commit(
                    f"/fights/{scene['id']}"
                    if scene
                    else docks.nights(flags={"hunting": "none"}, played=False)
                )
                acknowledged += 1
        killer.join()
        restart(own_server)
        view = ok(own_server.api.get(docks.path, params={"most": 100}))
        assert view["night"] - acknowledged in (0, 1)
        acknowledged = view["night"]
        assert [50 - docks.sheet(name)["blood"] for name in docks.ids] == [acknowledged] * 3
        assert sum(each["kind"] == "nights" for each in view["ledger"]) == acknowledged
    assert acknowledged


def test_a_commit_that_fails_at_its_last_write_changes_nobody_and_can_be_made_again(tmp_path):
    with in_this_process(tmp_path) as (connection, api):
        docks = Chronicle(SimpleNamespace(api=api), "v20", generation=13)
        night = docks.decline(docks.nights())
        connection.execute(
            "CREATE TEMP TRIGGER full BEFORE INSERT ON ledger BEGIN SELECT RAISE(FAIL, 'full'); END"
        )
        assert api.post(f"{night}/commit", json={}).status_code == 507
        assert (docks.sheet("Ann")["blood"], docks.get()["night"]) == (10, 0)
        connection.execute("DROP TRIGGER full")
        docks.commit(night)
        assert docks.sheet("Ann")["blood"] == 9


@pytest.mark.parametrize("chronicles", [0, 1, 4])
def test_the_front_page_does_no_more_than_twice_the_work_with_ten_times_as_much_stored(tmp_path, chronicles):
    """In steps of SQLite's virtual machine, and in bytes."""
    costs = []
    for fights, characters in front_page.SIZES:
        with closing(Store(tmp_path / str(fights))) as store:
            front_page.fill(store, chronicles, fights, characters)
            steps = []
            store.connection.set_progress_handler(lambda steps=steps: steps.append(1), 1)
            size = len(json.dumps(views.front_page(store, 10)))
            costs.append((len(steps), size))
    assert all(0 < large <= 2 * small for small, large in zip(*costs, strict=True))
