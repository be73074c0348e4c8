"""Which powers tactics choose, and that they neither stall nor pay for what they then leave unused."""

from random import Random

import pytest

import fracas
from fracas.forecast.sampler import Sampler
from fracas.play.answers import read_action, write_action
from fracas.rules.larp import payment
from tests.rules.larp.cast import ann, bob, encounter, gift, red
from tests.rules.larp.powers.using import path

FOES = list(fracas.describe("larp")["foes"])
CLANS = [name for name in FOES if name[0].isupper() and name != "SWAT"]
PATHS = ["path_of_blood", "lure_of_flames", "movement_of_the_mind", "hands_of_destruction", "bone_path"]
DISCIPLINES = [
    *["animalism", "auspex", "celerity", "chimerstry", "dementation", "dominate", "obfuscate"],
    *["obtenebration", "presence", "protean", "quietus", "serpentis", "vicissitude"],
]


def used(*cast, fights=6):
    """What Ann does or starts in a few fights on autopilot."""
    events = [event for at in range(fights) for event in fracas.retell(encounter(*cast), 1, at)["events"]]
    hers = [event for event in events if event["who"] == "Ann"]
    return {event.get(key) for event in hers for key in ("action", "item", "detail")}


STRONG = {"mental": 9, "social": 9, "generation": 8}


FRAIL = {"physical": 3, "mental": 12, "generation": 12}


@pytest.mark.parametrize(
    ("her", "him", "power"),
    [
        ({"presence": 2}, {}, "dread_gaze"),
        ({"protean": 2}, {}, "claws"),
        (path("lure_of_flames", 2) | FRAIL, {}, "flame_bolt"),
        ({"thaumaturgy": 5}, {}, "cauldron_of_blood"),
        ({"vicissitude": 4, "potence": 1}, {"physical": 11}, "horrid_form"),
        ({"obtenebration": 3, "generation": 12}, {}, "arms_of_the_abyss"),
        (
            {"quietus": 4, "physical": 12, "weapons": ["sword"]},
            {"physical": 9, "generation": 7},
            "baals_caress",
        ),
        ({"chimerstry": 5}, {}, "horrid_reality_again"),
        (path("bone_path", 3), {}, "shambling_hordes"),
        ({"obfuscate": 2}, {}, "unseen_presence"),
        ({"obfuscate": 4, "lethal": 6, "opens": True, "tactics": {"spending": "never"}}, {}, "flee"),
        ({"protean": 3, "aggravated": 6}, {}, "earth_meld"),
        ({"kind": "werewolf", "rage": 3}, {}, "war_form"),
        ({"kind": "werewolf", "rage": 3, "physical": 11}, {}, "rage"),
    ],
)
def test_autopilot_uses_a_power_that_is_better_than_its_blows(her, him, power):
    done = used(ann(**STRONG | her), bob(social=4, mental=4, **him))
    assert any(each.startswith(power) for each in done if each)


@pytest.mark.parametrize(
    ("her", "power"), [({"presence": 2}, "dread gaze"), ({"obfuscate": 2}, "unseen presence")]
)
def test_autopilot_leaves_alone_a_power_that_its_plan_avoids(her, power):
    assert power.replace(" ", "_") not in used(ann(**STRONG | her, tactics={"avoid": [power]}), bob())


def test_autopilot_uses_a_users_own_power_only_if_it_is_good():
    def uses_it(levels):
        entry = gift(
            "action", cost=1, roll={"pool": ["mental"], "against": ["mental"]}, win=[{"damage": levels}]
        )
        document = encounter(ann(9, weapons=["sword"], mental=9, powers=["Gift"]), bob(mental=5))
        return any(
            each.get("action") == "gift"
            for each in fracas.retell(document | {"powers": [entry]}, 1, 0)["events"]
        )

    assert uses_it(7)
    assert not uses_it(1)


def test_autopilot_pays_over_two_rounds_for_a_power_that_its_plan_asks_for():
    her = ann(vicissitude=4, generation=12, tactics={"attack": "horrid form"})
    assert "horrid_form" in [
        each.get("action") for each in fracas.retell(encounter(her, bob()), 1, 0)["events"]
    ]


def test_autopilot_tries_dominate_only_once_on_a_lower_generation():
    her = ann(dominate=2, mental=9, generation=10, tactics={"attack": "mesmerism"})
    told = fracas.retell(encounter(her, bob(generation=9)), 1, 0)["events"]
    assert [each.get("what") for each in told].count("power_lost_on") == 1


def test_nobody_attacks_a_foe_whom_a_friend_has_sent_away():
    her = ann(presence=2, **STRONG, tactics={"attack": "dread gaze"})
    told = fracas.retell(encounter(her, red("Cy", weapons=["sword"]), bob(social=0)), 1, 0)["events"]
    assert [each["action"] for each in told if each["type"] == "acted"] == ["dread_gaze", "flee"]


def advice(table, question):
    """What Ann is advised at each such question of the next round, in which all wait."""
    put = [each for each in table.turn().questions if (each.key, each.who) == (question, table["Ann"])]
    return [write_action(each.advice) for each in put]


@pytest.mark.parametrize(("state", "gazes"), [("none", True), ("flight", False)])
def test_autopilot_wastes_no_dread_gaze_on_someone_who_is_in_flight_already(advised, state, gazes):
    table = advised(ann(presence=2, **STRONG), bob()).edit("set", who="Bob", values={"frenzy": state})
    assert ("dread_gaze" in [each["action"] for each in advice(table, "declare")]) == gazes


@pytest.mark.parametrize(("active", "pays"), [([], True), (["cannot attack"], False)])
def test_autopilot_pays_for_celerity_only_if_there_is_someone_to_attack(advised, active, pays):
    (spent,) = advice(advised(ann(celerity=2, weapons=["sword"], active=active), bob()), "spend")
    assert ("celerity" in spent["extras"]) == pays


def test_autopilot_prefers_a_good_weapon_to_a_poor_power():
    assert "flame_bolt" not in used(
        ann(12, weapons=["sword"], mental=3, **path("lure_of_flames", 2)), bob(), fights=2
    )


def test_autopilot_puts_out_flames_and_picks_up_its_weapon():
    assert "put_out_the_flames" in used(ann(active=["burning"]), bob())
    assert "pick_up_the_weapon" in used(ann(weapons=["sword"], active=["disarmed"]), bob())


def test_autopilot_throws_no_grenade_that_would_catch_a_friend():
    her = ann(weapons=["grenade"], distance=30, tactics={"flee_at": 0})
    assert "throw" in used(her, bob(distance=0))
    first = fracas.retell(encounter(her, bob(distance=0), red("Cy", distance=2)), 1, 0)["events"]
    assert (
        next(event["action"] for event in first if event["type"] == "acted" and event["who"] == "Ann")
        == "move"
    )


@pytest.mark.parametrize(
    "sheet",
    [
        {"obfuscate": 2, "active": ["unseen presence"]},
        {"protean": 5, "active": ["mist form"]},
        {"protean": 4, "active": ["shape of the beast (bat)"]},
        {"presence": 5, "active": ["majesty"], "willpower": 0},
    ],
)
def test_two_who_cannot_get_at_each_other_do_not_stall(sheet):
    report = fracas.simulate(encounter(ann(20, **sheet), bob(20, **sheet)), fights=20, seed=1)
    assert report["undecided"] == 0


def gifted_cast(rng):
    def someone(at):
        return {
            "name": f"C{at}",
            "side": ["red", "blue"][at % 2],
            "like": rng.choice(CLANS),
            "disciplines": {name: rng.randint(1, 5) for name in rng.sample(DISCIPLINES, 2)},
            "paths": {rng.choice(PATHS): rng.randint(1, 5)},
            **({"distance": rng.randint(0, 30)} if measured else {}),
        }

    measured = rng.random() < 0.3
    return [someone(at) for at in range(rng.choice([2, 3, 4, 6]))]


def test_autopilot_uses_what_it_paid_for_unless_it_is_prevented(scripted):
    paid = 0
    for seed in range(12):
        table = scripted("larp", *gifted_cast(Random(seed)))
        table.roll = Sampler(seed, 0).roll

        def follow(question, seed=seed):
            nonlocal paid
            action = read_action(write_action(question.advice), question.offers)
            assert not question.objection(action)
            who = question.who
            offered = {offer.kind for offer in question.offers} if question.key == "declare" else ()
            owed = (
                [each for each in who.power_hooks.action_powers if each.offered in offered] if offered else []
            )
            owed = [each.offered for each in owed if payment.times_paid(who, each)]
            paid += bool(owed)
            assert not owed or action.kind in owed, (seed, who.profile.name, owed, action.kind)
            return action

        table.ask = follow
        table.until(lambda table=table: table.scene.turn > 30)
    assert paid > 5


def test_fights_full_of_powers_come_to_an_end():
    casts = [gifted_cast(Random(seed)) for seed in range(12)]
    reports = [fracas.simulate({"rules": "larp", "combatants": cast}, fights=8, seed=1) for cast in casts]
    assert sum(report["undecided"] for report in reports) / len(reports) < 0.05
