"""The sky with the planet's halo on it."""

from arcade.games.planet.view.globe import Globe
from arcade.gfx.cache import GlCache
from arcade.gfx.resting_hud import RestingHud
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target


class Backdrop:
    """While the planet keeps its place, the halo is baked into the sky: a CPU copies far faster than it blends."""

    def __init__(self, scope: Scope) -> None:
        self._picture = GlCache[Target](scope)
        self._last_drawn: object = None
        self._baked: object = None

    def draw(self, target: Target, sky: Target, globe: Globe, hud: RestingHud | None) -> None:
        scenery = sky, globe.halo_rect, globe.focus
        is_still, self._last_drawn = scenery == self._last_drawn, scenery
        wanted = scenery, hud, hud.version if hud else 0
        surface = self._picture.get(sky.pixels, lambda scope: scope.backdrop(sky.pixels)) if is_still else target
        if not (is_still and wanted == self._baked):
            surface.copy_from(sky)
            globe.draw_halo()
            if hud:
                hud.bake(surface)
        self._baked = wanted if is_still else None
        if is_still:
            target.copy_from(surface)
