"""Outcomes in words: in what case, to whom, and what."""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from fracas.engine.entries import codes, power
from fracas.engine.entries.checks import places_of
from fracas.engine.entries.phrases.tags import PEOPLE
from fracas.engine.entries.phrases.voice import KEPT_FOR, Voice, is_negative, joined, plain
from fracas.engine.shapes import PowerData

# What is said of a tag that is about how things have gone, under `when` and under `unless`.
CLAUSES = {
    "critical": ("on {winner} critical", "short of {winner} critical"),
    "total_failure": ("on {loser} total failure", "short of {loser} total failure"),
    "botch": ("on {loser} botch", "short of {loser} botch"),
    "paid": ("if they paid", "unless they paid"),
    "again": ("after its first use in the scene", "on its first use in the scene"),
}
BOUGHT_OFF = {"stop": True, "when": ["paid"]}
STOPPED = "it goes no further"


def describe(voice: Voice, outcomes: list[PowerData], branch: str) -> str:
    """Those in a row that happen in the same case share its words, and their subject if they have the same."""
    groups: list[str] = []
    for case, alike in groupby(outcomes, lambda each: _case(voice, each, branch)):
        together = list(alike)
        if branch == "before" and groups and together == [BOUGHT_OFF]:
            groups[-1] += " to stop it"
        else:
            groups.append(joined(case, _run(voice, together, branch)))
    return "; ".join(groups)


def _run(voice: Voice, outcomes: list[PowerData], branch: str) -> str:
    said = last = joint = ""
    for outcome in outcomes:
        whom = _whom(voice, outcome)
        text = _outcome(voice, outcome, whom, branch)
        if last == whom and text.startswith(f"{whom} "):
            said += "," * ("," in said) + " and" + text.removeprefix(whom)
        else:
            said += joint + text
        last = whom if text.startswith(f"{whom} ") else ""
        joint = ", and on a yes " if "ask" in outcome else ", and "
    return said


def _people(outcome: PowerData, key: str) -> list[str]:
    return [name for name in outcome.get(key, []) if name not in CLAUSES]


def _case(voice: Voice, outcome: PowerData, branch: str) -> str:
    theirs = f"{voice.subject}'s" if voice.subject != voice.owner else "a"
    whose = {"winner": theirs, "loser": "a"} if branch == "loss" else {"winner": "a", "loser": theirs}
    on_many = outcome.get("to") in ("friends", "others")
    when, unless = ([] if on_many else _people(outcome, key) for key in ("when", "unless"))
    toward = "for" if voice.subject == voice.owner else "against"
    return joined(
        f"{toward} {voice.tags.all_of(when, PEOPLE)}" * bool(when),
        f"{toward} all but {voice.tags.any_of(unless, PEOPLE)}" * bool(unless),
        "once in all" * (voice.on_several and "once" in outcome),
        _margins(voice, outcome),
        *(
            CLAUSES[name][at].format(**whose)
            for at, key in enumerate(("when", "unless"))
            for name in outcome.get(key, [])
            if name in CLAUSES
        ),
    )


def _margins(voice: Voice, outcome: PowerData) -> str:
    low, high = outcome.get("from_margin"), outcome.get("below_margin")
    lead = f"if {voice.margin} {'are' if voice.margin.endswith('successes') else 'is'}"
    if isinstance(low, int) and isinstance(high, int):
        return f"{lead} {low}" + f" to {high - 1}" * (high - 1 > low)
    bounds = [f"{low} or more" if isinstance(low, int) else f"at least {voice.amount(low)}"] if low else []
    bounds += [f"under {voice.amount(high)}"] if high else []
    return f"{lead} {' and '.join(bounds)}" * bool(bounds)


def _summoned(voice: Voice, outcome: PowerData) -> str:
    traits = [
        f"{voice.owner}'s {voice.term(name)}"
        if parts == [name]
        else f"{voice.term(name)} {voice.total(parts)}"
        for name, parts in outcome.get("traits", {}).items()
    ]
    said = joined(*traits, f"under {voice.term(outcome['under'])}" if "under" in outcome else "")
    return f" ({said})" * bool(said)


def _whom(voice: Voice, outcome: PowerData) -> str:
    to = outcome.get("to", "target")
    if to in ("target", "self"):
        return voice.owner if to == "self" else voice.subject
    if to == "opponent":
        return f"{voice.owner}'s opponent"
    when, unless = _people(outcome, "when"), _people(outcome, "unless")
    limits = joined(
        f"only {voice.tags.all_of(when, PEOPLE)}" * bool(when),
        f"not {voice.tags.any_of(unless, PEOPLE)}" * bool(unless),
        f"as many as {voice.amount(outcome['count'])}" if "count" in outcome else "",
    )
    return ("each friend" if to == "friends" else "everyone else") + f" ({limits})" * bool(limits)


def _outcome(voice: Voice, outcome: PowerData, whom: str, branch: str) -> str:
    rules, key = voice.rules, next(iter(outcome))
    value, harm = outcome[key], outcome.get("harm", "")
    amount = voice.amount(outcome.get("amount", 1))
    own = voice.phrases["outcomes"].get(f"{key}.{value}")
    sized = f" (amount: {amount})" * (
        "amount" in outcome or (key == "condition" and _has_amount(voice, value))
    )
    at_difficulty = f" at difficulty {amount}" * ("amount" in outcome)
    dice = voice.phrases["harms"]["rolled"] * outcome.get("rolled", False)
    phrases: dict[str, Callable[[], str]] = {
        "damage": lambda: f"{whom} takes {voice.so_much(value, dice + voice.damage(harm or rules.harms[0]))}",
        "heal": lambda: f"heals {whom} of {voice.so_much(value, voice.damage(harm or 'healed'))}",
        "condition": lambda: f"{whom} {own or 'gets ' + voice.term(value)}{sized}{_clock(voice, outcome)}",
        "starts": lambda: f"{whom} starts {voice.term(value)}{sized}",
        "ends": lambda: f"{voice.term(value)} ends for {whom}",
        "move": lambda: f"{whom} is {_move(voice, value)}",
        "fate": lambda: f"{whom} {own or f'is out of the fight ({plain(value)})'}",
        "frenzy": lambda: f"{whom} {own or f'tests against the Beast ({plain(value)})'}{at_difficulty}",
        "summon": lambda: f"summons one {value}{_summoned(voice, outcome)}{_repeated(amount)}",
        "may_pay": lambda: f"{whom} may pay {voice.so_much(value, rules.paid_in)}",
        "stop": lambda: STOPPED if branch == "before" else voice.phrases["stops"].get(voice.trigger, STOPPED),
        "ask": lambda: f"the Storyteller is asked \u201c{value}\u201d",
        "handler": lambda: rules.handlers[value].format(amount=amount, subject=whom),
    }
    return joined(
        phrases[key]() if key in phrases else _supply(voice, key, value, whom),
        f"up to {voice.amount(outcome['up_to'])}" if "up_to" in outcome else "",
        f"soaked at {outcome['soak_at']}" if "soak_at" in outcome else "",
        f"past {voice.names(outcome['ignores'], 'and').lower()}" if outcome.get("ignores") else "",
    )


def _has_amount(voice: Voice, condition: str) -> bool:
    entry = voice.entries(condition)
    parts = [entry.get("modifiers"), entry.get("outcomes")]
    return "roll" not in entry and bool(places_of(codes.MARGIN, parts, ()))


def _supply(voice: Voice, key: str, amount: Any, whom: str) -> str:
    coin = voice.rules.costs.get(key)
    what = coin[amount not in (1, -1)] if coin else voice.term(key)
    if isinstance(amount, int):
        return f"{voice.change(amount, what)} for {whom}"
    return f"{whom} {'loses' if is_negative(amount) else 'gains'} {what} equal to {voice.size(amount)}"


def _repeated(amount: str) -> str:
    amount = amount.replace("the points spent", "what is spent")
    return (
        "" if amount == "1" else f", {amount} times" if amount.isdecimal() else f" for each point of {amount}"
    )


def _move(voice: Voice, amount: Any) -> str:
    if voice.rules.moves and isinstance(amount, int):
        return voice.rules.moves[amount > 0]
    return f"moved ({voice.change(amount, f'{voice.rules.distance} away')})"


def _clock(voice: Voice, outcome: PowerData) -> str:
    """How long a condition is put on for, unless that is for its own description to say."""
    if "turns" in outcome:
        return f" {voice.span(outcome['turns'])}"
    condition = voice.entries(outcome["condition"])
    if "kept_for" in condition and "until" not in condition:
        return f" {KEPT_FOR[condition['kept_for']]}"
    lasts = power.lasts_of(condition)
    open_ended = lasts == "scene" and condition.keys() & {"until", "tied_to", "lends"}
    return "" if lasts == "action" or open_ended else f" {voice.span(lasts)}"
