"""A scene's widgets in use: who owns each pointer, where the focus is, and what was pressed."""

import math
import operator
from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from arcade.core.geometry import Point
from arcade.input import common
from arcade.input.actions import Actions
from arcade.input.events import ControlMoved, Device, InputEvent, Phase, Pointer, PointerId
from arcade.input.gestures import PointerTrack
from arcade.ui import focus
from arcade.ui.adjusters import Slider
from arcade.ui.arrangement import Arrangement
from arcade.ui.navigation import BINDINGS, PAGE_CONTROLS, PAGES, STEPS, TURNS, WHEEL, Navigate
from arcade.ui.scrolling import ScrollView
from arcade.ui.shapes import Clipped, Shape
from arcade.ui.theme import Screen
from arcade.ui.tooltips import Tooltips
from arcade.ui.widget_state import AT_REST, WidgetState, styled
from arcade.ui.widgets import Press, Widget

HOLD_SECONDS = 1.2
SWIPE_SECONDS = 0.2
"""In a list, a held press waits this much longer, because the finger may be about to swipe."""


class Pressed(Struct, frozen=True):
    widget: Widget


class FocusMoved(Struct, frozen=True):
    pass


Outcome = Pressed | FocusMoved


class _Hold(Struct):
    widget_id: str
    age: float = 0.0
    acted: int = 0
    """This counts the presses that holding has made."""
    pending: bool = False
    """The widget acts when the pointer is released inside it."""


class _Drag(Struct):
    """A pointer that went down on a list or a slider. Its first movement decides which of them it moves."""

    track: PointerTrack
    view: ScrollView | None
    slides: bool = False


def _presses_after(press: Press, seconds: float) -> int:
    """How many times holding a widget for this long acts."""
    if press is Press.REPEATING:
        return max(0, math.ceil((seconds - common.HOLD_REPEAT.delay) / common.HOLD_REPEAT.interval - 1e-9))
    return int(press is Press.HELD and seconds >= HOLD_SECONDS)


def _are_the_same(these: Sequence[Widget], those: Sequence[Widget]) -> bool:
    return len(these) == len(those) and all(map(operator.is_, these, those))


class Gui:
    """Turns input into presses of a scene's widgets, and the widgets into shapes.

    The scene describes its widgets anew whenever it likes. What must outlast a description is kept here by id:
    the focus, held presses, easing and scroll positions.
    """

    def __init__(self) -> None:
        self.focus: str | None = None
        self.wraps = False
        """Whether the focus that leaves by one edge comes back by the other."""
        self.tooltips = Tooltips()
        self._arranged = Arrangement()
        self._navigation = Actions(BINDINGS, dict.fromkeys([*STEPS, *PAGES], common.CURSOR_REPEAT))
        self._holds: dict[PointerId | None, _Hold] = {}
        """The key is the pointer that holds the widget, or None for the accept key."""
        self._drags: dict[PointerId, _Drag] = {}
        self._hover: Point | None = None
        self._states: dict[str, WidgetState] = {}
        self._outcomes: list[Outcome] = []
        self._settled_for: object = None
        """Every widget has finished easing for this hover, focus and device."""
        self._shapes: tuple[Shape, ...] | None = None

    @property
    def widgets(self) -> Sequence[Widget]:
        """The widgets in view, with each list followed by its visible items."""
        return self._arranged.visible

    @property
    def focused(self) -> Widget | None:
        return self._arranged.by_id.get(self.focus or "")

    @property
    def scrolling(self) -> bool:
        return any(view.moving for view in self._arranged.views.values())

    def show(self, widgets: Sequence[Widget]) -> None:
        """Replace the widgets."""
        if widgets is self._arranged.described or (
            self.focus in self._states and _are_the_same(widgets, self._arranged.described)
        ):
            return
        self._arranged.describe(widgets)
        self._arrange()

    def scroll_to(self, list_id: str, item: int) -> None:
        """Put an item in the middle of a list that is showing."""
        self._arranged.views[list_id].jump_to(item)
        self._arrange()

    def handle(self, event: InputEvent) -> bool:
        """Take the widgets' share of the input. Returns whether the event was theirs."""
        match event:
            case Pointer():
                return self._point(event)
            case ControlMoved(control, value) if control in WHEEL and value:
                view = self._arranged.view_under(self._hover) if self._hover else self._arranged.first_view()
                if view:
                    view.step(WHEEL[control])
                return view is not None
            case ControlMoved(control, value) if self._navigation.bound_to(control):
                if value > 0 and not (self._arranged.views if control in PAGE_CONTROLS else self._arranged.focusable()):
                    return False
                for action in self._navigation.feed(event):
                    self._navigate(action)
                if not self._navigation.held(Navigate.ACCEPT):
                    self._holds.pop(None, None)
                return value > 0  # The scene's own controls also need to see a release.
        return False

    def release_all(self) -> None:
        self._navigation.release_all()
        self._holds.clear()
        self._drags.clear()
        self._hover = None
        self.tooltips.clear()

    def take_outcomes(self) -> list[Outcome]:
        outcomes, self._outcomes = self._outcomes, []
        return outcomes

    def update(self, dt: float, device: Device) -> None:
        for action in self._navigation.repeated(dt):
            self._navigate(action)
        for hold in self._holds.values():
            widget = self._arranged.by_id[hold.widget_id]
            hold.age += dt
            due = _presses_after(widget.press, hold.age)
            self._outcomes += [Pressed(widget)] * (due - hold.acted)
            hold.acted = due
        if self._arranged.views:
            for view in self._arranged.views.values():
                view.update(dt)
            if any(view.build() for view in self._arranged.views.values()):
                self._arrange()
        self.tooltips.update(dt, device, self._arranged.visible, self.focused)
        if (situation := (self._hover, self.focus, device)) != self._settled_for:
            self._settled_for = None if self._ease(dt, device) or self._holds else situation

    def widget_state(self, widget_id: str) -> WidgetState:
        return self._states.get(widget_id, AT_REST)

    def shapes(self, screen: Screen) -> tuple[Shape, ...]:
        """It returns the very same tuple for as long as nothing changes."""

        def shapes_of(widget: Widget) -> Sequence[Shape]:
            return styled(widget, self._states.get(widget.id, AT_REST), screen)

        if self._shapes is None:
            shapes: list[Shape] = []
            for widget in self._arranged.described:
                shapes += shapes_of(widget)
                if view := self._arranged.views.get(widget.id):
                    inside = [shape for each in view.visible() for shape in shapes_of(self._arranged.by_id[each.id])]
                    shapes += [Clipped(widget.rect, tuple(inside)), *view.marks()]
            self._shapes = tuple(shapes)
        return self._shapes

    def _arrange(self) -> None:
        """Build the lists' items, and carry over by id what is known of each widget."""
        before = self._arranged.by_id
        self._arranged.build(self.focus)
        self._settled_for = self._shapes = None
        states = {}
        for id, widget in self._arranged.by_id.items():
            if widget.press is not Press.NEVER or widget.focusable:
                state = states[id] = self._states.get(id) or WidgetState(disabled=not widget.enabled)
                if widget.knob and (old := before.get(id)) and old.knob and old.rect == widget.rect:
                    state.knob_lag += old.knob[0].rect.x - widget.knob[0].rect.x
        self._states = states
        self._holds = {by: hold for by, hold in self._holds.items() if hold.widget_id in states}
        if self.focus not in states:
            self.focus = self._arranged.first_focus()

    def _ease(self, dt: float, device: Device) -> bool:
        """Returns whether any widget was still on its way."""
        moving = False
        hovered = self._arranged.widget_under(self._hover) if self._hover and device is Device.MOUSE else None
        held = {hold.widget_id: max(0.0, hold.age) for hold in self._holds.values()}
        for widget in self.widgets:
            if widget_state := self._states.get(widget.id):
                focused = device.has_focus and widget.id == self.focus
                charge = min(held.get(widget.id, 0) / HOLD_SECONDS, 1) if widget.press is Press.HELD else 0
                goal = WidgetState(widget is hovered, widget.id in held, focused, not widget.enabled, charge)
                if widget_state != goal:
                    widget_state.ease(goal, dt)
                    moving, self._shapes = True, None
        return moving

    def _point(self, event: Pointer) -> bool:
        self._hover = None if event.touch else event.at
        self.tooltips.follow(event)
        if event.phase is Phase.DOWN:
            return self._pointer_down(event)
        drag = self._drags.pop(event.id, None) if event.phase is Phase.UP else self._drags.get(event.id)
        if drag:
            self._follow(drag, event)
        if not (hold := self._holds.get(event.id)):
            return drag is not None
        widget = self._arranged.by_id[hold.widget_id]
        inside = widget.rect.contains(event.at)
        if event.phase is Phase.UP or (widget.press is Press.HELD and not inside):
            del self._holds[event.id]
            if hold.pending and inside and not hold.acted:
                self._press(widget, widget.adjuster.tapped(event.at[0]) if widget.adjuster else 0)
        return True

    def _pointer_down(self, event: Pointer) -> bool:
        widget, view = self._arranged.widget_under(event.at), self._arranged.view_under(event.at)
        if view and widget and widget.id not in view.built:  # The widget lies over the list.
            view = None
        if view and view.coasting:
            widget = None
        if widget and widget.focusable:
            self.focus = widget.id
        if widget and widget.press is Press.BY_GAME:
            return False
        if view:
            view.grab()
            self._drags[event.id] = _Drag(PointerTrack.begin(event, view.unit), view)
        elif widget and isinstance(widget.adjuster, Slider):
            self._drags[event.id] = _Drag(PointerTrack(event.at, event.at, slop=0), None)
        if widget:
            at_once = widget.press in (Press.AT_ONCE, Press.REPEATING) and not view
            pending = not at_once and widget.press is not Press.HELD
            self._hold(event.id, _Hold(widget.id, -SWIPE_SECONDS if view else 0.0, pending=pending))
            if at_once:
                self._press(widget)
        return bool(widget or view)

    def _follow(self, drag: _Drag, event: Pointer) -> None:
        was_dragging, hold = drag.track.dragged, self._holds.get(event.id)
        _, dy = drag.track.follow(event)
        if not drag.track.dragged:
            return
        widget = self._arranged.by_id[hold.widget_id] if hold else None
        slider = widget.adjuster if widget and isinstance(widget.adjuster, Slider) else None
        if not was_dragging:
            across, dy = (now - start for now, start in zip(event.at, drag.track.start, strict=True))
            drag.slides = slider is not None and (drag.view is None or abs(across) > abs(dy))
        if drag.slides:
            if hold and widget and slider:
                hold.pending = False
                self._press(widget, slider.dragged(event.at[0]))
        elif drag.view:
            self._holds.pop(event.id, None)
            drag.view.drag(dy)
            if event.phase is Phase.UP:
                drag.view.fling()

    def _navigate(self, action: Navigate) -> None:
        current = self.focused
        view = self._arranged.view_of(current) if current else None
        if action in PAGES:
            if view := view or self._arranged.first_view():
                view.glide(PAGES[action] * view.widget.rect.h * 0.85)
        elif action in TURNS and (tab := focus.next_tab(current, self._arranged.focusable(), TURNS[action])):
            self.focus = tab.id
            self._holds.pop(None, None)
            self._press(tab)
        elif current is None or not current.focusable:
            return
        elif view and current.id in view.built and not view.will_show(current.rect):
            # The list has scrolled away from the focus. Nothing that is out of sight may be pressed.
            self._move_focus(next((w for w in view.visible() if w.focusable), view.widget))
        elif action is Navigate.ACCEPT:
            if current.press is not Press.NEVER:
                self._hold(None, _Hold(current.id))
            if current.press not in (Press.NEVER, Press.HELD):
                self._press(current, current.adjuster.accepted() if current.adjuster else 0)
        elif action not in STEPS:
            self._go_round(current, TURNS.get(action, 1))
        elif current.adjuster and (dx := STEPS[action][0]):
            self._press(current, current.adjuster.stepped(dx))
        else:
            self._step(current, view, *STEPS[action])

    def _step(self, current: Widget, view: ScrollView | None, dx: int, dy: int) -> None:
        others = self._arranged.focusable()
        if view:
            items = [each for _, each in view.built.values() if each.focusable]
            if current.id in view.built:
                goal = focus.neighbour(current, items, dx, dy)
            else:
                goal = next((each for each in items[:: dy or 1] if view.will_show(each.rect)), None) if dy else None
            if goal:
                self._move_focus(goal)
            if goal or (dy and view.step(dy)):
                return
            others = [each for each in others if self._arranged.view_of(each) is not view]
        if goal := (focus.neighbour_round_the_edge if self.wraps else focus.neighbour)(current, others, dx, dy):
            goal = focus.chosen_tab(goal, others) if dy else goal
            self._move_focus(goal)
            if dx and goal.press is Press.ON_FOCUS and current.press is Press.ON_FOCUS:
                self._outcomes[-1] = Pressed(goal)

    def _go_round(self, current: Widget, way: int) -> None:
        """Move the focus in reading order. A list that it enters starts from its nearer end."""

        def following() -> Widget:
            choices = [each for each in self._arranged.by_id.values() if each.focusable or each.id == current.id]
            ids = [each.id for each in choices]
            return choices[(ids.index(current.id) + way) % len(choices)]

        goal = following()
        if (
            (view := self._arranged.view_of(goal))
            and goal.id in view.built
            and view is not self._arranged.view_of(current)
        ):
            self.scroll_to(view.widget.id, 0 if way > 0 else view.count - 1)
            goal = following()
        self._move_focus(goal)

    def _move_focus(self, goal: Widget) -> None:
        if goal.id == self.focus:
            return
        self.focus = goal.id
        self._holds.pop(None, None)
        self._outcomes.append(FocusMoved())
        if view := self._arranged.view_of(goal):
            if goal.id in view.built:
                view.reveal(view.built[goal.id][1].rect)
            self._arrange()

    def _press(self, widget: Widget, index: int = 0) -> None:
        """The press of a slider or a stepper carries an action that sets the value with this index."""
        if adjuster := widget.adjuster:
            if index == adjuster.index:
                return
            widget = replace(widget, action=partial(adjuster.change, adjuster.values[index]))
        self._outcomes.append(Pressed(widget))

    def _hold(self, by: PointerId | None, hold: _Hold) -> None:
        self._holds[by] = hold
        self._states[hold.widget_id].pressed = 1.0  # It is down at once, so that even the briefest press is seen.
        self._settled_for = self._shapes = None
