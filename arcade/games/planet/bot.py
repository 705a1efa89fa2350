"""Taps, buys what it can, and catches comets, all with a finger."""

import math

from arcade.core.geometry import Point
from arcade.games.planet.rules.tuning import Ornament
from arcade.games.planet.scene import PlanetScene
from arcade.input.events import InputEvent, Phase, Pointer
from arcade.stage.game import BotScenario

FINGER = (0, 0)
TAPS_BETWEEN_PURCHASES = 5
_STARTS = {
    BotScenario.DEMO: {"gravity": "400", "earned": "400", "populate_level": 27, "tap_level": 24},
    BotScenario.BENCHMARK: {
        "gravity": "1e12",
        "earned": "1e14",
        "populate_level": 170,
        "tap_level": 90,
        "coins": "500",
    },
    BotScenario.WORST_CASE: {
        "gravity": "1e400",
        "earned": "1e400",
        "populate_level": 6000,
        "tap_level": 3000,
        "coins": "1e400",
    },
}


class PlanetBot:
    def __init__(self, scene: PlanetScene, scenario: BotScenario) -> None:
        self._scene = scene
        self._gap = 0.22 if scenario is BotScenario.DEMO else 0.1
        self._wait = 0.0
        self._taps = 0
        scene.overwrite(_STARTS[scenario])
        if scenario is BotScenario.WORST_CASE:
            scene.state.styles = dict.fromkeys(Ornament, 3) | {Ornament.CLOUDS: 1, Ornament.PALETTE: 0}
            scene.state.owned = set(scene.state.styles.items())

    def act(self, dt: float) -> list[InputEvent]:
        self._wait -= dt
        widgets = {widget.id: widget for widget in self._scene.gui.widgets} if self._wait <= 0 else {}
        if "planet" not in widgets:
            return []
        self._wait = max(self._wait + self._gap, 0.0)
        self._taps += 1
        disc, turn = widgets["planet"].rect, self._taps * 2.4
        events = _touch(
            (disc.centre[0] + math.cos(turn) * disc.w * 0.2, disc.centre[1] + math.sin(turn) * disc.w * 0.2)
        )
        if self._taps % TAPS_BETWEEN_PURCHASES == 0:
            wanted = (widgets[name] for name in ("seize", "populate", "upgrade_tap") if name in widgets)
            if button := next((widget for widget in wanted if widget.enabled), None):
                events += _touch(button.rect.centre)
        return events


def _touch(at: Point) -> list[InputEvent]:
    return [Pointer(FINGER, phase, at, touch=True) for phase in (Phase.DOWN, Phase.UP)]
