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
