"""What the player has chosen, and the form in which it is remembered."""

from typing import Annotated, Any, Literal

import msgspec

from arcade.core.schema import SaveFormat

Percent = Annotated[int, msgspec.Meta(ge=0, le=100)]


class Settings(msgspec.Struct, frozen=True):
    music: Percent = 80
    effects: Percent = 100
    language: Literal["auto", "en", "tr"] = "auto"
    fullscreen: bool = False
    rumble: bool = True
    pointer: Literal["mouse", "touch"] = "mouse"


SETTINGS_FORMAT = SaveFormat(Settings, version=1)


class Preferences:
    """The settings in force. A flag outranks a remembered setting until the player changes that setting."""

    def __init__(self, remembered: Settings, flags: dict[str, Any]) -> None:
        self.remembered = remembered
        self.now = msgspec.structs.replace(remembered, **flags)

    def change(self, name: str, value: Any) -> None:
        self.remembered = msgspec.structs.replace(self.remembered, **{name: value})
        self.now = msgspec.structs.replace(self.now, **{name: value})
