"""Blurs the scene that lies behind a menu."""

from arcade.core.colour import CLEAR, rgb
from arcade.gfx.copying import stretch
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target

BLURRED_HEIGHT = 220
TINT = rgb(0x07061A, 0.5)


def blurred_and_darkened(owner: Scope, picture: Target) -> Target:
    """Returns a small picture, which is to be enlarged. A shader must be able to read the given one."""
    gpu, scratch, small = owner.gpu, Scope(owner.gpu), picture
    while (
        small is picture or min(small.size) > BLURRED_HEIGHT
    ):  # It shrinks by halves, since a larger step would skip pixels.
        half = scratch.target((small.size[0] // 2, small.size[1] // 2))
        stretch(gpu, small, half)
        small = half
    quad, program = scratch.batch(), gpu.program("effects/screen", "effects/blur")
    for scope, stride, tint in ((scratch, (1 / small.size[0], 0), CLEAR), (owner, (0, 1 / small.size[1]), TINT)):
        blurred = scope.target(small.size)
        blurred.use()
        quad.draw(program, DrawMode.FLAT, picture=small.texture, stride=stride, tint=tint)
        small = blurred
    scratch.release()
    return small
