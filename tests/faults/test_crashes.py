import os
import random
import time
from functools import partial

from tests.faults.crowd import LIMITS, Crowd, seat_tables
from tests.faults.logs import in_sqlite, sqlite_log
from tests.serving import Server, until

KILLS = int(os.environ.get("KILLS", 3))


def test_no_confirmed_command_is_lost_or_doubled_however_often_the_server_is_killed(tmp_path):
    rng = random.Random(1)
    with Server(tmp_path, bot_pace=0, bare=True, **LIMITS) as server:
        with Crowd(seat_tables(server, 12)) as crowd:
            for _ in range(KILLS):
                crowd.plays_on()
                time.sleep(rng.random() / 5)
                server.kill()
                server.start()
            crowd.plays_on()
        crowd.audit(partial(sqlite_log, server))
        assert in_sqlite(server, "PRAGMA integrity_check") == [("ok",)]
    confirmed = sum(len(party.confirmed) for party in crowd.parties)
    resent = sum(party.resent for party in crowd.parties)
    print(f"\n{KILLS} kills: {confirmed} commands confirmed, {resent} of them cut off and resent.")


def test_after_a_kill_bots_play_on_with_nobody_asking(tmp_path):
    with Server(tmp_path, bot_pace=100) as server:
        [host] = server.seat("svineheld", names=(), bots=["random", "random"])
        server.kill()
    before = len(sqlite_log(server, host.code))
    in_sqlite(server, "UPDATE tables SET wake_at = wake_at - 3600")
    with Server(tmp_path, bot_pace=0) as server:
        until(lambda: len(sqlite_log(server, host.code)) > before + 3, "the bots")
