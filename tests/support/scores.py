"""What a player does on the way to a leaderboard."""

from tests.support.jewels import CHEQUERED


def end_game(player, score):
    """It ends on ten more. A game that was set up stays on the device."""
    player.app.game.overwrite({"board": CHEQUERED, "dock": [["T"], ["EE", "EE"], None], "score": score})
    play_one_piece(player)
    player.step(2, fps=4)
    assert player.game["over"]


def play_one_piece(player):
    player.key("1")
    player.key("Return")
    return player.game["score"]


def play_to_the_end(player):
    """A real game, played carelessly. Returns its score."""
    while not player.game["over"]:
        for key in "123":
            if not player.game["over"]:
                player.key(key)
                player.key("Return")
    player.step(2, fps=4)
    return player.game["score"]


def open_board(player):
    player.key("Escape")
    player.tap("leaderboard")
    return player


def listed(player):
    """The rows in view, without the commas that group digits."""
    return [widget["text"].replace(",", "") for id, widget in player.widgets.items() if id.startswith("rank")]


def type_text(player, text, by="touch"):
    for letter in text:
        player.press(next(id for id, key in player.widgets.items() if id[:3] == "key" and key["text"] == letter), by)
    player.press("done", by)
