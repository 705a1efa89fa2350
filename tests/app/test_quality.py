"""The quality levels, and how `auto` chooses one."""

import numpy as np
import pytest

from arcade.core.quality import AutoQuality, Quality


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
