"""`python -m arcade`, which is what `install` points to where there is no checkout."""

import sys

from arcade.cli.main import main

sys.exit(main())
