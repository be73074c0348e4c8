"""Every way that a character has of making a challenge, worked out once from the sheet."""

from typing import Final

from fracas.engine.entries import tags
from fracas.engine.entries.parts import Roll, outcomes_of
from fracas.engine.entries.power import Power
from fracas.engine.errors import fold
from fracas.engine.shapes import GearData, SheetData
from fracas.rules.larp import power_tags
from fracas.rules.larp.power_tags import CATEGORY_TAGS, HARM_TAGS
from fracas.rules.larp.traits import ABILITIES, CATEGORIES, MENTAL, NO_CATEGORY, PHYSICAL, SOCIAL

BASHING: Final = 0
LETHAL: Final = 1
AGGRAVATED: Final = 2
HARMS: Final = ["bashing", "lethal", "aggravated"]
POWER: Final = "power"
CONTEST: Final = "contest"
BLAST_RADIUS: Final = 10
# By category: the retest of a challenge that names none.
USUAL_RETESTS: Final = ["athletics", "intimidation", "leadership", ""]


class Traits:
    """A pool as a challenge reads it: the `category` bid, the `ability` that retests, and what `adds` to the count.

    The two arguments stand where the pool names none. Without a category, an Ability only adds.
    """

    def __init__(self, pool: list[str], category: int, ability: str) -> None:
        adds = list(pool)
        named = [part for part in pool if part in CATEGORIES]
        if named:
            category = CATEGORIES.index(named[0])
            adds.remove(named[0])
        skills = [part for part in pool if part in ABILITIES]
        if skills and category != NO_CATEGORY:
            ability = skills[0]
            adds.remove(ability)
        elif not ability and "auspex" in pool:
            ability = "investigation"
        self.category: Final = category
        self.ability: Final = "" if category == NO_CATEGORY else ability or USUAL_RETESTS[category]
        self.adds: Final = adds


DODGE: Final = Traits([], PHYSICAL, "dodge")


class Attack:
    """A challenge together with its weapon, which is empty for bare hands and for powers.

    `found` are its tags. It can be made only while the power that it `needs` is in force. That of a power
    has its `discipline`.
    """

    def __init__(
        self, kind: str, traits: Traits, against: Traits, found: int, weapon: GearData, ranged: bool = False
    ) -> None:
        specials: list[str] = weapon.get("specials", [])
        self.kind: Final = kind
        self.item: Final = str(weapon.get("name", ""))
        self.traits: Final = traits
        self.against: Final = against
        self.category: Final = traits.category
        self.resisted_with: Final = against.category
        self.tags: Final = found | CATEGORY_TAGS[traits.category]
        self.ranged: Final = ranged
        self.distant: Final = ranged or found & power_tags.FROM_AFAR != 0
        self.close: Final = against.category == PHYSICAL and not self.distant
        self.discipline = ""
        self.hurts: Final = kind == "strike" or kind == "shoot" or kind == "throw"
        self.needs: Power | None = None
        self.bonus: Final = int(weapon.get("bonus", 0))
        self.damage: Final = int(weapon.get("damage", 1))
        self.harm_tags: Final = HARM_TAGS[weapon.get("harm", "bashing")]
        self.on_hit: Final = outcomes_of(weapon, "on_hit", power_tags.TAGS)
        self.negatives: Final = [fold(word) for word in weapon.get("negatives", [])]
        self.speed: Final = "speed" in specials
        self.staking: Final = "staking" in specials
        self.high_caliber: Final = "high_caliber" in specials
        self.point_blank: Final = "point_blank" in specials
        self.fully_automatic: Final = "fully_automatic" in specials
        self.needs_hold: Final = "needs_hold" in specials
        self.blast: Final = "blast" in specials
        self.blast_radius: Final = int(weapon.get("blast_radius", BLAST_RADIUS))
        self.blast_damage: Final = int(weapon.get("blast_damage", 0))
        self.spray_targets: Final = int(weapon["spray_targets"]) if "spray" in specials or self.blast else 1
        self.spray_beyond: Final = int(weapon.get("spray_beyond", 0))


def _physical(kind: str, ability: str, found: int) -> Attack:
    return Attack(kind, Traits([], PHYSICAL, ability), DODGE, found, {})


def _of_the_mind(kind: str, category: int) -> Attack:
    traits = Traits([], category, "")
    return Attack(kind, traits, traits, tags.POWER, {})


FLIGHT: Final = _physical("flee", "athletics", 0)
STRUGGLE: Final = _physical("break_free", "brawl", 0)
FEAT: Final = _physical("physical_challenge", "athletics", 0)
MIND: Final = _of_the_mind("mental_challenge", MENTAL)
CHARM: Final = _of_the_mind("social_challenge", SOCIAL)
FISTS: Final = _physical("strike", "brawl", tags.ATTACK | tags.CLOSE | tags.UNARMED)
GRAPPLE: Final = _physical("grapple", "brawl", tags.ATTACK | tags.CLOSE | tags.GRAPPLE)
# By a weapon's type: its action, its retest and its manner.
USES: Final = {
    "melee": ("strike", "melee", tags.CLOSE | tags.MELEE),
    "firearm": ("shoot", "firearms", tags.RANGED),
    "thrown": ("throw", "athletics", tags.RANGED),
    "unarmed": ("strike", "brawl", tags.CLOSE | tags.UNARMED),
}
MAKES: Final = {"wooden": power_tags.WOODEN, "silver": power_tags.SILVER, "blast": power_tags.BLAST}


def attack_with(weapon: GearData) -> Attack:
    kind, ability, manner = USES[weapon["type"]]
    traits = Traits([str(part) for part in weapon.get("pool", [])], PHYSICAL, ability)
    return Attack(kind, traits, DODGE, tags.ATTACK | manner | _make(weapon), weapon, manner == tags.RANGED)


def _make(weapon: GearData) -> int:
    """The tags of what it is made of. A melee weapon that does lethal damage is a blade, unless it is of wood."""
    found = 0
    for special in weapon.get("specials", []):
        found |= MAKES.get(special, 0)
    if weapon["type"] == "melee" and weapon.get("harm") == "lethal" and not found & power_tags.WOODEN:
        found |= power_tags.BLADE
    return found | power_tags.FLAMING if weapon.get("harm") == "fire" else found


def attacks_of(spec: SheetData) -> list[Attack]:
    return [attack_with(weapon) for weapon in spec["weapons"]] + [FISTS, GRAPPLE]


def challenge_of(roll: Roll, found: int, by_touch: bool) -> Attack:
    """A power's roll, with its tags, or with none a contest called by hand.

    Only what is set against Physical Traits can be a shot.
    """
    traits = Traits(roll.pool, NO_CATEGORY, "")
    resisted_with = Traits(roll.against, NO_CATEGORY, "").category
    retest = DODGE.ability if resisted_with == PHYSICAL else traits.ability
    against = Traits(roll.against + [str(roll.difficulty)] * bool(roll.difficulty), NO_CATEGORY, retest)
    if not found:
        return Attack(CONTEST, traits, against, 0, {})
    shot = resisted_with == PHYSICAL and not by_touch and not found & power_tags.FROM_AFAR
    attack = Attack(POWER, traits, against, found & ~tags.TARGET, {}, shot)
    attack.discipline = roll.discipline
    return attack
