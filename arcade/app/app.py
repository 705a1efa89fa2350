"""The arcade, one frame at a time. All input and all time enter through `App.advance`."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from arcade.app import idle
from arcade.app.context import Context
from arcade.app.cue_player import CuePlayer
from arcade.app.dispatcher import Dispatcher
from arcade.app.hardware import Hardware
from arcade.app.input_queue import Hotkey, InputQueue
from arcade.app.kiosk_service import KioskService
from arcade.app.overlays import Overlays
from arcade.app.pad_service import PadService
from arcade.app.progress import ProgressService
from arcade.app.quality_control import QualityControl
from arcade.app.service_boundary import PADS_FAILED, ServiceBoundary
from arcade.app.settings_adapter import SettingsAdapter
from arcade.core.language import mark
from arcade.gfx.targets import Target
from arcade.input.events import Device, InputEvent
from arcade.platform.png import encode_png
from arcade.screens.achievement_toasts import AchievementToasts
from arcade.screens.launcher import Launcher
from arcade.stage.error_boundary import ErrorBoundary
from arcade.stage.frame import Frame, ViewSettings
from arcade.stage.game import GameScene
from arcade.stage.stack import Display, Stack
from arcade.storage import logfile
from arcade.storage.screenshots import save_screenshot
from arcade.ui.widgets import Widget
from arcade.userdata.store import CANNOT_SAVE

GAME_FAILED = mark("The game met an error and was closed. Its last save is safe; the details are in {file}.")


class App:
    """Gives a frame its order: input, the top scene, its requests, the services, and then the picture."""

    def __init__(self, hardware: Hardware, context: Context, now: float, first_game: str | None = None) -> None:
        self.hardware, self.context = hardware, context
        self.on_frame: Callable[[float, float], None] | None = None
        """Called with each frame's length and wall clock, once its input has been read."""
        self._permissions, self._frames = context.services.permissions, 0
        self._scene_boundary = ErrorBoundary("A scene", self._close_failed_game)
        self._pads_boundary = ServiceBoundary("The pad service", context.notices.post, PADS_FAILED)
        services, preferences, pads = context.services, context.preferences, hardware.devices.pads

        self.input_queue = InputQueue(Device.TOUCH if preferences.now.pointer == "touch" else Device.MOUSE)
        self._quality = QualityControl(hardware, context)
        self._settings = SettingsAdapter(hardware, preferences, context.system_language)
        self._settings.apply_to_hardware()
        self.frame = Frame(self._view_settings(None), 0.0, now)

        toasts = AchievementToasts()
        self.cues = CuePlayer(hardware.mixer, pads, preferences)
        self.progress = ProgressService(context, toasts.post)
        self._pad_service = PadService(pads, context.userdata, context.notices, self._permissions, context.data_folder)
        self._kiosk = KioskService(context, self.progress)
        self.overlays = Overlays(hardware.painter, context.notices, toasts, self.progress.autosave, self._kiosk)

        load, last_game = context.userdata.load, preferences.now.last_game
        launcher = Launcher(services, self.frame, context.games, load, context.players, last_game)
        self.stack = Stack(services, launcher, hardware.picture)
        self.dispatcher = Dispatcher(context, self.stack, self.cues, self.progress, self._pad_service)
        self._kiosk.end_visit(self.frame.day)  # A visit may have been cut short.
        if first_game and first_game in context.games and self._kiosk.is_open(now):
            with self._scene_boundary:
                self.dispatcher.open_game(first_game, self.frame, dissolve=False)
        else:
            self.stack.top.refresh(self.frame)

    @property
    def running(self) -> bool:
        closed = self.hardware.devices.close_requested and self._permissions.quit
        return not (closed or self.dispatcher.has_quit or self.hardware.stop_signalled)

    @property
    def game(self) -> GameScene[Any] | None:
        return self.stack.game

    @property
    def may_rest(self) -> bool:
        return self.context.preferences.now.dim_when_idle and self._permissions.rest_when_idle

    @property
    def dimming(self) -> float:
        """An arcade that nobody has touched for some minutes takes this share of the light from its picture."""
        return idle.dimming(self.input_queue.idle_seconds) if self.may_rest else 0.0

    def advance(self, dt: float, now: float, more_input: Sequence[InputEvent] = ()) -> None:
        self._run_frame([*self.hardware.devices.poll(dt), *more_input], dt, now)

    def pass_time(self, dt: float, now: float) -> None:
        """Run a frame with no input. What the devices hold waits for the next."""
        self._run_frame([], dt, now)

    def _run_frame(self, events: Sequence[InputEvent], dt: float, now: float) -> None:
        self.hardware.window.set_scale(self._quality.scale)
        if self.hardware.devices.pads.group.pads:
            self.input_queue.expect_pad()
        hotkeys = self.input_queue.take(events, dt, trigger_clicks=self.stack.top.wants_mouse)
        if self.on_frame:
            self.on_frame(dt, now)
        self.frame = Frame(self._view_settings(self.game), dt, now, self.input_queue.idle_seconds)
        self._frames += 1
        if self._frames == 2:  # The menus load after the first frame, and before anyone can ask for one.
            _ = self.dispatcher.router
        self.stack.update(dt)
        with self._scene_boundary:
            top = self.stack.top
            with self._pads_boundary:
                self._pad_service.update(dt, top, in_game=self.game is not None)
            top.advance(self.frame, self.input_queue.events)
            self.dispatcher.dispatch_requests(self.frame)
            self.progress.update(self.game, self.frame)
            self._kiosk.update(self.stack, self.frame, self.input_queue.idle_seconds)
            if (path := self.hardware.devices.take_dropped_file()) and self._permissions.own_progress:
                self.dispatcher.open_import(path, self.frame)
            if self.stack.top is not top:
                self.input_queue.mute_held()
        for hotkey in hotkeys:
            self._apply_hotkey(hotkey)
        if self._settings.apply_to_hardware():
            self.refresh()
        self._suit_devices_to_scene()
        self.hardware.mixer.update(self.stack.top_opaque.music, dt, self.input_queue.idle_seconds)
        for sound in self.overlays.update(dt):
            self.cues.play(sound, self.frame)

    def note_frame_time(self, seconds: float) -> None:
        self._quality.note_frame_time(seconds, self.stack)

    def refresh(self) -> None:
        """Show a change that was made from outside the scenes."""
        self.frame = replace(self.frame, view_settings=self._view_settings(self.game))
        self.stack.forget_backdrop()
        with self._scene_boundary:
            self.stack.top_opaque.refresh(self.frame)
            self.stack.top.refresh(self.frame)
            self.dispatcher.dispatch_requests(self.frame)

    def draw(self) -> None:
        target = self.hardware.picture()
        with self._scene_boundary:
            self.stack.draw(target)
        self._draw_overlays(target)
        self.hardware.finish_picture()

    def spread_loading(self, present: Callable[[], None]) -> None:
        """From now on, a change of scene shows frames of its own through `present` until the new scene is ready."""

        def finish_and_present() -> None:
            self.hardware.finish_picture()
            present()

        self.hardware.gpu.loading.is_paced = True
        self.stack.display = Display(self._draw_overlays, finish_and_present)

    def screenshot(self) -> bytes:
        self.draw()
        return encode_png(self.hardware.screen().read())

    def widgets(self) -> list[Widget]:
        return [*self.stack.top.gui.widgets, *self.overlays.widgets(self.stack.top, self.frame.view_settings)]

    def save_and_wait(self) -> dict[str, str]:
        """Save everything for the last time, without touching GL. Returns the cause for each file that failed."""
        with ErrorBoundary("The last save", lambda: None):
            self.progress.save(self.game, self.frame)
        self._kiosk.close()
        return self.progress.close()

    def close(self) -> dict[str, str]:
        """Returns the cause for each file that could not be saved."""
        with self._scene_boundary:
            if self.game is self.stack.top:
                self.stack.top.tick()  # A command may still be waiting.
            self.dispatcher.dispatch_requests(self.frame)
        failures = self.save_and_wait()
        self.stack.close()
        self.hardware.window.capture_mouse(False)
        return failures

    def _suit_devices_to_scene(self) -> None:
        window, devices, top = self.hardware.window, self.hardware.devices, self.stack.top
        window.capture_mouse(top.wants_mouse)
        window.show_pointer(self.input_queue.shows_pointer(self.context.preferences.now.pointer))
        window.allow_sleep(top.lets_screen_sleep or self.dimming > 0)
        devices.keyboard.set_typing(top.wants_text)
        devices.pads.set_mode(top.pad_mode)

    def _apply_hotkey(self, hotkey: Hotkey) -> None:
        preferences, permissions = self.context.preferences, self._permissions
        if not (permissions.quit if hotkey is Hotkey.QUIT else permissions.change_settings):
            return
        match hotkey:
            case Hotkey.FULLSCREEN:
                preferences.change("fullscreen", not preferences.now.fullscreen)
            case Hotkey.FRAME_TIME:
                self.overlays.meter.shown = not self.overlays.meter.shown
            case Hotkey.SCREENSHOT:
                self._save_screenshot()
            case Hotkey.QUIT:
                self.dispatcher.has_quit = True

    def _save_screenshot(self) -> None:
        notices, folder = self.context.notices, self.context.userdata.folder
        try:
            if folder:
                path = save_screenshot(folder, self.screenshot())
                notices.post_now(mark("Screenshot saved as {path}"), path=str(path))
        except OSError:
            notices.post(CANNOT_SAVE)

    def _draw_overlays(self, target: Target) -> None:
        self.overlays.draw(target, self.stack.top, self.frame.view_settings, self.dimming)

    def _view_settings(self, game: GameScene[Any] | None) -> ViewSettings:
        return self._settings.view_settings(self.input_queue.device, self._quality.quality(game))

    def _close_failed_game(self) -> None:
        """A fault in a game closes that game, unsaved, and not the arcade."""
        self.input_queue.events.clear()
        self.stack.change(1, self.frame, dissolve=False)
        self.context.notices.post(GAME_FAILED, file=logfile.NAME)
