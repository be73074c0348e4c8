"""`fracas plan`."""

from pathlib import Path

from rich.padding import Padding
from rich.text import Text

import fracas
from fracas.cli import drawing
from fracas.cli.flags import Parser, blaming_flags, check_new
from fracas.cli.forecasts import add_work, open_with_tactics
from fracas.files.documents import to_yaml
from fracas.files.text import write_whole
from fracas.forecast.results import PlanResult
from fracas.forecast.verdict import span


def run_plan(parser: Parser) -> None:
    add_work(parser, "fresh fights that confirm the plan; fewer also shorten the search (default: 5000)")
    parser.add_argument("--side", metavar="SIDE", help="whose plan to find (default: the players')")
    parser.add_argument("--write", metavar="STEM", help="save the encounter, with the plan, as STEM.yaml")
    given, _ = parser.read()
    source = open_with_tactics(given.file, given.tactics)
    file = Path(f"{given.write.removesuffix('.yaml')}.yaml") if given.write else None
    if file:
        check_new("--write", file)
    with blaming_flags(), drawing.progress_bar("Planning") as progress:
        result = fracas.plan(
            source, given.side, fights=given.fights, seed=given.seed, jobs=given.jobs, progress=progress
        )
    if file:
        write_whole(file, to_yaml(result["encounter"]))
        result["file"] = str(file)
    if given.json:
        drawing.print_json(result)
    else:
        _show(result)


def _show(result: PlanResult) -> None:
    out = drawing.console()
    out.print(Text(result["verdict"]))
    if result["tactics"]:
        out.print(Padding(Text("\n".join(result["plan"]), "bold"), (1, 0, 1, 3), expand=False))
        out.print(
            drawing.bars([("As it stands", result["original"], ""), ("With the plan", result["win"], "")])
        )
    method = f"{span(result['interval'])}, on {result['fights']:,} fresh fights, seed {result['seed']}."
    out.print(Text(f"\n{method}", "dim"))
    if "file" in result:
        out.print(Text(f"Wrote {result['file']}"), soft_wrap=True)
