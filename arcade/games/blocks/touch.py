"""What fingers do on the bare screen: one is the stick, others look, and a short, still tap breaks."""

from collections.abc import Sequence

from arcade.core.geometry import Point
from arcade.input.events import Phase, Pointer, PointerId
from arcade.input.gestures import SLOP, PointerTrack
from arcade.ui.theme import Screen
from arcade.ui.widgets import Press, Widget

DEGREES_PER_UNIT_DRAGGED = 0.26
AIM_SLOP, MAX_AIM_SLOP_PIXELS = 4, 6
"""A finger that moves further than this is aiming, and not tapping."""
STICK_REACH = 44
STICK_SIDE = 0.4
"""A finger in this share of the screen, from the left, is the stick."""
THUMB_ZONE = 0.55
"""Below this share of the height, a tap on the stick's side is a thumb finding its place, and breaks nothing."""
BUTTON_MARGIN, PANEL_MARGIN = 26, 6
"""A tap this near a button or a panel is a miss, and breaks nothing."""


def _is_near(point: Point, widget: Widget, screen: Screen) -> bool:
    margin = PANEL_MARGIN if widget.press is Press.NEVER else BUTTON_MARGIN
    return widget.rect.inset(-screen.px(margin)).contains(point)


class Fingers:
    """Gives each finger a role when it lands, and keeps it to that role until it lifts."""

    def __init__(self) -> None:
        self._tracks: dict[PointerId, PointerTrack] = {}
        self._may_break: set[PointerId] = set()
        self._stick_id: PointerId | None = None

    def __contains__(self, pointer: PointerId) -> bool:
        return pointer in self._tracks

    @property
    def stick(self) -> PointerTrack | None:
        return self._tracks.get(self._stick_id) if self._stick_id else None

    def land(self, press: Pointer, screen: Screen, hud: Sequence[Widget]) -> None:
        x, y = press.at
        self._tracks[press.id] = PointerTrack(press.at, press.at, min(AIM_SLOP * screen.unit, MAX_AIM_SLOP_PIXELS))
        is_stick = self.stick is None and x < screen.width * STICK_SIDE
        if is_stick:
            self._stick_id = press.id
        if (is_stick and y > screen.height * THUMB_ZONE) or any(_is_near(press.at, widget, screen) for widget in hud):
            self._may_break.discard(press.id)
        else:
            self._may_break.add(press.id)

    def land_on_button(self, press: Pointer, screen: Screen) -> None:
        """A finger that holds a button can also drag the view, so that one thumb lays a row."""
        self._tracks[press.id] = PointerTrack(press.at, press.at, 1.5 * SLOP * screen.unit)
        self._may_break.discard(press.id)

    def follow(self, event: Pointer, screen: Screen) -> tuple[Point, bool]:
        """Return the degrees that this event turns the view, to the left and upward, and whether it ends a tap."""
        track = self._tracks[event.id]
        from_x, from_y = track.at if track.dragged else track.start
        track.follow(event)
        turn = (0.0, 0.0)
        if track.dragged and event.id != self._stick_id:
            degrees = DEGREES_PER_UNIT_DRAGGED / screen.unit
            turn = (from_x - track.at[0]) * degrees, (from_y - track.at[1]) * degrees
        if event.phase is not Phase.UP:
            return turn, False
        tapped = track.is_tap and event.id in self._may_break
        del self._tracks[event.id]
        self._may_break.discard(event.id)
        if event.id == self._stick_id:
            self._stick_id = None
        return turn, tapped

    def age(self, dt: float) -> None:
        for track in self._tracks.values():
            track.age += dt

    def push(self, screen: Screen) -> Point:
        """Return how far the stick is pushed, to the right and forward."""
        if not ((stick := self.stick) and stick.dragged):
            return 0.0, 0.0
        reach = screen.px(STICK_REACH)
        return (stick.at[0] - stick.start[0]) / reach, (stick.start[1] - stick.at[1]) / reach
