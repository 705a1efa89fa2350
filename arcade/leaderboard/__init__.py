"""Scores on the device, and their way to a server."""
