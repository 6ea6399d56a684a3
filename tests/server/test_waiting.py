"""The clock at a real table."""

from tests.serving import Server, play, until


def test_a_countdown_starts_when_it_is_seen_and_then_stops_the_top(server):
    clients = host, _ = server.seat("svineheld", settings={"pace": "lively"})
    play(clients, stop=lambda view: view["game"]["phase"] == "spin")
    with host.live() as socket:
        socket.next("view")
        host.move(type="spin")
        view = socket.next("view", lambda view: view["game"]["phase"] == "bet")
        assert (view["time_left"], view.get("counting")) == (view["window"], None)
        socket.send({"type": "seen", "turn": view["turn"]})
        assert socket.next("view", lambda view: view.get("counting"))["seq"] == view["seq"]
        landed = socket.next("view", lambda view: view["game"]["last_spin"])
    assert (landed["seq"], landed["game"]["last_spin"]["bets"]) == (view["seq"] + 1, [None, None])


def test_no_bot_moves_before_the_reveal_has_been_seen(server):
    (host,) = server.seat(
        "illusion", names=["Ada"], bots=["random"], options={"goal": "twelve-rounds"}
    )
    with host.live() as socket:
        view = socket.next("view")
        while not (view["game"]["last_round"] and view["game"]["on_turn"] == 1):
            if view["moves"]:
                host.do("move", turn=view["turn"], move=view["moves"][-1])
            view = socket.next("view", lambda new, seq=view["seq"]: new["seq"] > seq)
        # A whole game at another table is many times what this bot needs.
        play(server.seat("illusion", names=["Bo"], bots=["random"]))
        assert host.view()["seq"] == view["seq"]
        socket.send({"type": "seen", "turn": view["turn"]})
        assert socket.next("view", lambda new: new["seq"] > view["seq"])["turn"] > view["turn"]


def test_bots_play_on_after_a_restart_although_nobody_asks(tmp_path):
    with Server(tmp_path, "--metrics", bot_pace=1) as server:
        server.seat("illusion", names=[], bots=["easy", "easy"])
        server.kill()
        server.start()
        until(lambda: "spillebord_entries_total 0.0" not in server.http.get("/metrics").text)


def test_an_idle_table_leaves_memory_and_comes_back_the_same(tmp_path):
    with Server(tmp_path, "--metrics", idle_seconds=1) as server:
        host, _ = server.seat("illusion")
        host.move()
        before = host.view()
        until(lambda: "spillebord_tables 0.0" in server.http.get("/metrics").text)
        assert host.view() == before
