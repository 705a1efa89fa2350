"""The whole picture of the world, in the order that shades the fewest pixels."""

from arcade.core.camera import Camera
from arcade.core.colour import WHITE, rgb
from arcade.core.geometry import Point
from arcade.games.blocks.rules.events import BlocksEvent, Broke, Landed, Placed, Refused
from arcade.games.blocks.rules.picking import Hit
from arcade.games.blocks.rules.world import Cell, Vector, World
from arcade.games.blocks.view.avatar import Avatar
from arcade.games.blocks.view.daylight import Daylight
from arcade.games.blocks.view.marks import Marks
from arcade.games.blocks.view.scenery import Scenery
from arcade.games.blocks.view.terrain import Terrain
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

REFUSAL = rgb(0xFF2E22)


class IslandView:
    def __init__(self, scope: Scope, clear_air: float = 0.0) -> None:
        self._terrain = Terrain(scope)
        self._daylight = Daylight(scope, clear_air)
        self._scenery = Scenery(scope)
        self._avatar = Avatar(scope)
        self._marks = Marks(scope)
        self._seconds = 0.0

    def show(self, world: World, facing: float) -> None:
        self._world = world
        self._terrain.show(world)
        self._scenery.plant(world)
        self._avatar.face(facing)

    def react(self, event: BlocksEvent, *, reduced_motion: bool) -> None:
        self._marks.throws_debris = not reduced_motion
        match event:
            case Broke(cell, material):
                self._edit(cell)
                self._marks.crumble(cell, material)
            case Placed(cell, material):
                self._edit(cell)
                self._marks.flash(cell, WHITE)
                self._marks.puff((cell[0] + 0.5, cell[1], cell[2] + 0.5), 0.66, material, 10)
            case Refused(cell) if cell:
                self._marks.flash(cell, REFUSAL)
            case Landed(speed, material):
                self._avatar.land(speed)
                x, y, z = self._avatar.feet
                self._marks.puff((x, round(y), z), 0.3, material, 7)

    def update(self, dt: float, feet: Vector, walk: Point, *, airborne: bool) -> None:
        self._seconds += dt
        self._avatar.update(dt, feet, walk, airborne)
        self._marks.update(dt)

    def draw(
        self, target: Target, camera: Camera, avatar_opacity: float, outlined: Hit | None, soft_shadows: bool = False
    ) -> None:
        shadows = self._terrain.shadows
        self._daylight.share(camera.matrix(target.aspect), camera.eye, self._seconds)
        self._terrain.cast_shadows()
        self._scenery.draw_sky(target)
        self._terrain.draw(camera, target.aspect, soft_shadows)
        self._terrain.draw_avatar_shadow(self._avatar.feet, self._avatar.pose())
        self._avatar.draw_hidden(avatar_opacity)
        self._marks.draw_debris(shadows)
        self._scenery.draw(shadows)
        self._marks.draw_boxes(outlined, max(1.1, min(target.size) / 420))
        self._avatar.draw(avatar_opacity, shadows)

    def _edit(self, cell: Cell) -> None:
        self._terrain.edit(cell)
        self._scenery.plant(self._world)
        self._avatar.reach_for(cell)
