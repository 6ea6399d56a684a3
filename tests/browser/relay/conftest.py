from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.browser.relay.meddler import Meddler
from tests.browser.relay.sites import site_with
from tests.browser.site.hosting import WebHost
from tests.browser.site.versions import with_seeded_dice
from tests.mosquitto import Mosquitto
from tests.serving import free_port


@pytest.fixture(autouse=True)
def site(tmp_path):
    """Its first relay is down, and its second is a meddler that does not meddle yet."""
    with ExitStack() as stack:
        mosquitto = stack.enter_context(Mosquitto(tmp_path))
        meddler = stack.enter_context(Meddler(mosquitto))
        relays = (f"ws://127.0.0.1:{free_port()}/relay", meddler.url)
        web = stack.enter_context(WebHost(with_seeded_dice(site_with(*relays))))
        yield SimpleNamespace(web=web, mosquitto=mosquitto, meddler=meddler, relays=relays)
