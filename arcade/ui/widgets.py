"""A widget is a named rectangle with shapes. These functions build the plainest ones, and `Kit` the rest."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from arcade.core.colour import BLACK, WHITE, Colour, faded, tinted
from arcade.core.drawing import IconSource
from arcade.core.geometry import Rect
from arcade.core.language import Translate
from arcade.ui.adjusters import Adjuster
from arcade.ui.shapes import CENTRE, LEFT, Box, Icon, Shape, Text, see_through, shifted
from arcade.ui.theme import Screen, TextSize, Theme

PANEL_RADIUS = 18
LIP = 3
"""How far a button stands above its base, and so how far it sinks, in units."""


class Press(Enum):
    """When a widget acts."""

    NEVER = auto()
    ON_RELEASE = auto()
    """A pointer acts when it is released inside the widget. A key acts at once."""
    ON_FOCUS = auto()
    """It also acts when left or right brings the focus to it, as a tab does."""
    AT_ONCE = auto()
    REPEATING = auto()
    """It acts at once, and again for as long as it is held."""
    HELD = auto()
    """It acts after it has been held for a while, so that no stray tap sets it off."""
    BY_GAME = auto()
    """The game's own controls take its pointers, as for a piece that is dragged."""


class ListItems(Struct, frozen=True):
    """The content of a list that scrolls. Only the items in view are ever built."""

    count: int
    build: "Callable[[int, Rect], Widget | Sequence[Widget]]"
    across: int
    tops: Sequence[int]
    """Each row's distance from the first, and then that of a row after the last."""
    gap: int
    start_at: int
    screen: Screen
    theme: Theme


class Widget(Struct, frozen=True):
    """One thing on the screen: how it looks, when it acts, and what it does. A scene lists its widgets each frame."""

    id: str
    """The focus and the drive protocol know the widget by this. Nothing should parse it."""
    rect: Rect
    face: tuple[Shape, ...] = ()
    """These shapes sink when it is pressed. The first is its body."""
    base: tuple[Shape, ...] = ()
    text: str = ""
    press: Press = Press.NEVER
    focusable: bool = False
    enabled: bool = True
    """A disabled widget looks dull but still reports presses, so that they can be refused aloud."""
    radius: float | None = None
    """This rounds the focus ring. It is None where the game shows the focus in its own way."""
    quiet: bool = False
    """Its press has a sound of its own."""
    action: object = None
    """A function is called when the widget is pressed. Any other value is for the scene's `on_press` to read."""
    selected: bool = False
    """It is the chosen tab or card, or a switch that is on."""
    sinks: bool = True
    last_resort: bool = False
    """The focus starts on it only where nothing else can take it, as with a panel's close button."""
    knob: tuple[Shape, ...] = ()
    """These shapes glide sideways to their new place when they move."""
    adjuster: Adjuster | None = None
    items: ListItems | None = None
    cut_off: bool = False
    """It is partly scrolled out of view, and its rectangle is the part that shows."""
    tip: str = ""
    """A tooltip says this. Every button that shows only an icon has one, and any other widget may."""


def label(id: str, text: Text) -> Widget:
    return Widget(id, text.rect, (text,), text=text.text)


def drop_shadow(screen: Screen, rect: Rect, radius: float, depth: float = 5) -> Box:
    return Box(rect.moved(0, screen.px(depth * 0.7)), radius, faded(BLACK, 0.42), blur=screen.px(depth * 2))


def panel(screen: Screen, theme: Theme, rect: Rect, radius: float = PANEL_RADIUS) -> Box:
    return Box(rect.snapped(), screen.px(radius), theme.panel, theme.panel_low, screen.px(1.5), theme.edge)


def raised(screen: Screen, rect: Rect, colour: Colour, radius: float) -> tuple[Box, tuple[Shape, ...]]:
    """A button's body, and the lip that it stands on."""
    rect = rect.snapped()
    body = rect._replace(h=rect.h - screen.px(LIP))
    shine = faded(tinted(colour, WHITE, 0.6), 0.5)
    top = Box(body, radius, tinted(colour, WHITE, 0.12), tinted(colour, BLACK, 0.14), screen.px(1), shine)
    lip = rect.cut_top(max(screen.px(LIP), rect.h - 2 * radius - screen.px(LIP)))[1]
    return top, (Box(lip, radius, tinted(colour, BLACK, 0.55)),)


def button(
    screen: Screen, theme: Theme, id: str, rect: Rect, text: str, icon: IconSource = "", *, primary: bool = False
) -> Widget:
    radius = screen.px(theme.material.button_radius)
    body, base = raised(screen, rect, theme.accent if primary else theme.button, radius)
    ink = theme.on_accent if primary else theme.ink
    face: list[Shape] = [body]
    room = body.rect.inset(screen.px(12 if icon else 6), 0)
    if icon:
        side = screen.px(22)
        slot, room = room.cut_left(side, screen.px(9))
        face.append(Icon(Rect.around(slot.centre, side, side), icon, ink if primary else theme.accent))
    face.append(Text(room, text, screen.px(TextSize.BODY), ink, align=LEFT if icon else CENTRE))
    return Widget(id, rect, tuple(face), base, text, Press.ON_RELEASE, focusable=True, radius=radius)


def round_button(
    screen: Screen, theme: Theme, id: str, rect: Rect, icon: IconSource, text: str, *, focusable: bool = False
) -> Widget:
    """A button that shows only an icon. `text` is its tooltip."""
    body, base = raised(screen, rect.inset(screen.px(LIP) / 2, 0), theme.button, rect.w / 2)
    picture = Icon(Rect.around(body.rect.centre, rect.w * 0.52, rect.w * 0.52), icon, theme.ink)
    return Widget(id, rect, (body, picture), base, text, Press.ON_RELEASE, focusable, radius=rect.w / 2, tip=text)


def icon_button(
    screen: Screen, theme: Theme, id: str, rect: Rect, icon: IconSource, text: str, *, primary: bool = False
) -> Widget:
    """A button that shows only an icon. `text` is its tooltip."""
    plain = button(screen, theme, id, rect, text, primary=primary)
    body, side = plain.face[0], screen.px(26)
    picture = Icon(Rect.around(body.rect.centre, side, side), icon, theme.on_accent if primary else theme.ink)
    return replace(plain, face=(body, picture), tip=text)


def arriving(widget: Widget, drop: float, opacity: float) -> Widget:
    """The widget as it looks on its way in: lower down, and see-through."""
    if not drop and opacity == 1:
        return widget
    face, base = (tuple(see_through(shifted(s, 0, drop), opacity) for s in part) for part in (widget.face, widget.base))
    return replace(widget, face=face, base=base)


def pause_corner(screen: Screen) -> Rect:
    """Where every game keeps its pause button."""
    return Rect(screen.width - screen.gap - screen.target, screen.gap, screen.target, screen.target)


def pause_button(screen: Screen, theme: Theme, translate: Translate) -> Widget:
    return round_button(screen, theme, "pause", pause_corner(screen), "pause", translate("Pause"))


def progress_bar(rect: Rect, share: float, colour: Colour) -> tuple[Shape, ...]:
    rect = rect.snapped()
    track = Box(rect, rect.h / 2, faded(BLACK, 0.38))
    if share <= 0:
        return (track,)
    filled = rect._replace(w=max(rect.h, round(rect.w * min(share, 1.0))))
    return track, Box(filled, rect.h / 2, tinted(colour, WHITE, 0.35), colour)
