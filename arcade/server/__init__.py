"""The optional server. Only this package needs the `server` extra, and it needs no display."""
