"""Taps, buys what it can, and catches comets, all with a finger."""

import math

from arcade.core.geometry import Point
from arcade.games.planet.rules.design.design import FACES, Design
from arcade.games.planet.rules.design.styles import COLOURS, STYLES, Ornament
from arcade.games.planet.rules.design.things import PAINTS, THINGS
from arcade.games.planet.rules.growth.paths import PICKS
from arcade.games.planet.rules.growth.wares import STRUCTURES
from arcade.games.planet.rules.state import State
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
        "structures": {ware.name: 10 for ware in STRUCTURES[:8]},
    },
    BotScenario.WORST_CASE: {
        "gravity": "1e400",
        "earned": "1e400",
        "populate_level": 6000,
        "tap_level": 3000,
        "coins": "1e400",
        "structures": {ware.name: 5000 for ware in STRUCTURES},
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
            _design_every_face(scene.state)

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


def _design_every_face(state: State) -> None:
    """Every face gets a paint and a thing. Landmarks are among them, as often as they are in the panel."""
    styles = {ornament: list(STYLES[ornament].values())[-1] for ornament in Ornament if ornament not in COLOURS}
    things = [thing.name for thing in THINGS.values() if not thing.find]
    paints = list(PAINTS)
    state.design = Design(
        styles={ornament: style.name for ornament, style in styles.items()},
        heights=dict.fromkeys(range(0, FACES, 7), 1),
        paints={face: paints[face // 16 % len(paints)] for face in range(FACES)},
        things={face: things[face % len(things)] for face in range(FACES)},
    )
    state.owned = {style.key for style in styles.values()}
    state.gifts = tuple(pick[0].name for pick in PICKS)
    state.recalculate()


def _touch(at: Point) -> list[InputEvent]:
    return [Pointer(FINGER, phase, at, touch=True) for phase in (Phase.DOWN, Phase.UP)]
