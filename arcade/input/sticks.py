"""A pad's raw axes as controls, with the drift taken out."""

import math

from arcade.input.events import ControlMoved

DEAD_ZONE = 0.2


def past_dead_zone(x: float, y: float) -> tuple[float, float]:
    """A round dead zone, rescaled so that movement starts from zero and never exceeds one."""
    length = math.hypot(x, y)
    if length <= DEAD_ZONE:
        return 0.0, 0.0
    scale = min((length - DEAD_ZONE) / (1 - DEAD_ZONE), 1.0) / length
    return x * scale, y * scale


class Sticks:
    def __init__(self) -> None:
        self._raw: dict[str, float] = {}
        self._reported: dict[str, float] = {}

    def move(self, axis: str, value: float) -> list[ControlMoved]:
        """The controls that this changes: none, for drift inside the dead zone."""
        self._raw[axis] = value
        if axis.endswith("trigger"):
            values = {axis: past_dead_zone(max(value, 0.0), 0.0)[0]}
        else:
            stick = axis[:-1]
            x, y = past_dead_zone(self._raw.get(stick + "x", 0.0), self._raw.get(stick + "y", 0.0))
            halves = {"x-": -x, "x+": x, "y-": -y, "y+": y}
            values = {stick + half: max(0.0, push) for half, push in halves.items()}
        changed = {name: push for name, push in values.items() if push != self._reported.get(name, 0.0)}
        self._reported |= changed
        return [ControlMoved(f"pad:{name}", push) for name, push in changed.items()]
