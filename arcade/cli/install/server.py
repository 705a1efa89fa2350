"""The leaderboard server's unit. It is a user unit, so that `scores` finds the same database with no sudo."""

from collections.abc import Sequence

from arcade.cli.install import systemd
from arcade.cli.install.files import MARK
from arcade.cli.install.plan import Plan

UNIT = "facet-arcade-server.service"


def plan(command: Sequence[str]) -> Plan:
    """The command ends with `serve` and its flags."""
    unit = f"""\
# {MARK}.
# The server makes a dated backup each night by itself. --keep-backups says how many are kept.
[Unit]
Description=Facet Arcade leaderboard server
StartLimitIntervalSec=0

[Service]
ExecStart={systemd.command_line(command)}
Restart=always
RestartSec=3

[Install]
WantedBy=default.target
"""
    steps = [
        "Start it with: loginctl enable-linger && systemctl --user enable --now facet-arcade-server",
        "It then prints its database, its backups and the kiosks' address: journalctl --user-unit facet-arcade-server",
    ]
    if "--keep-backups" in command and (keep := command[command.index("--keep-backups") + 1]) != "0":
        steps.insert(0, f"It makes a dated backup each night, and keeps the last {keep}.")
    return Plan({systemd.user_units() / UNIT: unit}, "\n".join(steps))
