"""The widgets that menus are made of. docs/menus.md shows them in use."""

import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from arcade.core.colour import BLACK, CLEAR, WHITE, Colour, faded, rgb, tinted
from arcade.core.drawing import IconSource
from arcade.core.geometry import Rect
from arcade.ui import hints, layout, scrolling, widgets
from arcade.ui.adjusters import Slider, Stepper
from arcade.ui.hints import Hint
from arcade.ui.layout import FILL, Share
from arcade.ui.shapes import CENTRE, LEFT, RIGHT, Box, Model, Shape
from arcade.ui.style import BADGE_HEIGHT, Art, Badge, Style
from arcade.ui.theme import TextSize
from arcade.ui.widgets import ListItems, Press, Widget

T = TypeVar("T")

DANGER = rgb(0xD93A35)
PADDING = 14
HEADER = 58


class Tab(NamedTuple):
    id: str
    text: str
    action: object
    selected: bool
    icon: IconSource = ""


class Kit(Style, frozen=True):
    """Builds widgets in one theme. A scene gets one from `self.kit(theme)`.

    Texts are already translated. An `action` is a function to call, or a value for the scene's `on_press`.
    Equal kits build equal widgets, so a kit can be part of a cache's key.
    """

    @property
    def in_red(self) -> "Kit":
        """The kit for buttons that erase something."""
        return replace(self, theme=replace(self.theme, accent=DANGER, on_accent=WHITE))

    # Panels and text.

    def panel(self, rect: Rect, title: str, close: object = None, close_id: str = "back") -> tuple[list[Widget], Rect]:
        """A titled panel, and the room left in it. With a `close` action it has a button at its top right."""
        header, body = layout.rows(rect, self.px(HEADER), FILL)
        line = layout.centred(header.moved(0, self.px(1)), header.w - 2 * self.px(PADDING - 2), self.target)
        words, corner = layout.columns(
            line.inset(self.px(2), 0), FILL, 0 if close is None else self.target, gap=self.gap
        )
        heading = self.text(
            words.inset(self.px(6), self.px(3)),
            title,
            TextSize.HEADING + 3,
            align=CENTRE if close is None else LEFT,
            bold=True,
        )
        parts = [
            Widget("panel", rect, base=(self.panel_art(rect, header.h),)),
            widgets.label("title", heading._replace(edge=faded(BLACK, 0.45))),
        ]
        if close is not None:
            cross = self.icon_button(close_id, corner, "cross", self.translate("Back"), close)
            small = self.icon_button(close_id, corner.inset(self.px(5)), "cross", "", close)
            parts.append(replace(cross, face=small.face, base=small.base, last_resort=True))
        _, room, _ = layout.rows(body.inset(self.px(PADDING), 0), self.gap, FILL, self.px(PADDING))
        return parts, room

    def panel_height(self, room: float) -> float:
        """The height of a titled panel that leaves this much room."""
        return self.px(HEADER) + self.gap + room + self.px(PADDING)

    def label(
        self,
        id: str,
        rect: Rect,
        text: str,
        size: float = TextSize.BODY,
        colour: Colour | None = None,
        align: float = CENTRE,
    ) -> Widget:
        return widgets.label(id, self.text(rect, text, size, colour or self.theme.soft_ink, align))

    def message(self, id: str, rect: Rect, icon: IconSource, text: str) -> Widget:
        """A sentence or two beside a large icon."""
        side, gap = self.px(44), self.px(14)
        room = layout.centred(rect.inset(self.gap, 0), side + gap + self.text_width(text), rect.h)
        picture, words = layout.columns(room, side, FILL, gap=gap)
        return Widget(id, rect, (self.art(picture, icon), self.text(words, text)), text=text)

    def hints(self, rect: Rect, *each: Hint) -> tuple[Widget, ...]:
        """A line of button pictures, which shows only while keys or a pad are in use."""
        return hints.hint_line(self, rect, each or (hints.MOVE, hints.SELECT, hints.BACK))

    # Buttons.

    def button(
        self,
        id: str,
        rect: Rect,
        text: str,
        action: object,
        icon: IconSource = "",
        *,
        primary: bool = False,
        enabled: bool = True,
    ) -> Widget:
        """Its icon and text stand together in the middle."""
        theme = self.theme
        radius = min(self.radius, min(rect.w, rect.h) * theme.material.button_radius / 44)
        body, base = widgets.raised(self.screen, rect, theme.accent if primary else theme.button, radius)
        ink, side = theme.on_accent if primary else theme.ink, self.px(21) if icon else 0
        room, gap = body.rect.inset(self.px(7), 0), self.px(7) if icon and text else 0
        room = layout.centred(room, side + gap + self.text_width(text, bold=primary), room.h)
        picture, words = layout.columns(room, side, FILL, gap=gap)
        face: list[Shape] = [body, self.text(words, text, colour=ink, align=LEFT if icon else CENTRE, bold=primary)]
        if icon:
            face.append(self.art(picture, icon, ink if primary else theme.accent))
        return Widget(id, rect, tuple(face), base, text, Press.ON_RELEASE, True, enabled, radius, action=action)

    def icon_button(
        self, id: str, rect: Rect, icon: IconSource, text: str, action: object, *, primary: bool = False
    ) -> Widget:
        """A button that shows only an icon. `text` is its tooltip."""
        plain = self.button(id, rect, text, action, primary=primary)
        body, ink = plain.face[0], self.theme.on_accent if primary else self.theme.ink
        return replace(plain, face=(body, self.art(body.rect, icon, ink, min(rect.w, rect.h) * 0.55)), tip=text)

    def key(self, id: str, rect: Rect, letters: str, action: object) -> Widget:
        """A key of a keyboard on the screen, whose letter fills more of it than a button's text would."""
        plain = self.button(id, rect, letters, action)
        body = plain.face[0]
        size = min(TextSize.HEADING, rect.w * 0.7 / self.screen.unit) if len(letters) == 1 else TextSize.BODY
        return replace(plain, face=(body, self.text(body.rect, letters, size, align=CENTRE)))

    def hold_button(self, id: str, rect: Rect, text: str, action: object) -> Widget:
        """A red button that must be held, for what cannot be undone."""
        return replace(self.in_red.button(id, rect, text, action, primary=True), press=Press.HELD)

    def tabs(self, rect: Rect, tabs: Sequence[Tab]) -> list[Widget]:
        """Where the strip is too narrow for both, tabs show their text alone, or their icon alone."""
        padding, side, theme = self.px(10), self.px(18), self.theme
        widths = [self.text_width(tab.text, TextSize.BODY - 1) + padding for tab in tabs]
        has_icons = all(tab.icon for tab in tabs)
        icons_only = has_icons and sum(widths) * 0.85 > rect.w
        with_icons = icons_only or (has_icons and sum(widths) + len(tabs) * (side + 2 * padding) <= rect.w)
        spare = max(0, rect.w - sum(widths)) / len(tabs)
        cells = layout.columns(
            rect, *(FILL if icons_only else Share(max(self.target, width + spare)) for width in widths)
        )
        result, highlight = [], list[Shape]()
        for tab, cell, width in zip(tabs, cells, widths, strict=True):
            inner, ink = cell.inset(self.px(3)), theme.on_accent if tab.selected else theme.soft_ink
            radius = max(0, self.radius - self.px(2))
            if tab.selected:
                highlight.append(Box(inner, radius, tinted(theme.accent, WHITE, 0.2), tinted(theme.accent, BLACK, 0.1)))
            face: list[Shape] = [Box(inner, radius, CLEAR)]
            words = inner.inset(self.px(2), 0)
            if icons_only:
                face.append(self.art(inner, tab.icon, ink, side * 1.3))
            else:
                if with_icons:
                    picture, words = layout.columns(layout.centred(words, side + width, words.h), side, FILL)
                    face.append(self.art(picture, tab.icon, ink))
                face.append(self.text(words, tab.text, TextSize.BODY - 1, ink, CENTRE))
            widget = Widget(tab.id, cell, tuple(face), (), tab.text, Press.ON_FOCUS, True, radius=self.radius)
            tip = tab.text if icons_only else ""
            result.append(replace(widget, action=tab.action, selected=tab.selected, sinks=False, tip=tip))
        # The first tab carries the strip, and the highlight that glides along it.
        return [replace(result[0], base=(self.well(rect),), knob=tuple(highlight)), *result[1:]]

    # Rows that show a setting.

    def row(
        self, id: str, rect: Rect, text: str, action: object = None, value: str = "", icon: IconSource = ""
    ) -> Widget:
        """A name and a value. With an action it can be pressed, and has an arrow."""
        arrow_width = 0 if action is None else self.px(20)
        wanted = self.text_width(value) + arrow_width if value else arrow_width
        row, room = self.labelled_row(id, rect, text, icon, min(wanted, rect.w * 0.55))
        words, arrow = layout.columns(room, FILL, arrow_width)
        face = (*row.face, self.text(words, value, colour=self.theme.accent, align=RIGHT))
        text = f"{text}: {value}" if value else text
        if action is None:
            return Widget(id, rect, face, text=text)
        pointer = self.art(arrow.moved(self.px(4), 0), "next", self.theme.soft_ink, self.px(15))
        return replace(row, face=(*face, pointer), text=text, action=action)

    def switch(
        self, id: str, rect: Rect, text: str, on: bool, change: Callable[[bool], object], icon: IconSource = ""
    ) -> Widget:
        row, room = self.labelled_row(id, rect, text, icon, self.px(50))
        track, theme = layout.centred(room, room.w, self.px(28)), self.theme
        left, right = layout.columns(track.inset(self.px(3)), FILL, FILL)
        radius = self.radius * 1.6
        if on:
            face = (
                Box(track, radius, tinted(theme.accent, BLACK, 0.15), theme.accent),
                self.art(left, "check", theme.on_accent, self.px(14)),
            )
        else:
            face = (
                Box(track, radius, faded(BLACK, 0.5), None, 1, faded(theme.soft_ink, 0.5)),
                self.art(right, "cross", faded(theme.soft_ink, 0.7), self.px(12)),
            )
        state = self.translate("On") if on else self.translate("Off")
        text = f"{text}: {state}"
        knob = self._knob(right if on else left)
        return replace(row, face=row.face + face, knob=knob, text=text, selected=on, action=partial(change, not on))

    def slider(
        self,
        id: str,
        rect: Rect,
        text: str,
        value: float,
        values: Sequence[float],
        change: Callable[[Any], object],
        shown: str = "",
        icon: IconSource = "",
    ) -> Widget:
        """`values` are the stops, in order, such as `range(0, 101, 5)`. `shown` is the value in words."""
        row, room = self.labelled_row(id, rect, text, icon, rect.w * 0.58)
        shown, side = shown or self.number(value), self.px(22)
        groove, words = layout.columns(room, FILL, self.px(44), gap=self.px(4))
        track = layout.centred(groove, groove.w - side, side)
        index = min(range(len(values)), key=lambda n: abs(values[n] - value))
        share = index / max(1, len(values) - 1)
        face = (
            *self.progress(layout.centred(track, track.w, self.px(8)), share),
            *self._knob(Rect.around((track.x + track.w * share, track.centre[1]), side, side)),
            self.text(words, shown, TextSize.BODY - 1, self.theme.accent, RIGHT)._replace(wrap=False),
        )
        return replace(
            row, face=row.face + face, text=f"{text}: {shown}", adjuster=Slider(values, index, change, track)
        )

    def stepper(
        self,
        id: str,
        rect: Rect,
        text: str,
        value: T,
        names: Mapping[T, str],
        change: Callable[[T], object],
        icon: IconSource = "",
    ) -> Widget:
        """One of a few named values, between two arrows, with a dot for each."""
        arrow, values, theme = self.px(20), list(names), self.theme
        widest = max(self.text_width(name) for name in names.values())
        row, room = self.labelled_row(
            id, rect, text, icon, min(max(widest + 2 * arrow + self.gap, self.px(150)), rect.w * 0.52)
        )
        index = values.index(value) if value in values else 0
        left, middle, right = layout.columns(room, arrow, FILL, arrow)
        words, dots = layout.rows(layout.centred(middle, middle.w, self.px(30)), FILL, self.px(3), gap=self.px(2))
        marks = layout.columns(
            layout.centred(dots, self.px(13) * len(values), dots.h), *[FILL] * len(values), gap=self.px(3)
        )
        face = (
            self.art(left, "back", theme.soft_ink, self.px(15)),
            self.art(right, "next", theme.soft_ink, self.px(15)),
            self.text(words, names[values[index]], colour=theme.accent, align=CENTRE),
            *(Box(dot, dot.h / 2, theme.accent if n == index else faded(WHITE, 0.22)) for n, dot in enumerate(marks)),
        )
        adjuster = Stepper(values, index, change, room)
        return replace(row, face=row.face + face, text=f"{text}: {names[values[index]]}", adjuster=adjuster)

    # Cards and lists.

    def card(
        self,
        id: str,
        rect: Rect,
        art: Art,
        title: str,
        action: object = None,
        *,
        note: str = "",
        badge: Badge | None = None,
        progress: float | None = None,
        colour: Colour | None = None,
        selected: bool = False,
        enabled: bool = True,
    ) -> Widget:
        """A picture over its title or, in a wide rectangle, beside it. `colour` tints the picture."""
        theme, wide, inner = self.theme, rect.w > rect.h * 1.8, rect.inset(self.px(6))
        align, bar = LEFT if wide else CENTRE, 0 if progress is None else self.px(6)
        if wide:
            tag = min(self.badge_width(badge), inner.w * 0.4) if badge else 0
            picture, words, corner = layout.columns(inner, min(inner.h, inner.w * 0.3), FILL, tag, gap=self.gap)
        else:
            inner = inner.inset(-self.px(4), 0) if progress is None and not badge else inner
            picture, words, corner = inner, inner, inner._replace(h=self.px(BADGE_HEIGHT))
        size = TextSize.BODY if wide else TextSize.BODY - 2
        heights = (
            self.px(size + 4)
            if wide
            else min(self.text_height(title, words.w, size), self.px(size * 2.6))
            if title
            else 0,
            self.text_height(note, words.w, TextSize.SMALL) if note else 0,
            bar,
        )
        needed = sum(heights) + 2 * self.px(2)
        if wide:
            words = layout.centred(words, words.w, needed)
        else:
            picture, words = layout.rows(inner, FILL, min(needed, inner.h * 0.6), gap=self.px(4))
        head, below, meter = layout.rows(words, *heights, gap=self.px(2))
        top, low = (faded(tinted(theme.button, BLACK, dark), 0.92) for dark in (0.2, 0.5))
        border = (self.px(2.4), theme.accent) if selected else (1, faded(theme.edge, 0.5))
        face: list[Shape] = [
            Box(rect.snapped(), self.radius, top, low, *border),
            *(self.progress(meter, progress) if progress is not None else ()),
            self.art(picture, art, colour, None if isinstance(art, Model) else min(picture.w, picture.h) * 0.78),
            self.text(head, title, size, align=align, bold=wide),
            self.text(below, note, TextSize.SMALL, theme.soft_ink, align),
            *(self.badge(corner, badge, RIGHT) if badge else ()),
        ]
        text = " · ".join(part for part in (title, note, badge.text if badge else "") if part)
        press = Press.NEVER if action is None else Press.ON_RELEASE
        card = Widget(id, rect, tuple(face), (), text, press, action is not None, enabled, self.radius)
        return replace(card, action=action, selected=selected)

    def scroll_list(
        self,
        id: str,
        rect: Rect,
        count: int,
        height: float | Sequence[float],
        build: Callable[[int, Rect], Widget | Sequence[Widget]],
        *,
        across: int = 1,
        start_at: int = 0,
        gap: int | None = None,
    ) -> Widget:
        """A list that scrolls, or a grid with `across` columns.

        `build(index, rect)` makes an item's widgets, and is called only for items in view. `height` is that of every
        row, or a sequence with one for each row. The list opens with the item `start_at` in view.
        """
        gap = self.gap if gap is None else gap
        tops: Sequence[int]
        if isinstance(height, Sequence):
            tops = [0, *itertools.accumulate(round(each) + gap for each in height)]
        else:
            pitch = max(1, round(height)) + gap
            tops = range(0, pitch * math.ceil(count / across) + 1, pitch)
        items = ListItems(count, build, across, tops, gap, start_at, self.screen, self.theme)
        # The list reaches a little past its rectangle, so that its items line up with what is above and below it.
        return Widget(id, rect.snapped().inset(-self.px(scrolling.PADDING), 0), radius=0, items=items)

    def list_height(self, heights: Sequence[float], gap: int | None = None) -> float:
        """The height of a list that shows rows of these heights without scrolling."""
        gap = self.gap if gap is None else gap
        return sum(round(height) + gap for height in heights) - gap + 2 * self.px(scrolling.PADDING)

    def labelled_row(
        self, id: str, rect: Rect, text: str, icon: IconSource, control_width: float
    ) -> tuple[Widget, Rect]:
        """A row with its name, and the room at its right for a control. The icon yields to a long name."""
        room, gap = rect.inset(self.px(12), self.px(3)), self.px(9)
        side = self.px(20) if icon and rect.w >= self.px(360) and room.w - control_width > self.px(120) else 0
        picture, words, control = layout.columns(room, side, FILL, control_width, gap=gap)
        face = [self.well(rect), self.text(words, text), *([self.art(picture, icon)] if side else [])]
        return Widget(id, rect, tuple(face), (), text, Press.ON_RELEASE, True, radius=self.radius, sinks=False), control

    def _knob(self, rect: Rect) -> tuple[Shape, ...]:
        side = min(rect.w, rect.h)
        knob, radius = layout.centred(rect, side, side), self.radius * 1.3
        return (
            Box(knob.moved(0, self.px(1.5)), radius, faded(BLACK, 0.4)),
            Box(knob, radius, WHITE, tinted(self.theme.soft_ink, WHITE, 0.3)),
        )
