"""The arcade, one frame at a time. All input and all time enter through `App.advance`."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from arcade.app import idle
from arcade.app.context import Context
from arcade.app.dispatcher import Dispatcher
from arcade.app.hardware import Hardware
from arcade.app.input_queue import Hotkey, InputQueue
from arcade.app.service_boundary import KIOSK_FAILED, PADS_FAILED, ServiceBoundary
from arcade.core.colour import BLACK, faded
from arcade.core.language import mark
from arcade.core.quality import AutoQuality, AutoScale, Quality
from arcade.gfx.targets import Target
from arcade.input.events import Device, InputEvent
from arcade.platform.png import encode_png
from arcade.screens.frame_meter import FrameMeter
from arcade.screens.unsaved_mark import unsaved_mark
from arcade.stage.error_boundary import ErrorBoundary
from arcade.stage.frame import Frame, ViewSettings
from arcade.stage.game import GameScene
from arcade.stage.requests import Sound
from arcade.stage.stack import Display
from arcade.storage import logfile
from arcade.storage.screenshots import save_screenshot
from arcade.ui.shapes import Box
from arcade.ui.theme import Screen
from arcade.ui.widgets import Widget
from arcade.userdata.settings import Settings
from arcade.userdata.store import CANNOT_SAVE, SaveStatus

GAME_FAILED = mark("The game met an error and was closed. Its last save is safe; the details are in {file}.")


class App:
    """Gives a frame its order: input, the top scene, its requests, the services, and then the picture."""

    def __init__(self, hardware: Hardware, context: Context, now: float, first_game: str | None = None) -> None:
        self.hardware = hardware
        self.context = context
        self._scene_boundary = ErrorBoundary("A scene", self._close_failed_game)
        self._kiosk_boundary = ServiceBoundary("The kiosk", context.notices.post, KIOSK_FAILED)
        self._pads_boundary = ServiceBoundary("The pad service", context.notices.post, PADS_FAILED)
        self.input_queue = InputQueue(Device.TOUCH if context.preferences.now.pointer == "touch" else Device.MOUSE)
        self._auto_qualities = {name: AutoQuality(hardware.gpu.renderer) for name in context.games}
        """Each game has its own, since a step down that does nothing for one may help another."""
        self._auto_scale = AutoScale()
        self.meter = FrameMeter()
        self.on_frame: Callable[[float, float], None] | None = None
        """Called with each frame's length and wall clock, once its input has been read."""
        self._frames = 0
        self._applied: Settings | None = None
        self._view_sources: object = None
        self._apply_settings()
        self.frame = Frame(self._view_settings(None, None), 0.0, now)
        self.dispatcher = Dispatcher(hardware, context, self.frame)
        self.stack = self.dispatcher.stack
        self.dispatcher.score_reporter.connect(context.preferences.now.leaderboard_url)
        if context.kiosk:  # A visit may have been cut short.
            with self._kiosk_boundary:
                context.kiosk.end_visit(self.frame.day)
        if first_game and first_game in context.games and (not context.kiosk or context.kiosk.is_open(now)):
            with self._scene_boundary:
                self.dispatcher.open_game(first_game, self.frame, dissolve=False)
        else:
            self.stack.top.refresh(self.frame)

    @property
    def running(self) -> bool:
        closed = self.hardware.devices.close_requested and self.context.permissions.quit
        return not (closed or self.dispatcher.has_quit or self.hardware.stop_signalled)

    @property
    def game(self) -> GameScene[Any] | None:
        return self.dispatcher.game

    @property
    def shows_notice(self) -> bool:
        return self.context.notices.showing or self.dispatcher.toasts.showing

    @property
    def may_rest(self) -> bool:
        return self.context.preferences.now.dim_when_idle and not self.context.kiosk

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
        self.hardware.window.set_scale(self._auto_scale.scale if self.context.preferences.now.quality == "auto" else 1)
        if self.hardware.devices.pads.group.pads:
            self.input_queue.expect_pad()
        hotkeys = self.input_queue.take(events, dt, trigger_clicks=self.stack.top.wants_mouse)
        if self.on_frame:
            self.on_frame(dt, now)
        self.frame = Frame(self._view_settings(self.frame.view_settings, self.game), dt, now)
        self._frames += 1
        if (
            self._frames == 2
        ):  # Like the mixer, the menus load after the first frame, and before anyone can ask for one.
            _ = self.dispatcher.router
        self.stack.update(dt)
        with self._scene_boundary:
            top = self.stack.top
            with self._pads_boundary:
                self.dispatcher.pad_service.update(dt, top, in_game=self.game is not None)
            top.advance(self.frame, self.input_queue.events)
            self.dispatcher.dispatch_requests(self.frame)
            self._update_services(dt)
            if (path := self.hardware.devices.take_dropped_file()) and self.context.permissions.own_progress:
                self.dispatcher.open_import(path, self.frame)
            if self.stack.top is not top:
                self.input_queue.mute_held()
        for hotkey in hotkeys:
            self._apply(hotkey)
        if self._apply_settings():
            self.refresh()
        self._suit_devices_to_scene()
        self.hardware.mixer.update(self.stack.top_opaque.music, dt)
        self.meter.update(dt)
        if self.dispatcher.toasts.update(dt):
            self.dispatcher.cue(Sound("ui/achievement"), self.frame)
        if self.context.notices.update(dt):
            self.dispatcher.cue(Sound("ui/notice"), self.frame)

    def note_frame_time(self, seconds: float) -> None:
        """Tell `auto` how long a frame at full speed took."""
        window, scene = self.hardware.window, self.stack.top
        if self.context.preferences.now.quality != "auto" or scene is not self.stack.top_opaque:
            return
        if scene is self.game and self._auto_qualities[scene.name].can_step_down:
            self._auto_qualities[scene.name].measure(seconds)
        elif self.hardware.gpu.is_software and window.fills_screen:
            self._auto_scale.measure(seconds, scene.name, window.size)

    def refresh(self) -> None:
        """Show a change that was made from outside the scenes."""
        self.frame = replace(self.frame, view_settings=self._view_settings(self.frame.view_settings, self.game))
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
        return [*self.stack.top.gui.widgets, *self._overlays()]

    def save_and_wait(self) -> dict[str, str]:
        """Save everything for the last time, without touching GL. Returns the cause for each file that failed."""
        with ErrorBoundary("The last save", lambda: None):
            self.dispatcher.save_game(self.frame)
        if self.context.kiosk:
            with self._kiosk_boundary:
                self.context.kiosk.close()
        self.dispatcher.score_reporter.close()
        return self.dispatcher.autosave.close()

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

    def _update_services(self, dt: float) -> None:
        context, dispatcher = self.context, self.dispatcher
        game = self.game
        dispatcher.autosave.update(dt, game)
        dispatcher.score_reporter.connect(context.preferences.now.leaderboard_url)
        dispatcher.score_reporter.update(dt, game, self.frame.day, saved=context.userdata.is_settled)
        if game:
            dispatcher.achievement_service.update(game.name, self.frame)
        if context.kiosk:
            with self._kiosk_boundary:
                if next_scene := context.kiosk.update(self.frame, self.input_queue.idle_seconds, self.stack.scenes):
                    dispatcher.save_game(self.frame)
                    context.kiosk.end_visit(self.frame.day)
                    self.stack.change(1, self.frame, next_scene(self.frame))

    def _apply(self, hotkey: Hotkey) -> None:
        preferences, permissions = self.context.preferences, self.context.permissions
        if not (permissions.quit if hotkey is Hotkey.QUIT else permissions.change_settings):
            return
        match hotkey:
            case Hotkey.FULLSCREEN:
                preferences.change("fullscreen", not preferences.now.fullscreen)
            case Hotkey.FRAME_TIME:
                self.meter.shown = not self.meter.shown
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
        self.hardware.painter.paint(target, [shape for each in self._overlays() for shape in each.base + each.face])
        if dimming := self.dimming:
            shade = Box(self.frame.view_settings.screen.rect.inset(-2), 0, faded(BLACK, dimming))
            self.hardware.painter.paint(target, [shade])

    def _overlays(self) -> list[Widget]:
        if self.stack.top.lets_screen_sleep:
            return []
        view_settings = self.frame.view_settings
        screen, translate = view_settings.screen, view_settings.translator()
        overlays = (
            self._idle_warning(),
            unsaved_mark(screen, translate) if self.dispatcher.autosave.status is SaveStatus.FAILING else None,
            self.meter.widget(screen, translate, view_settings.quality),
            self.dispatcher.toasts.widget(screen, translate),
            self.context.notices.widget(screen, translate),
        )
        return [widget for widget in overlays if widget]

    def _idle_warning(self) -> Widget | None:
        with self._kiosk_boundary:
            if self.context.kiosk:
                return self.context.kiosk.warning(self.frame.view_settings)
        return None

    def _view_settings(self, before: ViewSettings | None, game: GameScene[Any] | None) -> ViewSettings:
        window, devices, settings = self.hardware.window, self.hardware.devices, self.context.preferences.now
        quality = self._auto_qualities[game.name].quality if game else Quality.MEDIUM
        sources = (
            window.size,
            window.degrees,
            window.captured,
            window.can_capture,
            self.input_queue.device,
            devices.keyboard.layout,
            devices.pads.layout,
            quality,
            settings,
        )
        if before and sources == self._view_sources:
            return before
        self._view_sources = sources
        size, chosen, speed = window.rotation.picture, settings.language != "auto", settings.look_speed / 100
        return ViewSettings(
            screen=before.screen if before and before.screen.size == size else Screen(*size),
            device=self.input_queue.device,
            language=settings.language if chosen else self.context.system_language,
            language_is_chosen=chosen,
            captured=window.captured,
            can_capture=window.can_capture,
            quality=quality if settings.quality == "auto" else Quality(settings.quality),
            reduced_motion=settings.reduced_motion,
            look=(speed, -speed if settings.invert_look else speed),
            rebindings=settings.rebindings,
            keyboard=devices.keyboard.layout,
            pad=devices.pads.layout,
            swap_menu_buttons=settings.swap_menu_buttons,
        )

    def _apply_settings(self) -> bool:
        """Returns whether the settings had changed."""
        settings, hardware = self.context.preferences.now, self.hardware
        if settings is self._applied:
            return False
        self._applied = settings
        hardware.window.set_fullscreen(settings.fullscreen)
        hardware.window.degrees = settings.rotation
        hardware.devices.mouse_is_touch = settings.pointer == "touch"
        hardware.devices.pads.group.dead_zone = settings.dead_zone / 100
        hardware.mixer.music_volume, hardware.mixer.effects_volume = settings.music / 100, settings.effects / 100
        return True

    def _close_failed_game(self) -> None:
        """A fault in a game closes that game, unsaved, and not the arcade."""
        self.input_queue.events.clear()
        self.stack.change(1, self.frame, dissolve=False)
        self.context.notices.post(GAME_FAILED, file=logfile.NAME)
