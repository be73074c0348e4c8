"""The clan, Morality, Disciplines, paths, Merits and Flaws of a Grapevine sheet."""

from xml.sax.saxutils import quoteattr

import pytest

import fracas
from tests.files.specimens import bring


def sheet(*powers, merits=(), flaws=(), health=(), **attributes):
    lists = {"Disciplines": powers, "Merits": merits, "Flaws": flaws, "Health Levels": health}
    inside = "".join(
        f'<traitlist name="{name}">{"".join(f"<trait name={quoteattr(each)}/>" for each in traits)}</traitlist>'
        for name, traits in lists.items()
    )
    given = "".join(f" {key}={quoteattr(value)}" for key, value in attributes.items())
    return f'<grapevine version="3"><vampire name="Odile"{given}>{inside}</vampire></grapevine>'


def read(*powers, **more):
    """Her entry, what is left to the Narrator, and the names of the powers that she fights with."""
    result = bring(sheet(*powers, **more))
    (entry,), (notes,) = result["combatants"], result["notes"]
    fight = fracas.start({"rules": "larp", "combatants": [entry, {"like": "thug", "side": "gang"}]})
    return entry, notes["by_hand"], {power["name"] for power in fight.details("Odile")["powers"]}


@pytest.mark.parametrize(
    ("written", "clan", "by_hand"),
    [
        ("Toreador", "toreador", []),
        ("Followers of Set", "follower_of_set", []),
        ("Brujah Antitribu", "brujah", []),
        ("Daughters of Cacophony", "Daughters of Cacophony", ["Daughters of Cacophony"]),
    ],
)
def test_a_clan_is_read_and_a_bloodline_is_kept(written, clan, by_hand):
    entry, left, _ = read(clan=written)
    assert (entry["clan"], left) == (clan, by_hand)


@pytest.mark.parametrize(
    ("given", "rating"), [({"pathtraits": "4"}, 4), ({"pathtraits": "4", "temppathtraits": "2"}, 2)]
)
def test_morality_is_read_as_it_now_stands(given, rating):
    assert read(path="Path of Night", **given)[0]["humanity"] == rating


def test_a_morality_past_five_is_dropped_and_said():
    result = bring(sheet(pathtraits="8"))
    assert "humanity" not in result["combatants"][0]
    assert "humanity" in " ".join(result["notes"][0]["not_understood"])


def test_powers_become_levels_and_those_of_no_use_in_a_fight_are_not_reported():
    entry, by_hand, held = read(
        "Auspex: Heightened Senses", "Auspex: Level II: Aura Perception", "presence: awe"
    )
    assert (entry["disciplines"], "powers" in entry, by_hand) == ({"auspex": 2, "presence": 1}, False, [])
    assert held >= {"Heightened Senses", "Awe"}


def test_other_spellings_are_known():
    entry, by_hand, _ = read(
        *["Protean: Eyes of the Beast", "Protean: Wolf Claws"],
        *[
            f"Thaumaturgy: Movement of the Mind: {name}"
            for name in ("Force Bolt", "Manipulate", "Flight / Snare")
        ],
    )
    assert (entry["disciplines"]["protean"], entry["paths"], by_hand) == (2, {"movement_of_the_mind": 3}, [])


def test_each_path_has_its_own_level_and_none_is_brought_that_the_sheet_lacks():
    entry, _, held = read(
        "Thaumaturgy: Lure of Flames: Hand of Flame",
        "Thaumaturgy: Flame Bolt",
        "Necromancy: Bone Path: Tremens",
    )
    assert entry["paths"] == {"lure_of_flames": 2, "bone_path": 1}
    assert entry["disciplines"] == {"thaumaturgy": 2, "necromancy": 1}
    assert "Flame Bolt" in held
    assert not held & {"Blood Rage", "Taste for Blood", "Insight"}


def test_a_power_held_out_of_order_is_named_and_brings_none_between():
    entry, _, held = read("Presence: Awe", "Presence: Majesty")
    assert (entry["disciplines"], entry["powers"]) == ({"presence": 1}, ["Majesty"])
    assert held == {"Awe", "Majesty"}


def test_an_unknown_power_is_kept_and_raises_no_level_that_would_bring_a_known_one():
    entry, by_hand, held = read("Dominate: Command", "Dominate: Whisper of the Grave")
    assert (entry["disciplines"], by_hand, "Mesmerism" in held) == (
        {"dominate": 1},
        ["Whisper of the Grave"],
        False,
    )


def test_an_unknown_discipline_and_an_unknown_path_are_kept():
    entry, by_hand, held = read(
        "Thanatosis: Hag's Wrinkles", "Thanatosis: Putrefaction", "Thaumaturgy: Weather Control: Fog"
    )
    assert (entry["disciplines"], entry["paths"]) == (
        {"thaumaturgy": 1, "thanatosis": 2},
        {"weather_control": 1},
    )
    assert (set(by_hand), held) == (
        {"Hag's Wrinkles", "Putrefaction", "Fog", "thanatosis", "weather_control"},
        set(),
    )


def test_a_name_that_another_discipline_has_too_does_not_bring_its_rule():
    _, by_hand, held = read(
        "Thaumaturgy: Path of Mercury: Flight", "Dementation: Passion", "Dementation: Haunting"
    )
    assert "Flight (Path of Mercury)" in by_hand
    assert ("Flight" in held, "The Haunting" in held) == (False, True)


def test_merits_and_flaws_bring_their_rules_and_the_rest_are_left_to_the_narrator():
    entry, by_hand, held = read(
        merits=["Iron Will", "Eat Food", "Oracular Ability"], flaws=["Short Fuse", "Rage"]
    )
    assert entry["merits"][:4] == ["Iron Will", "Eat Food", "Oracular Ability", "Short Fuse"]
    assert by_hand == ["Oracular Ability", "Rage (Merit or Flaw)"]
    assert ({"Iron Will", "Short Fuse"} <= held, "Rage" in held) == (True, False)


@pytest.mark.parametrize("healthy", [2, 3])
def test_huge_size_is_counted_once_on_a_sheets_own_track(healthy):
    entry = read(
        merits=["Huge Size"], health=["Healthy"] * healthy + ["Bruised", "Wounded", "Incapacitated"]
    )[0]
    assert entry["health"]["healthy"] == 3
