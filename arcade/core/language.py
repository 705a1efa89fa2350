"""Source text is English, and reaches the screen through a `Translate` function."""

from collections.abc import Callable

Translate = Callable[[str], str]

LANGUAGE_NAMES = {"en": "English", "tr": "Türkçe"}
LANGUAGES = tuple(LANGUAGE_NAMES)


def mark(text: str) -> str:
    """Flags a string for the catalogue where it is written. It is translated where it is shown."""
    return text
