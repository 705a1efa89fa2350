"""The planet's leaderboard. Play cannot be replayed, so a score need only be one that a planet can hold."""

from arcade.core.boards import Board, Claim, NoProof
from arcade.core.colour import rgb
from arcade.core.language import mark
from arcade.core.schema import require
from arcade.games.planet.rules.amounts import LARGEST, readable


def _judge(claim: Claim[NoProof]) -> None:
    require(1 <= claim.score <= LARGEST, "no planet has that lifetime Gravity")


LIFETIME = Board(
    id="planet",
    title=mark("Planet Evolution"),
    tab=mark("Lifetime Gravity"),
    icon="gravity",
    colours=(rgb(0x1C2B68), rgb(0x0D1438), rgb(0x8FE85A)),
    judge=_judge,
    readable=readable,
    is_running=True,
)
BOARDS = (LIFETIME,)
