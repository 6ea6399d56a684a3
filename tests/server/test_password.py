"""`--password` keeps strangers from opening tables and from starting slow work."""

from urllib.parse import quote

import pytest
from typer.testing import CliRunner

from spillebord.cli import app
from tests.commands import spillebord
from tests.serving import Client, Server, code_of, play

pytestmark = pytest.mark.slow

PASSWORD = "blå gris"


def test_a_stranger_needs_the_password_and_a_guest_only_the_code(tmp_path):
    with Server(tmp_path, "--password", PASSWORD, wrong_passwords_per_hour=2) as server:
        post, header = server.http.post, {"Spillebord-Password": quote(PASSWORD)}

        def open_with(**more):
            return post("/api/tables", json={"game": "svineheld", **more})

        for _ in range(3):
            assert code_of(open_with()) == (401, "needs-password")
        made = open_with(password="bla\u030a gris ").json()
        host = Client(server.http, made["code"], made["key"])
        guest = host.join()
        for client in (host, guest):
            client.do("sit", name="Bo")
        host.do("start")
        play([host, guest])
        assert guest.request("GET", "/review").is_success

        for path, body in (("/api/review", guest.record()), ("/api/games/svineheld/print", {})):
            assert code_of(post(path, json=body)) == (401, "needs-password")
            assert post(path, json=body, headers=header).is_success

        assert code_of(open_with(password="gris")) == (401, "wrong-password")
        wrong = post("/api/review", headers={"Spillebord-Password": "%ff"})
        assert code_of(wrong) == (401, "wrong-password")
        assert code_of(open_with(password=PASSWORD)) == (429, "too-many-wrong-passwords")
        host.join().do("sit", name="Cy")
    assert "gris" not in server.output


def test_a_server_without_a_password_takes_any(server):
    assert server.http.post("/api/tables", json={"game": "illusion", "password": "x"}).is_success


def test_an_empty_password_is_refused_rather_than_leaving_the_server_open(tmp_path):
    done = spillebord("serve", "--host", "127.0.0.1", "--data", tmp_path, "--password", " ")
    assert (done.returncode, "empty" in done.stderr) == (1, True)


def test_an_empty_variable_is_warned_of_and_a_user_needs_no_home(tmp_path, monkeypatch):
    def no_home(*_, **__):
        raise RuntimeError("Could not determine home directory.")

    served = []
    monkeypatch.setattr("spillebord.server.run.run", served.append)
    monkeypatch.setattr("platformdirs.user_data_path", no_home)
    env = {"SPILLEBORD_PASSWORD": "", "SPILLEBORD_DATA": str(tmp_path)}
    assert "SPILLEBORD_PASSWORD is empty" in CliRunner().invoke(app, ["serve"], env=env).stderr
    assert [config.data for config in served] == [tmp_path]
    assert "--data" in str(CliRunner().invoke(app, ["serve"]).exception)
