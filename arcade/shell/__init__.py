"""The loop and its wiring, and every screen that is not a game."""
