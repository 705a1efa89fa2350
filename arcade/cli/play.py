"""Opens everything that play needs, runs the arcade, and closes it all in the right order."""

import os
import sys
import time
from collections.abc import Mapping
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import NoReturn

from arcade.app.app import App
from arcade.app.loop import Loop
from arcade.catalog import GAME_IDS, Catalog
from arcade.cli.options import Options
from arcade.cli.wiring import open_context, open_hardware, open_scratch_context, saves_folder
from arcade.core.errors import GraphicsError, StartupError
from arcade.platform.display_loss import on_display_loss
from arcade.storage.folder import DataFolder
from arcade.storage.logfile import LogFile
from arcade.userdata.store import CANNOT_SAVE

NOT_SAVED = 3
"""The exit status when some progress could not be written."""


def run(options: Options) -> int:
    """Returns the exit status. Raises StartupError."""
    try:
        return _run(options)
    except StartupError as error:
        if options.kiosk and (options.software or not isinstance(error, GraphicsError)):  # The CPU is tried next.
            from arcade.cli.start_failure import report_start_failure

            report_start_failure(options, error)
        raise


def _run(options: Options) -> int:
    if options.drive or options.record:  # A start pays only for the packages that it uses.
        from arcade.drive import pipe
        from arcade.drive.driver import Driver
        from arcade.drive.recorder import Recorder
    if options.kiosk:
        from arcade.kiosk.config import read_config
    with ExitStack() as opened:
        output = opened.enter_context(pipe.reserve_output()) if options.drive else None
        folder = opened.enter_context(closing(DataFolder(options.data_dir)))
        kiosk = read_config(folder.path, GAME_IDS) if options.kiosk else None
        log = opened.enter_context(closing(LogFile(saves_folder(folder.path, options))))
        hardware = opened.enter_context(closing(open_hardware(options)))
        hardware.stop_on_signals()
        context = open_context(hardware, folder, Catalog(), options, kiosk)
        if problem := folder.write_problem():
            print(problem, file=sys.stderr)
            context.notices.post(CANNOT_SAVE)
        if grab := hardware.window.keyboard_grab:
            grab.on_leak = context.notices.post
        now, recorder = time.time(), None
        if options.record:
            recorder = opened.enter_context(closing(Recorder(options.record, hardware, context, now, options.game)))
        app = App(hardware, context, now, options.game)
        app.on_frame = recorder.frame if recorder else None
        driver = Driver(app, partial(open_scratch_context, hardware, context.games), recorder) if output else None

        def current_app() -> App:
            """A script may have begun again with another."""
            return driver.app if driver else app

        def save_and_exit() -> NoReturn:
            status = _exit_status(current_app().save_and_wait(), folder.path)
            log.close()
            os._exit(status)  # Closing the window would call on the display again.

        on_display_loss(hardware.window.driver, save_and_exit)
        try:
            if driver and output:
                pipe.serve(driver, output)
            else:
                Loop(app).run()
        finally:
            failures = current_app().close()
    return _exit_status(failures, folder.path)


def _exit_status(failures: Mapping[str, str], folder: Path) -> int:
    if not failures:
        return 0
    causes = "; ".join(f"{name}: {cause}" for name, cause in failures.items())
    try:
        print(f"Progress was not saved ({causes}): check that {folder} is writable and has room.", file=sys.stderr)
    except OSError:
        sys.stderr = None  # It is on the full disk too, and Python's last flush of it would change the status.
    return NOT_SAVED
