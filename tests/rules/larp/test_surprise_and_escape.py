import pytest

import fracas
from tests.rules.larp.cast import LOSE, TIE, WIN, actors, ann, asked, blue, bob, encounter, wounds
from tests.scripted import Refused


@pytest.fixture
def ambush(fight):
    def make(attacker=None, **extras):
        table = fight(attacker or ann(), bob(["quick", "tough"]), opening_challenge=True)
        return table.says("Ann", "open", "strike", "Bob", surprise=True, **extras)

    return make


def opening(table):
    return table.until(lambda: table.scene.turn == 1)


def test_the_count_to_six_follows_the_trait_and_the_action(ambush):
    table = opening(ambush(ann(["brawny"])).dice(*WIN))
    assert [event.get("what", event["type"]) for event in table.events[:3]] == [
        "acted",
        "calls_surprise",
        "surprised",
    ]
    assert table.told("calls_surprise")[0]["detail"] == "Brawny"
    assert (table.questions[1].key, table.questions[1].seconds) == ("surprise", 6)


@pytest.mark.parametrize("half", [{"trait": "quick"}, {"action": "defend"}, {}])
def test_half_an_answer_does_not_stop_the_count(ambush, half):
    table = ambush()
    table.answers.append(("Bob", "surprise", {"action": "answer", "extras": half}))
    with pytest.raises(Refused, match="half_an_answer"):
        opening(table)


def test_a_full_answer_stops_the_count_and_is_the_defence(ambush):
    table = ambush().dice(*LOSE)
    table.answers.append(
        ("Bob", "surprise", {"action": "answer", "extras": {"trait": "tough", "action": "fists"}})
    )
    assert opening(table)["Ann"].damage() == 1
    assert (table.told("defends")[0]["detail"], asked(table, "defend")) == ("Tough", [])


def test_only_the_surprised_party_can_be_hurt(ambush):
    table = opening(ambush().dice(*LOSE))
    assert [offer.kind for offer in table.questions[2].offers] == ["defend", "relent"]
    assert table["Ann"].damage() == 0


@pytest.mark.parametrize(("active", "levels"), [(["unseen presence"], 1), ([], 0)])
def test_someone_surprised_cannot_use_celerity(fight, active, levels):
    table = fight(ann(9, obfuscate=2, active=active), bob(celerity=5)).says(
        "Bob", "spend", "spend", celerity=True
    )
    assert table.says("Ann", "declare", "strike", "Bob").dice(*TIE).turn()["Bob"].damage() == levels


def test_a_surprise_is_one_action_with_all_its_benefits_and_no_celerity(ambush):
    table = opening(
        ambush(ann(celerity=5, potence=5, protean=2, claws=True), item="claws").dice("bomb", "rock")
    )
    assert (actors(table), wounds(table["Bob"])) == (["Ann"], (0, 0, 2))


def test_a_surprise_spray_reaches_all_its_targets(fight):
    table = fight(ann(weapons=["shotgun"]), bob(), blue("Cy"), opening_challenge=True).dice(*WIN, *WIN)
    opening(table.says("Ann", "open", "shoot", "Bob", "Cy", surprise=True))
    assert (table["Bob"].lethal, table["Cy"].lethal) == (2, 2)


def test_the_narrator_enters_the_result_of_the_count_for_a_character_of_theirs():
    game = fracas.start(encounter(ann(), bob(), opening_challenge=True), seed=1)
    game.answer(game.prompts[0]["id"], "strike", extras={"surprise": True})
    (prompt,) = game.prompts
    assert (prompt["who"], prompt["question"], prompt["seconds"]) == ("Bob", "surprise", 6)
    game.answer(prompt["id"], "surprised")
    assert any(event.get("what") == "surprised" for event in game.events)


@pytest.mark.parametrize(
    ("feet", "obfuscated", "challenged", "bar"),
    [
        (25, False, False, "too_close"),
        (30, False, False, "too_close"),
        (31, False, False, ""),
        (25, True, False, ""),
        (40, False, True, "a_challenge_has_begun"),
        (40, True, True, "a_challenge_has_begun"),
    ],
)
def test_fair_escape_needs_distance_or_obfuscate_and_no_challenge(fight, feet, obfuscated, challenged, bar):
    alone = fracas.trial("larp", "fair_escape", feet=feet, obfuscated=obfuscated, challenged=challenged)
    assert alone["outcome"] == (bar or "escaped")
    table = fight(ann(weapons=["rifle"]), bob(distance=feet, obfuscated=obfuscated))
    if challenged:
        table.dice(*LOSE).rehearse("Ann", "shoot", "Bob")
    if bar:
        with pytest.raises(fracas.FracasError, match="no Fair Escape"):
            table.call("Bob", "fair_escape")
        with pytest.raises(Refused, match=bar):
            table.says("Bob", "declare", "fair_escape").turn()
    else:
        assert table.says("Bob", "declare", "fair_escape").turn()["Bob"].fate == "fled"


@pytest.mark.parametrize("obfuscated", [False, True])
@pytest.mark.parametrize(
    ("own", "pursuers", "escapes"), [(0, 1, False), (2, 3, False), (2, 2, True), (3, 1, True)]
)
def test_a_pursuers_celerity_foils_an_escape_unless_it_is_matched(fight, own, pursuers, escapes, obfuscated):
    alone = fracas.trial(
        "larp", "fair_escape", feet=40, celerity=own, pursuer_celerity=pursuers, obfuscated=obfuscated
    )
    assert alone["successes"] == escapes
    table = fight(ann(celerity=pursuers), bob(distance=40, celerity=own, obfuscated=obfuscated)).says(
        "Ann", "pursue", "yes"
    )
    if escapes:
        table.says("Bob", "match_speed", "yes")
    table.call("Bob", "fair_escape")
    assert (table["Bob"].out, table["Ann"].blood, table["Bob"].blood) == (escapes, 9, 10 - escapes)


def test_the_pursuer_may_let_them_go(fight):
    table = fight(ann(celerity=5), bob(distance=40, opens=True), opening_challenge=True)
    assert opening(table.says("Bob", "open", "fair_escape"))["Bob"].fate == "fled"


@pytest.mark.parametrize(
    ("place", "signs", "fate"),
    [
        ({}, LOSE, ""),
        ({"distance": 30}, LOSE, ""),
        ({"distance": 30}, WIN, "fled"),
        ({"distance": 31}, (), "fled"),
    ],
)
def test_leaving_a_combat_takes_a_challenge_against_a_foe_within_thirty_feet(fight, place, signs, fate):
    table = fight(ann(), bob(**place), virtue_tests="automatic").says("Bob", "declare", "flee")
    assert table.dice(*signs).turn()["Bob"].fate == fate
