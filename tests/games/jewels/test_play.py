import pytest

from arcade.games.jewels.rules.commands import Mode
from arcade.games.jewels.rules.grid import cells_of
from arcade.games.jewels.rules.replay import replay
from arcade.games.jewels.rules.save import SavedPosition, load_position
from tests.support.jewels import CHEQUERED, EMPTY, over_cell, place
from tests.support.players import WAYS


@pytest.mark.parametrize("by", WAYS)
def test_a_whole_game_is_played_and_replays_to_its_score(play, by):
    player = play("jewels")
    while not (game := player.game)["over"]:
        position = load_position(SavedPosition(game["board"], game["dock"]))
        slot = next(slot for slot in range(3) if position.spots(slot))
        spots = cells_of(position.spots(slot))
        place(player, by, slot, spots[len(spots) // 2])
        assert len(player.game["replay"]["moves"]) == len(game["replay"]["moves"]) + 1
    assert replay(Mode.ENDLESS, **game["replay"]) == game["score"] == game["best"] > 0
    assert player.heard().count("jewels/end") == 1

    player.step(1.5)
    player.press("lesson", by)
    player.step(12)
    assert player.heard().count("jewels/drop") == 3
    assert (player.game, player.app.stack.top.gui.focus) == (game, "lesson")
    player.press("again", by)
    assert (player.game["board"], player.game["score"], player.game["best"]) == (EMPTY, 0, game["best"])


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
        "jewels/empty",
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
        {"board": ["O.......", *EMPTY[1:]]},
        {"mode": "blitz"},
        {"mode": ["daily"]},
        {"level": 3},
        {"mode": "classic", "level": 3},
        {"mode": "journey", "level": 0},
        {"mode": "journey", "level": 101},
        {"mode": "journey", "level": "7"},
        {"mode": "streak", "score": -1},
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
