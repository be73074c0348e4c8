import pytest

from tests.rules.d10.cast import does, is_classic, miss, offered, play, questions, roll, rolled, soaked


def held(duel, ann=None, bob=None):
    fight = duel(ann, bob)
    return does(fight, "hold", "Bob", rolls=[roll(1, fight["Ann"].strength() + 1)])


def test_a_hold_is_strength_and_brawl_and_does_no_damage(duel):
    fight = held(duel, {"strength": 4})
    assert (rolled(fight), fight["Bob"].holder, fight["Bob"].damage()) == ((5, 6), fight["Ann"], 0)


def test_a_clinch_does_strength_again_each_turn_with_no_roll_to_hit(duel):
    fight = duel(bob={"kind": "mortal"})
    wound = [roll(1, 2)] if is_classic(fight) else [roll(1, 2), miss(2)]
    does(fight, "clinch", "Bob", rolls=[roll(1, 3), *wound])
    assert does(fight, "squeeze", "Bob", rolls=wound)["Bob"].damage() == 2


def test_a_mere_hold_cannot_squeeze_until_it_becomes_a_clinch(duel):
    fight = held(duel)
    does(fight, "clinch", "Bob", rolls=[roll(1, 3 if is_classic(fight) else 5), *soaked(fight)])
    assert "squeeze" not in offered(fight, "Ann")
    assert "squeeze" in offered(play(fight), "Ann")


@pytest.mark.parametrize(("effort", "free"), [(1, False), (2, True)])
def test_the_victim_must_win_opposed_strength_and_brawl(duel, effort, free):
    fight = held(duel, bob={"strength": 3}).says("Bob", "declare", "break_free", "Ann")
    assert (play(fight, roll(effort, 4), roll(1, 3))["Bob"].holder is None) == free
    assert offered(fight, "Bob") == {"break_free", "wait"}


def test_a_bite_needs_a_hold_meets_no_defence_and_opens_the_way_to_feeding(duel):
    fight = held(duel, {"blood": 5})
    assert "bite" not in offered(fight, "Ann")
    asked = len(questions(fight, "Bob", "defend"))
    does(fight, "bite", "Bob", rolls=[roll(1, 3)] if is_classic(fight) else [roll(1, 6), roll(2, 3)])
    assert "feed" not in offered(fight, "Ann")
    assert (fight["Bob"].aggravated, len(questions(fight, "Bob", "defend"))) == (2, asked)
    assert does(fight, "feed", "Bob")["Ann"].blood == 8


def test_the_helpless_cannot_be_bitten_or_fed_on_from_afar(duel):
    assert not offered(play(duel(bob={"lethal": 7, "distance": 30}, cal={})), "Ann") & {"bite", "feed"}


def test_a_holder_can_let_go(duel):
    assert does(held(duel), "let_go", "Bob")["Bob"].holder is None
