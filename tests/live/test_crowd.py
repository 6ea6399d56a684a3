"""Many screens at one table."""

from contextlib import ExitStack

from spillebord.live.world import GATHERING


def test_a_crowd_gets_its_own_answer_and_a_new_turn_at_once_and_the_rest_gathered(server):
    devices = server.seat("illusion-together", names=[f"P{n}" for n in range(12)])
    with ExitStack() as stack:
        *early, last = sockets = [stack.enter_context(device.live()) for device in devices]
        first = last.view
        for socket in early:
            answer = socket.ask("move", turn=first["turn"], move=socket.view["moves"][0])
            assert socket.view["seq"] == answer["seq"]
        assert last.view["seq"] == first["seq"]
        with devices[0].join().live() as newcomer:
            assert newcomer.view == newcomer.heard[0]
            assert newcomer.view["seq"] == answer["seq"] + 1
        server.wait(GATHERING)
        assert {socket.view["seq"] for socket in sockets} == {answer["seq"] + 1}
        last.ask("move", turn=first["turn"], move=first["moves"][0])
        assert {socket.view["turn"] for socket in sockets} == {first["turn"] + 1}


def test_answers_that_come_at_once_share_writes_and_each_counts_once(server, monkeypatch):
    devices = server.seat("illusion-together", names=[f"P{n}" for n in range(12)])
    view, writes, append_many = devices[0].view(), [], server.store.append_many

    def counted(code, first, entries, wake_at):
        writes.append(len(entries))
        return append_many(code, first, entries, wake_at)

    def place(seat, at, id):
        move = {"type": "place", "seat": seat, "at": at}
        return devices[seat], {"type": "move", "turn": view["turn"], "move": move, "id": id}

    monkeypatch.setattr(server.store, "append_many", counted)
    sent = [place(seat, seat % 2, "a") for seat in range(11)]
    again, other_body, no_gap = place(5, 1, "a"), place(6, 1, "a"), place(11, 9, "a")
    *answers, repeated, reused, refused = server.at_once(*sent, again, other_body, no_gap)

    assert sorted(a["seq"] for a in answers) == list(range(view["seq"] + 1, view["seq"] + 12))
    assert repeated == answers[5]
    assert (reused["error"]["code"], refused["error"]["code"]) == ("id-reused", "no-such-gap")
    assert (sum(writes), len(writes) <= 3) == (11, True)
    server.restart()
    devices[11].move(at=1)
    assert devices[0].view()["game"]["last"]["answers"] == [0, 1] * 6
