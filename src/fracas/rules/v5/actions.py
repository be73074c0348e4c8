"""Carrying out a declared action, and those actions that are not attacks."""

from typing import cast

from fracas.engine.choices import Action
from fracas.engine.combatant import CONCEDED, FLED
from fracas.rules.v5 import attack, grapple
from fracas.rules.v5.contest import contest, favour, wind_up
from fracas.rules.v5.effort import PLAIN, Effort
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.state import Conflict


def carry_out(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    kind = action.kind
    means = who.sheet.find_attack(kind, action.item)
    target = action.target
    if means is not None:
        if who.holding is not target:
            scene.release(who)
        attack.resolve(scene, who, means, action)
    elif kind == "break_free":
        # An edit at the prompt for the first roll may have ended the hold already.
        holder = cast(Fighter | None, who.holder)
        if holder is not None:
            grapple.struggle(scene, holder, who, holder.plans("wrestle") and not holder.acted)
    elif kind == "flee":
        _flee(scene, who, action)
    elif kind == "concede":
        _concede(scene, who, action.has("whole_side"))
    elif kind == "manoeuvre":
        who.manoeuvre = int(scene.table.rule("manoeuvre", ["1", "2", "3"], "2", who))
        scene.table.tell("manoeuvred", who, amount=who.manoeuvre)
    elif target is not None:
        _act_on(scene, who, action, target)


def _act_on(scene: Conflict, who: Fighter, action: Action[Fighter], target: Fighter) -> None:
    if action.kind == "wrestle":
        grapple.struggle(scene, who, target, True)
    elif action.kind == "feed":
        grapple.feed(scene, who, target)
    elif action.kind == "let_go":
        scene.release(who)
    elif _prevails(scene, Effort(who, "block", who.sheet.wrestling.traits, action), _running(target, PLAIN)):
        target.acted = True
        scene.table.tell("blocked", who, target)
    else:
        scene.table.tell("block_failed", who, target)


def _flee(scene: Conflict, who: Fighter, action: Action[Fighter]) -> None:
    scene.release(who)
    pursuer = _pursuer(scene, who)
    if pursuer is None or _prevails(scene, _running(who, action), _running(pursuer, PLAIN)):
        if not who.out:
            scene.set_fate(who, FLED)
    else:
        scene.table.tell("cut_off", who, pursuer)


def _pursuer(scene: Conflict, who: Fighter) -> Fighter | None:
    """The fastest foe who is fighting them at close quarters, and is free to give chase."""
    fastest: Fighter | None = None
    for foe in scene.foes(who):
        able = foe.close_to is who and foe.holder is None
        if able and (fastest is None or foe.sheet.dodge.dice > fastest.sheet.dodge.dice):
            fastest = foe
    return fastest


def _running(who: Fighter, action: Action[Fighter]) -> Effort:
    return Effort(who, "footwork", who.sheet.dodge, action)


def _concede(scene: Conflict, who: Fighter, whole_side: bool) -> None:
    for other in scene.standing():
        if other is who or (whole_side and other.side == who.side):
            scene.set_fate(other, CONCEDED)


def ambush(scene: Conflict, who: Fighter) -> None:
    foes = scene.foes(who)
    if not foes:
        return
    watcher = max(foes, key=lambda foe: foe.sheet.watchfulness.dice)
    stalking = Effort(who, "stealth", who.sheet.stealth, PLAIN)
    who.unseen = _prevails(scene, stalking, Effort(watcher, "awareness", watcher.sheet.watchfulness, PLAIN))
    scene.table.tell("surprises" if who.unseen else "spotted", who, watcher)


def _prevails(scene: Conflict, first: Effort, second: Effort) -> bool:
    lead = contest(scene, first, second)
    favour(second, lead)
    wind_up(scene, first)
    wind_up(scene, second)
    return lead > 0
