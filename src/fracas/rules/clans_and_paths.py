"""What the editions before the fifth have in common: the thirteen clans, and the paths of blood magic."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fracas.engine.entries import codes
from fracas.engine.errors import Path, find, fold, misspelt
from fracas.engine.fields import Choice, Field, Group, Many, Number, Text
from fracas.engine.shapes import SheetData

CLANS = [
    *["assamite", "brujah", "follower_of_set", "gangrel", "giovanni", "lasombra", "malkavian"],
    *["nosferatu", "ravnos", "toreador", "tremere", "tzimisce", "ventrue"],
]
CAITIFF = "caitiff"
# The first of each Discipline is the one that most of its users begin with.
PATHS = {
    **dict.fromkeys(
        ("path_of_blood", "lure_of_flames", "movement_of_the_mind", "hands_of_destruction"), "thaumaturgy"
    ),
    **dict.fromkeys(("sepulchre_path", "bone_path", "ash_path"), "necromancy"),
}
PATH_NAMES = {
    **{f"the {fold(path)}": path for path in PATHS},
    **{"blood": "path_of_blood", "flames": "lure_of_flames", "lure of the flames": "lure_of_flames"},
    **{"movement": "movement_of_the_mind", "hands": "hands_of_destruction"},
    **dict.fromkeys(("sepulchre", "sepulcher", "sepulcher path"), "sepulchre_path"),
    **{"bone": "bone_path", "ash": "ash_path"},
}
# Amounts go by these names, so no Discipline can have one.
RATINGS = ("willpower", "generation", "humanity", "blood", "wounds", codes.MARGIN, codes.AMOUNT, codes.SPENT)


@dataclass(frozen=True)
class Clan(Choice):
    """An antitribu is of the parent clan. A bloodline is kept as it is written, and a slip is refused."""

    def read(self, value: Any, path: Path) -> str:
        written = Text(self.key).read(value, path)
        name = re.sub(r"^clan | antitribu$", "", fold(written))
        is_ours = not name or name in self.other_names or find(name, self.choices)
        return super().read(name, path) if is_ours or misspelt(name, self.choices) else written


CLAN = Clan(
    "clan",
    "Brings the clan's weakness.",
    [*CLANS, CAITIFF],
    other_names={
        **dict.fromkeys(("assamites", "banu haqim"), "assamite"),
        **dict.fromkeys(("followers of set", "setite", "setites"), "follower_of_set"),
        **dict.fromkeys(("city gangrel", "country gangrel"), "gangrel"),
        **dict.fromkeys(("pander", "panders"), CAITIFF),
    },
)


def lineage_fields(disciplines: Sequence[str], traits: Sequence[str] = ()) -> list[Field]:
    """`traits` are the sheet's other ratings, whose names no Discipline or path may take."""
    taken = {fold(name): "That name has another meaning on a sheet." for name in (*traits, *RATINGS)}
    return [
        CLAN,
        Group(
            "disciplines",
            "Dots in each Discipline. One that is not listed may be given too.",
            [Number(name) for name in disciplines],
            "Discipline",
            default={},
            others=Number("discipline"),
            hints=taken | {fold(name): "Put it under 'paths'." for name in PATHS},
        ),
        Group(
            "paths",
            "Dots in each path of Thaumaturgy or Necromancy. One that is not listed may be given too.",
            [Number(name, high=5) for name in PATHS],
            "path",
            others=Number("path", high=5),
            other_names=PATH_NAMES,
            hints={name: hint for name, hint in taken.items() if name not in PATH_NAMES}
            | {fold(name): "Put it under 'disciplines'." for name in disciplines},
        ),
        Many("merits", "Merits and Flaws, by name."),
    ]


def path_ratings(sheet: SheetData) -> dict[str, int]:
    """The dots of Disciplines and paths.

    A Discipline has at least those of its best path. Its usual first path has the Discipline's, unless the sheet
    rates that path, or another that has as many.
    """
    named: dict[str, int] = sheet.get("paths", {})
    dots: dict[str, int] = sheet["disciplines"] | named
    for discipline in dict.fromkeys(PATHS.values()):
        own = [path for path, of in PATHS.items() if of == discipline]
        rating = max(dots.get(name, 0) for name in (discipline, *own))
        if rating:
            dots[discipline] = rating
            if all(
                level < min(rating, 5) for path, level in named.items() if path in own or path not in PATHS
            ):
                dots.setdefault(own[0], rating)
    return dots


def bloodline(sheet: SheetData) -> list[str]:
    """The sheet's clan, if it is one whose weakness has no rule."""
    clan = sheet.get("clan", CAITIFF)
    return [] if clan in CLAN.choices or sheet["kind"] != "vampire" else [clan]
