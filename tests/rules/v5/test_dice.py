import pytest

import fracas
from tests.rules.v5.cast import MORTAL, fight, health, hits, offered, person, willpower


@pytest.mark.parametrize(
    ("faces", "hunger", "difficulty", "successes", "outcome"),
    [
        ([5, 6], 0, 1, 1, "success"),
        ([5, 6], 0, 2, 1, "failure"),
        ([10, 7], 1, 2, 2, "success"),
        ([10, 10, 7], 0, 1, 5, "critical"),
        ([10, 10, 10], 0, 1, 5, "critical"),
        ([10, 10, 10, 10], 0, 1, 8, "critical"),
        ([10, 10], 1, 3, 4, "messy_critical"),
        ([10, 10, 10], 1, 3, 5, "messy_critical"),
        ([10, 10], 1, 5, 4, "failure"),
        ([2, 3, 1], 1, 1, 0, "bestial_failure"),
        ([7, 1], 1, 2, 1, "bestial_failure"),
        ([7, 1], 1, 1, 1, "success"),
        ([1, 3], 1, 1, 0, "total_failure"),
        ([1, 3], 4, 1, 0, "bestial_failure"),
    ],
)
def test_a_roll_is_read_as_the_book_reads_it(faces, hunger, difficulty, successes, outcome):
    rolled = fracas.roll("v5", len(faces), faces=faces, hunger=hunger, difficulty=difficulty)
    assert (rolled["successes"], rolled["outcome"]) == (successes, outcome)


def test_hunger_6_is_refused():
    with pytest.raises(fracas.FracasError):
        fracas.roll("v5", 7, hunger=6)
    with pytest.raises(fracas.FracasError):
        fracas.load({"rules": "v5", "combatants": [person("Ann", hunger=6)]})


@pytest.mark.parametrize("kind", ["mortal", "ghoul"])
def test_only_a_vampire_may_have_hunger(kind):
    with pytest.raises(fracas.FracasError, match="no Hunger"):
        fracas.load({"rules": "v5", "combatants": [person("Ann", kind=kind, hunger=1)]})


def test_a_pool_smaller_than_hunger_is_all_hunger_dice_and_a_mortal_has_none(scripted):
    table = fight(scripted, {"hunger": 4, "traits": {"strength": 1, "brawl": 1}}, MORTAL)
    table.dice(hits(0, 2), hits(0)).rehearse("Ann", "strike", "Bob")
    assert [roll["marked"] for roll in table.told("rolled")] == [2, 0]


def test_no_penalty_takes_a_pool_below_one_die(scripted):
    table = fight(scripted, {"superficial": 6, "traits": {"strength": 1, "brawl": 0}})
    table.dice([3], hits(0)).rehearse("Ann", "strike", "Bob")


def test_a_specialty_adds_one_die(scripted):
    assert len(fracas.roll("v5", 3, specialty=True)["faces"]) == 4
    table = fight(scripted, {"specialties": ["boxing"]})
    table.dice(hits(0, 6), hits(0)).rehearse("Ann", "strike", "Bob", specialty="boxing")


@pytest.mark.parametrize(
    ("faces", "dodged", "omen"),
    [([10, 3, 3, 3, 10], 1, "messy_critical"), ([2, 3, 3, 3, 1], 1, "bestial_failure")],
)
def test_the_beast_brings_no_frenzy_test_and_nothing_unasked(scripted, faces, dodged, omen):
    table = fight(scripted).dice(faces, hits(dodged)).rehearse("Ann", "strike", "Bob")
    ann = table["Ann"]
    assert table.told(omen)
    assert table.questions[-1].for_storyteller
    assert (ann.frenzy, ann.hunger, ann.stains, health(ann)) == ("none", 1, 0, (0, 0))


@pytest.mark.parametrize(
    ("price", "after"),
    [
        ("stain", (1, 1, 0)),
        ("more_hunger", (0, 2, 0)),
        ("aggravated_wound", (0, 1, 1)),
        ("masquerade_breach", (0, 1, 0)),
        ("other", (0, 1, 0)),
    ],
)
def test_the_storyteller_picks_the_consequence_of_a_messy_win(scripted, price, after):
    table = fight(scripted).says("Ann", "messy_critical", price)
    ann = table.dice([10, 3, 3, 3, 10], hits(0)).rehearse("Ann", "strike", "Bob")["Ann"]
    assert (ann.stains, ann.hunger, ann.aggravated) == after
    assert health(table["Bob"]) == (2, 0)


def test_a_dodge_that_holds_by_a_tie_is_no_bestial_failure(scripted):
    table = fight(scripted).dice(hits(1), [7, 3, 3, 3, 1]).rehearse("Ann", "strike", "Bob")
    assert not table.told("bestial_failure")


def test_willpower_rerolls_three_dice_once_and_is_never_halved(scripted):
    table = fight(scripted, {}, MORTAL, core_book=True).says("Ann", "reroll", "reroll_failures")
    table.dice(hits(0), hits(0), hits(3, 3)).rehearse("Ann", "strike", "Bob")
    assert (willpower(table["Ann"]), health(table["Bob"])) == ((1, 0), (2, 0))
    assert [each.who for each in table.questions if each.key == "reroll"] == [table["Ann"], table["Bob"]]


@pytest.mark.parametrize(("hunger", "rerolled"), [(3, [[3, 3]]), (5, [])])
def test_hunger_dice_are_never_rerolled(scripted, hunger, rerolled):
    table = fight(scripted, {"hunger": hunger}).edit(
        "always", who="Ann", question="reroll", action="reroll_failures"
    )
    table.dice(hits(0), hits(0), *rerolled).rehearse("Ann", "strike", "Bob")


def test_an_ordinary_ten_may_be_rerolled_to_escape_a_messy_critical(scripted):
    table = fight(scripted, {}, MORTAL).says("Ann", "reroll", "reroll_chosen", tens="1")
    table.dice([10, 3, 3, 3, 10], hits(0), [7]).rehearse("Ann", "strike", "Bob")
    assert health(table["Bob"]) == (2, 0)
    assert not table.told("messy_critical")


def test_a_spend_on_a_full_track_turns_a_box_aggravated(scripted):
    table = fight(scripted, {"willpower_superficial": 6}).says("Ann", "reroll", "reroll_failures")
    table.dice(hits(0), hits(0), hits(0, 3)).rehearse("Ann", "strike", "Bob")
    assert willpower(table["Ann"]) == (5, 1)


def test_an_all_aggravated_track_cannot_pay(scripted):
    table = fight(scripted, {"willpower_aggravated": 6, "superficial": 6})
    table.says("Ann", "declare", "strike", "Bob").dice(hits(0, 3), hits(0)).turn()
    assert "ignore_pain" not in offered(table, "declare", "Ann")["strike"].extras
    assert [each.who for each in table.questions if each.key == "reroll"] == [table["Bob"]]


def test_willpower_ignores_health_penalties_for_one_turn(scripted):
    table = fight(scripted, {"superficial": 6})
    table.says("Ann", "declare", "strike", "Bob", ignore_pain=True).dice(hits(0, 5), hits(0)).turn()
    table.says("Ann", "declare", "strike", "Bob").dice(hits(0, 3), hits(0)).turn()
    assert willpower(table["Ann"]) == (1, 0)


def test_the_tracks_come_from_the_traits(scripted):
    sheet = fight(scripted, {"traits": {"stamina": 4, "composure": 1, "resolve": 2}})["Ann"].sheet
    assert (sheet.health, sheet.willpower) == (7, 3)


def test_more_hunger_is_no_price_for_someone_who_has_no_hunger(scripted):
    brute = {"name": "Brute", "use": "always", "modifiers": [{"grants": ["always_messy"]}]}
    table = scripted("v5", person("Ann", **MORTAL, powers=["Brute"]), person("Bob"), powers=[brute])
    table.dice([10, 10, 3, 3, 3], hits(0)).rehearse("Ann", "strike", "Bob")
    [asked] = [each for each in table.questions if each.key == "messy_critical"]
    assert "more_hunger" not in [offer.kind for offer in asked.offers]
