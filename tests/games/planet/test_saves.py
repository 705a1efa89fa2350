import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.planet.game import GAME
from arcade.games.planet.hud.wording import area_name
from arcade.games.planet.rules import commands
from arcade.games.planet.rules.design.design import FACES, Design, Tool, ToolAction
from arcade.games.planet.rules.design.styles import STYLES
from arcade.games.planet.rules.growth.paths import GIFTS
from arcade.games.planet.rules.growth.wares import WARES, Bulk
from arcade.games.planet.rules.save import SAVE_FORMAT, load_state, save_state
from arcade.games.planet.rules.space.boosts import Booster
from arcade.games.planet.rules.space.finds import FINDS
from arcade.games.planet.rules.step import apply
from arcade.games.planet.rules.systems import prestige
from arcade.games.planet.rules.systems.editing import PRICES
from arcade.games.planet.rules.travel.perks import PERKS
from arcade.games.planet.rules.travel.twists import TWISTS
from arcade.games.planet.view.looks import look_of
from arcade.storage.savefile import SaveFile
from tests.support.files import ROOT
from tests.support.planet import state_in

RELEASED = ROOT / "tests/released/0.1.0"
EXPECTED = json.loads((RELEASED / "expected.json").read_text())


def released(**changes):
    old = json.loads((RELEASED / "data/planet.json").read_text())["state"] | changes
    return SAVE_FORMAT.decode(json.dumps(old).encode(), 1)


def test_seven_prestiges_keep_their_areas_and_colours():
    save = released()
    areas = [each.area for each in (*save.gallery, save)]
    assert [(area_name(area, str), area.land) for area in areas] == [
        (each["name"], each["biome"]) for each in EXPECTED["areas"]
    ]
    assert [area.twists for area in areas[1:]] == [(each["twist"],) for each in EXPECTED["areas"][1:]]
    for area, expected in zip(areas, EXPECTED["areas"], strict=True):
        assert look_of(area, Design()).sea[0] == pytest.approx(expected["sea"], abs=1e-4)


def test_an_old_save_loses_nothing_earns_no_less_and_gets_its_stardust():
    save, before = released(), EXPECTED["owner"]["planet"]
    state = load_state(save)
    assert {FINDS[name].title: count for name, count in state.found.items()} == EXPECTED["finds"]
    assert (state.stage, state.multiplier, state.stardust, len(state.owned)) == (5, 98324, 30, 12)
    assert state.rate >= int(before["rate"])
    assert state.tap_power >= int(before["tap_power"])
    assert GAME.saved_scores.unfinished(save)[0].lineage == 1


def test_a_prestige_that_the_old_rules_offered_is_still_on_offer():
    state = load_state(released(lifetime=str(30 * 200_000**3)))
    assert (prestige.can_travel(state), prestige.next_multiplier(state)) == (True, 200_100)


def reopened(state, folder):
    SaveFile(folder, "planet", SAVE_FORMAT).store(save_state(state))
    return load_state(SaveFile(folder, "planet", SAVE_FORMAT).load().save)


def test_a_prestige_with_20000_old_planets_can_be_read_again(tmp_path):
    styles = {"rings": 2, "moons": 1, "palette": 1}
    old_planet = {"seed": 2**53 - 1, "earned": "25424750955852963", "population": 211, "styles": styles}
    state = load_state(released(gallery=[old_planet] * 20_000, lifetime="1e30"))
    assert len(state.gallery) == 20_000
    apply(state, commands.Travel())
    again = reopened(state, tmp_path)
    assert (again.travels, len(again.gallery), again.first_seed) == (20_001, 20_000, 2**53 - 1)


def test_a_home_system_of_wholly_designed_planets_can_be_read_again(tmp_path):
    state = state_in(gravity=10**30)
    for tool in (Tool(ToolAction.RAISE), Tool(ToolAction.PAINT, "meadow"), Tool(ToolAction.PLACE, "lantern")):
        apply(state, commands.UseTool(tuple(range(FACES)), tool))
    state.gallery = (state.world,) * 100
    apply(state, commands.Travel())
    assert 50 < len(reopened(state, tmp_path).gallery) < 100


TOOLS = [Tool(action) for action in ToolAction if action not in (ToolAction.PAINT, ToolAction.PLACE)]
COMMANDS = st.one_of(
    st.sampled_from(
        [commands.Tap(), commands.CatchComet(), commands.RefundPerks(), commands.Undo(), commands.Rank(1, True)]
    ),
    st.builds(commands.Clock, st.integers(-(10**12), 10**12) | st.integers(0, 10**6)),
    st.builds(commands.Buy, st.sampled_from(list(WARES)), st.sampled_from(list(Bulk))),
    st.builds(commands.BuyBoost, st.sampled_from(list(Booster))),
    st.builds(commands.TakeTwistOffer, st.sampled_from(list(TWISTS))),
    st.builds(commands.PickGift, st.sampled_from(list(GIFTS))),
    st.builds(commands.ClaimGoal, st.integers(0, 2)),
    st.builds(commands.Travel, st.integers(0, 2)),
    st.builds(commands.BuyPerk, st.sampled_from(list(PERKS))),
    st.builds(commands.BuyDesign, st.sampled_from(list(PRICES))),
    st.sampled_from([commands.SetStyle(ornament, style) for ornament, styles in STYLES.items() for style in styles]),
    st.builds(
        commands.UseTool,
        st.tuples(st.integers(0, FACES - 1)),
        st.sampled_from([*TOOLS, Tool(ToolAction.PLACE, "boat")]),
    ),
    st.builds(commands.Rename, st.text(max_size=30)),
)


@given(st.sampled_from([0, 40, 10**6, 10**12, 10**400]), st.lists(COMMANDS, max_size=40))
def test_any_play_stays_in_credit_and_saves_whole(wealth, sequence):
    state = state_in(gravity=wealth, coins=wealth)
    for command in sequence:
        apply(state, command)
        assert min(state.gravity, state.coins, state.stardust) >= 0
        again = load_state(SAVE_FORMAT.decode(msgspec.json.encode(save_state(state))))
        again.undo = state.undo
        assert (again, again.output, again.world) == (state, state.output, state.world)
        assert again.stream.kind_of(again.objects) == state.stream.kind_of(state.objects)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        *(({"gravity": text}, "amount|decimal") for text in ("NaN", "-1", "Infinity", "1e99999999999", "lots", "")),
        ({"gravity": "5"}, "more Gravity"),
        ({"multiplier": "99"}, "below one"),
        ({"design": {"styles": {"rings": "ice"}}}, "not owned"),
        ({"design": {"things": {5: "dragon"}}}, "no thing called"),
        ({"levels": {"attraction": 21}}, "past the top"),
        ({"area": ["x", "swamp", []]}, "no land called"),
        ({"perks": ["luck"]}, "no perk called"),
    ],
)
def test_an_impossible_save_is_damage_with_a_cause(fields, cause):
    with pytest.raises(ValueError, match=cause):
        SAVE_FORMAT.convert(msgspec.to_builtins(save_state(state_in())) | fields)
