import json

import pytest

from fracas import FracasError
from tests.files.specimens import (
    GRAPEVINE,
    bring,
    fight,
    has,
    item,
    one,
    progeny,
    said,
    values,
    wod5e,
    wod20_current,
    wod20_legacy,
)


@pytest.mark.parametrize("version", [None, "progeny_1.0.0", 1, 8])
def test_a_progeny_discipline_is_rated_by_its_count_of_powers(version):
    zoe, _ = one(progeny(version=version))
    has(zoe, disciplines={"celerity": 2, "fortitude": 1}, specialties=["Grappling", "Stickups"], humanity=6)
    assert zoe["traits"]["animal_ken"] == 1
    assert zoe["powers"] == ["Rapid Reflexes", "Cat's Grace", "Resilience"]


def test_progeny_brings_the_clan_and_the_generation():
    has(one(progeny(clan="Banu Haqim"))[0], clan="banu_haqim", generation=12)


def test_a_clan_and_a_generation_that_were_never_filled_in_are_passed_over():
    for sheet in (progeny(clan="", generation=0), wod5e(headers={"generation": "0"})):
        result = bring(sheet)
        has(result["combatants"][0], clan=None, generation=None)
        assert result["notes"][0]["not_understood"] == []


def test_a_bloodline_and_an_impossible_generation_are_dropped_and_said():
    zoe, notes = one(progeny(clan="Daughters of Cacophony", generation=40))
    has(zoe, clan=None, generation=None)
    assert all(words in notes for words in ("Daughters of Cacophony", "generation '40'"))


def test_merits_are_brought_without_backgrounds_and_those_with_no_rule_are_left_by_hand():
    merits, flaws = [{"name": "Haven"}, {"name": "Day Drinker"}], [{"name": "Stake Bait"}]
    items = [item("clan", "Thin-blood"), *(item("feature", each["name"]) for each in merits + flaws)]
    items.append(item("feature", "Yacht", featuretype="background"))
    for sheet in (progeny(clan="Thin-blood", merits=merits, flaws=flaws), wod5e() | {"items": items}):
        result = bring(sheet)
        has(result["combatants"][0], merits=["Day Drinker", "Stake Bait"])
        assert result["notes"][0]["by_hand"] == ["Stake Bait"]


@pytest.mark.parametrize(
    "where",
    [{"headers": {"generation": "11"}}, {"headers": {"generation": "11th"}}, {"blood": {"generation": 11}}],
)
def test_a_wod5e_vampire_brings_its_clan_and_generation(where):
    has(one(wod5e(**where) | {"items": [item("clan", "The Ministry")]})[0], clan="ministry", generation=11)


def test_progeny_wounds_and_hunger_are_kept_and_resilience_is_not_counted_twice():
    zoe, _ = one(progeny())
    has(zoe, hunger=3, superficial=2, aggravated=1, willpower_superficial=1, willpower_aggravated=2, stains=1)
    assert "health" not in zoe


def test_zeros_in_an_old_progeny_file_are_worked_out_and_said():
    old = progeny(bloodPotency=0, humanity=0, maxHealth=0, willpower=0, specialties=[{"name": "Knives"}])
    del old["ephemeral"], old["skillSpecialties"]
    zoe, notes = one(old)
    has(zoe, health=None, willpower=None, specialties=["Knives", "Stickups"])
    assert "blood potency 1, humanity 7" in notes
    assert "No Hunger" in notes


def test_a_wod5e_actor_brings_traits_wounds_powers_and_gear():
    theo, _ = one(wod5e())
    has(theo, disciplines={"blood_sorcery": 1, "potence": 2}, superficial=2, aggravated=1, blood_potency=2)
    has(theo, weapons=[{"name": "Old revolver", "type": "firearm", "damage": 3}])
    has(theo, armor={"name": "Vest", "rating": 4})
    assert theo["traits"]["animal_ken"] == 1
    assert theo["powers"] == ["Prowess", "Corrosive Vitae"]


def test_an_imported_power_that_is_not_known_is_left_by_hand():
    actor = wod5e() | {"items": [item("power", "Prowess"), item("power", "Hornet Breath")]}
    assert bring(actor)["notes"][0]["by_hand"] == ["Hornet Breath"]


def test_older_wod5e_layouts_read_alike():
    old = wod5e(skills=values(**{"brawl": 2, "animal ken": 1}))
    old["system"]["abilities"] = old["system"].pop("attributes")
    for each in (old, *old["items"]):
        each["data"] = each.pop("system")
    assert one(old) == one(wod5e())


def test_a_track_left_at_five_is_kept_with_a_warning():
    theo, notes = one(wod5e(health={"max": 5, "superficial": 0, "aggravated": 0}))
    assert theo["health"] == 5
    assert "the traits give 7" in notes


def test_a_wod5e_mortal_has_no_hunger():
    has(one(wod5e("mortal"))[0], kind="mortal", hunger=None)


def test_an_spc_brings_its_standard_and_exceptional_pools():
    pools = {
        "standarddicepools": values(physical=5, social=3, mental=4),
        "exceptionaldicepools": values(brawl=7, animalken=6, melee=0, juggling=8),
    }
    guard, notes = one(wod5e("spc", **pools))
    assert guard["pools"] == {"physical": 5, "social": 3, "mental": 4, "brawl": 7, "animal_ken": 6}
    assert "juggling 8" in notes


def test_one_bad_character_does_not_lose_the_rest():
    result = bring([wod5e("mage"), {"name": "Junk"}, wod5e(), wod5e()])
    assert [each["name"] for each in result["combatants"]] == ["Theo", "Theo (2)"]
    assert sum("skipped" in note for note in result["notes"]) == 2


def test_a_figure_out_of_range_is_dropped_and_said():
    theo, notes = one(wod5e(attributes=values(strength=99, stamina=4)))
    assert "strength" not in theo["traits"]
    assert "strength '99'" in notes
    assert "assumed: strength 2" in notes


@pytest.mark.parametrize("spelled", [float, str])
@pytest.mark.parametrize("sheet", [progeny(), wod5e(), wod20_legacy()])
def test_numbers_as_text_or_with_a_point_read_alike(sheet, spelled):
    def respelled(value):
        if isinstance(value, dict):
            return {key: respelled(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(respelled, value))
        return spelled(value) if type(value) is int else value

    assert bring(respelled(sheet)) == bring(sheet)


@pytest.mark.parametrize("escaped", [True, False])
@pytest.mark.parametrize("sheet", [progeny(), wod5e(), wod20_legacy()])
def test_a_name_loses_only_its_control_characters(sheet, escaped):
    text = json.dumps(sheet | {"name": "Ada\tKo\x07va\x00cs"})
    assert (
        one(text if escaped else text.replace("\\t", "\t").replace("\\u0007", "\x07"))[0]["name"]
        == "Ada Kovacs"
    )


@pytest.mark.parametrize(("number", "shown"), [(float("nan"), "NaN"), (float("inf"), "Infinity")])
def test_a_figure_that_is_not_a_number_is_dropped_and_said(number, shown):
    theo, notes = one(wod5e(hunger={"value": number}, health={"max": number, "superficial": 0}))
    has(theo, hunger=None, health=None)
    assert all(f"{key} '{shown}'" in notes for key in ("hunger", "health"))
    assert "is kept" not in notes


def test_a_legacy_worldofdarkness_actor_is_read_by_value_and_not_total():
    ilse, notes = one(wod20_legacy())
    assert ilse["traits"] == {"strength": 3, "dexterity": 4, "athletics": 3, "brawl": 2, "firearms": 1}
    has(ilse, generation=10, willpower=6, willpower_left=4, blood=9, bashing=1, lethal=2)
    has(
        ilse,
        disciplines={"fortitude": 2},
        powers=None,
        armor={"name": "Vest", "rating": 3, "dexterity_penalty": 1},
    )
    has(ilse["weapons"][0], type="firearm", damage=4, range=20, rate=3, rounds=30, loaded=12, modes=["burst"])
    assert "Riot kit is left out" in notes


def test_flat_abilities_read_like_grouped_ones():
    assert one(wod20_legacy(abilities=values(brawl=2, athletics=3, firearms=1))) == one(wod20_legacy())


def test_a_current_worldofdarkness_actor_keeps_its_figures_in_items():
    otto, _ = one(wod20_current())
    has(
        otto, traits={"strength": 2, "wits": 4, "melee": 3}, generation=9, willpower=7, blood=11, aggravated=1
    )
    with pytest.raises(FracasError, match="a mage is not"):
        bring(wod20_current("mage"))


def test_worldofdarkness_is_v20_unless_classic_is_asked_for_and_each_conversion_is_said():
    assert bring(wod20_legacy())["rules"] == "v20"
    ilse, notes = one(wod20_legacy(), "classic")
    assert (ilse["lethal"], ilse["traits"]["dodge"]) == (3, 3)
    assert all(words in notes for words in ("1 bashing", "Dodge is taken", "Sabre: 2 damage dice"))


def test_grapevine_in_a_windows_code_page_with_a_doubled_attribute_is_read():
    result = bring(GRAPEVINE.encode("cp1252"))
    renee, sam = result["combatants"]
    has(
        renee, name="Renée", generation=10, blood=15, willpower=4, willpower_left=2, self_control=4, courage=2
    )
    assert renee["traits"] == {
        "physical": ["Brawny", "Brawny", "Quick"],
        "mental": ["Wily"],
        "social": 0,
        "melee": 3,
    }
    assert renee["disciplines"] == {"celerity": 2, "fortitude": 2, "thaumaturgy": 1}
    has(renee, powers=["Cauldron of Blood"], negatives=["Clumsy"])
    assert sam["kind"] == "mortal"
    assert all(words in said(result) for words in ("Howler", "'several'", "Lore: Kindred 2"))


@pytest.mark.parametrize("healthy", [2, 3])
def test_mettle_is_counted_once_and_torpor_is_no_level(healthy):
    renee = bring(GRAPEVINE.replace('"Healthy" val="2"', f'"Healthy" val="{healthy}"'))["combatants"][0]
    assert renee["health"] == {"healthy": 3, "bruised": 3, "wounded": 2, "incapacitated": 1}


def test_grapevine_equipment_takes_its_figures_from_the_note_and_ammunition_is_no_weapon():
    result = bring(GRAPEVINE)
    renee = result["combatants"][0]
    pistol, cane = renee["weapons"]
    has(pistol, type="firearm", bonus=1, damage=2, negatives=None)
    assert (cane, renee["armor"]) == ({"name": "Cane", "bonus": 2}, {"name": "Jacket", "levels": 2})
    assert all(words in said(result) for words in ("Cane: figures", "Cell Phone", "Phosphorus Round"))


@pytest.mark.parametrize("generation", [0, 14, 15])
def test_odd_grapevine_generations_still_fight(generation):
    assert fight(bring(GRAPEVINE.replace('generation="10"', f'generation="{generation}"'))).over


@pytest.mark.parametrize(
    ("sheet", "rules"),
    [
        (progeny(), "v5"),
        (wod5e(), "v5"),
        (wod20_legacy(), "v20"),
        (wod20_legacy(), "classic"),
        (wod20_current(), "v20"),
    ],
)
def test_what_is_imported_can_fight(sheet, rules):
    assert fight(bring(sheet, rules)).over


def test_a_file_for_another_ruleset_says_which_it_suits():
    with pytest.raises(FracasError, match="Progeny character, which suits v5 and not larp"):
        bring(progeny(), "larp")
