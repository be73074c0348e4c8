"""`fracas play`: the loop of showing, asking and saving."""

import os
import re
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from getpass import getpass
from itertools import count
from pathlib import Path

from rich.console import Console
from rich.text import Text

import fracas
from fracas.api.fights import Fight, can_undo, line_ids, name_of, recent_view
from fracas.api.forecasts import words_of
from fracas.cli import drawing, menus
from fracas.cli.flags import FILE_HELP, Parser, blaming_flags, exists
from fracas.cli.orders import Orders
from fracas.cli.sources import open_source
from fracas.engine.errors import FracasError, closest, fold
from fracas.play.view_shapes import PromptView

# Windows has no SIGHUP.
ENDINGS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")]


def run_play(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help=f"{FILE_HELP}, or a saved fight to resume")
    parser.add_argument("--auto", action="store_true", help="put everyone on tactics, and print the story")
    parser.add_argument("--save", metavar="FILE", type=Path, help="save here after every answer")
    parser.add_argument("--real-dice", action="store_true", help="type in the faces of every roll")
    parser.add_common(rolls=True)
    given, _ = parser.read()
    if given.json and not given.auto:
        raise FracasError("--json needs --auto.")
    if given.auto and given.real_dice:
        raise FracasError("--auto rolls every die itself, so it takes no --real-dice.")
    source = open_source(given.file)
    resumed = isinstance(source, Fight)
    if resumed and given.seed:
        raise FracasError("a saved fight already has its seed.")
    if given.save and exists(given.save) and not (resumed and given.save.samefile(given.file)):
        raise FracasError(
            f"{given.save} already exists. Resume it with `fracas play {given.save}`, or use another name."
        )
    with blaming_flags():
        fight = source if isinstance(source, Fight) else _start(source, given.seed, given.real_dice)
    if given.auto:
        _play_out(fight, given.save, given.json)
    else:
        if resumed and given.real_dice:
            fight.edit("set", who="all", values={"real_dice": True})
        Game(fight, given.save or (Path(given.file) if resumed else None)).play()


def _start(encounter: fracas.Encounter, seed: int | None, real_dice: bool) -> Fight:
    spec = encounter.to_dict()
    for combatant in spec["combatants"]:
        combatant["real_dice"] |= real_dice
    return fracas.start(spec, seed=seed)


def _play_out(fight: Fight, path: Path | None, as_json: bool) -> None:
    if fight.prompts:
        fight.finish()
    if path:
        fight.save(path)
    if as_json:
        drawing.print_json({"winner": fight.winner, "turns": fight.turn, "events": fight.events})
    else:
        out, view = drawing.console(), fight.view()
        drawing.tell(out, view["story"])
        drawing.board(out, view)


@contextmanager
def _handling(signals: list[signal.Signals], handler: Callable[[int, object], None]) -> Iterator[None]:
    usual = [signal.signal(each, handler) for each in signals]
    try:
        yield
    finally:
        for each, before in zip(signals, usual, strict=True):
            signal.signal(each, before)


class Game:
    def __init__(self, fight: Fight, path: Path | None) -> None:
        self.fight = fight
        self.out = drawing.console()
        self.orders = Orders(fight, self.out, path)
        self.told: set[str] = set()
        self.explained: set[str] = set()
        self.drawn: object = None
        self.asked = ""
        self.is_leaving = False

    def play(self) -> None:
        """However it ends, a fight that has begun is saved."""
        with suppress(ImportError):
            import readline  # noqa: F401  (importing it is what gives input() its history)
        self.orders.keep()
        self.out.print(Text("Enter takes the advice. Type help for everything else.", "dim"))
        # If the game is cut off, its own output may be what failed.
        farewell = drawing.console(stderr=True)
        with _handling([*ENDINGS, signal.SIGINT], self._hear):
            try:
                while not self.orders.done:
                    self._take_turn()
                farewell = self.out
            except (KeyboardInterrupt, EOFError):
                self.is_leaving, farewell = True, self.out
                self.out.print()
            finally:
                self.is_leaving = True
                self._leave(farewell)

    def _hear(self, number: int, _: object) -> None:
        """A closing terminal sends its signal more than once, and nothing may cut the save short."""
        if self.is_leaving:
            return
        if number == signal.SIGINT:
            raise KeyboardInterrupt
        self.is_leaving = True
        raise SystemExit(128 + number)

    def _take_turn(self) -> None:
        prompt = self._show()
        hush = prompt is not None and prompt.get("secret") and sys.stdin.isatty()
        typed = (getpass("(unseen) > ") if hush else input("> ")).strip()
        try:
            if not menus.names_an_offer(prompt, typed) and self.orders.obey(typed):
                self.asked = ""
            elif prompt is not None:
                self._answer(prompt, typed)
            elif typed:
                raise FracasError(
                    "the fight is over. Type help for what can still be done, or Enter to leave."
                )
            else:
                self.orders.done = True
            self.orders.keep()
        except FracasError as error:
            self.out.print(Text(str(error)[:1].upper() + str(error)[1:], "yellow"))

    def _answer(self, prompt: PromptView, typed: str) -> None:
        answer = menus.read_answer(self.out, prompt, typed)
        try:
            self.fight.answer(prompt["id"], **answer)
        except FracasError as error:
            order = None if "item" in answer else closest(typed.partition(" ")[0], self.orders.table, 75)
            raise FracasError(f"{error} Or did you mean `{order}`?" if order else str(error)) from None

    def _show(self) -> PromptView | None:
        view = recent_view(self.fight, None if self.told else 40)
        drawing.tell(self.out, [line for line in view["story"] if line["id"] not in self.told])
        self.told = line_ids(self.fight) | {""}
        prompt = view["prompts"][0] if view["prompts"] else None
        if (prompt is None or prompt.get("main")) and view["combatants"] != self.drawn:
            self.drawn = view["combatants"]
            drawing.board(self.out, view)
        if prompt is None:
            self.out.print(Text("\nThe fight is over. Enter leaves, and undo goes back.", "bold"))
        elif prompt["id"] != self.asked:
            self.asked = prompt["id"]
            menus.show(self.out, prompt, view["phase"], words_of(self.fight), self.explained)
        return prompt

    def _leave(self, out: Console) -> None:
        if self.orders.path is None and (self.fight.over or not can_undo(self.fight)):
            return
        try:
            self._save_in(Path())
        except FracasError as error:
            self.orders.path = None
            self._save_in(Path(tempfile.gettempdir()))
            out.print(Text(str(error), "yellow"))
        path = str(self.orders.path)
        path = f'"{path}"' if " " in path else path
        out.print(f"Saved. Go on with: fracas play {path}", soft_wrap=True)

    def _save_in(self, folder: Path) -> None:
        spelt = os.fsdecode(fold(name_of(self.fight)).encode(sys.getfilesystemencoding(), "ignore"))
        stem = re.sub(r"\W+", "-", spelt)[:40].strip("-") or "fight"
        names = (folder / f"{stem}-{number}.json" for number in count(1))
        self.orders.path = self.orders.path or next(name for name in names if not name.exists())
        self.orders.keep()
