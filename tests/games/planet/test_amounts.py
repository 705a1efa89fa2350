import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.planet.rules.amounts import SUFFIXES, cube_root, from_text, readable


def value_of(text):
    number = text.rstrip("".join(SUFFIXES))
    return from_text(f"{number}e{3 * SUFFIXES.index(text[len(number) :])}" if number != text else text)


@pytest.mark.parametrize(
    ("amount", "down", "up"),
    [
        (999, "999", "999"),
        (1000, "1.00K", "1.00K"),
        (1234, "1.23K", "1.24K"),
        (45_600_000, "45.6M", "45.6M"),
        (999_999_999, "999M", "1.00B"),
        (10**36 - 1, "999Dc", "1.00e36"),
        (10**400, "1.00e400", "1.00e400"),
    ],
)
def test_amounts_read_as_they_should(amount, down, up):
    assert (readable(amount), readable(amount, up=True)) == (down, up)


def test_order_is_kept_across_every_boundary():
    amounts = [10**power + step for power in range(2, 420) for step in (-1, 0, 1)]
    for up in (False, True):
        texts = [readable(amount, up=up) for amount in amounts]
        assert not any(text.startswith("1000") for text in texts)
        assert [value_of(text) for text in texts] == sorted(map(value_of, texts))
    assert all(value_of(readable(amount)) <= amount <= value_of(readable(amount, up=True)) for amount in amounts)


@given(st.integers(0, 10**500))
def test_the_cube_root_is_exact(amount):
    root = cube_root(amount)
    assert root**3 <= amount < (root + 1) ** 3
