"""Rectangles in pixels, measured from the top left."""

from typing import NamedTuple

Point = tuple[float, float]
Size = tuple[int, int]
MIN_SIDE, MAX_SIDE = 240, 8192
"""These are the limits of a window's width and height."""


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(centre: Point, w: float, h: float) -> "Rect":
        return Rect(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def snapped(self) -> "Rect":
        """Returns the rectangle with every edge on a whole pixel, so that it draws sharp."""
        x, y = round(self.x), round(self.y)
        return Rect(x, y, round(self.right) - x, round(self.bottom) - y)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x, self.y + height + gap, self.w, self.h - height - gap)
        return Rect(self.x, self.y, self.w, height), rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x + width + gap, self.y, self.w - width - gap, self.h)
        return Rect(self.x, self.y, width, self.h), rest

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        width = (self.w - gap * (count - 1)) / max(count, 1)
        return [Rect(self.x + n * (width + gap), self.y, width, self.h) for n in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Rect"]:
        height = (self.h - gap * (count - 1)) / max(count, 1)
        return [Rect(self.x, self.y + n * (height + gap), self.w, height) for n in range(count)]
