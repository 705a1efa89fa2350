"""Which games count for which board, and what the next guest on a public device finds."""

from arcade.core.boards import Board
from arcade.games.jewels.boards import DAILY, ENDLESS
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.save import Save, load_state, save_state
from arcade.stage.requests import Scored


def board_of(game: Round) -> Board:
    return DAILY if game.daily else ENDLESS


def scored(game: Round) -> Scored:
    return Scored(board_of(game), game.score, game.proof, game.seed if game.daily else 0, abandoned=not game.over)


def given_up(game: Round) -> list[Scored]:
    """A game that is left half played still counts, as it does for the best score."""
    return [scored(game)] if game.score and not game.over else []


def scores_so_far(save: Save) -> list[Scored]:
    return [score for mode in load_state(save).both for score in given_up(mode.round)]


def for_next_visitor(save: Save, seed: int) -> Save:
    modes = load_state(save)
    for mode in modes.both:
        if mode.round.score:
            mode.begin_next(seed)
    return save_state(modes)


def with_best(save: Save, board: Board, best: int) -> Save:
    modes = load_state(save)
    if mode := modes.daily if board.is_daily else modes.endless:
        mode.lower_best(best)
    return save_state(modes)
