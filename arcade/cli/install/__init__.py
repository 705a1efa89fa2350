"""`install`: a menu entry, a RetroPie port, or a systemd unit. Each target makes a `Plan` to carry out."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from arcade.assets import IS_CHECKOUT, PROGRAM
from arcade.bootstrap.shortcut import BASE_PYTHON
from arcade.cli.install import desktop, files, kiosk, retropie, server
from arcade.cli.install.plan import Plan
from arcade.core.errors import StartupError

TARGETS: dict[str, Callable[[Sequence[str]], Plan]] = {
    "desktop": desktop.plan,
    "retropie": retropie.plan,
    "kiosk": kiosk.user_plan,
    "console": kiosk.console_plan,
    "server": server.plan,
}


def install(target: str, flags: Sequence[str], *, show: bool, remove: bool) -> int:
    """`flags` are passed on to the arcade. Raises StartupError."""
    # A checkout is started by the system's Python, which rebuilds `.venv` if an update has broken it.
    python = _system_python() if IS_CHECKOUT else sys.executable
    command = [python, *PROGRAM, *flags]
    if not all(word.isprintable() for word in command):
        raise StartupError("A path holds a line break or another control character: rename it.")
    plan = TARGETS[target](command)
    if show:
        print(files.sealed(next(iter(plan.files.values())).encode()).decode(), end="")
        return 0
    try:
        _remove(plan) if remove else _write(plan)
    except OSError as error:
        raise StartupError(
            f"{error.filename} cannot be changed ({error.strerror}): check its folder's permissions."
        ) from error
    return 0


def _write(plan: Plan) -> None:
    if problem := plan.cannot_write or plan.cannot_change:
        raise StartupError(problem)
    files.require_ours(plan.files)
    for path, content in plan.contents().items():
        print(files.write(path, content))
    plan.register()
    print(plan.next_step)


def _remove(plan: Plan) -> None:
    if plan.cannot_change:
        raise StartupError(plan.cannot_change)
    files.require_ours(plan.files)
    for path in [*plan.files, *plan.pictures]:
        print(files.remove(path))
    plan.unregister()


def _system_python() -> str:
    """Returns its unversioned name where that is the same program, so that it outlives an upgrade."""
    unversioned = Path(BASE_PYTHON).with_name("python3")
    return str(unversioned) if unversioned.exists() and unversioned.samefile(BASE_PYTHON) else BASE_PYTHON
