"""Runs the bot and notes when things happen. `python -m tests.benchmarks.planet_pace` prints the manual's curve."""

from arcade.games.planet.rules.amounts import readable, readable_percent
from tests.support.planet_bots import Run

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
