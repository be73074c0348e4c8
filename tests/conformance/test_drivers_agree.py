"""The sampler and the live driver, held against the enumerator."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

import fracas
from fracas.engine.entries.codes import BY_HAND, CONDITION, NO_USE
from fracas.engine.entries.flags import ANY_RESTRAINT
from fracas.forecast.simulation import COMPILED
from fracas.play import views
from fracas.play.viewers import STORYTELLER
from fracas.play.wording import Words
from fracas.rules import find_ruleset
from tests.conformance import chaos, random_powers
from tests.conformance.drivers import Case, assert_agree

CATALOGUE = [
    pytest.param(rules, power, id=f"{rules}-{power.key}")
    for rules in fracas.rulesets()
    if (book := find_ruleset(rules).power_book([]))
    for power in book.everything()
    if power.use not in (NO_USE, BY_HAND)
]
EFFECTS = [
    {"name": "Luck", "dice": 3, "once": True},
    {"name": "Smoke", "dice": -1},
    {"name": "Cramp", "dice": -2, "once": True},
]


def skirmish(rules, powers=(), **sheet):
    """C0 faces a vampire and the first ready-made character, all with modest pools."""
    foes = chaos.describe(rules)["foes"]
    vampire = next(name for name, each in foes.items() if each.get("kind", "vampire") == "vampire")
    alike = {"like": vampire, **sheet}
    cast = [
        {"name": "C0", "side": "red", **alike},
        {"name": "C1", "side": "blue", **alike},
        {"name": "C2", "side": "blue", "like": next(iter(foes))},
    ]
    return {"rules": rules, "combatants": cast} | ({"powers": list(powers)} if powers else {})


def offers(encounter, in_force=None):
    scene = Case(encounter, {}, in_force=in_force or {}).scene()
    words = Words(encounter._ruleset, encounter._setup.powers)
    return views.offers_shown(words, STORYTELLER, scene.rehearsals(scene.named("C0")))


def answer(offer, rng, extras=None):
    """It has two targets where it can."""
    targets = (offer["targets"] or [])[: min(2, offer["most"])]
    given = chaos.take(offer, rng) | {"targets": targets[: rng.choice([1, 2, 2])]}
    return given if extras is None else given | {"extras": extras}


def agreeing(encounter, given, rng, in_force=None, share=1):
    """Whether the case could be tried, with random odds flags or else with none. It fails if the drivers differ."""
    described = chaos.describe(encounter.rules)
    flags = {
        each["key"]: chaos.value_for(each, rng) for each in described["odds_flags"] if rng.random() < 0.2
    }
    flags = {key: value for key, value in flags.items() if value is not None and len(given["targets"]) < 2}
    for tried in ({"defence": described["usual_defence"]} | flags, {}):
        case = Case(encounter, given, tried, in_force or {}, share)
        with suppress(fracas.FracasError):
            case.assert_drivers_agree()
            return True
    return False


def test_every_offer_agrees_with_extras_several_targets_and_effects(rules):
    rng = Random(rules)
    weapons = list(chaos.describe(rules)["weapons"])
    document = skirmish(rules, effects=EFFECTS)
    document["combatants"][0]["weapons"] = weapons[:: len(weapons) // 3] + weapons[-1:]
    encounter = fracas.load(document)
    tried = [agreeing(encounter, answer(offer, rng), rng) for offer in offers(encounter)]
    assert sum(tried) >= 0.8 * len(tried) > 0


def settings_for(rules, power):
    """Encounters in which C0 and C1 have the power: the usual skirmish, and then with others in the place of C2."""
    described, levels = chaos.describe(rules), find_ruleset(rules).power_rules.levels
    sheet = {"weapons": list(described["weapons"])[:8:6]}
    if power.level:
        sheet["disciplines"] = {power.discipline: levels[power.level - 1] if levels else power.level}
    if power.use != CONDITION:
        sheet["powers"] = [power.name]
    kinds = {each.get("kind", "vampire"): name for name, each in described["foes"].items()}
    for other in [{}, *({"like": name, "side": side} for side in ("blue", "red") for name in kinds.values())]:
        document = skirmish(rules)
        for each, changes in zip(document["combatants"], (sheet, sheet, other), strict=True):
            each |= changes
        yield fracas.load(document)


def showing(power, menu):
    """The offers that use the power, if it has any."""
    own = [each for each in menu if power.offered in (each["action"], *(e["key"] for e in each["extras"]))]
    return own + [each for each in menu if power.weapon and each["item"] == power.weapon["name"]]


@pytest.mark.parametrize(("rules", "power"), CATALOGUE)
def test_each_built_in_power_agrees(rules, power):
    rng, tried = Random(power.key), 0
    settings = settings_for(rules, power)
    usual = next(settings)
    for bearer in ["C0", "C1"] if power.lasts and power.on_self else [""]:
        in_force = {bearer: [power.key]} if bearer else {}
        encounter, menu = usual, offers(usual, in_force)
        while not power.on_self and not showing(power, menu) and (other := next(settings, None)):
            encounter, menu = other, offers(other)
        for offer in showing(power, menu)[:1] or [rng.choice(menu[:4])]:
            extras = {e["key"]: "yes" for e in offer["extras"] if e["key"] == power.offered}
            tried += agreeing(encounter, answer(offer, rng, extras), rng, in_force, 1 if COMPILED else 0.25)
    assert tried or power.use == CONDITION or power.flags & ANY_RESTRAINT


def test_luck_that_is_always_taken_counts_in_every_branch_of_the_odds():
    encounter = fracas.load(skirmish("classic", merits=["Lucky"]))
    Case(encounter, {"action": "strike", "targets": ["C1"]}, {"defence": "none"}).assert_drivers_agree()


@pytest.mark.parametrize("batch", range(4))
def test_random_powers_agree(rules, batch, request):
    if find_ruleset(rules).power_rules is None:
        pytest.skip("it has no powers")
    tried = 0
    for seed in range(batch, request.config.option.encounters // 2, 4):
        rng, entry = Random(seed), random_powers.power(rules, seed)
        document = skirmish(rules, [entry], effects=EFFECTS[: seed % 2])
        for each in document["combatants"][:2]:
            each["powers"] = [entry["name"]]
        encounter = fracas.load(document)
        power = encounter._setup.powers.find(entry["name"])
        in_force = {"C0": [power.key], "C1": [power.key]} if power.lasts and entry["use"] == "free" else {}
        menu = offers(encounter, in_force)
        offer = next(
            (each for each in menu if each["action"] == power.offered or each["item"] == "talon"), menu[0]
        )
        extras = {e["key"]: "yes" for e in offer["extras"] if e["key"] == power.offered}
        try:
            tried += agreeing(encounter, answer(offer, rng, extras), rng, in_force)
        except Exception as error:
            error.add_note(f"with {entry}")
            raise
    assert tried


@pytest.mark.usefixtures("few_bouts")
def test_enumerated_probabilities_sum_to_one(rules):
    everything = []
    for seed in range(12):
        with suppress(fracas.FracasError):
            moves = fracas.best_moves(chaos.encounter(rules, Random(f"odds{seed}")), "C0", "C1")["moves"]
            everything += [odds for move in moves for odds in move["damage"].values()]
    assert len(everything) > 20
    assert all(sum(odds.values()) == pytest.approx(1, abs=1e-10) for odds in everything)


def test_the_chances_from_here_obey_a_standing_answer():
    cast = [
        {"name": "Ancilla", "side": "kindred", "like": "ancilla", "pilot": "manual"},
        {"name": "Gangster", "side": "gang", "like": "gangster", "count": 5},
    ]

    def never_defending(seed):
        fight = fracas.start({"rules": "v5", "combatants": cast}, seed=seed)
        fight.edit("always", who="Ancilla", question="defend", action="none")
        return fight

    played = Counter()
    for seed in range(40):
        fight = never_defending(seed)
        fight.finish()
        played[fight.winner] += 1
    report = fracas.simulate(never_defending(0), fights=300, seed=1)
    assert report["wins"]["kindred"] < 0.1
    assert played["kindred"] <= 4


def test_lone_rolls_agree_with_their_odds(rules):
    for name, test in fracas.describe(rules)["tests"].items():
        flags = {
            each["key"]: each["choices"][0] if "choices" in each else 4
            for each in test["flags"]
            if each["required"]
        }
        odds = fracas.trial_odds(rules, name, **flags)
        assert sum(odds["outcomes"].values()) == pytest.approx(1, abs=1e-10)
        rolled = Counter(fracas.trial(rules, name, seed=seed, **flags)["outcome"] for seed in range(400))
        assert_agree(rolled, odds["outcomes"])


def test_the_table_and_the_forecast_pick_the_same_winners(rules):
    document = fracas.load(f"{rules}-starter").to_dict()
    for combatant in document["combatants"]:
        combatant["pilot"] = "auto"
    encounter = fracas.load(document)
    report = fracas.simulate(encounter, fights=2000, seed=1)
    played = Counter(fracas.start(encounter, seed=seed).winner for seed in range(120))
    assert_agree(played, report["wins"] | {None: report["undecided"]})


def test_the_chances_of_a_fight_just_begun_are_those_of_its_encounter():
    expected = fracas.simulate("v20-rumble", fights=1200, seed=1)["wins"]["coterie"]
    for seed in range(3):
        report = fracas.simulate(fracas.start("v20-rumble", seed=seed), fights=600, seed=1)
        assert report["wins"]["coterie"] == pytest.approx(expected, abs=0.08)
