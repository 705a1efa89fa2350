"""Usage figures as a spreadsheet opens them. A kiosk and the server write the same columns."""

import csv
import io
from collections.abc import Iterable

from arcade.core.days import day_parts
from arcade.leaderboard.usage import UsageRow

COLUMNS = "date", "kiosk", "game", "visits", "minutes", "plays", "arrivals"


def usage_cells(kiosk: str, row: UsageRow) -> tuple[str, ...]:
    date = "{:04}-{:02}-{:02}".format(*day_parts(row.day)) if row.day else ""
    return date, kiosk, row.game, str(row.visits), f"{row.seconds / 60:.1f}", str(row.plays), str(row.arrivals)


def usage_csv(rows: Iterable[tuple[str, UsageRow]]) -> bytes:
    """Each row comes with the name of its kiosk. Excel needs a byte-order mark to read letters outside ASCII."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(COLUMNS)
    writer.writerows(map(_as_text, usage_cells(*each)) for each in rows)
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")


def _as_text(cell: str) -> str:
    """An apostrophe stops a spreadsheet from running a formula. In some locales a semicolon begins a new cell."""
    return ";".join(f"'{part}" if part.lstrip(' "').startswith(tuple("=+-@")) else part for part in cell.split(";"))
