"""The Journey's map: each chapter's levels along a winding path, on that chapter's table."""

import itertools
import math
from collections.abc import Sequence
from functools import partial

from arcade.core.colour import BLACK, WHITE, faded, rgb
from arcade.core.easing import lerp
from arcade.core.geometry import Rect
from arcade.games.jewels.hud.plaques import star_row
from arcade.games.jewels.hud.theme import DEEP_GOLD, PALE_GOLD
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
from arcade.games.jewels.view.pictures import bake_surface, mosaic_picture
from arcade.gfx.cache import GlCache
from arcade.gfx.targets import Target
from arcade.stage.frame import Frame, Services
from arcade.stage.requests import Fade
from arcade.ui import layout
from arcade.ui.kit import Kit, Tab
from arcade.ui.layout import FILL
from arcade.ui.shapes import CENTRE, Box, Picture, Shape
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Press, Widget

SMALLEST_PICTURE = 56
"""A tile of fewer pixels shows its number in place of its picture."""
_SHADE = rgb(0xD8D8D8)
_NUMERALS = ("I", "II", "III", "IV", "V")
_TILE, _LOCKED_TILE = (rgb(0x33160C), rgb(0x120604)), (rgb(0x5C4538), rgb(0x33231B))
_UNTRODDEN = rgb(0x8A7260)


class MapPage(Page):
    name = "map"
    greatest_size = 860, 640

    def __init__(self, services: Services, frame: Frame, puzzle: Puzzle) -> None:
        super().__init__(services, frame, puzzle)
        self._surface = GlCache[Target](self.scope)
        game = self.state.games.get(Mode.JOURNEY)
        self._here = game.level if game and game.in_progress else self.state.next_level
        self._turn_to(chapter_index(self._here))
        self.gui.focus = f"level{self._here}"

    def _turn_to(self, chapter: int) -> None:
        self._chapter, self.title = chapter, CHAPTERS[chapter].name

    def shown(self) -> object:
        return self._chapter

    def content(self, kit: Kit, room: Rect) -> Sequence[Widget]:
        top, ground = layout.rows(room, kit.target, FILL, gap=kit.px(5))
        strip, tally = layout.columns(top, FILL, kit.px(88), gap=kit.px(4))
        levels = levels_of(self._chapter)
        places = _along_the_path(ground.inset(kit.px(4), ground.h * 0.025))
        stars = f"{sum(self.state.stars.get(level, 0) for level in levels)}/{MAX_STARS * len(levels)}"
        star, count = layout.columns(tally, kit.px(22), FILL)
        names = [kit.translate(chapter.name) for chapter in CHAPTERS]
        tabs = [
            Tab(f"chapter{n + 1}", name, partial(self.ask, Fade(partial(self._turn_to, n))), n == self._chapter)
            for n, name in enumerate(names if strip.w >= kit.px(640) else _NUMERALS)
        ]
        table, size = CHAPTERS[self._chapter].table, (round(ground.w), round(ground.h))
        top_of_table = self._surface.get((table, size), lambda scope: bake_surface(scope, table, size))
        surface = Picture(ground, kit.radius, top_of_table, _SHADE)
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
        theme, stars, is_open = kit.theme, self.state.stars.get(level, 0), self.state.is_open(level)
        is_here, radius = level == self._here, rect.w * 0.2
        border = (kit.px(3), theme.accent) if is_here else (kit.px(1.5), faded(theme.edge, 0.9 if is_open else 0.3))
        halo = [Box(rect.inset(-kit.px(5)), radius, faded(theme.accent, 0.8), blur=kit.px(8))] if is_here else []
        tile = Box(rect, radius, *(_TILE if is_open else _LOCKED_TILE), *border)
        above, below = layout.rows(rect.inset(rect.w * 0.08), FILL, rect.h * 0.22)
        foot = star_row(below, stars) if is_open else [kit.art(below, "lock", faded(theme.soft_ink, 0.6))]
        if rect.h >= SMALLEST_PICTURE:
            face = _picture(kit, level, rect, above, is_open)
        else:
            ink = theme.ink if is_open else faded(theme.soft_ink, 0.6)
            face = [kit.text(above, str(level), TextSize.HEADING, ink, CENTRE, bold=True)]
        text = f"{level} · {kit.translate(DESIGNS[level].name)} · {stars}/{MAX_STARS}" if is_open else str(level)
        action = OpenLevel(level) if is_open else self.refuse
        return Widget(
            f"level{level}",
            rect,
            (tile, *face, *foot),
            tuple(halo),
            text,
            Press.ON_RELEASE,
            True,
            radius=radius,
            action=action,
        )


def _picture(kit: Kit, level: int, tile: Rect, room: Rect, is_open: bool) -> list[Shape]:
    """A locked level shows only its outline. The number stands on a tag, astride the tile's top."""
    theme, tag = kit.theme, Rect.around((tile.centre[0], tile.y), kit.px(32), kit.px(17)).snapped()
    top, low, ink = (PALE_GOLD, DEEP_GOLD, theme.on_accent) if is_open else (*_TILE, theme.soft_ink)
    room = room.cut_top(max(0, tag.bottom - room.y))[1]
    return [
        Box(tag, tag.h, top, low, 1, faded(theme.edge, 0.5)),
        kit.art(room, mosaic_picture(DESIGNS[level].grid), WHITE if is_open else faded(BLACK, 0.75), side=room.h),
        kit.text(tag, str(level), TextSize.SMALL, ink, CENTRE, bold=True),
    ]


def _along_the_path(ground: Rect) -> list[Rect]:
    """The path runs to and fro across the ground, and wanders a little up and down."""
    across = 7 if ground.w > ground.h * 1.75 else 5 if ground.w > ground.h else 4
    cells = layout.grid(ground, math.ceil(LEVELS_IN_A_CHAPTER / across) * across, across)
    side = min(cells[0].w * 0.78, cells[0].h * 0.8)
    places = []
    for number in range(LEVELS_IN_A_CHAPTER):
        row, step = divmod(number, across)
        cell = cells[row * across + (across - 1 - step if row % 2 else step)]
        x, y = cell.centre
        places.append(Rect.around((x, y + math.sin(x / cell.w * 2.1) * (cell.h - side) * 0.42), side, side).snapped())
    return places
