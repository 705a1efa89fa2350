"""One row of the catalogue."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from arcade.assets import sound_file
from sounds.generator import mastering
from sounds.generator.dsp import Random, Signal


@dataclass(frozen=True)
class Sound:
    """Says how one OGG file is made: the name that a game plays it by, its recipe and its loudness."""

    name: str
    """The name is `owner/sound`, where the owner is `ui` or a game's id."""
    recipe: Callable[[Random], Signal]
    loudness: float
    """The loudness is in dB below full scale, as `mastering` measures it."""

    @property
    def owner(self) -> str:
        return self.name.partition("/")[0]

    @property
    def is_music(self) -> bool:
        """A sound is a stereo loop if it is called `music`, or `music_` and a word."""
        return self.name.partition("/")[2].partition("_")[0] == "music"

    @property
    def ceiling(self) -> float:
        return mastering.MUSIC_CEILING if self.is_music else mastering.EFFECT_CEILING

    @property
    def path(self) -> Path:
        return sound_file(self.name)

    def render(self) -> Signal:
        # The name is the seed, so adding or changing one sound leaves all the others as they are.
        rng = np.random.default_rng(zlib.crc32(self.name.encode()))
        master = mastering.master_music if self.is_music else mastering.master_effect
        return master(self.recipe(rng), self.loudness)
