"""The puzzle's three pieces of music, which play in turn."""

PIECES = (("jewels/music", 80.0), ("jewels/music_veranda", 80.0), ("jewels/music_courtyard", 73.0))
"""Each has its name and its length in seconds."""


class Playlist:
    def __init__(self, first: int) -> None:
        self._index, self._seconds = first % len(PIECES), 0.0

    def advance(self, dt: float) -> str:
        """Return the piece that should be playing."""
        self._seconds += dt
        if self._seconds >= PIECES[self._index][1]:
            self._index, self._seconds = (self._index + 1) % len(PIECES), 0.0
        return PIECES[self._index][0]
