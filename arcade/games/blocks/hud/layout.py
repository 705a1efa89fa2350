"""The HUD's widgets, and where they stand on a screen of any size."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from arcade.core.colour import BLACK, WHITE, faded, rgb, tinted
from arcade.core.geometry import Rect
from arcade.core.language import Translate
from arcade.games.blocks.hud.theme import DARK_GREEN, SELECTED, THEME, cube, glass
from arcade.games.blocks.hud.wording import Wording
from arcade.games.blocks.rules.state import BLOCKS_PER_LEVEL, level_for
from arcade.games.blocks.rules.world import HOTBAR, Material
from arcade.games.blocks.view.materials import LOOKS
from arcade.ui import widgets
from arcade.ui.shapes import LEFT, Box, Icon, Shape, Text
from arcade.ui.theme import Screen, TextSize
from arcade.ui.widgets import Press, Widget


class HudState(NamedTuple):
    started: bool
    placed: int
    slot: int
    touch: bool
    folded: bool
    wording: Wording
    hint: str
    other_language: str = ""
    """The device's language goes by this name. It is offered before play, if the game is speaking another."""


def hotbar_top(screen: Screen, *, folded: bool) -> float:
    """Return how high the hotbar reaches. The camera keeps the avatar above that."""
    floor = screen.height - screen.gap if folded else _message_rect(screen).y - screen.px(5)
    return floor - _slot_side(screen)


@lru_cache(maxsize=4)
def hud_widgets(screen: Screen, translate: Translate, state: HudState) -> tuple[Widget, ...]:
    result = _panel(screen, translate, state)
    panel = result[0].rect
    top = hotbar_top(screen, folded=state.folded)
    if not state.folded:
        result.append(_message(screen, state.wording.message))
    result += [*_hotbar(screen, state, top), widgets.pause_button(screen, THEME, translate)]
    if not state.started:
        return *result, *_before_play(screen, translate, state, panel)
    if state.touch:
        result += _touch_buttons(screen, translate, HOTBAR[state.slot - 1], top + _slot_side(screen))
    if state.hint:
        result.append(_hint(screen, state.hint, _hint_rect(screen, panel)))
    return tuple(result)


def _slot_side(screen: Screen) -> int:
    return screen.px(42 if screen.is_small else 50)


def _message_rect(screen: Screen) -> Rect:
    width, height = min(screen.px(430), screen.width - 2 * screen.gap), screen.px(24)
    return Rect((screen.width - width) / 2, screen.height - screen.px(5) - height, width, height).snapped()


def _panel(screen: Screen, translate: Translate, state: HudState) -> list[Widget]:
    px = screen.px
    if state.folded:
        rect = Rect(screen.gap, screen.gap, px(150), px(51))
        title, room = rect.inset(px(9), px(4)).cut_top(px(18))
        counter, room = room.cut_top(px(18), px(1))
        bar, title_size, counter_size = room.cut_top(px(4))[0], TextSize.BODY, TextSize.SMALL + 1
    elif screen.is_small:
        rect = Rect(screen.gap, screen.gap, px(262), px(81))
        header, room = rect.inset(px(9), px(4)).cut_top(px(19), px(1))
        title, counter = header.cut_left(px(118), px(6))
        bar, room = room.cut_top(px(3), px(2))
        title_size, counter_size = TextSize.BODY, TextSize.SMALL + 1
    else:
        rect = Rect(screen.gap, screen.gap, px(272), px(129))
        title, room = rect.inset(px(12), px(8)).cut_top(px(26))
        counter, room = room.cut_top(px(22), px(2))
        bar, room = room.cut_top(px(5), px(6))
        title_size, counter_size = TextSize.HEADING, TextSize.BODY
    tally = translate("Blocks: {count} · Level: {level}").format(count=state.placed, level=level_for(state.placed))
    progress = widgets.progress_bar(bar, state.placed % BLOCKS_PER_LEVEL / BLOCKS_PER_LEVEL, THEME.accent)
    result = [
        Widget("panel", rect, (glass(screen, rect, 12), *progress)),
        widgets.label(
            "title", Text(title, "BLOK DÜNYASI", px(title_size), rgb(0xFFEFA8), THEME.accent, LEFT, bold=True)
        ),
        widgets.label("counter", Text(counter, tally, px(counter_size), THEME.ink, align=LEFT)),
    ]
    if not state.folded:
        for number, (place, line) in enumerate(zip(room.rows(3), state.wording.lines, strict=True), start=1):
            result.append(
                widgets.label(f"help{number}", Text(place, line, px(TextSize.SMALL), THEME.soft_ink, align=LEFT))
            )
    return result


def _message(screen: Screen, words: str) -> Widget:
    rect = _message_rect(screen)
    text = Text(rect.inset(screen.gap, 0), words, screen.px(TextSize.SMALL + 1), THEME.ink)
    return Widget("message", rect, (glass(screen, rect, 10, faded(THEME.edge, 0.55)), text), text=words)


def _hotbar(screen: Screen, state: HudState, top: float) -> list[Widget]:
    side = _slot_side(screen)
    bar = Rect.around((screen.width / 2, top + side / 2), len(HOTBAR) * (side + screen.gap) - screen.gap, side)
    slots = []
    for number, (material, place) in enumerate(zip(HOTBAR, bar.columns(len(HOTBAR), screen.gap), strict=True), 1):
        chosen, rect = number == state.slot, place.snapped()
        wash = tinted(THEME.panel_low, LOOKS[material].dark, 0.55 if chosen else 0.3)
        border, edge = (screen.px(3.4), SELECTED) if chosen else (screen.px(1.4), faded(WHITE, 0.4))
        key = state.wording.slot_keys[number - 1]
        key_width = screen.px(11) if len(key) == 1 else rect.w - 2 * screen.px(5)
        corner = Rect(rect.x + screen.px(5), rect.y + screen.px(4), key_width, screen.px(15))
        face = (
            Box(rect, screen.px(11), faded(wash, 0.9), faded(THEME.panel_low, 0.9), border, edge),
            *cube(
                (rect.centre[0] + screen.px(2), rect.centre[1] + screen.px(1)),
                side * (0.7 if chosen else 0.58),
                material,
            ),
            Text(
                corner,
                key,
                screen.px(TextSize.SMALL),
                SELECTED if chosen else WHITE,
                edge=faded(BLACK, 0.7),
            ),
        )
        press = Press.AT_ONCE if state.started else Press.NEVER
        slots.append(Widget(f"slot{number}", rect, face, text=key, press=press, quiet=True))
    return slots


def _before_play(screen: Screen, translate: Translate, state: HudState, panel: Rect) -> list[Widget]:
    start = _start_button(screen, translate, state.wording.start_prompt, panel.bottom)
    result = [start]
    if state.wording.start_hint:
        rect = Rect(start.rect.x, start.rect.bottom + screen.px(10), start.rect.w, screen.px(25))
        result.append(_hint(screen, state.wording.start_hint, rect.inset(screen.px(30), 0)))
    elif state.other_language:
        rect = Rect(start.rect.x, start.rect.bottom + screen.px(10), start.rect.w, screen.target)
        button = widgets.button(screen, THEME, "language", rect.inset(screen.px(70), 0), state.other_language, "globe")
        # It takes no focus, so that Enter, Space and A always begin the game.
        result.append(replace(button, focusable=False))
    return result


def _start_button(screen: Screen, translate: Translate, prompt: str, below: float) -> Widget:
    rect = Rect.around(screen.rect.centre, screen.px(270), screen.px(82))
    if screen.is_small:
        rect = rect._replace(y=max(rect.y, below + screen.px(4)))
    rect = rect.snapped()
    radius = screen.px(16)
    body, base = widgets.raised(screen, rect, DARK_GREEN, radius)
    upper, lower = body.rect.inset(screen.px(12), screen.px(11)).cut_top(screen.px(36))
    words = translate("ENTER THE WORLD")
    face = (
        body._replace(border=screen.px(2.6), edge=THEME.edge),
        Text(upper, words, screen.px(TextSize.TITLE - 2), WHITE, rgb(0xFFE9A0), bold=True),
        Text(lower, prompt, screen.px(TextSize.SMALL + 1), THEME.soft_ink),
    )
    under = (widgets.drop_shadow(screen, rect, radius), *base)
    return Widget("start", rect, face, under, f"{words}\n{prompt}", Press.ON_RELEASE, True, radius=radius, quiet=True)


def _touch_buttons(screen: Screen, translate: Translate, material: Material, floor: float) -> list[Widget]:
    side, margin = (screen.px(54), screen.px(10)) if screen.is_small else (screen.px(70), screen.px(16))
    jump = Rect(screen.width - margin - side, floor - screen.px(6) - side, side, side)
    place = jump.moved(0, -side - screen.px(14))

    def button(id: str, rect: Rect, text: str, *picture: Shape) -> Widget:
        return Widget(id, rect, (glass(screen, rect, side), *picture), text=text, press=Press.AT_ONCE, quiet=True)

    arrow = Icon(Rect.around(jump.centre, side * 0.52, side * 0.52), "jump", WHITE)
    return [
        button("jump", jump, translate("Jump"), arrow),
        button("place", place, translate("Place"), *cube(place.centre, side * 0.6, material)),
    ]


def _hint_rect(screen: Screen, panel: Rect) -> Rect:
    """The hint stands beside the panel where there is room, and otherwise under it."""
    width, height = screen.px(220 if screen.is_small else 280), screen.px(23 if screen.is_small else 27)
    rect = Rect((screen.width - width) / 2, panel.y, width, height)
    if rect.x < panel.right + screen.gap:
        rect = Rect(panel.x, panel.bottom + screen.px(4), max(panel.w, screen.px(220)), height)
    return rect


def _hint(screen: Screen, words: str, rect: Rect) -> Widget:
    rect = rect.snapped()
    text = Text(rect.inset(screen.gap, 0), words, screen.px(TextSize.SMALL + 1), THEME.on_accent)
    hint = widgets.label("hint", text)
    return replace(hint, rect=rect, face=(Box(rect, rect.h / 2, rgb(0xFFE98F), THEME.accent), text))
