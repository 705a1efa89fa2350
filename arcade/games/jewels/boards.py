"""The puzzle's leaderboards. A score counts only if the rules replay to it."""

from functools import partial
from typing import Annotated, Any

from msgspec import Meta, Struct

from arcade.core.boards import Board, Claim
from arcade.core.colour import rgb
from arcade.core.drawing import IconSource
from arcade.core.language import mark
from arcade.core.rng import MAX_SEED
from arcade.core.schema import require
from arcade.games.jewels import icons
from arcade.games.jewels.rules.commands import Mode
from arcade.games.jewels.rules.replay import replay

MAX_MOVES = 100_000


class Proof(Struct, frozen=True):
    """A whole game. Each move is [slot, row, column] of the piece's top left corner. Daily's seed is YYYYMMDD."""

    seed: Annotated[int, Meta(ge=0, le=MAX_SEED)]
    rules: Annotated[int, Meta(ge=0, le=1000)]
    moves: Annotated[list[tuple[int, int, int]], Meta(max_length=MAX_MOVES)]


def _judge(board_id: str, claim: Claim[Proof]) -> int | None:
    proof = claim.proof
    modes = [mode for (mode, version), board in BOARD_FOR.items() if (board.id, version) == (board_id, proof.rules)]
    require(modes, f"rules version {proof.rules} is not known on this board")
    score = replay(modes[0], proof.seed, proof.rules, proof.moves)
    require(score == claim.score, f"these moves score {score}, and not the score that is claimed")
    return proof.seed if modes[0] is Mode.DAILY else None


def _board(id: str, title: str, tab: str, icon: IconSource, colours: tuple[int, int, int], **traits: Any) -> Board:
    top, bottom, accent = map(rgb, colours)
    return Board(id, title, tab, icon, (top, bottom, accent), partial(_judge, id), proof_type=Proof, **traits)


ENDLESS = _board("jewels", mark("Jewel Blocks"), mark("Endless"), "endless", (0x53200F, 0x290C07, 0xFFC94F))
CLASSIC = _board(
    "jewels-classic", mark("Classic Jewels"), mark("Classic"), icons.BLOCKS, (0x12464A, 0x082224, 0x8FF0DC)
)
STREAK = _board("jewels-streak", mark("Jewel Streak"), mark("Streak"), "flame", (0x5E1410, 0x2A0706, 0xFF9F5A))
DAILY = _board(
    "jewels-daily30", mark("Daily Jewels"), mark("Daily"), "calendar", (0x1B2366, 0x0A0D2E, 0xA9C4FF), is_daily=True
)
OPEN_ENDED_DAILY = _board(
    "jewels-daily",
    mark("Open-ended Daily"),
    mark("Old Daily"),
    "calendar",
    (0x4A1747, 0x210A26, 0xFFA8DC),
    is_daily=True,
    is_retired=True,
)
"""The first release's Daily is no longer dealt. Its board stays for older arcades, and for games that were in hand."""

BOARD_FOR: dict[tuple[Mode, int], Board] = {
    (Mode.ENDLESS, 1): ENDLESS,
    (Mode.CLASSIC, 2): CLASSIC,
    (Mode.DAILY, 2): DAILY,
    (Mode.STREAK, 2): STREAK,
    (Mode.DAILY, 1): OPEN_ENDED_DAILY,
}
"""The keys are a mode and a version of its rules."""
BOARDS = tuple(dict.fromkeys(BOARD_FOR.values()))
