"""What goes wrong on a game night, as the server meets it. The page's part is in tests/browser."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

import pytest

from tests.serving import Server, command, play, until


def at_once(*calls):
    line = Barrier(len(calls))
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: (line.wait(), call())[1], calls))


def test_field_2_a_double_tap_on_a_shared_tablet_places_one_card(server):
    (tablet,) = server.seat("illusion", names=["Ada"], start=False)
    tablet.do("sit", name="Bo")
    tablet.do("start", starter=0)
    view = tablet.view()
    taps = at_once(*[lambda: tablet.send("move", turn=view["turn"], move=view["moves"][0])] * 2)
    assert sorted(tap.status_code for tap in taps) == [200, 409]
    game = tablet.view()["game"]
    assert (len(game["row"]), game["on_turn"]) == (2, 1)


def test_field_3_five_bets_at_once_all_count(server):
    clients = server.seat("svineheld", names="ABCDE")
    turn = play(clients, stop=lambda view: view["game"]["phase"] == "bet")["turn"]
    bets = [{"type": "bet", "seat": seat, "colour": "red"} for seat in range(5)]
    at_once(
        *(
            lambda c=c, b=b: c.do("move", turn=turn, move=b)
            for c, b in zip(clients, bets, strict=True)
        )
    )
    game = clients[0].view()["game"]
    assert (game["landing"] or game["last_spin"])["bets"] == ["red"] * 5


def test_field_4_of_two_who_ask_for_the_last_seat_one_sits_and_one_watches(server):
    host, *_ = server.seat("illusion", names="ABCD", start=False)
    late = [host.join(), host.join()]
    answers = at_once(*(lambda client=client: client.send("sit", name="E") for client in late))
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert any("table-full" in answer.text for answer in answers)
    assert sorted(client.view()["mine"] for client in late) == [[], [4]]


def test_field_5_a_seated_device_takes_over_from_a_host_that_has_left(server):
    host, guest = server.seat("illusion")
    watcher = host.join()
    with guest.live() as socket:
        with host.live() as hosts:
            hosts.next("view")
            assert guest.refused("take-host") == "host-present"
        assert socket.next("view", lambda view: view.get("host_away"))["away"] == [0]
        assert watcher.refused("take-host") == "not-seated"
        guest.do("take-host")
    guest.do("mind-seat", seat="s1")
    assert play([guest])["result"]


def test_field_6_a_seat_is_handed_over_and_the_old_key_no_longer_moves(server):
    host, dead = server.seat("svineheld")
    borrowed, view = host.join(), dead.view()
    borrowed.do("claim-seat", seat="s2")
    (claim,) = host.view()["table"]["claims"]
    assert borrowed.refused("hand-over", **claim) == "not-your-seat"
    host.do("hand-over", **claim)
    assert dead.refused("move", turn=view["turn"], move=view["moves"][0]) == "not-your-seat"
    assert (dead.view()["mine"], borrowed.view()["mine"]) == ([], [1])
    assert host.view()["table"]["claims"] == []
    borrowed.move()


def test_field_6_a_bot_minds_a_seat_and_gives_it_back(server):
    host, guest = server.seat("svineheld")
    host.do("mind-seat", seat="s2")
    assert (guest.view()["mine"], guest.view()["moves"]) == ([], [])
    until(lambda: len(host.view()["game"]["pigs"][1]) == 2)
    guest.do("take-back", seat="s2")
    assert guest.view()["mine"] == [1]


def test_field_7_names_stay_as_typed_and_twins_differ(server):
    for names in (["Søren", "Åse", "👩‍👩‍👧", "<b>Bo</b>", "=1+1"], ["Bo", "Bo"]):
        clients = server.seat("illusion", names=names)
        seats = play(clients)["seats"]
        assert [seat["name"] for seat in seats] == clients[0].record()["seats"] == names
        assert len({seat["badge"] for seat in seats}) == len({s["id"] for s in seats}) == len(names)


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "a\nb", "a\x00", "\u202eoB", "x" * 41])
def test_a_name_that_cannot_be_shown_is_refused(server, name):
    assert server.open_table().refused("sit", name=name) == "bad-name"


def test_field_11_a_rival_and_a_spectator_learn_no_face_down_colour_and_no_key(server):
    def heard_when_hiding(colour):
        clients = host, rival = server.seat("svineheld", options={"act": 2})
        play(clients, stop=lambda view: view["game"]["phase"] == "hide")
        spies = [rival, host.join()]
        with ExitStack() as stack:
            sockets = [stack.enter_context(spy.live()) for spy in spies]
            host.move(colour=colour)
            rival.move(colour=None)
            seq = host.move(type="spin")
            turn = host.view()["turn"]
            probe = {"turn": turn, "move": {"type": "bet", "seat": 0, "colour": "red"}}
            heard = [spy.send("move", **probe).json() for spy in spies]
            heard += [socket.next("view", lambda view: view["seq"] == seq) for socket in sockets]
            everything = json.dumps([socket.heard for socket in sockets])
        assert not any(client.key in everything for client in (host, *spies))
        assert all(v["game"]["hidden"] == [None, None] for s in sockets for v in s.heard)
        assert host.view()["game"]["hidden"] == [colour, None]
        return json.dumps(heard).replace(host.code, "")

    assert heard_when_hiding("red") == heard_when_hiding("blue")


def test_field_11_no_share_and_no_future_card_leaves_the_server(server):
    host, rival = server.seat("illusion")
    host.move()
    view = rival.view()
    shown = {view["game"]["top"], *(laid["card"] for laid in view["game"]["row"])}
    assert not re.search(r'"(shares?|red|yellow|green|blue|deck|pile)":', json.dumps(view))
    pictures = {card: server.http.get(f"{view['pictures']}{card}.svg") for card in range(99)}
    assert {card for card, picture in pictures.items() if picture.is_success} == shown
    assert not any(re.search(r"<text|<!--|data-|%", pictures[card].text) for card in shown)
    host.do("end-game")
    host.do("start")
    assert host.view()["pictures"] != view["pictures"]


def test_field_12_a_spin_goes_on_after_a_kill_with_fair_time_to_bet(tmp_path):
    with Server(tmp_path) as server:
        clients = host, guest = server.seat("svineheld", settings={"pace": "lively"})
        play(clients, stop=lambda view: view["game"]["phase"] == "bet")
        host.move(colour="red")
        until(lambda: host.view()["time_left"] < 4)
        server.kill()
        server.start()
        view = guest.view()
        assert view["game"]["bets"] == ["red", None]
        assert view["time_left"] == view["window"]
        guest.move(colour="blue")
        game = guest.view()["game"]
        assert (game["landing"] or game["last_spin"])["bets"] == ["red", "blue"]


def test_field_15_the_rescue_code_makes_a_device_host_once(tmp_path):
    with Server(tmp_path) as server:
        lost, _ = server.seat("illusion")
        lost.do("lock", locked=True)
        code, keys = server.rescue_code, f"/api/tables/{lost.code}/keys"
        assert server.http.post(keys, json={"rescue": "WRONG"}).status_code == 403
        host = lost.join(rescue=code.lower())
        assert (
            server.http.post(keys, json={"rescue": code}).json()["error"]["code"] == "wrong-rescue"
        )
        assert server.rescue_code != code
        host.do("hand-over", seat="s1", device=host.view()["device"])
        host.move()


def test_a_paused_game_takes_no_move_until_it_is_resumed(server):
    host, guest = server.seat("illusion")
    view = host.view()
    guest.do("pause")
    assert host.view()["moves"] == []
    assert host.refused("move", turn=view["turn"], move=view["moves"][0]) == "paused"
    host.do("resume")
    host.do("move", turn=view["turn"], move=view["moves"][0])


def test_seats_keep_their_ids_when_they_are_reordered_and_removed(server):
    host, bo, cai = server.seat(names=["Ada", "Bo", "Cai"], start=False)
    assert host.refused("reorder", seats=["s1", "s1", "s2"]) == "bad-request"
    assert bo.refused("remove-seat", seat="s3") == "not-your-seat"
    host.do("reorder", seats=["s3", "s1", "s2"])
    bo.do("remove-seat", seat="s2")
    bo.do("sit", name="Bo")
    cai.do("rename", seat="s3", name="Kai")
    seats = [(seat["id"], seat["name"]) for seat in host.view()["seats"]]
    assert seats == [("s3", "Kai"), ("s1", "Ada"), ("s4", "Bo")]
    assert host.view()["mine"] == [1]


def test_a_locked_table_lets_nobody_new_in(server):
    host = server.open_table()
    early = host.join()
    host.do("lock", locked=True)
    assert server.http.post(f"/api/tables/{host.code}/keys").status_code == 403
    assert early.refused("sit", name="Bo") == "table-locked"
    host.do("pass-host", device=early.view()["device"])
    assert host.refused("lock", locked=False) == "not-host"
    early.do("lock", locked=False)
    host.join()


def test_the_host_deletes_a_table_and_all_its_data(tmp_path):
    with Server(tmp_path) as server:
        host, guest = server.seat(names=["Ada", "Forget Me Not"])
        assert guest.request("DELETE").status_code == 403
        with guest.live() as socket:
            socket.next("view")
            assert host.request("DELETE").status_code == 204
            assert socket.next("error")["error"]["code"] == "no-such-table"
        assert host.request("GET").status_code == 404
        assert not any(b"Forget Me Not" in file.read_bytes() for file in server.data.iterdir())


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


def test_the_table_sees_who_uses_an_aid(server):
    host, guest = server.seat("illusion")
    with guest.live() as socket:
        socket.send(command("set-aids", aids=["patterns"]))
        socket.next("ack")
    assert [seat.get("aids") for seat in host.view()["seats"]] == [None, ["patterns"]]
    assert guest.refused("set-aids", aids=["x-ray"]) == "bad-request"
