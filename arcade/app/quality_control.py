"""Chooses how finely to draw: as the player says, or under `auto` as finely as the frame time allows."""

from typing import Any

from arcade.app.context import Context
from arcade.app.hardware import Hardware
from arcade.core.quality import AutoQuality, AutoScale, Quality
from arcade.stage.game import GameScene
from arcade.stage.stack import Stack


class QualityControl:
    def __init__(self, hardware: Hardware, context: Context) -> None:
        self._hardware, self._preferences = hardware, context.preferences
        self._auto_qualities = {name: AutoQuality(hardware.gpu.renderer) for name in context.games}
        """Each game has its own, since a step down that does nothing for one may help another."""
        self._auto_scale = AutoScale()

    @property
    def scale(self) -> float:
        """The picture is drawn at this share of the window's size."""
        return self._auto_scale.scale if self._is_auto else 1

    def quality(self, game: GameScene[Any] | None) -> Quality:
        if not self._is_auto:
            return Quality(self._preferences.now.quality)
        return self._auto_qualities[game.name].quality if game else Quality.MEDIUM

    def note_frame_time(self, seconds: float, stack: Stack) -> None:
        """Tell `auto` how long a frame at full speed took."""
        window, scene = self._hardware.window, stack.top
        if not self._is_auto or scene is not stack.top_opaque:
            return
        if scene is stack.game and self._auto_qualities[scene.name].can_step_down:
            self._auto_qualities[scene.name].measure(seconds)
        elif self._hardware.gpu.is_software and window.fills_screen:
            self._auto_scale.measure(seconds, scene.name, window.size)

    @property
    def _is_auto(self) -> bool:
        return self._preferences.now.quality == "auto"
