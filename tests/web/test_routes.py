import json
import subprocess
import sys
import time

import pytest
from markdown_it import MarkdownIt

import fracas
from fracas.web import replies
from tests.web.bots import edit, follow_advice, ok, play_until, rivals, skirmish, watching

WORN = {
    "classic": {"lethal": 2, "aggravated": 1, "blood": 4, "willpower_left": 1},
    "larp": {"lethal": 2, "aggravated": 1, "blood": 4, "physical_left": 3},
    "quickstart": {"wounds": 2, "aggravated": 1, "blood": 6},
    "v20": {"bashing": 1, "lethal": 2, "aggravated": 1, "blood": 4},
    "v5": {"superficial": 2, "aggravated": 1, "hunger": 4, "willpower_superficial": 1},
}


def upload(server, data, name="fight.json"):
    return server.api.post("/uploads", params={"name": name}, content=data)


def test_the_storytellers_view_is_as_openapi_describes_it(server, rules):
    path, _ = server.fight(skirmish(rules))
    ok(edit(server.api, path, "set", who="all", values={"real_dice": True}))
    for _ in range(12):
        replies.View.model_validate(ok(server.api.get(path)), extra="forbid")
        follow_advice(server.api, path)


def test_openapi_names_each_operation_once_and_describes_its_refusals(server):
    operations = [
        each for path in ok(server.api.get("/openapi.json"))["paths"].values() for each in path.values()
    ]
    assert len({each["operationId"] for each in operations}) == len(operations)
    assert all(each["description"] and "Refusal" in str(each["responses"]["4XX"]) for each in operations)


def test_a_fight_goes_to_the_terminal_and_back(server, rules, tmp_path):
    path, _ = server.fight(skirmish(rules))
    follow_advice(server.api, path, 5)
    file = tmp_path / "fight.json"
    file.write_bytes(server.api.get(f"{path}/export").content)
    copy = f"/fights/{ok(upload(server, file.read_bytes()))['fight']}"
    assert ok(server.api.get(copy)) == ok(server.api.get(path))

    command = [sys.executable, "-m", "fracas", "play", str(file), "--auto", "--json"]
    played = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    ok(server.api.post(f"{copy}/finish", json={}))
    assert played["events"] == fracas.resume(ok(server.api.get(f"{copy}/export"))).events

    fight = fracas.start(skirmish(rules), seed=2)
    fight.save(file)
    assert (
        ok(server.api.get(f"/fights/{ok(upload(server, file.read_bytes()))['fight']}"))["prompts"]
        == fight.prompts
    )


def test_an_encounter_is_downloaded_and_uploaded_unchanged(server, rules):
    checked = ok(server.api.post("/check", json={"encounter": f"{rules}-starter"}))
    assert ok(upload(server, checked["yaml"], "starter.yaml")) == {"encounter": checked["encounter"]}


@pytest.mark.parametrize("as_they_are", [True, False])
def test_a_character_carries_wounds_into_the_next_fight_or_starts_afresh(server, rules, as_they_are):
    def trackers(path):
        found = ok(server.api.get(f"{path}/details?who=Ann"))["trackers"]
        return {each["key"]: each["value"] for each in found if each["key"] in WORN[rules]}

    path, _ = server.fight(skirmish(rules))
    ok(edit(server.api, path, "set", who="Ann", values=WORN[rules]))
    kept = ok(server.api.post(f"{path}/keep", json={"who": "coterie", "as_they_are": as_they_are}))
    assert kept == {"kept": ["Ann", "Bea"]}
    shelf = ok(server.api.get("/shelf"))["characters"]
    (ann,) = [each["body"] for each in shelf if (each["rules"], each["name"]) == (rules, "Ann")]
    encounter = skirmish(rules)
    encounter["combatants"][0] = ann | {"side": "coterie"}
    now = trackers(server.fight(encounter)[0])
    assert [now[key] == value for key, value in WORN[rules].items()] == [as_they_are] * len(now)


def test_an_encounter_on_the_shelf_cannot_overwrite_a_character(server):
    draft = {"rules": "v5", "name": "Kept", "body": {"name": "Kept"}}
    character, encounter = (
        ok(server.api.post(f"/shelf/{kind}", json=draft))["id"] for kind in ("character", "encounter")
    )
    assert server.api.put(f"/shelf/encounter/{character}", json=draft).status_code == 404
    ok(server.api.put(f"/shelf/encounter/{encounter}", json=draft | {"name": "Renamed"}))
    shelf = ok(server.api.get("/shelf"))
    assert (shelf["characters"][0]["name"], shelf["encounters"][0]["name"]) == ("Kept", "Renamed")
    ok(server.api.delete(f"/shelf/encounter/{encounter}"))
    assert server.api.put(f"/shelf/encounter/{encounter}", json=draft).status_code == 404


def test_the_surprise_count_runs_on_both_phones_and_times_out(server):
    path, seats = server.fight(rivals("larp"))
    prompt = play_until(
        server.api, path, lambda each: each["who"] == "Bea" and "surprise" in str(each["offers"])
    )
    offer = next(each for each in prompt["offers"] if "surprise" in str(each["extras"]))
    attack = {
        "action": offer["action"],
        "item": offer["item"],
        "targets": ["Foe"],
        "extras": {"surprise": True},
    }
    ok(server.api.post(f"{path}/answers", json={"prompt": prompt["id"], **attack}))
    prompt = play_until(server.api, path, lambda each: each["question"] == "surprise")
    assert ok(server.api.get(path))["count"] is None
    with (
        watching(server, path, seats["Bea"]["key"]) as bea,
        watching(server, path, seats["Foe"]["key"]) as foe,
    ):
        assert [(each.view["count"]["prompt"], each.view["count"]["seconds"]) for each in (bea, foe)] == [
            (prompt["id"], 6)
        ] * 2
        for screen in (foe, bea):
            screen.until(lambda view: view["count"] is None)
            bea.socket.send("")
    assert "Foe is surprised." in str(foe.view["story"])
    assert server.api.post(f"{path}/answers", json={"prompt": prompt["id"]}).status_code == 409


def test_odds_are_those_of_the_library_and_change_nothing(server, rules):
    path, _ = server.fight(skirmish(rules))
    before = ok(server.api.get(f"{path}/export"))
    attacks = [{"action": "strike", "targets": ["Foe"]}, {"action": "juggle"}]
    strike, juggle = ok(server.api.post(f"{path}/odds", json={"actor": "Ann", "attacks": attacks}))["odds"]
    expected = fracas.attack_odds(fracas.resume(before), "Ann", "strike", "Foe")
    assert (strike["damage"], juggle) == (json.loads(json.dumps(expected["damage"])), None)
    assert ok(server.api.get(f"{path}/export")) == before


def test_chances_follow_the_fight(server):
    path, _ = server.fight(skirmish("quickstart"))
    chances = ok(server.api.get(f"{path}/chances"))
    assert chances["wins"]["coterie"] > 0.5
    clock = ok(edit(server.api, path, "remove", who="coterie"))["clock"]
    chances = ok(server.api.get(f"{path}/chances"))
    assert (chances["clock"], chances["wins"]["pack"]) == (clock, 1)


def start_job(server, **asked):
    return f"/jobs/{ok(server.api.post('/jobs', json={'encounter': skirmish('quickstart'), **asked}))['id']}"


def wait_for(server, job, wanted=lambda job: job["result"] or job["error"]):
    for _ in range(2400):
        if wanted(state := ok(server.api.get(job))):
            return state
        time.sleep(0.05)
    raise AssertionError("the job never got there")


def test_a_job_gives_its_result_or_a_clear_error(server):
    assert wait_for(server, start_job(server, fights=50))["result"]["fights"] == 50
    assert "fights" in wait_for(server, start_job(server, fights=-1))["error"]
    assert "coterie" in wait_for(server, start_job(server, kind="balance", side="cotery"))["error"]
    assert wait_for(server, start_job(server, kind="compare"))["error"]
    assert server.api.get("/jobs/999").status_code == 404


def test_play_goes_on_during_a_job_and_it_can_be_cancelled(server):
    job = start_job(server, fights=5_000_000)
    assert wait_for(server, job, lambda job: job["done"] or job["error"])["total"] == 5_000_000
    follow_advice(server.api, server.fight("v5-starter")[0])
    ok(server.api.delete(job))
    assert wait_for(server, job)["error"] == "cancelled."


@pytest.mark.parametrize(
    "text",
    [
        "<img src=x onerror=y>",
        "[a](http://b.example)",
        "# *a* _b_ `c` ~~d~~",
        "1. one",
        "&lt; \\* ![a][b]",
        "--- | $x$",
    ],
)
def test_the_markdown_log_keeps_users_text_inert(server, text):
    path, _ = server.fight(skirmish("v5", {"name": text, "side": f"{text} side"}, name=text))
    ok(edit(server.api, path, "effect", who="all", name=text, dice=1))
    ok(server.api.post(f"{path}/finish", json={}))
    blocks = (
        MarkdownIt("commonmark").enable(["strikethrough", "table"]).parse(server.api.get(f"{path}/log").text)
    )
    assert {each.tag for each in blocks} == {"", "h1", "h2", "ul", "li", "p"}
    lines = [each.children for each in blocks if each.type == "inline"]
    assert {part.type for line in lines for part in line} == {
        "text",
        "strong_open",
        "strong_close",
        "code_inline",
    }
    read = ["".join(part.content for part in line) for line in lines]
    told = [text] + [line["text"] for line in ok(server.api.get(f"{path}/story"))["story"]]
    assert [each[: len(line)] for each, line in zip(read, told, strict=True)] == told
