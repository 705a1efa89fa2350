"""What a game says about its save, without knowing of any disk."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

S = TypeVar("S")


class SaveFormat(Struct, Generic[S], frozen=True):
    schema: type[S]
    """A msgspec struct, whose annotations hold the types and ranges."""
    version: int
    check: Callable[[S], object] | None = None
    """Raises ValueError where the fields, each in range, are impossible together."""
    upgrades: Sequence[Callable[[Any], Any]] = ()
    """The first turns the plain JSON of version 1 into that of version 2, and so on."""

    def __post_init__(self) -> None:
        require(len(self.upgrades) == self.version - 1, "every earlier version needs its upgrade")

    def decode(self, text: bytes | msgspec.Raw, version: int | None = None) -> S:
        """Of this version, or of an earlier one. Raises ValueError."""
        if version is not None and version != self.version:
            require(1 <= version < self.version, "no such version was ever written")
            fields = msgspec.json.decode(text)
            try:
                for upgrade in self.upgrades[version - 1 :]:
                    fields = upgrade(fields)
            except (KeyError, TypeError, IndexError) as error:
                raise ValueError(f"it is not a save of version {version}") from error
            return self.convert(fields)
        return self._checked(msgspec.json.decode(text, type=self.schema))

    def convert(self, fields: Mapping[str, Any]) -> S:
        """Raises ValueError."""
        return self._checked(msgspec.convert(fields, type=self.schema))

    def _checked(self, save: S) -> S:
        if self.check:
            self.check(save)
        return save


def require(condition: object, problem: str) -> None:
    if not condition:
        raise ValueError(problem)
