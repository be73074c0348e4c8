"""A forecast as one web page that needs nothing else."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from fracas.forecast import summary
from fracas.forecast.results import Range, Report
from fracas.forecast.verdict import percent
from fracas.play.view_shapes import Line

STYLE = """
body { background: #131114; color: #ece6e3; font: 17px/1.5 system-ui, sans-serif }
main { max-width: 56rem; margin: auto; padding: 1.5rem }
h1, h2 { font-family: Georgia, serif; font-weight: 500 }
table { border-collapse: collapse; width: 100% }
th, td { padding: .25rem .6rem; text-align: right; border-bottom: 1px solid #352f37 }
th:first-child { text-align: left; overflow-wrap: anywhere; min-width: 6rem } td { white-space: nowrap }
small { display: inline-block } .bar + td { white-space: normal } p, h1 { overflow-wrap: anywhere }
.bar { width: 55% } .bar div { background: #c9354a; height: 1rem; border-radius: 2px }
.wide { overflow-x: auto; font-size: .85rem } .verdict { font-size: 1.25rem } small, .note { color: #aaa1a8 }
summary { cursor: pointer; font-size: 1.15rem; margin-top: 1rem }
details p { margin: .15rem 0 .15rem 1.2rem } details .acted, details .turn { margin: .6rem 0 0; font-weight: 600 }
details .turn { border-bottom: 1px solid #352f37; color: #e0b878 } details .hurt { color: #ff8f9b }
@media print { body { background: white; color: black } .bar div { print-color-adjust: exact } }
"""


def page(report: Report, stories: Mapping[str, Sequence[Line]]) -> str:
    headings, rows = summary.combatant_table(report)
    lengths = summary.lengths(report)
    body = [
        f"<h1>{escape(report['name'])}</h1><p class=note>{escape(summary.method(report))}</p>",
        f"<p class=verdict>{escape(report['verdict'])}</p>",
        "<h2>Who wins</h2>" + _bars(summary.chances(report), 1.0),
        *(_range(report["range"]) if "range" in report else []),
        "<h2>What becomes of each</h2><div class=wide tabindex=0><table>",
        "<tr>" + "".join(f"<th>{escape(heading or 'Name')}</th>" for heading in headings) + "</tr>",
        *(
            f"<tr><th>{escape(row[0])}</th>{''.join(f'<td>{escape(cell)}</td>' for cell in row[1:])}</tr>"
            for row in rows
        ),
        f"</table></div><h2>How long</h2><p>{escape(summary.length(report))}</p>",
        _bars([(label, share, "") for label, share in lengths.items()], max(lengths.values())),
        *(f"<p class=note>{escape(note)}</p>" for note in summary.assumptions(report)),
        *(
            f"<details><summary>{escape(title)}</summary>{''.join(map(_line, story))}</details>"
            for title, story in stories.items()
        ),
    ]
    head = '<meta charset=utf-8><meta name=viewport content="width=device-width, initial-scale=1">'
    title = f"<title>{escape(report['name'])}: a Fracas forecast</title>"
    return (
        f"<!doctype html><html lang=en>{head}{title}<style>{STYLE}</style><main>\n"
        + "\n".join(body)
        + "\n</main></html>\n"
    )


def _range(found: Range) -> list[str]:
    return [
        f"<h2>How often {escape(found['side'])} win, by who plans</h2>",
        _bars([(label, share, "") for label, share in summary.range_rows(found)], 1.0),
        *(f"<p>{escape(each)}</p>" for each in summary.range_plans(found)),
    ]


def _bars(rows: Iterable[tuple[str, float, str]], scale: float) -> str:
    cells = (
        f'<tr><th>{escape(label)}</th><td class=bar><div style="width: {share / scale:.1%}"></div></td>'
        f"<td>{escape(percent(share))} <small>{escape(note)}</small></td></tr>"
        for label, share, note in rows
    )
    return f"<table>{''.join(cells)}</table>"


def _line(line: Line) -> str:
    faces = " ".join(f"{die['face']}{'*' * die['marked']}" for die in line.get("dice", []))
    notes = " · ".join(filter(None, [faces, line.get("working")]))
    return f"<p class={line['type']}>{escape(line['text'])} <small>{escape(notes)}</small></p>"
