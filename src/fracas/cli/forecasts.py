"""`fracas simulate`."""

from pathlib import Path

from rich.console import Console
from rich.text import Text

import fracas
from fracas.api.forecasts import stories
from fracas.cli import drawing
from fracas.cli.flags import FILE_HELP, Parser, blaming_flags, pairs
from fracas.cli.sources import open_source
from fracas.engine.combatant import Spec
from fracas.engine.errors import FracasError
from fracas.engine.schema import STYLES
from fracas.files.text import write_whole
from fracas.forecast import changes, page, summary
from fracas.forecast.verdict import percent


def add_work(parser: Parser, fights_help: str) -> None:
    parser.add_argument("file", metavar="FILE", help=FILE_HELP)
    parser.add_argument("--fights", metavar="N", help=fights_help)
    parser.add_argument("--jobs", metavar="N", help="processes to use (default: every core)")
    parser.add_common(rolls=True)


def run_simulate(parser: Parser) -> None:
    add_work(parser, "how many to play (default: 10000)")
    parser.add_argument(
        "--precision", type=float, metavar="P", help="play until each chance is within P, as 0.01"
    )
    parser.add_argument(
        "--show", choices=["typical", "worst"], help="also tell one of the fights, turn by turn"
    )
    parser.add_argument("--html", metavar="FILE", type=Path, help="also write the report as one web page")
    parser.add_argument("--tactics", action="append", default=[], metavar="WHO=STYLE", help=", ".join(STYLES))
    given, _ = parser.read()
    source = open_source(given.file)
    for who, style in pairs(given.tactics).items():
        if isinstance(source, fracas.Fight):
            raise FracasError("--tactics needs an encounter, not a saved fight.")
        source = fracas.load(changes.apply(source._ruleset, source._spec, f"{who} style={style}"))
    if given.show and isinstance(source, fracas.Fight):
        raise FracasError("--show needs an encounter, not a saved fight.")
    with blaming_flags(), drawing.progress_bar("Fighting") as progress:
        report = fracas.simulate(
            source,
            fights=given.fights,
            precision=given.precision,
            seed=given.seed,
            jobs=given.jobs,
            progress=progress,
        )
    if given.show and isinstance(source, fracas.Encounter):
        report["shown"] = fracas.retell(source, report["seed"], report[f"{given.show}_fight"])
    if given.html:
        write_whole(given.html, page.page(report, stories(source, report)))
    if given.json:
        return drawing.print_json(report)
    out = drawing.console()
    show_report(out, report)
    drawing.tell(out, report.get("shown", {}).get("story", []))
    return None


def show_report(out: Console, report: Spec) -> None:
    out.print(Text(report["name"], "bold"), Text(summary.method(report), "dim"), sep="\n")
    out.print(f"\n{report['verdict']}\n")
    show_chances(out, report)
    headings, rows = summary.fortunes(report)
    table = drawing.grid(*headings, left=2)
    for row in rows:
        table.add_row(*row)
    out.print("", table, sep="")
    out.print(Text(f"\n{summary.length(report)}", "bold"))
    spread = summary.lengths(report)
    out.print(drawing.bars(((label, share, "") for label, share in spread.items()), max(spread.values())))
    out.print(Text("\n" + "\n".join(summary.assumptions(report)), "dim"))


def show_chances(out: Console, report: Spec) -> None:
    rows = [
        (side, share, " to ".join(map(percent, report["intervals"][side])))
        for side, share in report["wins"].items()
    ]
    out.print(drawing.bars(rows + [("undecided", report["undecided"], "")] * (report["undecided"] > 0)))
