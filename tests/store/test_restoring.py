"""The commands in docs/storage.md for PostgreSQL, run as they are written there."""

import os
import re
import subprocess

import pytest

from spillebord.store.refusals import BadDatabase
from tests.commands import ROOT
from tests.postgres import programs

pytestmark = pytest.mark.anyio

DOCS = (ROOT / "docs" / "storage.md").read_text(encoding="utf-8")
DUMP, RESTORE, KEEP = re.findall(r"```sh\n((?:pg_dump|psql) .*?)```", DOCS, re.DOTALL)


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.fixture
def run(tmp_path, database):
    def run(command, url=database):
        path = f"{programs()}{os.pathsep}{os.environ['PATH']}"
        env = os.environ | {"SPILLEBORD_DATABASE": url, "PATH": path}
        return subprocess.call(["sh", "-c", command], cwd=tmp_path, env=env)

    return run


@pytest.fixture
async def secret(store, run):
    """Of a database that was dumped at its first entry, and then got a second."""
    await store.append("GRIS", 1, b"one", None)
    await store.add_stock("cards", 0, [b"card"])
    assert run(DUMP) == 0
    await store.append("GRIS", 2, b"two", None)
    secret = await store.secret()
    await store.close()
    return secret


async def test_a_dump_is_restored_over_the_old_schema_or_into_an_empty_database(
    secret, opened, run, database, postgres
):
    for url in (database, postgres.new_database()):
        assert run(RESTORE, url) == 0
        store = await opened(url)
        await store.append("GRIS", 2, b"anew", None)
        assert await store.read("GRIS") == [b"one", b"anew"]
        assert (await store.secret(), await store.read_stock("cards")) == (secret, {0: b"card"})


async def test_a_dump_that_fails_changes_nothing(secret, opened, run, database):
    run("echo 'NONSENSE;' >> friday.sql")
    assert run(RESTORE) != 0
    assert await (await opened(database)).read("GRIS") == [b"one", b"two"]


@pytest.mark.parametrize(
    ("cure", "log"), [(RESTORE, [b"one"]), (KEEP, [b"one", b"two"])], ids=["restore", "keep"]
)
async def test_a_dump_fed_in_over_the_old_schema_is_named_and_can_be_put_right(
    secret, opened, run, database, cure, log
):
    run('psql --file friday.sql "$SPILLEBORD_DATABASE"')
    with pytest.raises(BadDatabase, match="restored over what was there"):
        await opened(database)
    assert run(cure) == 0
    assert await (await opened(database)).read("GRIS") == log
