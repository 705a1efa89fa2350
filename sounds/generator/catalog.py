"""Every sound, with its recipe and its loudness in dB. This table is the arcade's mixing desk."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from sounds.generator import mastering
from sounds.generator.dsp import Random, Signal
from sounds.generator.effects import blocks, jewels, planet, ui
from sounds.generator.scores import launcher, meadow, orbit, workbench

SOUNDS_FOLDER = Path(__file__).resolve().parent.parent
STEP_LOUDNESS = -35
PLACE_LOUDNESS = -26
BREAK_LOUDNESS = -24


@dataclass(frozen=True)
class Sound:
    name: str
    recipe: Callable[[Random], Signal]
    loudness: float

    @property
    def folder(self) -> str:
        return self.name.partition("/")[0]

    @property
    def is_music(self) -> bool:
        return self.name.endswith("/music")

    @property
    def ceiling(self) -> float:
        return mastering.MUSIC_CEILING if self.is_music else mastering.EFFECT_CEILING

    def path(self, root: Path = SOUNDS_FOLDER) -> Path:
        return root / f"{self.name}.ogg"

    def render(self) -> Signal:
        # Seeded by name, so that adding or changing one sound leaves all the others as they are.
        rng = np.random.default_rng(zlib.crc32(self.name.encode()))
        master = mastering.master_music if self.is_music else mastering.master_effect
        return master(self.recipe(rng), self.loudness)


SOUNDS = (
    Sound("ui/move", ui.move, -36),
    Sound("ui/press", ui.press, -26),
    Sound("ui/back", ui.back, -28),
    Sound("ui/open", ui.open_game, -23),
    Sound("ui/notice", ui.notice, -23),
    Sound("ui/refuse", ui.refuse, -27),
    Sound("ui/music", launcher.compose, -27),
    Sound("jewels/pick", jewels.pick, -26),
    Sound("jewels/drop", jewels.drop, -25),
    Sound("jewels/clear1", partial(jewels.clear, lines=1), -20),
    Sound("jewels/clear2", partial(jewels.clear, lines=2), -19),
    Sound("jewels/clear3", partial(jewels.clear, lines=3), -18),
    Sound("jewels/clear4", partial(jewels.clear, lines=4), -17),
    Sound("jewels/combo", jewels.combo, -24),
    Sound("jewels/end", jewels.end, -21),
    Sound("jewels/invalid", jewels.invalid, -26),
    Sound("jewels/best", jewels.best, -18),
    Sound("jewels/deal", jewels.deal, -31),
    Sound("jewels/tick", jewels.tick, -41),
    Sound("jewels/back", jewels.back, -29),
    Sound("jewels/music", workbench.compose, -28),
    Sound("blocks/break_grass", blocks.break_grass, BREAK_LOUDNESS),
    Sound("blocks/break_dirt", blocks.break_dirt, BREAK_LOUDNESS),
    Sound("blocks/break_stone", blocks.break_stone, BREAK_LOUDNESS),
    Sound("blocks/break_wood", blocks.break_wood, BREAK_LOUDNESS),
    Sound("blocks/break_leaf", blocks.break_leaf, BREAK_LOUDNESS - 1),
    Sound("blocks/place_grass", blocks.place_grass, PLACE_LOUDNESS),
    Sound("blocks/place_dirt", blocks.place_dirt, PLACE_LOUDNESS),
    Sound("blocks/place_stone", blocks.place_stone, PLACE_LOUDNESS),
    Sound("blocks/step_grass", blocks.step_grass, STEP_LOUDNESS),
    Sound("blocks/step_dirt", blocks.step_dirt, STEP_LOUDNESS),
    Sound("blocks/step_stone", blocks.step_stone, STEP_LOUDNESS),
    Sound("blocks/step_wood", blocks.step_wood, STEP_LOUDNESS),
    Sound("blocks/step_leaf", blocks.step_leaf, STEP_LOUDNESS),
    Sound("blocks/jump", blocks.jump, -32),
    Sound("blocks/land", blocks.land, -29),
    Sound("blocks/select", blocks.select, -32),
    Sound("blocks/level", blocks.level, -19),
    Sound("blocks/start", blocks.start, -22),
    Sound("blocks/music", meadow.compose, -32),
    Sound("planet/tap", planet.tap, -29),
    Sound("planet/buy", planet.buy, -21),
    Sound("planet/denied", planet.denied, -27),
    Sound("planet/coin", planet.coin, -29),
    Sound("planet/boost", planet.boost, -21),
    Sound("planet/erupt", planet.erupt, -21),
    Sound("planet/travel", planet.travel, -19),
    Sound("planet/evolve", planet.evolve, -18),
    Sound("planet/welcome", planet.welcome, -23),
    Sound("planet/music", orbit.compose, -28),
)
