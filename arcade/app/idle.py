"""How seldom frames are drawn while nobody is playing, and when the picture rests. It reads no clock."""

from arcade.core.easing import clamp, ease_in_out
from arcade.stage.scene import Scene

BUDGET_AFTER = 25.0
"""After this many seconds without input, the arcade keeps to the scene's share of a core."""
BUDGET_MARGIN = 0.8
BURST_SECONDS = 2.0
"""The unused share of this long a time can be saved up, so that a short animation stays smooth."""
REST_AFTER = 180.0
FADE_SECONDS = 1.5
REST_DIMMING = 0.6
REST_SHARE = 0.03
REST_FRAME_SECONDS = 1.0
LONGEST_WAIT = 2.0


def dimming(idle_seconds: float) -> float:
    """Returns the share of the picture's light that resting takes away. The fade ends as the rest begins."""
    return REST_DIMMING * ease_in_out(clamp(1 - (REST_AFTER - idle_seconds) / FADE_SECONDS))


class IdlePace:
    """Spaces out the frames of an untouched arcade. Where frames cost more, there are fewer of them."""

    def __init__(self) -> None:
        self._credit = 0.0
        """The CPU may still use this many seconds. It is negative while more than the share has been used."""
        self._share = 1.0

    def note_spent(self, wall_seconds: float, cpu_seconds: float) -> None:
        credit = self._credit + wall_seconds * self._share - cpu_seconds
        self._credit = clamp(credit, -LONGEST_WAIT * self._share, BURST_SECONDS * self._share)

    def frame_seconds(self, scene: Scene, idle_seconds: float, *, may_rest: bool, shows_notice: bool) -> float:
        """Returns how long the picture may stand before the next one. Zero means full speed."""
        rate = scene.idle_rate
        wanted = 0.0 if shows_notice or idle_seconds <= rate.after else 1 / rate.rate
        if idle_seconds < BUDGET_AFTER:
            self._share, self._credit = 1.0, 0.0
            return wanted
        if may_rest and idle_seconds >= REST_AFTER:
            share, wanted = REST_SHARE, max(wanted, REST_FRAME_SECONDS)
            self._credit = min(self._credit, -wanted * share * BUDGET_MARGIN)  # Nothing is saved up at rest.
        elif may_rest and dimming(idle_seconds):
            share, wanted = Scene.idle_cpu_share, 0.0
        else:  # A quiet scene that has something to show gets as much as a lively one.
            share = scene.idle_cpu_share if wanted else Scene.idle_cpu_share
        self._share = share * BUDGET_MARGIN
        return min(max(wanted, -self._credit / self._share), LONGEST_WAIT)
