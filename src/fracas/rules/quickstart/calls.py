"""Tests and spending that can interrupt any prompt."""

from typing import Final

from fracas.engine.choices import TOGGLE, Action, Offer, numbers, rule_for
from fracas.engine.combatant import FLED
from fracas.rules.quickstart import beast, blood, damage, dice, night, pools
from fracas.rules.quickstart.challenges import APPROACHES, AREAS
from fracas.rules.quickstart.fighter import Fighter
from fracas.rules.quickstart.sheet import ADVANCED, BASIC, TRAITS
from fracas.rules.quickstart.state import Night, Rule
from fracas.rules.quickstart.weapons import HARMS


def own_calls(scene: Night, who: Fighter) -> list[Offer[Fighter]]:
    if who.out:
        return []
    boosts = blood.boosts(scene, who)
    calls: list[Offer[Fighter]] = [Offer("boost", extras=boosts)] if boosts else []
    for name, level in who.sheet.by_hand.items():
        if level and who.can_spend(BASIC) and who.can_use_disciplines():
            advanced = level == ADVANCED and who.can_spend(ADVANCED)
            calls.append(Offer("discipline", item=name, extras={"advanced": TOGGLE} if advanced else None))
    return calls


def storyteller_calls(scene: Night, who: Fighter) -> list[Offer[Fighter]]:
    if who.is_gone():
        return []
    calls: list[Offer[Fighter]] = [
        Offer("damage", extras={"levels": numbers(1, 10), "aggravated": TOGGLE}),
        Offer("sudden_burn", extras={"fire": list(damage.SUDDEN_BURNS)}),
    ]
    if who.out:
        return calls
    others = scene.others(who)
    calls += [
        Offer("test", extras={"trait": TRAITS, "difficulty": numbers(dice.EASIEST, dice.HARDEST)}),
        Offer("intimidate", others, extras={"approach": list(APPROACHES)}),
        Offer("lead", others, extras={"inclined_to_disobey": TOGGLE}),
        Offer("seduce", others),
        Offer("stalk", others),
        Offer("chase", others),
    ]
    if who.sheet.vampire:
        calls += [Offer("rise"), Offer("hunt", extras={"area": list(AREAS)})]
        causes = ["enraged", "humiliated"] + ["blood"] * who.hungry()
        calls.append(Offer("frenzy_test", others, extras={"cause": causes}))
        calls.append(Offer("flight_test", extras={"sunlight": TOGGLE}))
    return calls


def interject(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    rule_for(CALLS, action.kind)(scene, who, action)


def _discipline(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    cost = ADVANCED if action.has("advanced") else BASIC
    blood.spend(scene, who, cost, "used", detail=action.item.capitalize())


def _damage(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    levels = scene.table.sum("storyteller", action.number("levels") or 1)
    damage.wound(scene, who, levels, HARMS["aggravated" if action.has("aggravated") else "ordinary"])


def _sudden_burn(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    """They face the fire, and so roll against flight, even if a power keeps it from hurting them."""
    levels = scene.table.sum("fire", damage.SUDDEN_BURNS[action.extra("fire") or "small"])
    damage.wound(scene, who, levels, HARMS["fire"])
    if who.sheet.vampire and not who.out:
        beast.provoke(scene, who, "fire", None)


def _test(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    trait, difficulty = action.extra("trait") or "physical", action.number("difficulty") or dice.USUAL
    pools.roll_trait(scene, who, "test", trait, difficulty)


def _flight_test(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    beast.provoke(scene, who, "sunlight" if action.has("sunlight") else "fire", None)


def _frenzy_test(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    beast.provoke(scene, who, action.extra("cause") or "enraged", action.target)


def _sway(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    scene.table.tell_action(who, action)
    night.sway(scene, who, action, action.only_target())


def _stalk(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    scene.table.tell_action(who, action)
    night.stalk(scene, who, action.only_target())


def _chase(scene: Night, who: Fighter, action: Action[Fighter]) -> None:
    scene.table.tell_action(who, action)
    if not night.chase(scene, who, action.only_target()):
        scene.set_fate(action.only_target(), FLED)


CALLS: Final[dict[str, Rule]] = {
    "rise": lambda scene, who, action: blood.rise(scene, who),
    "hunt": lambda scene, who, action: night.hunt(scene, who, action.extra("area")),
    "boost": blood.boost,
    "discipline": _discipline,
    "damage": _damage,
    "sudden_burn": _sudden_burn,
    "test": _test,
    "flight_test": _flight_test,
    "frenzy_test": _frenzy_test,
    "intimidate": _sway,
    "lead": _sway,
    "seduce": _sway,
    "stalk": _stalk,
    "chase": _chase,
}
