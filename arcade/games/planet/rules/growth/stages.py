"""The stages of evolution."""

from bisect import bisect_right
from typing import NamedTuple

from arcade.core.language import mark


class Stage(NamedTuple):
    name: str
    title: str
    line: str
    milestone: int
    """The Gravity that the first planet must earn to reach it."""


STAGES = (
    Stage("trees", mark("Trees"), mark("Trees take root!"), 100),
    Stage("houses", mark("Houses"), mark("Houses rise, and boats set sail!"), 1_000),
    Stage("towers", mark("Towers"), mark("Towers reach for the sky!"), 40_000),
    Stage("lights", mark("Night lights"), mark("The night side lights up!"), 1_000_000),
    Stage("satellites", mark("Satellites"), mark("Satellites take flight!"), 25_000_000),
    Stage("fields", mark("Fields"), mark("Fields ripen, and balloons drift over them!"), 500_000_000),
    Stage("roads", mark("Roads"), mark("Roads and bridges join the villages!"), 8 * 10**9),
    Stage("aircraft", mark("Aircraft"), mark("Aircraft circle the world!"), 10**11),
    Stage("cities", mark("Cities"), mark("Villages grow into cities!"), 4 * 10**12),
    Stage("launches", mark("Launches"), mark("Rockets climb to the stars!"), 10**14),
    Stage("elevator", mark("Space elevator"), mark("A cable joins the ground to space!"), 2 * 10**15),
    Stage("sky_islands", mark("Sky islands"), mark("Whole gardens lift into the sky!"), 2 * 10**16),
)
STAGE = {stage.name: number for number, stage in enumerate(STAGES, start=1)}
"""The number of each stage. A bare planet is at stage 0."""


def milestone(stage: int, multiplier: int) -> int:
    """Income compounds, so milestones grow with the square of the multiplier, which is in percent."""
    return STAGES[stage - 1].milestone * multiplier**2 // 100**2


def stage_for(earned: int, multiplier: int) -> int:
    return bisect_right(range(1, len(STAGES) + 1), earned, key=lambda stage: milestone(stage, multiplier))
