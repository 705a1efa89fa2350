"""Scores: on the device, on their way to a server, and the server itself."""
