"""Wraps SDL's window, input devices and fonts. No other package calls SDL for them."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
