"""Loading that is spread over frames, on a clock by which every checkpoint is overdue."""

import itertools
import json

import numpy as np
import pytest

from arcade.catalog import GAME_IDS
from arcade.cli import tour
from arcade.cli.frame_timer import FrameTimer
from arcade.core.colour import WHITE
from arcade.core.geometry import Rect
from arcade.gfx.loading import SLICE_SECONDS, Loading
from arcade.gfx.painter import CROWDED_ATLAS
from arcade.stage.scene import MAX_FRAMES_BEHIND
from arcade.ui.shapes import Text


def spread(player, monkeypatch):
    """Returns the list that gets each picture shown while something loads."""
    shown, ticks = [], itertools.count()
    monkeypatch.setattr(player.app.hardware.gpu.loading, "clock", lambda: next(ticks) * SLICE_SECONDS)
    player.app.spread_loading(lambda: shown.append(player.app.hardware.screen().read().astype(int)))
    return shown


def test_a_slow_frame_leaves_loading_half_of_the_time():
    now, frames = 0.0, 0

    def show_frame():
        nonlocal now, frames
        now, frames = now + 0.05, frames + 1

    loading = Loading(lambda: None, lambda: now)
    with loading.spread(show_frame):
        for _ in range(1000):
            now += 0.001
            loading.checkpoint()
    assert 19 <= frames <= 21
    now += 1
    loading.checkpoint()
    assert frames <= 21


@pytest.mark.parametrize(("game", "rotate"), [*((game, 0) for game in GAME_IDS), ("blocks", 90)])
def test_a_game_and_its_menu_look_the_same_however_often_their_loading_is_interrupted(
    play, monkeypatch, tmp_path, game, rotate
):
    def visit(player):
        pictures = []
        for press in (lambda: player.click(game), lambda: player.key("Escape"), lambda: player.click("home")):
            press()
            player.picture()
            player.step(0.5, fps=4)
            pictures.append([player.picture() for _ in range(50 if game == "jewels" else 1)][-1].astype(int))
        return pictures, player.heard()

    first = play(None, (320, 240), rotate=rotate)
    expected, sounds = visit(first)
    first.quit()
    for save in tmp_path.rglob("*.json"):
        save.unlink()
    player = play(None, (320, 240), rotate=rotate)
    launcher, shown = player.picture(), spread(player, monkeypatch)
    pictures, heard = visit(player)
    assert heard == sounds
    assert all(np.abs(one - other).mean() < 0.5 for one, other in zip(pictures, expected, strict=True))
    assert len(shown) > 20
    assert np.abs(shown[0] - launcher).mean() < 2
    assert 0 < np.abs(shown[2] - shown[0]).mean() < np.abs(shown[8] - shown[0]).mean()
    assert min(picture.mean() for picture in shown) > 8


def test_a_panel_within_a_game_appears_whole_after_a_few_frames(play, monkeypatch):
    player = play("planet", (701, 403))
    player.set(coins="1e6")
    player.step(3, fps=2)
    spread(player, monkeypatch)
    player.picture()
    player.click("boosters")
    left, top, width, height = map(int, player.widgets["panel"]["rect"])
    *earlier, opened = (
        player.picture()[top : top + height, left : left + width].astype(int) for _ in range(MAX_FRAMES_BEHIND + 2)
    )
    distances = [round(np.abs(picture - opened).mean()) for picture in earlier]
    assert distances[0] > 8
    assert set(distances) == {distances[0], 0}


def test_another_planet_loads_under_frames_of_its_own_and_a_held_key_stays_held(play, monkeypatch):
    player = play("planet", (640, 400))
    player.set(earned="1e20")
    player.click("worlds")
    home, shown = player.app.game._view.globe.world, spread(player, monkeypatch)
    monkeypatch.setattr(player.app.game, "release_controls", pytest.fail)
    player.click("destination1")
    assert player.app.game._view.globe.world.seed != home.seed
    assert len(shown) > 5


def test_a_crowded_atlas_is_emptied_while_a_game_loads(play):
    player = play(None, (320, 240))
    painter, screen = player.app.context.services.painter, player.app.hardware.screen()
    for size in itertools.takewhile(lambda _: painter._atlas.filled <= CROWDED_ATLAS, itertools.count(120)):
        painter.paint(screen, [Text(Rect(0, 0, 2000, 400), "MWQG", size, WHITE)])
    player.click("planet")
    assert player.picture().any()
    assert 0 < painter._atlas.filled < CROWDED_ATLAS


def test_the_benchmarks_tour_finds_every_stop(play, monkeypatch):
    player = play(None, (800, 500))
    monkeypatch.setattr(player.app, "draw", lambda: None)
    monkeypatch.setattr(player.app, "spread_loading", lambda present: None)
    monkeypatch.setattr(player.app.stack, "draw", lambda target: None)
    monkeypatch.setattr(player.app.hardware.window, "present", lambda: None)
    found = json.loads(json.dumps(tour.Tour(FrameTimer(player.app)).run()))
    assert found["missed"] == []
    assert player.scenes == ["launcher"]
    assert found["longest_frame_ms"] == max(stop["longest_frame_ms"] for stop in found["stops"])
