"""Shows on the screen why a kiosk did not start, for long enough to be read."""

import logging
import time
from collections import deque
from contextlib import closing, suppress
from pathlib import Path

from arcade.app.hardware import Hardware
from arcade.cli.options import Options
from arcade.cli.wiring import open_hardware, saves_folder
from arcade.core.errors import StartupError
from arcade.core.wording import wording_of
from arcade.input.events import Device
from arcade.kiosk.config import language_named
from arcade.kiosk.start_failure import StartFailure
from arcade.platform.watchdog import Watchdog
from arcade.stage.frame import Frame, Services, ViewSettings
from arcade.storage.folder import default_folder
from arcade.storage.logfile import LogFile
from arcade.storage.savefile import read_save
from arcade.storage.translations import system_language
from arcade.ui.theme import Screen
from arcade.userdata.registry import SETTINGS
from arcade.userdata.settings import SETTINGS_FORMAT, Settings

FRAME_SECONDS = 0.1

log = logging.getLogger(__name__)


def report_start_failure(options: Options, error: StartupError) -> None:
    """A script has no screen to read, so it gets its answer at once."""
    data_folder = options.data_dir or default_folder()
    folder = saves_folder(data_folder, options)
    with closing(LogFile(folder)):
        log.error("The kiosk cannot start. %s", error)
    if not (options.headless or options.drive):
        with suppress(StartupError), closing(open_hardware(options)) as hardware:  # The display may be what failed.
            hardware.stop_on_signals()
            hardware.window.set_fullscreen(True)
            hardware.window.degrees = _remembered(folder).rotation if options.rotate is None else options.rotate
            language = options.lang or language_named(data_folder) or _remembered(folder).language
            show_failure(hardware, wording_of(error), system_language() if language == "auto" else language)


def show_failure(hardware: Hardware, cause: str, language: str) -> None:
    def frame() -> Frame:
        return Frame(
            ViewSettings(Screen(*hardware.window.rotation.picture), Device.TOUCH, language), FRAME_SECONDS, 0.0
        )

    scene = StartFailure(Services(hardware.gpu, hardware.painter, hardware.canvas, 0), frame(), cause)
    watchdog = Watchdog()
    while scene.seconds_left and not (hardware.stop_signalled or hardware.devices.close_requested):
        hardware.devices.poll(FRAME_SECONDS)
        scene.advance(frame(), deque())
        scene.draw(hardware.picture())
        hardware.finish_picture()
        hardware.window.present()
        watchdog.still_alive()
        time.sleep(FRAME_SECONDS)
    scene.scope.release()


def _remembered(folder: Path) -> Settings:
    return read_save(folder / f"{SETTINGS}.json", SETTINGS_FORMAT)[0].save or Settings()
