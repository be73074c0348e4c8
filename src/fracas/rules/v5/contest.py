"""Contests and tests: the rolls, the Willpower rerolls, and what the Beast makes of them."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.choices import Action, DicePick, Offer, Question, numbers
from fracas.engine.entries import tags
from fracas.engine.pool import Pool
from fracas.engine.powers import durations
from fracas.rules.v5 import beast, damage, dice, tactics
from fracas.rules.v5.dice import MOST_REROLLED
from fracas.rules.v5.effort import Effort
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.options import MISS
from fracas.rules.v5.power_flags import (
    ACTION_FAILED,
    ALWAYS_MESSY,
    BEAST_SHOWS,
    CRITICAL,
    IGNORES_MESSY_CRITICALS,
    MESSY_CRITICAL,
    SUCCESS,
)
from fracas.rules.v5.state import Conflict

SHOWN_BITS: Final = 4
KEEP: Final[Action[Fighter]] = Action("keep")
# The extra that counts a die of each face.
REROLLED_AS: Final = [
    "tens" if dice.ordinary_tens(score) else "successes" if dice.ordinary_hits(score) else "failures"
    for score in dice.REROLLABLE.plain.scores
]
REROLL_FAILURES: Final[Action[Fighter]] = Action("reroll_failures")


def contest(scene: Conflict, first: Effort, second: Effort) -> int:
    """By how much the first beats the second. Each effort learns whether it won.

    A dodge that wins counts as winning by 1, since its margin does nothing.
    """
    _narrow_features(scene, first, second.who)
    _narrow_features(scene, second, first.who)
    lead, first.shown, second.shown = (
        _stage_both(scene, first, second) if scene.table.heeds_stages else _roll_both(scene, first, second)
    )
    if scene.options.critical_wins:
        lead = _let_critical_win(lead, first.shown, second.shown)
    first.won = lead > 0
    second.won = lead < 0
    _pay_for_reroll(scene, first)
    _pay_for_reroll(scene, second)
    return lead


def _let_critical_win(lead: int, first: int, second: int) -> int:
    if not (first ^ second) & dice.PAIR:
        return lead
    return max(lead, 1) if first & dice.PAIR else min(lead, -1)


def roll_ahead(scene: Conflict, effort: Effort, difficulty: int) -> int:
    """One roll for several to resist, as a number that holds its successes and its features."""
    _narrow_features(scene, effort, effort.who)
    successes = test(scene, effort, difficulty) + difficulty
    return successes << SHOWN_BITS | effort.shown & dice.EVERY_FEATURE


def answer(scene: Conflict, rolled: int, defence: Effort, wins_ties: bool) -> int:
    """By how much what was rolled ahead beats this defence, which learns whether it won."""
    successes = rolled >> SHOWN_BITS
    _narrow_features(scene, defence, defence.who)
    needed = successes + (not wins_ties)
    lead = successes - needed - test(scene, defence, needed)
    if scene.options.critical_wins:
        lead = _let_critical_win(lead, rolled, defence.shown)
        defence.won = lead < 0 or (lead == 0 and wins_ties)
    return lead


def favour(effort: Effort, lead: int) -> None:
    """Give a tie to the side that only wants things left as they are, so that it is no Bestial Failure."""
    if lead == 0 and not effort.shown & dice.BLANK:
        effort.won = True


def prevails(scene: Conflict, first: Effort, second: Effort) -> bool:
    """A whole contest in which the second need only tie."""
    lead = contest(scene, first, second)
    favour(second, lead)
    wind_up(scene, first)
    wind_up(scene, second)
    return lead > 0


def _narrow_features(scene: Conflict, effort: Effort, opponent: Fighter) -> None:
    """Where no consequence can be picked, as in exact odds, only a pair of 10s may matter, and seldom does."""
    if not scene.table.may(effort.who, "messy_critical") and not _minds_the_beast(scene, effort):
        tested = (effort.hooks.tested | opponent.power_hooks.tested) & tags.CRITICAL != 0
        pairs_matter = scene.options.critical_wins or effort.criticals_matter or tested
        effort.relevant = dice.BLANK | (dice.PAIR if pairs_matter else 0)


def _minds_the_beast(scene: Conflict, effort: Effort) -> bool:
    """Whether some power waits for a critical or a Bestial Failure, so that exact odds must tell them all apart."""
    hooks = effort.who.power_hooks
    if hooks.watches_attacks and scene.table.heeds_stages:
        waits = any(each.trigger in (MESSY_CRITICAL, BEAST_SHOWS) for each in hooks.triggered)
        effort.minds_the_beast = waits or any(CRITICAL in each.until for each in hooks.powers)
    return effort.minds_the_beast


def test(scene: Conflict, effort: Effort, difficulty: int) -> int:
    """The successes beyond the Difficulty: 0 or more is a win."""
    if scene.table.heeds_stages:
        _minds_the_beast(scene, effort)
        margin, effort.shown = _stage_one(scene, effort, difficulty)
    else:
        margin, effort.shown = _roll_one(scene, effort, difficulty)
    effort.won = margin >= 0
    _pay_for_reroll(scene, effort)
    return margin


def wind_up(scene: Conflict, effort: Effort) -> None:
    """What follows once a roll has had its effect."""
    effort.pay(scene)
    who = effort.who
    if who.power_hooks.watches_attacks or effort.shown & dice.EMPTIED:
        _follow_result(scene, effort)
    if effort.won:
        messy = effort.shown & (dice.PAIR if who.has(ALWAYS_MESSY) else dice.MESSY)
        if messy and not who.out and not who.has(IGNORES_MESSY_CRITICALS):
            beast.consequence(scene, who, True, effort.target)
    elif effort.shown & dice.BESTIAL and not who.out:
        beast.consequence(scene, who, False, None)


def _follow_result(scene: Conflict, effort: Effort) -> None:
    who = effort.who
    if effort.shown & dice.EMPTIED and not who.out:
        beast.resist_frenzy(scene, who, "provoked")
    if effort.won and effort.shown & dice.PAIR:
        durations.end_on(scene, who, CRITICAL)
    if effort.is_action() or effort.purpose == "power":
        if effort.won:
            durations.end_on(scene, who, SUCCESS)
        else:
            scene.moment(ACTION_FAILED, who, None)


def _stage_one(scene: Conflict, effort: Effort, difficulty: int) -> tuple[int, int]:
    return scene.table.stage(lambda: _roll_one(scene, effort, difficulty))


def _stage_both(scene: Conflict, first: Effort, second: Effort) -> tuple[int, int, int]:
    table = scene.table
    if table.enumerates and (table.may(first.who, "reroll") or table.may(second.who, "reroll")):
        return _stage_apart(scene, first, second)
    return table.stage(lambda: _merged(scene, first, second, _roll_both(scene, first, second)))


def _stage_apart(scene: Conflict, first: Effort, second: Effort) -> tuple[int, int, int]:
    """Each side rolls and rerolls alone, so that exact odds merge its paths before they meet the other's.

    That gives what `_roll_both` does: the other side's dice bear only on the advice, which exact odds never take.
    """
    table, this_contest = scene.table, object()

    def both() -> tuple[int, int, int]:
        ours, first_shown = table.stage(lambda: _roll_one(scene, first, 0), (this_contest, 0))
        theirs, second_shown = table.stage(lambda: _roll_one(scene, second, 0), (this_contest, 1))
        return _merged(scene, first, second, (_lead(second, ours, theirs), first_shown, second_shown))

    return table.stage(both)


def _merged(
    scene: Conflict, first: Effort, second: Effort, rolled: tuple[int, int, int]
) -> tuple[int, int, int]:
    """Where no story is told, drop what cannot matter, so that exact odds have fewer paths to follow."""
    lead, first_shown, second_shown = rolled
    if scene.table.narrating or scene.options.critical_wins or not lead:
        return rolled
    if lead > 0:
        return lead if first.margins_matter else 1, first_shown, second_shown & ~_idle_in_defeat(second)
    return lead if second.margins_matter else -1, first_shown & ~_idle_in_defeat(first), second_shown


def _idle_in_defeat(effort: Effort) -> int:
    return dice.PAIR | dice.MESSY | (0 if effort.blanks_matter else dice.BLANK)


def _roll_both(scene: Conflict, first: Effort, second: Effort) -> tuple[int, int, int]:
    first_pool = _pool(scene, first)
    first_tally = _roll(scene, first, first_pool)
    second_pool = _pool(scene, second)
    second_tally = _roll(scene, second, second_pool)
    first_tally, first_paid = _reroll(scene, first, first_pool, first_tally, _net(second, second_tally) + 1)
    tie_will_do = second.against is not None and scene.options.dodge_tie == MISS
    needed = _net(first, first_tally) + (0 if tie_will_do else 1)
    second_tally, second_paid = _reroll(scene, second, second_pool, second_tally, needed)
    lead = _lead(second, _net(first, first_tally), _net(second, second_tally))
    return lead, _shown(first, first_tally) | first_paid, _shown(second, second_tally) | second_paid


def _lead(second: Effort, ours: i64, theirs: i64) -> i64:
    return ours - theirs if second.against is None else max(-1, ours - theirs)


def _roll_one(scene: Conflict, effort: Effort, difficulty: int) -> tuple[int, int]:
    pool = _pool(scene, effort)
    pool.difficulty = difficulty
    tally, paid = _reroll(scene, effort, pool, _roll(scene, effort, pool), difficulty)
    return _net(effort, tally) - difficulty, _shown(effort, tally) | paid


def _pool(scene: Conflict, effort: Effort) -> Pool:
    if scene.table.may(effort.who, "reroll"):
        return effort.pool(scene, dice.REROLLABLE_TEST if effort.minds_the_beast else dice.REROLLABLE)
    if effort.minds_the_beast:
        return effort.pool(scene, dice.TEST)
    pool = effort.pool(scene, dice.CONTEST if effort.relevant & dice.PAIR else dice.SUCCESSES)
    pool.marked = 0  # only exact odds come here, and to them a Hunger die is now like any other
    return pool


def _roll(scene: Conflict, effort: Effort, pool: Pool) -> int:
    if not effort.who.takes_half:
        return scene.table.roll(pool)
    pool.use_effects()
    scene.table.tell("takes_half", effort.who, amount=pool.total // 2)
    return pool.total // 2 * dice.HIT


def _net(effort: Effort, tally: i64) -> i64:
    return max(0, dice.successes(tally) + effort.automatic - effort.cost)


def _shown(effort: Effort, tally: i64) -> i64:
    shown = dice.features(tally) & effort.relevant | effort.noted
    if effort.least and _net(effort, tally) < effort.least:
        shown |= dice.TOO_SLOW
    if not effort.cost and not effort.automatic:
        return shown
    return shown & ~dice.BLANK if _net(effort, tally) else shown | dice.BLANK


def _reroll(scene: Conflict, effort: Effort, pool: Pool, tally: i64, needed: i64) -> tuple[i64, i64]:
    """The tally after any Willpower reroll, and `REROLLED` if there was one."""
    who = effort.who
    table = scene.table
    ordinary = pool.total - pool.marked
    failures = min(ordinary - dice.ordinary_hits(tally), MOST_REROLLED)
    short = needed - _net(effort, tally)
    advised = tactics.rerolls(scene, who, failures, short)
    if not (advised or table.asking) or not ordinary or not _can_reroll(scene, effort):
        return tally, 0
    choice = REROLL_FAILURES if advised else KEEP
    if table.asking:
        choice = table.ask(_reroll_question(who, pool, tally, failures, short, choice))
    if choice.kind == "keep":
        return tally, 0
    tens = choice.number("tens")
    hits = min(choice.number("successes"), MOST_REROLLED - tens)
    failures = min(choice.number("failures") if choice.extras else failures, MOST_REROLLED - tens - hits)
    if not tens + hits + failures:
        return tally, 0
    tally -= tens * (dice.HIT + dice.TEN) + hits * dice.HIT
    tally += table.roll_dice(who, "reroll", dice.REROLLABLE, tens + hits + failures)
    table.tell("rerolled", who, amount=dice.successes(tally))
    return tally, dice.REROLLED


def _can_reroll(scene: Conflict, effort: Effort) -> bool:
    who = effort.who
    barred = who.frenzied or who.takes_half or effort.traits.of_willpower or scene.table.secretly
    return effort.may_reroll and not barred and who.can_spend_willpower() and scene.table.may(who, "reroll")


def _reroll_question(
    who: Fighter, pool: Pool, tally: int, failures: int, short: int, advice: Action[Fighter]
) -> Question[Fighter]:
    tens = dice.ordinary_tens(tally)
    counts = {"failures": failures, "successes": dice.ordinary_hits(tally) - tens, "tens": tens}
    offers: list[Offer[Fighter]] = [Offer("keep")]
    if failures:
        offers.append(Offer("reroll_failures"))
    picks = {key: numbers(1, min(count, MOST_REROLLED)) for key, count in counts.items() if count}
    question = Question(who, "reroll", offers + [Offer("reroll_chosen", extras=picks)], advice)
    question.amount = short
    question.dice_pick = DicePick("reroll_chosen", pool, REROLLED_AS, MOST_REROLLED)
    could_calm_the_beast = short <= 0 and tens > 0 and dice.features(tally) & dice.MESSY != 0
    question.routine = not 0 < short <= failures and not could_calm_the_beast
    return question


def _pay_for_reroll(scene: Conflict, effort: Effort) -> None:
    if effort.shown & dice.REROLLED:
        damage.spend_willpower(scene, effort.who)
