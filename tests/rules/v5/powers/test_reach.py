"""Whom each power can be aimed at, what its user needs, and which attacks it goes with."""

import pytest

from fracas.engine.choices import Action
from fracas.rules.v5.offers import declaration
from tests.rules.v5.cast import MORTAL, PASS, adept, fight, person

KINDS = ["vampire", "ghoul", "mortal", "animal", "werewolf", "corpse"]
FOES = {f"{kind} foe" for kind in KINDS}
FRIENDS = {f"{kind} friend" for kind in KINDS}


def offer_of(table, way):
    kind = table.scene.setup.powers.find(way).offered
    offers = declaration(table.scene, table["Ann"], Action("wait")).offers
    return next((each for each in offers if each.kind == kind), None)


def reached(table, way):
    offer = offer_of(table, way)
    return {who.profile.name for who in offer.targets} if offer else set()


def of_kinds(*kinds):
    return {f"{kind} {side}" for kind in kinds for side in ("foe", "friend")}


@pytest.mark.parametrize(
    ("way", "whom", "several"),
    [
        ("Atavism", of_kinds("animal"), False),
        ("Plague of Beasts", (FOES | FRIENDS) - of_kinds("corpse"), False),
        ("Subsume the Spirit", of_kinds("animal"), False),
        ("Animal Dominion", of_kinds("animal"), True),
        ("Coax the Bestial Temper", of_kinds("vampire"), True),
        ("Coax the Bestial Temper (soothe)", of_kinds("vampire"), True),
        ("Panacea", FRIENDS - of_kinds("corpse"), False),
        ("Possession", of_kinds("mortal", "ghoul"), False),
        ("Blood's Curse", of_kinds("vampire"), False),
        ("Theft of Vitae", of_kinds("mortal", "ghoul", "animal"), False),
        ("Reclamation of Vitae", {"ghoul friend"}, True),
        ("Draught of Elegance", FRIENDS, False),
        ("Draught of Endurance", FRIENDS, False),
        ("Draught of Might", FRIENDS, False),
        ("Enduring Beasts", {"animal friend"}, True),
        ("Valeren", {"vampire friend"}, False),
        ("Fata Morgana", of_kinds("vampire"), True),
        ("Aura of Decay", of_kinds("mortal", "ghoul", "animal", "werewolf"), True),
        ("Shadow Step (with another)", FRIENDS, False),
        ("Spark of Rage", of_kinds("vampire"), False),
        ("On-Demand Sunburn", of_kinds("vampire"), False),
    ],
)
def test_a_power_is_aimed_at_its_own_kinds_and_at_one_unless_it_takes_several(scripted, way, whom, several):
    others = [
        {"name": f"{kind} {role}", "kind": kind, "side": side}
        for kind in KINDS
        for role, side in (("foe", "them"), ("friend", "us"))
    ]
    table = scripted("v5", person("Ann", **adept(way)), *others)
    assert (reached(table, way), offer_of(table, way).most > 1) == (whom, several)


@pytest.mark.parametrize(
    "way",
    [
        *["Quell the Beast", "Possession", "Compel", "Dementation", "Implant Suggestion (concede)"],
        *["Mental Maze", "Eyes of the Serpent", "Dread Gaze", "Entrancement"],
    ],
)
def test_a_power_of_the_eyes_does_not_reach_the_blind(scripted, way):
    table = fight(scripted, adept(way), MORTAL | {"injuries": ["blinded"]}, MORTAL, conflict="social")
    assert reached(table, way) == {"Cy"}


@pytest.mark.parametrize("form", ["shapechange", "horrid form", "mist"])
@pytest.mark.parametrize(
    "way",
    [
        *["Coax the Bestial Temper", "Coax the Bestial Temper (soothe)"],
        *["Compel", "Dementation", "Implant Suggestion (concede)"],
    ],
)
def test_a_power_of_the_voice_is_lost_in_a_form_that_cannot_speak(scripted, form, way):
    speaking, mute = (fight(scripted, adept(way, active=each), conflict="social") for each in ([], [form]))
    assert (reached(speaking, way), reached(mute, way)) == ({"Bob"}, set())


@pytest.mark.parametrize(
    ("way", "able"), [("Dread Gaze", False), ("Touch of Oblivion", False), ("Extinguish Vitae", True)]
)
def test_mist_has_no_gaze_and_no_touch_but_keeps_bodiless_magic(scripted, way, able):
    assert bool(reached(fight(scripted, adept(way, active=["mist"])), way)) == able


@pytest.mark.parametrize("way", ["Dementation", "Mental Maze", "Entrancement", "Clear the Field"])
def test_a_power_that_needs_peace_is_lost_in_a_brawl(scripted, way):
    table = fight(scripted, adept(way, engaged_with="Bob"))
    assert reached(table, way) == {"Bob"}
    assert reached(table.turn(), way) == set()


@pytest.mark.parametrize(
    "way", ["Cauldron of Blood", "Touch of Oblivion", "Withering Spirit", "On-Demand Sunburn"]
)
def test_a_power_of_touch_does_not_reach_someone_who_is_out_of_reach(scripted, way):
    assert reached(fight(scripted, adept(way), {"active": ["out of reach"]}, {}), way) == {"Cy"}


@pytest.mark.parametrize(("way", "able"), [("Crash Down", True), ("Compel", False), ("Dread Gaze", False)])
def test_the_frenzied_keep_only_the_powers_of_physical_disciplines(scripted, way, able):
    table = fight(scripted, adept(way)).edit("set", who="Ann", values={"frenzy": "fury"})
    assert bool(reached(table, way)) == able


CLOSE = {("strike", "knife"), ("strike", ""), ("grapple", ""), ("bite", "")}
RANGED = {("throw", "throwing knife"), ("shoot", "pistol"), ("snipe", "pistol"), ("quick_draw", "pistol")}


@pytest.mark.parametrize(
    ("power", "attacks"),
    [
        ("blink", CLOSE),
        ("unerring_aim", RANGED),
        ("lightning_strike", CLOSE),
        ("unseen_strike", CLOSE),
        ("a_thousand_cuts", {("strike", "knife")}),
        ("fist_of_caine", {("strike", "")}),
        ("brutal_feed", {("bite", "")}),
    ],
)
def test_a_power_goes_only_with_its_own_sort_of_attack(scripted, power, attacks):
    table = fight(scripted, adept(power, weapons=["knife", "throwing knife", "pistol"]))
    offers = table.scene.rehearsals(table["Ann"])
    assert {(each.kind, each.item) for each in offers if power in each.extras} == attacks


@pytest.mark.parametrize(
    ("power", "rouses"), [("fulminating_vitae", 2), ("crash_down", 1), ("earthshock", 2)]
)
def test_split_second_takes_its_user_clear_of_a_power_that_bursts(scripted, power, rouses):
    table = fight(scripted, adept(power), adept("Split Second"))
    table.says("Bob", "split_second_clear_of_the_blast", "yes")
    table.dice(PASS, *[PASS] * rouses)
    bob = table.rehearse("Ann", power, "Bob")["Bob"]
    assert (bob.taken, bob.conditions()) == (0, [])
