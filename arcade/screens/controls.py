"""A game's controls: how it is played on each device, and the player's own keys and buttons."""

import math
from typing import Any

from msgspec.structs import replace

from arcade.core.language import mark
from arcade.input.actions import PRESS_LEVEL
from arcade.input.events import Control, ControlMoved, Device, InputEvent
from arcade.input.rebinding import Rebindings, can_bind, pressed_for, rebound
from arcade.screens.menu import BLANK, Menu, Page, more_button
from arcade.stage.frame import Frame, Services
from arcade.stage.game import Game, MenuItem
from arcade.stage.permissions import Permissions
from arcade.stage.requests import Pop, Push, Sound
from arcade.ui.widgets import Widget
from arcade.userdata.settings import Preferences

_DEVICE_NAMES = {
    Device.MOUSE: mark("Mouse"),
    Device.KEYBOARD: mark("Keys"),
    Device.TOUCH: mark("Touch"),
    Device.PAD: mark("Pad"),
}
ACTIONS_A_PAGE = 6
CHANGES_SHOWN = 3
LISTEN_SECONDS = 6.0


class _GameMenu(Menu):
    def __init__(self, services: Services, frame: Frame, game: Game[Any], preferences: Preferences) -> None:
        super().__init__(services, frame, game.palette)
        self.preferences = preferences
        self.game = game

    @property
    def game_rebindings(self) -> Rebindings:
        return self.preferences.now.rebindings.get(self.game.id, {})

    def save_rebindings(self, rebindings: Rebindings) -> None:
        preferences = self.preferences
        preferences.change("rebindings", {**preferences.now.rebindings, self.game.id: dict(rebindings)})


class ControlsMenu(_GameMenu):
    name = "controls"

    def __init__(
        self, services: Services, frame: Frame, game: Game[Any], preferences: Preferences, permissions: Permissions
    ) -> None:
        super().__init__(services, frame, game, preferences)
        self._may_rebind = permissions.change_settings
        self._device = frame.view_settings.device
        self.gui.focus = self._device.name.lower()

    @property
    def _kind(self) -> str:
        return "pad" if self._device is Device.PAD else "key"

    def page(self) -> Page:
        translate = self.translate
        tabs = tuple(
            MenuItem(each.name.lower(), translate(name), primary=each is self._device)
            for each, name in _DEVICE_NAMES.items()
        )
        labels = replace(self.frame.view_settings.labels(self.game_rebindings), device=self._device)
        facts = [(translate(action), labels.fill(how)) for action, how in self.game.help[self._device]]
        facts += [("", "")] * (max(map(len, self.game.help.values())) - len(facts))
        if self.game_rebindings:
            facts.append(self._changes())
        last = [MenuItem("back", translate("Back"), "back")]
        if self.game.rebindable and self._may_rebind:
            last.append(
                MenuItem(
                    "rebind",
                    translate("Change buttons") if self._device is Device.PAD else translate("Change keys"),
                    "settings",
                )
            )
        return Page(
            translate("Usual controls") if self.game_rebindings else translate("Controls"),
            (tabs, tuple(last)),
            facts=tuple(facts),
        )

    def _changes(self) -> tuple[str, str]:
        """How this device's own bindings differ from the table."""
        translate = self.translate
        actions = {control: translate(each.label) for each in self.game.rebindable for control in (each.key, each.pad)}

        def described(new: Control, old: Control) -> str:
            label = self.labels.printed(new)
            if old in actions:
                return f"{actions[old]}: {label}"
            return translate("{new} for {old}").format(new=label, old=self.labels.printed(old))

        main_ones_first = sorted(self.game_rebindings.items(), key=lambda swap: swap[1] not in actions)
        rebindings = [described(new, old) for new, old in main_ones_first if new.startswith(self._kind)]
        shown = " · ".join(rebindings[:CHANGES_SHOWN]) + "…" * (len(rebindings) > CHANGES_SHOWN)
        return (translate("Changed to"), shown) if rebindings and self._device is not Device.TOUCH else ("", "")

    def on_press(self, widget: Widget) -> None:
        if widget.id == "back":
            self.ask(Pop())
        elif widget.id == "rebind":
            self.ask(Push(RebindMenu(self.services, self.frame, self.game, self.preferences, self._kind)))
        else:
            self._device = Device[widget.id.upper()]


class RebindMenu(_GameMenu):
    name = "rebind"

    def __init__(self, services: Services, frame: Frame, game: Game[Any], preferences: Preferences, kind: str) -> None:
        super().__init__(services, frame, game, preferences)
        self._kind = kind
        self._actions = [(action.label, control) for action in game.rebindable if (control := getattr(action, kind))]
        self._first = 0

    def page(self) -> Page:
        translate = self.translate
        shown = list(enumerate(self._actions))[self._first : self._first + ACTIONS_A_PAGE]
        entries = [
            MenuItem(
                f"action{n}", translate(label), value=self.labels.printed(pressed_for(self.game_rebindings, control))
            )
            for n, (label, control) in shown
        ]
        pages = math.ceil(len(self._actions) / ACTIONS_A_PAGE)
        entries += [BLANK] * (ACTIONS_A_PAGE - len(entries)) * (pages > 1)
        more = more_button(translate, self._first // ACTIONS_A_PAGE, pages)
        last = MenuItem("back", translate("Back")), MenuItem("reset", translate("Reset")), *more
        title = translate("Change buttons") if self._kind == "pad" else translate("Change keys")
        return Page(title, (*((entry,) for entry in entries), last))

    def on_press(self, widget: Widget) -> None:
        if widget.id == "back":
            self.ask(Pop())
        elif widget.id == "reset":
            self.save_rebindings(
                {
                    control: other
                    for control, other in self.game_rebindings.items()
                    if not control.startswith(self._kind)
                }
            )
        elif widget.id == "more":
            self._first = self._first + ACTIONS_A_PAGE if self._first + ACTIONS_A_PAGE < len(self._actions) else 0
        else:
            self.ask(
                Push(
                    Listening(
                        self.services,
                        self.frame,
                        self.game,
                        self.preferences,
                        *self._actions[int(widget.id.removeprefix("action"))],
                    )
                )
            )


class Listening(_GameMenu):
    """Waits for the new control. It gives up by itself, since every key here is a candidate."""

    name = "listening"

    def __init__(
        self, services: Services, frame: Frame, game: Game[Any], preferences: Preferences, label: str, control: Control
    ) -> None:
        super().__init__(services, frame, game, preferences)
        self._label, self._control = label, control
        self._kind = control.partition(":")[0]
        self._left = LISTEN_SECONDS

    def page(self) -> Page:
        translate = self.translate
        words = translate("Press the new button.") if self._kind == "pad" else translate("Press the new key.")
        cancel = translate("Cancel ({seconds})").format(seconds=max(1, math.ceil(self._left)))
        return Page(translate(self._label), ((MenuItem("cancel", cancel),),), words)

    def intercept(self, event: InputEvent) -> bool:
        if (
            not isinstance(event, ControlMoved)
            or not event.control.startswith(self._kind)
            or not can_bind(event.control)
        ):
            return False
        if event.value >= PRESS_LEVEL:
            self.save_rebindings(rebound(self.game_rebindings, self._control, event.control))
            self.ask(Sound("ui/press"), Pop())
        return True

    def update_controls(self, dt: float) -> None:
        self._left -= dt
        if self._left <= 0:
            self.ask(Sound("ui/back"), Pop())

    def on_press(self, widget: Widget) -> None:
        self.ask(Pop())
