from contextlib import ExitStack

import pytest

from tests.browser.engines.visitor import Visitor


@pytest.fixture
def visit(tmp_path):
    """Starts one of the drivers' browsers, until the test ends."""
    with ExitStack() as stack:
        yield lambda driver, *more: Visitor(driver(stack, tmp_path, *more))
