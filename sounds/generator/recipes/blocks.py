"""The voxel sandbox. Its tunes are in G major, like its music.

Each material has its own register and texture. Dirt is a low crumble, wood a hollow ring, stone a hard
click, grass a dense swish over soil, and leaves a high, sparse crackle with no weight.
"""

from sounds.generator.dsp import Random, Signal, after, mix
from sounds.generator.foley import STONE_CHIP, WOOD_BLOCK, blip, crunch, debris, knock, puff, whoosh
from sounds.generator.instruments import MARIMBA_BAR, arpeggio, celesta, guitar
from sounds.generator.notation import pitch
from sounds.generator.reverb import reverberate
from sounds.generator.scores import meadow
from sounds.generator.sound import Sound

GRASS_BAND = (1100, 3200)
DIRT_BAND = (260, 950)
STONE_BAND = (900, 3600)
LEAF_BAND = (3000, 6500)
STEP_LOUDNESS = -35
PLACE_LOUDNESS = -26
BREAK_LOUDNESS = -24


def break_grass(rng: Random) -> Signal:
    tear = crunch(rng, *GRASS_BAND, 0.3, grains=70)
    return mix(tear, 0.4 * crunch(rng, *DIRT_BAND, 0.2, grains=20), 0.3 * blip(300, 170, 0.025))


def break_dirt(rng: Random) -> Signal:
    grit = after(0.03, crunch(rng, 1200, 2800, 0.26, grains=12))
    return mix(crunch(rng, *DIRT_BAND, 0.32, grains=55), 0.4 * blip(280, 140, 0.03), 0.15 * grit)


def break_stone(rng: Random) -> Signal:
    crack = mix(0.7 * knock(1050, 0.016, STONE_CHIP), 0.6 * puff(rng, *STONE_BAND, 0.03))
    rubble = after(0.025, debris(rng, 900, 2100, 0.27, 11, STONE_CHIP))
    return mix(crack, 0.7 * rubble, 0.4 * blip(340, 190, 0.025))


def break_wood(rng: Random) -> Signal:
    split = mix(knock(310, 0.045), after(0.04, 0.7 * knock(430, 0.035)))
    splinters = after(0.06, debris(rng, 550, 1100, 0.2, 6, WOOD_BLOCK))
    return mix(split, 0.45 * splinters, 0.45 * crunch(rng, 1000, 3200, 0.13, grains=9))


def break_leaf(rng: Random) -> Signal:
    return mix(crunch(rng, *LEAF_BAND, 0.36, grains=34), 0.2 * whoosh(rng, 3500, 1800, 0.3))


def place_grass(rng: Random) -> Signal:
    return mix(blip(400, 230, 0.024), 0.8 * crunch(rng, *GRASS_BAND, 0.14, grains=35))


def place_dirt(rng: Random) -> Signal:
    return mix(0.8 * blip(340, 190, 0.026), crunch(rng, *DIRT_BAND, 0.15, grains=30))


def place_stone(rng: Random) -> Signal:
    settle = after(0.028, 0.5 * knock(1250, 0.009, STONE_CHIP))
    scrape = 0.25 * puff(rng, *STONE_BAND, 0.014)
    return mix(knock(930, 0.015, STONE_CHIP), 0.6 * blip(400, 250, 0.022), settle, scrape)


def step_grass(rng: Random) -> Signal:
    return mix(crunch(rng, *GRASS_BAND, 0.15, grains=40), 0.25 * blip(260, 170, 0.014))


def step_dirt(rng: Random) -> Signal:
    return mix(crunch(rng, *DIRT_BAND, 0.12, grains=22), 0.4 * blip(250, 160, 0.015))


def step_stone(rng: Random) -> Signal:
    heel = mix(knock(1150, 0.007, STONE_CHIP), 0.4 * puff(rng, *STONE_BAND, 0.008))
    return mix(heel, after(0.04, 0.4 * knock(1400, 0.006, STONE_CHIP)), 0.3 * blip(330, 220, 0.01))


def step_wood(rng: Random) -> Signal:
    return mix(knock(330, 0.028), after(0.045, 0.35 * knock(410, 0.02)), 0.1 * puff(rng, 700, 2200, 0.005))


def step_leaf(rng: Random) -> Signal:
    return crunch(rng, *LEAF_BAND, 0.18, grains=15)


def jump(rng: Random) -> Signal:
    return mix(0.7 * blip(230, 460, 0.03), whoosh(rng, 500, 1500, 0.16))


def land(rng: Random) -> Signal:
    return mix(0.65 * blip(330, 150, 0.03), puff(rng, 300, 1300, 0.028))


def select(rng: Random) -> Signal:
    return mix(knock(pitch("D6"), 0.012), 0.15 * puff(rng, 2000, 5000, 0.003))


def edge(rng: Random) -> Signal:
    return reverberate(rng, mix(blip(392, 587, 0.05), after(0.09, 0.4 * blip(587, 784, 0.05))), 0.5, wet=0.3)


def level(rng: Random) -> Signal:
    run_up = arpeggio(celesta, "G5 A5 B5 D6 G6", gap=0.075, seconds=0.1)
    chord = after(0.3, arpeggio(guitar, "G3 D4 B4", gap=0.015, seconds=0.9))
    return reverberate(rng, mix(run_up, 0.6 * chord), 1.0, wet=0.35)


def start(rng: Random) -> Signal:
    strum = arpeggio(guitar, "G3 D4 G4 B4 D5", gap=0.05, seconds=1.0)
    return reverberate(rng, mix(strum, after(0.3, 0.8 * knock(pitch("G5"), 0.2, MARIMBA_BAR))), 1.0, wet=0.35)


SOUNDS = (
    Sound("blocks/break_grass", break_grass, BREAK_LOUDNESS),
    Sound("blocks/break_dirt", break_dirt, BREAK_LOUDNESS),
    Sound("blocks/break_stone", break_stone, BREAK_LOUDNESS),
    Sound("blocks/break_wood", break_wood, BREAK_LOUDNESS),
    Sound("blocks/break_leaf", break_leaf, BREAK_LOUDNESS - 1),
    Sound("blocks/place_grass", place_grass, PLACE_LOUDNESS),
    Sound("blocks/place_dirt", place_dirt, PLACE_LOUDNESS),
    Sound("blocks/place_stone", place_stone, PLACE_LOUDNESS),
    Sound("blocks/step_grass", step_grass, STEP_LOUDNESS),
    Sound("blocks/step_dirt", step_dirt, STEP_LOUDNESS),
    Sound("blocks/step_stone", step_stone, STEP_LOUDNESS),
    Sound("blocks/step_wood", step_wood, STEP_LOUDNESS),
    Sound("blocks/step_leaf", step_leaf, STEP_LOUDNESS),
    Sound("blocks/jump", jump, -32),
    Sound("blocks/land", land, -29),
    Sound("blocks/select", select, -32),
    Sound("blocks/edge", edge, -33),
    Sound("blocks/level", level, -19),
    Sound("blocks/start", start, -22),
    Sound("blocks/music", meadow.compose, -32),
)
