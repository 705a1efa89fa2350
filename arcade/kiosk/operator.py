"""The operator's page, behind the PIN: tests, scores, settings and the way out."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.kiosk.device_test import DeviceTest
from arcade.kiosk.score_removal import ScoreRemoval
from arcade.leaderboard.scorekeeper import Scorekeeper
from arcade.screens.confirm import Confirm
from arcade.screens.overlay import Overlay
from arcade.screens.text_entry import NAME, TextEntry
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game, boards_of
from arcade.stage.requests import MenuId, Open, Pop, Push, Quit, SceneChange
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.theme import ARCADE_THEME
from arcade.ui.widgets import Widget
from arcade.userdata.store import UserData

_AFTER_RESET = mark("The old save is kept among the backups. Its score stays until you remove it.")


class _Entry(NamedTuple):
    id: str
    text: str
    icon: str
    action: Callable[[], None]


class OperatorPage(Overlay):
    name = "operator"

    def __init__(
        self, services: Services, frame: Frame, games: Mapping[str, Game[Any]], userdata: UserData, scores: Scorekeeper
    ) -> None:
        super().__init__(services, frame, ARCADE_THEME)
        self._games, self._userdata, self._scores = games, userdata, scores

    def shown(self) -> object:
        return None

    def build(self, kit: Kit) -> Sequence[Widget]:
        translate, entries = self.translate, self._entries()
        height = kit.list_height([kit.row_height] * len(entries)) + kit.px(4) + kit.row_height
        frame, room = self.window(kit, translate("Operator"), 480, height, close_id="")
        body, foot = layout.rows(room, FILL, kit.row_height, gap=kit.px(4))
        leave, lock = layout.columns(foot, FILL, FILL, gap=kit.gap)

        def row(index: int, rect: Rect) -> Widget:
            id, text, icon, action = entries[index]
            return kit.row(id, rect, translate(text), action, icon=icon)

        return [
            *frame,
            kit.scroll_list("tasks", body, len(entries), kit.row_height, row),
            kit.button("quit", leave, translate("Quit"), partial(self.ask, Quit()), "power"),
            kit.button("back", lock, translate("Lock"), self.close, "lock", primary=True),
        ]

    def _entries(self) -> list[_Entry]:
        entries = [
            _Entry("test", mark("Test touch, pads and sound"), "tap", self._test_devices),
            _Entry("pad_setup", mark("Set up the pad"), "pad", partial(self.ask, Open(MenuId.PAD_SETUP))),
            _Entry("pad_test", mark("Test the pad"), "target", partial(self.ask, Open(MenuId.PAD_TEST))),
            _Entry("settings", mark("Settings"), "settings", partial(self.ask, Open(MenuId.SETTINGS))),
        ]
        if boards_of(self._games):
            entries.append(_Entry("remove", mark("Remove a score"), "erase", self._remove_scores))
        for game in self._games.values():
            if shared := game.shared_progress:
                if game.boards:
                    entries.append(
                        _Entry(
                            f"name_{game.id}",
                            shared.name_label,
                            "crown",
                            partial(self._ask_name, game, shared.name_label),
                        )
                    )
                entries.append(
                    _Entry(
                        f"reset_{game.id}",
                        shared.reset_label,
                        "restart",
                        partial(self._ask_to_reset, game, shared.reset_label),
                    )
                )
        return entries

    def _test_devices(self) -> None:
        self.ask(Push(DeviceTest(self.services, self.frame, self.theme)))

    def _remove_scores(self) -> None:
        self.ask(Push(ScoreRemoval(self.services, self.frame, self._games, self._userdata, self._scores)))

    def _ask_name(self, game: Game[Any], title: str) -> None:
        form = NAME._replace(title=title, advice=mark("The leaderboard shows this name."))
        name, sign = self._scores.score_file.name, partial(self._sign, game)
        self.ask(Push(TextEntry(self.services, self.frame, self.theme, form, name, sign)))

    def _ask_to_reset(self, game: Game[Any], question: str) -> None:
        texts = question, _AFTER_RESET, mark("Hold to erase")
        self.ask(Push(Confirm(self.services, self.frame, self.theme, texts, partial(self._reset, game), held=True)))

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
