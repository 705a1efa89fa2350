"""What the puzzle's moves and saves count for."""

import pytest
from msgspec.structs import replace

from arcade.games.jewels.achievements import ACHIEVEMENTS, RECORDS, reports_for
from arcade.games.jewels.rules.commands import Mode, Place, Rival
from arcade.games.jewels.rules.daily import Day, daily_key
from arcade.games.jewels.rules.round import Round, Stakes
from arcade.games.jewels.rules.save import load_state, save_state
from arcade.games.jewels.rules.search.strategies import greedy_move
from arcade.games.jewels.rules.state import State
from arcade.stage.requests import Result, Tally
from tests.support.jewels import game_at

BLANK = " ........"


def stats(game, move, rival=Rival.PERSON):
    happened = game.play(move)
    return {each.stat: each.amount for each in reports_for(game, rival, happened) if isinstance(each, Tally)}


@pytest.mark.parametrize(
    ("picture", "piece", "expected"),
    [
        (".SSSSSSR" + BLANK * 6 + " R.......", "R", {"lines_at_once": 1}),
        (".RRRRRRR" + BLANK * 7, "R", {"lines_at_once": 1, "pure_lines": 1, "emptied": 1}),
        (".SSSSSSR" + " E......." * 6 + " E......R", "R", {"lines_at_once": 2, "crosses": 1}),
        (" .SSSSSSR" * 4 + BLANK * 3 + " .......R", "R R R R", {"lines_at_once": 4}),
        (
            ".SSSSSSR R.SSSSSR RS.SSSSR RSS.SSSR RSSS.SSR RSSSS.SR RSSSSS.. .......E",
            "R",
            {"lines_at_once": 1, "escapes": 1},
        ),
    ],
)
def test_a_clear_reports_what_was_special_about_it(picture, piece, expected):
    assert stats(game_at(picture, piece, "T"), Place(0, 0, 0)) == expected | {"run": 1}


def test_practice_and_a_game_that_was_set_up_report_nothing():
    for change in ({"stakes": Stakes.PRACTICE}, {"moves": None}):
        assert not stats(replace(game_at(".RRRRRRR" + BLANK * 7, "R", "T"), **change), Place(0, 0, 0))


def test_a_duel_counts_the_first_players_win_and_only_against_the_computer():
    game = Round.begin(Mode.DUEL, 3)
    while not game.over:
        happened = game.play(greedy_move(game.position))
    for scores, rival, expected in (
        ((2, 1), Rival.HARD, {"duels_won", "hard_duels_won"}),
        ((2, 1), Rival.EASY, {"duels_won"}),
        ((1, 1), Rival.HARD, set()),
        ((2, 1), Rival.PERSON, {"shared_duels"}),
    ):
        game.now = replace(game.now, scores=scores)
        *tallies, result = reports_for(game, rival, happened)
        assert ({each.stat for each in tallies}, result) == (expected, Result("duel", scores[0]))


def played_on(days, score):
    state = State.first(1)
    state.days = {day: Day((100, 200, 300), tried=True, on_time=True) for day in days}
    state.bests = {daily_key(day): score for day in days}
    return save_state(state)


def test_a_run_of_days_crosses_the_end_of_a_month_and_stops_at_a_gap():
    proved = RECORDS.proved(played_on([20261227, 20261230, 20261231, 20270101, 20270103], 300))
    assert (proved["days_running"], proved["medals"], proved["golds"]) == (3, 5, 5)


def test_an_import_keeps_the_better_medal_of_each_day():
    merged = load_state(RECORDS.merged(played_on([20261201, 20261202], 300), played_on([20261202, 20261203], 100)))
    assert [merged.medal(day) for day in (20261201, 20261202, 20261203)] == [3, 3, 1]


def test_every_achievement_counts_something_that_is_reported():
    reported = {"lines_at_once", "crosses", "run", "emptied", "escapes", "pure_lines", "multiplier"}
    reported |= {"shared_duels", "duels_won", "hard_duels_won", *RECORDS.proved(played_on([], 0))}
    assert {each.stat for each in ACHIEVEMENTS} == reported
