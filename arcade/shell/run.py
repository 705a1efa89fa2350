"""From the options to the exit: opens everything, runs, and closes it in the right order."""

import signal
import sys
import time
from contextlib import ExitStack, closing

from arcade.catalog import load_games
from arcade.shell import loop
from arcade.shell.app import App
from arcade.shell.drive import pipe
from arcade.shell.machine import Machine
from arcade.shell.options import Options
from arcade.shell.progress import CANNOT_SAVE
from arcade.storage.folder import DataFolder
from arcade.storage.logfile import LogFile

_STOP_SIGNALS = ("SIGTERM", "SIGINT", "SIGHUP", "SIGQUIT")


def run(options: Options) -> int:
    """Returns the exit status. Raises StartupError."""
    with ExitStack() as opened:
        answers = opened.enter_context(pipe.reserve_output()) if options.drive else None
        folder = opened.enter_context(closing(DataFolder(options.data_dir)))
        opened.enter_context(closing(LogFile(folder.path)))
        machine = opened.enter_context(closing(Machine(options)))
        app = App(machine, folder.path, load_games(), options, time.time())
        if problem := folder.write_problem():
            print(problem, file=sys.stderr)
            app.notices.post(CANNOT_SAVE)
        _stop_on_signals(app)
        try:
            if answers:
                pipe.serve(app, answers)
            else:
                loop.play(app)
        finally:
            failure = app.close()
    if failure and not problem:
        print(f"Progress was not saved ({failure.strerror}): make room in {folder.path}.", file=sys.stderr)
    return 0


def _stop_on_signals(app: App) -> None:
    def stop(*_: object) -> None:
        app.running = False

    for name in _STOP_SIGNALS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)
