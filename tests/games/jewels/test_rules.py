import random

import msgspec
import pytest

from arcade.core.rng import Rng
from arcade.games.jewels.bot import best_move
from arcade.games.jewels.rules import dealer
from arcade.games.jewels.rules.commands import Place
from arcade.games.jewels.rules.events import BestBeaten, Cleared, Dealt, Ended, Placed, Refused
from arcade.games.jewels.rules.grid import cells_of, mask_of
from arcade.games.jewels.rules.round import Position, Round, replay
from arcade.games.jewels.rules.save import SAVE_FORMAT, load_state, save_state
from arcade.games.jewels.rules.shapes import FAMILIES, SHAPES, Piece
from arcade.games.jewels.rules.solver import Search
from arcade.games.jewels.rules.state import ModeState, State
from arcade.games.jewels.rules.step import apply
from tests.support.jewels import GRID, crowded_board, without_lines


def game_at(picture, *dock):
    game = Round.begin(1)
    pieces = [Piece.from_rows(rows.split()) if rows else None for rows in dock]
    game.position = Position("".join(picture.split()), (*pieces, None, None)[:3])
    return game


def fits_whole(cells, shapes):
    """A solver of the test's own, on plain sets."""
    if not shapes:
        return True
    for index, shape in enumerate(shapes):
        for row, column in GRID:
            covered = {(row + down, column + across) for down, across in shape.cells}
            fits = covered <= GRID and not covered & cells
            if fits and fits_whole(without_lines(cells | covered), shapes[:index] + shapes[index + 1 :]):
                return True
    return False


def random_move(game, rng):
    return rng.choice([Place(slot, *cell) for slot in range(3) for cell in cells_of(game.position.spots(slot))])


def test_there_are_34_shapes_in_11_families():
    assert [len(family) for family in FAMILIES] == [1, 2, 2, 2, 2, 4, 1, 4, 8, 4, 4]
    assert [len(family[0].cells) for family in FAMILIES] == [1, 2, 3, 4, 5, 3, 4, 4, 4, 4, 5]
    assert len(SHAPES) == 34


def test_the_family_is_drawn_first():
    rng = Rng(3)
    shapes = [piece.shape for _ in range(1100) for piece in dealer.deal_blind(rng)]
    assert all(230 < sum(shape in family for shape in shapes) < 370 for family in FAMILIES)


def test_one_cell_completes_a_row_and_a_column():
    game = game_at(".RRRRRRR" + " S......." * 7, "E", "A")
    placed, cleared = game.play(Place(0, 0, 0))
    assert (placed.points, cleared.points, len(cleared.gems), game.score) == (10, 400, 15, 410)
    assert game.position.filled == 0


def test_three_lines_score_900():
    game = game_at(".RRRRRRR " * 3 + "........" * 5, "E E E", "A")
    game.play(Place(0, 0, 0))
    assert game.score == 930


def test_the_last_piece_may_fit_only_in_the_row_that_the_move_clears():
    game = game_at(".RRRRRRR" + " .R.R.R.R R.R.R.R." * 3 + " .R.R.R.R", "E", "AAAAA")
    assert [type(event) for event in game.play(Place(0, 0, 0))] == [Placed, Cleared]
    assert not game.over


def test_a_move_resolves_in_order_and_the_dock_refills_only_when_empty():
    game = game_at(".RRRRRRR" + "........" * 7, "E", "A")
    assert [type(event) for event in game.play(Place(1, 5, 5))] == [Placed]
    assert [type(event) for event in game.play(Place(0, 0, 0))] == [Placed, Cleared, Dealt]


def test_the_game_ends_when_no_piece_fits_and_nothing_places_after():
    game = game_at(".R.R.R.R R.R.R.R. " * 4, "E", "AA")
    assert game.play(Place(0, 0, 0))[-1] == Ended()
    before = game.position
    assert all(game.play(Place(slot, *cell)) == [Refused(slot)] for slot in range(3) for cell in GRID)
    assert (game.position, game.score) == (before, 10)


@pytest.mark.parametrize("move", [(0, 0, 7), (0, 0, -1), (0, 8, 0), (2, 0, 0), (3, 0, 0), (-1, 0, 0), (0, 0, 8)])
def test_a_move_off_the_board_or_from_an_empty_slot_is_refused(move):
    assert game_at("." * 64, "EE", "A").play(Place(*move)) == [Refused(move[0])]


def test_every_endless_tray_can_be_placed_whole():
    rng = random.Random(1)
    for seed in range(400):
        cells = crowded_board(rng)
        assert fits_whole(cells, [piece.shape for piece in dealer.deal_fair(Rng(seed), mask_of(cells))])


def test_the_test_solver_and_the_game_solver_agree_and_blind_trays_can_be_unplaceable():
    rng, verdicts = random.Random(2), set()
    for seed in range(60):
        cells, shapes = crowded_board(rng), [piece.shape for piece in dealer.deal_blind(Rng(seed))]
        verdicts.add(verdict := fits_whole(cells, shapes))
        assert (Search().solve(mask_of(cells), dict(enumerate(shapes))) is not None) == verdict
    assert verdicts == {True, False}


def test_at_its_bound_the_dealer_falls_back_to_small_pieces_that_fit(monkeypatch):
    monkeypatch.setattr(dealer, "STEPS_FOR_A_DEAL", 0)
    rng = random.Random(3)
    for seed in range(60):
        cells = crowded_board(rng)
        shapes = [piece.shape for piece in dealer.deal_fair(Rng(seed), mask_of(cells))]
        assert max(len(shape.cells) for shape in shapes) <= 3
        assert fits_whole(cells, shapes)


def test_rules_version_1_deals_the_same_for_ever():
    game, rng = Round.begin(2026), Rng(5)
    while not game.over:
        game.play(rng.pick([Place(slot, *cell) for slot in range(3) for cell in cells_of(game.position.spots(slot))]))
    assert (dealer.RULES_VERSION, len(game.moves), game.score, game.rng.state) == (1, 26, 2080, 1120696679701498511)


@pytest.mark.parametrize("daily", [False, True])
def test_a_game_replays_and_survives_a_save_at_every_move(daily):
    rng = random.Random(4)
    for seed in range(12):
        straight, table = Round.begin(seed, daily=daily), State(ModeState(Round.begin(seed)))
        table.daily_for(seed)
        while not straight.over:
            move = random_move(straight, rng)
            table = load_state(SAVE_FORMAT.decode(msgspec.json.encode(save_state(table))))
            resumed = table.daily if daily else table.endless
            assert apply(resumed, move) == straight.play(move)
            assert resumed.round == straight
        assert replay(seed, dealer.RULES_VERSION, straight.moves, daily=daily) == straight.score


@pytest.mark.parametrize("daily", [False, True])
def test_a_replay_allows_and_scores_each_move_as_the_game_does(daily):
    rng = random.Random(6)
    for seed in range(6):
        game = Round.begin(seed, daily=daily)
        while not game.over and len(game.moves) < 60:
            tried = Place(rng.randint(-1, 3), rng.randint(-1, 8), rng.randint(-1, 8))
            if not game.position.allows(tried):
                with pytest.raises(ValueError, match="not legal"):
                    replay(seed, dealer.RULES_VERSION, [*game.moves, tried], daily=daily)
            game.play(best_move(game.position))
            assert replay(seed, dealer.RULES_VERSION, game.moves, daily=daily) == game.score


def test_a_replay_names_its_illegal_move():
    with pytest.raises(ValueError, match="move 2"):
        replay(1, dealer.RULES_VERSION, [[0, 0, 0], [0, 3, 3]])


def test_daily_trays_do_not_depend_on_how_one_plays():
    trays = []
    for style in range(4):
        game, rng = Round.begin(20261225, daily=True), random.Random(style)
        for _ in range(3):
            game.play(random_move(game, rng))
        trays.append(game.position.tray)
    assert len(set(trays)) == 1


def test_beating_a_best_is_celebrated_once_and_a_first_game_is_not():
    for to_beat, celebrations in ((15, [False, True, False]), (0, [False] * 3)):
        mode = ModeState(game_at("." * 64, "E", "A", "R"), best=to_beat, to_beat=to_beat)
        assert [BestBeaten() in apply(mode, Place(slot, slot, 0)) for slot in range(3)] == celebrations
        assert mode.best == 30


def test_a_game_keeps_its_rules_when_the_version_is_raised(monkeypatch):
    game = Round.begin(3)
    game.play(best_move(game.position))
    monkeypatch.setattr(dealer, "RULES_VERSION", game.rules + 1)
    resumed = load_state(save_state(State(ModeState(game, game.score)))).endless.round
    assert resumed.proof["rules"] == game.rules == Round.begin(3).rules - 1
    assert replay(**resumed.proof) == game.score
