"""The kiosk's unit: a user unit for a desktop, or a system unit that owns the console's first terminal."""

import os
from collections.abc import Sequence
from pathlib import Path

from arcade.cli.install import systemd
from arcade.cli.install.files import MARK
from arcade.cli.install.plan import Plan, with_flag

UNIT = "facet-arcade.service"
GROUPS = ("video", "render", "input", "audio")
RETIRE_USER_UNIT = "systemctl --user disable --now facet-arcade"


def user_plan(command: Sequence[str]) -> Plan:
    """It starts at login. With lingering it would start at boot, and could take the screen before the desktop does."""
    unit = f"""\
# {MARK}.
[Unit]
Description=Facet Arcade kiosk
StartLimitIntervalSec=0

[Service]
{_service(command)}

[Install]
WantedBy=default.target
"""
    next_step = (
        "This unit is for a desktop. On a machine with none, use `install kiosk --console` instead.\n"
        "Have the desktop log in by itself, and start it with: systemctl --user enable --now facet-arcade"
    )
    return Plan({systemd.user_units() / UNIT: unit}, next_step)


def console_plan(command: Sequence[str]) -> Plan:
    """The unit takes the place of the login on tty1, so no shell waits behind the picture or between two starts."""
    user = systemd.invoking_user()
    unit = f"""\
# {MARK}.
[Unit]
Description=Facet Arcade kiosk on the console
StartLimitIntervalSec=0
Conflicts=getty@tty1.service
After=getty@tty1.service systemd-user-sessions.service systemd-logind.service plymouth-quit-wait.service

[Service]
{_service(command)}
User={user}
SupplementaryGroups={" ".join(_existing(GROUPS))}
PAMName=login
TTYPath=/dev/tty1
TTYReset=yes
TTYVHangup=yes
StandardInput=tty
StandardOutput=journal
StandardError=journal

[Install]
WantedBy=multi-user.target
"""
    steps = ["Start it with: sudo systemctl enable facet-arcade && sudo reboot"]
    if user_unit_is_enabled(Path(f"~{user}").expanduser()):
        steps.insert(0, f"A user unit starts the kiosk too. First turn it off, without sudo: {RETIRE_USER_UNIT}")
    return Plan({systemd.SYSTEM_UNITS / UNIT: unit}, "\n".join(steps), cannot_change=systemd.needs_root())


def user_unit_is_enabled(home: Path) -> bool:
    return os.path.lexists(home / ".config/systemd/user/default.target.wants" / UNIT)


def _service(command: Sequence[str]) -> str:
    """A start may take long, since after an update it can mean compiling moderngl again."""
    return f"""\
Type=notify
TimeoutStartSec=1800
WatchdogSec=30
ExecStart={systemd.command_line(with_flag(command, "--kiosk"))}
Restart=always
RestartSec=3"""


def _existing(groups: Sequence[str]) -> list[str]:
    """systemd does not start a unit that names an unknown group."""
    import grp

    known = {group.gr_name for group in grp.getgrall()}
    return [group for group in groups if group in known]
