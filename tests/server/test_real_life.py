"""What only a real server shows of a game night: secrets on the wire, the terminal and the disk."""

import json
import re
from contextlib import ExitStack

from tests.serving import Server


def test_a_rival_and_a_spectator_learn_no_face_down_colour_and_no_key(server):
    def heard_when_hiding(colour):
        clients = host, rival = server.seat("svineheld", options={"act": 2})
        server.play(clients, stop=lambda view: view["game"]["phase"] == "hide")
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


def test_no_share_and_no_future_card_leaves_the_server(server):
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


def test_the_rescue_code_makes_a_device_host_once(tmp_path):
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
        assert host.view()["table"]["host"] == host.view()["device"]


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
