"""Designing a planet. Nothing here changes its income."""
