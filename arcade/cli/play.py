"""From the options to the exit: opens everything, runs, and closes it in the right order."""

import signal
import sys
import time
from contextlib import ExitStack, closing

from arcade.app import loop
from arcade.app.app import App
from arcade.app.hardware import Hardware
from arcade.catalog import GAME_IDS, Catalog
from arcade.cli.options import Options
from arcade.cli.wiring import open_context
from arcade.drive import pipe
from arcade.drive.driver import Driver
from arcade.drive.recorder import Recorder
from arcade.kiosk.config import read_config
from arcade.storage.folder import DataFolder
from arcade.storage.logfile import LogFile
from arcade.userdata.store import CANNOT_SAVE

_STOP_SIGNALS = ("SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT")


def run(options: Options) -> int:
    """Returns the exit status. Raises StartupError."""
    with ExitStack() as opened:
        answers = opened.enter_context(pipe.reserve_output()) if options.drive else None
        folder = opened.enter_context(closing(DataFolder(options.data_dir)))
        kiosk = read_config(folder.path, GAME_IDS) if options.kiosk else None
        saves = folder.for_kiosk() if kiosk else folder.path
        opened.enter_context(closing(LogFile(saves)))
        hardware = opened.enter_context(closing(Hardware(options)))
        _stop_on_signals(hardware)
        context = open_context(hardware, saves, Catalog(), options, kiosk)
        if problem := folder.write_problem():
            print(problem, file=sys.stderr)
            context.notices.post(CANNOT_SAVE)
        now = time.time()
        recorder = Recorder(options.record, hardware, context, now, options.game) if options.record else None
        app = App(hardware, context, now, options.game)
        app.recorder = recorder and opened.enter_context(closing(recorder))
        driver = Driver(app) if answers else None
        try:
            if driver and answers:
                pipe.serve(driver, answers)
            else:
                loop.play(app)
        finally:
            failure = (driver.app if driver else app).close()  # A script may have begun again with another.
    if failure and not problem:
        print(f"Progress was not saved ({failure.strerror}): make room in {folder.path}.", file=sys.stderr)
    return 0


def _stop_on_signals(hardware: Hardware) -> None:
    def stop(*_: object) -> None:
        hardware.stop_signalled = True

    for name in _STOP_SIGNALS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)
