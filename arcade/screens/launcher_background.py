"""The launcher's background, which is baked once for each size."""

from collections.abc import Callable

from arcade.gfx.cache import GlCache
from arcade.gfx.gpu import DrawMode
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target


class LauncherBackground:
    def __init__(self, scope: Scope) -> None:
        self._picture = GlCache[Target](scope)

    def draw(self, target: Target, decorate: Callable[[Target], None] | None = None) -> None:
        """`decorate` adds to the picture as it is baked."""

        def bake(scope: Scope) -> Target:
            picture = scope.backdrop(target.size)
            picture.use()
            scope.batch().draw(
                scope.gpu.program("effects/screen", "ui/launcher_background"), DrawMode.FLAT, screen=target.size
            )
            if decorate:
                decorate(picture)
            return picture

        target.copy_from(self._picture.get(target.size, bake))
