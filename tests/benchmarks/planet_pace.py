"""Runs Planet Evolution's bots, prints the manual's figures and draws its curves. The arguments are seeds."""

import math
import sys

from arcade.games.planet.rules.growth.paths import Path
from arcade.games.planet.rules.tuning import HOUR, MINUTE, SECOND
from tests.support.files import ROOT
from tests.support.planet_bots import OWN_PATHS, VISITOR, Run, gravity_of_style

DAY = 24 * HOUR
CURVES = ROOT / "docs/pictures/planet-pace.svg"
KINDS = {
    "system": "#444",
    "stage": "#2f9e3f",
    "structure": "#d9772a",
    "area": "#2a7fe8",
    "find": "#c9a227",
    "perk": "#9a5cff",
}
WIDTH, HEIGHT, MARGIN = 400, 200, 46


def report(seed):
    strong, visitor = Run(seed=seed).play(12 * HOUR), Run(VISITOR, seed).visit(90)
    trees, houses = (strong.firsts["stage", stage] / SECOND for stage in (1, 2))
    print(
        f"Seed {seed}: a purchase at {strong.purchases[0] / SECOND:.0f} s, "
        f"trees at {trees:.0f} s, houses at {houses:.0f} s"
    )
    print(f"  The multiplier can first be doubled at {strong.travels[0][0] / MINUTE:.0f} min")
    for end in (30 * MINUTE, 3 * HOUR, 12 * HOUR):
        wait, start = strong.longest_wait(0, end, leaving_out=["generated"])
        print(f"  Longest wait up to minute {end // MINUTE}: {wait / MINUTE:.1f} min, from {start / MINUTE:.0f}")
    print("  Boosters are on for", ", ".join(f"{time / strong.state.seen:.0%}" for time in strong.boosted.values()))
    print(f"  The visitor's days without a first: {visitor.days_without_a_first(30)}", end="; ")
    print(f"not counting generated areas: {visitor.days_without_a_first(30, ['generated'])}")
    for style, own in OWN_PATHS.items():
        earned = {path: gravity_of_style(style, path, time=HOUR // 2, seed=seed) for path in Path}
        print(f"  The {style} earns {min(earned[own] / earned[path] for path in Path if path is not own):.1f}x")
    return strong, visitor


def chart(run, left, title, step, unit):
    """Lifetime Gravity on a logarithmic scale, over a row of ticks for each kind of first."""
    end, top = run.state.seen, 6 * math.ceil(math.log10(run.state.lifetime) / 6)

    def x(time):
        return f"{left + WIDTH * time / end:.1f}"

    def y(power):
        return f"{30 + HEIGHT * (1 - power / top):.1f}"

    yield f'<text x="{left}" y="18" font-weight="bold">{title}</text>'
    for power in range(0, top + 1, 6):
        yield f'<path d="M{left} {y(power)}h{WIDTH}" stroke="#ddd"/>'
        yield f'<text x="{left - 4}" y="{y(power)}" text-anchor="end">1e{power}</text>'
    for time in range(0, end + 1, step):
        yield f'<text x="{x(time)}" y="{HEIGHT + 44}" text-anchor="middle">{time // unit}</text>'
    points = " ".join(f"{x(time)},{y(math.log10(lifetime))}" for time, lifetime in run.curve[::12])
    yield f'<polyline points="{points}" fill="none" stroke="#1c2b68" stroke-width="2"/>'
    for row, (kind, colour) in enumerate(KINDS.items()):
        ticks = "".join(
            f"M{x(time)} {HEIGHT + 54 + 14 * row}v10" for (each, _), time in run.firsts.items() if each == kind
        )
        yield f'<path d="{ticks}" stroke="{colour}" stroke-width="1.5"/>'
        yield f'<text x="{left - 4}" y="{HEIGHT + 63 + 14 * row}" text-anchor="end" fill="{colour}">{kind}</text>'


def draw(strong, visitor):
    parts = [
        *chart(strong, MARGIN + 10, "Strong player: lifetime Gravity and firsts, by hour", 2 * HOUR, HOUR),
        *chart(visitor, 3 * MARGIN + WIDTH, "Three two-minute visits a day, by day", 5 * DAY, DAY),
    ]
    size = f'width="{2 * WIDTH + 4 * MARGIN}" height="{HEIGHT + 145}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="11">'
    CURVES.write_text("\n".join([head, f'<rect {size} fill="#fff"/>', *parts, "</svg>\n"]))


if __name__ == "__main__":
    runs = [report(int(seed)) for seed in sys.argv[1:] or ["1"]]
    draw(*runs[0])
