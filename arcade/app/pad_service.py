"""Gives the pads their saved mappings, tells the player about an odd pad, and offers its set-up."""

from pathlib import Path

from arcade.core.language import mark
from arcade.input.events import Control, Device
from arcade.input.labels import ControlLabels, PadLayout
from arcade.input.pad_mapping import Bindings
from arcade.platform.pads import Pads
from arcade.screens.notices import Notices
from arcade.stage.game import GameScene
from arcade.stage.permissions import Permissions
from arcade.stage.requests import MenuId, Open
from arcade.stage.scene import Scene
from arcade.storage.pad_mappings import read_mapping_files
from arcade.userdata.pads import PadMappings
from arcade.userdata.registry import PADS
from arcade.userdata.store import UserData

SET_UP_HOLD_SECONDS = 3.0

_OFFER = mark("This pad is new, so its buttons are a guess. To set it up, hold any button for 3 seconds in a menu.")
_NO_START = mark("This pad has no Start. To pause, hold {buttons}.")
_SET_UP = mark("The pad is set up, and will be remembered.")


class PadService:
    """The offer is a notice and not a screen, so that a new pad can play at once."""

    def __init__(
        self, pads: Pads, userdata: UserData, notices: Notices, permissions: Permissions, data_folder: Path | None
    ) -> None:
        self.pads, self._userdata, self._notices = pads, userdata, notices
        self._permissions, self._data_folder = permissions, data_folder
        pads.use_mappings(self._read_mapping_files, lambda: self._remembered().mappings)
        self._announced: dict[int, PadLayout] = {}
        self._reminded = False
        self._in_game = False
        self._held: set[Control] = set()
        self._held_for: float | None = None

    def remember(self, pad: int, bindings: Bindings) -> None:
        if mapping := self.pads.set_up(pad, bindings):
            mappings = self._remembered().mappings | {mapping.guid: str(mapping)}
            self._userdata.save(PADS, PadMappings(mappings))
        self._notices.withdraw(_OFFER, _NO_START)
        self._notices.post(_SET_UP)

    def update(self, dt: float, top: Scene, in_game: bool) -> None:
        """Called each frame before the top scene runs."""
        group, has_entered = self.pads.group, in_game and not self._in_game
        self._in_game = in_game
        if group.last_used is None:
            return
        self._announced = {pad: layout for pad, layout in self._announced.items() if pad in group.pads}
        for pad, state in group.pads.items():
            if self._announced.get(pad) != state.layout:
                self._announced[pad], self._reminded = state.layout, False
                if state.layout.is_guess and self._permissions.change_settings:
                    self._notices.post(_OFFER)
                self._tell_how_to_pause(state.layout, top)
        # On a public device each game may have a new player.
        is_due = not (self._reminded and self._permissions.own_progress)
        if has_entered and is_due and top.frame.view_settings.device is Device.PAD:
            self._reminded = True
            self._tell_how_to_pause(group.layout, top)
        if not group.has_shortcuts:  # The set-up or the test is open, and a notice would cover its title.
            self._notices.withdraw(_OFFER, _NO_START)
        self._watch_hold(dt, top, group.pads[group.last_used].buttons)

    def _tell_how_to_pause(self, layout: PadLayout, top: Scene) -> None:
        if "pad:start" in layout.missing:
            labels = ControlLabels(Device.PAD, top.frame.view_settings.translator(), pad=layout)
            self._notices.post(_NO_START, buttons=" + ".join(map(labels.printed, layout.pause_buttons)))

    def _watch_hold(self, dt: float, top: Scene, buttons: set[Control]) -> None:
        """A hold counts if it began in a menu, even where the press has since opened a game."""
        if buttons != self._held:
            self._held = set(buttons)
            is_in_menu = not isinstance(top, GameScene) and not top.wants_text and self.pads.group.has_shortcuts
            is_one_button = len(buttons) == 1 and not min(buttons).startswith("pad:dp")
            may_set_up = self.pads.layout.is_guess and self._permissions.change_settings
            self._held_for = 0.0 if is_in_menu and is_one_button and may_set_up else None
        elif self._held_for is not None:
            self._held_for += dt
            if self._held_for >= SET_UP_HOLD_SECONDS:
                self._held_for = None
                self._notices.withdraw(_OFFER, _NO_START)
                top.ask(Open(MenuId.PAD_SETUP))

    def _remembered(self) -> PadMappings:
        return self._userdata.load(PADS) or PadMappings()

    def _read_mapping_files(self) -> list[str]:
        return [line for file in read_mapping_files(self._data_folder) for line in file.lines]
