import pytest

from arcade.stage.ticker import Ticker


@pytest.mark.parametrize("fps", [1, 10, 30, 60, 75, 144])
def test_a_minute_is_3600_ticks_at_any_frame_rate(fps):
    ticker = Ticker()
    assert sum(ticker.advance(1 / fps) for _ in range(60 * fps)) == 3600
    assert ticker.blend == pytest.approx(1, abs=1e-3)
