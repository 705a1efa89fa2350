"""The real program in a real window: X11 under Xvfb with xdotool, and Wayland under headless Weston."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
import pygame
import pytest

from tests.support.files import ROOT
from tests.support.players import MAIN
from tests.support.processes import PATIENCE, XVFB, eventually, running, xvfb

SDL_WINDOW_MAXIMIZED = 0x80


@pytest.fixture(scope="module")
def x11():
    with xvfb() as environment:
        yield environment


def test_real_clicks_and_keys_play_each_game_and_sigterm_loses_nothing(x11, tmp_path, play):
    scout = play(size=(640, 400))
    cards = {game: scout.centre(game) for game in ("blocks", "jewels", "planet")}
    scout.click("jewels")
    dock, board = scout.centre("dock0"), scout.centre("board")
    folder, environment = tmp_path / "real", os.environ | x11

    def xdotool(*words):
        return subprocess.run(["xdotool", *map(str, words)], env=environment, capture_output=True, text=True).stdout

    def point(at, *then):
        xdotool("mousemove", "--window", window, round(at[0]), round(at[1]))
        wait_for_frames(3)
        xdotool(*then)
        wait_for_frames(3)

    def saved(game):
        path = folder / f"{game}.json"
        return json.loads(path.read_text())["state"] if path.exists() else None

    def wait_for_frames(count):
        """The recording shows how far the arcade has got, however slowly it runs."""

        def frames():
            return (tmp_path / "play.jsonl").read_bytes().count(b'"step"')

        wanted = frames() + count
        eventually(lambda: frames() >= wanted)

    def go_home():
        xdotool("key", "--delay", 60, "Escape", *["Down"] * 8, "Return")
        wait_for_frames(20)

    flags = ["--size", "640x400", "--seed", "7", "--data-dir", str(folder), "--record", str(tmp_path / "play.jsonl")]
    with running([*MAIN, *flags], env=environment) as arcade:
        window = eventually(lambda: xdotool("search", "--onlyvisible", "--name", "Facet Arcade").strip())
        xdotool("windowfocus", "--sync", window)

        # SDL drops a click that comes with the focus, so this one is repeated until the game has opened.
        eventually((tmp_path / "play.jsonl").exists)
        eventually(lambda: saved("settings"), lambda: (point(cards["jewels"], "click", 1), wait_for_frames(20)))
        point(dock, "mousedown", 1)
        point(board, "mouseup", 1)
        eventually(lambda: saved("jewels") and saved("jewels")["bests"].get("endless"))
        go_home()

        point(cards["blocks"], "click", 1)
        point((320, 200), "click", 1)
        xdotool("key", "3", "key", "e")
        eventually(lambda: saved("blocks"))
        for _ in range(10):
            xdotool("mousemove_relative", "--", 12, 6)
            wait_for_frames(2)
        xdotool("click", 3, "keydown", "w")
        wait_for_frames(24)
        xdotool("keyup", "w")
        go_home()
        eventually(lambda: saved("blocks")["placed"] == 2)
        assert saved("blocks")["yaw"] < -5
        assert saved("blocks")["position"][2] < 0.5

        point(cards["planet"], "click", 1)
        eventually(lambda: saved("planet"))
        point((320, 180), "click", "--repeat", 4, "--delay", 60, 1)
        xdotool("key", "space")
        wait_for_frames(20)
        arcade.send_signal(signal.SIGTERM)
        assert arcade.wait(PATIENCE) == 0
    assert saved("planet")["gravity"] == "5"

    replayer = play()
    assert all(replayer.send(line)["ok"] for line in (tmp_path / "play.jsonl").read_bytes().splitlines())
    context = replayer.app.context
    replayer.quit()
    for game in context.games.values():
        assert json.loads(msgspec.json.encode(context.userdata.load(game.id))) == saved(game.id)


def test_when_the_x_server_ends_nothing_is_lost(launch, tmp_path):
    with running(XVFB, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        player = launch("--game", "planet", DISPLAY=f":{server.stdout.readline().strip()}", SDL_VIDEODRIVER="x11")
        player.step(1.5)
        for _ in range(20):
            player.key("Space")
        gravity = player.game["gravity"]
    with suppress(BrokenPipeError):  # It may have noticed already.
        player.process.stdin.write(b'{"do": "step"}\n' * 10)
        player.process.stdin.flush()
    assert player.process.wait(PATIENCE) == 0
    assert json.loads((tmp_path / "planet.json").read_text())["state"]["gravity"] == gravity != "0"


def check_each_game_draws(launch, tmp_path, scale=1, **display):
    player = launch(**display)
    eventually(lambda: player.step() or player.centre("hint")[0] == 240 * scale)
    for game in ("blocks", "jewels", "planet"):
        player.click(game)
        player.step(0.5)
        player.do("shot", path=str(tmp_path / "shot.png"))
        pixels = pygame.surfarray.array3d(pygame.image.load(tmp_path / "shot.png"))
        assert (player.scenes[-1], pixels.shape[:2], pixels.std() > 25) == (game, (480 * scale, 320 * scale), True)
        player.key("Escape")
        player.click("home")


@pytest.mark.parametrize("level", [{}, {"MESA_GL_VERSION_OVERRIDE": "3.3", "MESA_GLSL_VERSION_OVERRIDE": "330"}])
def test_each_game_draws_on_x11_at_gl_3_1_and_at_3_3_core(x11, launch, tmp_path, level):
    check_each_game_draws(launch, tmp_path, **x11, **level)


@contextmanager
def weston(scale=1):
    """Its screen is 1024x640, with a panel along the top."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as runtime:  # A socket's path must be short.
        options = ["--backend=headless-backend.so", "--socket=arcade", "--idle-time=0", "--no-config"]
        environment = os.environ | {"XDG_RUNTIME_DIR": runtime}
        with running(["weston", *options, f"--scale={scale}"], env=environment, stderr=subprocess.DEVNULL):
            eventually(Path(runtime, "arcade").exists)
            yield {"XDG_RUNTIME_DIR": runtime, "WAYLAND_DISPLAY": "arcade", "SDL_VIDEODRIVER": "wayland"}


@pytest.mark.outside
@pytest.mark.parametrize("scale", [1, 2])
def test_each_game_draws_on_wayland_also_at_hidpi(launch, tmp_path, scale):
    with weston(scale) as wayland:
        check_each_game_draws(launch, tmp_path, scale, **wayland)


@pytest.mark.outside
def test_a_size_in_full_screen_is_what_is_drawn_and_pointers_follow_it(launch, tmp_path):
    with weston() as wayland:
        player = launch("--fullscreen", "--size", "400x300", **wayland)

        def drawn():
            player.step(0.1)
            player.do("shot", path=str(tmp_path / "shot.png"))
            return pygame.image.load(tmp_path / "shot.png").size

        eventually(lambda: drawn() == (480, 300))
        player.click("settings")
        assert player.scenes[-1] == "settings"


@pytest.mark.outside
@pytest.mark.parametrize(("size", "maximised"), [("None", True), ("(640, 400)", False)])
def test_a_window_that_would_not_fit_with_its_frame_opens_maximised(size, maximised):
    opening = f"from arcade.platform.window import Window, sdl; import ctypes; window = Window({size})"
    asking = "print(sdl.library.SDL_GetWindowFlags(ctypes.c_void_p(sdl.library.SDL_GL_GetCurrentWindow())))"
    with weston() as wayland:
        result = subprocess.run(
            [sys.executable, "-c", f"{opening}; {asking}"],
            cwd=ROOT,
            env=os.environ | wayland,
            capture_output=True,
            text=True,
        )
    assert bool(int(result.stdout) & SDL_WINDOW_MAXIMIZED) == maximised


def test_each_game_draws_on_x11_where_there_is_only_gl_es(x11, launch, tmp_path):
    check_each_game_draws(launch, tmp_path, **x11, MESA_GL_VERSION_OVERRIDE="2.1")
