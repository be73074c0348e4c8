import pytest

from tests.rules.larp.cast import LOSE, TIE, WIN, ann, asked, blue, bob, red, winner
from tests.rules.larp.powers.using import hit, in_force, menu, on, pays


def test_awe_retests_a_social_challenge_for_a_social_trait(fight):
    table = fight(ann(presence=2, social=5), bob()).says("Ann", "retest", "retest", item="awe")
    on(table, "dread_gaze", signs=LOSE + WIN)
    assert (in_force(table["Bob"]), table["Ann"].social_left) == (["dread_gaze"], 4)


def test_awe_is_no_help_to_a_blow(fight):
    assert asked(hit(fight(ann(presence=1), bob()), signs=LOSE), "retest") == []


def test_the_loser_to_dread_gaze_can_only_leave_and_the_users_side_lets_them(fight):
    table = on(fight(ann(presence=2), bob(), blue("Cy")), "dread_gaze")
    assert list(menu(table, "Bob", 5)) == ["flee"]
    assert table["Bob"].fate == "fled"


def test_someone_cornered_under_dread_gaze_bids_an_extra_trait_against_the_user(fight):
    table = hit(on(fight(ann(presence=2), bob()), "dread_gaze"), action="grapple")
    table.says("Bob", "declare", "break_free", "Ann").dice(*LOSE).turn()
    assert table["Bob"].physical_left == 5 - 1 - 2


def test_the_entranced_cannot_attack_the_user_until_the_user_attacks_them(fight):
    table = on(fight(ann(presence=3), bob(), red("Cy")), "entrancement")
    assert menu(hit(table, "Cy"), "Bob", 5)["strike"] == ["Cy"]
    assert menu(hit(table, signs=LOSE), "Bob", 5)["strike"] == ["Ann", "Cy"]


@pytest.fixture
def majestic(fight):
    def make(*others, **him):
        table = pays(fight(ann(presence=5, dominate=1, social=4), bob(social=4, **him), *others), "majesty")
        return table.turn()

    return make


def test_majesty_costs_a_willpower_and_stops_whoever_will_not_pay_to_face_it(majestic):
    table = hit(majestic(), "Bob", "Ann", ())
    assert (table["Ann"].willpower_left, len(table.told("attack_stopped"))) == (1, 1)
    assert "strike" not in menu(table, "Bob", 5)


@pytest.mark.parametrize("signs", [WIN, TIE])
def test_a_foe_who_does_not_beat_majesty_cannot_try_again(majestic, signs):
    table = hit(majestic().says("Bob", "defy", "yes"), "Bob", "Ann", signs)
    assert (table["Bob"].willpower_left, in_force(table["Bob"]), table["Ann"].damage()) == (
        1,
        ["overawed"],
        0,
    )


def test_a_foe_may_retest_majesty_with_willpower_and_then_attacks_freely(majestic):
    table = majestic().says("Bob", "defy", "yes").says("Bob", "retest", "retest", item="willpower")
    hit(hit(table, "Bob", "Ann", WIN + LOSE + WIN), "Bob", "Ann")
    assert (table["Bob"].willpower_left, table["Ann"].bashing, asked(table, "defy")) == (0, 2, ["Bob"])


def test_majesty_does_not_reach_past_ten_feet(majestic):
    table = hit(majestic(weapons=["pistol"], distance=11), "Bob", "Ann", action="shoot")
    assert (winner(table), table["Ann"].lethal) == ("Bob", 2)


def test_majesty_outlasts_dominate_and_ends_with_harm(majestic):
    table = on(hit(majestic(), "Bob", "Ann", ()), "command")
    assert in_force(table["Ann"]) == ["majesty"]
    assert (in_force(hit(table).turn()["Ann"]), in_force(table["Bob"])) == ([], [])
