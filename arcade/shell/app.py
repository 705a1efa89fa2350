"""The arcade, one frame at a time. All input and all time enter through `App.advance`."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from arcade.core.language import mark
from arcade.core.quality import Governor, Quality
from arcade.input.events import Device, Event
from arcade.platform.pictures import encode_png
from arcade.shell.director import Director
from arcade.shell.drive.recorder import Recorder
from arcade.shell.guard import Guard
from arcade.shell.hands import Hands, Hotkey
from arcade.shell.house import House
from arcade.shell.kiosk.attract import WARNING_SECONDS, Attract
from arcade.shell.machine import Machine
from arcade.shell.overlays import FrameMeter, idle_warning
from arcade.shell.saves import CANNOT_SAVE
from arcade.shell.settings import Settings
from arcade.stage.frame import Frame, Viewer
from arcade.stage.game import GameScene
from arcade.stage.requests import Sound
from arcade.storage import logfile
from arcade.storage.screenshots import keep_screenshot
from arcade.ui.theme import Screen
from arcade.ui.widgets import Widget

GAME_FAILED = mark("The game met an error and was closed. Its last save is safe; the details are in {file}.")


class App:
    def __init__(self, machine: Machine, house: House, now: float, first_game: str | None = None) -> None:
        self.machine = machine
        self.house = house
        self._guard = Guard("A scene", self._close_failed_game)
        self.hands = Hands(Device.TOUCH if house.preferences.now.pointer == "touch" else Device.MOUSE)
        self._governors = {name: Governor(machine.gpu.renderer) for name in house.games}
        """One each, since a step down that does nothing for one game may save another."""
        self.meter = FrameMeter()
        self.recorder: Recorder | None = None
        self._applied: Settings | None = None
        self._viewed_with: object = None
        self._apply_settings()
        self.frame = Frame(self._viewer(None, None), 0.0, now)
        self.director = Director(machine, house, self.frame)
        self.stack = self.director.stack
        if house.kiosk:  # A visit may have been cut short.
            with self._guard:
                house.end_visit()
        if first_game and first_game in house.games:
            with self._guard:
                self.director.open_game(first_game, self.frame, dissolve=False)
        else:
            self.stack.top.refresh(self.frame)

    @property
    def running(self) -> bool:
        closed = self.machine.devices.close_requested and not self.house.kiosk
        return not (closed or self.director.has_quit or self.machine.told_to_stop)

    @property
    def game(self) -> GameScene[Any] | None:
        return self.director.game

    def advance(self, dt: float, now: float, more_input: Sequence[Event] = ()) -> None:
        hotkeys = self.hands.take([*self.machine.devices.poll(), *more_input], dt)
        if self.recorder:
            self.recorder.frame(dt, now)
        self.frame = Frame(self._viewer(self.frame.viewer, self.game), dt, now)
        self.stack.update(dt)
        with self._guard:
            top = self.stack.top
            top.advance(self.frame, self.hands.events)
            self.director.grant_requests(self.frame)
            self.house.saves.update(dt, self.game)
            self.director.scoring.update(dt, self.game)
            self._mind_the_kiosk(dt)
            if self.stack.top is not top:
                self.hands.mute_held()
        for hotkey in () if self.house.kiosk else hotkeys:
            self._obey(hotkey)
        if self._apply_settings():
            self.refresh()
        self.machine.window.capture_mouse(self.stack.top.wants_mouse)
        self.machine.mixer.update(self.stack.ground.music, dt)
        self.meter.update(dt)
        if self.house.notices.update(dt):
            self.director.cue(Sound("ui/notice"), self.frame)

    def note_pace(self, seconds: float) -> None:
        """Tell `auto` how long a frame at full speed took."""
        if (game := self.game) and game is self.stack.top and self.house.preferences.now.quality == "auto":
            self._governors[game.name].measure(seconds)

    def refresh(self) -> None:
        """Show a change that was made from outside the scenes."""
        self.frame = replace(self.frame, viewer=self._viewer(self.frame.viewer, self.game))
        self.stack.forget_backdrop()
        with self._guard:
            self.stack.ground.refresh(self.frame)
            self.stack.top.refresh(self.frame)
            self.director.grant_requests(self.frame)

    def draw(self) -> None:
        target = self.machine.picture()
        with self._guard:
            self.stack.draw(target)
        self.machine.painter.paint(target, [shape for each in self._overlays() for shape in each.base + each.face])
        self.machine.turn_picture()

    def screenshot(self) -> bytes:
        self.draw()
        return encode_png(self.machine.screen().read())

    def widgets(self) -> list[Widget]:
        return [*self.stack.top.interface.widgets, *self._overlays()]

    def close(self) -> OSError | None:
        """Save everything. Returns why that failed, if it did."""
        with self._guard:
            if self.game is self.stack.top:
                self.stack.top.tick()
            self.director.grant_requests(self.frame)
            self.director.save()
        self.house.scores.close()
        self.stack.close()
        self.machine.window.capture_mouse(False)
        return self.house.saves.close()

    def _obey(self, hotkey: Hotkey) -> None:
        preferences = self.house.preferences
        match hotkey:
            case Hotkey.FULLSCREEN:
                preferences.change("fullscreen", not preferences.now.fullscreen)
            case Hotkey.FRAME_TIME:
                self.meter.shown = not self.meter.shown
            case Hotkey.SCREENSHOT:
                self._keep_screenshot()
            case Hotkey.QUIT:
                self.director.has_quit = True

    def _keep_screenshot(self) -> None:
        notices, folder = self.house.notices, self.house.saves.folder
        try:
            if folder:
                path = keep_screenshot(folder, self.screenshot())
                notices.post(mark("Screenshot saved as {path}"), first=True, path=str(path))
        except OSError:
            notices.post(CANNOT_SAVE)

    def _until_attract_mode(self) -> float | None:
        kiosk = self.house.kiosk
        if kiosk is None or isinstance(self.stack.top, Attract):
            return None
        return kiosk.config.idle_seconds + WARNING_SECONDS - self.hands.idle_seconds

    def _mind_the_kiosk(self, dt: float) -> None:
        if self.house.kiosk:
            self.house.kiosk.lock.update(dt)
        if (left := self._until_attract_mode()) is not None and left <= 0:
            self.director.begin_attract_mode(self.frame)

    def _overlays(self) -> list[Widget]:
        screen, translate, left = self.frame.viewer.screen, self.frame.viewer.translator(), self._until_attract_mode()
        warning = idle_warning(screen, translate, left) if left is not None and left < WARNING_SECONDS else None
        meter = self.meter.widget(screen, translate, self.frame.viewer.quality)
        return [widget for widget in (warning, meter, self.house.notices.widget(screen, translate)) if widget]

    def _viewer(self, before: Viewer | None, game: GameScene[Any] | None) -> Viewer:
        window, settings = self.machine.window, self.house.preferences.now
        quality = self._governors[game.name].quality if game else Quality.MEDIUM
        sources = (
            window.size,
            window.degrees,
            window.captured,
            window.can_capture,
            self.hands.device,
            quality,
            settings,
        )
        if before and sources == self._viewed_with:
            return before
        self._viewed_with = sources
        size, chosen, speed = window.rotation.picture, settings.language != "auto", settings.look_speed / 100
        return Viewer(
            screen=before.screen if before and before.screen.size == size else Screen(*size),
            device=self.hands.device,
            language=settings.language if chosen else self.house.system_language,
            language_is_chosen=chosen,
            captured=window.captured,
            can_capture=window.can_capture,
            quality=quality if settings.quality == "auto" else Quality(settings.quality),
            calm=settings.reduced_motion,
            look=(speed, -speed if settings.invert_look else speed),
            rebindings=settings.rebindings,
        )

    def _apply_settings(self) -> bool:
        """Returns whether they had changed."""
        settings, machine = self.house.preferences.now, self.machine
        if settings is self._applied:
            return False
        self._applied = settings
        machine.window.set_fullscreen(settings.fullscreen)
        machine.window.degrees = settings.rotation
        machine.devices.mouse_is_touch = settings.pointer == "touch"
        machine.mixer.music_volume, machine.mixer.effects_volume = settings.music / 100, settings.effects / 100
        return True

    def _close_failed_game(self) -> None:
        """A fault in a game closes that game, unsaved, and not the arcade."""
        self.house.saves.save_now(None)
        self.hands.events.clear()
        self.stack.change(1, self.frame, dissolve=False)
        self.house.notices.post(GAME_FAILED, file=logfile.NAME)
