"""Builds the menu that a request names, and gives it only what it uses."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from arcade.app.context import Context
from arcade.app.pad_service import PadService
from arcade.core.language import mark
from arcade.screens.confirm import Confirm
from arcade.screens.controls import ControlsMenu
from arcade.screens.file_transfer import ReceiveFile, SendFile
from arcade.screens.import_review import review
from arcade.screens.language import LanguageMenu
from arcade.screens.leaderboard import Leaderboard, open_board
from arcade.screens.pad_setup import PadSetupScreen
from arcade.screens.pad_test import PadTestScreen
from arcade.screens.pause import PauseMenu
from arcade.screens.players import PlayersMenu
from arcade.screens.quit import QuitMenu
from arcade.screens.records import PlayedGame, RecordsPage
from arcade.screens.settings import SettingsMenu, address_form, settings_unused_by
from arcade.screens.text_entry import NAME, TextEntry
from arcade.stage.frame import Frame
from arcade.stage.game import GameScene
from arcade.stage.requests import AskFirst, AskText, MenuId, Pop, ShowBoard
from arcade.stage.scene import Scene
from arcade.ui.theme import ARCADE_THEME, Theme
from arcade.userdata.store import SaveStatus
from arcade.userdata.transfer import Export, Transfer


class Router:
    def __init__(self, context: Context, save_status: Callable[[], SaveStatus], pad_service: PadService) -> None:
        self._pad_service = pad_service
        self._transfer = Transfer(context.userdata, context.games, context.scores)
        self._context, self._save_status = context, save_status

    def menu(self, menu: MenuId, frame: Frame, played: GameScene[Any] | None) -> Scene:
        """Over a game, a menu takes on that game's look."""
        context, services = self._context, self._context.services
        game = context.games[played.name] if played else None
        theme = game.palette if game else ARCADE_THEME
        match menu:
            case MenuId.PAUSE if game and played:
                return PauseMenu(services, frame, game, played)
            case MenuId.CONTROLS if game:
                return ControlsMenu(services, frame, game, context.preferences)
            case MenuId.SETTINGS:
                unused = settings_unused_by(game, played) if game and played else ()
                return SettingsMenu(services, frame, theme, context.preferences, unused)
            case MenuId.LEADERBOARDS:
                games = [each for each in context.games.values() if each.boards]
                first = next((each for each in games if each.id == context.preferences.now.last_game), games[0])
                request = ShowBoard(first.boards[0])
                return Leaderboard(services, frame, games, request, context.scores)
            case MenuId.SERVER_ADDRESS:
                return address_form(services, frame, theme, context.preferences)
            case MenuId.PAD_SETUP:
                return PadSetupScreen(services, frame, theme, self._pad_service.pads, self._pad_service.remember)
            case MenuId.PAD_TEST:
                return PadTestScreen(services, frame, theme, self._pad_service.pads, context.preferences)
            case MenuId.QUIT:
                return QuitMenu(services, frame, self._save_status)
            case MenuId.UNLOCK if context.kiosk:
                return context.kiosk.pin_entry(frame)
            case MenuId.LANGUAGE:
                return LanguageMenu(services, frame, self.choose_language)
        return self._player_menu(menu, frame)

    def choose_language(self, language: str) -> None:
        if kiosk := self._context.kiosk:
            kiosk.choose_language(language)
        else:
            self._context.preferences.change("language", language)

    def records(self, game_ids: Sequence[str], frame: Frame) -> Scene:
        """The page opens on the game that was played last, if that is among them."""
        context, games = self._context, [self._context.games[each] for each in game_ids]
        assert context.achievements
        played = [PlayedGame(game, context.achievements.record(game), context.userdata.load(game.id)) for game in games]
        return RecordsPage(context.services, frame, played, context.preferences.now.last_game)

    def import_review(self, frame: Frame, read: Callable[[Transfer], Export]) -> Scene:
        context = self._context
        return review(context.services, frame, self._transfer, context.games, lambda: read(self._transfer))

    def _player_menu(self, menu: MenuId, frame: Frame) -> Scene:
        context, services = self._context, self._context.services
        if menu is MenuId.PLAYERS:
            return PlayersMenu(services, frame, context.players, context.games)
        from arcade.screens import transfer  # It brings in HTTP, which is slow to import.

        def review_received(later: Frame, content: bytes) -> Scene:
            return self.import_review(later, lambda progress: progress.read(content))

        def review_file(later: Frame, path: Path) -> Scene:
            return self.import_review(later, lambda progress: progress.read_file(path))

        address = context.preferences.now.leaderboard_url
        match menu:
            case MenuId.SEND if not address:
                return SendFile(services, frame, self._transfer, context.userdata.folder)
            case MenuId.RECEIVE if not address:
                return ReceiveFile(services, frame, context.userdata.folder, review_file)
            case MenuId.SEND:
                return transfer.Sending(services, frame, self._transfer, address, context.scores.score_file.secret)
            case MenuId.RECEIVE:
                return transfer.code_form(services, frame, address, review_received)
        raise ValueError(f"{menu} cannot be opened here")

    def question(self, request: AskText | AskFirst, frame: Frame, played: GameScene[Any] | None) -> Scene:
        theme = self._context.games[played.name].palette if played else ARCADE_THEME
        if isinstance(request, AskText):
            return self._text_entry(request, frame, theme)
        return Confirm(self._context.services, frame, theme, request.texts, lambda _: request.act(), erases=True)

    def _text_entry(self, request: AskText, frame: Frame, theme: Theme) -> Scene:
        def finish(text: str, _: Frame) -> Pop:
            request.done(text)
            return Pop()

        form = NAME._replace(
            title=request.title, advice=mark("Leave it empty for no name."), longest=request.longest, tidy=str.strip
        )
        return TextEntry(self._context.services, frame, theme, form, request.text, finish)

    def board(self, request: ShowBoard, frame: Frame) -> Scene:
        context = self._context
        game = next(game for game in context.games.values() if request.board in game.boards)
        return open_board(context.services, frame, game, request, context.scores)
