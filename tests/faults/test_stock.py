import shutil

from tests.commands import spillebord
from tests.faults.logs import in_sqlite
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


def test_a_zeroed_page_of_cards_is_named_and_replaced_and_every_game_goes_on(tmp_path):
    with Server(tmp_path, "--metrics", drawings=16) as server:
        old = server.seat(bots=["normal"])
        view = old[0].view()
        picture = f"{view['pictures']}{view['game']['top']}.svg"
        server.stop()
        [(root,)] = in_sqlite(server, "SELECT rootpage FROM sqlite_master WHERE name = 'stock'")
        with (server.data / "spillebord.db").open("r+b") as file:
            file.seek((root - 1) * 4096)
            file.write(bytes(4096))
        server.start()
        new = server.seat(options={"goal": "twelve-rounds"})
        assert "damaged pages" in server.output
        assert server.http.get("/health").json()["database_repairs"] == 1
        assert "spillebord_database_repairs 1.0" in server.http.get("/metrics").text
        assert server.http.get(picture).json()["error"]["code"] == "lost-card"
        play(old)
        assert old[0].request("GET", "/review").is_success
        play(new)
        assert all(card["drawing"] for card in new[0].record()["deck"])
        assert server.http.post("/api/games/illusion/daily", json={}).is_success
