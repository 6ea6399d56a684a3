"""Illusion together at a table: its paces, its deck and its secrets."""

import json

import pytest

from spillebord.errors import NotFound
from spillebord.games.illusion_together.pacing import MEASURING_HOLD
from spillebord.games.record import replay
from spillebord.table.refusals import GameRunning
from spillebord.table.schedule import SLOW_NETWORK

GAME = "illusion-together"


def measured(device):
    last = device.view()["game"]["last"]
    return last["number"] if last else 0


def stop(host):
    host.do("stop", turn=host.view()["turn"])


def test_forty_programs_that_only_send_their_moves_finish_a_game(server):
    devices = server.seat(GAME, [f"Pupil {n}" for n in range(40)], options={"rounds": 1})
    for _ in range(5):
        views = [device.view() for device in devices]
        moves = [{"turn": v["turn"], "move": server.rng.choice(v["moves"])} for v in views]
        sent = [(d, {"type": "move", **move}) for d, move in zip(devices, moves, strict=True)]
        assert {answer["type"] for answer in server.at_once(*sent)} == {"ack"}
    result = devices[0].view()["result"]
    played = replay(json.dumps(devices[0].record()).encode())
    assert (list(played.result.scores), len(played.names)) == (result["scores"], 40)


def test_twelve_rounds_on_a_small_stock_have_seventy_two_different_cards(server):
    [host] = server.seat(GAME, names=(), bots=["easy", "expert"], options={"rounds": 12})
    server.play([host])
    cards = [json.dumps(card["drawing"]) for card in host.record()["deck"]]
    assert len(set(cards)) == len(cards) == 72


def test_a_rematch_begins_with_cards_that_the_table_has_not_seen(server):
    devices = server.seat(GAME, options={"rounds": 1})
    shapes = []
    for _ in range(2):
        server.play(devices)
        deck = devices[0].record()["deck"]
        shapes += [tuple(sorted(card[c] for c in card if c != "drawing")) for card in deck]
        devices[0].do("start")
    assert not set(shapes[:6]) & set(shapes[6:])


def test_the_host_moves_on_without_a_dawdler_but_never_without_a_bot(server):
    ada, bo = server.seat(GAME, bots=["normal"])
    turn = ada.view()["turn"]
    ada.move(at=1)
    assert bo.refused("stop", turn=turn) == "not-host"
    stop(ada)
    game = ada.view()["game"]
    assert [answer is None for answer in game["last"]["answers"]] == [False, True, False]
    assert game["card"] is not None
    assert ada.refused("stop", turn=turn) == "stale-turn"
    assert bo.refused("move", turn=turn, move={"type": "place", "seat": 1, "at": 0}) == "stale-turn"


def test_at_the_hosts_pace_the_next_card_waits_for_the_host(server):
    devices = server.seat(GAME, settings={"pace": "host"}, options={"rounds": 2})
    for number in range(1, 11):
        for device in devices:
            device.move()
        server.wait(60)
        view = devices[0].view()
        assert (measured(devices[0]), view["game"]["card"], view["moves"]) == (number, None, [])
        if number < 10:
            stop(devices[0])
    assert view["result"]


def test_a_countdown_starts_when_the_last_measuring_has_been_seen(server):
    ada, bo = server.seat(GAME, settings={"pace": "countdown", "seconds": 10})
    with ada.live() as first, bo.live() as second:
        stop(ada)
        first.see()
        server.wait(MEASURING_HOLD - 2)
        assert (first.view["time_left"], "counting" in first.view) == (10, False)
        second.see()
        ada.move()
        server.wait(10)
        assert measured(ada) == 1
        server.wait(SLOW_NETWORK + 0.1)
        assert first.view["game"]["last"]["answers"] == [0, None]


def test_a_phone_in_a_pocket_takes_nothing_from_the_others_countdown(server):
    ada, bo = server.seat(GAME, settings={"pace": "countdown", "seconds": 10})
    with ada.live() as watching, bo.live():
        stop(ada)
        watching.see()
        server.wait(MEASURING_HOLD + 1)
        stop(ada)
        server.wait(9)
        watching.see()
        assert (watching.view["time_left"], watching.view["counting"]) == (10, True)


def test_all_bots_answer_in_one_entry(server):
    [ada] = server.seat(GAME, names=["Ada"], bots=["easy"] * 39)
    before = ada.view()["seq"]
    server.wait(10)
    view = ada.view()
    assert (view["seq"], len(view["game"]["answered"])) == (before + 1, 39)


@pytest.mark.parametrize(("skipped", "field"), [(1, "at"), (4, "share")])
def test_rivals_and_onlookers_hear_the_same_whatever_was_answered(servers, skipped, field):
    def heard(answer):
        ada, bo, cy = servers().seat(GAME, ["Ada", "Bo", "Cy"], start=False)
        mate, tv = ada.join(), ada.join()
        mate.do("join-team", seat=bo.view()["seats"][1]["id"], name="Di")
        ada.do("start")
        for _ in range(skipped):
            stop(ada)
        view = bo.view()
        move, turn = view["moves"][answer], view["turn"]
        with (
            ada.live(screen=True) as rival,
            tv.live(screen=True) as onlooker,
            mate.live(screen=True) as teammate,
            bo.live(screen=True) as own,
        ):
            own.say("try", turn=turn, seat=1, move=move)
            own.ask("move", turn=turn, move=move)
            for probe in view["moves"][:3]:
                rival.ask("move", turn=turn, move=probe)
                onlooker.ask("move", turn=turn, move=probe)
            cy.move()
            assert teammate.of_type("trying")[0]["move"] == move
            assert teammate.view["game"]["own"] == [{"seat": 1, "answer": move[field]}]
            assert onlooker.view["game"]["answered"] == [1, 2]
            return rival.heard, onlooker.heard

    assert heard(0) == heard(2)


def test_no_future_card_and_no_record_leaves_the_server(server):
    ada, _ = server.seat(GAME)
    running = server.run(server.tables.find(ada.code)).table.running
    game, stock = ada.view()["game"], server.tables.services.stocks.of(running.game)
    served = set()
    for card in range(-1, len(running.materials) + 1):
        try:
            running.game.stock.picture(running.materials, running.state, stock, card, {})
        except NotFound:
            continue
        served.add(card)
    assert served == {game["row"][0]["card"], game["card"]}
    with pytest.raises(GameRunning):
        ada.record()
