"""What the browser's pages are sent: patches that add up to the whole, and grow only with the cast."""

import time

import pytest

import fracas
from fracas.play.screens.sections import Screens
from fracas.play.viewers import STORYTELLER, Viewer
from fracas.web.patches import Patches
from tests.web.bots import Page, edit, follow_advice, ok, rivals, skirmish, watching


def crowd(size):
    cast = [{"like": "thug", "name": side, "side": side, "count": size // 2} for side in ("red", "blue")]
    return fracas.start({"rules": "v5", "combatants": cast}, seed=1)


def sections(fight, viewer=STORYTELLER, before=None):
    screens = Screens(fight._live, before)
    return screens, screens.for_viewer(viewer, "", set())


def test_the_storytellers_screen_grows_in_line_with_the_cast():
    small, large = (len(Patches().between({}, sections(crowd(size))[1])) for size in (40, 160))
    assert large < 4.1 * small


@pytest.mark.parametrize("viewer", [STORYTELLER, Viewer(seat="red 20")], ids=["storyteller", "player"])
def test_one_declaration_among_many_sends_the_same_few_bytes_whatever_the_cast(viewer):
    def news(size):
        fight = crowd(size)
        screens, before = sections(fight, viewer)
        fight.answer(fight.prompts[9]["id"])
        return Patches().between(before, sections(fight, viewer, screens)[1])

    assert len(news(160)) <= len(news(40)) + 5 < 200


@pytest.mark.parametrize("secret_rolls", [False, True])
def test_screens_that_are_shared_or_carried_over_are_those_that_each_would_be_built(rules, secret_rolls):
    encounter = skirmish(rules, {"name": "Rival", "side": "pack"})
    encounter["combatants"] = [each | {"player": each["name"] != "Foe"} for each in encounter["combatants"]]
    fight, screens = fracas.start(encounter, seed=2), None
    fight.edit("secret_rolls", on=secret_rolls)
    viewers = [STORYTELLER, Viewer(), *(Viewer(seat=name) for name in ("Ann", "Bea", "Foe", "Rival"))]
    for move in range(40):
        screens = Screens(fight._live, screens)
        for viewer in viewers:
            assert screens.for_viewer(viewer, "", set()) == sections(fight, viewer)[1]
        if move % 9 == 8 or not fight.prompts:
            fight.undo()
        else:
            fight.answer(fight.prompts[-1]["id"])


def test_patches_add_up_to_what_a_fresh_page_is_sent(server, rules):
    path, seats = server.fight(skirmish(rules))
    for key in (server.key, seats["Ann"]["key"]):
        with watching(server, path, key, Page) as page:
            for _ in range(6):
                follow_advice(server.api, path)
                page.at(ok(server.api.get(path))["clock"])
            with watching(server, path, key, Page) as fresh:
                assert page.at(ok(server.api.post(f"{path}/undo", json={}))["clock"]) == fresh.at(
                    page.view["scene"]["clock"]
                )


def test_the_storyteller_is_sent_in_full_the_question_that_they_look_at(server):
    path, _ = server.fight("v5-rumble")
    with watching(server, path, server.key, Page) as page:
        page.looking_at = list(page.view["asked"])[-1]
        assert page.looking_at not in page.view["prompts"]
        assert page.until(lambda view: page.looking_at in view["prompts"])["prompts"][page.looking_at][
            "offers"
        ]


def call_surprise(server):
    path, seats = server.fight(rivals("larp"))
    answer = {"prompt": ok(server.api.get(path))["prompts"][0]["id"], "action": "strike", "targets": ["Foe"]}
    return (
        path,
        seats,
        lambda: ok(server.api.post(f"{path}/answers", json=answer | {"extras": {"surprise": True}})),
    )


def test_the_surprise_count_waits_until_the_phone_shows_the_question(server):
    path, seats, strike = call_surprise(server)
    with watching(server, path, seats["Foe"]["key"], Page) as phone:
        assert "count" not in phone.at(strike()["clock"])
        [phone.looking_at] = phone.view["prompts"]
        assert phone.until(lambda view: "count" in view)["count"]["elapsed"] < 2


def test_the_surprise_count_does_not_run_out_on_a_phone_that_has_fallen_silent(server):
    path, seats, strike = call_surprise(server)
    with watching(server, path, seats["Foe"]["key"], Page) as phone:
        [phone.looking_at] = phone.at(strike()["clock"])["prompts"]
        time.sleep(phone.until(lambda view: "count" in view)["count"]["seconds"] + 0.5)
        view = ok(server.api.get(path))
    assert ([each["question"] for each in view["prompts"]], view["count"]) == (["surprise"], None)


def test_the_chances_of_each_turn_are_given_and_forget_what_is_undone(server):
    def turns():
        return {each["turn"]: each["wins"] for each in ok(server.api.get(f"{path}/chances/past"))["turns"]}

    path, _ = server.fight(rivals("quickstart"))
    first = ok(server.api.get(f"{path}/chances"))["wins"]
    while ok(server.api.get(path))["turn"] < 2:
        follow_advice(server.api, path)
    assert (list(turns()), turns()[1]) == ([1, 2], first)
    ok(server.api.post(f"{path}/undo", json={}))
    assert list(turns()) == [1]


def test_a_page_is_told_whether_fighting_on_or_putting_back_would_do_anything(server):
    def scene():
        with watching(server, path, server.key, Page) as page:
            return page.view["scene"]

    def can_restore():
        return ok(server.api.get(f"{path}/sheet", params={"who": "Foe"}))["can_restore"]

    path, _ = server.fight(skirmish("v5"))
    ok(edit(server.api, path, "end"))
    assert scene()["can_resume"]
    ok(edit(server.api, path, "remove", who="Foe"))
    assert (scene()["can_resume"], can_restore()) == (False, True)
    ok(edit(server.api, path, "set", who="Foe", values={"aggravated": 7}))
    assert not can_restore()
