import pytest

import fracas
from tests.rules.larp.cast import LOSE, TIE, WIN, ann, asked, blue, bob, red, to_step
from tests.rules.larp.powers.using import counts, hit, in_force, menu, on, pays, tied

UNSEEN = {"obfuscate": 2, "active": ["unseen presence"]}


def calls(table, who="Ann"):
    return {offer.item or offer.kind: offer.barred for offer in table.scene.calls(table[who], False)}


def test_cloak_of_shadows_needs_cover_and_to_be_begun_before_any_challenge(fight):
    assert "cloak_of_shadows" not in calls(fight(ann(obfuscate=1), bob()))
    table = fight(ann(obfuscate=1, cover="some"), bob())
    assert "cloak_of_shadows" in calls(table)
    with pytest.raises(fracas.FracasError):
        pays(hit(table, "Bob", "Ann"), "cloak_of_shadows").turn()


def test_the_cloaked_cannot_be_targeted_until_they_move(fight):
    table = fight(ann(obfuscate=1, cover="some"), bob(distance=5)).call(
        "Ann", "activate", item="cloak_of_shadows"
    )
    assert "strike" not in menu(table, "Bob", 5)
    table.says("Ann", "declare", "move", "Bob", steps=1).turn()
    assert menu(table, "Bob", 5)["strike"] == ["Ann"]


def test_unseen_presence_lasts_through_a_walk(fight):
    table = fight(ann(**UNSEEN), bob(distance=20)).says("Ann", "declare", "move", "Bob").turn()
    assert (table["Ann"].distance, in_force(table["Ann"])) == (9, ["unseen_presence"])


def test_an_attack_from_hiding_calls_surprise_and_ends_the_hiding(fight):
    table = fight(ann(**UNSEEN), bob()).says("Ann", "declare", "strike", "Bob").dice(*LOSE).turn()
    defence = next(each for each in table.questions if each.key == "defend")
    assert ([offer.kind for offer in defence.offers], in_force(table["Ann"])) == (["defend", "relent"], [])
    assert asked(table, "surprise") == ["Bob"]


def test_a_full_answer_still_stops_the_count_of_an_attack_from_hiding(fight):
    table = fight(ann(**UNSEEN), bob())
    table.answers.append(
        ("Bob", "surprise", {"action": "answer", "extras": {"trait": "a_trait", "action": "fists"}})
    )
    assert (hit(table, signs=LOSE)["Ann"].bashing, table.told("surprised")) == (1, [])


def test_a_power_from_hiding_is_a_surprise_too(fight):
    assert on(fight(ann(dominate=1, **UNSEEN), bob()), "command").told("surprised")


def test_unseen_presence_allows_fair_escape_within_thirty_feet_until_a_challenge(fight):
    table = fight(ann(obfuscate=2), bob(distance=25), red("Cy", distance=25))
    assert calls(table)["fair_escape"] == "too_close"
    assert calls(table.call("Ann", "activate", item="unseen_presence"))["fair_escape"] == ""
    assert calls(hit(table, "Cy"))["fair_escape"] == "a_challenge_has_begun"


def test_cloak_of_shadows_allows_no_fair_escape(fight):
    table = fight(ann(obfuscate=1, cover="some", active=["cloak of shadows"]), bob(distance=25))
    assert calls(table)["fair_escape"] == "too_close"


def test_nobody_chases_someone_whom_they_cannot_see(fight):
    assert fight(ann(**UNSEEN), bob()).says("Ann", "declare", "flee").turn()["Ann"].fate == "fled"


def vanishing(fight, *signs, mental=5):
    table = fight(ann(obfuscate=4, mental=mental), bob(), blue("Cy"))
    return to_step(table.says("Ann", "declare", "vanish_from_the_minds_eye").dice(*signs), 5)


def test_vanish_is_one_throw_and_hides_at_the_rounds_end_from_those_who_lost(fight):
    table = vanishing(fight, "rock", "scissors", "paper")
    assert (table["Ann"].mental_left, table["Bob"].mental_left, table["Cy"].mental_left) == (4, 1, 2)
    assert "unseen_presence" not in in_force(table["Ann"])
    table.turn()
    assert (menu(table, "Bob", 5)["strike"], menu(table, "Cy", 5)["strike"]) == (["Cy"], ["Ann", "Bob"])


@pytest.mark.parametrize(
    ("ability", "options"), [("investigation", {}), ("empathy", {"watchers_retest": "empathy"})]
)
def test_a_watcher_retests_with_investigation_or_the_ability_of_the_option(fight, ability, options):
    table = fight(ann(obfuscate=4), bob(**{ability: 1}), **options)
    table.says("Ann", "declare", "vanish_from_the_minds_eye").says("Bob", "retest", "retest", item=ability)
    assert in_force(table.dice(*WIN, *LOSE).turn()["Ann"]) == []


def test_vanish_is_retested_with_stealth(fight):
    table = fight(ann(obfuscate=4, stealth=1), bob()).says("Ann", "retest", "retest", item="stealth")
    table.says("Ann", "declare", "vanish_from_the_minds_eye").dice(*LOSE, *WIN).turn()
    assert (table.told("step")[0]["detail"], in_force(table["Ann"])) == ("step_3", ["unseen_presence"])


def test_vanish_fails_if_no_watcher_loses(fight):
    assert in_force(vanishing(fight, "rock", "paper", "paper").turn()["Ann"]) == []


def test_a_watcher_against_whom_there_is_no_trait_to_bid_keeps_sight(fight):
    table = vanishing(fight, "rock", "scissors", mental=1).turn()
    assert menu(table, "Cy", 5)["strike"] == ["Ann", "Bob"]


def test_cloak_the_gathering_hides_a_friend_for_each_mental_trait_and_the_users_slip_shows_all(fight):
    table = fight(ann(**UNSEEN | {"obfuscate": 5, "mental": 5}), bob(), red("Cy"), red("Di"))
    table.call("Ann", "activate", item="cloak_the_gathering").call(
        "Ann", "activate", item="cloak_the_gathering"
    )
    assert (table["Ann"].mental_left, "cloak_the_gathering" in calls(table)) == (3, False)
    assert menu(hit(table, "Cy"), "Bob", 5)["strike"] == ["Cy"]
    assert menu(hit(table).turn(), "Bob", 5)["strike"] == ["Ann", "Cy", "Di"]


def gathered(fight):
    table = fight(ann(**UNSEEN | {"obfuscate": 5}), bob(distance=5), red("Cy"))
    return table.call("Ann", "activate", item="cloak_the_gathering")


def test_a_cloaked_friend_may_call_fair_escape_at_any_distance(fight):
    assert gathered(fight).call("Cy", "fair_escape")["Cy"].fate == "fled"


def test_an_attack_is_a_surprise_from_every_kind_of_hiding(fight):
    in_shadow = fight(ann(obfuscate=1, cover="some", active=["cloak of shadows"]), bob())
    vanished = vanishing(fight, "rock", "scissors", "scissors").turn()
    for table in (hit(in_shadow), hit(vanished), hit(gathered(fight), "Cy")):
        assert [event["who"] for event in table.told("surprised")] == ["Bob"]


def test_a_surprise_from_hiding_does_not_extend_to_the_celerity_actions_after_it(fight):
    table = pays(fight(ann(celerity=2, **UNSEEN), bob()), "celerity")
    table.says("Ann", "declare", "strike", "Bob").says("Ann", "declare", "strike", "Bob")
    table.says("Bob", "defend", "defend").says("Bob", "defend", "defend").dice(*WIN, *WIN).turn()
    assert (table["Bob"].bashing, len(table.told("surprised"))) == (2, 1)


def test_only_a_pursuer_who_has_found_them_can_answer_a_hidden_escape_with_celerity(fight):
    assert fight(ann(**UNSEEN), bob(celerity=1)).call("Ann", "fair_escape")["Ann"].fate == "fled"
    table = to_step(fight(ann(**UNSEEN), bob(celerity=1, auspex=1)).dice(*WIN), 1)
    assert table.says("Bob", "pursue", "yes").call("Ann", "fair_escape").told("escape_foiled")


@pytest.mark.parametrize(("auspex", "found"), [(2, False), (3, True)])
def test_heightened_senses_set_auspex_against_obfuscate_on_a_tie(fight, auspex, found):
    table = to_step(fight(ann(**UNSEEN), bob(auspex=auspex)).dice(*TIE), 1)
    assert (counts(table), "found" in in_force(table["Ann"])) == ([2 + auspex, 4], found)
    assert (table["Ann"].mental_left, table["Bob"].mental_left) == (2, 2)


def test_heightened_senses_try_once_a_round_and_whoever_has_found_them_is_not_surprised(fight):
    table = fight(ann(**UNSEEN), bob(auspex=1)).dice(*LOSE).turn().dice(*WIN).turn()
    assert (len(table.told("senses")), asked(hit(table), "surprise")) == (1, [])


def test_heightened_senses_may_see_through_an_illusion(fight):
    table = fight(ann(chimerstry=1), bob(auspex=2)).says("Bob", "heightened_senses_against_illusions", "yes")
    on(table, "ignis_fatuus", signs=TIE)
    assert (counts(table), in_force(table["Bob"])) == ([4, 3], [])


def test_heightened_senses_retest_an_illusion_with_investigation(fight):
    table = fight(ann(chimerstry=1), bob(auspex=1, investigation=1, intimidation=1))
    table.says("Bob", "heightened_senses_against_illusions", "yes")
    on(table.says("Bob", "retest", "retest", item="investigation"), "ignis_fatuus", signs=LOSE + WIN)
    assert in_force(table["Bob"]) == []


@pytest.mark.parametrize(
    ("her", "count"), [({}, 3), ({"auspex": 1}, 4), ({"serpentis": 2}, 4), ({"auspex": 1, "serpentis": 2}, 4)]
)
def test_darkness_is_two_traits_down_or_one_with_keen_senses(fight, her, count):
    assert tied(fight(ann(**her), bob(9), light="dark")) == [count, 7]


def test_in_darkness_the_foe_may_force_one_retest(fight):
    table = fight(ann(), bob()).edit("condition", who="Ann", name="darkness")
    hit(table.says("Bob", "retest", "retest", item="darkness"), signs=WIN + WIN)
    assert (asked(table, "retest"), table["Bob"].bashing) == (["Bob"], 1)


def test_a_blast_overloads_heightened_senses_for_a_round(fight):
    table = hit(
        fight(ann(weapons=["grenade"]), bob(auspex=1, fortitude=2), light="dark"), action="throw", signs=LOSE
    )
    assert tied(table, "Bob", "Ann")[0] == 3
    assert tied(table.turn(), "Bob", "Ann", action="strike")[0] == table["Bob"].physical_left - 1
