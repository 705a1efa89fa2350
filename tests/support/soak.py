"""Long stretches of attract mode and play, with frames drawn, watching for anything that grows."""

import ctypes
import gc
import random
import re
import sys
import threading
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from arcade.catalog import GAME_IDS
from arcade.stage.game import BotScenario
from arcade.storage.exports import exports_folder
from tests.support import extremes, places
from tests.support.random_input import random_line

FPS = 10
DRAW_EVERY = 10
GL_KINDS = ("Buffer", "Texture", "Renderbuffer", "Framebuffer", "VertexArray", "Program")
GL_NAMES = 20_000
"""So many more names are tried, for a driver that does use them twice."""


class Reading(NamedTuple):
    memory_mb: float
    python_blocks: int
    gl_objects: int
    open_files: Counter
    threads: Counter
    folder_kb: float


def gl_objects(hardware):
    """Asks GL itself, so that an object which Python has forgotten without releasing it still counts."""

    def function(name, result, *arguments):
        return ctypes.CFUNCTYPE(result, *arguments)(hardware.gpu.raw.load_opengl_function(name))

    def count(kind):
        newest = ctypes.c_uint()
        if kind != "Program":  # Mesa does not use a name twice, so a new object's name is the highest.
            for verb in ("Gen", "Delete"):
                function(f"gl{verb}{kind}s", None, ctypes.c_int, ctypes.c_void_p)(1, ctypes.byref(newest))
        return sum(map(function(f"glIs{kind}", ctypes.c_bool, ctypes.c_uint), range(1, newest.value + GL_NAMES)))

    return sum(map(count, GL_KINDS))


def open_files():
    """Counts them by name. Mesa fills its shader cache on threads of its own, at any moment."""
    names = []
    for link in list(Path("/proc/self/fd").iterdir()):
        with suppress(FileNotFoundError):
            names.append(re.sub(r":\[\d+\]", "", str(link.readlink())))
    return Counter(name for name in names if "mesa_shader_cache" not in name)


def read(player, folder):
    player.state()
    player.cues.clear()
    gc.collect()
    saves = [path for path in folder.rglob("*.json*") if path.parent != exports_folder(folder)]
    return Reading(
        int(re.search(r"VmRSS:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1024,
        sys.getallocatedblocks(),
        gl_objects(player.app.hardware),
        open_files(),
        Counter(thread.name for thread in threading.enumerate()),
        sum(path.stat().st_size for path in saves) / 1024,
    )


def run_frames(app, seconds, bot=None):
    """Returns how often the scene changed, attract mode's acts included."""
    changes, shown = 0, None
    for frame in range(round(seconds * FPS)):
        app.advance(1 / FPS, app.frame.now + 1 / FPS, bot.act(1 / FPS) if bot else ())
        if frame % DRAW_EVERY == 0:
            app.draw()
        now = app.stack.top, getattr(app.stack.top, "_demo", None)
        changes, shown = changes + (now != shown), now
    return changes


def one_visit(player, play_seconds, idle_seconds):
    """Somebody wakes the kiosk, plays each game and walks away. Returns the changes of scene."""
    changes = 0
    for game in GAME_IDS:
        player.tap(game)
        app = player.app
        changes += run_frames(app, play_seconds, app.context.games[game].bot(app.game, BotScenario.DEMO))
        player.driver.now = app.frame.now
        player.do("focus", on=False)
        player.pad("start")
        player.tap("home")
        changes += 2
    changes += run_frames(player.app, idle_seconds)
    player.driver.now = player.app.frame.now
    assert player.scenes[-1] == "attract"
    player.key("Return")
    run_frames(player.app, 4)
    return changes


def one_tour(player, ways, *, must_arrive=True):
    """Returns the scenes that it came through."""
    visited = set()
    for place in ways:
        visited |= places.go(player, place, must_arrive=must_arrive)
        places.come_back(player)
    return visited


def assert_flat(early, late):
    assert late.gl_objects <= early.gl_objects + 12, (early, late)
    # These are compared name by name, so what an earlier test left may go without hiding a leak.
    assert late.open_files <= early.open_files, (early, late)
    assert late.threads <= early.threads, (early, late)
    assert late.threads["saves"] >= 1, late
    assert late.memory_mb < early.memory_mb + 12, (early, late)
    assert late.python_blocks < early.python_blocks + 15_000, (early, late)
    assert late.folder_kb < early.folder_kb + 40, (early, late)


def mash(player, inputs, seed):
    """Random input from every device. Returns the scenes that it came through."""
    rng, visited = random.Random(seed), set()
    for turn in range(inputs):
        do, fields = random_line(rng, player)
        player.do(do, **fields)
        if turn % 100 == 0:
            player.picture()
        if not player.app.running:  # It found Quit, which is its right outside a kiosk.
            assert not player.app.context.kiosk
            player.app.dispatcher.has_quit = False
            player.key("Escape")
        visited.add(player.app.stack.top.name)
    return visited


def mash_everywhere(hardware, folder, inputs, seed, address, *, must_arrive=True):
    """Random input seldom finds a deep screen, so it begins at each. Returns the scenes that it came through."""
    visited = set()
    for number, (place, options) in enumerate(places.EVERYWHERE):
        places.fill(folder, address if place in places.ONLINE else "")
        with places.arcade(hardware, folder, **options) as player:
            visited |= places.go(player, place, must_arrive=must_arrive) | mash(player, inputs, f"{seed} {number}")
    return visited


def tour_extremes(hardware, folder, seed):
    """Opens files of extreme values on every screen. Returns the scenes that it came through."""
    visited = set()
    places.fill(folder)
    extremes.stretch_files(folder, seed)
    for ways, options in ((places.HOME, {"player": places.SECOND_PLAYER}), (places.KIOSK, {"kiosk": True})):
        with places.arcade(hardware, folder, **options) as player:
            visited |= one_tour(player, ways, must_arrive=False)
    assert not list(folder.rglob("*damaged*"))
    return visited
