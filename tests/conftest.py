import pytest
from hypothesis import HealthCheck, settings

from tests.serving import Server

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server with a whole deck, shared by the tests that do not stop it."""
    with Server(tmp_path_factory.mktemp("server"), drawings=98, tables_per_hour=100_000) as running:
        yield running
