"""Builds the screen that a request names, and gives it only what it uses."""

from collections.abc import Callable
from typing import Any

from arcade.app.context import Context
from arcade.app.pad_service import PadService
from arcade.screens.controls import ControlsMenu
from arcade.screens.launcher import Launcher
from arcade.screens.leaderboard import open_board
from arcade.screens.pad_setup import PadSetupScreen
from arcade.screens.pad_test import PadTestScreen
from arcade.screens.pause import PauseMenu
from arcade.screens.quit import QuitMenu
from arcade.screens.settings import SettingsMenu, address_form
from arcade.stage.frame import Frame
from arcade.stage.game import GameScene
from arcade.stage.requests import MenuId, ShowBoard
from arcade.stage.scene import Scene
from arcade.ui.theme import ARCADE_PALETTE
from arcade.userdata.store import SaveStatus


class Router:
    def __init__(self, context: Context, save_status: Callable[[], SaveStatus], pad_service: PadService) -> None:
        self._pad_service = pad_service
        self._context, self._save_status = context, save_status

    def launcher(self, frame: Frame) -> Scene:
        context = self._context
        return Launcher(context.services, frame, context.games, context.userdata.load, context.permissions)

    def game(self, game_id: str, frame: Frame) -> Scene:
        context = self._context
        return context.games[game_id].open(context.services, frame, context.userdata.load(game_id))

    def menu(self, menu: MenuId, frame: Frame, played: GameScene[Any] | None) -> Scene:
        """Over a game, a menu takes on that game's look."""
        context, services = self._context, self._context.services
        game = context.games[played.name] if played else None
        palette = game.palette if game else ARCADE_PALETTE
        match menu:
            case MenuId.PAUSE if game and played:
                return PauseMenu(services, frame, game, played, context.permissions)
            case MenuId.CONTROLS if game:
                return ControlsMenu(services, frame, game, context.preferences, context.permissions)
            case MenuId.SETTINGS:
                return SettingsMenu(services, frame, palette, context.preferences)
            case MenuId.SERVER_ADDRESS:
                return address_form(services, frame, palette, context.preferences)
            case MenuId.PAD_SETUP:
                return PadSetupScreen(services, frame, palette, self._pad_service.pads, self._pad_service.remember)
            case MenuId.PAD_TEST:
                return PadTestScreen(services, frame, palette, self._pad_service.pads, context.preferences)
            case MenuId.QUIT:
                return QuitMenu(services, frame, self._save_status)
            case MenuId.UNLOCK if context.kiosk:
                return context.kiosk.pin_entry(frame)
        raise ValueError(f"{menu} cannot be opened here")

    def board(self, request: ShowBoard, frame: Frame) -> Scene:
        context = self._context
        game = next(game for game in context.games.values() if request.board in game.boards)
        return open_board(context.services, frame, game, request, context.scores, context.permissions)
