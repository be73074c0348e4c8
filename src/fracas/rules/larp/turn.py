"""The round: spending, gathering declarations, sorting them into combats, and recovery."""

from typing import Final

from fracas.engine.choices import Action
from fracas.engine.combatant import EMPTY
from fracas.engine.entries.codes import TURN_END
from fracas.engine.order import TieBreak
from fracas.engine.powers import modifiers, restraints, triggers
from fracas.engine.scene import Step
from fracas.engine.table import Table
from fracas.rules.larp import actions, attack, blood, damage, dice, offers, steps, tactics
from fracas.rules.larp.fighter import INCAPACITATED_FATE, Fighter
from fracas.rules.larp.power_flags import HARM_TAGS
from fracas.rules.larp.sheet import NONE
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import CATEGORIES, PHYSICAL

SUN: Final = {"indirect": 1, "direct": 3}


class ThrowOff(TieBreak[Fighter]):
    """All throw at once, and each is placed by their wins less their losses against the rest."""

    def __init__(self, table: Table) -> None:
        self.table: Final = table

    def scores(self, equals: list[Fighter]) -> list[int]:
        if self.table.narrating:
            what = "throw_for_order" if len(equals) == 2 else "many_throw_for_order"
            self.table.tell(what, equals[0], equals[1], len(equals) - 1)
        signs = self.table.throw_together([dice.hand(self.table, who) for who in equals])
        scores = [len(signs)] * 3
        for other in signs:
            for sign in range(3):
                scores[sign] += dice.AGAINST[sign][other]
        return [scores[sign] for sign in signs]


def spend(scene: Combat) -> None:
    able = [who for who in scene.combatants if not who.out or who.fate == INCAPACITATED_FATE]
    for who in scene.combatants:
        who.acted = False
        who.before_the_round = [who.bashing, who.lethal, who.aggravated]
    choices = (
        _ask_spending(scene, able) if scene.table.asking else [tactics.spend(scene, who) for who in able]
    )
    for at, who in enumerate(able):
        if choices[at].extras is not None and not who.is_gone():
            blood.spend(scene, who, choices[at])


def _ask_spending(scene: Combat, able: list[Fighter]) -> list[Action[Fighter]]:
    return scene.table.ask_together(able, lambda who: blood.question(scene, who, tactics.spend(scene, who)))


def _ask_plans(scene: Combat, able: list[Fighter]) -> list[Action[Fighter]]:
    return scene.table.ask_together(
        able, lambda who: offers.declaration(scene, who, tactics.declare(scene, who))
    )


def gather(scene: Combat) -> None:
    """Everyone who may act in this step declares at once."""
    able = [who for who in scene.standing() if _may_act(scene, who)]
    for who in scene.combatants:
        who.declared = None
        who.has_extra_action = False
        who.set_upon_by = 0
    if scene.has_restraints:
        able = [who for who in able if _is_free(scene, who)]
    if not able:
        return
    plans = _ask_plans(scene, able) if scene.table.asking else [tactics.declare(scene, who) for who in able]
    for at, who in enumerate(able):
        who.has_extra_action = scene.phase == steps.SWIFTNESS or scene.phase == steps.LEGERITY
        who.declared = None if plans[at].kind == "wait" or who.out else plans[at]
        if who.in_force and who.declared is None and _is_last_chance(scene.phase):
            attack.end_action(scene, who, who.in_force)
    scene.schedule([Step("sort")])


def _may_act(scene: Combat, who: Fighter) -> bool:
    step = scene.phase
    if step in steps.CELERITY_STEPS:
        return who.has(steps.CELERITY_STEPS[step]) and not (step == steps.ALACRITY and who.acted)
    category = steps.category(step)
    return not who.acted and (category == PHYSICAL or offers.has_powers(scene, who, category))


def _is_last_chance(step: str) -> bool:
    """Whether an action that is not taken in this step is gone."""
    return step == steps.PHYSICAL_ACTIONS or step == steps.SWIFTNESS or step == steps.LEGERITY


def _is_free(scene: Combat, who: Fighter) -> bool:
    """Whether no condition keeps them from declaring. An action is lost in the last step that could hold it."""
    if restraints.can_act(who):
        return steps.category(scene.phase) == PHYSICAL or not restraints.must_flee(who)
    if _is_last_chance(scene.phase):
        who.acted = True
        restraints.loses_action(scene, who)
    return False


def sort(scene: Combat) -> None:
    """Attacks on one target are one combat, which takes the place of its quickest attacker."""
    category = steps.category(scene.phase)
    people = [who for who in scene.standing() if who.declared is not None]
    if people:
        scene.table.tell("step", detail=scene.phase)
    scene.order = ThrowOff(scene.table).order(people, [_rank(scene, who, category) for who in people])
    combats: list[Action[Fighter]] = []
    mobs: dict[int, Action[Fighter]] = {}
    crowded_out: list[Step[Fighter]] = []
    for who in scene.order:
        target = actions.mobbed_by(who)
        if target is not None:
            if target.is_crowded():
                crowded_out.append(Step("crowded_out", who))
                continue
            target.set_upon_by += 1
        mob = None if target is None else mobs.get(target.index)
        if mob is None:
            combat: Action[Fighter] = Action("combat", who)
            combats.append(combat)
            if target is not None:
                mobs[target.index] = combat
        else:
            mob.others = (mob.others or []) + [who]
    scene.schedule([Step("combat", None, combat) for combat in combats] + crowded_out)


def _rank(scene: Combat, who: Fighter, category: int) -> int:
    traits = who.traits(category)
    if who.power_hooks.traits:
        traits += modifiers.trait_bonus(scene, who, CATEGORIES[category], traits)
    if who.power_hooks.order:
        traits += modifiers.order_bonus(scene, who)
    if category != PHYSICAL:
        return traits
    action = who.declared
    means = None if action is None else who.sheet.find_attack(action.kind, action.item)
    tier = who.sheet.celerity + 1 if who.sheet.celerity else int(means is not None and means.speed)
    return tier * 1000 + traits


def recover(scene: Combat) -> None:
    if scene.table.narrating and any(_has_recovery(who) for who in scene.combatants):
        scene.table.tell("step", detail=scene.phase)
    for who in scene.combatants:
        if who.is_gone():
            continue
        if who.healing or who.healing_aggravated:
            damage.heal(scene, who)
        if who.burning:
            _burn(scene, who, "fire", 1)
        if who.sunlight != NONE and who.sheet.vampire:
            _burn(scene, who, "sunlight", SUN[who.sunlight])
        if who.power_hooks.triggered:
            triggers.trigger(scene, who, who.power_hooks, TURN_END, None, 0, 0)
    due = [Step("virtue", who) for who in scene.standing() if who.virtue_tests_due]
    scene.schedule(due + [Step("round_ends")])


def _has_recovery(who: Fighter) -> bool:
    burns = who.burning or (who.sunlight != NONE and who.sheet.vampire)
    burns = burns or any(power.trigger == TURN_END for power in who.power_hooks.triggered)
    tests = len(who.virtue_tests_due) > 0 and not who.out
    return not who.is_gone() and (who.healing + who.healing_aggravated > 0 or burns or tests)


def _burn(scene: Combat, who: Fighter, harm: str, levels: int) -> None:
    damage.wound(scene, who, scene.table.sum(harm, levels), HARM_TAGS[harm])


def end_round(scene: Combat) -> None:
    for who in scene.combatants:
        who.celerity = who.ignores_wounds = who.surprised = False
        who.paid_ahead = EMPTY
        who.has_extra_action = False
        who.blood_this_round = 0
