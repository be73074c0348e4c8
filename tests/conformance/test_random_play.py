import json
from random import Random

import pytest

import fracas
from fracas.engine import snapshot
from tests.conformance import chaos

pytestmark = pytest.mark.usefixtures("few_bouts")


def games(rules, count, salt):
    for seed in range(count):
        rng = Random(f"{salt}{seed}")
        document = chaos.encounter(rules, rng)
        yield document, seed, fracas.start(document, seed=seed), rng


def state(fight):
    prompts = [{key: value for key, value in prompt.items() if key != "id"} for prompt in fight.prompts]
    return snapshot.dump(fight._live.scene), prompts, fight.events


def assert_in_bounds(fight):
    scene = fight._live.scene
    assert fight._live.position.prompts or fight.over
    assert not fight._live.journal.standing[-1].drifted
    for who in scene.combatants:
        fresh = {tracker.name: len(tracker.boxes) for tracker in scene.recruit(who.profile).trackers()}
        sizes = {each.name: len(each.boxes) for each in who.trackers() if each.name in fresh}
        assert sizes.items() <= fresh.items() or who.power_hooks.changes_health or who.power_hooks.shifted
        assert all(0 <= who.read_field(key) <= most for key, most in who.limits().items()), (
            snapshot.attributes(who)
        )
        assert 0 <= who.vigour() <= 100
        assert who.out == bool(who.fate)
        assert who.holding is None or (who.holding.holder is who and not who.out)


def test_random_play_breaks_no_invariant(rules, request):
    """`soak.py` plays the same, and goes on past a fault."""
    for seed in range(request.config.option.encounters):
        try:
            play_out(rules, seed)
        except Exception as error:
            error.add_note(f"in random encounter {seed}")
            raise


def play_out(rules, seed):
    rng = Random(f"bounds{seed}")
    fight = fracas.start(chaos.encounter(rules, rng), seed=seed)
    for move in chaos.moves(fight, rng):
        chaos.make(fight, move)
        assert_in_bounds(fight)
    if seed % 10 == 0:
        assert fracas.simulate(fight, fights=3, seed=seed)["fights"] == 3
    fight.finish()
    assert fight.over
    assert_in_bounds(fight)


def test_replay_equals_play(rules):
    for document, seed, fight, rng in games(rules, 6, "replay"):
        inputs = []
        for move in chaos.moves(fight, rng):
            chaos.make(fight, move)
            inputs.append(move)
        again = fracas.start(document, seed=seed)
        for move in inputs:
            chaos.make(again, move)
        assert again.to_dict() == fight.to_dict()


def test_a_twin_saved_and_reloaded_at_every_prompt_stays_equal(rules):
    for _, _, fight, rng in games(rules, 8, "twin"):
        twin = fracas.resume(fight.to_dict())
        for move in chaos.moves(fight, rng, 25):
            chaos.make(fight, move)
            chaos.make(twin, move)
            twin = fracas.resume(json.loads(json.dumps(twin.to_dict())))
            assert twin.view() == fight.view()
            assert state(twin) == state(fight)


def pass_through(fight, step, states):
    """Each step reaches the next state, and may pass over only one in which some have thrown and some have not."""
    while states:
        step()
        *passed, _ = states[: states.index(state(fight)) + 1]
        assert all(prompts[0]["question"] == "throw" for _, prompts, *_ in passed)
        states = states[len(passed) + 1 :]


def test_undo_and_redo_restore_exactly(rules):
    for _, _, fight, rng in games(rules, 8, "undo"):
        states = [state(fight)]
        for move in chaos.moves(fight, rng, 25):
            chaos.make(fight, move)
            states.append(state(fight))
        pass_through(fight, fight.undo, states[-2::-1])
        pass_through(fight, fight.redo, states[1:])


def test_every_event_and_question_has_words(rules):
    for _, _, fight, rng in games(rules, 10, "words"):
        phrases = fight._live.words.phrases
        for move in chaos.moves(fight, rng):
            assert {prompt["question"] for prompt in fight.prompts} <= {"dice", *phrases["questions"]}
            chaos.make(fight, move)
        fight.finish()
        assert {e["what"] for e in fight.events if "what" in e} <= {*phrases["story"], *phrases["private"]}
        assert {e["action"] for e in fight.events if "action" in e} <= {*phrases["actions"]}


def test_narration_changes_no_simulated_fight(rules):
    for document, seed, _, _ in games(rules, 10, "narration"):
        report = fracas.simulate(document, fights=1, seed=seed)
        told = fracas.retell(document, seed, 0)
        assert told["turns"] == report["turns"]["median"]
        assert sum(event["type"] == "rolled" for event in told["events"]) == report["rolls"]
        assert (report["wins"].get(told["winner"]) or report["undecided"]) == 1
