"""States of Planet Evolution."""

from arcade.games.planet.rules.areas import area
from arcade.games.planet.rules.state import Portrait, State
from arcade.games.planet.rules.tuning import Upgrade

HOUR = 3_600_000
FROST, EMBER, CORAL, CRYSTAL = 1, 2, 3, 4


def state_in(area_number=0, *, gravity=0, coins=0, **levels):
    gallery = [Portrait(1, area(number), 0, 0, (0,) * 6) for number in range(area_number)]
    state = State(
        seed=1,
        seen=0,
        gravity=gravity,
        lifetime=gravity,
        coins=coins,
        coins_earned=coins,
        gallery=gallery,
        area=area(area_number),
    )
    state.levels |= {Upgrade(name): level for name, level in levels.items()}
    return state
