"""Restarts the program in `.venv` without any checks, when nothing has changed since the last start.

This runs twice in every start, and so imports only what Python has loaded already.
"""

import os
import sys

BASE_PYTHON = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
PYTHON = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"
STAMP = "facet-arcade.stamp"


def enter_if_unchanged(root: str) -> bool:
    """Restarts in `.venv`, unless the program already runs there. Returns False if `.venv` must be checked first."""
    folder = os.path.join(root, ".venv")
    try:
        if _read(os.path.join(folder, STAMP)) != _stamp(root):
            return False
        if not os.path.samefile(sys.prefix, folder):
            restart_in(root)
    except OSError:
        return False
    return True


def leave_stamp(root: str) -> None:
    """Records that `.venv` suits this Python and this `pyproject.toml`."""
    try:
        with open(os.path.join(root, ".venv", STAMP), "wb") as file:
            file.write(_stamp(root))
    except OSError:
        pass  # Without a stamp, the next start checks `.venv` again.


def restart_in(root: str) -> None:
    """Runs the same command with `.venv`'s Python. It never returns."""
    command = [os.path.join(root, ".venv", PYTHON), *sys.orig_argv[1:]]
    if sys.platform == "win32":  # On Windows, exec would return to the prompt at once.
        import subprocess

        raise SystemExit(subprocess.call(command))
    os.execv(command[0], command)


def _stamp(root: str) -> bytes:
    return os.fsencode(f"{BASE_PYTHON} {sys.version_info[:2]}\n") + _read(os.path.join(root, "pyproject.toml"))


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()
