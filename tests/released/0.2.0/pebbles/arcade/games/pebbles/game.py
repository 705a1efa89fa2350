"""Pebbles, as the catalogue sees it."""

from arcade.core.language import mark
from arcade.games.pebbles.rules import MAX_TAKEN, SAVE_FORMAT, Save
from arcade.games.pebbles.scene import PebblesScene
from arcade.games.pebbles.view import Ring
from arcade.input.events import MOUSE, Device, InputEvent, Phase, Pointer
from arcade.stage.game import BotScenario, Game
from arcade.ui.theme import ARCADE_THEME


class PebblesBot:
    """Plays once a second, for attract mode and the benchmark."""

    def __init__(self, scene: PebblesScene, scenario: BotScenario) -> None:
        self._scene, self._waited = scene, 0.0

    def act(self, dt: float) -> list[InputEvent]:
        self._waited += dt
        if self._waited < 1:
            return []
        self._waited = 0.0
        button = self._scene.widgets()[(self._scene.snapshot().left % (MAX_TAKEN + 1) or 1) - 1]
        return [Pointer(MOUSE, phase, button.rect.centre) for phase in (Phase.DOWN, Phase.UP)]


GAME = Game(
    id="pebbles",
    title=mark("Pebbles"),
    tagline=mark("Take the last one, and win."),
    restart_warning=mark("The pile is laid out again. Your wins stay."),
    palette=ARCADE_THEME,
    help={device: [(mark("Take"), mark("Press a button"))] for device in Device},
    save_format=SAVE_FORMAT,
    open=PebblesScene,
    miniature=Ring,
    progress=lambda save, translate: translate("Wins: {count}").format(count=save.wins),
    rebindable=(),
    bot=PebblesBot,
    for_next_visitor=lambda save, seed: Save(),
)
