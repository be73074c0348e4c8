"""A character in the middle of a scene."""

from __future__ import annotations

from typing import Final, cast

from fracas.engine.combatant import Combatant, Profile, Tracker, boxes, dots
from fracas.engine.entries import flags
from fracas.rules.quickstart.sheet import BLOOD, HEALTH, NONE, RANGES, Sheet
from fracas.rules.quickstart.weapons import OF_A_HOLD, Attack

HUNGRY: Final = 5

# What the whole turn has been given over to.
DODGE: Final = "dodge"
RUNNING_DODGE: Final = "running_dodge"
STRAIGHT_RUN: Final = "straight_run"


class Fighter(Combatant):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        self.sheet = sheet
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

        self.celerity = 0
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

    def change_profile(self, profile: Profile) -> None:
        """A first gun comes loaded, and a new thrown weapon is one more thing to throw."""
        before, sheet = cast(Sheet, self.profile), cast(Sheet, profile)
        super().change_profile(profile)
        if sheet.guns and not before.guns and not self.bullets:
            self.bullets = sheet.bullets
        self.missiles += max(0, len(sheet.thrown) - len(before.thrown))
        self.celerity = min(self.celerity, sheet.celerity)

    def physical(self) -> int:
        """With what blood has bought, but not what powers add."""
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

    def can_use_disciplines(self) -> bool:
        return not self.power_hooks.flags & flags.POWERS

    def can_concentrate(self, extra: bool) -> bool:
        """Whether this action can go on a power: not one of Celerity's `extra` ones, and not in frenzy."""
        return not extra and not self.frenzied

    def wields(self, attack: Attack) -> bool:
        return attack.needs is None or self.power_hooks.includes(attack.needs)

    def attack(self, kind: str, item: str) -> Attack | None:
        """What an action attacks with. A power's weapon, while it lasts, displaces a carried one of its name."""
        sheet = self.sheet
        for attack in sheet.granted:
            if attack.item == item and attack.kind == kind and self.wields(attack):
                return attack
        for attack in sheet.attacks:
            if attack.item == item and attack.kind == kind:
                return attack
        return OF_A_HOLD.get(kind)

    def dormant_attack(self, kind: str, item: str) -> Attack | None:
        """The weapon of this name that one of their powers would give, if it is not in force."""
        for attack in self.sheet.granted:
            if attack.item == item and attack.kind == kind and not self.wields(attack):
                return attack
        return None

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
        marked = boxes(HEALTH, [("aggravated", self.aggravated), ("lethal", self.wounds)])
        health = Tracker("health", marked, fields={"lethal": "wounds", "aggravated": "aggravated"})
        carried = [("bullets", self.bullets, self.sheet.guns), ("missiles", self.missiles, self.sheet.thrown)]
        supplies = [Tracker(name, [], str(count), fields={"": name}) for name, count, has in carried if has]
        return [health, dots("blood", self.blood, BLOOD, "blood"), *supplies]

    def conditions(self) -> list[str]:
        states = {
            "hungry": self.hungry(),
            "needs_a_hospital": not self.sheet.vampire and self.blood <= HUNGRY and not self.is_gone(),
            f"frenzy_{self.frenzy}": self.frenzied,
            f"physical_+{self.raised}": self.raised > 0,
            "celerity": self.celerity > 0,
            self.stance: self.stance != "",
            f"{self.fire}_fire": self.fire != NONE,
            f"{self.sunlight}_sun": self.sunlight != NONE,
            "hunting": self.hunting != NONE,
            "suspicious": self.suspects is not None,
        }
        return [name for name, holds in states.items() if holds] + super().conditions()

    def place(self) -> str:
        return f"At {self.range.replace('_', '-')} range" if self.at else ""

    def position(self) -> int:
        return self.at

    def current_traits(self) -> dict[str, int | list[str]]:
        return {"physical": self.sheet.spec["traits"]["physical"] + self.raised}

    def limits(self) -> dict[str, int]:
        return {"wounds": HEALTH, "aggravated": HEALTH, "blood": BLOOD}

    def costs(self) -> list[int]:
        return [self.blood_spent]

    def mishaps(self) -> list[bool]:
        return [self.has_frenzied]
