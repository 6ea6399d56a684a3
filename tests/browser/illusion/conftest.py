from contextlib import ExitStack

import pytest

from tests.browser.illusion.screen import Screen


@pytest.fixture
def screens(devices):
    """Opens a client's table on a new device, whose clock runs but can be put forward."""

    def open_table(client, *size, **more):
        device = devices(*size, **more)
        device.page.clock.install()
        return Screen(device.at(client))

    return open_table


@pytest.fixture
def seat(server):
    """As `server.seat`, but nobody goes away: a notice of that would resize the board mid-test."""
    with ExitStack() as sockets:

        def seat_and_stay(**choices):
            clients = server.seat(**choices)
            for client in clients:
                sockets.enter_context(client.live())
            return clients

        yield seat_and_stay
