"""The shop window: a card for each game, with a live miniature of the player's own."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

from msgspec import Struct

from arcade.core.language import mark
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.input import common
from arcade.input.events import ControlMoved, Event
from arcade.shell.guard import Guard
from arcade.shell.house import House
from arcade.shell.kiosk.keypad import Keypad
from arcade.shell.screens import cards
from arcade.shell.screens.confirm import Confirm
from arcade.shell.screens.lobby import Lobby
from arcade.shell.screens.settings import SettingsMenu
from arcade.stage.frame import Frame
from arcade.stage.game import Game, Miniature
from arcade.stage.requests import Play, Push, Quit, Sound
from arcade.stage.scene import Scene
from arcade.ui.shapes import Picture
from arcade.ui.theme import HOUSE
from arcade.ui.widgets import Widget

SUPERSAMPLING = 2
LARGEST_MINIATURE = 1200
_QUIT_TEXTS = mark("Leave the arcade?"), mark("Your progress is saved."), mark("Quit")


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

    def __init__(self, house: House, frame: Frame) -> None:
        super().__init__(house.services, frame)
        self._house = house
        self._lobby = Lobby(self.scope)
        self._displays_scope = self.scope.child()
        self._displays: dict[str, _Display] = {}
        self._failed: set[str] = set()
        self._seconds = 0.0
        self._turn = 0

    @cached_property
    def _games(self) -> tuple[Game[Any], ...]:
        return tuple(self._house.games.values())

    def resized(self) -> None:
        self._displays_scope.release()
        self._displays = {}

    def on_press(self, widget: Widget) -> None:
        if widget.id == "settings":
            self.ask(Push(SettingsMenu(self._house, self.frame, HOUSE)))
        elif widget.id == "operator" and self._house.kiosk:
            self.ask(Push(Keypad(self._house, self._house.kiosk, self.frame)))
        elif widget.id == "quit":
            self.ask(Push(Confirm(self.services, self.frame, HOUSE, _QUIT_TEXTS, lambda _: Quit())))
        else:
            self.ask(Sound("ui/open"), Play(widget.id))

    def on_input(self, event: Event) -> None:
        if isinstance(event, ControlMoved) and event.control in common.BACK and event.value and not self._house.kiosk:
            self.ask(Sound("ui/press"), Push(Confirm(self.services, self.frame, HOUSE, _QUIT_TEXTS, lambda _: Quit())))

    def animate(self, dt: float, blend: float) -> None:
        if not self.frame.viewer.calm:
            self._seconds += dt

    def widgets(self) -> Sequence[Widget]:
        viewer, translate = self.frame.viewer, self.translate
        captions = tuple(self._caption(game) for game in self._games)
        return cards.launcher_widgets(
            viewer.screen, translate, viewer.device, self._games, captions, bool(self._house.kiosk)
        )

    def draw(self, target: Target) -> None:
        painter, count = self.services.painter, len(self._games)
        # One miniature moves in each frame: together they would cost as much as three games.
        self._turn = (self._turn + 1) % count
        for index, (game, place) in enumerate(zip(self._games, cards.lay_out(self.screen, count).cards, strict=True)):
            with self._contained(game):
                self._update_display(game, place, moves=index == self._turn and not self.frame.viewer.calm)
        self._lobby.draw(target, lambda wall: painter.paint(wall, cards.card_shadows(self.screen, count)))
        shapes = [
            shape._replace(source=self._displays[str(shape.source)].picture) if isinstance(shape, Picture) else shape
            for shape in self.interface.shapes(self.screen)
            if not (isinstance(shape, Picture) and shape.source in self._failed)
        ]
        painter.paint(target, shapes)

    def _caption(self, game: Game[Any]) -> str:
        save = self._house.save_of(game)
        with self._contained(game):
            if save is not None and not self._house.kiosk and game.id not in self._failed:
                return game.progress(save, self.translate)
        return self.translate("Play")

    def _contained(self, game: Game[Any]) -> Guard:
        """A fault in one game's card leaves that card plain, and the others working."""
        return Guard(f"The card of {game.id}", partial(self._failed.add, game.id))

    def _update_display(self, game: Game[Any], place: cards.Card, *, moves: bool) -> None:
        if game.id in self._failed:
            return
        save, display = self._house.save_of(game), self._displays.get(game.id)
        if display is None or display.save is not save:
            scope = display.scope if display else self._displays_scope.child()
            scope.release()
            scale = SUPERSAMPLING if max(place.picture[2:]) * SUPERSAMPLING <= LARGEST_MINIATURE else 1
            picture = scope.target(
                (max(1, int(place.picture.w * scale)), max(1, int(place.picture.h * scale))), depth=True
            )
            display = self._displays[game.id] = _Display(
                scope, save, game.miniature(scope, save), picture, self._seconds
            )
        elif not moves:
            return
        display.miniature.draw(display.picture, self._seconds - display.opened)
