"""Shows the frame time over any scene."""

from arcade.core.colour import BLACK, WHITE, faded
from arcade.core.geometry import Rect
from arcade.core.language import Translate, mark
from arcade.core.quality import Quality
from arcade.ui.shapes import Box, Text
from arcade.ui.theme import Screen, TextSize
from arcade.ui.widgets import Widget

QUALITY_NAMES = {Quality.LOW: mark("Low"), Quality.MEDIUM: mark("Medium"), Quality.HIGH: mark("High")}
METER_SECONDS = 0.5


class FrameMeter:
    def __init__(self) -> None:
        self.shown = False
        self._frames: list[float] = []
        self._mean = self._worst = 0.0

    def update(self, dt: float) -> None:
        if self.shown:
            self._frames.append(dt)
            if sum(self._frames) >= METER_SECONDS or not self._mean:
                self._mean, self._worst, self._frames = sum(self._frames) / len(self._frames), max(self._frames), []

    def widget(self, screen: Screen, translate: Translate, quality: Quality) -> Widget | None:
        if not self.shown:
            return None
        words = translate("{mean} ms · worst {worst} ms · {quality}").format(
            mean=f"{self._mean * 1000:.1f}",
            worst=f"{self._worst * 1000:.0f}",
            quality=translate(QUALITY_NAMES[quality]),
        )
        rect = Rect.around((screen.width / 2, screen.height * 0.2), screen.px(240), screen.px(24)).snapped()
        face = Box(rect, rect.h / 2, faded(BLACK, 0.7)), Text(rect, words, screen.px(TextSize.SMALL), WHITE)
        return Widget("frame_time", rect, face, text=words)
