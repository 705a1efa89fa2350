"""What the server's operator has taken down, as the server tells it to a public device."""

import unicodedata
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

Text = Annotated[str, Meta(max_length=400)]


def plain_name(name: str) -> str:
    """Returns the name without case, accents, spaces or punctuation, so that a block is not dodged by them."""
    letters = unicodedata.normalize("NFKD", name).casefold().replace("ı", "i")
    return "".join(filter(str.isalnum, letters)) or name


@dataclass(frozen=True)
class Moderation:
    """Names are given without case, accents, spaces or punctuation. `removed` has the ids of the device's own scores.

    `revision` changes with every act of the operator, `season` rises when the boards are cleared, and `restore` changes
    when a backup is put back.
    """

    revision: Text
    season: Annotated[int, Meta(ge=1, le=10**9)]
    restore: Text = ""
    names: tuple[Text, ...] = ()
    parts: tuple[Annotated[str, Meta(min_length=1, max_length=400)], ...] = ()
    removed: tuple[Text, ...] = ()

    def with_takedowns_of(self, other: "Moderation") -> "Moderation":
        return replace(
            self,
            names=tuple(sorted({*self.names, *other.names})),
            parts=tuple(sorted({*self.parts, *other.parts})),
            removed=tuple(sorted({*self.removed, *other.removed})),
        )

    def blocks(self, name: str) -> bool:
        plain = plain_name(name)
        return plain in self.names or any(part in plain for part in self.parts)
