"""A scene's widgets in use: who owns each pointer, where the focus is, and what was pressed."""

import math
import operator
from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct

from arcade.core.geometry import Point
from arcade.input import common
from arcade.input.actions import Actions
from arcade.input.events import ControlMoved, Device, InputEvent, Phase, Pointer, PointerId
from arcade.ui.focus import neighbour
from arcade.ui.shapes import Shape
from arcade.ui.theme import Screen
from arcade.ui.widget_state import AT_REST, WidgetState, styled
from arcade.ui.widgets import Press, Widget

HOLD_SECONDS = 1.2


class Navigate(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    ACCEPT = auto()


_BINDINGS = {
    Navigate.LEFT: common.LEFT,
    Navigate.RIGHT: common.RIGHT,
    Navigate.UP: common.UP,
    Navigate.DOWN: common.DOWN,
    Navigate.NEXT: common.NEXT,
    Navigate.PREVIOUS: common.PREVIOUS,
    Navigate.ACCEPT: common.ACCEPT,
}
_STEPS = {Navigate.LEFT: (-1, 0), Navigate.RIGHT: (1, 0), Navigate.UP: (0, -1), Navigate.DOWN: (0, 1)}


class Pressed(Struct, frozen=True):
    widget: Widget


class FocusMoved(Struct, frozen=True):
    pass


Outcome = Pressed | FocusMoved


class _Hold(Struct):
    widget_id: str
    age: float = 0.0
    acted: int = 0


def _presses_after(press: Press, seconds: float) -> int:
    """How many times holding a widget for this long acts."""
    if press is Press.REPEATING:
        return max(0, math.ceil((seconds - common.HOLD_REPEAT.delay) / common.HOLD_REPEAT.interval - 1e-9))
    return int(press is Press.HELD and seconds >= HOLD_SECONDS)


def _are_the_same(these: Sequence[Widget], those: Sequence[Widget]) -> bool:
    return len(these) == len(those) and all(map(operator.is_, these, those))


class Gui:
    def __init__(self) -> None:
        self.widgets: Sequence[Widget] = ()
        self.focus: str | None = None
        self._navigation = Actions(_BINDINGS, dict.fromkeys(_STEPS, common.CURSOR_REPEAT))
        self._holds: dict[PointerId | None, _Hold] = {}
        """By the pointer that holds the widget; None is the accept key."""
        self._hover: Point | None = None
        self._states: dict[str, WidgetState] = {}
        self._outcomes: list[Outcome] = []
        self._settled_for: object = None
        """The hover, focus and device for which every widget has finished easing."""
        self._shapes: tuple[Shape, ...] | None = None

    def show(self, widgets: Sequence[Widget]) -> None:
        """Replace the widgets. Focus and easing carry over by id."""
        if widgets is self.widgets or (self.focus in self._states and _are_the_same(widgets, self.widgets)):
            return
        self.widgets, self._settled_for, self._shapes = widgets, None, None
        self._states = {
            w.id: self._states.get(w.id) or WidgetState(disabled=not w.enabled)
            for w in widgets
            if w.press is not Press.NEVER
        }
        self._holds = {by: hold for by, hold in self._holds.items() if hold.widget_id in self._states}
        if self.focus not in self._states:
            self.focus = next((w.id for w in widgets if w.focusable), None)

    def handle(self, event: InputEvent) -> bool:
        """Take the widgets' share of the input. Returns whether the event was theirs."""
        match event:
            case Pointer():
                return self._point(event)
            case ControlMoved() if self._navigation.bound_to(event.control):
                if event.value > 0 and not self._focusable():
                    return False
                for action in self._navigation.feed(event):
                    self._navigate(action)
                if not self._navigation.held(Navigate.ACCEPT):
                    self._holds.pop(None, None)
                return event.value > 0  # A release is everybody's business.
        return False

    def release_all(self) -> None:
        self._navigation.release_all()
        self._holds.clear()
        self._hover = None

    def take_outcomes(self) -> list[Outcome]:
        outcomes, self._outcomes = self._outcomes, []
        return outcomes

    def update(self, dt: float, device: Device) -> None:
        for action in self._navigation.repeated(dt):
            self._navigate(action)
        for hold in self._holds.values():
            widget = self._find(hold.widget_id)
            hold.age += dt
            due = _presses_after(widget.press, hold.age)
            self._outcomes += [Pressed(widget)] * (due - hold.acted)
            hold.acted = due
        if (situation := (self._hover, self.focus, device)) != self._settled_for:
            self._settled_for = None if self._ease(dt, device) or self._holds else situation

    def _ease(self, dt: float, device: Device) -> bool:
        """Returns whether any widget was still on its way."""
        moving = False
        hovered = self._under(self._hover) if self._hover and device is Device.MOUSE else None
        held = {hold.widget_id: hold.age for hold in self._holds.values()}
        for widget in self.widgets:
            if widget_state := self._states.get(widget.id):
                focused = device.has_focus and widget.id == self.focus
                charge = min(held.get(widget.id, 0) / HOLD_SECONDS, 1) if widget.press is Press.HELD else 0
                goal = WidgetState(widget is hovered, widget.id in held, focused, not widget.enabled, charge)
                if widget_state != goal:
                    widget_state.ease(goal, dt)
                    moving, self._shapes = True, None
        return moving

    def widget_state(self, widget_id: str) -> WidgetState:
        return self._states.get(widget_id, AT_REST)

    def shapes(self, screen: Screen) -> tuple[Shape, ...]:
        """The very same tuple, for as long as nothing changes."""
        if self._shapes is None:
            self._shapes = tuple(shape for w in self.widgets for shape in styled(w, self.widget_state(w.id), screen))
        return self._shapes

    def _point(self, event: Pointer) -> bool:
        self._hover = None if event.touch else event.at
        if event.phase is Phase.DOWN:
            widget = self._under(event.at)
            if widget and widget.focusable:
                self.focus = widget.id
            if widget is None or widget.press is Press.BY_GAME:
                return False
            self._hold(widget, event.id)
            if widget.press in (Press.AT_ONCE, Press.REPEATING):
                self._outcomes.append(Pressed(widget))
            return True
        if event.id not in self._holds:
            return False
        widget = self._find(self._holds[event.id].widget_id)
        inside = widget.rect.contains(event.at)
        if event.phase is Phase.UP or (widget.press is Press.HELD and not inside):
            del self._holds[event.id]
            if widget.press is Press.ON_RELEASE and inside:
                self._outcomes.append(Pressed(widget))
        return True

    def _navigate(self, action: Navigate) -> None:
        choices = self._focusable()
        current = next((widget for widget in choices if widget.id == self.focus), None)
        if current is None:
            return
        if action is Navigate.ACCEPT:
            self._hold(current, None)
            if current.press is not Press.HELD:
                self._outcomes.append(Pressed(current))
            return
        if action in _STEPS:
            goal = neighbour(current, choices, *_STEPS[action]) or current
        else:
            goal = choices[(choices.index(current) + (1 if action is Navigate.NEXT else -1)) % len(choices)]
        if goal is not current:
            self.focus = goal.id
            self._holds.pop(None, None)
            self._outcomes.append(FocusMoved())

    def _hold(self, widget: Widget, by: PointerId | None) -> None:
        self._holds[by] = _Hold(widget.id)
        self._states[widget.id].pressed = 1.0  # Down at once, so that even the briefest press is seen.
        self._settled_for = self._shapes = None

    def _focusable(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.focusable]

    def _find(self, widget_id: str) -> Widget:
        return next(widget for widget in self.widgets if widget.id == widget_id)

    def _under(self, point: Point) -> Widget | None:
        pressable = (widget for widget in reversed(self.widgets) if widget.press is not Press.NEVER)
        return next((widget for widget in pressable if widget.rect.contains(point)), None)
