import shutil

from tests.commands import spillebord
from tests.serving import Server, until


def test_cards_match_their_backs_after_another_database_took_the_files_place(tmp_path):
    with Server(tmp_path / "other") as other:
        other.seat()
        assert spillebord("backup", tmp_path / "copy.db", "--data", other.data).returncode == 0
    with Server(tmp_path / "this") as server:
        gone, _ = server.seat()
        shutil.move(tmp_path / "copy.db", server.data / "spillebord.db")
        until(lambda: gone.request("GET").status_code == 404)
        view = server.seat()[0].view()
        picture = f"{view['pictures']}{view['game']['top']}.svg"
        shown = server.http.get(picture).text
        server.stop()
        server.start()
        assert server.http.get(picture).text == shown
