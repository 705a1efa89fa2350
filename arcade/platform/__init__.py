"""The only room that talks to SDL about windows, devices and fonts."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
