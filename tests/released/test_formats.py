"""What a released Spillebord stored still opens, whole. Each folder is one format version."""

import json
import shutil

import pytest

from spillebord.games.record import replay
from spillebord.games.svineheld.wheel import read_wheel
from tests.commands import FIXTURES
from tests.postgres import Postgres, execute
from tests.released.additions import without_additions
from tests.serving import Client, Server

SAMPLES = sorted(file.parent for file in FIXTURES.glob("formats/*/sqlite.db"))
pytestmark = pytest.mark.parametrize("sample", SAMPLES, ids=lambda folder: folder.name)

NEVER_EXPIRE = {"table_days": 100_000}


def expected(sample, store):
    return json.loads((sample / "expected.json").read_text(encoding="utf-8"))[store]


def standing(record):
    result = replay(record).result
    return [list(result.winners), list(result.scores)]


def plays_on(server, stored):
    client = Client(server.http, stored["code"], stored["key"])
    view = client.view()
    assert without_additions(view, stored["view"]) == stored["view"]
    assert client.do(**stored["command"]) == view["seq"]
    for number, result in enumerate(stored["results"], start=1):
        record = json.dumps(client.record(game=number)).encode()
        assert standing(record) == [result["winners"], result["scores"]]
    assert server.http.get(f"{view['pictures']}{view['game']['top']}.svg").text.startswith("<svg")
    assert client.move() == view["seq"] + 1
    return client


def test_an_sqlite_database_plays_on_and_exports_the_same_records(sample, tmp_path):
    server = Server(tmp_path, **NEVER_EXPIRE)
    server.data.mkdir()
    shutil.copy(sample / "sqlite.db", server.data / "spillebord.db")
    with server:
        client = plays_on(server, expected(sample, "sqlite"))
        for number, game in enumerate(("illusion", "svineheld"), start=1):
            exported = replay(json.dumps(client.record(game=number)).encode())
            assert exported == replay((sample / f"{game}-record.json").read_bytes())


@pytest.mark.wide
def test_a_postgresql_database_plays_on(sample, tmp_path):
    with Postgres() as postgres:
        url = postgres.new_database()
        execute(url, (sample / "postgresql.sql").read_text(encoding="utf-8"))
        with Server(tmp_path, "--database", url, **NEVER_EXPIRE) as server:
            plays_on(server, expected(sample, "postgresql"))


def test_records_and_the_wheel_file_are_read(sample):
    records = [(sample / f"{game}-record.json").read_bytes() for game in ("illusion", "svineheld")]
    results = expected(sample, "sqlite")["results"]
    assert list(map(standing, records)) == [[r["winners"], r["scores"]] for r in results]
    assert read_wheel((sample / "wheel.json").read_bytes()) == replay(records[1]).options.wheel
