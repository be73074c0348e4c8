"""Characters, scenes and the ledger."""

import time

import pytest

from tests.web.bots import Page, edit, ok, watching
from tests.web.chronicles import Chronicle

WOUND = {"v5": "superficial", "v20": "lethal", "classic": "lethal", "larp": "lethal", "quickstart": "wounds"}


def wound(docks, fight, who="Ann", **values):
    ok(edit(docks.api, fight, "set", who=who, values=values or {WOUND[docks.rules]: 2}))


def cast_of(docks, scene):
    return {who["name"]: who for who in ok(docks.api.get(scene))["combatants"]}


def test_a_fight_changes_nobody_until_its_aftermath_is_committed_and_then_only_once(server, rules):
    docks = Chronicle(server, rules)
    fight = docks.fight()
    wound(docks, fight)
    after = docks.decline(docks.aftermath(fight))
    assert docks.sheet("Ann")[WOUND[rules]] == 0
    assert [server.api.post(f"{after}/commit", json={}).status_code for _ in range(2)] == [200, 409]
    assert docks.sheet("Ann")[WOUND[rules]] == 2
    assert [each["kind"] for each in docks.get()["ledger"]] == ["aftermath", "arrival"]
    assert ok(server.api.get(f"{docks.fight()}/details?who=Ann"))["sheet"][WOUND[rules]] == 2


def test_taking_a_commit_back_restores_everyone_and_reopens_the_scene(server, rules):
    docks = Chronicle(server, rules)
    before, fight = docks.sheet("Ann"), docks.fight()
    wound(docks, fight)
    after = docks.aftermath(fight)
    entry = docks.commit(after)
    assert edit(server.api, after, "note", text="late").status_code == 409
    assert f"/fights/{ok(docks.take_back(entry))['scene']}" == after
    assert docks.sheet("Ann") == before
    assert docks.take_back(entry).status_code == 409
    docks.commit(after)
    assert docks.sheet("Ann")[WOUND[rules]] == 2


def test_an_entry_on_which_a_later_one_rests_is_not_taken_back(server):
    docks = Chronicle(server, "v20", generation=13)
    first, second = (docks.commit(docks.nights()) for _ in range(2))
    assert "Night 2" in docks.take_back(first).json()["error"]
    assert (docks.get()["night"], docks.sheet("Ann")["blood"]) == (2, 8)
    ok(docks.take_back(second))
    assert (docks.get()["night"], docks.sheet("Ann")["blood"]) == (1, 9)


def test_only_one_scene_is_open_and_one_that_is_set_aside_changes_nobody(server):
    docks = Chronicle(server)
    before, fight = docks.sheet("Ann"), docks.fight()
    wound(docks, fight)
    assert (docks.start().status_code, docks.post("/nights").status_code) == (409, 409)
    assert server.api.delete(fight).status_code == 409
    ok(server.api.post(f"{fight}/set-aside", json={}))
    assert (docks.sheet("Ann"), docks.get()["scene"]) == (before, None)
    ok(docks.take_back(docks.get()["ledger"][0]["id"]))
    ok(server.api.post(f"{fight}/undo", json={}))


def test_going_back_from_an_aftermath_reopens_its_fight(server):
    docks = Chronicle(server)
    fight = docks.fight()
    assert server.api.post(f"{fight}/aftermath", json={}).status_code == 400
    after = docks.aftermath(fight)
    assert server.api.post(f"{fight}/undo", json={}).status_code == 409
    assert server.api.post(f"{after}/commit", json={}).status_code == 400
    assert f"/fights/{ok(server.api.post(f'{after}/set-aside', json={}))['scene']}" == fight
    assert server.api.get(after).status_code == 404
    ok(server.api.post(f"{fight}/undo", json={}))


def test_the_dead_stay_dead_and_are_left_out_of_what_was_prepared(server):
    docks = Chronicle(server, health=5)
    prepared = ok(docks.post("/encounters"))["id"]
    fight = docks.fight()
    wound(docks, fight, aggravated=5)
    ok(edit(server.api, fight, "call", who="Ann", action="damage", extras={"harm": "fire"}))
    docks.commit(docks.aftermath(fight))
    assert docks.sheet("Ann")["out"] == "dead"
    assert ok(server.api.get(f"/shelf/encounter/{prepared}"))["left_out"] == ["Ann"]
    nights = docks.nights()
    assert "Ann" not in cast_of(docks, nights)
    docks.commit(nights)
    assert list(cast_of(docks, docks.fight())) == ["Bea", "Thug"]


def test_a_lost_limb_stays_lost_through_a_month_and_a_new_sheet(server):
    docks = Chronicle(server, lost_arm=True, aggravated=1)
    docks.commit(docks.nights(30, played=False))
    ok(
        docks.post(
            "/characters",
            characters=[{"sheet": {"like": "neonate", "name": "Ann"}, "updates": docks.ids["Ann"]}],
        )
    )
    assert (docks.sheet("Ann")["lost_arm"], docks.sheet("Ann")["aggravated"]) == (True, 0)


def test_the_storyteller_rules_on_a_fallen_npc_of_the_chronicle(server):
    docks = Chronicle(server, health=5)
    fight = docks.fight(docks.encounter("Ann", "Prince"))
    wound(docks, fight, "Prince", aggravated=5)
    docks.commit(docks.aftermath(fight))
    assert docks.sheet("Prince")["out"] == "torpor"
    assert cast_of(docks, docks.fight(docks.encounter("Ann", "Prince")))["Prince"]["fate"] == "Torpor"


def test_a_sheet_edited_during_a_fight_keeps_both_the_edit_and_the_wounds(server):
    docks = Chronicle(server)
    fight = docks.fight()
    wound(docks, fight)
    docks.edit("Ann", name="Annabel", disciplines={"auspex": 3})
    docks.commit(docks.aftermath(fight))
    sheet = docks.sheet("Ann")
    assert (sheet["name"], sheet["disciplines"], sheet["superficial"]) == ("Annabel", {"auspex": 3}, 2)


def test_an_edit_of_a_stale_sheet_applies_only_what_was_edited(server):
    docks = Chronicle(server, "v20", generation=13)
    was = ok(server.api.get(docks.character("Ann")))["entry"]
    docks.commit(docks.nights())
    assert ok(docks.put("Ann", sheet=was | {"generation": 12}, was=was))["changes"] == ["Generation 13 → 12"]
    assert docks.sheet("Ann")["blood"] == 9


def test_a_namesake_is_refused_unless_it_is_numbered_or_meant_as_an_update(server):
    docks = Chronicle(server, superficial=2)
    sheet = {"name": "ANN", "traits": {"strength": 5}, "superficial": 0}
    assert (
        docks.post("/characters", characters=[{"sheet": {"name": "Cy"}}, {"sheet": sheet}]).status_code == 409
    )
    assert len(docks.get()["characters"]) == 3
    assert docks.put("Bea", sheet=sheet).status_code == 409
    [preview] = ok(docks.post("/preview", characters=[{"sheet": sheet}]))["characters"]
    assert preview["updates"] == docks.ids["Ann"]
    assert any(each.startswith("Strength ") and each.endswith("→ 5") for each in preview["changes"])
    ok(
        docks.post(
            "/characters",
            characters=[{"sheet": sheet, "numbered": True}, {"sheet": sheet, "updates": docks.ids["Ann"]}],
        )
    )
    assert [each["name"] for each in docks.get()["characters"]] == ["ANN", "Bea", "Prince", "ANN (2)"]
    assert docks.sheet("Ann")["superficial"] == 2


def test_a_new_sheet_keeps_what_it_does_not_mention_and_cuts_wounds_to_a_shorter_track(server):
    docks = Chronicle(server, traits={"stamina": 5}, powers=[], superficial=8, humanity=5, weapons=["sword"])
    ok(
        docks.post(
            "/characters",
            characters=[{"sheet": {"name": "Ann", "traits": {"stamina": 1}}, "updates": docks.ids["Ann"]}],
        )
    )
    sheet = docks.sheet("Ann")
    assert (sheet["superficial"], sheet["humanity"], sheet["weapons"][0]["name"]) == (4, 5, "sword")


def test_traits_that_were_full_stay_full_when_the_sheet_gains_one(server):
    docks = Chronicle(server, "larp", traits={"physical": 7})
    docks.commit(docks.aftermath(docks.fight()))
    ok(
        docks.post(
            "/characters",
            characters=[{"sheet": {"name": "Ann", "traits": {"physical": 8}}, "updates": docks.ids["Ann"]}],
        )
    )
    assert docks.sheet("Ann")["physical_left"] == 8


def test_a_character_is_in_a_fight_only_once(server):
    docks = Chronicle(server)
    fight = docks.fight()
    again = {"name": "Twin", "side": "coterie", "character_id": docks.ids["Ann"]}
    assert "only once" in edit(server.api, fight, "add", combatants=[again]).json()["error"]


def test_house_rules_apply_under_an_encounters_own_and_can_be_taken_back(server):
    house = {
        "options": {"core_book": True, "order": "advanced"},
        "weapons": [{"name": "katana", "damage": 4}],
    }
    docks = Chronicle(server, house=house, weapons=["katana"])
    ok(server.api.put(docks.path, json={"house": house | {"weapons": [{"name": "katana", "damage": 5}]}}))
    assert docks.sheet("Ann")["weapons"][0]["damage"] == 5
    assert "Ann could not be played" in server.api.put(docks.path, json={"house": {}}).json()["error"]
    ok(docks.take_back(docks.get()["ledger"][0]["id"]))
    fight = docks.fight(docks.encounter() | {"options": {"order": "basic"}})
    encounter = ok(server.api.get(f"{fight}/export"))["encounter"]
    assert (encounter["options"]["core_book"], encounter["options"]["order"]) == (True, "basic")
    assert encounter["combatants"][0]["weapons"][0]["damage"] == 4


def test_a_players_settings_follow_them_but_autopilot_does_not(server):
    docks = Chronicle(server)
    fight = docks.fight()
    with server.client(docks.keys["Ann"]) as ann:
        ok(edit(ann, fight, "set", who="Ann", values={"real_dice": True}))
        ok(edit(ann, fight, "set", who="Ann", values={"pilot": "brief"}))
    ok(edit(server.api, fight, "always", who="Ann", question="reroll", action="keep"))
    ok(edit(server.api, fight, "set", who="all", values={"pilot": "auto"}))
    ok(server.api.post(f"{fight}/set-aside", json={}))
    ann = cast_of(docks, docks.fight())["Ann"]
    assert (ann["real_dice"], ann["pilot"], list(ann["standing_answers"])) == (True, "brief", ["reroll"])


def test_players_act_in_a_night_without_waiting_for_each_other(server, rules):
    docks = Chronicle(server, rules)
    night = docks.nights()
    with server.client(docks.keys["Ann"]) as ann, server.client(docks.keys["Bea"]) as bea:
        [hers], [other] = (ok(each.get(night))["prompts"] for each in (ann, bea))
        ok(bea.post(f"{night}/answers", json={"prompt": other["id"], "action": "rest"}))
        assert bea.post(f"{night}/answers", json={"prompt": other["id"], "action": "rest"}).status_code == 409
        ok(ann.post(f"{night}/answers", json={"prompt": hers["id"], "action": "rest"}))
        assert (ok(ann.get(night))["over"], ok(ann.get(night))["kind"]) == (True, "nights")


def test_a_scene_between_fights_has_no_odds_no_winner_and_no_reinforcements(server):
    docks = Chronicle(server)
    night = docks.nights()
    assert server.api.get(f"{night}/chances").status_code == 400
    assert server.api.post(f"{night}/plan", json={}).status_code == 400
    assert edit(server.api, night, "end").status_code == 400
    assert edit(server.api, night, "add", combatants=[{"like": "thug", "side": "a"}]).status_code == 400


def test_a_roll_from_the_sheet_is_paid_at_once_and_rerolled_at_most_once(server):
    docks = Chronicle(server, hunger=1, traits={"dexterity": 4, "stealth": 3})
    with server.client(docks.keys["Ann"]) as ann:
        body = {"extras": {"pool": "dexterity", "plus": "stealth"}, "revision": 0}
        first = ok(ann.post(f"{docks.character('Ann')}/rolls", json=body))
        assert ann.post(f"{docks.character('Ann')}/rolls", json=body).status_code == 409
        assert first["roll"]["rerollable"] == [0, 1, 2, 3, 4, 5]
        reroll = f"{docks.character('Ann')}/rolls/{first['id']}/reroll"
        assert [
            ann.post(reroll, json={"dice": dice}).status_code for dice in ([6], [0, 1, 2, 3], [0, 0])
        ] == [400] * 3
        second = ok(ann.post(reroll, json={"dice": [0, 1]}))
        assert second["roll"]["story"][0] == first["roll"]["story"][0]
        assert len(second["roll"]["story"][1]["dice"]) == 2
        for again in (reroll, reroll.replace(str(first["id"]) + "/re", str(second["id"]) + "/re")):
            assert ann.post(again, json={"dice": [0]}).status_code == 409
    assert docks.sheet("Ann")["willpower_superficial"] == 1
    assert [each["kind"] for each in docks.get()["ledger"]] == ["roll", "arrival"]


def test_every_ruleset_rolls_from_a_sheet_unless_the_character_is_in_the_open_scene(server, rules):
    docks = Chronicle(server, rules)
    docks.fight(docks.encounter("Ann"))
    for name, status in (("Ann", 409), ("Bea", 200)):
        with server.client(docks.keys[name]) as player:
            pool = next(iter(ok(player.get(docks.character(name)))["roll"]["extras"][0]["values"]))
            assert (
                player.post(f"{docks.character(name)}/rolls", json={"extras": {"pool": pool}}).status_code
                == status
            )


def test_taking_back_an_arrival_removes_the_characters_and_their_links(server):
    docks = Chronicle(server)
    ok(docks.take_back(docks.get()["ledger"][0]["id"]))
    assert (docks.get()["characters"], docks.get()["players"]) == ([], [])
    with server.client(docks.keys["Ann"]) as ann:
        assert ann.get("/me").status_code == 401


def test_the_released_shelf_lists_nothing_of_a_chronicle(own_server):
    docks = Chronicle(own_server)
    ok(docks.post("/encounters"))
    docks.fight()
    assert ok(own_server.api.get("/shelf")) == {"fights": [], "encounters": [], "characters": []}


@pytest.mark.parametrize(
    ("route", "body", "said"),
    [
        ("/nights", {"flags": {"hunting": "moon"}}, "hunting"),
        ("/nights", {"nights": 367}, "366"),
        ("/nights", {"who": []}, "nobody"),
        ("/nights", {"who": ["nobody"]}, "no such character"),
        ("/characters", {"characters": [{"sheet": {"name": "Cy", "traits": {"strenght": 3}}}]}, "strength"),
        (
            "/characters",
            {"characters": [{"sheet": {"name": "Cy", "kind": "mortal", "out": "torpor"}}]},
            "vampire",
        ),
        ("/characters", {"characters": [{"sheet": {"name": "Cy"}}], "powers": [{"level": 1}]}, "name"),
        ("/players", {"name": " "}, "empty"),
        ("/links", {"player": 10**9}, "no such player"),
    ],
)
def test_bad_input_is_named(server, route, body, said):
    refused = Chronicle(server).post(route, **body)
    assert refused.is_client_error
    assert said in refused.json()["error"]


FISTS = {"name": "Stone Fists", "use": "always", "note": "Heavy."}


def import_again(docks, **sheet):
    characters = [{"sheet": {"name": "Ann", **sheet}, "updates": docks.ids["Ann"]}]
    [preview] = ok(docks.post("/preview", characters=characters))["characters"]
    ok(docks.post("/characters", characters=characters))
    return preview


def test_a_file_that_has_not_caught_up_does_not_undo_what_happened_in_play(server):
    docks = Chronicle(server, humanity=7, traits={"wits": 2})
    docks.edit("Ann", humanity=5)
    for _ in range(2):
        assert import_again(docks, humanity=7, traits={"wits": 3})["withheld"] == ["Humanity 5 → 7"]
        assert (docks.sheet("Ann")["humanity"], docks.sheet("Ann")["traits"]["wits"]) == (5, 3)
    for humanity in (6, 7):
        assert import_again(docks, humanity=humanity)["withheld"] == []
        assert docks.sheet("Ann")["humanity"] == humanity


def test_a_power_that_was_gained_in_play_outlasts_each_new_file(server):
    docks = Chronicle(server, house={"powers": [FISTS]}, powers=["Awe"])
    docks.edit("Ann", powers=["Awe", "Stone Fists"])
    for powers in (["Awe"], ["Awe", "Daunt"], ["Awe", "Prowess"]):
        import_again(docks, powers=powers)
        assert docks.sheet("Ann")["powers"] == [*powers, "Stone Fists"]


def test_an_own_power_cannot_be_renamed_away_from_someone_who_has_it(server):
    docks = Chronicle(server, house={"powers": [FISTS]}, powers=["Stone Fists"])
    refused = server.api.put(docks.path, json={"house": {"powers": [FISTS | {"name": "Granite Fists"}]}})
    assert "Ann has Stone Fists" in refused.json()["error"]
    ok(server.api.put(docks.path, json={"house": {"powers": [FISTS | {"note": "Heavier."}]}}))
    assert docks.get()["ledger"][0]["title"] == "House rules: Stone Fists"


def test_an_entry_that_cannot_be_taken_back_names_all_that_rests_on_it(server):
    docks = Chronicle(server)
    first = docks.commit(docks.nights())
    docks.commit(docks.nights(2))
    docks.commit(docks.nights())
    assert docks.take_back(first).json()["error"].endswith("first: Night 4; Nights 2 to 3.")


def test_a_fight_that_was_set_aside_is_listed_as_that(server):
    docks = Chronicle(server)
    ok(server.api.post(f"{docks.fight()}/set-aside", json={}))
    docks.commit(docks.aftermath(docks.fight()))
    assert [each["set_aside"] for each in docks.get()["fights"]] == [False, True]


def test_prey_that_dies_in_the_nights_is_counted_in_the_ledger(server):
    """At Blood Potency 10 nothing but a harmful drink slakes anything."""
    docks = Chronicle(server, cast=["Ann"], blood_potency=10, generation=4, hunger=5)
    nights = docks.nights(60, played=False)
    deaths = [line["text"] for line in ok(server.api.get(f"{nights}/story"))["story"]].count(
        "The prey of Ann dies."
    )
    docks.commit(nights)
    assert deaths > 1
    assert f"The prey of Ann dies. ({deaths} times)" in docks.get()["ledger"][0]["changes"][0]["said"]


def test_a_players_tally_does_not_name_a_victim_who_is_hidden(server):
    docks = Chronicle(server, cast=["Ann"], traits={"strength": 10, "resolve": 10})
    lurker = {"name": "Zyxlurker", "hidden": True, "out": "torpor"}
    aftermath = docks.aftermath(docks.fight(docks.encounter("Ann", foes=[lurker, {"like": "thug"}])))
    answer = {"action": "diablerie", "targets": ["Zyxlurker"]}
    while (prompt := ok(server.api.get(aftermath))["prompts"][0])["question"] != "stains":
        ok(server.api.post(f"{aftermath}/answers", json={"prompt": prompt["id"], **answer}))
        answer = {}
    with watching(server, aftermath, server.key, Page) as page:
        assert "takes the soul of Zyxlurker" in page.view["changes"]["Ann"][-1]
    with watching(server, aftermath, docks.keys["Ann"], Page) as page:
        assert page.view["changes"]["Ann"]
        assert "Zyxlurker" not in page.bytes


def test_encounters_without_names_are_numbered(server):
    docks = Chronicle(server)
    for body in ({}, {"name": "Fight 2"}, {}):
        ok(docks.post("/encounters", **body))
    assert [each["name"] for each in docks.get()["encounters"]] == ["Fight 3", "Fight 2", "Fight 1"]


def test_a_players_living_character_comes_before_their_dead_one(server):
    docks = Chronicle(server)
    docks.edit("Ann", out="dead")
    ok(docks.put("Bea", player=docks.get()["characters"][0]["player"]))
    seen = ok(server.client(docks.keys["Ann"]).get(docks.path))
    assert [each["name"] for each in seen["characters"]] == ["Bea", "Ann"]


def test_players_do_not_watch_a_foe_hunt_in_the_aftermath(server):
    docks = Chronicle(server)
    aftermath = docks.aftermath(docks.fight(docks.encounter("Ann", "Bea", "Prince")))
    prince = next(each for each in ok(server.api.get(aftermath))["prompts"] if each["who"] == "Prince")
    ok(server.api.post(f"{aftermath}/answers", json={"prompt": prince["id"], "action": "hunt"}))
    assert "Prince hunts" in server.api.get(aftermath).text
    seen = server.client(docks.keys["Ann"]).get(aftermath).text
    assert ("Bea" in seen, "Prince" in seen) == (True, False)


def test_a_chronicles_npc_is_balanced_like_any_foe(server):
    docks = Chronicle(server)
    asked = {
        "encounter": docks.encounter("Ann", "Bea", "Prince", foes=()),
        "kind": "balance",
        "fights": 8,
        "win": 0.2,
    }
    job = f"/jobs/{ok(server.api.post('/jobs', json=asked | {'chronicle': docks.id, 'pins': ['ratings']}))['id']}"
    while not any(ok(server.api.get(job))[key] for key in ("result", "error")):
        time.sleep(0.2)
    done = ok(server.api.get(job))
    assert done["error"] == ""
    ok(docks.start(done["result"]["offers"][0]["encounter"]))
