import pytest

from arcade.server.database import locate, open_database
from arcade.server.tables import SCHEMA, turns, venue
from tests.support.servers import Server


@pytest.fixture(scope="session", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.outside)])
def new_database(request, tmp_path_factory):
    if request.param == "postgresql":
        return request.getfixturevalue("new_postgresql")
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('boards')}/boards.sqlite3"


@pytest.fixture(scope="session")
def shared_server(new_database, tmp_path_factory):
    log = tmp_path_factory.mktemp("log") / "server.log"
    with log.open("w") as file, Server(new_database(), log=file) as server:
        server.log, server.engine = log, open_database(locate(server.database, None))
        yield server
        server.engine.dispose()
    assert "Traceback" not in log.read_text()


@pytest.fixture
def server(shared_server):
    """With empty boards, on each database in turn."""
    with shared_server.engine.begin() as database:
        for table in SCHEMA.sorted_tables:
            if table not in (turns, venue):
                database.execute(table.delete())
    return shared_server
