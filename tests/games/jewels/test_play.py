import pytest

from arcade.games.jewels.rules.grid import cells_of
from arcade.games.jewels.rules.round import replay
from arcade.games.jewels.rules.save import SavedPosition, load_position
from tests.support.jewels import CHEQUERED, over_cell
from tests.support.players import WAYS

EMPTY = ["." * 8] * 8


def cell_size(player):
    return player.widgets["board"]["rect"][2] / 8


def drag_until(player, pointer, slot, wanted):
    """Like a player: aim at the place, then lower the pointer until the ghost is there. It stays on the screen."""
    rows, columns = ([cell[axis] for cell in wanted] for axis in (0, 1))
    x, y = over_cell(player, (min(rows) + max(rows)) / 2, (min(columns) + max(columns)) / 2)
    pointer("down", player.centre(f"dock{slot}"))
    while y < player.app.hardware.window.size[1]:
        pointer("move", (x, y))
        player.step()
        if player.game["ghost"] == wanted:
            return x, y
        y += cell_size(player) / 4
    raise AssertionError(f"{wanted} is out of reach")


def place(player, by, slot, corner):
    position = load_position(SavedPosition(player.game["board"], player.game["dock"]))
    wanted = [list(cell) for cell in cells_of(position.tray[slot].shape.at(corner))]
    if by in ("mouse", "touch"):
        pointer = player.mouse if by == "mouse" else player.finger
        pointer("up", drag_until(player, pointer, slot, wanted))
        player.step()
        return
    press = player.key if by == "key" else player.pad
    up, down, left, right, accept = (
        "Up Down Left Right Return" if by == "key" else "dpup dpdown dpleft dpright a"
    ).split()
    player.reach(f"dock{slot}", by)
    press(accept)
    (row, column), (goal_row, goal_column) = player.game["ghost"][0], wanted[0]
    for name, count in (
        (up, row - goal_row),
        (down, goal_row - row),
        (left, column - goal_column),
        (right, goal_column - column),
    ):
        for _ in range(count):
            press(name)
    assert player.game["ghost"] == wanted
    press(accept)


@pytest.mark.parametrize("by", WAYS)
def test_a_whole_game_is_played_and_replays_to_its_score(play, by):
    player = play("jewels")
    while not (game := player.game)["over"]:
        position = load_position(SavedPosition(game["board"], game["dock"]))
        slot = next(slot for slot in range(3) if position.spots(slot))
        spots = cells_of(position.spots(slot))
        place(player, by, slot, spots[len(spots) // 2])
        assert len(player.game["replay"]["moves"]) == len(game["replay"]["moves"]) + 1
    assert replay(**game["replay"]) == game["score"] == game["best"] > 0
    assert player.heard().count("jewels/end") == 1

    player.step(1.5)
    player.press("lesson", by)
    player.step(12)
    assert player.heard().count("jewels/drop") == 3
    assert (player.game, player.app.stack.top.gui.focus) == (game, "lesson")
    player.press("again", by)
    assert (player.game["board"], player.game["score"], player.game["best"]) == (EMPTY, 0, game["best"])


@pytest.mark.parametrize("size", [(1280, 800), (480, 800), (320, 240), (800, 480)])
def test_a_finger_reaches_every_edge_and_places_the_ghost(play, size):
    player = play("jewels", size)
    for rows, corners in ((["E"], (0, 3, 7)), (["A"] * 5, (0, 3))):
        for row in corners:
            for column in (0, 4, 7):
                player.set(board=EMPTY, dock=[rows, ["R"], None])
                place(player, "touch", 0, (row, column))
                filled = [(r, c) for r in range(8) for c in range(8) if player.game["board"][r][c] != "."]
                assert filled == [(row + down, column) for down in range(len(rows))]


def test_the_piece_floats_above_a_finger_and_not_above_a_mouse(play):
    player = play("jewels", (480, 800))
    player.set(board=EMPTY, dock=[["E"], None, None])
    ghosts = []
    for pointer in (player.mouse, player.finger):
        pointer("down", player.centre("dock0"))
        pointer("move", over_cell(player, 5, 2))
        player.step()
        ghosts.append(player.game["ghost"])
        player.do("focus", on=False)
    assert ghosts == [[[5, 2]], [[3, 2]]]


def test_snapping_forgives_a_near_miss_but_a_taken_cell_buzzes(play):
    player = play("jewels")
    for aim, sounds, score in ((3, ["jewels/invalid"], 0), (3.3, ["jewels/tick", "jewels/drop", 50], 10)):
        player.set(board=[*EMPTY[:3], "...R....", *EMPTY[:4]], dock=[["E"], ["R"], None])
        player.mouse("down", player.centre("dock0"))
        player.step()
        player.heard()
        player.mouse("up", over_cell(player, 3, aim))
        player.step()
        assert (player.heard(), player.game["score"]) == (sounds, score)
    assert player.game["board"][3] == "...RE..."


def test_a_tap_at_the_very_top_of_the_dock_places_nothing(play):
    player = play("jewels", (480, 800))
    x, y, width, _ = player.widgets["dock1"]["rect"]
    player.tap((x + width / 2, y + 1))
    assert (player.game["score"], player.heard()) == (0, ["jewels/pick", "jewels/back"])


@pytest.mark.parametrize("mishap", [("focus", {"on": False}), ("pad", {"connected": False})])
def test_a_held_piece_goes_back_when_focus_or_the_pad_is_lost(play, mishap):
    player = play("jewels")
    before, at = player.game, over_cell(player, 3, 3)
    player.mouse("down", player.centre("dock0"))
    player.mouse("move", at)
    player.step(2)
    player.mouse("move", (at[0] + 3, at[1]))
    player.do(mishap[0], **mishap[1])
    player.mouse("up", at)
    player.step()
    assert player.game == before


def test_a_second_finger_neither_takes_nor_drops_a_piece(play):
    player = play("jewels")
    player.finger("down", player.centre("dock0"))
    player.finger("move", over_cell(player, 6, 3))
    player.step()
    holding = player.game
    player.finger("down", player.centre("dock1"), id=2)
    player.finger("up", over_cell(player, 5, 5), id=2)
    player.key("Return")
    assert player.game == holding


def test_two_drags_within_one_frame_both_count_and_see_the_clear(play):
    player = play("jewels")
    player.set(board=[".RRRRRRR", *EMPTY[1:]], dock=[["E"], ["A"], ["T"]])
    for slot, column in ((0, 0), (1, 4)):
        player.mouse("down", player.centre(f"dock{slot}"))
        player.mouse("up", over_cell(player, 0, column))
    player.step(0.05)
    assert (player.game["board"][0], player.game["score"]) == ("....A...", 120)
    assert [cue for cue in player.heard() if cue not in ("jewels/pick", "jewels/tick")] == [
        "jewels/drop",
        50,
        "jewels/clear1",
        50,
        "jewels/drop",
        50,
    ]


def test_escape_puts_back_before_it_pauses_and_held_keys_repeat(play):
    player = play("jewels")
    player.set(board=EMPTY, dock=[["R"], ["E"], ["A"]])
    player.key("2")
    player.key("Right", 1)
    assert player.game["ghost"] == [[3, 7]]
    player.key("Escape")
    assert (player.game["held"], player.scenes[-1]) == (None, "jewels")
    player.key("Escape")
    assert player.scenes[-1] == "pause"


def test_nothing_places_after_the_end_even_after_a_restart(play):
    play("jewels").set(board=CHEQUERED, dock=[["EE"], None, None], score=70)
    player = play("jewels")
    ended = player.game
    player.mouse("down", player.centre("dock0"))
    player.mouse("up", over_cell(player, 0, 0))
    player.key("1")
    assert player.game == ended
    assert (ended["over"], ended["best"], ended["replay"]) == (True, 70, None)
    assert "jewels/end" not in player.heard()


def test_quitting_with_one_slot_used_keeps_the_gap(play):
    player = play("jewels")
    place(player, "key", 1, (0, 0))
    left = player.game
    assert left["dock"][1] is None
    assert play("jewels", seed=99).game == left


def test_daily_goes_by_the_utc_date_and_leaves_endless_alone(play):
    player = play("jewels")
    place(player, "key", 0, (0, 0))
    endless = player.game

    def switch(mode):
        player.key("Escape")
        player.click(mode)
        return player.game

    assert switch("daily")["replay"] == {"seed": 20261225, "rules": 1, "moves": []}
    place(player, "key", 2, (1, 1))
    daily = player.game
    assert (switch("endless"), switch("daily")) == (endless, daily)
    switch("endless")
    player.key("Escape")
    player.do("clock", shift=12 * 3600)
    player.click("daily")
    assert player.game["replay"] == {"seed": 20261226, "rules": 1, "moves": []}


@pytest.mark.parametrize(
    "fields",
    [
        {"board": EMPTY[1:]},
        {"board": ["RRRRRRRR", *EMPTY[1:]]},
        {"board": ["X.......", *EMPTY[1:]]},
        {"dock": [["R.R"], None, None]},
        {"dock": [["RS"], None, None]},
        {"dock": [["R."], None, None]},
        {"dock": [[], None, None]},
        {"dock": [None] * 3},
        {"board": CHEQUERED, "score": -1},
        {"best": 5},
    ],
)
def test_an_impossible_position_is_refused_whole(play, fields):
    player = play("jewels")
    before = player.game
    assert not player.attempt("set", game=fields)["ok"]
    assert player.game == before


def test_a_full_board_takes_no_more_draw_calls_than_five_gems(play, hardware):
    player, calls = play("jewels"), []
    for board in (["RSEAT...", *EMPTY[1:]], [("RSEATRS." * 2)[n : n + 8] for n in range(8)]):
        player.set(board=board, dock=[["R"], None, None])
        player.step(2)
        player.picture()
        player.set(board=board[::-1])
        player.step(2)
        before = hardware.gpu.draw_calls
        player.picture()
        calls.append(hardware.gpu.draw_calls - before)
    assert calls[0] == calls[1]


def test_repainting_patches_gives_the_picture_that_repainting_all_does(play):
    player = play("jewels")
    player.set(board=["RRRRRRR.", "SS..AA..", *EMPTY[2:]], dock=[["T"], ["EE"], ["A", "A"]])
    for slot, corner in ((1, (7, 6)), (0, (0, 7)), (2, (4, 0))):
        place(player, "mouse", slot, corner)
        for _ in range(8):
            player.step(0.2)
            patched = player.picture()
    for width in (600, 640):
        player.do("resize", width=width, height=400)
        for _ in range(3):
            player.step(0.5)
            player.picture()
    assert (player.picture() == patched).all()


def test_a_first_game_has_a_hint_for_the_device_until_its_first_move(play):
    player = play("jewels")
    player.pad("a")
    assert player.widgets["banner"]["text"].startswith("A lifts")
    player.pad("a")
    player.app.game.restart()
    player.step()
    assert "banner" not in player.widgets
