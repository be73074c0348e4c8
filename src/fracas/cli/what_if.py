"""`fracas compare` and `fracas balance`."""

from pathlib import Path

from rich.text import Text

import fracas
from fracas.cli import drawing
from fracas.cli.flags import Parser, blaming_flags
from fracas.cli.forecasts import add_work
from fracas.engine.combatant import Spec
from fracas.engine.errors import FracasError
from fracas.files.documents import to_yaml
from fracas.files.text import write_whole
from fracas.forecast import changes, summary
from fracas.forecast.verdict import percent


def run_compare(parser: Parser) -> None:
    add_work(parser, "how many to play of each (default: 10000)")
    parser.add_argument(
        "changes", nargs="*", metavar="CHANGE", help=f"another encounter file, or such as {changes.EXAMPLES}"
    )
    given, _ = parser.read()
    original = fracas.load(given.file)
    variants = {
        change: change if _is_encounter(change) else changes.apply(original._ruleset, original._spec, change)
        for change in given.changes
    }
    with blaming_flags(), drawing.progress_bar("Fighting") as progress:
        result = fracas.compare(
            original, variants, fights=given.fights, seed=given.seed, jobs=given.jobs, progress=progress
        )
    if given.json:
        return drawing.print_json(result)
    out = drawing.console()
    out.print(Text(result["name"], "bold"), Text(summary.pairing(result), "dim"), "", sep="\n")
    headings, rows = summary.differences(result)
    table = drawing.grid(*headings)
    for row in rows:
        table.add_row(*row)
    out.print(table)
    return None


def _is_encounter(change: str) -> bool:
    return change.endswith((".yaml", ".yml", ".json")) or change in fracas.examples()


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
        "--pin", action="append", default=[], metavar="X", help="keep FOE, count, ratings, TRAIT or FOE.TRAIT"
    )
    parser.add_argument("--write", metavar="STEM", help="save the offers as STEM-1.yaml and so on")
    given, _ = parser.read()
    if given.write and (
        taken := next(Path(given.write).parent.glob(f"{Path(given.write).name}-[123].yaml"), None)
    ):
        raise FracasError(f"{taken} already exists. Use another name.")
    work = {"fights": given.fights, "seed": given.seed, "jobs": given.jobs}
    with blaming_flags(), drawing.progress_bar("Searching") as progress:
        result = fracas.balance(
            given.file,
            given.side,
            given.win,
            pins=given.pin,
            tolerance=given.tolerance,
            progress=progress,
            **work,
        )
    for number, offer in enumerate(result["offers"] if given.write else [], 1):
        offer["file"] = f"{given.write}-{number}.yaml"
        write_whole(Path(offer["file"]), to_yaml(offer["encounter"]))
    if given.json:
        drawing.print_json(result)
    else:
        _show_offers(result)


def _show_offers(result: Spec) -> None:
    out = drawing.console()
    out.print(f"As it stands, {result['side']} win about {result['original']:.0%}. {result['verdict']}")
    for number, offer in enumerate(result["offers"], 1):
        low, high = map(percent, offer["interval"])
        note = f"{low} to {high}, on {offer['fights']:,} fresh fights" + f", in {offer.get('file')}" * (
            "file" in offer
        )
        out.print(Text.assemble((f"\n{number}. {percent(offer['win'])}  ", "bold"), (note, "dim")))
        out.print("\n".join(f"   {line}" for line in offer["changes"] or ["No change."]))
