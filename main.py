"""Starts Facet Arcade, first installing what it needs into `.venv` if that is missing."""

import os
import sys

if __name__ == "__main__":
    if sys.maxsize < 2**32:
        sys.exit("Facet Arcade cannot run on a 32-bit system: install a 64-bit one, such as Raspberry Pi OS (64-bit).")
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python must get this far to be told.
        sys.exit("Facet Arcade needs Python 3.11 or newer: install one, and start it with that.")

    from arcade.bootstrap.shortcut import enter_if_unchanged

    root = os.path.dirname(os.path.realpath(__file__))  # noqa: PTH120 - pathlib is slow to import.
    ready = enter_if_unchanged(root)

    from arcade.cli.main import main

    sys.exit(main(checkout=root, ready=ready))
