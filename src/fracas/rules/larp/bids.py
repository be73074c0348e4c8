"""One side of a challenge: the Trait at stake, and all that it counts for."""

from typing import Final

from fracas.engine.choices import YES, Action
from fracas.engine.combatant import EMPTY
from fracas.engine.entries import tags
from fracas.engine.entries.hooks import Hooks
from fracas.engine.entries.power import Power
from fracas.engine.pool import Pool
from fracas.engine.powers import attacks, durations, modifiers
from fracas.rules.larp import dice, power_flags, power_tags
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.sheet import BRUISED, WOUNDED
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import CATEGORIES, NO_CATEGORY, PHYSICAL, SOCIAL, SPEED, STRENGTH, STYLES
from fracas.rules.larp.weapons import Attack, Traits

POTENCE: Final = "potence"
COVER: Final = {"none": 0, "some": 1, "good": 2, "total": 2}
FROM_HIDING: Final = "from_hiding"
THREATENING: Final = "intimidation"
# The sources of a retest, besides Abilities and powers.
MIGHT: Final = "might"
WILLPOWER: Final = "willpower"
DARKNESS: Final = "darkness"
PLAIN: Final[Action[Fighter]] = Action("defend")


class Bid:
    """`attack` is None for someone who only defends. `chosen` are the powers that go with this one attack."""

    def __init__(self, who: Fighter, traits: Traits, attack: Attack | None, action: Action[Fighter]) -> None:
        self.who: Final = who
        self.traits: Final = traits
        self.category: Final = traits.category
        self.attack: Final = attack
        self.action: Final = action
        self.ability = action.extra("ability") or traits.ability
        self.tags = power_tags.CATEGORY_TAGS[traits.category] if attack is None else attack.tags
        if attack is not None and traits.category == SOCIAL and self.ability == THREATENING:
            self.tags |= power_tags.THREAT
        self.discipline = "" if attack is None else attack.discipline
        self.target: Fighter | None = None
        self.chosen: list[Power] = EMPTY
        self.defending = False
        self.steps = 0
        self.cover = 0
        self.word = ""
        self.style = ""
        self.bomb = False
        self.wins_ties = False
        self.might = False
        self.stakes = 2 if who.penalty() >= WOUNDED else 1
        self.retested: list[str] = []
        self.overbid = False

    def aim(self, scene: Combat, target: Fighter) -> None:
        """Say whom an attack is against, which settles the powers that go with it."""
        self.target = target
        if self.who.power_hooks.attack_powers and self.tags & tags.ATTACK:
            self.chosen = attacks.hooks_for(scene, self.who, self.action, self.found()).with_attack
        if self.who.power_hooks.flags & power_flags.EXTRA_BID and self.who.has(
            power_flags.EXTRA_BID, self.found()
        ):
            self.stakes += 1

    def meet(self, attacker: "Bid") -> None:
        """Make this a plain defence against that bid."""
        self.defending = True
        self.tags = attacker.defence_tags(self.category)
        self.target = attacker.who
        self.discipline = attacker.discipline

    def defence_tags(self, category: int) -> int:
        """Those of a defence against it, which has the manner of the attack that it meets."""
        return tags.DEFENCE | self.tags & power_tags.MET | power_tags.CATEGORY_TAGS[category]

    def can_be_called(self, word: str) -> bool:
        """Whether a power gives them this Negative Trait."""
        hooks = self.hooks()
        if not hooks.flags & power_flags.NEGATIVE_TRAIT:
            return False
        for power in hooks.working:
            for at, modifier in enumerate(power.modifiers):
                named = word in power.spec["modifiers"][at].get("grants", [])
                if named and modifier.fits(self.found()):
                    return True
        return False

    def hooks(self) -> Hooks:
        hooks = self.who.power_hooks
        for power in self.chosen:
            hooks = hooks.plus(power)
        return hooks

    def found(self) -> int:
        """All the tags that hold for it."""
        style = tags.STRENGTH if self.style == STRENGTH else power_tags.SPEED if self.style == SPEED else 0
        aimed = 0 if self.target is None else modifiers.target_tags(self.who, self.target)
        return self.tags | style | aimed | self.who.own_tags()

    def name(self, taken: list[str]) -> None:
        """Settle the Trait word, other than those `taken` by this character's other bids, and its style."""
        who = self.who
        words = who.words(self.category)
        for word in taken:
            if word in words:
                words.remove(word)
        close = self.category == PHYSICAL and (self.attack is None or not self.attack.distant)
        wanted = self.action.extra("trait")
        intense = close and who.can_bid_potence() and POTENCE not in taken
        if wanted in words:
            self.word = wanted
        elif intense and (wanted == POTENCE or self.action.extra("style") != SPEED):
            self.word = POTENCE
        elif not words:
            self.word = ""
        else:
            style = self.action.extra("style") or self._best_style(close)
            fitting = [word for word in words if STYLES.get(word, "") == style]
            self.word = (fitting + words)[0]
        if self.category == PHYSICAL:
            said = STRENGTH if self.word == POTENCE else self.action.extra("style")
            self.style = said or (STYLES.get(self.word, "") if wanted else "") or self._best_style(close)
            if self.style == STRENGTH and not close:
                self.style = ""
        self.take_grants()

    def take_grants(self) -> None:
        hooks = self.hooks()
        if hooks.flags:
            found = self.found()
            self.might = hooks.has(power_flags.MIGHT, found)
            self.bomb = self.bomb or hooks.has(power_flags.BOMB, found)
            self.wins_ties = self.wins_ties or hooks.has(power_flags.WINS_TIES, found)

    def _best_style(self, close: bool) -> str:
        if not self.who.sheet.held_powers and not self.who.in_force:
            return ""
        strength = self.who.style_rank(tags.STRENGTH) if close else 0
        if self.who.style_rank(power_tags.SPEED) > strength and not self.tags & power_tags.MENTAL_ACTION:
            return SPEED
        return STRENGTH if strength else ""

    def at_risk(self) -> int:
        """The Traits that a loss would cost."""
        return 0 if self.category == NO_CATEGORY else self.stakes - (self.word == POTENCE)

    def hand(self, scene: Combat) -> Pool:
        return dice.hand(scene.table, self.who, self.bomb)

    def edge(self) -> int:
        """On a tie the higher edge wins outright, and equal edges compare counts."""
        return self.wins_ties - (self.who.penalty() >= WOUNDED)

    def _is_specialised(self) -> bool:
        sheet = self.who.sheet
        aimed = self.action.has("called_shot") and self.ability in sheet.called_shot_specialties
        return aimed or self.ability in sheet.specialties

    def count(self, scene: Combat, for_a_tie: bool) -> Pool:
        who = self.who
        count = scene.table.pool(who, "challenge", dice.PLAIN)
        if self.category != NO_CATEGORY:
            count.base("traits", who.traits(self.category))
            if who.power_hooks.traits:
                modifiers.add_trait(scene, who, count, CATEGORIES[self.category], count.total)
        for part in self.traits.adds:
            _add_part(scene, who, count, part)
        if self.attack is not None:
            count.add(self.attack.item, self.attack.bonus)
        if self._is_specialised() and ability_left(scene, who, self.ability) > 0:
            count.add("specialty", 1)
        count.add("steps", -self.steps)
        count.add("cover", self.cover)
        if for_a_tie and who.penalty() >= BRUISED:
            count.add("wounds", -1)
        if who.power_hooks.rolls or self.chosen:
            self._add_powers(scene, count)
        target = self.target
        if target is not None and target.power_hooks.attackers and self.is_hostile():
            modifiers.hinder(
                scene, target, count, self.found() & ~power_tags.OF_THE_BEARER | target.own_tags()
            )
        return count.close(0)

    def is_hostile(self) -> bool:
        return self.tags & (tags.ATTACK | tags.POWER) != 0 and not self.tags & tags.DEFENCE

    def _add_powers(self, scene: Combat, count: Pool) -> None:
        adds = self.traits.adds
        first = adds[0] if self.category == NO_CATEGORY else CATEGORIES[self.category]
        second = adds[-1] if adds else self.ability
        count.discipline = self.discipline
        modifiers.add_to_roll(scene, self.who, self.hooks(), count, self.found(), first, second)

    def use_up(self, scene: Combat) -> None:
        """Once its challenge is over, for whatever is good for only one."""
        if scene.has_effects or self.who.power_hooks.rolls:
            self.count(scene, False).use_effects()
        if self.who.power_hooks.has_endings:
            durations.end_on(scene, self.who, power_flags.CHALLENGE)


def with_extra(action: Action[Fighter], key: str, value: str = YES) -> Action[Fighter]:
    """A copy of the action, which exact odds run many times over and so must find as it was."""
    copy = Action(action.kind, action.target, action.item)
    copy.others, copy.extras = action.others, action.extras
    return copy.add(key, value)


def _add_part(scene: Combat, who: Fighter, count: Pool, part: str) -> None:
    if part.isdecimal():
        count.base("pool", int(part))
        return
    dots = who.traits(CATEGORIES.index(part)) if part in CATEGORIES else modifiers.rating(scene, who, part)
    count.base(part, dots)
    modifiers.add_trait(scene, who, count, part, dots)


def ability_left(scene: Combat, who: Fighter, name: str) -> int:
    """The levels that have not been spent on retests."""
    levels = who.sheet.abilities.get(name, 0)
    if who.power_hooks.traits:
        levels += modifiers.trait_bonus(scene, who, name, levels)
    return levels - who.abilities_spent.count(name)


def lose(scene: Combat, bid: Bid) -> None:
    who = bid.who
    lost = min(bid.at_risk(), who.traits(bid.category))
    if lost:
        if bid.style == STRENGTH:
            who.strength_lost += lost
        lose_traits(scene, who, bid.category, lost, bid.word)


def remove_traits(who: Fighter, category: int, lost: int, first: str) -> list[str]:
    """Gives the words among them. After `first`, Traits with no word go before those with one."""
    words = who.words(category)
    if first in words:
        words.remove(first)
        words.append(first)
    unnamed = who.traits(category) - len(words)
    named = words[::-1][: max(int(first in words), lost - unnamed)]
    who.lost_words = who.lost_words + named
    who.set_traits(category, who.traits(category) - lost)
    return named


def lose_traits(scene: Combat, who: Fighter, category: int, lost: int, first: str) -> None:
    named = remove_traits(who, category, lost, first)
    if scene.table.narrating:
        what = "lost_named" if len(named) == lost else "lost_trait" if lost == 1 else "lost_traits"
        scene.table.tell(what, who, amount=lost, detail=" and ".join([word.title() for word in named]))
