"""What the menu and the panels show, and how few presses they need."""

import pytest

from arcade.games.planet.hud import bar
from arcade.games.planet.hud.hud import MENU
from arcade.games.planet.rules.systems.prestige import destinations
from arcade.games.planet.rules.travel.perks import BRANCHES
from arcade.ui.shapes import Box
from tests.support.planet import rich, travel, use


@pytest.mark.parametrize("size", [(320, 240), (480, 800)])
def test_a_menu_button_keeps_its_place_as_others_arrive(play, size):
    player = play("planet", size)
    player.set(earned="50000")
    player.step()
    place = player.widgets["structures"]["rect"]
    player.set(earned="1e12", coins="1e6", populate_level=30)
    player.step()
    assert (player.widgets["structures"]["rect"], "worlds" in player.widgets) == (place, True)


def test_a_button_and_its_panel_have_one_name_and_only_one_dot_is_red(play):
    player = rich(play)
    shapes = [shape for widget in player.app.widgets() for shape in widget.face]
    assert sum(isinstance(shape, Box) and shape.colour == bar.LOUD_DOT.colour for shape in shapes) == 1
    travel(player, "touch")
    for system, _ in MENU:
        name = player.widgets[system]["text"]
        player.tap(system)
        assert player.widgets["title"]["text"].partition(":")[0] == name
        player.tap("close")


def test_a_gift_and_a_destination_are_all_in_view_and_lead_straight_to_their_button(play):
    player = rich(play, (320, 240))
    use(player, "pad", "paths")
    for button in ("dpdown", "a", "a"):
        player.pad(button)
    assert player.game["paths"] == ["sundial"]
    use(player, "pad", "worlds")
    assert len({tuple(player.widgets[f"destination{index}"]["rect"][1::2]) for index in range(3)}) == 1
    for button in ("dpright", "a", "a"):
        player.pad(button)
    assert player.widgets["title"]["text"] == "To Ember reach?"
    assert "levels, structures and gifts are left behind" in player.widgets["lost"]["text"]


@pytest.mark.parametrize("size", [(320, 240), (1280, 800)])
def test_the_d_pad_leads_to_every_star_and_names_it_and_a_lights_it(play, size):
    player = rich(play, size)
    travel(player, "touch")
    use(player, "pad", "constellation")
    player.pad("a")
    assert player.game["perks"] == ["firm_touch"]
    gui = player.app.game.gui
    for path, branch in BRANCHES.items():
        use(player, "pad", path)
        player.pad("dpdown")
        titles, reached = {perk.name: perk.title for perk in branch}, [player.focused]
        for start in reached:
            for way in ("dpleft", "dpright", "dpup", "dpdown"):
                gui.focus = start
                player.pad(way)
                if gui.focus in titles and gui.focus not in reached:
                    reached.append(gui.focus)
                    assert player.widgets["perk"]["text"] == titles[gui.focus]
        assert set(reached) == set(titles)


def test_a_short_home_system_leaves_most_of_an_upright_screen_to_its_planets(play):
    player = rich(play, (480, 800))
    travel(player, "touch")
    use(player, "touch", "worlds", "gallery")
    assert player.widgets["panel"]["rect"][3] < 800 / 3


def test_the_d_pad_leads_from_the_destinations_to_the_home_system(play):
    player = rich(play, (320, 240))
    travel(player, "touch")
    use(player, "pad", "worlds")
    for button in ("dpdown", "dpright", "a"):
        player.pad(button)
    assert player.widgets["title"]["text"] == "Home system"


def test_a_pad_reaches_every_button_of_the_design_toolbar_and_returns_to_the_planet(play):
    player = rich(play, (320, 240))
    use(player, "pad", "decoration", "raise")
    for button in ("a", "b"):
        player.pad(button)
    reached = [player.focused]
    for _ in range(5):
        player.pad("dpdown")
        reached.append(player.focused)
    assert reached == ["tools", "undo", "zoom_out", "zoom_in", "brush", "close"]
    player.pad("dpleft")
    assert player.focused == "planet"
    for button in ("b", "b"):
        player.pad(button)
    assert player.focused == "shape"


def test_a_structure_says_why_it_earns_nothing_before_the_first_populate(play):
    player = play("planet", (320, 240))
    player.set(earned="50000")
    player.step()
    player.tap("structures")
    assert "Needs Populate Planet" in player.widgets["farm"]["text"]


def test_travel_previews_its_first_destination_at_once_and_says_what_is_missing(play):
    player = rich(play)
    travel(player, "touch")
    player.tap("worlds")
    player.step(0.2, fps=10)
    scene = player.app.game
    assert scene._view.globe.world.area == destinations(scene.state)[0].area
    assert player.widgets["lifetime"]["text"].endswith("more Gravity to travel")


def test_the_collection_names_the_find_in_focus(play):
    player = rich(play, (320, 240))
    use(player, "pad", "objects", "collection")
    player.pad("dpright")
    assert player.widgets["detail"]["text"].startswith("Uncommon · ")


@pytest.mark.parametrize("panel", ["structures", "decoration"])
def test_an_upright_screen_keeps_the_planet_in_the_middle_and_can_pause_over_a_panel(play, panel):
    player = rich(play, (480, 800))
    player.tap(panel)
    player.step(1, fps=5)
    assert player.centre("planet")[0] == pytest.approx(240, abs=1)
    player.tap("pause")
    assert player.scenes[-1] == "pause"


def test_a_comet_leaves_the_gift_its_place_and_keeps_below_the_rate(play):
    player = rich(play, (320, 240))
    place = player.widgets["paths"]["rect"]
    while "comet" not in player.widgets:
        player.step(2, fps=1)
    while "comet" in (shown := player.widgets):
        assert shown["paths"]["rect"] == place
        assert shown["comet"]["rect"][1] >= sum(shown["rate"]["rect"][1::2])
        player.step(1, fps=1)


def test_a_prompt_beside_a_panel_leaves_the_hints_in_view(play):
    player = rich(play, (320, 240))
    player.step(180, fps=1)
    use(player, "pad", "boosters")
    assert {"seize", "hints"} <= player.widgets.keys()
