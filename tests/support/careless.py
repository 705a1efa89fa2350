"""A careless player of the Journey, against which the levels' difficulty is set and checked.

It takes a clear when it sees one, and otherwise puts some piece where it looks snug. It ignores the goals, and never
thinks of the next piece. All its games are played at once, as the columns of one array.
"""

import numpy as np

from arcade.games.jewels.rules.search.beam import FILLED, USED, border_lengths, count, expand, joined
from arcade.games.jewels.rules.search.objectives import ForGoals
from arcade.games.jewels.rules.search.strategies import trays_to_come

NEVER = 999
WHIM = 3.0
"""It misjudges the length of the grid's border by up to this many cell sides."""


class _Glance(ForGoals):
    def worth(self, states):
        return -border_lengths(states[FILLED])


def pieces_needed(game, games, seed):
    """Return how many pieces each of its games of a level took to win, or NEVER."""
    objective, rng = _Glance(game), np.random.default_rng(seed)
    states, needed, placed = objective.start.repeat(games, axis=1), [], 0
    for number, tray in enumerate(trays_to_come(game)):
        pieces = [(slot, piece) for slot, piece in enumerate(tray) if piece]
        if number:
            states[USED] = 0
            objective.deal(states)
        for _ in pieces:
            options = joined([expand(objective, states, slot, piece) for slot, piece in pieces])
            clears = count(options.states[FILLED]) < count(states[FILLED])[options.parents]
            liking = options.worth + np.where(clears, 50, 0) + rng.uniform(0, WHIM, len(clears))
            favourite = np.full(states.shape[1], -np.inf)
            np.maximum.at(favourite, options.parents, liking)
            states = options.states[:, liking == favourite[options.parents]]
            won, placed = objective.won(states), placed + 1
            needed += [placed] * int(won.sum())
            states = np.ascontiguousarray(states[:, ~won])
    return np.array(needed + [NEVER] * (games - len(needed)))


def win_rate(game, games=100, seed=1):
    return float((pieces_needed(game, games, seed) < NEVER).mean())
