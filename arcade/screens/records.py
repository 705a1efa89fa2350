"""A player's records in each game: the achievements, with progress toward each, and the charts."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from arcade.core.colour import faded
from arcade.core.geometry import Rect
from arcade.screens.charts import bar_chart, curve_chart
from arcade.screens.medals import METALS, medal
from arcade.screens.window_menu import WindowMenu
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game
from arcade.stage.records import Achievement, GameRecords
from arcade.ui import hints, layout
from arcade.ui.kit import Kit, Tab
from arcade.ui.layout import FILL
from arcade.ui.shapes import RIGHT, Shape
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget
from arcade.userdata.records import Record

WIDTH, HEIGHT = 860, 660
CARD_WIDTH, CARD_HEIGHT, CHART_HEIGHT = 340, 78, 176
TINY_CARD_HEIGHT = 56


class PlayedGame(NamedTuple):
    game: Game[Any]
    record: Record
    save: object


class RecordsPage(WindowMenu):
    name = "records"
    closes_from_outside = True

    def __init__(self, services: Services, frame: Frame, games: Sequence[PlayedGame], first: str) -> None:
        """It has a tab for each of these games, and opens on the one with the id `first`."""
        self._games = games
        self._played = next((each for each in games if each.game.id == first), games[0])
        super().__init__(services, frame, self._played.game.palette)
        self._shows_charts = False

    @property
    def _declared(self) -> GameRecords[Any]:
        assert self._played.game.records
        return self._played.game.records

    @property
    def _record(self) -> Record:
        return self._played.record

    @property
    def _achievements(self) -> Sequence[Achievement]:
        return self._declared.achievements

    def shown(self) -> object:
        return self._played.game.id, self._shows_charts

    def build(self, kit: Kit) -> Sequence[Widget]:
        translate, total, (game, _, save) = self.translate, len(self._achievements), self._played
        games = [
            Tab(f"game_{each.game.id}", translate(each.game.title), partial(self._turn_to, each), each is self._played)
            for each in self._games
        ]
        title = games if len(games) > 1 else translate(game.title)
        frame, room = self.window(kit, title, WIDTH, kit.px(HEIGHT), more_hints=[hints.NEXT_TAB])
        strip, room = layout.rows(room, kit.row_height, FILL, gap=kit.gap)
        earned = sum(each.id in self._record.earned for each in self._achievements)
        words = translate("Achievements") + f" {earned}/{total}"
        tabs = (
            Tab("achievements", words, partial(self._show, False), not self._shows_charts, "trophy"),
            Tab("charts", translate("Charts"), partial(self._show, True), self._shows_charts, "chart"),
        )
        across = max(1, int(room.w // kit.px(CARD_WIDTH)))
        if not self._shows_charts:
            build = partial(self._card, kit)
            is_tiny = self.screen.is_small and room.w >= kit.px(400)
            height, gap = (kit.px(TINY_CARD_HEIGHT), kit.px(4)) if is_tiny else (kit.px(CARD_HEIGHT), kit.gap)
            body = kit.scroll_list(f"{game.id}_badges", room, total, height, build, across=across, gap=gap)
        elif self._declared.curve:
            curve = self._declared.curve
            amount = 0 if save is None else curve.amount(save)
            body = curve_chart(kit, "curve", room, translate(curve.title), self._record.samples, amount, curve.readable)
        else:
            height, count = min(kit.px(CHART_HEIGHT), int(room.h) - kit.gap), len(self._declared.series)
            body = kit.scroll_list("series", room, count, height, partial(self._bars, kit), across=across)
        return [*frame, *kit.tabs(strip, tabs), body]

    def _turn_to(self, played: PlayedGame) -> None:
        self._played, self.theme = played, played.game.palette

    def _show(self, charts: bool) -> None:
        self._shows_charts = charts

    def _share(self, achievement: Achievement) -> float:
        return min(1.0, self._record.stats.get(achievement.stat, 0) / achievement.goal)

    def _bars(self, kit: Kit, index: int, rect: Rect) -> Widget:
        """The modes that have been played come first."""
        series = sorted(self._declared.series, key=lambda each: not self._record.results.get(each.id))[index]
        values = self._record.results.get(series.id, ())
        return bar_chart(kit, f"chart_{series.id}", rect, self.translate(series.title), values)

    def _card(self, kit: Kit, index: int, rect: Rect) -> Widget:
        achievement, theme = self._achievements[index], kit.theme
        is_earned, metal = achievement.id in self._record.earned, METALS[achievement.tier]
        title, description = self.translate(achievement.title), self.translate(achievement.description)
        has_bar = not is_earned and achievement.goal > 1
        inner = rect.inset(kit.px(6), kit.px(6 if rect.h >= kit.px(CARD_HEIGHT) else 3))
        picture, words = layout.columns(inner, inner.h, FILL, gap=kit.gap)
        words = words._replace(w=words.w - kit.px(5))
        head, body, bar = layout.rows(words, kit.px(22), FILL, kit.px(6) if has_bar else 0, gap=kit.px(2))
        reached = min(self._record.stats.get(achievement.stat, 0), achievement.goal)
        count = f"{kit.number(reached)}/{kit.number(achievement.goal)}" if has_bar else ""
        name, corner = layout.columns(head, FILL, kit.text_width(count, TextSize.SMALL) if count else kit.px(18))
        face: list[Shape] = [
            kit.well(rect)._replace(edge=faded(metal, 0.75)) if is_earned else kit.well(rect),
            *medal(picture, achievement, earned=is_earned),
            kit.text(name, title, colour=metal if is_earned else theme.ink, bold=True),
            kit.text(body, description, TextSize.SMALL, theme.soft_ink),
        ]
        if is_earned:
            face.append(kit.art(corner, "check", metal))
        elif has_bar:
            face += [
                kit.text(corner, count, TextSize.SMALL, theme.accent, RIGHT),
                *kit.progress(bar, self._share(achievement)),
            ]
        state = self.translate("Earned") if is_earned else count
        return Widget(f"badge_{achievement.id}", rect, tuple(face), text=" · ".join(filter(None, (title, state))))
