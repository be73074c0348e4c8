"""A character in the middle of a conflict."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from fracas.engine.choices import Action
from fracas.engine.combatant import Combatant, Tracker, boxes, dots
from fracas.rules.v5.power_flags import OUTPACING
from fracas.rules.v5.sheet import Sheet
from fracas.rules.v5.weapons import Attack

MOST_HUNGER: Final = 5
MOST_STAINS: Final = 10
CALM: Final = "none"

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
        self.frenzy = CALM
        self.frenzied = False
        self.injuries: i64 = 0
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

        # The turn in which each of these was last done.
        self.mended_in: i64 = -1
        self.ignored_pain_in: i64 = -1

        self.willpower_spent: i64 = 0
        self.has_frenzied = False
        self.was_messy = False

    def impaired(self) -> bool:
        return self.superficial + self.aggravated >= self.sheet.health

    def shaken(self) -> bool:
        """Impaired in Social and Mental pools."""
        return self.free_willpower() <= 0

    def free_willpower(self) -> i64:
        return self.sheet.willpower - self.willpower_superficial - self.willpower_aggravated

    def can_spend_willpower(self) -> bool:
        return self.willpower_aggravated < self.sheet.willpower

    def can_rouse(self) -> bool:
        return self.sheet.vampire and self.hunger < MOST_HUNGER

    def engaged_with(self, other: Fighter) -> bool:
        return self.close_to is other or other.close_to is self

    def can_use(self, attack: Attack) -> bool:
        if self.frenzied and not attack.physical:
            return False
        return attack.needs is None or self.power_hooks.includes(attack.needs)

    def plans(self, kind: str) -> bool:
        return self.declared is not None and self.declared.kind == kind

    def has_edge(self) -> bool:
        """Whether their attack will be against Difficulty 1, which fighting back would throw away."""
        planned = self.declared
        if self.unseen or self.power_hooks.flags & OUTPACING:
            return True
        if planned is not None and planned.extras is not None:
            for power in self.sheet.attack_powers:
                if power.flags & OUTPACING and planned.has(power.offered):
                    return True
        return False

    def close_with(self, other: Fighter) -> None:
        self.close_to = other
        if other.close_to is None or other.close_to.out:
            other.close_to = self

    def part_company(self) -> None:
        super().part_company()
        self.close_to = None
        self.declared = None
        self.assailants.clear()

    def vigour(self) -> int:
        sheet = self.sheet
        body = 100 - 50 * (self.superficial + 2 * self.aggravated) // sheet.health
        if not self.willpower_aggravated:
            return body
        return min(
            body, 100 - 50 * (self.willpower_superficial + 2 * self.willpower_aggravated) // sheet.willpower
        )

    def trackers(self) -> list[Tracker]:
        sheet = self.sheet
        rows = [
            _track("health", sheet.health, self.superficial, self.aggravated),
            _track("willpower", sheet.willpower, self.willpower_superficial, self.willpower_aggravated),
        ]
        return rows + [dots("hunger", self.hunger, MOST_HUNGER)] if sheet.vampire else rows

    def conditions(self) -> list[str]:
        flags = {
            "impaired": self.impaired(),
            "willpower_impaired": self.shaken(),
            f"{self.frenzy}_frenzy": self.frenzied,
            "loses_turn": self.loses_turn,
            "unseen": self.unseen,
            "burning": self.fire > 0,
            "in_sunlight": self.sunlight > 0,
            "distant": self.distant,
            f"cover_{self.cover}": self.cover != "some",
            "stained": self.stains > 0,
        }
        injuries = [name for name, bit in INJURIES.items() if self.injuries & bit]
        return [name for name, holds in flags.items() if holds] + injuries + super().conditions()

    def limits(self) -> dict[str, int]:
        sheet = self.sheet
        return {
            "superficial": sheet.health,
            "aggravated": sheet.health,
            "willpower_superficial": sheet.willpower,
            "willpower_aggravated": sheet.willpower,
            "hunger": MOST_HUNGER if sheet.vampire else 0,
        }

    def costs(self) -> list[int]:
        return [self.hunger - self.sheet.hunger, self.willpower_spent]

    def mishaps(self) -> list[bool]:
        return [self.has_frenzied, self.was_messy]


def _track(name: str, size: int, superficial: int, aggravated: int) -> Tracker:
    return Tracker(name, boxes(size, [("aggravated", aggravated), ("superficial", superficial)]))
