"""The last picture of the old scene, which covers the loading of the new one and then fades over it."""

import math

from arcade.core.easing import ease_in_out
from arcade.core.geometry import Rect
from arcade.gfx.painter import Painter
from arcade.gfx.targets import Target
from arcade.ui.shapes import Picture

TRAVEL_SECONDS = 0.36
"""The transition between the launcher and a game lasts this long."""
MENU_SECONDS = 0.16
TRAVEL_ZOOM = 0.14
WAITING_ZOOM, WAITING_SHADE = 0.06, 0.3
"""While the new scene loads, the picture moves toward these."""
WAITING_SECONDS = 0.25


class Dissolve:
    def __init__(self, picture: Target, *, travelling: bool) -> None:
        self._picture, self._travelling = picture, travelling
        self._seconds = TRAVEL_SECONDS if travelling else MENU_SECONDS
        if not travelling:
            picture.read_without_smoothing()
        self.waited = 0.0
        """The new scene has been loading for this many seconds."""
        self.age = 0.0
        """The new scene has been live for this many seconds."""

    @property
    def is_over(self) -> bool:
        return self.age >= self._seconds

    def draw(self, painter: Painter, target: Target) -> None:
        progress, waiting = ease_in_out(self.age / self._seconds), 1 - math.exp(-self.waited / WAITING_SECONDS)
        scale = 1 + TRAVEL_ZOOM * progress + WAITING_ZOOM * waiting if self._travelling else 1
        (width, height), light = target.size, 1 - WAITING_SHADE * waiting
        rect = Rect.around((width / 2, height / 2), width * scale, height * scale)
        painter.paint_cover(target, Picture(rect, 0, self._picture, (light, light, light, 1)), 1 - progress)
