"""What a line may say. Whatever can be checked without the arcade is checked here."""

import re
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from arcade.core.geometry import MAX_SIDE, MIN_SIDE
from arcade.core.rng import MAX_SEED
from arcade.core.schema import require

MAX_LINE_BYTES = 4 * 1024 * 1024
MAX_FRAMES = 10_000_000
LATEST_TIME = 2**35
"""This is in the year 3058, well inside what a date can hold."""
_CENTURY = 100 * 366 * 86400

Pixels = Annotated[float, Meta(ge=-1e6, le=1e6)]
Side = Annotated[int, Meta(ge=MIN_SIDE, le=MAX_SIDE)]
Name = Annotated[str, Meta(pattern=r"^[ -~]{1,40}$")]


class _Line(msgspec.Struct, tag_field="do", tag=str.lower, forbid_unknown_fields=True, frozen=True):
    pass


class Step(_Line, frozen=True):
    seconds: Annotated[float, Meta(ge=0, le=7 * 86400)] = 0.0
    fps: Annotated[float, Meta(ge=0.1, le=1000)] = 60.0

    def __post_init__(self) -> None:
        require(self.frames <= MAX_FRAMES, f"a step may run at most {MAX_FRAMES} frames")

    @property
    def frames(self) -> int:
        return max(1, round(self.seconds * self.fps))


class Key(_Line, frozen=True):
    key: Name
    down: bool
    types: bool = True


class Text(_Line, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=1000)]


class Mouse(_Line, frozen=True):
    x: Pixels | None = None
    y: Pixels | None = None
    dx: Pixels | None = None
    dy: Pixels | None = None
    button: Literal[1, 2, 3] | None = None
    down: bool | None = None
    wheel: Annotated[int, Meta(ge=-100, le=100)] | None = None
    touch: bool = False

    def __post_init__(self) -> None:
        moves_by = self.dx is not None or self.dy is not None
        require((self.x is None) == (self.y is None), "give x and y together")
        require(self.x is None or not moves_by, "give x and y, or dx and dy, not both")
        require((self.button is None) == (self.down is None), "give button and down together")
        does_something = moves_by or (self.x, self.button, self.wheel) != (None, None, None)
        require(does_something, "give x and y, dx and dy, a button or a wheel")


class Finger(_Line, frozen=True):
    id: Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
    phase: Literal["down", "move", "up"]
    x: Pixels
    y: Pixels


class Pad(_Line, frozen=True):
    button: Name | None = None
    down: bool | None = None
    axis: Name | None = None
    value: Annotated[float, Meta(ge=-1, le=1)] | None = None
    connected: bool | None = None
    id: Annotated[int, Meta(ge=0, lt=2**20)] = 0
    lacks: tuple[Name, ...] = ()
    guessed: bool = False
    raw: Annotated[str, Meta(pattern=r"^([ab][0-9]{1,3}|h0\.[1248])$")] | None = None

    def __post_init__(self) -> None:
        require((self.button is None) == (self.down is None), "give button and down together")
        require((self.axis is None and self.raw is None) == (self.value is None), "give axis and value together")
        require(self.connected or not (self.lacks or self.guessed), "give lacks and guessed with connected")
        given = sum(field is not None for field in (self.button, self.axis, self.connected, self.raw))
        require(given == 1, "give one of button, axis and connected")


class Focus(_Line, frozen=True):
    on: bool


class Resize(_Line, frozen=True):
    width: Side
    height: Side


class Clock(_Line, frozen=True):
    shift: Annotated[float, Meta(ge=-_CENTURY, le=_CENTURY)]


class Set(_Line, frozen=True):
    game: dict[str, Any]


class Shot(_Line, frozen=True):
    path: Annotated[str, Meta(min_length=1)]


class Capture(_Line, frozen=True):
    works: bool


class Restore(_Line, frozen=True):
    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    now: Annotated[float, Meta(ge=0, le=LATEST_TIME)]
    language: Literal["en", "tr"] = "en"
    game: str | None = None
    saves: dict[str, dict[str, Any]] = {}
    versions: dict[str, int] = {}


class State(_Line, frozen=True):
    pass


Input = Key | Text | Mouse | Finger | Pad | Focus
Line = Input | Step | Resize | Clock | Set | Shot | State | Capture | Restore

_decoder: msgspec.json.Decoder[Line] = msgspec.json.Decoder(Line)


def is_restore(text: bytes) -> bool:
    """Recognises a `restore` line even if it is too long, cut short or otherwise refused."""
    return re.search(rb'"do"\s*:\s*"restore"', text) is not None


def parse(text: bytes) -> Line:
    """Raises ValueError."""
    require(len(text) <= MAX_LINE_BYTES, f"the line is longer than {MAX_LINE_BYTES} bytes")
    require(text.strip(), "the line is empty")
    try:
        return _decoder.decode(text.removeprefix(b"\xef\xbb\xbf"))
    except RecursionError as error:
        raise ValueError("the line is nested too deeply") from error
