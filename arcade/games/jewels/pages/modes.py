"""The page of the modes, each with a picture and its state."""

from collections.abc import Sequence
from functools import partial

from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.games.jewels.hud.theme import MEDAL_NAMES, MODE_NAMES, RIVAL_NAMES
from arcade.games.jewels.pages.calendar import CalendarPage
from arcade.games.jewels.pages.journey_map import MapPage
from arcade.games.jewels.pages.page import Page, Puzzle
from arcade.games.jewels.pages.rivals import RivalsPage
from arcade.games.jewels.pages.scoring import ScoringPage
from arcade.games.jewels.pages.tables import TablesPage
from arcade.games.jewels.rules.commands import Mode, Resume
from arcade.games.jewels.rules.daily import daily_key
from arcade.games.jewels.view.pictures import grid_picture
from arcade.stage.frame import Frame, Services
from arcade.ui import layout
from arcade.ui.kit import Kit
from arcade.ui.layout import FILL
from arcade.ui.style import Badge
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget

_PICTURES = {
    Mode.ENDLESS: "........ ........ .EE..SS. E..ES..S E..SE..S .SS..EE. ........ ........",
    Mode.CLASSIC: "...AAA.. ....A... ........ R....... R.....EE RR.T.EE. SS.TT.AA SSRRT.AA",
    Mode.JOURNEY: "...TRR.. ...TRRR. ...T.... ...S.... ..SSS... .AAAAA.. EEEEEEE. ........",
    Mode.DAILY: "T..TT..T ........ ..TTTT.. T.TRRT.T T.TRRT.T ..TTTT.. ........ T..TT..T",
    Mode.STREAK: "....R... ...RR... ..RRR.R. ..RTRRR. .RRTTRR. .RTTTTR. .RRTTRR. ..RRRR..",
    Mode.DUEL: "........ R......S RR....SS RRR..SSS RRR..SSS RR....SS R......S ........",
}
_BLURBS = {
    Mode.ENDLESS: mark("Relaxed: the pieces can always fit"),
    Mode.CLASSIC: mark("Random pieces, which may not fit"),
    Mode.JOURNEY: mark("100 levels to solve"),
    Mode.DAILY: mark("30 pieces, the same for all"),
    Mode.STREAK: mark("Keep clearing to multiply"),
    Mode.DUEL: mark("Take turns on one board"),
}
_OWN_PAGES: dict[Mode, type[Page]] = {Mode.JOURNEY: MapPage, Mode.DAILY: CalendarPage, Mode.DUEL: RivalsPage}


def _is_roomy(kit: Kit, card: Rect) -> bool:
    return card.h >= kit.px(135)


class ModesPage(Page):
    name = "modes"
    title = mark("Modes")
    follows_focus = True

    def __init__(self, services: Services, frame: Frame, puzzle: Puzzle) -> None:
        super().__init__(services, frame, puzzle)
        self.gui.focus = self.state.mode.value

    def content(self, kit: Kit, room: Rect) -> Sequence[Widget]:
        shelf, foot = layout.rows(room, FILL, kit.target, gap=kit.gap)
        places = layout.grid(shelf, len(Mode), 3 if shelf.w > shelf.h else 2, kit.gap)
        blurb = []
        if not _is_roomy(kit, places[0]):  # The cards have no room to explain themselves, so one line does.
            shelf, line, foot = layout.rows(room, FILL, kit.px(20), kit.target, gap=kit.px(3))
            places = layout.grid(shelf, len(Mode), 2, kit.px(4))
            focused = next((mode for mode in Mode if mode.value == self.gui.focus), self.state.mode)
            blurb.append(kit.label("blurb", line, kit.translate(_BLURBS[focused]), TextSize.SMALL, kit.theme.accent))
        left, right = layout.columns(foot, FILL, FILL, gap=kit.gap)
        return (
            *(self._card(kit, mode, rect) for mode, rect in zip(Mode, places, strict=True)),
            *blurb,
            kit.button("tables", left, kit.translate("Tables"), partial(self.open, TablesPage), "brush"),
            kit.button("scoring", right, kit.translate("Scoring"), partial(self.open, ScoringPage), "info"),
        )

    def _card(self, kit: Kit, mode: Mode, rect: Rect) -> Widget:
        action = (
            partial(self.open, _OWN_PAGES[mode])
            if mode in _OWN_PAGES
            else Resume(mode, self.frame.day, self.services.seed)
        )
        picture = grid_picture(_PICTURES[mode].replace(" ", ""), self.state.chosen_table)
        standing, is_roomy = self._standing(kit, mode), _is_roomy(kit, rect)
        return kit.card(
            mode.value,
            rect,
            picture,
            kit.translate(MODE_NAMES[mode]),
            action,
            note=kit.translate(_BLURBS[mode]) if is_roomy else standing,
            badge=Badge(standing) if is_roomy else None,
            selected=mode is self.state.mode,
        )

    def _standing(self, kit: Kit, mode: Mode) -> str:
        state, translate, today = self.state, kit.translate, self.frame.day
        game = state.unfinished_daily(daily_key(today)) if mode is Mode.DAILY else state.games.get(mode)
        if mode is Mode.JOURNEY:
            return translate("Level {number}").format(number=state.next_level)
        if game and game.in_progress:
            return translate("In play: {score}").format(score=" : ".join(map(kit.number, game.now.scores)))
        if mode is Mode.DAILY:
            tried = today in state.days and state.days[today].tried
            without_medal = mark("Played") if tried else mark("New today")
            return translate(MEDAL_NAMES[state.medal(today)] or without_medal)
        if game and mode is Mode.DUEL:
            return translate(RIVAL_NAMES[state.rival])
        best = state.bests.get(mode.value)
        return translate("Best {best}").format(best=kit.number(best)) if best else translate("New")
