"""The round: spending, gathering declarations, sorting them into combats, and recovery."""

from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.combatant import EMPTY
from fracas.engine.entries.codes import TURN_END
from fracas.engine.order import TieBreak
from fracas.engine.powers import durations, modifiers, outcomes, restraints, ties, triggers
from fracas.engine.scene import Step
from fracas.engine.table import Table
from fracas.rules.larp import (
    actions,
    attack,
    blood,
    damage,
    dice,
    offers,
    power_flags,
    spending,
    stealth,
    steps,
    tactics,
)
from fracas.rules.larp.beast import FLIGHT
from fracas.rules.larp.fighter import INCAPACITATED_FATE, Fighter
from fracas.rules.larp.power_tags import HARM_TAGS
from fracas.rules.larp.power_timing import is_regeneration
from fracas.rules.larp.sheet import NONE, SUN
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import CATEGORIES, PHYSICAL
from fracas.rules.larp.weapons import GRAPPLE


class ThrowOff(TieBreak[Fighter]):
    """All throw at once, and each is placed by their wins less their losses against the rest."""

    def __init__(self, table: Table) -> None:
        self.table: Final = table

    def scores(self, equals: list[Fighter]) -> list[int]:
        if self.table.narrating:
            what = "throw_for_order" if len(equals) == 2 else "many_throw_for_order"
            self.table.tell_of_many(what, equals[0], equals[1], equals[2:], len(equals) - 1)
        signs = self.table.throw_together([dice.hand(self.table, who) for who in equals])
        scores = [len(signs)] * 3
        for other in signs:
            for sign in range(3):
                scores[sign] += dice.AGAINST[sign][other]
        return [scores[sign] for sign in signs]


def spend(scene: Combat) -> None:
    able = [who for who in scene.combatants if not who.out or who.fate == INCAPACITATED_FATE]
    for who in scene.combatants:
        who.acted = who.round_taken = False
        who.before_the_round = [who.bashing, who.lethal, who.aggravated]
        if who.power_hooks.flags & power_flags.ERRATIC and not who.out:
            _test_wits(scene, who)
    choices = (
        _ask_spending(scene, able) if scene.table.asking else [spending.spend(scene, who) for who in able]
    )
    for at, who in enumerate(able):
        if choices[at].extras is not None and not who.is_gone():
            blood.spend(scene, who, choices[at])
    stealth.search(scene)


def _test_wits(scene: Combat, who: Fighter) -> None:
    """It comes before the spending, so that nobody pays for an action that they will not have."""
    scene.table.tell("tests_to_act", who)
    if dice.simple_test(scene.table, who) != dice.WIN:
        outcomes.impose(outcomes.Firing(scene, who, who, "", 1), who, scene.setup.power("loses_action"), 0)


def _ask_spending(scene: Combat, able: list[Fighter]) -> list[Action[Fighter]]:
    return scene.table.ask_together(able, lambda who: blood.question(scene, who, spending.spend(scene, who)))


def _ask_plans(scene: Combat, able: list[Fighter]) -> list[Action[Fighter]]:
    return scene.table.ask_together(
        able, lambda who: offers.declaration(scene, who, tactics.declare(scene, who))
    )


def gather(scene: Combat) -> None:
    """Everyone who may act in this step declares at once."""
    standing = scene.standing()
    if scene.phase == steps.PHYSICAL_ACTIONS and _with_extra_attacks(standing):
        scene.schedule([Step(steps.EXTRA_ATTACKS)])
    extra = scene.phase == steps.SWIFTNESS or scene.phase == steps.LEGERITY
    _declare(scene, [who for who in standing if _may_act(scene, who)], extra)


def gather_extra_attacks(scene: Combat) -> None:
    """They close step 5."""
    _declare(scene, _with_extra_attacks(scene.standing()), True)


def _with_extra_attacks(people: list[Fighter]) -> list[Fighter]:
    return [
        who for who in people if who.power_hooks.flags & power_flags.EXTRA_ATTACK and _can_attack_again(who)
    ]


def _can_attack_again(who: Fighter) -> bool:
    if not who.has(power_flags.EXTRA_ATTACK):
        return False
    free = restraints.can_strike_back(who) and who.holder is None and who.frenzy != FLIGHT
    return free and not who.round_taken and not who.is_pinned()


def _declare(scene: Combat, able: list[Fighter], extra: bool) -> None:
    for who in scene.combatants:
        who.declared = None
        who.has_extra_action = False
        who.set_upon_by = 0
    if scene.has_restraints:
        able = [who for who in able if _is_free(scene, who)]
    if not able:
        return
    for who in able:
        who.has_extra_action = extra
    plans = _ask_plans(scene, able) if scene.table.asking else [tactics.declare(scene, who) for who in able]
    for at, who in enumerate(able):
        who.declared = None if plans[at].kind == "wait" or who.out else plans[at]
        if who.in_force and who.declared is None and _is_last_chance(scene.phase):
            attack.end_action(scene, who, who.in_force)
    scene.schedule([Step("sort")])


def _may_act(scene: Combat, who: Fighter) -> bool:
    step = scene.phase
    if step in steps.CELERITY_STEPS:
        used = who.acted if step == steps.ALACRITY else who.round_taken
        return who.has(steps.CELERITY_STEPS[step]) and not used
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
    if people and scene.table.narrating:
        _tell_step(scene, people)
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


def _tell_step(scene: Combat, people: list[Fighter]) -> None:
    """A step in which only the hidden take part would give them away."""
    all_hidden = all(who.hidden or restraints.is_hidden(who) for who in people)
    scene.table.tell_of_many("step", None, None, people if all_hidden else [], 0, scene.phase)


def _rank(scene: Combat, who: Fighter, category: int) -> int:
    traits = who.traits(category)
    if who.power_hooks.traits:
        traits += modifiers.trait_bonus(scene, who, CATEGORIES[category], traits)
    if who.power_hooks.order:
        traits += modifiers.order_bonus(scene, who)
    if category != PHYSICAL:
        return traits
    action = who.declared
    means = None if action is None else who.repertoire().find_attack(action.kind, action.item)
    tier = who.sheet.celerity + 1 if who.sheet.celerity else int(means is not None and means.speed)
    return tier * 1000 + traits


def recover(scene: Combat) -> None:
    if scene.table.narrating and (people := [who for who in scene.combatants if _has_recovery(who)]):
        _tell_step(scene, people)
    for who in scene.combatants:
        if who.is_gone():
            continue
        if damage.is_healing(who):
            damage.heal(scene, who)
        if who.burning:
            _burn(scene, who, "fire", 1)
        if who.sunlight != NONE and who.sheet.vampire:
            _burn(scene, who, "sunlight", SUN[who.sunlight])
        if who.power_hooks.triggered:
            was_down = who.fate == INCAPACITATED_FATE or who.fate == damage.UNCONSCIOUS
            triggers.trigger(scene, who, who.power_hooks, TURN_END, None, 0, 0)
            if was_down:
                _regenerate(scene, who)
    due = [Step("virtue", who) for who in scene.standing() if who.virtue_tests_due]
    scene.schedule(due + [Step("round_ends")])


def _regenerate(scene: Combat, who: Fighter) -> None:
    """The engine fires no power of someone who is down, but they can still heal."""
    for power in who.power_hooks.triggered:
        if is_regeneration(power):
            outcomes.fire(outcomes.Firing(scene, who, who, power.called, 0), power)


def _has_recovery(who: Fighter) -> bool:
    burns = who.burning or (who.sunlight != NONE and who.sheet.vampire)
    burns = burns or any(power.trigger == TURN_END for power in who.power_hooks.triggered)
    tests = len(who.virtue_tests_due) > 0 and not who.out
    return not who.is_gone() and (damage.is_healing(who) or burns or tests)


def _burn(scene: Combat, who: Fighter, harm: str, levels: int) -> None:
    damage.wound(scene, who, scene.table.sum(harm, levels), HARM_TAGS[harm])


def end_round(scene: Combat) -> None:
    for who in scene.combatants:
        who.celerity = who.ignores_wounds = who.surprised = False
        who.paid_ahead = EMPTY
        who.has_extra_action = False
        who.blood_this_round = who.drunk_this_round = 0


def age_powers(scene: Combat, who: Fighter) -> None:
    """As the round ends. What waits for that has fired already, in step 8."""
    for each in durations.end_turn(scene, who):
        ties.run_for_user(scene, who, each, each.power.expiry)
    who.used_this_turn = EMPTY
    if scene.has_restraints:
        _check_hold(scene, cast(Fighter | None, who.holder), who)
        _check_hold(scene, who, cast(Fighter | None, who.holding))


def _check_hold(scene: Combat, holder: Fighter | None, held: Fighter | None) -> None:
    """No hold lasts that could not be taken now."""
    if holder is None or held is None:
        return
    if not restraints.can_attack(holder, held, GRAPPLE.tags) or not restraints.can_defend(holder):
        scene.release(holder)
        scene.table.tell("broke_free", held, holder)
