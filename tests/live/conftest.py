import pytest

from tests.live.world import InProcess


@pytest.fixture
def servers(caplog):
    """Makes `InProcess` servers. The test fails if one logs a traceback."""
    made = []

    def make(*arguments, **more):
        made.append(InProcess(*arguments, **more))
        return made[-1]

    yield make
    for server in made:
        server.close()
    assert [record for record in caplog.get_records("call") if record.exc_info] == []


@pytest.fixture
def server(servers):
    return servers()
