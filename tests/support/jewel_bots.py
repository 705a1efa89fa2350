"""Plays whole games of Jewel Blocks with the strategies, through the real rules."""

from arcade.games.jewels.achievements import reports_for
from arcade.games.jewels.rules.commands import Mode, Rival
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.search.beam import finish
from arcade.games.jewels.rules.search.rival import rival_move
from arcade.games.jewels.rules.search.strategies import play_out
from arcade.stage.requests import Tally

DAYS = [*range(20270101, 20270132), *range(20270201, 20270220)]
SEEDS = range(50)


def games(mode, strategy):
    """Return a finished game for each of 50 seeds."""
    return [finish(play_out(Round.begin(mode, seed), strategy)) for seed in (DAYS if mode is Mode.DAILY else SEEDS)]


def stats_of(mode, seed, strategy, moves=300):
    """Return the best of each achievement's figure that a bot reaches in one game, or in its first moves."""
    game, best = Round.begin(mode, seed), {}
    while not game.over and game.now.placed < moves:
        for move in finish(strategy(game)):
            for report in reports_for(game, Rival.PERSON, game.play(move)):
                if isinstance(report, Tally):
                    best[report.stat] = max(report.amount, best.get(report.stat, 0))
    return best | {mode.value: game.score}


def duels_won(rival, other, count):
    """Return the share of duels that `rival` wins. The two take turns to begin."""
    wins = 0
    for seed in range(count):
        game, seat = Round.begin(Mode.DUEL, seed), seed % 2
        while not game.over:
            game.play(finish(rival_move(game, rival if game.turn == seat else other)))
        wins += game.now.scores[seat] > game.now.scores[1 - seat]
    return wins / count
