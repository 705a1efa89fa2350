"""`python -m tests.support.tour` draws every scene that it can reach, and prints what it met as JSON.

It follows the product: games come from the catalogue, their bots play them, and menus are found by pressing widgets.
It imports no test tool, since it also runs on the rigs' own Python.
"""

import json
import logging
import os
import re
import sys
import traceback
from ctypes import CFUNCTYPE, c_char_p, c_int, c_void_p
from pathlib import Path
from tempfile import TemporaryDirectory

from arcade.app.hardware import Hardware
from arcade.catalog import GAME_IDS
from arcade.core.quality import Quality
from arcade.gfx.batches import Batch
from arcade.gfx.gpu import Gpu
from arcade.platform import sdl
from arcade.stage.game import BotScenario
from tests.support.players import InProcess
from tests.support.screens import players_screens, screens
from tests.support.shaders import link_every_shader

SIZE, LISTED_SIZE = (480, 320), (640, 400)
PLAY_SECONDS, PLAY_RATE = 3, 10
MAX_WIDGETS = 20
COMPILING = "Compiling "
"""A line on standard error starts so, and names the program that the driver's next messages are about."""
_DEBUG_OUTPUT, _DEBUG_TYPE_ERROR = (0x92E0, 0x8242), 0x824C
_DebugCallback = CFUNCTYPE(None, *[c_int] * 5, c_char_p, c_void_p)


class Tour(logging.Handler):
    def __init__(self, hardware, folder):
        super().__init__(logging.ERROR)
        logging.getLogger("arcade").addHandler(self)
        self.hardware, self.folder, self.player = hardware, folder, None
        self.scenes, self.errors = set(), set()
        self._starts = 0
        # GL is watched only from here on, since moderngl raises a few errors of its own as it attaches.
        self._callback = _DebugCallback(self._on_gl_message)
        CFUNCTYPE(None, _DebugCallback, c_void_p)(sdl.gl_function("glDebugMessageCallback"))(self._callback, None)
        for flag in _DEBUG_OUTPUT:
            hardware.gpu.gl.enable_direct(flag)

    def _on_gl_message(self, _source, kind, _id, _severity, _length, message, _):
        if kind == _DEBUG_TYPE_ERROR:
            callers = [frame.name for frame in traceback.extract_stack()[-5:-1]]
            self.errors.add(f"{message.decode()}, from {' > '.join(callers)}")

    def emit(self, record):
        self.errors.add(self.format(record))

    def start(self, game, **options):
        self.close_arcade()
        self._starts += 1
        self.player = InProcess(self.hardware, self.folder / str(self._starts), game, SIZE, InProcess.NOON, **options)
        return self.player

    def close_arcade(self):
        if self.player:
            self.player.quit()

    def draw(self):
        app = self.player.app
        app.draw()
        self.hardware.window.present()
        self.scenes.add(app.stack.top.name)

    def play(self, game, scenario, quality):
        app = self.start(game, quality=str(quality)).app
        bot = app.context.games[game].bot(app.game, scenario)
        for _ in range(PLAY_SECONDS * PLAY_RATE):
            app.advance(1 / PLAY_RATE, app.frame.now + 1 / PLAY_RATE, bot.act(1 / PLAY_RATE))
            self.draw()

    def explore(self, game, visited, path=()):
        """Presses each widget of the scene that these presses lead to, and explores each new scene in turn."""
        here = self.player.scenes
        visited.add(here[-1])
        kinds = {re.sub(r"\d+", "", widget): widget for widget in reversed(self.player.widgets)}
        for widget in [*reversed(kinds.values())][:MAX_WIDGETS]:
            if widget not in GAME_IDS and self._return_to(here, game, path) and self._press(widget):
                self.draw()
                if self.player.scenes[-1] not in {*visited, "launcher"}:
                    self.explore(game, visited, (*path, widget))

    def _press(self, widget):
        if widget not in self.player.widgets:
            return False
        self.player.click(widget)
        self.player.step(0.5, fps=4)
        return True

    def _return_to(self, scenes, game, path):
        if self.player.scenes[:-1] == scenes:
            self.player.key("Escape")
        if self.player.scenes != scenes:
            self.start(game)
            for widget in path:
                self._press(widget)
        return self.player.scenes == scenes

    def visit(self, listed_screens):
        """Some screens take more than presses to reach, so the layout tests' list is followed too."""
        (folder := self.folder / listed_screens.__name__).mkdir()

        def play(**options):
            self.close_arcade()
            self.player = InProcess(self.hardware, folder, None, LISTED_SIZE, InProcess.NOON, **options)
            return self.player

        for _ in listed_screens(play, folder, "tr"):
            self.draw()

    def run(self):
        for game in GAME_IDS:
            for scenario, quality in zip(BotScenario, Quality, strict=False):
                self.play(game, scenario, quality)
        visited = set()
        for game in (None, *GAME_IDS):
            self.start(game)
            self.draw()
            self.explore(game, visited)
            visited.discard("pause")  # Each game has entries of its own there.
        self.visit(screens)
        self.visit(players_screens)
        self.start(None, rotate=90)
        self.draw()
        self.player.app.screenshot()
        self.draw()
        self.start(None, kiosk=True).step(90, fps=1)
        self.draw()
        self.close_arcade()


def announce_programs():
    """A driver may compile when a program is linked, and again when it draws into a new kind of target."""
    link, draw, names = Gpu.program, Batch.draw, {}

    def announced_link(gpu, *key):
        print(COMPILING + " ".join(key), file=sys.stderr, flush=True)
        program = link(gpu, *key)
        names[program] = key
        return program

    def announced_draw(batch, program, *arguments, **uniforms):
        print(COMPILING + " ".join(names[program]), file=sys.stderr, flush=True)
        draw(batch, program, *arguments, **uniforms)

    Gpu.program, Batch.draw = announced_link, announced_draw


def main():
    announce_programs()
    with TemporaryDirectory() as folder:
        os.environ["HOME"] = folder  # A button may write a file there.
        hardware = Hardware(headless=True, scripted=True, muted=True, gles="--gles" in sys.argv)
        tour = Tour(hardware, Path(folder))
        programs = link_every_shader(hardware.gpu)
        tour.run()
    found = {"renderer": hardware.gpu.renderer, "version": hardware.gpu.version, "programs": len(programs)}
    print(json.dumps(found | {"scenes": sorted(tour.scenes), "errors": sorted(tour.errors)}))


if __name__ == "__main__":
    main()
