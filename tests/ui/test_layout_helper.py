from hypothesis import given
from hypothesis import strategies as st

from arcade.core.geometry import Rect
from arcade.storage.translations import translator
from arcade.ui import layout
from arcade.ui.layout import FILL, Share
from arcade.ui.numbers import grouped, percent, short_date


def test_shares_divide_what_fixed_sizes_leave_and_an_empty_row_takes_no_gap():
    assert layout.rows(Rect(0, 0, 50, 130), 20, 0, FILL, Share(2), gap=10) == [
        Rect(0, 0, 50, 20),
        Rect(0, 30, 50, 0),
        Rect(0, 30, 50, 30),
        Rect(0, 70, 50, 60),
    ]


@given(st.integers(0, 500), st.lists(st.integers(0, 200) | st.just(FILL), max_size=8), st.integers(0, 30))
def test_columns_stay_inside_and_apart_however_little_room_there_is(width, sizes, gap):
    edges = [x for cell in layout.columns(Rect(7, 0, width, 9), *sizes, gap=gap) for x in (cell.x, cell.right)]
    assert [7, *edges, 7 + width] == sorted([7, *edges, 7 + width])


def test_a_grid_fills_row_by_row():
    assert layout.grid(Rect(0, 0, 50, 50), 3, 2, gap=10) == [(0, 0, 20, 20), (30, 0, 20, 20), (0, 30, 20, 20)]


def test_numbers_and_dates_are_written_as_the_language_does():
    def written(translate):
        dates = [short_date(day, 20261225, translate) for day in (20261225, 20260203, 20250803)]
        return grouped(1234567, translate), grouped(1234.5, translate, 2), percent(40, translate), *dates

    assert written(translator("en")) == ("1,234,567", "1,234.50", "40%", "Today", "3 Feb", "3 Aug 2025")
    assert written(translator("tr")) == ("1.234.567", "1.234,50", "%40", "Bugün", "3 Şub", "3 Ağu 2025")
