"""The puzzle itself. A seed and a list of moves give the same game on every machine."""
