"""Numbers and dates as the player's language writes them."""

from functools import cache
from string import ascii_letters

from arcade.core.days import day_parts
from arcade.core.language import Translate, mark

_MONTHS = mark("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")
_SUFFIXES = mark("K M B T Qa Qi Sx Sp Oc No Dc")
"""These shorten thousands, millions and so on. A language has its own: in Turkish, Mr is a billion."""


def grouped(number: float, translate: Translate, decimals: int = 0) -> str:
    """1234567 is "1,234,567" in English and "1.234.567" in Turkish."""
    return with_local_marks(f"{number:,.{decimals}f}" if decimals else f"{round(number):,}", translate)


def with_local_marks(english: str, translate: Translate) -> str:
    """Gives a written number the language's separators and suffix, so "5.66M" is "5,66Mn" in Turkish."""
    example, figures = translate("1,234.5"), english.rstrip(ascii_letters)
    suffix = _local_suffix(english[len(figures) :], translate(_SUFFIXES))
    return figures.translate({ord(","): example[1], ord("."): example[-2]}) + suffix


@cache
def _local_suffix(english: str, suffixes: str) -> str:
    return dict(zip(_SUFFIXES.split(), suffixes.split(), strict=True)).get(english, english)


def percent(number: float, translate: Translate) -> str:
    return translate("{number}%").format(number=grouped(number, translate))


def short_date(day: int, today: int, translate: Translate) -> str:
    """Both days are numbers of the form YYYYMMDD. The year is left out where it is this one."""
    if day == today:
        return translate("Today")
    year, month, day_of_month = day_parts(day)
    words = f"{day_of_month} {translate(_MONTHS).split()[month - 1]}"
    return words if year == day_parts(today)[0] else f"{words} {year}"
