"""Commands that set up and play a game."""

import json

import pytest

from spillebord.games.record import replay
from spillebord.live.log import Log
from spillebord.table.refusals import NoSuchGame


def test_a_table_remembers_each_games_options(server):
    host = server.open_table("svineheld", {"act": 2}, {"pace": "lively"})
    host.do("configure", game="illusion", settings={"close_calls": True})
    host.do("configure", game="svineheld")
    table = host.view()["table"]
    assert (table["options"]["act"], table["settings"]["pace"]) == (2, "lively")


def test_a_refused_id_may_be_used_again(server):
    host = server.open_table()
    assert host.refused("start", id="once") == "too-few-seats"
    host.do("sit", id="once", name="Ada")


def test_the_table_takes_the_parts_when_there_is_no_choice(server):
    wheel = {"arcs": [{"colour": "red", "pays": 8}] * 12, "unclear": 0}
    devices = host, guest = server.seat("svineheld", options={"wheel": wheel})
    server.play(devices, stop=lambda view: view["game"]["phase"] == "bet")
    host.move(colour="red")
    guest.move(colour="blue")
    assert host.view()["result"] == {"winners": [0], "scores": [8, 2]}


def test_only_the_spinner_of_a_real_top_enters_the_landing(server):
    for real_top in (False, True):
        devices = host, guest = server.seat("svineheld", settings={"real_top": real_top})
        view = server.play(devices, stop=lambda view: view["game"]["phase"] == "bet")
        land = {"turn": view["turn"], "move": {"type": "land", "arc": 3}}
        assert (land["move"] in view["moves"]) == real_top
        assert guest.refused("move", **land) == "not-offered"
        assert real_top or host.refused("move", **land) == "not-offered"
    host.move(colour="blue")
    guest.move(colour="red")
    assert host.view()["game"]["phase"] == "bet"
    host.do("move", **land)
    assert host.view()["game"]["owed"] == [4, 0]


@pytest.mark.parametrize("in_a_pause", [False, True])
def test_a_bot_that_minds_the_spinner_of_a_real_top_lets_it_land(server, in_a_pause):
    devices = host, guest = server.seat("svineheld", settings={"real_top": True})
    server.play(devices, stop=lambda view: view["game"]["phase"] == "bet")
    host.move(type="bet")
    guest.move(type="bet")
    if in_a_pause:
        host.do("pause")
    host.do("mind-seat", seat="s1")
    if in_a_pause:
        assert host.view()["game"]["phase"] == "bet"
        host.do("resume")
    game = host.view()["game"]
    assert game["landing"] or game["last_spin"]


def test_the_host_may_stop_the_top(server):
    devices = host, guest = server.seat("svineheld")
    view = server.play(devices, stop=lambda view: view["game"]["phase"] == "bet")
    assert view["stoppable"]
    assert guest.refused("stop", turn=view["turn"]) == "not-host"
    host.do("stop", turn=view["turn"])
    assert host.view()["game"]["last_spin"]["bets"] == [None, None]
    assert guest.refused("move", turn=view["turn"], move=view["moves"][0]) == "stale-turn"


def test_a_paused_game_takes_no_move_until_it_is_resumed(server):
    host, guest = server.seat("illusion")
    view = host.view()
    guest.do("pause")
    assert host.view()["moves"] == []
    assert host.refused("move", turn=view["turn"], move=view["moves"][0]) == "paused"
    host.do("resume")
    host.do("move", turn=view["turn"], move=view["moves"][0])


def test_a_childs_helper_answers_once_a_round_and_only_to_the_child(server):
    child, rival = server.seat("illusion")
    view = child.view()
    question = {"turn": view["turn"], "move": view["moves"][0]}
    assert child.refused("ask-helper", **question) == "no-advice"
    child.do("set-helper", seat="s1", helper=True)
    assert child.view()["can_ask"] == [0]
    child.do("ask-helper", **question)
    assert child.view()["advice"]["move"] == question["move"]
    assert rival.view()["seats"][0]["helper"]
    assert "advice" not in rival.view()
    assert child.refused("ask-helper", **question) == "no-advice"
    child.move()
    rival.move(type="doubt")
    if rival.view()["moves"]:
        rival.move()
    assert child.view()["can_ask"] == [0]


def test_a_double_tap_on_a_shared_tablet_places_one_card(server):
    (tablet,) = server.seat("illusion", names=["Ada"], start=False)
    tablet.do("sit", name="Bo")
    tablet.do("start", starter=0)
    view = tablet.view()
    tap = (tablet, {"type": "move", "turn": view["turn"], "move": view["moves"][0]})
    first, second = server.at_once(tap, tap)
    assert (first["type"], second["error"]["code"]) == ("ack", "stale-turn")
    game = tablet.view()["game"]
    assert (len(game["row"]), game["on_turn"]) == (2, 1)


def test_five_bets_at_once_all_count(server):
    devices = server.seat("svineheld", names="ABCDE")
    turn = server.play(devices, stop=lambda view: view["game"]["phase"] == "bet")["turn"]
    bets = [{"type": "bet", "seat": seat, "colour": "red"} for seat in range(5)]
    commands = [{"type": "move", "turn": turn, "move": bet} for bet in bets]
    server.at_once(*zip(devices, commands, strict=True))
    game = devices[0].view()["game"]
    assert (game["landing"] or game["last_spin"])["bets"] == ["red"] * 5


@pytest.mark.parametrize("game", ["illusion", "svineheld"])
def test_one_seed_gives_one_evening(servers, game):
    def evening(seed):
        server = servers(seed)
        devices = server.seat(game, bots=["easy", "normal"])
        view, record = server.play(devices), devices[0].record()
        assert list(replay(json.dumps(record).encode()).result.scores) == view["result"]["scores"]
        return view, record

    assert evening(1) == evening(1) != evening(2)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("game", "options"), [("illusion", {}), ("svineheld", {"act": 2})])
def test_the_table_in_memory_is_always_what_its_log_says(servers, game, options, seed):
    server = servers(seed)
    devices = host, _ = server.seat(game, bots=["easy"], options=options)

    def is_over(view):
        log = Log(host.code, server.tables.services)
        server.run(log.read_on())
        assert log.table == server.tables.in_memory[host.code].table
        if not view["result"] and server.rng.random() < 0.2:
            host.do("pause")
            host.do(server.rng.choice(["mind-seat", "take-back"]), seat="s2")
            host.do("resume")
        return view["result"]

    server.play(devices, stop=is_over)


def test_one_table_plays_both_games_and_keeps_the_evenings_score(server):
    devices = host, _ = server.seat("illusion")
    first = server.play(devices)
    host.do("start", game="svineheld")
    assert host.view()["turn"] > first["turn"]
    second = server.play(devices)
    winners = first["result"]["winners"] + second["result"]["winners"]
    assert [seat["wins"] for seat in second["seats"]] == [winners.count(0), winners.count(1)]
    assert second["game_number"] == 2
    assert (host.record(game=1)["game"], host.record()["game"]) == ("illusion", "svineheld")
    with pytest.raises(NoSuchGame):
        host.record(game=3)


def test_a_refusal_names_its_cause_and_changes_nothing(server):
    host, guest = server.seat("illusion")
    turn, place = host.view()["turn"], {"type": "place", "seat": 0, "at": 0}
    for device, kind, fields, code in [
        (guest, "move", {"turn": turn, "move": place}, "not-your-seat"),
        (guest, "move", {"turn": turn, "move": place | {"seat": 1}}, "out-of-turn"),
        (host, "move", {"turn": turn, "move": place | {"seat": 9}}, "no-such-seat"),
        (host, "move", {"turn": turn, "move": place | {"at": 2}}, "no-such-gap"),
        (host, "move", {"turn": turn, "move": place | {"at": True}}, "bad-request"),
        (host, "move", {"turn": turn, "move": {"type": "doubt", "seat": 0}}, "must-place"),
        (host, "move", {"turn": turn, "move": {"type": "draw", "card": 1}}, "not-offered"),
        (host, "move", {"turn": turn - 1, "move": place}, "stale-turn"),
        (host, "stop", {"turn": turn}, "not-offered"),
        (host, "sit", {"name": "Late"}, "game-running"),
        (host, "start", {}, "game-running"),
        (host, "add-bot", {"level": "genius"}, "bad-request"),
        (host, "dance", {}, "bad-request"),
        (guest, "end-game", {}, "not-host"),
        (host.join(), "pause", {}, "not-seated"),
    ]:
        assert device.refused(kind, **fields) == code, (kind, fields)


def test_a_command_sent_again_gets_the_same_answer_even_after_a_restart(server):
    host, guest = server.seat("svineheld")
    view = host.view()
    take = {"id": "once", "type": "move", "turn": view["turn"], "move": view["moves"][0]}
    seq = host.do(**take)
    guest.move()
    before = host.view()
    server.restart()
    assert host.do(**take | {"move": dict(reversed(take["move"].items()))}) == seq
    assert host.view() == before
    assert host.refused(**take | {"move": view["moves"][1]}) == "id-reused"
    assert guest.do("pause", id="once") == before["seq"] + 1
