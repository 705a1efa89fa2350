"""The player's planet for the launcher, turning."""

from arcade.games.planet.rules.save import Save, load_state
from arcade.games.planet.rules.travel.areas import designed
from arcade.games.planet.rules.travel.worlds import World
from arcade.games.planet.view.globe import Globe, reach
from arcade.games.planet.view.sky import Sky
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

ON_DISPLAY = World(7, designed("home"), stage=3, population=50)
"""This is shown until the player has a planet."""


class PlanetMiniature:
    def __init__(self, scope: Scope, save: Save | None) -> None:
        self._globe, self._sky = Globe(scope), Sky(scope)
        self._world = load_state(save).world if save else ON_DISPLAY
        self._globe.show(self._world)
        self._first_angle, self._seconds = self._globe.angle, 0.0

    def draw(self, target: Target, seconds: float) -> None:
        globe, (width, height) = self._globe, target.size
        globe.update(seconds - self._seconds)
        self._seconds = seconds
        across, up = reach(self._world, globe.tilt)
        globe.centre, globe.radius = (width / 2, height / 2), 0.46 * min(width / across, height / up)
        globe.angle = self._first_angle + seconds * 0.12
        globe.prepare(target.size)
        target.copy_from(self._sky.picture(target, globe.look, self._world.area.land))
        self._sky.draw_stars(target)
        globe.draw_halo()
        globe.draw(target)
