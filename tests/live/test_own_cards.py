"""Own cards in a table's log, its deals, its records and its awards."""

import json
from functools import cache

import pytest

from spillebord.games.illusion.own.tracing import item_of
from spillebord.live.ceremonies import Ceremonies
from spillebord.live.review import review
from spillebord.table.decide.cards import why_no_card
from spillebord.table.facts import CardAdded
from spillebord.table.refusals import BadSettings
from tests.illusion.painted import band

OWN = {"own_cards": True}
TOGETHER = "illusion-together"


@cache
def item(share):
    """It has that share of each colour."""
    row = "".join(ink * (5 * share // 2) for ink in "rygb").ljust(250, ".")
    return item_of([row] * 350)


def live_of(device):
    return device.server.run(device.server.tables.find(device.code))


def add(device, *items):
    facts = [CardAdded(each, device.view()["device"]) for each in items]
    device.server.run(live_of(device).change(lambda table: facts))


def styles(device, game=None):
    return [card.get("drawing", {}).get("style") for card in device.record(game)["deck"]]


@pytest.mark.parametrize("more", [{}, {"close_calls": True}, {"clear_differences": True}])
def test_own_cards_survive_a_restart_and_are_drawn_first_in_every_game(server, more):
    devices = ada, bo = server.seat(settings=OWN | more, start=False)
    add(bo, item(2), item(4), item(24), item(24))
    for _ in range(2):
        ada.do("start")
        server.restart()
        server.play(devices)
        assert styles(ada)[:4] == ["own"] * 4
        assert "own" not in styles(ada)[4:]


def test_without_the_setting_none_is_dealt_and_a_set_refuses_it(server):
    devices = ada, _ = server.seat(start=False)
    add(ada, item(2))
    ada.do("start")
    server.play(devices)
    assert "own" not in styles(ada)
    with pytest.raises(BadSettings, match="own_cards"):
        server.open_table(TOGETHER, settings={"set": 7, **OWN})


@pytest.mark.parametrize("game", ["illusion", TOGETHER])
def test_of_too_many_own_cards_98_are_chosen_by_lot(server, game):
    ada, _ = server.seat(game, settings=OWN, start=False)
    add(ada, *[item(2)] * 120)
    deals = []
    for _ in range(2):
        ada.do("start")
        running = live_of(ada).table.running
        assert len(running.materials) == len(set(running.own_cards.values())) == 98
        deals.append(set(running.own_cards.values()))
        ada.do("end-game")
    assert deals[0] != deals[1]


def test_a_removed_card_keeps_its_shares_in_an_earlier_record_and_shows_nowhere(server):
    devices = ada, bo = server.seat(settings=OWN, start=False)
    add(bo, item_of(band("r", 350)))
    ada.do("start")
    server.play(devices)
    assert bo.refused("remove-card", card=1) == "not-host"
    assert ada.refused("remove-card", card=2) == "not-found"
    ada.do("remove-card", card=1)
    assert "pictures" not in ada.view()
    for _ in range(2):
        record = ada.record()
        assert record["deck"][0] == {"red": 100, "yellow": 0, "green": 0, "blue": 0}
        assert "0" not in json.loads(review(json.dumps(record).encode()))["review"]["fronts"]
        server.restart()
    ada.do("start")
    server.play(devices)
    assert "own" not in styles(ada)


def test_the_painter_is_named_once_her_card_is_out_and_no_longer_when_she_has_left(server):
    ada, _ = server.seat(settings=OWN, start=False)
    cy = ada.join()
    add(cy, item(2), item(4), item(6))
    cy.do("wait-for-seat", name="Cy")
    cy.do("join-team", seat="s1", name="Cy")
    ada.do("start")
    game = ada.view()["game"]
    assert ada.view()["painters"] == {str(game["row"][0]["card"]): "p3", str(game["top"]): "p3"}
    cy.do("leave", person="p3")
    assert ada.view()["painters"] == {}


def ceremony(device):
    server = device.server
    return json.loads(server.run(Ceremonies(server.tables.services).of(live_of(device), None)))


def test_the_own_card_that_most_guessed_wrong_gets_an_award(server):
    choices = {"options": {"rounds": 1, "questions": "estimates"}, "settings": OWN}
    devices = ada, bo = server.seat(TOGETHER, start=False, **choices)
    add(bo, *[item(10)] * 4)
    ada.do("start")
    asked = []
    for guesses in ((10, 30), (30, 30), (10, 10), (99, 99), (99, 99)):
        asked.append(ada.view()["game"]["card"])
        for device, share in zip(devices, guesses, strict=True):
            device.move(share=share)
    assert ceremony(ada)["own_card"] == {"card": asked[1], "seats": 2}


@pytest.mark.parametrize("is_fooled", [True, False])
def test_in_illusion_an_own_card_fools_whoever_lays_it_the_wrong_way_round(server, is_fooled):
    ada, bo = server.seat(settings=OWN, start=False)
    add(bo, *(item(share) for share in range(2, 14, 2)))
    ada.do("start", starter=0)
    deck = live_of(ada).table.running.materials
    while not (view := ada.view())["result"]:
        game = view["game"]
        mover = (ada, bo)[game["on_turn"]]
        if len(game["row"]) > 1:
            mover.move(type="doubt")
        else:
            own, other = (
                deck[c].share(game["arrow"]) for c in (game["top"], game["row"][0]["card"])
            )
            mover.move(at=int((own > other) != is_fooled))
    assert ceremony(ada).get("own_card", {}).get("seats") == (1 if is_fooled else None)


def test_removed_cards_count_towards_the_limits_and_a_duel_with_own_cards_is_off_the_ladder(
    servers,
):
    server = servers(cards_per_key=2, cards_per_table=3)
    [ada] = server.seat(names=["Ada"], bots=["easy"], settings=OWN, start=False)
    guest = ada.join()
    add(ada, item(2), item(4))
    ada.do("remove-card", card=1)
    assert ("can_add_card" in ada.view(), guest.view()["can_add_card"]) == (False, True)
    add(guest, item(2))
    assert "at most 3 cards" in str(why_no_card(live_of(ada).table, 1, server.limits))
    ada.do("start")
    assert "ladder" not in ada.view()
