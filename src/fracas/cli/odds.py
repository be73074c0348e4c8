"""`fracas odds`."""

from rich.console import Console
from rich.text import Text

import fracas
from fracas.api.forecasts import words_of
from fracas.cli import drawing, rolls
from fracas.cli.flags import FILE_HELP, Parser, blaming_flags, pairs
from fracas.engine.errors import FracasError, find
from fracas.engine.shapes import Flags
from fracas.forecast.odds import mean
from fracas.forecast.results import ActionOdds, MoveOdds
from fracas.forecast.verdict import percent
from fracas.play.wording import Words
from fracas.rules import find_ruleset, ruleset_names


def run_odds(parser: Parser) -> None:
    parser.usage = (
        "fracas odds RULES POOL [flags]\n       fracas odds FILE --actor A --target B [--action X] [flags]"
    )
    parser.add_common(rolls=False)
    if _is_a_roll(parser):
        rolls.add_pool(parser)
        given, flags = parser.read()
        with blaming_flags("pool"):
            rolls.show_odds(given.rules, fracas.roll_odds(given.rules, given.pool, **flags), given.json)
    else:
        _attack(parser)


def _is_a_roll(parser: Parser) -> bool:
    if any(word.partition("=")[0] in ("--actor", "--target", "--action") for word in parser.arguments):
        return False
    words = parser.words()
    return any(find(word, ruleset_names()) for word in words) or (len(words) > 1 and words[1].isdecimal())


def _attack(parser: Parser) -> None:
    from fracas.cli.sources import open_source  # not needed for a lone roll

    parser.add_argument("file", metavar="FILE", help=f"{FILE_HELP}, or a saved fight")
    parser.add_argument("--actor", required=True, metavar="A", help="who acts")
    parser.add_argument("--target", required=True, action="append", metavar="B", help="repeat it for several")
    parser.add_argument(
        "--action", metavar="X", help="such as strike or shoot; leave it out to rank them all"
    )
    parser.add_argument("--weapon", metavar="X", help="one that the actor carries")
    parser.add_argument(
        "--extra", action="append", default=[], metavar="K=V", help="such as called_shot=elsewhere"
    )
    file = parser.file_word()
    sources = [open_source(file)] if file else []
    if not sources:
        parser.epilog = "Each ruleset adds flags of its own: name RULES or FILE before --help to see them."
    for source in sources:
        parser.add_fields(find_ruleset(source.rules).odds_fields, source.rules)
    given, flags = parser.read()
    source = sources[0] if given.file == file else open_source(given.file)
    words = words_of(source)
    if given.action:
        extras = pairs(given.extra)
        with blaming_flags(extras=extras):
            result = fracas.attack_odds(
                source, given.actor, given.action, given.target, weapon=given.weapon, extras=extras, **flags
            )
        return drawing.print_json(result) if given.json else show_attack(drawing.console(), words, result)
    if given.weapon or given.extra or len(given.target) > 1:
        raise FracasError("--weapon, --extra and several targets need an --action.")
    with blaming_flags():
        best = fracas.best_moves(source, given.actor, given.target[0], **flags)
    if given.json:
        return drawing.print_json(best)
    return show_moves(drawing.console(), words, best["moves"], flags)


def show_attack(out: Console, words: Words, result: ActionOdds) -> None:
    actor, *targets = result["damage"]
    if "works" in result:
        out.print(Text(f"It works: {percent(result['works'])}", "bold"))
    for name in [*targets, actor]:
        if mean(result["damage"][name]) or (name != actor and "works" not in result):
            out.print(Text(f"Damage to {name}: {mean(result['damage'][name]):.2f} on average", "bold"))
            out.print(drawing.distribution(result["damage"][name]))
        for chances, fate in ((result["falls"], "is out of the fight"), (result["held"], "ends up held")):
            if chances[name]:
                out.print(f"{name} {fate}: {percent(chances[name])}")
        for key, chance in result["conditions"][name].items():
            out.print(f"{name} ends up under {words.term(key)}: {percent(chance)}")


def show_moves(out: Console, words: Words, moves: list[MoveOdds], flags: Flags) -> None:
    actor, target = moves[0]["damage"]
    rows = [
        {
            f"{actor} on {target}": words.offer(move["action"], move["weapon"]),
            "Works": percent(move["works"]) if "works" in move else "",
            "Hurts": _chance(sum(chance for levels, chance in move["damage"][target].items() if levels)),
            "Damage": _levels(move["damage"][target]),
            "Takes out": _chance(move["falls"][target]),
            "Holds": _chance(move["held"][target]),
            "Damage back": _levels(move["damage"][actor]),
            "Pays later": f"+{move['later'] * 100:.0f}" if move["later"] else "",
        }
        for move in moves
    ]
    headings = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    table = drawing.grid(*headings)
    for row in rows:
        table.add_row(*(row[heading] for heading in headings))
    defence = str(flags.get("defence", "none")).replace("_", "-")
    later = " What pays later gains so many points of the fight on plain attacks." * (
        "Pays later" in headings
    )
    out.print(
        table, Text(f"Best first, with defence: {defence}. Damage is the average, in levels.{later}", "dim")
    )


def _chance(chance: float) -> str:
    return percent(chance) if chance else ""


def _levels(odds: dict[int, float]) -> str:
    return f"{mean(odds):.2f}" if mean(odds) else ""
