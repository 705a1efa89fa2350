"""Every mode's rules, in every version that was ever released.

A game keeps the version that it was begun under, so an entry here is never changed or removed.
"""

from collections.abc import Callable

from arcade.core.schema import require
from arcade.games.jewels.rules.commands import Mode
from arcade.games.jewels.rules.daily import daily_ruleset
from arcade.games.jewels.rules.dealer import deal_blind, deal_fair, deal_growing
from arcade.games.jewels.rules.journey.levels import level_ruleset
from arcade.games.jewels.rules.points import STREAK_SCORING
from arcade.games.jewels.rules.ruleset import Ruleset, WhenStuck

DUEL_PIECES = 30
OPEN_ENDED_DAILY = Ruleset(deal_blind, best_key="open-ended daily")
ENDLESS = Ruleset(deal_fair, best_key="endless")
CLASSIC = Ruleset(deal_blind, best_key="classic")
STREAK = Ruleset(deal_growing, scoring=STREAK_SCORING, best_key="streak")
DUEL = Ruleset(deal_fair, limit=DUEL_PIECES, players=2, when_stuck=WhenStuck.DEAL_AGAIN)

VERSIONS: dict[Mode, dict[int, Callable[[int], Ruleset]]] = {
    Mode.ENDLESS: {1: lambda seed: ENDLESS},
    Mode.CLASSIC: {2: lambda seed: CLASSIC},
    Mode.JOURNEY: {2: level_ruleset},
    Mode.DAILY: {1: lambda seed: OPEN_ENDED_DAILY, 2: daily_ruleset},
    Mode.STREAK: {2: lambda seed: STREAK},
    Mode.DUEL: {2: lambda seed: DUEL},
}
"""Each entry makes the rules from a seed, which in Daily is the date and in Journey the level's number."""


def newest_version(mode: Mode) -> int:
    return max(VERSIONS[mode])


def ruleset_for(mode: Mode, version: int, seed: int) -> Ruleset:
    """Raise ValueError for a version or a level that does not exist."""
    require(version in VERSIONS[mode], f"rules version {version} is not known")
    return VERSIONS[mode][version](seed)
