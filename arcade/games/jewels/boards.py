"""The puzzle's leaderboards. A score counts only if the rules replay to it."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from arcade.core.boards import Board, Claim
from arcade.core.colour import rgb
from arcade.core.language import mark
from arcade.core.rng import MAX_SEED
from arcade.core.schema import require
from arcade.games.jewels.rules.round import replay

MAX_MOVES = 100_000


class Proof(Struct, frozen=True):
    """A whole game. Each move is [slot, row, column] of the piece's top left corner. Daily's seed is YYYYMMDD."""

    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    rules: Annotated[int, Meta(ge=0, le=1000)]
    moves: Annotated[list[tuple[int, int, int]], Meta(max_length=MAX_MOVES)]


def _judge(claim: Claim[Proof], *, daily: bool) -> int | None:
    proof = claim.proof
    score = replay(proof.seed, proof.rules, proof.moves, daily=daily)
    require(score == claim.score, f"these moves score {score}, and not the score that is claimed")
    return proof.seed if daily else None


ENDLESS = Board(
    id="jewels",
    title=mark("Jewel Blocks"),
    tab=mark("Endless"),
    icon="endless",
    colours=(rgb(0x53200F), rgb(0x290C07), rgb(0xFFC94F)),
    judge=partial(_judge, daily=False),
    proof_type=Proof,
)
DAILY = Board(
    id="jewels-daily",
    title=mark("Daily Jewels"),
    tab=mark("Daily"),
    icon="calendar",
    colours=(rgb(0x4A1747), rgb(0x210A26), rgb(0xFFA8DC)),
    judge=partial(_judge, daily=True),
    proof_type=Proof,
    is_daily=True,
)
BOARDS = (ENDLESS, DAILY)
