"""Where the readings, the bar, the menu and an open panel go, and the room that they leave for the planet."""

from functools import lru_cache

from msgspec import Struct

from arcade.core.easing import clamp
from arcade.core.geometry import Rect
from arcade.ui.layout import FILL, centred, columns, grid, rows
from arcade.ui.theme import Screen
from arcade.ui.widgets import pause_corner

MENU_CELLS = 8
TOTAL, RATE, CHIP, BAR, MENU_ROW = 48, 20, 26, 92, 50
"""The heights of the HUD's rows are in units."""
SMALLEST_ROOM = 72
"""Beside a panel, the planet keeps this many pixels."""
TALLEST_SHEET = 0.6
"""Under the planet, a panel takes at most this share of the height."""
WORKING_SHARE = 0.72
"""Design's panel folds away if it leaves the planet less than this share of the screen's shorter side."""
TOOLBAR_CELLS = 6
TOWER_SHARE = 0.08
"""Above Design's panel, this share of the room is kept free over the planet and under it, for its towers."""


class Layout(Struct, frozen=True, eq=False):
    room: Rect
    """The planet is drawn in this rectangle, which no widget covers."""
    total: Rect | None = None
    rate: Rect | None = None
    chips: tuple[Rect, ...] = ()
    prompts: tuple[Rect, ...] = ()
    news: Rect | None = None
    milestone: Rect | None = None
    buttons: tuple[Rect, ...] = ()
    menu: tuple[Rect, ...] = ()
    menu_across: int = MENU_CELLS
    panel: Rect | None = None
    foot: Rect | None = None
    """An open panel may put hints here, unless a prompt stands in the way."""
    toolbar: tuple[Rect, ...] = ()
    """These stand in for a panel that has folded away."""
    has_pause: bool = True
    """It is false where a panel or the planet needs the pause button's corner."""


def _is_tall(screen: Screen) -> bool:
    return screen.height >= max(screen.width * 1.25, screen.px(560))


def _clear_of_pause(screen: Screen, rect: Rect) -> Rect:
    return centred(rect, 2 * (pause_corner(screen).x - screen.gap) - screen.width, rect.h)


def _chip_rows(screen: Screen, rect: Rect, count: int) -> tuple[Rect, ...]:
    across = int(clamp(rect.w // screen.px(140), 1, 4))
    return tuple(grid(centred(rect, across * screen.px(150), rect.h), across * count, across, screen.px(4)))


@lru_cache(maxsize=4)
def lay_out(screen: Screen, *, has_menu: bool = True) -> Layout:
    return _tall(screen) if _is_tall(screen) else _wide(screen, has_menu=has_menu)


def _tall(screen: Screen) -> Layout:
    px, gap = screen.px, screen.gap
    chip_rows, menu_rows = 2 if screen.height > px(700) else 1, 1 if screen.width >= px(440) else 2
    head, goal, chips, room, news, menu, bar = rows(
        screen.rect.inset(gap),
        px(TOTAL + RATE),
        screen.target,
        px(CHIP + 3) * chip_rows,
        FILL,
        px(70),
        px(MENU_ROW if menu_rows == 1 else 84),
        px(BAR),
        gap=px(5),
    )
    total, rate = rows(head, px(TOTAL), FILL)
    total = _clear_of_pause(screen, total)
    milestone, *prompts = columns(goal, *[FILL] * (3 if screen.width > px(560) else 2), gap=gap)
    return Layout(
        *(room, total, rate, _chip_rows(screen, chips, chip_rows), tuple(reversed(prompts)), news, milestone),
        buttons=tuple(columns(bar, FILL, FILL, gap=gap)),
        menu=tuple(grid(menu, MENU_CELLS, MENU_CELLS // menu_rows, px(3))),
    )


def _wide(screen: Screen, *, has_menu: bool) -> Layout:
    px, gap, window = screen.px, screen.gap, screen.rect.inset(screen.gap)
    upper, bar = rows(window, FILL, px(BAR if screen.height > px(400) else BAR - 8), gap=gap)
    side = clamp((screen.width - upper.h * 1.15) / 2, px(124 if screen.width < px(480) else 132), px(200))
    side = min(side, screen.width * 0.28)
    left, middle, right = columns(upper, side, FILL, side, gap=px(4))
    total, rate, room = rows(middle, px(TOTAL), px(RATE), FILL)
    milestone, column = rows(left, px(44), FILL, gap=px(5))
    chips = [
        Rect(left.x, column.y + n * px(CHIP + 4), min(side, px(150)), px(CHIP))
        for n in range(int(column.h // px(CHIP + 4)))
    ]
    news = rows(column, FILL, clamp(column.h - 4 * px(CHIP + 4), px(170), px(270)))[1]
    top = pause_corner(screen).bottom + gap
    # The menu stands beside the bar, or above it where the bar needs the whole width.
    is_beside = screen.width >= px(440)
    bottom = window.bottom if is_beside else upper.bottom
    width, height = min(side, px(132)), min(4 * px(MENU_ROW + 4), bottom - top - screen.target - px(4))
    block = Rect(window.right - width, bottom - height, width, height)
    cells = grid(block, MENU_CELLS, 2, px(4))
    prompts = [Rect(right.x, top + n * (screen.target + gap), right.w, screen.target) for n in range(3)]
    bar = centred(bar, px(600), bar.h)
    end = min(bar.right, block.x - gap) if is_beside and has_menu else bar.right
    start = max(window.x, end - bar.w)
    return Layout(
        *(room, total, rate, tuple(chips), tuple(each for each in prompts if each.bottom < block.y), news, milestone),
        buttons=tuple(columns(Rect(start, bar.y, end - start, bar.h), FILL, FILL, gap=gap)),
        menu=tuple(cell for start in (6, 4, 2, 0) for cell in cells[start : start + 2]),
        menu_across=2,
    )


def _beside_panel(screen: Screen, height: float) -> tuple[Rect, Rect]:
    """Returns what a panel leaves of the screen, and its own place. It is `height` units tall if it stands below."""
    px, window = screen.px, screen.rect.inset(screen.gap)
    if screen.height >= screen.width * 1.25:
        rest, panel = rows(window, FILL, min(px(height), max(window.h * TALLEST_SHEET, px(330))), gap=px(4))
        return rest, centred(panel, px(520), panel.h)
    width = min(clamp(window.w * 0.46, px(342), px(430)), window.w * 0.72, window.w - SMALLEST_ROOM - px(4))
    rest, panel = columns(window, FILL, width, gap=px(4))
    return rest, panel


@lru_cache(maxsize=4)
def lay_out_with_panel(screen: Screen, height: float) -> Layout:
    """The planet moves aside and stays live, so that a panel's effect can be seen."""
    px, (rest, panel) = screen.px, _beside_panel(screen, height)
    head, is_above = px(TOTAL + RATE - 6), rest.bottom <= panel.y
    if rest.h < px(280):  # The readings stand beside the planet.
        column, room = columns(rest, FILL, FILL)
        readings, chips, _, foot = rows(column, head, px(CHIP), FILL, screen.target)
    else:
        readings, chips, room, foot = rows(rest, head, px(CHIP), FILL, screen.target, gap=px(3))
    prompt = centred(foot, px(220), foot.h)
    if not is_above and room.bottom <= foot.y:  # There is height enough for both a prompt and the hints.
        room, prompt, foot = rows(room._replace(h=foot.bottom - room.y), FILL, screen.target, px(28), gap=px(3))
        prompt = centred(prompt, px(220), prompt.h)
    has_pause = is_above and not room.overlaps(pause_corner(screen))
    total, rate = rows(_clear_of_pause(screen, readings) if has_pause else readings, px(TOTAL - 6), FILL)
    chip_places = _chip_rows(screen, chips, 1)
    return Layout(room, total, rate, chip_places, (prompt,), panel=panel, foot=foot, has_pause=has_pause)


@lru_cache(maxsize=4)
def lay_out_for_design(screen: Screen, *, is_working: bool) -> Layout:
    """The readings give way to the planet. So does the panel while a tool is at work, if the two do not fit."""
    px, window, (rest, panel) = screen.px, screen.rect.inset(screen.gap), _beside_panel(screen, 450)
    room, foot = rows(rest, FILL, screen.target, gap=px(3))
    if not is_working or min(room.w, room.h) >= WORKING_SHARE * min(screen.size):
        if is_above := rest.bottom <= panel.y:
            room = _clear_of_pause(screen, room).inset(0, room.h * TOWER_SHARE)
        return Layout(room, prompts=(centred(foot, px(220), foot.h),), panel=panel, foot=foot, has_pause=is_above)
    if screen.height > screen.width:
        room, foot, strip = rows(window, FILL, screen.target, px(MENU_ROW + 4), gap=px(3))
        cells = columns(centred(strip, px(520), strip.h), *[FILL] * TOOLBAR_CELLS, gap=px(4))
    else:
        rest, strip = columns(window, FILL, px(66), gap=px(4))
        room, foot = rows(rest, FILL, px(30) if screen.is_small else screen.target)
        cells = rows(centred(strip, strip.w, px(60) * TOOLBAR_CELLS), *[FILL] * TOOLBAR_CELLS, gap=px(4))
    return Layout(room, prompts=(centred(foot, px(220), foot.h),), foot=foot, toolbar=tuple(cells), has_pause=False)
