"""The way to every screen, mode and panel, from a data folder with much play in it."""

import json
import re
import shutil
from contextlib import contextmanager

from arcade.storage.exports import exports_folder
from tests.support.files import RELEASED, RELEASES
from tests.support.players import InProcess

LATEST = RELEASED / RELEASES[-1]
NOW = json.loads((LATEST / "expected.json").read_text(encoding="utf-8"))["now"]
SECOND_PLAYER = "IŞIL"

HOME = [
    "quit",
    "settings picture",
    "settings pad pad_setup",
    "settings pad pad_test",
    "leaderboards game_planet name",
    "players edit remove",
    "players add",
    "players records charts",
    "players records game_planet charts",
    "players send save",
    "players receive file0",
    "blocks start",
    "blocks pause controls keyboard rebind action1",
    *(f"jewels modes {mode}" for mode in ("endless", "classic", "streak", "tables", "scoring")),
    "jewels modes journey level1",
    "jewels modes daily day25",
    "jewels modes duel",
    "jewels pause records",
    *(f"planet {panel}" for panel in ("structures", "boosters", "goals", "constellation", "objects collection")),
    *(f"planet decoration {tool}" for tool in ("shape", "paint", "buildings", "style")),
    "planet worlds destination1",
    "planet worlds gallery",
    "planet pause leaderboard",
]
"""Each is the widgets to press, from the launcher."""

_OPERATOR = "operator digit2 digit4 digit6 digit8 enter"
KIOSK = [
    "language",
    "leaderboards",
    "jewels modes journey",
    "jewels modes duel rival1",
    *(f"{_OPERATOR} {page}" for page in ("test", "remove", "usage_tab", "file_tab", "reset_planet")),
]
ONLINE = ["leaderboards", "players send", "players receive"]
"""These are other screens once a server is joined."""

EVERYWHERE = [
    *((place, {"player": SECOND_PLAYER}) for place in (*HOME, *ONLINE)),
    *((place, {"kiosk": True}) for place in KIOSK),
]
"""Each place, with the options that the arcade is started with."""


def fill(folder, address=""):
    """Gives the folder what the latest release wrote, and nothing else, with this address for its server."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(LATEST / "data", folder)
    exports_folder(folder).mkdir()
    shutil.copy(LATEST / "export.json", exports_folder(folder))
    for path in folder.glob("**/settings.json"):
        path.write_bytes(re.sub(rb'http://[^"]+', address.encode(), path.read_bytes()))
    (folder / "kiosk.toml").write_text("pin = 2468\ndesign = true\n" + (address and f"leaderboard_url = {address}"))


@contextmanager
def arcade(hardware, folder, **options):
    player = InProcess(hardware, folder, None, (640, 400), NOW, **options)
    try:
        yield player
    finally:
        player.quit()


def go(player, place, *, must_arrive=True):
    """Draws each screen on the way, and returns their names."""
    names = set()
    player.do("pad", connected=True)
    for widget in place.split():
        if not must_arrive and widget not in player.widgets:
            break
        if widget not in player.widgets:  # It is further down a list.
            player.reach(widget)
            player.step(0.5, fps=4)
        player.tap(widget)
        player.step(0.5, fps=4)
        player.app.draw()
        names.add(player.app.stack.top.name)
    return names


def come_back(player):
    for _ in range(20):
        if player.scenes == ["launcher"]:
            return
        if player.scenes[-1] == "pause":
            player.tap("home")
        else:
            player.key("Escape")
        player.step(0.5, fps=4)
    raise AssertionError(f"there is no way back from {player.scenes}")
