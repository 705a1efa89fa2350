"""The identifiers that saves, scores and exports share."""

from typing import Annotated

from msgspec import Meta

FIRST_PLAYER = 1
"""This player's files lie in the data folder itself."""
Word = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")]
"""A name made of these characters is safe as a key, in a path and in a URL."""
