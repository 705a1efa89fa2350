"""A save that grows at its end, so that adding to it costs the same however long it is."""

from typing import Generic, TypeVar

from msgspec import Struct

R = TypeVar("R")


class Journal(Struct, Generic[R], frozen=True):
    records: tuple[R, ...] = ()

    def is_worth_shortening(self, needed: int) -> bool:
        """Rewriting only once it has doubled keeps the bytes written in proportion to the records added."""
        return len(self.records) > 2 * needed + 200
