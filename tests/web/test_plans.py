from tests.web.bots import ok
from tests.web.test_routes import wait_for

TIMID = {
    "rules": "quickstart",
    "combatants": [
        {"like": "neonate", "name": "Ana", "side": "us", "tactics": {"flee_at": 100}},
        {"like": "neonate", "name": "Bo", "side": "them"},
    ],
}
QUICK = {"fights": 60, "seed": 1}


def finished(server, route, **body):
    return wait_for(server, f"/jobs/{ok(server.api.post(route, json=body))['id']}")


def test_the_range_job_agrees_with_the_forecast_and_the_plan(server):
    report, found, plan = (
        finished(server, "/jobs", encounter=TIMID, kind=kind, **QUICK)["result"]
        for kind in ("simulate", "range", "plan")
    )
    assert found["usual"] == report["wins"][report["side"]] < found["high"] == plan["win"]
    assert "aim" in finished(server, "/jobs", encounter=TIMID, kind="balance", aim="sideways")["error"]


def test_only_the_storyteller_plans_a_fight_and_adopts_the_plan(server):
    path, seats = server.fight(TIMID)
    assert "them" in finished(server, f"{path}/plan", side="thme")["error"]
    plan = finished(server, f"{path}/plan", **QUICK)["result"]
    adopting = {"edit": "tactics", "details": {"tactics": plan["tactics"]}}
    with server.client(seats["Ana"]["key"]) as player:
        assert player.post(f"{path}/plan", json={}).status_code == 403
        assert player.post(f"{path}/edits", json=adopting).is_client_error

    def flee_at():
        return ok(server.api.get(f"{path}/details", params={"who": "Ana"}))["sheet"]["tactics"]["flee_at"]

    assert flee_at() == 100
    ok(server.api.post(f"{path}/edits", json=adopting))
    assert flee_at() == 0
    ok(server.api.post(f"{path}/undo", json={}))
    assert flee_at() == 100


def test_a_search_for_a_plan_can_be_cancelled(server):
    job = f"/jobs/{ok(server.api.post('/jobs', json={'encounter': TIMID, 'kind': 'plan', 'fights': 10**7}))['id']}"
    ok(server.api.delete(job))
    assert wait_for(server, job)["error"] == "cancelled."
