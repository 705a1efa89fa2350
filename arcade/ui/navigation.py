"""The keys and buttons that move about a menu."""

from enum import Enum, auto

from arcade.input import common
from arcade.input.events import keys, pad


class Navigate(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    NEXT_TAB = auto()
    PREVIOUS_TAB = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    ACCEPT = auto()


BINDINGS = {
    Navigate.LEFT: common.LEFT,
    Navigate.RIGHT: common.RIGHT,
    Navigate.UP: common.UP,
    Navigate.DOWN: common.DOWN,
    Navigate.NEXT: keys("Tab"),
    Navigate.NEXT_TAB: pad("rightshoulder"),
    Navigate.PREVIOUS_TAB: pad("leftshoulder"),
    Navigate.PAGE_UP: keys("PageUp") + pad("lefttrigger"),
    Navigate.PAGE_DOWN: keys("PageDown") + pad("righttrigger"),
    Navigate.ACCEPT: common.ACCEPT,
}
STEPS = {Navigate.LEFT: (-1, 0), Navigate.RIGHT: (1, 0), Navigate.UP: (0, -1), Navigate.DOWN: (0, 1)}
TURNS = {Navigate.PREVIOUS_TAB: -1, Navigate.NEXT_TAB: 1}
"""Where there are no tabs, these go round the widgets."""
PAGES = {Navigate.PAGE_UP: -1, Navigate.PAGE_DOWN: 1}
PAGE_CONTROLS = frozenset(control for page in PAGES for control in BINDINGS[page])
WHEEL = {"mouse:wheelup": -1, "mouse:wheeldown": 1}
