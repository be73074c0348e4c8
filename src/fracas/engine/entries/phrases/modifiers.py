"""Modifiers and weapons in words. "They" are whoever bears the power."""

from collections.abc import Callable
from dataclasses import replace

from fracas.engine.entries import codes
from fracas.engine.entries.phrases import outcomes
from fracas.engine.entries.phrases.tags import EXCEPT, PEOPLE
from fracas.engine.entries.phrases.voice import TARGET, USER, Voice, is_negative, joined, plain
from fracas.engine.prose import listed
from fracas.engine.shapes import PowerData

ATTACKERS = {"user": USER, "friends": "the user's friends", "others": "anyone but the user"}
PROTECTIONS = ("damage_taken", "softens", "harm_taken", "halves", "immune")
RESTRAINED = {
    "attacks": "they can make no {}",
    "defence": "they cannot defend against {}",
    "being_targeted": "they cannot be the target of {}",
}


def describe(voice: Voice, modifier: PowerData) -> str:
    key = next(iter(modifier))
    is_flag = codes.MODIFIERS.index(key) >= codes.IGNORES
    change = (_flags if is_flag else _protection if key in PROTECTIONS else _adjustment)(voice, modifier, key)
    said, comma, excepted = change.partition(EXCEPT)
    stock, up_to = modifier.get("stock"), modifier.get("up_to")
    whole = joined(
        f"given {voice.needs(modifier)}" * bool(modifier.get("requires")),
        "once a turn" * modifier.get("once_a_turn", False),
        "on a test" * modifier.get("needs_test", False),
        said,
        f"to no more than {voice.amount(up_to)}" if up_to not in (None, modifier.get("by")) else "",
        f"to no less than {modifier['least']}"
        if key == "trait" and "least" in modifier and "at most" not in said
        else "",
        ""
        if stock is None
        else "in all"
        if stock == modifier[key]
        else f"up to {voice.amount(stock)} in all",
        "if that is larger" * modifier.get("if_better", False),
    )
    return whole + comma + excepted


def weapon(voice: Voice, given: PowerData) -> str:
    harm, damage = given.get("harm", ""), given.get("damage")
    figures = [plain(given.get("type", "")), voice.pool(given.get("pool", []))]
    figures += [f"bonus {given['bonus']}"] if given.get("bonus") else []
    if harm != "none" and (damage or harm):
        levels = (
            f"{damage:+} ".replace("+", voice.phrases["harms"]["added"]) if isinstance(damage, int) else ""
        )
        figures += [levels + voice.damage(harm)]
    figures += [plain(key) for key, value in given.items() if value is True]
    figures += weapon_outcomes(voice, given)
    return f"they can attack with {given['name']}" + f" ({joined(*figures)})" * any(figures)


def weapon_outcomes(voice: Voice, given: PowerData) -> list[str]:
    margin = "the margin" if given.get("harm") == "none" else voice.phrases["amounts"][codes.HIT]
    said = []
    for key, lead, subject in (("on_hit", "a hit", TARGET), ("on_total_failure", "a total failure", USER)):
        struck = replace(voice, owner=USER, subject=subject, margin=margin)
        said += [f"on {lead}, {outcomes.describe(struck, given[key], key)}"] if given.get(key) else []
    return said


def _scope(voice: Voice, modifier: PowerData, noun: str) -> str:
    """The things of this kind on which a modifier bears. It is the bare noun if there are no limits."""
    using, not_using = modifier.get("using", []), modifier.get("not_using", [])
    things, people = voice.tags.split(modifier.get("when", []))
    resists = "defence" in things and all(each in voice.rules.disciplines for each in using)
    said = voice.tags.all_of(things, noun)
    joint = "against" if resists else "of" if said.endswith("tests") else "that use"
    said += f" {joint} {voice.names(using)}" * bool(using)
    said += f" against {voice.tags.all_of(people, PEOPLE)}" * bool(people)
    excepted = voice.tags.excepted(modifier, noun)
    others = f"{' and ' if excepted else EXCEPT}{noun} of {voice.names(not_using)}" * bool(not_using)
    return said + excepted + others


def _limited(voice: Voice, modifier: PowerData, lead: str, noun: str) -> str:
    """The same, to follow the change, or nothing if there are no limits."""
    scope = _scope(voice, modifier, noun)
    return "" if scope == noun else f"{lead} {'all ' * scope.startswith(noun + EXCEPT)}{scope}"


def _adjustment(voice: Voice, modifier: PowerData, key: str) -> str:
    value = modifier[key]
    single = value in (1, -1)
    units = {
        "dice": voice.rules.dice_words[not single],
        "successes": "success" if single else "successes",
        "armor": "armour",
        "health": "Health",
        "order": "initiative",
    }
    on_tests, with_attacks = (
        _limited(voice, modifier, " on", "tests"),
        _limited(voice, modifier, " with", "attacks"),
    )
    attacks, comma, excepted = _scope(voice, modifier, "attacks").partition(EXCEPT)
    attacker = f" by {ATTACKERS[modifier['for']]}" if "for" in modifier else ""
    aimed = f"{attacks} against them{attacker}"
    unit = key.removeprefix("attackers_")
    if unit != key:
        return f"{voice.change(value, units.get(unit, unit))} on {aimed}{comma}{excepted}"
    if key == "trait" and isinstance(modifier["by"], int) and modifier["by"] <= -10:
        return f"{voice.names(value, 'and')} {'at most ' * ('least' in modifier)}{modifier.get('least', 0)}"
    if key == "trait" and modifier["by"] == modifier.get("up_to"):
        return f"{voice.names(value, 'and')} raised to {voice.amount(modifier['by'])}{on_tests}"
    phrases: dict[str, Callable[[], str]] = {
        "trait": lambda: voice.change(modifier["by"], voice.names(value, "and")) + on_tests,
        "pool": lambda: f"their pool is {voice.pool(value)}{on_tests}",
        "evades": lambda: f"{aimed} miss with fewer successes than {voice.amount(value)}{comma}{excepted}",
        "pierces": lambda: f"they ignore {voice.so_much(value, 'armour')}{with_attacks}",
        "harm": lambda: f"they deal {voice.damage(value)}{with_attacks}",
        "damage": lambda: voice.change(value, "damage") + with_attacks,
        "armor": lambda: voice.change(value, "armour") + _limited(voice, modifier, " against", "attacks"),
    }
    return phrases[key]() if key in phrases else voice.change(value, units.get(key, key)) + on_tests


def _protection(voice: Voice, modifier: PowerData, key: str) -> str:
    value, least = modifier[key], modifier.get("least")
    damage = voice.tags.chosen(modifier, "damage", "from")
    worst, lesser = f"{voice.harm('aggravated')} {damage}", voice.harm(modifier.get("into", "lesser"))

    def taken() -> str:
        if value == -100:
            return f"at most {least} {damage}" if least else f"no {damage}"
        what, size = f"{'less' if is_negative(value) else 'more'} {damage}", voice.size(value)
        said = f"{size} {what}" if size.isdecimal() else f"{what}, by {size}"
        return said + f", leaving at least {least}" * bool(least)

    phrases: dict[str, Callable[[], str]] = {
        "damage_taken": lambda: f"they take {taken()}",
        "softens": lambda: f"they turn {voice.so_much(value, worst)} into {lesser}",
        "harm_taken": lambda: f"they take {damage} as {voice.harm(value)}",
        "halves": lambda: f"they halve {damage}",
        "immune": lambda: f"they take no {damage}",
    }
    return phrases[key]() + voice.tags.excepted(modifier, "damage", "from")


def _flags(voice: Voice, modifier: PowerData, key: str) -> str:
    names = modifier[key]
    tests = {each: modifier[each] for each in ("when", "unless") if modifier.get(each)}
    if key == "forbids" and tests and len(names) == 1 and names[0] in RESTRAINED:
        return RESTRAINED[names[0]].format(_scope(voice, modifier, "attacks"))
    said = "they " + listed([voice.rules.flags(key)[name].phrase for name in names])
    said += f" with {voice.names(modifier.get('using', []))}" * ("using" in modifier)
    limits = _limited(voice, tests, "", "tests").strip()
    return said + f" ({'only for ' * ('when' in tests) or 'for '}{limits})" * bool(limits)
