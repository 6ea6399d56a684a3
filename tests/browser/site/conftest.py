import pytest

from tests.browser.site import hosting


@pytest.fixture
def host():
    with hosting.WebHost(hosting.built_site(1)) as running:
        yield running
