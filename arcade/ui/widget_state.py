"""How a widget looks as it is hovered, pressed, focused or disabled."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import astuple

from arcade.core.colour import BLACK, CLEAR, WHITE, faded, rgb, tinted
from arcade.core.easing import approach
from arcade.ui.shapes import Box, Shape, see_through, shifted
from arcade.ui.theme import Screen
from arcade.ui.widgets import LIP, Widget

EASE_RATE = 18
DISABLED_COLOUR = rgb(0x2C3350)


class WidgetState(Struct):
    """How far a widget is hovered, pressed, focused and disabled. Each eases between 0 and 1."""

    hovered: float = 0.0
    pressed: float = 0.0
    focused: float = 0.0
    disabled: float = 0.0
    charge: float = 0.0
    """This is the share of a held press that has passed."""

    def ease(self, goal: "WidgetState", dt: float) -> None:
        def eased(value: float, target: float) -> float:
            return approach(value, target, EASE_RATE, dt, snap=0.02)

        self.hovered = eased(self.hovered, goal.hovered)
        self.pressed = eased(self.pressed, goal.pressed)
        self.focused = eased(self.focused, goal.focused)
        self.disabled = eased(self.disabled, goal.disabled)
        self.charge = max(goal.charge, eased(self.charge, 0))


AT_REST = WidgetState()


def styled(widget: Widget, widget_state: WidgetState, screen: Screen) -> Sequence[Shape]:
    """The widget's shapes in this state."""
    if widget_state == AT_REST or not widget.face:
        return widget.base + widget.face
    return _styled(widget, astuple(widget_state), screen)


@lru_cache(maxsize=32)
def _styled(widget: Widget, states: tuple[float, ...], screen: Screen) -> list[Shape]:
    widget_state = WidgetState(*states)
    base, (body, *content) = list(widget.base), widget.face
    if isinstance(body, Box):
        body = _shaded(
            body,
            max(widget_state.hovered, widget_state.focused) * 0.12 - widget_state.pressed * 0.2,
            widget_state.disabled,
        )
    if widget_state.disabled:
        base = [
            _shaded(s, -0.4 * widget_state.disabled, widget_state.disabled) if isinstance(s, Box) else s for s in base
        ]
        content = [see_through(shape, 1 - 0.18 * widget_state.disabled) for shape in content]
    face = [body, *content]
    if widget_state.charge and isinstance(body, Box):
        filled = body.rect._replace(w=max(2 * body.radius, body.rect.w * widget_state.charge))
        face.insert(1, Box(filled, body.radius, faded(WHITE, 0.6 * min(1.0, widget_state.charge * 8))))
    if sink := round(widget_state.pressed * screen.px(LIP)):
        face = [shifted(shape, 0, sink) for shape in face]
    if widget_state.focused and widget.radius is not None:
        away = screen.px(4) + screen.px(6) * (1 - widget_state.focused)
        ring = widget.rect.snapped().inset(-away)
        face.append(Box(ring, widget.radius + away, CLEAR, None, screen.px(2.4), faded(WHITE, widget_state.focused)))
    return base + face


def _shaded(box: Box, light: float, dull: float) -> Box:
    top, low, edge = (
        tinted(tinted(colour, DISABLED_COLOUR, 0.8 * dull), WHITE if light > 0 else BLACK, abs(light))
        for colour in (box.colour, box.low or box.colour, box.edge)
    )
    return box._replace(colour=top, low=low, edge=edge)
