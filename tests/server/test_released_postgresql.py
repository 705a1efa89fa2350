"""A PostgreSQL database of the first release is upgraded in place."""

import json
import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, select

from arcade.server.database import locate
from tests.support.files import RELEASED, ROOT
from tests.support.servers import Server

RELEASE = RELEASED / "0.1.0"


def copy_rows(source, target):
    old, new = MetaData(), MetaData()
    old.reflect(source)
    new.reflect(target)
    for name, table in old.tables.items():
        target.execute(new.tables[name].delete())
        target.execute(new.tables[name].insert(), [row._asdict() for row in source.execute(select(table))])


@pytest.mark.outside
def test_it_ranks_as_it_did_and_takes_new_scores(new_postgresql, tmp_path):
    with closing(sqlite3.connect(tmp_path / "boards")) as database:
        database.executescript((RELEASE / "server.sql").read_text(encoding="utf-8"))
    url = new_postgresql()
    engines = create_engine(f"sqlite:///{tmp_path}/boards"), create_engine(locate(url, None))
    with engines[0].connect() as source, engines[1].begin() as target:
        config = Config(attributes={"connection": target})
        config.set_main_option("script_location", str(ROOT / "arcade/server/migrations"))
        command.upgrade(config, "1")
        copy_rows(source, target)
    for engine in engines:
        engine.dispose()
    with Server(url) as server:
        for board, expected in json.loads((RELEASE / "expected.json").read_text(encoding="utf-8"))["server"].items():
            assert server.ask("GET", f"/v1/boards/{board}?limit=99", secret="device5").body == expected
        server.post("newcomer", "NEW", "1e999")
        assert server.ask("GET", "/v1/boards/planet", secret="newcomer").body["own"]["rank"] == 1
