"""What the front page costs as a data folder fills up."""

import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import fracas
from fracas.api.fights import start_live
from fracas.chronicle import characters, views
from fracas.chronicle.draft import Draft
from fracas.engine.schema import NO_HOUSE_RULES
from fracas.store import shelf
from fracas.store.fights import Place
from fracas.store.store import Store

# Fights, and characters.
SIZES = [(50, 20), (500, 200)]
RUNS = 200


def fill(store: Store, chronicles: int, fights: int, people: int) -> None:
    """Shared evenly among the chronicles, or with none, on the shelf. Every character is a player's."""
    fight = start_live(fracas.load("v5-starter"), 1)
    sheets = [{"like": "neonate", "name": f"Neonate {n}"} for n in range(people)]
    with store.transaction():
        made = [store.chronicles.add("v5", f"Chronicle {n}", NO_HOUSE_RULES) for n in range(chronicles)]
        for at, chronicle in enumerate(made):
            draft = Draft(store, chronicle)
            characters.bring_in(draft, [characters.Arrival(each) for each in sheets[at::chronicles]], [], [])
            draft.save(store)
        if not made:
            store.shelf.add(shelf.CHARACTER, "v5", [shelf.Item(each["name"], each) for each in sheets])
        for n in range(fights):
            store.fights.add(fight, Place(made[n % chronicles].id if made else None))


def cost(rulesets: list[str]) -> Iterator[str]:
    """The median time to read and encode its data, with 50 fights and 20 characters, and ten times that."""
    for chronicles in (0, 1, 4):
        (few, few_bytes), (many, many_bytes) = (_measure(chronicles, *size) for size in SIZES)
        yield (
            f"{chronicles} chronicles: {few * 1000:.2f} ms, then {many * 1000:.2f} ms ({many / few:.2f}x);"
            f" {few_bytes:,} bytes, then {many_bytes:,} ({many_bytes / few_bytes:.2f}x)"
        )


def _measure(chronicles: int, fights: int, people: int) -> tuple[float, int]:
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        fill(store, chronicles, fights, people)
        times = []
        for _ in range(RUNS):
            began = time.perf_counter()
            text = json.dumps(views.front_page(store, 10))
            times.append(time.perf_counter() - began)
    return statistics.median(times), len(text)
