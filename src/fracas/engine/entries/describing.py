"""A power in words, built from its entry so that the two cannot differ."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from typing import Any

from fracas.engine.entries import codes, power
from fracas.engine.entries.fields import ENDINGS, MOST_TARGETS, STANDINGS, TRIGGERS
from fracas.engine.entries.rules import PowerRules
from fracas.engine.entries.tag_words import PEOPLE, TagWords, listed
from fracas.engine.shapes import PowerData

USER, TARGET, BEARER = "the user", "the target", "the bearer"
USES = {
    "always": "Always on",
    "free": "Takes no action",
    "attack": "With one attack",
    "action": "Takes the action",
    "reaction": "A reaction",
    "condition": "A condition",
    "prepared": "Made ready before the fight",
    "none": "Does nothing in a fight",
    "by_hand": "The Storyteller applies it by hand",
}
LASTS = {"action": "through the next action", "turn": "for the turn", "scene": "for the scene"}
ATTACKERS = {"user": USER, "friends": "the user's friends", "others": "anyone but the user"}
BRANCHES = {
    "outcomes": "",
    "before": "first: ",
    "win": "on a win: ",
    "critical": "on a critical, also: ",
    "loss": "on a loss: ",
    "expiry": "when it runs out: ",
    "on_fall": "if its bearer falls: ",
}
RESISTED = {"win": "if they fail: ", "critical": "if they fail badly, also: ", "loss": "if they pass: "}
# What is said of a tag that is about how things have gone, under `when` and under `unless`.
CLAUSES = {
    "critical": ("on {winner} critical", "short of {winner} critical"),
    "total_failure": ("on {loser} total failure", "short of {loser} total failure"),
    "paid": ("if they paid", "unless they paid"),
    "again": ("after its first use in the scene", "on its first use in the scene"),
}
# A ruleset adds to these under `describing` in its words.toml, and to the phrases of tags under `describing.tags`.
PHRASES: dict[str, dict[str, str]] = {
    # Who the other party is at a trigger. It is empty where there is none.
    "others": {codes.ATTACKED: "the attacker", codes.HURT: "the attacker"},
    # What a trigger's own amount is.
    "amounts": {codes.HIT: "the damage dealt", codes.HURT: "the damage taken"},
    # What a `stop` comes to at a trigger.
    "stops": {codes.ATTACKED: "the attack is stopped", codes.ATTACKING: "the attack is stopped"},
    # What follows the subject of an outcome, by its kind and its value.
    "outcomes": {
        "condition.loses_action": "loses an action",
        "condition.only_defends": "can only defend",
        "condition.flees": "flees",
        **{f"condition.{key}": f"is {key.title()}" for key in ("down", "hidden", "burning", "helpless")},
        "condition.out_of_reach": "is Out of reach",
        "fate.dead": "dies",
        "fate.fled": "leaves the fight",
        "fate.conceded": "concedes",
    },
    "harms": {},
    "ratings": {},
}
RESTRAINED = {
    "attacks": "they can make no {}",
    "defence": "they cannot defend against {}",
    "being_targeted": "they cannot be the target of {}",
}


class Describer:
    """`term` gives a trait's or an entry's name from its key, and `entries` the entry. `own` adds to `PHRASES`."""

    def __init__(
        self,
        rules: PowerRules,
        term: Callable[[str], str],
        entries: Callable[[str], PowerData],
        own: Mapping[str, Mapping[str, str]],
    ) -> None:
        self.rules = rules
        self.term = term
        self.entries = entries
        self.phrases = {section: {**usual, **own.get(section, {})} for section, usual in PHRASES.items()}
        self.tags = TagWords(rules.tags, own.get("tags", {}))

    def parts(self, entry: PowerData) -> dict[str, str]:
        """Each sentence by its topic, in order, for `sentences` to join. Any may be empty."""
        said = _Entry(self, entry)
        return {
            "header": said.header(),
            "use": said.use(),
            **said.effects(),
            "note": entry.get("note", ""),
            "standing": STANDINGS.get(entry.get("standing", ""), ""),
        }

    def gloss(self, entry: PowerData) -> str:
        """An entry that another names, less what that one has said of it."""
        said = _Entry(self, entry)
        head = [] if entry["use"] in ("condition", "always") else [said.cost(), said.use()]
        parts = [*head, *said.effects(glossed=True).values(), entry.get("note", "")]
        return f"{entry['name']}: {sentences(parts)}" if any(parts) else ""

    def summary(self, entry: PowerData, room: int) -> str:
        """Its cost, pool and standing, and its chief effect in about so many characters."""
        said = _Entry(self, entry)
        effects = said.effects()
        chief = [effects[key].removeprefix(BRANCHES["win"]) for key in ("outcomes", "win") if effects[key]]
        chief = [said.moment(), *chief] if chief and entry.get("trigger") else chief
        effect = _joined(*chief)
        changes = said.changes()
        effect = "; ".join(filter(None, [changes, effect])) or effects["critical"] or entry.get("note", "")
        if len(effect) > room:
            effect = effect[:room].rpartition(" ")[0].rstrip(",;:") + "…"
        standing = STANDINGS.get(entry.get("standing", ""), "")
        return sentences([said.cost() or "no cost", said.pools(), effect, standing])


def sentences(parts: Iterable[str]) -> str:
    return " ".join(
        each[0].upper() + each[1:] + "." * (not each.endswith((".", "…", "?", "!")))
        for each in parts
        if each
    )


class _Entry:
    """`subject` is the one to whom an outcome happens unless it says otherwise, and `margin` what that word means."""

    def __init__(self, describer: Describer, entry: PowerData) -> None:
        self.rules, self.term, self.entries = describer.rules, describer.term, describer.entries
        self.phrases, self.tags = describer.phrases, describer.tags
        self.entry = entry
        self.is_condition = entry["use"] == "condition"
        self.trigger: str = entry.get("trigger", codes.HIT if entry["use"] == "attack" else "")
        self.owner = BEARER if self.is_condition else USER
        has_other = power.has_other(entry, self.rules)
        self.subject = (has_other and self.phrases["others"].get(self.trigger, TARGET)) or self.owner
        marker = entry.get("while") or entry.get("only_under")
        self.given = f"the amount of {self.term(marker)}" if marker else "its amount"
        self.margin, self.whose = "the margin", ""
        if "roll" not in entry:
            own = self.amount(entry["amount"]) if "amount" in entry else self.given
            self.margin = self.phrases["amounts"].get(self.trigger, own)

    def effects(self, glossed: bool = False) -> dict[str, str]:
        entry = self.entry
        waits = "trigger" in entry and entry["use"] not in ("reaction", "attack")
        lasting = {"lasting": self.lasting(glossed)}
        return {
            "needs": self.needs(),
            **(lasting if waits else {}),
            "trigger": f"it fires {self.moment()}" if waits else "",
            "limits": self.limits(),
            "before": self.branch("before"),
            "roll": self.roll() if "roll" in entry else "",
            **{key: self.branch(key) for key in ("outcomes", "win", "critical", "loss")},
            **lasting,
            **{key: self.branch(key) for key in ("expiry", "on_fall")},
        }

    def names(self, keys: Iterable[Any], joiner: str = "or") -> str:
        return listed([self.term(str(key)) for key in keys], joiner)

    def pool(self, parts: list[Any]) -> str:
        said = " + ".join(self.term(str(each)) for each in parts)
        return f"{said} {self.rules.dice_words[said != '1']}" if said.isdecimal() else said

    def header(self) -> str:
        entry = self.entry
        level = entry.get("level", "")
        level = self.rules.levels[level - 1] if level and self.rules.levels else level
        return _joined(
            f"{self.term(entry.get('discipline', ''))} {level}".strip(),
            *(f"with {self.term(name)} {dots}" for name, dots in entry.get("amalgam", {}).items()),
            *(f"learnt after {self.term(key)}" for key in entry.get("needs", [])),
            self.cost(),
        )

    def cost(self) -> str:
        coins = self.entry.get("cost", {})
        times = self.entry.get("uses")
        return _joined(
            " and ".join(f"{amount} {self.rules.costs[coin][amount > 1]}" for coin, amount in coins.items()),
            "" if not times else "once a scene" if times == 1 else f"{times} times a scene",
        )

    def use(self) -> str:
        entry = self.entry
        targets = power.targets_of(entry)
        counts = {
            "self": "",
            "ally": "on a friend or oneself",
            1: "on one target",
            MOST_TARGETS: "on all who are chosen",
        }
        use = "Takes the whole turn" if entry.get("whole_turn") else USES[entry["use"]]
        if entry["use"] == "attack" and "lasts" in entry:
            use = "Takes no action, and can begin with an attack"
        most = entry.get("most_affected")
        return _joined(
            use,
            counts.get(targets, f"on up to {targets} targets")
            + " by touch" * (entry.get("range") == "touch"),
            f"working on as many as {self.amount(most)}" if most else "",
            self.moment() if entry["use"] in ("reaction", "attack") else "",
        )

    def moment(self) -> str:
        entry = self.entry
        moments = {**TRIGGERS, **self.rules.triggers, **self.rules.moments}
        said = moments.get(entry.get("trigger", ""), "")
        return said + f", if it is of {self.names(entry.get('using', []))}" * ("using" in entry)

    def needs(self) -> str:
        needs = [self.rules.requirements[name] for name in self.entry.get("requires", [])]
        during = self.entry.get("while")
        return _joined(
            f"needs {listed(needs)}" * bool(needs), f"only during {self.term(during)}" if during else ""
        )

    def limits(self) -> str:
        entry, tags = self.entry, self.tags
        tested = [*entry.get("when", []), *entry.get("unless", [])]
        noun = "" if all(map(tags.is_person, tested)) else "attacks"
        toward = "by" if self.trigger in (codes.ATTACKED, codes.HURT) else "against"
        lead = "for" if noun else "against" if self.trigger else "on"
        picked = f"only {lead} {tags.chosen(entry, noun, toward)}" if entry.get("when") else ""
        excepted = tags.excepted(entry, noun, toward)
        under = {key: self.term(entry[key]) for key in ("only_under", "spares") if key in entry}
        return _joined(
            picked + excepted if picked else excepted.replace(", except", f"not {lead}", 1),
            f"only {'against' if self.trigger else 'on'} those under {under.get('only_under')}"
            * ("only_under" in under),
            f"not {'against' if self.trigger else 'on'} those under {under.get('spares')}"
            * ("spares" in under),
            "once for each person" * bool(entry.get("once_each")),
            f"it counts among {listed([tags.all_of([each], 'attacks') for each in entry.get('tags', [])])}"
            * bool(entry.get("tags")),
        )

    def pools(self) -> str:
        roll = self.entry.get("roll")
        if roll is None:
            return ""
        pool, against, at = (self.pool(roll.get(key, [])) for key in ("pool", "against", "at"))
        against += f" (or {self.term(roll.get('instead', ''))})" * ("instead" in roll)
        difficulty = f" at difficulty {self.rated(roll['difficulty'])}" if "difficulty" in roll else ""
        difficulty += f" at a difficulty of {self.subject}'s {at}" * bool(at)
        resisted = f" against {'the best ' * bool(roll.get('against_best'))}{against}" * bool(against)
        return f"{pool}{resisted}{difficulty}" if pool else f"{self.subject} rolls {against}{difficulty}"

    def roll(self) -> str:
        roll = self.entry["roll"]
        return _joined(
            "rolls " * ("pool" in roll) + self.pools(),
            f"needing {roll.get('least')} successes" * ("least" in roll),
            "winning ties" * bool(roll.get("wins_ties")),
            f"and wins with no roll against {self.tags.any_of(roll.get('unless', []), PEOPLE)}"
            * bool(roll.get("unless")),
        )

    def rated(self, amount: Any) -> str:
        """An amount that a roll is made against, and so cannot be that roll's margin."""
        margin, self.margin = self.margin, self.given
        said = self.amount(amount)
        self.margin = margin
        return said

    def branch(self, key: str) -> str:
        entry = self.entry
        if not entry.get(key):
            return ""
        resisted = "roll" in entry and "pool" not in entry["roll"]
        lead = RESISTED[key] if resisted and key in RESISTED else BRANCHES[key]
        margin = self.margin
        if key in ("expiry", "on_fall") and "amount" in entry:
            self.margin = self.amount(entry["amount"])
        said = self.outcomes(entry[key], self.subject, key)
        self.margin = margin
        return lead + said

    def outcomes(self, outcomes: list[PowerData], subject: str, branch: str) -> str:
        """Those in a row that happen in the same case share its words, and their subject if they have the same."""
        groups = []
        for case, alike in groupby(outcomes, lambda each: self.case(each, subject, branch)):
            said, last = [], ""
            for outcome in alike:
                whom = self.whom(outcome, subject)
                text = self.outcome(outcome, whom, branch)
                said.append(text.removeprefix(f"{last} ") if last == whom else text)
                last = whom if text.startswith(f"{whom} ") else ""
            groups.append(_joined(case, (", and " if any("," in each for each in said) else " and ").join(said)))
        return "; ".join(groups)

    def case(self, outcome: PowerData, subject: str, branch: str) -> str:
        theirs = f"{subject}'s" if subject != self.owner else "a"
        whose = {"winner": theirs, "loser": "a"} if branch == "loss" else {"winner": "a", "loser": theirs}
        on_many = outcome.get("to") in ("friends", "others")
        when, unless = (
            [name for name in outcome.get(key, []) if name not in CLAUSES and not on_many]
            for key in ("when", "unless")
        )
        least = outcome.get("from_margin")
        return _joined(
            f"against {self.tags.all_of(when, PEOPLE)}" * bool(when),
            f"against all but {self.tags.any_of(unless, PEOPLE)}" * bool(unless),
            f"if {self.margin} is {least} or more" * bool(least),
            *(
                CLAUSES[name][at].format(**whose)
                for at, key in enumerate(("when", "unless"))
                for name in outcome.get(key, [])
                if name in CLAUSES
            ),
        )

    def whom(self, outcome: PowerData, subject: str) -> str:
        to = outcome.get("to", "target")
        if to in ("target", "self"):
            return self.owner if to == "self" else subject
        when, unless = (
            [name for name in outcome.get(key, []) if name not in CLAUSES] for key in ("when", "unless")
        )
        limits = _joined(
            f"only {self.tags.all_of(when, PEOPLE)}" * bool(when),
            f"not {self.tags.any_of(unless, PEOPLE)}" * bool(unless),
            f"as many as {self.amount(outcome['count'])}" if "count" in outcome else "",
        )
        return ("each friend" if to == "friends" else "everyone else") + f" ({limits})" * bool(limits)

    def outcome(self, outcome: PowerData, whom: str, branch: str) -> str:
        key = next(iter(outcome))
        value, harm = outcome[key], outcome.get("harm", "")
        amount = self.amount(outcome.get("amount", 1))
        own = self.phrases["outcomes"].get(f"{key}.{value}")
        sized = f" (amount: {amount})" * ("amount" in outcome)
        stopped = "it goes no further"
        phrases: dict[str, Callable[[], str]] = {
            "damage": lambda: f"{whom} takes {self.levels(value, self.harm(harm or self.rules.harms[0]))}",
            "heal": lambda: f"heals {whom} of {self.levels(value, self.harm(harm), bare=not harm)}",
            "condition": lambda: f"{whom} {own or 'gets ' + self.term(value)}{sized}{self.clock(outcome)}",
            "starts": lambda: f"{whom} starts {self.term(value)}{sized}",
            "ends": lambda: f"{self.term(value)} ends for {whom}",
            "move": lambda: f"{whom} is {self.move(value)}",
            "fate": lambda: f"{whom} {own or f'is out of the fight ({_plain(value)})'}",
            "frenzy": lambda: f"{whom} {own or f'tests against the Beast ({_plain(value)})'}"
            + f" at difficulty {amount}" * ("amount" in outcome),
            "summon": lambda: f"summons one {value}"
            + (f" for each point of {amount}" if re.search(r"\D", amount) else f", {amount} times")
            * (amount != "1"),
            "may_pay": lambda: f"{whom} may pay {self.so_much(value, self.rules.paid_in)}",
            "stop": lambda: stopped if branch == "before" else self.phrases["stops"].get(self.trigger, stopped),
            "ask": lambda: f"the Storyteller must say yes to \u201c{value}\u201d",
            "handler": lambda: self.rules.handlers[value].format(amount=amount, subject=whom),
        }
        return _joined(
            phrases[key]() if key in phrases else f"{self.change(value, self.term(key))} for {whom}",
            f"up to {self.amount(outcome['up_to'])}" if "up_to" in outcome else "",
            f"past {self.names(outcome['ignores'], 'and').lower()}" if outcome.get("ignores") else "",
        )

    def clock(self, outcome: PowerData) -> str:
        """How long a condition is put on for, unless that is for its own description to say."""
        if "turns" in outcome:
            return f" {self.turns(outcome['turns'])}"
        condition = self.entries(outcome["condition"])
        lasts = power.lasts_of(condition)
        open_ended = lasts == "scene" and condition.keys() & {"until", "tied_to", "lends"}
        return "" if lasts == "action" or open_ended else f" {self.span(lasts)}"

    def span(self, lasts: Any) -> str:
        return LASTS.get(str(lasts)) or self.turns(lasts)

    def lasting(self, glossed: bool) -> str:
        entry, changes = self.entry, self.changes()
        lasts = power.lasts_of(entry)
        if lasts == "instant":
            return changes
        endings = {**ENDINGS, codes.RELEASED: "what it keeps up has ended", **self.rules.endings}
        until = [endings[each] for each in entry.get("until", [])]
        until += [f"the user's {self.term(entry['tied_to'])} ends"] if "tied_to" in entry else []
        until += [self.retest(entry["retest"])] if entry.get("retest", False) is not False else []
        ends = f"until {listed(until, 'or')}" * bool(until)
        if glossed and self.is_condition:
            lead = " or ".join(filter(None, [LASTS["action"] * (lasts == "action"), ends]))
            return f"{lead}, {changes}" if lead and changes else changes or f"lasts {lead}" * bool(lead)
        on_win = "roll" in entry and (entry["use"] == "reaction" or not self.trigger)
        won = RESISTED["win"] if on_win and "pool" not in entry["roll"] else BRANCHES["win"]
        lead = f"{won[:-2]} it " * on_win + "lasts" + " on the target" * (power.targets_of(entry) != "self")
        lead += f" {self.span(lasts)}" + f", or {ends}" * bool(ends)
        return f"{lead}: {changes}" if changes else lead

    def changes(self) -> str:
        """All that holds while it is in force. Its ratings are the user's, whoever bears it."""
        entry, margin = self.entry, self.margin
        self.whose = "the user's " * (self.is_condition or power.targets_of(entry) != "self")
        self.margin = self.given if self.is_condition else margin
        self.margin = self.amount(entry["amount"]) if "amount" in entry else self.margin
        modifiers = entry.get("modifiers", [])
        parts = [self.modifier(each) for each in modifiers]
        self.margin, self.whose = margin, ""
        groups = dict.fromkeys(each["group"] for each in modifiers if "group" in each)
        parts += [f"only one {group} bonus counts at a time" for group in groups]
        parts = [self.weapon(entry["weapon"]), *parts] if "weapon" in entry else parts
        for key, phrase in (
            ("lends", "they have {}"),
            ("prevents", "they cannot get {}"),
            ("replaces", "it takes the place of {}"),
            ("excludes", "it ends {}"),
        ):
            parts += [phrase.format(self.names(entry[key], "and"))] if entry.get(key) else []
        return "; ".join(parts + ["it adds up if repeated"] * bool(entry.get("stacks")))

    def retest(self, retest: PowerData) -> str:
        given, self.given = self.given, self.phrases["amounts"][codes.HURT]
        difficulty = f" at difficulty {self.rated(retest['difficulty'])}" if "difficulty" in retest else ""
        self.given = given
        hurt = f"take {self.tags.chosen(retest, 'damage', 'from')}" if retest.get("when") else "are hurt"
        return f"they {hurt} and the user then fails the roll{difficulty}"

    def weapon(self, weapon: PowerData) -> str:
        harm, damage = weapon.get("harm", ""), weapon.get("damage", 0)
        dealt = f"{damage:+} " if isinstance(damage, int) and "damage" in weapon else ""
        figures = [_plain(weapon.get("type", "")), self.pool(weapon.get("pool", []))]
        figures += [f"bonus {weapon['bonus']}"] if weapon.get("bonus") else []
        if harm != "none" and (dealt or harm):
            figures += [" ".join(f"{dealt}{self.harm(harm)} damage".split())]
        figures += [_plain(key) for key, value in weapon.items() if value is True]
        margin, self.margin = self.margin, "the margin" if harm == "none" else "the damage dealt"
        for key, lead, subject in (("on_hit", "a hit", TARGET), ("on_total_failure", "a total failure", USER)):
            figures += [f"on {lead} {self.outcomes(weapon[key], subject, key)}"] if weapon.get(key) else []
        self.margin = margin
        return f"they can attack with {weapon['name']}" + f" ({_joined(*figures)})" * any(figures)

    def modifier(self, modifier: PowerData) -> str:
        key = next(iter(modifier))
        kind = codes.MODIFIERS.index(key)
        if kind >= codes.IGNORES:
            said = self.flags(modifier, key)
        elif codes.DAMAGE_TAKEN <= kind <= codes.IMMUNE:
            said = self.protection(modifier, key)
        else:
            said = self.adjustment(modifier, key)
        limits = (("up_to", "to no more than {}"), ("stock", "up to {} in all"))
        needs = [self.rules.requirements[name] for name in modifier.get("requires", [])]
        return _joined(
            said,
            *(text.format(self.amount(modifier[detail])) for detail, text in limits if detail in modifier),
            f"given {listed(needs)}" * bool(needs),
            "if that is larger" * modifier.get("if_better", False),
            "once a turn" * modifier.get("once_a_turn", False),
            "on a test" * modifier.get("needs_test", False),
        )

    def scope(self, modifier: PowerData, lead: str, noun: str, always: bool = False) -> str:
        """What a modifier bears on. That goes unsaid where it has no limits, unless it must `always` be said."""
        using, not_using = modifier.get("using", []), modifier.get("not_using", [])
        resists = "defence" in modifier.get("when", []) and all(each in self.rules.disciplines for each in using)
        things = [name for name in modifier.get("when", []) if not self.tags.is_person(name)]
        people = [name for name in modifier.get("when", []) if self.tags.is_person(name)]
        said = self.tags.all_of(things, noun)
        said += f" {'against' if resists else 'of'} {self.names(using)}" * bool(using)
        said += f" against {self.tags.all_of(people, PEOPLE)}" * bool(people)
        excepted = self.tags.excepted(modifier, noun)
        excepted += f"{' or' if excepted else ', except'} those of {self.names(not_using)}" * bool(not_using)
        if said == noun and not excepted and not always:
            return ""
        return f"{lead}{'all ' * (said == noun and not always)}{said}{excepted}"

    def adjustment(self, modifier: PowerData, key: str) -> str:
        value = modifier[key]
        single = value in (1, -1)
        units = {
            "dice": self.rules.dice_words[not single],
            "successes": "success" if single else "successes",
            "armor": "armour",
            "order": "initiative",
        }
        on_tests, with_attacks = self.scope(modifier, " on ", "tests"), self.scope(modifier, " with ", "attacks")
        attacks = self.scope(modifier, "", "attacks", always=True)
        attacker = f" for {ATTACKERS[modifier['for']]}" if "for" in modifier else ""
        unit = key.removeprefix("attackers_")
        if unit != key:
            aimed, comma, excepted = attacks.partition(", except")
            return f"{self.change(value, units.get(unit, unit))}{attacker} on {aimed} against them{comma}{excepted}"
        phrases: dict[str, Callable[[], str]] = {
            "trait": lambda: self.change(modifier["by"], self.names(value, "and")) + on_tests,
            "pool": lambda: f"their pool is {self.pool(value)}{on_tests}",
            "evades": lambda: f"they are missed, below {self.so_much(value, 'successes')}, by {attacks}",
            "pierces": lambda: f"they ignore {self.so_much(value, 'armour')}{with_attacks}",
            "harm": lambda: f"they deal {self.harm(value)} damage{with_attacks}",
            "damage": lambda: self.change(value, "damage") + with_attacks,
        }
        return phrases[key]() if key in phrases else self.change(value, units.get(key, key)) + on_tests

    def protection(self, modifier: PowerData, key: str) -> str:
        value, least = modifier[key], modifier.get("least")
        damage = self.tags.chosen(modifier, "damage", "from")
        excepted = self.tags.excepted(modifier, "damage", "from")
        if key == "damage_taken" and value == -100:
            return f"they take {f'at most {least}' if least else 'no'} {damage}{excepted}"
        worst = f"{self.harm('aggravated')} {damage}"
        lesser = self.harm(modifier["into"]) if "into" in modifier else "the lesser kind"
        phrases: dict[str, Callable[[], str]] = {
            "damage_taken": lambda: "they take "
            + (f"{value:+} {damage}" if isinstance(value, int) else self.change(value, damage, "{} {}, by {}"))
            + f" but at least {least}" * bool(least),
            "softens": lambda: f"they turn {self.so_much(value, worst)} into {lesser}",
            "harm_taken": lambda: f"they take {damage} as {self.harm(value)}",
            "halves": lambda: f"they halve {damage}",
            "immune": lambda: f"they take no {damage}",
        }
        return phrases[key]() + excepted

    def flags(self, modifier: PowerData, key: str) -> str:
        names = modifier[key]
        tested = modifier.get("when") or modifier.get("unless")
        if key == "forbids" and tested and len(names) == 1 and names[0] in RESTRAINED:
            return RESTRAINED[names[0]].format(self.scope(modifier, "", "attacks", always=True))
        said = "they " + listed([self.rules.flags(key)[name].phrase for name in names])
        said += f" with {self.names(modifier.get('using', []))}" * ("using" in modifier)
        tags = {each: modifier[each] for each in ("when", "unless") if each in modifier}
        return said + self.scope(tags, " in ", "tests")

    def harm(self, name: str) -> str:
        return self.phrases["harms"].get(name) or _plain(name)

    def levels(self, amount: Any, harm: str, bare: bool = False) -> str:
        return str(amount) if bare and isinstance(amount, int) else self.so_much(amount, f"{harm} damage".strip())

    def so_much(self, amount: Any, what: str) -> str:
        said = self.amount(amount)
        return f"{said} {what}" if said.isdecimal() else f"{what} equal to {said}"

    def move(self, amount: Any) -> str:
        if self.rules.moves and isinstance(amount, int):
            return self.rules.moves[amount > 0]
        return f"moved, with {self.change(amount, f'{self.rules.distance} away')}"

    def turns(self, amount: Any) -> str:
        if isinstance(amount, int):
            return "for 1 turn" if amount == 1 else f"for {amount} turns"
        return f"for as many turns as {self.amount(amount)}"

    def change(self, amount: Any, what: str, comparing: str = "") -> str:
        """`comparing` words it as more or less of something, and takes that word, the thing and the amount."""
        if isinstance(amount, int):
            return f"{amount:+} {what}" if amount > -100 else f"no {what}"
        down = isinstance(amount, dict) and amount.get("times", 1) < 0
        size = self.amount(amount | {"times": -amount["times"], "plus": -amount.get("plus", 0)} if down else amount)
        if comparing:
            return comparing.format("less" if down else "more", what, size)
        return f"{what} {'down' if down else 'up'} by {size}"

    def amount(self, amount: Any, whose: str | None = None) -> str:
        if isinstance(amount, int):
            return str(amount)
        if not isinstance(amount, dict):
            pseudo = {codes.MARGIN: self.margin, codes.AMOUNT: self.given, codes.ROLLED: "the successes rolled"}
            named = pseudo.get(amount) or self.phrases["ratings"].get(amount)
            return named or (self.whose if whose is None else whose) + self.term(amount)
        said = self.amount(amount["of"], f"{self.subject}'s " if amount.get("whose") == "target" else None)
        said = f"half {said} (rounded {amount['halved']})" if "halved" in amount else said
        said = f"{said} / {amount['per']} (rounded down)" if "per" in amount else said
        times, plus = amount.get("times", 1), amount.get("plus", 0)
        said = f"{abs(times)} x {said}" if abs(times) != 1 else said
        if times < 0:
            said = f"{plus} - {said}"
        elif plus:
            said = f"{said} {'+' if plus > 0 else '-'} {abs(plus)}"
        bounds = [f"at {key} {amount[key]}" for key in ("least", "most") if key in amount]
        return f"{said} ({', '.join(bounds)})" if bounds else said


def _plain(key: str) -> str:
    return key.replace("_", " ")


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))
