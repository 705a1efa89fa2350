"""The one pause menu, over every game."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.screens.confirm import Confirm
from arcade.screens.window_menu import WindowMenu
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game, GameScene, MenuItem
from arcade.stage.requests import (
    Home,
    KeepBackup,
    MenuId,
    Open,
    Pop,
    Push,
    Restarted,
    SceneChange,
    ShowBoard,
    ShowRecords,
)
from arcade.ui import layout, widgets
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL, Share
from arcade.ui.shapes import CENTRE
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget

WIDTH = 500
TILE_HEIGHT = 96
MAX_ENTRIES_ACROSS = 3


class _Tile(NamedTuple):
    id: str
    icon: str
    text: str
    action: object


class PauseMenu(WindowMenu):
    name = "pause"

    def __init__(self, services: Services, frame: Frame, game: Game[Any], played: GameScene[Any]) -> None:
        super().__init__(services, frame, game.palette)
        self._game, self._played = game, played

    def shown(self) -> object:
        return self._played.menu(self.translate), self._played.board

    def build(self, kit: Kit) -> Sequence[Widget]:
        translate, lines = self.translate, _lines_of(self._played.menu(self.translate))
        heights = kit.target + kit.px(8), *[kit.row_height] * len(lines), kit.px(TILE_HEIGHT), kit.row_height
        # The game's pause button also resumes. Where the panel would cover it, the panel's own button does that.
        corner = widgets.pause_corner(self.screen)
        has_corner = (self.screen.width + kit.px(WIDTH)) / 2 < corner.x or self.screen.height > self.screen.width * 1.4
        height = sum(heights) + kit.gap * (len(heights) - 1)
        frame, room = self.window(kit, translate("Paused"), WIDTH, height, "" if has_corner else "pause")
        resume, *own, middle, home = layout.rows(room, *heights, gap=kit.gap)
        return [
            *frame,
            kit.button("resume", resume, translate("Resume"), self.close, "play", primary=True),
            *(
                _entry_button(kit, place, entry, partial(self._choose, entry.id))
                for line, rect in zip(lines, own, strict=True)
                for entry, place in zip(line, layout.grid(rect, len(line), len(line), kit.gap), strict=True)
            ),
            *_tile_row(kit, middle, self._tiles()),
            kit.button("home", home, translate("Home"), self._go_home, "home"),
            *(
                [widgets.round_button(self.screen, self.theme, "pause", corner, "play", translate("Resume"))]
                if has_corner
                else []
            ),
        ]

    def on_press(self, widget: Widget) -> None:
        """Only the button in the corner has no action of its own."""
        self.close()

    def _tiles(self) -> list[_Tile]:
        tiles = []
        if board := self._played.board:
            tiles.append(_Tile("leaderboard", "crown", mark("Leaderboard"), partial(self.ask, ShowBoard(board))))
        if self._game.records and self.services.permissions.own_progress:
            tiles.append(
                _Tile("records", "trophy", mark("Achievements"), partial(self.ask, ShowRecords((self._game.id,))))
            )
        tiles.append(_Tile("controls", "pad", mark("Controls"), partial(self.ask, Open(MenuId.CONTROLS))))
        if self.services.permissions.change_settings:
            tiles.append(_Tile("settings", "settings", mark("Settings"), partial(self.ask, Open(MenuId.SETTINGS))))
        if self.services.permissions.erase_shared_progress or not self._game.shared_progress:
            tiles.append(_Tile("new_game", "plus", mark("New game"), self._ask_to_restart))
        return tiles

    def _go_home(self) -> None:
        self._played.refresh(self.frame)  # Its clock has stood still.
        self.ask(Home())

    def _choose(self, entry_id: str) -> None:
        self._played.refresh(self.frame)
        self._played.choose(entry_id)
        self.close()

    def _ask_to_restart(self) -> None:
        needs_hold = self._game.restart_erases_all
        yes = mark("Hold to erase") if needs_hold else mark("Start over")
        texts = mark("Start a new game?"), self._game.restart_warning, yes
        self.ask(
            Push(Confirm(self.services, self.frame, self.theme, texts, self._restart, held=needs_hold, erases=True))
        )

    def _restart(self, frame: Frame) -> SceneChange:
        self._played.refresh(frame)
        self.ask(KeepBackup("before-new-game", self._played.snapshot()))
        self._played.restart()
        self.ask(Restarted())
        return Pop(2)


def _lines_of(entries: Sequence[MenuItem]) -> list[list[MenuItem]]:
    """The alternatives come first, and the other entries are spread evenly over as few lines as will hold them."""
    alternatives = [entry for entry in entries if entry.selected is not None]
    others = [entry for entry in entries if entry.selected is None]
    lines = [alternatives] if alternatives else []
    if others:
        across = math.ceil(len(others) / math.ceil(len(others) / MAX_ENTRIES_ACROSS))
        lines += [others[first : first + across] for first in range(0, len(others), across)]
    return lines


def _entry_button(kit: Kit, rect: Rect, entry: MenuItem, action: object) -> Widget:
    if entry.selected is None:
        return kit.button(entry.id, rect, entry.text, action, entry.icon)
    card = kit.card(entry.id, rect, "check", entry.text, action, selected=entry.selected)
    inner = rect.inset(kit.px(8), kit.px(4))
    has_tick = entry.selected and inner.w >= kit.px(110)
    picture, words, tick = layout.columns(inner, inner.h, FILL, kit.px(14) if has_tick else 0, gap=kit.px(5))
    face = (
        card.face[0],
        *(entry.picture(picture) if entry.picture else [kit.art(picture, entry.icon)]),
        kit.text(words, entry.text),
        *([kit.art(tick, "check")] if has_tick else []),
    )
    return replace(card, face=face)


def _tile_row(kit: Kit, rect: Rect, tiles: Sequence[_Tile]) -> list[Widget]:
    """Every tile leaves room for the longest text, so that the icons are alike in size and stand in a line."""
    texts, size, padding = [kit.translate(tile.text) for tile in tiles], TextSize.BODY - 2, kit.px(6)
    # On a narrow screen, a tile with a long word is wider than the others.
    room, needed = rect.w - padding * (len(tiles) - 1), [kit.text_width(text, size) + padding for text in texts]
    if sum(needed) > room:
        needed = [max(kit.text_width(word, size) for word in text.split()) + padding for text in texts]
    spare, are_alike = max(0, room - sum(needed)) / len(tiles), max(needed) * len(tiles) <= room
    places = layout.columns(rect, *(FILL if are_alike else Share(width + spare) for width in needed), gap=padding)
    heights = (kit.text_height(text, place.w - padding, size) for text, place in zip(texts, places, strict=True))
    tallest = min(kit.px(size * 2.6), max(heights))
    side = min(kit.px(42), min(place.w for place in places) * 0.58, rect.h - tallest - kit.px(14))
    result = []
    for tile, text, place in zip(tiles, texts, places, strict=True):
        card = kit.card(tile.id, place, tile.icon, text, tile.action)
        content = layout.centred(place, place.w - padding, side + padding + tallest)
        picture, words = layout.rows(content, side, FILL, gap=padding)
        face = card.face[0], kit.art(picture, tile.icon), kit.text(words, text, size, align=CENTRE)
        result.append(replace(card, face=face))
    return result
