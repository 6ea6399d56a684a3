"""A card that is lost is drawn again, and no picture is ever shown over another's numbers."""

import json
from datetime import date

import pytest

from spillebord.games.illusion.game import GAME
from spillebord.games.illusion.stock import STOCK
from spillebord.games.illusion.training import front
from spillebord.games.parts import LostCard, ServiceRequest
from tests.live.world import cards

LAST = STOCK.least - 1


def stored(server):
    return server.store._stock[STOCK.name]


def pictures(server, device):
    """By the number of the drawing: all that bots see of each card, or `None` if it is refused."""
    running = server.run(server.tables.find(device.code)).table.running
    stock, seen = server.tables.services.stocks.of(GAME), {}
    for card, dealt in enumerate(running.materials):
        try:
            seen[dealt.drawing] = STOCK.look(running.materials, stock, card)
        except LostCard:
            seen[dealt.drawing] = None
    return seen


@pytest.mark.parametrize("number", [3, LAST])
def test_a_number_that_is_drawn_anew_gives_no_picture_and_the_game_goes_on(server, number):
    players = server.seat(names=["Ada"], bots=["normal"], options={"goal": "twelve-rounds"})
    before = pictures(server, players[0])
    del stored(server)[number]
    server.restart()
    assert pictures(server, players[0]) == before | {number: None}
    server.play(players)
    assert sum("drawing" not in card for card in players[0].record()["deck"]) == 1
    players[0].do("start")
    after = pictures(server, players[0])
    assert (len(after), all(after.values())) == (STOCK.least, True)


def test_a_card_from_the_databases_own_seed_comes_back_as_it_was(server, caplog):
    del stored(server)[3]
    server.restart()
    host, _ = server.seat()
    before = pictures(server, host)
    del stored(server)[3]
    caplog.clear()
    server.restart()
    assert pictures(server, host) == before
    assert "drawn again: 3." in caplog.text
    assert server.tables.services.damage()["damaged_cards"] == 1


def test_no_game_is_dealt_from_the_stock_of_a_database_that_has_been_replaced(server):
    stored(server).update(enumerate(reversed(cards())))

    async def start_at_once():
        server.tables.services.stocks.start_over()
        await server.tables.services.stocks.for_a_game(GAME)
        return list(server.tables.services.stocks.of(GAME))

    assert server.run(start_at_once()) == [STOCK.read(card) for card in reversed(cards())]


def test_the_trainer_gets_no_picture_that_differs_from_the_share_that_it_was_dealt():
    stock = [STOCK.read(cards()[0])]

    def asking(share):
        wish = {"drawing": 0, "face": 0, "colour": "red", "share": share}
        return ServiceRequest(json.dumps(wish).encode(), stock, b"", date.min)

    assert front(asking(stock[0].shares[0]))["all"].startswith("<svg")
    with pytest.raises(LostCard):
        front(asking(stock[0].shares[0] + 1))
