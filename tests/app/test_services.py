"""A fault in a service is logged and told, and closes no game."""

import pytest

from arcade.app.pad_service import PadService
from arcade.kiosk.kiosk import Kiosk
from arcade.leaderboard.scorekeeper import Scorekeeper
from arcade.userdata.achievements import Achievements
from arcade.userdata.store import UserData


@pytest.mark.parametrize(
    ("service", "method", "told"),
    [
        (Scorekeeper, "update", "The leaderboards met an error"),
        (Scorekeeper, "record", "The leaderboards met an error"),
        (Scorekeeper, "standing", "The leaderboards met an error"),
        (UserData, "report_failures", "Saving met an error"),
        (Kiosk, "update", "The kiosk met an error"),
        (Kiosk, "warning", "The kiosk met an error"),
        (PadService, "update", "The pad set-up met an error"),
        (Achievements, "read_save", "The achievements met an error"),
    ],
)
def test_the_game_goes_on_and_is_saved(play, monkeypatch, caplog, service, method, told):
    player = play("planet", kiosk=service is Kiosk)
    monkeypatch.setattr(service, method, lambda *_, **__: 1 / 0)
    player.key("Space")
    notices = set()
    for _ in range(30):
        player.step(1, fps=2)
        notices.add(player.widgets.get("notice", {}).get("text", "").partition(".")[0])
    assert (player.scenes, notices - {""}) == (["launcher", "planet"], {told})
    assert len([record for record in caplog.records if record.exc_info]) == 1
    monkeypatch.undo()
    player = play("planet", kiosk=service is Kiosk)
    player.expects_failure = True
    assert player.game["gravity"] == "1"


def test_a_save_that_raises_is_never_called_saved(play, monkeypatch):
    player = play("planet")
    player.expects_failure = True
    monkeypatch.setattr(UserData, "save", lambda *_: 1 / 0)
    player.key("Escape")
    assert (player.scenes, "unsaved" in player.widgets) == (["launcher", "planet", "pause"], True)
