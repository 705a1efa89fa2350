"""From the options to the exit: opens everything, runs, and closes it in the right order."""

import signal
import sys
import time
from contextlib import ExitStack, closing

from arcade.catalog import GAME_IDS, Catalog
from arcade.shell import loop
from arcade.shell.app import App
from arcade.shell.drive import pipe
from arcade.shell.drive.driver import Driver
from arcade.shell.drive.recorder import Recorder
from arcade.shell.house import open_house
from arcade.shell.kiosk.config import read_config
from arcade.shell.machine import Machine
from arcade.shell.options import Options
from arcade.shell.saves import CANNOT_SAVE
from arcade.storage.folder import DataFolder
from arcade.storage.logfile import LogFile

_STOP_SIGNALS = ("SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT")


def run(options: Options) -> int:
    """Returns the exit status. Raises StartupError."""
    with ExitStack() as opened:
        answers = opened.enter_context(pipe.reserve_output()) if options.drive else None
        folder = opened.enter_context(closing(DataFolder(options.data_dir)))
        kiosk = read_config(folder.path, GAME_IDS) if options.kiosk else None
        saves = folder.for_kiosk() if kiosk else folder.path
        opened.enter_context(closing(LogFile(saves)))
        machine = opened.enter_context(closing(Machine(options)))
        _stop_on_signals(machine)
        house = open_house(machine, saves, Catalog(), options, kiosk)
        if problem := folder.write_problem():
            print(problem, file=sys.stderr)
            house.notices.post(CANNOT_SAVE)
        now = time.time()
        recorder = Recorder(options.record, machine, house, now, options.game) if options.record else None
        app = App(machine, house, now, options.game)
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


def _stop_on_signals(machine: Machine) -> None:
    def stop(*_: object) -> None:
        machine.told_to_stop = True

    for name in _STOP_SIGNALS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)
