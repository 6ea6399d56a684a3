import pytest

from tests.browser.site import hosting


@pytest.fixture(autouse=True)
def host():
    """As it comes before the devices, it also outlasts them."""
    files = {**hosting.built_site(1), hosting.ELSEWHERE: b"<main>Elsewhere</main>"}
    with hosting.WebHost(files) as running:
        yield running
