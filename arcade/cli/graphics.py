"""What follows when the window cannot be opened: one more try on the CPU, and then the remedy."""

import os
import sys
from typing import NoReturn

from arcade.cli.options import Options
from arcade.core.errors import DisplayError, GraphicsError, StartupError

_GPU_FAILURE = "FACET_ARCADE_GPU_FAILURE"


def can_try_the_cpu(options: Options) -> bool:
    return not options.software and sys.platform == "linux"


def restart_on_the_cpu(error: GraphicsError) -> NoReturn:
    """Mesa chooses its driver as it loads, so trying the CPU takes a new process."""
    os.execve(sys.executable, [*sys.orig_argv, "--software"], os.environ | {_GPU_FAILURE: error.cause})


def gpu_failure() -> str:
    """Returns why the GPU was given up, if this process was started by `restart_on_the_cpu`."""
    return os.environ.get(_GPU_FAILURE, "")


def packages_to_install(error: StartupError) -> list[str]:
    """Returns the missing graphics packages that may explain the error. Without them SDL finds no console either."""
    from arcade.bootstrap import system

    explains = isinstance(error, GraphicsError) or (isinstance(error, DisplayError) and error.has_screen)
    return system.missing(system.GRAPHICS) if explains else []
