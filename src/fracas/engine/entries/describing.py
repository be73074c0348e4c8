"""A power in words, built from its entry so that the two cannot differ."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from fracas.engine.entries import codes, power
from fracas.engine.entries.checks import CHOSEN
from fracas.engine.entries.fields import ENDINGS, MOST_TARGETS, STANDINGS, TRIGGERS
from fracas.engine.entries.phrases import modifiers, outcomes
from fracas.engine.entries.phrases.tags import EXCEPT, PEOPLE, TagWords
from fracas.engine.entries.phrases.voice import KEPT_FOR, LASTS, PHRASES, TARGET, USER, Voice, joined
from fracas.engine.entries.rules import PowerRules
from fracas.engine.prose import listed
from fracas.engine.shapes import PowerData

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
BRANCHES = {
    "outcomes": "",
    "before": "first",
    "win": "on a win",
    "critical": "on a critical, also",
    "loss": "on a loss",
    "expiry": "when it runs out",
    "on_fall": "if its bearer falls",
    "on_break": "if that ends it",
}
RESISTED = {"win": "if they fail", "critical": "if they fail badly, also", "loss": "if they pass"}
LISTS = {
    "lends": "they have {}",
    "prevents": "they cannot get {}",
    "replaces": "it takes the place of {}",
    "excludes": "it ends {}",
}


class Describer:
    """`term` gives a name from a key, and `entries` an entry. `own` is the `describing` of a ruleset's words."""

    def __init__(
        self,
        rules: PowerRules,
        term: Callable[[str], str],
        entries: Callable[[str], PowerData],
        own: Mapping[str, Mapping[str, str]],
    ) -> None:
        phrases = {section: {**usual, **own.get(section, {})} for section, usual in PHRASES.items()}
        self._voice = Voice(rules, term, entries, phrases, TagWords(rules.tags, own.get("tags", {})))

    def parts(self, entry: PowerData) -> dict[str, str]:
        """Each sentence by its topic, in order, for `sentences` to join. Any may be empty."""
        said = _Entry(self._voice, entry)
        return {
            "header": said.header(),
            "use": said.use(),
            **said.effects(),
            "note": entry.get("note", ""),
            "standing": said.standing(),
        }

    def gloss(self, entry: PowerData) -> str:
        """An entry that another names, less what that one has said of it."""
        said = _Entry(self._voice, entry, glossed=True)
        head = [] if entry["use"] in ("condition", "always") else [joined(said.use(), said.cost())]
        return sentences([*head, *said.effects().values(), entry.get("note", "")])

    def summary(self, entry: PowerData, room: int) -> str:
        """Its cost, pool and standing, and its chief effect in no more than so many characters."""
        said = _Entry(self._voice, entry)
        effect = self.chief_effect(entry, room)
        return sentences([said.cost() or USES[entry["use"]], said.pools(), effect, said.standing()])

    def chief_effect(self, entry: PowerData, room: int) -> str:
        said = _Entry(self._voice, entry)
        changes = said.changes()
        branches = ("win", "outcomes", "critical", "loss")[: 2 if changes else 4]
        happens = next((key for key in branches if entry.get(key)), "")
        fired = joined(said.moment(), said.lead(happens), said.outcomes(happens)) if happens else ""
        lasting = "on the target, " * said.on_others + changes if changes else ""
        parts = [fired, lasting] if said.waits and "roll" in entry else [lasting, fired]
        effect = "; ".join(filter(None, parts)) or entry.get("note", "")
        if len(effect) > room:
            effect = (
                effect[:room].rpartition("; ")[0] or effect[:room].rpartition(" ")[0].rstrip(",:")
            ) + "…"
        return effect

    def weapon_outcomes(self, weapon: PowerData) -> list[str]:
        return modifiers.weapon_outcomes(self._voice, weapon)


def sentences(parts: Iterable[str]) -> str:
    ended = (each + "." * (not each.endswith((".", "…", "?", "!"))) for each in parts if each)
    return " ".join(each[0].upper() + each[1:] for each in ended)


class _Entry:
    """One that is `glossed` stands inside the description of another, whose user may not be its own."""

    def __init__(self, voice: Voice, entry: PowerData, glossed: bool = False) -> None:
        self.entry, self.glossed = entry, glossed
        self.is_condition = entry["use"] == "condition"
        self.on_others = power.targets_of(entry) != "self"
        self.waits = "trigger" in entry and entry["use"] not in ("reaction", "attack")
        trigger = entry.get("trigger", codes.HIT if entry["use"] == "attack" else "")
        owner = "the bearer" if self.is_condition else "its user" if glossed else USER
        other = power.has_other(entry, voice.rules) and voice.phrases["others"].get(trigger, TARGET)
        marker = entry.get("while") or entry.get("only_under")
        given = f"the amount of {voice.term(marker)}" if marker else voice.given
        self.voice = replace(voice, trigger=trigger, owner=owner, subject=other or owner, given=given)
        self.voice = replace(self.voice, on_several=power.targets_of(entry) not in ("self", "ally", 1))
        if "roll" not in entry:
            own = self.voice.amount(entry["amount"]) if "amount" in entry else given
            self.voice = replace(self.voice, margin=voice.phrases["amounts"].get(trigger, own))

    def effects(self) -> dict[str, str]:
        """What lasts is said first if the rest waits for a trigger, and else along with the win that brings it."""
        entry, voice = self.entry, self.voice
        lasting = {"lasting": self._lasting()}
        return {
            "needs": f"needs {voice.needs(entry)}" * bool(entry.get("requires")),
            "while": f"only during {voice.term(entry['while'])}" if "while" in entry else "",
            **(lasting if self.waits else {}),
            "limits": joined(f"it fires {self.moment()}" * self.waits, self._limits()),
            "before": self._branch("before"),
            "roll": self._roll() if "roll" in entry else "",
            **{key: self._branch(key) for key in ("outcomes", "win")},
            **lasting,
            **{key: self._branch(key) for key in ("critical", "loss", "expiry", "on_fall", "on_break")},
        }

    def header(self) -> str:
        entry, term, levels = self.entry, self.voice.term, self.voice.rules.levels
        level = entry.get("level", "")
        path = f" ({term(entry['path'])})" if "path" in entry else ""
        return joined(
            f"{term(entry.get('discipline', ''))}{path} {levels[level - 1] if level and levels else level}".strip(),
            *(f"with {term(name)} {dots}" for name, dots in entry.get("amalgam", {}).items()),
            *(f"learnt after {term(key)}" for key in entry.get("needs", [])),
            self.cost(),
        )

    def cost(self) -> str:
        spends, times = dict(self.entry.get("spends", {})), self.entry.get("uses")
        kept_for = self.entry.get("kept_for", "")
        span = "in all" if kept_for == "life" else f"a {kept_for or 'scene'}"
        most = self.voice.amount(spends.pop("up_to", 0))
        chosen = f"{self._coins(spends)} for each point spent (up to {most})" * bool(spends)
        return joined(
            " and ".join(filter(None, [self._coins(self.entry.get("cost", {})), chosen]))
            or "no cost" * (self.entry["use"] in CHOSEN and not self.glossed),
            "paid again each turn" * bool(self.entry.get("upkeep")),
            "" if not times else f"once {span}" if times == 1 else f"{times} times {span}",
            f"it stays {KEPT_FOR[kept_for]}" if kept_for and not times else "",
        )

    def _coins(self, coins: Mapping[str, int]) -> str:
        words = self.voice.rules.costs
        return " and ".join(f"{amount} {words[coin][amount > 1]}" for coin, amount in coins.items())

    def standing(self) -> str:
        return f"standing: {STANDINGS[self.entry['standing']]}" if "standing" in self.entry else ""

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
        if "takes" in entry:
            wait = "the turn" if entry["takes"] == 1 else self.voice.span(entry["takes"]).removeprefix("for ")
            use = f"Takes {wait}, with no other action"
        most = entry.get("most_affected")
        return joined(
            use,
            counts.get(targets, f"on up to {targets} targets")
            + " by touch" * (entry.get("range") == "touch"),
            f"within {self.voice.so_much(entry['within'], self.voice.rules.distance)}"
            if "within" in entry
            else "",
            f"working on as many as {self.voice.amount(most)}" if most else "",
            "" if self.waits else self.moment(),
        )

    def moment(self) -> str:
        entry, rules = self.entry, self.voice.rules
        said = {**TRIGGERS, **rules.triggers, **rules.moments}.get(entry.get("trigger", ""), "")
        return said + f", if it is one of {self.voice.names(entry.get('using', []))}" * ("using" in entry)

    def _limits(self) -> str:
        entry, voice, tags = self.entry, self.voice, self.voice.tags
        things, _ = tags.split([*entry.get("when", []), *entry.get("unless", [])])
        noun = "" if not things else "damage" if voice.trigger == codes.HURT else "attacks"
        toward = {codes.ATTACKED: "by", codes.HURT: "from"}.get(voice.trigger, "against")
        about = "for" if voice.trigger else "on"
        excepted = tags.excepted(entry, noun, toward)
        kinds = [tags.all_of([each], "attacks") for each in entry.get("tags", [])]
        limits = joined(
            f"only {about} {tags.chosen(entry, noun, toward)}{excepted}"
            if entry.get("when")
            else excepted.replace(EXCEPT, f"not {about} ", 1),
            *(
                f"{word} {about} those under {voice.term(entry[key])}"
                for key, word in (("only_under", "only"), ("spares", "not"))
                if key in entry
            ),
            "once for each person" * bool(entry.get("once_each")),
        )
        return "; ".join(filter(None, [limits, f"it counts among {listed(kinds)}" * bool(kinds)]))

    def pools(self) -> str:
        roll, voice = self.entry.get("roll"), self.voice
        if roll is None:
            return ""
        pool, against = (voice.pool(roll.get(key, [])) for key in ("pool", "against"))
        at = voice.total(roll.get("at", []))
        against += f" (or {voice.term(roll.get('instead', ''))})" * ("instead" in roll)
        difficulty = _difficulty(voice, roll, voice.given)
        difficulty += _rated(at, voice.subject)
        theirs = _rated(voice.total(roll.get("their_at", [])), voice.owner)
        resisted = f" against {'the best ' * bool(roll.get('against_best'))}{against}" * bool(against)
        if not pool:
            return f"{voice.subject} rolls {against}{theirs or difficulty}"
        return f"{pool}{difficulty}{resisted}{theirs}" if theirs else f"{pool}{resisted}{difficulty}"

    def _roll(self) -> str:
        roll = self.entry["roll"]
        unrolled = self.voice.tags.any_of(roll.get("unless", []), PEOPLE)
        return joined(
            "rolls " * ("pool" in roll) + self.pools(),
            f"needing {roll.get('least')} successes" * ("least" in roll),
            "winning ties" * bool(roll.get("wins_ties")),
            "with all its successes as the margin" * bool(roll.get("whole_margin")),
            "adding each win's margin to the last until one is lost" * bool(roll.get("adds_up")),
            f"and wins with no roll against {unrolled}" * bool(unrolled),
        )

    def lead(self, key: str) -> str:
        resisted = "roll" in self.entry and "pool" not in self.entry["roll"]
        lead = RESISTED[key] if resisted and key in RESISTED else BRANCHES[key]
        won = [each for each in self.entry.get("win", []) if "critical" not in each.get("unless", [])]
        adds_to_a_win = won or power.lasts_of(self.entry) != "instant"
        return lead if adds_to_a_win else lead.removesuffix(", also")

    def outcomes(self, key: str) -> str:
        entry, voice = self.entry, self.voice
        if key in ("expiry", "on_fall", "on_break") and "amount" in entry:
            voice = replace(voice, margin=voice.amount(entry["amount"]))
        return outcomes.describe(voice, entry[key], key)

    def _branch(self, key: str) -> str:
        if not self.entry.get(key):
            return ""
        said, lead = self.outcomes(key), self.lead(key)
        if key in ("win", "loss") and self._is_same_either_way():
            return f"win or lose: {said}" if key == "win" else ""
        implied = key == "loss" and all(
            each.get("when") in (["total_failure"], ["botch"]) for each in self.entry[key]
        )
        return f"{lead}: {said}" if lead and not implied else said

    def _is_same_either_way(self) -> bool:
        entry = self.entry
        won = entry.get("win", [])
        is_plain = power.lasts_of(entry) == "instant" and not any(
            "when" in each or "unless" in each for each in won
        )
        return is_plain and won == entry.get("loss")

    def _lasting(self) -> str:
        entry, voice, changes = self.entry, self.voice, self.changes()
        lasts = power.lasts_of(entry)
        endings = {**ENDINGS, codes.RELEASED: "it sustains nothing", **voice.rules.endings}
        until = [endings[each] for each in entry.get("until", [])]
        until += [f"it has fired {voice.times(entry['charges'])}"] if "charges" in entry else []
        whose = "the user's " * (self.on_others or self.glossed or not self.is_condition)
        until += [f"{whose}{voice.term(entry['tied_to'])} ends"] if "tied_to" in entry else []
        until += [self._retest(entry["retest"])] if entry.get("retest", False) is not False else []
        ends = listed([f"until {each}" for each in until], "or")
        if lasts == "instant" or (entry["use"] == "prepared" and not changes and not until):
            return changes
        if self.glossed and self.is_condition:
            # The outcome that puts it on has said for how many turns.
            lead = ", or ".join(filter(None, [LASTS["action"] * (lasts == "action"), ends]))
            return joined(lead, changes) if changes else f"lasts {lead}" * bool(lead)
        won = "it then " if entry.get("win") else f"{self.lead('win')} it "
        lead = won * ("roll" in entry and not self.waits) + "lasts" + " on the target" * self.on_others
        lead += f" {voice.span(lasts)}" + f", or {ends}" * bool(ends)
        return f"{lead}: {changes}" if changes else lead

    def changes(self) -> str:
        """All that holds while it is in force. Its ratings are the user's, whoever bears it."""
        entry = self.entry
        voice = replace(self.voice, whose="the user's " * (self.is_condition or self.on_others))
        if "amount" in entry or self.is_condition:
            voice = replace(voice, margin=voice.amount(entry.get("amount", codes.AMOUNT)))
        changes = entry.get("modifiers", [])
        groups = dict.fromkeys(each["group"] for each in changes if "group" in each)
        parts = [modifiers.weapon(self.voice, entry["weapon"])] if "weapon" in entry else []
        parts += [modifiers.describe(voice, each) for each in changes]
        parts += [f"only one {group} bonus counts at a time" for group in groups]
        parts += [
            text.format(voice.names(entry[key], "and")) for key, text in LISTS.items() if entry.get(key)
        ]
        parts += [f"it ends any other {entry['exclusive']}"] if "exclusive" in entry else []
        return "; ".join(parts + ["it adds up if repeated"] * bool(entry.get("stacks")))

    def _retest(self, retest: PowerData) -> str:
        voice = self.voice
        hurt = f"take {voice.tags.chosen(retest, 'damage', 'from')}" if retest.get("when") else "are hurt"
        difficulty = _difficulty(voice, retest, voice.phrases["amounts"][codes.HURT])
        return f"they {hurt} and the user then fails the roll{difficulty}"


def _rated(total: str, whose: str) -> str:
    return (
        f" at difficulty {total}"
        if total.isdecimal()
        else f" at a difficulty of {whose}'s {total}" * bool(total)
    )


def _difficulty(voice: Voice, roll: PowerData, given: str) -> str:
    """It is settled before the roll, so the only margin that it can mean is the amount `given`."""
    if "difficulty" not in roll:
        return ""
    said = replace(voice, margin=given, given=given).amount(roll["difficulty"])
    return f" at difficulty {said}" if said.isdecimal() else f" at a difficulty of {said}"
