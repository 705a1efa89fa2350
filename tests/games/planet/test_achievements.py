"""What a planet's save counts for."""

import pytest
from msgspec.structs import replace

from arcade.games.planet.achievements import ACHIEVEMENTS, RECORDS
from arcade.games.planet.rules.design.design import Design
from arcade.games.planet.rules.design.styles import Ornament
from arcade.games.planet.rules.design.things import THINGS
from arcade.games.planet.rules.growth.deeds import Deed
from arcade.games.planet.rules.growth.wares import WARES
from arcade.games.planet.rules.save import save_state
from arcade.games.planet.rules.space.boosts import Booster
from arcade.games.planet.rules.space.finds import FINDS, SETS
from arcade.games.planet.rules.state import new_game
from arcade.games.planet.rules.travel.areas import LANDS, Area
from arcade.games.planet.rules.travel.perks import PERKS

OUTFIT = {Ornament.RINGS: "ice", Ornament.MOONS: "one", Ornament.CLOUDS: "rosy"}
CASES = [
    ({}, ""),
    ({"stage": 2}, "trees by_hand"),
    ({"stage": 4, "levels": {"populate": 1}}, "trees lights hands_off"),
    ({"stage": 6, "levels": {"populate": 1, "tap": 1}}, "trees lights wild"),
    ({"stage": 12, "levels": dict.fromkeys(WARES, 1)}, "trees lights islands builder"),
    ({"tally": {Deed.CATCH: 50}, "boosts": dict.fromkeys(Booster, 1)}, "comet comets boosters"),
    ({"found": {find.name: 1 for find in SETS[0].finds}}, "set"),
    ({"found": dict.fromkeys(FINDS, 1)}, "set legend collection"),
    ({"design": Design("Ada", heights={0: 2, 1: -1})}, "name"),
    ({"design": Design(heights={0: 3} | dict.fromkeys(range(1, 41), -1))}, "peak sea"),
    ({"design": Design(styles=OUTFIT, things=dict(enumerate(THINGS)))}, "planner outfit"),
    ({"gifts": ("drum", "bell", "hammer")}, "devoted"),
    ({"gifts": ("drum", "hourglass", "lodestone")}, "dabbler"),
    ({"travels": 9, "visited": list(LANDS), "area": Area("Veria", "home", ("tides", "digs"))}, "travel tour uncharted"),
    ({"perks": list(PERKS)[1:13]}, "perk"),
    ({"perks": list(PERKS)[:12]}, "perk branch"),
]


@pytest.mark.parametrize(("fields", "expected"), CASES)
def test_a_save_earns_what_it_shows_and_no_more(fields, expected):
    proved = RECORDS.proved(replace(save_state(new_game(1, 0)), **fields))
    assert {each.id for each in ACHIEVEMENTS if proved[each.stat] >= each.goal} == set(expected.split())


def test_those_cases_reach_every_achievement():
    assert {name for _, names in CASES for name in names.split()} == {each.id for each in ACHIEVEMENTS}
