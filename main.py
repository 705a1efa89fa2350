"""Starts Facet Arcade, first installing what it needs into `.venv` if that is missing."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python must get this far to be told.
        sys.exit("Facet Arcade needs Python 3.11 or newer: install one, and start it with that.")

    from arcade.bootstrap.environment import enter, enter_if_ready

    root = Path(__file__).resolve().parent
    ready = enter_if_ready(root)

    from arcade.cli.main import main

    sys.exit(main(prepare=None if ready else lambda: enter(root)))
