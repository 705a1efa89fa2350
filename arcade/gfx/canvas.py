"""Where a 3D scene is drawn at each quality: smaller, directly, or with anti-aliasing."""

import itertools
from collections.abc import Callable, Sequence

from arcade.core.geometry import Size
from arcade.core.quality import Quality
from arcade.gfx.blitter import Blitter
from arcade.gfx.cache import GlCache
from arcade.gfx.gpu import DrawMode, Gpu
from arcade.gfx.hud_layer import HudLayer
from arcade.gfx.painter import Painter
from arcade.gfx.raw import Region
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.ui.shapes import Shape

LOW_SCALE = 0.5
MIN_LOW_SIDE = 400
SAMPLES = 4


Draw = Callable[[Target], None]


class Canvas:
    """Gives a 3D scene the surface that its quality calls for, and brings the result to the screen with its HUD."""

    def __init__(self, gpu: Gpu, painter: Painter) -> None:
        self._gpu, self._painter = gpu, painter
        scope = Scope(gpu)
        self._chain, self._surfaces = GlCache[list[Target]](scope), GlCache[_Surfaces](scope)
        self._in_use: _Surfaces | None = None

    def draw(self, target: Target, quality: Quality, draw: Draw, draw_hud: Draw = lambda _: None) -> None:
        """`draw` gets a surface whose picture ends up in the target. It reports the target's size, whatever its own."""
        key = target.size, quality
        if self._gpu.blits_quickly and quality is not Quality.HIGH:
            self._in_use = self._surfaces.get(key, lambda scope: _Surfaces(scope, self._painter, *key))
            self._in_use.draw(target, draw, draw_hud)
            return
        steps = [*self._chain.get(key, lambda scope: _chain(scope, *key)), target]
        draw(steps[0])
        for source, destination in itertools.pairwise(steps):
            destination.copy_from(source)
        draw_hud(target)

    def paint_hud(self, target: Target, shapes: Sequence[Shape]) -> None:
        """Paint shapes of which most stay the same from frame to frame."""
        if self._in_use and target is self._in_use.whole:
            self._in_use.hud.draw(target, shapes)
        else:
            self._painter.paint(target, shapes)


class _Surfaces:
    """Puts a frame together away from the window, whose depth buffer keeps llvmpipe from blitting quickly."""

    def __init__(self, scope: Scope, painter: Painter, size: Size, quality: Quality) -> None:
        self._world = scope.surface(_pixels_for(size, quality), depth=True)
        self._world.size = self._world.without_depth.size = size
        self.whole = self._world.without_depth if self._world.pixels == size else scope.surface(size)
        if self.whole.pixels == tuple(2 * side for side in self._world.pixels):
            self._world.without_depth.read_without_smoothing()  # Doubled pixels look crisp, and cost less.
        self.hud = HudLayer(scope, painter, size)
        self._enlarger = Blitter(scope)
        self._enlarger.cover([(0, 0, *size)])

    def draw(self, target: Target, draw: Draw, draw_hud: Draw) -> None:
        draw(self._world)
        if self.whole is not self._world.without_depth:
            self._enlarger.draw(self.whole, self._world.without_depth, DrawMode.FLAT)
        draw_hud(self.whole)
        target.copy_from(self.whole)


def _pixels_for(size: Size, quality: Quality) -> Size:
    scale = min(1.0, max(LOW_SCALE, MIN_LOW_SIDE / min(size))) if quality is Quality.LOW else 1.0
    return round(size[0] * scale), round(size[1] * scale)


def _chain(scope: Scope, size: Size, quality: Quality) -> list[Target]:
    gpu, pixels = scope.gpu, _pixels_for(size, quality)
    if pixels != size:
        small = scope.target(pixels, depth=True)
        small.size = size
        return [small]
    if quality is Quality.HIGH and gpu.gl.max_samples >= SAMPLES:
        # Samples may only be resolved into the same format, which the window's need not be.
        samples, resolved = scope.own(Target.multisampled(gpu.gl, gpu.raw, size, SAMPLES)), scope.target(size)
        if gpu.raw.is_es:
            _copy_by_drawing(scope, samples, resolved)
        return [samples, resolved]
    return []


def _copy_by_drawing(scope: Scope, samples: Target, spare: Target) -> None:
    """OpenGL ES cannot copy into a multisampled target. The source goes through `spare`, which a shader may read."""
    quad, program = scope.batch(), scope.gpu.program("effects/screen", "effects/copy")

    def draw_copy(source: Target, region: Region) -> None:
        spare.copy_from(source, region)
        samples.use()
        with samples.patch(*region):
            quad.draw(program, DrawMode.FLAT, picture=spare.texture)

    samples.draw_copy = draw_copy
