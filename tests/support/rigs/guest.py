"""A virtual machine with systemd, a KMSDRM console and evdev, and no network. qemu types on it and sees its screen."""

import json
import shlex
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager

import numpy as np
from PIL import Image

from tests.support.files import copy_of_checkout
from tests.support.rigs.debian import PYTHON, dependencies, run
from tests.support.rigs.drivers import RADEONSI
from tests.support.rigs.guest_image import guest_image

SCREEN = 1360, 768
PATIENCE = 1500
_COMPILE = """
import compileall, re, sys
sys.pycache_prefix = None
compileall.compile_dir(sys.argv[1], quiet=1, rx=re.compile("/(tests|examples|f2py)/"))
"""
"""Compiling is slow under emulation, so the Deck's rig does it, with the same Python."""
_KEYS = {" ": "spc", "\n": "ret", "-": "minus", ".": "dot", "/": "slash"}


class Guest:
    """Boots with a copy of the checkout in `/home/pi/facet-arcade`. Nothing that it writes to its root is kept."""

    def __init__(self, folder):
        self.folder = folder
        self.saves_disk = folder / "saves.img"
        self._open = ExitStack()

    def __enter__(self):
        try:
            self._boot()
        except BaseException:
            self._open.close()
            raise
        return self

    def __exit__(self, *_):
        self._open.close()

    def shell(self, command):
        """Runs a command as root, and returns its output. It must succeed."""
        status, output = self.attempt(command)
        assert status == 0, f"{command}: {output}"
        return output

    def attempt(self, command):
        self._serial.write(f"sh -c {shlex.quote(command)} </dev/null 2>&1; printf '\\n== %s\\n' $?\n")
        self._serial.flush()
        lines = []
        while not (line := self._read_line()).startswith("== "):
            lines.append(line)
        return int(line[3:]), "".join(lines).strip()

    def as_user(self, command):
        session = "export XDG_RUNTIME_DIR=/run/user/1000; cd ~/facet-arcade; "
        return self.shell(
            f"setpriv --reuid pi --regid pi --init-groups --reset-env sh -c {shlex.quote(session + command)}"
        )

    def wait_for(self, command):
        wait_until(lambda: self.attempt(command)[0] == 0, command)

    def reboot(self, command):
        self._serial.write(f"{command}\n")
        self._serial.flush()
        self._wait_for_boot()

    def press(self, *keys):
        self.qmp("send-key", keys=[{"type": "qcode", "data": key} for key in keys], **{"hold-time": 20})

    def type(self, text):
        for letter in text:
            self.press(_KEYS.get(letter, letter))

    def screen(self):
        self.qmp("screendump", filename=str(self.folder / "screen.ppm"))
        return np.array(Image.open(self.folder / "screen.ppm"))

    def shows_the_arcade(self):
        """The console is black but for its text."""
        return (self.screen().max(axis=2) > 12).mean() > 0.9

    @contextmanager
    def frozen(self):
        """Meanwhile its disks hold just what a power cut would leave."""
        self.qmp("stop")
        yield
        self.qmp("cont")

    def qmp(self, command, **arguments):
        self._monitor.write(json.dumps({"execute": command, "arguments": arguments}) + "\n")
        self._monitor.flush()
        while "return" not in (answer := json.loads(self._monitor.readline())):
            assert "error" not in answer, answer

    def _wait_for_boot(self):
        while not self._read_line().endswith("ready\n"):
            pass

    def _read_line(self):
        line = self._serial.readline()
        assert line, f"qemu has ended: see {self.folder}"
        return line

    def _boot(self):
        image, home = guest_image(), self._home_disk()
        run("mke2fs", "-q", "-t", "ext4", "-b", "4096", self.saves_disk, "16M")
        (monitor, monitor_end), (serial, serial_end) = socket.socketpair(), socket.socketpair()
        disks = [f"{image}/root.img,snapshot=on", f"{home},cache=unsafe", f"{self.saves_disk},cache=unsafe"]
        command = [
            *("qemu-system-x86_64", "-cpu", "Nehalem", "-m", "1536", "-nic", "none", "-display", "none"),
            # Its clock counts instructions, so that a busy host cannot set off its watchdog.
            *("-icount", "shift=1"),
            *("-kernel", image / "kernel", "-initrd", image / "initrd"),
            *("-append", "root=/dev/vda rw quiet mitigations=off console=ttyS0"),
            *(word for disk in disks for word in ("-drive", f"if=virtio,format=raw,file={disk}")),
            *("-vga", "none", "-device", "virtio-vga,xres={},yres={}".format(*SCREEN)),
            *("-chardev", f"socket,id=monitor,fd={monitor_end.fileno()}", "-mon", "monitor,mode=control"),
            *("-chardev", f"socket,id=shell,fd={serial_end.fileno()}"),
            *("-serial", f"file:{self.folder}/boot.log", "-serial", "chardev:shell"),
        ]
        with monitor_end, serial_end:
            process = subprocess.Popen(command, pass_fds=[monitor_end.fileno(), serial_end.fileno()])
        self._open.callback(process.wait)
        self._open.callback(process.kill)
        self._monitor, self._serial = (self._as_file(each) for each in (monitor, serial))
        self.qmp("qmp_capabilities")
        self._wait_for_boot()

    def _as_file(self, connection):
        self._open.enter_context(connection).settimeout(PATIENCE)
        return self._open.enter_context(connection.makefile("rw", encoding="utf-8", errors="replace"))

    def _home_disk(self):
        home, disk = self.folder / "home", self.folder / "home.img"
        checkout = copy_of_checkout(home / "facet-arcade")
        for folder in (checkout / "arcade", dependencies("amd64")):
            RADEONSI.run("-c", _COMPILE, folder).check_returncode()
        shutil.copytree(dependencies("amd64"), home / f".local/lib/python{PYTHON}/site-packages")
        run("chown", "-R", "1000:1000", home)
        run("mke2fs", "-q", "-t", "ext4", "-E", "root_owner=1000:1000", "-d", home, disk, "512M")
        shutil.rmtree(home)
        return disk


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"it never happened: {what}"
        time.sleep(1)
