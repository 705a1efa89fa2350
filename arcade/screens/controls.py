"""A game's controls: how it is played on each device, and the player's own keys and buttons."""

import math
import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from arcade.core.geometry import Rect
from arcade.core.language import mark
from arcade.input.actions import PRESS_LEVEL
from arcade.input.events import Control, ControlMoved, Device, InputEvent
from arcade.input.labels import ControlLabels
from arcade.input.rebinding import Rebindings, can_bind, pressed_for, rebound
from arcade.screens.window_menu import WindowMenu
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game
from arcade.stage.requests import Pop, Push, Sound
from arcade.stage.scene import IdleRate
from arcade.ui import hints, layout
from arcade.ui.kit import Kit, Tab
from arcade.ui.layout import FILL
from arcade.ui.shapes import RIGHT, Shape
from arcade.ui.theme import TextSize
from arcade.ui.widgets import Widget
from arcade.userdata.settings import Preferences

_DEVICES = {
    Device.MOUSE: (mark("Mouse"), "mouse"),
    Device.KEYBOARD: (mark("Keys"), "keyboard"),
    Device.TOUCH: (mark("Touch"), "tap"),
    Device.PAD: (mark("Pad"), "pad"),
}
_PLACEHOLDER = re.compile(r"(\{(?:key|pad):[^}]+\})")
WIDTH = 600
HELP_ROW_HEIGHT = 36
LISTEN_SECONDS = 6.0


class _GameMenu(WindowMenu):
    def __init__(self, services: Services, frame: Frame, game: Game[Any], preferences: Preferences) -> None:
        super().__init__(services, frame, game.palette)
        self.preferences = preferences
        self.game = game

    @property
    def game_rebindings(self) -> Rebindings:
        return self.preferences.now.rebindings.get(self.game.id, {})

    @property
    def game_labels(self) -> ControlLabels:
        return self.frame.view_settings.labels(self.game_rebindings)

    def rebindable_controls(self, kind: str) -> list[tuple[str, Control]]:
        """Returns each action's label, with the key or the button that stands for it."""
        if kind == "key":
            return [(action.label, action.key) for action in self.game.rebindable if action.key]
        has = replace(self.game_labels, device=Device.PAD).has
        return [
            (action.label, action.spare if has(action.spare) and not has(action.pad) else action.pad)
            for action in self.game.rebindable
            if action.pad
        ]

    def save_rebindings(self, rebindings: Rebindings) -> None:
        preferences = self.preferences
        preferences.change("rebindings", {**preferences.now.rebindings, self.game.id: dict(rebindings)})


class ControlsMenu(_GameMenu):
    name = "controls"
    closes_from_outside = True

    def __init__(self, services: Services, frame: Frame, game: Game[Any], preferences: Preferences) -> None:
        super().__init__(services, frame, game, preferences)
        self._may_rebind = services.permissions.change_settings and bool(game.rebindable)
        self._device = frame.view_settings.device

    def shown(self) -> object:
        return self._device, self.game_rebindings

    def build(self, kit: Kit) -> Sequence[Widget]:
        translate, device, lines = self.translate, self._device, self._help_lines()
        foot_height = kit.row_height if self._may_rebind else 0
        # Every tab is as tall as the tallest, so that the tabs stay under the finger.
        tallest = max(kit.list_height(self._heights(kit, each), kit.px(4)) for each in self.game.help.values())
        frame, room = self.window(
            kit,
            translate("Controls"),
            WIDTH,
            kit.row_height + tallest + foot_height + kit.gap,
            more_hints=[hints.NEXT_TAB],
        )
        strip, body, foot = layout.rows(room, kit.row_height, FILL, foot_height, gap=kit.px(4))
        tabs = [
            Tab(each.name.lower(), translate(name), partial(self._turn_to, each), each is device, icon)
            for each, (name, icon) in _DEVICES.items()
        ]
        game_kit = replace(kit, labels=replace(self.game_labels, device=device))
        result = [
            *frame,
            *kit.tabs(strip, tabs),
            kit.scroll_list(
                f"{device.name.lower()}_help",
                body,
                len(lines),
                self._heights(game_kit, lines),
                lambda n, rect: _help_row(game_kit, f"fact{n}", rect, *lines[n]),
                gap=kit.px(4),
            ),
        ]
        if self._may_rebind and device is not Device.TOUCH:
            kind = "pad" if device is Device.PAD else "key"
            result.append(kit.button("rebind", foot, _rebind_title(kit, kind), partial(self._rebind, kind), "swap"))
        return result

    def _heights(self, kit: Kit, lines: Sequence[tuple[str, str]]) -> list[int]:
        """A row grows where its words need more than one line."""
        width = 0.52 * min(kit.px(WIDTH), self.screen.width) - kit.px(30)
        needed = (kit.text_height(kit.labels.fill(how), width, TextSize.BODY - 1) + kit.px(6) for _, how in lines)
        return [max(kit.px(HELP_ROW_HEIGHT), height) for height in needed]

    def _help_lines(self) -> list[tuple[str, str]]:
        """A game's help need not name every control that can be rebound, so those that have moved are added."""
        lines, labels = list(self.game.help[self._device]), self.game_labels
        if self._device is Device.TOUCH:
            return lines
        if self._device is Device.PAD:
            instead = {each.action: each.how for each in self.game.pad_fallbacks if each.lacks in labels.pad.missing}
            lines = [(action, instead.get(action, how)) for action, how in lines]
        named = [control for _, how in lines for control in labels.named_in(how)]
        for label, control in self.rebindable_controls("pad" if self._device is Device.PAD else "key"):
            if control in self.game_rebindings and labels.pressed_for(control) not in named:
                lines.append((label, f"{{{control}}}"))
        if lacking := dict.fromkeys(labels.printed(control) for control in named if control in labels.pad.missing):
            name = self.translate("This pad has no {buttons}").format(buttons=", ".join(lacking))
            lines.append((name, mark("Use the pause menu")))
        return lines

    def _turn_to(self, device: Device) -> None:
        self._device = device

    def _rebind(self, kind: str) -> None:
        self.ask(Push(RebindMenu(self.services, self.frame, self.game, self.preferences, kind)))


def _rebind_title(kit: Kit, kind: str) -> str:
    return kit.translate("Change buttons") if kind == "pad" else kit.translate("Change keys")


def _help_row(kit: Kit, id: str, rect: Rect, action: str, how: str) -> Widget:
    """The keys and buttons in `how` are drawn as pictures where the whole of it fits on one line."""
    size, name, words = TextSize.BODY - 1, kit.translate(action), kit.labels.fill(how)
    inner = rect.inset(kit.px(12), kit.px(2))
    left, right = layout.columns(inner, min(kit.text_width(name, size), inner.w * 0.4), FILL, gap=kit.px(14))
    face: list[Shape] = [kit.well(rect), kit.text(left, name, size, kit.theme.accent)]
    parts = _PLACEHOLDER.split(kit.translate(how).replace(";", " ·"))
    pieces = [part.strip(" ,") for part in parts if part.strip(" ,")]
    controls = [kit.labels.control_in(piece) for piece in pieces]
    widths = [
        hints.picture_width(kit, control) if control else kit.text_width(piece, size)
        for piece, control in zip(pieces, controls, strict=True)
    ]
    gap = kit.px(4)
    if sum(widths) + gap * len(widths) > right.w:
        face.append(kit.text(right, words, size, align=RIGHT))
    else:
        _, *cells = layout.columns(layout.centred(right, right.w, kit.px(hints.HEIGHT + 2)), FILL, *widths, gap=gap)
        for piece, control, cell in zip(pieces, controls, cells, strict=True):
            face += hints.picture(kit, cell, control) if control else [kit.text(cell, piece, size)]
    return Widget(id, rect, tuple(face), text=f"{name}: {words}")


class RebindMenu(_GameMenu):
    name = "rebind"

    def __init__(self, services: Services, frame: Frame, game: Game[Any], preferences: Preferences, kind: str) -> None:
        super().__init__(services, frame, game, preferences)
        self._kind = kind
        self._actions = self.rebindable_controls(kind)

    def shown(self) -> object:
        return self.game_rebindings

    def build(self, kit: Kit) -> Sequence[Widget]:
        height = kit.list_height([kit.row_height] * len(self._actions)) + kit.px(4) + kit.row_height
        frame, room = self.window(kit, _rebind_title(kit, self._kind), 460, height)
        body, foot = layout.rows(room, FILL, kit.row_height, gap=kit.px(4))
        is_changed = any(control.startswith(self._kind) for control in self.game_rebindings)
        return [
            *frame,
            kit.scroll_list("actions", body, len(self._actions), kit.row_height, partial(self._row, kit)),
            kit.button("reset", foot, self.translate("Reset"), self._reset, "restart", enabled=is_changed),
        ]

    def _row(self, kit: Kit, index: int, rect: Rect) -> Widget:
        label, control = self._actions[index]
        pressed = pressed_for(self.game_rebindings, control)
        width = hints.picture_width(kit, pressed)
        row, room = kit.labelled_row(f"action{index}", rect, self.translate(label), "", width)
        picture = hints.picture(kit, layout.centred(room, width, kit.px(hints.HEIGHT + 2)), pressed)
        text = f"{row.text}: {kit.labels.printed(pressed)}"
        return replace(row, face=(*row.face, *picture), text=text, action=partial(self._listen, label, control))

    def _listen(self, label: str, control: Control) -> None:
        self.ask(Push(Listening(self.services, self.frame, self.game, self.preferences, label, control)))

    def _reset(self) -> None:
        self.save_rebindings({new: old for new, old in self.game_rebindings.items() if not new.startswith(self._kind)})


class Listening(_GameMenu):
    """Waits for the new control. It gives up by itself, since every key here is a candidate."""

    name = "listening"
    follows_menu_swap = False

    def __init__(
        self, services: Services, frame: Frame, game: Game[Any], preferences: Preferences, label: str, control: Control
    ) -> None:
        super().__init__(services, frame, game, preferences)
        self._label, self._control = label, control
        self._kind = control.partition(":")[0]
        self._left = LISTEN_SECONDS

    @property
    def idle_rate(self) -> IdleRate:
        return IdleRate(after=0.7, rate=30)

    def build(self, kit: Kit) -> Sequence[Widget]:
        translate, is_pad = self.translate, self._kind == "pad"
        frame, room = self.window(kit, translate(self._label), 380, kit.px(104) + kit.target, close_id="")
        message, bar, foot = layout.rows(room, FILL, kit.px(8), kit.target, gap=kit.px(12))
        words = translate("Press the new button.") if is_pad else translate("Press the new key.")
        cancel = translate("Cancel ({seconds})").format(seconds=max(1, math.ceil(self._left)))
        return [
            *(part for part in frame if part.id != "hints"),  # Here the usual buttons do not do the usual things.
            kit.message("message", message, "pad" if is_pad else "keyboard", words),
            Widget("time_left", bar, kit.progress(bar, self._left / LISTEN_SECONDS)),
            kit.button("cancel", foot, cancel, self.close),
        ]

    def intercept(self, event: InputEvent) -> bool:
        if not (isinstance(event, ControlMoved) and event.control.startswith(self._kind) and can_bind(event.control)):
            return False
        if event.value >= PRESS_LEVEL:
            self.save_rebindings(rebound(self.game_rebindings, self._control, event.control))
            self.ask(Sound("ui/press"), Pop())
        return True

    def update_controls(self, dt: float) -> None:
        self._left -= dt
        if self._left <= 0:
            self.ask(Sound("ui/back"), Pop())
