"""What a scene is given: services once, and a frame each time."""

from collections.abc import Mapping
from datetime import date

from msgspec import Struct, field

from arcade.core.days import day_number
from arcade.core.language import Translate
from arcade.core.quality import Quality
from arcade.gfx.canvas import Canvas
from arcade.gfx.gpu import Gpu
from arcade.gfx.painter import Painter
from arcade.input.events import Device
from arcade.input.labels import ControlLabels, KeyboardLayout, PadLayout
from arcade.input.rebinding import Rebindings
from arcade.stage.permissions import Permissions
from arcade.storage.translations import translator
from arcade.ui.theme import Screen


class Services(Struct, frozen=True):
    """What every scene draws with, the seed for a new game, and what the player may do."""

    gpu: Gpu
    painter: Painter
    canvas: Canvas
    seed: int
    permissions: Permissions = Permissions()


class ViewSettings(Struct, frozen=True):
    """The screen, language, input device and settings that a scene must follow. They seldom change."""

    screen: Screen
    device: Device
    language: str
    language_is_chosen: bool = False
    captured: bool = False
    """True while the mouse is captured."""
    can_capture: bool = True
    """False once the system has refused to capture the mouse."""
    quality: Quality = Quality.MEDIUM
    reduced_motion: bool = False
    look: tuple[float, float] = (1.0, 1.0)
    """These factors scale turning and tilting. The second is negative when looking is inverted."""
    rebindings: Mapping[str, Rebindings] = field(default_factory=dict)
    """The key is a scene's name."""
    keyboard: KeyboardLayout = KeyboardLayout()
    pad: PadLayout = PadLayout()
    swap_menu_buttons: bool = False

    def language_of(self, home_language: str | None) -> str:
        """A game with a language of its own keeps it until the player chooses one."""
        return home_language if home_language and not self.language_is_chosen else self.language

    def translator(self, home_language: str | None = None) -> Translate:
        return translator(self.language_of(home_language))

    def labels(self, rebindings: Rebindings, home_language: str | None = None) -> ControlLabels:
        translate = self.translator(home_language)
        return ControlLabels(self.device, translate, tuple(rebindings.items()), self.keyboard, self.pad)


class Frame(Struct, frozen=True):
    """The time and the view settings of one frame. Scenes read no clock of their own."""

    view_settings: ViewSettings
    dt: float
    now: float
    """The wall clock, in seconds since 1970. It can jump either way."""
    idle_seconds: float = 0.0
    """Nobody has touched the arcade for this long."""

    @property
    def day(self) -> int:
        """The device's local date, as the number YYYYMMDD."""
        return day_number(date.fromtimestamp(self.now))
