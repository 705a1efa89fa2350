"""The one test command: sets up, then runs lint, types, import contracts and the tests.

`--all` adds the tests that need a large outside program or a long time. Other arguments go to pytest.
"""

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
    "postgresql",
    "systemd",
    "weston",
    "libwayland-client0",
    "libwayland-cursor0",
    "libwayland-egl1",
    "libxkbcommon0",
)
LINT_IMPORTS = "from importlinter.cli import lint_imports_command as run; run()"


def main(arguments):
    everything = "--all" in arguments
    missing = system.missing(system.GRAPHICS + TOOLS + X11 + (OUTSIDE if everything else ()))
    if missing and not system.offer(missing, "Testing", unasked=system.is_root()):
        return 1
    enter(ROOT, ["dev", "server"], unasked=system.is_root())

    selection = [] if everything else ["-m", "not outside"]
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
