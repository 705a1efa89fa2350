"""The levels, their obstacles, and the searches that solve them."""

import itertools
import random
import statistics

import pytest

from arcade.games.jewels.rules.cells import BOMB, CAGED, CRACKED_ROCK, IVY, OBSTACLES, ROCK
from arcade.games.jewels.rules.commands import ChooseTable, Mode, OpenLevel, Place, TableId, Undo
from arcade.games.jewels.rules.events import Outcome, Refused, TableEarned
from arcade.games.jewels.rules.journey.levels import CHAPTERS, DESIGNS, ruleset_of
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.save import letters_in, load_position, save_position
from arcade.games.jewels.rules.search.beam import FILLED, USED, expand, finish
from arcade.games.jewels.rules.search.objectives import ForGoals
from arcade.games.jewels.rules.search.strategies import planning, play_out, winning_moves
from arcade.games.jewels.rules.state import State
from arcade.games.jewels.rules.step import apply
from tests.support.careless import win_rate
from tests.support.jewels import game_at, random_move

ROCK_LEVEL, IVY_LEVEL = 41, 61


def level(number):
    return Round.begin(Mode.JOURNEY, number)


def test_every_level_is_sound_and_its_solution_earns_three_stars_and_each_table():
    state, earned = State.first(1), []
    for number in range(1, 101):
        assert state.is_open(number)
        assert not state.is_open(number + 1)
        apply(state, OpenLevel(number))
        game = state.round
        assert load_position(save_position(game.position), letters_in(game.ruleset)) == game.position
        assert all(game.goals_left)
        assert sorted(set(game.ruleset.star_limits)) == list(game.ruleset.star_limits)
        happened = [event for move in game.ruleset.solution for event in apply(state, move)]
        assert (number, Refused() in happened, game.outcome, game.stars) == (number, False, Outcome.WON, 3)
        earned += [(number, event.table) for event in happened if isinstance(event, TableEarned)]
    assert earned == [(40, TableId.MARBLE), (60, TableId.SLATE), (80, TableId.BAMBOO), (100, TableId.LAPIS)]
    assert len({design.grid for design in DESIGNS.values()}) == len({design.name for design in DESIGNS.values()}) == 100


def test_each_chapter_teaches_its_element_first_and_has_none_of_a_later_one():
    known = set()
    for chapter, element in zip(CHAPTERS, ("", CAGED, ROCK + CRACKED_ROCK, IVY, BOMB), strict=True):
        known |= set(element)
        assert chapter.designs[0].tip
        assert not element or set(element) & set(chapter.designs[0].grid)
        assert all(set(design.grid) & set(OBSTACLES) <= known for design in chapter.designs)


def test_a_careless_player_wins_less_and_less_with_rests_between():
    rates = [win_rate(level(number), games=40) for number in DESIGNS]
    by_chapter = [statistics.mean(rates[start : start + 20]) for start in range(0, 100, 20)]
    assert min(rates[:10]) > 0.9
    assert statistics.mean(rates[-10:]) < 0.15
    assert by_chapter == sorted(by_chapter, reverse=True)
    assert sum(after > before + 0.2 for before, after in itertools.pairwise(rates)) >= 12


@pytest.mark.parametrize("number", range(5, 101, 5))
def test_three_stars_need_no_knowledge_of_later_trays(number):
    assert finish(play_out(level(number), planning)).stars == 3


def test_stars_go_by_the_pieces_used():
    game = level(1)
    three, two, one = game.ruleset.star_limits
    seen = set()
    for seed in range(30):
        game, rng = level(1), random.Random(seed)
        while not game.over:
            game.play(random_move(game, rng))
        used = game.now.placed
        assert game.stars == (0 if game.outcome is not Outcome.WON else 3 if used <= three else 2 if used <= two else 1)
        assert used <= one
        seen.add(game.stars)
    assert len(seen) >= 3


def test_rock_takes_two_clears_and_a_cage_one():
    game = game_at(".OrRRRRR" + "." * 56, "E", "A", "SSSSS", mode=Mode.JOURNEY, seed=ROCK_LEVEL)
    game.play(Place(0, 0, 0))
    assert game.position.grid[:8] == ".o......"
    game = game_at(".oRRRRRR" + "." * 55 + "R", "E", "A", mode=Mode.JOURNEY, seed=ROCK_LEVEL)
    game.play(Place(0, 0, 0))
    assert (game.position.grid[:8], game.outcome, game.play(Place(1, 3, 3))) == ("........", Outcome.WON, [Refused()])


def test_a_bomb_strikes_around_it_sets_off_the_next_and_never_wraps_round_the_edge():
    game = game_at(".RRRRRRB R....SB. R....O.S" + "." * 40, "E", "A", mode=Mode.JOURNEY, seed=ROCK_LEVEL)
    game.play(Place(0, 0, 0))
    assert game.position.grid[:24] == "........R.......R....o.."


def test_ivy_climbs_with_a_new_tray_unless_it_is_capped_or_would_fill_a_line():
    game = game_at("." * 32 + "RRRRRRR. ..S....V ........ V.V.....", "E", mode=Mode.JOURNEY, seed=IVY_LEVEL)
    game.play(Place(0, 6, 2))
    assert game.position.grid[32:] == "RRRRRRR...S....VV.E.....V.V....."


def test_undo_goes_back_within_the_tray_and_no_further():
    state = State.first(1)
    apply(state, OpenLevel(30))
    start, solution = state.round.now, state.round.ruleset.solution
    for command in (*solution[:2], Undo(), Undo()):
        assert apply(state, command) != [Refused()]
    assert (state.round.now, state.round.moves, apply(state, Undo())) == (start, [], [Refused()])
    for move in solution[:3]:
        apply(state, move)
    assert apply(state, Undo()) == [Refused()]


def test_a_table_must_be_earned_but_high_contrast_is_there_and_holds_in_levels():
    state = State.first(1)
    apply(state, OpenLevel(50))
    assert (apply(state, ChooseTable(TableId.SLATE)), state.table) == ([Refused()], TableId.SLATE)
    apply(state, ChooseTable(TableId.CONTRAST))
    assert state.table is TableId.CONTRAST


@pytest.mark.parametrize("number", [11, 24, 47, 70, 80, 88, 99, 100])
def test_the_search_sees_each_move_as_the_rules_do(number):
    game, rng = level(number), random.Random(number)
    objective = ForGoals(game)
    states = objective.start
    while not game.over:
        move, trays = random_move(game, rng), game.now.trays
        options = expand(objective, states, move.slot, game.position.tray[move.slot])
        states = options.states[:, options.moves == move.slot * 64 + move.row * 8 + move.column]
        game.play(move)
        if game.now.trays > trays:
            states[USED] = 0
            objective.deal(states)
        assert (int(states[FILLED, 0]), objective.won(states)[0]) == (game.position.filled, game.outcome is Outcome.WON)


@pytest.mark.parametrize("number", [8, 33, 52, 75, 91])
def test_hints_lead_to_a_win_from_a_careless_start(number):
    game = level(number)
    game.play(random_move(game, random.Random(1)))
    known = []
    while not game.over:
        known = finish(winning_moves(game, known))
        game.play(known[len(game.moves)])
    assert game.outcome is Outcome.WON


def test_there_is_no_hint_when_the_pieces_left_cannot_win():
    game = level(100)
    game.ruleset = ruleset_of(DESIGNS[100], game.ruleset.pieces[:6])
    assert finish(winning_moves(game, [])) is None
