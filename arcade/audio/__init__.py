"""The only room that touches the mixer."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
