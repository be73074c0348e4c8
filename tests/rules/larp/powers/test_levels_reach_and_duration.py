"""The level that brings each power, how far a touch reaches, and how long each lasts."""

import pytest

from tests.rules.larp.cast import ann, blue, bob, red
from tests.rules.larp.powers.using import in_force, menu, on, path, pays

# The powers of levels 1 to 5. A star marks one that does nothing in a fight.
DISCIPLINES = {
    "animalism": "Feral Whispers, Beckoning*, Quell the Beast, Subsume the Spirit*, Drawing Out the Beast",
    "auspex": "Heightened Senses, Aura Perception*, Spirit's Touch*, Telepathy*, Psychic Projection*",
    "celerity": "Alacrity, Swiftness, Rapidity, Legerity, Fleetness",
    "chimerstry": "Ignis Fatuus, Fata Morgana, Apparition, Permanency*, Horrid Reality",
    "dementation": "Passion, The Haunting, Eyes of Chaos*, Voice of Madness, Total Insanity",
    "dominate": "Command, Mesmerism, Forgetful Mind*, Conditioning*, Possession",
    "fortitude": "Endurance, Mettle, Resilience, Resistance, Aegis",
    "obfuscate": "Cloak of Shadows, Unseen Presence, Mask of a Thousand Faces*, Vanish from the Mind's Eye, "
    "Cloak the Gathering",
    "obtenebration": "Shadow Play, Shroud of Night, Arms of the Abyss, Black Metamorphosis, Tenebrous Form",
    "potence": "Prowess, Might, Vigor, Intensity, Puissance",
    "presence": "Awe, Dread Gaze, Entrancement, Summon*, Majesty",
    "protean": "Eyes of the Beast, Feral Claws, Earth Meld, Shape of the Beast, Mist Form",
    "quietus": "Silence of Death, Scorpion's Touch, Dagon's Call, Baal's Caress, Taste of Death",
    "serpentis": "Eyes of the Serpent, Tongue of the Asp, Skin of the Adder, Form of the Cobra, Heart of Darkness",
    "vicissitude": "Malleable Visage*, Fleshcraft, Bonecraft, Horrid Form, Bloodform",
}
PATHS = {
    "path_of_blood": "Taste for Blood*, Blood Rage, Blood of Potency, Theft of Vitae, Cauldron of Blood",
    "lure_of_flames": "Hand of Flame, Flame Bolt, Wall of Fire, Engulf, Firestorm",
    "movement_of_the_mind": "Force Bolt, Manipulate, Flight, Repulse, Control",
    "hands_of_destruction": "Decay*, Gnarl Wood, Acidic Touch, Atrophy, Turn to Dust",
    "sepulchre_path": "Insight*, Summon Soul*, Compel Soul*, Haunting*, Torment*",
    "ash_path": "Shroudsight*, Lifeless Tongues*, Dead Hand*, Ex Nihilo*, Shroud Mastery*",
    "bone_path": "Tremens*, Apprentice's Brooms*, Shambling Hordes, Soul Stealing, Daemonic Possession*",
}
MORTAL = {"kind": "mortal"}
FLAMES, MOVEMENT, HANDS = (
    path(name, 5) for name in ("lure_of_flames", "movement_of_the_mind", "hands_of_destruction")
)


def her_powers(table):
    held = [each for each in table["Ann"].sheet.held_powers if each.key == each.family]
    return {each.name + "*" * (each.spec["use"] == "none") for each in held}


@pytest.mark.parametrize(("name", "powers"), (DISCIPLINES | PATHS).items(), ids=[*DISCIPLINES, *PATHS])
def test_each_level_brings_its_power_and_those_below(fight, name, powers):
    for level in range(1, 6):
        sheet = ann(**path(name, level) if name in PATHS else {name: level})
        assert her_powers(fight(sheet, bob())) == set(powers.split(", ")[:level])


@pytest.mark.parametrize(
    ("other", "name"),
    [
        ("Song of Serenity", "Quell the Beast"),
        ("Wolf Claws", "Feral Claws"),
        ("Shadow of the Beast", "Shape of the Beast"),
        ("Form of Mist", "Mist Form"),
        ("Potency of the Blood", "Blood of Potency"),
        ("Flight / Snare", "Flight"),
        ("Major Manipulation / Lifting / Control", "Control"),
        ("Shadow Body", "Tenebrous Form"),
    ],
)
def test_a_power_is_known_by_its_other_name(fight, other, name):
    assert her_powers(fight(ann(powers=[other]), bob())) == {name}


@pytest.mark.parametrize(
    ("power", "her", "him", "step", "paid"),
    [
        ("possession", {"dominate": 5}, MORTAL, 3, False),
        ("blood_rage", {"thaumaturgy": 2}, {}, 3, True),
        ("cauldron_of_blood", {"thaumaturgy": 5}, {}, 3, True),
        ("atrophy", HANDS, {}, 3, True),
        ("turn_to_dust", HANDS, MORTAL, 3, True),
        ("fleshcraft", {"vicissitude": 2}, {}, 3, True),
        ("brandish_faith_touch", {"true_faith": 1}, {}, 4, False),
    ],
)
def test_a_touch_reaches_five_feet(fight, power, her, him, step, paid):
    table = fight(ann(**her), bob(distance=5, **him), blue("Cy", distance=6, **him))
    assert menu(pays(table, power) if paid else table, "Ann", step)[power] == ["Bob"]


def rounds_later(table):
    """Past the three of the longest power that is timed."""
    return table.turn().turn().turn().turn()


@pytest.mark.parametrize(
    ("power", "her", "him", "left"),
    [
        ("entrancement", {"presence": 3}, {}, "entrancement"),
        ("possession", {"dominate": 5}, MORTAL, "possession"),
        ("quell_the_beast", {"animalism": 3}, {}, "quelled"),
        ("passion", {"dementation": 1}, {}, "passion"),
        ("the_haunting", {"dementation": 2}, {}, "the_haunting"),
        ("horrid_reality", {"chimerstry": 5}, {}, "in_the_illusion"),
        ("soul_stealing", path("bone_path", 4), {}, "helpless"),
        ("flight_snare", MOVEMENT, {}, "flight_snare"),
        ("control", MOVEMENT, {}, "control"),
        ("gnarl_wood", HANDS, {"weapons": ["stake"]}, "gnarl_wood"),
    ],
)
def test_what_a_power_does_to_the_loser_outlasts_the_rounds(fight, power, her, him, left):
    table = on(fight(ann(**her), bob(**him), blue("Cy")), power)
    assert in_force(rounds_later(table)["Bob"]) == [left]


def test_dread_gaze_outlasts_the_rounds_for_someone_who_cannot_leave(fight):
    table = on(fight(ann(presence=2), bob(active=["withered leg"])), "dread_gaze")
    assert "dread_gaze" in in_force(rounds_later(table)["Bob"])


@pytest.mark.parametrize("power", ["shadow_play_on_a_foe", "shroud_of_night"])
def test_shadows_outlast_the_rounds_and_spare_their_user(fight, power):
    table = rounds_later(on(fight(ann(obtenebration=2), bob()), power, signs=()))
    assert (len(in_force(table["Bob"])), in_force(table["Ann"])) == (1, [])


# The power, her sheet, and whether it lasts at will, so that she can give it up in step 1.
ON_THE_USER = [
    ("majesty", {"presence": 5}, True),
    ("eyes_of_the_beast", {"protean": 1}, True),
    ("shape_of_the_beast", {"protean": 4}, True),
    ("mist_form", {"protean": 5}, True),
    ("blood_of_potency", {"thaumaturgy": 3}, False),
    ("hand_of_flame", FLAMES, True),
    ("flight", MOVEMENT, True),
    ("silence_of_death", {"quietus": 1}, True),
    ("shadow_play", {"obtenebration": 1}, False),
    ("black_metamorphosis", {"obtenebration": 4}, False),
    ("tenebrous_form", {"obtenebration": 5}, True),
    ("skin_of_the_adder", {"serpentis": 3}, False),
    ("form_of_the_cobra", {"serpentis": 4}, True),
    ("horrid_form", {"vicissitude": 4}, True),
    ("bloodform", {"vicissitude": 5}, True),
]


@pytest.mark.parametrize(("power", "her", "at_will"), ON_THE_USER)
def test_a_power_on_its_user_outlasts_the_rounds_and_may_end_at_will(fight, power, her, at_will):
    table = rounds_later(fight(ann(active=[power], blood=5, **her), bob(), red("Cy")))
    spending = [each for each in table.questions if (each.key, each.who) == ("spend", table["Ann"])][-1]
    assert in_force(table["Ann"]) == [power]
    assert spending.offers[1].extras.get("end_power", []) == [power] * at_will


@pytest.mark.parametrize(
    "shape",
    [
        *["shape_of_the_beast", "shape_of_the_beast_bat", "mist_form", "black_metamorphosis"],
        *["tenebrous_form", "skin_of_the_adder", "form_of_the_cobra", "bloodform"],
    ],
)
def test_every_changed_shape_gives_way_to_another(fight, shape):
    her = ann(protean=5, obtenebration=5, serpentis=4, vicissitude=5, generation=8, active=[shape])
    table = pays(fight(her, bob()), "horrid_form").says("Ann", "declare", "horrid_form").turn()
    assert in_force(table["Ann"]) == ["horrid_form"]
