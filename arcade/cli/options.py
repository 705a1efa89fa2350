"""What the command line decides for one run."""

from dataclasses import dataclass
from pathlib import Path

from arcade.core.geometry import Size


@dataclass(frozen=True)
class Options:
    game: str | None = None
    size: Size | None = None
    fullscreen: bool = False
    rotate: int | None = None
    software: bool = False
    gles: bool = False
    quality: str | None = None
    lang: str | None = None
    mute: bool = False
    seed: int | None = None
    player: str | None = None
    data_dir: Path | None = None
    kiosk: bool = False
    drive: bool = False
    record: Path | None = None
    headless: bool = False
