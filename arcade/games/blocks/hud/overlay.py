"""The shapes that move over the HUD: the crosshair, the floating stick, captions, and the glow of a new level."""

import math
from functools import lru_cache

from arcade.core.colour import BLACK, CLEAR, WHITE, Colour, faded, tinted
from arcade.core.geometry import Rect
from arcade.games.blocks.hud.theme import REFUSED, THEME, glass
from arcade.games.blocks.touch import STICK_REACH
from arcade.input.gestures import PointerTrack
from arcade.ui.shapes import Box, Shape, Text, see_through
from arcade.ui.theme import Screen, TextSize


@lru_cache(maxsize=2)
def crosshair(screen: Screen, alarm: float, has_target: bool, reduced_motion: bool) -> tuple[Shape, ...]:
    """The crosshair is white on a dark rim. It shakes and reddens with `alarm`, which fades from 1 after a refusal."""
    thick = 2 * screen.px(1)
    # On a small screen a far block is no wider than the usual crosshair, which would hide its outline.
    arm = 3 if screen.is_small else 6
    long = thick + 2 * screen.px(arm + 2 if has_target else arm)
    shake = 0 if reduced_motion else round(math.sin(alarm * 22) * alarm * screen.px(6))
    centre = screen.width // 2 + shake, screen.height // 2
    bars = Rect.around(centre, long, thick), Rect.around(centre, thick, long)
    colour = faded(tinted(WHITE, REFUSED, min(1.0, alarm * 2)), 1.0 if has_target or alarm else 0.85)
    return *(Box(bar.inset(-screen.px(1.3)), thick, faded(BLACK, 0.75)) for bar in bars), *(
        Box(bar, 0, colour) for bar in bars
    )


def stick(screen: Screen, stroke: PointerTrack | None) -> list[Shape]:
    """The stick lies under the thumb, or else rests where a thumb would go."""
    reach = screen.px(STICK_REACH)
    x, y = stroke.start if stroke else (screen.px(24) + reach, screen.height - screen.px(56) - reach)
    dx, dy = (stroke.at[0] - x, stroke.at[1] - y) if stroke else (0.0, 0.0)
    scale, strength = min(1.0, reach / max(math.hypot(dx, dy), 1)), 1.0 if stroke else 0.6
    ring, knob = (
        Rect.around((x, y), 2 * reach, 2 * reach),
        Rect.around((x + dx * scale, y + dy * scale), reach, reach),
    )
    return [
        Box(
            ring,
            reach,
            faded(THEME.panel_low, 0.45 * strength),
            None,
            screen.px(2),
            faded(WHITE, 0.7 * strength),
        ),
        Box(knob, reach, faded(WHITE, 0.9 * strength), faded(THEME.soft_ink, 0.9 * strength), 0, CLEAR),
    ]


def caption(screen: Screen, words: str, top: float, edge: Colour, opacity: float) -> tuple[Shape, ...]:
    width = min(screen.px(290), screen.width - 2 * screen.gap)
    rect = Rect((screen.width - width) / 2, top, width, screen.px(28)).snapped()
    text = Text(rect.inset(screen.gap, 0), words, screen.px(TextSize.SMALL + 2), THEME.ink)
    return tuple(see_through(shape, opacity) for shape in (glass(screen, rect, 14, edge), text))


def level_glow(screen: Screen, counter: Rect, strength: float) -> Box:
    """Return a gold frame that swells around the counter, and fades with `strength`."""
    rect = counter.inset(-screen.px(7) + screen.px(3) * strength, -screen.px(1))
    return Box(
        rect, screen.px(7), faded(THEME.accent, 0.4 * strength), None, screen.px(1.6), faded(THEME.accent, strength)
    )
