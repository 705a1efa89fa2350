"""What the player has chosen, and the form in which it is remembered."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal

import msgspec

from arcade.core.schema import SaveFormat, require
from arcade.input.rebinding import is_valid
from arcade.leaderboard.protocol import normalise_address

Percent = Annotated[int, msgspec.Meta(ge=0, le=100)]


class Settings(msgspec.Struct, frozen=True):
    music: Percent = 80
    effects: Percent = 100
    language: Literal["auto", "en", "tr"] = "auto"
    quality: Literal["auto", "low", "medium", "high"] = "auto"
    fullscreen: bool = False
    rotation: Literal[0, 90, 180, 270] = 0
    reduced_motion: bool = False
    dim_when_idle: bool = True
    """If true, the picture dims and rests after three minutes without input, where the permissions allow it."""
    rumble: bool = True
    look_speed: Annotated[int, msgspec.Meta(ge=25, le=400)] = 100
    invert_look: bool = False
    pointer: Literal["auto", "mouse", "touch"] = "auto"
    dead_zone: Annotated[int, msgspec.Meta(ge=0, le=50)] = 20
    """This is a percentage of a stick's travel."""
    swap_menu_buttons: bool = False
    """If true, B chooses and A goes back, everywhere but in a game."""
    rebindings: dict[str, dict[str, str]] = {}
    leaderboard_url: str = ""
    last_game: str = ""
    """The launcher opens with the focus on this game."""

    def __post_init__(self) -> None:
        if self.leaderboard_url:  # People type it into the file, often with a slash at the end.
            msgspec.structs.force_setattr(self, "leaderboard_url", normalise_address(self.leaderboard_url.strip()))


def _check(settings: Settings) -> None:
    require(all(map(is_valid, settings.rebindings.values())), "a rebinding leaves a control without a job")


SETTINGS_FORMAT = SaveFormat(Settings, version=1, check=_check, has_independent_fields=True)


class Preferences:
    """The settings in force. A flag outranks a remembered setting until the player changes that setting."""

    def __init__(self, remembered: Settings, flags: Mapping[str, Any], save: Callable[[Settings], None]) -> None:
        self._remembered = remembered
        self._save = save
        self.now = self._lasting = msgspec.structs.replace(remembered, **flags)
        self._temporary: Mapping[str, Any] = {}

    def set_temporary(self, values: Mapping[str, Any]) -> None:
        """These outrank everything else until the next call, and are never remembered."""
        if values != self._temporary:
            self._temporary, self.now = dict(values), msgspec.structs.replace(self._lasting, **values)

    def change(self, name: str, value: Any) -> None:
        self._remembered = msgspec.structs.replace(self._remembered, **{name: value})
        self._lasting = msgspec.structs.replace(self._lasting, **{name: value})
        self.now = msgspec.structs.replace(self.now, **{name: value})
        self._save(self._remembered)
