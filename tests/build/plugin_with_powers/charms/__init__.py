"""The smallest ruleset with powers: coins are tossed for might or guile, and luck pays for charms."""

from pathlib import Path

from fracas.engine.basic_scene import BasicScene, basic_power_rules
from fracas.engine.choices import Offer
from fracas.engine.combatant import DEAD, Combatant, Profile, Tracker, boxes, dots
from fracas.engine.dice import Dice
from fracas.engine.fields import Many, Number
from fracas.engine.ruleset import Ruleset

TRAITS = ["might", "guile"]
HEALTH = 5
LUCK = 2


class Fighter(Combatant):
    def __init__(self, profile):
        super().__init__(profile)
        self.wounds = 0
        self.luck = LUCK

    def vigour(self):
        return 100 - 100 * self.wounds // HEALTH

    def trackers(self):
        return [Tracker("health", boxes(HEALTH, [("lethal", self.wounds)])), dots("luck", self.luck, LUCK)]


class Duel(BasicScene):
    dice = Dice([0, 1])

    def recruit(self, profile):
        return Fighter(profile)

    def recheck(self, who):
        if who.wounds == HEALTH:
            self.set_fate(who, DEAD)

    def attacks(self, who):
        return [Offer("strike", self.foes(who))]

    def resolve(self, attack):
        lead = self.roll_attack(attack, "might") - self.roll_defence(attack, "guile")
        if lead > 0:
            self.hit(attack, self.table.sum("lead", lead))

    def mark(self, who, levels):
        who.wounds = min(HEALTH, who.wounds + levels)

    def heal(self, who, levels, harm):
        healed = min(levels, who.wounds)
        who.wounds -= healed
        return healed


RULESET = Ruleset(
    name="charms",
    title="Coins and charms",
    folder=Path(__file__).parent,
    option_fields=[],
    sheet_fields=[
        *(Number(trait, "Coins to toss.", default=2) for trait in TRAITS),
        Many("powers", "Charms, by name.", default=[]),
    ],
    weapon_fields=[],
    armor_fields=[],
    dials=[Number("wounds", "Wounds taken.", 0, HEALTH), Number("luck", "Luck left.", 0, LUCK)],
    odds_fields=[],
    trials=[],
    options=dict,
    sheet=Profile,
    scene=Duel,
    check=lambda spec: [],
    power_rules=basic_power_rules(TRAITS, costs=["luck"]),
)
