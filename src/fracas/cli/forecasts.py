"""`fracas simulate`."""

import sys
from pathlib import Path

from rich.console import Console
from rich.text import Text

import fracas
from fracas.api.encounters import import_notes
from fracas.api.forecasts import stories
from fracas.cli import drawing
from fracas.cli.flags import FILE_HELP, Parser, blaming_flags, check_folder, exists, pairs
from fracas.cli.sources import open_source, print_notes
from fracas.engine.common_fields import STYLES, TACTICS
from fracas.engine.errors import FieldError, FracasError, find
from fracas.engine.fields import Many
from fracas.files.text import write_whole
from fracas.forecast import changes, page, summary
from fracas.forecast.results import Range, Report

TACTICS_HELP = (
    "such as hunters=careful, Mara=reckless,flee_at=10,attack=bite or coterie=targets=Brick,Tallow. "
    f"The styles: {', '.join(STYLES)}"
)


def add_work(parser: Parser, fights_help: str) -> None:
    parser.add_argument("file", metavar="FILE", help=FILE_HELP)
    parser.add_argument("--fights", metavar="N", help=fights_help)
    parser.add_argument("--jobs", metavar="N", help="processes to use (default: every core)")
    parser.add_argument("--tactics", action="append", default=[], metavar="WHO=HOW", help=TACTICS_HELP)
    parser.add_common(rolls=True)


def with_tactics(encounter: fracas.Encounter, orders: list[str]) -> fracas.Encounter:
    """Each order is like `hunters=careful,flee_at=10`. With no WHO it is for all."""
    spec = encounter.to_dict()
    for order in orders:
        who, _, how = order.partition("=")
        if not how or "," in who or find(who, (each.key for each in TACTICS.fields)):
            who, how = changes.EVERYONE, order
        try:
            tactics = TACTICS.read_given(_settings(how), ())
            for each in changes.named(spec["combatants"], who):
                each["tactics"] = each.get("tactics", {}) | tactics
        except FieldError as error:
            raise FracasError(f"--tactics: {error.problem}") from None
    if not orders:
        return encounter
    changed, known = fracas.load(spec), import_notes(encounter)
    print_notes([note for note in import_notes(changed) if note not in known], sys.stderr)
    return changed


def _settings(how: str) -> dict[str, str]:
    """A bare word is a style, or else one more item of the list before it, as in `targets=Brick,Tallow`."""
    lists = [each.key for each in TACTICS.fields if isinstance(each, Many)]
    settings: list[str] = []
    for word in how.split(","):
        if "=" in word:
            settings.append(word)
        elif settings and find(settings[-1].partition("=")[0], lists) and not find(word, STYLES):
            settings[-1] += f",{word}"
        else:
            settings.append(f"style={word}")
    return pairs(settings)


def open_with_tactics(name: str, orders: list[str]) -> fracas.Encounter | fracas.Fight:
    source = open_source(name)
    if isinstance(source, fracas.Encounter):
        return with_tactics(source, orders)
    if orders:
        raise FracasError("--tactics needs an encounter, not a saved fight.")
    return source


def run_simulate(parser: Parser) -> None:
    add_work(parser, "how many to play (default: 10000)")
    parser.add_argument(
        "--precision", type=float, metavar="P", help="play until each chance is within P, as 0.01"
    )
    parser.add_argument(
        "--show", choices=["typical", "worst"], help="also tell one of the fights, turn by turn"
    )
    parser.add_argument(
        "--range", action="store_true", help="also find the chance when either side plays its best"
    )
    parser.add_argument("--html", metavar="FILE", type=Path, help="also write the report as one web page")
    given, _ = parser.read()
    source = open_with_tactics(given.file, given.tactics)
    if given.show and not isinstance(source, fracas.Encounter):
        raise FracasError("--show needs an encounter, not a saved fight.")
    if given.html:
        _check_page(given.html)
    with blaming_flags(), drawing.progress_bar("Fighting") as progress:
        report = fracas.simulate(
            source,
            fights=given.fights,
            precision=given.precision,
            range=given.range,
            seed=given.seed,
            jobs=given.jobs,
            progress=progress,
        )
    shown = None
    if given.show and isinstance(source, fracas.Encounter):
        index = report["typical_fight"] if given.show == "typical" else report["worst_fight"]
        shown = fracas.retell(source, report["seed"], index)
    if given.html:
        write_whole(given.html, page.page(report, stories(source, report)))
    if given.json:
        return drawing.print_json({**report, "shown": shown} if shown else report)
    out = drawing.console()
    show_report(out, report)
    if shown:
        out.print(Text(f"\nThe {given.show} fight", "bold"))
        drawing.tell(out, shown["story"])
    if given.html:
        out.print(f"\nWrote {given.html}", soft_wrap=True)
    return None


def _check_page(path: Path) -> None:
    check_folder("--html", path)
    if exists(path) and path.suffix.lower() not in (".html", ".htm"):
        raise FracasError(f"--html: {path} exists and is not a web page. Use a name like forecast.html.")


def show_report(out: Console, report: Report) -> None:
    out.print(Text(report["name"], "bold"), Text(summary.method(report), "dim"), sep="\n")
    out.print(f"\n{report['verdict']}\n")
    show_chances(out, report)
    if "range" in report:
        _show_range(out, report["range"])
    _show_combatants(out, report)
    out.print(Text(f"\n{summary.length(report)}", "bold"))
    spread = summary.lengths(report)
    out.print(drawing.bars(((label, share, "") for label, share in spread.items()), max(spread.values())))
    out.print(Text("\n" + "\n".join(summary.assumptions(report)), "dim"))


def _show_range(out: Console, found: Range) -> None:
    out.print(Text(f"\nHow often {found['side']} win, by who plans", "bold"))
    out.print(drawing.bars([(label, share, "") for label, share in summary.range_rows(found)]))
    out.print(Text("\n".join(summary.range_plans(found))))


def _show_combatants(out: Console, report: Report) -> None:
    """Each side is a heading, since a column for it would not fit beside the figures."""
    (_, _, *headings), people = summary.combatant_table(report)
    rows = []
    for side in dict.fromkeys(row[1] for row in people):
        rows.append([side, *[""] * len(headings)])
        rows += [[f" {name}", *cells] for name, own, *cells in people if own == side]
    drawing.figures(out, ["", *headings], rows)


def show_chances(out: Console, report: Report) -> None:
    out.print(drawing.bars(summary.chances(report)))
