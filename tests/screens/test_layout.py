"""Every screen, at every listed size and in both languages: nothing overlaps, is cut off or is too small."""

import itertools
from concurrent.futures import Future
from functools import partial
from unittest.mock import patch

import pytest

from arcade.catalog import GAME_IDS
from arcade.leaderboard import transfer_client
from arcade.leaderboard.table import Own, Row, Table
from arcade.screens.transfer import Sending, code_form
from arcade.ui import focus, typeset
from arcade.ui.shapes import Text
from arcade.ui.widgets import Press
from arcade.userdata.roster import MAX_PLAYERS
from arcade.userdata.transfer import Transfer
from tests.support.files import copy_saves
from tests.support.roster import drop
from tests.support.scores import end_game

SIZES = [
    (320, 240),
    (240, 320),
    (640, 480),
    (720, 720),
    (800, 480),
    (480, 800),
    (1280, 800),
    (800, 1280),
    (1920, 1080),
    (3840, 2160),
]
FLOATING = {
    "card",
    "panel",
    "planet",
    "board",
    "comet",
    "eruption",
    "invitation",
    "banner",
    "news",
    "away",
    "achievement",
    "notice",
    "idle_warning",
}
"""Grounds for other widgets, and things that pass over them."""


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
    player.app.context.scores.client = Crowd()
    player.app.context.scores.connect = lambda _: None
    yield visit("leaderboard")
    assert player.widgets["status"]["text"].count("456") == 1, "the board is the server's"
    player.app.context.scores.client = None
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
    for game in ("jewels", "planet"):
        yield visit(f"records_{game}")
        yield visit("charts")
        visit("back")
    yield visit("send")
    visit("cancel", "back")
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


def faults(player, face, size):
    widgets, roomy = player.app.widgets(), min(size) >= 480
    for widget in widgets:
        x, y, w, h = widget.rect.snapped()
        slides_in = widget.id == "achievement"
        if x < 0 or (y < 0 and not slides_in) or x + w > size[0] or y + h > size[1]:
            yield f"{widget.id} is cut off"
        if roomy and widget.press is not Press.NEVER and not widget.cut_off and min(w, h) < 44:
            yield f"{widget.id} is only {w}x{h}"
        for text in (shape for shape in widget.base + widget.face if isinstance(shape, Text) and shape.text):
            if (fitted := typeset.fit(face, text).size) < (12 if roomy else 7):
                yield f"{text.text!r} is only {fitted} px"
    covered = "card" in {widget.id for widget in widgets}
    solid = [
        w
        for w in widgets
        if w.id not in FLOATING and not w.items and not (covered and w.id.startswith(("dock", "score", "best")))
    ]
    for one, other in itertools.combinations(solid, 2):
        a, b = one.rect.inset(1), other.rect.inset(1)
        if a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom:
            yield f"{one.id} overlaps {other.id}"


def out_of_reach(player):
    """The widgets to which no presses of the d-pad lead. A pad may have no shoulders to go round with."""
    gui = player.app.stack.top.gui
    focusable = [widget for widget in gui.widgets if widget.focusable]
    reached = [widget for widget in focusable if widget.id == gui.focus] or focusable[:1]
    for widget in reached:
        for way in [(0, -1), (0, 1), *([] if widget.adjuster else [(-1, 0), (1, 0)])]:
            if (goal := focus.neighbour(widget, focusable, *way)) and goal not in reached:
                reached.append(goal)
    return [widget.id for widget in focusable if widget not in reached]


@pytest.mark.parametrize("lang", [pytest.param("en", marks=pytest.mark.outside), "tr"])
@pytest.mark.parametrize("tour", [screens, players_screens])
def test_every_screen_fits_every_size(play, hardware, tmp_path, lang, tour):
    found = set()
    for player, name in tour(play, tmp_path, lang):
        is_menu = player.app.game is not player.app.stack.top
        for size in [*SIZES, *([(240, 240)] if is_menu else []), (640, 400)]:
            player.do("resize", width=size[0], height=size[1])
            found |= {f"{name}, {size}: {fault}" for fault in faults(player, hardware.typeface, size)}
            if min(size) == 480:
                found |= {f"{name}, {size}: the d-pad cannot reach {id}" for id in out_of_reach(player)}
    assert not found, "\n".join(sorted(found))


def test_the_upright_puzzle_is_divided_15_60_25(play):
    widgets = play("jewels", (480, 800)).widgets
    (_, score_y, _, score_h), (_, board_y, _, board_h) = widgets["score"]["rect"], widgets["board"]["rect"]
    assert score_y + score_h <= 120 <= board_y < board_y + board_h <= 600
    assert [widgets[f"dock{slot}"]["rect"] for slot in range(3)] == [[x, 600, 160, 200] for x in (0, 160, 320)]
