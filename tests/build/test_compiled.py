import json
import multiprocessing
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ProcessPoolExecutor
from importlib.metadata import packages_distributions

import pytest

import fracas
from tests.installed import assert_it_works

RESULTS = """
import json, fracas
results = {}
for name in fracas.examples():
    report = fracas.simulate(name, fights=40, seed=2**63 + 5)
    fight = fracas.start(name, seed=5)
    fight.finish()
    results[name] = [report | {"seconds": 0, "compiled": None}, fight.events, fracas.retell(name, 5, 1)]
print(json.dumps([report["compiled"], results]))
"""

TRAINING = """
import sys
before = set(sys.modules)
from fracas._training import train
train(1)
print(*{name.partition(".")[0] for name in sys.modules.keys() - before})
"""


def results(python):
    return json.loads(subprocess.run([python, "-c", RESULTS], capture_output=True, check=True).stdout)


@pytest.fixture
def plain_python(request):
    path = request.config.option.plain_python
    if not path or not shutil.which((sysconfig.get_config_var("CC") or "cl").split()[0]):
        pytest.skip("needs a C compiler and two installs, which scripts/test makes")
    return path


def test_the_compiled_wheel_plays_fights_and_serves_the_table(plain_python, tmp_path):
    assert_it_works([shutil.which("fracas", path=sysconfig.get_path("scripts"))], tmp_path, compiled=True)


def test_the_compiled_build_gives_what_the_plain_one_does(plain_python):
    (compiled, ours), (also_compiled, theirs) = results(sys.executable), results(plain_python)
    assert (compiled, also_compiled) == (True, False)
    assert ours == theirs


def test_the_work_that_the_build_profiles_needs_only_what_a_build_has():
    """Otherwise every install would fall back to the slower build, with only a warning that pip hides."""
    imported = subprocess.run([sys.executable, "-c", TRAINING], capture_output=True, check=True, text=True)
    owners = packages_distributions()
    needed = {owner for module in imported.stdout.split() for owner in owners.get(module, [])}
    # mypy brings its extensions and librt, and ruamel.yaml works without its C library.
    assert needed - {"librt", "ruamel.yaml.clib"} == {"chardet", "fracas", "mypy_extensions", "ruamel.yaml"}


def test_spawned_processes_give_what_one_does():
    alone = fracas.simulate("v5-starter", fights=1200, seed=3)
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        shared = fracas.simulate("v5-starter", fights=1200, seed=3, executor=pool)
    assert alone | {"seconds": 0} == shared | {"seconds": 0}
