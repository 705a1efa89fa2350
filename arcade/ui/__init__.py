"""Widgets, focus and text layout. It is pure: `gfx` paints the shapes that it returns."""
