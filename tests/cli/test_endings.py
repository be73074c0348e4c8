"""Commands that are cut off, each in a real process."""

import json
import os
import pty
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import fracas
from fracas.forecast import workers

FRACAS = [sys.executable, "-m", "fracas"]
PATIENCE = 120
ASCII_ONLY = os.environ | {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def write_duel(folder, title="Duel"):
    cast = [{"name": "Ana", "side": "us"}, {"name": "Bo", "side": "them"}]
    (folder / "duel.json").write_text(json.dumps({"rules": "v5", "name": title, "combatants": cast}))


def to_the_prompt(descriptor):
    seen = b""
    while not seen.endswith(b"> "):
        more = os.read(descriptor, 4096)
        assert more, seen
        seen += more


def one_answer_in(folder, **popen):
    game = subprocess.Popen([*FRACAS, "play", "duel.json"], cwd=folder, bufsize=0, **PIPES, **popen)
    to_the_prompt(game.stdout.fileno())
    game.stdin.write(b"\n")
    to_the_prompt(game.stdout.fileno())
    return game


def answers_in(path):
    return fracas.resume(path).view()["clock"] - 1


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
def test_a_fight_that_is_signalled_to_end_is_saved(tmp_path, ending):
    write_duel(tmp_path)
    with one_answer_in(tmp_path) as game:
        # Python would not notice a signal that came just before it began to read.
        while "sleeping" not in Path(f"/proc/{game.pid}/status").read_text():
            time.sleep(0.01)
        game.send_signal(ending)
        assert game.wait(PATIENCE) == 128 + ending
        assert game.stderr.read() == b"Saved. Go on with: fracas play duel-1.json\n"
    assert answers_in(tmp_path / "duel-1.json") == 1


def test_a_fight_whose_output_is_closed_is_saved(tmp_path):
    write_duel(tmp_path)
    with one_answer_in(tmp_path) as game:
        game.stdout.close()
        game.stdin.write(b"\n")
        game.wait(PATIENCE)
        assert game.stderr.read() == b"Saved. Go on with: fracas play duel-1.json\n"
    assert answers_in(tmp_path / "duel-1.json") == 2


def test_a_fight_whose_terminal_is_closed_is_saved(tmp_path):
    write_duel(tmp_path)
    window, terminal = pty.openpty()
    login = (
        f"import os; os.login_tty({terminal}); os.execv({sys.executable!r}, {[*FRACAS, 'play', 'duel.json']})"
    )
    with subprocess.Popen([sys.executable, "-c", login], cwd=tmp_path, pass_fds=[terminal]) as game:
        os.close(terminal)
        to_the_prompt(window)
        os.write(window, b"\n")
        to_the_prompt(window)
        os.close(window)
        game.wait(PATIENCE)
    assert answers_in(tmp_path / "duel-1.json") == 1


@pytest.mark.parametrize(("title", "name"), [("Ночь", "fight-1.json"), ("Ночь 2", "2-1.json")])
def test_a_title_that_the_locale_cannot_spell_is_saved_under_what_it_can(tmp_path, title, name):
    write_duel(tmp_path, title)
    with one_answer_in(tmp_path, env=ASCII_ONLY) as game:
        assert game.communicate(timeout=PATIENCE)[1] == b""
    assert answers_in(tmp_path / name) == 1


def test_a_file_name_that_the_locale_cannot_spell_is_refused_and_loses_nothing(tmp_path):
    write_duel(tmp_path)
    with one_answer_in(tmp_path, env=ASCII_ONLY) as game:
        out, errors = game.communicate("save Ночь.json\n".encode(), timeout=PATIENCE)
    assert (b"cannot be written" in out, errors) == (True, b"")
    assert answers_in(tmp_path / "duel-1.json") == 1


@pytest.mark.parametrize("command", ["new v5", "rules v5", "roll v5 5 --json"])
def test_a_full_output_is_said_in_one_line(command):
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run([*FRACAS, *command.split()], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (ran.returncode, ran.stderr) == (
        1,
        "fracas: the output could not be written (No space left on device).\n",
    )


def children_of(process):
    return Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()


@pytest.mark.parametrize("settling", [0, 3])
def test_many_interrupts_stop_a_forecast_on_several_processes(settling):
    command = [*FRACAS, "simulate", "v5-starter", "--fights", "1000000", "--jobs", "2"]
    with subprocess.Popen(command, start_new_session=True, **PIPES) as forecast:
        try:
            # One of the three tracks the others' semaphores.
            while len(children_of(forecast)) < 3:
                assert forecast.poll() is None
                time.sleep(0.05)
            time.sleep(settling)
            for _ in range(4):
                os.killpg(forecast.pid, signal.SIGINT)
                time.sleep(0.05)
            assert forecast.communicate(timeout=PATIENCE)[1] == b"\nfracas: stopped.\n"
        finally:
            forecast.kill()
    assert forecast.returncode == 130


def test_windows_is_asked_for_no_more_processes_than_it_allows(monkeypatch):
    asked = []
    with monkeypatch.context() as patch:
        patch.setattr(workers, "_Pool", lambda most, *_: asked.append(most))
        patch.setattr(sys, "platform", "win32")
        workers.process_pool(128)
    assert asked == [61]
