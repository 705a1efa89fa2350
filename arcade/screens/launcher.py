"""The shop window: a card for each game, with a live miniature of the player's own."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import Any

from msgspec import Struct

from arcade.app.context import Context
from arcade.core.language import mark
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.input import common
from arcade.input.events import ControlMoved, InputEvent
from arcade.kiosk.pin_entry import PinEntry
from arcade.screens import launcher_cards
from arcade.screens.confirm import Confirm
from arcade.screens.launcher_background import LauncherBackground
from arcade.screens.settings import SettingsMenu
from arcade.stage.error_boundary import ErrorBoundary
from arcade.stage.frame import Frame
from arcade.stage.game import Game, Miniature
from arcade.stage.requests import Play, Push, Quit, Sound
from arcade.stage.scene import Scene
from arcade.ui.shapes import Picture
from arcade.ui.theme import ARCADE_PALETTE
from arcade.ui.widgets import Widget

SUPERSAMPLING = 2
MAX_MINIATURE_SIDE = 1200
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

    def __init__(self, context: Context, frame: Frame) -> None:
        super().__init__(context.services, frame)
        self._context = context
        self._background = LauncherBackground(self.scope)
        self._displays_scope = self.scope.child()
        self._displays: dict[str, _Display] = {}
        self._failed: set[str] = set()
        self._seconds = 0.0
        self._turn = 0

    @cached_property
    def _games(self) -> tuple[Game[Any], ...]:
        return tuple(self._context.games.values())

    def resized(self) -> None:
        self._displays_scope.release()
        self._displays = {}

    def on_press(self, widget: Widget) -> None:
        if widget.id == "settings":
            self.ask(Push(SettingsMenu(self._context, self.frame, ARCADE_PALETTE)))
        elif widget.id == "operator" and self._context.kiosk:
            self.ask(Push(PinEntry(self._context, self._context.kiosk, self.frame)))
        elif widget.id == "quit":
            self.ask(Push(Confirm(self.services, self.frame, ARCADE_PALETTE, _QUIT_TEXTS, lambda _: Quit())))
        else:
            self.ask(Sound("ui/open"), Play(widget.id))

    def on_input(self, event: InputEvent) -> None:
        if isinstance(event, ControlMoved) and event.control in common.BACK and event.value and not self._context.kiosk:
            self.ask(
                Sound("ui/press"),
                Push(Confirm(self.services, self.frame, ARCADE_PALETTE, _QUIT_TEXTS, lambda _: Quit())),
            )

    def animate(self, dt: float, blend: float) -> None:
        if not self.frame.view_settings.reduced_motion:
            self._seconds += dt

    def widgets(self) -> Sequence[Widget]:
        view_settings, translate = self.frame.view_settings, self.translate
        captions = tuple(self._caption(game) for game in self._games)
        return launcher_cards.launcher_widgets(
            view_settings.screen, translate, view_settings.device, self._games, captions, bool(self._context.kiosk)
        )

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
        self._background.draw(target, lambda wall: painter.paint(wall, launcher_cards.card_shadows(self.screen, count)))
        shapes = [
            shape._replace(source=self._displays[str(shape.source)].picture) if isinstance(shape, Picture) else shape
            for shape in self.gui.shapes(self.screen)
            if not (isinstance(shape, Picture) and shape.source in self._failed)
        ]
        painter.paint(target, shapes)

    def _caption(self, game: Game[Any]) -> str:
        save = self._context.save_of(game)
        with self._contained(game):
            if save is not None and not self._context.kiosk and game.id not in self._failed:
                return game.progress(save, self.translate)
        return self.translate("Play")

    def _contained(self, game: Game[Any]) -> ErrorBoundary:
        """A fault in one game's card leaves that card plain, and the others working."""
        return ErrorBoundary(f"The card of {game.id}", partial(self._failed.add, game.id))

    def _update_display(self, game: Game[Any], place: launcher_cards.Card, *, moves: bool) -> None:
        if game.id in self._failed:
            return
        save, display = self._context.save_of(game), self._displays.get(game.id)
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
