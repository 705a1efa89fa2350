"""The parts of the table that can be pressed: the tray's slots, and the buttons beside the grid."""

from functools import lru_cache

from msgspec.structs import replace

from arcade.core.drawing import IconSource
from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.games.jewels import icons
from arcade.games.jewels.controls import BINDINGS, Action
from arcade.games.jewels.layout import Layout
from arcade.ui import hints, layout, widgets
from arcade.ui.kit import Kit
from arcade.ui.widgets import Press, Widget


@lru_cache(maxsize=2)
def table_areas(kit: Kit, plan: Layout, playing: bool) -> tuple[Widget, ...]:
    """Their ids are those of the drive protocol."""
    press = Press.BY_GAME if playing else Press.NEVER
    slots = (Widget(f"dock{slot}", rect, press=press) for slot, rect in enumerate(plan.slots))
    return Widget("board", plan.grid), *slots, widgets.pause_button(kit.screen, kit.theme, kit.translate)


@lru_cache(maxsize=2)
def modes_button(kit: Kit, plan: Layout) -> Widget:
    return _button(kit, "modes", plan.buttons.modes_alone, mark("Modes"), icons.MODES, Action.MODES)


@lru_cache(maxsize=2)
def level_buttons(kit: Kit, plan: Layout, can_undo: bool) -> tuple[Widget, ...]:
    places = plan.buttons
    return (
        _button(kit, "modes", places.modes, mark("Modes"), icons.MODES, Action.MODES),
        replace(_button(kit, "undo", places.undo, mark("Undo"), icons.UNDO, Action.UNDO), enabled=can_undo, quiet=True),
        _button(kit, "hint", places.hint, mark("Hint"), "bulb", Action.HINT),
        *([_button(kit, "retry", places.retry, mark("Retry"), "restart", Action.RETRY)] if places.retry else ()),
    )


@lru_cache(maxsize=2)
def play_again_button(kit: Kit, plan: Layout, words: str, action: object) -> Widget:
    """This stands in for the end card of a game that was already over when the puzzle opened."""
    rect = layout.centred(plan.grid, kit.px(200), kit.px(56))
    return kit.button("again", rect, words, action, "play", primary=True)


def _button(kit: Kit, id: str, rect: Rect, name: str, icon: IconSource, action: Action) -> Widget:
    """It never takes the focus, which stays in the tray. It shows the key or the pad button that presses it."""
    name, key = kit.translate(name), kit.labels.first(*BINDINGS[action]) if kit.labels.device.has_focus else ""
    if rect.w > kit.text_width(name) + kit.px(56):
        button = kit.button(id, rect, name, action, icon)
    else:
        button = kit.icon_button(id, rect, icon, name, action)
    if key and rect.w >= kit.target and len(kit.labels.printed(key)) <= 3:
        width, height = hints.picture_width(kit, key) * 0.9, kit.px(hints.HEIGHT * 0.9)
        cap = Rect(rect.right - width + 2, rect.bottom - height + 1, width, height).snapped()
        button = replace(button, face=(*button.face, *hints.picture(kit, cap, key)))
    return replace(button, focusable=False)
