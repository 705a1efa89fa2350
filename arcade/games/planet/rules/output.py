"""What a planet yields, before boosts and twists. It is worked out only when a level or a bonus changes."""

import math
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from arcade.games.planet.rules import tuning
from arcade.games.planet.rules.bonuses import Bonus, Bonuses
from arcade.games.planet.rules.growth.paths import GIFTS
from arcade.games.planet.rules.growth.wares import ATTRACTION, POPULATE, RAISE_PERCENT, STRUCTURES, TAP
from arcade.games.planet.rules.space.finds import FINDS, INCOME_PERCENT, SETS
from arcade.games.planet.rules.travel.perks import PERKS

_RAISED_BY = {ware.raises: ware.name for ware in STRUCTURES if ware.raises}


class Output(NamedTuple):
    bonuses: Bonuses
    income: int
    """The income is in Gravity a second."""
    structure_incomes: Mapping[str, int]
    tap: int
    pull_percent: int
    pull: int
    """The pull on the next object grows by this much each millisecond."""


def collection_percent(found: Iterable[str]) -> int:
    return sum(INCOME_PERCENT[FINDS[name].rarity] for name in found)


def bonuses_of(gifts: Iterable[str], perks: Iterable[str], found: Collection[str], travels: int) -> Bonuses:
    sources = [GIFTS[name].bonuses for name in gifts] + [PERKS[name].bonuses for name in perks]
    sources += [each.bonuses for each in SETS if all(find.name in found for find in each.finds)]
    bonuses = dict.fromkeys(Bonus, 0)
    for source in sources:
        for bonus, amount in source.items():
            bonuses[bonus] += amount
    bonuses[Bonus.INCOME] += collection_percent(found) * (100 + bonuses[Bonus.FIND_BONUS]) // 100
    bonuses[Bonus.INCOME] += tuning.TRICKLE_PERCENT * min(travels, tuning.MAX_TRICKLING_PLANETS)
    return bonuses


def structure_bonus(populate: int) -> int:
    """Returns the percentage that Populate Planet scales every structure by."""
    return 100 + tuning.STRUCTURE_PERCENT_A_LEVEL * populate << populate // tuning.STRUCTURE_BONUS_DOUBLES_EVERY


def output_of(levels: Mapping[str, int], multiplier: int, bonuses: Bonuses, *, attracts: bool) -> Output:
    populate, tap_level = levels[POPULATE.name], levels[TAP.name]
    scale = multiplier * (100 + bonuses[Bonus.INCOME])
    structure_scale = scale * structure_bonus(populate) * (100 + bonuses[Bonus.STRUCTURES]) if populate else 0
    incomes = {}
    for ware in STRUCTURES:
        if count := levels[ware.name]:
            raised = 100 + RAISE_PERCENT * levels.get(_RAISED_BY.get(ware.name, ""), 0)
            incomes[ware.name] = (
                (ware.income * count << count // ware.doubles_every) * raised * structure_scale // 100**5
            )
    income = (populate << populate // POPULATE.doubles_every) * scale // 100**2 + sum(incomes.values())
    early = min(tap_level, tuning.TAP_SHARE_SLOWS_AT)
    share = early * tuning.TAP_SHARE_A_LEVEL + tap_level - early + 10 * bonuses[Bonus.TAP_SHARE]
    tap = (tap_level + 1 << tap_level // TAP.doubles_every) * multiplier // 100 + income * share // 1000
    attraction = 100 + tuning.ATTRACTION_PERCENT_A_LEVEL * levels[ATTRACTION.name]
    pull_percent = attraction * (100 + bonuses[Bonus.PULL]) // 100 if attracts else 0
    pull = math.isqrt(tuning.PULL_A_MILLISECOND**2 * income.bit_length()) * pull_percent // 100
    return Output(bonuses, income, incomes, tap * (100 + bonuses[Bonus.TAP]) // 100, pull_percent, pull)
