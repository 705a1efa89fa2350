"""The baked sky, the turning stars, and the constellation of the player's perks."""

import numpy as np

from arcade.core.geometry import Point
from arcade.games.planet.rules.growth.paths import Path
from arcade.games.planet.rules.travel.perks import BRANCHES, PARENTS
from arcade.games.planet.view.looks import Look
from arcade.gfx.batches import Batch, Records, layout, records
from arcade.gfx.cache import GlCache
from arcade.gfx.gpu import DrawMode
from arcade.gfx.meshes import loft, ring
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

STAR = layout(corner=2, home=2, depth=1, speed=1)
STARS, FAINT = 230, 0.2
_AROUND_A_STAR = (0, 1.7), (-1.47, -0.85), (1.47, -0.85)
_HEIGHTS = {
    Path.TAPPING: (0.5, 0.22, 0.8, 0.0, 1.0, 0.26, 0.74, 0.02, 0.98, 0.28, 0.76, 0.5),
    Path.RESTING: (0.5, 0.24, 0.76, 0.06, 0.94, 0.0, 1.0, 0.05, 0.95, 0.2, 0.8, 0.46),
    Path.COLLECTING: (0.62, 0.3, 0.84, 0.24, 0.76, 0.12, 0.8, 0.0, 0.9, 0.16, 1.0, 0.42),
}
DOTS_A_LINE = 5


def figure(path: Path) -> list[Point]:
    """Where a branch's stars stand, from the root at the left, in a square from 0 to 1."""
    return [((number + 1) // 2 / 6, height) for number, height in enumerate(_HEIGHTS[path])]


def annulus(radii: tuple[float, ...], sides: int) -> Records:
    """Returns a flat ring that faces +z."""
    corners = loft(*(ring(sides, radius, 0) for radius in reversed(radii))).reshape(-1, 3)
    return records(layout(position=3), len(corners), position=corners)


def _mesh_of(scope: Scope, stars: Records) -> Batch:
    """Each is one triangle of a plain mesh, because a CPU pays dearly for every instance."""
    corners = stars.repeat(3)
    corners["corner"] = np.tile(_AROUND_A_STAR, (len(stars), 1))
    return scope.batch(corners)


class Sky:
    def __init__(self, scope: Scope) -> None:
        self._gpu, self._baked = scope.gpu, GlCache[Target](scope)
        self._quad, self._mesh = scope.batch(), GlCache[Batch](scope)
        random = np.random.default_rng(9)
        depths = random.random(STARS) ** 3
        stars = records(STAR, STARS, home=random.random((STARS, 2)), depth=depths, speed=(3 + depths * 5 // 1) / 4)
        self._far, self._field = stars[depths < FAINT], stars[depths >= FAINT]
        self._stars = self._field
        self._perks: set[str] = set()

    def light(self, perks: set[str]) -> None:
        """Puts a bright star in the sky for each perk, with a dotted line to the one before it."""
        if perks == self._perks:
            return
        self._perks, stars = set(perks), [self._field]
        for number, (path, branch) in enumerate(BRANCHES.items()):
            places = np.array(figure(path)) * (0.2, 0.14) + (number / 3, (0.3, 0.56, 0.18)[number])
            for perk, place, parent in zip(branch, places, PARENTS, strict=True):
                if perk.name in perks:
                    line = np.linspace(place, place if parent is None else places[parent], DOTS_A_LINE, endpoint=False)
                    stars.append(records(STAR, DOTS_A_LINE, home=line, depth=[1.3] + [0] * (DOTS_A_LINE - 1), speed=1))
        self._stars = np.concatenate(stars)

    def picture(self, target: Target, look: Look, land: str) -> Target:
        """The sky with its faintest stars, which are too far away to turn."""

        def bake(scope: Scope) -> Target:
            picture = scope.backdrop(target.pixels)
            picture.use()
            sky = self._gpu.program("effects/screen", "planet/sky", land.upper())
            for _ in self._gpu.loading.in_strips(picture):
                self._quad.draw(sky, DrawMode.FLAT, screen=target.size, colours=np.array(look.sky))
            self._draw(_mesh_of(scope, self._far), target)
            return picture

        return self._baked.get((target.pixels, look.sky, land), bake)

    def draw_stars(self, target: Target, hud: Target | None = None) -> None:
        """Give the picture of a HUD that is on the target already, so that the stars pass behind it."""
        self._draw(self._mesh.get(self._perks, lambda scope: _mesh_of(scope, self._stars)), target, hud)

    def _draw(self, stars: Batch, target: Target, hud: Target | None = None) -> None:
        program = self._gpu.program("planet/star", "planet/star", *(("BEHIND_HUD",) if hud else ()))
        if hud:
            program.set({"hud": hud.texture, "top_row_first": hud.top_row_first})
        stars.draw(program, DrawMode.OVERLAY, screen=target.size)
