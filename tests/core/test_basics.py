import math

import pytest

from arcade.core.easing import Spring, approach
from arcade.core.geometry import Rect
from arcade.core.rng import Rng


def test_chance_is_splitmix64():
    rng = Rng(0)
    assert [rng.next(), rng.next()] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_followers_do_not_depend_on_the_frame_rate():
    ends = []
    for fps in (10, 144):
        spring, value = Spring(hertz=3, damping=2), 0.0
        spring.kick(1)
        for _ in range(fps // 2):
            spring.update(1 / fps)
            value = approach(value, 1, 3, 1 / fps)
        ends.append((spring.value + spring.velocity, value))
    assert ends[0] == pytest.approx(ends[1])
    assert ends[0][1] == pytest.approx(1 - math.exp(-1.5))


def test_columns_fill_their_rectangle():
    assert Rect(10, 0, 100, 5).columns(3, 5) == [Rect(10, 0, 30, 5), Rect(45, 0, 30, 5), Rect(80, 0, 30, 5)]
