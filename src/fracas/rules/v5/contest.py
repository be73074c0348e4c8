"""Contests and tests: the rolls, the Willpower rerolls, and what the Beast makes of them."""

from typing import Final

from mypy_extensions import i64

from fracas.engine.choices import Action, Offer, Question, numbers
from fracas.engine.entries import tags
from fracas.engine.pool import Pool
from fracas.rules.v5 import beast, damage, dice, tactics
from fracas.rules.v5.effort import Effort
from fracas.rules.v5.fighter import Fighter
from fracas.rules.v5.options import MISS
from fracas.rules.v5.state import Conflict

MOST_REROLLED: Final = 3
REROLLED: Final = 16
KEEP: Final[Action[Fighter]] = Action("keep")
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
    if scene.options.critical_wins and (first.shown ^ second.shown) & dice.PAIR:
        lead = max(lead, 1) if first.shown & dice.PAIR else min(lead, -1)
    first.won = lead > 0
    second.won = lead < 0
    _pay_for_reroll(scene, first)
    _pay_for_reroll(scene, second)
    return lead


def favour(effort: Effort, lead: int) -> None:
    """Give a tie to the side that only wants things left as they are, so that it is no Bestial Failure."""
    if lead == 0 and not effort.shown & dice.BLANK:
        effort.won = True


def _narrow_features(scene: Conflict, effort: Effort, opponent: Fighter) -> None:
    """Where no consequence can be picked, as in exact odds, only a pair of 10s may matter, and seldom does."""
    if not scene.table.may(effort.who, "messy_critical"):
        tested = (effort.hooks.tested | opponent.power_hooks.tested) & tags.CRITICAL != 0
        pairs_matter = scene.options.critical_wins or effort.criticals_matter or tested
        effort.relevant = dice.BLANK | (dice.PAIR if pairs_matter else 0)


def test(scene: Conflict, effort: Effort, difficulty: int) -> int:
    """The successes beyond the Difficulty: 0 or more is a win."""
    margin, effort.shown = scene.table.stage(lambda: _roll_one(scene, effort, difficulty))
    effort.won = margin >= 0
    _pay_for_reroll(scene, effort)
    return margin


def wind_up(scene: Conflict, effort: Effort) -> None:
    """What follows once a roll has had its effect."""
    effort.pay(scene)
    if effort.shown & (dice.MESSY if effort.won else dice.BESTIAL) and not effort.who.out:
        beast.consequence(scene, effort.who, effort.won)


def _stage_both(scene: Conflict, first: Effort, second: Effort) -> tuple[int, int, int]:
    return scene.table.stage(lambda: _roll_both(scene, first, second))


def _roll_both(scene: Conflict, first: Effort, second: Effort) -> tuple[int, int, int]:
    first_pool = _pool(scene, first)
    first_tally = _roll(scene, first, first_pool)
    second_pool = _pool(scene, second)
    second_tally = _roll(scene, second, second_pool)
    first_tally, first_paid = _reroll(scene, first, first_pool, first_tally, _net(second, second_tally) + 1)
    tie_will_do = second.against is not None and scene.options.dodge_tie == MISS
    needed = _net(first, first_tally) + (0 if tie_will_do else 1)
    second_tally, second_paid = _reroll(scene, second, second_pool, second_tally, needed)
    lead = _net(first, first_tally) - _net(second, second_tally)
    if second.against is not None:
        lead = max(-1, lead)
    return lead, _shown(first, first_tally) | first_paid, _shown(second, second_tally) | second_paid


def _roll_one(scene: Conflict, effort: Effort, difficulty: int) -> tuple[int, int]:
    pool = _pool(scene, effort)
    pool.difficulty = difficulty
    tally, paid = _reroll(scene, effort, pool, _roll(scene, effort, pool), difficulty)
    return _net(effort, tally) - difficulty, _shown(effort, tally) | paid


def _pool(scene: Conflict, effort: Effort) -> Pool:
    if scene.table.may(effort.who, "reroll"):
        return effort.pool(scene, dice.REROLLABLE)
    return effort.pool(scene, dice.CONTEST if effort.relevant & dice.PAIR else dice.SUCCESSES)


def _roll(scene: Conflict, effort: Effort, pool: Pool) -> int:
    if not effort.who.takes_half:
        return scene.table.roll(pool)
    pool.use_effects()
    scene.table.tell("takes_half", effort.who, amount=pool.total // 2)
    return pool.total // 2 * dice.HIT


def _net(effort: Effort, tally: i64) -> i64:
    return max(0, dice.successes(tally) + effort.automatic - effort.cost)


def _shown(effort: Effort, tally: i64) -> i64:
    shown = dice.features(tally) & effort.relevant
    if not effort.cost and not effort.automatic:
        return shown
    return shown & ~dice.BLANK if _net(effort, tally) else shown | dice.BLANK


def _reroll(scene: Conflict, effort: Effort, pool: Pool, tally: i64, needed: i64) -> tuple[i64, i64]:
    """The tally after any Willpower reroll, and `REROLLED` if there was one."""
    who = effort.who
    table = scene.table
    ordinary = pool.total - pool.marked
    barred = who.frenzied or who.takes_half or not effort.may_reroll or not who.can_spend_willpower()
    if barred or not ordinary or not table.may(who, "reroll"):
        return tally, 0
    failures = min(ordinary - dice.ordinary_hits(tally), MOST_REROLLED)
    short = needed - _net(effort, tally)
    choice = REROLL_FAILURES if tactics.rerolls(scene, who, failures, short) else KEEP
    if table.asking:
        choice = table.ask(_reroll_question(who, tally, failures, short, choice))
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
    return tally, REROLLED


def _reroll_question(
    who: Fighter, tally: int, failures: int, short: int, advice: Action[Fighter]
) -> Question[Fighter]:
    tens = dice.ordinary_tens(tally)
    counts = {"failures": failures, "successes": dice.ordinary_hits(tally) - tens, "tens": tens}
    offers: list[Offer[Fighter]] = [Offer("keep")]
    if failures:
        offers.append(Offer("reroll_failures"))
    picks = {key: numbers(1, min(count, MOST_REROLLED)) for key, count in counts.items() if count}
    question = Question(who, "reroll", offers + [Offer("reroll_chosen", extras=picks)], advice)
    question.amount = short
    return question


def _pay_for_reroll(scene: Conflict, effort: Effort) -> None:
    if effort.shown & REROLLED:
        damage.spend_willpower(scene, effort.who)
