"""What a player does on the way to a leaderboard."""

from tests.support.jewels import CHEQUERED

MOST_TRAYS = 300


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
    for key in "123" * MOST_TRAYS:
        if player.game["over"]:
            break
        player.key(key)
        if not player.game["ghost"]:  # A piece that is swapped for one in hand takes over its place, fit or not.
            player.key("F")
        player.key("Return")
    assert player.game["over"]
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
