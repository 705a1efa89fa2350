"""Real keyboard layouts, set with setxkbmap under Xvfb and pressed by position with xdotool."""

import os
import subprocess

import pytest

from tests.support.players import Subprocess
from tests.support.processes import eventually, xvfb
from tests.support.scores import play_to_the_end

ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'", 52: "zxcvbnm,./", 65: " "}
X_KEYCODES = {key: first + place for first, row in ROWS.items() for place, key in enumerate(row)}
SHIFT = 50


class Desktop:
    """One arcade runs through all the tests, so each also shows that a change of layout is noticed."""

    def __init__(self, player, environment):
        self.player, self._environment = player, environment
        player.step()
        window = eventually(lambda: self.run("xdotool", "search", "--onlyvisible", "--name", "Facet Arcade").strip())
        self.run("xdotool", "windowfocus", "--sync", window)

    def run(self, *command):
        return subprocess.run(list(map(str, command)), env=self._environment, capture_output=True, text=True).stdout

    def switch_to(self, layout):
        self.run("xdotool", "key", SHIFT)  # X applies a layout only to keyboards that have been used.
        self.run("setxkbmap", "-layout", layout)
        self.run("xdotool", "key", SHIFT)
        self.player.step()

    def press(self, positions):
        """Keys are named by their American letters. One that follows `^` is pressed with Shift."""
        words, keys = [], iter(positions)
        for key in keys:
            shifted = key == "^"
            stroke = ["key", X_KEYCODES[next(keys) if shifted else key]]
            words += ["keydown", SHIFT, *stroke, "keyup", SHIFT] if shifted else stroke
        self.run("xdotool", *words)

    def wait_for_field(self, text):
        eventually(lambda: self.player.widgets["field"]["text"] == text, self.player.step)

    def go_home(self):
        while len(self.player.scenes) > 1:
            self.player.click("home") if "home" in self.player.widgets else self.player.key("Escape")


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    with xvfb() as x11, Subprocess(tmp_path_factory.mktemp("data"), "--lang", "en", LC_ALL="C.UTF-8", **x11) as player:
        yield Desktop(player, os.environ | x11)


@pytest.mark.parametrize(
    ("layout", "move"),
    [("fr", "ZQSD"), ("tr(f)", "GUİE"), ("ru", "ЦФЫВ"), ("gr", "ΣΑΣΔ"), ("de", "WASD"), ("tr", "WASD")],
)
def test_the_controls_page_names_the_keys_as_they_are_printed(desktop, layout, move):
    desktop.go_home()
    desktop.switch_to(layout)
    desktop.player.click("blocks")
    desktop.player.key("Escape")
    desktop.player.press("controls", "key")
    eventually(lambda: any(move in widget["text"] for widget in desktop.player.widgets.values()), desktop.player.step)


@pytest.mark.parametrize(
    ("layout", "positions"),
    [("fr", "^1^9^2^,^1^6^8^,^1^,^2^0.^8^0^4^0"), ("de", "192.168.1.20^.8040"), ("tr", "192/168/1/20^/8040")],
)
def test_an_address_is_as_it_was_typed(desktop, layout, positions):
    desktop.go_home()
    desktop.switch_to(layout)
    for widget in ("settings", "leaderboard_url"):
        desktop.player.click(widget)
    desktop.press(positions)
    desktop.wait_for_field("192.168.1.20:8040")


def test_a_name_is_typed_in_the_layouts_own_letters(desktop):
    desktop.go_home()
    player = desktop.player
    player.click("jewels")
    play_to_the_end(player)
    player.tap("leaderboard")
    for layout, positions, name in (
        ("tr", "b'lg' i;ik", "BİLGİ IŞIK"),
        ("tr(f)", "fls", "ALİ"),
        ("de", "t[rzi-", "TÜRYIß"),
        ("fr", "qli2", "ALIÉ"),
        ("ru", ";er", "ЖУК"),
        ("gr", "vmega", "ΩΜΕΓΑ"),
    ):
        desktop.switch_to(layout)
        desktop.press(positions)
        desktop.wait_for_field(name)
        for _ in name:
            player.key("Backspace")
