"""The parts of the table that can be pressed: the tray's slots, and the buttons beside the grid."""

from functools import lru_cache

from msgspec.structs import replace

from arcade.core.drawing import IconSource
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.games.jewels import icons
from arcade.games.jewels.controls import BINDINGS, SPARE_MODES, SPARE_UNDO, Action
from arcade.games.jewels.hud.results import Choice
from arcade.games.jewels.layout import Layout
from arcade.input.events import Control, Device
from arcade.ui import hints, layout, widgets
from arcade.ui.kit import Kit
from arcade.ui.shapes import CENTRE, Box, Icon, Shape
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Press, Widget

WIDE = 104
"""A button that is wider than this many units has its icon beside its name."""


@lru_cache(maxsize=2)
def table_areas(kit: Kit, plan: Layout, playing: bool) -> tuple[Widget, ...]:
    """Their ids are those of the drive protocol."""
    press = Press.BY_GAME if playing else Press.NEVER
    slots = (Widget(f"dock{slot}", rect, press=press) for slot, rect in enumerate(plan.slots))
    return Widget("board", plan.grid), *slots, widgets.pause_button(kit.screen, kit.theme, kit.translate)


@lru_cache(maxsize=2)
def modes_button(kit: Kit, plan: Layout) -> Widget:
    return _button(kit, "modes", plan.buttons.modes_alone, mark("Modes"), icons.MODES, Action.MODES, SPARE_MODES)


@lru_cache(maxsize=2)
def level_buttons(kit: Kit, plan: Layout, can_undo: bool) -> tuple[Widget, ...]:
    places = plan.buttons
    undo = _button(kit, "undo", places.undo, mark("Undo"), icons.UNDO, Action.UNDO, SPARE_UNDO)
    return (
        _button(kit, "modes", places.modes, mark("Modes"), icons.MODES, Action.MODES),
        replace(undo, enabled=can_undo, quiet=True),
        _button(kit, "hint", places.hint, mark("Hint"), "bulb", Action.HINT),
        *([_button(kit, "retry", places.retry, mark("Retry"), icons.RETRY, Action.RETRY)] if places.retry else ()),
    )


@lru_cache(maxsize=2)
def play_again(kit: Kit, plan: Layout, reason: str, score: str, choice: Choice) -> tuple[Widget, ...]:
    """This stands in for the end card of a game that was already over when the puzzle opened."""
    rect = layout.centred(plan.grid, kit.px(250), kit.px(164))
    top, line, button = layout.rows(rect.inset(kit.px(20)), layout.FILL, kit.px(24), kit.px(52), gap=kit.px(8))
    return (
        Widget("panel", rect, base=(kit.panel_art(rect),)),
        widgets.label("ending", kit.text(top, reason, TextSize.HEADING, align=CENTRE, bold=True)),
        widgets.label("last", kit.text(line, score, colour=kit.theme.accent, align=CENTRE)),
        kit.button("again", button, kit.translate(choice.caption), choice.action, "play", primary=True),
    )


def captioned_button(
    kit: Kit, id: str, rect: Rect, icon: IconSource, text: str, action: object, *, primary: bool = False
) -> Widget:
    """Its icon stands over its name."""
    plain = kit.button(id, rect, text, action, primary=primary)
    body, ink = plain.face[0], kit.theme.on_accent if primary else kit.theme.ink
    picture, words = layout.rows(layout.centred(body.rect, rect.w - 2, kit.px(42)), layout.FILL, kit.px(18))
    face = body, kit.art(picture, icon, ink, kit.px(21)), kit.text(words, text, TextSize.SMALL, ink, CENTRE)
    return replace(plain, face=face)


def _button(kit: Kit, id: str, rect: Rect, name: str, icon: IconSource, action: Action, *spare: Control) -> Widget:
    """It never takes the focus, which stays in the tray. It shows the key or the pad button that presses it."""
    name, key = kit.translate(name), kit.labels.first(*BINDINGS[action], *spare) if kit.labels.device.has_focus else ""
    if rect.w > kit.px(WIDE):
        button = kit.button(id, rect, name, action, icon)
    elif rect.w >= kit.target:
        button = captioned_button(kit, id, rect, icon, name, action)
    else:
        button = kit.icon_button(id, rect, icon, name, action)
    if key and rect.w >= kit.target and len(kit.labels.printed(key)) <= 3:
        width, height = hints.picture_width(kit, key) * 0.9, kit.px(hints.HEIGHT * 0.9)
        cap, face = Rect(rect.right - width + 2, rect.y - 1, width, height).snapped(), button.face
        if rect.w <= kit.px(WIDE) and cap.overlaps(face[1].rect):  # It takes the place of the icon that it would cover.
            cap, face = Rect.around(face[1].rect.centre, width, height).snapped(), (face[0], face[2])
        button = replace(button, face=(*face, *hints.picture(kit, cap, key)))
    elif not key and kit.labels.device is Device.PAD and rect.w >= kit.target:
        button = replace(button, face=(*button.face, *_in_the_pause_menu(kit, rect)))
    return replace(button, focusable=False)


def _in_the_pause_menu(kit: Kit, button: Rect) -> tuple[Shape, ...]:
    """Where the pad has no button to spare, a pause sign stands in for one."""
    side = kit.px(hints.HEIGHT * 0.9)
    cap = Rect(button.right - side + 2, button.y - 1, side, side).snapped()
    return Box(cap, side / 2, kit.theme.ink), Icon(cap.inset(side * 0.2), "pause", kit.theme.on_accent)
