"""Where the planet, the readings, the bar and an open panel go."""

from functools import lru_cache

from msgspec import Struct

from arcade.core.geometry import Rect
from arcade.ui.theme import Screen
from arcade.ui.widgets import pause_corner

PANEL_HEIGHT = 348
TABS = 4


class Layout(Struct, frozen=True, eq=False):
    disc: Rect
    total: Rect
    rate: Rect
    chips: Rect
    """The first of a column of small readings."""
    news: Rect
    milestone: Rect | None = None
    buttons: tuple[Rect, ...] = ()
    bulk: Rect | None = None
    tabs: tuple[Rect, ...] = ()
    panel: Rect | None = None


def _disc(room: Rect, width_share: float, height_share: float) -> Rect:
    side = min(room.w * width_share, room.h * height_share)
    return Rect.around(room.centre, side, side).snapped()


def _readings(screen: Screen, room: Rect, width: float) -> tuple[Rect, Rect, Rect]:
    total, rest = room.cut_top(screen.px(50))
    rate, rest = rest.cut_top(screen.px(20))
    return Rect.around(total.centre, width, total.h), Rect.around(rate.centre, width, rate.h), rest


def _news(screen: Screen, room: Rect) -> Rect:
    width, height = min(screen.px(430), room.w), screen.px(58)
    return Rect(room.centre[0] - width / 2, room.bottom - height - screen.gap, width, height).snapped()


@lru_cache(maxsize=4)
def lay_out(screen: Screen, with_tools: bool) -> Layout:
    gap, target = screen.gap, screen.target
    room = screen.rect.inset(gap)
    bar_height = 2 * target + gap
    chip = Rect(room.x, room.y, screen.px(132), screen.px(28))
    if screen.width < screen.px(600) and screen.upright:
        total, rate, room = _readings(screen, room, 2 * pause_corner(screen).x - screen.width - 2 * gap)
        milestone, room = room.cut_top(screen.px(40), gap)
        milestone = Rect.around((milestone.centre[0], milestone.centre[1] + gap / 2), screen.px(210), screen.px(36))
        room, tools = room.cut_top(room.h - (target + gap) * with_tools, gap)
        room, bar = room.cut_top(room.h - bar_height)
        bulk, *tabs = tools._replace(h=target).columns(1 + TABS, gap)
        chip = chip._replace(y=room.y, w=screen.px(122))
        disc = _disc(room, 0.74, 0.76)
    else:
        milestone = Rect(room.x, room.y, min(screen.px(190), screen.width * 0.33), screen.px(40))
        chip = chip._replace(y=milestone.bottom + gap, w=screen.px(122))
        total, rate, room = _readings(screen, room, screen.width - 2 * (milestone.right + gap))
        rate = Rect.around(rate.centre, screen.width - 2 * (chip.right + screen.px(28)), rate.h)
        room, bar = room.cut_top(room.h - bar_height)
        side = (bar_height + gap) * with_tools
        left = min(side, screen.px(62) + gap) if screen.width < screen.px(760) else side
        bar = Rect.around(bar.centre, min(bar.w, screen.px(560) + left + side), bar.h)
        bulk = Rect(bar.x + left - gap - screen.px(62), bar.y, screen.px(62), bar.h)
        block = Rect(bar.right - bar_height, bar.y, bar_height, bar_height)
        tabs = [tab for row in block.rows(2, gap) for tab in row.columns(2, gap)]
        bar = Rect(bar.x + left, bar.y, bar.w - left - side, bar.h)
        disc = _disc(room.moved(0, room.h * 0.025), 0.7, 0.81)  # A little low, to leave room for a crown.
    buttons = tuple(button.snapped() for button in bar.columns(2, gap))
    return Layout(
        disc,
        total,
        rate,
        chip,
        _news(screen, room),
        milestone.snapped(),
        buttons,
        bulk.snapped(),
        tuple(tab.snapped() for tab in tabs),
    )


@lru_cache(maxsize=2)
def lay_out_with_panel(screen: Screen) -> Layout:
    """The planet moves aside and stays live, so that a panel's effect can be seen."""
    room, height = screen.rect.inset(screen.gap), screen.px(PANEL_HEIGHT)
    if screen.height >= screen.width * 1.1:
        room, panel = room.cut_top(room.h - height, screen.gap)
        panel = Rect.around((room.centre[0], room.bottom + height / 2), min(room.w, screen.px(480)), height)
    else:
        width = min(screen.px(400), max(screen.px(330), room.w * 0.5))
        room, panel = room.cut_left(room.w - width)
        panel = Rect.around(panel.centre, width, height)
    total, rate, room = _readings(screen, room, room.w - 2 * screen.gap)
    if rate.w < screen.px(200):  # Room for two lines.
        rate, room = rate._replace(h=screen.px(32)), room.cut_top(screen.px(12))[1]
    chip = Rect(room.x, room.y + screen.gap, screen.px(122), screen.px(28))
    return Layout(
        _disc(room, 0.64, 0.72), total, rate, chip, _news(screen, room.inset(screen.gap, 0)), panel=panel.snapped()
    )
