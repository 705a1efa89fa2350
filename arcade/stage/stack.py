"""The scenes, bottom first, and the picture that they make together."""

from collections.abc import Callable
from typing import Any, NamedTuple

from arcade.gfx.blur import blurred_and_darkened
from arcade.gfx.cache import GlCache
from arcade.gfx.copying import capture, stretch
from arcade.gfx.scope import Scope
from arcade.gfx.targets import Target
from arcade.stage.dissolve import Dissolve
from arcade.stage.frame import Frame, Services
from arcade.stage.game import GameScene
from arcade.stage.scene import Scene


class Display(NamedTuple):
    """How the stack shows frames of its own, while a scene loads."""

    draw_overlays: Callable[[Target], None]
    present: Callable[[], None]


class Stack:
    """Holds the open scenes, draws them from the highest opaque one up, and dissolves between changes."""

    def __init__(self, services: Services, bottom: Scene, surface: Callable[[], Target]) -> None:
        """`surface` returns the target that frames are drawn into."""
        self.scenes = [bottom]
        self.display: Display | None = None
        """Only play in real time has one. Without it, a change is made between two frames, however long it takes."""
        self._gpu, self._painter, self._surface = services.gpu, services.painter, surface
        self._blurred = GlCache[Target](Scope(services.gpu))
        self._backdrop = GlCache[Target](Scope(services.gpu))
        self._old_picture = GlCache[Target](Scope(services.gpu))
        """It is kept between changes, since touching that much fresh memory can take longer than a frame."""
        self._dissolve: Dissolve | None = None

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def top_opaque(self) -> Scene:
        """The highest opaque scene."""
        return next(scene for scene in reversed(self.scenes) if scene.opaque)

    @property
    def game(self) -> GameScene[Any] | None:
        """The game in play, which may lie under a menu."""
        for scene in reversed(self.scenes):
            if isinstance(scene, GameScene):
                return scene
        return None

    def change(self, keep: int, frame: Frame, add: Scene | None = None, *, dissolve: bool = True) -> None:
        """Close all but the lowest `keep` scenes, then open `add`."""
        travels = self.top_opaque not in self.scenes[:keep] or bool(add and add.opaque)
        self._change(frame, lambda: self._replace(keep, add, travels=travels), dissolve=dissolve, travels=travels)

    def load(self, frame: Frame, make: Callable[[], Scene], *, dissolve: bool = True) -> None:
        """Open an opaque scene over the lowest one. Frames go on being shown while it is made."""
        self._change(frame, lambda: self._replace(1, make(), travels=True), dissolve=dissolve, travels=True)

    def fade(self, frame: Frame, change: Callable[[], None] = lambda: None) -> None:
        """Change and refresh the top scene, which stays open. Frames go on being shown while it loads."""
        self._change(frame, change, dissolve=True, travels=False)

    def update(self, dt: float) -> None:
        if self._dissolve:
            self._dissolve.age += dt
            if self._dissolve.is_over:
                self._dissolve = None

    def forget_backdrop(self) -> None:
        self._blurred.forget()
        self._backdrop.forget()

    def draw(self, target: Target) -> None:
        self._draw_scenes(target)
        if self._dissolve:
            self._dissolve.draw(self._painter, target)

    def close(self) -> None:
        self._gpu.loading.is_paced = False
        self._painter.baked.release()
        self.forget_backdrop()
        self._old_picture.forget()
        for scene in self.scenes:
            scene.scope.release()

    def _replace(self, keep: int, add: Scene | None, *, travels: bool) -> None:
        self.top.release_input()
        while len(self.scenes) > keep:
            self.scenes.pop().scope.release()
        if add:
            self.scenes.append(add)
        if self.top.opaque or travels:
            self.forget_backdrop()
        if travels:
            self._painter.make_room()

    def _change(self, frame: Frame, change: Callable[[], None], *, dissolve: bool, travels: bool) -> None:
        """Make the change, and get the top scene ready, under the last picture from before it."""
        display, loading = self.display if dissolve else None, self._gpu.loading
        moves = travels and not frame.view_settings.reduced_motion
        self._dissolve = Dissolve(self._take_old_picture(), travelling=moves) if dissolve else None
        with loading.spread(self._loading_frames(display) if display else None):
            change()
            loading.checkpoint()
            self.top.refresh(frame)
            if display:  # A scene compiles and bakes as it is first drawn. This drawing is never shown.
                loading.checkpoint()
                self._draw_scenes(self._surface())
                loading.checkpoint()

    def _take_old_picture(self) -> Target:
        """It is drawn where it always is, since a driver compiles shaders anew for another kind of target."""
        surface = self._surface()
        self.draw(surface)
        if self.display:
            self.display.draw_overlays(surface)
        picture = self._old_picture.get(surface.pixels, lambda scope: scope.target(surface.pixels))
        capture(self._gpu, surface, picture)
        if self.display:
            self.display.present()
        return picture

    def _loading_frames(self, display: Display) -> Callable[[], None]:
        clock = self._gpu.loading.clock
        dissolve, started = self._dissolve, clock()
        assert dissolve

        def show_frame() -> None:
            dissolve.waited, surface = clock() - started, self._surface()
            with self._gpu.borrowed(surface):
                dissolve.draw(self._painter, surface)
                display.present()

        return show_frame

    def _draw_scenes(self, target: Target) -> None:
        if not self.top.opaque:
            key = target.size, self.top.backdrop_shapes
            target.copy_from(self._backdrop.get(key, lambda scope: self._bake_backdrop(scope, target)))
        self.top.draw(target)

    def _bake_backdrop(self, scope: Scope, target: Target) -> Target:
        blurred = self._blurred.get(target.size, lambda owner: self._blur(owner, target))
        picture = scope.backdrop(target.size)
        stretch(self._gpu, blurred, picture)
        self._painter.paint(picture, self.top.backdrop_shapes)
        return picture

    def _blur(self, owner: Scope, target: Target) -> Target:
        loading, scratch = self._gpu.loading, Scope(self._gpu)
        self.top_opaque.refresh(self.top.frame)
        loading.checkpoint()
        sharp = scratch.target(target.pixels)
        with loading.spread(None):  # A frame would be drawn over the scene.
            self.top_opaque.draw(target)
            capture(self._gpu, target, sharp)
        loading.checkpoint()
        blurred = blurred_and_darkened(owner, sharp)
        scratch.release()
        return blurred
