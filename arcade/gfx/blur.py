"""Blurs the scene that lies behind a menu."""

from arcade.core.colour import CLEAR, rgb
from arcade.gfx.gpu import DrawMode, Gpu
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

BLURRED_HEIGHT = 220
TINT = rgb(0x07061A, 0.5)


def blur_and_darken(gpu: Gpu, picture: Target) -> None:
    """The picture is changed in place."""
    scope, small = Scope(gpu), picture
    # It shrinks by halves, since a larger step would skip pixels. Shaders cannot read the picture itself.
    while small is picture or min(small.size) > BLURRED_HEIGHT:
        half = scope.target((small.size[0] // 2, small.size[1] // 2))
        half.copy_from(small)
        small = half
    quad, program = scope.batch(), gpu.program("effects/screen", "effects/blur")
    for stride, tint in (((1 / small.size[0], 0), CLEAR), ((0, 1 / small.size[1]), TINT)):
        blurred = scope.target(small.size)
        blurred.use()
        quad.draw(program, DrawMode.FLAT, picture=small.texture, stride=stride, tint=tint)
        small = blurred
    picture.copy_from(small)
    scope.release()
