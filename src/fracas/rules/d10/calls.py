"""Tests and spending that can interrupt any prompt."""

from typing import Final

from fracas.engine.choices import Action, Offer, numbers, rule_for
from fracas.engine.powers import ties
from fracas.engine.powers.actions import ACTIVATE, free_powers, start_named
from fracas.rules.d10 import beast, blood, dice, health, offers, pools, power_flags, willpower
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Rule, Skirmish
from fracas.rules.d10.traits import ATTRIBUTES, Traits

SIGHTS: Final = [power_flags.BEAUTY, power_flags.VICE, power_flags.CROSS, power_flags.FLASH]


def own_calls(scene: Skirmish, who: Fighter) -> list[Offer[Fighter]]:
    calls: list[Offer[Fighter]] = []
    if not who.out:
        if boosts := blood.boosts(scene, who):
            calls.append(Offer("boost", extras=boosts))
        calls += [Offer(ACTIVATE, item=power.offered) for power in free_powers(scene, who)]
    elif who.fate != health.INCAPACITATED:
        return calls
    if blood.can_heal(who) and (scene.over or (who.out and blood.healable(who))):
        calls.append(Offer("heal"))
    if scene.over and blood.can_heal_aggravated(who):
        calls.append(Offer("heal_aggravated"))
    return calls


def storyteller_calls(scene: Skirmish, who: Fighter) -> list[Offer[Fighter]]:
    if who.is_gone():
        return []
    harms = scene.harms() + ["fire", "sunlight"]
    calls: list[Offer[Fighter]] = [Offer("damage", extras={"harm": harms, "levels": numbers(1, 20)})]
    if who.illusory:
        calls.append(Offer("disbelieve"))
    if who.out:
        return calls
    calls += [Offer("confront", item=sight) for sight in SIGHTS if who.power_hooks.waits_for(sight)]
    pool = {"attribute": ATTRIBUTES, "ability": scene.abilities(), "difficulty": numbers(2, 10)}
    calls.append(Offer("test", extras=pool | offers.roll_extras(scene, who)))
    calls.append(Offer("willpower_roll", extras={"difficulty": numbers(2, 10)}))
    guns = [attack for attack in who.sheet.attacks if attack.kind == "shoot" or attack.thrown]
    calls += [Offer("set_rounds", None, gun.item, {"rounds": numbers(0, gun.magazine)}) for gun in guns]
    if who.sheet.has_beast:
        calls.append(Offer("frenzy_test", extras={"provocation": list(beast.PROVOCATIONS)}))
    return calls


def interject(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    rule_for(CALLS, action.kind)(scene, who, action)


def _boost(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    if action.extras is not None:
        blood.boost(scene, who, action)


def _confront(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    scene.moment(action.item, who, None)


def _frenzy_test(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    beast.provoke(scene, who, action.extra("provocation") or "physical_provocation")


def _set_rounds(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    gun = who.sheet.find_attack("shoot", action.item) or who.sheet.find_attack("throw", action.item)
    assert gun is not None
    who.load(gun.slot, action.number("rounds") if action.has("rounds") else gun.magazine)


def _damage(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    harm, levels = action.extra("harm") or "lethal", action.number("levels") or 1
    source = "storyteller" if harm in scene.harms() else harm
    before, found = who.taken, scene.options.harms[harm]
    health.wound(scene, who, scene.table.sum(source, levels), found)
    ties.after_hurt(scene, who, who.taken - before, found)


def _test(scene: Skirmish, who: Fighter, action: Action[Fighter]) -> None:
    if action.kind == "willpower_roll":
        traits = who.sheet.traits("willpower", "")
    else:
        traits = who.sheet.traits(
            action.extra("attribute") or "perception", action.extra("ability") or "alertness"
        )
    roll_test(scene, who, "test", traits, action.number("difficulty") or dice.USUAL, action)


def roll_test(
    scene: Skirmish, who: Fighter, purpose: str, traits: Traits, difficulty: int, action: Action[Fighter]
) -> int:
    """With any Willpower and specialty in the action."""
    willpower.buy_success(scene, who, action)
    return pools.roll(
        scene, pools.open_pool(scene, who, purpose, traits, difficulty, who.power_hooks, 0), action
    )


CALLS: Final[dict[str, Rule]] = {
    "heal": lambda scene, who, action: blood.heal(scene, who, 1),
    "heal_aggravated": lambda scene, who, action: blood.heal_aggravated(scene, who),
    ACTIVATE: lambda scene, who, action: start_named(scene, who, action.item),
    "boost": _boost,
    "confront": _confront,
    "disbelieve": lambda scene, who, action: health.disbelieve(scene, who),
    "damage": _damage,
    "frenzy_test": _frenzy_test,
    "set_rounds": _set_rounds,
    "test": _test,
    "willpower_roll": _test,
}
