"""Joins the buttons, the rules, the ring and the sounds."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import to_builtins

from arcade.core.geometry import Rect
from arcade.games.pebbles.rules import MAX_TAKEN, SAVE_FORMAT, PebblesEvent, Save, take
from arcade.games.pebbles.view import Ring
from arcade.gfx.targets import Target
from arcade.stage.frame import Frame, Services
from arcade.stage.game import GameScene
from arcade.stage.requests import SaveSoon, Sound
from arcade.ui import widgets
from arcade.ui.theme import ARCADE_THEME
from arcade.ui.widgets import Widget

SOUNDS = {
    PebblesEvent.TOOK: Sound("jewels/drop"),
    PebblesEvent.WON: Sound("ui/notice"),
    PebblesEvent.LOST: Sound("ui/refuse"),
}


class PebblesScene(GameScene[Save]):
    name = "pebbles"

    def __init__(self, services: Services, frame: Frame, save: Save | None) -> None:
        super().__init__(services, frame)
        self._save, self._ring = save or Save(), Ring(self.scope, save)
        self._commands: list[int] = []
        self._seconds = 0.0

    def on_press(self, widget: Widget) -> None:
        if isinstance(widget.action, int):
            self._commands.append(widget.action)

    def tick(self) -> None:
        while self._commands:
            save, event = take(self._save, self._commands.pop(0))
            self._become(save)
            self.ask(SOUNDS[event])

    def _become(self, save: Save) -> None:
        self._save = save
        self._ring.show(save.left)
        self.ask(SaveSoon(within=1))

    def animate(self, dt: float, blend: float) -> None:
        self._seconds += dt

    def widgets(self) -> Sequence[Widget]:
        screen, kit, words = self.screen, self.kit(ARCADE_THEME), self.translate("Take {count}")
        row = Rect.around((screen.width / 2, screen.height - screen.target), screen.px(300), screen.target)
        buttons = [
            kit.button(str(count), place, words.format(count=count), action=count)
            for count, place in enumerate(row.columns(MAX_TAKEN, screen.gap), start=1)
        ]
        return *buttons, widgets.pause_button(screen, ARCADE_THEME, self.translate)

    def draw_world(self, target: Target) -> None:
        self._ring.draw(target, self._seconds)

    def snapshot(self) -> Save:
        return self._save

    def restart(self) -> None:
        self._become(Save(wins=self._save.wins))

    def report(self) -> dict[str, Any]:
        return dict(to_builtins(self._save))

    def overwrite(self, fields: Mapping[str, Any]) -> None:
        self._become(SAVE_FORMAT.convert({**self.report(), **fields}))
