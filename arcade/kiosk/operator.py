"""The operator's page, behind the PIN: tests, scores, settings and the way out."""

from functools import partial
from typing import Any

from arcade.app.context import Context
from arcade.core.language import mark
from arcade.kiosk.device_test import DeviceTest
from arcade.kiosk.score_removal import ScoreRemoval
from arcade.screens.confirm import Confirm
from arcade.screens.menu import Menu, Page
from arcade.screens.settings import SettingsMenu
from arcade.screens.text_entry import NAME, TextEntry
from arcade.stage.frame import Frame
from arcade.stage.game import Game, MenuItem
from arcade.stage.requests import KeepBackup, Pop, Push, Quit, SceneChange
from arcade.stage.scene import Scene
from arcade.ui.theme import ARCADE_PALETTE
from arcade.ui.widgets import Widget

_AFTER_RESET = mark("The old save is kept among the backups. Its score stays until you remove it.")


class OperatorPage(Menu):
    name = "operator"

    def __init__(self, context: Context, frame: Frame) -> None:
        super().__init__(context.services, frame, ARCADE_PALETTE)
        self._context = context

    def page(self) -> Page:
        translate = self.translate
        entries = [
            MenuItem("test", translate("Test touch, pads and sound"), "pad"),
            MenuItem("settings", translate("Settings"), "settings"),
            *[MenuItem("remove", translate("Remove a score"), "cross")] * bool(self._context.boards()),
        ]
        for game in self._context.games.values():
            if game.shared_progress:
                entries += [MenuItem(f"name_{game.id}", translate(game.shared_progress.name_label), "crown")] * bool(
                    game.boards
                )
                entries += [MenuItem(f"reset_{game.id}", translate(game.shared_progress.reset_label), "restart")]
        entries += [MenuItem("quit", translate("Quit"), "power"), MenuItem("back", translate("Lock"), "lock")]
        return Page(translate("Operator"), tuple((entry,) for entry in entries))

    def on_press(self, widget: Widget) -> None:
        if widget.id in ("quit", "back"):
            self.ask(Quit() if widget.id == "quit" else Pop())
        else:
            self.ask(Push(self._page_behind(widget.id)))

    def _page_behind(self, button: str) -> Scene:
        context, frame = self._context, self.frame
        match button.split("_", 1):
            case ["test"]:
                return DeviceTest(self.services, frame, ARCADE_PALETTE)
            case ["settings"]:
                return SettingsMenu(context, frame, ARCADE_PALETTE)
            case ["name", game_id] if shared_progress := context.games[game_id].shared_progress:
                sign = partial(self._sign, context.games[game_id])
                form = NAME._replace(title=shared_progress.name_label, advice=mark("The leaderboard shows this name."))
                return TextEntry(self.services, frame, ARCADE_PALETTE, form, context.scores.score_file.name, sign)
            case ["reset", game_id] if shared_progress := context.games[game_id].shared_progress:
                texts = shared_progress.reset_label, _AFTER_RESET, mark("Hold to erase")
                return Confirm(
                    self.services, frame, ARCADE_PALETTE, texts, partial(self._reset, context.games[game_id]), held=True
                )
        return ScoreRemoval(context, frame)

    def _sign(self, game: Game[Any], name: str, _: Frame) -> SceneChange:
        context = self._context
        context.report_running_score(game)
        context.scores.sign(game.boards[0], name)
        return Pop()

    def _reset(self, game: Game[Any], _: Frame) -> SceneChange:
        saves = self._context.saves
        if game.shared_progress and (save := self._context.save_of(game)):
            saves.keep_aside(game.id, KeepBackup("before-reset", save))
            saves.keep(game.id, game.shared_progress.reset(save))
        return Pop()
