"""Pebbles: whoever takes the last one wins."""
