"""Programs and unfinished evenings outlive an upgrade. `record.py` wrote what they expect."""

import json
import shutil
from typing import get_args

import pytest

from spillebord.table.commands import AnyCommand
from spillebord.table.facts import AnyFact
from tests.commands import FIXTURES
from tests.postgres import Postgres, execute
from tests.released.additions import without_additions
from tests.released.record import CONVERSATIONS
from tests.serving import Client, Server, play


def samples_with(name):
    samples = sorted(path.parent for path in FIXTURES.glob(f"formats/*/{name}"))
    return pytest.mark.parametrize("sample", samples, ids=lambda folder: folder.name)


FACTS = """played key-issued host-changed configured seat-set seats-ordered locked claimed aids-set
started pause-set advised cleared"""
COMMANDS = """sit add-bot rename remove-seat reorder configure lock start move stop pause resume
end-game claim-seat refuse-claim hand-over mind-seat take-back pass-host take-host set-helper
ask-helper set-aids"""
LATER_FACTS = """knocked knock-answered joined left name-removed reactions-allowed called
controls-given match-set"""
LATER_COMMANDS = """answer-knock join-team answer-join wait-for-seat leave remove-person remove-name
deal-teams call allow-reactions give-controls set-match set-badge"""


def read(file):
    return json.loads(file.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("kinds", "tags"),
    [(AnyFact, f"{FACTS} {LATER_FACTS}"), (AnyCommand, f"{COMMANDS} {LATER_COMMANDS}")],
)
def test_the_released_tags_stand(kinds, tags):
    assert {kind.__struct_config__.tag for kind in get_args(kinds)} >= set(tags.split())


@pytest.mark.parametrize(
    ("sample", "facts", "commands"),
    [
        ("1", FACTS, COMMANDS),
        ("e265518", f"{FACTS} {LATER_FACTS}", f"{COMMANDS} {LATER_COMMANDS}"),
    ],
    ids=["1aefc7a", "e265518"],
)
def test_a_releases_sample_holds_each_of_its_facts_and_commands(sample, facts, commands):
    folder = FIXTURES / "formats" / sample / "unfinished"
    stored = (folder / "sqlite.db").read_bytes()
    assert all(f'"fact":"{tag}"'.encode() in stored for tag in facts.split())
    tables = read(folder / "expected.json")["sqlite"].values()
    sent = {asked["type"] for table in tables for _, asked, _ in table["commands"]}
    assert sent == set(commands.split())


@pytest.mark.parametrize(
    "file",
    sorted(file for name in CONVERSATIONS for file in FIXTURES.glob(f"formats/*/{name}")),
    ids=lambda file: f"{file.parent.name}-{file.stem}",
)
def test_the_routes_answer_as_they_did(server, file):
    for now, then in zip(CONVERSATIONS[file.name](server), read(file), strict=True):
        assert without_additions(now, then) == then


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.wide)])
def upgraded(request, sample, tmp_path):
    """A server on the sample's database, and what each of its tables should hold."""
    folder = sample / "unfinished"
    tables = read(folder / "expected.json")[request.param]
    if request.param == "sqlite":
        server = Server(tmp_path, table_days=100_000, drawings=16)
        server.data.mkdir()
        shutil.copy(folder / "sqlite.db", server.data / "spillebord.db")
        with server:
            yield server, tables
    else:
        with Postgres() as postgres:
            url = postgres.new_database()
            execute(url, (folder / "postgresql.sql").read_text(encoding="utf-8"))
            with Server(tmp_path, "--database", url, table_days=100_000, drawings=16) as server:
                yield server, tables


@samples_with("unfinished")
def test_unfinished_tables_open_whole_know_their_commands_and_play_to_the_end(upgraded):
    server, tables = upgraded
    for name, table in tables.items():
        clients = [Client(server.http, table["code"], key) for key in table["keys"]]
        for sender, asked, seq in table["commands"]:
            assert clients[sender].do(**asked) == seq, (name, asked)
        views = [client.view() for client in clients]
        assert without_additions(views, table["views"]) == table["views"], name
        if table["record"]:
            assert without_additions(clients[0].record(), table["record"]) == table["record"]
        if views[0]["table"]["paused"]:
            clients[0].do("resume")
        if views[0]["game"]:
            assert play(clients)["result"]["winners"]
            assert clients[0].record()["events"]
