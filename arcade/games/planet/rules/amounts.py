"""Exact arithmetic on amounts of any size, and how they read."""

import math
from decimal import Decimal, InvalidOperation
from typing import Annotated

from msgspec import Meta

from arcade.core.boards import MAX_DIGITS, MAX_SCORE
from arcade.core.rng import MAX_SEED
from arcade.core.schema import require

LARGEST = MAX_SCORE
"""A save may hold this much. Play grows as a power of time, so it never comes near."""
SUFFIXES = ("", "K", "M", "B", "T", "Qa", "Qi", "Sx", "Sp", " Oc", "No", "Dc")
"""Without its space, 3.91Oc would read as 3.910c."""
_FIGURES = 3
MAX_COUNT = 2**62

# These are the ranges that a save allows.
Amount = Annotated[str, Meta(max_length=MAX_DIGITS + 100)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Moment = Annotated[int, Meta(ge=-MAX_COUNT, le=MAX_COUNT)]
Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]


def readable(amount: int, *, up: bool = False) -> str:
    """Gives three figures. Balances round down and prices up, so what looks affordable is affordable."""
    if amount < 10**_FIGURES:
        return str(amount)
    exponent = int(math.log10(amount))
    if amount >= 10 ** (exponent + 1):  # The float may be one out.
        exponent += 1
    elif amount < 10**exponent:
        exponent -= 1
    figures, rest = divmod(amount, 10 ** (exponent + 1 - _FIGURES))
    if up and rest:
        return readable((figures + 1) * 10 ** (exponent + 1 - _FIGURES))
    thousands, whole = divmod(exponent, 3)
    if thousands >= len(SUFFIXES):
        return f"{figures // 100}.{figures % 100:02}e{exponent}"
    digits = str(figures)
    return f"{digits[: whole + 1]}.{digits[whole + 1 :]}".rstrip(".") + SUFFIXES[thousands]


def readable_percent(percent: int) -> str:
    """Gives a multiplier, so that 250 reads 2.5."""
    return (
        f"{percent // 100}.{percent % 100:02}".rstrip("0").rstrip(".") if percent < 10_000 else readable(percent // 100)
    )


def to_text(amount: int) -> str:
    return format(Decimal(amount), "f")


def from_text(text: str) -> int:
    """Takes `1500` and `1e400` alike, and drops any fraction. Raises ValueError."""
    try:
        number = Decimal(text)
    except InvalidOperation:
        raise ValueError(f"{text[:40]!r} is not a decimal number") from None
    require(
        number.is_finite() and 0 <= number <= Decimal(f"1e{MAX_DIGITS}"), f"an amount runs from 0 to 1e{MAX_DIGITS}"
    )
    return int(number) if number >= 1 else 0


def cube_root(amount: int) -> int:
    """Rounds down. It uses Newton's method, from above."""
    root = 1 << -(-amount.bit_length() // 3)
    while root**3 > amount:
        root = (2 * root + amount // (root * root)) // 3
    return root
