"""Copies that change a picture's size or layout, for use while loading.

`Target.copy_from` can make them too. But llvmpipe then builds a shader that its disk cache does not keep, which takes
as long as ten frames, in every run and for every kind of copy.
"""

from arcade.gfx.gpu import DrawMode, Gpu
from arcade.gfx.raw import Region
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target


def stretch(gpu: Gpu, source: Target, target: Target, region: Region | None = None) -> None:
    """Fill the target, or a region of it, with a source that a shader may read."""
    scratch, (width, height) = Scope(gpu), target.pixels
    x, y, w, h = region = region or (0, 0, width, height)
    quad, program = scratch.batch(), gpu.program("effects/screen", "effects/stretch")
    target.use()
    for _ in gpu.loading.in_strips(target, region):
        place = x / width, y / height, w / width, h / height
        quad.draw(program, DrawMode.FLAT, picture=source.texture, place=place)
    scratch.release()


def capture(gpu: Gpu, source: Target, picture: Target) -> None:
    """Copy into a picture of the same size that a shader may read. The source may be the window."""
    if gpu.is_software and picture.texture:
        source.use()
        picture.texture.write(gpu.raw.read_colour(source.pixels))
    else:
        picture.copy_from(source)
