"""The launcher's background, which is baked once for each size."""

from collections.abc import Callable

from arcade.core.geometry import Size
from arcade.gfx.cache import GlCache
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target


class LauncherBackground:
    def __init__(self, scope: Scope) -> None:
        self._picture = GlCache[Target](scope)

    def draw(self, target: Target, decorate: Callable[[Target], None] | None = None) -> None:
        target.copy_from(self.picture(target.size, decorate))

    def picture(self, size: Size, decorate: Callable[[Target], None] | None = None) -> Target:
        """`decorate` adds to the picture as it is baked."""

        def bake(scope: Scope) -> Target:
            picture = scope.backdrop(size)
            picture.use()
            quad = scope.batch()
            for _ in scope.gpu.loading.in_strips(picture):
                quad.draw(scope.gpu.program("effects/screen", "ui/launcher_background"), DrawMode.FLAT, screen=size)
            if decorate:
                decorate(picture)
            return picture

        return self._picture.get(size, bake)
