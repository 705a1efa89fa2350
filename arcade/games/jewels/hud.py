"""Scores, the dock's slots, the end-of-game card, and the words that celebrate a move."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from arcade.core.boards import Standing
from arcade.core.colour import BLACK, WHITE, faded, rgb
from arcade.core.easing import clamp, overshoot
from arcade.core.geometry import Point, Rect
from arcade.core.language import Translate, mark
from arcade.games.jewels.layout import Layout, lay_out
from arcade.games.jewels.rules.events import Cleared
from arcade.input.events import Device
from arcade.stage.game import MenuItem
from arcade.ui import widgets
from arcade.ui.floating_text import FloatingTexts
from arcade.ui.shapes import Icon, Text
from arcade.ui.theme import WOOD_AND_BRASS, Palette, Screen, TextSize
from arcade.ui.widgets import Press, Widget

PALETTE = Palette(
    panel=rgb(0x53200F),
    panel_low=rgb(0x290C07),
    edge=rgb(0xE2B04F, 0.9),
    button=rgb(0x86391C),
    accent=rgb(0xFFC94F),
    on_accent=rgb(0x3B1A02),
    ink=rgb(0xFFF4DE),
    soft_ink=rgb(0xE6BF98),
    material=WOOD_AND_BRASS,
)
PALE_GOLD, DEEP_GOLD, OUTLINE = rgb(0xFFF6CF), rgb(0xF5AE2C), rgb(0x2E0C03, 0.92)
_PRAISE = (mark("Double!"), mark("Triple!"), mark("Brilliant!"), mark("Flawless!"))


ROOM_FOR_A_DATE = 116
FIRST_HINTS = {
    Device.MOUSE: mark("Drag pieces in, and fill a line"),
    Device.TOUCH: mark("Drag pieces in, and fill a line"),
    Device.KEYBOARD: mark("Enter lifts a piece, and places it"),
    Device.PAD: mark("A lifts a piece, and places it"),
}


class Scores(NamedTuple):
    shown: int
    """The score as it counts up."""
    score: int
    best: int
    day: int
    """Daily's date as YYYYMMDD, or 0 in Endless."""


class Ending(NamedTuple):
    score: int
    new_best: bool
    daily: bool
    has_solution: bool
    standing: Standing | None


def other_mode(daily: bool, translate: Translate) -> MenuItem:
    return (
        MenuItem("endless", translate("Endless"), "endless")
        if daily
        else MenuItem("daily", translate("Daily puzzle"), "calendar")
    )


@lru_cache(maxsize=4)
def table_widgets(screen: Screen, translate: Translate, scores: Scores, playing: bool) -> tuple[Widget, ...]:
    layout = lay_out(screen)
    best = scores.best if scores.best > scores.score else scores.shown
    caption = translate("SCORE")
    if scores.day:
        caption = translate("DAILY")
        if layout.score.w >= screen.px(ROOM_FOR_A_DATE):
            caption += f" {scores.day % 100}/{scores.day // 100 % 100}"
    slots = (Widget(f"dock{slot}", rect, press=Press.BY_GAME) for slot, rect in enumerate(layout.slots))
    return (
        Widget("board", layout.grid),
        *(slot if playing else replace(slot, press=Press.NEVER) for slot in slots),
        _plaque(
            screen,
            "score",
            layout.score,
            caption,
            scores.shown,
        ),
        _plaque(screen, "best", layout.best, translate("BEST"), best, "crown"),
        widgets.pause_button(screen, PALETTE, translate),
    )


def _plaque(screen: Screen, id: str, rect: Rect, caption: str, number: int, icon: str = "") -> Widget:
    size = max(screen.px(TextSize.SMALL), round(rect.h * 0.15))
    top, rest = rect.inset(max(screen.px(6), rect.w * 0.08), rect.h * 0.12).cut_top(size * 1.15)
    figure_size = round(rest.h * (0.74 if icon else 0.8))
    face: list[Text | Icon] = [Text(rest, str(number), figure_size, PALE_GOLD, DEEP_GOLD, bold=True)]
    if icon and top.w > size * 6:
        reach = len(caption) * size * 0.36
        face.append(Icon(Rect.around((top.centre[0] - reach, top.centre[1]), size * 1.1, size * 1.1), icon, DEEP_GOLD))
        top = top.inset(size * 0.7, 0).moved(size * 0.7, 0)
    return Widget(id, rect, (Text(top, caption, size, PALETTE.soft_ink), *face), text=str(number))


@lru_cache(maxsize=2)
def end_card(screen: Screen, translate: Translate, ending: Ending, arrived: float) -> tuple[Widget, ...]:
    """`arrived` runs from 0 to 1 as the card rises into place."""
    entries = [
        MenuItem("again", translate("Play again"), "restart", primary=True),
        _board_entry(ending.standing, translate),
    ]
    if ending.has_solution:
        entries.append(MenuItem("lesson", translate("See how it would have fitted"), "bulb"))
    entries.append(other_mode(ending.daily, translate))
    gap, padding = screen.px(7), screen.px(14)
    heights = screen.px(30), screen.px(50), screen.px(20)
    height = 2 * padding + sum(heights) + len(entries) * (screen.target + gap) + gap
    rect = Rect.around(lay_out(screen).grid.centre, min(screen.px(330), screen.width - 2 * gap), height).snapped()
    title, room = rect.inset(padding).cut_top(heights[0])
    score, room = room.cut_top(heights[1])
    verdict, room = room.cut_top(heights[2], 2 * gap)
    heading = translate("A new best!") if ending.new_best else translate("No room left")
    remark = (
        translate("The last three pieces could have fitted")
        if ending.has_solution
        else translate("The last three pieces could not all fit")
    )
    if ending.daily:
        remark = f"{translate('Daily')} · {remark}"
    cheer = PALETTE.accent if ending.new_best else PALETTE.ink
    card = [
        Widget(
            "card",
            rect,
            (widgets.panel(screen, PALETTE, rect),),
            (widgets.drop_shadow(screen, rect, padding, 10),),
        ),
        widgets.label("ending", Text(title, heading, screen.px(TextSize.TITLE - 3), cheer, bold=True)),
        widgets.label(
            "final", Text(score, str(ending.score), screen.px(TextSize.DISPLAY), PALE_GOLD, DEEP_GOLD, bold=True)
        ),
        widgets.label(
            "remark",
            Text(verdict, remark, screen.px(TextSize.BODY), PALETTE.soft_ink),
        ),
        *(
            widgets.button(screen, PALETTE, entry.id, place.snapped(), entry.text, entry.icon, primary=entry.primary)
            for entry, place in zip(entries, room.rows(len(entries), gap), strict=True)
        ),
    ]
    return tuple(
        widgets.arriving(widget, screen.px(40) * (1 - overshoot(arrived)), clamp(arrived * 2.5)) for widget in card
    )


def _board_entry(standing: Standing | None, translate: Translate) -> MenuItem:
    if standing is None:
        return MenuItem("leaderboard", translate("Leaderboard"), "crown")
    words = (
        translate("Number {rank} on this device")
        if standing.is_signed
        else translate("Number {rank} here! Enter your name")
    )
    return MenuItem("leaderboard", words.format(rank=standing.rank), "crown")


def banner(screen: Screen, words: str) -> Widget:
    board = lay_out(screen).grid
    rect = Rect.around((board.centre[0], board.y), min(screen.px(280), board.w), screen.px(32))
    rect = rect._replace(y=max(screen.px(3), rect.y - rect.h * 0.45))
    text = Text(rect.inset(screen.gap, 0), words, screen.px(TextSize.BODY), PALETTE.accent)
    return Widget("banner", rect, (widgets.panel(screen, PALETTE, rect), text), text=text.text)


class Cheers(FloatingTexts):
    """Points and praise, floating over the board."""

    def points(self, layout: Layout, at: Point, points: int, *, cleared: bool) -> None:
        size = layout.cell * (0.8 if cleared else 0.42)
        self._say(layout, at, f"+{points}", size, rise=0.9, life=1.1 if cleared else 0.7, gold=cleared)

    def praise(self, layout: Layout, at: Point, event: Cleared, points: int, translate: Translate) -> None:
        self.points(layout, at, points, cleared=True)
        # Praise goes to the half of the board that the points leave free.
        x, y = layout.grid.centre
        y += layout.cell * (2.2 if at[1] < y else -2.2)
        if event.lines > 1:
            praise = translate(_PRAISE[min(event.lines - 2, len(_PRAISE) - 1)])
            self._say(layout, (x, y), praise, layout.cell * 1.05, rise=0.4, life=1.4, delay=0.1)
            y += layout.cell
        if event.streak > 1:
            combo = translate("Combo ×{count}").format(count=event.streak)
            self._say(layout, (x, y), combo, layout.cell * 0.72, rise=0.4, life=1.4, delay=0.2, gold=False)

    def new_best(self, layout: Layout, translate: Translate) -> None:
        self._say(layout, layout.grid.centre, translate("A new best!"), layout.cell, rise=0.5, life=2.0, delay=0.9)

    def _say(
        self,
        layout: Layout,
        at: Point,
        words: str,
        size: float,
        *,
        rise: float,
        life: float,
        delay: float = 0,
        gold: bool = True,
    ) -> None:
        board, half = layout.grid, min(len(words) * size * 0.33, layout.grid.w / 2)
        centre = (
            clamp(at[0], board.x + half, board.right - half),
            max(at[1], board.y + layout.cell * rise + size * 0.3),
        )
        colours = (PALE_GOLD, DEEP_GOLD) if gold else (WHITE, PALE_GOLD)
        edge = OUTLINE if gold else faded(BLACK, 0.75)
        text = Text(Rect.around(centre, board.w, size * 1.3), words, round(size), *colours, bold=True, edge=edge)
        self.add(text, layout.cell * rise, life, delay=delay)
