import numpy as np
import pytest


@pytest.mark.parametrize("game", ["blocks", "jewels", "planet"])
def test_a_change_of_scene_moves_and_is_never_black(play, game):
    player = play()
    launcher = player.picture().astype(int)
    player.click(game)
    frames = []
    for _ in range(5):
        frames.append(player.picture())
        player.step(0.1)
    distances = [np.abs(frame - launcher).mean() for frame in frames]
    assert min(frame.mean() for frame in frames) > 25
    assert distances[0] < 15 < distances[1] < distances[-1]
