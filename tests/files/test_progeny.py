"""What Progeny's later versions add, and the zeros that it leaves."""

import pytest

from tests.files.specimens import bring, has, one, progeny


@pytest.mark.parametrize(("marked", "hunger"), [(0, 1), (1, 1), (4, 4)])
def test_a_hunger_of_zero_was_never_asked_for(marked, hunger):
    zoe, notes = one(progeny(ephemeral={"hunger": marked}))
    assert (zoe["hunger"], "No Hunger" in notes) == (hunger, not marked)


def test_rituals_and_ceremonies_are_named_and_are_no_dots():
    zoe, _ = one(progeny(disciplines=[], rituals=[{"name": "Salt Door"}], ceremonies=[{"name": "Ask Bones"}]))
    has(zoe, powers=["Salt Door", "Ask Bones"], disciplines=None)


def test_version_nine_rates_disciplines_apart_from_their_powers():
    levels = {"official:celerity": 4, "official:blood sorcery": 1, "official:auspex": 0}
    has(one(progeny(version=9, disciplineLevels=levels))[0], disciplines={"celerity": 4, "blood_sorcery": 1})


def test_a_homebrew_discipline_and_clan_are_said_by_name():
    power = {"name": "Rust", "discipline": "ferrum", "disciplineHomebrewSource": {"itemId": "i7"}}
    sheet = progeny(
        disciplines=[power], disciplineLevels={"homebrew:c2:i7": 2}, homebrewClan={"name": "Smiths"}
    )
    assert all(words in one(sheet)[1] for words in ("ferrum 2", "Smiths", "Rust"))


@pytest.mark.parametrize(("bane", "variant"), [("variant", True), ("default", None)])
def test_the_variant_bane_is_read(bane, variant):
    has(one(progeny(clan="Gangrel", clanBane=bane))[0], variant_bane=variant)


def test_the_flaws_of_a_predator_type_are_brought():
    predator = {"pickedMeritsAndFlaws": [{"name": "Prey Exclusion"}, {"name": "Enemy"}]}
    assert bring(progeny(predatorType=predator))["notes"][0]["by_hand"] == ["Prey Exclusion"]
