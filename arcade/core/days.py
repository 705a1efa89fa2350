"""A calendar day as the number YYYYMMDD, which is how saves, seeds and the server's routes hold it."""

from typing import Protocol


class _Date(Protocol):
    """Rules may not import `datetime`, so a date is known here only by its fields."""

    @property
    def year(self) -> int: ...

    @property
    def month(self) -> int: ...

    @property
    def day(self) -> int: ...


def day_number(date: _Date) -> int:
    return date.year * 10_000 + date.month * 100 + date.day


def day_parts(day: int) -> tuple[int, int, int]:
    """Returns the year, the month and the day of the month."""
    return day // 10_000, day // 100 % 100, day % 100
