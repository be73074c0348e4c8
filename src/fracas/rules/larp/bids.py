"""One side of a challenge: the Trait at stake, and all that it counts for."""

from typing import Final

from fracas.engine.choices import Action
from fracas.engine.pool import Pool
from fracas.rules.larp import dice
from fracas.rules.larp.fighter import Fighter
from fracas.rules.larp.sheet import BRUISED, WOUNDED
from fracas.rules.larp.state import Combat
from fracas.rules.larp.traits import PHYSICAL, SPEED, STRENGTH, STYLES
from fracas.rules.larp.weapons import Attack

POTENCE: Final = "potence"
COVER: Final = {"none": 0, "some": 1, "good": 2, "total": 2}
PLAIN: Final[Action[Fighter]] = Action("defend")


class Bid:
    """`attack` is None for someone who only defends."""

    def __init__(self, who: Fighter, category: int, attack: Attack | None, action: Action[Fighter]) -> None:
        self.who: Final = who
        self.category: Final = category
        self.attack: Final = attack
        self.action: Final = action
        self.ability = action.extra("ability") or (attack.ability if attack is not None else "dodge")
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

    def name(self, taken: list[str]) -> None:
        """Settle the Trait word, other than those `taken` by this character's other bids, and its style."""
        who = self.who
        words = who.words(self.category)
        for word in taken:
            if word in words:
                words.remove(word)
        close = self.category == PHYSICAL and (self.attack is None or not self.attack.ranged)
        wanted = self.action.extra("trait")
        intense = close and who.sheet.potence >= 4 and POTENCE not in taken
        if wanted in words:
            self.word = wanted
        elif intense and (wanted == POTENCE or self.action.extra("style") != SPEED):
            self.word = POTENCE
        else:
            style = self.action.extra("style") or self._best_style(close)
            fitting = [word for word in words if STYLES.get(word, "") == style]
            self.word = (fitting + words + [""])[0]
        if self.category == PHYSICAL:
            said = STRENGTH if self.word == POTENCE else self.action.extra("style")
            self.style = said or (STYLES.get(self.word, "") if wanted else "") or self._best_style(close)
            if self.style == STRENGTH and not close:
                self.style = ""
        level = who.sheet.potence if self.style == STRENGTH else who.speed() if self.style == SPEED else 0
        self.might = self.style == STRENGTH and level >= 2
        self.bomb = self.bomb or level >= 3
        self.wins_ties = self.wins_ties or level >= 5

    def _best_style(self, close: bool) -> str:
        strength = self.who.sheet.potence if close else 0
        if self.who.speed() >= 3 and self.who.speed() > strength:
            return SPEED
        return STRENGTH if strength else ""

    def at_risk(self) -> int:
        """The Traits that a loss would cost."""
        return self.stakes - (self.word == POTENCE)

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
        count.base("traits", who.traits(self.category))
        if self.attack is not None:
            count.add(self.attack.item, self.attack.bonus)
        if self._is_specialised() and who.ability(self.ability) > 0:
            count.add("specialty", 1)
        count.add("steps", -self.steps)
        count.add("cover", self.cover)
        if for_a_tie and who.penalty() >= BRUISED:
            count.add("wounds", -1)
        return count.close(0)


def lose(scene: Combat, bid: Bid) -> None:
    who = bid.who
    lost = min(bid.at_risk(), who.traits(bid.category))
    if lost:
        if bid.style == STRENGTH:
            who.strength_lost += lost
        lose_traits(scene, who, bid.category, lost, bid.word)


def lose_traits(scene: Combat, who: Fighter, category: int, lost: int, first: str) -> None:
    words = who.words(category)
    if first in words:
        words.remove(first)
        words.append(first)
    unnamed = who.traits(category) - len(words)
    named = words[::-1][: max(int(first in words), lost - unnamed)]
    who.lost_words = who.lost_words + named
    who.set_traits(category, who.traits(category) - lost)
    if scene.table.narrating:
        what = "lost_named" if len(named) == lost else "lost_trait" if lost == 1 else "lost_traits"
        scene.table.tell(what, who, amount=lost, detail=" and ".join([word.title() for word in named]))
