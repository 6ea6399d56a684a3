"""The seed decides the moves, the mishaps, and what the server deals and spins.

`EVENING_SEEDS="2 3 4" pytest tests/browser/mishaps` plays other evenings.
"""

import os
import random
from contextlib import ExitStack

import pytest

from tests.browser.devices import PHONE, TABLET
from tests.browser.mishaps.evening import Evening
from tests.browser.mishaps.games import Illusion, Svineheld
from tests.browser.mishaps.player import Player
from tests.browser.mishaps.relay import Relay

SEEDS = [int(seed) for seed in os.environ.get("EVENING_SEEDS", "1").split()]
QUICK_WHEEL = {
    "arcs": [{"colour": colour, "pays": 3} for colour in ("red", "yellow", "blue", "purple")] * 3,
    "unclear": 0,
}


@pytest.fixture
def players(servers, devices, seed):
    """The host's phone, a tablet that two children share, and another phone."""
    server = servers(seed)
    host = server.open_table("svineheld", options={"wheel": QUICK_WHEEL})
    host.do("configure", game="illusion")
    people = [
        (host, PHONE, ["Ada"]),
        (host.join(), TABLET, ["Bo", "Cy"]),
        (host.join(), PHONE, ["Di"]),
    ]
    with ExitStack() as relays:
        made = []
        for client, size, names in people:
            for name in names:
                client.do("sit", name=name)
            device = devices(size, has_touch=True, is_mobile=True)
            made.append(Player(device, client, relays.enter_context(Relay(server.port))))
        yield made


@pytest.mark.parametrize("seed", SEEDS)
def test_after_an_evening_of_mishaps_all_screens_agree_and_only_confirmed_moves_were_made(
    players, seed
):
    evening, host = Evening(players, random.Random(seed)), players[0]

    for game, start in ((Illusion(), "Start the game"), (Svineheld(), "Play Svineheld")):
        with host.offline():
            host.tap(host.device.button(start))
        for player in players:
            player.page.locator(f"{game.name}-board").wait_for()
        evening.play(game)

    view = host.client.view()
    assert (view["game_number"], len(view["seats"])) == (2, 4)
    assert len(evening.met) == 9, evening.met
    assert any(player.relay.pictures_failed for player in players)
