"""The operator's page, behind the PIN: health, usage, tests, scores, settings and the way out."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from arcade.core.colour import rgb
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.kiosk.config import NAME as FILE_NAME
from arcade.kiosk.config import KioskConfig
from arcade.kiosk.device_test import DeviceTest
from arcade.kiosk.score_removal import ScoreRemoval
from arcade.kiosk.status import Fact, file_facts, status_facts
from arcade.kiosk.usage_chart import MEASURE_NAMES, Measure, usage_chart
from arcade.leaderboard.scorekeeper import Scorekeeper
from arcade.leaderboard.usage import UsageRow
from arcade.screens.confirm import Confirm
from arcade.screens.leaderboard import name_form
from arcade.screens.text_entry import NAME, TextEntry
from arcade.screens.window_menu import WindowMenu
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game, boards_of
from arcade.stage.requests import MenuId, Open, Pop, Push, Quit, SceneChange
from arcade.ui import layout
from arcade.ui.kit import Kit, Tab
from arcade.ui.layout import FILL
from arcade.ui.theme import ARCADE_THEME, TextSize
from arcade.ui.widgets import Widget
from arcade.userdata.store import UserData

_AFTER_RESET = mark("The old save is kept among the backups. Its score stays until you remove it.")
_PROBLEM_COLOUR = rgb(0xFF9A80)
_PAGES = {
    "tasks_tab": (mark("Tasks"), "settings"),
    "status_tab": (mark("Status"), "info"),
    "usage_tab": (mark("Usage"), "calendar"),
    "file_tab": (FILE_NAME, "lock"),
}
WIDE = 600
"""From this many units across, the tasks stand beside the other pages."""


class _Entry(NamedTuple):
    id: str
    text: str
    icon: str
    action: Callable[[], None]


class OperatorPage(WindowMenu):
    name = "operator"

    def __init__(
        self,
        services: Services,
        frame: Frame,
        config: KioskConfig,
        games: Mapping[str, Game[Any]],
        userdata: UserData,
        scores: Scorekeeper,
        usage: Sequence[UsageRow],
    ) -> None:
        super().__init__(services, frame, ARCADE_THEME)
        self._config, self._games, self._userdata, self._scores, self._usage = config, games, userdata, scores, usage
        self._page, self._measure = "tasks_tab", Measure.VISITS

    def shown(self) -> object:
        return self._page, self._measure, int(self.frame.now)

    def build(self, kit: Kit) -> Sequence[Widget]:
        translate, gap = self.translate, kit.px(4)
        is_wide = self.screen.width >= kit.px(WIDE) and not self.screen.upright
        pages = list(_PAGES)[1:] if is_wide else list(_PAGES)
        page = self._page if self._page in pages else pages[0]
        title = " · ".join(filter(None, (translate("Operator"), self._config.name)))
        height = kit.list_height([kit.row_height] * (7 if is_wide else 8)) + gap + kit.row_height
        frame, room = self.window(kit, title, 860 if is_wide else 480, height, close_id="")
        side, main = layout.columns(room, room.w * 0.44 if is_wide else 0, FILL, gap=kit.px(14))
        tasks, foot = layout.rows(side if is_wide else main, FILL, kit.row_height, gap=gap)
        strip, body = layout.rows(main if is_wide else tasks, kit.row_height, FILL, gap=gap)
        leave, lock = layout.columns(foot, FILL, FILL, gap=kit.gap)
        tabs = [Tab(id, translate(_PAGES[id][0]), partial(self._show, id), id == page, _PAGES[id][1]) for id in pages]
        return [
            *frame,
            *(self._build_page(kit, "tasks_tab", tasks) if is_wide else ()),
            *kit.tabs(strip, tabs),
            *self._build_page(kit, page, body),
            kit.button("quit", leave, translate("Quit"), partial(self.ask, Quit()), "power"),
            kit.button("back", lock, translate("Lock"), self.close, "lock", primary=True),
        ]

    def _show(self, page: str) -> None:
        self._page = page

    def _chart(self, measure: Measure) -> None:
        self._measure = measure

    def _build_page(self, kit: Kit, page: str, rect: Rect) -> list[Widget]:
        translate = self.translate
        match page:
            case "status_tab":
                return [
                    _fact_list(
                        kit, "status", rect, status_facts(translate, self.frame.now, self._userdata, self._scores)
                    )
                ]
            case "file_tab":
                return [_fact_list(kit, "decided", rect, file_facts(translate, self._config))]
            case "usage_tab":
                # A small screen has no room to choose, and shows the visits.
                chart, choice = layout.rows(rect, FILL, kit.row_height if rect.h > kit.px(220) else 0, gap=kit.px(4))
                tabs = [
                    Tab(each, translate(name), partial(self._chart, each), each is self._measure)
                    for each, name in MEASURE_NAMES.items()
                ]
                today = date.fromtimestamp(self.frame.now)
                return [
                    *usage_chart(kit, chart, self._usage, self._games, today, self._measure),
                    *(kit.tabs(choice, tabs) if choice.h else ()),
                ]
        entries = self._entries()

        def row(index: int, place: Rect) -> Widget:
            id, text, icon, action = entries[index]
            return kit.row(id, place, translate(text), action, icon=icon)

        return [kit.scroll_list("tasks", rect, len(entries), kit.row_height, row)]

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
                if game.boards and not self._config.name:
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
        form = name_form(self._scores, NAME._replace(title=title, advice=mark("The leaderboard shows this name.")))
        name, sign = self._scores.default_name(game.boards[0]), partial(self._sign, game)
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


def _fact_list(kit: Kit, id: str, rect: Rect, facts: Sequence[Fact]) -> Widget:
    def row(index: int, place: Rect) -> Widget:
        fact = facts[index]
        colour = _PROBLEM_COLOUR if fact.is_problem else kit.theme.ink
        picture, words = layout.columns(place.inset(kit.px(12), kit.px(3)), kit.px(20), FILL, gap=kit.px(9))
        name, value = layout.rows(words, kit.px(16), FILL)
        face = (
            kit.well(place),
            kit.art(picture, "warning", colour) if fact.is_problem else kit.art(picture, fact.icon),
            kit.text(name, fact.name, TextSize.SMALL, kit.theme.soft_ink),
            kit.text(value, fact.value, TextSize.BODY - 1, colour),
        )
        return Widget(fact.id, place, face, text=f"{fact.name}: {fact.value}")

    width = rect.w - kit.px(70)
    heights = [
        max(kit.row_height, kit.px(24) + kit.text_height(fact.value, width, TextSize.BODY - 1)) for fact in facts
    ]
    return kit.scroll_list(id, rect, len(facts), heights, row)
