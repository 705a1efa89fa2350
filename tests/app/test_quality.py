"""The quality levels, and how `auto` chooses one."""

import numpy as np
import pytest

from arcade.core.quality import AutoQuality, AutoScale, Quality
from arcade.platform.window import drawn_size


@pytest.mark.parametrize("game", ["blocks", "planet"])
def test_each_quality_is_the_same_scene_and_text_stays_sharp(play, game, hardware, monkeypatch):
    monkeypatch.setattr(hardware.gpu, "is_software", False)
    low, medium, high = (play(game, (1000, 700), quality=level).picture().astype(int) for level in Quality)
    for other in (low, high):
        assert 0.02 < np.abs(other - medium).mean() < 4
    assert np.array_equal(low[25:50, 950:975], medium[25:50, 950:975])


@pytest.mark.parametrize(
    ("renderer", "cost", "expected"),
    [
        ("GeForce", {"high": 0.016}, ["high"]),
        ("GeForce", {"high": 0.04, "medium": 0.018}, ["high", "medium"]),
        ("V3D 7.1", {"medium": 0.05, "low": 0.03}, ["medium", "low"]),
        ("llvmpipe", {"medium": 0.033, "low": 0.033}, ["medium", "low", "medium"]),
    ],
)
def test_auto_quality_settles_and_never_flaps(renderer, cost, expected):
    auto_quality = AutoQuality(renderer)
    path = [auto_quality.quality]
    for frame in range(20_000):
        auto_quality.measure(0.3 if frame % 500 == 0 else cost[auto_quality.quality])
        path += [auto_quality.quality] * (auto_quality.quality is not path[-1])
    assert path == expected


def test_auto_quality_gives_up_on_one_game_and_still_helps_another(play):
    player, reached = play(), {}
    for game, cost in (("planet", {"medium": 0.033, "low": 0.033}), ("blocks", {"medium": 0.05, "low": 0.02})):
        player.click(game)
        for _ in range(400):
            player.app.note_frame_time(cost[player.app.frame.view_settings.quality])
            player.step()
        reached[game] = player.app.frame.view_settings.quality
        player.key("Escape")
        player.click("home")
    assert reached == {"planet": "medium", "blocks": "low"}


@pytest.mark.parametrize(
    ("screen", "fixed_seconds", "seconds_a_megapixel", "expected"),
    [
        ((1920, 1080), 0.004, 0.004, [(1920, 1080)]),
        ((1920, 1080), 0.004, 0.02, [(1920, 1080), (960, 540)]),
        ((1920, 1080), 0.004, 0.2, [(1920, 1080), (960, 540), (640, 360)]),
        ((1920, 1080), 0.05, 0.001, [(1920, 1080), (960, 540), (1920, 1080)]),
        ((640, 480), 0.004, 0.2, [(640, 480)]),
    ],
)
def test_auto_draws_smaller_only_while_that_helps(screen, fixed_seconds, seconds_a_megapixel, expected):
    auto_scale, path = AutoScale(), [screen]
    for _ in range(5000):
        width, height = path[-1]
        auto_scale.measure(fixed_seconds + width * height / 1e6 * seconds_a_megapixel, "planet", path[-1])
        if (size := drawn_size(screen, None, auto_scale.scale)) != path[-1]:
            path.append(size)
    assert path == expected


@pytest.mark.parametrize(
    ("asked", "expected"), [((640, 360), (640, 360)), ((320, 240), (427, 240)), ((4000, 3000), (1920, 1080))]
)
def test_a_small_picture_has_the_shape_of_the_screen(asked, expected):
    assert drawn_size((1920, 1080), asked, 1.0) == expected


def test_a_slow_cpu_lowers_the_quality_and_then_draws_small_until_a_quality_is_chosen(play, hardware, monkeypatch):
    monkeypatch.setattr(type(hardware.window), "fills_screen", True)
    player, window = play("jewels", (1280, 720)), hardware.window
    for _ in range(60):
        cost = {"medium": 0.4, "low": 0.3}[player.app.frame.view_settings.quality]
        player.app.note_frame_time(cost * window.size[0] / 1280)
        player.step()
    assert (player.app.frame.view_settings.quality, window.size) == ("low", (640, 360))
    small, whole = player.picture(), hardware.gpu.screen(window.drawable_size).read()
    assert np.abs(whole.reshape(360, 2, 640, 2, 3).mean(axis=(1, 3)) - small).mean() < 3
    player.app.context.preferences.change("quality", "low")
    player.step()
    assert window.size == (1280, 720)
