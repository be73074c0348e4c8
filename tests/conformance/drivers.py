"""One action from one position, by the enumerator and then many times by each driver that rolls."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt

import fracas
from fracas.engine import snapshot
from fracas.engine.choices import YES, Action
from fracas.engine.entries.codes import REACTION
from fracas.engine.entries.hooks import InForce
from fracas.engine.powers import durations
from fracas.engine.table import Table
from fracas.forecast import odds
from fracas.forecast.sampler import Sampler
from fracas.play.answers import read_action
from fracas.play.live import DiceSource, Live


class Thrifty:
    """Answers as the enumerator does."""

    def ask(self, question):
        return question.standing_answer() or question.plain_answer()

    def ask_together(self, people, question):
        return [self.ask(question(who)) for who in people]


class ThriftySampler(Table):
    """The compiled sampler cannot be subclassed, so this one borrows its rolls."""

    ask = Thrifty.ask

    def __init__(self, *arguments):
        self.sampler = Sampler(*arguments)
        super().__init__(self.sampler.tactics_rng, False, True)

    def roll(self, pool):
        return self.sampler.roll(pool)


class ThriftyLive(Thrifty, Live):
    def throw_together(self, pools):
        return [self.roll(pool) for pool in pools]


# Each with the number of trials. The live driver is the slower.
DRIVERS = {
    "sampled": (lambda trial: ThriftySampler(7, trial, False, True), 300),
    "live": (lambda trial: ThriftyLive(trial, [], DiceSource(trial, 0, [])), 100),
}


@dataclass
class Case:
    """C0 acts. `in_force` has the keys of powers by whom they are on. Everyone takes every reaction offered.

    `share` is that of the usual trials which are run.
    """

    encounter: fracas.Encounter
    given: dict
    flags: dict = field(default_factory=dict)
    in_force: dict = field(default_factory=dict)
    share: float = 1

    def scene(self):
        scene = odds.scratch_scene(self.encounter._ruleset, self.encounter._setup, None)
        for name, keys in self.in_force.items():
            for key in keys:
                durations.put_on(scene, scene.named(name), InForce(scene.setup.power(key), margin=1))
        for who in scene.combatants:
            for power in who.profile.held_powers:
                if power.use == REACTION:
                    who.always(power.asks, Action(YES))
        return scene

    def odds(self):
        return odds.action_odds(self.encounter._ruleset, self.scene(), "C0", self.given, self.flags)

    def frequencies(self, driver):
        ruleset, (table_for, trials) = self.encounter._ruleset, DRIVERS[driver]
        trials = round(trials * self.share)
        start, flags = snapshot.dump(self.scene()), ruleset.odds_flags(self.flags)
        seen = Counter()
        for trial in range(trials):
            table = table_for(trial)
            scene = ruleset.scene(self.encounter._setup, table)
            snapshot.load(scene, start)
            if isinstance(table, Live):
                table.scene, table.narrating, table.unattended = scene, True, True
            actor = scene.named("C0")
            action = read_action(self.given, scene.rehearsals(actor))
            scene.arrange(actor, action, flags)
            scene.rehearse(actor, action)
            seen["works"] += (action.target or actor).overcome
            for who in {actor, *action.targets()}:
                name = who.profile.name
                seen.update(
                    [("damage", name, who.taken), *(("conditions", name, key) for key in set(who.imposed()))]
                )
                seen["falls", name] += who.out
                seen["held", name] += not who.out and who.holder is not None
        return seen, trials

    def assert_drivers_agree(self):
        exact = self.odds()
        chances = {(key, name): chance for key in ("falls", "held") for name, chance in exact[key].items()}
        for key in ("damage", "conditions"):
            chances |= {
                (key, name, value): p for name, each in exact[key].items() for value, p in each.items()
            }
        chances["works"] = exact.get("works", 0)
        assert all(abs(sum(each.values()) - 1) < 1e-9 for each in exact["damage"].values()), self
        for driver in DRIVERS:
            seen, trials = self.frequencies(driver)
            assert_agree(+seen, chances, trials, (driver, self.given, self.flags, self.in_force))


def assert_agree(seen, chances, trials=None, about=""):
    trials = trials or seen.total()
    for value in {*seen, *chances}:
        chance = chances.get(value, 0)
        leeway = 4.5 * sqrt(trials * chance * (1 - chance)) + 3 if chance else 0
        assert abs(seen[value] - trials * chance) <= leeway, (value, seen[value] / trials, chance, about)
