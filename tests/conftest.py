from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from spillebord.games.svineheld.solver import solve as solver
from tests.illusion.small_stock import stored_cards
from tests.once import once_per_run, one_run
from tests.postgres import Postgres
from tests.seeded import SeededServer
from tests.serving import Server

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

TESTS = Path(__file__).parent
WIDE_PATHS = [
    TESTS / "browser" / "relay",
    TESTS / "browser" / "site",
    TESTS / "test_install.py",
    TESTS / "browser",
    TESTS / "faults",
    TESTS / "test_build_page.py",
]
SLOW_PATHS = [*WIDE_PATHS, TESTS / "printing", TESTS / "server", TESTS / "released"]
"""Those with the longest tests first, so that no worker starts one as the others finish."""
MARKERS = {
    "slow": "takes seconds, so the quick tier leaves it out",
    "wide": "needs an outside program or a crash, so only the wide tier has it",
    "journey": "a Chromium test that the first tier has; the wide tier has all others",
}


def pytest_addoption(parser):
    parser.addoption("--tier", choices=["quick", "first", "wide"], help="run only this tier")
    parser.addoption("--quick", dest="tier", action="store_const", const="quick")


def pytest_configure(config):
    for name, meaning in MARKERS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")
    if not hasattr(config, "workerinput"):
        run = ExitStack()
        run.enter_context(one_run())
        config.add_cleanup(run.close)


def pytest_ignore_collect(collection_path, config):
    return (config.getoption("tier") == "quick" and collection_path in SLOW_PATHS) or None


def pytest_collection_modifyitems(config, items):
    items.sort(key=lambda item: [not item.path.is_relative_to(path) for path in SLOW_PATHS])
    if tier := config.getoption("tier"):
        config.hook.pytest_deselected(items=[item for item in items if tier not in _tiers(item)])
        items[:] = [item for item in items if tier in _tiers(item)]


def _tiers(item):
    """Each test is in the first tier or in the wide one. The quick tier is a part of the first."""
    marked = item.get_closest_marker
    if marked("journey"):
        return {"first"}
    is_in_wide_path = any(map(item.path.is_relative_to, WIDE_PATHS))
    if marked("wide") or is_in_wide_path or "postgres" in item.fixturenames:
        return {"wide"}
    return {"first"} if marked("slow") else {"first", "quick"}


@pytest.fixture(scope="session", autouse=True)
def _draw_cards_and_solve_wheels_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Server, "drawn_cards", staticmethod(stored_cards))
        patch.setattr(solver, "solve", once_per_run(solver.solve))
        yield


@pytest.fixture
def servers():
    """Makes `SeededServer`s. The test fails if one logs a traceback."""
    with ExitStack() as made:
        yield lambda *arguments, **more: made.enter_context(SeededServer(*arguments, **more))


@pytest.fixture
def server(servers):
    return servers()


@pytest.fixture(scope="session")
def postgres():
    """A test that crashes it starts it again."""
    with Postgres() as running:
        yield running
