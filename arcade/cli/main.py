"""The `facet-arcade` command."""

import io
import sys
from collections.abc import Callable, Sequence

from arcade.bootstrap import system
from arcade.cli.arguments import parse
from arcade.core.errors import GraphicsError, StartupError

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None, prepare: Callable[[], None] | None = None) -> int:
    """`prepare` runs once the flags are known to be good, and before any dependency is imported."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # The help has Turkish letters, and the locale may not.
    options = parse(arguments)
    try:
        if prepare:
            prepare()
        from arcade.shell.run import run

        return run(options)
    except StartupError as error:
        missing = system.missing(system.GRAPHICS) if isinstance(error, GraphicsError) else []
        if not missing:
            print(error, file=sys.stderr)
        elif system.offer(missing, "OpenGL"):
            print("OpenGL is installed: start the arcade again.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
