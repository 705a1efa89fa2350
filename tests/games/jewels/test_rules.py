import random

import msgspec
import pytest

from arcade.core.rng import Rng
from arcade.games.jewels.boards import BOARD_FOR
from arcade.games.jewels.bot import best_move
from arcade.games.jewels.rules import dealer, modes
from arcade.games.jewels.rules.commands import Mode, Place
from arcade.games.jewels.rules.events import BestBeaten, Cleared, Dealt, Ended, Outcome, Placed, Refused
from arcade.games.jewels.rules.fitting import Search
from arcade.games.jewels.rules.grid import cells_of, mask_of
from arcade.games.jewels.rules.replay import replay
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.save import SAVE_FORMAT, load_state, save_state
from arcade.games.jewels.rules.shapes import FAMILIES
from arcade.games.jewels.rules.state import State
from arcade.games.jewels.rules.step import apply
from tests.support.jewels import GRID, crowded_board, game_at, random_move, without_lines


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


def test_there_are_34_shapes_in_11_families():
    assert [len(family) for family in FAMILIES] == [1, 2, 2, 2, 2, 4, 1, 4, 8, 4, 4]
    assert [len(family[0].cells) for family in FAMILIES] == [1, 2, 3, 4, 5, 3, 4, 4, 4, 4, 5]
    assert len({shape for family in FAMILIES for shape in family}) == 34


def test_the_family_is_drawn_first():
    rng = Rng(3)
    shapes = [piece.shape for _ in range(1100) for piece in dealer.deal_blind(rng, 0, 0)]
    assert all(230 < sum(shape in family for shape in shapes) < 370 for family in FAMILIES)


def test_one_cell_completes_a_row_and_a_column():
    game = game_at(".RRRRRRR" + " S......." * 7, "E", "A")
    placed, cleared = game.play(Place(0, 0, 0))
    assert (placed.points, cleared.points, len(cleared.clear.struck), game.score) == (10, 400, 15, 410)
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
    assert game.play(Place(0, 0, 0))[-1] == Ended(Outcome.NO_ROOM)
    before = game.position
    assert all(game.play(Place(slot, *cell)) == [Refused()] for slot in range(3) for cell in GRID)
    assert (game.position, game.score) == (before, 10)


@pytest.mark.parametrize("move", [(0, 0, 7), (0, 0, -1), (0, 8, 0), (2, 0, 0), (3, 0, 0), (-1, 0, 0), (0, 0, 8)])
def test_a_move_off_the_board_or_from_an_empty_slot_is_refused(move):
    assert game_at("." * 64, "EE", "A").play(Place(*move)) == [Refused()]


def test_every_endless_tray_can_be_placed_whole():
    rng = random.Random(1)
    for seed in range(400):
        cells = crowded_board(rng)
        assert fits_whole(cells, [piece.shape for piece in dealer.deal_fair(Rng(seed), mask_of(cells), 0)])


def test_the_test_solver_and_the_game_solver_agree_and_blind_trays_can_be_unplaceable():
    rng, verdicts = random.Random(2), set()
    for seed in range(60):
        cells, shapes = crowded_board(rng), [piece.shape for piece in dealer.deal_blind(Rng(seed), 0, 0)]
        verdicts.add(verdict := fits_whole(cells, shapes))
        assert (Search().solve(mask_of(cells), dict(enumerate(shapes))) is not None) == verdict
    assert verdicts == {True, False}


def test_at_its_bound_the_dealer_falls_back_to_small_pieces_that_fit(monkeypatch):
    monkeypatch.setattr(dealer, "STEPS_FOR_A_DEAL", 0)
    rng = random.Random(3)
    for seed in range(60):
        cells = crowded_board(rng)
        shapes = [piece.shape for piece in dealer.deal_fair(Rng(seed), mask_of(cells), 0)]
        assert max(len(shape.cells) for shape in shapes) <= 3
        assert fits_whole(cells, shapes)


def test_rules_version_1_deals_the_same_for_ever():
    game, rng = Round.begin(Mode.ENDLESS, 2026, 1), Rng(5)
    while not game.over:
        game.play(rng.pick([Place(slot, *cell) for slot in range(3) for cell in cells_of(game.position.spots(slot))]))
    assert (len(game.moves), game.score, game.rng.state) == (26, 2080, 1120696679701498511)


@pytest.mark.parametrize(
    ("mode", "seed", "ending"),
    [
        (Mode.CLASSIC, 2026, (786, 69810)),
        (Mode.STREAK, 2026, (127, 59380)),
        (Mode.DAILY, 20270101, (30, 2350)),
        (Mode.DUEL, 2026, (30, 990, 1240)),
    ],
)
def test_rules_version_2_deals_and_scores_the_same_for_ever(mode, seed, ending):
    game = Round.begin(mode, seed, 2)
    while not game.over:
        game.play(best_move(game.position))
    assert (len(game.moves), *game.now.scores) == ending


@pytest.mark.parametrize(("mode", "version"), [(mode, each) for mode in Mode for each in modes.VERSIONS[mode]])
def test_a_game_survives_a_save_at_every_move(mode, version):
    rng = random.Random(4)
    for seed in (1, 30, 50, 70, 90):
        straight, state = Round.begin(mode, seed, version), State({mode: Round.begin(mode, seed, version)}, mode)
        while not straight.over:
            move = random_move(straight, rng)
            assert apply(state, move) == straight.play(move)
            state = load_state(SAVE_FORMAT.decode(msgspec.json.encode(save_state(state))))
            assert state.round == straight


@pytest.mark.parametrize(("mode", "version"), BOARD_FOR)
def test_a_replay_allows_and_scores_each_move_as_the_game_does(mode, version):
    rng = random.Random(6)
    for seed in range(4):
        game = Round.begin(mode, seed, version)
        while not game.over and len(game.moves) < 60:
            tried = Place(rng.randint(-1, 3), rng.randint(-1, 8), rng.randint(-1, 8))
            if not game.position.allows(tried):
                with pytest.raises(ValueError, match=f"move {len(game.moves) + 1} is not legal"):
                    replay(mode, seed, version, [*game.moves, tried])
            game.play(best_move(game.position))
            assert replay(mode, **game.proof) == game.score


def test_beating_a_best_is_celebrated_once_and_a_first_game_is_not():
    for to_beat, celebrations in ((15, [False, True, False]), (0, [False] * 3)):
        state = State({Mode.ENDLESS: game_at("." * 64, "E", "A", "R")}, bests={"endless": to_beat})
        state.round.to_beat = to_beat
        assert [BestBeaten() in apply(state, Place(slot, slot, 0)) for slot in range(3)] == celebrations
        assert state.best == 30


def test_a_game_keeps_its_rules_when_a_newer_version_comes(monkeypatch):
    state = State.first(3)
    for _ in range(9):
        apply(state, best_move(state.round.position))
    monkeypatch.setitem(modes.VERSIONS[Mode.ENDLESS], 3, lambda seed: modes.STREAK)
    resumed = load_state(save_state(state)).round
    for _ in range(30):
        resumed.play(best_move(resumed.position))
    assert (resumed.proof["rules"], Round.begin(Mode.ENDLESS, 3).proof["rules"]) == (1, 3)
    assert replay(Mode.ENDLESS, **resumed.proof) == resumed.score
