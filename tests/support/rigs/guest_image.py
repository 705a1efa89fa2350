"""The disk of the console rig: Debian with systemd, and a user who is logged in on the first terminal."""

import shutil

from tests.support.rigs.debian import bootstrap, cached, run

PACKAGES = (
    "linux-image-amd64",
    "tiny-initramfs",
    "systemd-sysv",
    "libpam-systemd",
    "dbus",
    "udev",
    "login",
    "passwd",
    "sudo",
)
FILES = {
    "etc/fstab": "/dev/vda / ext4 defaults 0 0\n/dev/vdb /home/pi ext4 defaults 0 0\n",
    "etc/hostname": "kiosk\n",
    "etc/hosts": "127.0.0.1 localhost kiosk\n",
    "etc/sudoers.d/pi": "pi ALL=(ALL) NOPASSWD: ALL\n",
    # This is what Raspberry Pi OS calls Console Autologin.
    "etc/systemd/system/getty@tty1.service.d/autologin.conf": (
        "[Service]\nExecStart=\nExecStart=-/sbin/agetty --autologin pi --noclear %I $TERM\n"
    ),
    # The tests give their commands to this shell, on the second serial port.
    "etc/systemd/system/rig.service": (
        "[Unit]\nAfter=multi-user.target\n"
        "[Service]\nExecStart=/bin/sh -c 'stty raw -echo; echo ready; cat | sh'\n"
        "StandardInput=tty\nTTYPath=/dev/ttyS1\nNice=-10\n"
        "[Install]\nWantedBy=multi-user.target\n"
    ),
}
SET_UP = """
export PATH=/usr/sbin:/usr/bin
useradd --uid 1000 --shell /bin/bash --groups video,render,input,audio pi
mkdir -p /home/pi
systemctl enable rig
systemctl set-default multi-user.target
systemctl mask apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer fstrim.timer ldconfig.service
mktirfs -o /boot/rig.img --include-modules=virtio_blk,ext4 --auto-modules=no --microcode=no $(ls /lib/modules)
"""


def guest_image():
    """Returns the folder that holds `kernel`, `initrd` and `root.img`."""
    return cached("guest", (PACKAGES, FILES, SET_UP), _build)


def _build(folder):
    root = folder / "root"
    unused = ("/usr/share/doc/*", "/usr/share/man/*", "/usr/share/locale/*", "*/kernel/drivers/net/*")
    bootstrap(root, "amd64", PACKAGES, "--variant=apt", *(f"--dpkgopt=path-exclude={path}" for path in unused))
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    run("chroot", root, "/bin/sh", "-ec", SET_UP)
    shutil.copy(next(root.glob("boot/vmlinuz-*")), folder / "kernel")
    shutil.copy(root / "boot/rig.img", folder / "initrd")
    run("mke2fs", "-q", "-t", "ext4", "-d", root, folder / "root.img", "2G")
    shutil.rmtree(root)
