"""A forecast in plain words."""

from collections.abc import Sequence

from fracas.engine.prose import listed
from fracas.forecast.results import Averages, Fate, Figures

# The least chance of winning that earns each phrase.
PHRASES = [
    (0.95, "A walkover for {side}"),
    (0.8, "A likely win for {side}"),
    (0.6, "The odds favour {side}"),
    (0.4, "An even fight for {side}"),
    (0.2, "The odds are against {side}"),
    (0.05, "A desperate fight for {side}"),
    (0.0, "All but hopeless for {side}"),
]
FATES: dict[Fate, str] = {"death": "dies", "torpor": "ends in torpor", "falls": "falls"}
ROUNDING = 1e-11
WORTH_A_WARNING = 0.01


def percent(share: float) -> str:
    """Never 0% or 100% for something that only rounds to it."""
    if 0 < share < 0.001 or 0.999 < share < 1 - ROUNDING:
        return "<0.1%" if share < 0.5 else ">99.9%"
    return f"{share:.1%}"


def span(interval: Sequence[float]) -> str:
    """`61.2% to 63.1%`."""
    return " to ".join(map(percent, interval))


def players_side(report: Figures) -> str:
    """With no players, the side that wins most."""
    sides = (each["side"] for each in report["combatants"].values() if each["player"])
    return next(sides, None) or max(report["wins"], key=report["wins"].__getitem__)


def verdict(report: Figures, caveats: Sequence[str] = ()) -> str:
    """The `caveats` come straight after the chance, which they qualify."""
    players = {name: each for name, each in report["combatants"].items() if each["player"]}
    side = players_side(report)
    if report["undecided"] > 0.5:
        return " ".join([f"Nobody wins {percent(report['undecided'])} of these fights.", *caveats])
    share = report["wins"].get(side, 0.0)
    phrase = next(phrase for least, phrase in PHRASES if share >= least).format(side=side)
    dies = report["any_player"]["dies"]
    toll = f"Some player character dies in {percent(dies)} of fights." * (
        len(players) > 1 and dies >= WORTH_A_WARNING
    )
    return " ".join(
        filter(None, [f"{phrase}, who win {percent(share)} of the time.", *caveats, toll, _danger(players)])
    )


def _danger(players: dict[str, Averages]) -> str:
    """Of whoever runs the greatest risk of the gravest fate."""
    for fate in FATES:
        chances = {name: each[fate] for name, each in players.items()}
        if chances and max(chances.values()) >= WORTH_A_WARNING:
            name = max(chances, key=chances.__getitem__)
            return f"{name} is most at risk, and {_risks(players[name])}."
    return "No player character is in real danger." if players else ""


def _risks(chances: Averages) -> str:
    risks = {fate: chances[fate] for fate in FATES if chances[fate] >= WORTH_A_WARNING}
    if chances["falls"] - chances["death"] - chances["torpor"] < WORTH_A_WARNING and len(risks) > 1:
        risks.pop("falls", None)
    first, *rest = (f"{FATES[fate]} in {percent(risks[fate])}" for fate in reversed(risks))
    return listed([f"{first} of fights", *rest])
