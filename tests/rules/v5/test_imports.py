"""What `tests/files` leaves out."""

from tests.files.specimens import has, item, one, wod5e, wod20_legacy


def test_a_wod5e_actor_and_its_items_are_known_in_any_case():
    gun = item("Weapon", "Old Betsy", weaponType="Ranged", weaponvalue=3)
    haven = item("FEATURE", "Penthouse", featuretype="Background")
    theo, _ = one(wod5e("Ghoul") | {"items": [gun, haven, item("Power", "Lethal Body")]})
    has(
        theo,
        kind="ghoul",
        weapons=[{"name": "Old Betsy", "type": "firearm", "damage": 3}],
    )
    assert ("Lethal Body" in theo["powers"], "merits" in theo) == (True, False)


def test_the_items_of_a_worldofdarkness_actor_are_too():
    actor = wod20_legacy()
    lowered = [each | {"type": each["type"].lower()} for each in actor["items"]]
    assert lowered != actor["items"]
    assert one(actor | {"items": lowered}) == one(actor)


def test_a_blood_potency_is_assumed_only_for_a_vampire():
    notes = [
        one(wod5e(kind) | {"system": {"health": {"superficial": 0}}})[1] for kind in ("vampire", "mortal")
    ]
    assert ["blood potency 1, humanity 7" in each for each in notes] == [True, False]
