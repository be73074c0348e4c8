"""`fracas roll` and `fracas test`."""

from rich.text import Text

import fracas
from fracas.api.rolls import TrialResult
from fracas.cli import drawing
from fracas.cli.flags import Parser, blaming_flags
from fracas.engine.errors import FracasError, find
from fracas.forecast.results import TrialOdds
from fracas.play.wording import Words
from fracas.rules import find_ruleset

FACES_HELP = "judge real dice, such as 10,7,1"


def run_roll(parser: Parser) -> None:
    parser.add_argument("--faces", metavar="X", help=FACES_HELP)
    parser.add_common(rolls=True)
    add_pool(parser)
    given, flags = parser.read()
    with blaming_flags("pool"):
        result = fracas.roll(given.rules, given.pool, seed=given.seed, faces=given.faces, **flags)
    _show(given.rules, result, given.json)


def add_pool(parser: Parser) -> None:
    parser.add_rules()
    parser.add_argument("pool", metavar="POOL", help="how many dice or Traits")
    parser.epilog = "Each ruleset adds flags of its own: see `fracas roll RULES --help`."
    if word := parser.ruleset_word():
        parser.epilog = None
        ruleset = find_ruleset(word)
        parser.add_fields([each for each in ruleset.trial("roll").fields if each.key != "pool"], ruleset.name)


def run_test(parser: Parser) -> None:
    parser.add_rules()
    parser.add_argument("name", metavar="TEST", help="`fracas rules RULES` lists them")
    parser.add_argument("--odds", action="store_true", help="give the exact odds, and roll nothing")
    parser.add_argument("--faces", metavar="X", help=FACES_HELP)
    parser.add_common(rolls=True)
    _add_trial(parser)
    given, flags = parser.read()
    if given.odds and (given.faces, given.seed) != (None, None):
        raise FracasError("--odds rolls nothing, so it takes no --faces or --seed.")
    with blaming_flags():
        if given.odds:
            show_odds(given.rules, fracas.trial_odds(given.rules, given.name, **flags), given.json)
        else:
            result = fracas.trial(given.rules, given.name, seed=given.seed, faces=given.faces, **flags)
            _show(given.rules, result, given.json)


def _add_trial(parser: Parser) -> None:
    parser.epilog = "Each test adds flags of its own: see `fracas test RULES TEST --help`."
    rules = parser.ruleset_word()
    if rules is None:
        return
    ruleset = find_ruleset(rules)
    names = [each.name.replace("_", "-") for each in ruleset.trials]
    if name := parser.word(lambda word: find(word, names), besides=rules):
        trial = ruleset.trial(name)
        parser.epilog = trial.help
        parser.add_fields(trial.fields, trial.name.replace("_", "-"))
    elif {"-h", "--help"} & set(parser.arguments):
        parser.epilog += f" The tests are {', '.join(names)}."
    else:
        raise FracasError(f"name a test: {', '.join(names)}.")


def _show(rules: str, result: TrialResult, as_json: bool) -> None:
    if as_json:
        return drawing.print_json(result)
    out = drawing.console()
    drawing.tell(out, result["story"])
    out.print(Text(Words(find_ruleset(rules), lone_roll=True).term(result["outcome"]), "bold"))
    return None


def show_odds(rules: str, result: TrialOdds, as_json: bool) -> None:
    if as_json:
        return drawing.print_json(result)
    out, words = drawing.console(), Words(find_ruleset(rules), lone_roll=True)
    out.print(
        drawing.bars((words.term(outcome), chance, "") for outcome, chance in result["outcomes"].items())
    )
    if len(result["successes"]) > 2:
        out.print(Text("\nSuccesses", "bold"), drawing.distribution(result["successes"]))
    return None
