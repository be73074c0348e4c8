"""One sheet's prices in one encounter, with its plan laid over them. Each is found when it is first wanted."""

import math
from typing import Any, Final, cast

from mypy_extensions import i64

from fracas.engine.combatant import Combatant, Profile
from fracas.engine.entries import codes, flags, tags
from fracas.engine.entries.hooks import NOTHING_FOUND, Finding, Hooks
from fracas.engine.entries.power import Power
from fracas.engine.enumeration.enumerator import Enumerator
from fracas.engine.moves import LINES, NO_LINES, UNPRICED, Lines, Move, Priced
from fracas.engine.prices import attacks, bouts, repertoire
from fracas.engine.prices.stand_ins import StandIn, stand_in_for, target_kinds
from fracas.engine.scene import Scene

# No bout or attack on many has more than this on a side.
MOST_A_SIDE: Final = 3
# Added to a ratio of numbers before rounding down, so that four against three count as two against one.
OUTNUMBERING: Final = 0.7


class PriceList:
    """`friends` and `foes` are how many there were at the start, up to `MOST_A_SIDE`. `numbers` is their ratio."""

    def __init__(self, scene: Scene[Any], who: Combatant) -> None:
        profile, everyone = who.profile, scene.setup.profiles
        self.profile: Final = profile
        self.moves: Final = repertoire.moves_of(scene, who)
        friends = len([each for each in everyone if each.side == profile.side])
        self.friends: Final = max(1, min(MOST_A_SIDE, friends))
        self.foes: Final = max(1, min(MOST_A_SIDE, len(everyone) - friends))
        self.numbers: Final = max(1, friends) / max(1, len(everyone) - friends)
        self.budget: Final = bouts.budget_for(target_kinds(scene.setup).sheets)
        self.unpriced: Final = [Priced(move, 0, 0) for move in self.moves if not move.pays_later]
        self.matchups: Final[dict[str, Matchup]] = {}
        self.lines: Final[dict[int, Lines]] = {}

    def named(self, folded: str) -> Move | None:
        for move in self.moves if folded else []:
            if folded in move.names():
                return move
        return None


class Matchup:
    """The prices against one `kind` of target, with these powers `in_force`."""

    def __init__(self, prices: PriceList, one: StandIn, in_force: list[str], kind: StandIn) -> None:
        self.prices: Final = prices
        self.one: Final = one
        self.in_force: Final = in_force
        self.kind: Final = kind
        self.most_spread: Final[i64] = max([1] + [move.spread for move in prices.moves])
        self.by_situation: Final[list[Finding]] = []
        self.last = NOTHING_FOUND
        self.usual_blow: i64 = -1
        self.lines: Lines | None = None
        self.lines_alone: Lines | None = None


def price_list(scene: Scene[Any], who: Combatant) -> PriceList:
    if who.profile.price_list is None:
        who.profile.price_list = PriceList(scene, who)
    return cast(PriceList, who.profile.price_list)


def attacks_on(scene: Scene[Any], who: Combatant, hooks: Hooks, target: Combatant) -> list[Priced]:
    """Their plain attacks as things stand, best first, if these powers are in force. Not all may be to hand."""
    if scene.table.foresight == UNPRICED:
        return price_list(scene, who).unpriced
    matchup = _matchup(scene, who, hooks, target)
    situation = attacks.situation_of(scene, who, target)
    targets: i64 = 1
    if matchup.most_spread > 1:
        targets = min(matchup.most_spread, i64(len(scene.foes(who))))
    case = situation * (MOST_A_SIDE + 1) + targets
    last = matchup.last
    if last.case == case:
        return cast(list[Priced], last.found)
    for each in matchup.by_situation:
        if each.case == case:
            matchup.last = each
            return cast(list[Priced], each.found)
    found = _ranked(matchup, situation, max(1, targets))
    matchup.by_situation.append(Finding(case, found))
    return found


def lines_on(scene: Scene[Any], who: Combatant, target: Combatant) -> Lines:
    if scene.table.foresight != LINES:
        first: Combatant = scene.combatants[0]
        return scene.table.tried if who.profile is first.profile and not who.side else NO_LINES
    matchup = _matchup(scene, who, who.power_hooks, target)
    alone = matchup.prices.friends > 1 and len(scene.standing()) - len(scene.foes(who)) < 2
    lines = matchup.lines_alone if alone else matchup.lines
    return _new_lines(matchup, alone) if lines is None else lines


def usual_blow(scene: Scene[Any], who: Combatant, target: Combatant) -> i64:
    """What their best attack deals at the start of a plain fight, or 0 if nothing is priced."""
    if scene.table.foresight == UNPRICED:
        return 0
    matchup = _matchup(scene, who, who.power_hooks, target)
    if matchup.usual_blow < 0:
        matchup.usual_blow = _best_blow(matchup.one, matchup.in_force, matchup.kind)
    return matchup.usual_blow


def force(scene: Scene[Any], who: Combatant, target: Combatant) -> i64:
    """The same, with the edge that their best line would give among their friends."""
    if scene.table.foresight != LINES:
        return usual_blow(scene, who, target)
    matchup = _matchup(scene, who, who.power_hooks, target)
    blow = matchup.usual_blow if matchup.usual_blow >= 0 else usual_blow(scene, who, target)
    lines = matchup.lines
    return blow + (_new_lines(matchup, False) if lines is None else lines).edge


def _new_lines(matchup: Matchup, alone: bool) -> Lines:
    known, case = matchup.prices.lines, 2 * matchup.kind.number + alone
    if case not in known:
        known[case] = _lines(matchup.prices, matchup.one, matchup.kind, alone)
    if alone:
        matchup.lines_alone = known[case]
    else:
        matchup.lines = known[case]
    return known[case]


def gains_on(scene: Scene[Any], who: Combatant, target: Combatant) -> list[tuple[Move, int]]:
    """Each move that beats plain attacks in practice bouts, and by how many points, whatever their plan."""
    prices = price_list(scene, who)
    one, kind = stand_in_for(scene.setup, who.profile), stand_in_for(scene.setup, target.profile).kind
    return [(prices.moves[at], gain) for at, gain in _gains(prices, one, kind, False)]


def _matchup(scene: Scene[Any], who: Combatant, hooks: Hooks, target: Combatant) -> Matchup:
    kind: i64 = target.profile.target_kind
    last = hooks.last_priced
    if last.case == kind:
        return cast(Matchup, last.found)
    for each in hooks.prices:
        if each.case == kind:
            hooks.last_priced = each
            return cast(Matchup, each.found)
    return _new_matchup(scene, who, hooks, target)


def _new_matchup(scene: Scene[Any], who: Combatant, hooks: Hooks, target: Combatant) -> Matchup:
    prices, kind = price_list(scene, who), stand_in_for(scene.setup, target.profile).kind
    in_force = sorted([power.key for power in hooks.powers if _changes_attacks(who.profile, power)])
    key = f"{kind.number} {in_force}"
    matchup = prices.matchups.get(key)
    if matchup is None:
        one = stand_in_for(scene.setup, who.profile)
        matchup = prices.matchups[key] = Matchup(prices, one, in_force, kind)
    if all(each.case != kind.number for each in hooks.prices):
        hooks.prices.append(Finding(kind.number, matchup))
    return matchup


def _changes_attacks(profile: Profile, power: Power) -> bool:
    """Whether it could change which attack is best. What hampers them, or helps every attack alike, is left out."""
    if power.use == codes.ALWAYS or power.use == codes.WITH_ATTACK:
        return False
    if power.weapon is not None:
        return True
    if power not in profile.held_powers or not power.on_self:
        return False
    for each in power.modifiers:
        rolls = each.kind <= codes.DIFFICULTY and not each.when & tags.DEFENCE and (each.when or each.using)
        deals = (
            codes.DAMAGE <= each.kind <= codes.PIERCES or each.kind == codes.TRAIT or each.kind == codes.POOL
        )
        if rolls or deals or each.flags & ~flags.ANY_RESTRAINT:
            return True
    return len(power.lent) > 0


def _own_moves(one: StandIn) -> list[Move]:
    """The stand-in's, which are in the same order as those of every sheet that it stands for."""
    if one.profile.price_list is None:
        scene = one.workshop.scene(Enumerator(), one, 1, one, 1)
        return price_list(scene, scene.combatants[0]).moves
    return cast(PriceList, one.profile.price_list).moves


def _ranked(matchup: Matchup, situation: int, targets: int) -> list[Priced]:
    prices, one = matchup.prices, matchup.one
    tactics = prices.profile.tactics
    found = attacks.price(one, _own_moves(one), matchup.in_force, matchup.kind, situation, targets)
    ranked = [Priced(prices.moves[at], dealt, worth) for at, dealt, worth in found]
    planned = [each for each in ranked if tactics.attack and each.move.is_among([tactics.attack])]
    rest = [each for each in ranked if each not in planned and not each.move.by_plan_only]
    return planned + [each for each in rest if not (tactics.avoid and each.move.is_among(tactics.avoid))]


def _numbers(prices: PriceList, one: StandIn, kind: StandIn, alone: bool) -> tuple[int, int]:
    """In the bouts a side has as many as would make them even, or as it outnumbers the other by, if it has them."""
    lead = math.sqrt(_best_blow(one, [], kind) / _best_blow(kind, [], one.kind))
    count = min(prices.friends, max(1, round(1 / lead), int(prices.numbers + OUTNUMBERING)))
    others = min(prices.foes, max(1, round(lead), int(1 / prices.numbers + OUTNUMBERING)))
    return 1 if alone else count, others


def _gains(prices: PriceList, one: StandIn, kind: StandIn, alone: bool) -> list[tuple[int, int]]:
    moves = _own_moves(one)
    if not any(move.pays_later for move in moves):
        return []
    count, others = _numbers(prices, one, kind, alone)
    return bouts.price(one, moves, kind, count, others, min(prices.friends, prices.foes) > 1, prices.budget)


def _best_blow(one: StandIn, in_force: list[str], kind: StandIn) -> int:
    moves = _own_moves(one)
    found = attacks.price(one, moves, in_force, kind, 0, 1)
    return max([1] + [dealt for at, dealt, _ in found if not moves[at].by_plan_only])


def _lines(prices: PriceList, one: StandIn, kind: StandIn, alone: bool) -> Lines:
    tactics, moves = prices.profile.tactics, prices.moves
    lines = Lines()
    lines.opening = prices.named(tactics.opening)
    planned = lines.planned = prices.named(tactics.attack)
    if planned is not None and planned.pays_later:
        repertoire.follow(lines, planned, moves)
    gains = _gains(prices, one, kind, alone)
    if gains:
        count, others = _numbers(prices, one, kind, alone)
        lines.edge = gains[0][1] * attacks.WHOLE * others // (100 * bouts.TURNS * count)
    for at, _ in gains:
        move = moves[at]
        supports = move.power is not None and (move.power.use != codes.ACTION or move.power.on_self)
        if not move.is_among(tactics.avoid) and (planned is None or supports):
            repertoire.follow(lines, move, moves)
    if lines.actions and lines.actions[0].holds and min(prices.friends, prices.foes) > 1 and not alone:
        own = _own_moves(one)
        lines.spreads = bouts.pays_to_spread(
            one, own[moves.index(lines.actions[0])], own, kind, prices.budget
        )
    return lines
