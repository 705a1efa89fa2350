"""A picture turned clockwise inside its window, for screens that are mounted on their side."""

from typing import NamedTuple

from arcade.core.geometry import Point, Rect, Size

TURNS = (0, 90, 180, 270)


class Rotation(NamedTuple):
    """Converts between positions in the window and positions in the upright picture."""

    degrees: int
    window: Size

    @property
    def picture(self) -> Size:
        return (self.window[1], self.window[0]) if self.degrees % 180 else self.window

    def to_picture(self, point: Point) -> Point:
        (x, y), (width, height) = point, self.window
        return {0: (x, y), 90: (y, width - x), 180: (width - x, height - y), 270: (height - y, x)}[self.degrees]

    def to_window(self, rect: Rect) -> Rect:
        back = Rotation(-self.degrees % 360, self.picture)
        (x0, y0), (x1, y1) = back.to_picture((rect.x, rect.y)), back.to_picture((rect.right, rect.bottom))
        return Rect(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0))
