import shutil
import sqlite3
from contextlib import closing

from tests.commands import spillebord
from tests.serving import Server, play, until


def test_cards_match_their_backs_after_another_database_took_the_files_place(tmp_path):
    with Server(tmp_path / "other", bare=True) as other:
        other.seat()
        assert spillebord("backup", tmp_path / "copy.db", "--data", other.data).returncode == 0
    with Server(tmp_path / "this", bare=True) as server:
        gone, _ = server.seat()
        shutil.move(tmp_path / "copy.db", server.data / "spillebord.db")
        until(lambda: gone.request("GET").status_code == 404)
        view = server.seat()[0].view()
        picture = f"{view['pictures']}{view['game']['top']}.svg"
        shown = server.http.get(picture).text
        server.stop()
        server.start()
        assert server.http.get(picture).text == shown


def test_a_damaged_card_is_left_out_of_new_games(tmp_path):
    with Server(tmp_path, drawings=16) as server:
        old = server.seat()
        server.stop()
        with closing(sqlite3.connect(server.data / "spillebord.db")) as database, database:
            database.execute("UPDATE stock SET item = x'00ff' WHERE number = 5")
        server.start()
        old[0].move()
        new = server.seat(options={"goal": "twelve-rounds"})
        play(new)
        assert len(new[0].record()["deck"]) == 15
        assert server.http.post("/api/games/illusion/daily", json={}).is_success
