"""The player's planet for the launcher, turning."""

from arcade.games.planet.rules.areas import area
from arcade.games.planet.rules.save import Save, load_state
from arcade.games.planet.rules.state import Portrait
from arcade.games.planet.rules.tuning import Ornament
from arcade.games.planet.view.globe import Globe
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

ON_DISPLAY = Portrait(seed=7, area=area(0), earned=200_000, population=50, styles=(0,) * len(Ornament))
"""Shown until the player has a planet."""


class PlanetMiniature:
    def __init__(self, scope: Scope, save: Save | None) -> None:
        self._globe = Globe(scope)
        self._globe.show(load_state(save).portrait if save else ON_DISPLAY)
        self._first_angle, self._seconds = self._globe.angle, 0.0

    def draw(self, target: Target, seconds: float) -> None:
        width, height = target.size
        self._globe.update(seconds - self._seconds)
        self._seconds = seconds
        self._globe.centre, self._globe.radius = (width / 2, height / 2), min(width, height) * 0.37
        self._globe.angle = self._first_angle + seconds * 0.12
        self._globe.draw(target)
