"""The constellation: a branch of perks for each path, and the stardust that lights them."""

import math
from typing import NamedTuple

from arcade.core.language import mark
from arcade.games.planet.rules.bonuses import Bonus, Bonuses
from arcade.games.planet.rules.growth.paths import Path


class Perk(NamedTuple):
    name: str
    title: str
    path: Path
    cost: int
    after: str
    """This perk must be lit first, if it names one."""
    bonuses: Bonuses


STARDUST_A_DOUBLING = 3
COSTS = (1, 2, 3, 4, 6, 9, 12, 13, 15, 16, 18, 19)
PARENTS = (None, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9)
"""Every branch has the same shape: one root, and two arms."""


def _branch(path: Path, *rows: tuple[str, str, Bonuses]) -> tuple[Perk, ...]:
    return tuple(
        Perk(name, title, path, cost, "" if parent is None else rows[parent][0], bonuses)
        for (name, title, bonuses), cost, parent in zip(rows, COSTS, PARENTS, strict=True)
    )


BRANCHES = {
    Path.TAPPING: _branch(
        Path.TAPPING,
        ("firm_touch", mark("Firm touch"), {Bonus.TAP: 25}),
        ("warm_hands", mark("Warm hands"), {Bonus.TAP_START: 15}),
        ("undertow", mark("Undertow"), {Bonus.TAP_PULL: 50}),
        ("downbeat", mark("Downbeat"), {Bonus.STRONG_TAP: 3}),
        ("local_guide", mark("Local guide"), {Bonus.TWIST: 50}),
        ("deep_roots", mark("Deep roots"), {Bonus.TAP_SHARE: 5}),
        ("second_wind", mark("Second wind"), {Bonus.COOL_DOWN: 12}),
        ("heavy_hand", mark("Heavy hand"), {Bonus.TAP: 60}),
        ("old_habits", mark("Old habits"), {Bonus.TAP_START: 45}),
        ("thunderclap", mark("Thunderclap"), {Bonus.STRONG_TAP: 8}),
        ("native", mark("Like a native"), {Bonus.TWIST: 150}),
        ("world_shaker", mark("World shaker"), {Bonus.TAP_SHARE: 20}),
    ),
    Path.RESTING: _branch(
        Path.RESTING,
        ("slow_breath", mark("Slow breath"), {Bonus.RESTING: 40}),
        ("settlers", mark("Settlers"), {Bonus.HEAD_START: 18}),
        ("steward", mark("Steward"), {Bonus.AUTO_UPGRADE: 1}),
        ("long_night", mark("Long night"), {Bonus.ABSENCE: 24}),
        ("architect", mark("Architect"), {Bonus.AUTO_BUILD: 1}),
        ("sweet_dreams", mark("Sweet dreams"), {Bonus.RESTING: 80}),
        ("guilds", mark("Guilds"), {Bonus.STRUCTURES: 40}),
        ("ark", mark("Ark"), {Bonus.HEAD_START: 54}),
        ("golden_age", mark("Golden age"), {Bonus.INCOME: 60}),
        ("hibernation", mark("Hibernation"), {Bonus.ABSENCE: 120}),
        ("clockwork", mark("Clockwork"), {Bonus.STRUCTURES: 100}),
        ("deep_sleep", mark("Deep sleep"), {Bonus.RESTING: 250}),
    ),
    Path.COLLECTING: _branch(
        Path.COLLECTING,
        ("comet_dust", mark("Comet dust"), {Bonus.COMET_PAY: 30}),
        ("wide_orbit", mark("Wide orbit"), {Bonus.PULL: 20}),
        ("long_tails", mark("Long tails"), {Bonus.COMET_STAY: 15}),
        ("haggler", mark("Haggler"), {Bonus.COINS: 50}),
        ("afterglow", mark("Afterglow"), {Bonus.BOOST_LENGTH: 25}),
        ("star_ore", mark("Star ore"), {Bonus.OBJECT_PAY: 50}),
        ("comet_mine", mark("Comet mine"), {Bonus.COMET_PAY: 90}),
        ("curator", mark("Curator"), {Bonus.FIND_BONUS: 50}),
        ("falconer", mark("Falconer"), {Bonus.AUTO_CATCH: 1}),
        ("gravity_well", mark("Gravity well"), {Bonus.PULL: 30}),
        ("great_comet", mark("Great comet"), {Bonus.COMET_PAY: 240}),
        ("star_forge", mark("Star forge"), {Bonus.OBJECT_PAY: 200}),
    ),
}
PERKS = {perk.name: perk for branch in BRANCHES.values() for perk in branch}


def stardust_for(multiplier: int) -> int:
    """All that travel has paid by the time the multiplier is this. So many short trips pay no more than one long."""
    return round(STARDUST_A_DOUBLING * (math.log2(multiplier) - math.log2(100)))
