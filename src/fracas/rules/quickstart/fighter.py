"""A character in the middle of a scene."""

from __future__ import annotations

from typing import Final

from fracas.engine.combatant import Combatant, Tracker, boxes, dots
from fracas.rules.quickstart.sheet import BLOOD, HEALTH, NONE, RANGES, Sheet

HUNGRY: Final = 5

# What the whole turn has been given over to.
DODGE: Final = "dodge"
RUNNING_DODGE: Final = "running_dodge"
STRAIGHT_RUN: Final = "straight_run"


class Fighter(Combatant):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        self.sheet: Final = sheet
        self.wounds = sheet.wounds
        self.aggravated = sheet.aggravated
        self.blood = sheet.blood
        self.bullets = sheet.bullets
        self.missiles = sheet.missiles
        self.range = sheet.range
        self.at = sheet.at
        self.fire = sheet.fire
        self.sunlight = sheet.sunlight
        self.hunting = sheet.hunting
        self.frenzy = NONE
        self.frenzied = False
        self.raised = 0
        self.claws = False

        self.celerity = 0
        self.instinct = False
        self.stance = ""
        self.running_at: Fighter | None = None
        self.has_initiative = False
        self.grabbed_in = 0
        self.bitten: Fighter | None = None
        self.drained_in = 0
        self.fed_on: Fighter | None = None

        self.exposed = False
        self.turns_in_fire = 0
        self.turns_in_sun = 0
        self.faced_bane = False
        self.smelled_blood = False
        self.provoker: Fighter | None = None
        self.hunts = 0
        self.prey: Fighter | None = None
        self.suspects: list[Fighter] | None = None

        self.blood_spent = 0
        self.has_frenzied = False

    def physical(self) -> int:
        return self.sheet.physical + self.raised

    def health(self) -> int:
        return HEALTH - self.wounds - self.aggravated

    def hungry(self) -> bool:
        return self.sheet.vampire and self.blood <= HUNGRY

    def can_spend(self, blood: int) -> bool:
        return self.blood >= blood and (self.sheet.vampire or self.sheet.ghoul)

    def can_shoot(self) -> bool:
        return self.bullets > 0 and len(self.sheet.guns) > 0

    def can_throw(self) -> bool:
        return self.missiles > 0 and len(self.sheet.thrown) > 0

    def can_hold(self, other: Fighter) -> bool:
        return self.physical() >= other.physical() or self.sheet.potence > other.sheet.potence

    def gap(self, other: Fighter) -> int:
        """An index into `RANGES`."""
        return abs(self.at - other.at)

    def move_to(self, at: int) -> None:
        self.at = at
        self.range = RANGES[at]

    def part_company(self) -> None:
        super().part_company()
        self.running_at = self.provoker = None

    def vigour(self) -> int:
        return 100 * self.health() // HEALTH

    def trackers(self) -> list[Tracker]:
        health = Tracker("health", boxes(HEALTH, [("aggravated", self.aggravated), ("lethal", self.wounds)]))
        carried = [("bullets", self.bullets, self.sheet.guns), ("missiles", self.missiles, self.sheet.thrown)]
        supplies = [Tracker(name, [], str(count)) for name, count, weapons in carried if weapons]
        return [health, dots("blood", self.blood, BLOOD), *supplies]

    def conditions(self) -> list[str]:
        flags = {
            "hungry": self.hungry(),
            "needs_a_hospital": not self.sheet.vampire and self.blood <= HUNGRY and not self.is_gone(),
            f"frenzy_{self.frenzy}": self.frenzied,
            f"physical_+{self.raised}": self.raised > 0,
            "claws": self.claws,
            "celerity": self.celerity > 0,
            self.stance: self.stance != "",
            f"{self.fire}_fire": self.fire != NONE,
            f"{self.sunlight}_sun": self.sunlight != NONE,
            "hunting": self.hunting != NONE,
            "suspicious": self.suspects is not None,
        }
        return [name for name, holds in flags.items() if holds]

    def place(self) -> str:
        return f"At {self.range.replace('_', '-')} range" if self.at else ""

    def limits(self) -> dict[str, int]:
        return {"wounds": HEALTH, "aggravated": HEALTH, "blood": BLOOD}

    def costs(self) -> list[int]:
        return [self.blood_spent]

    def mishaps(self) -> list[bool]:
        return [self.has_frenzied]
