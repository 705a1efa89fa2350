"""What the plaques and the banner say, and how a pad without triggers gets by."""

import pytest

from arcade.core.geometry import Rect
from arcade.ui.shapes import Icon
from tests.support.jewels import CHEQUERED, EMPTY, over_cell, place, play_greedily


def rect_of(player, id):
    return Rect(*player.widgets[id]["rect"])


def widget_of(player, id):
    return next(widget for widget in player.app.stack.top.gui.widgets if widget.id == id)


def win(player):
    for slot, *corner in player.game["solution"]:
        place(player, "key", slot, corner)
    player.step(4, fps=4)


@pytest.mark.parametrize("size", [(320, 240), (240, 320), (480, 800), (720, 720), (1280, 800)])
def test_advice_and_medals_cover_no_cell(play, size):
    player = play("jewels", size, lang="tr")
    assert not rect_of(player, "banner").overlaps(rect_of(player, "board"))
    for fields in ({"mode": "duel"}, {"mode": "journey", "level": 81}, {"mode": "daily"}):
        player.set(**fields)
        player.step()
        assert not rect_of(player, "banner").overlaps(rect_of(player, "board"))


def test_a_daily_shows_its_medals_before_the_first_move(play):
    player = play("jewels", (480, 800))
    player.set(mode="daily")
    while "medals" not in player.widgets:
        player.step(0.5)
    bronze = int(player.widgets["medal"]["text"])
    assert player.widgets["medals"]["text"].startswith(f"Bronze {bronze:,} · Silver")
    assert player.widgets["mode"]["text"] == "Daily · 25 December"
    assert not rect_of(player, "medals").overlaps(rect_of(player, "board"))


def test_a_tap_explains_a_levels_plaques(play):
    player = play("jewels", (480, 800))
    player.set(mode="journey", level=1)
    for plaque, words in (
        ("goal0", "Clear lines to collect 14 more of this gem"),
        ("pieces", "Pieces left: 32"),
        ("stars", "To keep these stars, win within 8 more"),
    ):
        player.tap(plaque)
        assert player.widgets["tooltip"]["text"] == words


def test_a_duel_says_whose_turn_it_is(play):
    player = play("jewels", (480, 800))
    player.set(mode="duel")
    assert player.widgets["mode"]["text"] == "Green's turn"
    play_greedily(player)
    assert player.widgets["mode"]["text"] == "Blue's turn"


def test_hints_cost_no_star_and_the_card_counts_them(play):
    player = play("jewels")
    player.set(mode="journey", level=3)
    win(player)
    assert player.widgets["record"]["text"] == "Solved without hints!"
    player.tap("retry")
    for _ in range(2):  # Asking again for the same hint does not count.
        player.key("H")
        while not player.game["hint"]:
            player.step(0.1)
        assert player.widgets["banner"]["text"] == "Put the marked piece on the lit cells"
    win(player)
    assert (player.game["stars"], player.widgets["hinted"]["text"]) == (3, "Hints used: 1")


def test_a_hint_keeps_its_slot_and_waits_while_another_piece_is_held(play):
    player = play("jewels", (480, 800))
    player.set(mode="journey", level=1)
    player.tap("hint")
    while not player.game["hint"]:
        player.step(0.1)
    slot = player.game["hint"][0]
    for tapped, is_shown in (((slot + 1) % 3, False), (slot, True)):
        player.tap(f"dock{tapped}")
        shown = player.app.game._shown()
        assert (shown.hinted, bool(shown.suggested), "banner" in player.widgets) == (slot, is_shown, is_shown)


@pytest.mark.parametrize(
    ("fields", "pages", "choice"),
    [({"mode": "duel"}, "duel", "rival0"), ({"mode": "journey", "level": 2}, "journey", "level1")],
)
def test_a_page_asks_before_it_discards_a_game_in_hand(play, fields, pages, choice):
    player = play("jewels")
    player.set(**fields)
    play_greedily(player)
    before = player.game
    for widget in ("modes", pages, choice):
        player.click(widget)
    assert (player.scenes[-1], player.focused) == ("confirm", "cancel")
    player.click("cancel")
    assert player.game == before
    player.click(choice)
    player.click("confirm")
    assert (player.scenes[-1], player.game["score"]) == ("jewels", 0)


def test_the_launcher_offers_to_continue_only_a_game_that_is_not_over(play):
    for board, verb in ((EMPTY, "Continue"), (CHEQUERED, "Play")):
        player = play("jewels")
        player.set(board=board, dock=[["EE"], None, None])
        player.pause("mouse")
        player.click("home")
        player.step(1, fps=4)
        assert verb in [getattr(shape, "text", "") for shape in widget_of(player, "jewels").face]


def test_the_pause_button_slides_in_with_the_end_card(play):
    player = play("jewels", (480, 800))
    player.set(board=CHEQUERED, dock=[["E"], ["EE"], None])
    place(player, "key", 0, (0, 0))
    while "card" not in player.widgets:
        player.step(0.05)
    assert widget_of(player, "pause").face[0].rect.y > widget_of(player, "card").base[0].rect.y


def test_a_button_that_the_pad_cannot_press_points_to_the_pause_menu(play):
    player = play("jewels", (320, 240))
    player.do("pad", connected=True, lacks=["lefttrigger", "righttrigger"])
    player.set(mode="journey", level=1)
    player.pad("dpdown")
    sign = widget_of(player, "modes").face[-1]
    assert isinstance(sign, Icon)
    assert "pause" in sign


def test_a_won_level_leads_on_after_a_restart(play):
    player = play("jewels")
    player.set(mode="journey", level=3)
    win(player)
    player = play("jewels")
    assert [player.widgets[id]["text"] for id in ("ending", "again")] == ["Level complete!", "Next level"]


def test_b_puts_a_piece_back_and_undoes_only_when_held(play):
    player = play("jewels")
    player.set(mode="journey", level=1)
    opening = player.game["board"]
    for button in ("a", "a", "a", "b"):
        player.pad(button)
    assert (player.game["held"], player.game["board"] == opening) == (None, False)
    player.pad("b")
    player.step(1, fps=4)
    assert (player.game["board"] == opening, player.widgets["banner"]["text"]) == (False, "Hold B to undo")
    player.pad("b", 0.6)
    assert player.game["board"] == opening
    player.pad("b")
    assert player.widgets["banner"]["text"] == "Undo goes back only within these three pieces"


@pytest.mark.parametrize("is_over", [False, True])
def test_y_opens_the_modes_outside_a_level(play, is_over):
    player = play("jewels")
    player.set(board=CHEQUERED if is_over else EMPTY, dock=[["EE"], None, None])
    player.pad("y")
    assert player.scenes[-1] == "modes"


def test_the_gems_in_the_way_of_a_pads_piece_are_crossed(play):
    player = play("jewels")
    player.set(board=[*EMPTY[:2], "...R....", *EMPTY[3:]], dock=[["RR"], None, None])
    player.pad("a")
    assert not player.app.game.effect_shapes()
    player.pad("dpup")
    (cross,) = (shape for shape in player.app.game.effect_shapes() if isinstance(shape, Icon))
    assert cross.rect.contains(over_cell(player, 2, 3))
