"""One press is one action, each pad has its own state, and drift is no player."""

import pytest

from arcade.input.duplicates import DuplicateFilter
from arcade.input.events import MOUSE, ControlMoved, Phase, Pointer

B, START = ("pad", {"button": "b"}), ("pad", {"button": "start"})
A, ESCAPE, ENTER = ("pad", {"button": "a"}), ("key", {"key": "Escape"}), ("key", {"key": "Return"})
OTHER_A, OTHER_START = ("pad", {"button": "a", "id": 1}), ("pad", {"button": "start", "id": 1})
CLICK, TRIGGER = ("mouse", {"button": 1}), ("pad", {"axis": "righttrigger"})

each_order = pytest.mark.parametrize(("order", "frames_apart"), [(1, 0), (-1, 0), (1, 1), (-1, 1)])


def together(player, pair, order, frames_apart):
    for down in (True, False):
        for do, fields in pair[::order]:
            player.do(do, **fields, **({"value": int(down)} if "axis" in fields else {"down": down}))
            if frames_apart:
                player.step()
        player.step(0.05)


def walking(play, **options):
    player = play("blocks", **options)
    player.pad("a")
    player.step(1, fps=10)
    return player


@each_order
@pytest.mark.parametrize("pair", [(START, ESCAPE), (START, OTHER_START)])
def test_the_pause_menu_opens_once_and_closes_once(play, pair, order, frames_apart):
    player = play("planet")
    for scene in ("pause", "planet"):
        together(player, pair, order, frames_apart)
        assert player.scenes[-1] == scene


@each_order
@pytest.mark.parametrize("pair", [(A, ENTER), (A, OTHER_A)])
def test_the_planet_is_tapped_once(play, pair, order, frames_apart):
    player = play("planet")
    together(player, pair, order, frames_apart)
    assert player.game["gravity"] == "1"


@pytest.mark.parametrize("order", [1, -1])
def test_b_with_escape_in_one_frame_is_b(play, order):
    player = walking(play)
    together(player, (B, ESCAPE), order, 0)
    assert (player.scenes[-1], player.game["placed"]) == ("blocks", 1)


@each_order
def test_the_trigger_with_a_click_breaks_one_block(play, order, frames_apart):
    player = walking(play)
    player.set(pitch=-50)
    together(player, (TRIGGER, CLICK), order, frames_apart)
    assert len(player.game["edits"]) == 1


def test_in_a_menu_the_click_that_follows_a_trigger_gets_through():
    duplicates, click = DuplicateFilter(), [Pointer(MOUSE, phase, (0, 0)) for phase in (Phase.DOWN, Phase.UP)]
    duplicates.filter([ControlMoved("pad:righttrigger", 1)], trigger_clicks=False)
    assert duplicates.filter(click, trigger_clicks=False) == click


@pytest.mark.parametrize("held", [{"button": "dpdown", "down": True}, {"axis": "lefty", "value": 1}])
def test_one_pad_does_not_release_what_another_holds(play, held):
    player = walking(play)
    player.do("pad", **held)
    for fields in (held, held | ({"down": False} if "down" in held else {"value": 0}), {"connected": False}):
        player.do("pad", id=1, **fields)
        player.step()
    player.step(0.3)
    before = player.game["position"]
    player.step(0.1)
    assert player.game["position"] != before


def test_a_button_that_is_stuck_on_one_pad_still_works_on_another(play):
    player = play("planet")
    player.do("pad", id=1, button="start", down=True)
    player.step(0.5)
    player.pad("start")
    assert player.scenes[-1] == "planet"


def test_select_on_one_pad_and_start_on_another_do_not_quit(play):
    player = play("planet")
    player.do("pad", id=1, button="back", down=True)
    player.pad("start")
    assert player.app.running


@pytest.mark.parametrize(("drift", "creeps_for"), [(0.24, 0), (0.38, 5)])
def test_a_trembling_stick_is_no_player(play, tmp_path, drift, creeps_for):
    (tmp_path / "kiosk.toml").write_text("idle_seconds = 5")
    player = walking(play, kiosk=True)
    places = []
    for tenth in range(145):
        player.do("pad", axis="leftx", value=drift + 0.03 * (-1) ** tenth)
        player.step(fps=10)
        if tenth in (10 * creeps_for, 130):
            places.append(player.game["position"])
    assert (places[0], player.scenes[-1]) == (places[1], "attract")


def test_the_dead_zone_and_the_swap_of_a_and_b_follow_the_settings(play):
    player = walking(play)
    player.app.context.preferences.change("dead_zone", 50)
    player.app.context.preferences.change("swap_menu_buttons", True)
    player.step()
    before = player.game["position"]
    player.do("pad", axis="lefty", value=0.5)
    player.step(0.3)
    player.pad("b")
    assert (player.game["position"], player.game["placed"]) == (before, 1)
    player.pad("start")
    player.reach("home", "pad")
    player.pad("a")
    assert player.scenes[-1] == "blocks"
    player.pad("start")
    player.reach("home", "pad")
    player.pad("b")
    assert player.scenes == ["launcher"]


@pytest.mark.parametrize(("setting", "shown"), [("auto", "0100100"), ("mouse", "1111110"), ("touch", "0000000")])
def test_the_pointer_shows_only_while_a_mouse_is_in_use(play, setting, shown):
    player = play()
    player.app.context.preferences.change("pointer", setting)
    seen = ""
    for act in (
        lambda: None,
        lambda: player.mouse("move", (3, 3)),
        lambda: player.pad("y"),
        lambda: player.key("Z"),
        lambda: player.mouse("move", (4, 4)),
        lambda: player.tap((3, 3)),
        lambda: (player.mouse("move", (5, 5)), player.step(12, fps=2)),
    ):
        act()
        player.step()
        seen += str(int(player.app.hardware.window.shows_pointer))
    assert seen == shown
