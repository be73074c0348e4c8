"""`fracas rules RULES NAME`, and the warnings about a sheet's powers."""

import re

import pytest

import fracas
from fracas.play import lookup
from fracas.play.wording import Words
from fracas.rules import find_ruleset

RULESETS = ["v5", "v20", "classic", "quickstart", "larp"]


def test_a_power_shows_its_cost_pool_effect_and_standing(run):
    assert run("rules v5 extinguish vitae").said == (
        "Extinguish Vitae Blood Sorcery 2, 1 Rouse check. Takes the action, on one target. Only on vampires. "
        "Rolls Intelligence + Blood Sorcery against Stamina + Composure. On a win: +1 Hunger for the target. "
        "On a critical, also: +1 Hunger for the target. Standing: from the rules."
    )


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("v5 obeah", "Panacea (also Obeah) Auspex 2, with Fortitude 1"),
        ("v5 COMPEL", "Compel (drop it): On a win: the target loses an action and gets Disarmed."),
        ("v5 'compel (get down)'", "Compel (get down) Dominate 1, no cost."),
        ("v5 subsume the spirit", "(famulus): Animalism 4, no cost. Only on the user's famulus."),
        ("v5 quell-the-beast", "Quelled: They cannot Surge"),
        ("v5 cloud memory", "Dominate 1. Does nothing in a fight."),
        ("v5 dazzled", "A condition. Lasts through the next action: -3 dice"),
        ("v5 dominate", "Level 2 Dementation: 1 Rouse check. Manipulation + Dominate against Composure"),
        ("v5 dominate", "The Storyteller applies it by hand: The Stolen Voice."),
        ("v5 brujah", "Brujah Bane Always on. Dice down by Bane Severity on fury frenzy tests."),
        ("v5 brujah", "Brujah Compulsion A condition. Lasts for the scene: -2 dice."),
        ("v5 assamite", "Ready-made, for `like: Banu Haqim`"),
        ("v5 thin-blood", "Weak Beast Always on. They frenzy only when a power causes it."),
        ("v5 werewolf", "War Form"),
        ("v5 molotov", "difficulty 4, uses 1; on a hit, the target is Burning (amount: 2)"),
        ("v5 kevlar", "Armour kevlar rating 4"),
        ("v5 thug", "weapons: [club]"),
        ("larp potence", "Puissance Potence 5."),
    ],
)
def test_anything_with_a_name_can_be_looked_up(run, name, shown):
    assert shown in run(f"rules {name}").said


def test_what_is_looked_up_comes_as_json_too(run):
    found = run("rules v5 mesmerize --json").json
    (entry,) = found.pop("entries")
    assert found == {"rules": "v5", "weapons": {}, "armor": {}, "foes": {}}
    assert (entry["name"], entry["use"], entry["discipline"], entry["level"]) == (
        "Mesmerize",
        "action",
        "dominate",
        2,
    )
    assert "Manipulation + Dominate against Intelligence + Resolve" in entry["text"]
    assert list(entry["ways"]) == ["leave"]
    assert run("rules v5 sword --json").json["weapons"] == {"sword": {"damage": 3, "piercing": True}}


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("dred gaze", "Did you mean 'Dread Gaze'?"),
        ("domnate", "Did you mean 'Dominate'?"),
        ("shotgn", "Did you mean 'shotgun'?"),
        ("qqqq", "`fracas rules v5` lists what there is."),
    ],
)
def test_an_unknown_name_gets_a_suggestion(run, name, hint):
    assert run(f"rules v5 {name}") == (2, "", f"fracas: v5 has nothing called {name!r}. {hint}\n")


def test_a_long_list_of_powers_gives_only_their_names(run):
    said = run("rules v5").said
    assert "Dominate 1 Compel, Slavish Devotion; 2 Dementation, Mesmerize;" in said
    assert "Standing:" not in said


@pytest.mark.parametrize("rules", RULESETS)
def test_all_that_a_ruleset_describes_is_found_by_name_and_in_words(rules):
    ruleset, described = find_ruleset(rules), fracas.describe(rules)
    words = Words(ruleset)
    for part in ("weapons", "armor", "foes"):
        assert [
            name for name in described[part] if name not in lookup.look_up(ruleset, words, name)[part]
        ] == []
    for name in (*described["powers"], *described["conditions"]):
        entries = lookup.look_up(ruleset, words, name)["entries"]
        assert entries, name
        for entry in entries:
            said = " ".join([entry["text"], *entry["ways"].values(), *entry["named"].values()])
            power = words.powers.find(entry["name"])
            said += f" {words.summary(power)}" if power else ""
            assert entry["text"]
            assert not re.search(r"[_{}\[\]]|None|  | [,.;]|\.\.|\(\)", re.sub(r"`\w+`", "x", said)), said


@pytest.mark.parametrize(
    "command",
    [
        "play duel.json --auto",
        "odds duel.json --actor Ana --target Bo",
        "simulate duel.json --fights 5 --jobs 1",
        "compare duel.json 'Bo strength+1' --fights 5 --jobs 1",
        "compare v5-starter duel.json --fights 5 --jobs 1",
        "balance duel.json --fights 8 --jobs 1 --pin ratings",
        "import duel.json --csv",
    ],
)
def test_a_command_that_loads_an_encounter_warns_once_of_a_power_without_its_dots(run, duel, command):
    duel(ana={"disciplines": {"dominate": 1}, "powers": ["mesmerize"]})
    ran = run(command)
    assert (ran.status, ran.err.count("Mesmerize needs 'disciplines: {dominate: 2}' or higher")) == (0, 1)
    assert "Mesmerize needs" not in ran.out


def test_check_reports_a_missing_prerequisite_and_passes(run, duel):
    duel(ana={"disciplines": {"celerity": 3}, "powers": ["weaving"]})
    ran = run("check duel.json")
    assert ran.status == 0
    assert "Weaving needs the power Rapid Reflexes." in ran.said
    assert "Rapid Reflexes" in run("check duel.json --json").json["notes"][0]["warnings"][0]


def test_a_sheet_that_is_changed_in_play_is_warned_of_once(run, duel):
    duel()
    ran = run("play duel.json", "sheet ana powers=+mesmerize", "sheet ana strength=3")
    assert ran.said.count("Ana: Mesmerize needs 'disciplines: {dominate: 2}' or higher") == 1
