"""Disciplines and paths of users' own, and the words of the editions that have them."""

import pytest

import fracas

SALUBRI = """\
rules: {rules}
combatants:
  - {{like: neonate, name: Ithuriel, side: us, disciplines: {{valeren: {dots}}}}}
  - {{like: thug, side: them}}
"""
TOUCH = """\
powers:
  - name: Burning Touch
    discipline: valeren
    level: 3
    use: action
    targets: 1
    modifiers: [{dice: -2}]
"""
EDITIONS = ["v20", "classic", "larp"]


def powers_of(source):
    return [each["name"] for each in fracas.start(source).details("Ithuriel")["powers"]]


@pytest.mark.parametrize("rules", EDITIONS)
def test_a_discipline_with_no_powers_stands_on_the_sheet_and_is_left_to_the_storyteller(rules, write):
    path = write(SALUBRI.format(rules=rules, dots=3))
    assert fracas.load(path).to_dict()["combatants"][0]["disciplines"]["valeren"] == 3
    assert "valeren" in " ".join(fracas.check(path)["by_hand"]["Ithuriel"]).lower()


@pytest.mark.parametrize("rules", EDITIONS)
def test_the_dots_of_a_users_discipline_bring_its_powers_up_to_their_level(rules, write):
    enough = write(SALUBRI.format(rules=rules, dots=3) + TOUCH)
    assert "Burning Touch" in powers_of(enough)
    assert fracas.check(enough)["by_hand"] == {}
    assert "Burning Touch" not in powers_of(write(SALUBRI.format(rules=rules, dots=2) + TOUCH))


@pytest.mark.parametrize("rules", EDITIONS)
def test_a_slip_in_a_known_discipline_is_not_taken_for_a_new_one(rules, write):
    with pytest.raises(fracas.FracasError, match=r"(?s)line 3.*Did you mean 'celerity'"):
        fracas.load(write(SALUBRI.format(rules=rules, dots=3).replace("valeren", "celerty")))


@pytest.mark.parametrize(
    ("lines", "fix"),
    [
        (["use: free", "modifiers: [{dice: 1}]", "charges: 2"], "Add a 'trigger'"),
        (["use: action", "outcomes: [{damage: 1}]", "spends: {up_to: 3}"], "say what is spent"),
        (["use: action", "outcomes: [{damage: spent}]"], "Add 'spends'"),
        (["use: action", "outcomes: [{damage: 1}]", "takes: 2"], "only a power on oneself"),
        (["use: free", "modifiers: [{dice: 1}]", "upkeep: true"], "with a 'cost'"),
        (["use: free", "modifiers: [{dice: 1}]", "on_break: [{damage: 1}]"], "no tie to break"),
        (["use: action", "win: [{damage: 1}]", "roll: {pool: wits, their_at: wits}"], "needs 'against'"),
    ],
)
def test_a_word_that_could_never_take_effect_is_refused_with_its_line(lines, fix, write):
    text = (
        SALUBRI.format(rules="v20", dots=1)
        + "powers:\n  - name: Gift\n"
        + "".join(f"    {each}\n" for each in lines)
    )
    with pytest.raises(fracas.FracasError) as refusal:
        fracas.load(write(text))
    assert f"line {text.count(chr(10))}" in str(refusal.value)
    assert fix in str(refusal.value)


@pytest.mark.parametrize("rules", EDITIONS)
def test_a_built_in_power_can_be_handed_to_the_storyteller(rules):
    cast = [
        {"like": "neonate", "name": "Ana", "side": "us", "disciplines": {"presence": 2}},
        {"like": "thug", "side": "them"},
    ]
    encounter = {"rules": rules, "powers": [{"name": "Dread Gaze", "use": "by_hand"}], "combatants": cast}
    assert [name.lower() for name in fracas.check(encounter)["by_hand"]["Ana"]] == ["dread gaze"]
    with pytest.raises(fracas.FracasError, match="no odds"):
        fracas.attack_odds(encounter, "Ana", "dread gaze", "Thug")
