"""The one pause menu, over every game."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from arcade.core.language import mark
from arcade.screens.confirm import Confirm
from arcade.screens.overlay import Overlay
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game, GameScene
from arcade.stage.permissions import Permissions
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
from arcade.ui.layout import FILL
from arcade.ui.widgets import Widget

WIDTH = 500
TILE_HEIGHT = 96
MAX_ENTRIES_ACROSS = 3


class PauseMenu(Overlay):
    name = "pause"

    def __init__(
        self, services: Services, frame: Frame, game: Game[Any], played: GameScene[Any], permissions: Permissions
    ) -> None:
        super().__init__(services, frame, game.palette)
        self._game, self._played, self._permissions = game, played, permissions

    def shown(self) -> object:
        return self._played.menu(self.translate), self._played.board

    def build(self, kit: Kit) -> Sequence[Widget]:
        translate, entries, tiles = self.translate, self._played.menu(self.translate), self._tiles()
        lines = math.ceil(len(entries) / MAX_ENTRIES_ACROSS)
        heights = kit.target + kit.px(8), *[kit.row_height] * lines, kit.px(TILE_HEIGHT), kit.row_height
        # The game's pause button also resumes. Where the panel would cover it, the panel's own button does that.
        corner = widgets.pause_corner(self.screen)
        has_corner = (self.screen.width + kit.px(WIDTH)) / 2 < corner.x or self.screen.height > self.screen.width * 1.4
        height = sum(heights) + kit.gap * (len(heights) - 1)
        frame, room = self.window(kit, translate("Paused"), WIDTH, height, "" if has_corner else "pause")
        resume, *own, middle, home = layout.rows(room, *heights, gap=kit.gap)
        across = math.ceil(len(entries) / max(1, lines))
        places = [
            place
            for n, line in enumerate(own)
            for place in layout.columns(line, *[FILL] * min(across, len(entries) - n * across), gap=kit.gap)
        ]
        return [
            *frame,
            kit.button("resume", resume, translate("Resume"), self.close, "play", primary=True),
            *(
                kit.button(entry.id, place, entry.text, partial(self._choose, entry.id), entry.icon)
                for entry, place in zip(entries, places, strict=True)
            ),
            *(
                kit.card(id, place, icon, translate(text), action)
                for (id, icon, text, action), place in zip(
                    tiles, layout.grid(middle, len(tiles), len(tiles), kit.gap), strict=True
                )
            ),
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

    def _tiles(self) -> list[tuple[str, str, str, object]]:
        """Each tile is an id, an icon, a text and an action."""
        tiles: list[tuple[str, str, str, object]] = []
        if board := self._played.board:
            tiles.append(("leaderboard", "crown", mark("Leaderboard"), partial(self.ask, ShowBoard(board))))
        if self._game.records and self._permissions.own_progress:
            tiles.append(("records", "star", mark("Records"), partial(self.ask, ShowRecords(self._game.id))))
        tiles.append(("controls", "pad", mark("Controls"), partial(self.ask, Open(MenuId.CONTROLS))))
        if self._permissions.change_settings:
            tiles.append(("settings", "settings", mark("Settings"), partial(self.ask, Open(MenuId.SETTINGS))))
        if self._permissions.erase_shared_progress or not self._game.shared_progress:
            tiles.append(("new_game", "restart", mark("New game"), self._ask_to_restart))
        return tiles

    def _go_home(self) -> None:
        self._played.refresh(self.frame)  # Its clock has stood still.
        self.ask(Home())

    def _choose(self, entry_id: str) -> None:
        self._played.refresh(self.frame)
        self._played.choose(entry_id)
        self.close()

    def _ask_to_restart(self) -> None:
        needs_hold = self._game.restart_needs_hold
        yes = mark("Hold to erase") if needs_hold else mark("Start over")
        texts = mark("Start a new game?"), self._game.restart_warning, yes
        self.ask(Push(Confirm(self.services, self.frame, self.theme, texts, self._restart, held=needs_hold)))

    def _restart(self, frame: Frame) -> SceneChange:
        self._played.refresh(frame)
        self.ask(KeepBackup("before-new-game", self._played.snapshot(), numbered=self._game.restart_needs_hold))
        self._played.restart()
        self.ask(Restarted())
        return Pop(2)
