"""Each mode is reached and played to its end by each device."""

import json
import shutil
import time

import pytest
import soundfile

from arcade.assets import sound_file
from arcade.games.jewels.music import PIECES
from arcade.games.jewels.rules.commands import Mode, Place
from arcade.games.jewels.rules.grid import cells_of
from arcade.games.jewels.rules.replay import replay
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.upgrades import from_version_1
from arcade.games.jewels.view.sheet import TileTracer
from tests.support.files import ROOT
from tests.support.jewels import TODAY, place, play_greedily, position_of
from tests.support.players import WAYS

RELEASED = ROOT / "tests" / "released" / "0.1.0"


def ways_outside_except(kept):
    """A whole game is slow, so the plain run plays it by one device only."""
    return [way if way == kept else pytest.param(way, marks=pytest.mark.outside) for way in WAYS]


def open_mode(player, by, *presses):
    {"key": lambda: player.key("M"), "pad": lambda: (player.pause(by), player.press("modes", by))}.get(
        by, lambda: player.press("modes", by)
    )()
    player.step()
    for widget in presses:
        player.press(widget, by)
    assert player.scenes[-1] == "jewels"


def play_badly(player, by):
    while not player.game["over"]:
        position = position_of(player)
        slot = next(slot for slot in range(3) if position.spots(slot))
        spots = cells_of(position.spots(slot))
        place(player, by, slot, spots[len(spots) // 2])


def follow_solution(player, by):
    for slot, *corner in player.game["solution"]:
        place(player, by, slot, corner)


@pytest.mark.parametrize("by", ways_outside_except("mouse"))
@pytest.mark.parametrize("mode", ["classic", "streak"])
def test_a_game_for_score_is_played_recorded_and_replays(play, by, mode):
    player = play("jewels")
    open_mode(player, by, mode)
    play_badly(player, by)
    game = player.game
    assert (game["mode"], replay(Mode(mode), **game["replay"])) == (mode, game["score"])
    assert [score.score for score in player.app.context.scores.top(player.app.game.board, 0)] == [str(game["score"])]
    player.step(1.5, fps=4)
    player.press("again", by)
    assert (player.game["mode"], player.game["score"], player.game["best"]) == (mode, 0, game["score"])


@pytest.mark.parametrize("by", WAYS)
def test_a_level_is_won_and_opens_the_next(play, by):
    player = play("jewels")
    open_mode(player, by, "journey", "level1")
    assert player.widgets["banner"]["text"].startswith("Fill a row")
    follow_solution(player, by)
    player.step(2.5, fps=10)
    assert (player.game["won"], player.game["stars"], player.widgets["final"]["text"]) == (True, 3, "3")
    assert {"jewels/collect", "jewels/win", "jewels/star3"} <= set(player.heard())
    player.press("again", by)
    assert play("jewels").game["level"] == 2


@pytest.mark.parametrize("by", ways_outside_except("pad"))
def test_a_daily_is_completed_and_shows_in_the_calendar(play, by):
    player = play("jewels")
    open_mode(player, by, "daily", "day25")
    assert (player.game["pieces_left"], player.game["replay"]) == (30, {"seed": TODAY, "rules": 2, "moves": []})
    follow_solution(player, by)
    player.step(2.5, fps=10)
    assert (player.game["won"], player.game["pieces_left"], player.widgets["ending"]["text"]) == (
        True,
        0,
        "All 30 placed!",
    )
    player.press("calendar", by)
    assert player.widgets["run"]["text"] == "Days in a row: 1"
    player.press("day24", by)
    assert player.widgets["mode"]["text"] == "Daily · 24 December · unranked"


@pytest.mark.parametrize(
    ("by", "rival"),
    [
        ("mouse", 0),
        ("touch", 1),
        pytest.param("key", 2, marks=pytest.mark.outside),
        pytest.param("pad", 3, marks=pytest.mark.outside),
    ],
)
def test_a_duel_lasts_ten_trays(play, by, rival):
    player = play("jewels")
    open_mode(player, by, "duel", f"rival{rival}")
    while not player.game["over"]:
        if rival and player.game["turn"] == 1:
            player.key("1")
            assert player.game["held"] is None
            player.step(0.5, fps=20)
        else:
            play_greedily(player, by)
    assert (player.widgets["trays"]["text"], all(player.game["scores"])) == ("10/10", True)
    player.step(2.5, fps=4)
    assert player.widgets["final"]["text"] == "{:,} : {:,}".format(*player.game["scores"])


def test_undo_retry_and_a_hint_that_keys_can_follow(play):
    player = play("jewels")
    player.set(mode="journey", level=25)
    start = player.game
    for go_back in (lambda: player.tap("undo"), lambda: player.pad("y") or player.key("Z"), lambda: player.key("R")):
        play_greedily(player)
        go_back()
        assert player.game == start
    play_greedily(player)
    while not player.game["over"]:
        player.pad("y")
        while not player.game["hint"]:
            assert player.widgets["banner"]["text"] == "Looking for a way…"
            player.step(0.2)
        player.pad("a")
        player.pad("a")
    assert player.game["won"]


def test_a_hint_says_when_there_is_none(play):
    player = play("jewels")
    player.set(mode="journey", level=4, board=["R.R.....", ".R.R....", "R.R.R...", ".R.R.R.."] * 2)
    player.tap("hint")
    player.step(4)
    assert (player.game["hint"], player.widgets["banner"]["text"]) == (None, "No win found from here. Undo, or retry")


def test_locked_levels_and_tables_refuse(play):
    player = play("jewels")
    for presses in (("modes", "journey", "level2"), ("back", "tables", "lapis")):
        for widget in presses:
            player.tap(widget)
        assert (player.heard()[-1], len(player.scenes)) == ("ui/refuse", 4)


def test_each_mode_keeps_its_game_and_the_last_one_opens_after_home_or_a_restart(play):
    player, left = play("jewels"), {}
    for mode in Mode:
        player.set(mode=mode.value)
        play_greedily(player)
        left[mode.value] = player.game
    player.key("Escape")
    player.tap("home")
    player.tap("jewels")
    assert player.game == left["duel"]
    ways_back = {"journey": ["level1"], "daily": ["day25"], "duel": ["resume"]}
    for mode, game in left.items():
        open_mode(player, "touch", mode, *ways_back.get(mode, ()))
        player = play("jewels")
        assert player.game == game


def test_the_daily_goes_by_the_local_date(play, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "KIR-14")
        time.tzset()
        player = play("jewels")
        player.set(mode="daily")
    time.tzset()
    assert player.game["replay"]["seed"] == TODAY + 1


def test_the_first_releases_daily_is_finished_and_then_the_new_one_comes(play, tmp_path):
    shutil.copy(RELEASED / "data" / "jewels.json", tmp_path)
    old = json.loads((tmp_path / "jewels.json").read_text())["state"]["daily"]
    player = play("jewels", later=3 * 86400)
    open_mode(player, "touch", "daily", "old_daily")
    assert (player.game["replay"]["moves"], player.game["best"]) == (old["moves"], old["best"])
    play_badly(player, "mouse")
    assert (player.app.game.board.id, replay(Mode.DAILY, **player.game["replay"])) == (
        "jewels-daily",
        player.game["score"],
    )
    player.step(1.5, fps=4)
    player.tap("again")
    assert player.game["replay"] == {"seed": TODAY + 3, "rules": 2, "moves": []}


def test_three_pieces_of_music_play_in_turn_each_for_its_length(play):
    player, heard = play("jewels"), []
    for name, seconds in PIECES:
        assert soundfile.info(sound_file(name)).duration == pytest.approx(seconds, abs=0.1)
        heard.append(player.app.game.music)
        player.step(seconds + 1, fps=1)
    assert [*heard, player.app.game.music] == [name for name, _ in (*PIECES, PIECES[0])]


def test_the_first_releases_game_gets_its_lines_and_best_run_from_its_moves():
    old = json.loads((RELEASED / "data" / "jewels.json").read_text())["state"]
    again = Round.begin(Mode.ENDLESS, old["endless"]["seed"])
    for move in old["endless"]["moves"]:
        again.play(Place(*move))
    now = from_version_1(old)["games"][0]["now"]
    assert (now["lines"], now["best_run"]) == (again.now.lines, again.now.best_run)
    assert now["lines"] > 0


def test_a_pad_retries_a_level_from_the_pause_menu(play):
    player = play("jewels")
    player.set(mode="journey", level=25)
    start = player.game
    play_greedily(player, "pad")
    player.pause("pad")
    player.press("retry", "pad")
    player.step()
    assert (player.scenes[-1], player.game) == ("jewels", start)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"mode": "daily"}, "first try is ranked"),
        ({"mode": "streak"}, "raise the multiplier"),
        ({"mode": "duel"}, "whoever closes it"),
        ({"mode": "journey", "level": 54}, "Clear every gem"),
    ],
)
def test_a_game_says_what_is_at_stake_until_its_first_move(play, fields, words):
    player = play("jewels")
    player.set(**fields)
    assert words in player.widgets["banner"]["text"]
    play_greedily(player)
    assert "banner" not in player.widgets


def test_a_change_of_table_keeps_the_game_and_traces_no_gem_again(play, monkeypatch):
    player, traced, trace = play("jewels"), [], TileTracer.trace
    monkeypatch.setattr(TileTracer, "trace", lambda *arguments: traced.append(trace(*arguments)))
    player.picture()
    for _ in range(3):
        traced.clear()
        player.step()
        player.picture()
        assert len(traced) == 1
    player.step(1)
    before, picture = player.game, player.picture()
    traced.clear()
    player.set(table="lapis")
    player.step()
    assert (player.picture() != picture).mean() > 0.5
    assert (player.game, traced) == (before | {"table": "lapis"}, [])


@pytest.mark.parametrize("by", ["touch", "pad"])
def test_the_map_turns_to_another_chapter(play, by):
    player = play("jewels")
    player.tap("modes")
    player.tap("journey")
    if by == "touch":
        player.tap("chapter3")
    else:
        player.reach("chapter1", by)
        player.pad("dpright")
        player.pad("dpright")
    assert (player.scenes[-1], player.widgets["title"]["text"]) == ("map", "The Quarry")
    assert {"level41", "level60"} <= player.widgets.keys()
