"""How finely the 3D is drawn, and how `auto` finds the level that a machine can hold."""

from enum import StrEnum, auto

from arcade.core.geometry import Size


class Quality(StrEnum):
    LOW = auto()
    MEDIUM = auto()
    HIGH = auto()


SAMPLE_SECONDS = 2.0
TOO_SLOW = 1 / 45
USEFUL_STEP = 0.9
"""A step down is kept only if frames then take less than this share of the time."""
SCALES = (1.0, 1 / 2, 1 / 3, 1 / 4, 1 / 6)
"""Each is the share of the screen's width and height that is drawn."""
MIN_SCALED_SIDE = 360
_SLOW_RENDERERS = ("llvmpipe", "softpipe", "swrast", "v3d", "vc4", "mali", "panfrost")


class FrameSampler:
    """Gathers frame times, and gives their median every few seconds."""

    def __init__(self) -> None:
        self._frames: list[float] = []

    def add(self, seconds: float) -> float | None:
        self._frames.append(seconds)
        if len(self._frames) < 8 or sum(self._frames) < SAMPLE_SECONDS:
            return None
        typical, self._frames = sorted(self._frames)[len(self._frames) // 2], []
        return typical


class AutoQuality:
    """Lowers the quality while frames are too slow.

    It goes back up only once, to undo a step that did not help, so the quality cannot flicker.
    """

    def __init__(self, renderer: str) -> None:
        slow = any(name in renderer.lower() for name in _SLOW_RENDERERS)
        self.quality = Quality.MEDIUM if slow else Quality.HIGH
        self._sampler = FrameSampler()
        self._before_step: float | None = None
        self._settled = False

    @property
    def can_step_down(self) -> bool:
        """Whether it has a step left to take, or one still to judge."""
        return not self._settled and (self.quality is not Quality.LOW or self._before_step is not None)

    def measure(self, seconds: float) -> None:
        """Records the length of a frame that ran at full speed."""
        if self._settled or (typical := self._sampler.add(seconds)) is None:
            return
        levels, before, self._before_step = list(Quality), self._before_step, None
        level = levels.index(self.quality)
        if before is not None and typical > before * USEFUL_STEP:  # The screen or Python sets the pace.
            self.quality, self._settled = levels[level + 1], True
        elif typical > TOO_SLOW and level:
            self.quality, self._before_step = levels[level - 1], typical


class AutoScale:
    """Draws the whole picture smaller while a CPU cannot keep up with a large screen.

    All scenes share the scale, so the layout does not jump between them. A step that did not help is undone, and is
    not tried in that scene again.
    """

    def __init__(self) -> None:
        self.scale = SCALES[0]
        self._scene = ""
        self._sampler = FrameSampler()
        self._before_step: float | None = None
        self._settled: set[str] = set()

    def measure(self, seconds: float, scene: str, drawn: Size) -> None:
        """Records the length of a frame that ran at full speed, and was drawn at this size."""
        if scene != self._scene:
            self._scene, self._sampler, self._before_step = scene, FrameSampler(), None
        if scene in self._settled or (typical := self._sampler.add(seconds)) is None:
            return
        step, before, self._before_step = SCALES.index(self.scale), self._before_step, None
        smaller = SCALES[min(step + 1, len(SCALES) - 1)]
        has_room = smaller < self.scale and round(min(drawn) * smaller / self.scale) >= MIN_SCALED_SIDE
        if before is not None and typical > before * USEFUL_STEP:
            self.scale = SCALES[step - 1]
            self._settled.add(scene)
        elif typical > TOO_SLOW and has_room:
            self.scale, self._before_step = smaller, typical
