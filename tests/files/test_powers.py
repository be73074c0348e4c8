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


def helps(source, who="Mara"):
    return {each["name"]: each["help"] for each in fracas.start(source).details(who)["powers"]}


def test_a_power_is_described_from_its_entry(write):
    assert helps(write(FILE)) == {
        "Bone Splinter": "Protean 3, 1 Rouse check. Takes the action, on one target. Rolls Dexterity + Protean against "
        "Stamina + Athletics. On a win: the target takes Aggravated damage equal to the margin "
        "and loses an action. Standing: a house rule.",
        "Stone Fists": "Potence 1. Always on. +2 damage with unarmed attacks. Standing: a house rule.",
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


HURTS = ["use: action", "outcomes: [{damage: 1}]"]
ROLLS = ["use: action", "roll: {pool: [wits, occult], against: [resolve]}", "win: [{damage: 1}]"]
LASTS = ["use: free", "modifiers: [{dice: 1}]"]


def zap(lines):
    """A file whose one power has these lines, the first of which is line 5."""
    top = "rules: v5\ncombatants: [{name: Mara, side: us, powers: [zap]}]\npowers:\n  - name: Zap\n"
    return top + "".join(f"  {line}\n" if line.startswith("- ") else f"    {line}\n" for line in lines)


def doing(outcome):
    return ["use: action", f"outcomes: [{{{outcome}}}]"]


def resisted(use, roll):
    return [f"use: {use}", "win: [{heal: 1}]", f"roll: {{pool: [wits], {roll}}}"]


@pytest.mark.parametrize(
    ("lines", "fix"),
    [
        (["like: prowes"], "Did you mean 'prowess'"),
        (["like: [prowess]"], "one word"),
        (["like: prowess", "targets: 2"], "does not go with 'use: free'"),
        (["like: zap"], "circle"),
        ([*HURTS, "like: zap"], "circle"),
        ([*HURTS, "ways:", "  - name: hard", "    cots: 2"], "Did you mean 'cost'"),
        ([*HURTS, "ways:", "  - name: hard", "    outcomes: [{damage: 2, harm: lethal}]"], "aggravated"),
        (
            [*HURTS, "ways:", "  - {name: hard, cost: 2}", "  - {name: sly, win: [{damage: 1}]}"],
            "needs a 'roll'",
        ),
        ([*HURTS, "ways:", "  - {name: hard, like: prowes}"], "Did you mean 'prowess'"),
        ([*HURTS, "ways:", "  - {cost: 2}"], "Give it a name"),
        ([*HURTS, "ways:", "  - {name: hard, ways: [{name: harder}]}"], "unknown key 'ways'"),
        ([*HURTS, "ways:", "  - {name: hard, cost: 2}", "  - {name: Hard, cost: 3}"], "Rename one"),
        ([*HURTS, "ways:", "  - {name: hard, cost: 2, also: [Zip]}"], "'also'"),
        ([*HURTS, "ways:", "  - {name: hard, cost: 2, innate: true}"], "'innate'"),
        ([*HURTS, "ways: hard"], "'key: value' pairs"),
        ([*HURTS, "before: [{damage: 1}]"], "goes under 'outcomes'"),
        ([*ROLLS, "before: [{damge: 1}]"], "Did you mean 'damage'"),
        ([*ROLLS, "before: [{damage: margin}]"], "no margin here"),
        ([*HURTS, "requires: [eye_contct]"], "Did you mean 'eye_contact'"),
        (["use: always", "modifiers: [{dice: 1}]", "requires: [speech]"], "Put it in the modifier"),
        (["use: condition", "modifiers: [{dice: 1}]", "requires: [speech]"], "Put it in the modifier"),
        (["use: always", "modifiers: [{damage: 1, requires: [speech]}]"], "does not go with 'damage'"),
        ([*LASTS, "while: prowes"], "Did you mean 'prowess'"),
        ([*LASTS, "while: zap"], "itself"),
        ([*LASTS, "tied_to: prowes"], "Did you mean 'prowess'"),
        ([*HURTS, "tied_to: prowess"], "only 'modifiers' and a 'weapon' last"),
        (["use: always", "modifiers: [{dice: 1}]", "tied_to: prowess"], "does not go with 'use: always'"),
        ([*HURTS, "modifiers: [{dice: -1}]", "retest: true"], "needs a 'roll'"),
        ([*ROLLS, "retest: true"], "only 'modifiers' and a 'weapon' last"),
        ([*ROLLS, "modifiers: [{dice: -1}]", "retest: maybe"], "true or false"),
        ([*ROLLS, "modifiers: [{dice: -1}]", "retest: {dificulty: 2}"], "Did you mean 'difficulty'"),
        (["use: free", "lends: [prowes]"], "Did you mean 'prowess'"),
        (["use: free", "lends: [down]"], "power"),
        (["use: attack", "lends: [prowess]"], "use: free"),
        (doing("starts: prowes"), "Did you mean 'prowess'"),
        (doing("starts: lethal body"), "is not 'use: free'"),
        (doing("starts: prowess, turns: 2"), "does not go with 'starts'"),
        (doing("ends: prowes"), "Did you mean 'prowess'"),
        (doing("damage: 1, count: 2"), "Add 'to: friends'"),
        (doing("summon: thug, count: 2"), "give 'amount'"),
        (doing("damage: 1, to: others, count: 0"), "Use 1 to"),
        (doing("stop: false"), "Remove the outcome"),
        (doing("stop: soon"), "true or false"),
        (doing("stop: true, to: others"), "Remove 'to'"),
        (doing("stop: true, damage: 1"), "another outcome"),
        (doing("damage: 1, when: [paid]"), "may_pay"),
        ([*LASTS, "expiry: [{damage: 1}]"], "Give one under 'lasts'"),
        ([*LASTS, "lasts: 2", "expiry: [{damge: 1}]"], "Did you mean 'damage'"),
        ([*LASTS, "lasts: 2", "expiry: [{damage: margin}]"], "no margin here"),
        (resisted("action", "against_best: true"), "needs 'against'"),
        (resisted("free", "against: [wits], against_best: true"), "'use: action'"),
        (resisted("action", "against: [wits], against_best: wits"), "true or false"),
        (resisted("action", "wins_ties: true"), "needs 'against'"),
        ([*HURTS, "most_affected: 2"], "needs a 'roll'"),
        ([*HURTS, "on_fall: [{damage: 1}]"], "only 'modifiers' and a 'weapon' last"),
        ([*LASTS, "whole_turn: true"], "use action"),
        ([*LASTS, "stacks: true"], "use condition"),
        ([*LASTS, "excludes: [prowes]"], "Did you mean 'prowess'"),
        ([*LASTS, "needs: [prowes]"], "Did you mean 'prowess'"),
        ([*LASTS, "needs: [down]"], "power"),
        ([*LASTS, "amalgam: {potense: 2}"], "Did you mean 'potence'"),
        ([*LASTS, "until: [fired]"], "'trigger'"),
        ([*LASTS, "spares: down"], "target"),
        ([*LASTS, "only_under: down"], "target"),
        ([*LASTS, "once_each: true"], "target"),
        ([*LASTS, "innate: true"], "'level'"),
    ],
    ids=lambda each: each[-1].strip() if isinstance(each, list) else "",
)
def test_a_fault_in_an_entrys_last_line_is_given_that_line_and_a_likely_fix(lines, fix, write):
    with pytest.raises(
        fracas.FracasError, match=rf"crypt\.yaml, line {4 + len(lines)}: \S+: .*{re.escape(fix)}"
    ):
        fracas.load(write(zap(lines)))


def test_two_powers_that_are_like_each_other_are_refused(write):
    with pytest.raises(fracas.FracasError, match=r"crypt\.yaml, line [57]\b.*circle"):
        fracas.load(write(zap(["like: zip", "- name: Zip", "like: zap"])))


def test_a_power_can_be_like_one_way_of_another(write):
    assert "Aggravated" in helps(write(zap(["like: Panacea (aggravated)"])))["Zap"].title()


@pytest.mark.parametrize(
    "lines",
    [
        ["like: prowess", "cost: 2"],
        ["like: zip", "cost: 3", "- name: Zip", "like: dread gaze"],
        [*ROLLS, "ways: [{name: hard, cost: 2, win: [{damage: 3}]}, {name: strong, like: prowess}]"],
        ["like: panacea", "ways: [{name: cheap, cost: 0}]"],
    ],
)
def test_likes_and_ways_are_the_same_after_writing_out_and_reading_back(lines, write):
    def offers(source):
        data = fracas.load(source).to_dict()
        data["combatants"].append({"like": "thug", "side": "them"})
        return helps(data), fracas.start(data, seed=1).prompts[0]["offers"]

    encounter = fracas.load(write(zap(lines)))
    assert encounter.to_dict()["powers"][0].keys() & {"like", "ways"}
    for again in (write(encounter.to_yaml(), "again.yaml"), encounter.to_dict()):
        assert fracas.load(again).to_dict() == encounter.to_dict()
        assert offers(again) == offers(encounter)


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
        (
            {"use": "action", "outcomes": [{"heal": 2}]},
            "on a friend or oneself. Heals the target of 2 Superficial damage.",
        ),
        (
            {"use": "action", "targets": "all", "outcomes": [{"hunger": 1}]},
            "all who are chosen. +1 Hunger for the target.",
        ),
        ({"use": "free", "uses": 1, "outcomes": [{"damage": 2}]}, "The user takes 2 Superficial damage."),
        (
            {"use": "always", "trigger": "hit", "outcomes": [{"heal": 1, "to": "self"}]},
            "Heals the user of 1 Superficial damage.",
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
