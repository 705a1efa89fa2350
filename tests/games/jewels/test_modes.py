"""The rules of Streak, the Daily and the Duel, and their boards."""

from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from arcade.core.rng import Rng
from arcade.games.jewels.boards import BOARD_FOR, DAILY, OPEN_ENDED_DAILY
from arcade.games.jewels.pages.calendar import run_of_days
from arcade.games.jewels.ranking import scored
from arcade.games.jewels.rules.commands import Mode, NewGame, OpenDay, Place, Resume, RetryLastTray
from arcade.games.jewels.rules.daily import Day
from arcade.games.jewels.rules.dealer import deal_growing
from arcade.games.jewels.rules.events import Cleared, Dealt, MultiplierLost, Outcome, Placed, Refused, TrayDiscarded
from arcade.games.jewels.rules.round import Round, Stakes
from arcade.games.jewels.rules.save import load_state, save_state
from arcade.games.jewels.rules.search.beam import finish
from arcade.games.jewels.rules.search.strategies import greedy, greedy_move, medal_targets, play_out
from arcade.games.jewels.rules.shapes import DIAGONAL_2, DIAGONAL_3, LARGE_FAMILIES, LARGE_SQUARE, SLAB
from arcade.games.jewels.rules.state import State
from arcade.games.jewels.rules.step import apply
from tests.support.jewels import CHEQUERED, TODAY, game_at
from tests.support.servers import played

THREE_ROWS_SHORT_OF_ONE = ".RRRRRRR " * 3 + "........" * 4 + ".......R"


def deal(game, *tray):
    game.now = replace(game.now, position=game_at(game.position.grid, *tray).position)


def test_each_clear_is_multiplied_and_then_raises_the_multiplier():
    game = game_at(THREE_ROWS_SHORT_OF_ONE, "E", "A", "T", mode=Mode.STREAK)
    clears = [game.play(Place(slot, slot, 0))[1] for slot in range(3)]
    assert [(clear.points, clear.multiplier) for clear in clears] == [(100, 1), (200, 2), (300, 3)]
    assert (game.score, game.now.multiplier) == (630, (4, 3))


def test_the_multiplier_survives_three_placements_without_a_clear_and_not_a_fourth():
    game, seen = game_at(THREE_ROWS_SHORT_OF_ONE, "E", mode=Mode.STREAK), []
    game.play(Place(0, 0, 0))
    for column in range(4):
        deal(game, "E", "A")
        seen.append((MultiplierLost() in game.play(Place(0, 5, column)), *game.now.multiplier))
    assert seen == [(False, 2, 2), (False, 2, 1), (False, 2, 0), (True, 1, 0)]


@pytest.mark.parametrize(("mode", "score"), [(Mode.STREAK, 2110), (Mode.CLASSIC, 110)])
def test_an_empty_grid_pays_a_bonus_in_streak_alone(mode, score):
    game = game_at(".RRRRRRR" + "." * 56, "E", "A", mode=mode)
    assert (game.play(Place(0, 0, 0))[1].emptied, game.score) == (True, score)


def test_every_ten_trays_of_streak_bring_another_large_family():
    rng, additions = Rng(1), [SLAB, DIAGONAL_2, LARGE_SQUARE, DIAGONAL_3]
    for trays in (0, 9, 10, 19, 20, 30, 40):
        shapes = {piece.shape for _ in range(200) for piece in deal_growing(rng, 0, trays)}
        assert {family for family in LARGE_FAMILIES if shapes & set(family)} == set(additions[: trays // 10])


def test_a_year_of_dailies_can_be_completed():
    openings = set()
    for offset in range(366):
        game = Round.begin(Mode.DAILY, int(f"{date(2026, 12, 25) + timedelta(offset):%Y%m%d}"))
        openings.add(game.position.grid)
        assert game.position.filled.bit_count() >= 16
        for move in game.ruleset.solution:
            game.play(move)
        assert (game.outcome, game.now.placed, game.pieces_left) == (Outcome.WON, 30, 0)
    assert len(openings) == 366


def test_medals_rise_and_greedy_play_seldom_gets_past_bronze():
    medals = []
    for day in range(20270201, 20270221):
        targets = finish(medal_targets(day))
        assert 1000 <= targets[0] < targets[1] < targets[2]
        medals.append(Day(targets).medal_for(finish(play_out(Round.begin(Mode.DAILY, day), greedy)).score))
    assert medals.count(1) >= 12
    assert sum(medal > 1 for medal in medals) <= 2


def move(state, count=1):
    for _ in range(count):
        apply(state, greedy_move(state.round.position))


def test_only_the_first_try_on_the_day_is_ranked():
    state = State.first(1)
    for command, moves, stakes in (
        (Resume(Mode.DAILY, TODAY, 0), 0, Stakes.RANKED),
        (NewGame(Mode.DAILY, TODAY, 0), 1, Stakes.RANKED),
        (OpenDay(TODAY - 1, TODAY), 1, Stakes.UNRANKED),
        (OpenDay(TODAY, TODAY), 1, Stakes.RANKED),
        (NewGame(Mode.DAILY, TODAY, 0), 1, Stakes.UNRANKED),
    ):
        apply(state, command)
        move(state, moves)
        assert state.round.stakes is stakes
        assert bool(scored(state.round)) is (stakes is Stakes.RANKED)
    assert apply(state, OpenDay(TODAY + 1, TODAY)) == [Refused()]


@pytest.mark.parametrize("wrong_day", [TODAY - 1, TODAY + 1, 19700101, 20991231])
def test_a_wrong_clock_erases_no_game_and_no_medal(wrong_day):
    state = State.first(1)
    apply(state, Resume(Mode.DAILY, TODAY, 0))
    state.day.targets = (10, 20, 10_000)
    move(state, 5)
    before = state.round.now
    for _ in range(2):
        apply(state, Resume(Mode.DAILY, wrong_day, 0))
        move(state)
        state = load_state(save_state(state))
        apply(state, Resume(Mode.DAILY, TODAY, 0))
        assert (state.round.now, state.round.stakes, state.medal(TODAY)) == (before, Stakes.RANKED, 2)
    assert [game.now.placed for game in state.waiting_dailies] == [2]


def test_the_run_of_days_crosses_months_and_waits_for_today():
    state = State.first(1)
    state.days = {day: Day(on_time=True) for day in (20280227, 20280228, 20280229, 20280301)} | {
        20280226: Day(tried=True)
    }
    assert [run_of_days(state, today) for today in (20280301, 20280302, 20280303)] == [4, 4, 0]


def test_a_line_scores_for_whoever_closes_it():
    game = game_at("..RRRRRR" + "." * 55 + "R", "E", "A", "T", mode=Mode.DUEL)
    game.play(Place(0, 0, 0))
    assert [type(event) for event in game.play(Place(1, 0, 1))] == [Placed, Cleared]
    assert (game.now.scores, game.turn) == ((10, 110), 0)


def test_a_duel_deals_again_when_nothing_fits_and_lasts_ten_trays():
    game = game_at("".join(CHEQUERED), "E", "AA AA", mode=Mode.DUEL)
    assert game.play(Place(0, 0, 0))[1:] == [TrayDiscarded(), Dealt(2)]
    assert finish(play_out(game, greedy)).now.trays == 10


def test_trying_the_last_tray_again_counts_for_nothing():
    state = State({Mode.ENDLESS: game_at(".RRRRRRR" + "".join(CHEQUERED[1:]), "E", "AAAAA")})
    apply(state, Place(0, 2, 2))
    assert (state.round.over, state.best) == (True, 10)
    apply(state, RetryLastTray())
    apply(state, Place(0, 0, 0))
    assert (state.round.over, state.round.score, state.best, scored(state.round)) == (False, 110, 10, [])


def judged(board, score, **proof):
    return board.judge(board.claim(int(score), proof))


@pytest.mark.parametrize(("rules", "board"), BOARD_FOR.items(), ids=lambda value: getattr(value, "id", ""))
def test_each_board_takes_its_own_games_and_names_the_fault_in_a_forged_one(rules, board):
    fields = {**played(TODAY, 28, rules=rules), "board": board}
    assert judged(**fields) == (TODAY if board.is_daily else None)
    for forgery, cause in (
        ({"score": int(fields["score"]) + 10}, "these moves score"),
        ({"rules": 3 - fields["rules"]}, "not known on this board"),
        ({"moves": [fields["moves"][0], *fields["moves"]]}, "move 2 is not legal"),
        ({"moves": [[0, 0, 0]] * 100_001}, "moves"),
        ({"seed": -1}, "seed"),
    ):
        with pytest.raises(ValueError, match=cause):
            judged(**fields | forgery)


def test_a_daily_has_no_thirty_first_piece_and_the_old_board_is_retired():
    moves = [*Round.begin(Mode.DAILY, TODAY).ruleset.solution, Place(0, 7, 7)]
    with pytest.raises(ValueError, match="move 31 is not legal"):
        judged(DAILY, 1, seed=TODAY, rules=2, moves=moves)
    assert [board for board in BOARD_FOR.values() if board.is_retired] == [OPEN_ENDED_DAILY]
