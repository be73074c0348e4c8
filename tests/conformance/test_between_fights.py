"""Aftermaths and nights at the live table, with random states and random legal answers."""

import json
import re
from contextlib import suppress
from random import Random

import pytest

import fracas
from fracas.engine import carrying, downtime, snapshot
from fracas.engine.combatant import DEAD, LOST, STAKED, TORPOR
from fracas.play import openings
from fracas.rules import find_ruleset
from tests.conformance import chaos
from tests.scripted import Scripted

GAMES = 12
MOST_MOVES = 60


@pytest.fixture
def ruleset(rules):
    found = find_ruleset(rules)
    if found.downtime is None:
        pytest.skip("it has no rules for the time between fights")
    return found


def load(ruleset, *sheets):
    return fracas.load({"rules": ruleset.name, "combatants": list(sheets)})


def worn(ruleset, rng, name, side, like=None):
    """A ready-made character, with each random wound or state that leaves the sheet sound."""
    described = chaos.describe(ruleset.name)
    may_be_down = like is None
    like = like or rng.choice(list(described["foes"]))
    sheet = {"name": name, "side": side, "player": side == "us", "like": like}
    states = [each for each in described["sheet"] if each["key"] in carrying.state_keys(ruleset)]
    changes = [(each["key"], chaos.value_for(each, rng)) for each in states if rng.random() < 0.4]
    changes = [(key, value) for key, value in changes if key != "out"]
    if side == "them" or (may_be_down and rng.random() < 0.6):
        changes.append(("out", rng.choice([TORPOR, TORPOR, TORPOR, STAKED, STAKED, DEAD, LOST])))
    lasting = [each.name for each in ruleset.power_book([]).conditions() if "kept_for" in each.spec]
    changes.append(("lingering", rng.sample(lasting, min(len(lasting), rng.choice([0, 0, 1])))))
    for key, value in changes:
        with suppress(fracas.FracasError):
            load(ruleset, sheet | {key: value})
            sheet[key] = value
    return sheet | ({"character_id": name} if side == "us" or rng.random() < 0.3 else {})


def scenes(ruleset, seed):
    """An aftermath, and then nights for the sheets that it leaves. The caller plays each."""
    rng = Random(seed)
    cast = [
        worn(ruleset, rng, "Ann", "us", "neonate"),
        worn(ruleset, rng, "Bob", "us"),
        worn(ruleset, rng, "Cy", "us", rng.choice(["thug", "elder"])),
        worn(ruleset, rng, "Di", "them", "ancilla"),
        worn(ruleset, rng, "Ed", "them", "thug"),
    ]
    fight = fracas.start(load(ruleset, *cast), seed=seed)._live
    settings = {each["name"]: {"pilot": "manual", "real_dice": seed % 3 == 0} for each in cast}
    aftermath = fracas.Fight(openings.aftermath(fight, seed, settings))
    yield aftermath, rng
    sheets = [each | {"side": "us", "player": True, "pilot": "manual"} for each in carried(aftermath)]
    fields = [each for each in chaos.describe(ruleset.name)["night_flags"] if rng.random() < 0.4]
    flags = {each["key"]: chaos.value_for(each, rng) for each in fields}
    yield fracas.Fight(openings.nights(ruleset, load(ruleset, *sheets)._spec, 3, flags, seed)), rng


def carried(fight):
    return [carrying.as_they_stand(fight._live.ruleset, who) for who in fight._live.scene.combatants]


def moves(fight, rng):
    """Each for the caller to make. After these the scene is finished on advice."""
    for _ in range(MOST_MOVES):
        if not fight.over:
            yield chaos.answer(fight, rng)
    if not fight.over:
        yield "finish", (), {}


def state(fight):
    prompts = [{key: value for key, value in prompt.items() if key != "id"} for prompt in fight.prompts]
    return snapshot.dump(fight._live.scene), prompts, fight.events


def assert_in_words(fight):
    """The open questions and the whole story have phrases of their own, and none falls back on a key."""
    phrases = fight._live.words.phrases
    for prompt in fight.prompts:
        assert prompt["question"] in ("dice", *phrases["questions"])
        texts = [prompt["text"], *(offer["label"] for offer in prompt.get("offers", []))]
        assert not re.search("[_{}]", " ".join(texts)), texts
    for event in fight.events:
        if event["type"] == "happened":
            assert event["what"] in phrases["story"] or event["what"] in phrases["private"], event
        elif event["type"] == "acted":
            assert event["action"] in phrases["actions"], event


def test_random_answers_leave_sheets_that_load_as_they_stood_and_a_story_in_words(ruleset):
    asked = set()
    for seed in range(GAMES):
        for fight, rng in scenes(ruleset, seed):
            people = fight._live.scene.combatants
            ended = {who.profile.name: who.fate for who in people if downtime.is_lost(who)}
            for move in moves(fight, rng):
                assert_in_words(fight)
                asked |= {prompt["question"] for prompt in fight.prompts}
                chaos.make(fight, move)
            assert_in_words(fight)
            assert fight.over
            assert not re.search("[_{}]", " ".join(line["text"] for line in fight.view()["story"]))
            for who in fight._live.scene.combatants:
                assert who.fate == ended.get(who.profile.name, who.fate)
                assert all(0 <= who.read_field(key) <= most for key, most in who.limits().items())
            sheets = carried(fight)
            table = Scripted(
                {"rules": ruleset.name, "combatants": [each | {"side": "us"} for each in sheets]}
            )
            for before in sheets:
                after = table.carried(before["name"])
                kept = [key for key in carrying.state_keys(ruleset) if before.get(key)]
                assert [after.get(key) for key in kept] == [before[key] for key in kept], seed
    assert {"aftermath", "fallen", "nights"} <= asked


def test_a_twin_that_is_saved_and_reopened_at_every_prompt_stays_equal(ruleset):
    for seed in (3,):
        for fight, rng in scenes(ruleset, seed):
            twin = fracas.resume(fight.to_dict())
            for move in moves(fight, rng):
                chaos.make(fight, move)
                chaos.make(twin, move)
                twin = fracas.resume(json.loads(json.dumps(twin.to_dict())))
                assert (state(twin), carried(twin)) == (state(fight), carried(fight))


def test_undo_takes_back_any_answer_and_redo_makes_it_again(ruleset):
    for seed in (1, 2, 4):
        for fight, rng in scenes(ruleset, seed):
            for move in moves(fight, rng):
                before = state(fight), carried(fight)
                chaos.make(fight, move)
                after = state(fight), carried(fight)
                fight.undo()
                assert (state(fight), carried(fight)) == before
                fight.redo()
                assert (state(fight), carried(fight)) == after


def test_in_a_month_of_hunting_every_ready_made_vampire_mends_and_none_starves(ruleset):
    foes = chaos.describe(ruleset.name)["foes"]
    wounds = dict.fromkeys({"superficial", "lethal", "wounds"} & set(carrying.state_keys(ruleset)), 2)
    wounds |= dict.fromkeys({"aggravated"} & set(carrying.state_keys(ruleset)), 1)
    cast = [{"name": name, "side": name, "like": name} for name in foes]
    vampires = [each for each in cast if load(ruleset, each)._spec["combatants"][0]["kind"] == "vampire"]
    for at, sheet in enumerate(vampires):
        (after,) = fracas.night(load(ruleset, sheet | wounds), 30, seed=at)["combatants"]
        assert not any(after.get(key) for key in ("out", *wounds)), after
