"""A character in the middle of a fight."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from fracas.engine.choices import Action
from fracas.engine.combatant import EMPTY, Combatant, Profile, Tracker, boxes, counter, dots
from fracas.engine.entries.codes import ALWAYS
from fracas.engine.entries.flags import BEING_SEEN, POWERS, SEEING
from fracas.engine.powers import restraints
from fracas.rules.d10 import power_flags, power_tags
from fracas.rules.d10.power_flags import CLAWS, IGNORES_WOUNDS, PRONE
from fracas.rules.d10.sheet import Sheet
from fracas.rules.d10.traits import PHYSICAL, figures_of
from fracas.rules.d10.weapons import Attack, is_ranged, magazine

CALM: Final = "none"
NO_MISHAPS: Final = [False]
MOST_DOTS_SHOWN: Final = 15


class Fighter(Combatant):
    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet)
        self.sheet = sheet
        self.bashing = sheet.bashing
        self.lethal = sheet.lethal
        self.aggravated = sheet.aggravated
        self.blood = sheet.blood
        self.willpower_left = sheet.willpower_left
        self.distance = sheet.distance
        self.cover = sheet.cover
        self.fire = sheet.fire
        self.sunlight = sheet.sunlight
        self.fire_difficulty = sheet.fire_difficulty
        self.sunlight_difficulty = sheet.sunlight_difficulty
        self.frenzy = CALM
        self.frenzied = False
        self.prone = False
        self.drained = sheet.drained
        self.illusory: i64 = 0
        self.illusory_bashing: i64 = 0
        self.rage_left = sheet.rage_left
        self.corpses = sheet.corpses
        self.eyes = sheet.eyes
        self.being_rated: i64 = 0

        self.more_strength: i64 = 0
        self.more_dexterity: i64 = 0
        self.more_stamina: i64 = 0
        self.loaded = sheet.loaded
        self.fired: list[str] = EMPTY
        self.reloading: i64 = 0
        self.dropped = ""
        self.aim: i64 = 0
        self.aimed_at: Fighter | None = None
        self.running = False
        self.close_to: Fighter | None = None
        self.assailants: list[Fighter] = EMPTY
        self.clinching = False
        self.tackled: Fighter | None = None
        self.bitten: Fighter | None = None
        self.latched_on: Fighter | None = None

        self.initiative: i64 = -1
        self.plans: list[Action[Fighter]] = EMPTY
        self.delayed = False
        self.full_defence = False
        self.defences: i64 = 0
        self.dice_used: i64 = 0
        self.dice_left: i64 = 0
        self.loses_action = False
        self.celerity_spent: i64 = 0
        self.extra_actions: i64 = 0
        self.extra_attack = False
        self.blood_this_turn: i64 = 0
        self.blood_owed: i64 = 0
        self.paid_in_split: list[str] = EMPTY

        # The turn in which each of these was last done.
        self.willpower_in: i64 = -1
        self.ignored_wounds_in: i64 = -1
        self.dodged_in: i64 = -1
        self.fed_in: i64 = -1
        self.aimed_in: i64 = -1

        self.urge = ""
        self.urge_difficulty: i64 = 0
        self.urge_successes: i64 = 0
        self.urge_turns: i64 = 0
        self.faced_bane = False

        self.blood_spent: i64 = 0
        self.willpower_spent: i64 = 0
        self.has_frenzied = False
        self._mercy: i64 = 0
        self._unpaid: i64 = 0

    def change_profile(self, profile: Profile) -> None:
        """A weapon that stays on the sheet keeps its rounds. `loaded` never gets shorter, as a snapshot requires."""
        before = cast(Sheet, self.profile)
        sheet = cast(Sheet, profile)
        super().change_profile(profile)
        rounds = {weapon["name"]: self.loaded[slot] for slot, weapon in enumerate(before.weapons)}
        kept: list[int] = [
            min(magazine(weapon), rounds.get(weapon["name"], sheet.loaded[slot]))
            for slot, weapon in enumerate(sheet.weapons)
        ]
        self.loaded = kept + [0] * (len(self.loaded) - len(kept))
        if self.dropped not in [weapon["name"] for weapon in sheet.weapons]:
            self.dropped = ""
        self.blood = min(self.blood, sheet.most_blood)
        self.willpower_left = min(self.willpower_left, max(sheet.willpower, sheet.willpower_left))
        self.rage_left = min(self.rage_left, max(sheet.rage, sheet.rage_left))
        self.trim_track()

    def gather_hooks(self) -> None:
        """It follows the loading of a snapshot, whose wounds may not fit the track."""
        super().gather_hooks()
        self.trim_track()

    def trim_track(self) -> None:
        """Worse damage is marked first, and pushes the rest off the end."""
        room = self.sheet.levels
        self.aggravated = max(0, min(self.aggravated, room))
        self.lethal = max(0, min(self.lethal, room - self.aggravated))
        self.bashing = max(0, min(self.bashing, room - self.aggravated - self.lethal))
        if self.illusory:
            self.trim_illusions()

    def trim_illusions(self) -> None:
        """No more levels are illusory than are still marked, so that real ones are never disbelieved."""
        lethal = min(self.illusory - self.illusory_bashing, self.lethal)
        self.illusory_bashing = min(self.illusory_bashing, self.bashing)
        self.illusory = lethal + self.illusory_bashing

    def strength(self) -> i64:
        """With blood, and without powers, as are the next two. `pools.rated` adds those."""
        return self.sheet.strength + self.more_strength

    def dexterity(self) -> i64:
        return self.sheet.dexterity + self.more_dexterity

    def stamina(self) -> i64:
        return self.sheet.stamina + self.more_stamina

    def damage(self) -> i64:
        return self.bashing + self.lethal + self.aggravated

    def penalty(self, turn: i64) -> i64:
        dice = self.sheet.track[self.bashing + self.lethal + self.aggravated]
        if not dice or self.frenzied or self.ignored_wounds_in == turn:
            return 0
        if self.power_hooks.flags & power_flags.IGNORES_LESSER_WOUNDS:
            dice = self.sheet.track[self.aggravated]
        return 0 if self.power_hooks.flags and self.power_hooks.has(IGNORES_WOUNDS) else dice

    def has(self, flag: i64) -> bool:
        """For a flag that holds whatever the attack."""
        return self.power_hooks.flags & flag != 0

    def can_move(self) -> bool:
        return not self.prone and not self.power_hooks.flags & (PRONE | power_flags.NO_MOVING)

    def engaged_with(self, other: Fighter) -> bool:
        return (
            self.close_to is other or other.close_to is self or self.holder is other or self.holding is other
        )

    def generation(self) -> int:
        """As powers change it, which the next three follow."""
        return self.sheet.dots["generation"] + self.shift("generation")

    def most_blood(self) -> i64:
        return i64(figures_of(self.generation())[0]) if self._is_potent() else self.sheet.most_blood

    def blood_a_turn(self) -> i64:
        return i64(figures_of(self.generation())[1]) if self._is_potent() else self.sheet.blood_a_turn

    def highest(self) -> i64:
        """The most to which blood can raise an Attribute."""
        return i64(figures_of(self.generation())[2] + 1) if self._is_potent() else self.sheet.highest

    def _is_potent(self) -> bool:
        return len(self.power_hooks.shifted) > 0 and self.sheet.vampire

    def usable_blood(self) -> i64:
        """What their blood is worth."""
        return self.blood // 2 if self.power_hooks.flags & power_flags.THIN_BLOOD else self.blood

    def set_terms(self, mercy: int, unpaid: int) -> None:
        """Those of the power in hand, which are not saved: the most levels that it does if it is an illusion, or 0
        for no limit, and the blood that it will cost once it has had its effect.
        """
        self._mercy = mercy
        self._unpaid = unpaid

    def room_to_drink(self) -> int:
        return self.most_blood() - self.blood + self._unpaid

    def merciful(self, levels: int) -> int:
        return min(levels, self._mercy) if self._mercy else levels

    def tags_toward(self, who: Combatant) -> i64:
        found = super().tags_toward(who)
        if self.frenzied:
            found |= power_tags.TARGET_FRENZIED
        if self.holding is who:
            found |= power_tags.TARGET_HOLDING
        if (self.power_hooks.flags | who.power_hooks.flags) & (power_flags.WEAK_WILL | BEING_SEEN | SEEING):
            if self.has(power_flags.WEAK_WILL):
                found |= power_tags.TARGET_WEAK_WILLED
            if not restraints.perceives(self, who):
                found |= power_tags.TARGET_UNAWARE
        return found

    def is_prone(self) -> bool:
        """By a fall, or by a condition."""
        return self.prone or self.power_hooks.flags & PRONE != 0

    def blood_to_spend(self) -> i64:
        return min(self.usable_blood(), self.blood_a_turn() - self.blood_this_turn)

    def load(self, slot: int, rounds: int) -> None:
        self.loaded = list(self.loaded)
        self.loaded[slot] = rounds

    def attack_in(self, action: Action[Fighter]) -> Attack | None:
        return None if action.target is None else self.sheet.find_attack(action.kind, action.item)

    def has_claws(self) -> bool:
        return self.power_hooks.flags & CLAWS != 0

    def has_in_hand(self, attack: Attack) -> bool:
        """Whether its weapon is neither dropped nor waiting on a power.

        A power that is always on is never begun, so what bars its Discipline bars its weapon instead.
        """
        needed, hooks = attack.needs, self.power_hooks
        if needed is None:
            return attack.item != self.dropped
        barred = needed.use == ALWAYS and needed.discipline != "" and hooks.has_for(POWERS, needed.discipline)
        return not barred and needed.is_among(hooks.working)

    def can_use(self, attack: Attack, burst_rounds: int) -> bool:
        if not attack.armed:
            return not attack.claw or self.has_claws()
        if not self.has_in_hand(attack):
            return False
        needed = (attack.magazine + 1) // 2 if attack.automatic else burst_rounds if attack.burst else 1
        return not attack.ranged or self.loaded[attack.slot] >= needed

    def part_company(self) -> None:
        super().part_company()
        self.aimed_at = self.close_to = self.tackled = self.bitten = self.latched_on = None
        self.assailants = self.plans = EMPTY

    def vigour(self) -> int:
        return 100 - 100 * self.damage() // self.sheet.levels

    def trackers(self) -> list[Tracker]:
        sheet = self.sheet
        marks = [("aggravated", self.aggravated), ("lethal", self.lethal), ("bashing", self.bashing)]
        penalty = sheet.track[
            self.aggravated if self.has(power_flags.IGNORES_LESSER_WOUNDS) else self.damage()
        ]
        note = f"-{penalty}" if penalty and not self.out else ""
        fields = {mark: mark for mark, _ in reversed(marks)}
        rows = [Tracker("health", boxes(sheet.levels, marks), note, fields=fields)]
        most_willpower = max(sheet.willpower, sheet.willpower_left)
        rows.append(dots("willpower", self.willpower_left, most_willpower, "willpower_left"))
        most = max(self.blood, self.most_blood())
        if most > MOST_DOTS_SHOWN:
            rows.append(counter("blood", self.blood, most, "blood"))
        elif most:
            rows.append(dots("blood", self.blood, most, "blood"))
        if sheet.rage:
            rows.append(dots("rage", self.rage_left, max(sheet.rage, sheet.rage_left), "rage_left"))
        carried = [(at, weapon) for at, weapon in enumerate(sheet.weapons) if is_ranged(weapon)]
        return rows + [
            Tracker(weapon["name"], [], f"{self.loaded[at]}/{magazine(weapon)}") for at, weapon in carried
        ]

    def conditions(self) -> list[str]:
        raised = [self.more_strength, self.more_dexterity, self.more_stamina]
        flags = {
            self.frenzy: self.frenzied,
            "fighting_the_beast": self.urge != "",
            "prone": self.prone,
            f"aiming_{self.aim}": self.aim > 0,
            "running": self.running,
            "full_defence": self.full_defence,
            "loses_action": self.loses_action,
            "disarmed": self.dropped != "",
            f"cover:_{self.cover}": self.cover != "none",
            f"eyes:_{self.eyes}": self.eyes != "open",
            "burning": self.fire > 0,
            "in_sunlight": self.sunlight > 0,
            f"drained_of_{self.drained}": self.drained > 0,
        } | {f"{name}_+{more}": more > 0 for name, more in zip(PHYSICAL, raised, strict=True)}
        return [name for name, holds in flags.items() if holds] + super().conditions()

    def place(self) -> str:
        return f"At {self.distance} yd" if self.distance else ""

    def position(self) -> int:
        return self.distance

    def links(self) -> dict[str, Combatant | None]:
        declared = [each.target for each in self.plans if each.target and each.target.side != self.side]
        return super().links() | {
            "fight": declared[0] if declared else self.foe,
            "close": self.close_to,
            "aim": self.aimed_at if self.aim else None,
        }

    def current_traits(self) -> dict[str, int | list[str]]:
        return {"strength": self.strength(), "dexterity": self.dexterity(), "stamina": self.stamina()}

    def limits(self) -> dict[str, int]:
        sheet = self.sheet
        track = dict.fromkeys(("bashing", "lethal", "aggravated"), sheet.levels)
        return track | {
            "blood": self.most_blood(),
            "rage_left": max(sheet.rage, sheet.rage_left),
            "willpower_left": max(sheet.willpower, sheet.willpower_left),
        }

    def costs(self) -> list[int]:
        return [self.blood_spent, self.willpower_spent]

    def mishaps(self) -> list[bool]:
        return [True] if self.has_frenzied else NO_MISHAPS
