"""The smallest ruleset: on their turn, each tosses a coin for every point of might, and heads wound."""

from pathlib import Path

from fracas.engine.choices import Action, Offer, Question
from fracas.engine.combatant import DEAD, Combatant, Profile, Tracker, boxes
from fracas.engine.dice import Dice
from fracas.engine.fields import Number
from fracas.engine.ruleset import Ruleset
from fracas.engine.scene import Scene, Step
from fracas.engine.tactics import pick_target

HEALTH = 3


class Coins(Dice):
    def __init__(self):
        super().__init__([0, 1])


COINS = Coins()


class Fighter(Combatant):
    def __init__(self, profile):
        super().__init__(profile)
        self.wounds = 0

    def vigour(self):
        return 100 - 100 * self.wounds // HEALTH

    def trackers(self):
        return [Tracker("health", boxes(HEALTH, [("lethal", self.wounds)]))]


class Brawl(Scene):
    def recruit(self, profile):
        return Fighter(profile)

    def plan_turn(self):
        return [Step("act", who) for who in self.standing()]

    def perform(self, step):
        action = Action("strike", pick_target(self, step.who))
        if self.table.asking:
            action = self.table.ask(Question(step.who, "act", self.rehearsals(step.who), action))
        self.table.tell_action(step.who, action)
        self.rehearse(step.who, action)

    def rehearsals(self, who):
        return [Offer("strike", self.foes(who))]

    def rehearse(self, who, action):
        pool = self.table.pool(who, "attack", COINS)
        pool.base("might", who.profile.spec["might"])
        levels = self.table.sum("heads", self.table.roll(pool.close(0)))
        action.target.wounds = min(HEALTH, action.target.wounds + levels.total)
        self.table.tell_hurt(action.target, levels, "damage")
        self.recheck(action.target)

    def recheck(self, who):
        if who.wounds == HEALTH:
            self.set_fate(who, DEAD)


RULESET = Ruleset(
    name="coins",
    title="Tossed coins",
    folder=Path(__file__).parent,
    option_fields=[],
    sheet_fields=[Number("might", "Coins to toss.", default=2)],
    weapon_fields=[],
    armor_fields=[],
    dials=[Number("wounds", "Wounds taken.", 0, HEALTH)],
    odds_fields=[],
    trials=[],
    options=dict,
    sheet=Profile,
    scene=Brawl,
    check=lambda spec: [],
)
