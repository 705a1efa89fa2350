import numpy as np
import pytest
from pyglm import glm

from arcade.games.planet.rules import commands, events
from arcade.games.planet.rules.design.design import FACES, Tool, ToolAction
from arcade.games.planet.rules.design.styles import Ornament
from arcade.games.planet.rules.design.things import THINGS
from arcade.games.planet.rules.step import apply, unlock_systems
from tests.support.planet import amount, rich, state_in, use
from tests.support.players import WAYS


def design(player):
    return player.game["design"]


def work(player, by):
    """Uses the tool on the middle of the planet."""
    player.step(0.6, fps=10)
    player.press("planet", by)


def choose(player, by, *widgets):
    if by in ("key", "pad") and player.focused == "planet":
        player.key("Tab") if by == "key" else player.pad("rightshoulder")
    elif "tools" in player.widgets:
        player.press("tools", by)
    use(player, by, *widgets)


@pytest.mark.parametrize("by", WAYS)
def test_every_device_shapes_paints_builds_and_undoes_without_earning_or_losing_income(play, by):
    player = rich(play, (800, 600))
    use(player, by, "decoration")
    rate, taps = player.game["rate"], player.app.game.state.tally["tap"]
    for page, tool in (("shape", "raise"), ("paint", "forest"), ("plants", "tree"), ("buildings", "tent")):
        choose(player, by, page, tool)
        work(player, by)
    ((face, height),) = design(player)["heights"].items()
    assert (height, design(player)["paints"], design(player)["things"]) == (1, {face: "forest"}, {face: "tent"})
    {"key": lambda: player.key("Z"), "pad": lambda: player.pad("y")}.get(by, lambda: player.press("undo", by))()
    assert (design(player)["things"], player.game["rate"], player.app.game.state.tally["tap"]) == (
        {face: "tree"},
        rate,
        taps,
    )
    assert design(play("planet"))["things"] == {face: "tree"}


@pytest.mark.parametrize(("size", "by"), [((320, 240), "pad"), ((480, 800), "touch"), ((1280, 800), "mouse")])
def test_a_tool_at_work_has_a_large_planet_a_prompt_and_a_mark_where_it_acts(play, size, by):
    player = rich(play, size)
    use(player, by, "decoration", "flood")
    work(player, by)
    assert player.widgets["planet"]["rect"][2] >= 0.7 * min(size)
    assert ("Aim" in player.widgets["hints"]["text"]) if by == "pad" else ("advice" in player.widgets)
    assert player.app.game._view.aim.faces == tuple(map(int, design(player)["heights"]))
    assert any(
        shape.rect.centre == pytest.approx(player.centre("planet"), abs=1) for shape in player.app.game.effect_shapes()
    )


def test_the_d_pad_aims_and_b_goes_back_to_the_tools_and_then_out(play):
    player = rich(play, (320, 240))
    use(player, "pad", "decoration", "flood")
    for way in ("dpleft", "dpdown"):
        player.pad(way, 0.3)
        work(player, "pad")
    assert (len(design(player)["heights"]), "flood" in player.widgets) == (2, False)
    player.pad("b")
    assert player.focused == "tools"
    player.pad("b")
    assert (player.focused, "flood" in player.widgets) == ("shape", True)
    player.pad("b")
    assert player.focused == "decoration"


def test_designing_stops_the_spin_and_a_drag_turns_without_working(play):
    player = rich(play)
    use(player, "touch", "decoration")
    player.step(2, fps=10)
    spin = player.game["spin"]
    player.step(2, fps=10)
    assert player.game["spin"] == spin
    x, y = player.centre("planet")
    for phase, step in (("down", 0), ("move", 20), ("move", 40), ("up", 40)):
        player.finger(phase, (x + step, y + step))
        player.step()
    player.step(6, fps=10)
    assert (player.game["spin"] > spin + 10, player.game["tilt"] > 30, design(player)) == (True, True, {})


def pinch(player):
    x, y = player.centre("planet")
    for phase, reach in (("down", 20), ("move", 40), ("up", 40)):
        for finger, way in ((1, -1), (2, 1)):
            player.finger(phase, (x + way * reach, y), id=finger)
        player.step()


def wheel(player):
    player.mouse("move", player.centre("planet"))
    player.do("mouse", wheel=3)


@pytest.mark.parametrize("zoom", [pinch, wheel, lambda player: player.key("E", 0.5)])
def test_it_zooms_only_while_designing(play, zoom):
    player, ratios = rich(play), []
    for presses in ((), ("decoration",)):
        use(player, "touch", *presses)
        player.step(1, fps=10)
        zoom(player)
        player.step(1, fps=10)
        ratios.append(2 * player.app.game._view.globe.radius / player.widgets["planet"]["rect"][2])
    assert (ratios[0] == pytest.approx(1, abs=0.02), ratios[1] > 1.3, design(player)) == (True, True, {})


def test_the_wide_brush_works_on_a_patch_and_is_undone_at_once(play):
    player = rich(play)
    use(player, "mouse", "decoration", "flood", "brush")
    work(player, "mouse")
    assert len(design(player)["heights"]) in (12, 13)
    use(player, "mouse", "undo")
    assert design(player) == {}


def test_a_landmark_is_previewed_in_view_and_costs_coins_only_to_unlock(play):
    player = rich(play)
    use(player, "touch", "decoration", "style")
    player.reach("ornament")
    for _ in range(3):
        player.key("Right")
    player.tap("style_lighthouse")
    player.step(2, fps=10)
    globe, coins = player.app.game._view.globe, amount(player, "coins")
    assert (globe.spin * glm.vec3(*globe.props.props["lighthouse"]["place"][0])).z > 0.8
    assert player.game["styles"]["landmark"] == 0
    use(player, "touch", "unlock", "style_plain", "style_lighthouse")
    assert (player.game["styles"]["landmark"], coins - amount(player, "coins")) == (1, 250)


def test_a_name_of_emoji_is_kept_and_drawn(play):
    player = rich(play)
    use(player, "mouse", "decoration", "name")
    player.do("text", text="🪐🌍 ışık")
    player.step()
    use(player, "mouse", "done")
    player.step()
    assert player.game["name"] == "🪐🌍 IŞIK"
    again = play("planet")
    assert (again.game["name"], np.any(again.picture())) == ("🪐🌍 IŞIK", True)


@pytest.mark.parametrize(("setting", "may_reshape"), [("", False), ("design = true", True)])
def test_a_kiosks_visitors_reshape_the_planet_only_if_the_operator_allows(play, tmp_path, setting, may_reshape):
    rich(play).quit()
    (tmp_path / "kiosk").mkdir()
    (tmp_path / "planet.json").replace(tmp_path / "kiosk" / "planet.json")
    (tmp_path / "kiosk.toml").write_text(setting)
    player = play("planet", kiosk=True)
    use(player, "touch", "decoration")
    work(player, "touch")
    assert (bool(design(player)), "name" in player.widgets) == (may_reshape, may_reshape)


def test_things_come_from_coins_areas_and_rare_finds():
    state = state_in(coins=50)
    tools = [Tool(ToolAction.PLACE, name) for name in ("tower", "igloo", "lost_probe")]
    assert [apply(state, commands.UseTool((0,), tool))[0] for tool in tools] == [events.Refused()] * 3
    apply(state, commands.BuyDesign("thing/tower"))
    state.visited.add("frost")
    state.found["lost_probe"] = 1
    for face, tool in enumerate(tools):
        apply(state, commands.UseTool((face, FACES - 1 - face), tool))
    assert (len(state.design.things), state.coins) == (6, 0)
    assert sum(not (thing.land or thing.find) for thing in THINGS.values()) >= 30


def test_a_crown_is_won_only_among_rivals_and_worn_only_by_choice():
    state = state_in(coins=10**6)
    unlock_systems(state)
    assert apply(state, commands.Rank(1, has_rivals=False)) == []
    assert (apply(state, commands.Rank(2, has_rivals=True)), state.design.styles) == ([events.Crowned("silver")], {})
    outcomes = [apply(state, commands.SetStyle(Ornament.CROWN, style))[0] for style in ("gold", "bronze")]
    assert outcomes == [events.Refused(), events.StyleSet()]


def test_the_shoulders_turn_the_pages(play):
    player = rich(play)
    use(player, "pad", "decoration")
    titles = []
    for shoulder in ("rightshoulder", "leftshoulder", "leftshoulder"):
        player.pad(shoulder)
        titles.append(player.widgets["title"]["text"])
    assert titles == ["Design: Paint", "Design: Shape", "Design: Style"]
