"""The scenes, bottom first, and the picture that they make together."""

from arcade.core.easing import ease_in_out
from arcade.core.geometry import Rect, Size
from arcade.gfx.blur import blur_and_darken
from arcade.gfx.cache import GlCache
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.stage.frame import Frame, Services
from arcade.stage.scene import Scene
from arcade.ui.shapes import Picture

TRAVEL_SECONDS = 0.36
"""The transition between the launcher and a game lasts this long."""
MENU_SECONDS = 0.16
TRAVEL_ZOOM = 0.14


class _Dissolve:
    """The last picture of the old scene, fading over the new one, which is already live."""

    def __init__(self, picture: Target, travelling: bool) -> None:
        self.picture = picture
        self.seconds = TRAVEL_SECONDS if travelling else MENU_SECONDS
        self.zoom = TRAVEL_ZOOM if travelling else 0.0
        self.age = 0.0


class Stack:
    """Holds the open scenes, draws them from the highest opaque one up, and dissolves between changes."""

    def __init__(self, services: Services, bottom: Scene) -> None:
        self.scenes = [bottom]
        self._painter = services.painter
        self._blurred = GlCache[Target](Scope(services.gpu))
        self._backdrop = GlCache[Target](Scope(services.gpu))
        self._dissolve_scope = Scope(services.gpu)
        self._dissolve: _Dissolve | None = None

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def top_opaque(self) -> Scene:
        """The highest opaque scene."""
        return next(scene for scene in reversed(self.scenes) if scene.opaque)

    def change(self, keep: int, frame: Frame, add: Scene | None = None, *, dissolve: bool = True) -> None:
        """Close all but the lowest `keep` scenes, then open `add`."""
        top_opaque, scope = self.top_opaque, Scope(self._dissolve_scope.gpu)
        picture = scope.target(frame.view_settings.screen.size, depth=True) if dissolve else None
        if picture:
            self.draw(picture)
        self.top.release_input()
        while len(self.scenes) > keep:
            self.scenes.pop().scope.release()
        if add:
            self.scenes.append(add)
        if self.top.opaque or self.top_opaque is not top_opaque:
            self.forget_backdrop()
        if self.top_opaque is not top_opaque:
            self._painter.baked.release()
        self._dissolve_scope.release()
        self._dissolve_scope = scope
        self._dissolve = (
            _Dissolve(picture, self.top_opaque is not top_opaque and not frame.view_settings.reduced_motion)
            if picture
            else None
        )
        self.top.refresh(frame)

    def update(self, dt: float) -> None:
        if self._dissolve:
            self._dissolve.age += dt
            if self._dissolve.age >= self._dissolve.seconds:
                self._dissolve = None
                self._dissolve_scope.release()

    def forget_backdrop(self) -> None:
        self._blurred.forget()
        self._backdrop.forget()

    def draw(self, target: Target) -> None:
        if not self.top.opaque:
            key = target.size, self.top.backdrop_shapes
            target.copy_from(self._backdrop.get(key, lambda scope: self._bake_backdrop(scope, target.size)))
        self.top.draw(target)
        if dissolve := self._dissolve:
            progress = ease_in_out(dissolve.age / dissolve.seconds)
            width, height = target.size
            scale = 1 + dissolve.zoom * progress
            rect = Rect.around((width / 2, height / 2), width * scale + 1, height * scale + 1)
            self._painter.paint_picture(target, Picture(rect, 0, dissolve.picture), 1 - progress)

    def close(self) -> None:
        self._painter.baked.release()
        self.forget_backdrop()
        for scope in (*(scene.scope for scene in self.scenes), self._dissolve_scope):
            scope.release()

    def _bake_backdrop(self, scope: Scope, size: Size) -> Target:
        picture = scope.backdrop(size)
        picture.copy_from(self._blurred.get(size, lambda owner: self._blur(owner, size)))
        self._painter.paint(picture, self.top.backdrop_shapes)
        return picture

    def _blur(self, scope: Scope, size: Size) -> Target:
        picture = scope.backdrop(size, depth=True)
        self.top_opaque.refresh(self.top.frame)
        self.top_opaque.draw(picture)
        blur_and_darken(scope.gpu, picture)
        return picture
