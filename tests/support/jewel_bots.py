"""Plays whole games of Jewel Blocks with the strategies, through the real rules."""

from arcade.games.jewels.rules.commands import Mode
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.search.beam import finish
from arcade.games.jewels.rules.search.rival import rival_move
from arcade.games.jewels.rules.search.strategies import play_out

DAYS = [*range(20270101, 20270132), *range(20270201, 20270220)]
SEEDS = range(50)


def games(mode, strategy):
    """Return a finished game for each of 50 seeds."""
    return [finish(play_out(Round.begin(mode, seed), strategy)) for seed in (DAYS if mode is Mode.DAILY else SEEDS)]


def duels_won(rival, other, count):
    """Return the share of duels that `rival` wins. The two take turns to begin."""
    wins = 0
    for seed in range(count):
        game, seat = Round.begin(Mode.DUEL, seed), seed % 2
        while not game.over:
            game.play(finish(rival_move(game, rival if game.turn == seat else other)))
        wins += game.now.scores[seat] > game.now.scores[1 - seat]
    return wins / count
