"""The tags of a `when` or an `unless`, as words: `[defence, ranged]` is "defences against ranged attacks"."""

from collections.abc import Mapping, Sequence

from fracas.engine.entries import tags
from fracas.engine.prose import listed
from fracas.engine.shapes import PowerData

PEOPLE = "those"
EXCEPT = ", except "
# A phrase with {} qualifies the noun in hand, and any other replaces it. `noun.tag` is used in place of `tag`
# where that noun is in hand. A ruleset adds to these under `describing.tags` in its words.toml.
PHRASES = {
    "attack": "attacks",
    "defence": "defences",
    "soak": "soak rolls",
    "damage_roll": "damage rolls",
    "frenzy": "frenzy tests",
    "power": "powers",
    "bite": "bites",
    "grapple": "grapples",
    **{name: f"{name} {{}}" for name in ("physical", "social", "mental", "aggravated", "pulled")},
    "critical": "criticals",
    **{name: f"{name.title()} {{}}" for name in ("strength", "dexterity", "stamina")},
    **{name: f"{name} attacks" for name in ("unarmed", "melee", "ranged", "close")},
    **{
        f"{noun}.{name}": f"{{}} {joint} {source}"
        for noun, joint in (("defences", "against"), ("damage", "from"))
        for name, source in (
            *((manner, f"{manner} attacks") for manner in ("unarmed", "melee", "ranged", "close", "social")),
            *((each, f"{each}s") for each in ("bite", "grapple", "power")),
        )
    },
    **{name: f"{{}} involving {name}" for name in ("fire", "sunlight")},
    **{f"damage.{name}": f"{name} {{}}" for name in ("fire", "sunlight", "intangible")},
    "intangible": "intangible {}",
    "damage.critical": "{} from criticals",
    "target_vampire": "vampires",
    "target_mortal": "mortals",
    "target_held": "{} who are held",
    "target_ally": "{} on the user's side",
    f"{PEOPLE}.target_ally": "friends",
    "friends.target_ally": "{}",
}


class TagWords:
    """`known` are a ruleset's tags, and `own` its phrases. A tag that has no phrase is given in brackets."""

    def __init__(self, known: Mapping[str, int], own: Mapping[str, str]) -> None:
        self._known = known
        self._phrases = {**PHRASES, **own}

    def split(self, names: Sequence[str]) -> tuple[list[str], list[str]]:
        """Those that are about a roll or a wound, and those that are about a person."""
        people = [name for name in names if self._known[name] & tags.TARGET]
        return [name for name in names if name not in people], people

    def all_of(self, names: Sequence[str], noun: str) -> str:
        """The things of this kind that have every one of the tags."""
        worded = [name for name in names if name in self._phrases]
        for name in sorted(worded, key=lambda each: each != "defence"):
            phrase = self._phrase(name, noun)
            noun = noun if "{}" in phrase else phrase
        said = noun
        for name in reversed(worded):
            phrase = self._phrase(name, noun)
            said = phrase.format(said) if "{}" in phrase else said
        bare = [name.replace("_", " ") for name in names if name not in worded]
        return f"{said} ({' and '.join(bare)})" if bare else said

    def any_of(self, names: Sequence[str], noun: str) -> str:
        """The things of this kind that have any of the tags. A last word that they share is said once."""
        by_ending: dict[str, list[str]] = {}
        for name in names:
            said = self.all_of([name], noun)
            first, _, last = said.partition(" ")
            is_pair = last.isalpha() and first != "the"
            by_ending.setdefault(last if is_pair else said, []).extend([first] * is_pair)
        groups = [f"{listed(firsts, 'or')} {ending}".strip() for ending, firsts in by_ending.items()]
        return listed(groups, "and" if any(" or " in each for each in groups) else "or")

    def chosen(self, holder: PowerData, noun: str, toward: str = "against") -> str:
        """What its `when` picks out among things of this kind, which are done `toward` the people whom it names."""
        things, people = self.split(holder.get("when", []))
        if people and not things and not noun:
            return self.all_of(people, PEOPLE)
        return self.all_of(things, noun) + f" {toward} {self.all_of(people, PEOPLE)}" * bool(people)

    def excepted(self, holder: PowerData, noun: str, toward: str = "against") -> str:
        """What its `unless` leaves out, as a clause to follow the rest."""
        things, people = self.split(holder.get("unless", []))
        said = [self.any_of(things, noun)] * bool(things)
        said += [f"{toward} " * bool(noun) + self.any_of(people, PEOPLE)] * bool(people)
        return EXCEPT + " or ".join(said) if said else ""

    def _phrase(self, name: str, noun: str) -> str:
        return self._phrases.get(f"{noun}.{name}") or self._phrases[name]
