"""The turn: speed is paid for, initiative is compared, and each acts."""

from typing import Final

from fracas.engine.choices import Action
from fracas.engine.order import TieBreak
from fracas.engine.scene import Step
from fracas.engine.table import Table
from fracas.rules.quickstart import (
    actions,
    attack,
    beast,
    blood,
    challenges,
    damage,
    dice,
    night,
    offers,
    tactics,
)
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.sheet import BASIC, CLAWS, LEVELS, NONE
from fracas.rules.quickstart.state import Night

INITIATIVE: Final = 1 << 20


class RollOff(TieBreak[Fighter]):
    def __init__(self, table: Table) -> None:
        self.table: Final = table

    def scores(self, equals: list[Fighter]) -> list[int]:
        return [self.table.roll_dice(who, "initiative", dice.D6) for who in equals]


def begin(scene: Night) -> None:
    scene.phase = "initiative"
    quick: list[Fighter] = []
    for who in scene.combatants:
        who.acted = who.instinct = False
        who.celerity = 0
        who.stance = ""
    for who in scene.standing():
        if who.sheet.vampire and (who.exposed or who.faced_bane or who.frenzied or scene.blood_spilt):
            beast.review_frenzy(scene, who)
        if (who.sheet.celerity or who.sheet.instinct) and who.can_spend(BASIC):
            quick.append(who)
    if quick:
        _quicken(scene, quick)
    people = scene.standing()
    scene.order = RollOff(scene.table).order(people, [_initiative(who) for who in people])
    scene.phase = "actions"
    steps = [Step("act", who) for who in scene.order]
    for who in people:
        who.has_initiative = False
    if quick:
        extra = scene.options.celerity_actions
        for number in range(max(extra)):
            steps += [Step("extra", who) for who in scene.order if extra[who.celerity] > number]
    scene.schedule(steps)


def _quicken(scene: Night, quick: list[Fighter]) -> None:
    choices = _ask_speed(scene, quick) if scene.table.asking else [tactics.speed(scene, who) for who in quick]
    for at, who in enumerate(quick):
        level = LEVELS.index(choices[at].item) if choices[at].item else 0
        if level and who.can_spend(level):
            who.celerity = level
            blood.spend(scene, who, level, "celerity")
        if choices[at].has("hunters_instinct") and who.can_spend(BASIC):
            who.instinct = True
            blood.spend(scene, who, BASIC, "instinct")


def _ask_speed(scene: Night, quick: list[Fighter]) -> list[Action[Fighter]]:
    return scene.table.ask_together(quick, lambda who: offers.speed(who, tactics.speed(scene, who)))


def _initiative(who: Fighter) -> int:
    first = who.has_initiative * 2 + who.instinct
    return first * INITIATIVE + challenges.pace(who.celerity, 0, who.physical(), who.sheet.mental)


def act(scene: Night, who: Fighter, extra: bool) -> None:
    if who.stance or (extra and not who.celerity):
        return
    scene.phase = "celerity" if extra else "actions"
    if who.frenzied:
        beast.review_frenzy(scene, who)
    action = tactics.act(scene, who, extra)
    if scene.table.asking:
        action = scene.table.ask(offers.action(scene, who, extra, action))
    who.acted = True
    if action.extras is not None or action.item == CLAWS:
        blood.boost(scene, who, action)
    if not who.out:
        scene.table.tell_action(who, action)
        actions.carry_out(scene, who, action)


def end(scene: Night) -> None:
    for who in scene.combatants:
        if who.running_at is not None:
            attack.close_in(scene, who)
        if (who.exposed or who.turns_in_fire or who.turns_in_sun) and not who.is_gone():
            damage.suffer_hazards(scene, who)
        if who.hunts and who.hunting != NONE and not who.out:
            night.review_hunt(scene, who)
