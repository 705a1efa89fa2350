"""The first screen: a card for each game, with a live miniature of the player's save."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from msgspec import Struct

from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.input import common
from arcade.input.events import ControlMoved, InputEvent
from arcade.screens import launcher_cards
from arcade.screens.launcher_background import LauncherBackground
from arcade.stage.error_boundary import ErrorBoundary
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game, Miniature
from arcade.stage.permissions import Permissions
from arcade.stage.requests import MenuId, Open, Play, Sound
from arcade.stage.scene import Scene
from arcade.ui.shapes import Picture
from arcade.ui.theme import ARCADE_THEME
from arcade.ui.widgets import Widget
from arcade.userdata.players import Players

SUPERSAMPLING = 2
MAX_MINIATURE_SIDE = 1200


class _Display(Struct):
    """A miniature, the save that it shows, and the picture of it."""

    scope: Scope
    save: object
    miniature: Miniature
    picture: Target
    opened: float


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
        permissions: Permissions,
        last_played: str,
    ) -> None:
        """`load` returns the latest save of the game with that id."""
        super().__init__(services, frame)
        self._catalog, self._load, self._permissions = games, load, permissions
        self._players = players
        self._background = LauncherBackground(self.scope)
        self._displays_scope = self.scope.child()
        self._displays: dict[str, _Display] = {}
        self._failed: set[str] = set()
        self._seconds = 0.0
        self._turn = 0
        self._is_covered = False
        self.gui.focus = last_played

    @cached_property
    def _games(self) -> tuple[Game[Any], ...]:
        return tuple(self._catalog.values())

    def resized(self) -> None:
        self._displays_scope.release()
        self._displays = {}

    def on_press(self, widget: Widget) -> None:
        if isinstance(widget.action, Play):
            self.ask(Sound("ui/open"), widget.action)
        elif isinstance(widget.action, Open):
            self.ask(widget.action)

    def on_input(self, event: InputEvent) -> None:
        if isinstance(event, ControlMoved) and event.control in common.BACK and event.value and self._permissions.quit:
            self.ask(Sound("ui/press"), Open(MenuId.QUIT))

    def release_controls(self) -> None:
        self._is_covered = True

    def update_controls(self, dt: float) -> None:
        self._is_covered = False

    def animate(self, dt: float, blend: float) -> None:
        if not self.frame.view_settings.reduced_motion:
            self._seconds += dt

    def widgets(self) -> Sequence[Widget]:
        progress = tuple(self._progress(game) for game in self._games)
        players, player = self._players, self._players.current
        turn = (
            launcher_cards.Turn(players.name_of(player, self.translate), player.colour)
            if len(players.all) > 1
            else None
        )
        shown = launcher_cards.launcher_widgets(self.kit(ARCADE_THEME), self._games, progress, self._permissions, turn)
        # Under a menu, the launcher's hints would show through beside the menu's own.
        return [widget for widget in shown if widget.id != "hints"] if self._is_covered else shown

    def draw(self, target: Target) -> None:
        painter, count = self.services.painter, len(self._games)
        # One miniature moves in each frame: together they would cost as much as three games.
        self._turn = (self._turn + 1) % count
        for index, (game, place) in enumerate(
            zip(self._games, launcher_cards.lay_out(self.screen, count).cards, strict=True)
        ):
            with self._contained(game):
                self._update_display(
                    game, place, moves=index == self._turn and not self.frame.view_settings.reduced_motion
                )
        self._background.draw(
            target,
            lambda picture: painter.paint(picture, launcher_cards.card_frames(self.kit(ARCADE_THEME), self._games)),
        )
        shapes = [
            shape._replace(source=self._displays[str(shape.source)].picture) if isinstance(shape, Picture) else shape
            for shape in self.gui.shapes(self.screen)
            if not (isinstance(shape, Picture) and shape.source in self._failed)
        ]
        painter.paint(target, shapes)

    def _progress(self, game: Game[Any]) -> str | None:
        save = self._load(game.id)
        with self._contained(game):
            if save is not None and self._permissions.own_progress and game.id not in self._failed:
                return game.progress(save, self.translate)
        return None

    def _contained(self, game: Game[Any]) -> ErrorBoundary:
        """A fault in one game's card leaves that card plain, and the others working."""
        return ErrorBoundary(f"The card of {game.id}", partial(self._failed.add, game.id))

    def _update_display(self, game: Game[Any], place: launcher_cards.Card, *, moves: bool) -> None:
        if game.id in self._failed:
            return
        save, display = self._load(game.id), self._displays.get(game.id)
        if display is None or display.save is not save:
            scope = display.scope if display else self._displays_scope.child()
            scope.release()
            scale = SUPERSAMPLING if max(place.picture[2:]) * SUPERSAMPLING <= MAX_MINIATURE_SIDE else 1
            picture = scope.target(
                (max(1, int(place.picture.w * scale)), max(1, int(place.picture.h * scale))), depth=True
            )
            display = self._displays[game.id] = _Display(
                scope, save, game.miniature(scope, save), picture, self._seconds
            )
        elif not moves:
            return
        display.miniature.draw(display.picture, self._seconds - display.opened)
