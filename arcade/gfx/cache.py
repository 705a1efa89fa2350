"""GL objects that are made once, and made again only when what they depend on changes."""

from collections.abc import Callable
from typing import Generic, TypeVar

from arcade.gfx.scope import Scope

T = TypeVar("T")


class GlCache(Generic[T]):
    """Holds one value with its GL objects, and makes it again when its key changes."""

    def __init__(self, parent: Scope) -> None:
        self._scope = parent.child()
        self._entry: tuple[object, T] | None = None

    def get(self, key: object, make: Callable[[Scope], T]) -> T:
        """For a new `key`, release the old value and call `make` with the scope that will own the new one."""
        if self._entry is None or self._entry[0] != key:
            self.forget()
            self._entry = key, make(self._scope)
        return self._entry[1]

    def forget(self) -> None:
        self._entry = None
        self._scope.release()
