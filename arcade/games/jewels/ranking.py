"""Which games count for which board, and what the next guest on a public device finds."""

from collections.abc import Iterable

from arcade.core.boards import Board
from arcade.games.jewels.boards import BOARD_FOR
from arcade.games.jewels.rules.commands import Mode, NewGame
from arcade.games.jewels.rules.daily import Day
from arcade.games.jewels.rules.modes import ruleset_for
from arcade.games.jewels.rules.round import Round, Stakes
from arcade.games.jewels.rules.save import Save, load_state, save_state
from arcade.games.jewels.rules.state import State
from arcade.games.jewels.rules.step import apply
from arcade.stage.requests import Scored


def board_of(game: Round) -> Board | None:
    return BOARD_FOR.get((game.mode, game.version))


def is_ranked(game: Round) -> bool:
    return game.stakes is Stakes.RANKED and board_of(game) is not None


def scored(game: Round) -> list[Scored]:
    board = board_of(game)
    if board is None or not is_ranked(game):
        return []
    return [Scored(board, game.score, game.proof, game.day, abandoned=not game.over)]


def _so_far(games: Iterable[Round]) -> list[Scored]:
    return [score for game in games if game.in_progress for score in scored(game)]


def given_up(before: Iterable[Round], state: State) -> list[Scored]:
    """A game that is dropped half played still counts, as it does for the best score."""
    kept = {id(game) for game in state.games_in_hand}
    return _so_far(game for game in before if id(game) not in kept)


def unfinished_scores(save: Save) -> list[Scored]:
    return _so_far(load_state(save).games_in_hand)


def for_next_visitor(save: Save, seed: int) -> Save:
    """A guest starts as a new player does. The device keeps its best scores, and the Daily's targets."""
    old = load_state(save)
    days = {date: Day(day.targets) for date, day in old.days.items()}
    endless: dict[Mode, Round] = {mode: game for mode, game in old.games.items() if mode is Mode.ENDLESS}
    state = State(endless, bests=old.bests, days=days)
    if not endless or state.round.score:
        apply(state, NewGame(Mode.ENDLESS, 0, seed))
    return save_state(state)


def with_best(save: Save, board: Board, best: int) -> Save:
    """A game in hand begins again if it stands higher than the lowered best."""
    state = load_state(save)
    latest_day = max(state.days, default=0)
    keys = [ruleset_for(*rules, latest_day).best_key for rules, each in BOARD_FOR.items() if each is board]
    for key in keys:
        if key in state.bests:
            state.bests[key] = min(state.bests[key], best)
    state.waiting_dailies = [
        game for game in state.waiting_dailies if game.ruleset.best_key not in keys or game.score <= best
    ]
    for game in state.games_in_hand:
        if game.ruleset.best_key in keys:
            game.to_beat = min(game.to_beat, best)
            if game.score > best:
                again = state.games[game.mode] = Round.begin(game.mode, game.seed, game.version)
                again.stakes, again.to_beat = game.stakes, state.bests.get(game.ruleset.best_key, 0)
    return save_state(state)
