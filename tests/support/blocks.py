"""Plays Blok Dünyası through real input, and builds small worlds for its rules."""

import math

import numpy as np

from arcade.games.blocks import controls, touch
from arcade.games.blocks.camera.follow import FollowCamera
from arcade.games.blocks.rules.body import START, WALK_SPEED, Body, head_of
from arcade.games.blocks.rules.picking import target
from arcade.games.blocks.rules.state import State
from arcade.games.blocks.rules.step import tick
from arcade.games.blocks.rules.world import Material

TICK = 1 / 60
GROUND = 4
"""The feet stand at this height in the meadow."""
ROOM = [
    *(
        [x, y, z, "stone"]
        for x in range(-3, 4)
        for y in (4, 5, 6)
        for z in range(-3, 4)
        if max(abs(x), abs(z)) == 3 and (x or y == 6)
    ),
    *([x, 7, z, "dirt"] for x in range(-3, 4) for z in range(-3, 4)),
]
"""These edits make a roofed room around the start, with a door at each end of the z axis."""
CELLAR = [[x, y, z, "air"] for x in range(-2, 3) for y in (1, 2) for z in range(-3, 3)]


def state_with(*cells, feet=START):
    state = State(body=Body(feet))
    for cell in cells:
        state.world.put(cell, Material.STONE)
    return state


def run(state, ticks, east=0.0, south=0.0):
    return [event for _ in range(ticks) for event in tick(state, east, south, TICK)]


def aim_of(state, yaw, pitch):
    return FollowCamera(state.world, state.body.feet, yaw, pitch).aim


def target_of(state, yaw, pitch):
    return target(state.world, aim_of(state, yaw, pitch), head_of(state.body.feet))


def started(play, by="mouse", size=(640, 400), **options):
    """Returns a player whose camera has finished its glide to the avatar."""
    player = play("blocks", size, **options)
    player.press("start", by)
    player.step(3, fps=5)
    player.heard()
    return player


class Builder:
    """Turns, walks and edits with one kind of device alone, in a window of 640x400. Its pad has only four buttons."""

    def __init__(self, player, by):
        self.player, self.by = player, by

    def face(self, yaw, pitch):
        for _ in range(4):
            game = self.player.game
            left, up = (yaw - game["yaw"] + 180) % 360 - 180, pitch - game["pitch"]
            if max(abs(left), abs(up)) < 0.25:
                return
            self._turn(left, up)

    def aim(self, point):
        """Puts the crosshair on a point, by finding the pitch at which a camera would look through it."""
        state = self.player.app.game.state
        x, _, z = state.body.feet
        yaw, (low, high) = math.degrees(math.atan2(x - point[0], z - point[2])), (-57, 70)
        for _ in range(9):
            pitch = (low + high) / 2
            east, up, south = np.subtract(point, FollowCamera(state.world, state.body.feet, yaw, pitch).eye)
            low, high = (pitch, high) if math.degrees(math.atan2(up, math.hypot(east, south))) > pitch else (low, pitch)
        self.face(yaw, pitch)

    def walk(self, cells):
        """Walks forward, or backward if the distance is negative."""
        player, seconds = self.player, abs(cells) / WALK_SPEED
        if self.by == "touch":
            player.finger("down", (100, 280))
            player.finger("move", (100, 280 - math.copysign(60, cells)))
            player.step(seconds)
            player.finger("up", (100, 280))
            player.step()
        elif self.by == "pad":
            player.pad("dpup" if cells > 0 else "dpdown", seconds)
        else:
            player.key("W" if cells > 0 else "S", seconds)

    def choose_stone(self):
        if self.by == "pad":
            self.player.pause("pad")
            self.player.press("stone", "pad")
        else:
            self._press("3", None, "slot3")

    def jump(self):
        self._press("Space", "a", "jump")

    def place(self):
        self._click(3) if self.by == "mouse" else self._press("E", "b", "place")

    def dig(self):
        self._click(1) if self.by == "mouse" else self._press("Q", "x", (400, 150))

    def put(self, cell, against):
        """Aims at the face that the two cells share, and places a block."""
        self.aim((np.add(cell, against) + 1) / 2)
        self.place()

    def _click(self, button):
        for phase in ("down", "up"):
            self.player.mouse(phase, (320, 200), button)
            self.player.step()

    def _press(self, key, button, place):
        player = self.player
        player.tap(place) if self.by == "touch" else player.pad(button) if self.by == "pad" else player.key(key)

    def _turn(self, left, up):
        player = self.player
        if self.by == "mouse":
            player.do("mouse", dx=-left / controls.DEGREES_PER_COUNT, dy=-up / controls.DEGREES_PER_COUNT)
            player.step()
        elif self.by == "touch":
            scale = player.app.game.screen.unit / touch.DEGREES_PER_UNIT_DRAGGED
            left, up = np.clip(left * scale, -220, 220), np.clip(up * scale, -190, 190)
            player.finger("down", (400, 200))
            player.finger("move", (430, 200))
            player.finger("up", (400 - left, 200 - up))
            player.step()
        else:
            self._turn_by_buttons(left, up / controls.PITCH_SHARE)

    def _turn_by_buttons(self, left, up):
        player = self.player
        press, names = (
            (player.key, "JLIK") if self.by == "key" else (player.pad, ("dpleft", "dpright", "dpup", "dpdown"))
        )
        if self.by == "pad":
            player.do("pad", button="y", down=True)
        for degrees, (more, less) in ((left, names[:2]), (up, names[2:])):
            if frames := min(range(120), key=lambda count: abs(controls.degrees_after(count / 60) - abs(degrees))):
                press(more if degrees > 0 else less, frames / 60)
        if self.by == "pad":
            player.do("pad", button="y", down=False)
