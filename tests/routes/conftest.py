"""A test that asks for `backend` runs against both carriers of the route table."""

import pytest

from tests.routes.in_a_tab import InATab
from tests.serving import Client


@pytest.fixture
def tab():
    with InATab() as running:
        yield running


@pytest.fixture(params=["server", "tab"])
def backend(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def connect(backend):
    """From a client to its socket, as a context."""
    return backend.connect if isinstance(backend, InATab) else Client.live
