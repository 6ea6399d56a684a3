import json
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from spillebord.lab import Refusal, play_at
from spillebord.lab.table_http import TableHttp
from spillebord.lab.table_socket import TableSocket
from spillebord.table.commands import Sit
from tests.browser.mishaps.relay import Relay
from tests.commands import ROOT
from tests.serving import PATIENCE, Server, play, until

MINE = """
import json, msgspec

def noting(decision):
    view = decision.view
    card = getattr(view, "top", getattr(view, "card", None))
    picture = None if card is None else decision.look(card)
    move = decision.rng.choice(decision.moves)
    with open("notes", "ab") as notes:
        notes.write(msgspec.json.encode([view, picture, move]) + b"\\n")
    return move

cheat = lambda decision: 7
crash = lambda decision: 1 / 0
"""


class Running:
    def __init__(self, command, output):
        self._output = output
        with output.open("wb") as file:
            self.process = subprocess.Popen(
                command, stdout=file, stderr=subprocess.STDOUT, cwd=output.parent
            )

    @property
    def said(self):
        return self._output.read_text(errors="replace")

    def says(self, words):
        until(lambda: self.process.poll() is not None or words in self.said, words)
        assert words in self.said

    def ends(self, status, words):
        assert self.process.wait(PATIENCE) == status, self.said
        assert words in self.said
        assert "Traceback" not in self.said


@pytest.fixture
def run(tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    with ExitStack() as running:

        def start(*command):
            output = tmp_path / f"output-{len(list(tmp_path.iterdir()))}"
            started = Running([sys.executable, *command], output)
            running.enter_context(started.process)
            running.callback(started.process.kill)
            return started

        yield start


@pytest.fixture
def bot(run):
    def start(url, code, entrant="normal", *more):
        return run("-m", "spillebord", "bot", url, code, "--bot", entrant, "--delay", "0", *more)

    return start


def names(host):
    return [seat["name"] for seat in host.view()["seats"]]


def notes(folder):
    return [json.loads(line) for line in (folder / "notes").read_text().splitlines()]


def test_it_stays_for_every_game_and_sees_the_cards(server, bot, tmp_path):
    (host,) = server.seat(names=["Ada"], start=False)
    mine = bot(server.url, host.code.lower(), "mine:noting", "--name", "Søren")
    expert = bot(f"{server.url}/t/{host.code}", host.code, "expert")
    until(lambda: sorted(names(host)) == ["Ada", "Expert bot", "Søren"])
    host.do("configure", game="illusion-together", options={"rounds": 1})
    for game in ("illusion", "illusion", "svineheld", "illusion-together"):
        host.do("start", game=game)
        server.play([host])
    backs = [{**card, "drawing": None} for card in host.record()["deck"]]
    for view, picture, _ in notes(tmp_path)[-5:]:
        shares = {colour: round(100 * sum(areas)) for colour, areas in picture.items()}
        assert (view["name"], {**shares, "drawing": None} in backs) == ("illusion-together", True)
    mine.says("Game 4 is won by")
    host.do("remove-seat", seat=host.view()["seats"][names(host).index("Søren")]["id"])
    mine.ends(0, "The host has taken the bot off the table.")
    expert.process.send_signal(signal.SIGINT)
    expert.ends(0, "Left the table.")
    assert names(host) == ["Ada"]


def test_it_waits_out_a_game_and_when_stopped_leaves_no_game_hanging(server, bot):
    (host,) = server.seat("svineheld", names=["Ada"], bots=["easy"])
    late = bot(server.url, host.code)
    late.says("waits for a seat")
    server.play([host])
    host.do("start")
    assert names(host)[2] == "Normal bot"
    late.says("Game 2 is svineheld.")
    late.process.terminate()
    late.ends(0, "minds the seat")
    assert server.play([host])["seats"][2]["minded"]


def test_it_does_not_take_a_finished_game_off_the_screens(server, bot):
    (host,) = server.seat("svineheld", names=["Ada"], bots=["easy"])
    server.play([host])
    late = bot(server.url, host.code)
    late.says("waits for a seat")
    late.process.terminate()
    late.ends(0, "Left the table.")
    view = host.view()
    assert (bool(view["result"]), view["table"].get("waiting")) == (True, None)


def test_with_a_real_top_it_lands_its_own_spin_once_all_have_bet(server, bot):
    (host,) = server.seat("svineheld", names=["Ada"], start=False, settings={"real_top": True})
    bot(server.url, host.code, "random").says("sits at table")
    host.do("start", starter=1)
    while (view := host.view())["game"]["phase"] != "bet" or view["game"]["waiting"] != [0]:
        if view["game"]["phase"] == "take" and view["moves"]:
            host.move(type="take")
    host.move(colour="red")
    landed = until(lambda: (game := host.view()["game"])["landing"] or game["last_spin"])
    assert (view["game"]["spinner"], landed["number"], all(landed["bets"])) == (1, 1, True)


@pytest.mark.parametrize("mishap", ["cut", "stall"])
def test_a_command_whose_answer_is_lost_counts_once(server, monkeypatch, mishap):
    host, told = server.open_table(), []
    with Relay(server.port) as line:
        http = TableHttp(line.url, host.code)
        http.get_key("Bot")
        table = TableSocket(http, lambda news: (told.append(news), line.mend()))
        if mishap == "stall":
            monkeypatch.setattr("spillebord.lab.table_socket.KEEP_ALIVE", 0.5)
        table.catch_up()
        monkeypatch.undo()
        hear = table._hear

        def lose_the_answer(connection, timeout=None):
            table._hear = hear
            until(lambda: names(host) or told or connection.close_code)
            getattr(line, mishap)()
            while True:
                connection.recv()

        table._hear = lose_the_answer
        table.do(Sit("once", "Bot"))
        table.close()
    assert (names(host), told[0]) == (["Bot"], "The connection is lost. Trying again…")


def test_it_knocks_at_a_locked_table(server, bot):
    host = server.open_table()
    host.do("lock", locked=True)
    for let_in in (False, True):
        knocking = bot(server.url, host.code)
        knocking.says("Knocking")
        (knock,) = host.view()["table"]["knocks"]
        host.do("answer-knock", device=knock["device"], let_in=let_in)
        knocking.says("sits at table" if let_in else "Error: ")
    assert names(host) == [knock["name"]] == ["Normal bot"]
    host.request("DELETE")
    knocking.ends(1, "Error: The host has deleted this table.")


@pytest.mark.parametrize(
    ("entrant", "cause"),
    [("mine:cheat", "returned 7, which is not one"), ("mine:crash", "line 14: ZeroDivisionError")],
)
def test_a_bot_that_fails_is_explained_and_the_game_goes_on(server, bot, entrant, cause):
    (host,) = server.seat("svineheld", names=["Ada"], start=False)
    failing = bot(server.url, host.code, entrant)
    failing.says("sits at table")
    host.do("start")
    failing.ends(1, cause)
    assert server.play([host])["result"]["winners"]


def test_what_keeps_it_from_sitting_down_is_explained(server):
    (full,) = server.seat(names=["Ada"], bots=["easy"] * 4, start=False)
    with socket.socket() as nobody:
        nobody.bind(("127.0.0.1", 0))
        for url, code, entrant, cause in [
            (server.url, "AEIOU", "easy", "has no table with the code AEIOU"),
            (server.url, "../x", "easy", "A code is a few letters"),
            (server.url, full.code, "easy", "The table is full: it has 5 seats"),
            (server.url, full.code, "genius", "no bot 'genius'"),
            (server.url, full.code, "gone:bot", "Cannot import"),
            (f"127.0.0.1:{nobody.getsockname()[1]}", full.code, "easy", "Cannot reach"),
            ("ftp://127.0.0.1", full.code, "easy", "not a server's address"),
            ("http://127.0.0.1:port", full.code, "easy", "not a server's address"),
        ]:
            with pytest.raises(Refusal, match=cause):
                play_at(url, code, entrant)
    with pytest.raises(Refusal, match="A name cannot be empty"):
        play_at(server.url, server.open_table().code, "easy", name=" ")


def test_the_example_bot_plays_at_a_live_table(server, run):
    (host,) = server.seat("svineheld", names=["Ada"], start=False)
    example = run(ROOT / "examples" / "live_bot.py", server.url, host.code)
    until(lambda: names(host) == ["Ada", "My bot"])
    for game in ("svineheld", "illusion"):
        host.do("start", game=game)
        assert server.play([host])["result"]["winners"]
    host.request("DELETE")
    example.ends(1, "The host has deleted this table.\n")


@pytest.mark.wide
def test_it_comes_back_after_a_crash_a_cut_line_and_failing_pictures(bot, tmp_path):
    with Server(tmp_path / "server") as server, Relay(server.port) as line:
        (host,) = server.seat(names=["Ada"], start=False, options={"goal": "twelve-rounds"})
        mine = bot(line.url, host.code, "mine:noting")
        mine.says("sits at table")
        line.fails_pictures = True
        host.do("start", starter=1)
        until(lambda: line.pictures_failed)
        line.fails_pictures = False
        play([host], stop=lambda view: view["game"]["round"] > 3)
        line.cut()
        mine.says("The connection is lost.")
        server.kill()
        server.start()
        line.mend()
        play([host])
        made = [e for e in host.record()["events"] if e.get("seat") == 1 and e["type"] != "begin"]
        assert made == [move for *_, move in notes(tmp_path)]
        mine.process.kill()
