"""How finely the 3D is drawn, and how `auto` finds the level that a machine can hold."""

from enum import StrEnum, auto


class Quality(StrEnum):
    LOW = auto()
    MEDIUM = auto()
    HIGH = auto()


SAMPLE_SECONDS = 2.0
TOO_SLOW = 1 / 45
USEFUL_STEP = 0.9
"""A step down is kept only if frames then take less than this share of the time."""
_SLOW_RENDERERS = ("llvmpipe", "softpipe", "swrast", "v3d", "vc4", "mali", "panfrost")


class AutoQuality:
    """Lowers the quality while frames are too slow.

    It goes back up only once, to undo a step that did not help, so the quality cannot flicker.
    """

    def __init__(self, renderer: str) -> None:
        slow = any(name in renderer.lower() for name in _SLOW_RENDERERS)
        self.quality = Quality.MEDIUM if slow else Quality.HIGH
        self._frames: list[float] = []
        self._before_step: float | None = None
        self._settled = False

    def measure(self, seconds: float) -> None:
        """Records the length of a frame that ran at full speed."""
        if self._settled:
            return
        self._frames.append(seconds)
        if len(self._frames) < 8 or sum(self._frames) < SAMPLE_SECONDS:
            return
        typical, self._frames = sorted(self._frames)[len(self._frames) // 2], []
        levels, before, self._before_step = list(Quality), self._before_step, None
        level = levels.index(self.quality)
        if before is not None and typical > before * USEFUL_STEP:  # The screen or Python sets the pace.
            self.quality, self._settled = levels[level + 1], True
        elif typical > TOO_SLOW and level:
            self.quality, self._before_step = levels[level - 1], typical
