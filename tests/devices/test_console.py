"""The arcade on a real Linux console, in a virtual machine whose user is logged in on the first terminal."""

import itertools
import random
import re
import shlex
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

from arcade.storage.savefile import read_save
from tests.support.files import ROOT
from tests.support.rigs.debian import run
from tests.support.rigs.guest import SCREEN, Guest, wait_until
from tests.support.rigs.keep_saving import saves

pytestmark = pytest.mark.devices

DATA = "/home/pi/.local/share/facet-arcade"
POWER_CUTS = 20
NO_GRAB = "s/fcntl.ioctl(descriptor, _EVIOCGRAB, 1)/pass/", "arcade/platform/console.py"
SDL_MUTES = "/SDL_INPUT_LINUX_KEEP_KBD/d", "arcade/platform/window.py"
NO_SYNC = "s/os.fsync(file.fileno())/pass/", "arcade/storage/atomic.py"
_numbers = itertools.count()


@pytest.fixture(scope="module")
def guest(tmp_path_factory):
    with Guest(tmp_path_factory.mktemp("guest")) as started:
        wait_for_the_shell(started)
        yield started


@contextmanager
def with_fault(guest, fault):
    """Puts a fault back into the guest's copy of the arcade."""
    change, file = fault
    guest.as_user(f"sed -i.good {shlex.quote(change)} {file} && ! cmp -s {file} {file}.good")
    try:
        yield
    finally:
        guest.as_user(f"mv {file}.good {file}")


def type_a_command(guest):
    """Returns the file that the command makes if a shell gets it."""
    name = f"typed{next(_numbers)}"
    guest.type(f"\ntouch {name}\n")
    return f"/home/pi/{name}"


def exists(guest, file):
    return guest.attempt(f"test -e {file}")[0] == 0


def wait_for_the_shell(guest):
    """Once a new command has run, so has all that the shell was given before."""
    guest.wait_for("grep -qsx bash $(grep -ls 'Uid:.1000' /proc/[0-9]*/status | sed s/status/comm/) /dev/null")
    guest.wait_for(f"test -e {type_a_command(guest)}")


def main_process(guest):
    return guest.shell("systemctl show --value --property MainPID facet-arcade")


def start_from_the_shell(guest, before=""):
    """Returns the arcade's process."""
    guest.as_user(f"echo 'echo $$ > pid; {before} exec python3 facet-arcade/main.py --mute' > ~/go")
    guest.type("sh go\n")
    wait_until(guest.shows_the_arcade, "the arcade's first frame")
    return guest.shell("cat /home/pi/pid")


def end(guest, process, signal):
    guest.shell(f"kill -{signal} {process}")
    guest.wait_for(f"test ! -e /proc/{process}")


def keyboard_is_off(guest):
    asking = "import fcntl; print(fcntl.ioctl(open('/dev/tty1'), 0x4B44, bytes(4))[0])"
    return guest.shell(f"python3 -c {shlex.quote(asking)}") == "4"


@contextmanager
def user_unit(guest):
    """This was the recipe of release 0.1.0."""
    guest.as_user("python3 main.py install kiosk --size 640x480")
    guest.as_user("systemctl --user daemon-reload && systemctl --user start facet-arcade")
    try:
        yield
    finally:
        guest.as_user("systemctl --user stop facet-arcade")


def test_after_a_fallback_it_keeps_the_screens_mode_gets_the_keys_and_gives_them_back(guest):
    process = start_from_the_shell(guest, "GALLIUM_DRIVER=nonesuch")
    assert "--software" in guest.shell(f"cat /proc/{process}/cmdline")
    assert guest.screen().shape[1::-1] == SCREEN
    guest.press("f12")
    guest.wait_for(f"ls {DATA}/screenshots/*.png")
    end(guest, process, "TERM")
    wait_for_the_shell(guest)


def test_the_keyboard_works_after_a_crash(guest):
    end(guest, start_from_the_shell(guest), "KILL")
    assert not keyboard_is_off(guest)
    wait_for_the_shell(guest)


def test_the_rig_notices_a_keyboard_that_stays_dead(guest):
    with with_fault(guest, SDL_MUTES):
        end(guest, start_from_the_shell(guest), "KILL")
    assert keyboard_is_off(guest)
    guest.shell("systemctl restart getty@tty1")
    wait_for_the_shell(guest)


def test_under_a_user_unit_no_key_reaches_the_shell_even_from_a_new_keyboard(guest):
    with user_unit(guest):
        files = [type_a_command(guest)]
        guest.shell("sleep 1")
        guest.qmp("device_add", driver="virtio-keyboard-pci")
        guest.wait_for("grep -q 'Virtio Keyboard' /proc/bus/input/devices")
        guest.shell("udevadm settle; sleep 8")
        files.append(type_a_command(guest))
        guest.shell("sleep 1")
    wait_for_the_shell(guest)
    assert [exists(guest, file) for file in files] == [False, False]


def test_the_rig_notices_keys_that_reach_the_shell(guest):
    with with_fault(guest, NO_GRAB), user_unit(guest):
        guest.wait_for(f"test -e {type_a_command(guest)}")


def test_a_keyboard_that_cannot_be_held_is_told_in_the_log_and_by_doctor(guest):
    guest.shell("chmod 600 /dev/input/event*")
    try:
        assert "also reaches the console" in guest.as_user("python3 main.py doctor")
        with user_unit(guest):
            guest.wait_for(f"grep 'also reach the console' {DATA}/kiosk/arcade.log")
    finally:
        guest.shell("chmod 660 /dev/input/event*")


def damaged_by_power_cuts(guest, scratch):
    """Copies the disk at random moments of saving, recovers each copy as a boot does, and opens what it holds."""
    # Without this option ext4 makes up for a missing fsync, which other file systems do not.
    guest.shell("mount -o noauto_da_alloc /dev/vdc /mnt && mkdir -p /mnt/saves && chown pi /mnt/saves")
    process = guest.as_user("python3 -m tests.support.rigs.keep_saving /mnt/saves > ~/saved 2>&1 & echo $!")
    guest.wait_for("grep -q saved /home/pi/saved")
    rng, formats, damaged = random.Random(0), saves(), []
    for cut in range(POWER_CUTS):
        time.sleep(rng.uniform(0.2, 1.0))
        with guest.frozen():
            disk = shutil.copy(guest.saves_disk, scratch / "cut.img")
        assert subprocess.run(["e2fsck", "-fp", disk], capture_output=True).returncode in (0, 1)
        (folder := scratch / str(cut)).mkdir()
        run("debugfs", "-R", f"rdump /saves {folder}", disk)
        for name, (format, _) in formats.items():
            if problem := read_save(folder / "saves" / f"{name}.json", format)[0].problem:
                damaged.append((cut, name, problem))
    end(guest, process, "TERM")
    guest.shell("umount /mnt")
    return damaged


def test_every_save_opens_after_each_power_cut(guest, tmp_path):
    assert damaged_by_power_cuts(guest, tmp_path) == []


def test_the_rig_notices_a_save_that_is_not_flushed(guest, tmp_path):
    with with_fault(guest, NO_SYNC):
        assert damaged_by_power_cuts(guest, tmp_path)


def test_the_manuals_recipe_boots_into_a_kiosk_with_no_shell_and_a_watchdog(guest):
    page = (ROOT / "docs" / "console.md").read_text(encoding="utf-8")
    *steps, reboot = re.search(r"## Starting at boot.*?```sh\n(.*?)```", page, re.DOTALL)[1].splitlines()
    for step in steps:
        guest.as_user(step)
    guest.reboot(reboot)
    assert guest.shell("systemctl is-active facet-arcade") == "active"
    wait_until(guest.shows_the_arcade, "the kiosk's picture")
    assert guest.screen().shape[1::-1] == SCREEN
    files = [type_a_command(guest)]
    guest.press("ctrl", "alt", "f2")
    guest.shell("sleep 1")
    assert guest.shell("cat /sys/class/tty/tty0/active") == "tty1"

    hung = main_process(guest)
    end(guest, hung, "STOP")
    files.append(type_a_command(guest))  # This is typed between two starts.
    guest.wait_for("systemctl is-active facet-arcade")
    assert main_process(guest) != hung
    assert "Watchdog timeout" in guest.shell("journalctl --boot --unit facet-arcade")

    guest.shell("systemctl start getty@tty1")
    wait_for_the_shell(guest)
    assert [exists(guest, file) for file in files] == [False, False]


def test_missing_graphics_packages_get_their_install_line(guest):
    """This comes last, since the guest cannot fetch the package again."""
    guest.shell("dpkg --remove --force-depends libgbm1")
    for command in ("", "doctor"):
        assert "sudo apt-get install -y libgbm1" in guest.as_user(f"! python3 main.py {command}")
