"""Turns the player's settings into the state of the hardware, and into the `ViewSettings` that scenes follow."""

from arcade.app.hardware import Hardware
from arcade.core.quality import Quality
from arcade.input.events import Device
from arcade.stage.frame import ViewSettings
from arcade.ui.theme import Screen
from arcade.userdata.settings import Preferences, Settings


class SettingsAdapter:
    def __init__(self, hardware: Hardware, preferences: Preferences, system_language: str) -> None:
        self._hardware, self._preferences, self._system_language = hardware, preferences, system_language
        self._applied: Settings | None = None
        self._view_settings: ViewSettings | None = None
        self._view_sources: object = None

    def apply_to_hardware(self) -> bool:
        """Returns whether the settings had changed."""
        settings, hardware = self._preferences.now, self._hardware
        if settings is self._applied:
            return False
        self._applied = settings
        hardware.window.set_fullscreen(settings.fullscreen)
        hardware.window.degrees = settings.rotation
        hardware.devices.mouse_is_touch = settings.pointer == "touch"
        hardware.devices.pads.group.dead_zone = settings.dead_zone / 100
        hardware.mixer.music_volume, hardware.mixer.effects_volume = settings.music / 100, settings.effects / 100
        return True

    def view_settings(self, device: Device, quality: Quality) -> ViewSettings:
        """Returns the same object for as long as nothing changes, so that a scene can tell by identity."""
        window, devices, settings = self._hardware.window, self._hardware.devices, self._preferences.now
        before = self._view_settings
        sources = (
            window.size,
            window.degrees,
            window.captured,
            window.can_capture,
            device,
            devices.keyboard.layout,
            devices.pads.layout,
            quality,
            settings,
        )
        if before and sources == self._view_sources:
            return before
        size, chosen, speed = window.rotation.picture, settings.language != "auto", settings.look_speed / 100
        self._view_sources = sources
        self._view_settings = ViewSettings(
            screen=before.screen if before and before.screen.size == size else Screen(*size),
            device=device,
            language=settings.language if chosen else self._system_language,
            language_is_chosen=chosen,
            captured=window.captured,
            can_capture=window.can_capture,
            quality=quality,
            reduced_motion=settings.reduced_motion,
            look=(speed, -speed if settings.invert_look else speed),
            rebindings=settings.rebindings,
            keyboard=devices.keyboard.layout,
            pad=devices.pads.layout,
            swap_menu_buttons=settings.swap_menu_buttons,
        )
        return self._view_settings
