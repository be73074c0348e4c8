"""A character in the middle of a combat."""

from __future__ import annotations

from typing import Final, cast

from fracas.engine.choices import Action
from fracas.engine.combatant import EMPTY, Combatant, Profile, Tracker, boxes
from fracas.engine.entries.hooks import InForce
from fracas.rules.larp import power_flags
from fracas.rules.larp.sheet import BRUISED, HEALTHY, NONE, STATES, WOUNDED, Sheet
from fracas.rules.larp.traits import CATEGORIES, MENTAL, NO_CATEGORY, PHYSICAL, SOCIAL
from fracas.rules.larp.weapons import Attack

HUNGRY: Final = 5
MOST_IN_A_MOB: Final = 5
INCAPACITATED_FATE: Final = "incapacitated"


class Fighter(Combatant):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        spec = sheet.spec
        self.sheet = sheet
        self.physical_left = int(spec.get("physical_left", sheet.counts[0]))
        self.mental_left = int(spec.get("mental_left", sheet.counts[1]))
        self.social_left = int(spec.get("social_left", sheet.counts[2]))
        self.bashing = int(spec["bashing"])
        self.lethal = int(spec["lethal"])
        self.aggravated = int(spec["aggravated"])
        self.armor_left = sheet.armor
        self.blood = int(spec.get("blood", sheet.most_blood))
        self.willpower_left = int(spec.get("willpower_left", sheet.willpower))
        self.cover = str(spec["cover"])
        self.distance = int(spec.get("distance", 0))
        self.obfuscated = bool(spec["obfuscated"])
        self.sunlight = str(spec["sunlight"])
        self.burning = bool(spec["burning"])
        self.frenzy = NONE

        self.lost_words: list[str] = []
        self.strength_lost = 0
        self.abilities_spent: list[str] = []
        self.refreshed: list[str] = []
        self.permanent_willpower = sheet.willpower
        self.must_reload = ""
        self.close_to: Fighter | None = None
        self.toward_aggravated = 0
        self.virtue_tests_due: list[str] = []
        self.virtue_tests_passed: list[str] = []

        # These last for one round.
        self.celerity = False
        self.paid_ahead: list[str] = EMPTY
        self.healing = 0
        self.healing_aggravated = 0
        self.blood_this_round = 0
        self.ignores_wounds = False
        self.surprised = False
        self.before_the_round = [self.bashing, self.lethal, self.aggravated]
        self.declared: Action[Fighter] | None = None
        self.has_extra_action = False
        self.set_upon_by = 0

        self.blood_spent = 0
        self.willpower_spent = 0
        self.has_frenzied = False
        if spec["claws"]:
            self._set_claws(True)

    def _set_claws(self, out: bool) -> None:
        claws = self.sheet.claws
        if claws is not None and claws.lasts:
            others = [each for each in self.in_force if each.power is not claws]
            self.in_force = others + [InForce(claws)] if out else others
            self.gather_hooks()

    def read_field(self, key: str) -> object:
        if key == "claws":
            return self.sheet.claws is not None and self.power_hooks.includes(self.sheet.claws)
        return super().read_field(key)

    def write_field(self, key: str, value: object) -> None:
        if key == "claws":
            self._set_claws(bool(value))
        else:
            super().write_field(key, value)

    def change_profile(self, profile: Profile) -> None:
        """What has been lost or spent stays so, and what is left moves with the sheet. New armour is whole."""
        was, sheet = cast(Sheet, self.profile), cast(Sheet, profile)
        super().change_profile(profile)
        for category in range(len(CATEGORIES)):
            self.set_traits(
                category, max(0, self.traits(category) + sheet.counts[category] - was.counts[category])
            )
        if sheet.spec.get("armor") != was.spec.get("armor"):
            self.armor_left = sheet.armor
        gained = sheet.willpower - was.willpower
        self.permanent_willpower = max(0, self.permanent_willpower + gained)
        self.willpower_left = max(0, min(self.willpower_left + gained, most_willpower(sheet)))
        self.blood = min(self.blood, sheet.most_blood)
        self.paid_ahead = [power.key for power in sheet.step_1_powers if power.key in self.paid_ahead]
        if not any(attack.item == self.must_reload for attack in sheet.attacks):
            self.must_reload = ""

    def traits(self, category: int) -> int:
        if category == PHYSICAL:
            return self.physical_left
        return self.mental_left if category == MENTAL else self.social_left if category == SOCIAL else 0

    def set_traits(self, category: int, count: int) -> None:
        if category == PHYSICAL:
            self.physical_left = count
        elif category == MENTAL:
            self.mental_left = count
        else:
            self.social_left = count

    def words(self, category: int) -> list[str]:
        """The named Traits that have not been lost."""
        if category == NO_CATEGORY or not self.sheet.words[category]:
            return []
        left = list(self.sheet.words[category])
        for word in self.lost_words:
            if word in left:
                left.remove(word)
        return left[: self.traits(category)]

    def own_tags(self) -> int:
        """Those that hold for all that they do or suffer now."""
        return power_flags.CELERITY if self.celerity and not self.surprised else 0

    def has(self, flag: int, found: int = 0) -> bool:
        """Whether a power gives them this, for something with these tags."""
        return self.power_hooks.flags & flag != 0 and self.power_hooks.has(flag, found | self.own_tags())

    def style_rank(self, style: int) -> int:
        """How much reason their powers give to bid in the style with this tag. With none it is 0."""
        sheet = self.sheet
        quick = self.own_tags() != 0
        rank = (
            sheet.strength_rank
            if style != power_flags.SPEED
            else sheet.celerity_rank
            if quick
            else sheet.speed_rank
        )
        for each in self.in_force:
            rank = max(rank, sheet.rank(each.power, style, quick))
        return rank

    def can_bid_potence(self) -> bool:
        return self.has(power_flags.INTENSITY, power_flags.A_FEAT_OF_STRENGTH)

    def damage(self) -> int:
        return self.bashing + self.lethal + self.aggravated

    def state(self) -> int:
        return self.sheet.track[min(self.damage(), self.sheet.levels)]

    def penalty(self) -> int:
        """The state whose wound penalty applies."""
        state = self.state()
        if (
            state == HEALTHY
            or self.ignores_wounds
            or self.frenzy != NONE
            or self.has(power_flags.IGNORES_WOUNDS)
        ):
            return HEALTHY
        return BRUISED if self.has(power_flags.IGNORES_WOUNDED) else state

    def speed(self) -> int:
        """The level of Celerity that is working."""
        return self.sheet.celerity if self.own_tags() else 0

    def can_bid(self, category: int, close: bool = True) -> bool:
        """Someone Wounded needs two Traits, or the Willpower to ignore it. Intensity serves as one."""
        stock = self.traits(category)
        if stock < 2 and category == PHYSICAL and close and self.can_bid_potence():
            stock += 1
        if stock == 1:
            return self.penalty() < WOUNDED or self.willpower_left > 0
        return stock > 1 or category == NO_CATEGORY

    def use_action(self) -> None:
        """An extra action goes before the normal one."""
        self.acted = self.acted or not self.has_extra_action
        self.has_extra_action = False
        self.declared = None

    def is_crowded(self) -> bool:
        return self.set_upon_by >= MOST_IN_A_MOB

    def can_use(self, attack: Attack) -> bool:
        at_hand = attack.needs is None or self.power_hooks.includes(attack.needs)
        return at_hand and not (attack.item and attack.item == self.must_reload)

    def part_company(self) -> None:
        super().part_company()
        self.close_to = None
        self.declared = None

    def vigour(self) -> int:
        return max(0, 100 - 100 * self.damage() // self.sheet.levels)

    def trackers(self) -> list[Tracker]:
        sheet = self.sheet
        marks = [("aggravated", self.aggravated), ("lethal", self.lethal), ("bashing", self.bashing)]
        rows = [Tracker("health", boxes(sheet.levels, marks)[: sheet.levels], STATES[self.state()].title())]
        if sheet.armor:
            rows.append(Tracker("armor", boxes(sheet.armor, [("lethal", sheet.armor - self.armor_left)])))
        rows += [
            Tracker(name, [], f"{self.traits(at)}/{sheet.counts[at]}") for at, name in enumerate(CATEGORIES)
        ]
        rows.append(Tracker("willpower", [], f"{self.willpower_left}/{self.permanent_willpower}"))
        return (
            rows + [Tracker("blood", [], f"{self.blood}/{sheet.most_blood}")] if sheet.blood_a_turn else rows
        )

    def conditions(self) -> list[str]:
        flags = {
            "hungry": self.sheet.vampire and self.blood <= HUNGRY,
            f"in_{self.frenzy}": self.frenzy != NONE,
            "celerity": self.celerity,
            "healing": self.healing + self.healing_aggravated > 0,
            "ignoring_wounds": self.ignores_wounds,
            "must_reload": self.must_reload != "",
            f"{self.cover}_cover": self.cover != NONE,
            "obfuscated": self.obfuscated,
            f"{self.sunlight}_sun": self.sunlight != NONE,
            "burning": self.burning,
            "virtue_test_due": len(self.virtue_tests_due) > 0,
        }
        return [name for name, holds in flags.items() if holds] + super().conditions()

    def place(self) -> str:
        return f"At {self.distance} ft" if self.distance else ""

    def limits(self) -> dict[str, int]:
        sheet = self.sheet
        track = dict.fromkeys(("bashing", "lethal", "aggravated"), sheet.levels + 1)
        return track | {
            "blood": sheet.most_blood,
            "armor_left": sheet.armor,
            "willpower_left": most_willpower(sheet),
        }

    def costs(self) -> list[int]:
        return [
            self.blood_spent,
            self.willpower_spent,
            max(0, self.sheet.counts[PHYSICAL] - self.physical_left),
        ]

    def mishaps(self) -> list[bool]:
        return [self.has_frenzied]


def most_willpower(sheet: Sheet) -> int:
    return max(sheet.willpower, int(sheet.spec.get("willpower_left", 0)))
