"""The names under a V5 sheet's `powers` and `active`: how they match, and what is said of those that do not."""

import re

import pytest

import fracas

FILE = """\
rules: v5
combatants:
  - name: Mara
    side: us
    disciplines: {{{dots}}}
    {key}:
{names}
  - {{like: thug, side: them}}
"""
GUARDED = [
    *["Rapid Reflexes", "Fleetness", "Blink", "Unerring Aim", "Lightning Strike"],
    *["Resilience", "Unswayable Mind", "Toughness", "Defy Bane", "Flesh of Marble", "Prowess from Pain"],
    *["Lethal Body", "Prowess", "Fist of Caine", "Feral Weapons"],
]


def sheet(*names, dots="", key="powers"):
    """The first name is on line 7."""
    return FILE.format(dots=dots, key=key, names="\n".join(f"      - {name}" for name in names))


def warnings(source):
    return [text for note in fracas.check(source)["notes"] for text in note.get("warnings", [])]


def held(source):
    return {each["name"]: each["help"] for each in fracas.start(source, seed=1).details("Mara")["powers"]}


def left_out(source):
    """What a check and a forecast each say has no rule."""
    return fracas.check(source)["by_hand"], fracas.simulate(source, fights=2, seed=1)["powers_left_out"]


@pytest.mark.parametrize(
    ("name", "dots", "fix"),
    [
        ("Dread Gaze", "", "'disciplines: {presence: 3}'"),
        ("Dread Gaze", "presence: 2", "'disciplines: {presence: 3}'"),
        ("Spark of Rage", "potence: 3", "'disciplines: {presence: 3}'"),
        ("Crash Down", "potence: 4", "the power Soaring Leap"),
    ],
)
def test_a_power_without_what_it_needs_is_offered_with_a_warning(name, dots, fix, write):
    file = write(sheet("Cat's Grace", name, dots=f"celerity: 1, {dots}").replace("thug", "Caitiff"))
    (warning,) = warnings(file)
    assert re.match(rf"crypt\.yaml, line 8\b.*{name} needs {re.escape(fix)}", warning)
    assert name in [offer["label"] for offer in fracas.start(file, seed=1).prompts[0]["offers"]]
    assert fracas.check(file)["by_hand"] == {}


def test_a_power_with_all_that_it_needs_has_no_warning(write):
    names = ["Crash Down", "Soaring Leap", "Spark of Rage"]
    assert warnings(write(sheet(*names, dots="potence: 4, presence: 3"))) == []


def test_a_group_is_warned_once(write):
    assert len(warnings(write(sheet("Awe").replace("side: us", "side: us\n    count: 4")))) == 1


@pytest.mark.parametrize("entry", ["side: us", "side: us, name: Renamed", "side: us, count: 3"])
@pytest.mark.parametrize(
    ("name", "content"), [("cast.csv", "Name,Strength,Powers\nMara,3,Awe\n"), ("cast.yaml", sheet("Awe"))]
)
def test_a_character_from_another_file_is_warned_once(name, content, entry, write):
    write(content.replace("  - {like: thug, side: them}\n", ""), name)
    file = write(f"rules: v5\ncombatants: [{{file: {name}, {entry}}}]")
    assert sum("Awe needs" in each for each in warnings(file)) == 1


def test_a_near_miss_of_a_newer_name_is_a_warning_and_is_left_by_hand(write):
    file = write(sheet("Dread Gase", dots="presence: 3"))
    (warning,) = warnings(file)
    assert re.match(r"crypt\.yaml, line 7\b.*Did you mean 'dread gaze'", warning)
    assert left_out(file) == ({"Mara": ["Dread Gase"]},) * 2
    assert "Dread Gaze" not in held(file)


@pytest.mark.parametrize("name", GUARDED)
def test_a_slip_in_a_guarded_name_is_refused(name, write):
    with pytest.raises(fracas.FracasError, match=rf"crypt\.yaml, line 7\b.*Did you mean '{name.lower()}'"):
        fracas.load(write(sheet(name[:-2] + name[-1])))


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("DREAD GAZE", "Dread Gaze"),
        ("dread-gaze", "Dread Gaze"),
        ("dread_gaze", "Dread Gaze"),
        ("Oblivion's Sight", "Oblivion's Sight"),
        ("Oblivion\u2019s Sight", "Oblivion's Sight"),
        ("Oblivions Sight", "Oblivion's Sight"),
        ("Half Living Conductor", "Half-Living Conductor"),
        ("Forgetful Mind", "The Forgetful Mind"),
        ("The Fist of Caine", "Fist of Caine"),
        ("Mesmerise", "Mesmerize"),
        ("Obeah", "Panacea"),
        ("Feral Claws", "Feral Weapons"),
    ],
)
def test_another_spelling_or_an_older_name_is_the_same_power(written, name, write):
    file = write(sheet(written))
    assert list(held(file)) == [name]
    assert not [each for each in warnings(file) if "unknown" in each]


def test_a_power_of_ones_own_outranks_an_older_name(write):
    own = "powers: [{name: Obeah, use: always, modifiers: [{dice: 2}]}]\n"
    file = write(sheet("Obeah") + own)
    assert list(held(file)) == ["Obeah"]
    assert "+2 dice" in held(file)["Obeah"]
    assert warnings(file) == []


def test_a_power_that_does_nothing_in_a_fight_is_not_said_to_be_left_out(write):
    assert left_out(write(sheet("Cat's Grace", "Uncanny Grip", dots="celerity: 1, potence: 3"))) == ({}, {})


@pytest.mark.parametrize("name", ["Exuberance", "Hornet Breath"])
def test_a_power_for_the_storyteller_or_an_unknown_one_is_said_to_be_left_out(name, write):
    file = write(sheet("Prowess", name, dots="potence: 3"))
    assert left_out(file) == ({"Mara": [name]},) * 2
    assert warnings(file) == []


@pytest.mark.parametrize(
    ("name", "fix"),
    [
        ("Firewaker", "Did you mean 'Firewalker'"),
        ("Toughnes", "Did you mean 'Toughness'"),
        ("Hornet Breath", "unknown power"),
        ("Lethal Body", "Move it to 'powers'"),
        ("Dread Gaze", "Move it to 'powers'"),
    ],
)
def test_a_name_that_cannot_be_active_is_refused_with_its_line(name, fix, write):
    with pytest.raises(fracas.FracasError, match=rf"crypt\.yaml, line 8\b.*{fix}"):
        fracas.load(write(sheet("Firewalker", name, dots="blood_sorcery: 3", key="active")))
