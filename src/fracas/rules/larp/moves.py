"""The attacks that tactics price, what changes their worth, and when the round allows a move."""

from typing import Final, cast

from fracas.engine.choices import YES, Action
from fracas.engine.entries import flags, tags
from fracas.engine.entries.power import Power
from fracas.engine.moves import Move
from fracas.engine.prices.price_list import MOST_A_SIDE
from fracas.engine.prices.repertoire import conditions_in
from fracas.rules.larp import blast, movement, offers, power_flags, steps
from fracas.rules.larp.beast import FLIGHT
from fracas.rules.larp.bids import COVER
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.power_timing import category_of
from fracas.rules.larp.requirements import NO_LOWER_GENERATION, trial_of
from fracas.rules.larp.sheet import NONE
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import PHYSICAL
from fracas.rules.larp.weapons import GRAPPLE, Attack, attack_with

CIRCUMSTANCES: Final = [
    *["bashing", "lethal", "aggravated", "physical_left", "mental_left", "social_left"],
    *["blood", "willpower_left", "rage_left", "cover", "distance", "obfuscated", "sunlight", "burning"],
    *["opens", "surprise", "active"],
]
COVERS: Final = list(COVER)
FEED: Final = "feed"
RETEST: Final[Action[Fighter]] = Action("retest")


def attack_moves(who: Fighter) -> list[Move]:
    """Of two that are worth the same, the one with more bonus Traits comes first. Feeding has no `means`."""
    sheet = who.sheet
    borrowed = [each.weapon for each in sheet.borrowed_weapons if each not in sheet.held_powers]
    attacks = sheet.attacks + [attack_with(each) for each in borrowed if each is not None]
    moves: list[Move] = []
    for attack in sorted(attacks, key=lambda each: -each.bonus):
        if attack.hurts:
            moves += _ways(attack, attack.traits.ability in sheet.called_shot_specialties)
    grab = _move(GRAPPLE)
    grab.pays_later = grab.holds = True
    grab.hurts = False
    return moves + [Move(FEED, "", tags.ATTACK | tags.CLOSE)] * sheet.vampire + [grab]


def _move(attack: Attack, variant: str = "") -> Move:
    return Move(attack.kind, attack.item, attack.tags | attack.harm_tags, attack, variant)


def _ways(attack: Attack, is_aimed_better: bool) -> list[Move]:
    ways = [_move(attack)]
    if lingering := conditions_in(attack.on_hit):
        ways.append(_move(attack).as_a_line(lingering))
    if is_aimed_better:
        ways.insert(0, _move(attack, "at a limb"))
        ways[0].extras = {"called_shot": "limb"}
    if attack.fully_automatic:
        ways.append(_move(attack, "on full automatic"))
        ways[-1].extras = {"fully_automatic": YES}
        ways[-1].turns = 2
    for targets in range(2, min(attack.spray_targets, MOST_A_SIDE) + 1):
        ways.append(_move(attack, "spray"))
        ways[-1].spread = targets
    return ways


def category_for(who: Fighter, action: Action[Fighter]) -> int:
    """That of the step in which an action is taken."""
    power = who.power_hooks.action_power(action.kind)
    if power is not None:
        return category_of(power)
    attack = who.repertoire().find_attack(action.kind, action.item) if who.repertoire().armed_in else None
    return PHYSICAL if attack is None else attack.category


def _is_in_time(scene: Combat, who: Fighter, category: int) -> bool:
    """Whether the step of this category is still to come, and they could act in it."""
    if category == PHYSICAL:
        return who.holder is None and not who.is_pinned()
    return who.frenzy == NONE and (not scene.turn or scene.phase in steps.UP_TO[category])


def can_make(scene: Combat, who: Fighter, move: Move, target: Fighter) -> bool:
    if move.means is None:
        free = _is_in_time(scene, who, PHYSICAL) and not offers.is_extra_attack(scene, who)
        return free and who.holding is target and target in offers.feedable(scene, who)
    attack = who.repertoire().find_attack(move.kind, move.item)
    if attack is None or not who.can_use(attack) or not can_risk(who, attack):
        return False
    if target.is_crowded() or not _is_in_time(scene, who, attack.category):
        return False
    if not offers.can_attack(scene, who, attack, target):
        return False
    if attack.blast:
        return not _would_catch_a_friend(scene, who, attack, target)
    if move.turns > 1:
        return movement.is_within_reach(scene, who, target)
    return move.spread == 1 or movement.is_far_enough_to_spray(scene, who, attack, target)


def can_risk(who: Fighter, attack: Attack) -> bool:
    """Whether they could bid with it even if the foe named its Negative Trait."""
    return who.can_bid(attack.category, attack.close, int(len(attack.negatives) > 0))


def _would_catch_a_friend(scene: Combat, who: Fighter, attack: Attack, target: Fighter) -> bool:
    caught = blast.caught(scene, who, attack, Action(attack.kind, target))
    return any(each.side == who.side for each in caught)


def can_add_target(scene: Combat, who: Fighter, move: Move, first: Fighter, other: Fighter) -> bool:
    attack = cast(Attack, move.means)
    if attack.blast and scene.measured and movement.gap(scene, first, other) > attack.blast_radius:
        return False
    return can_make(scene, who, move, other)


def can_choose(scene: Combat, who: Fighter, power: Power) -> bool:
    """Nobody opens a combat with a power on themselves."""
    if power.on_self and scene.phase == steps.OPENING:
        return False
    in_time = _is_in_time(scene, who, category_of(power)) and not offers.is_extra_attack(scene, who)
    return in_time and not offers.bar_to_using(who, power)


def can_aim(who: Fighter, move: Move, target: Fighter) -> bool:
    """That someone is of a lower generation is known only to those who have found it out."""
    power = move.power
    assert power is not None
    if power.requires & NO_LOWER_GENERATION and trial_of(power, target) in who.powers_tried:
        return False
    return (move.hurts or target.frenzy != FLIGHT) and not offers.is_sheltered(who, power, target)


def is_a_refuge(power: Power) -> bool:
    """Whether it keeps its user out of the fight. A short bout would take that for winning."""
    return power.on_self and power.flags & (flags.BEING_TARGETED | flags.CLOSE_COMBAT) != 0


def weighs(scene: Combat, power: Power) -> bool:
    """Sight in the dark belongs only in the dark."""
    only_sight = power.flags == power_flags.NIGHT_SIGHT and power.weapon is None and not power.win
    only_sight = only_sight and all(each.amount.fixed and each.amount.plus <= 0 for each in power.modifiers)
    return not is_a_refuge(power) and (not only_sight or scene.options.light == "dark")


def situation(scene: Combat, who: Fighter, target: Fighter) -> int:
    """For someone who could shoot: whether the target is within reach, and their cover."""
    if not who.repertoire().shoots:
        return 0
    return int(movement.is_within_reach(scene, who, target)) + 2 * COVER[target.cover]


def set_situation(who: Fighter, target: Fighter, situation: int) -> None:
    target.close_to = who if situation % 2 else None
    target.cover = COVERS[situation // 2]


def ready_move(who: Fighter, move: Move) -> None:
    """It is priced with their retests, except on several targets, where those would take too long to count."""
    if move.spread == 1:
        who.always("retest", RETEST)
