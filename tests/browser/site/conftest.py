import pytest

from tests.browser.site import hosting


@pytest.fixture(autouse=True)
def host():
    """As it comes before the devices, it also outlasts them."""
    with hosting.WebHost(hosting.built_site(1)) as running:
        yield running
