"""Frosted glass, for what lies behind a menu."""

from arcade.core.colour import CLEAR, rgb
from arcade.gfx.gpu import DrawMode, Gpu
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

BLURRED_HEIGHT = 220
VEIL = rgb(0x07061A, 0.5)


def frost(gpu: Gpu, picture: Target) -> None:
    """Blur and darken the picture, in place."""
    scope, small = Scope(gpu), picture
    while min(small.size) > BLURRED_HEIGHT:  # By halves, since a larger step would skip pixels.
        half = scope.target((small.size[0] // 2, small.size[1] // 2))
        half.copy_from(small)
        small = half
    quad, program = scope.batch(), gpu.program("effects/screen", "effects/blur")
    for stride, veil in (((1 / small.size[0], 0), CLEAR), ((0, 1 / small.size[1]), VEIL)):
        blurred = scope.target(small.size)
        blurred.use()
        quad.draw(program, DrawMode.FLAT, picture=small.texture, stride=stride, veil=veil)
        small = blurred
    picture.copy_from(small)
    scope.release()
