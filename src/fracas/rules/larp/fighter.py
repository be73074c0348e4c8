"""A character in the middle of a combat."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from fracas.engine.choices import Action
from fracas.engine.combatant import EMPTY, Combatant, Profile, Tracker, boxes, counter
from fracas.engine.entries import flags
from fracas.engine.entries.hooks import Finding, InForce
from fracas.engine.entries.power import Power
from fracas.rules.larp import power_flags, power_tags
from fracas.rules.larp.repertoire import Repertoire
from fracas.rules.larp.sheet import BRUISED, HEALTHY, NONE, STATES, WOUNDED, Sheet
from fracas.rules.larp.traits import CATEGORIES, MENTAL, NO_CATEGORY, PHYSICAL, SOCIAL, of_generation
from fracas.rules.larp.weapons import Attack

HUNGRY: Final = 5
MOST_IN_A_MOB: Final = 5
INCAPACITATED_FATE: Final = "incapacitated"
# In `used_this_turn`: a vein that was opened in this round, and cannot be fed on until the next.
NEWLY_OPENED: Final = "/newly_opened"
# The shares of a whole fighter's `reserves`. Those with few Traits have the rest to gain.
FOR_HEALTH: Final = 50
FOR_TRAITS: Final = 20
FOR_BLOOD: Final = 30
USUAL_TRAITS: Final = 7
# The flags that give their bearer a tag.
TAGGING: Final = power_flags.NIGHT_SIGHT | power_flags.KEEN_SENSES | power_flags.MASKED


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
        self.rage_left = int(spec.get("rage_left", sheet.rage))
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
        # The key of a power, once for each blood that has gone toward it in earlier rounds.
        self.paid_toward: list[str] = EMPTY
        # The weapon of their last action, which everyone has seen.
        self.wielding = ""
        # Each Discipline that they have found to be useless on someone, and each overbid that fell short.
        self.powers_tried: list[str] = EMPTY
        self.traits_spent = 0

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
        self.round_taken = False
        self.drunk_this_round = 0

        self.blood_spent = 0
        self.willpower_spent = 0
        self.has_frenzied = False
        if spec["claws"]:
            self._set_claws(True)
        if self.reopen_wound():
            self.before_the_round = [self.bashing, self.lethal, self.aggravated]

    def reopen_wound(self) -> int:
        """Bring someone who always rises Wounded to that. Gives the lethal levels that it took."""
        if not self.power_hooks.flags & power_flags.RISES_WOUNDED or WOUNDED not in self.sheet.track:
            return 0
        reopened = max(0, self.sheet.track.index(WOUNDED) - self.damage())
        self.lethal += reopened
        return reopened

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
        self.rage_left = max(0, self.rage_left + sheet.rage - was.rage)
        self.blood = min(self.blood, self.most_blood())
        self.paid_ahead = [key for key in self.paid_ahead if key in self.repertoire().payers]
        if not any(attack.item == self.must_reload for attack in sheet.attacks):
            self.must_reload = ""

    def repertoire(self) -> Repertoire:
        hooks = self.power_hooks
        if not hooks.worked_out:
            hooks.worked_out.append(Finding(0, Repertoire(self.sheet, hooks)))
        found = hooks.worked_out[0].found
        assert isinstance(found, Repertoire)
        return found

    def reaction(self, called: str) -> Power | None:
        for power in self.power_hooks.reactions:
            if power.called == called:
                return power
        return None

    def generation(self) -> int:
        return self.sheet.generation + (self.shift("generation") if self.power_hooks.shifted else 0)

    def most_blood(self) -> int:
        """A generation that a power lowers adds what the table would."""
        sheet = self.sheet
        if not self.power_hooks.shifted or not sheet.vampire:
            return sheet.most_blood
        gained = of_generation(self.generation()).blood - of_generation(sheet.generation).blood
        return max(0, sheet.most_blood + gained)

    def blood_a_turn(self) -> int:
        changed = len(self.power_hooks.shifted) > 0 and self.sheet.vampire
        return of_generation(self.generation()).blood_a_turn if changed else self.sheet.blood_a_turn

    def blood_left_this_round(self) -> int:
        limit = self.blood_a_turn() if self.power_hooks.shifted else self.sheet.blood_a_turn
        return max(0, min(self.blood, limit - self.blood_this_round))

    def spend_blood(self, amount: int) -> None:
        self.blood -= amount
        self.blood_spent += amount

    def room_for_blood(self) -> int:
        return max(0, self.most_blood() - self.blood)

    def gain_blood(self, amount: int) -> int:
        """Gives as much of it as there was room for."""
        gained = min(amount, self.room_for_blood())
        self.blood += gained
        return gained

    def healing_cost(self) -> int:
        """How many times the usual blood their healing takes."""
        return max(1, 1 + self.shift("healing_cost")) if self.power_hooks.shifted else 1

    def maiming(self) -> InForce | None:
        """The first thing on them that is healed as an aggravated level is."""
        for each in self.in_force:
            if power_flags.HEALED in each.power.until:
                return each
        return None

    def has_aggravated_to_heal(self) -> bool:
        return self.aggravated > 0 or self.maiming() is not None

    def is_pinned(self) -> bool:
        """Whether a power keeps them from every physical action."""
        return self.power_hooks.flags & power_flags.NO_PHYSICAL_ACTIONS != 0

    def willpower_to_spend(self) -> int:
        return 0 if self.power_hooks.flags & power_flags.NO_WILLPOWER else self.willpower_left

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
        found = power_tags.CELERITY if self.celerity and self.is_quick() else 0
        held = self.power_hooks.flags
        if held & TAGGING:
            found |= power_tags.NIGHT_SIGHT if held & power_flags.NIGHT_SIGHT else 0
            found |= power_tags.KEEN_SENSES if held & power_flags.KEEN_SENSES else 0
            found |= power_tags.MASKED if held & power_flags.MASKED else 0
        return found

    def is_quick(self) -> bool:
        """Whether their Celerity is working."""
        return self.celerity and not self.surprised

    def tags_toward(self, who: Combatant) -> i64:
        found = super().tags_toward(who)
        if self.frenzy != NONE:
            found |= power_tags.TARGET_FRENZIED
        if self.power_hooks.flags & flags.BEING_SEEN:
            found |= power_tags.TARGET_HIDDEN
        if self.sheet.vampire and self.generation() > cast(Fighter, who).generation():
            found |= power_tags.TARGET_YOUNGER
        for each in who.in_force:
            if each.source == self.index and _is_about_its_source(each.power):
                found |= power_tags.TARGET_SOURCE
        return found

    def has(self, flag: int, found: int = 0) -> bool:
        """Whether a power gives them this, for something with these tags."""
        return self.power_hooks.flags & flag != 0 and self.power_hooks.has(flag, found | self.own_tags())

    def style_rank(self, style: int) -> int:
        """How much reason their powers give to bid in the style with this tag. With none it is 0."""
        sheet = self.sheet
        quick = self.is_quick()
        rank = (
            sheet.strength_rank
            if style != power_tags.SPEED
            else sheet.celerity_rank
            if quick
            else sheet.speed_rank
        )
        for each in self.in_force:
            rank = max(rank, sheet.rank(each.power, style, quick))
        return rank

    def can_bid_potence(self) -> bool:
        return self.has(power_flags.INTENSITY, power_tags.A_FEAT_OF_STRENGTH)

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
        return self.sheet.celerity if self.is_quick() else 0

    def can_bid(self, category: int, close: bool = True, raised_by: int = 0) -> bool:
        """Someone Wounded needs two Traits, or the Willpower to ignore it. Intensity serves as one."""
        stock = self.traits(category) - raised_by
        if stock < 2 and category == PHYSICAL and close and self.can_bid_potence():
            stock += 1
        if stock == 1:
            return self.penalty() < WOUNDED or self.willpower_to_spend() > 0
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

    def reserves(self) -> int:
        """Armour counts as health. Physical Traits are needed to fight at all, and blood restores both.

        To someone who can heal in a fight, a wound counts for more the harder it is to heal.
        """
        sheet = self.sheet
        halves = 2 * self.damage() + (self.aggravated - self.bashing if sheet.heals_in_a_fight else 0)
        left = max(0, 2 * sheet.levels - halves) + 2 * self.armor_left
        health = FOR_HEALTH * left // (2 * (sheet.levels + sheet.armor))
        traits = FOR_TRAITS * self.physical_left // max(USUAL_TRAITS, sheet.counts[PHYSICAL])
        if not sheet.blood_a_turn:
            return (health + traits) * 100 // (FOR_HEALTH + FOR_TRAITS)
        return health + traits + FOR_BLOOD * self.blood // max(1, sheet.most_blood)

    def trackers(self) -> list[Tracker]:
        sheet = self.sheet
        marks = [("aggravated", self.aggravated), ("lethal", self.lethal), ("bashing", self.bashing)]
        marked, fields = (
            boxes(sheet.levels, marks)[: sheet.levels],
            {mark: mark for mark, _ in reversed(marks)},
        )
        rows = [Tracker("health", marked, STATES[self.state()].title(), fields=fields)]
        if sheet.armor:
            rows.append(Tracker("armor", boxes(sheet.armor, [("lethal", sheet.armor - self.armor_left)])))
        rows += [
            counter(name, self.traits(at), sheet.counts[at], f"{name}_left")
            for at, name in enumerate(CATEGORIES)
        ]
        rows.append(counter("willpower", self.willpower_left, self.permanent_willpower, "willpower_left"))
        if sheet.rage:
            rows.append(counter("rage", self.rage_left, sheet.rage, "rage_left"))
        if sheet.blood_a_turn:
            rows.append(counter("blood", self.blood, self.most_blood(), "blood"))
        return rows

    def conditions(self) -> list[str]:
        states = {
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
        return [name for name, holds in states.items() if holds] + super().conditions()

    def place(self) -> str:
        return f"At {self.distance} ft" if self.distance else ""

    def position(self) -> int:
        return self.distance

    def links(self) -> dict[str, Combatant | None]:
        return super().links() | {"close": self.close_to}

    def current_traits(self) -> dict[str, int | list[str]]:
        now: dict[str, int | list[str]] = {}
        for at, name in enumerate(CATEGORIES):
            now[name] = self.words(at) or self.traits(at)
        for name in self.abilities_spent:
            now[name] = max(0, self.sheet.abilities.get(name, 0) - self.abilities_spent.count(name))
        return now

    def limits(self) -> dict[str, int]:
        sheet = self.sheet
        track = dict.fromkeys(("bashing", "lethal", "aggravated"), sheet.levels + 1)
        return track | {
            "blood": max(self.most_blood(), self.blood),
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


def _is_about_its_source(power: Power) -> bool:
    return any((each.when | each.unless) & power_tags.TARGET_SOURCE for each in power.modifiers)


def most_willpower(sheet: Sheet) -> int:
    return max(sheet.willpower, int(sheet.spec.get("willpower_left", 0)))
