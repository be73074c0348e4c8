"""`fracas compare` and `fracas balance`."""

from pathlib import Path

from rich.padding import Padding
from rich.text import Text

import fracas
from fracas.api.forecasts import with_change
from fracas.cli import drawing
from fracas.cli.flags import Parser, blaming_flags, check_new
from fracas.cli.forecasts import add_work, with_tactics
from fracas.cli.sources import open_encounter
from fracas.files.documents import to_yaml
from fracas.files.text import write_whole
from fracas.forecast import changes, summary
from fracas.forecast.balance import AIMS, MOST_OFFERS
from fracas.forecast.results import BalanceResult
from fracas.forecast.verdict import percent, span


def run_compare(parser: Parser) -> None:
    add_work(parser, "how many to play of each (default: 10000)")
    parser.add_argument(
        "changes", nargs="*", metavar="CHANGE", help=f"another encounter file, or such as {changes.EXAMPLES}"
    )
    given, _ = parser.read()
    original = with_tactics(open_encounter(given.file), given.tactics)
    variants = {
        change: with_tactics(open_encounter(change), given.tactics)
        if _is_encounter(change)
        else with_change(original, change)
        for change in given.changes
    }
    with blaming_flags(), drawing.progress_bar("Fighting") as progress:
        result = fracas.compare(
            original, variants, fights=given.fights, seed=given.seed, jobs=given.jobs, progress=progress
        )
    if given.json:
        return drawing.print_json(result)
    out = drawing.console()
    out.print(Text(result["name"], "bold"), Text(summary.pairing(result), "dim"), sep="\n")
    headings, rows = summary.differences(result)
    drawing.figures(out, headings, rows)
    return None


def _is_encounter(change: str) -> bool:
    return change.lower().endswith((".yaml", ".yml", ".json")) or change in fracas.examples()


def run_balance(parser: Parser) -> None:
    add_work(parser, "fresh fights that confirm each offer (default: 4000)")
    parser.add_argument("--side", metavar="SIDE", help="whose chance to set (default: the players')")
    parser.add_argument(
        "--win", type=float, default=0.75, metavar="P", help="the chance wanted (default: 0.75)"
    )
    parser.add_argument(
        "--tolerance", type=float, default=0.04, metavar="P", help="how near will do (default: 0.04)"
    )
    parser.add_argument(
        "--aim",
        default="usual",
        metavar="AT",
        help="which chance: usual, low (the foes play their best) or high (the side does)",
    )
    parser.add_argument(
        "--pin",
        action="append",
        default=[],
        metavar="X",
        help="keep FOE, count, ratings, TRAIT or FOE.TRAIT; repeat it",
    )
    parser.add_argument("--write", metavar="STEM", help="save the offers as STEM-1.yaml and so on")
    given, _ = parser.read()
    encounter = with_tactics(open_encounter(given.file), given.tactics)
    files = _files(given.write) if given.write else []
    work = {"fights": given.fights, "seed": given.seed, "jobs": given.jobs}
    with blaming_flags(), drawing.progress_bar("Searching") as progress:
        result = fracas.balance(
            encounter,
            given.side,
            given.win,
            pins=given.pin,
            tolerance=given.tolerance,
            aim=given.aim,
            progress=progress,
            **work,
        )
    for number, offer in enumerate(result["offers"] if files else []):
        offer["file"] = str(files[number])
        write_whole(files[number], to_yaml(offer["encounter"]))
    if given.json:
        drawing.print_json(result)
    else:
        _show_offers(result)


def _files(stem: str) -> list[Path]:
    files = [Path(f"{stem.removesuffix('.yaml')}-{number + 1}.yaml") for number in range(MOST_OFFERS)]
    for file in files:
        check_new("--write", file)
    return files


def _show_offers(result: BalanceResult) -> None:
    out = drawing.console()
    chance = percent(result["original"]) + AIMS[result["aim"]]
    out.print(f"As it stands, {result['side']} win {chance}. {result['verdict']}")
    for number, offer in enumerate(result["offers"], 1):
        note = f"{span(offer['interval'])}, on {offer['fights']:,} fresh fights"
        if "file" in offer:
            note += f", in {offer['file']}"
        out.print(Text.assemble((f"\n{number}. {percent(offer['win'])}  ", "bold"), (note, "dim")))
        out.print(Padding("\n".join(offer["changes"] or ["No change."]), (0, 0, 0, 3), expand=False))
