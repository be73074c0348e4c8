import pytest
from playwright.sync_api import sync_playwright

from tests.browser.screens import Screens
from tests.needs import CHROMIUM, program
from tests.web.served import Served


# Not for the whole session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="module")
def browser():
    path = program(*CHROMIUM)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="module")
def served(browser, tmp_path_factory):
    server = Served(tmp_path_factory.mktemp("table"))
    yield server
    server.kill()


@pytest.fixture
def screens(browser, served):
    """Opens pages, and fails the test if a script on any of them threw an error."""
    opened = Screens(browser, served)
    yield opened
    opened.close()
    assert opened.errors == []
