"""A player that buys greedily, through the real rules. The table is tuned against it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from arcade.games.planet.rules import commands as do
from arcade.games.planet.rules import events as ev
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.step import apply, offer
from arcade.games.planet.rules.tuning import PAID_IN_COINS, Upgrade

TAPS_A_SECOND = 4
WORTHWHILE_GAIN = 2
"""It travels on when that would double its multiplier."""


def moves(state: State) -> Iterator[do.Command]:
    """What it does between two taps. Each command must be obeyed before the next is asked for."""
    yield do.Tap()
    if state.erupting:
        yield do.TapEruption()
    if state.next_multiplier >= WORTHWHILE_GAIN * state.multiplier:
        yield do.Travel()
    while True:
        offers = {upgrade: offer(state, upgrade, 1) for upgrade in Upgrade}
        within_reach = [
            (price, each) for each, (levels, price) in offers.items() if levels and price <= state.balance_for(each)
        ]
        if not within_reach:
            return
        yield do.Buy(min(within_reach)[1])


BEAT = 1000 // TAPS_A_SECOND


@dataclass
class Run:
    state: State = field(default_factory=lambda: State(seed=1, seen=0))
    purchases: list = field(default_factory=list)
    travels: list = field(default_factory=list)
    firsts: dict = field(default_factory=dict)

    def wait(self, seconds):
        self._apply(do.Clock(self.state.seen + round(seconds * 1000)))

    def play(self, seconds, until_travels=None):
        for _ in range(seconds * TAPS_A_SECOND):
            self.wait(BEAT / 1000)
            for command in moves(self.state):
                self._apply(command)
            if len(self.travels) == until_travels:
                break
        return self

    def visit_for_days(self, days, seconds=120):
        for _ in range(3 * days):
            self.play(seconds)
            self.wait(8 * 3600 - seconds)
        return self

    def _apply(self, command):
        for event in apply(self.state, command):
            now = self.state.seen / 1000
            if isinstance(event, ev.Bought) and event.upgrade not in PAID_IN_COINS:
                self.purchases.append(now)
            elif isinstance(event, ev.Travelled):
                self.travels.append((now, self.state.multiplier, self.state.lifetime))
            elif isinstance(event, ev.Evolved | ev.Unlocked):
                self.firsts.setdefault(event, now)
