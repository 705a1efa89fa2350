"""Describes a save's format, so that a game need not know about the disk."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

S = TypeVar("S")


class SaveFormat(Struct, Generic[S], frozen=True):
    """Checks plain JSON of any released version, and turns it into a save of today's version."""

    schema: type[S]
    """A msgspec struct, whose annotations hold the types and ranges."""
    version: int
    check: Callable[[S], object] | None = None
    """Raises ValueError if the fields are each in range but impossible together."""
    upgrades: Sequence[Callable[[Any], Any]] = ()
    """The first one turns the plain JSON of version 1 into that of version 2, and so on."""
    has_independent_fields: bool = False
    """If true, every field has a default, and a bad field is dropped without costing the others."""

    def __post_init__(self) -> None:
        require(len(self.upgrades) == self.version - 1, "every earlier version needs its upgrade")

    def decode(self, text: bytes | msgspec.Raw, version: int | None = None) -> S:
        """Raises ValueError."""
        if version in (None, self.version):
            return self._checked(msgspec.json.decode(text, type=self.schema))
        return self.convert(msgspec.json.decode(text), version)

    def convert(self, fields: Mapping[str, Any], version: int | None = None) -> S:
        """The fields are plain JSON, in which even a numeric key is a string. Raises ValueError."""
        return self._checked(msgspec.convert(self._upgraded(fields, version), type=self.schema, str_keys=True))

    def salvage(self, text: bytes | msgspec.Raw, version: int) -> tuple[S, dict[str, str]]:
        """Returns a save made of the good fields, and what is wrong with each bad one. Raises ValueError."""
        fields = self._upgraded(msgspec.json.decode(text, type=dict[str, Any]), version)
        faults = {}
        for name, value in fields.items():
            try:
                self.convert({name: value})
            except ValueError as error:
                faults[name] = str(error)
        return self.convert({name: value for name, value in fields.items() if name not in faults}), faults

    def _upgraded(self, fields: Mapping[str, Any], version: int | None) -> Mapping[str, Any]:
        if version is None:
            return fields
        require(1 <= version <= self.version, f"version {version} is not known")
        try:
            for upgrade in self.upgrades[version - 1 :]:
                fields = upgrade(fields)
        except (LookupError, TypeError, AttributeError, ArithmeticError) as error:
            raise ValueError(f"it is not a save of version {version} ({error!r})") from error
        return fields

    def _checked(self, save: S) -> S:
        if self.check:
            self.check(save)
        return save


def require(condition: object, problem: str) -> None:
    if not condition:
        raise ValueError(problem)
