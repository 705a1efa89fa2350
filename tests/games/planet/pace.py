"""Runs the bot and notes when things happen. `python -m tests.games.planet.pace` prints the manual's curve."""

from dataclasses import dataclass, field

from arcade.games.planet.rules import messages as m
from arcade.games.planet.rules.amounts import readable, readable_percent
from arcade.games.planet.rules.economy import apply
from arcade.games.planet.rules.state import State
from arcade.games.planet.rules.tuning import PAID_IN_COINS
from tests.games.planet import greedy

BEAT = 1000 // greedy.TAPS_A_SECOND


@dataclass
class Run:
    state: State = field(default_factory=lambda: State(seed=1, seen=0))
    purchases: list = field(default_factory=list)
    travels: list = field(default_factory=list)
    firsts: dict = field(default_factory=dict)

    def wait(self, seconds):
        self._apply(m.Clock(self.state.seen + round(seconds * 1000)))

    def play(self, seconds, until_travels=None):
        for _ in range(seconds * greedy.TAPS_A_SECOND):
            self.wait(BEAT / 1000)
            for command in greedy.moves(self.state):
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
            if isinstance(event, m.Bought) and event.upgrade not in PAID_IN_COINS:
                self.purchases.append(now)
            elif isinstance(event, m.Travelled):
                self.travels.append((now, self.state.multiplier, self.state.lifetime))
            elif isinstance(event, m.Evolved | m.Unlocked):
                self.firsts.setdefault(event, now)


if __name__ == "__main__":
    steady = Run().play(8 * 3600, until_travels=6)
    early = [when for when in steady.purchases if when <= 1800]
    print(f"first purchase {early[0]} s; longest wait {max(b - a for a, b in zip(early, early[1:], strict=False))} s")  # noqa: RUF007
    for event, when in steady.firsts.items():
        print(f"{when / 60:6.1f} min  {event}")
    for run, scale, unit in ((steady, 60, "min"), (Run().visit_for_days(7), 86400, "days")):
        for when, multiplier, lifetime in run.travels:
            print(f"{when / scale:6.1f} {unit}  prestige to ×{readable_percent(multiplier)} at {readable(lifetime)}")
        print("coins earned:", readable(run.state.coins_earned), dict(run.state.levels))
