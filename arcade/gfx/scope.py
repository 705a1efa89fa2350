"""Ownership of GL objects, so that a scene's are released together."""

from typing import Protocol, TypeVar

from arcade.core.geometry import Size
from arcade.gfx.batches import QUAD, Batch, RecordLayout, Records
from arcade.gfx.gpu import Gpu
from arcade.gfx.programs import SharedUniforms
from arcade.gfx.targets import Target


class Releasable(Protocol):
    def release(self) -> None: ...


R = TypeVar("R", bound=Releasable)


class Scope:
    """Makes and owns GL objects, and releases them all at once. It can be used again after `release`."""

    def __init__(self, gpu: Gpu, parent: "Scope | None" = None) -> None:
        self.gpu = gpu
        self._owned: list[Releasable] = []
        if parent:
            parent.own(self)

    def own(self, thing: R) -> R:
        self._owned.append(thing)
        return thing

    def child(self) -> "Scope":
        return Scope(self.gpu, self)

    def batch(self, mesh: Records = QUAD, instance: RecordLayout | None = None, *, flat: bool = False) -> Batch:
        return self.own(Batch(self.gpu, mesh, instance, flat=flat))

    def shared_uniforms(self) -> SharedUniforms:
        return self.own(SharedUniforms(self.gpu.gl))

    def target(self, size: Size, *, depth: bool = False) -> Target:
        return self.own(Target.create(self.gpu.gl, self.gpu.raw, _valid(size), depth=depth))

    def backdrop(self, size: Size, *, depth: bool = False) -> Target:
        """A target that is only ever copied to the screen. No shader may read it."""
        return self.own(Target.like_the_window(self.gpu.gl, self.gpu.raw, _valid(size), depth=depth))

    def surface(self, size: Size, *, depth: bool = False) -> Target:
        """A target that is copied to the screen or drawn by a `Blitter`."""
        self.gpu.loading.checkpoint()
        return self.own(Target.surface(self.gpu.gl, self.gpu.raw, _valid(size), depth=depth))

    def shadow_map(self, size: Size) -> Target:
        return self.own(Target.shadow_map(self.gpu.gl, self.gpu.raw, size))

    def mask(self, size: Size) -> Target:
        return self.own(Target.mask(self.gpu.gl, self.gpu.raw, size))

    def release(self) -> None:
        while self._owned:
            self._owned.pop().release()


def _valid(size: Size) -> Size:
    """In a window that was forced very small, a layout can ask for no pixels, which GL refuses."""
    return max(1, size[0]), max(1, size[1])
