"""The rings that show where a design tool is aimed, and where it has just worked."""

from arcade.core.colour import CLEAR, Colour, faded
from arcade.core.easing import ease_out
from arcade.core.geometry import Point, Rect
from arcade.games.planet.hud.theme import OUTLINE
from arcade.games.planet.view.effects import GOLD
from arcade.ui.shapes import Box
from arcade.ui.theme import Screen

FLASH_SECONDS = 0.6
SIGHT = 0.34
"""The sight is this many of the planet's radii across, so that it clears the face in its middle."""


def sight(screen: Screen, at: Point, radius: float) -> list[Box]:
    return _ring(screen, at, radius * SIGHT, GOLD)


def flash(screen: Screen, at: Point, radius: float, age: float) -> list[Box]:
    """It spreads from under a finger, which hides the face itself."""
    if age >= FLASH_SECONDS:
        return []
    progress = age / FLASH_SECONDS
    return _ring(screen, at, radius * SIGHT * (0.7 + ease_out(progress)), faded(GOLD, 1 - progress))


def _ring(screen: Screen, at: Point, side: float, colour: Colour) -> list[Box]:
    """Its dark edge shows it on snow too."""
    rect, edge = Rect.around(at, side, side), screen.px(1.5)
    return [
        Box(rect.inset(-edge), side, CLEAR, None, screen.px(3) + 2 * edge, faded(OUTLINE, colour[3])),
        Box(rect, side, CLEAR, None, screen.px(3), colour),
    ]
