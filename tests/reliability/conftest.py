import pytest

from bridge.store.database import Database
from tests.reliability.outage import postgres_down, sqlite_locked


@pytest.fixture
def url(database_url, tmp_path):
    return database_url or f"sqlite:///{tmp_path}/bridge.db"


@pytest.fixture
async def database(url):
    database = Database(url, retry=0.05)
    await database.open()
    yield database
    await database.close()


@pytest.fixture
def outage(request, database_url, tmp_path):
    if database_url:
        return lambda: postgres_down(request.getfixturevalue("postgres"))
    return lambda: sqlite_locked(tmp_path)
