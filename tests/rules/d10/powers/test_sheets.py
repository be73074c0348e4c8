import pytest

import fracas
from tests.files.specimens import bring, item, wod20_current, wod20_legacy
from tests.rules.d10.cast import (
    encounter,
    roll,
)
from tests.rules.d10.powers.cast import checked, uses, wounded

IDLE = {
    "animalism": ["Beckoning", "Subsume the Spirit"],
    "auspex": ["Aura Perception", "The Spirit's Touch", "Telepathy", "Psychic Projection"],
    "chimerstry": ["Permanency"],
    "dementation": ["Eyes of Chaos"],
    "dominate": ["The Forgetful Mind", "Conditioning"],
    "obfuscate": ["Mask of a Thousand Faces"],
    "presence": ["Awe", "Summon"],
    "vicissitude": ["Malleable Visage"],
    "sepulchre_path": ["Witness of Death", "Summon Soul", "Compel Soul", "Haunting"],
    "bone_path": ["Tremens", "Apprentice's Brooms", "Daemonic Possession"],
    "ash_path": ["Shroudsight", "Lifeless Tongues", "Ex Nihilo", "Shroud Mastery"],
    "path_of_blood": ["A Taste for Blood"],
    "hands_of_destruction": ["Decay"],
}
LEVELS = {
    "animalism": {"Feral Whispers": 1, "Quell the Beast": 3, "Drawing Out the Beast": 5},
    "auspex": {"Heightened Senses": 1, "Seeing the Unseen": 1},
    "chimerstry": {"Ignis Fatuus": 1, "Fata Morgana": 2, "Apparition": 3, "Horrid Reality": 5},
    "dementation": {"Passion": 1, "The Haunting": 2, "Voice of Madness": 4, "Total Insanity": 5},
    "dominate": {"Command": 1, "Mesmerize": 2, "Possession": 5},
    "obfuscate": {
        "Cloak of Shadows": 1,
        "Unseen Presence": 2,
        "Vanish from the Mind's Eye": 4,
        "Cloak the Gathering": 5,
    },
    "obtenebration": {
        "Shadow Play": 1,
        "Shroud of Night": 2,
        "Arms of the Abyss": 3,
        "Black Metamorphosis": 4,
        "Tenebrous Form": 5,
    },
    "presence": {"Dread Gaze": 2, "Entrancement": 3, "Majesty": 5},
    "protean": {
        "Eyes of the Beast": 1,
        "Feral Claws": 2,
        "Earth Meld": 3,
        "Shape of the Beast": 4,
        "Mist Form": 5,
    },
    "quietus": {
        "Silence of Death": 1,
        "Scorpion's Touch": 2,
        "Dagon's Call": 3,
        "Baal's Caress": 4,
        "Taste of Death": 5,
    },
    "serpentis": {
        "The Eyes of the Serpent": 1,
        "The Tongue of the Asp": 2,
        "The Skin of the Adder": 3,
        "The Form of the Cobra": 4,
        "The Heart of Darkness": 5,
    },
    "vicissitude": {"Fleshcraft": 2, "Bonecraft": 3, "Horrid Form": 4, "Bloodform": 5},
    "sepulchre_path": {"Torment": 5},
    "bone_path": {"Shambling Hordes": 3, "Soul Stealing": 4},
    "ash_path": {"Dead Hand": 3},
    "path_of_blood": {"Blood Rage": 2, "Blood of Potency": 3, "Theft of Vitae": 4, "Cauldron of Blood": 5},
    "lure_of_flames": {
        "Candle Flame": 1,
        "Palm of Flame": 2,
        "Campfire": 3,
        "Conjured Bonfire": 4,
        "Inferno": 5,
    },
    "movement_of_the_mind": {"Wrest": 2, "Levitate": 3, "Hurl": 4},
    "hands_of_destruction": {"Gnarl Wood": 2, "Acidic Touch": 3, "Atrophy": 4, "Turn to Dust": 5},
}


def rated(name, dots):
    return {"paths": {name: dots}} if "_" in name else {name: dots}


def held(fight):
    return {power.name for power in fight["Ann"].sheet.held_powers}


@pytest.mark.parametrize(("name", "powers"), LEVELS.items())
def test_dots_bring_each_power_at_its_level(duel, name, powers):
    for dots in range(1, 6):
        assert held(duel(rated(name, dots))) & set(powers) == {
            each for each, level in powers.items() if level <= dots
        }


def test_only_these_powers_take_several_targets(duel):
    disciplines = {name: 5 for name in LEVELS if "_" not in name}
    paths = {name: 5 for name in LEVELS if "_" in name}
    powers = duel(disciplines | {"paths": paths, "true_faith": 5})["Ann"].sheet.held_powers
    assert {power.name for power in powers if power.most_targets > 1} == {
        *["Voice of Madness", "Voice of Madness (fury)", "Shroud of Night", "Shroud of Night (out of sight)"],
        *["Gnarl Wood", "Prayer"],
    }


@pytest.mark.parametrize(("name", "powers"), IDLE.items())
def test_a_power_that_does_nothing_in_a_fight_is_known(rules, duel, name, powers):
    sheet = rated(name, 5) | {"powers": powers}
    assert fracas.check(encounter(rules, sheet)) == fracas.check(encounter(rules, rated(name, 5)))
    assert fracas.check(encounter(rules, sheet))["by_hand"] == {}
    assert held(duel(sheet)) == held(duel(rated(name, 5)))


@pytest.mark.parametrize(
    "name",
    [
        *[
            "Drawing Out the Beast",
            "Seeing the Unseen",
            "Mesmerize",
            "Possession (take the body)",
            "Shambling Hordes",
        ],
        *[
            "Dead Hand",
            "Cloak of Shadows",
            "Shroud of Night",
            "Arms of the Abyss",
            "Black Metamorphosis",
            "Tenebrous Form",
        ],
        *[
            "Mist Form",
            "The Eyes of the Serpent",
            "The Tongue of the Asp",
            "The Skin of the Adder",
            "Blood Rage",
        ],
        *["Bonecraft", "Horrid Form", "Ambidextrous", "Werewolf Flesh", "War Form"],
    ],
)
def test_an_entry_with_a_recalled_detail_says_that_it_is_unverified(duel, name):
    assert "unverified" in duel().scene.setup.powers.find(name).spec["note"]


@pytest.mark.parametrize(
    ("discipline", "power"), [("thaumaturgy", "Theft of Vitae"), ("necromancy", "Compel Soul")]
)
def test_the_dots_of_blood_magic_go_to_its_usual_first_path(duel, discipline, power):
    assert power in held(duel({discipline: 4}))


def test_a_path_that_is_rated_as_high_takes_the_place_of_the_usual_one(duel):
    found = held(duel({"thaumaturgy": 3, "paths": {"Lure of Flames": 3, "hands": 2}}))
    assert {"Campfire", "Gnarl Wood", "Acidic Touch", "Blood Rage"} & found == {"Campfire", "Gnarl Wood"}


VALEREN = {"disciplines": {"Valeren": 3}}
BURNING_TOUCH = {
    "name": "Burning Touch",
    "discipline": "valeren",
    "level": 3,
    "cost": 1,
    "use": "action",
    "roll": {"pool": ["strength", "valeren"]},
    "win": [{"damage": "margin", "ignores": ["soak"]}],
}


def test_an_unknown_discipline_is_kept_and_left_to_the_storyteller(rules):
    assert fracas.check(encounter(rules, VALEREN))["by_hand"] == {"Ann": ["valeren"]}


def test_an_unknown_discipline_brings_a_users_own_power_and_counts_in_its_pool(rules, duel):
    assert (
        uses(duel(VALEREN, powers=[BURNING_TOUCH]), "burning_touch", "Bob", dice=[roll(2, 5)])["Bob"].lethal
        == 2
    )
    assert fracas.check(encounter(rules, VALEREN, powers=[BURNING_TOUCH]))["by_hand"] == {}


@pytest.mark.parametrize("sheet", [{"disciplines": {"potense": 1}}, {"clan": "torreador"}])
def test_a_slip_in_a_known_name_is_refused(rules, sheet):
    with pytest.raises(fracas.FracasError, match="Did you mean"):
        fracas.load(encounter(rules, sheet))


THREE_BRUISED = {"health_levels": [0, 0, 0, -1, -1, -2, -2, -5]}


@pytest.mark.parametrize(("levels", "penalty"), [(3, 0), (4, 1), (6, 2), (8, 5)])
def test_a_sheets_own_track_sets_its_penalties(duel, levels, penalty):
    assert checked(duel(THREE_BRUISED | {"lethal": levels}), "Ann", "wits", "alertness", 8 - penalty) == 6


@pytest.mark.parametrize(("levels", "fate"), [(8, ""), (9, "incapacitated"), (10, "dead")])
def test_a_sheets_own_track_ends_in_incapacitated(duel, levels, fate):
    assert wounded(duel(THREE_BRUISED), "Ann", levels, "aggravated")["Ann"].fate == fate


@pytest.mark.parametrize(
    ("sheet", "problem"),
    [
        ({"health_levels": [0, 2, 1]}, "smaller penalty"),
        ({"health_levels": [0, 1], "lethal": 4}, "3 levels"),
        ({"humanity": 11}, "humanity"),
        ({"rage": 3}, "only a werewolf"),
        ({"days_from_soil": 1}, "only a Tzimisce"),
        ({"active": ["command"], "dominate": 1}, "does not last"),
    ],
)
def test_a_sheet_that_cannot_be_is_refused(rules, sheet, problem):
    with pytest.raises(fracas.FracasError, match=problem):
        fracas.load(encounter(rules, sheet))


@pytest.mark.parametrize("harm", ["lethal", "aggravated", "bashing"])
@pytest.mark.parametrize(("stored", "kept"), [(99, 7), (-99, 0)])
def test_a_saved_wound_that_does_not_fit_the_track_is_cut_to_fit(rules, harm, stored, kept):
    saved = fracas.start(encounter(rules), seed=1).to_dict()
    [move] = saved["moves"]
    move["checkpoint"]["combatants"][0][harm] = move["changes"]["combatants"]["0"][harm] = stored
    fight = fracas.resume(saved)
    health = fight.view()["combatants"][0]["trackers"][0]
    assert health["boxes"].count(harm) == kept
    fight.finish()
    assert fight.over


def imported(actor, rules):
    [sheet] = bring(actor, rules)["combatants"]
    return sheet


@pytest.mark.parametrize(
    ("stored", "clan"),
    [
        ("wod.bio.vampire.brujah", "brujah"),
        ("wod.bio.vampire.set", "follower_of_set"),
        ("wod.bio.vampire.ventrueantitribu", "ventrue"),
        ("Tremere", "tremere"),
        ("wod.bio.vampire.salubri", "salubri"),
    ],
)
def test_a_foundry_actor_brings_its_clan(rules, stored, clan):
    current = wod20_current()
    current["system"]["bio"]["splatfields"]["clan"] = {"value": stored}
    assert imported(wod20_legacy(clan=stored), rules)["clan"] == imported(current, rules)["clan"] == clan


def test_a_foundry_actor_brings_its_humanity(rules):
    current = wod20_current()
    current["items"].append(item("Advantage", "Humanity", id="path", permanent=4))
    legacy = wod20_legacy(advantages={"path": {"permanent": 4}})
    assert imported(legacy, rules)["humanity"] == imported(current, rules)["humanity"] == 4


def test_a_foundry_actor_brings_its_paths_merits_and_unknown_disciplines(rules):
    actor = wod20_current()
    actor["items"] += [
        item("Power", "Valeren", type="wod.types.discipline", value=2),
        item("Power", "Thaumaturgy", type="wod.types.discipline", value=3),
        item("Power", "The Lure of Flames", type="wod.types.disciplinepath", value=3),
        item("Power", "Necromancy: Bone Path", type="wod.types.discipline", value=1),
        item("Power", "Weather Control", type="wod.types.disciplinepath", value=2),
        item("Feature", "Iron Will", type="wod.types.merit"),
        item("Feature", "Lame", type="wod.types.flaw"),
        item("Feature", "Herd", type="wod.types.background"),
    ]
    sheet = imported(actor, rules)
    assert sheet["disciplines"] == {"valeren": 2, "thaumaturgy": 3}
    assert sheet["paths"] == {"lure_of_flames": 3, "bone_path": 1, "weather_control": 2}
    assert (sheet["merits"], "powers" in sheet) == (["Iron Will", "Lame"], False)


@pytest.mark.parametrize(
    ("modifier", "dice"),
    [
        ({"dice": "best_pool"}, 5 + 5),
        ({"trait": ["dexterity", "strength"], "by": "current_strength"}, 5 + 3),
        ({"trait": ["dexterity", "strength"], "by": "might"}, 5 + 3),
        ({"trait": ["dexterity", "stamina"], "by": "current_stamina"}, 5 + 1),
    ],
)
def test_a_power_that_goes_by_a_rating_which_it_changes_does_not_count_itself(modifier, dice):
    traits = {"strength": 3, "dexterity": 3, "stamina": 1, "brawl": 2}
    ann = {"name": "Ann", "side": "us", "traits": traits, "powers": ["Echo"]}
    echo = {"name": "Echo", "use": "always", "modifiers": [modifier]}
    result = fracas.sheet_roll(
        {"rules": "v20", "powers": [echo], "combatants": [ann]}, "Ann", "dexterity + brawl", seed=1
    )
    assert len(result["faces"]) == dice
