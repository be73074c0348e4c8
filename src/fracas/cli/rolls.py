"""`fracas roll` and `fracas test`."""

from rich.text import Text

import fracas
from fracas.cli import drawing
from fracas.cli.flags import Parser, blaming_flags
from fracas.engine.combatant import Spec
from fracas.engine.errors import FracasError
from fracas.play.wording import Words
from fracas.rules import find_ruleset

FACES_HELP = "judge real dice, such as 10,7,1"


def run_roll(parser: Parser) -> None:
    add_pool(parser)
    parser.add_argument("--faces", metavar="X", help=FACES_HELP)
    parser.add_common(rolls=True)
    given, flags = parser.read()
    with blaming_flags():
        result = fracas.roll(given.rules, given.pool, seed=given.seed, faces=given.faces, **flags)
    _show(given.rules, result, given.json)


def add_pool(parser: Parser) -> None:
    parser.add_rules()
    parser.add_argument("pool", metavar="POOL", help="how many dice or Traits")
    for word in parser.words()[:1]:
        ruleset = find_ruleset(word)
        parser.add_fields([each for each in ruleset.trial("roll").fields if each.key != "pool"], ruleset.name)


def run_test(parser: Parser) -> None:
    parser.add_rules()
    parser.add_argument("name", metavar="TEST", help="`fracas rules RULES` lists them")
    parser.add_argument("--odds", action="store_true", help="give the exact odds, and roll nothing")
    parser.add_argument("--faces", metavar="X", help=FACES_HELP)
    parser.add_common(rolls=True)
    words = parser.words()
    if len(words) == 1:
        raise FracasError(f"name a test: {', '.join(each.name for each in find_ruleset(words[0]).trials)}.")
    if words:
        trial = find_ruleset(words[0]).trial(words[1])
        parser.add_fields(trial.fields, trial.help)
    given, flags = parser.read()
    if given.odds and (given.faces or given.seed):
        raise FracasError("--odds rolls nothing, so it takes no --faces or --seed.")
    with blaming_flags():
        if given.odds:
            show_odds(given.rules, fracas.trial_odds(given.rules, given.name, **flags), given.json)
        else:
            result = fracas.trial(given.rules, given.name, seed=given.seed, faces=given.faces, **flags)
            _show(given.rules, result, given.json)


def _show(rules: str, result: Spec, as_json: bool) -> None:
    if as_json:
        return drawing.print_json(result)
    out = drawing.console()
    drawing.tell(out, result["story"])
    out.print(Text(Words(find_ruleset(rules)).term(result["outcome"]), "bold"))
    return None


def show_odds(rules: str, result: Spec, as_json: bool) -> None:
    if as_json:
        return drawing.print_json(result)
    out, words = drawing.console(), Words(find_ruleset(rules))
    out.print(
        drawing.bars((words.term(outcome), chance, "") for outcome, chance in result["outcomes"].items())
    )
    if len(result["successes"]) > 2:
        out.print(Text("\nSuccesses", "bold"), drawing.distribution(result["successes"]))
    return None
