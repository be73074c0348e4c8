"""The orders that a search for a plan tries, each with the sentence that says it."""

from collections.abc import Iterator, Sequence

from fracas.engine.combatant import Combatant
from fracas.engine.entries import codes
from fracas.engine.moves import Move
from fracas.engine.prices.price_list import attacks_on, gains_on, price_list
from fracas.engine.prose import listed
from fracas.engine.scene import AnyScene
from fracas.forecast.levers import unit_of
from fracas.forecast.plans import Order, Plan

MOST_TARGETS = 6
MOST_UNITS = 12
# Besides the best, so many of someone's plain attacks are tried.
OTHER_ATTACKS = 2

STYLES = {
    "reckless": "Fight recklessly, and never run.",
    "focus_fire": "Gang up on the weakest foe.",
    "careful": "Fight carefully.",
    "spread_out": "Take a different foe each.",
    "sensible": "Fight in the usual, sensible way.",
}
ALONE = {"focus_fire": "Go for the weakest foe.", "spread_out": "Take the foes in their order."}
HABITS = [
    Order((), "flee_at", 0, "Never run."),
    Order((), "spending", "freely", "Spend blood and the like freely."),
    Order((), "spending", "sparingly", "Spend blood and the like sparingly."),
]
VERBS = {"opening": "opens with {}", "attack": "uses {} whenever possible", "avoid": "never uses {}"}
FREED = {"opening": "has no set opening", "attack": "keeps to no one attack"}


def styles(team: Sequence[Combatant]) -> list[Order]:
    """Every fixed style but one that they all have already."""
    said = STYLES if len(team) > 1 else STYLES | ALONE
    return _new_to(team, [Order((), "style", style, sentence) for style, sentence in said.items()])


def all_out(team: Sequence[Combatant]) -> Plan:
    """What `reckless` does, with focused fire. No one order leads there from that style."""
    return (*(each for each in styles(team) if each.value == "focus_fire"), *_new_to(team, HABITS[:2]))


def orders(scene: AnyScene, team: Sequence[Combatant], foes: Sequence[Combatant]) -> list[Order]:
    """All besides the styles that could change how the team fights, with the likeliest to help first."""
    found = _new_to(team, HABITS) + _targets(team, foes)
    units: dict[str, list[Combatant]] = {}
    for who in team:
        units.setdefault(unit_of(who.profile.spec), []).append(who)
    ranks: dict[tuple[str, str, str], dict[str, int]] = {}
    for unit in sorted(units, key=lambda unit: -len(units[unit]))[:MOST_UNITS]:
        for rank, key, value, phrase in _choices(scene, units[unit][0], foes):
            ranks.setdefault((key, value, phrase), {}).setdefault(unit, rank)
    ranked: list[tuple[int, Order]] = []
    for (key, value, phrase), users in ranks.items():
        if len(users) > 1:
            whom = "Everyone" if len(users) == len(units) else f"Each of {listed(list(users))}"
            ranked.append((min(users.values()) - 1, Order(tuple(users), key, value, f"{whom} {phrase}.")))
        for unit, rank in users.items():
            people = units[unit]
            whom = f"Each {unit}" if len(people) > 1 else people[0].profile.name
            ranked.append((rank + (len(users) > 1), Order((unit,), key, value, f"{whom} {phrase}.")))
    return found + [order for _, order in sorted(ranked, key=lambda each: each[0])]


def _new_to(team: Sequence[Combatant], offered: Sequence[Order]) -> list[Order]:
    return [
        order
        for order in offered
        if any(who.profile.tactics.describe()[order.key] != order.value for who in team)
    ]


def _targets(team: Sequence[Combatant], foes: Sequence[Combatant]) -> list[Order]:
    """No plan for the players names someone who is hidden from them."""
    players = any(who.profile.player for who in team)
    seen = [unit_of(foe.profile.spec) for foe in foes if not (players and foe.hidden)]
    names = list(dict.fromkeys(seen))[:MOST_TARGETS] if len(foes) > 1 else []
    found = [_going_for((name,), len(team), seen.count(name) > 1) for name in names]
    if any(who.profile.tactics.targets for who in team):
        found.append(Order((), "targets", (), "Keep to no set order of targets."))
    return found


def _going_for(names: tuple[str, ...], attackers: int, is_crowd: bool) -> Order:
    verb = "Gang up on" if attackers > 1 else "Go for"
    whom = f"each {names[0]} in turn, before anyone else" if is_crowd else f"{names[0]} first"
    return Order((), "targets", names, f"{verb} {whom}.")


def then_target(first: Order, second: Order) -> Order | None:
    """An order of targets with one more on the end, if that is what these two make."""
    if first.key != "targets" or not isinstance(first.value, tuple) or not isinstance(second.value, tuple):
        return None
    if not first.value or len(second.value) != 1 or second.value[0] in first.value:
        return None
    return Order((), "targets", first.value + second.value, f"{first.sentence[:-1]}, then {second.value[0]}.")


def _choices(
    scene: AnyScene, who: Combatant, foes: Sequence[Combatant]
) -> Iterator[tuple[int, str, str, str]]:
    """Each is a rank, from 0 for the likeliest to help, a key of `tactics`, its value, and a phrase for them."""
    tactics, moves = who.profile.tactics, price_list(scene, who).moves
    if not moves:
        return
    kinds = list({unit_of(foe.profile.spec): foe for foe in foes}.values())[:MOST_TARGETS]
    used = [move for foe in kinds for move, _ in gains_on(scene, who, foe)]
    plain = [each.move for each in attacks_on(scene, who, who.power_hooks, kinds[0])]
    tried = [(0, "avoid", move) for move in used] + [
        (2, "attack", move) for move in plain[1:][:OTHER_ATTACKS]
    ]
    tried += [(1, "attack", plain[0]), (3, "avoid", plain[0])] if plain else []
    for move in moves:
        use = move.power.use if move.power else codes.ACTION
        if move.pays_later:
            tried.append((0 if move.power or move in used else 2, "attack", move))
        if move.pays_later and use != codes.WITH_ATTACK and scene.turn <= 1:
            tried.append((1 if move.power else 3, "opening", move))
    for rank, key, move in tried:
        if not move.is_among([*tactics.avoid, *([] if key == "avoid" else [getattr(tactics, key)])]):
            yield rank, key, move.name(), VERBS[key].format(_called(move, moves))
    yield from ((0, key, "", phrase) for key, phrase in FREED.items() if getattr(tactics, key))


def _called(move: Move, moves: Sequence[Move]) -> str:
    """`Dread Gaze`, `the shotgun`, `the sword (disarm)` or `a bite`."""
    if move.power is not None:
        return move.power.name
    kind = move.kind.replace("_", " ")
    if move.item:
        has_other_uses = any(each.item == move.item and each is not move for each in moves)
        thing, details = f"the {move.item}", [kind * has_other_uses, move.variant]
    else:
        thing, details = f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}", [move.variant]
    return f"{thing} ({', '.join(filter(None, details))})" if any(details) else thing
