"""A titled panel of buttons over a blurred scene, laid out to fit any screen."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from arcade.core.colour import WHITE, faded, rgb
from arcade.core.easing import clamp
from arcade.core.geometry import Rect
from arcade.core.language import Translate
from arcade.screens.overlay import PADDING, TITLE_HEIGHT, Overlay, titled_panel
from arcade.stage.game import MenuItem
from arcade.ui import widgets
from arcade.ui.shapes import LEFT, RIGHT, Box, Text
from arcade.ui.theme import Palette, Screen, TextSize
from arcade.ui.widgets import Press, Widget

Row = tuple[MenuItem, ...]
BLANK = MenuItem("", "")
"""Takes up a button's room."""

DANGER = rgb(0xD93A35)
NARROW, WIDE = 360, 560
MESSAGE_HEIGHT = 66
FACT_HEIGHT = 27


class Page(Struct, frozen=True):
    title: str
    rows: tuple[Row, ...]
    message: str = ""
    facts: tuple[tuple[str, str], ...] = ()
    """A table of two columns."""


def more_button(translate: Translate, page: int, pages: int) -> Row:
    """To turn from this page, counted from 0, to the next. Nothing where there is only one."""
    return (MenuItem("more", translate("More ({page}/{pages})").format(page=page + 1, pages=pages)),) * (pages > 1)


class Menu(Overlay):
    def page(self) -> Page:
        raise NotImplementedError

    def widgets(self) -> Sequence[Widget]:
        return lay_out(self.screen, self.palette, self.page())


@lru_cache(maxsize=4)
def lay_out(screen: Screen, palette: Palette, page: Page) -> tuple[Widget, ...]:
    gap, padding = screen.gap, screen.px(PADDING)
    heading = screen.px(TITLE_HEIGHT)
    body = screen.px(MESSAGE_HEIGHT) * bool(page.message) + screen.px(FACT_HEIGHT) * len(page.facts)

    def height_with(rows: Sequence[Row]) -> int:
        return 2 * padding + heading + (body + gap if body else 0) + len(rows) * (screen.target + gap)

    fits = height_with(page.rows) <= screen.height - 2 * gap
    rows = page.rows if fits else _paired(page.rows)
    wide = not fits or bool(page.facts)
    width = min(screen.px(WIDE if wide else NARROW), screen.width - 2 * gap)
    rect = Rect.around(screen.rect.centre, width, min(height_with(rows), screen.height - gap)).snapped()

    title, room = rect.inset(padding).cut_top(heading, gap)
    text_room, room = room.cut_top(room.h - len(rows) * (screen.target + gap), gap)
    result = titled_panel(screen, palette, rect, title, page.title)
    if page.message:
        message = Text(text_room, page.message, screen.px(TextSize.BODY), palette.soft_ink, wrap=True)
        result.append(widgets.label("message", message))
    if page.facts:
        places = enumerate(zip(text_room.rows(len(page.facts)), page.facts, strict=True))
        result += [_fact(screen, palette, index, place, *fact) for index, (place, fact) in places if any(fact)]
    for row, line in zip(rows, room.rows(len(rows), gap), strict=True):
        places_in_line = zip(row, _places(screen, row, line), strict=True)
        result += [
            button(screen, palette, entry, place.snapped()) for entry, place in places_in_line if entry is not BLANK
        ]
    return tuple(result)


def _places(screen: Screen, row: Row, line: Rect) -> list[Rect]:
    squares = sum(entry.square for entry in row)
    wide, rest = line.cut_left(line.w - squares * (screen.target + screen.gap), screen.gap)
    return wide.columns(len(row) - squares, screen.gap) + (rest.columns(squares, screen.gap) if squares else [])


def _paired(rows: Sequence[Row]) -> tuple[Row, ...]:
    """Put lone buttons side by side, for a screen that is not tall enough."""
    paired: list[Row] = []
    for row in rows:
        if paired and len(row) == len(paired[-1]) == 1 and not paired[-1][0].primary:
            paired[-1] += row
        else:
            paired.append(row)
    return tuple(paired)


def button(screen: Screen, palette: Palette, entry: MenuItem, rect: Rect) -> Widget:
    if entry.square:
        return widgets.icon_button(screen, palette, entry.id, rect, entry.icon, entry.text)
    palette = replace(palette, accent=DANGER, on_accent=WHITE) if entry.held else palette
    plain = widgets.button(screen, palette, entry.id, rect, entry.text, entry.icon, primary=entry.primary)
    if not entry.value:
        return replace(plain, press=Press.HELD) if entry.held else plain
    body, share = plain.face[0], clamp(len(entry.text) / (len(entry.text) + len(entry.value) + 2), 0.25, 0.55)
    name, value = body.rect.inset(screen.px(13), 0).cut_left(body.rect.w * share, screen.px(4))
    face = (
        body,
        Text(name, entry.text, screen.px(TextSize.BODY), palette.ink, align=LEFT),
        Text(value, entry.value, screen.px(TextSize.BODY), palette.accent, align=RIGHT),
    )
    return replace(plain, face=face, text=f"{entry.text}: {entry.value}")


def _fact(screen: Screen, palette: Palette, index: int, rect: Rect, name: str, value: str) -> Widget:
    left, right = rect.inset(screen.px(10), 0).cut_left(rect.w * 0.34, screen.gap)
    size = screen.px(TextSize.BODY - 1)
    face = (
        Box(rect.snapped(), screen.px(7), faded(WHITE, 0.0 if index % 2 else 0.07)),
        Text(left, name, size, palette.accent, align=LEFT),
        Text(right, value, size, palette.ink, align=LEFT),
    )
    return Widget(f"fact{index}", rect, face, text=f"{name}: {value}")
