"""The attacks that tactics price, and what changes their worth."""

from typing import Final, cast

from fracas.engine.entries import tags
from fracas.engine.entries.hooks import Hooks
from fracas.engine.entries.power import Power
from fracas.engine.moves import Move
from fracas.engine.powers import restraints
from fracas.engine.prices.repertoire import conditions_in
from fracas.rules.v5 import beast, offers
from fracas.rules.v5.fighter import CALM, Fighter
from fracas.rules.v5.options import PHYSICAL
from fracas.rules.v5.power_flags import BRAWL, RAGING
from fracas.rules.v5.power_tags import HARMS
from fracas.rules.v5.requirements import NO_BRAWL, NO_PHYSICAL_CONFLICT
from fracas.rules.v5.sheet import COVER
from fracas.rules.v5.state import Conflict
from fracas.rules.v5.weapons import Attack

CIRCUMSTANCES: Final = [
    *["superficial", "aggravated", "willpower_superficial", "willpower_aggravated", "stains"],
    *["cover", "distant", "fire", "sunlight", "ambush", "engaged_with", "famulus_of"],
]
COVERS: Final = list(COVER)
# Smaller pools are not worth pricing for a split, or for the neck.
A_LARGE_POOL: Final = 9


def attack_moves(scene: Conflict, who: Fighter) -> list[Move]:
    """In a war of words they include blows, which a frenzy falls back on."""
    moves: list[Move] = []
    for attack in who.sheet.attacks:
        if attack.physical or attack.arena == scene.options.arena:
            if attack.grapple or attack.bite:
                moves.append(_hold(attack))
            elif attack.plain:
                moves += _ways(attack)
    return moves


def _move(attack: Attack, variant: str = "") -> Move:
    return Move(attack.kind, attack.item, attack.tags | attack.harm, attack, variant)


def _hold(attack: Attack) -> Move:
    move = _move(attack)
    move.pays_later = move.holds = True
    move.hurts = attack.bite
    return move


def _ways(attack: Attack) -> list[Move]:
    ways = [] if attack.harmless else [_move(attack)]
    lingering = conditions_in(attack.on_hit)
    if attack.harmless or lingering:
        ways.append(_move(attack).as_a_line(lingering))
    large = attack.traits.dice >= A_LARGE_POOL
    if offers.can_be_aimed(attack):
        for aim in ["heart"] * attack.stake + ["neck"] * (attack.blade and large):
            ways.append(_move(attack, f"at the {aim}"))
            ways[-1].extras = {"called_shot": aim}
            ways += [ways[-1].as_a_line()] * attack.stake
        if large and not attack.uses:
            ways.append(_move(attack, "split"))
            ways[-1].spread = 2
    return ways


def can_make(scene: Conflict, who: Fighter, hooks: Hooks, move: Move, target: Fighter) -> bool:
    attack = cast(Attack, move.means)
    if attack.arena != scene.options.arena and not (attack.physical and (who.frenzied or who.has(RAGING))):
        return False
    if not who.can_use_with(hooks, attack):
        return False
    if attack.blast and who.engaged_with(target):
        return False
    if not scene.has_restraints:
        return True
    stays_off = attack.tags & tags.CLOSE != 0 and who.is_kept_from(target)
    return not stays_off and restraints.can_attack(who, target, attack.tags)


def can_add_target(scene: Conflict, who: Fighter, move: Move, other: Fighter) -> bool:
    return not who.has(RAGING) and can_make(scene, who, who.power_hooks, move, other)


def weighs(scene: Conflict, power: Power) -> bool:
    """A brawl has no use for what needs peace or wounds only the will, and a war of words has for nothing else."""
    peaceful = power.requires & (NO_BRAWL | NO_PHYSICAL_CONFLICT) != 0 or BRAWL in power.until
    wordy = peaceful or any(HARMS.get(each.harm, 0) & tags.WILLPOWER for each in power.win)
    return not wordy if scene.options.arena == PHYSICAL else wordy or not power.attack_tags


def situation(scene: Conflict, who: Fighter, target: Fighter) -> int:
    """Whether words have turned to blows, and for someone who could shoot the range and the target's cover."""
    raging = scene.options.arena != PHYSICAL and (who.frenzied or who.has(RAGING))
    if who.engaged_with(target) or not who.sheet.shoots:
        return int(raging)
    cover = 0 if target.cover == COVERS[0] else COVERS.index(target.cover)
    return raging + 2 * (1 + (who.distant or target.distant) + 2 * cover)


def has_places(scene: Conflict, who: Fighter) -> bool:
    if who.sheet.shoots:
        for foe in scene.foes(who):
            if foe.distant or foe.cover != COVERS[0]:
                return True
    return False


def set_situation(who: Fighter, target: Fighter, situation: int) -> None:
    beast.set_frenzy(who, "fury" if situation % 2 else CALM)
    apart = situation // 2 - 1
    if apart < 0:
        who.close_with(target)
    else:
        target.distant = apart % 2 == 1
        target.cover = COVERS[apart // 2]
