"""The one test command: sets up, then runs lint, types, import contracts and the tests.

`--all` adds the tests that need a large outside program or a long time. `--devices` runs the device rigs
alone, and builds them first. Other arguments go to pytest.
"""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - an older Python must get this far to be told.
    sys.exit("The tests need Python 3.11 or newer: install one, and start them with that.")

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from arcade.bootstrap import system  # noqa: E402
from arcade.bootstrap.environment import enter  # noqa: E402
from arcade.core.errors import StartupError  # noqa: E402

TOOLS = ("desktop-file-utils", "git", "locales", "openssl")
X11 = (
    "xvfb",
    "xdotool",
    "x11-xkb-utils",
    "xkb-data",
    "libxcursor1",
    "libxext6",
    "libxfixes3",
    "libxi6",
    "libxrandr2",
    "libxss1",
)
OUTSIDE = (
    "chromium",
    "chromium-driver",
    "gcc",
    "libc6-dev",
    "postgresql",
    "systemd",
    "weston",
    "libwayland-client0",
    "libwayland-cursor0",
    "libwayland-egl1",
    "libxkbcommon0",
)
RIGS = (
    "debian-archive-keyring",
    "e2fsprogs",
    "g++-aarch64-linux-gnu",
    "mmdebstrap",
    "qemu-system-x86",
    "qemu-user-static",
)
RIG_TIMEOUT = "faulthandler_timeout=3000"  # A rig's first test also builds it.
LINT_IMPORTS = "from importlinter.cli import lint_imports_command as run; run()"


def set_up(packages):
    missing = system.missing(system.GRAPHICS + packages)
    if missing and not system.offer(missing, "Testing", unasked=system.is_root()):
        sys.exit(1)
    enter(ROOT, ["dev", "server"], unasked=system.is_root())


def run_rigs(arguments):
    if not (system.is_root() and platform.machine() == "x86_64" and shutil.which("apt-get")):
        sys.exit("The rigs build Debian systems: run this as root, on Debian 12 or newer for x86-64.")
    set_up(RIGS)
    command = [sys.executable, "-m", "pytest", "-m", "devices", "tests/devices", "-o", RIG_TIMEOUT, *arguments]
    return subprocess.run(command, cwd=ROOT, check=False).returncode


def main(arguments):
    if "--devices" in arguments:
        return run_rigs([argument for argument in arguments if argument != "--devices"])
    everything = "--all" in arguments
    set_up(TOOLS + X11 + (OUTSIDE if everything else ()))

    selection = [] if everything else ["-m", "not outside and not devices"]
    checks = {
        "lint": ["-m", "ruff", "check", "."],
        "format": ["-m", "ruff", "format", "--check", "."],
        "types": ["-m", "mypy"],
        "import contracts": ["-c", LINT_IMPORTS],
        "tests": [
            "-m",
            "pytest",
            "--numprocesses=auto",
            "--maxprocesses=4",
            *selection,
            *(argument for argument in arguments if argument != "--all"),
        ],
    }
    failed = []
    for name, command in checks.items():
        print(f"\n== {name} ==", flush=True)
        if subprocess.run([sys.executable, *command], cwd=ROOT, check=False).returncode:
            failed.append(name)
    if failed:
        print(f"\nFailed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except StartupError as error:
        sys.exit(str(error))
