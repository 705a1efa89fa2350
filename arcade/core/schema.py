"""What a game says about its save, without knowing of any disk."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec

S = TypeVar("S")


@dataclass(frozen=True)
class SaveFormat(Generic[S]):
    schema: type[S]
    """A msgspec struct, whose annotations hold the types and ranges."""
    version: int
    check: Callable[[S], object] | None = None
    """Raises ValueError where the fields, each in range, are impossible together."""

    def decode(self, text: bytes | msgspec.Raw) -> S:
        """Raises ValueError."""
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
