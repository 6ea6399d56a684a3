import pytest

from tests.browser.devices import Device, chromium


# Not for the session: Playwright's event loop would get in the way of other tests' own.
@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def devices(browser):
    """Makes `Device`s. The test fails if one logs an error or asks another host for anything."""
    made = []

    def make(*arguments, **more):
        made.append(Device(browser, *arguments, **more))
        return made[-1]

    yield make
    for device in made:
        device.close()
    assert [fault for device in made for fault in device.faults] == []
