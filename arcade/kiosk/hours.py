"""Opening hours, such as `Tue-Sun 10:00-17:00`. They go by the clock on the wall, so summer time needs no care."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from arcade.core.language import mark
from arcade.core.schema import require
from arcade.core.wording import Wording
from arcade.leaderboard.moderation import plain_name

DAY = 24 * 60
WEEK = 7 * DAY
WEEKDAYS = (
    mark("Monday"),
    mark("Tuesday"),
    mark("Wednesday"),
    mark("Thursday"),
    mark("Friday"),
    mark("Saturday"),
    mark("Sunday"),
)
EXAMPLE = Wording(mark('write hours such as "Tue-Sun 10:00-17:00"'))
EARLIEST_TIME = 1_767_225_600
"""This is the start of 2026. A clock before that has not been set."""

_SPELLINGS = (
    "monday mon mo pazartesi pzt",
    "tuesday tues tue tu sali sal",
    "wednesday weds wed we carsamba car",
    "thursday thurs thur thu th persembe per",
    "friday fri fr cuma cum",
    "saturday sat sa cumartesi cmt",
    "sunday sun su pazar paz",
)
_DAYS = {word: day for day, words in enumerate(_SPELLINGS) for word in words.split()}
_GROUPS = {"daily": range(7), "everyday": range(7), "hergun": range(7), "weekdays": range(5), "weekends": range(5, 7)}
_TIME = r"([0-9]{1,2})(?:[:.]([0-9]{2}))?\s*([ap]m)?"
_TIMES = re.compile(rf"(?<![0-9:.]){_TIME}-{_TIME}(?![0-9:.])")
_SEPARATORS = " ,;&:/"


class Opening(NamedTuple):
    """Both are in minutes. `start` counts from the first minute of Monday."""

    start: int
    length: int


class Hours(NamedTuple):
    openings: tuple[Opening, ...]
    text: str
    """This is how the operator wrote them."""

    def are_open(self, local: datetime) -> bool:
        return any((_minute_of_week(local) - start) % WEEK < length for start, length in self.openings)

    def next_opening(self, local: datetime) -> tuple[str, str]:
        """Returns the weekday, marked for translation, and the time."""
        start = min((each.start for each in self.openings), key=lambda start: (start - _minute_of_week(local)) % WEEK)
        return WEEKDAYS[start // DAY], f"{start % DAY // 60:02}:{start % 60:02}"


def is_clock_set(now: float) -> bool:
    return now >= EARLIEST_TIME


def parse_hours(texts: Iterable[str]) -> Hours:
    """Raises ValueError."""
    texts = list(texts)
    openings = [opening for text in texts for opening in _openings(text)]
    require(openings, Wording(mark("the kiosk would never open: {example}, or leave the line out"), example=EXAMPLE))
    return Hours(tuple(sorted(set(openings))), "; ".join(" ".join(text.split()) for text in texts))


def _openings(written: str) -> Iterator[Opening]:
    """Times with no days before them are for the days named last, or else for every day."""
    text = re.sub(r"\s*[-\u2010-\u2015\u2212]\s*|\s+to\s+", "-", written.replace("İ", "i").lower())
    days, end = list(range(7)), 0
    for times in _TIMES.finditer(text):
        days = _days(text[end : times.start()]) or days
        first, length = _span(times)
        yield from (Opening(day * DAY + first, length) for day in days)
        end = times.end()
    rest = text[end:].strip(_SEPARATORS)
    require(
        end and not rest,
        Wording(
            mark("{text} has no opening and closing time: {example}"),
            text=repr((rest or written)[:40]),
            example=EXAMPLE,
        ),
    )


def _days(text: str) -> list[int]:
    days: list[int] = []
    text = text.replace("every day", "daily").replace("her gün", "daily")
    for part in re.split(f"[{_SEPARATORS}\\s]+", text):
        if plain_name(part) in _GROUPS:
            days += _GROUPS[plain_name(part)]
        elif part not in ("", "and", "ve"):
            first, dash, last = part.partition("-")
            days += [(_day(first) + n) % 7 for n in range((_day(last if dash else first) - _day(first)) % 7 + 1)]
    return days


def _day(word: str) -> int:
    require(
        plain_name(word) in _DAYS,
        Wording(mark("{text} is not a day: name only the open ones, from Mon to Sun"), text=repr(word[:40])),
    )
    return _DAYS[plain_name(word)]


def _span(times: re.Match[str]) -> tuple[int, int]:
    """Returns the first minute of the day, and the length."""
    first, last = _minute(*times.group(1, 2, 3)), _minute(*times.group(4, 5, 6))
    require(first < DAY, Wording(mark("nothing can open at 24:00: write 00:00 on the next day")))
    require(first != last, Wording(mark("it opens and closes at the same time: for a whole day, write 00:00-24:00")))
    may_mean_afternoon = 0 < last < first <= 12 * 60 and len(times[4]) == 1 and not times[6]
    may_start_in_afternoon = times[6] == "pm" and not times[3] and 60 <= first < last - 12 * 60
    require(
        not (may_mean_afternoon or may_start_in_afternoon),
        Wording(
            mark("{text} can be read in two ways: use the 24-hour clock, as in 10:00-17:00"),
            text=repr(times[0].strip()[:40]),
        ),
    )
    return first, (last - first) % DAY or DAY


def _minute(hour_text: str, minute_text: str | None, half: str | None) -> int:
    hour, minute = int(hour_text), int(minute_text or 0)
    is_time = minute < 60 and (1 <= hour <= 12 if half else hour * 60 + minute <= DAY)
    written = f"{hour_text}:{minute:02}{half or ''}"
    require(is_time, Wording(mark("there is no time {text}: write one from 00:00 to 24:00"), text=written))
    if half:
        hour = hour % 12 + (12 if half == "pm" else 0)
    return hour * 60 + minute


def _minute_of_week(local: datetime) -> int:
    return local.weekday() * DAY + local.hour * 60 + local.minute
