"""The panel, the hotbar, the message, the start button and the touch controls."""

import math
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from arcade.core.colour import BLACK, CLEAR, WHITE, Colour, faded, rgb, tinted
from arcade.core.geometry import Point, Rect
from arcade.core.language import Translate, mark
from arcade.games.blocks.controls import STICK_REACH
from arcade.games.blocks.rules.save import Skill
from arcade.games.blocks.rules.state import BLOCKS_PER_LEVEL, level_for
from arcade.games.blocks.rules.world import HOTBAR, Material
from arcade.games.blocks.view.materials import LOOKS
from arcade.input.gestures import PointerTrack
from arcade.ui import widgets
from arcade.ui.shapes import LEFT, Box, Icon, Shape, Text
from arcade.ui.theme import TURF_AND_STONE, Palette, Screen, TextSize
from arcade.ui.widgets import Press, Widget

PALETTE = Palette(
    panel=rgb(0x1A4A2B),
    panel_low=rgb(0x0C2817),
    edge=rgb(0xE6BE55),
    button=rgb(0x2A7340),
    accent=rgb(0xFFD54F),
    on_accent=rgb(0x2B2200),
    ink=rgb(0xFFFFFF),
    soft_ink=rgb(0xD3EBCF),
    material=TURF_AND_STONE,
)
SELECTED = rgb(0xFFE600)
REFUSED = rgb(0xFF4538)
DARK_GREEN = rgb(0x14522A)
MATERIAL_NAMES = (mark("Grass"), mark("Dirt"), mark("Stone"))

_KEY_LINES = (
    mark("WASD / arrows: move · Space: jump"),
    mark("Left click/tap: break · Right click: place"),
    mark("1-3: choose a block"),
)
_PAD_LINES = (
    mark("Left stick / d-pad: move · A: jump"),
    mark("RT / X: break · LT / B: place"),
    mark("LB / RB: choose a block · Y: look"),
)
_TOUCH_LINES = (
    mark("Left thumb: move · Right thumb: look"),
    mark("Tap: break · Block button: place"),
    mark("Tap a slot: choose a block"),
)
TOUCH_HINTS: dict[Skill, str] = {
    "move": mark("Drag on the left to walk"),
    "look": mark("Drag on the right to look"),
    "jump": mark("The arrow button jumps"),
    "break": mark("Tap to break the outlined block"),
    "place": mark("The block button places one"),
}
PAD_HINTS: dict[Skill, str] = {
    "move": mark("Left stick or d-pad: walk"),
    "look": mark("Right stick, or Y with d-pad: look"),
    "jump": mark("A: jump"),
    "break": mark("RT or X: break the outlined block"),
    "place": mark("LT or B: place a block"),
}


class HudState(NamedTuple):
    started: bool
    placed: int
    slot: int
    pad: bool
    touch: bool
    hint: str
    turkish: bool
    """The Turkish text is fixed, but for the three lines that a pad changes."""


@lru_cache(maxsize=4)
def hud_widgets(screen: Screen, translate: Translate, hud_state: HudState) -> tuple[Widget, ...]:
    message = _message(
        screen, translate, hud_state.started and (hud_state.turkish or not (hud_state.pad or hud_state.touch))
    )
    floor = message.rect.y - screen.gap
    slots = _hotbar(screen, hud_state, floor)
    result = [*_panel(screen, translate, hud_state), message, *slots]
    result.append(widgets.pause_button(screen, PALETTE, translate))
    if not hud_state.started:
        return (*result, _start_button(screen, translate))
    if hud_state.touch:
        result += _touch_buttons(screen, translate, HOTBAR[hud_state.slot - 1], floor)
    if hud_state.hint:
        result.append(_hint(screen, translate(hud_state.hint), result[0].rect.bottom))
    return tuple(result)


def _glass(screen: Screen, rect: Rect, radius: float, edge: Colour = PALETTE.edge) -> Box:
    top, low = faded(PALETTE.panel, 0.84), faded(PALETTE.panel_low, 0.84)
    return Box(rect.snapped(), screen.px(radius), top, low, screen.px(1.6), edge)


def _panel(screen: Screen, translate: Translate, hud_state: HudState) -> list[Widget]:
    line = screen.px(17)
    rect = Rect(screen.gap, screen.gap, screen.px(272), screen.px(78) + 3 * line)
    title, room = rect.inset(screen.px(12), screen.px(8)).cut_top(screen.px(26))
    counter, room = room.cut_top(screen.px(22), screen.px(2))
    bar, room = room.cut_top(screen.px(5), screen.px(6))
    tally = translate("Blocks: {count} · Level: {level}").format(
        count=hud_state.placed, level=level_for(hud_state.placed)
    )
    progress = widgets.progress_bar(bar, hud_state.placed % BLOCKS_PER_LEVEL / BLOCKS_PER_LEVEL, PALETTE.accent)
    controls = (
        _PAD_LINES if hud_state.pad else _TOUCH_LINES if hud_state.touch and not hud_state.turkish else _KEY_LINES
    )
    lines = enumerate(zip(room.rows(3), controls, strict=True), start=1)
    return [
        Widget("panel", rect, (_glass(screen, rect, 12), *progress)),
        widgets.label(
            "title",
            Text(
                title,
                "BLOK DÜNYASI",
                screen.px(TextSize.HEADING),
                rgb(0xFFEFA8),
                PALETTE.accent,
                LEFT,
                bold=True,
            ),
        ),
        widgets.label("counter", Text(counter, tally, screen.px(TextSize.BODY), PALETTE.ink, align=LEFT)),
        *(
            widgets.label(
                f"help{number}",
                Text(place, translate(text), screen.px(TextSize.SMALL), PALETTE.soft_ink, align=LEFT),
            )
            for number, (place, text) in lines
        ),
    ]


def _message(screen: Screen, translate: Translate, about_the_mouse: bool) -> Widget:
    if about_the_mouse:
        words = translate("Left click/tap to break a block, right click to place one.")
    else:
        words = translate("A small world of blocks — explore the trees and the soil.")
    width, height = min(screen.px(430), screen.width - 2 * screen.gap), screen.px(27)
    rect = Rect((screen.width - width) / 2, screen.height - screen.gap - height, width, height).snapped()
    text = Text(rect.inset(screen.gap, 0), words, screen.px(TextSize.SMALL + 1), PALETTE.ink)
    return Widget("message", rect, (_glass(screen, rect, 10, faded(PALETTE.edge, 0.55)), text), text=words)


def cube(centre: Point, side: float, material: Material) -> list[Shape]:
    rect, look = Rect.around(centre, side, side), LOOKS[material]
    flank = LOOKS[Material.DIRT] if material is Material.GRASS else look
    marks = "cube_joints" if material is Material.STONE else "cube_flecks"
    faces: list[Shape] = [
        Icon(rect, "cube_left", flank.light),
        Icon(rect, "cube_right", tinted(flank.dark, BLACK, 0.15)),
        Icon(rect, marks, faded(BLACK, 0.28)),
    ]
    if material is Material.GRASS:
        faces.append(Icon(rect, "cube_fringe", look.dark))
    return [*faces, Icon(rect, "cube_top", tinted(look.light, WHITE, 0.18))]


def _hotbar(screen: Screen, hud_state: HudState, floor: float) -> list[Widget]:
    side = screen.px(54 if screen.unit >= 1 else 44)
    bar = Rect.around((screen.width / 2, floor - side / 2), len(HOTBAR) * (side + screen.gap) - screen.gap, side)
    slots = []
    for number, (material, place) in enumerate(zip(HOTBAR, bar.columns(len(HOTBAR), screen.gap), strict=True), 1):
        chosen, rect = number == hud_state.slot, place.snapped()
        wash = tinted(PALETTE.panel_low, LOOKS[material].dark, 0.55 if chosen else 0.3)
        border, edge = (screen.px(3.4), SELECTED) if chosen else (screen.px(1.4), faded(WHITE, 0.4))
        corner = Rect(rect.x + screen.px(5), rect.y + screen.px(4), screen.px(11), screen.px(15))
        face = (
            Box(rect, screen.px(11), faded(wash, 0.9), faded(PALETTE.panel_low, 0.9), border, edge),
            *cube(
                (rect.centre[0] + screen.px(2), rect.centre[1] + screen.px(1)),
                side * (0.7 if chosen else 0.58),
                material,
            ),
            Text(
                corner,
                str(number),
                screen.px(TextSize.SMALL),
                SELECTED if chosen else WHITE,
                edge=faded(BLACK, 0.7),
            ),
        )
        press = Press.AT_ONCE if hud_state.started else Press.NEVER
        slots.append(Widget(f"slot{number}", rect, face, text=str(number), press=press, quiet=True))
    return slots


def _start_button(screen: Screen, translate: Translate) -> Widget:
    rect = Rect.around(screen.rect.centre, screen.px(270), screen.px(82)).snapped()
    radius = screen.px(16)
    body, base = widgets.raised(screen, rect, DARK_GREEN, radius)
    upper, lower = body.rect.inset(screen.px(12), screen.px(11)).cut_top(screen.px(36))
    words, prompt = translate("ENTER THE WORLD"), translate("Tap or click to begin")
    face = (
        body._replace(border=screen.px(2.6), edge=PALETTE.edge),
        Text(upper, words, screen.px(TextSize.TITLE - 2), WHITE, rgb(0xFFE9A0), bold=True),
        Text(lower, prompt, screen.px(TextSize.SMALL + 1), PALETTE.soft_ink),
    )
    under = (widgets.drop_shadow(screen, rect, radius), *base)
    return Widget("start", rect, face, under, f"{words}\n{prompt}", Press.ON_RELEASE, True, radius=radius, quiet=True)


def _touch_buttons(screen: Screen, translate: Translate, material: Material, floor: float) -> list[Widget]:
    side, margin = screen.px(70), screen.px(16)
    jump = Rect(screen.width - margin - side, floor - screen.px(6) - side, side, side)
    place = jump.moved(0, -side - screen.px(14))

    def pad(id: str, rect: Rect, text: str, press: Press, *picture: Shape) -> Widget:
        return Widget(id, rect, (_glass(screen, rect, side), *picture), text=text, press=press, quiet=True)

    arrow = Icon(Rect.around(jump.centre, side * 0.52, side * 0.52), "jump", WHITE)
    return [
        pad("jump", jump, translate("Jump"), Press.AT_ONCE, arrow),
        pad("place", place, translate("Place"), Press.REPEATING, *cube(place.centre, side * 0.6, material)),
    ]


def _hint(screen: Screen, words: str, ceiling: float) -> Widget:
    rect = Rect.around((screen.width / 2, ceiling + screen.px(18)), screen.px(270), screen.px(26)).snapped()
    text = Text(rect.inset(screen.gap, 0), words, screen.px(TextSize.SMALL + 1), PALETTE.on_accent)
    hint = widgets.label("hint", text)
    return replace(hint, rect=rect, face=(Box(rect, rect.h / 2, rgb(0xFFE98F), PALETTE.accent), text))


@lru_cache(maxsize=2)
def crosshair(screen: Screen, alarm: float, has_target: bool, reduced_motion: bool) -> tuple[Shape, ...]:
    """It shakes and reddens with `alarm`, which fades from 1 after a refusal."""
    thick = 2 * screen.px(1)
    long = thick + 2 * screen.px(8 if has_target else 6)
    shake = 0 if reduced_motion else round(math.sin(alarm * 22) * alarm * screen.px(6))
    centre = screen.width // 2 + shake, screen.height // 2
    bars = Rect.around(centre, long, thick), Rect.around(centre, thick, long)
    colour = faded(tinted(WHITE, REFUSED, min(1.0, alarm * 2)), 1.0 if has_target or alarm else 0.75)
    return *(Box(bar.inset(-1), thick, faded(BLACK, 0.5)) for bar in bars), *(Box(bar, 0, colour) for bar in bars)


def stick(screen: Screen, stroke: PointerTrack | None) -> list[Shape]:
    """Under the thumb, or else resting where a thumb would go."""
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
            faded(PALETTE.panel_low, 0.45 * strength),
            None,
            screen.px(2),
            faded(WHITE, 0.7 * strength),
        ),
        Box(knob, reach, faded(WHITE, 0.9 * strength), faded(PALETTE.soft_ink, 0.9 * strength), 0, CLEAR),
    ]


def level_banner(screen: Screen, translate: Translate, level: int) -> Text:
    rect = Rect.around((screen.width / 2, screen.height * 0.4), screen.width * 0.9, screen.px(52))
    words = translate("Level {level}").format(level=level)
    return Text(
        rect,
        words,
        screen.px(TextSize.DISPLAY - 6),
        rgb(0xFFF6CF),
        PALETTE.accent,
        bold=True,
        edge=PALETTE.panel_low,
    )
