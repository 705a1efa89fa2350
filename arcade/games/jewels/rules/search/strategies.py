"""Ways to play: greedily, or by planning a whole tray. They set the Daily's medals and give the Journey's hints."""

from collections.abc import Callable

from arcade.games.jewels.rules.commands import Mode, Place
from arcade.games.jewels.rules.grid import SIDE, after_clearing, count_full_lines, indices, raggedness
from arcade.games.jewels.rules.position import SLOTS, Position, Tray, tray_of
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.search.beam import Objective, Thinking, beam_search
from arcade.games.jewels.rules.search.objectives import ForGoals, ForPoints, Taste

PLANNING_WIDTH, FORESEEING_WIDTH = 64, 32
HINT_WIDTHS = (32, 192)
"""A hint tries a narrow beam first, because that usually finds a win and answers sooner."""
MEDAL_STEP = 50

FOR_MANY_LINES = Taste(for_a_gem=25, for_a_border=-12, for_room=30, for_a_near_line=0)
FOR_A_STREAK = Taste(for_a_gem=0, for_a_border=-20, for_room=60, for_a_near_line=2, for_multiplier=150)
FOR_THE_LAST_TRAY = Taste(0, 0, 0, 0)

Strategy = Callable[[Round], Thinking[list[Place]]]
"""A strategy gives the next moves of a game that is not over."""


def greedy_move(position: Position) -> Place:
    """Return the move that clears most lines now, and among those the one that leaves the tidiest grid."""
    options = []
    for slot, shape in position.shapes.items():
        for index in indices(position.spots(slot)):
            filled = position.filled | shape.mask << index
            untidiness = raggedness(after_clearing(filled)) - 2 * len(shape.cells)
            options.append((-count_full_lines(filled), untidiness, slot, index))
    _, _, slot, index = min(options)
    return Place(slot, *divmod(index, SIDE))


def greedy(game: Round) -> Thinking[list[Place]]:
    yield
    return [greedy_move(game.position)]


def planning(game: Round) -> Thinking[list[Place]]:
    """Plan the present tray, and see nothing of later ones."""
    plan = yield from beam_search(_objective(game), [game.position.tray], PLANNING_WIDTH)
    return plan.moves


def _objective(game: Round) -> Objective:
    if game.ruleset.goals:
        return ForGoals(game)
    if game.pieces_left == len(game.position.shapes):
        return ForPoints(game, FOR_THE_LAST_TRAY)
    return ForPoints(game, FOR_A_STREAK if game.ruleset.scoring.multiplier_step else FOR_MANY_LINES)


def play_out(game: Round, strategy: Strategy) -> Thinking[Round]:
    while not game.over:
        for move in (yield from strategy(game)):
            game.play(move)
    return game


def foreseeing(game: Round) -> Thinking[list[Place]]:
    """Plan the rest of a Daily as a player can who has seen all its pieces."""
    plan = yield from beam_search(ForPoints(game, FOR_MANY_LINES), trays_to_come(game), FORESEEING_WIDTH)
    return plan.moves


def medal_targets(day: int) -> Thinking[tuple[int, int, int]]:
    """Bronze is greedy play, and gold is a little short of planned play, so each has been reached."""
    low = (yield from play_out(Round.begin(Mode.DAILY, day), greedy)).score
    gold = (yield from play_out(Round.begin(Mode.DAILY, day), planning)).score * 9 // 10
    if gold < low * 4 // 3:  # The planner had bad luck, which must not make gold cheap.
        foreseen = (yield from play_out(Round.begin(Mode.DAILY, day), foreseeing)).score
        gold = max(gold, low, min(foreseen, low * 3 // 2))
    bronze = min(max(low, gold // 2), gold * 3 // 4)
    return _rounded(bronze), _rounded((bronze + gold) // 2), _rounded(gold)


def _rounded(score: int) -> int:
    return score // MEDAL_STEP * MEDAL_STEP


def trays_to_come(game: Round) -> list[Tray]:
    """Return the present tray and all later ones, for a game whose pieces are settled in advance."""
    later = game.ruleset.pieces[game.now.trays * SLOTS :]
    return [game.position.tray, *(tray_of(list(later[n : n + SLOTS])) for n in range(0, len(later), SLOTS))]


def winning_moves(game: Round, known: list[Place]) -> Thinking[list[Place] | None]:
    """Find all the moves of a win that begins as this game has, or None if the search finds none.

    `known` is a win from the level's start, such as an earlier hint. It is kept for as long as the player follows it.
    """
    played = list(game.moves or ())
    for moves in (known, list(game.ruleset.solution)):
        if game.moves is not None and moves[: len(played)] == played and len(moves) > len(played):
            return moves
    objective, trays = ForGoals(game), trays_to_come(game)
    for width in HINT_WIDTHS:
        plan = yield from beam_search(objective, trays, width)
        if plan.wins:
            return played + plan.moves
    return None
