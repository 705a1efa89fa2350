"""Plays sound. No other package uses SDL's mixer."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
