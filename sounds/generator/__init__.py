"""Synthesises every sound of the arcade from sine waves and seeded noise. See docs/sound.md."""
