"""Counts visits, minutes and plays, saves them, and passes them on to the server."""

from collections.abc import Iterable

from msgspec.structs import replace

from arcade.core.journal import Journal
from arcade.kiosk.usage_csv import usage_csv
from arcade.leaderboard.usage import UsageRow
from arcade.userdata.registry import USAGE
from arcade.userdata.store import UserData

CSV_NAME = "usage.csv"
SAVE_SECONDS = 30
_COUNTS = "visits", "seconds", "plays", "arrivals"


class UsageLog:
    """Time counts from the opening of a game to the last input in it, so the wait for attract mode is left out."""

    def __init__(self, userdata: UserData, kiosk_name: str) -> None:
        self._userdata, self._kiosk_name = userdata, kiosk_name
        self._journal: Journal[UsageRow] = userdata.load(USAGE) or Journal()
        self._rows = {(row.day, row.game): row for row in self._journal.records}
        self.rows = self._in_order()
        """These are the totals. The tuple is replaced whenever they change."""
        self._day = 0
        self._game: str | None = None
        self._visited: set[str] = set()
        self._rounds_before = self._rounds_counted = 0
        self._played_seconds = self._quiet_seconds = 0.0

    def update(self, dt: float, day: int, game: str | None, rounds_finished: int, *, has_input: bool) -> None:
        """`day` is 0 while the clock has not been set. `rounds_finished` only ever rises."""
        self._quiet_seconds += dt
        if has_input:
            self._played_seconds, self._quiet_seconds = self._played_seconds + self._quiet_seconds, 0.0
        if game != self._game or day != self._day or self._played_seconds >= SAVE_SECONDS:
            self._save_seconds()
        self._day = day
        if day and self.rows and not self.rows[0].day:
            self._date_the_undated()
        if game != self._game:
            self._open(game, rounds_finished)
        elif game and (further := rounds_finished - self._rounds_before - self._rounds_counted) > 0:
            self._rounds_counted += further
            self._add(game, plays=further)

    def end_visit(self) -> None:
        self._save_seconds()
        self._game, self._visited = None, set()
        self.publish()

    def publish(self) -> None:
        if self.rows:
            self._userdata.publish(CSV_NAME, usage_csv((self._kiosk_name, row) for row in self.rows))

    def _open(self, game: str | None, rounds_finished: int) -> None:
        self._game, self._rounds_before, self._rounds_counted = game, rounds_finished, 1
        self._played_seconds = self._quiet_seconds = 0.0
        if game:
            self._add(game, visits=int(game not in self._visited), plays=1, arrivals=int(not self._visited))
            self._visited.add(game)

    def _save_seconds(self) -> None:
        seconds = round(self._played_seconds)
        self._played_seconds -= seconds
        if self._game and seconds > 0:
            self._add(self._game, seconds=seconds)

    def _date_the_undated(self) -> None:
        """What was played before the clock was set is taken to be of today."""
        for row in [row for row in self.rows if not row.day]:
            dated = self._plus(row.game, {name: getattr(row, name) for name in _COUNTS})
            self._store([UsageRow(0, row.game), dated])

    def _add(self, game: str, **counts: int) -> None:
        self._store([self._plus(game, counts)])

    def _plus(self, game: str, counts: dict[str, int]) -> UsageRow:
        row = self._rows.get((self._day, game), UsageRow(self._day, game))
        return replace(row, **{name: getattr(row, name) + count for name, count in counts.items()})

    def _store(self, rows: Iterable[UsageRow]) -> None:
        """A later record of a day and game replaces any earlier one."""
        for row in rows:
            self._rows[row.day, row.game] = row
            self._journal = Journal((*self._journal.records, row))
        self.rows = self._in_order()
        if self._journal.is_worth_shortening(len(self.rows)):
            self._journal = Journal(self.rows)
        self._userdata.save(USAGE, self._journal)

    def _in_order(self) -> tuple[UsageRow, ...]:
        return tuple(row for _, row in sorted(self._rows.items()) if not _is_empty(row))


def _is_empty(row: UsageRow) -> bool:
    return not any(getattr(row, name) for name in _COUNTS)
