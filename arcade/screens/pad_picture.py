"""A picture of a pad, on which each control can be lit."""

from collections.abc import Mapping
from typing import NamedTuple

from arcade.core.colour import BLACK, WHITE, Colour, faded, rgb, tinted
from arcade.core.drawing import drawing, fill
from arcade.core.geometry import Point, Rect
from arcade.ui.shapes import Box, Icon, Shape, Text
from arcade.ui.style import Style

WIDTH, HEIGHT = 200, 128
"""All places below are on a grid of this size."""

_BODY_TOP, _BODY_BOTTOM = rgb(0xFAF9FF), rgb(0xA9A5C8)
_DARK, _DARKER, _ON_DARK = rgb(0x45415F), rgb(0x232038), rgb(0xD8D5EE)
_BODY = ((Rect(4, 24, 192, 78), 36), (Rect(4, 35, 50, 88), 25), (Rect(146, 35, 50, 88), 25))
"""The body and its two grips are each a rectangle and a radius."""
_BEHIND_BODY = {
    "lefttrigger": Rect(38, 0, 26, 20),
    "righttrigger": Rect(136, 0, 26, 20),
    "leftshoulder": Rect(27, 11, 46, 21),
    "rightshoulder": Rect(127, 11, 46, 21),
}
_DPAD_CENTRE, _FACE_CENTRE = (39, 59), (161, 59)
_DPAD = {"dpup": (0, -1), "dpdown": (0, 1), "dpleft": (-1, 0), "dpright": (1, 0)}
_FACE = {"y": (0, -1), "a": (0, 1), "x": (-1, 0), "b": (1, 0)}
_FACE_COLOURS = {"a": rgb(0x6FD66B), "b": rgb(0xFF7A70), "x": rgb(0x6DB4FF), "y": rgb(0xFFD65A)}
_MIDDLE = {"back": Rect(76, 42, 20, 9), "start": Rect(104, 42, 20, 9)}
_STICK_CENTRES = {"left": (78, 80), "right": (122, 80)}
_STICK_WELL, _STICK_CAP, _STICK_TRAVEL = 17, 10.5, 7
_ARROWS = {
    (x, y): drawing(
        fill(
            *(12 + 7 * x, 12 + 7 * y),
            *(12 - 4 * x + 8 * y, 12 - 4 * y + 8 * x),
            *(12 - 4 * x - 8 * y, 12 - 4 * y - 8 * x),
        )
    )
    for x, y in _DPAD.values()
}


class PadLook(NamedTuple):
    """Says how the pad is drawn. Controls go by SDL's names, and a stick by that of its button, such as `leftstick`."""

    lit: Mapping[str, float]
    """Each is from 0 to 1."""
    sticks: Mapping[str, Point]
    faint: frozenset[str] = frozenset()
    ring: tuple[str, float] | None = None
    """A ring spreads from this control, and has gone this share of its way."""


def pad_picture(style: Style, room: Rect, look: PadLook) -> tuple[Shape, ...]:
    """Returns the largest picture that fits, in the middle of the room."""
    return tuple(_Painter(style, room, look).shapes())


class _Painter:
    def __init__(self, style: Style, room: Rect, look: PadLook) -> None:
        self._accent, self._labels, self._look = style.theme.accent, style.labels, look
        self._scale = max(0.01, min(room.w / WIDTH, room.h / HEIGHT))
        self._frame = Rect.around(room.centre, WIDTH * self._scale, HEIGHT * self._scale)
        self._places: dict[str, tuple[Rect, float]] = {}

    def shapes(self) -> list[Shape]:
        shapes: list[Shape] = [
            self._box(rect.moved(0, 5), radius, faded(BLACK, 0.4))._replace(blur=5 * self._scale)
            for rect, radius in _BODY
        ]
        for name, rect in _BEHIND_BODY.items():
            pressed = rect.moved(0, 1.2 * self._look.lit.get(name, 0.0))
            label = pressed._replace(h=11.5)
            shapes += [*self._control(name, pressed, 7), self._text(name, label, self._labels.printed(f"pad:{name}"))]
        shapes += self._body() + self._dpad() + self._face()
        for name, rect in _MIDDLE.items():
            caption = self._text("", rect.inset(-4, 0).moved(0, 9), self._labels.printed(f"pad:{name}"), 5.5)
            shapes += [*self._control(name, rect, 5), caption._replace(colour=faded(_DARK, self._opacity(name)))]
        for side, centre in _STICK_CENTRES.items():
            shapes += self._stick(side, centre)
        if self._look.ring:
            name, share = self._look.ring
            rect, radius = self._places[name]
            spread = 1.5 + 8 * share
            ring = self._box(rect.inset(-spread), radius + spread, faded(self._accent, 0))
            shapes.append(
                ring._replace(border=2 * self._scale, edge=faded(tinted(self._accent, BLACK, 0.1), 1 - share))
            )
        return shapes

    def _body(self) -> list[Shape]:
        def shade(y: float) -> Colour:
            return tinted(_BODY_TOP, _BODY_BOTTOM, (y - 24) / 100)

        return [
            *(self._box(rect.inset(-1).moved(0, 0.5), radius + 1, _DARKER) for rect, radius in _BODY),
            *(self._box(rect, radius, rgb(0x7C789F)) for rect, radius in _BODY),
            *(
                self._box(rect._replace(h=rect.h - 3), radius, shade(rect.y), shade(rect.bottom - 3))
                for rect, radius in _BODY
            ),
            *(self._recess(centre, 25.5) for centre in (_DPAD_CENTRE, _FACE_CENTRE)),
        ]

    def _dpad(self) -> list[Shape]:
        shapes: list[Shape] = []
        arrows: list[Shape] = []
        for name, (x, y) in _DPAD.items():
            centre = _DPAD_CENTRE[0] + 13 * x, _DPAD_CENTRE[1] + 13 * y
            shapes += self._control(name, Rect.around(centre, 13 + 2 * abs(x), 13 + 2 * abs(y)), 3)
            arrows.append(Icon(self._placed(Rect.around(centre, 7, 7)).snapped(), _ARROWS[x, y], self._ink(name)))
        opacity = max(map(self._opacity, _DPAD))
        return [self._box(Rect.around(_DPAD_CENTRE, 13, 13), 2, faded(_DARKER, opacity)), *shapes, *arrows]

    def _face(self) -> list[Shape]:
        shapes: list[Shape] = []
        for name, (x, y) in _FACE.items():
            rect = Rect.around((_FACE_CENTRE[0] + 14.5 * x, _FACE_CENTRE[1] + 14.5 * y), 16, 16)
            letter = self._text(name, rect, name.upper(), 9.5, _FACE_COLOURS[name])
            shapes += [*self._control(name, rect, 8), letter]
        return shapes

    def _stick(self, side: str, centre: Point) -> list[Shape]:
        name, (x, y) = f"{side}stick", self._look.sticks.get(side, (0.0, 0.0))
        cap = Rect.around((centre[0] + _STICK_TRAVEL * x, centre[1] + _STICK_TRAVEL * y), *[2 * _STICK_CAP] * 2)
        dimple = self._box(cap.inset(3), _STICK_CAP, faded(BLACK, 0.25 * self._opacity(name)), faded(WHITE, 0.14))
        return [self._recess(centre, _STICK_WELL), *self._control(name, cap, _STICK_CAP), dimple]

    def _control(self, name: str, rect: Rect, radius: float) -> list[Shape]:
        self._places[name] = rect, radius
        lit, opacity = self._look.lit.get(name, 0.0), self._opacity(name)
        top, low = tinted(_DARK, tinted(self._accent, WHITE, 0.3), lit), tinted(_DARKER, self._accent, lit)
        glow = self._box(rect.inset(-2), radius + 2, faded(self._accent, 0.9 * lit))._replace(blur=4 * self._scale)
        body = self._box(rect, radius, faded(top, opacity), faded(low, opacity))
        edge = _ON_DARK if name in _BEHIND_BODY else _DARKER
        return [glow, body._replace(border=max(1, 0.6 * self._scale), edge=faded(edge, 0.6 * opacity))]

    def _recess(self, centre: Point, radius: float) -> Box:
        return self._box(Rect.around(centre, 2 * radius, 2 * radius), radius, faded(_DARK, 0.3), faded(_DARK, 0.1))

    def _text(self, name: str, rect: Rect, text: str, size: float = 7, colour: Colour = _ON_DARK) -> Text:
        return Text(self._placed(rect), text, max(5, round(size * self._scale)), self._ink(name, colour), bold=True)

    def _ink(self, name: str, colour: Colour = _ON_DARK) -> Colour:
        return faded(_DARKER if self._look.lit.get(name, 0.0) > 0.5 else colour, self._opacity(name))

    def _opacity(self, name: str) -> float:
        return 0.22 if name in self._look.faint else 1.0

    def _box(self, rect: Rect, radius: float, colour: Colour, low: Colour | None = None) -> Box:
        return Box(self._placed(rect), radius * self._scale, colour, low)

    def _placed(self, rect: Rect) -> Rect:
        return Rect(*(part * self._scale for part in rect)).moved(self._frame.x, self._frame.y)
