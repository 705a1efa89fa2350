"""The first screen: a card for each game, with a miniature of the player's save."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from msgspec import Struct

from arcade.core.easing import clamp, ease_in_out
from arcade.core.geometry import Rect, Size
from arcade.gfx.cache import GlCache
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.input import common
from arcade.input.events import ControlMoved, InputEvent
from arcade.screens import launcher_cards
from arcade.screens.launcher_background import LauncherBackground
from arcade.stage.dissolve import TRAVEL_SECONDS
from arcade.stage.error_boundary import ErrorBoundary
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game, Miniature
from arcade.stage.requests import MenuId, Open, Play, ShowRecords, Sound
from arcade.stage.scene import QUIET_CPU_SHARE, IdleRate, Scene
from arcade.ui.shapes import Clipped, Picture, Shape
from arcade.ui.theme import ARCADE_THEME
from arcade.ui.widgets import Widget
from arcade.userdata.players import Players

SUPERSAMPLING = 2
MAX_MINIATURE_SIDE = 1200
MINIATURE_SECONDS = 1 / 35
"""A miniature moves so slowly that every other frame is enough."""
MOVES_FOR, SLOWS_FOR = 24.0, 4.0


class _Display(Struct):
    """A miniature, the save that it shows, and the picture of it."""

    scope: Scope
    save: object
    miniature: Miniature
    picture: Target
    seconds: float = 0.0
    """Its clock runs only while it is the one that moves."""
    drawn_at: float = 0.0


class _News(NamedTuple):
    save: object
    when: object
    words: str
    is_finished: bool


class Launcher(Scene):
    name = "launcher"
    music = "ui/music"

    def __init__(
        self,
        services: Services,
        frame: Frame,
        games: Mapping[str, Game[Any]],
        load: Callable[[str], Any],
        players: Players,
        last_played: str,
    ) -> None:
        """`load` returns the latest save of the game with that id."""
        super().__init__(services, frame)
        self._catalog, self._load = games, load
        self._players = players
        self._background = LauncherBackground(self.scope)
        self._displays_scope = self.scope.child()
        self._displays: dict[str, _Display] = {}
        self._failed: set[str] = set()
        self._live: str | None = None
        self._picture = GlCache[Target](self.scope)
        self._sources: object = None
        self._live_shapes: tuple[Shape, ...] = ()
        self._news: dict[str, _News] = {}
        self._is_covered = False
        self._still_for = 0.0
        self.gui.focus = last_played
        if services.permissions.rest_when_idle:
            self.idle_cpu_share = QUIET_CPU_SHARE

    @cached_property
    def _games(self) -> tuple[Game[Any], ...]:
        return tuple(self._catalog.values())

    def resized(self) -> None:
        self._displays_scope.release()
        self._displays = {}

    @property
    def idle_rate(self) -> IdleRate:
        return super().idle_rate if self._pace else IdleRate(after=MOVES_FOR, rate=2)

    @property
    def _pace(self) -> float:
        """A miniature that nobody watches slows to a halt, to spare the battery. A kiosk's never does."""
        if not self.services.permissions.rest_when_idle:
            return 1.0
        return ease_in_out(clamp((MOVES_FOR - self.frame.idle_seconds) / SLOWS_FOR))

    def on_press(self, widget: Widget) -> None:
        if isinstance(widget.action, Play):
            self.ask(Sound("ui/open"), widget.action)
        elif isinstance(widget.action, Open | ShowRecords):
            self.ask(widget.action)

    def on_input(self, event: InputEvent) -> None:
        if (
            isinstance(event, ControlMoved)
            and event.control in common.BACK
            and event.value
            and self.services.permissions.quit
        ):
            self.ask(Sound("ui/press"), Open(MenuId.QUIT))

    def release_controls(self) -> None:
        self._is_covered = True
        self._still_for = TRAVEL_SECONDS  # The dissolve back to here costs as much as a miniature does.

    def update_controls(self, dt: float) -> None:
        self._is_covered = False

    def animate(self, dt: float, blend: float) -> None:
        self._live = self._live_game()
        self._still_for -= dt
        moves = self._still_for < 0 and not self.frame.view_settings.reduced_motion
        if moves and (display := self._displays.get(self._live or "")):
            display.seconds += dt * self._pace

    def widgets(self) -> Sequence[Widget]:
        progress = tuple(self._progress(game) for game in self._games)
        players, player = self._players, self._players.current
        turn = (
            launcher_cards.Turn(players.name_of(player, self.translate), player.colour)
            if len(players.all) > 1
            else None
        )
        focus = None if self.gui.focus in self._catalog else self.gui.focus  # The cards share one footer.
        shown = launcher_cards.launcher_widgets(
            self.kit(ARCADE_THEME), self._games, progress, self.services.permissions, turn, focus
        )
        # Under a menu, the launcher's hints would show through beside the menu's own.
        return [widget for widget in shown if widget.id != "hints"] if self._is_covered else shown

    def draw(self, target: Target) -> None:
        """The launcher is kept as one picture. Only the card that moves is painted over it in each frame."""
        places = dict(zip(self._catalog, launcher_cards.lay_out(self.screen, len(self._games)).cards, strict=True))
        for game in self._games:
            with self._contained(game):
                if game.id not in self._failed:
                    self._update_display(game, places[game.id])
        picture = self._picture.get(target.size, lambda scope: self._new_picture(scope, target.size))
        shapes = self.gui.shapes(self.screen)
        miniatures = {name: display.picture for name, display in self._displays.items() if name not in self._failed}
        if (sources := (shapes, miniatures, self._live)) != self._sources:
            self._sources = sources
            self._repaint(
                picture, _with_pictures(shapes, miniatures), places[self._live].picture if self._live else None
            )
        target.copy_from(picture)
        self.services.painter.paint(target, self._live_shapes)

    def _new_picture(self, scope: Scope, size: Size) -> Target:
        self._sources = None
        return scope.backdrop(size)

    def _repaint(self, picture: Target, shapes: tuple[Shape, ...], live: Rect | None) -> None:
        """The place of the live miniature is left bare."""
        painter, self._live_shapes = self.services.painter, ()
        background = self._background.picture(
            picture.size,
            lambda bare: painter.paint(bare, launcher_cards.card_frames(self.kit(ARCADE_THEME), self._games)),
        )
        picture.copy_from(background)
        painter.paint(picture, shapes)
        if live:
            picture.copy_patch(background, picture.region_of(live))
            self._live_shapes = (
                Clipped(live, tuple(shape for shape in shapes if painter.bounds(shape).overlaps(live))),
            )

    def _progress(self, game: Game[Any]) -> launcher_cards.Progress | None:
        save = self._load(game.id)
        with self._contained(game):
            if save is not None and self.services.permissions.own_progress and game.id not in self._failed:
                news = self._news_of(game, save)
                return launcher_cards.Progress(game.progress(save, self.translate), news.words, news.is_finished)
        return None

    def _news_of(self, game: Game[Any], save: object) -> _News:
        """It may be slow to work out, so it is kept until the save, the minute or the language changes."""
        when, known = (self.frame.now // 60, self.translate), self._news.get(game.id)
        if known is None or known.save is not save or known.when != when:
            words = game.news(save, self.frame, self.translate)
            known = self._news[game.id] = _News(save, when, words, game.is_finished(save))
        return known

    def _contained(self, game: Game[Any]) -> ErrorBoundary:
        """A fault in one game's card leaves that card plain, and the others working."""
        return ErrorBoundary(f"The card of {game.id}", partial(self._failed.add, game.id))

    def _live_game(self) -> str | None:
        """Only the card under the mouse moves, or else the last one in focus. All would cost as much as three games."""
        hovered = (name for name in self._displays if self.gui.widget_state(name).hovered > 0.5)
        return next(hovered, self.gui.focus if self.gui.focus in self._displays else self._live)

    def _update_display(self, game: Game[Any], place: launcher_cards.Card) -> None:
        save, display = self._load(game.id), self._displays.get(game.id)
        if display is None or display.save is not save:
            scope = display.scope if display else self._displays_scope.child()
            scope.release()
            scale = SUPERSAMPLING if max(place.picture[2:]) * SUPERSAMPLING <= MAX_MINIATURE_SIDE else 1
            # This is the kind of target that games draw into, so their compiled shaders serve both.
            picture = scope.surface(
                (max(1, int(place.picture.w * scale)), max(1, int(place.picture.h * scale))), depth=True
            )
            display = self._displays[game.id] = _Display(scope, save, game.miniature(scope, save), picture)
        elif display.seconds - display.drawn_at <= MINIATURE_SECONDS * self._pace:
            return
        display.drawn_at = display.seconds
        display.miniature.draw(display.picture, display.seconds)


def _with_pictures(shapes: tuple[Shape, ...], pictures: Mapping[str, Target]) -> tuple[Shape, ...]:
    """A card names its picture by its game's id. One whose miniature has failed is left plain."""
    result: list[Shape] = []
    for shape in shapes:
        if not (isinstance(shape, Picture) and isinstance(shape.source, str)):
            result.append(shape)
        elif shape.source in pictures:
            result.append(shape._replace(source=pictures[shape.source]))
    return tuple(result)
