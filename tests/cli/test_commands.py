import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import fracas
from fracas.cli.main import COMMANDS, main

RULESETS = ["v5", "v20", "classic", "quickstart", "larp"]


@pytest.mark.parametrize(
    ("arguments", "successes", "outcome"),
    [
        ("v5 3 --faces 10,10,2", 4, "critical"),
        ("v5 3 --hunger 1 --faces 10,2,10", 4, "messy_critical"),
        ("v5 3 --hunger 1 --difficulty 2 --faces 6,2,1", 1, "bestial_failure"),
        ("v5 3 --hunger 1 --difficulty 2 --faces 1,2,6", 1, "failure"),
        ("v5 2 --faces 2,3", 0, "total_failure"),
        ("v20 2 --faces 1,3", 0, "botch"),
        ("--willpower v20 2 --faces 1,3", 1, "success"),
        ("--faces 10,3 --specialty V20 2", 2, "success"),
        ("classic --difficulty=8 3 --faces 7,8,9", 2, "success"),
        ("quickstart 3 --faces 3,4,6", 2, "success"),
    ],
)
def test_real_dice_are_judged_with_flags_in_any_order(run, arguments, successes, outcome):
    result = run(f"roll {arguments} --json").json
    assert (result["successes"], result["outcome"]) == (successes, outcome)


@pytest.mark.parametrize("rules", RULESETS)
def test_a_seed_repeats_a_roll_and_the_odds_sum_to_one(run, rules):
    assert run(f"roll {rules} 6 --seed 0").out == run(f"roll {rules} 6 --seed 0").out != ""
    odds = run(f"odds {rules} 6 --json").json
    assert sum(odds["successes"].values()) == pytest.approx(1)
    assert sum(odds["outcomes"].values()) == pytest.approx(1)


def test_the_odds_of_one_die_are_drawn_as_bars(run):
    assert run("odds --specialty v20 1 --json").json["successes"] == pytest.approx(
        {"0": 0.5, "1": 0.4, "2": 0.1}
    )
    assert f"Success {'█' * 15} 50.0%" in run("odds v20 1").said


def test_a_lone_test_is_rolled_or_priced(run):
    assert run("test v5 rouse --faces 5 --json").json["successes"] == 0
    assert run("test --odds v5 rouse --json").json["successes"] == {"0": 0.5, "1": 0.5}
    assert (
        run("test --odds --willpower 4 v5 frenzy").out == run("test v5 frenzy --willpower 4 --odds").out != ""
    )


@pytest.mark.parametrize("rules", RULESETS)
def test_an_attack_is_priced_and_ranked_among_the_others(run, duel, rules):
    duel(rules)
    damage = run("odds duel.json --actor ana --action strike --target BO --json").json["damage"]
    assert list(damage) == ["Ana", "Bo"]
    assert sum(damage["Bo"].values()) == pytest.approx(1)
    moves = run("odds duel.json --actor ana --target bo --json").json["moves"]
    assert damage in [move["damage"] for move in moves]
    assert "Strike" in run("odds duel.json --actor ana --target bo").out


def test_the_file_is_found_among_a_rulesets_own_flags(run, duel):
    duel()
    attack = "--actor Ana --target Bo --action strike --json"
    surging = run(f"odds --defense dodge --surge duel.json {attack}").json
    assert surging == run(f"odds duel.json {attack} --surge --defence dodge").json
    assert surging != run(f"odds duel.json {attack} --defence dodge").json


@pytest.mark.parametrize("rules", RULESETS)
def test_a_new_file_checks_plays_and_simulates(run, rules):
    Path("new.yaml").write_text(run(f"new {rules}").out)
    sides = list(run("check new.yaml --json").json["sides"])
    played = run("play new.yaml --auto --seed 1 --json").json
    assert played["winner"] in sides
    assert played["turns"] > 0
    assert played["events"][-1]["type"] == "ended"
    report = run("simulate new.yaml --fights 20 --seed 1 --jobs 1 --json").json
    assert list(report["wins"]) == sides
    assert sum(report["wins"].values()) + report["undecided"] == pytest.approx(1)
    assert report["fights"] == 20 <= report["rolls"]
    assert report["compiled"] in (True, False)


@pytest.mark.parametrize("rules", RULESETS)
def test_the_reference_lists_every_option_and_weapon(run, rules):
    described, shown = run(f"rules {rules} --json").json, run(f"rules {rules}").said
    for name in [*described["weapons"], *(each["key"] for each in described["options"])]:
        assert name in shown


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(run, command):
    assert f"usage: fracas {command}" in run(f"{command} --help").out
    assert run(f"help {command}") == run(f"{command} -h")


@pytest.mark.parametrize("rules", RULESETS)
def test_help_shows_a_rulesets_own_flags(run, rules):
    assert "--difficulty" in run(f"roll {rules} --help").out
    assert "--defence" in run(f"odds {rules}-starter --help").out
    for name in run(f"rules {rules} --json").json["tests"]:
        assert run(f"test {rules} {name} --help").status == 0


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("simulat v5-rumble", "Did you mean 'simulate'?"),
        ("roll", "RULES, POOL"),
        ("roll --willpower v21 3", "unknown ruleset 'v21'"),
        ("roll v5 101", "POOL: 101 is out of range"),
        ("roll v5 many", "POOL: expected a whole number"),
        ("roll v5 3 4", "one argument too many"),
        ("roll v5 3 --hungr 1", "Did you mean --hunger?"),
        ("roll v5 3 --willpower", "'--willpower' does not apply"),
        ("roll v5 3 --faces 1,2", "3 faces"),
        ("roll v5 3 --seed x", "--seed"),
        ("test v5", "name a test"),
        ("test v5 roll", "--pool is missing"),
        ("test v5 rouse --odds --seed 0", "rolls nothing"),
        ("odds v5-starter --actor Maro --target Mara", "Did you mean 'Mara'?"),
        ("odds v5-starter --actor Mara --target 'Hunter 1' --weapon knife", "need an --action"),
        ("odds v5-starter --actor Mara --target 'Hunter 1' --defence parry", "--defence"),
        ("odds gone.yaml --actor A --target B", "gone.yaml"),
        ("simulate v5-starter --fights 0", "--fights"),
        ("simulate v5-starter --jobs none", "--jobs"),
        ("simulate v5-starter --precision nan", "--precision"),
        ("simulate v5-starter --tactics carful", "Did you mean 'careful'?"),
        ("simulate v5-starter --tactics Mara=flee_at=101", "--tactics"),
        ("simulate v5-starter --html gone/page.html", "no folder gone"),
        ("compare v5-starter", "give 1 to 12 changes"),
        ("compare v5-starter 'Mara stregth+1'", "Did you mean 'strength'?"),
        ("balance v5-starter --win 75", "--win"),
        ("balance v5-starter --side cotery", "Did you mean 'coterie'?"),
        ("balance v5-starter --pin huntr", "--pin"),
        ("balance v5-starter --write gone/offer", "no folder gone"),
        ("play v5-starter --json", "--json needs --auto"),
        ("play v5-starter --auto --real-dice", "--real-dice"),
        ("play v5-starter --save gone/fight.json", "cannot be written"),
        ("new v5 --json", "no flags"),
        ("check gone.yaml", "gone.yaml"),
    ],
)
def test_bad_input_exits_2_with_a_message_and_no_output(run, command, message):
    status, out, err = run(command)
    assert (status, out) == (2, "")
    assert message in err


@pytest.mark.parametrize(
    "command",
    [
        "check duel.json",
        "play duel.json --auto --seed 1",
        "simulate duel.json --fights 5 --show worst",
        "odds duel.json --actor Ana --target '[bold]x[/]'",
        "compare duel.json '[bold]x[/] strength+1' --fights 5",
    ],
)
def test_a_name_is_never_markup(run, duel, command):
    duel(bo={"name": "[bold]x[/]"})
    assert "[bold]x[/]" in run(command).out


def test_a_console_that_knows_only_ascii_gets_the_nearest_signs(duel, tmp_path):
    duel(ana={"name": "Zoë"})
    ran = subprocess.run(
        [sys.executable, "-m", "fracas", "play", "duel.json", "--seed", "1"],
        input=b"quit\n",
        capture_output=True,
        check=True,
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    for wanted in ("Zoe", "Hunger o....", "-> Bo", "-----"):
        assert wanted in ran.stdout.decode("ascii")


@pytest.mark.parametrize("example", ["v5-rumble", "larp-brawl"])
def test_the_report_fits_80_columns_with_each_name_on_one_line(run, example):
    lines = run(f"simulate {example} --fights 12 --seed 1 --jobs 1").out.splitlines()
    assert max(map(len, lines)) <= 80
    for names in run(f"check {example} --json").json["sides"].values():
        for name in names:
            assert any(line.startswith(f" {name} ") and "%" in line for line in lines)


def test_a_narrow_terminal_gets_the_figures_in_several_tables(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "44")
    lines = run("simulate v5-rumble --fights 12 --seed 1 --jobs 1").out.splitlines()
    assert sum(line.startswith(" Mother Crow ") for line in lines) > 1
    assert any("Willpower" in line for line in lines)


def test_tactics_are_set_for_all_a_side_or_a_combatant(run):
    orders = "--tactics spending=sparingly --tactics hunters=reckless --tactics 'hunter 2=careful,flee_at=10'"
    people = run(f"simulate v5-starter --fights 2 {orders} --json").json["combatants"]
    assert people["Mara"]["tactics"] == {"style": "sensible", "flee_at": 25, "spending": "sparingly"}
    assert people["Hunter 1"]["tactics"]["style"] == "reckless"
    assert people["Hunter 2"]["tactics"] == {"style": "careful", "flee_at": 10, "spending": "sparingly"}


def test_the_page_needs_nothing_else_and_keeps_names_as_text(run, duel):
    duel(bo={"name": "<img src=x>", "side": "<b>them"})
    run("simulate duel.json --fights 20 --html page.html")
    page = Path("page.html").read_text(encoding="utf-8")
    assert page.count("<details>") == 2
    assert "&lt;img src=x&gt;" in page
    assert not any(each in page for each in ("<img", "<b>", "<script", "<link", "http"))


def test_the_page_is_never_written_over_an_encounter(run, duel):
    duel()
    assert run("simulate duel.json --fights 2 --html duel.json").status == 2
    assert json.loads(Path("duel.json").read_text())["rules"] == "v5"


def test_changes_and_files_are_compared_with_flags_between_them(run, duel):
    duel()
    result = run("compare duel.json --fights 60 'Bo count+2' --seed 1 duel.json --json").json
    worse, same = (each["differences"]["us"] for each in result["changes"])
    assert worse["interval"][1] < 0 == same["difference"]


def test_offers_are_written_as_files_that_give_the_chance_stated(run):
    command = (
        "balance quickstart-street --win 0.5 --tolerance 0.1 --fights 200 --seed 1 --jobs 1 --write offer"
    )
    offer = run(f"{command} --json").json["offers"][0]
    again = run(f"simulate offer-1.yaml --fights 200 --seed {offer['seed']} --jobs 1 --json").json
    assert again["wins"]["coterie"] == offer["win"]
    assert "already exists" in run(command).err


def test_a_saved_fight_larger_than_any_other_import_can_come_on_standard_input(capsys, monkeypatch):
    saved = json.dumps(fracas.start("quickstart-starter", seed=1).to_dict())
    padded = f"{saved[:-1]}{' ' * (6 << 20)}}}"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(padded.encode())))
    assert main(["import", "-", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["combatants"][0]["name"] == "Nico"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs /dev/fd")
def test_a_saved_fight_is_read_once_so_it_can_come_through_a_pipe(run):
    reading, writing = os.pipe()
    with os.fdopen(writing, "w") as pipe:
        json.dump(fracas.start("quickstart-hunt", seed=1).to_dict(), pipe)
    with os.fdopen(reading):
        assert run(f"simulate /dev/fd/{reading} --fights 2 --jobs 1 --json").json["fights"] == 2


@pytest.mark.parametrize("extra", ["called_shot=elbow", "luck=1"])
def test_a_bad_extra_is_not_blamed_on_a_flag_that_does_not_exist(run, extra):
    ran = run(f"odds v5-rumble --actor Mara --action strike --target Brick --extra {extra}")
    assert ran.err.startswith(f"fracas: --extra {extra.partition('=')[0]}: ")
