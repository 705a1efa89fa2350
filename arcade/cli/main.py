"""The `facet-arcade` command."""

import argparse
import faulthandler
import gc
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from arcade.assets import has_namesake
from arcade.cli import graphics
from arcade.cli.arguments import flags_to_pass_on, parse
from arcade.cli.importing import importing_for_good
from arcade.cli.options import Options
from arcade.core.errors import GraphicsError, StartupError

INTERRUPTED = 130
GC_THRESHOLD = 50_000
"""Loading makes many objects and frames make few cycles, so Python's usual 700 only costs time."""
NAMESAKE = (
    "PyPI's unrelated `arcade` library is in this environment, and the two overwrite each other: uninstall both, "
    "and install Facet Arcade in an environment of its own, as pipx does."
)


def main(arguments: Sequence[str] | None = None, checkout: str | None = None, *, ready: bool = False) -> int:
    """A `checkout` is set up once the flags are known to be good, unless it is `ready` to play."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # The help has Turkish letters, and the locale may not.
    if has_namesake():
        print(NAMESAKE, file=sys.stderr)
        return 1
    options, given = parse(arguments)
    try:
        extras = ["server"] if _is_about_server(given) else []
        if checkout and (extras or not ready) and not _is_for_root(given):
            from arcade.bootstrap.environment import enter

            enter(Path(checkout), extras)
        # Unless this comes first, pygame installs a crash handler of its own, which can deadlock.
        faulthandler.enable(file=2)
        gc.set_threshold(GC_THRESHOLD)
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its threads would only take cores from drawing.
        return _run_command(options, given)
    except StartupError as error:
        if isinstance(error, GraphicsError) and graphics.can_try_the_cpu(options) and arguments is None:
            graphics.restart_on_the_cpu(error)
        _explain(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    return 1


def _is_about_server(given: argparse.Namespace) -> bool:
    return given.command in ("serve", "scores") or (given.command == "install" and given.target == "server")


def _is_for_root(given: argparse.Namespace) -> bool:
    """This needs no dependencies, and a set-up under sudo would leave a `.venv` that its user cannot change."""
    return given.command == "install" and bool(given.console)


def _run_server_command(given: argparse.Namespace, folder: Path | None) -> int:
    try:
        from arcade.cli import scores, server
    except ModuleNotFoundError as error:
        raise StartupError(
            f"The server needs {error.name}: install the arcade again with its extra, as facet-arcade[server]."
        ) from error
    commands = {"serve": server.run_server, "install": server.install_server, "scores": scores.manage_scores}
    return commands[given.command](given, folder)


def _explain(error: StartupError) -> None:
    from arcade.bootstrap import system

    if not (missing := graphics.packages_to_install(error)):
        print(error, file=sys.stderr)
    elif system.offer(missing, "OpenGL"):
        print("OpenGL is installed: start the arcade again.", file=sys.stderr)


def _run_command(options: Options, given: argparse.Namespace) -> int:
    if _is_about_server(given):
        return _run_server_command(given, options.data_dir)
    match given.command:
        case "install":
            from arcade.cli.install import install

            target = "console" if given.console else given.target
            return install(target, flags_to_pass_on(options), show=given.print, remove=given.remove)
        case "export" | "import":
            from arcade.cli.transfer import transfer

            return transfer(options, given)
        case "doctor":
            from arcade.cli.doctor import doctor

            return doctor(options)
        case "bench":
            from arcade.cli.bench import bench, bench_tour

            if given.tour:
                return bench_tour(options, as_json=given.json)
            return bench(options, given.seconds, worst=given.worst, as_json=given.json, shots=given.shots)
    with importing_for_good():
        from arcade.cli.play import run
    return run(options)
