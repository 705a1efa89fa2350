"""Brings up every screen in turn, for the layout tests and for the tour on the devices' drivers."""

from concurrent.futures import Future
from functools import partial
from unittest.mock import patch

from arcade.catalog import GAME_IDS
from arcade.leaderboard import transfer_client
from arcade.leaderboard.table import Own, Row, Table
from arcade.screens.transfer import Sending, code_form
from arcade.userdata.roster import MAX_PLAYERS
from arcade.userdata.transfer import Transfer
from tests.support.files import copy_saves
from tests.support.jewels import play_out
from tests.support.roster import drop
from tests.support.scores import end_game


class Crowd:
    """Stands in for a client whose player is far down a full board."""

    is_unreachable = False
    moderation = None

    def watch(self, _):
        rows = [
            Row(rank, "MEHMET AKİF", str(9_999_999 // rank), 20251125)
            for rank in (*range(1, 11), 123455, 123456, 123457)
        ]
        return Table(tuple(rows[:10]), Own(123456, tuple(rows[10:])))

    latest = watch

    def take_outcome(self):
        pass

    def send(self, _):
        pass


def press(player, *presses):
    for widget in presses:
        if widget not in player.widgets:  # It is further down a list.
            player.reach(widget)
            player.step(0.5, fps=10)
        player.tap(widget)
        player.step(0.5, fps=10)
    return player, " > ".join(presses)


def screens(play, folder, lang):
    """Brings up each screen in turn, and names it."""
    copy_saves(folder, ["scores"])
    player = play(lang=lang)
    visit = partial(press, player)

    yield visit()
    yield visit("quit")
    yield visit("cancel", "settings")
    yield visit("picture")
    yield visit("input")
    yield visit("pad")
    yield visit("back", "leaderboards")
    yield visit("back", "blocks")
    yield visit("start")
    yield visit("pause")
    for tab in ("mouse", "keyboard", "touch", "pad"):
        yield visit(*["controls"] * (tab == "mouse"), tab)
    yield visit("rebind")
    yield visit("back", "keyboard", "rebind")
    yield visit("action1")
    yield visit("cancel", "back", "back", "new_game")
    visit("cancel", "home", "jewels")
    for page in ("journey", "daily", "duel", "tables", "scoring"):
        yield visit("modes", page)
        yield visit("back")
        visit("back")
    for fields in (
        {"mode": "streak"},
        {"mode": "duel"},
        {"mode": "journey", "level": 81},
        {"mode": "journey", "level": 100},
    ):
        player.set(**fields)
        yield visit()
    yield visit("pause")
    visit("resume")
    for fields in ({"mode": "journey", "level": 3}, {"mode": "daily"}, {"mode": "duel"}):
        player.set(**fields)
        play_out(player)
        yield visit()
    player.set(mode="endless")
    yield visit("pause", "daily")
    visit("pause", "endless")
    player.set(score=123450)
    yield visit()
    player.set(board=[".R.R.R.R", "R.R.R.R."] * 4, dock=[["EE"], None, None])
    yield visit("board")
    end_game(player, 123450)
    yield visit()
    yield visit("leaderboard", "name")
    yield visit("key22", "key22", "done")
    yield visit("go_online")
    yield visit("cancel", "back", "pause")
    player.app.context.scores.server.client = Crowd()
    player.app.context.scores.server.connect = lambda _: None
    yield visit("leaderboard")
    assert player.widgets["status"]["text"].count("456") == 1, "the board is the server's"
    player.app.context.scores.server.client = None
    player.step()
    yield visit("back", "home", "planet")
    player.set(gravity="1.23e400", earned="4.5e9", coins="999e30", populate_level=6000, tap_level=999)
    yield visit("bulk")
    for presses in (
        "paths sundial",
        "take objects",
        "collection find_geode",
        "close close structures",
        "close goals",
        "close boosters surge",
        "close decoration buildings",
        "style style_rainbow",
        "close worlds destination1",
        "travel",
    ):
        yield visit(*presses.split())
    player.tap("confirm", seconds=1.4)
    yield visit("skip")
    yield visit("constellation", "light")
    yield visit("close", "worlds", "gallery")
    yield visit("close", "close")
    yield visit("pause", "new_game")
    yield visit("cancel", "home")

    (folder / "kiosk.toml").write_text("pin = 1111\nidle_seconds = 5")
    copy_saves(folder / "kiosk", [*GAME_IDS, "scores"])
    player = play(lang=lang, kiosk=True)
    visit = partial(press, player)
    yield visit()
    yield visit("operator")
    yield visit("digit2", "enter", *["title"] * 3)
    yield visit(*["digit1"] * 4, "enter")
    yield visit("test")
    yield visit("back", "remove")
    yield visit("score0")
    yield visit("cancel", "back", "reset_planet")
    for seconds in (6, 10, 26):
        player.step(seconds, fps=2)
        yield visit()


def players_screens(play, folder, lang):
    copy_saves(folder)
    player = play(lang=lang)
    visit, context = partial(press, player), player.app.context
    (folder / "export").write_bytes(Transfer(context.userdata, context.games, context.scores).export())
    yield visit("players")
    visit("records")
    for game in ("jewels", "planet"):
        yield visit(f"game_{game}", "achievements")
        yield visit("charts")
    visit("back")
    yield visit("send")
    yield visit("save")
    yield visit("save", "receive")
    visit("back", "back")
    for number in range(2, MAX_PLAYERS + 1):
        context.players.switch(context.players.add(f"MEHMET AKİF{number}"))
    yield visit()
    for widget in ("players", "edit", "remove"):
        yield visit(widget)
    visit("cancel", "back", "back")
    drop(player, folder / "export")
    yield visit()
    drop(player, folder / "planet.json")
    yield visit()

    code = Future()
    code.set_result("WWWWMMMM")
    with patch.object(transfer_client, "send", return_value=code):
        transfer = Transfer(context.userdata, context.games, context.scores)
        context.players.switch(context.players.all[0])
        sending = Sending(context.services, player.app.frame, transfer, "", "")
    for scene in (sending, code_form(context.services, player.app.frame, "", None)):
        player.app.stack.change(1, player.app.frame, scene, dissolve=False)
        player.step(0.5, fps=10)
        yield player, scene.name
