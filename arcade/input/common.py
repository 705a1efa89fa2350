"""Controls that mean the same on every screen."""

from arcade.input.actions import Repeat
from arcade.input.events import keys, pad

LEFT = keys("Left", "A") + pad("dpleft", "leftx-")
RIGHT = keys("Right", "D") + pad("dpright", "leftx+")
UP = keys("Up", "W") + pad("dpup", "lefty-")
DOWN = keys("Down", "S") + pad("dpdown", "lefty+")
ACCEPT = keys("Return", "Keypad Enter", "Space") + pad("a")
BACK = keys("Escape") + pad("b")
PAUSE = keys("Escape") + pad("start")
NEXT = keys("Tab") + pad("rightshoulder")
PREVIOUS = pad("leftshoulder")

HOLD_REPEAT = Repeat(delay=0.25, interval=0.25)
CURSOR_REPEAT = Repeat(delay=0.3, interval=0.09)
