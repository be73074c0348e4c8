"""How freely tactics spend blood, Willpower and Rage. Nothing here changes the scene."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.choices import YES, Action
from fracas.engine.entries.power import Power
from fracas.engine.powers import restraints
from fracas.engine.tactics import spares, wants_out
from fracas.rules.d10 import blood, haste, offers, willpower
from fracas.rules.d10.fighter import Fighter
from fracas.rules.d10.state import Skirmish
from fracas.rules.d10.weapons import Attack

UNHURRIED: Final[Action[Fighter]] = Action("no_celerity")
EXTRA_ACTIONS: Final[list[Action[Fighter]]] = [
    Action("extra_actions", None, str(count)) for count in range(11)
]

# What Willpower can go on, as places in `BOOSTS`.
A_SUCCESS: Final = 1
IGNORING_WOUNDS: Final = 2
# What blood can go on, as places in `ON_BLOOD`.
NOTHING: Final = 0
STRENGTH: Final = 1
DEXTERITY: Final = 2
STAMINA: Final = 3
HEALING: Final = 4
ON_BLOOD: Final = ["", "raise_strength", "raise_dexterity", "raise_stamina", "heal_in_haste"]
MOST_AT_ONCE: Final = 3
# The extras of an action: by what Willpower goes on, by what blood does, and by how much of it.
BOOSTS: Final[list[list[list[dict[str, str]]]]] = [
    [[will | ({use: str(points)} if use else {}) for points in range(MOST_AT_ONCE + 1)] for use in ON_BLOOD]
    for will in [{}, {"willpower": YES}, {"ignore_wounds": YES}]
]
# Blood goes on healing once wounds cost this many dice.
HURTING: Final = 2
# With fewer dice, healing in haste mostly wastes the blood.
DICE_TO_HEAL: Final = 2


def can_spare(who: Fighter, power: Power) -> bool:
    points = willpower.cost_of(power)
    if points and not spares(who, who.willpower_left - points, who.sheet.willpower):
        return False
    return not power.price or spares(who, who.blood - power.price, who.sheet.most_blood)


def celerity(scene: Skirmish, who: Fighter) -> Action[Fighter]:
    if restraints.can_act(who) and scene.foes(who) and not wants_out(scene, who):
        for count in reversed(haste.choices(scene, who)):
            if _spares_for_haste(scene, who, count):
                return EXTRA_ACTIONS[count]
    return Action(offers.no_haste(who)) if who.sheet.werewolf else UNHURRIED


def _spares_for_haste(scene: Skirmish, who: Fighter, count: int) -> bool:
    if who.sheet.werewolf:
        return spares(who, who.rage_left - count + 1, who.sheet.rage)
    return spares(who, who.blood - scene.celerity_cost(count), who.sheet.most_blood)


def best_raised(scene: Skirmish, attack: Attack) -> i64:
    """The Attribute that does most for this attack."""
    return STRENGTH if attack.traits.strong or scene.hits_with_strength(attack) else DEXTERITY


def boost(scene: Skirmish, who: Fighter, action: Action[Fighter], first: i64, power: Power | None) -> None:
    """Spend Willpower and blood on a roll that the `first` Attribute helps, except where its `power` takes them."""
    will: i64 = NOTHING
    wounds = who.penalty(scene.turn)
    if _spares_willpower(scene, who) and (power is None or not willpower.cost_of(power)):
        will = IGNORING_WOUNDS if wounds > HURTING else A_SUCCESS
    points: i64 = 0
    use: i64 = NOTHING
    if power is None or not power.price:
        points = _spare_blood(who)
    if points:
        use = _best_use(who, first, wounds, will == IGNORING_WOUNDS)
    if points > 1 and use:
        room = (
            blood.healable(who) if use == HEALING else blood.room_to_raise(who, blood.RAISES[ON_BLOOD[use]])
        )
        points = min(points, room)
    if will or use:
        action.spend(BOOSTS[will][use][points])


def _spare_blood(who: Fighter) -> i64:
    points: i64 = min(MOST_AT_ONCE, who.blood_to_spend())
    while points > 0 and not spares(who, who.blood - points, who.sheet.most_blood):
        points -= 1
    return max(0, points)


def _spares_willpower(scene: Skirmish, who: Fighter) -> bool:
    return willpower.can_spend(scene, who) and spares(who, who.willpower_left - 1, who.sheet.willpower)


def stops_to_heal(scene: Skirmish, who: Fighter) -> bool:
    """Whether wounds that they cannot shrug off leave them too few dice to do anything else."""
    crippled = who.penalty(scene.turn) > HURTING and not _spares_willpower(scene, who)
    return crippled and blood.healable(who) > 0


def _best_use(who: Fighter, first: i64, wounds: i64, ignores_wounds: bool) -> i64:
    dice = who.sheet.recovery.dice + who.more_stamina - (0 if ignores_wounds else wounds)
    if wounds >= HURTING and dice >= DICE_TO_HEAL and blood.healable(who):
        return HEALING
    if _can_raise(who, first):
        return first
    if _can_raise(who, STAMINA):
        return STAMINA
    if _can_raise(who, DEXTERITY):
        return DEXTERITY
    return HEALING if dice >= DICE_TO_HEAL and blood.healable(who) else NOTHING


def _can_raise(who: Fighter, use: i64) -> bool:
    dots = who.strength() if use == STRENGTH else who.dexterity() if use == DEXTERITY else who.stamina()
    return dots < who.sheet.highest
