"""Whether one of our default rulings decides a fight.

Each is screened on a few fights, with the prices that tactics have already. Only a wide gap is played in earnest.
"""

import math
from collections.abc import Callable

from fracas.engine.ruleset import Ruleset, Ruling
from fracas.engine.shapes import EncounterData
from fracas.forecast import workers
from fracas.forecast.results import DecidingRuling
from fracas.forecast.workers import BatchRequest, Workers

# A ruling decides a fight if its other reading moves the chance of winning by this much.
DECIDING = 0.2
# A forecast of fewer fights is too rough to tell.
FEWEST_FIGHTS = 200
LOOKS = (20, 40, 80, 160)
# The screening stops once the gap is this many standard errors short of deciding.
DOUBT = 1.3
CONFIRMING_FIGHTS = 400


def deciding(
    ruleset: Ruleset,
    encounter: EncounterData,
    side: str,
    share: float,
    seed: int,
    pool: Workers,
    on_batch: Callable[[], None],
) -> list[DecidingRuling]:
    """Of those that the encounter leaves at their default, given the `share` that the side wins under them."""
    defaults = {each.key: each.default for each in ruleset.option_fields}
    found: list[DecidingRuling] = []
    for ruling in ruleset.rulings:
        is_default = encounter["options"].get(ruling.option) == defaults[ruling.option]
        if (
            is_default
            and ruling.could_matter(encounter)
            and _shows(encounter, ruling, side, share, seed, pool)
        ):
            other = encounter.copy()
            other["options"] = encounter["options"] | {ruling.option: ruling.other}
            wins, size = 0, workers.batch_size(encounter)
            for batch in pool.fill(workers.batches(workers.matchup(other), seed, CONFIRMING_FIGHTS, size)):
                wins += batch["winners"].count(side)
                on_batch()
            win = wins / CONFIRMING_FIGHTS
            if abs(win - share) >= DECIDING:
                found.append(
                    {"option": ruling.option, "value": ruling.other, "reading": ruling.phrase, "win": win}
                )
    return sorted(found, key=lambda each: -abs(each["win"] - share))


def _shows(
    encounter: EncounterData, ruling: Ruling, side: str, share: float, seed: int, pool: Workers
) -> bool:
    matchup = workers.matchup(encounter, unpriced_options={ruling.option: ruling.other})
    wins = played = 0
    for fights in LOOKS:
        for batch in pool.fill([BatchRequest(matchup, seed, played, fights - played)]):
            wins, played = wins + batch["winners"].count(side), fights
        rough = (wins + 1) / (played + 2)
        gap, error = abs(wins / played - share), math.sqrt(rough * (1 - rough) / played)
        if gap + DOUBT * error < DECIDING:
            return False
        if gap - 2 * DOUBT * error > DECIDING:
            break
    return True


def sentence(ruling: DecidingRuling, side: str) -> str:
    value = str(ruling["value"]).lower()
    return (
        f"A ruling of ours decides much of this: if {ruling['reading']} ({ruling['option']}: {value}), "
        f"{side} win about {ruling['win']:.0%}."
    )
