import pytest

from tests.browser.site import hosting
from tests.browser.site.versions import with_seeded_dice


@pytest.fixture(scope="session")
def seeded_site():
    return with_seeded_dice(hosting.built_site(1))


@pytest.fixture(autouse=True)
def host(seeded_site):
    """As it comes before the devices, it also outlasts them."""
    files = {**seeded_site, hosting.ELSEWHERE: b"<main>Elsewhere</main>"}
    with hosting.WebHost(files) as running:
        yield running
