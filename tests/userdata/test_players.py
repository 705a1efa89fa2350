"""Several players on one device."""

import pytest

from arcade.userdata.roster import MAX_PLAYERS
from tests.support.files import copy_saves
from tests.support.players import WAYS
from tests.support.processes import run, sentence
from tests.support.roster import add_player, go_home, switch_to
from tests.support.scores import end_game, listed, open_board


def test_a_device_with_one_player_never_asks_and_keeps_no_list(play, tmp_path):
    player = play("planet")
    player.key("Space")
    go_home(player)
    assert (player.scenes, player.widgets["players"]["text"]) == (["launcher"], "Players")
    player.quit()
    assert not list(tmp_path.glob("players*"))


@pytest.mark.parametrize("by", WAYS)
def test_two_presses_switch_and_the_choice_is_remembered(play, by):
    player = play()
    add_player(player, "ANN")
    assert player.widgets["players"]["text"] == "ANN"
    for widget in ("players", "player1"):
        player.press(widget, by)
    assert (player.scenes, play().widgets["players"]["text"]) == (["launcher"], "Player 1")


def test_nothing_of_one_player_shows_in_the_others_games_or_scores(play):
    player = play()
    add_player(player, "ANN")
    for turn, taps in ((1, 3), (2, 5), (1, 1)):
        switch_to(player, turn)
        player.tap("planet")
        for _ in range(taps):
            player.key("Space")
        go_home(player)
    player.tap("jewels")
    end_game(player, 100)
    go_home(player)
    add_player(player, "BOB")
    player.tap("jewels")
    assert (player.game["best"], listed(open_board(player))) == (0, ["Player 1 110"])
    assert (play("planet", player="ann").game["gravity"], play("planet", player="player 1").game["gravity"]) == (
        "5",
        "4",
    )
    assert listed(open_board(play("planet", player="ANN"))) == ["› ANN 5", "Player 1 4"]
    assert play().widgets["players"]["text"] == "BOB"


def test_a_new_name_is_for_scores_to_come(play):
    player = play()
    add_player(player, "BOB")
    player.tap("jewels")
    end_game(player, 500)
    go_home(player)
    for widget in ("players", "edit", "name"):
        player.tap(widget)
    player.do("text", text="ANN")
    player.key("Return")
    player = play("jewels")
    player.app.game.restart()
    end_game(player, 100)
    assert listed(open_board(player)) == ["BOB 510", "› ANN 110"]


def test_a_name_is_never_a_path_and_no_two_players_share_one(play, tmp_path):
    player = play()
    add_player(player, "../../Işıl")
    player.tap("planet")
    go_home(player)
    add_player(player, "../../IŞIL")
    assert player.widgets["advice"]["text"] == "Type a name that no other player has."
    player.quit()
    assert [path.name for path in (tmp_path / "players").iterdir()] == ["2"]


def test_there_is_room_for_eight(play):
    player = play(size=(1280, 800))
    for number in range(2, MAX_PLAYERS + 1):
        add_player(player, f"P{number}")
    player.tap("players")
    assert ("player8" in player.widgets, "add" in player.widgets) == (True, False)
    assert len({each.colour for each in player.app.context.players.all}) == MAX_PLAYERS


def test_removing_needs_a_held_press_and_keeps_the_files_aside(play, tmp_path):
    copy_saves(tmp_path, ["blocks"])
    world, player = (tmp_path / "blocks.json").read_bytes(), play(size=(1280, 800))
    add_player(player, "ANN")
    switch_to(player, 1)
    for widget in ("players", "edit", "remove", "confirm"):
        player.tap(widget)
    assert player.scenes[-1] == "confirm"
    player.tap("confirm", seconds=1.4)
    assert (player.scenes[-1], "player1" in player.widgets) == ("players", False)
    assert play("blocks").game["placed"] == 0
    assert (tmp_path / "players" / "removed-1" / "blocks.json").read_bytes() == world


def test_a_kiosks_guest_is_no_player(play):
    player = play(kiosk=True)
    assert ("players" in player.widgets, player.app.context.achievements) == (False, None)


def test_an_unknown_player_gets_the_names(tmp_path):
    assert "choose from Player 1" in sentence(run("--headless", "--player", "Nobody", "--data-dir", tmp_path))
