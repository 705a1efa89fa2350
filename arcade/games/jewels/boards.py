"""The puzzle's leaderboards. A score counts only if the rules replay to it."""

from functools import partial

from arcade.core.boards import Board, Claim
from arcade.core.colour import rgb
from arcade.core.language import mark
from arcade.core.schema import require
from arcade.games.jewels.rules.round import replay


def _judge(claim: Claim, *, daily: bool) -> None:
    if claim.seed is None or claim.rules is None or claim.moves is None:
        raise ValueError("a puzzle score needs seed, rules and moves")
    score = replay(claim.seed, claim.rules, claim.moves, daily=daily)
    require(score == claim.score, f"these moves score {score}, and not the score that is claimed")


ENDLESS = Board(
    id="jewels",
    title=mark("Jewel Blocks"),
    tab=mark("Endless"),
    icon="endless",
    colours=(rgb(0x53200F), rgb(0x290C07), rgb(0xFFC94F)),
    judge=partial(_judge, daily=False),
)
DAILY = Board(
    id="jewels-daily",
    title=mark("Daily Jewels"),
    tab=mark("Daily"),
    icon="calendar",
    colours=(rgb(0x4A1747), rgb(0x210A26), rgb(0xFFA8DC)),
    judge=partial(_judge, daily=True),
    is_daily=True,
)
BOARDS = (ENDLESS, DAILY)
