"""Collected gems on their way to a goal's counter."""

import numpy as np
from numpy.typing import NDArray

from arcade.core.geometry import Point
from arcade.games.jewels.view.gems import GEM
from arcade.gfx.batches import Records, layout, records

FLIGHT_SECONDS, STAGGER = 0.55, 0.035
_FLIGHT = layout(start=2, end=2, size=1, end_size=1, kind=1, goal=1, age=1)


class Flights:
    def __init__(self) -> None:
        self._flights = records(_FLIGHT, 0)

    def __len__(self) -> int:
        return len(self._flights)

    def launch(self, gems: Records, delays: NDArray[np.float64], goal: int, end: Point, end_size: float) -> None:
        ages = -delays - STAGGER * np.argsort(np.argsort(delays))
        start = {"start": gems["centre"], "size": gems["size"], "kind": gems["kind"]}
        fresh = records(_FLIGHT, len(gems), end=end, end_size=end_size, goal=goal, age=ages, **start)
        self._flights = np.concatenate([self._flights, fresh])

    def on_the_way(self, goal: int) -> int:
        return int((self._flights["goal"] == goal).sum()) if len(self) else 0

    def update(self, dt: float) -> int:
        """Return how many have arrived."""
        before = len(self)
        if before:
            self._flights["age"] += dt
            self._flights = self._flights[self._flights["age"] < FLIGHT_SECONDS]
        return before - len(self)

    def gems(self) -> Records:
        """Each gem hops up, and then speeds along an arc."""
        flights = self._flights
        share = np.clip(flights["age"] / FLIGHT_SECONDS, 0, 1)
        along, hop = (share * share)[:, None], np.sin(np.pi * share)
        centres = flights["start"] + (flights["end"] - flights["start"]) * along
        centres[:, 1] -= hop * flights["size"] * 0.8
        size = flights["size"] + (flights["end_size"] - flights["size"]) * along[:, 0]
        look = {"kind": flights["kind"], "lighting": share * 8, "flash": 0.25 * hop, "tilt": hop * 0.7}
        return records(GEM, len(flights), centre=centres, size=size * (1 + 0.15 * hop), **look)
