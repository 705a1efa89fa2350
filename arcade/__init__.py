"""Facet Arcade. `docs/promises.md` lists what is public. Every other name is internal."""

__version__ = "0.2.0"
