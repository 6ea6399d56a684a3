from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.illusion.small_stock import stored_cards
from tests.once import one_run
from tests.postgres import Postgres
from tests.serving import Server

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

TESTS = Path(__file__).parent
SLOW_PATHS = [
    TESTS / "browser" / "site",
    TESTS / "test_install.py",
    TESTS / "browser",
    TESTS / "faults",
    TESTS / "printing",
    TESTS / "server",
    TESTS / "released",
    TESTS / "test_build_page.py",
]
"""Those with the longest tests first, so that no worker starts one as the others finish."""
SLOW_FIXTURES = {"server", "postgres", "browser"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: takes seconds, so --quick leaves it out")
    if not hasattr(config, "workerinput"):
        run = ExitStack()
        run.enter_context(one_run())
        config.add_cleanup(run.close)


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("quick") and collection_path in SLOW_PATHS) or None


def pytest_collection_modifyitems(config, items):
    items.sort(key=_place)
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=list(filter(_is_slow, items)))
        items[:] = [item for item in items if not _is_slow(item)]


def _place(item):
    return [not item.path.is_relative_to(path) for path in SLOW_PATHS]


def _is_slow(item):
    return item.get_closest_marker("slow") or SLOW_FIXTURES.intersection(item.fixturenames)


@pytest.fixture(scope="session", autouse=True)
def _new_servers_start_with_cards():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Server, "drawn_cards", staticmethod(stored_cards))
        yield


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server with a whole deck, shared by the tests that do not stop it."""
    with Server(tmp_path_factory.mktemp("server"), drawings=98, tables_per_hour=100_000) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    """A test that crashes it starts it again."""
    with Postgres() as running:
        yield running
