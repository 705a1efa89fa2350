"""Pebbles, as the catalogue sees it."""

from arcade.core.language import mark
from arcade.games.pebbles.rules import MOST, SAVE_FORMAT, Save
from arcade.games.pebbles.scene import PebblesScene
from arcade.games.pebbles.view import Ring
from arcade.input.events import MOUSE, Device, Event, Phase, Pointer
from arcade.stage.game import Game, Workout
from arcade.ui.theme import HOUSE


class PebblesBot:
    """Plays once a second, for attract mode and the benchmark."""

    def __init__(self, scene: PebblesScene, workout: Workout) -> None:
        self._scene, self._waited = scene, 0.0

    def act(self, dt: float) -> list[Event]:
        self._waited += dt
        if self._waited < 1:
            return []
        self._waited = 0.0
        button = self._scene.widgets()[(self._scene.snapshot().left % (MOST + 1) or 1) - 1]
        return [Pointer(MOUSE, phase, button.rect.centre) for phase in (Phase.DOWN, Phase.UP)]


GAME = Game(
    id="pebbles",
    title=mark("Pebbles"),
    tagline=mark("Take the last one, and win."),
    restart_warning=mark("The pile is laid out again. Your wins stay."),
    palette=HOUSE,
    help={device: [(mark("Take"), mark("Press a button"))] for device in Device},
    save_format=SAVE_FORMAT,
    open=PebblesScene,
    miniature=Ring,
    progress=lambda save, translate: translate("Wins: {count}").format(count=save.wins),
    rebindable=(),
    bot=PebblesBot,
    for_next_visitor=lambda save, seed: Save(),
)
