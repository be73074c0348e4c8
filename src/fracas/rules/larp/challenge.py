"""A challenge from the first throw to the last: ties, retests, cancels and overbids."""

from typing import Final

from fracas.engine.choices import NO, Action, Offer, Question
from fracas.engine.entries.power import Power
from fracas.engine.powers import usage
from fracas.rules.larp import blood, dice, guesses, power_flags, requirements, spending
from fracas.rules.larp.bids import DARKNESS, MIGHT, WILLPOWER, Bid, ability_left, lose
from fracas.rules.larp.dice import AGAINST, LOSS, TIE, WIN
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import LOUD, MENTAL, SOCIAL
from fracas.rules.larp.weapons import Attack

DECLINE: Final[Action[Fighter]] = Action(NO)


def name_negative(scene: Combat, caller: Bid, opponent: Bid) -> None:
    """Whoever is found out, for having it or for guessing wrong, must bid one more Trait."""
    word = caller.action.extra("negative")
    if not word:
        return
    right = word in opponent.who.sheet.negatives or opponent.can_be_called(word)
    right = right or (opponent.attack is not None and weapon_has(scene, opponent.who, opponent.attack, word))
    (opponent if right else caller).stakes += 1
    scene.table.tell("negative_right" if right else "negative_wrong", caller.who, opponent.who, detail=word)


def weapon_has(scene: Combat, who: Fighter, weapon: Attack, negative: str) -> bool:
    """Whether it has that Negative Trait now. Nothing is Loud in a silence."""
    return negative in weapon.negatives and not (negative == LOUD and requirements.is_silenced(scene, who))


def settle(scene: Combat, first: Bid, second: Bid, result: int) -> int:
    """How the first side fares in the end, from the `result` of the first throw. Lost Traits are taken."""
    while True:
        while _is_retested(scene, first, second, result):
            result = throw(scene, first, second)
        scene.table.tell("drew" if result == TIE else "won", *_winner_first(first, second, result))
        if result != WIN:
            lose(scene, first)
        if result != LOSS:
            lose(scene, second)
        loser, winner = (second, first) if result == WIN else (first, second)
        if result == TIE or not _overbids(scene, loser, winner):
            break
        result = throw(scene, first, second)
    first.use_up(scene)
    second.use_up(scene)
    return result


def static(scene: Combat, bid: Bid, difficulty: int) -> bool:
    """Whether a bid that has been named beats the Narrator. A loss costs it."""
    table, who = scene.table, bid.who
    if bid.at_risk() > who.traits(bid.category):
        table.tell("cannot_bid", who)
        return False
    won = _beats(scene, bid, difficulty)
    if not won and ability_left(scene, who, bid.ability) > 0 and table.confirm(who, "retest_static", True):
        _spend(scene, bid, bid.ability, "retests")
        won = _beats(scene, bid, difficulty)
    for power in _retest_powers(scene, bid):
        if (
            not won
            and usage.is_usable(scene, who, power)
            and table.confirm(who, power.asks, scene.can_spare(who, power))
        ):
            _spend(scene, bid, power.called, "retests")
            won = _beats(scene, bid, difficulty)
    bid.use_up(scene)
    table.tell("succeeded" if won else "failed", who)
    if not won:
        lose(scene, bid)
    return won


def _beats(scene: Combat, bid: Bid, difficulty: int) -> bool:
    # An edge on ties is as good as any count.
    count = difficulty + bid.edge() if bid.edge() else bid.count(scene, True).total
    return dice.static_challenge(scene.table, bid.who, count, difficulty, bid.bomb) == dice.WIN


def _winner_first(first: Bid, second: Bid, result: int) -> tuple[Fighter, Fighter]:
    return (second.who, first.who) if result == LOSS else (first.who, second.who)


def judge(scene: Combat, first: Bid, second: Bid, first_sign: int, second_sign: int) -> int:
    result = AGAINST[first_sign][second_sign]
    if result != TIE:
        return result
    result = dice.compare(first.edge(), second.edge())
    if result != TIE:
        scene.table.tell("takes_the_tie", *_winner_first(first, second, result))
        return result
    first_count, second_count = first.count(scene, True), second.count(scene, True)
    scene.table.tell_sum("counts", first.who, first_count)
    scene.table.tell_sum("counts", second.who, second_count)
    return dice.compare(first_count.total, second_count.total)


def throw(scene: Combat, first: Bid, second: Bid) -> int:
    return _staged_throw(scene, first, second) if scene.table.asking else _throw(scene, first, second)


def _staged_throw(scene: Combat, first: Bid, second: Bid) -> int:
    return scene.table.stage(lambda: _throw(scene, first, second))


def _throw(scene: Combat, first: Bid, second: Bid) -> int:
    signs = scene.table.throw_together([first.hand(scene), second.hand(scene)])
    return judge(scene, first, second, signs[0], signs[1])


def _is_retested(scene: Combat, first: Bid, second: Bid, result: int) -> bool:
    return (result != WIN and _retests(scene, first, second)) or (
        result != LOSS and _retests(scene, second, first)
    )


def _retests(scene: Combat, bid: Bid, other: Bid) -> bool:
    """Whether this side gets a new throw, trying one source after another as each is cancelled."""
    table = scene.table
    while not _might_was_used(bid, other) and (sources := _sources(scene, bid, other)):
        choice: Action[Fighter] = (
            Action("retest", None, sources[0]) if spending.retests(scene, bid, sources[0]) else DECLINE
        )
        if table.asking:
            offers: list[Offer[Fighter]] = [Offer(NO)]
            offers += [Offer("retest", item=source) for source in sources]
            choice = table.ask(Question(bid.who, "retest", offers, choice, other.who))
        if choice.kind == NO:
            return False
        source = choice.item
        _spend(scene, bid, source, "retests")
        matching = other.ability if source == bid.ability else source
        if matching not in _sources(scene, other, bid):
            return True
        if not table.confirm(
            other.who, "cancel", spending.retests(scene, other, matching), bid.who, 0, matching
        ):
            return True
        _spend(scene, other, matching, "cancels")
    return False


def _might_was_used(first: Bid, second: Bid) -> bool:
    return MIGHT in first.retested or MIGHT in second.retested


def _retest_powers(scene: Combat, bid: Bid) -> list[Power]:
    return [
        power
        for power in bid.who.power_hooks.reactions
        if power.trigger == power_flags.RETEST
        and power.fits(bid.found())
        and usage.is_usable(scene, bid.who, power)
    ]


def _sources(scene: Combat, bid: Bid, other: Bid) -> list[str]:
    """What costs nothing comes first, and Might last."""
    who = bid.who
    sources = [bid.ability] if ability_left(scene, who, bid.ability) > 0 else []
    if other.who.power_hooks.flags & power_flags.FORCED_RETEST and other.who.has(
        power_flags.FORCED_RETEST, other.found()
    ):
        sources.insert(0, DARKNESS)
    if who.power_hooks.reactions:
        sources += [power.called for power in _retest_powers(scene, bid)]
    if bid.defending and (bid.category == MENTAL or bid.category == SOCIAL) and _can_will(bid):
        sources.append(WILLPOWER)
    if bid.might:
        sources.append(MIGHT)
    return [source for source in sources if source not in bid.retested]


def _can_will(bid: Bid) -> bool:
    who = bid.who
    return who.willpower_to_spend() > 0 and not who.power_hooks.has_for(
        power_flags.NO_WILLPOWER_RETEST, bid.discipline
    )


def _spend(scene: Combat, bid: Bid, source: str, what: str) -> None:
    bid.retested.append(source)
    if source == bid.ability:
        bid.who.abilities_spent = bid.who.abilities_spent + [source]
    scene.table.tell(what, bid.who, detail=source)
    if source == WILLPOWER:
        blood.spend_willpower(scene, bid.who)
    elif (power := bid.who.reaction(source)) is not None:
        blood.use_at_once(scene, bid.who, power)
        bid.take_grants()


def has_double(scene: Combat, bid: Bid, other: Bid) -> bool:
    return bid.count(scene, False).total >= 2 * other.count(scene, False).total


def _overbids(scene: Combat, loser: Bid, winner: Bid) -> bool:
    """Whether the loser risks a new Trait and has double the count. If not double, it is lost too."""
    table = scene.table
    if loser.overbid or not loser.who.traits(loser.category) or _might_was_used(loser, winner):
        return False
    if not table.confirm(loser.who, "overbid", spending.overbids(scene, loser, winner), winner.who):
        return False
    double = has_double(scene, loser, winner)
    loser.overbid = True
    loser.stakes = 1
    loser.name([])
    table.tell("overbid" if double else "overbid_failed", loser.who, winner.who)
    if not double:
        loser.who.powers_tried = loser.who.powers_tried + [guesses.misjudged(winner)]
        lose(scene, loser)
    return double
