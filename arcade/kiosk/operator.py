"""The operator's page, behind the PIN: tests, scores, settings and the way out."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from arcade.core.language import mark
from arcade.kiosk.device_test import DeviceTest
from arcade.kiosk.score_removal import ScoreRemoval
from arcade.leaderboard.scorekeeper import Scorekeeper
from arcade.screens.confirm import Confirm
from arcade.screens.menu import Menu, Page
from arcade.screens.text_entry import NAME, TextEntry
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game, MenuItem, boards_of
from arcade.stage.requests import MenuId, Open, Pop, Push, Quit, SceneChange
from arcade.stage.scene import Scene
from arcade.ui.theme import ARCADE_PALETTE
from arcade.ui.widgets import Widget
from arcade.userdata.store import UserData

_AFTER_RESET = mark("The old save is kept among the backups. Its score stays until you remove it.")


class OperatorPage(Menu):
    name = "operator"

    def __init__(
        self, services: Services, frame: Frame, games: Mapping[str, Game[Any]], userdata: UserData, scores: Scorekeeper
    ) -> None:
        super().__init__(services, frame, ARCADE_PALETTE)
        self._games, self._userdata, self._scores = games, userdata, scores

    def page(self) -> Page:
        translate = self.translate
        entries = [
            MenuItem("test", translate("Test touch, pads and sound"), "pad"),
            MenuItem("settings", translate("Settings"), "settings"),
        ]
        if boards_of(self._games):
            entries.append(MenuItem("remove", translate("Remove a score"), "cross"))
        for game in self._games.values():
            if game.shared_progress:
                if game.boards:
                    entries.append(MenuItem(f"name_{game.id}", translate(game.shared_progress.name_label), "crown"))
                entries += [MenuItem(f"reset_{game.id}", translate(game.shared_progress.reset_label), "restart")]
        entries += [MenuItem("quit", translate("Quit"), "power"), MenuItem("back", translate("Lock"), "lock")]
        return Page(translate("Operator"), tuple((entry,) for entry in entries))

    def on_press(self, widget: Widget) -> None:
        if widget.id in ("quit", "back"):
            self.ask(Quit() if widget.id == "quit" else Pop())
        elif widget.id == "settings":
            self.ask(Open(MenuId.SETTINGS))
        else:
            self.ask(Push(self._page_behind(widget.id)))

    def _page_behind(self, button: str) -> Scene:
        frame = self.frame
        match button.split("_", 1):
            case ["test"]:
                return DeviceTest(self.services, frame, ARCADE_PALETTE)
            case ["name", game_id] if shared_progress := self._games[game_id].shared_progress:
                sign = partial(self._sign, self._games[game_id])
                form = NAME._replace(title=shared_progress.name_label, advice=mark("The leaderboard shows this name."))
                return TextEntry(self.services, frame, ARCADE_PALETTE, form, self._scores.score_file.name, sign)
            case ["reset", game_id] if shared_progress := self._games[game_id].shared_progress:
                texts = shared_progress.reset_label, _AFTER_RESET, mark("Hold to erase")
                return Confirm(
                    self.services, frame, ARCADE_PALETTE, texts, partial(self._reset, self._games[game_id]), held=True
                )
        return ScoreRemoval(self.services, frame, self._games, self._userdata, self._scores)

    def _sign(self, game: Game[Any], name: str, frame: Frame) -> SceneChange:
        for scored in game.running_scores(self._userdata.load(game.id)):
            self._scores.record(scored, frame.day)
        self._scores.sign(game.boards[0], name)
        return Pop()

    def _reset(self, game: Game[Any], _: Frame) -> SceneChange:
        if game.shared_progress and (save := self._userdata.load(game.id)):
            self._userdata.back_up(game.id, "before-reset", save)
            self._userdata.save(game.id, game.shared_progress.reset(save))
        return Pop()
