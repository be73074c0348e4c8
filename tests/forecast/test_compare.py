from statistics import NormalDist, mean, stdev

import pytest

import fracas
from fracas.forecast.changes import apply
from fracas.rules import find_ruleset


def changed(change, source="v5-starter"):
    encounter = fracas.load(source)
    return apply(find_ruleset(encounter.rules), encounter.to_dict(), change)


def cast(change, source="v5-starter"):
    return {spec["name"]: spec for spec in changed(change, source)["combatants"]}


@pytest.mark.parametrize(
    ("change", "names"),
    [
        ("Hunter count+1", ["Mara", "Hunter 1", "Hunter 2", "Hunter 3", "Guard dog"]),
        ("hunter count=1; guard-dog count+1", ["Mara", "Hunter 1", "Guard dog", "Guard dog 2"]),
        ("remove hunter-2", ["Mara", "Hunter 1", "Guard dog"]),
        ("remove Hunter; add ghoul count=2", ["Mara", "Guard dog", "Ghoul 1", "Ghoul 2"]),
    ],
)
def test_a_change_adds_and_removes_combatants(change, names):
    assert list(cast(change)) == names


def test_a_change_sets_raises_or_lowers_anything_on_a_sheet():
    people = cast(
        "Mara strength+1 melee+2 weapons+sword; hunter-1 stamina-1 weapons=club, rifle; all flee_at=0"
    )
    assert (people["Mara"]["traits"]["strength"], people["Mara"]["traits"]["melee"]) == (5, 2)
    assert [each["name"] for each in people["Mara"]["weapons"]] == ["knife", "sword"]
    assert [each["name"] for each in people["Hunter 1"]["weapons"]] == ["club", "rifle"]
    assert [people[f"Hunter {n}"]["traits"]["stamina"] for n in (1, 2)] == [2, 3]
    assert {spec["tactics"]["flee_at"] for spec in people.values()} == {0}


@pytest.mark.parametrize(
    ("change", "strengths"),
    [
        ("Hunter strength+1", [4, 4]),
        ("Hunter 2 strength=5", [3, 5]),
        ("remove Hunter; add bystander name=Hunter count=2 strength+1", [3, 3]),
    ],
)
def test_each_member_of_a_crowd_is_changed_once_and_alone(change, strengths):
    assert [cast(change)[f"Hunter {n}"]["traits"]["strength"] for n in (1, 2)] == strengths


def test_a_newcomer_joins_the_foes_unless_told_otherwise():
    assert cast("add ghoul side=coterie")["Ghoul"]["side"] == "coterie"
    ghoul = cast("add ghoul strength=5")["Ghoul"]
    assert (ghoul["side"], ghoul["traits"]["strength"]) == ("hunters", 5)


def with_foes(*foes):
    return {
        "rules": "v5",
        "combatants": [{"name": "Ana", "side": "us"}, *({"side": "them"} | f for f in foes)],
    }


def test_removing_someone_drops_only_the_fields_that_name_them():
    source = with_foes({"name": "ghoul"}, {"name": "Bo", "kind": "ghoul", "engaged_with": "ghoul"})
    bo = cast("remove ghoul", source)["Bo"]
    assert (bo["kind"], "engaged_with" in bo) == ("ghoul", False)


def test_a_copy_of_a_chronicles_character_is_a_stranger_to_it():
    people = cast("Bo count+1", with_foes({"name": "Bo", "character_id": "abc"}))
    assert [people[name].get("character_id") for name in ("Bo", "Bo 2")] == ["abc", None]


def test_a_change_with_no_name_is_a_house_rule():
    assert changed("core-book=true")["options"]["core_book"] is True


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("Maro strength+1", "Did you mean 'Mara'?"),
        ("Mara", "say what changes"),
        ("Mara strength+9", "out of range"),
        ("Mara strength+lots", "whole number"),
        ("Mara health+1", "Use health= instead"),
        ("Hunter count=500", "limit of 500"),
        ("remove hunters", "only one side"),
        ("add dragon", "unknown ready-made"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(change, message):
    with pytest.raises(fracas.FracasError, match="in the change") as refusal:
        changed(change)
    assert message in str(refusal.value)


def test_a_difference_and_its_interval_come_from_paired_fights():
    source, change, fights = "quickstart-starter", "Gunman count-1", 400
    other = fracas.load(changed(change, source))
    original = fracas.load(source)
    moved = [
        (fracas.retell(other, 3, n)["winner"] == "coterie")
        - (fracas.retell(original, 3, n)["winner"] == "coterie")
        for n in range(fights)
    ]
    reach = NormalDist().inv_cdf(0.975) * stdev(moved) / fights**0.5
    found = fracas.compare(source, [change], fights=fights, seed=3)["changes"][0]["differences"]["coterie"]
    assert found["difference"] == pytest.approx(mean(moved))
    assert found["interval"] == pytest.approx([mean(moved) - reach, mean(moved) + reach], abs=0.003)


def test_a_change_that_touches_no_roll_makes_no_difference_at_all():
    found = fracas.compare("v5-starter", "Mara finance=5", fights=50)["changes"][0]["differences"]["coterie"]
    assert found["interval"][0] < found["difference"] == 0 < found["interval"][1]
