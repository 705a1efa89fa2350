"""The names and usage figures that kiosks report."""

import msgspec
from sqlalchemy import bindparam, select

from arcade.leaderboard.protocol import Refusal, normalise_name
from arcade.leaderboard.usage import UsageReport, UsageRow
from arcade.server.errors import RefusedError
from arcade.server.tables import devices, usage
from arcade.server.turns import Turns

_FORGET = usage.delete().where(*(usage.c[name] == bindparam(name) for name in ("device", "day", "game")))


class Kiosks:
    def __init__(self, turns: Turns) -> None:
        self._turns = turns

    def store_report(self, device: bytes, body: bytes) -> None:
        """Raises RefusedError."""
        try:
            report = msgspec.json.decode(body, type=UsageReport)
            name = report.name and normalise_name(report.name)
        except (ValueError, RecursionError) as error:
            raise RefusedError(Refusal.INVALID, f"body: {error}") from error
        rows = {(row.day, row.game): msgspec.structs.asdict(row) | {"device": device} for row in report.usage}
        with self._turns.take() as (database, _):
            database.execute(devices.delete().where(devices.c.device == device))
            database.execute(devices.insert(), {"device": device, "name": name})
            if rows:
                database.execute(_FORGET, list(rows.values()))
                database.execute(usage.insert(), list(rows.values()))

    def usage(self) -> list[tuple[str, UsageRow]]:
        """Each row comes with its kiosk's name. A kiosk with none is told apart by a few digits of its own."""
        figures = (usage.c[name] for name in UsageRow.__struct_fields__)
        rows = select(devices.c.name, usage.c.device, *figures).join_from(
            usage, devices, usage.c.device == devices.c.device
        )
        with self._turns.engine.connect() as database:
            named = [
                (name or f"Kiosk {device[:2].hex()}", UsageRow(*row)) for name, device, *row in database.execute(rows)
            ]
        return sorted(named, key=lambda each: (each[1].day, each[0], each[1].game))
