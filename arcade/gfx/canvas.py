"""Where a 3D scene is drawn at each quality: smaller, directly, or with anti-aliasing."""

import itertools
from collections.abc import Callable

from arcade.core.geometry import Size
from arcade.core.quality import Quality
from arcade.gfx.cache import GlCache
from arcade.gfx.gpu import DrawMode, Gpu
from arcade.gfx.raw import Region
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

LOW_SCALE = 0.6
MIN_LOW_SIDE = 400
SAMPLES = 4


class Canvas:
    """Gives a 3D scene the surface that its quality calls for, and copies the result to the screen."""

    def __init__(self, gpu: Gpu) -> None:
        self._chain = GlCache[list[Target]](Scope(gpu))

    def draw(self, target: Target, quality: Quality, draw: Callable[[Target], None]) -> None:
        """`draw` gets a surface whose picture ends up in the target. It reports the target's size, whatever its own."""
        steps = [*self._chain.get((target.size, quality), lambda scope: _chain(scope, target.size, quality)), target]
        draw(steps[0])
        for source, destination in itertools.pairwise(steps):
            destination.copy_from(source)


def _chain(scope: Scope, size: Size, quality: Quality) -> list[Target]:
    gpu, scale = scope.gpu, max(LOW_SCALE, MIN_LOW_SIDE / min(size))
    if quality is Quality.LOW and scale < 1:
        small = scope.target((round(size[0] * scale), round(size[1] * scale)), depth=True)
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
