"""Gives the arcade a last word when its X server ends, as it does at a log-out."""

import ctypes
from collections.abc import Callable
from typing import NoReturn

_Handler = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)
_handlers: list[object] = []
"""Xlib holds only an address, so each handler must be kept alive here."""


def on_display_loss(driver: str, save_and_exit: Callable[[], NoReturn]) -> None:
    """Left alone, Xlib ends the process from inside whichever call noticed. Under Wayland, SDL asks to quit."""
    if driver == "x11":
        _handlers.append(_Handler(lambda _display: save_and_exit()))
        ctypes.CDLL("libX11.so.6").XSetIOErrorHandler(_handlers[-1])
