"""Attract mode: bots play each game in turn on scratch state, between pages of high scores."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from arcade.core.boards import Board
from arcade.core.colour import BLACK, WHITE, faded, tinted
from arcade.core.easing import clamp
from arcade.core.geometry import Rect
from arcade.gfx.cache import GlCache
from arcade.gfx.targets import Target
from arcade.input.actions import PRESS_LEVEL
from arcade.input.events import ControlMoved, Device, InputEvent, Phase, Pointer
from arcade.leaderboard.protocol import default_period
from arcade.leaderboard.scorekeeper import Scorekeeper
from arcade.leaderboard.table import Table
from arcade.screens.launcher_background import LauncherBackground
from arcade.screens.score_list import ROW_HEIGHT, ScoreList
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Bot, BotScenario, Game, GameScene, boards_of
from arcade.stage.requests import Home, Sound
from arcade.stage.scene import IdleRate, Scene
from arcade.ui import layout
from arcade.ui.layout import FILL
from arcade.ui.shapes import Box, Shape, Text
from arcade.ui.theme import ARCADE_THEME, Screen, TextSize
from arcade.ui.widgets import Widget

DEMO_SECONDS, SCORES_SECONDS = 26.0, 8.0
FADE_SECONDS = 0.35
BAND_HEIGHT = 46
MIN_ROW_HEIGHT = 27


def is_press(event: InputEvent) -> bool:
    """A drifting stick and a moving mouse are not presses."""
    if isinstance(event, ControlMoved):
        return event.value >= PRESS_LEVEL
    return isinstance(event, Pointer) and event.phase is Phase.DOWN


class AttractMode(Scene):
    name = "attract"
    music = "ui/music"

    def __init__(self, services: Services, frame: Frame, games: Mapping[str, Game[Any]], scores: Scorekeeper) -> None:
        super().__init__(services, frame)
        self._games, self._scores = games, scores
        self._background = LauncherBackground(self.scope)
        self._demo_scope = self.scope.child()
        self._demo: tuple[GameScene[Any], Bot] | None = None
        self._bot_input: deque[InputEvent] = deque()
        self._picture = GlCache[Target](self.scope)
        self._rounds = self._pages = 0
        self._score_list = ScoreList()
        self._show_next()

    def _show_next(self) -> None:
        self._demo_scope.release()
        self._bot_input.clear()
        self._age = 0.0
        if self._demo and (boards := self._boards_with_scores()):
            self._demo, self._shown = None, boards[self._pages % len(boards)]
            self._pages += 1
            self._score_list.clear()
            return
        games = list(self._games.values())
        self._game = games[self._rounds % len(games)]
        self._rounds += 1
        scene = self._game.open(replace(self.services, seed=self._rounds), self._bot_frame(0.0), None)
        self._demo_scope.own(scene.scope)
        self._demo = scene, self._game.bot(scene, BotScenario.DEMO)
        scene.refresh(self._bot_frame(0.0))

    def _bot_frame(self, dt: float) -> Frame:
        above_band = Screen(self.screen.width, self.screen.height - self.screen.px(BAND_HEIGHT))
        view_settings = replace(
            self.frame.view_settings,
            screen=above_band,
            device=Device.MOUSE,
            can_capture=True,
            look=(1.0, 1.0),
            rebindings={},
        )
        return Frame(view_settings, dt, self.frame.now)

    def _boards_with_scores(self) -> list[tuple[Game[Any], Board]]:
        """While a server can be reached, every board is taken to have scores."""
        scores = self._scores
        is_live = scores.server.is_live
        return [
            each
            for each in boards_of(self._games)
            if (is_live and not each[1].is_retired) or self._table(each[1]).entries
        ]

    def _table(self, board: Board) -> Table:
        scores = self._scores
        online = scores.online_table(board, default_period(board))
        return Table((online or scores.own_table(board, self.frame.day)).entries)

    @property
    def idle_rate(self) -> IdleRate:
        return IdleRate(after=0.0, rate=30)

    def on_input(self, event: InputEvent) -> None:
        if is_press(event):
            self.ask(Sound("ui/open"), Home())

    def resized(self) -> None:
        if self._demo:
            self._demo[0].refresh(self._bot_frame(0.0))

    def animate(self, dt: float, blend: float) -> None:
        self._age += dt
        if self._age >= self._lasts:
            self._show_next()
        if self._demo:
            scene, bot = self._demo
            self._bot_input.extend(bot.act(dt))
            scene.advance(self._bot_frame(dt), self._bot_input)
            scene.take_requests()  # Nothing of it is saved, and it plays without its effects.
        else:
            self._score_list.update(
                dt, self._table(self._shown[1]), reduced_motion=self.frame.view_settings.reduced_motion
            )

    @property
    def _lasts(self) -> float:
        return DEMO_SECONDS if self._demo else SCORES_SECONDS

    def widgets(self) -> Sequence[Widget]:
        screen, translate = self.screen, self.translate
        rect = screen.rect.cut_top(screen.height - screen.px(BAND_HEIGHT))[1]
        words = translate("Touch or press to play")
        text = Text(rect.inset(screen.px(16), 0), words, screen.px(TextSize.HEADING), ARCADE_THEME.on_accent, bold=True)
        band = Box(rect.inset(-1), 0, tinted(ARCADE_THEME.accent, WHITE, 0.25), ARCADE_THEME.accent)
        call = Widget("call", rect, (band, text), text=words)
        return *(() if self._demo else self._high_scores(screen.rect._replace(h=rect.y))), call

    def _high_scores(self, area: Rect) -> list[Widget]:
        """Nobody is there to scroll, so the rows shrink, and a tiny screen shows fewer of them."""
        translate, (game, board), rows = self.translate, self._shown, self._score_list.rows
        kit = self.kit(game.palette)
        heights = [kit.px(ROW_HEIGHT)] * len(rows) or [kit.px(96)]
        height = kit.panel_height(kit.px(26) + sum(heights) + kit.px(4) * len(heights))
        frame, room = kit.panel(layout.centred(area.inset(kit.px(6)), kit.px(560), height), translate(game.title))
        caption, table = layout.rows(room, kit.px(22), FILL, gap=kit.px(4))
        words = f"{translate('High scores')} · {translate(board.tab)}"
        frame.append(kit.label("caption", caption, words, colour=kit.theme.accent))
        if not rows:
            return [*frame, kit.message("status", table, board.icon, translate("No scores yet. Be the first!"))]
        shown = rows[: max(1, int(table.h // kit.px(MIN_ROW_HEIGHT)))]
        places = layout.rows(table, *[FILL] * len(shown), gap=kit.px(4))
        return frame + [
            self._score_list.row(kit, place, board, row, self.frame.day)
            for place, row in zip(places, shown, strict=True)
        ]

    def effect_shapes(self) -> Sequence[Shape]:
        """The picture fades to dark between one page and the next."""
        arriving = self._age if self._rounds > 1 or self._demo is None else FADE_SECONDS
        dark = 1 - clamp(min(arriving, self._lasts - self._age) / FADE_SECONDS)
        return (
            [
                Box(
                    self.screen.rect.moved(0, -self.screen.px(BAND_HEIGHT)).inset(-2, 0),
                    0,
                    faded(ARCADE_THEME.panel_low, dark),
                    faded(BLACK, dark),
                )
            ]
            if dark
            else []
        )

    def draw(self, target: Target) -> None:
        if self._demo:
            size = self._demo[0].screen.size
            picture = self._picture.get(size, lambda scope: scope.backdrop(size, depth=True))
            self._demo[0].draw(picture)
            target.copy_from(picture, (0, target.size[1] - size[1], *size))
        else:
            self._background.draw(target)
        self.draw_widgets(target)
