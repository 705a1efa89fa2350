"""Jewel Blocks: an endless, untimed block puzzle."""
