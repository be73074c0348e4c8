"""A character in the middle of a conflict."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from fracas.engine.choices import Action
from fracas.engine.combatant import EMPTY, Combatant, Tracker, boxes, dots
from fracas.engine.entries import flags, tags
from fracas.engine.entries.hooks import Hooks
from fracas.rules.v5 import power_flags, power_tags
from fracas.rules.v5.blood_potency import LEAST_HUNGER, MOST_POTENCY
from fracas.rules.v5.sheet import Sheet
from fracas.rules.v5.weapons import Attack

MOST_HUNGER: Final = 5
MOST_STAINS: Final = 10
TEMPTED_AT: Final = 4
CALM: Final = "none"
BANISHED: Final = "banished"

HEAD_INJURY: Final = 1
MAIMED_ARM: Final = 2
MAIMED_LEG: Final = 4
BLINDED: Final = 8
MASSIVE_WOUND: Final = 16
INJURIES: Final = {
    "head_injury": HEAD_INJURY,
    "maimed_arm": MAIMED_ARM,
    "maimed_leg": MAIMED_LEG,
    "blinded": BLINDED,
    "massive_wound": MASSIVE_WOUND,
}


class Fighter(Combatant):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        self.sheet = sheet
        self.superficial = sheet.superficial
        self.aggravated = sheet.aggravated
        self.willpower_superficial = sheet.willpower_superficial
        self.willpower_aggravated = sheet.willpower_aggravated
        self.hunger = sheet.hunger
        self.stains = sheet.stains
        self.cover = sheet.cover
        self.distant = sheet.distant
        self.takes_half = sheet.takes_half
        self.fire = sheet.fire
        self.sunlight = sheet.sunlight
        self.unready = sheet.unready
        self.wary = sheet.wary
        self.frenzy = CALM
        self.frenzied = False
        self.frenzy_difficulty: i64 = 0
        self.lost_arm = sheet.lost_arm
        self.lost_leg = sheet.lost_leg
        self.injuries: i64 = (MAIMED_ARM if sheet.lost_arm else 0) | (MAIMED_LEG if sheet.lost_leg else 0)
        for injury in sheet.injuries:
            self.injuries |= INJURIES[injury]
        self.attribute = ""
        self.skill = ""

        self.bane_defied: i64 = 0
        self.declared: Action[Fighter] | None = None
        self.close_to: Fighter | None = None
        self.assailants: list[Fighter] = []
        self.defences: i64 = 0
        self.latched = False
        self.unseen = False
        self.loses_turn = False
        self.manoeuvre: i64 = 0
        self.order_die = 0
        self.faced_bane = False
        self.mended_tonight = False
        self.has_attacked = False
        self.soaked: i64 = 0
        self.lost_weapons: list[str] = EMPTY
        self.formula = ""
        self.last_action = ""
        self.repeats: i64 = 0

        # The turn in which each of these was last done.
        self.mended_in: i64 = -1
        self.ignored_pain_in: i64 = -1
        self.formula_in: i64 = -1

        self.willpower_spent: i64 = 0
        self.has_frenzied = False
        self.was_messy = False

    def health(self) -> i64:
        """The length of the track now."""
        size = self.sheet.health
        return max(1, size + self.added_health()) if self.power_hooks.changes_health else size

    def potency(self) -> i64:
        potency = self.sheet.potency
        return (
            max(0, min(MOST_POTENCY, potency + self.shift("blood_potency")))
            if self.power_hooks.shifted
            else potency
        )

    def feeding_potency(self) -> int:
        """As it counts for feeding and for Bane Severity."""
        return max(0, min(MOST_POTENCY, int(self.potency()) + self.shift("potency_for_bane")))

    def least_hunger(self) -> int:
        """The lowest that they can reach without a kill."""
        return LEAST_HUNGER[self.feeding_potency()]

    def degenerating(self) -> bool:
        """Whether they have more Stains than Humanity leaves boxes for."""
        return self.stains + self.sheet.humanity > MOST_STAINS and self.sheet.vampire

    def mendable_injuries(self) -> i64:
        """All but lost limbs."""
        return self.injuries & ~((MAIMED_ARM if self.lost_arm else 0) | (MAIMED_LEG if self.lost_leg else 0))

    def has(self, flag: i64) -> bool:
        """For a flag that holds whatever the tags."""
        return self.power_hooks.flags & flag != 0

    def tags_toward(self, who: Combatant) -> i64:
        sheet, theirs = self.sheet, cast(Fighter, who).sheet
        found = super().tags_toward(who)
        if 0 < sheet.generation < theirs.generation:
            found |= power_tags.TARGET_ELDER
        if self.hunger >= TEMPTED_AT:
            found |= power_tags.TARGET_HUNGRY
        if self.wary:
            found |= power_tags.TARGET_WARY
        if self.unready and found & tags.TARGET_MORTAL:
            found |= power_tags.TARGET_UNREADY
        if who.power_hooks.flags & power_flags.FAMULUS and sheet.master == who.first_name():
            found |= power_tags.TARGET_FAMULUS
        return found

    def is_blind(self) -> bool:
        return self.injuries & BLINDED != 0 or self.has(flags.SEEING)

    def impaired(self) -> bool:
        return self.superficial + self.aggravated >= self.health()

    def shaken(self) -> bool:
        """Impaired in Social and Mental pools."""
        return self.free_willpower() <= 0

    def free_willpower(self) -> i64:
        return self.sheet.willpower - self.willpower_superficial - self.willpower_aggravated

    def can_spend_willpower(self) -> bool:
        return self.willpower_aggravated < self.sheet.willpower

    def can_rouse(self) -> bool:
        return self.sheet.vampire and self.hunger < MOST_HUNGER

    def can_surge(self) -> bool:
        return self.can_rouse() and not self.has(power_flags.NO_SURGE)

    def engaged_with(self, other: Fighter) -> bool:
        return self.close_to is other or other.close_to is self

    def is_up_close(self, attack: Attack, target: Fighter) -> bool:
        """Whether this attack of theirs is close combat, as a shot at someone engaged with them is."""
        return attack.physical and (not attack.ranged or self.engaged_with(target))

    def is_kept_from(self, other: Fighter) -> bool:
        """Whether a power stops them closing with someone who has not come to them."""
        return self.has(power_flags.NO_CLOSING) and not self.engaged_with(other)

    def can_use(self, attack: Attack) -> bool:
        return self.can_use_with(self.power_hooks, attack)

    def can_use_with(self, hooks: Hooks, attack: Attack) -> bool:
        if self.frenzied and not attack.physical:
            return False
        if self.lost_weapons and attack.item in self.lost_weapons:
            return False
        if hooks.restrained and hooks.has(flags.ATTACKS, attack.tags):
            return False
        return attack.needs is None or hooks.includes(attack.needs)

    def strongest_attack(self, arena: int) -> Attack:
        """Where a rule calls for their best: the usable one with most dice and damage together, if there is any."""
        fitting = [
            each for each in self.sheet.attacks if each.arena == arena and each.plain and not each.harmless
        ]
        return max(fitting, key=lambda each: (self.can_use(each), each.traits.dice + each.damage))

    def can_bite(self) -> bool:
        fangs = self.sheet.find_attack("bite", "")
        return fangs is not None and self.can_use(fangs)

    def lose_weapon(self, attack: Attack) -> None:
        self.lost_weapons = self.lost_weapons + [attack.item]

    def count_action(self, kind: str) -> None:
        self.repeats = self.repeats + 1 if kind == self.last_action else 0
        self.last_action = kind

    def plans(self, kind: str) -> bool:
        return self.declared is not None and self.declared.kind == kind

    def has_edge(self) -> bool:
        """Whether their attack will be against Difficulty 1, which fighting back would throw away."""
        planned = self.declared
        if self.unseen or self.has(power_flags.OUTPACING | flags.BEING_SEEN):
            return True
        if planned is not None and planned.extras is not None:
            for power in self.power_hooks.attack_powers:
                if power.flags & power_flags.OUTPACING and planned.has(power.offered):
                    return True
        return False

    def close_with(self, other: Fighter) -> None:
        self.close_to = other
        if other.close_to is None or other.close_to.out:
            other.close_to = self

    def is_gone(self) -> bool:
        return self.out and (super().is_gone() or self.fate == BANISHED)

    def part_company(self) -> None:
        super().part_company()
        self.close_to = None
        self.declared = None
        self.assailants.clear()

    def vigour(self) -> int:
        sheet = self.sheet
        body = 100 - 50 * (self.superficial + 2 * self.aggravated) // self.health()
        if not self.willpower_aggravated:
            return body
        return min(
            body, 100 - 50 * (self.willpower_superficial + 2 * self.willpower_aggravated) // sheet.willpower
        )

    def trackers(self) -> list[Tracker]:
        sheet = self.sheet
        rows = [
            _track("health", self.health(), self.superficial, self.aggravated, ""),
            _track(
                "willpower",
                sheet.willpower,
                self.willpower_superficial,
                self.willpower_aggravated,
                "willpower_",
            ),
        ]
        return rows + [dots("hunger", self.hunger, MOST_HUNGER, "hunger")] if sheet.vampire else rows

    def conditions(self) -> list[str]:
        states = {
            "impaired": self.impaired(),
            "willpower_impaired": self.shaken(),
            f"{self.frenzy}_frenzy": self.frenzied,
            "loses_turn": self.loses_turn,
            "unseen": self.unseen,
            "burning": self.fire > 0,
            "in_sunlight": self.sunlight > 0,
            "distant": self.distant,
            f"cover_{self.cover}": self.cover != "some",
            "unready": self.unready,
            "wary": self.wary,
            "stained": self.stains > 0,
            "degenerating": self.degenerating(),
        }
        injuries = [name for name, bit in INJURIES.items() if self.injuries & bit]
        return [name for name, holds in states.items() if holds] + injuries + super().conditions()

    def links(self) -> dict[str, Combatant | None]:
        return super().links() | {"close": self.close_to}

    def limits(self) -> dict[str, int]:
        sheet = self.sheet
        return {
            "superficial": self.health(),
            "aggravated": self.health(),
            "willpower_superficial": sheet.willpower,
            "willpower_aggravated": sheet.willpower,
            "hunger": MOST_HUNGER if sheet.vampire else 0,
        }

    def costs(self) -> list[int]:
        return [self.hunger - self.sheet.hunger, self.willpower_spent]

    def mishaps(self) -> list[bool]:
        return [self.has_frenzied, self.was_messy]


def _track(name: str, size: int, superficial: int, aggravated: int, prefix: str) -> Tracker:
    marked = boxes(size, [("aggravated", aggravated), ("superficial", superficial)])
    return Tracker(name, marked, fields={mark: prefix + mark for mark in ("superficial", "aggravated")})
