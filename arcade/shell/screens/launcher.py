"""The shop window: a card for each game, with a live miniature of the player's own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from arcade.core.language import mark
from arcade.gfx.gpu import Mode
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.input import common
from arcade.input.events import ControlMoved, Event
from arcade.shell.progress import Progress
from arcade.shell.screens import cards
from arcade.shell.screens.confirm import Confirm
from arcade.shell.screens.settings import SettingsMenu
from arcade.shell.settings import Preferences
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game, Miniature
from arcade.stage.requests import Play, Push, Quit, Sound
from arcade.stage.scene import Scene
from arcade.ui.shapes import Picture
from arcade.ui.theme import HOUSE
from arcade.ui.widgets import Widget

SUPERSAMPLING = 2
LARGEST_MINIATURE = 1200
_QUIT_TEXTS = mark("Leave the arcade?"), mark("Your progress is saved."), mark("Quit")


@dataclass
class _Display:
    """A miniature, the save that it shows, and the picture of it."""

    scope: Scope
    save: object
    miniature: Miniature
    picture: Target


class Launcher(Scene):
    name = "launcher"
    music = "ui/music"

    def __init__(
        self,
        services: Services,
        frame: Frame,
        games: Sequence[Game[Any]],
        progress: Progress,
        preferences: Preferences,
    ) -> None:
        super().__init__(services, frame)
        self._games = tuple(games)
        self._progress = progress
        self._preferences = preferences
        self._displays: dict[str, _Display] = {}
        self._wall: Target | None = None
        self._seconds = 0.0
        self._turn = 0

    def resized(self) -> None:
        self.scope.release()
        self._displays, self._wall = {}, None

    def on_press(self, widget: Widget) -> None:
        if widget.id == "settings":
            self.ask(Push(SettingsMenu(self.services, self.frame, HOUSE, self._preferences)))
        elif widget.id == "quit":
            self._ask_to_quit()
        else:
            self.ask(Sound("ui/open"), Play(widget.id))

    def on_input(self, event: Event) -> None:
        if isinstance(event, ControlMoved) and event.control in common.BACK and event.value:
            self.ask(Sound("ui/press"))
            self._ask_to_quit()

    def animate(self, dt: float, blend: float) -> None:
        self._seconds += dt

    def widgets(self) -> Sequence[Widget]:
        viewer, translate = self.frame.viewer, self.translate
        saves = [self._progress.load(game.id, game.save_format) for game in self._games]
        captions = tuple(
            translate("Play") if save is None else game.progress(save, translate)
            for game, save in zip(self._games, saves, strict=True)
        )
        return cards.launcher_widgets(viewer.screen, translate, viewer.device, self._games, captions)

    def draw(self, target: Target) -> None:
        places = cards.lay_out(self.screen, len(self._games)).cards
        # One miniature moves in each frame: together they would cost as much as three games.
        self._turn = (self._turn + 1) % len(self._games)
        for index, (game, place) in enumerate(zip(self._games, places, strict=True)):
            self._update_display(game, place, moves=index == self._turn)
        target.copy_from(self._wall or self._bake_wall())
        shapes = [
            shape._replace(source=self._displays[str(shape.source)].picture) if isinstance(shape, Picture) else shape
            for shape in self.interface.shapes(self.screen)
        ]
        self.services.painter.paint(target, shapes)

    def _ask_to_quit(self) -> None:
        self.ask(Push(Confirm(self.services, self.frame, HOUSE, _QUIT_TEXTS, Quit)))

    def _update_display(self, game: Game[Any], place: cards.Card, *, moves: bool) -> None:
        save, display = self._progress.load(game.id, game.save_format), self._displays.get(game.id)
        if display is None or display.save is not save:
            scope = display.scope if display else self.scope.child()
            scope.release()
            scale = SUPERSAMPLING if place.picture.h * SUPERSAMPLING <= LARGEST_MINIATURE else 1
            picture = scope.target((int(place.picture.w * scale), int(place.picture.h * scale)), depth=True)
            display = self._displays[game.id] = _Display(scope, save, game.miniature(scope, save), picture)
        elif not moves:
            return
        display.miniature.draw(display.picture, self._seconds)

    def _bake_wall(self) -> Target:
        self._wall = self.scope.target(self.screen.size)
        self._wall.use()
        program = self.services.gpu.program("effects/screen", "ui/lobby")
        self.scope.batch().draw(program, Mode.FLAT, screen=self.screen.size)
        self.services.painter.paint(self._wall, cards.card_shadows(self.screen, len(self._games)))
        return self._wall
