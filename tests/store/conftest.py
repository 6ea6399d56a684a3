import pytest

from spillebord.store.opening import open_store


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.wide)])
def database(request):
    if request.param == "sqlite":
        return None
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
async def opened(tmp_path):
    """Opens stores, and closes them after the test."""
    stores = []

    async def opened(database=None, data=tmp_path):
        stores.append(await open_store(data, database))
        return stores[-1]

    yield opened
    for store in stores:
        await store.close()


@pytest.fixture
async def store(opened, database):
    return await opened(database)
