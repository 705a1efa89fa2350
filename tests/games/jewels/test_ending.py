"""The end of a game, and the words that celebrate a move."""

import pytest
from msgspec.structs import replace

from arcade.games.jewels.ending import Ending
from arcade.games.jewels.rules.commands import Mode, Rival
from arcade.games.jewels.rules.round import Round
from arcade.games.jewels.rules.state import State
from arcade.ui.shapes import Picture, Text
from tests.support.jewels import CHEQUERED, EMPTY, place


def lose(player, score, best=0):
    player.set(score=best)
    player.app.game.restart()
    player.set(board=CHEQUERED, dock=[["T"], ["EE", "EE"], None], score=score)
    player.heard()
    player.key("1")
    player.key("Return")


def cheers(player):
    return [shape.text for shape in player.app.game.effect_shapes() if isinstance(shape, Text)]


def test_a_record_on_the_last_move_is_cheered_after_the_gong_on_a_card_that_says_it_ended(play):
    player = play("jewels")
    lose(player, 500, best=500)
    player.step(0.8)
    assert ("card" in player.widgets, player.heard()[-1]) == (False, "jewels/end")
    player.step(0.5)
    assert (int(player.widgets["final"]["text"]) < 510, player.heard()) == (True, [])
    player.step(1.2)
    texts = [player.widgets[id]["text"] for id in ("ending", "final", "record")]
    assert (texts, player.heard(), cheers(player)) == (["No room left", "510", "A new best!"], ["jewels/best"], [])

    player = play("jewels")
    assert (player.game["over"], "card" in player.widgets) == (True, False)
    player.key("Return")
    assert (player.game["over"], player.game["best"]) == (False, 510)


def test_the_card_gives_the_distance_to_the_record(play):
    player = play("jewels")
    lose(player, 100, best=1500)
    player.step(3, fps=4)
    assert player.widgets["record"]["text"] == "1,390 from your best"


def test_a_run_of_presses_skips_neither_the_card_nor_its_name_prompt(play):
    player = play("jewels")
    lose(player, 100)
    for _ in range(16):
        player.pad("a", 0.25)
    assert (player.game["over"], player.widgets["standing"]["text"]) == (True, "Number 1 here! Enter your name")
    player.step(0.8)
    player.pad("a")
    assert not player.game["over"]


@pytest.mark.parametrize("size", [(320, 240), (240, 320), (240, 240), (640, 480), (720, 720), (480, 800), (1280, 800)])
def test_the_card_leaves_the_grid_in_view(play, size):
    player = play("jewels", size)
    lose(player, 100)
    player.step(2, fps=4)
    (x, y, side, _), (left, top, _, _) = (player.widgets[id]["rect"] for id in ("board", "card"))
    assert 0 <= x <= size[0] - side
    assert 0 <= y <= size[1] - side
    assert x + side <= left or y + side <= top


def lose_needlessly(player):
    player.set(board=[".RRRRRRR", *CHEQUERED[1:]], dock=[["E"], ["AAAAA"], None])
    place(player, "mouse", 0, (2, 2))
    player.step(2, fps=4)


def shapes_of(player, id, kind):
    widget = next(widget for widget in player.app.widgets() if widget.id == id)
    return [shape for shape in widget.face if isinstance(shape, kind)]


@pytest.mark.parametrize("size", [(320, 240), (240, 320), (480, 800), (1280, 800)])
def test_the_card_shows_the_piece_that_found_no_room(play, size):
    player = play("jewels", size)
    lose_needlessly(player)
    assert len(shapes_of(player, "stuck", Picture)) == 5


def test_long_pieces_lie_one_under_another_on_a_narrow_card(play):
    player = play("jewels", (480, 800))
    player.set(board=CHEQUERED, dock=[["EEEEE"], ["AAAAA"], ["TTTT"]])
    gems = [gem.rect for gem in shapes_of(player, "stuck", Picture)]
    assert (len(gems), len({gem.y for gem in gems})) == (14, 3)
    assert gems[0].w >= 14


@pytest.mark.parametrize("size", [(480, 800), (1280, 800)])
def test_a_roomy_card_has_whole_captions(play, size):
    player = play("jewels", size)
    lose_needlessly(player)
    assert [shapes_of(player, id, Text)[0].text for id in ("lesson", "practise")] == ["Show me how", "Let me try"]


@pytest.mark.parametrize("size", [(320, 240), (240, 320)])
def test_a_card_with_short_captions_names_the_button_in_focus(play, size):
    player = play("jewels", size)
    lose_needlessly(player)
    for button, words in (("lesson", "Show me how"), ("leaderboard", "Enter name")):
        player.reach(button, "pad")
        player.step(0.6, fps=5)
        assert player.widgets["tooltip"]["text"] == words


@pytest.mark.parametrize(
    ("rival", "scores", "is_cheered"),
    [
        (Rival.EASY, (2, 1), True),
        (Rival.EASY, (1, 2), False),
        (Rival.PERSON, (1, 2), True),
        (Rival.PERSON, (1, 1), False),
    ],
)
def test_a_duel_is_cheered_when_a_person_wins(rival, scores, is_cheered):
    game = Round.begin(Mode.DUEL, 1)
    game.now = replace(game.now, scores=scores)
    assert Ending.after_last_move(State({Mode.DUEL: game}, Mode.DUEL, rival=rival), []).cheers is is_cheered


def test_the_last_tray_can_be_tried_again_unranked(play):
    player = play("jewels")
    lose_needlessly(player)
    player.tap("practise")
    place(player, "mouse", 0, (0, 0))
    assert (player.game["score"], player.game["best"], player.widgets["mode"]["text"]) == (
        110,
        10,
        "Endless · unranked",
    )


@pytest.mark.parametrize(
    ("mode", "words"), [("endless", ["2 clears in a row", "+100"]), ("streak", ["100 × 2", "+200"])]
)
def test_a_times_sign_shows_only_where_it_multiplies(play, mode, words):
    player = play("jewels")
    player.set(mode=mode, board=[".RRRRRRR", ".RRRRRRR", "...S....", *EMPTY[3:]], dock=[["E"], ["A"], ["T"]])
    for slot in range(2):
        place(player, "mouse", slot, (slot, 0))
    player.step(0.3)
    assert cheers(player) == words
