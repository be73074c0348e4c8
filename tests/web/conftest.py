import pytest

import fracas
from tests.web.served import Served


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with (tmp_path_factory.mktemp("log") / "stderr").open("a+") as errors:
        served = Served(tmp_path_factory.mktemp("table"), stderr=errors)
        yield served, errors
        served.kill()


@pytest.fixture
def server(shared_server):
    """A server that many tests use. A test fails if it makes the server print a traceback."""
    served, errors = shared_server
    before = errors.seek(0, 2)
    yield served
    errors.seek(before)
    assert "Traceback" not in errors.read()


@pytest.fixture
def own_server(tmp_path):
    served = Served(tmp_path / "table")
    yield served
    served.kill()


@pytest.fixture(params=fracas.rulesets())
def rules(request):
    return request.param
