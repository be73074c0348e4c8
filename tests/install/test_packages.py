"""Each way to install, into an empty environment. `tests/build` does the same for the compiled wheel."""

import os
import subprocess
import venv

import pytest

from tests.installed import assert_it_works

BUILD_THE_SDIST = "import sys, setuptools.build_meta as backend; backend.build_sdist(sys.argv[1])"


@pytest.fixture
def programs(clone, tmp_path):
    venv.create(tmp_path / "venv", with_pip=True, symlinks=True)
    return tmp_path / "venv" / "bin"


def install(programs, what, **environment):
    subprocess.run([programs / "pip", "install", "-q", what], check=True, env=os.environ | environment)


def test_the_sdist_installs_and_works_with_no_compiler(clone, programs, tmp_path):
    install(programs, "setuptools>=77")
    subprocess.run([programs / "python", "-c", BUILD_THE_SDIST, tmp_path], cwd=clone, check=True)
    install(programs, next(tmp_path.glob("*.tar.gz")), CC="no-such-compiler")
    assert_it_works([programs / "fracas"], tmp_path, compiled=False)


def test_a_git_url_installs_and_works(clone, programs, tmp_path):
    install(programs, f"git+{clone.as_uri()}", FRACAS_COMPILE="0")
    assert_it_works([programs / "fracas"], tmp_path, compiled=False)
