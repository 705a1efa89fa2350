"""The Journey's map: each chapter's levels along a winding path, on that chapter's table."""

import itertools
import math
from collections.abc import Sequence
from functools import partial

from arcade.core.colour import BLACK, faded, rgb
from arcade.core.easing import lerp
from arcade.core.geometry import Rect
from arcade.games.jewels.hud.plaques import star_row
from arcade.games.jewels.hud.theme import DEEP_GOLD, OUTLINE, PALE_GOLD
from arcade.games.jewels.pages.page import Page, Puzzle
from arcade.games.jewels.rules.commands import Mode, OpenLevel
from arcade.games.jewels.rules.journey.levels import (
    CHAPTERS,
    DESIGNS,
    LEVELS_IN_A_CHAPTER,
    MAX_STARS,
    chapter_index,
    levels_of,
)
from arcade.games.jewels.view.pictures import mosaic_picture, surface_picture
from arcade.stage.frame import Frame, Services
from arcade.ui import layout
from arcade.ui.kit import Kit, Tab
from arcade.ui.layout import FILL
from arcade.ui.shapes import CENTRE, Box, Picture, Shape
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Press, Widget

_SHADE = rgb(0xB8B8B8)
_NUMERALS = ("I", "II", "III", "IV", "V")
_TILE, _TILE_LOW, _UNTRODDEN = rgb(0x33160C), rgb(0x120604), rgb(0x140A06, 0.6)


class MapPage(Page):
    name = "map"
    greatest_size = 860, 640

    def __init__(self, services: Services, frame: Frame, puzzle: Puzzle) -> None:
        super().__init__(services, frame, puzzle)
        game = self.state.games.get(Mode.JOURNEY)
        self._here = game.seed if game and game.in_progress else self.state.next_level
        self._turn_to(chapter_index(self._here))
        self.gui.focus = f"level{self._here}"

    def _turn_to(self, chapter: int) -> None:
        self._chapter, self.title = chapter, CHAPTERS[chapter].name
        self.rebuild()

    def content(self, kit: Kit, room: Rect) -> Sequence[Widget]:
        top, ground = layout.rows(room, kit.target, FILL, gap=kit.px(5))
        strip, tally = layout.columns(top, FILL, kit.px(88), gap=kit.px(4))
        levels = levels_of(self._chapter)
        places = _along_the_path(ground.inset(kit.px(4)))
        stars = f"{sum(self.state.stars.get(level, 0) for level in levels)}/{MAX_STARS * len(levels)}"
        star, count = layout.columns(tally, kit.px(22), FILL)
        tabs = [
            Tab(f"chapter{n + 1}", numeral, partial(self._turn_to, n), n == self._chapter)
            for n, numeral in enumerate(_NUMERALS)
        ]
        surface = Picture(ground, kit.radius, surface_picture(CHAPTERS[self._chapter].table), _SHADE)
        return (
            Widget("card", ground, base=(surface, *self._path(kit, levels, places))),
            *(self._stop(kit, level, rect) for level, rect in zip(levels, places, strict=True)),
            *kit.tabs(strip, tabs),
            Widget(
                "stars", tally, (kit.art(star, "star"), kit.text(count, stars, align=CENTRE, bold=True)), text=stars
            ),
        )

    def _path(self, kit: Kit, levels: range, places: list[Rect]) -> list[Shape]:
        """Studs join the levels, and turn to brass as far as the player has come."""
        studs, side = list[Shape](), kit.px(8)
        for level, (start, end) in zip(levels[1:], itertools.pairwise(rect.centre for rect in places), strict=True):
            count = max(2, round(math.dist(start, end) / (side * 1.7)))
            top, low = (PALE_GOLD, DEEP_GOLD) if self.state.is_open(level) else (_UNTRODDEN, None)
            for share in (n / count for n in range(1, count)):
                centre = lerp(start[0], end[0], share), lerp(start[1], end[1], share)
                studs.append(Box(Rect.around(centre, side, side), side, top, low, 1, faded(BLACK, 0.6)))
        return studs

    def _stop(self, kit: Kit, level: int, rect: Rect) -> Widget:
        """A level shows its picture once it is open, where there is room for it."""
        theme, stars, is_open = kit.theme, self.state.stars.get(level, 0), self.state.is_open(level)
        border = (
            (kit.px(3), theme.accent)
            if level == self._here
            else (kit.px(1.5), faded(theme.edge, 0.9 if is_open else 0.3))
        )
        radius = rect.w * (0.2 if is_open else 0.5)
        tile = rect if is_open else layout.centred(rect, *[max(rect.w * 0.6, kit.px(46))] * 2)
        face: list[Shape] = [Box(tile, radius, _TILE, _TILE_LOW, *border)]
        above, below = layout.rows(tile.inset(tile.w * (0.07 if is_open else 0.14)), FILL, tile.h * 0.24)
        number = kit.text(
            above, str(level), TextSize.HEADING, theme.ink if is_open else faded(theme.soft_ink, 0.6), CENTRE, bold=True
        )
        if is_open and rect.h >= 56:
            corner = Rect(rect.x - kit.px(9), rect.y - kit.px(5), kit.px(30), kit.px(20))
            number = number._replace(rect=corner, size=kit.px(TextSize.BODY), edge=OUTLINE, wrap=False)
            face.append(kit.art(above, mosaic_picture(DESIGNS[level].grid), side=min(above.w, above.h)))
        face += [number, *(star_row(below, stars) if is_open else [kit.art(below, "lock", faded(theme.soft_ink, 0.6))])]
        text = f"{level} · {kit.translate(DESIGNS[level].name)} · {stars}/{MAX_STARS}" if is_open else str(level)
        action = OpenLevel(level) if is_open else self.refuse
        return Widget(
            f"level{level}", rect, tuple(face), (), text, Press.ON_RELEASE, True, radius=radius, action=action
        )


def _along_the_path(ground: Rect) -> list[Rect]:
    """The path runs to and fro across the ground, and wanders a little up and down."""
    across = 7 if ground.w > ground.h * 1.75 else 5 if ground.w > ground.h else 4
    cells = layout.grid(ground, math.ceil(LEVELS_IN_A_CHAPTER / across) * across, across)
    side = min(cells[0].w * 0.78, cells[0].h * 0.84)
    places = []
    for number in range(LEVELS_IN_A_CHAPTER):
        row, step = divmod(number, across)
        cell = cells[row * across + (across - 1 - step if row % 2 else step)]
        x, y = cell.centre
        places.append(Rect.around((x, y + math.sin(x / cell.w * 2.1) * (cell.h - side) * 0.42), side, side).snapped())
    return places
