"""Two servers on one PostgreSQL, behind nginx."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from itertools import cycle

import httpx
import pytest
from websockets import State

from tests.faults.crowd import LIMITS, Crowd, insist, seat_tables
from tests.faults.logs import postgres_log
from tests.faults.nginx import nginx
from tests.illusion.small_stock import stored_cards
from tests.postgres import PASSWORD, execute
from tests.serving import DRAWINGS, PATIENCE, Client, Server, command, play, store_cards, until


@pytest.fixture
def cards():
    return stored_cards()[:DRAWINGS]


@pytest.fixture
def database(postgres, cards):
    url = postgres.new_database()
    if cards:
        store_cards(cards, database=url)
    return url


both_drawing_into_an_empty_database = pytest.mark.parametrize("cards", [None], ids=["empty"])


@pytest.fixture
def servers(database, tmp_path):
    flags = ("--database", database, "--trusted-proxy", "127.0.0.1")
    with (
        Server(tmp_path / "first", *flags, bot_pace=0.01, **LIMITS) as first,
        Server(tmp_path / "second", *flags, bot_pace=0.01, **LIMITS) as second,
    ):
        yield first, second
    assert PASSWORD not in first.output + second.output


@pytest.fixture
def front(servers, tmp_path):
    with (
        nginx(tmp_path / "nginx", *(server.port for server in servers)) as port,
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False
        ) as http,
    ):
        yield http


def through(http, clients):
    return [Client(http, client.code, client.key) for client in clients]


def split(servers, clients):
    """Each at a server of its own."""
    return [Client(s.http, c.code, c.key) for s, c in zip(cycle(servers), clients, strict=False)]


def own_events(database, code):
    """The first event of each entry that no command asked for: a bot's move, or a deadline's."""
    entries = map(json.loads, postgres_log(database, code))
    facts = [entry["facts"][0] for entry in entries if "receipt" not in entry]
    return [fact["events"][0] for fact in facts if fact["fact"] == "played"]


@both_drawing_into_an_empty_database
def test_nginx_spreads_a_tables_sockets_and_all_see_each_move(servers, front):
    clients = through(front, servers[0].seat(names=("Ada", "Bo", "Cy", "Di")))
    with ExitStack() as held:
        sockets = [held.enter_context(client.live()) for client in clients]
        end = play(clients)
        for socket in sockets:
            assert socket.next("view", lambda view: view["result"])["game"] == end["game"]
        servers[0].kill()
        lines = [socket.connection for socket in sockets]
        until(lambda: sum(line.state is State.CLOSED for line in lines) == 2, "half to be cut")


@both_drawing_into_an_empty_database
def test_killing_either_server_or_the_database_loses_nothing(servers, front, postgres, database):
    tables = [through(front, clients) for clients in seat_tables(servers[0], 8)]
    with Crowd(tables) as crowd:
        for server in servers:
            crowd.plays_on()
            server.kill()
            crowd.plays_on()
            server.start()
        crowd.plays_on()
        postgres.crash()
        try:
            assert front.get("/health").json()["error"]["code"] == "unavailable"
        finally:
            postgres.start()
        crowd.plays_on()
    crowd.audit(partial(postgres_log, database))


def test_with_no_server_up_nginx_says_to_send_again(servers, front):
    [ada, _] = through(front, servers[0].seat("svineheld"))
    for server in servers:
        server.kill()
    response = ada.send("pause")
    assert (response.status_code, response.json()["error"]["code"]) == (503, "unavailable")
    servers[1].start()
    assert insist(ada, "POST", "/commands", json=command("pause"))[0].status_code == 200


def test_one_command_sent_to_both_servers_counts_once(servers, database):
    ada, _ = servers[0].seat("svineheld")
    before = len(postgres_log(database, ada.code))
    for kind in ("pause", "resume") * 5:
        sent = command(kind)
        send = partial(Client.request, method="POST", path="/commands", json=sent)
        with ThreadPoolExecutor() as threads:
            first, second = threads.map(send, split(servers, [ada, ada]))
        assert first.json() == second.json()
    assert len(postgres_log(database, ada.code)) == before + 10


@both_drawing_into_an_empty_database
def test_a_bot_that_both_servers_run_moves_once_a_turn(servers, database):
    people = split(servers, servers[0].seat(bots=["normal"], options={"goal": "twelve-rounds"}))
    play(people)
    bots_moves = [e for e in people[1].record()["events"][1:] if e.get("seat") == 2]
    assert own_events(database, people[0].code) == bots_moves != []


def spin(people):
    """Play a lively Svineheld up to the betting, which then waits for its deadline."""
    return play(people, stop=lambda view: view["game"]["phase"] == "bet")


def test_a_deadline_that_both_servers_keep_fires_once(servers, database):
    people = split(servers, servers[0].seat("svineheld", settings={"pace": "lively"}))
    with people[0].live() as first, people[1].live() as second:
        betting = spin(people)
        for socket in (first, second):
            socket.next("view", lambda view: view["turn"] == betting["turn"])
            socket.send({"type": "seen", "turn": betting["turn"]})
        landed = [
            socket.next("view", lambda view: view["turn"] > betting["turn"])
            for socket in (first, second)
        ]
    assert landed[0]["game"]["last_spin"] == landed[1]["game"]["last_spin"] is not None
    assert [event["type"] for event in own_events(database, people[0].code)] == ["land"]


def test_a_deadline_outlives_its_server_and_the_database(servers, postgres, database):
    """The second server has never seen this table, and nobody asks it."""
    people = servers[0].seat("svineheld", settings={"pace": "lively"})
    spin(people)
    servers[0].kill()
    postgres.crash()
    postgres.start()
    until(lambda: own_events(database, people[0].code), "the top to land")
    servers[0].start()
    assert people[0].view()["game"]["last_spin"]["number"] == 1
    assert [event["type"] for event in own_events(database, people[0].code)] == ["land"]


def silence_notifications(database):
    """Appends now notify a channel on which nobody listens."""
    [(source,)] = execute(
        database, "SELECT pg_get_functiondef('spillebord.append_entries'::regproc)"
    )
    assert "pg_notify('spillebord'" in source
    execute(database, source.replace("pg_notify('spillebord'", "pg_notify('nobody'"))


def cut_listening_lines(database):
    listening = "query = 'LISTEN spillebord' AND datname = current_database()"
    cut = execute(
        database, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {listening}"
    )
    assert len(cut) == 2


@pytest.mark.parametrize("lose_notifications", [silence_notifications, cut_listening_lines])
def test_a_missed_notification_is_caught_up(servers, database, lose_notifications):
    ada, bo = split(servers, servers[0].seat())
    with bo.live() as socket:
        socket.next("view")
        lose_notifications(database)
        seq = ada.move()
        assert socket.next("view", lambda view: view["seq"] == seq)["moves"]


def test_a_table_deleted_at_one_server_is_gone_from_the_other(servers):
    ada, bo = split(servers, servers[0].seat("svineheld"))
    with bo.live() as socket:
        socket.next("view")
        assert ada.request("DELETE").status_code == 204
        assert socket.next("error")["error"]["code"] == "no-such-table"
