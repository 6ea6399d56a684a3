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
def dated(devices, server):
    """Makes devices whose date is the server's."""

    def make(*size, **more):
        device = devices(*size, timezone_id="UTC", **more)
        device.page.clock.install(time=server.clock.wall())
        return device

    return make
