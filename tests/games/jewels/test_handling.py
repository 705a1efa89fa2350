"""How pieces are picked up, moved and put down."""

import calendar
import itertools
import shutil

import pytest

from arcade.core.geometry import Rect
from tests.support.files import FIXTURES
from tests.support.jewels import CHEQUERED, EMPTY, over_cell, place


def filled(player):
    return [
        (row, column)
        for row, line in enumerate(player.game["board"])
        for column, cell in enumerate(line)
        if cell != "."
    ]


def move_tray_left(player):
    for widget in ("modes", "tables", "tray_on_left", "back", "back"):
        player.tap(widget)


@pytest.mark.parametrize(
    ("size", "on_left"), [((1280, 800), False), ((480, 800), False), ((320, 240), False), ((800, 480), True)]
)
def test_a_finger_reaches_every_edge_from_well_inside_the_screen(play, size, on_left):
    player = play("jewels", size)
    if on_left:
        move_tray_left(player)
    for rows, corners in ((["E"], (0, 3, 7)), (["A"] * 5, (0, 3))):
        for row in corners:
            for column in (0, 4, 7):
                player.set(board=EMPTY, dock=[rows, ["R"], None])
                assert 0.05 <= over_cell(player, row, column)[0] / size[0] <= 0.95
                place(player, "touch", 0, (row, column))
                assert filled(player) == [(row + down, column) for down in range(len(rows))]


def test_the_tray_stays_on_the_left_after_a_restart(play):
    move_tray_left(play("jewels"))
    widgets = play("jewels").widgets
    assert widgets["dock0"]["rect"][0] < widgets["board"]["rect"][0] < widgets["score"]["rect"][0]


@pytest.mark.parametrize(("start", "end"), [(690, 672), (620, 604)])
def test_a_piece_that_has_hardly_left_its_place_goes_back(play, start, end):
    player = play("jewels", (480, 800))
    before = player.game
    for phase, y in (("down", start), ("move", end), ("up", end)):
        player.finger(phase, (240, y))
        player.step()
    assert (player.game, player.heard()) == (before, ["jewels/pick", "jewels/back"])


@pytest.mark.parametrize("by", ["tap", "click"])
def test_a_piece_and_then_a_cell_can_be_pressed(play, by):
    player = play("jewels", (480, 800))
    player.set(board=["R.......", *EMPTY[1:]], dock=[["EEE"], ["A"], None])
    press = getattr(player, by)
    press("dock0")
    press(over_cell(player, 0, 0))
    assert (player.game["held"], player.heard()[-1]) == (0, "jewels/invalid")
    press(over_cell(player, 0, 1))
    assert player.game["board"][0] == "REEE...."
    press("dock1")
    press("dock1")
    assert (player.game["held"], player.heard()[-1]) == (None, "jewels/back")


def test_choosing_passes_over_pieces_that_fit_nowhere(play):
    player = play("jewels")
    player.set(board=CHEQUERED, dock=[["E"], ["AA"], ["T"]])
    seen = []
    for _ in range(3):
        player.pad("dpright")
        seen.append(player.focused)
    assert seen == ["dock2", "dock0", "dock2"]


def test_keys_keep_a_piece_that_does_not_fit_jump_to_the_next_fit_and_swap_in_place(play):
    player = play("jewels")
    player.set(board=[*EMPTY[:3], "....RR..", *EMPTY[:4]], dock=[["E"], ["A", "A"], None])
    for key in ("1", "Right", "Return"):
        player.key(key)
    assert (player.game["held"], player.game["ghost"], player.heard()[-1]) == (0, [], "jewels/invalid")
    player.pad("x")
    assert player.game["ghost"] == [[3, 6]]
    player.pad("rightshoulder")
    assert (player.game["held"], player.game["ghost"]) == (1, [[3, 6], [4, 6]])


@pytest.mark.parametrize("size", [(320, 240), (240, 320)])
def test_the_longest_pieces_have_cells_of_14_pixels_and_do_not_touch_on_the_smallest_screens(play, size):
    player = play("jewels", size)
    for tray in ([["RRRRR"]] * 3, [["R"] * 5] * 3, [["R"] * 5, ["R"] * 4, ["R"] * 5], [["R"] * 5, ["RRR"] * 3, None]):
        player.set(board=EMPTY, dock=tray)
        plan, shapes = player.app.game.plan, player.app.game.round.position.shapes
        side = plan.tray_cell(shapes.values())
        assert side >= 14
        rects = [
            plan.tray.around(plan.resting_place(n, s, side), s.width * side, s.height * side) for n, s in shapes.items()
        ]
        assert all(plan.tray.contains(r[:2]) and plan.tray.contains((r.right, r.bottom)) for r in rects)
        assert all(a.right < b.x or b.right < a.x or a.bottom < b.y for a, b in itertools.pairwise(rects))


def test_the_first_move_is_shown_for_the_device_and_never_again(play):
    player = play("jewels")
    player.step(1)
    assert player.app.game.effect_shapes()
    player.pad("a")
    assert player.widgets["banner"]["text"].startswith("Lift a piece")
    assert player.widgets["hints"]["text"] == "A: Lift · Move · A: Place"
    player.pad("a")
    player.app.game.restart()
    player.step(2)
    assert ("banner" in player.widgets, player.app.game.effect_shapes()) == (False, [])


def test_each_kiosk_visitor_is_shown_the_first_move_of_endless(play, tmp_path):
    (tmp_path / "kiosk.toml").write_text("idle_seconds = 20\ngames = jewels")
    (tmp_path / "kiosk").mkdir()
    shutil.copy(FIXTURES / "jewels.v2.json", tmp_path / "kiosk" / "jewels.json")
    player = play("jewels", kiosk=True)
    for _ in range(2):
        assert (player.game["mode"], player.game["score"], "banner" in player.widgets) == ("endless", 0, True)
        place(player, "mouse", 0, (0, 0))
        assert "banner" not in player.widgets
        player.step(40, fps=2)
        assert "attract" in player.scenes
        player.key("Space")
        if player.scenes[-1] != "jewels":
            player.tap("jewels")


@pytest.mark.parametrize("size", [(320, 240), (640, 480), (480, 800)])
def test_the_pictures_of_the_buttons_hide_neither_the_grid_nor_the_tray(play, size):
    player = play("jewels", size)
    player.pad("dpdown")
    prompts, *areas = (Rect(*player.widgets[id]["rect"]) for id in ("hints", "board", "dock0", "dock1", "dock2"))
    assert not any(prompts.overlaps(area.inset(5)) for area in areas)


def test_a_small_page_of_modes_explains_the_one_in_focus(play):
    player = play("jewels", (320, 240))
    player.key("M", 0.3)
    assert player.widgets["blurb"]["text"] == "Relaxed: the pieces can always fit"
    player.pad("dpright")
    assert player.widgets["blurb"]["text"] == "Random pieces, which may not fit"


def test_the_calendar_turns_one_month_at_a_time(play):
    player = play("jewels")
    player.key("M", 0.3)
    player.tap("daily", 0.3)
    months = []
    for button in ["earlier"] * 12 + ["later"] * 12:
        player.tap(button)
        months.append(player.widgets["month"]["text"])
    year = [f"{name} 2026" for name in calendar.month_name[1:]]
    assert months == [*year[-2::-1], "December 2025", *year]
