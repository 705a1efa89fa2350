"""Facet Arcade. The command line and the drive protocol are public; every Python name here is internal."""

__version__ = "0.1.0"
