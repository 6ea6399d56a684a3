from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from tests.browser.devices import Device, chromium
from tests.browser.engines.visitor import Visitor

_open = ExitStack()


@cache
def _running_browser():
    _open.callback(_running_browser.cache_clear)
    return _open.enter_context(chromium())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    """The browser lasts while this folder's tests do: its event loop would block other tests'."""
    try:
        return (yield)
    finally:
        if not (nextitem and nextitem.path.is_relative_to(Path(__file__).parent)):
            _open.close()


def pytest_sessionfinish():
    _open.close()


@pytest.fixture(scope="module")
def browser():
    return _running_browser()


@pytest.fixture
def devices(browser, servers):
    """Makes `Device`s. The test fails if one logs an error or asks another host for anything.

    The servers outlast them, or each page would log that its own has gone.
    """
    made = []

    def make(*arguments, **more):
        made.append(Device(browser, *arguments, **more))
        return made[-1]

    yield make
    for device in made:
        device.close()
    assert [fault for device in made for fault in device.faults] == []


@pytest.fixture
def visit(tmp_path, servers):
    """Starts one of the drivers' browsers, until the test ends."""
    with ExitStack() as stack:
        yield lambda driver, *more: Visitor(driver(stack, tmp_path, *more))
