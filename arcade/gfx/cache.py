"""GL objects that are made once, and made again only when what they depend on changes."""

from collections.abc import Callable
from typing import Generic, TypeVar

from arcade.gfx.scope import Scope

T = TypeVar("T")


class GlCache(Generic[T]):
    def __init__(self, parent: Scope) -> None:
        self._scope = parent.child()
        self._held: tuple[object, T] | None = None

    def get(self, key: object, make: Callable[[Scope], T]) -> T:
        """For a new `key`, release the old one and call `make`, with the scope that is to own what it makes."""
        if self._held is None or self._held[0] != key:
            self.forget()
            self._held = key, make(self._scope)
        return self._held[1]

    def forget(self) -> None:
        self._held = None
        self._scope.release()
