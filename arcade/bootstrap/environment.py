"""Makes the checkout's `.venv` when it is missing, rebuilds it when it is stale, and restarts the program in it."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from arcade.bootstrap import requirements, shortcut, system
from arcade.bootstrap.shortcut import BASE_PYTHON
from arcade.core.errors import StartupError

NEWEST_PYTHON = 3, 14


class Environment:
    """The checkout's `.venv`, with a receipt that says which Python and which packages it holds."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.folder / shortcut.PYTHON
        self._receipt = self.folder / "facet-arcade.json"
        """The receipt is written last, so an install that was cut short has none."""
        self._identity = {"python": [BASE_PYTHON, *sys.version_info[:2]], "base": requirements.listed(root)}

    @property
    def is_current(self) -> bool:
        """Whether this process runs in it."""
        return Path(sys.prefix).resolve() == self.folder.resolve()

    def installed(self) -> list[str] | None:
        """Returns the requirements that it holds, or None if it must be built anew."""
        try:
            receipt = json.loads(self._receipt.read_text(encoding="utf-8"))
            return list(receipt["installed"]) if receipt["for"] == self._identity and self.python.exists() else None
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def holds(self, wanted: Sequence[str]) -> bool:
        installed = self.installed()
        return installed is not None and set(wanted) <= set(installed)

    def install(self, wanted: Sequence[str]) -> None:
        try:
            with _install_lock(self.root):
                if not self.holds(wanted):  # Another start may have finished it while this one waited.
                    self._install(wanted)
        except OSError as error:
            raise StartupError(
                f"{self.folder} cannot be made ({error.strerror}): copy the arcade to a folder with room to write."
            ) from error

    def _install(self, wanted: Sequence[str]) -> None:
        had = self.installed()
        _say(f"Facet Arcade's dependencies are missing: installing them in {self.folder}.")
        for marker in (self.folder / shortcut.STAMP, self._receipt):
            marker.unlink(missing_ok=True)
        if had is None:
            _say("  Making the environment ...")
            shutil.rmtree(self.folder, ignore_errors=True)
            _run([BASE_PYTHON, "-m", "venv", str(self.folder)], "install Python's venv module")
        wheels = self.root / "wheels"
        source = ["--no-index", "--find-links", str(wheels)] if wheels.is_dir() else []
        remedy = f"add the missing wheel to {wheels}" if source else f"check the network, or put wheels in {wheels}"
        if sys.version_info[:2] > NEWEST_PYTHON:  # It is tried all the same, since wheels for it may be out by now.
            remedy = "use Python 3.11 to {}.{}, or {}".format(*NEWEST_PYTHON, remedy)
        slow = " and compiling moderngl, which takes a few minutes" if system.compiles_moderngl() else ""
        _say(f"  Fetching the packages{slow} ...")
        _run(
            [str(self.python), "-m", "pip", "install", "--disable-pip-version-check", *source, *wanted],
            remedy,
        )
        # The arcade is compiled now, so that a start is quick even where Python may write no cache.
        if (self.root / "arcade").is_dir():
            _say("  Preparing the games ...")
            subprocess.run(
                [self.python, "-m", "compileall", "-q", self.root / "arcade"], capture_output=True, check=False
            )
        receipt = {"for": self._identity, "installed": sorted({*wanted, *(had or ())})}
        self._receipt.write_text(json.dumps(receipt), encoding="utf-8")


def enter(root: Path, extras: Sequence[str] = (), *, unasked: bool = False) -> None:
    """Returns in an interpreter that has the dependencies, restarting this program if need be.

    `unasked` installs missing system packages without a question. Raises StartupError.
    """
    environment, wanted = Environment(root), requirements.listed(root, extras)
    if not environment.holds(wanted):
        if not environment.is_current and all(map(requirements.is_installed, wanted)):
            return
        tools = system.needed_to_install()
        if tools and not system.offer(tools, "Setting up", unasked=unasked):
            raise SystemExit(1)
        environment.install(wanted)
        shortcut.leave_stamp(str(root))
        shortcut.restart_in(str(root))
    shortcut.leave_stamp(str(root))
    if not environment.is_current:
        shortcut.restart_in(str(root))


def _say(line: str) -> None:
    """Standard input and output may be a script's pipes, and are left for the arcade."""
    print(line, file=sys.stderr, flush=True)


def _run(command: list[str], remedy: str) -> None:
    """The command's own output is shown only if it fails."""
    result = subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
        check=False,
    )
    if result.returncode:
        _say(result.stdout.rstrip())
        raise StartupError(f"The set-up failed, as shown above: {remedy}, then start again.")


@contextmanager
def _install_lock(root: Path) -> Iterator[None]:
    """Makes a second start wait, so that it does not clear the folder under the first."""
    with (root / ".venv.lock").open("w") as lock:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield
