"""The arcade's own wall, baked once for each size."""

from collections.abc import Callable

from arcade.gfx.gpu import Mode
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target


class Wall:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope.child()
        self._picture: Target | None = None

    def draw(self, target: Target, adorn: Callable[[Target], None] | None = None) -> None:
        """`adorn` adds to the picture as it is baked."""
        if self._picture is None or self._picture.size != target.size:
            self._scope.release()
            self._picture = self._scope.backdrop(target.size)
            self._picture.use()
            program = self._scope.gpu.program("effects/screen", "ui/lobby")
            self._scope.batch().draw(program, Mode.FLAT, screen=target.size)
            if adorn:
                adorn(self._picture)
        target.copy_from(self._picture)
