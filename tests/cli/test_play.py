import json
from pathlib import Path

import pytest

import fracas

PLAY = "play v5-starter --seed 1 --save fight.json"


def saved():
    return fracas.resume("fight.json")


def shown(name):
    return next(each for each in saved().view()["combatants"] if each["name"] == name)


def rolls():
    return [event["faces"] for event in saved().events if event["type"] == "rolled"]


@pytest.mark.parametrize("rules", ["v5", "v20", "classic", "quickstart", "larp"])
def test_enter_alone_plays_a_whole_fight_within_80_columns(run, rules):
    ran = run(f"play {rules}-starter --seed 1", "help", "look", "odds x", "call", "set", *[""] * 600)
    assert "Victory for" in ran.out
    assert max(len(line.removeprefix("> ")) for line in ran.out.splitlines()) <= 80
    assert not list(Path().iterdir())


def test_ctrl_c_saves_the_fight_and_it_resumes_where_it_was(run):
    left = run("play v5-starter --seed 1", "", "", "^C")
    assert "Go on with: fracas play behind-the-club-1.json" in left.out
    run("play behind-the-club-1.json", "", "", "", "quit")
    run(PLAY, *[""] * 5)
    assert fracas.resume("behind-the-club-1.json").events == saved().events


def test_a_new_fight_is_never_saved_over_another(run):
    run(PLAY, "")
    before = Path("fight.json").read_bytes()
    assert run(PLAY).status == 2
    assert "already exists" in run("play v5-starter", "save fight.json").out
    assert Path("fight.json").read_bytes() == before


@pytest.mark.parametrize(
    "typed",
    [["2 hunter 2 +surge"], ["Strike HUNTER-2 surge=yes"], ["strike +surge", "hunter 2"], ["2 2 +surge"]],
)
def test_an_answer_is_a_number_or_a_name_then_a_target_then_extras(run, typed):
    run(PLAY, *typed)
    assert saved().view()["undo"] == "Mara: Strike → Hunter 2 (Blood Surge)"


def test_real_dice_are_asked_for_with_their_sources(run, duel):
    duel(ana={"traits": {"strength": 4, "brawl": 3}, "hunger": 2})
    typed = ["dice ana", "call ana test attribute=strength skill=brawl", "1 2", "1 2 3 4 5 6 0"]
    said = run("play duel.json --seed 1 --save fight.json", *typed).said
    assert "Strength 4 + Brawl 3 = 7 dice, 2 of them Hunger" in said
    assert "you gave 2 faces" in said
    assert rolls() == [[1, 2, 3, 4, 5, 6, 10]]


@pytest.mark.parametrize(("undo", "same"), [("undo", False), ("undo keep", True)])
def test_undo_rolls_afresh_unless_the_dice_are_kept(run, undo, same):
    test = "call mara test attribute=strength skill=brawl"
    run(PLAY, test)
    first = rolls()
    run("play fight.json", undo, test)
    assert len(rolls()) == 1
    assert (rolls() == first) is same


def test_finish_is_one_step_to_undo_and_redo(run):
    run(PLAY, "finish", "undo")
    assert (saved().over, rolls()) == (False, [])
    run("play fight.json", "redo")
    assert saved().over


def test_the_storyteller_sets_trackers_and_makes_up_effects(run):
    said = run(
        PLAY, "set mara hunger=4", "effect mara dice=-2 turns=3 name=Tear gas", "set hunter 1 +hidden"
    ).said
    assert "Hunger ●●●●· Tear gas -2" in said
    assert shown("Hunter 1")["hidden"]
    run("play fight.json", "lift mara")
    assert shown("Mara")["effects"] == []


def test_reinforcements_come_and_go(run):
    run(
        PLAY,
        "add thug side=hunters count=2",
        "add {name: Eve, side: coterie}",
        "remove thug",
        "restore thug 2",
    )
    assert [shown(name)["out"] for name in ("Thug 1", "Thug 2", "Eve")] == [True, False, False]


def test_a_standing_answer_holds_until_it_is_withdrawn(run):
    run(PLAY, "auto hunters", "wait", "always dodge")
    assert list(shown("Mara")["standing_answers"].values()) == ["Dodge"]
    run("play fight.json", "ask mara")
    assert shown("Mara")["standing_answers"] == {}


def test_odds_and_chances_change_nothing(run, monkeypatch):
    monkeypatch.setattr("fracas.cli.orders.LIVE_FIGHTS", 20)
    said = run(PLAY, "odds hunter 1 +surge", "chances").said
    assert "Mara on Hunter 1" in said
    assert "% to " in said
    assert saved().view()["undo"] is None


def test_ctrl_c_stops_a_forecast_and_not_the_fight(run, monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("fracas.simulate", interrupted)
    assert "Stopped." in run(PLAY, "chances", "end coterie").out
    assert saved().winner == "coterie"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("99", "Choose from 1 to"),
        ("strke", "Did you mean 'strike'?"),
        ("hlep", "did you mean `help`?"),
        ("wait mara", "takes no target"),
        ("strike nobody", "cannot be the target"),
        ("strike 1 +surg", "Did you mean 'surge'?"),
        ("finish him", "means nothing here"),
        ("undo all", "Expected 'keep'"),
        ("set mara hunger=9", "out of range"),
        ("call hunters rouse", "one combatant at a time"),
        ("odds hunter 1 target=x", "unknown flag"),
        ("add {name: [", "add"),
        ("lift mara", "no effect to lift"),
        ("ask mara", "no standing answers"),
        ("remove", "name a combatant"),
    ],
)
def test_a_slip_is_explained_and_changes_nothing(run, typed, message):
    assert message.lower() in run(PLAY, typed).said.partition("> ")[2].lower()
    assert saved().view()["undo"] is None


def test_the_storyteller_puts_on_a_condition_and_lifts_it(run):
    ran = run(PLAY, "condition", "condition hunter 1 only defends turns=2", "look")
    assert "Out of Body, Out of reach, " in ran.said
    assert shown("Hunter 1")["conditions"] == ["Only defends (2 turns)"]
    run("play fight.json", "lift hunter 1")
    assert shown("Hunter 1")["conditions"] == []


def test_the_storyteller_changes_a_sheet_and_writes_notes(run):
    ran = run(
        PLAY,
        "sheet mara strength=5 weapons=+sword name=Mara Voss",
        "note Sirens [b]far[/b] off.",
        "secret A trap.",
    )
    sheet = saved().details("Mara Voss")["sheet"]
    assert (sheet["traits"]["strength"], sheet["weapons"][-1]["name"]) == (5, "sword")
    assert "Sirens [b]far[/b] off." in ran.said
    assert "Secret: A trap." in ran.said


def test_the_storyteller_calls_a_contest(run):
    run(PLAY, "call mara contest hunter 1 pool=strength+1 against=3")
    assert [len(faces) for faces in rolls()] == [5, 3]


def test_a_power_is_explained_on_its_first_menu_and_on_request(run):
    assert run(PLAY, "wait", "undo").said.count("Potence 2, 1 Rouse check") == 1
    assert "Lethal Body: Potence 1. Always on." in run("play fight.json", "powers").said.replace(
        " (in force)", ""
    )


def test_a_power_that_begins_like_an_order_is_typed_as_it_is_shown(run):
    hounds = {"name": "Call Hounds", "use": "action", "outcomes": [{"summon": "guard dog"}]}
    cast = [{"name": "Ana", "side": "us", "powers": ["call hounds"]}, {"name": "Bo", "side": "them"}]
    Path("duel.json").write_text(json.dumps({"rules": "v5", "powers": [hounds], "combatants": cast}))
    assert "Guard dog 1 joins the fight" in run("play duel.json", "call hounds", "wait").out


def test_a_call_that_could_be_either_of_two_powers_asks_which(run, duel):
    duel(ana={"disciplines": {"potence": 2, "celerity": 2}, "powers": ["prowess", "fleetness"]})
    ran = run("play duel.json --save fight.json", "call ana activate")
    assert "Say which: Activate: Fleetness, Activate: Prowess" in ran.said
    assert rolls() == []


def test_a_menu_with_many_powers_gives_each_ones_cost_pool_effect_and_standing(run):
    assert (
        "Mesmerize: 1 Rouse check. Manipulation + Dominate against Intelligence + Resolve. "
        "On the target, they cannot act or strike back. Standing: our ruling."
    ) in run("play v5-majesty").said


def test_any_one_power_is_explained_by_its_name(run):
    said = run(PLAY, "powers majesty", "powers dred gaze").said
    assert "Majesty Presence 5, 2 Rouse checks." in said
    assert "Or did you mean 'Dread Gaze'?" in said


def test_a_target_is_named_by_any_word_that_only_they_have(run):
    ran = run("play v5-inquisition --seed 1", "shoot pistol keel", "undo")
    assert "Undone: Corinne: Shoot: Pistol → Agent Keel" in ran.said


def test_condition_with_only_a_name_lists_the_conditions(run):
    assert "helpless" in run("play quickstart-starter --seed 1", "condition Gunman 1").out.lower()
