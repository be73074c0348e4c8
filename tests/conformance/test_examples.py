from pathlib import Path
from random import Random

import pytest

import fracas
from fracas.play.snapshot_checks import HOLDS, SnapshotChecker
from fracas.rules import find_ruleset
from tests.conformance import chaos


def test_an_example_ends_and_reads_back_as_itself(example):
    encounter = fracas.load(example)
    assert fracas.load(encounter.to_dict()).to_dict() == encounter.to_dict()
    assert fracas.simulate(encounter, fights=100, seed=1)["undecided"] < 0.25


@pytest.mark.usefixtures("few_bouts")
def test_every_ready_made_character_can_fight(rules):
    foes = fracas.describe(rules)["foes"]
    cast = [{"like": name, "side": f"side {at % 2}"} for at, name in enumerate(foes)]
    assert len(cast) >= 12
    assert fracas.check({"rules": rules, "combatants": cast})["by_hand"] == {}
    # No blow can end a ghost.
    cast = [each for each in cast if foes[each["like"]].get("kind") != "ghost"]
    assert fracas.simulate({"rules": rules, "combatants": cast}, fights=20, seed=1)["undecided"] < 0.5


def test_the_recorded_playthrough_has_not_changed(rules, request):
    story = fracas.retell(f"{rules}-starter", 3, 0)["story"]
    text = "".join(written(line) for line in story)
    path = Path(__file__).with_name("playthroughs") / f"{rules}.txt"
    if request.config.option.record:
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8"), (
        "if the rules were meant to change: --record, then read it"
    )


def written(line):
    indent = {"turn": "\n", "acted": "", "ended": ""}.get(line["type"], "  ")
    faces = " ".join(f"{die['face']}{'*' * die['marked']}" for die in line.get("dice", []))
    notes = "; ".join(filter(None, [line.get("working"), faces]))
    return f"{indent}{line['text']}{f'  [{notes}]' if notes else ''}\n"


@pytest.mark.usefixtures("few_bouts")
def test_no_power_of_a_users_can_take_the_place_of_an_extra(rules):
    """A power that is chosen with an attack is an extra, under its own name unless the ruleset reserves that."""
    book = find_ruleset(rules).power_book([])
    own = {power.offered for power in book.everything()}
    seen = set()
    for seed in range(30):
        fight = fracas.start(chaos.encounter(rules, Random(seed)), seed=seed)
        own |= {power.offered for power in fight._live.scene.setup.powers.everything()}
        for _ in range(10):
            for prompt in fight.prompts[:1]:
                offers = prompt["offers"] if prompt.get("main") else []
                seen |= {extra["key"] for offer in offers for extra in offer["extras"]}
                fight.answer(prompt["id"])
    assert seen - own <= set(book.rules.extras)


def test_a_ruleset_that_describes_its_snapshots_describes_every_attribute_that_starts_empty(rules):
    ruleset = find_ruleset(rules)
    if ruleset.snapshot_forms is None:
        pytest.skip("It leaves them on trust.")
    checker = SnapshotChecker(ruleset, fracas.start(f"{rules}-starter").to_dict()["encounter"])
    fresh = checker.fresh_scene | checker.own[0]
    empty = {name for name, value in fresh.items() if value in (None, [], {})}
    known_to_the_engine = {*HOLDS["scene"], *HOLDS["sheet"], "newcomers", "revised"}
    assert empty - known_to_the_engine == set(ruleset.snapshot_forms.attributes)
