"""The recipes of the menus and the three shipped games. Each module lists its sounds in `SOUNDS`."""
