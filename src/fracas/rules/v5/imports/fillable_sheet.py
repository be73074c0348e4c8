"""A character from the form fields of Nerdbert's fillable sheet, which Progeny also fills in."""

import re
from collections import Counter
from typing import Any

from fracas.engine.drafts import Draft
from fracas.engine.errors import fold
from fracas.engine.shapes import Json
from fracas.rules.importing import book_of
from fracas.rules.v5.imports.common import is_thin, take_lineage, take_merits, take_tracks
from fracas.rules.v5.traits import ATTRIBUTES, DISCIPLINES, SKILLS

SHORT_SKILLS = ("athletics", "brawl", "craft", "drive", "larceny", "melee", "stealth", "survival")
ROWS = {
    **{
        name: name[: 3 if name in (*ATTRIBUTES, *SHORT_SKILLS) else 4].title() for name in ATTRIBUTES + SKILLS
    },
    **{"firearms": "Fri", "animal_ken": "AniKen"},
}
SPECIALTIES = {
    **{name: ROWS[name] for name in SKILLS},
    **{"firearms": "Fir", "leadership": "Lea", "stealth": "Stea", "streetwise": "Stree"},
}
MOST_BOXES = 15
DISCIPLINE_BLOCKS = 6
POWERS_A_BLOCK = 5
MERIT_LINES = 21
# The captions of the boxes that have several states.
FILLED, SLASH, CROSS = " ", "/", "X"


def recognises(form: Any) -> bool:
    return isinstance(form, dict) and all(key in form for key in ("Str-1", "Com-1", "Res-1", "Disc1"))


def read(form: Json) -> list[Draft]:
    draft = Draft({"name": _text(form, "Name") or None})
    draft.take("traits", {name: dots for name, row in ROWS.items() if (dots := _dots(form, row))})
    if "traits" not in draft.entry:
        draft.skipped = "no dots are filled in on this sheet. Fill it in, and save it with its fields"
        return [draft]
    written = ",".join(_text(form, f"spec{row}") for row in SPECIALTIES.values())
    draft.take("specialties", [name.strip() for name in re.split("[,;]", written) if name.strip()])
    _take_disciplines(draft, form)
    lines = (f"Merit{number}" for number in range(1, MERIT_LINES + 1))
    take_merits(draft, {name: _dots(form, line) for line in lines if (name := _name_in(_text(form, line)))})
    _take_blood(draft, form)
    take_tracks(draft, _dots(form, "Health") or None, _dots(form, "WP") or None)
    for row, prefix in (("dmg", ""), ("cWill", "willpower_")):
        draft.take(f"{prefix}superficial", _marks(form, row)[SLASH] or None)
        draft.take(f"{prefix}aggravated", _marks(form, row)[CROSS] or None)
    if _text(form, "PC_Notes"):
        draft.not_understood.append("the Notes (add any weapons, armour or powers that are written there)")
    return [draft]


def _text(form: Json, key: str) -> str:
    value = form.get(key)
    return value.strip() if isinstance(value, str) else ""


def _dots(form: Json, row: str) -> int:
    """The last box that is ticked, since some people tick no other."""
    return max((box for box in range(1, MOST_BOXES + 1) if form.get(f"{row}-{box}") is True), default=0)


def _marks(form: Json, row: str) -> Counter[str]:
    return Counter(str(form.get(f"{row}-{box}")) for box in range(1, MOST_BOXES + 1))


def _take_disciplines(draft: Draft, form: Json) -> None:
    """A long list runs on into another block, and rituals may have one with no dots."""
    ratings: Counter[str] = Counter()
    powers = []
    for block in (f"Disc{number}" for number in range(1, DISCIPLINE_BLOCKS + 1)):
        title, dots = _text(form, block), _dots(form, block)
        lines = (_text(form, f"{block}_Ability{line}") for line in range(1, POWERS_A_BLOCK + 1))
        named = list(filter(None, map(_name_in, lines)))
        powers += named
        if title and dots:
            name = _discipline(title.removesuffix("(cont.)").strip())
            ratings[name] = ratings[name] + dots if title.endswith("(cont.)") else max(ratings[name], dots)
        elif dots:
            draft.not_understood.append(f"{dots} dots of a Discipline that has no name")
        elif title and not named:
            draft.not_understood.append(f"{title} (no dots are filled in)")
    draft.take("disciplines", dict(ratings))
    draft.take("powers", list(dict.fromkeys(powers)))


def _discipline(title: str) -> str:
    squeezed = fold(title).replace(" ", "")
    return next((name for name in DISCIPLINES if name.replace("_", "") == squeezed), title)


def _name_in(text: str) -> str:
    """That of the power or Merit with which a line begins. The sheet's menu puts a level first, as in `2* : `."""
    head = re.split(r"[:(\r\n]|//| [-\u2013—] ", re.sub(r"^\d\*? ?[:.)-]? ", "", text[:200]))[0]
    words = head.split()
    # "Prowess adds damage" is Prowess, but "Prowess From Pain" is another power.
    ends = [at for at in range(len(words), 0, -1) if at == len(words) or not words[at][0].isupper()]
    names = (" ".join(words[:end]).rstrip(",.;") for end in ends)
    return next(filter(book_of("v5").key_of, names), " ".join(words))


def _take_blood(draft: Draft, form: Json) -> None:
    """The field beside "Generation" is called `Title`."""
    clan = _text(form, "Clan")
    if fold(clan) in ("ghoul", "mortal"):
        draft.take("kind", fold(clan))
        return
    draft.take("kind", "vampire")
    take_lineage(draft, clan, _text(form, "Title"))
    draft.take("blood_potency", _dots(form, "BloodPotency") or (0 if is_thin(draft) else None))
    draft.take("humanity", _marks(form, "Humanity")[FILLED] or None)
    draft.take("stains", _marks(form, "Humanity")[SLASH] or None)
    draft.take("hunger", _dots(form, "dH") or None)
    if "hunger" not in draft.entry:
        draft.warnings.append("No Hunger is marked, so it is 1.")
