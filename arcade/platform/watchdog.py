"""Tells systemd that frames are still running, so that it restarts an arcade that has hung."""

import os
import socket
import time
from contextlib import suppress

REPORT_EVERY = 2.0


class Watchdog:
    """Sends systemd's keep-alive message. It does nothing unless the unit has asked for one."""

    def __init__(self) -> None:
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._next_report = 0.0

    def still_alive(self) -> None:
        if self._address and time.monotonic() >= self._next_report:
            self._next_report = time.monotonic() + REPORT_EVERY
            with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
                sender.setblocking(False)
                sender.sendto(b"READY=1\nWATCHDOG=1", self._address)
