import errno
import os
import sqlite3
import threading
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PureWindowsPath
from random import Random

import httpx
import pytest
import uvicorn

import fracas
from fracas.store import database
from fracas.store.keys import THE_STORYTELLER
from fracas.store.store import Store
from fracas.web.app import create_app
from fracas.web.server import _listen
from fracas.web.state import ServerState
from tests.web.bots import edit, follow_advice, ok, skirmish
from tests.web.served import Served


def restart(server):
    server.kill()
    server.start()


def test_every_ruleset_resumes_at_the_same_prompt_with_the_same_keys(own_server):
    fights = [own_server.fight(skirmish(rules)) for rules in fracas.rulesets()]
    for path, _ in fights:
        follow_advice(own_server.api, path, 6)
        ok(own_server.api.post(f"{path}/undo", json={}))
    before = [ok(own_server.api.get(path)) for path, _ in fights]
    restart(own_server)
    assert [ok(own_server.api.get(path)) for path, _ in fights] == before
    for path, seats in fights:
        with own_server.client(seats["Ann"]["key"]) as ann:
            ok(ann.get(path))
        ok(own_server.api.post(f"{path}/redo", json={}))


def test_killing_the_server_in_mid_play_loses_no_acknowledged_input(own_server):
    encounter = skirmish(
        "larp", {"name": "Mob", "side": "pack", "count": 6}, {"name": "Kin", "side": "coterie", "count": 6}
    )
    path, _ = own_server.fight(encounter)
    twin, rng = fracas.start(encounter, seed=1), Random(1)
    for _ in range(4):
        killer = threading.Timer(rng.uniform(0.02, 0.3), own_server.process.kill)
        killer.start()
        with suppress(httpx.TransportError):
            while twin.prompts:
                ok(own_server.api.post(f"{path}/answers", json={"prompt": twin.prompts[0]["id"]}))
                twin.answer(twin.prompts[0]["id"])
        killer.join()
        restart(own_server)
        view = ok(own_server.api.get(path))
        if view["clock"] == twin.view()["clock"] + 1:
            # The answer in flight was stored, and only its acknowledgement lost.
            twin.answer(twin.prompts[0]["id"])
        assert (view["clock"], view["prompts"]) == (twin.view()["clock"], twin.prompts)
        assert ok(own_server.api.get(f"{path}/story"))["story"] == twin.view()["story"]


def test_a_double_tap_acts_once(server):
    path, _ = server.fight(skirmish("v5"))
    for route, body in [
        ("answers", lambda view: {"prompt": view["prompts"][0]["id"]}),
        (
            "edits",
            lambda view: {"edit": "effect", "details": {"who": "Ann", "dice": 1}, "clock": view["clock"]},
        ),
        *((route, lambda view: {"clock": view["clock"]}) for route in ("undo", "redo", "finish")),
    ]:
        view = ok(server.api.get(path))
        statuses = [server.api.post(f"{path}/{route}", json=body(view)).status_code for _ in range(2)]
        assert statuses == [200, 409]
        assert ok(server.api.get(path))["clock"] == view["clock"] + 1


def test_an_edit_that_is_sent_again_after_a_crash_acts_once(own_server):
    path, _ = own_server.fight(skirmish("v5"))
    ok(edit(own_server.api, path, "effect", clock=1, who="Ann", dice=1))
    restart(own_server)
    assert edit(own_server.api, path, "effect", clock=1, who="Ann", dice=1).status_code == 409
    ok(edit(own_server.api, path, "effect", clock=2, who="Ann", dice=1))
    assert len(ok(own_server.api.get(path))["combatants"][0]["effects"]) == 2


@contextmanager
def in_this_process(folder):
    """A server whose connection the test can reach, since a limit on pages belongs to one connection."""
    with closing(ServerState(folder)) as tables, closing(_listen(False, 0)) as listener:
        running = uvicorn.Server(uvicorn.Config(create_app(tables), log_config=None, ws="none"))
        thread = threading.Thread(target=running.run, args=[[listener]])
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/api"
        headers = {"Authorization": f"Bearer {tables.keys.of(THE_STORYTELLER)}"}
        thread.start()
        try:
            with httpx.Client(base_url=address, headers=headers, timeout=60, trust_env=False) as api:
                yield tables.connection, api
        finally:
            running.should_exit = True
            thread.join()


def test_a_full_disk_gives_a_clear_error_and_harms_nothing(tmp_path):
    with in_this_process(tmp_path) as (connection, api):
        path = f"/fights/{ok(api.post('/fights', json={'encounter': 'v20-rumble', 'seed': 1}))['id']}"
        follow_advice(api, path, 2)
        looks = (path, f"{path}/export", "/shelf")
        before = [ok(api.get(each)) for each in looks]
        connection.execute("PRAGMA max_page_count = 1")
        for route, body in [
            (f"{path}/finish", {}),
            ("/fights", {"encounter": "v20-rumble"}),
            ("/shelf/encounter", {"rules": "v5", "name": "Long", "body": {"notes": "x" * 50_000}}),
        ]:
            refused = api.post(route, json=body)
            assert refused.status_code == 507
            assert "disk is full" in refused.json()["error"]
            assert [ok(api.get(each)) for each in looks] == before
        connection.execute("PRAGMA max_page_count = 100000")
        ok(api.post(f"{path}/answers", json={"prompt": before[0]["prompts"][0]["id"]}))
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_newer_database_is_refused_untouched(tmp_path):
    with closing(database.connect(tmp_path)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = files_in(tmp_path)
    with pytest.raises(fracas.FracasError, match="newer Fracas"):
        fracas.serve(data=tmp_path, port=0, browser=False)
    assert files_in(tmp_path) == before


def test_a_newer_database_that_was_never_closed_is_refused_untouched(tmp_path):
    with closing(database.connect(tmp_path / "open")) as connection:
        connection.execute("PRAGMA user_version = 999")
        before = files_in(tmp_path / "open")
    for name, data in before.items():
        (tmp_path / name).write_bytes(data)
    with pytest.raises(fracas.FracasError, match="newer Fracas"):
        database.connect(tmp_path)
    assert {name: (tmp_path / name).read_bytes() for name in before} == before


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (tmp_path / database.FILE_NAME).write_text("Dear diary, " * 100)
    before = files_in(tmp_path)
    with pytest.raises(fracas.FracasError, match="cannot be opened"):
        database.connect(tmp_path)
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("number", "advice"),
    [(errno.ENOSPC, "Free some"), (errno.EROFS, "let you write"), (errno.EACCES, "let you write")],
)
def test_a_folder_that_takes_no_file_is_explained_and_not_abandoned(tmp_path, monkeypatch, number, advice):
    def refuse(*_):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(Path, "touch", refuse)
    with pytest.raises(fracas.FracasError, match=f"{os.strerror(number)}.*{advice}") as refused:
        database.connect(tmp_path)
    assert "--data" not in str(refused.value)


@pytest.mark.parametrize(
    ("pragma", "advice"), [("max_page_count = 1", "Free some"), ("query_only = 1", "let you write")]
)
def test_a_database_that_takes_no_write_is_explained_and_not_abandoned(tmp_path, monkeypatch, pragma, advice):
    monkeypatch.setattr(database, "PRAGMAS", [*database.PRAGMAS, pragma])
    with pytest.raises(fracas.FracasError, match=advice) as refused:
        database.connect(tmp_path)
    assert "--data" not in str(refused.value)


def test_a_path_on_a_windows_share_makes_a_uri_that_sqlite_takes(tmp_path):
    """Here, `//tmp/x` is the same file as `/tmp/x`."""
    database.connect(tmp_path / "a #1 table").close()
    share = PureWindowsPath(f"/{tmp_path}/a #1 table/{database.FILE_NAME}")
    with closing(sqlite3.connect(f"{database.uri_of(share)}?mode=ro", uri=True)) as look:
        assert look.execute("PRAGMA user_version").fetchone() == (len(database.MIGRATIONS),)


def test_a_commit_asks_for_the_flush_that_survives_a_power_cut(tmp_path):
    with closing(database.connect(tmp_path)) as connection:
        assert [
            connection.execute(f"PRAGMA {each}").fetchone()[0] for each in ("synchronous", "fullfsync")
        ] == [2, 1]


def test_a_second_server_is_refused_the_same_folder(server):
    with pytest.raises(fracas.FracasError, match="another Fracas"):
        fracas.serve(data=server.folder, port=0, browser=False)


def test_an_older_database_is_migrated_with_its_fights(tmp_path):
    fight = fracas.start(skirmish("v5"), seed=1)
    with closing(sqlite3.connect(tmp_path / database.FILE_NAME, isolation_level=None)) as old:
        old.executescript(f"{database.MIGRATIONS[0]} PRAGMA user_version = 1")
        with closing(Store(tmp_path / "new")) as new:
            path = f"/fights/{new.fights.add(fight._live)}"
        old.execute("ATTACH ? AS new", [str(tmp_path / "new" / database.FILE_NAME)])
        for table, columns in [("fights", "id, version, encounter"), ("heads", "*"), ("moves", "*")]:
            old.execute(f"INSERT INTO main.{table} SELECT {columns} FROM new.{table}")
    served = Served(tmp_path)
    try:
        assert ok(served.api.get(path))["prompts"] == fight.prompts
        ok(edit(served.api, path, "effect", clock=1, who="Ann", dice=1))
    finally:
        served.kill()


def test_a_migration_that_fails_is_not_half_done(tmp_path, monkeypatch):
    database.connect(tmp_path).close()
    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, "DROP TABLE keys; DROP TABLE absent;"])
        with pytest.raises(fracas.FracasError, match="cannot be opened"):
            database.connect(tmp_path)
    with closing(database.connect(tmp_path)) as connection:
        assert connection.execute("SELECT * FROM keys").fetchall() == []
