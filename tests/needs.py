"""What some tests need of the machine."""

import os
import shutil

import pytest

CHROMIUM = ("chromium", "chromium-browser", "google-chrome")


def lacking(what):
    """On anyone's own machine the test is skipped. In CI it fails."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This needs {what}.")


def program(*names):
    """The path of the first of these that is installed."""
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None) or lacking(names[0])
