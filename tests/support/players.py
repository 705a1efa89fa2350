"""Plays the arcade through the drive protocol, as a script would."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial

import pygame

from arcade.app.app import App
from arcade.catalog import GAME_IDS, Catalog
from arcade.cli.options import Options
from arcade.cli.wiring import open_context, open_scratch_context
from arcade.drive.driver import Driver
from arcade.kiosk.config import read_config
from arcade.platform.pads import SCRIPTED_ID
from arcade.storage.folder import DataFolder
from arcade.ui import focus
from tests.support.files import ROOT

MAIN = [sys.executable, str(ROOT / "main.py")]
PATIENCE = 60
"""No wait in a test is shorter than this many seconds, so that a busy machine cannot fail it."""


def load_games():
    return list(Catalog().values())


def wait_for_saves(app):
    deadline = time.monotonic() + PATIENCE
    while not app.context.userdata.is_settled:
        assert time.monotonic() < deadline, "the saves never reached the disk"
        time.sleep(0.0005)


class Player:
    def __init__(self):
        self.cues = []

    def send(self, text):
        raise NotImplementedError

    def attempt(self, do, **fields):
        return self.send(json.dumps({"do": do, **fields}).encode())

    def do(self, do, **fields):
        answer = self.attempt(do, **fields)
        assert answer["ok"], answer
        return answer

    def state(self):
        state = self.do("state")
        self.cues += state["cues"]
        return state

    @property
    def game(self):
        return self.state()["game"]

    @property
    def scenes(self):
        return self.state()["scenes"]

    @property
    def widgets(self):
        return self.state()["widgets"]

    @property
    def focused(self):
        return next((id for id, widget in self.widgets.items() if widget["focused"]), None)

    def heard(self):
        """Sounds by name and rumbles by length, since this was last asked."""
        self.state()
        cues, self.cues = self.cues, []
        return [cue.get("sound", cue.get("rumble_ms")) for cue in cues]

    def step(self, seconds=0.0, fps=60):
        self.do("step", seconds=seconds, fps=fps)

    def set(self, **fields):
        self.do("set", game=fields)

    def centre(self, widget):
        x, y, w, h = self.widgets[widget]["rect"]
        return x + w / 2, y + h / 2

    def key(self, name, seconds=0.0):
        self._press("key", {"key": name}, seconds)

    def pad(self, name, seconds=0.0):
        self._press("pad", {"button": name}, seconds)

    def finger(self, phase, at, id=1):
        """With the mouse event that SDL makes from a first finger."""
        self.do("finger", id=id, phase=phase, x=at[0], y=at[1])
        if id == 1:
            press = {} if phase == "move" else {"button": 1, "down": phase == "down"}
            self.do("mouse", x=at[0], y=at[1], touch=True, **press)

    def mouse(self, phase, at, button=1):
        self.do("mouse", x=at[0], y=at[1], **({} if phase == "move" else {"button": button, "down": phase == "down"}))

    def tap(self, where, seconds=0.0):
        self._point(self.finger, where, seconds)

    def click(self, where, seconds=0.0):
        self._point(self.mouse, where, seconds)

    def reach(self, widget, by="key"):
        """Move the focus onto a widget with Tab or a shoulder. Where shoulders turn tabs, a pad uses its d-pad."""
        for _ in range(len(self.widgets) + 40):
            if self.focused == widget:
                return
            if by == "key":
                self.key("Tab")
            else:
                self.pad(self._button_toward(widget))
        raise AssertionError(f"the focus never reaches {widget}")

    def _button_toward(self, widget):
        return "rightshoulder"

    def press(self, widget, by, seconds=0.0):
        """By `mouse`, `touch`, `key` or `pad`."""
        if by in ("mouse", "touch"):
            (self.click if by == "mouse" else self.tap)(widget, seconds)
        else:
            self.reach(widget, by)
            self.key("Return", seconds) if by == "key" else self.pad("a", seconds)

    def pause(self, by):
        {"key": lambda: self.key("Escape"), "pad": lambda: self.pad("start")}.get(by, lambda: self.press("pause", by))()

    def _press(self, do, fields, seconds):
        self.do(do, **fields, down=True)
        self.step(seconds)
        self.do(do, **fields, down=False)
        self.step()

    def _point(self, pointer, where, seconds):
        at = self.centre(where) if isinstance(where, str) else where
        pointer("down", at)
        self.step(seconds)
        pointer("up", at)
        self.step()


class InProcess(Player):
    """Quick: it shares one window with every other test, and draws only when a picture is asked for.

    Each line is answered once its saves are on the disk, so a test may read or change the data folder at any time.
    """

    NOON = 1_798_200_000.0
    """25 December 2026, UTC."""

    def __init__(self, hardware, folder, game, size, now, games=None, *, waits_for_saves=True, **options):
        super().__init__()
        self._waits_for_saves = waits_for_saves
        pygame.event.clear()
        hardware.window.resize(size)
        hardware.window.pretend_capture_works(True)
        options = replace(Options(game=game, seed=7, drive=True), **options)
        kiosk = read_config(folder, GAME_IDS) if options.kiosk else None
        self._folder, games = DataFolder(folder), {game.id: game for game in games or load_games()}
        app = App(hardware, open_context(hardware, self._folder, games, options, kiosk), now, game)
        self.driver = Driver(app, partial(open_scratch_context, hardware, games), draws_steps=False)
        self.expects_failure = False
        self._closed = False
        self.step()

    @property
    def app(self):
        return self.driver.app

    def _button_toward(self, widget):
        gui = self.app.stack.top.gui
        if focus.next_tab(None, gui.widgets, 1) is None:
            return "rightshoulder"
        self.step(0.3, fps=10)  # A list may still be gliding.
        goal, here = next((each for each in gui.widgets if each.id == widget), None), gui.focused.rect
        if goal is None:
            return "dpdown"
        x, y = goal.rect.centre
        if here.y <= y <= here.bottom:
            return "dpleft" if x < here.x else "dpright"
        return "dpup" if y < here.y else "dpdown"

    def send(self, text):
        answer = self.driver.answer(text)
        if self._waits_for_saves:
            wait_for_saves(self.app)
        return json.loads(json.dumps(answer))

    def picture(self):
        self.app.draw()
        return self.app.hardware.screen().read()

    def quit(self):
        """Returns the time on its clock."""
        if not self._closed:
            for pad in self.app.hardware.devices.pads.group.pads:
                self.do("pad", id=pad % SCRIPTED_ID, connected=False)
            self.app.hardware.devices.poll()
            self._closed = True
            failures = self.app.close()
            self._folder.close()
            assert not failures or self.expects_failure
        return self.driver.now


class Subprocess(Player):
    def __init__(self, folder, *flags, program=MAIN, stderr=None, **environment):
        super().__init__()
        self.process = subprocess.Popen(
            [*program, "--drive", "--seed", "7", "--size", "480x320", "--data-dir", str(folder), *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr,
            env=os.environ | environment,
        )

    def send(self, text):
        self.process.stdin.write(text + b"\n")
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        with suppress(BrokenPipeError):
            self.process.stdin.close()
        self.process.stdout.close()
        self.process.wait()


WAYS = ("mouse", "touch", "key", "pad")
