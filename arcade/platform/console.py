"""Keeps what is typed at the arcade from also reaching the Linux console behind its picture.

SDL can mute only the terminal that started it, and leaves that terminal mute if the process is killed. So the arcade
grabs the keyboards instead. A grab needs no terminal, and the kernel ends it with the process, however that ends.
"""

import logging
import re
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from arcade.core.language import mark

KEYS_LEAK = mark("Typed keys also reach the console behind the arcade. Add this user to the input group, and reboot.")
CHECK_EVERY = 0.2
WARN_AFTER = 3.0
"""SDL opens a new keyboard a moment after the kernel lists it."""
WARN_EVERY = 60.0
INPUT_DEVICES = Path("/proc/bus/input/devices")
_EVIOCGRAB = 0x40044590
_TYPING_KEYS = (1 << 112) - 2
"""These are the bits from Escape to Delete. A power button has none of them, and is left to the system."""

log = logging.getLogger(__name__)


class InputDevice(NamedTuple):
    path: str
    identity: str
    """The kernel reuses a path, but gives a new identity each time a keyboard is plugged in."""


def has_screen() -> bool:
    """Whether a screen is plugged into this Linux machine."""
    return any(path.read_text().strip() != "disconnected" for path in Path("/sys/class/drm").glob("card*-*/status"))


def keyboards() -> set[InputDevice]:
    """Returns everything that can type on the console."""
    found = set()
    for device in INPUT_DEVICES.read_text(errors="replace").split("\n\n"):
        handlers = re.search(r"^H: Handlers=(?=.*\bkbd\b).*\b(event\d+)", device, re.MULTILINE)
        keys = re.search(r"^B: KEY=(.*)", device, re.MULTILINE)
        identity = re.search(r"^S: Sysfs=(.*)", device, re.MULTILINE)
        if handlers and keys and identity and _can_type(keys[1]):
            found.add(InputDevice(f"/dev/input/{handlers[1]}", identity[1]))
    return found


class KeyboardGrab:
    """Holds every keyboard for the arcade alone, including those that are plugged in later."""

    def __init__(self) -> None:
        self.on_leak: Callable[[str], None] = lambda message: None
        """Called with a warning, about once a minute, while some keyboard cannot be held."""
        self._next_check = 0.0
        self._next_warning: float | None = None
        self._held: set[InputDevice] = set()
        self.leaking: list[str] = []
        """These keyboards still type on the console."""
        self.update()

    def update(self) -> None:
        now = time.monotonic()
        if now < self._next_check:
            return
        self._next_check = now + CHECK_EVERY
        self._grab_new_keyboards()
        if not self.leaking:
            self._next_warning = None
        elif self._next_warning is None:
            self._next_warning = now + WARN_AFTER
        elif now >= self._next_warning:
            self._next_warning = now + WARN_EVERY
            log.warning("%s (%s)", KEYS_LEAK, ", ".join(self.leaking))
            self.on_leak(KEYS_LEAK)

    def close(self) -> None:
        """Drops what was typed on a keyboard that could not be held, so that the shell does not run it now."""
        if sys.platform == "linux":
            import termios

            with suppress(OSError, termios.error), Path("/dev/tty").open("rb") as terminal:
                termios.tcflush(terminal, termios.TCIFLUSH)

    def _grab_new_keyboards(self) -> None:
        present = keyboards()
        self._held &= present
        for keyboard in present - self._held:
            # Only the descriptor that holds a grab gets the keys, so it must be SDL's own, and SDL's only one.
            descriptors = _open_files().get(keyboard.path, [])
            if len(descriptors) == 1 and _grab(descriptors[0]):
                self._held.add(keyboard)
        self.leaking = sorted(keyboard.path for keyboard in present - self._held)


def _can_type(key_bits: str) -> bool:
    """The kernel lists the bits as hexadecimal words of 64, the highest first."""
    return bool(int("".join(word.zfill(16) for word in key_bits.split()), 16) & _TYPING_KEYS)


def _open_files() -> dict[str, list[int]]:
    opened: dict[str, list[int]] = {}
    for entry in Path("/proc/self/fd").iterdir():
        with suppress(OSError):  # It may have been closed since.
            opened.setdefault(str(entry.readlink()), []).append(int(entry.name))
    return opened


def _grab(descriptor: int) -> bool:
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):
            fcntl.ioctl(descriptor, _EVIOCGRAB, 1)
            return True
    return False
