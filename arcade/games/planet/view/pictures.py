"""The pictures on the panels' cards."""

import numpy as np

from arcade.games.planet.rules.design.design import Design
from arcade.games.planet.rules.design.styles import COLOURS, PLAIN, Ornament
from arcade.games.planet.rules.travel.areas import Area
from arcade.games.planet.rules.travel.worlds import World
from arcade.games.planet.view.geography import natural_geography
from arcade.games.planet.view.globe import Globe, reach
from arcade.games.planet.view.looks import PAINT_COLOURS, RINGS, Look, Rgb, colours, look_of
from arcade.games.planet.view.models import card_mesh, display_mesh, solid
from arcade.games.planet.view.models.solids import BLUE, GOLD, WHITE, Solid, ball, hoop, join, lathe
from arcade.games.planet.view.orbits import CLOUDS, CROWNS, MOONS
from arcade.gfx.batches import Records
from arcade.gfx.meshes import faceted
from arcade.gfx.models import mesh_model, model
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.ui.shapes import Model


def of_model(name: str) -> Model:
    return mesh_model(card_mesh, name, turn=25)


def of_structure(name: str) -> Model:
    """The orbital ring is a mere line without a planet in it."""
    return mesh_model(_ringed_planet, turn=10, tilt=18) if name == "orbital_ring" else of_model(name)


def of_paint(name: str) -> Model:
    return mesh_model(_swatch, name, tilt=40)


def of_ground(world: World) -> Model:
    """The bare planet in its colours. It is far quicker to bake than a `portrait`."""
    return mesh_model(_ground, world.seed, look_of(world.area, world.design), turn=0, tilt=15)


def of_style(world: World, ornament: Ornament, style: str) -> Model:
    if ornament in COLOURS and ornament is not Ornament.SKY:
        return of_ground(World(world.seed, world.area, design=Design().wearing(ornament, style)))
    if ornament is Ornament.LANDMARK and style:
        return of_model(style)
    return mesh_model(_ornament, world.area, ornament, style, turn=10, tilt=18)


def portrait(world: World) -> Model:
    """The whole planet, as it was designed."""
    return model(_draw_portrait, _Sitter(world))


class _Sitter:
    """Makes a world hashable, by its identity."""

    def __init__(self, world: World) -> None:
        self.world = world

    def __hash__(self) -> int:
        return id(self.world)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Sitter) and other.world is self.world


def _draw_portrait(scope: Scope, target: Target, sitter: _Sitter) -> None:
    globe, side = Globe(scope), min(target.size)
    globe.show(sitter.world)
    globe.centre, globe.radius = (side / 2, side / 2), side / 2 / max(1.4, *reach(sitter.world, globe.tilt))
    globe.prepare(target.size)
    target.use()
    globe.draw_halo()
    globe.draw(target)


def _coloured(whole: Solid, colour: Rgb) -> Solid:
    return whole._replace(paints=whole.paints * (*colour, 0))


def _ringed_planet() -> Records:
    stations = solid("ring_station").scaled(0.34).at(y=-0.85).about_z(30).around(3)
    ring = join(hoop(GOLD, 0.85, 0.07, 18).about_x(90), stations).about_y(-15)
    return display_mesh(join(ball(BLUE, 0.55, 1), ring), (1, 1, 1))


def _swatch(name: str) -> Records:
    return display_mesh(_coloured(lathe(WHITE, 3, (1, 0), (1, 0.25), (0, 0.25)), PAINT_COLOURS[name][:3]), (1, 1, 1))


def _ground(seed: int, look: Look) -> Records:
    ground = natural_geography(seed, look.land_share, look.fineness)
    bands = np.digitize(ground.elevations, (-0.3, 0, 0.07, 0.4, 0.7, 0.84))
    return faceted(ground.triangles, np.array([(*colour, 1) for colour in look.sea[:2] + look.land])[bands])


def _ornament(area: Area, ornament: Ornament, style: str) -> Records:
    look = look_of(area, Design().wearing(ornament, style))
    parts = [_coloured(ball(WHITE, 0.5, 1), look.sea[1])]
    if ornament is Ornament.SKY:
        tops = (
            _coloured(ball(WHITE, radius, 2).scaled(1, 0.1, 1).at(y=-0.2 / radius), colour)
            for radius, colour in zip((1, 0.75, 0.45), look.sky[1:], strict=True)
        )
        parts = list(tops)
    elif ornament is Ornament.RINGS and style != PLAIN:
        rings = (hoop(WHITE, 0.66 + 0.08 * n, 0.05, 18).scaled(1, 0.2, 1).about_x(90).about_y(-15) for n in range(4))
        parts += map(_coloured, rings, RINGS[style])
    elif ornament is Ornament.MOONS:
        moons = (solid("moon").scaled(0.6).at(0.75, -0.2).about_y(-35 - 105 * n) for n in range(3))
        parts += map(_coloured, moons, colours(*MOONS[style]))
    elif ornament is Ornament.CLOUDS:
        count, code = CLOUDS[style]
        clouds = (solid("cloud").scaled(0.36).at(0.34, -0.5).about_y(-40 - 100 * n) for n in range(count // 3))
        parts += (_coloured(cloud, colours(code or look.cloud)[0]) for cloud in clouds)
    elif ornament is Ornament.CROWN and style != PLAIN:
        return display_mesh(solid("crown"), colours(CROWNS[style])[0])
    return display_mesh(join(*parts), (1, 1, 1))
