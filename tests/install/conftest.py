import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def clone(request, tmp_path):
    """A repository of its own, with what is in this one's folder and is not ignored."""
    if not request.config.option.installs:
        pytest.skip("it downloads packages, so it needs --installs")
    if sys.platform != "linux":
        pytest.skip("it is written for Linux")
    folder = tmp_path / "a clone"
    folder.mkdir()
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    subprocess.run([*git, "init", "-q"], cwd=folder, check=True)
    subprocess.run([*git, f"--work-tree={ROOT}", "add", "--", ":/", ":!/tests"], cwd=folder, check=True)
    subprocess.run([*git, "commit", "-qm", "All"], cwd=folder, check=True)
    subprocess.run([*git, "checkout", "-q", "."], cwd=folder, check=True)
    return folder
