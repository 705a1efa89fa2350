"""The kit's widgets in a scene of their own, used by each device."""

import random

import numpy as np
import pytest
from msgspec.structs import replace

from arcade.core.geometry import Rect
from arcade.gfx.meshes import box, faceted
from arcade.gfx.models import mesh_model
from arcade.stage.scene import Scene
from arcade.ui.kit import Tab
from arcade.ui.theme import ARCADE_THEME, FACETS, GLASS_AND_STARS, TURF_AND_STONE, WOOD_AND_BRASS
from arcade.ui.widgets import Press
from tests.support.players import WAYS
from tests.support.random_input import random_line

LIST, ROW = Rect(20, 100, 400, 300), Rect(20, 20, 400, 46)


class Sample(Scene):
    name = "sample"

    def __init__(self, services, frame, describe):
        super().__init__(services, frame)
        self.describe, self.pressed = describe, []

    def widgets(self):
        return self.describe(self.kit(ARCADE_THEME))

    def on_press(self, widget):
        self.pressed.append(widget.action)

    def draw_world(self, target):
        target.clear()


@pytest.fixture
def show(play):
    def start(describe):
        player = play(size=(640, 480))
        app = player.app
        app.stack.change(1, app.frame, Sample(app.stack.top.services, app.frame, describe), dissolve=False)
        player.step()
        return player, app.stack.top.pressed

    return start


def buttons(count=1000, press=Press.ON_RELEASE, **options):
    def describe(kit):
        def item(index, rect):
            return replace(kit.button(f"item{index}", rect, str(index), index), press=press)

        return [kit.button("above", ROW, "Above", "above"), kit.scroll_list("list", LIST, count, 46, item, **options)]

    return describe


def shown(player):
    return [int(id[4:]) for id in player.widgets if id.startswith("item")]


def swipe(player, start, by, pause=0.0, pointer="finger"):
    move = getattr(player, pointer)
    move("down", start)
    for n in range(1, 7):
        player.step()
        move("move", (start[0] + by[0] * n / 6, start[1] + by[1] * n / 6))
    player.step(pause)
    move("up", (start[0] + by[0], start[1] + by[1]))
    player.step()


@pytest.mark.parametrize("by", WAYS)
def test_an_item_is_pressed_by_every_device(show, by):
    player, pressed = show(buttons())
    player.press("item3", by)
    assert pressed == [3]


@pytest.mark.parametrize("press", [Press.ON_RELEASE, Press.REPEATING, Press.AT_ONCE])
def test_a_swipe_presses_nothing_and_the_list_coasts_until_it_is_touched(show, press):
    player, pressed = show(buttons(press=press))
    swipe(player, (200, 380), (0, -200))
    released = shown(player)[0]
    player.step(0.2)
    player.tap((200, 250))
    stopped = shown(player)[0]
    player.step(1)
    assert 3 <= released < stopped == shown(player)[0]
    assert pressed == []
    player.tap(f"item{stopped + 2}")
    assert pressed == [stopped + 2]


@pytest.mark.parametrize("pointer", ["finger", "mouse"])
def test_a_drag_that_rests_before_it_lifts_moves_the_list_exactly(show, pointer):
    player, _ = show(buttons())
    before = player.centre("item4")[1]
    swipe(player, (200, 380), (0, -120), pause=0.3, pointer=pointer)
    player.step(1)
    assert player.centre("item4")[1] == before - 120


def test_a_fling_stops_at_the_end(show):
    player, _ = show(buttons(12))
    swipe(player, (200, 390), (0, -280))
    player.step(2)
    assert player.widgets["item11"]["rect"][1::2] == [349, 46]


def test_what_the_wheel_scrolled_out_of_sight_cannot_be_pressed(show):
    player, pressed = show(buttons())
    player.reach("item0")
    player.mouse("move", (200, 200))
    player.do("mouse", wheel=-10)
    player.step(1)
    assert shown(player)[0] == 11
    player.key("Return")
    assert (pressed, player.focused) == ([], "item11")


def test_a_held_key_walks_a_grid_to_its_end_and_back_out(show):
    player, _ = show(buttons(60, across=3))
    player.key("Down", 3)
    assert player.focused == "item57"
    player.key("Up", 3)
    assert player.focused == "above"


def test_a_list_opens_at_an_item_and_pages(show):
    player, _ = show(lambda kit: buttons(start_at=500)(kit)[1:])
    assert (player.focused, shown(player)[0]) == ("item500", 497)
    player.key("PageDown")
    player.step(1)
    assert shown(player)[0] == 502


def test_a_list_with_nothing_to_press_scrolls_by_pad(show):
    def describe(kit):
        rows = kit.scroll_list("list", LIST, 20, 46, lambda n, rect: kit.row(f"item{n}", rect, "Row"))
        return [kit.button("above", ROW, "Above", "above"), rows]

    player, _ = show(describe)
    player.pad("dpdown", 3)
    assert shown(player)[-1] == 19
    player.pad("dpup", 3)
    assert (shown(player)[0], player.focused) == (0, "above")


def test_a_thousand_rows_build_no_more_than_ten(show):
    def builds(count):
        built = []

        def item(kit, index, rect):
            built.append(index)
            return kit.button(f"item{index}", rect, "Row", index)

        player, _ = show(lambda kit: [kit.scroll_list("list", LIST, count, 46, lambda *at: item(kit, *at))])
        swipe(player, (200, 380), (0, -100), pause=0.3)
        return len(built)

    assert builds(1000) == builds(10) > 0


def test_a_list_paints_nothing_outside_itself(show):
    player, _ = show(lambda kit: buttons(start_at=50)(kit)[1:])
    lit_rows = np.flatnonzero(player.picture().any(axis=(1, 2)))
    assert (lit_rows[0], lit_rows[-1]) == (LIST.y, LIST.bottom - 1)


@pytest.mark.parametrize("in_list", [False, True])
def test_a_slider_follows_a_drag_a_tap_and_keys(show, in_list):
    values = [50]

    def describe(kit):
        def slider(index, rect):
            return kit.slider(f"item{index}", rect, "Music", values[-1], range(0, 101, 10), values.append)

        return [kit.scroll_list("list", LIST, 20, 46, slider) if in_list else slider(0, ROW)]

    player, _ = show(describe)
    track = player.app.stack.top.gui.widgets[int(in_list)].adjuster.track
    swipe(player, track.centre, (track.w, 0))
    assert values[-1] == 100
    player.tap((track.x + track.w * 0.2, track.centre[1]))
    player.tap((40, track.centre[1]))
    player.key("Right")
    player.pad("dpleft", 2)
    assert values[-5:] == [20, 30, 20, 10, 0]
    if in_list:
        swipe(player, (track.centre[0], 380), (0, -100))
        assert values[-1] == 0


@pytest.mark.parametrize("by", WAYS)
def test_a_switch_and_a_stepper_change_their_values(show, by):
    now = {"on": False, "size": "s"}

    def describe(kit):
        sizes = {"s": "Small", "m": "Medium"}
        return [
            kit.switch("on", ROW, "Rumble", now["on"], lambda on: now.update(on=on)),
            kit.stepper("size", ROW.moved(0, 60), "Size", now["size"], sizes, lambda size: now.update(size=size)),
        ]

    player, _ = show(describe)
    player.press("on", by)
    player.press("size", by)
    assert [player.widgets[id]["text"] for id in now] == ["Rumble: On", "Size: Medium"]


def test_left_and_right_switch_tabs_and_the_focus_returns_to_the_chosen_one(show):
    chosen = ["a"]

    def describe(kit):
        tabs = [Tab(id, id, lambda id=id: chosen.append(id), id == chosen[-1]) for id in "abc"]
        return [*kit.tabs(ROW, tabs), kit.button("below", LIST, "Below", None)]

    player, _ = show(describe)
    for button in ("dpright", "dpright", "dpdown", "dpup"):
        player.pad(button)
    assert (chosen, player.focused) == (["a", "b", "c"], "c")


def test_hints_follow_the_device(show):
    player, _ = show(lambda kit: kit.hints(ROW))
    assert "hints" not in player.widgets
    player.key("Down")
    assert player.widgets["hints"]["text"] == "Navigate · Enter: Select · Esc: Back"
    player.pad("dpdown")
    assert player.widgets["hints"]["text"] == "Navigate · A: Select · B: Back"


def test_a_model_is_baked_once(show):
    made = []

    def red_cube():
        made.append(1)
        return faceted(box((0, 0, 0), (1, 1, 1)), (1, 0, 0, 1))

    player, _ = show(lambda kit: [kit.card("cube", Rect(0, 0, 200, 240), mesh_model(red_cube), "Cube")])
    for _ in range(3):
        player.step()
        red, green, _ = player.picture()[100, 110]
    assert (len(made), red > 90, green) == (1, True, 0)


def test_materials_differ_in_more_than_colour(show):
    materials = [FACETS, WOOD_AND_BRASS, TURF_AND_STONE, GLASS_AND_STARS]
    themes = [replace(ARCADE_THEME, material=material) for material in materials]
    player, _ = show(lambda kit: replace(kit, theme=themes[0]).panel(LIST, "")[0])
    textures = []
    for _ in materials:
        player.step()
        textures.append(np.diff(player.picture()[110:390, 40:400].mean(axis=2), axis=0).ravel())
        themes.append(themes.pop(0))
    assert np.abs(np.corrcoef(textures) - np.eye(4)).max() < 0.6


def test_random_input_never_breaks_a_list_that_changes_under_it(show):
    rng, now = random.Random(1), {"count": 40, "tab": 0}

    def describe(kit):
        def item(index, rect):
            id, resize = f"item{index}", lambda *_: now.update(count=rng.choice([0, 1, 5, 40]))
            return [
                kit.slider(id, rect, "Slider", 1, range(3), resize),
                kit.switch(id, rect, "Switch", False, resize),
                kit.hold_button(id, rect, "Hold", resize),
                kit.row(id, rect, "Row"),
            ][(index + now["count"]) % 4]

        tabs = [Tab(f"tab{n}", "Tab", lambda n=n: now.update(tab=n, count=40), n == now["tab"]) for n in range(2)]
        across = now["tab"] + 1
        return [*kit.tabs(ROW, tabs), kit.scroll_list(f"list{across}", LIST, now["count"], 46, item, across=across)]

    player, _ = show(describe)
    counts = set()
    for _ in range(900):
        do, fields = random_line(rng, player)
        if do != "resize":
            player.do(do, **(fields | {"seconds": 0} if do == "step" else fields))
        counts.add(now["count"])
    assert (player.scenes[-1], counts) == ("sample", {0, 1, 5, 40})
