"""The boards on the device, with no server."""

import json
import socket

import pytest
from msgspec.structs import replace

from arcade.games.jewels.boards import ENDLESS
from arcade.games.jewels.ranking import with_best
from arcade.games.jewels.rules.commands import Mode
from arcade.games.jewels.rules.replay import replay
from arcade.games.jewels.rules.save import load_state, save_state
from arcade.games.jewels.rules.state import State
from arcade.leaderboard.protocol import normalise_address
from tests.support.files import copy_saves
from tests.support.kiosks import enter_pin, fall_idle
from tests.support.scores import end_game, listed, open_board, play_one_piece, play_to_the_end, type_text


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """Until an address is set, nothing leaves the machine."""
    attempts = []
    monkeypatch.setattr(socket.socket, "connect", attempts.append)
    yield
    assert not attempts


@pytest.mark.parametrize("by", ["key", "pad", "touch", "mouse"])
def test_each_device_alone_signs_a_score(play, by):
    player = play("jewels")
    end_game(player, 500)
    assert player.widgets["leaderboard"]["text"] == "Number 1 here! Enter your name"
    player.press("leaderboard", by)
    type_text(player, "AŞK", by)
    assert listed(player) == ["› AŞK 510"]
    player.press("back", by)
    assert player.widgets["leaderboard"]["text"] == "Number 1 on this device"


def test_a_keyboard_types_and_the_name_is_remembered(play):
    player = play("jewels")
    end_game(player, 100)
    player.tap("leaderboard")
    for key in ("W", "A", "X", "Backspace", "Space", "7", "Return"):
        player.key(key)
    player = play("jewels")
    player.tap("again")
    end_game(player, 300)
    assert listed(open_board(player)) == ["› WA 7 310", "WA 7 110"]


def test_a_game_that_has_ended_is_recorded_once(play):
    player = play("jewels")
    end_game(player, 100)
    player.key("1")
    player.tap("dock1")
    player = play("jewels")
    player.tap("again")
    assert listed(open_board(player)) == ["Player 1 110"]


def test_the_top_ten_stay_with_ties_to_the_earlier_and_a_game_given_up_counts(play):
    player = play("jewels")
    for score in (50, 10, 20, 30, 40, 60, 70, 80, 90, 100):
        player.set(score=score)
        player.app.game.restart()
    end_game(player, 40)
    player.tap("leaderboard")
    type_text(player, "B")
    player.do("resize", width=480, height=800)
    assert listed(player)[-6:] == ["Player 1 60", "Player 1 50", "› B 50", "Player 1 40", "Player 1 30", "Player 1 20"]


def test_daily_has_its_own_board_for_each_day(play):
    player = play("jewels")
    for widget in ("pause", "daily"):
        player.tap(widget)
    end_game(player, 100)
    player.tap("leaderboard")
    type_text(player, "D")
    assert listed(player) == ["› D 110"]
    player.tap("jewels")
    assert listed(player) == []
    player.do("clock", shift=86400)
    player.tap("jewels-daily30")
    assert listed(player) == []


def test_a_planet_is_one_growing_entry_and_a_new_game_is_another(play):
    player = play("planet")
    for earned in ("1500", "1e400"):
        player.set(earned=earned)
        player.step(26, fps=2)
    player.app.game.restart()
    player.key("Space")
    assert listed(open_board(player)) == ["Player 1 1.00e400", "› Player 1 1"]


def test_only_a_real_rival_makes_rank_win_a_crown(play):
    player = play("planet")
    for earned in ("5000", "9000"):
        player.app.game.restart()
        player.set(earned=earned, coins="1e9")
        player.step(27, fps=2)
        assert player.app.game.state.owned == set()  # One's own old planet is no rival.
    open_board(player).tap("name")
    type_text(player, "BO")
    for widget in ("back", "resume"):
        player.tap(widget)
    player.step(2, fps=2)
    again = play("planet")
    assert ("crown/gold" in again.app.game.state.owned, again.game["styles"]["crown"]) == (True, 0)


def test_whoever_gives_no_name_still_sees_the_board(play):
    player = play("jewels")
    end_game(player, 500)
    for leave in (lambda: player.tap("cancel"), lambda: player.key("Escape")):
        player.tap("leaderboard")
        leave()
        assert listed(player) == ["› Player 1 510"]
        player.tap("back")


def test_start_keeps_the_name_that_was_typed(play):
    player = play("jewels")
    end_game(player, 500)
    for widget in ("leaderboard", "key0"):
        player.press(widget, "pad")
    player.pad("start")
    assert listed(player) == ["› A 510"]


def test_a_daily_game_that_ends_after_midnight_is_shown_among_its_own_days(play):
    player = play("jewels")
    for widget in ("pause", "daily"):
        player.tap(widget)
    player.do("clock", shift=86400)
    end_game(player, 500)
    player.tap("leaderboard")
    type_text(player, "OWL")
    assert listed(player) == ["› OWL 510"]


def test_a_daily_game_that_is_finished_after_midnight_counts_for_its_day(play):
    player = play("jewels")
    for widget in ("pause", "daily"):
        player.tap(widget)
    play_one_piece(player)
    player.do("clock", shift=86400)
    for widget in ("pause", "endless", "pause", "daily", "modes", "daily", "day25"):
        player.tap(widget)
    score = play_to_the_end(player)
    assert [entry.score for entry in player.app.context.scores.score_file.top("jewels-daily30", 20261225)] == [
        str(score)
    ]


def test_in_a_kiosk_nobody_inherits_a_name_or_changes_it_and_a_game_left_behind_counts(play, tmp_path):
    (tmp_path / "kiosk.toml").write_text("idle_seconds = 20\ngames = jewels")
    player = play("jewels", kiosk=True)
    end_game(player, 0)
    player.tap("leaderboard")
    type_text(player, "ALI")
    assert "name" in player.widgets
    for widget in ("back", "leaderboard"):
        player.tap(widget)
    assert "name" not in player.widgets
    for widget in ("back", "again"):
        player.tap(widget)
    end_game(player, 900)
    player.tap("leaderboard")
    assert player.widgets["field"]["text"] == "ALI"
    type_text(player, "BO")
    for widget in ("back", "again"):
        player.tap(widget)
    score = play_one_piece(player)
    fall_idle(player)
    player.step(28, fps=4)
    assert sorted(listed(player)) == sorted(["ALI 10", "BO 910", f"No name {score}"])


def test_removing_a_best_score_spares_a_lower_game_in_progress():
    state = State.first(1)
    state.bests["endless"] = state.round.to_beat = 5000
    state.round.now = replace(state.round.now, scores=(50,))
    for best, score in ((4000, 50), (40, 0)):
        lowered = load_state(with_best(save_state(state), ENDLESS, best))
        assert (lowered.best, lowered.round.to_beat, lowered.round.score) == (best, best, score)


def test_a_kiosk_forgets_each_visitors_name_and_shows_the_scores_in_attract_mode(play, tmp_path):
    (tmp_path / "kiosk.toml").write_text("pin = 2468\nidle_seconds = 20\ngames = jewels")
    player = play("jewels", kiosk=True)
    end_game(player, 900)
    player.tap("leaderboard")
    type_text(player, "ZED")
    assert "go_online" not in player.widgets
    fall_idle(player)
    player.step(28, fps=4)
    assert listed(player) == ["ZED 910"]
    player.key("Return")
    player.tap("jewels")
    end_game(player, 100)
    assert player.widgets["leaderboard"]["text"] == "Number 2 here! Enter your name"

    for widget in ("pause", "home", "operator"):
        player.tap(widget)
    enter_pin(player, "2468")
    for widget in ("remove", "score0"):
        player.tap(widget)
    player.tap("confirm", seconds=1.4)
    assert [widget["text"] for id, widget in player.widgets.items() if id.startswith("score")] == ["No name: 110"]
    assert player.app.context.userdata.load("jewels").bests["endless"] == 110
    player.tap("score0")
    player.tap("confirm", seconds=1.4)
    assert player.widgets["message"]["text"] == "There are no scores."
    assert play("jewels", kiosk=True).game["best"] == 0


def test_the_released_scores_open_whole(play, tmp_path):
    copy_saves(tmp_path, ["scores"])
    player = open_board(play("jewels"))
    assert (listed(player)[:2], player.widgets["name"]["text"]) == (["Işıl 18420", "ADA 12650"], "Name: ADA")
    (waiting,) = player.app.context.scores.server.outbox
    assert replay(Mode.ENDLESS, **waiting.proof) == int(waiting.entry.score)


def test_damaged_scores_are_kept_aside_and_play_goes_on(play, tmp_path):
    (tmp_path / "scores.json").write_text(json.dumps({"version": 1, "state": {"secret": "s", "name": "a\0"}}))
    player = open_board(play("jewels"))
    assert "scores.json was damaged" in player.widgets["notice"]["text"]


@pytest.mark.parametrize(
    "address",
    ["http://", "ftp://x", "http://a b", "http://x:99999", "http://u:p@x", "http://x?y", "http://[", "http://a..b"],
)
def test_what_is_not_an_address(address):
    with pytest.raises(ValueError, match="such as"):
        normalise_address(address)


def test_a_finished_game_keeps_its_name_once_play_has_gone_on(play):
    player = play("jewels")
    end_game(player, 500)
    player.tap("leaderboard")
    type_text(player, "BO")
    for widget in ("back", "leaderboard", "name"):
        player.tap(widget)
    type_text(player, "BOB")
    for widget in ("back", "again"):
        player.tap(widget)
    open_board(player).tap("name")
    type_text(player, "ANN")
    for widget in ("back", "resume"):
        player.tap(widget)
    end_game(player, 100)
    assert listed(open_board(player)) == ["BOB 510", "› ANN 110"]
