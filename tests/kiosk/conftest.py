import time

import pytest

from arcade.leaderboard import client


@pytest.fixture
def kiosk(play, tmp_path):
    def start(config="pin = 2468\nidle_seconds = 20", **options):
        (tmp_path / "kiosk.toml").write_text(config, encoding="utf-8")
        return play(kiosk=True, **options)

    return start


@pytest.fixture
def quick_client(monkeypatch):
    for name in ("FIRST_WAIT", "POLL_SECONDS", "NEWS_SECONDS", "MAX_WAIT", "MAX_BOARD_WAIT"):
        monkeypatch.setattr(client, name, 0.1)


@pytest.fixture
def in_london():
    """The rule is written out, so that it needs no time zone database."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "GMT0BST,M3.5.0/1,M10.5.0")
        time.tzset()
        yield
    time.tzset()
