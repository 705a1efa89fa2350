"""The whole picture of the world, in the order that shades the fewest pixels."""

from typing import NamedTuple

from arcade.core.camera import Camera
from arcade.core.colour import WHITE
from arcade.core.geometry import Point
from arcade.core.quality import Quality
from arcade.games.blocks.rules.building import Ghost
from arcade.games.blocks.rules.cut import NO_CUT, Cut
from arcade.games.blocks.rules.events import BlocksEvent, Broke, Landed, MetEdge, Placed, Refused
from arcade.games.blocks.rules.world import Cell, Vector, World
from arcade.games.blocks.view.avatar import Avatar
from arcade.games.blocks.view.backdrop import Backdrop
from arcade.games.blocks.view.daylight import Daylight
from arcade.games.blocks.view.frustum import Frustum
from arcade.games.blocks.view.marks import REFUSAL, Marks
from arcade.games.blocks.view.plants import Plants
from arcade.games.blocks.view.shadows import AvatarShadow
from arcade.games.blocks.view.terrain import Terrain
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target


class Shot(NamedTuple):
    """How one frame sees the island."""

    camera: Camera
    clear_air: float = 0.0
    """The fog begins this much further away, for a view from afar."""
    cut: Cut = NO_CUT
    avatar_fade: float = 0.0
    outlined: Cell | None = None
    ghost: Ghost | None = None
    quality: Quality = Quality.MEDIUM


class IslandView:
    """Draws a world and its avatar, and answers the rules' events with motion."""

    def __init__(self, scope: Scope) -> None:
        self._terrain = Terrain(scope)
        self._daylight = Daylight(scope)
        self._backdrop = Backdrop(scope)
        self._plants = Plants(scope)
        self._avatar = Avatar(scope)
        self._avatar_shadow = AvatarShadow(scope)
        self._marks = Marks(scope)
        self._seconds = 0.0
        self._frustum: Frustum | None = None

    def show(self, world: World, facing: float) -> None:
        self._world = world
        self._terrain.show(world)
        self._plants.grow_on(world)
        self._daylight.measure_rim(world.grid)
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
            case MetEdge(outward):
                self._marks.ripple(self._avatar.feet, outward)

    def update(self, dt: float, feet: Vector, walk: Point, *, airborne: bool) -> None:
        self._seconds += dt
        self._avatar.update(dt, feet, walk, airborne)
        self._marks.update(dt)

    def draw(self, target: Target, shot: Shot) -> None:
        shadows, camera = self._terrain.shadows, shot.camera
        self._daylight.share(camera.matrix(target.aspect), camera.eye, self._seconds, shot.clear_air, shot.cut)
        if self._frustum is None or not self._frustum.serves(camera, target.aspect):
            self._frustum = Frustum(camera, target.aspect)
        self._terrain.update_light()
        self._backdrop.draw_sky(target, self._frustum)
        self._terrain.draw(self._frustum, shot.cut, shot.quality)
        self._avatar_shadow.draw(self._terrain.in_view, self._avatar.feet, self._avatar.pose(), shadows)
        self._avatar.draw_hidden()
        self._marks.draw_debris(shadows)
        self._plants.draw(self._frustum, shadows, shot.quality)
        self._backdrop.draw(self._frustum, self._seconds)
        if not shot.avatar_fade:
            self._avatar.draw(shadows)
        self._marks.draw(shot.outlined, shot.ghost, line_width=max(1.25, min(target.pixels) / 420))
        if shot.avatar_fade:
            self._avatar.draw_faded(shadows, shot.avatar_fade)

    def _edit(self, cell: Cell) -> None:
        self._terrain.edit(cell)
        self._plants.grow_on(self._world)
        self._daylight.measure_rim(self._world.grid)
        self._avatar.reach_for(cell)
