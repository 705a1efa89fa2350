"""A player that buys greedily, through the real rules. The table is tuned against it."""

from collections.abc import Iterator

from arcade.games.planet.rules import messages as m
from arcade.games.planet.rules.economy import offer
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.tuning import Upgrade

TAPS_A_SECOND = 4
WORTHWHILE_GAIN = 2
"""It travels on when that would double its multiplier."""


def moves(state: State) -> Iterator[m.Command]:
    """What it does between two taps. Each command must be obeyed before the next is asked for."""
    yield m.Tap()
    if state.erupting:
        yield m.TapEruption()
    if state.next_multiplier >= WORTHWHILE_GAIN * state.multiplier:
        yield m.Travel()
    while True:
        offers = {upgrade: offer(state, upgrade, 1) for upgrade in Upgrade}
        within_reach = [
            (price, each) for each, (levels, price) in offers.items() if levels and price <= state.balance_for(each)
        ]
        if not within_reach:
            return
        yield m.Buy(min(within_reach)[1])
