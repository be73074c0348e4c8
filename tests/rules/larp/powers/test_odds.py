"""The exact odds of every rolled power, against brute force."""

from fractions import Fraction
from itertools import product

import pytest

import fracas
from fracas.rules import find_ruleset
from tests.rules.larp.cast import ann, blue, bob, encounter
from tests.rules.larp.oracle import BEATS, HAND, Side, challenge
from tests.rules.larp.powers.using import path

P, M, S = "physical", "mental", "social"
MORTAL, ARMED = {"kind": "mortal"}, {"weapons": ["stake"]}
FLAMES, MOVEMENT, HANDS = (
    path(name, 5) for name in ("lure_of_flames", "movement_of_the_mind", "hands_of_destruction")
)
# Her sheet and his, the categories bid, her retest, and the powers.
FAMILIES = [
    (
        {"presence": 0, "powers": ["dread gaze", "entrancement"]},
        {},
        S,
        S,
        "leadership",
        "dread_gaze entrancement",
    ),
    ({"dominate": 5}, ARMED, M, M, "intimidation", "command command_drop_it command_run"),
    (
        {"dominate": 5},
        MORTAL,
        M,
        M,
        "intimidation",
        "mesmerism mesmerism_leave mesmerism_fight_for_me possession",
    ),
    ({"animalism": 3}, {}, S, S, "animal_ken", "quell_the_beast"),
    ({"animalism": 3}, MORTAL, S, S, "animal_ken", "quell_the_beast_the_living"),
    ({"thaumaturgy": 5}, {}, M, P, "occult", "blood_rage cauldron_of_blood"),
    ({"thaumaturgy": 5}, {}, M, M, "occult", "theft_of_vitae"),
    (FLAMES, {}, M, P, "occult", "flame_bolt wall_of_fire engulf firestorm"),
    (
        MOVEMENT,
        ARMED,
        M,
        P,
        "occult",
        "force_bolt manipulate flight_snare repulse repulse_hurl_an_object control",
    ),
    (HANDS, ARMED, M, P, "occult", "gnarl_wood"),
    (HANDS, MORTAL, P, P, "occult", "atrophy atrophy_leg turn_to_dust"),
    ({"quietus": 5}, {}, P, P, "athletics", "scorpions_touch_spit taste_of_death"),
    (
        {"dementation": 5},
        {},
        S,
        S,
        "empathy",
        "passion passion_dulled the_haunting voice_of_madness total_insanity",
    ),
    ({"serpentis": 1}, {}, S, S, "subterfuge", "eyes_of_the_serpent"),
    ({"vicissitude": 2}, {}, P, P, "crafts", "fleshcraft"),
    ({"chimerstry": 5}, {}, S, S, "subterfuge", "ignis_fatuus fata_morgana apparition horrid_reality"),
    (path("bone_path", 4), {}, S, S, "occult", "soul_stealing"),
]
POWERS = [(power, *family[:5]) for family in FAMILIES for power in family[5].split()]
# These have tests of their own below, or need no challenge of the friend on whom they are used.
APART = {
    *["feral_whispers", "vanish_from_the_minds_eye", "majesty", "brandish_faith", "brandish_faith_touch"],
    *["dagons_call", "horrid_reality_again", "heightened_senses", "heightened_senses_against_illusions"],
    *["drawing_out_the_beast", "blood_rage_to_heal", "blood_rage_for_a_trait"],
}


def odds(power, her, him, *others, **flags):
    return fracas.attack_odds(encounter(ann(**her), bob(**him), *others), "Ann", power, "Bob", **flags)


def close_to(expected):
    return pytest.approx(float(expected), abs=1e-12)


def test_every_rolled_power_is_checked():
    rolled = {power.key for power in find_ruleset("larp").power_book([]).everything() if power.roll}
    assert rolled == {each[0] for each in POWERS} | APART


@pytest.mark.parametrize(("power", "her", "him", "bid", "against", "ability"), POWERS)
def test_a_powers_odds_match_brute_force(power, her, him, bid, against, ability):
    for (mine, theirs), retests in product([(7, 6), (6, 6), (4, 6)], (False, True)):
        got = odds(
            power,
            her | {bid: mine, ability: 1},
            him | {against: theirs},
            retests=retests,
            target_retests=retests,
        )
        willpower = ("willpower",) * (retests and against != P)
        expected = challenge(Side(mine, retests=("ability",) * retests), Side(theirs, retests=willpower))
        assert got["works"] == close_to(expected[1])


@pytest.mark.parametrize(("social", "retests"), list(product((6, 7, 8), (False, True))))
def test_feral_whispers_is_a_static_challenge(social, retests):
    got = odds(
        "feral whispers", {"animalism": 1, S: social, "animal_ken": 1}, {"kind": "animal"}, retests=retests
    )
    assert got["falls"]["Bob"] == close_to(
        challenge(Side(social, retests=("ability",) * retests), Side(7))[1]
    )


@pytest.mark.parametrize(
    ("power", "theirs"), list(product(("brandish_faith", "brandish_faith_touch"), (5, 6, 7)))
)
def test_faith_counts_its_levels(power, theirs):
    got = odds(power, {"true_faith": 2, S: 4}, {S: theirs})
    assert got["works"] == close_to(challenge(Side(4, 2), Side(theirs))[1])


def test_awe_is_one_more_retest_and_its_trait_comes_off_the_count():
    got = odds("dread gaze", {"presence": 2, S: 6}, {S: 5}, retests=True)
    first = challenge(Side(6), Side(5))[1]
    assert got["works"] == close_to(first + (1 - first) * challenge(Side(5), Side(5))[1])


@pytest.mark.parametrize("social", [4, 5, 6])
def test_an_attack_on_majesty_must_first_win_a_social_challenge(social):
    got = odds(
        "strike",
        {P: 6, S: social, "willpower": 1},
        {"presence": 5, S: 5, "active": ["majesty"]},
        retests=True,
    )
    expected = challenge(Side(social), Side(5))[1] * challenge(Side(6), Side(5))[1]
    assert got["damage"]["Bob"][1] == close_to(expected)


@pytest.mark.parametrize(
    ("power", "mark", "her", "category", "levels"),
    [
        ("dagons_call", "touched", {"quietus": 3}, P, 1),
        ("horrid_reality_again", "in the illusion", {"chimerstry": 5}, S, 2),
    ],
)
def test_a_power_that_follows_another_matches_brute_force(power, mark, her, category, levels):
    fight = fracas.start(encounter(ann(**her | {category: 6}), bob(**{category: 5}, armor=3, cover="good")))
    fight.edit("condition", who="Bob", name=mark, source="Ann")
    got = fracas.attack_odds(fight, "Ann", power, "Bob")
    assert got["damage"]["Bob"][levels] == close_to(challenge(Side(6), Side(5))[1])


def test_vanish_works_if_its_one_sign_beats_any_watcher():
    def wins(mine, theirs, ahead):
        return theirs in BEATS[mine] or (mine == theirs and ahead)

    # With 5 Traits she is ahead of Bob's 4. Losing to him leaves her level with Cy.
    good = [wins(a, b, True) or wins(a, c, False) for a, b, c in product(HAND, repeat=3)]
    document = encounter(ann(obfuscate=4, mental=5), bob(mental=4), blue("Cy", mental=4))
    got = fracas.attack_odds(document, "Ann", "vanish from the minds eye", [])
    assert got["works"] == close_to(Fraction(sum(good), 27))


def test_a_grenades_odds_cover_everyone_in_the_blast():
    document = encounter(ann(6, weapons=["grenade"]), bob(distance=30), blue("Cy", distance=35))
    got = fracas.attack_odds(document, "Ann", "throw", "Bob")["damage"]
    first = challenge(Side(6), Side(5))[1]
    second = first * first + (1 - first) * challenge(Side(5), Side(5))[1]
    assert got["Bob"] == {3: close_to(first), 1: close_to(1 - first)}
    assert got["Cy"] == {3: close_to(second), 1: close_to(1 - second)}


def chance(play):
    """Of what `play` gives, over every pair of signs. It is for what no odds query can ask."""
    runs = list(product(HAND, repeat=2))
    return Fraction(sum(bool(play(signs)) for signs in runs), len(runs))


@pytest.mark.parametrize("auspex", [1, 2, 3])
def test_heightened_senses_match_brute_force(fight, auspex):
    def senses(signs):
        return (
            fight(ann(obfuscate=2, active=["unseen presence"]), bob(auspex=auspex))
            .dice(*signs)
            .turn()
            .told("senses")
        )

    def sees_through(signs):
        table = fight(ann(chimerstry=2), bob(auspex=auspex)).says(
            "Bob", "heightened_senses_against_illusions", "yes"
        )
        table.dice(*signs).says("Bob", "defend", "relent").rehearse(
            "Ann", "ignis_fatuus", "Bob"
        ).answers.clear()
        return table.told("attack_stopped")

    assert chance(senses) == chance(sees_through) == challenge(Side(2, auspex), Side(2, 2))[1]


@pytest.mark.parametrize("social", [1, 2, 3])
def test_drawing_out_the_beast_matches_brute_force(fight, social):
    def passed_on(signs):
        table = fight(ann(animalism=5, social=social), bob()).says("Ann", "drawing_out_the_beast", "yes")
        return table.dice(*signs).call("Ann", "virtue_test", cause="attacked")["Bob"].frenzy == "frenzy"

    assert chance(passed_on) == challenge(Side(social), Side(2))[1]
