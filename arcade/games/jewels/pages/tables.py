"""The page on which the table is chosen, and the side that the tray is on."""

from collections.abc import Sequence

from msgspec.structs import replace

from arcade.core.colour import rgb
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.games.jewels.pages.page import Page, Puzzle
from arcade.games.jewels.rules.commands import ChooseTable, MoveTray, TableId
from arcade.games.jewels.rules.journey.levels import CHAPTERS, levels_of
from arcade.games.jewels.view.miniature import ON_DISPLAY
from arcade.games.jewels.view.pictures import grid_picture
from arcade.games.jewels.view.themes import THEMES
from arcade.stage.frame import Frame, Services
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.style import Badge
from arcade.ui.widgets import Widget

_EARNED_AT = {chapter.table: levels_of(number)[-1] for number, chapter in enumerate(CHAPTERS)}
_SHADED = rgb(0xA0A0A0)


class TablesPage(Page):
    name = "tables"
    title = mark("Tables")

    def __init__(self, services: Services, frame: Frame, puzzle: Puzzle) -> None:
        super().__init__(services, frame, puzzle)
        self.gui.focus = self.state.chosen_table.value

    def shown(self) -> object:
        return self.state.tray_on_left

    def content(self, kit: Kit, room: Rect) -> Sequence[Widget]:
        shelf, foot = layout.rows(room, FILL, kit.target, gap=kit.gap)
        places = layout.grid(shelf, len(TableId), 3 if shelf.w > shelf.h else 2, kit.gap)
        words = kit.translate("Tray on the left of a wide screen")
        return (
            *(self._card(kit, table, rect) for table, rect in zip(TableId, places, strict=True)),
            kit.switch("tray_on_left", foot, words, self.state.tray_on_left, self._move_tray),
        )

    def _card(self, kit: Kit, table: TableId, rect: Rect) -> Widget:
        picture, name = grid_picture(ON_DISPLAY, table), kit.translate(THEMES[table].name)
        if table in self.state.tables:
            return kit.card(
                table.value, rect, picture, name, ChooseTable(table), selected=table is self.state.chosen_table
            )
        level = _EARNED_AT[table]
        words = kit.translate("Journey {number}").format(number=level) if rect.w >= kit.px(116) else str(level)
        lock, tip = Badge(words, "lock"), kit.translate("Win level {number} of the Journey to earn it")
        card = kit.card(table.value, rect, picture, name, self.refuse, badge=lock, colour=_SHADED, enabled=False)
        return replace(card, tip=tip.format(number=level))

    def _move_tray(self, on_left: bool) -> None:
        self.puzzle.run(MoveTray(on_left))
