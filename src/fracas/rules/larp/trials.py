"""Tests that a Narrator can settle without setting up a fight."""

from functools import lru_cache

from fracas.engine import schema
from fracas.engine.choices import YES, Action
from fracas.engine.combatant import stand_in
from fracas.engine.setup import Setup
from fracas.engine.shapes import Flags
from fracas.engine.table import Table
from fracas.rules import find_ruleset
from fracas.rules.larp import beast, challenge, dice, movement
from fracas.rules.larp.bids import PLAIN, Bid
from fracas.rules.larp.downtime import degeneration
from fracas.rules.larp.scene import LarpScene
from fracas.rules.larp.weapons import DODGE

SIDES = {"": "Attacker", "defender_": "Defender"}
DUEL_OUTCOMES = {dice.WIN: "attacker_wins", dice.TIE: "draw", dice.LOSS: "defender_wins"}


def _verdict(won: bool) -> tuple[int, str]:
    return int(won), "success" if won else "failure"


def static(table: Table, asked: Flags) -> tuple[int, str]:
    for _ in range(1 + asked["retest"]):
        if (
            dice.static_challenge(table, stand_in(), asked["pool"], asked["difficulty"], asked["bomb"])
            == dice.WIN
        ):
            return _verdict(True)
    return _verdict(False)


def simple(table: Table, asked: Flags) -> tuple[int, str]:
    return _verdict(dice.simple_test(table, stand_in()) != dice.LOSS)


def virtue(table: Table, asked: Flags) -> tuple[int, str]:
    for spent in range(1 + (asked["retest"] and asked["virtue"] > 0)):
        count = beast.virtue_count(asked["virtue"] - spent, asked["blood"], asked["cause"])
        if beast.passes(table, stand_in(), count, asked["cause"]):
            return 1, "in_control"
    return 0, beast.CAUSES[asked["cause"]][0]


def degenerate(table: Table, asked: Flags) -> tuple[int, str]:
    kept = degeneration.resists(table, stand_in(), asked["conscience"], asked["sin"], lambda: asked["retest"])
    return int(kept), "kept" if kept else "lost"


def fair_escape(table: Table, asked: Flags) -> tuple[int, str]:
    if bar := movement.bar_to_fair_escape(asked["challenged"], asked["feet"], asked["obfuscated"]):
        return 0, bar
    return (1, "escaped") if movement.outruns(asked["celerity"], asked["pursuer_celerity"]) else (0, "outrun")


@lru_cache(maxsize=8)
def _duellists(*sheets: tuple[int, bool]) -> Setup:
    cast = [
        {"name": name, "side": name, "traits": {"physical": traits, "dodge": int(retest)}}
        for name, (traits, retest) in zip(SIDES.values(), sheets, strict=True)
    ]
    ruleset = find_ruleset("larp")
    return ruleset.set_up(schema.read_encounter({"combatants": cast}, ruleset))


def duel(table: Table, asked: Flags) -> tuple[int, str]:
    sheets = [(asked[f"{side}traits"], asked[f"{side}retest"]) for side in SIDES]
    scene = LarpScene(_duellists(*sheets), table)
    scene.fill()
    bids = []
    for side, who in zip(SIDES, scene.combatants, strict=True):
        who.always("retest", Action("retest"))
        who.always("overbid", Action(YES) if asked[f"{side}overbid"] else None)
        bid = Bid(who, DODGE, None, PLAIN)
        bid.bomb, bid.wins_ties = asked[f"{side}bomb"], asked[f"{side}wins_ties"]
        bid.might = asked[f"{side}might"]
        bids.append(bid)
    result = challenge.settle(scene, bids[0], bids[1], challenge.throw(scene, bids[0], bids[1]))
    return int(result == dice.WIN), DUEL_OUTCOMES[result]
