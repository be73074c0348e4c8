"""The turn: speed is paid for, initiative is compared, and each acts."""

from typing import Final

from fracas.engine.choices import Action
from fracas.engine.order import TieBreak
from fracas.engine.powers import actions as power_actions
from fracas.engine.powers import durations, modifiers, restraints, usage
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
    traits,
)
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.sheet import BASIC, LEVELS, NONE
from fracas.rules.quickstart.state import Night

# Initiative is one number: a dodge outranks the order that powers give, and that outranks pace.
PACE: Final = 1 << 16
MOST_ORDER: Final = 127
WON_BY_DODGING: Final = 2 * (MOST_ORDER + 1)


class RollOff(TieBreak[Fighter]):
    def __init__(self, table: Table) -> None:
        self.table: Final = table

    def scores(self, equals: list[Fighter]) -> list[int]:
        return [self.table.roll_dice(who, "initiative", dice.D6) for who in equals]


def begin(scene: Night) -> None:
    scene.phase = "initiative"
    quick: list[Fighter] = []
    for who in scene.combatants:
        who.acted = False
        who.celerity = 0
        who.stance = ""
    for who in scene.standing():
        if who.sheet.vampire and (who.exposed or who.faced_bane or who.frenzied or scene.blood_spilt):
            beast.review_frenzy(scene, who)
        if (who.sheet.celerity or who.sheet.speed_powers) and _can_quicken(scene, who):
            quick.append(who)
    if quick:
        _quicken(scene, quick)
    people = scene.standing()
    scene.order = RollOff(scene.table).order(people, [_initiative(scene, who) for who in people])
    scene.phase = "actions"
    steps = [Step("act", who) for who in scene.order]
    for who in people:
        who.has_initiative = False
    if quick:
        extra = scene.options.celerity_actions
        for number in range(max(extra)):
            steps += [Step("extra", who) for who in scene.order if extra[who.celerity] > number]
    scene.schedule(steps)


def _can_quicken(scene: Night, who: Fighter) -> bool:
    if who.sheet.celerity and who.can_spend(BASIC) and who.can_use_disciplines():
        return True
    for power in who.sheet.speed_powers:
        if usage.is_usable(scene, who, power):
            return True
    return False


def _quicken(scene: Night, quick: list[Fighter]) -> None:
    choices = _ask_speed(scene, quick) if scene.table.asking else [tactics.speed(scene, who) for who in quick]
    for at, who in enumerate(quick):
        level = LEVELS.index(choices[at].item) if choices[at].item else 0
        if level and who.can_spend(level):
            who.celerity = level
            blood.spend(scene, who, level, "celerity")
        if choices[at].extras is not None:
            blood.start(scene, who, who.sheet.speed_powers, choices[at])


def _ask_speed(scene: Night, quick: list[Fighter]) -> list[Action[Fighter]]:
    return scene.table.ask_together(quick, lambda who: offers.speed(scene, who, tactics.speed(scene, who)))


def _initiative(scene: Night, who: Fighter) -> int:
    first = who.has_initiative * WON_BY_DODGING + MOST_ORDER
    if who.power_hooks.order:
        first += max(-MOST_ORDER, min(MOST_ORDER, modifiers.order_bonus(scene, who)))
    pace = challenges.pace(who.celerity, 0, traits.physical(scene, who), traits.mental(scene, who))
    return first * PACE + pace


def act(scene: Night, who: Fighter, extra: bool) -> None:
    if who.stance or (extra and not who.celerity):
        return
    scene.phase = "celerity" if extra else "actions"
    if scene.has_restraints and restraints.loses_action(scene, who):
        who.acted = True
        return
    if who.frenzied:
        beast.review_frenzy(scene, who)
    action = tactics.act(scene, who, extra)
    if scene.table.asking:
        action = scene.table.ask(offers.action(scene, who, extra, action))
    who.acted = True
    if action.extras is not None or who.sheet.granted:
        blood.boost(scene, who, action)
    if who.out:
        return
    in_force = who.in_force
    if (who.sheet.boost_powers or who.sheet.action_powers) and not _still_possible(scene, who, action):
        scene.table.tell("action_lost", who)
    else:
        scene.table.tell_action(who, action)
        actions.carry_out(scene, who, action)
    if in_force:
        durations.end_action(scene, who, in_force)


def _still_possible(scene: Night, who: Fighter, action: Action[Fighter]) -> bool:
    """What was bought on the way may have taken the blood for a power, or put a condition on them."""
    power = who.sheet.action_power(action.kind)
    if power is not None and not power_actions.is_possible(scene, who, power, action):
        return False
    return restraints.allows(scene, who, action)


def end(scene: Night) -> None:
    for who in scene.combatants:
        if who.running_at is not None:
            attack.close_in(scene, who)
        if (who.exposed or who.turns_in_fire or who.turns_in_sun) and not who.is_gone():
            damage.suffer_hazards(scene, who)
        if who.hunts and who.hunting != NONE and not who.out:
            night.review_hunt(scene, who)
