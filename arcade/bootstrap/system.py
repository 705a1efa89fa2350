"""Finds the system packages that are missing, and offers to install them."""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

# These are Debian's names, which Raspberry Pi OS and Ubuntu share. SteamOS ships all that playing needs.
GRAPHICS = ("libgl1", "libegl1", "libgles2", "libgl1-mesa-dri", "libegl-mesa0", "libglx-mesa0", "libgbm1")
_HAS_ALL_WHEELS = ("x86_64", "amd64")


def missing(packages: Sequence[str]) -> list[str]:
    """Returns those that are not installed, or none outside Debian's family, where these names mean nothing."""
    if not packages or not shutil.which("dpkg-query"):
        return []
    query = ["dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\n", *packages]
    listing = subprocess.run(query, capture_output=True, text=True, check=False).stdout.splitlines()
    return [package for package in packages if f"{package} installed" not in listing]


def compiles_moderngl() -> bool:
    """On ARM, moderngl has no wheel."""
    return sys.platform == "linux" and platform.machine().lower() not in _HAS_ALL_WHEELS


def needed_to_install() -> list[str]:
    """Returns the missing packages that making `.venv` needs."""
    packages = [] if find_spec("ensurepip") else ["python3-venv"]
    if compiles_moderngl():
        packages += [] if shutil.which("g++") else ["g++"]
        packages += [] if Path(sysconfig.get_path("include"), "Python.h").exists() else ["python3-dev"]
    return packages


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def install_line(packages: Sequence[str]) -> str:
    return " && ".join(" ".join(command) for command in _install_commands(packages))


def offer(packages: Sequence[str], purpose: str, *, unasked: bool = False) -> bool:
    """Prints the install line and, on a terminal, offers to run it. Returns whether they were installed."""
    print(f"{purpose} needs system packages, which this line installs: {install_line(packages)}", file=sys.stderr)
    if not shutil.which("apt-get") or not (unasked or _agreed()):
        return False
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    statuses = [
        subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, env=environment, check=False).returncode
        for command in _install_commands(packages)
    ]
    return statuses[-1] == 0  # One dead source fails the update, and need not stop the install.


def _install_commands(packages: Sequence[str]) -> list[list[str]]:
    sudo = [] if is_root() else ["sudo"]
    return [[*sudo, "apt-get", "update"], [*sudo, "apt-get", "install", "-y", *packages]]


def _agreed() -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    print("Run it now? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
