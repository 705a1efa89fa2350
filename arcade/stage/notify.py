"""How code below the screens tells the player something."""

from typing import Protocol


class Notify(Protocol):
    def __call__(self, message: str, /, **values: str) -> None:
        """`message` is English, marked for translation, with a {place} for each value."""
