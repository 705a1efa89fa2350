"""All that a player has done to one planet. It is never changed in place, so undo only keeps the earlier ones."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from arcade.games.planet.rules.design.styles import PLAIN, Ornament
from arcade.games.planet.rules.design.things import THINGS

FACES = 1280
FLOODED, MAX_HEIGHT = -1, 3
BARE = ""
"""A face that holds this thing has been cleared."""
MAX_NAME = 20
Face = Annotated[int, Meta(ge=0, lt=FACES)]


class ToolAction(Enum):
    RAISE = auto()
    FLOOD = auto()
    PAINT = auto()
    PLACE = auto()
    CLEAR = auto()
    RESTORE = auto()


class Tool(NamedTuple):
    action: ToolAction
    name: str = ""
    """The paint or the thing."""


class Design(Struct, frozen=True, omit_defaults=True):
    name: Annotated[str, Meta(max_length=MAX_NAME)] = ""
    styles: dict[Ornament, str] = {}
    heights: dict[Face, Annotated[int, Meta(ge=FLOODED, le=MAX_HEIGHT)]] = {}
    paints: dict[Face, str] = {}
    things: dict[Face, str] = {}

    @property
    def is_personal(self) -> bool:
        return bool(self.name or self.heights or self.paints or self.things)

    def style(self, ornament: Ornament) -> str:
        return self.styles.get(ornament, PLAIN)

    def wearing(self, ornament: Ornament, style: str) -> "Design":
        return replace(self, styles={key: name for key, name in (self.styles | {ornament: style}).items() if name})

    def worked(self, faces: Sequence[int], tool: Tool) -> "Design":
        heights, paints, things = dict(self.heights), dict(self.paints), dict(self.things)
        for face in faces:
            thing = THINGS.get(things.get(face, BARE))
            match tool.action:
                case ToolAction.RAISE | ToolAction.FLOOD:
                    floods = tool.action is ToolAction.FLOOD
                    heights[face] = FLOODED if floods else min(max(heights.get(face, 0), 0) + 1, MAX_HEIGHT)
                    if thing and thing.floats != floods:
                        del things[face]
                case ToolAction.PAINT:
                    paints[face] = tool.name
                case ToolAction.PLACE | ToolAction.CLEAR:
                    things[face] = tool.name
                case ToolAction.RESTORE:
                    for layer in (heights, paints, things):
                        layer.pop(face, None)
        return replace(self, heights=heights, paints=paints, things=things)
