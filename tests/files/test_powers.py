"""`powers:` as people write it, rightly and wrongly."""

import re

import pytest

import fracas

FILE = """\
rules: v5
powers:
  - name: Bone Splinter
    discipline: protean
    level: 3
    cost: 1
    use: action
    roll: {pool: [dexterity, protean], against: [stamina, athletics]}
    win:
      - {damage: margin, harm: aggravated}
      - {condition: loses_action}
  - name: Stone Fists
    discipline: potence
    level: 1
    use: always
    modifiers:
      - {damage: 2, when: [unarmed]}
combatants:
  - {name: Mara, side: us, disciplines: {protean: 3, potence: 1}, powers: [bone splinter, stone fists]}
  - {like: thug, side: them}
"""
HOUSE, CAST = FILE.split("combatants:")


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def to(content, name="crypt.yaml"):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return name

    return to


def helps(source, who="Mara"):
    return {each["name"]: each["help"] for each in fracas.start(source).details(who)["powers"]}


def test_a_power_is_described_from_its_entry(write):
    assert helps(write(FILE)) == {
        "Bone Splinter": "Protean 3, 1 Rouse check. Takes the action, on one target. Rolls Dexterity + Protean against "
        "Stamina + Athletics. On a win: aggravated damage of the margin; Loses action. A house rule.",
        "Stone Fists": "Potence 1. Always on. +2 damage (unarmed). A house rule.",
    }


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("use: action", "Use: ACTION"),
        ("loses_action", "Loses Action"),
        ("[dexterity, protean]", "Dexterity + Protean"),
        ("when: [unarmed]", "when: unarmed"),
        ("cost: 1", "cost: {rouse: 1}"),
        ("{damage: margin, harm: aggravated}", "{harm: aggravated, damage: margin}"),
        ("modifiers:\n      - ", "modifiers: "),
    ],
)
def test_another_way_of_writing_it_reads_the_same(old, new, write):
    assert fracas.load(write(FILE.replace(old, new))).to_dict() == fracas.load(write(FILE)).to_dict()


@pytest.mark.parametrize(
    ("old", "new", "line", "fix"),
    [
        ("use: action", "use: acton", 7, "Did you mean 'action'"),
        ("    use: action\n", "", 3, "'use' is missing"),
        ("discipline: protean", "discipline: protein", 4, "Did you mean 'protean'"),
        ("    discipline: protean\n", "", 4, "needs a 'discipline'"),
        ("cost: 1", "cost: {blood: 1}", 6, "rouse"),
        ("[dexterity, protean]", "[dextrity, protean]", 8, "Did you mean 'dexterity'"),
        ("    win:", "    wins:", 9, "Did you mean 'win'"),
        ("    win:", "    outcomes:", 9, "under 'win'"),
        ("damage: margin", "damage: margin * 2", 10, "times: 2"),
        ("harm: aggravated", "harm: lethal", 10, "aggravated"),
        ("harm: aggravated", "turns: 2", 10, "'turns' does not go with 'damage'"),
        ("loses_action", "lose_action", 11, "Did you mean 'loses_action'"),
        ("name: Stone Fists", "name: bone-splinter", 12, "Rename one"),
        ("use: always", "use: always\n    cost: 1", 16, "does not go with 'use: always'"),
        ("use: always", "use: reaction", 15, "needs a 'trigger'"),
        ("[unarmed]", "[unarmd]", 17, "Did you mean 'unarmed'"),
        ("[unarmed]", "[defence]", 17, "never holds here"),
        ("[unarmed]", "[fire, sunlight]", 17, "write one for each"),
        ("[unarmed]", "[unarmed], unless: [unarmed]", 17, "under 'when' too"),
        ("damage: 2,", "damage: margin,", 17, "no margin here"),
        ("level: 1", "description: Hard.", 14, "under 'note'"),
        ("against: [stamina, athletics]", "difficulty: stamina", 8, "under 'against'"),
        (
            "    roll: {pool: [dexterity, protean], against: [stamina, athletics]}\n    win:",
            "    outcomes:",
            9,
            "no margin",
        ),
        ("damage: 2,", "forbids: actions,", 17, "Remove 'when'"),
        ("damage: 2,", "damage: 2, dice: 1,", 17, "another modifier"),
        (
            "always\n    modifiers:\n      - {damage: 2, when: [unarmed]}",
            "attack\n    modifiers: {ignores: impairment}",
            16,
            "use: free",
        ),
        ("[bone splinter,", "[bone splintr,", 19, "Did you mean 'bone splinter'"),
    ],
)
def test_a_bad_entry_is_given_its_file_line_and_likely_fix(old, new, line, fix, write):
    with pytest.raises(fracas.FracasError, match=rf"crypt\.yaml, line {line}\b.*{re.escape(fix)}"):
        fracas.load(write(FILE.replace(old, new)))


@pytest.mark.parametrize(
    "name", ["Prowes", "Fleetness II", "Strike", "Surge", "Flee", "Wait", "Down", "[b]{x}</i>"]
)
def test_a_name_like_one_of_ours_is_a_power_of_its_own(name):
    entry = {"name": name, "use": "action", "outcomes": [{"damage": 2, "harm": "aggravated"}]}
    cast = [{"name": "Mara", "side": "us", "powers": [name]}, {"like": "thug", "side": "them"}]
    fight = fracas.start({"rules": "v5", "powers": [entry], "combatants": cast}, seed=1)
    (offer,) = [each for each in fight.prompts[0]["offers"] if each["help"]]
    assert offer["label"] == name
    odds = fracas.attack_odds(fight, "Mara", offer["action"], "Thug")
    assert odds["damage"]["Thug"] == {2: 1.0}
    assert {"strike", "flee", "wait"} < {
        each["action"] for each in fight.prompts[0]["offers"] if not each["help"]
    }


def test_an_encounter_changes_a_power_of_its_house_rules(write):
    write(HOUSE, "house.yaml")
    top = "rules: v5\nhouse_rules: house.yaml\npowers: [{name: bone splinter, cost: 2}]\ncombatants:"
    assert helps(write(top + CAST))["bone splinter"].startswith("Protean 3, 2 Rouse checks. Takes the action")


def test_an_encounter_that_is_written_out_keeps_its_powers(write):
    encounter = fracas.load(write(FILE))
    assert fracas.load(write(encounter.to_yaml(), "again.yaml")).to_dict() == encounter.to_dict()


def test_a_character_from_another_encounter_brings_its_powers_but_not_its_house_rules(write):
    write(FILE.replace("powers:\n", "powers:\n  - {name: prowess, cost: 3}\n", 1))
    rematch = write("rules: v5\ncombatants: [{file: crypt.yaml, name: Mara}]", "rematch.yaml")
    assert [each["name"] for each in fracas.load(rematch).to_dict()["powers"]] == [
        "Bone Splinter",
        "Stone Fists",
    ]
    assert fracas.check(rematch)["by_hand"] == {}


def test_two_files_that_differ_on_a_power_are_noted(write):
    write(FILE)
    write(FILE.replace("cost: 1", "cost: 2"), "other.yaml")
    both = "rules: v5\ncombatants: [{file: crypt.yaml, name: Mara}, {file: other.yaml, name: Thug}]"
    (note,) = fracas.check(write(both, "both.yaml"))["notes"]
    assert (note["name"], "Bone Splinter is left out" in note["warnings"][0]) == ("other.yaml", True)


def test_an_imported_sheet_can_name_the_encounters_own_power(write):
    write("Name,Strength,Potence,Powers\nMara,3,1,Prowes\n", "cast.csv")
    top = HOUSE.replace("Stone Fists", "Prowes")
    encounter = write(top + "combatants: [{file: cast.csv, side: us}]")
    assert list(helps(encounter)) == ["Prowes"]
    assert fracas.check(encounter)["notes"][0]["by_hand"] == []


def test_too_many_powers_are_refused():
    entries = [{"name": f"P{at}", "use": "always", "note": "x"} for at in range(501)]
    with pytest.raises(fracas.FracasError, match="limit of 500"):
        fracas.load({"rules": "v5", "powers": entries, "combatants": [{"name": "A", "side": "a"}]})


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ({"use": "action", "outcomes": [{"summon": "elder"}]}, "Takes the action. Summons one elder."),
        ({"use": "action", "outcomes": [{"heal": 2}]}, "on a friend or oneself. Heals the target of 2."),
        (
            {"use": "action", "targets": "all", "outcomes": [{"hunger": 1}]},
            "all who are chosen. +1 Hunger for the target.",
        ),
        ({"use": "free", "uses": 1, "outcomes": [{"damage": 2}]}, "damage of 2 (on the user)."),
        (
            {"use": "always", "trigger": "hit", "outcomes": [{"heal": 1, "to": "self"}]},
            "Heals the user of 1.",
        ),
        ({"use": "free", "lasts": "3 turns", "modifiers": [{"dice": -1}]}, "Lasts for 3 turns: -1 die."),
    ],
)
def test_a_description_says_to_whom_each_thing_happens(entry, said):
    cast = [{"name": "Mara", "side": "us", "powers": ["zap"]}, {"like": "thug", "side": "them"}]
    assert said in helps({"rules": "v5", "powers": [{"name": "Zap"} | entry], "combatants": cast})["Zap"]


def test_asking_the_odds_of_a_power_that_has_none_says_why(write):
    with pytest.raises(fracas.FracasError, match="Stone Fists has no odds of its own"):
        fracas.attack_odds(write(FILE), "Mara", "stone fists", "Thug")
