"""How a widget looks as it is hovered, pressed, focused or disabled."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from arcade.core.colour import BLACK, CLEAR, WHITE, Colour, faded, rgb, tinted
from arcade.core.easing import approach
from arcade.ui.shapes import Box, Shape, see_through, shifted
from arcade.ui.theme import Screen
from arcade.ui.widgets import LIP, Widget

EASE_RATE = 18
DISABLED_COLOUR = rgb(0x32343F)


class WidgetState(Struct):
    """How far a widget is hovered, pressed, focused and disabled. Each eases between 0 and 1."""

    hovered: float = 0.0
    pressed: float = 0.0
    focused: float = 0.0
    disabled: float = 0.0
    charge: float = 0.0
    """This is the share of a held press that has passed."""
    knob_lag: float = 0.0
    """The knob is drawn this many pixels to the right of its place."""

    def ease(self, goal: "WidgetState", dt: float) -> None:
        def eased(value: float, target: float) -> float:
            return approach(value, target, EASE_RATE, dt, snap=0.02)

        self.hovered = eased(self.hovered, goal.hovered)
        self.pressed = eased(self.pressed, goal.pressed)
        self.focused = eased(self.focused, goal.focused)
        self.disabled = eased(self.disabled, goal.disabled)
        self.charge = max(goal.charge, eased(self.charge, 0))
        self.knob_lag = approach(self.knob_lag, 0, EASE_RATE, dt, snap=0.5)


AT_REST = WidgetState()


def styled(widget: Widget, state: WidgetState, screen: Screen) -> Sequence[Shape]:
    """The widget's shapes in this state."""
    if state == AT_REST:
        return widget.base + widget.face + widget.knob
    base, face = widget.base, widget.face
    if face:
        light = max(state.hovered, state.focused) * 0.12 - state.pressed * 0.2
        base, face = _shaded_parts(base, face, light, state.disabled)
        if state.charge and isinstance(body := face[0], Box):
            filled = body.rect._replace(w=max(2 * body.radius, body.rect.w * state.charge))
            face = body, Box(filled, body.radius, faded(WHITE, 0.6 * min(1.0, state.charge * 8))), *face[1:]
        if widget.sinks and (sink := round(state.pressed * screen.px(LIP))):
            face = tuple(shifted(shape, 0, sink) for shape in face)
    shapes = [*base, *face, *(shifted(shape, state.knob_lag, 0) for shape in widget.knob)]
    if state.focused and widget.radius is not None:
        away = screen.px(4) + screen.px(6) * (1 - state.focused)
        ring = widget.rect.snapped().inset(-away)
        shapes.append(Box(ring, widget.radius + away, CLEAR, None, screen.px(2.4), faded(WHITE, state.focused)))
    return shapes


@lru_cache(maxsize=32)
def _shaded_parts(
    base: tuple[Shape, ...], face: tuple[Shape, ...], light: float, dull: float
) -> tuple[tuple[Shape, ...], tuple[Shape, ...]]:
    body, *content = face
    if dull:
        base = tuple(_shaded(shape, -0.4 * dull, dull) for shape in base)
        content = [see_through(shape, 1 - 0.18 * dull) for shape in content]
    return base, (_shaded(body, light, dull), *content)


def _shaded(shape: Shape, light: float, dull: float) -> Shape:
    if not isinstance(shape, Box):
        return shape
    top, low, edge = (
        tinted(c, DISABLED_COLOUR, 0.8 * dull) for c in (shape.colour, shape.low or shape.colour, shape.edge)
    )
    return shape._replace(colour=_lit(top, light), low=_lit(low, light), edge=_lit(edge, light) if edge[3] else edge)


def _lit(colour: Colour, light: float) -> Colour:
    """The colour under a film of white, or of black where the light is negative. A clear colour shows the film."""
    if not light:
        return colour
    alpha = colour[3] + (1 - colour[3]) * abs(light)
    red, green, blue, _ = tinted(colour, WHITE if light > 0 else BLACK, abs(light) / alpha)
    return red, green, blue, alpha
