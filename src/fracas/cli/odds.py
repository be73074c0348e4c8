"""`fracas odds`."""

from rich.console import Console
from rich.text import Text

import fracas
from fracas.cli import drawing, rolls
from fracas.cli.flags import FILE_HELP, Parser, blaming_flags, pairs
from fracas.engine.combatant import Spec
from fracas.engine.errors import FracasError
from fracas.forecast.odds import mean
from fracas.forecast.verdict import percent
from fracas.play.wording import Words
from fracas.rules import find_ruleset


def run_odds(parser: Parser) -> None:
    parser.usage = (
        "fracas odds RULES POOL [flags]\n       fracas odds FILE --actor A --target B [--action X] [flags]"
    )
    parser.add_common(rolls=False)
    words = parser.words()
    if parser.ruleset_named() or (
        len(words) > 1 and words[1].isdigit() and "--actor" not in " ".join(parser.arguments)
    ):
        rolls.add_pool(parser)
        given, flags = parser.read()
        with blaming_flags():
            rolls.show_odds(given.rules, fracas.roll_odds(given.rules, given.pool, **flags), given.json)
    else:
        _attack(parser, words[:1])


def _attack(parser: Parser, files: list[str]) -> None:
    from fracas.cli.sources import open_source  # not needed for a lone roll

    parser.add_argument("file", metavar="FILE", help=f"{FILE_HELP}, or a saved fight")
    parser.add_argument("--actor", required=True, metavar="A")
    parser.add_argument("--target", required=True, action="append", metavar="B", help="repeat it for several")
    parser.add_argument(
        "--action", metavar="X", help="such as strike or shoot; leave it out to rank them all"
    )
    parser.add_argument("--weapon", metavar="X")
    parser.add_argument(
        "--extra", action="append", default=[], metavar="K=V", help="such as called_shot=heart"
    )
    sources = [open_source(file) for file in files]
    for source in sources:
        parser.add_fields(find_ruleset(source.rules).odds_fields, source.rules)
    given, flags = parser.read()
    source = sources[0]
    with blaming_flags():
        if given.action:
            extras = pairs(given.extra)
            result = fracas.attack_odds(
                source, given.actor, given.action, given.target, weapon=given.weapon, extras=extras, **flags
            )
        elif given.weapon or given.extra or len(given.target) > 1:
            raise FracasError("--weapon, --extra and several targets need an --action.")
        else:
            result = fracas.best_moves(source, given.actor, given.target[0], **flags)
    if given.json:
        drawing.print_json(result)
    elif given.action:
        show_attack(drawing.console(), result)
    else:
        show_moves(drawing.console(), Words(find_ruleset(source.rules)), result["moves"])


def show_attack(out: Console, result: Spec) -> None:
    actor, *targets = result["damage"]
    for name in targets + [actor] * (mean(result["damage"][actor]) > 0):
        out.print(Text(f"Damage to {name}: {mean(result['damage'][name]):.2f} on average", "bold"))
        out.print(drawing.distribution(result["damage"][name]))
        for key, words in (("falls", "is out of the fight"), ("held", "ends up held")):
            if result[key][name]:
                out.print(f"{name} {words}: {percent(result[key][name])}")


def show_moves(out: Console, words: Words, moves: list[Spec]) -> None:
    actor, target = moves[0]["damage"]
    table = drawing.grid(f"{actor} on {target}", "Hurts", "Damage", "Takes out", "Holds", "Damage back")
    for move in moves:
        dealt, taken = move["damage"][target], move["damage"][actor]
        table.add_row(
            words.offer(move["action"], move["weapon"]),
            percent(sum(chance for levels, chance in dealt.items() if levels)),
            f"{mean(dealt):.2f}",
            *(percent(move[key][target]) if move[key][target] else "" for key in ("falls", "held")),
            f"{mean(taken):.2f}" if mean(taken) else "",
        )
    out.print(table)
